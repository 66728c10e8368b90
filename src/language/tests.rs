use super::*;
use crate::seeded;
use proptest::prelude::*;

fn said(words: impl Say, tag: &str) -> String {
    words.said_in(Language::tagged(tag).unwrap())
}

/// Returns each form of each message, without its marks.
fn forms(language: Language) -> impl Iterator<Item = Vec<String>> {
    language.all_text().lines().map(|line| {
        let forms = line.split(table::BETWEEN_FORMS).skip(line.contains(table::BETWEEN_FORMS).into());
        forms.map(|form| form.replace(char::is_control, "")).collect()
    })
}

#[test]
fn numbers_are_grouped_and_pointed_as_each_language_does() {
    for (tag, thousand, million, fraction) in [
        ("en", "1,234", "1,002,030", "0.50"),
        ("de", "1.234", "1.002.030", "0,50"),
        ("es", "1234", "1.002.030", "0,50"),
        ("fr", "1\u{202F}234", "1\u{202F}002\u{202F}030", "0,50"),
        ("ru", "1\u{A0}234", "1\u{A0}002\u{A0}030", "0,50"),
        ("ja", "1,234", "1,002,030", "0.50"),
    ] {
        let written = [1234_u32.into(), 1_002_030_u32.into(), Phrase::decimal(0.5, 2), 999_u32.into(), 0_u32.into()];
        assert_eq!(written.map(|number| said(number, tag)), [thousand, million, fraction, "999", "0"], "{tag}");
    }
}

#[test]
fn a_count_takes_its_language_s_plural_form() {
    let shots = |count: u32, tag: &str| said(Phrase::pool_shots(count), tag);
    assert_eq!([0, 1, 2, 101, 1001].map(|count| shots(count, "en")), ["shots", "shot", "shots", "shots", "shots"]);
    for (counts, word) in [([1, 21, 101, 1021], "удар"), ([2, 4, 23, 1002], "удара"), ([0, 5, 11, 1112], "ударов")]
    {
        assert_eq!(counts.map(|count| shots(count, "ru")), [word; 4]);
    }
    let march = [1_u32, 2, 21].map(|day| said(Phrase::day_of_march(day), "fr").replace('\u{A0}', " "));
    assert_eq!(march, ["1er mars", "2 mars", "21 mars"]);
}

#[test]
fn values_go_where_each_language_puts_them_and_stay_text() {
    let nested = Phrase::goal_so_far(Phrase::goal_riddle(1_u32), Phrase::share(2_u32, 3000_u32));
    assert_eq!(nested.in_english(), "All home in 1 haul (2/3,000)");
    let date = Phrase::date_in_figures(Phrase::text("2027"), Phrase::text("01"), Phrase::text("15"));
    assert_eq!(said(date, "de"), "15.01.2027");
    let path = "{ $path }\u{1}\t{}";
    assert_eq!(Phrase::test_recorded(Phrase::text(path)).in_english(), format!("Recorded to {path}"));
}

#[test]
fn a_device_s_tags_find_their_nearest_language() {
    for (wishes, nearest) in [
        ("pt-PT", Some("pt-BR")),
        ("PT_br", Some("pt-BR")),
        ("es-419", Some("es")),
        ("de_CH.UTF-8@euro", Some("de")),
        ("fr-CA-u-fw-mon", Some("fr")),
        ("zh", Some("zh-Hans")),
        ("zh-Hans-CN", Some("zh-Hans")),
        ("zh-Hant-TW", Some("zh-Hans")),
        ("tlh-AQ ru-KZ en", Some("ru")),
        ("en-XA ja", Some("en")),
        ("tlh C POSIX und german", None),
        ("", None),
    ] {
        assert_eq!(Language::nearest(wishes.split(' ')).map(Language::tag), nearest, "{wishes}");
    }
}

#[test]
fn no_english_is_left_in_a_translation_but_proper_names() {
    const NAMES: [&str; 13] = [
        "Sundown Roundup",
        "SIL Open Font License",
        "Rust",
        "macroquad",
        "zenity",
        "xdg-desktop-portal-gtk",
        "Android",
        "iOS",
        "macOS",
        "Windows",
        "Enter",
        "Hz",
        "pt",
    ];
    for language in Language::all().skip(1) {
        let is_latin = Msg::LanguageName.text(language).starts_with(|first: char| first < '\u{250}');
        for (english, form) in forms(Language::ENGLISH).zip(forms(language)) {
            for form in form {
                let rest = NAMES.iter().fold(form.replace('\u{A0}', " "), |rest, name| rest.replace(name, ""));
                let words =
                    rest.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| word.len() > 2).count();
                // One word may well be the same in two languages that share an alphabet, as "Album" is.
                let is_english = if is_latin { words > 1 && english.contains(&form) } else { words > 0 };
                assert!(!is_english, "{}: {form}", language.tag());
            }
        }
    }
}

#[test]
fn the_pseudo_language_is_half_as_long_again() {
    for (english, pseudo) in forms(Language::ENGLISH).flatten().zip(forms(Language::PSEUDO).flatten()) {
        if english.contains(char::is_alphabetic) {
            assert_eq!(pseudo.chars().count(), (english.chars().count() * 3).div_ceil(2), "{pseudo}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_grouped_number_keeps_its_digits(number: u32, language in 0..Language::all().len()) {
        let written = number.said_in(Language(language as u8));
        prop_assert_eq!(written.replace(|it: char| !it.is_ascii_digit(), ""), number.to_string());
    }

    #[test]
    fn a_region_or_a_variant_never_changes_the_language(rest in "(-[A-Z]{2})?(-u-[a-z]{2})?(\\.\\PC*)?") {
        for language in Language::all() {
            let wish = format!("{}{rest}", language.tag().split('-').next().unwrap());
            prop_assert!(Language::nearest([wish.as_str()]).unwrap().tag().starts_with(&wish[..2]));
        }
    }
}
