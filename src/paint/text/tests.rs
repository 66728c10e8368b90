use super::*;
use crate::language::Language;
use crate::paint::TextSettings;
use crate::paint::colour::INK;
use crate::seeded;
use glam::vec2;
use proptest::prelude::*;

const PLAIN: Lettering = Lettering::plain(16.0, INK);

fn measure(lettering: Lettering) -> Measure {
    lettering.measure(TextSettings::default())
}

fn lines(text: &str, width: f32) -> Vec<&str> {
    measure(PLAIN).lines(text, width).collect()
}

#[test]
fn pairs_are_kerned_in_latin_and_cyrillic_but_not_across_a_space() {
    let width = |text: &str| measure(PLAIN).width(text);
    assert!(width("To") < width("T") + width("o") - 0.2 && width("Го") < width("Г") + width("о") - 0.2);
    assert!((width("T A") - width("T") - width(" ") - width("A")).abs() < 0.001);
}

#[test]
fn a_loose_accent_joins_its_letter() {
    for (loose, joined) in [("e\u{301}", "é"), ("и\u{306}", "й"), ("か\u{3099}", "が")] {
        assert_eq!(measure(PLAIN).bounds(loose), measure(PLAIN).bounds(joined));
    }
}

#[test]
fn every_message_has_its_glyphs() {
    for language in Language::all().chain([Language::PSEUDO]) {
        let lacking = boxed_characters(&language.all_text().replace(char::is_control, " "), language);
        assert_eq!(lacking, "", "{} lacks these; run `cargo xtask fonts`, or give it a font.ron", language.tag());
    }
}

#[test]
fn a_character_that_no_font_has_is_a_box_with_ink_and_width() {
    assert_eq!(boxed_characters("Zoo 🦓 한 Ёж ね", Language::ENGLISH), "🦓한🦓한");
    let bounds = measure(PLAIN).bounds("ね🦓");
    assert!(bounds.width() > measure(PLAIN).bounds("ね").width() + 4.0);
    assert!(measure(PLAIN).bounds("🦓").height() > 8.0);
}

#[test]
fn the_fonts_take_less_than_a_megabyte() {
    let typefaces = Language::all().filter_map(Language::typeface);
    assert!(typefaces.map(|it| it.plain.len() + it.bold.map_or(0, <[u8]>::len)).sum::<usize>() < 1_000_000);
}

#[test]
fn lines_break_where_each_script_allows() {
    assert_eq!(lines("files/touches (1/3)", 1.0), ["files/", "touches", "(1/3)"]);
    assert_eq!(lines("Bravo\u{A0}! 1\u{202F}234", 1.0), ["Bravo\u{A0}!", "1\u{202F}234"]);
    assert_eq!(lines("回家，好。", 1.0), ["回", "家，", "好。"]);
    assert_eq!(lines("みんな おうちへ！やったね", 1.0), ["みんな", "おうちへ！", "やったね"]);
    assert_eq!(lines("one two three", 70.0), ["one two", "three"]);
}

#[test]
fn a_label_is_narrowed_before_it_shrinks_and_takes_two_lines_if_they_are_larger() {
    let (words, whole) = ("Export the recording", measure(PLAIN).bounds("Export the recording"));
    let bounds = |room| measure(PLAIN.boxed(room)).bounds(words);
    assert_eq!(bounds(vec2(whole.width() + 5.0, 40.0)), whole);
    assert_eq!(bounds(vec2(whole.width() * 0.85, 0.0)).height(), whole.height());
    assert!(bounds(vec2(whole.width() * 0.55, 0.0)).height() < whole.height() * 0.8);
    assert!(bounds(vec2(whole.width() * 0.6, 40.0)).height() > whole.height() * 1.8);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_text_keeps_to_its_room_and_loses_nothing_between_lines(
        text in "([a-zА-я回家あい、。 /\n\t\0\u{301}\u{200D}\u{202E}🦓]|\\PC){0,40}",
        room in (0.0_f32..300.0, 0.0_f32..60.0),
    ) {
        prop_assert!(measure(PLAIN.boxed(room.into())).width(&*text) <= room.0 + 0.01);
        prop_assert!(measure(PLAIN.boxed(room.into())).bounds(&*text).size().is_finite());
        prop_assert!(measure(PLAIN).paragraph(&*text, room.0).x <= room.0 + 0.01);
        let inked = |text: &str| text.replace(char::is_whitespace, "");
        prop_assert_eq!(inked(&lines(&text, room.0).concat()), inked(&text));
    }
}
