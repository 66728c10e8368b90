//! Proofreads what is on screen: on every shape, for either hand, at both sizes of text and in every language.

use crate::player::{Player, rect};
use glam::vec2;
use std::collections::BTreeMap;
use sundown_roundup::geometry::Rect;
use sundown_roundup::input::Viewport;
use sundown_roundup::language::{Language, Msg};
use sundown_roundup::paint::{CapturedLine, TextCapture, boxed_characters};
use sundown_roundup::ui::Layout;

/// Width, height, and the insets at the top, right, bottom and left.
const SHAPES: [(f32, f32, [f32; 4]); 12] = [
    (280.0, 653.0, [0.0; 4]),
    (360.0, 320.0, [0.0; 4]),
    (412.0, 400.0, [24.0, 0.0, 0.0, 0.0]),
    (568.0, 320.0, [0.0; 4]),
    (320.0, 480.0, [20.0, 0.0, 0.0, 0.0]),
    (360.0, 640.0, [0.0; 4]),
    (390.0, 844.0, [47.0, 0.0, 34.0, 0.0]),
    (844.0, 390.0, [0.0, 47.0, 21.0, 47.0]),
    (640.0, 360.0, [0.0; 4]),
    (1024.0, 768.0, [24.0, 0.0, 20.0, 0.0]),
    (768.0, 1024.0, [24.0, 0.0, 20.0, 0.0]),
    (2520.0, 1080.0, [0.0; 4]),
];
/// Points, on a screen that is large enough not to be shrunk.
const SMALLEST_BUTTON: f32 = 48.0;
const SMALLEST_TEXT: f32 = 12.0;
/// With larger text, whatever was smaller than this must have grown by a tenth, or have reached it.
const COMFORTABLE_TEXT: f32 = 17.0;
const MAX_DRAW_CALLS: usize = 8;
/// The words of the names that the tests give their own levels, files and devices.
const OWN_WORDS: &str = "Short Test Pink parade A very long name sundown-roundup.save";
const NO_BUTTON: &str = "there is no button";

/// Each fault, and everywhere that it shows.
#[derive(Default)]
pub struct Faults(BTreeMap<String, Vec<String>>);

impl Faults {
    /// Looks at a page in every language at once.
    pub fn inspect(&mut self, player: &mut Player, place: &str) {
        self.inspect_in(&Vec::from_iter(every_language()), player, place);
    }

    /// Looks at the field, whose banners take steps to find room for their words, so each language is played to it afresh.
    pub fn inspect_play(&mut self, place: &str, play: impl Fn() -> Player) {
        for language in every_language() {
            let mut player = play();
            player.0.app().speak(language);
            self.inspect_in(&[language], player.run("wait 30"), place);
        }
    }

    fn inspect_in(&mut self, languages: &[Language], player: &mut Player, place: &str) {
        for ((width, height, insets), left_handed) in SHAPES.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let [top, right, bottom, left] = insets;
            let safe = Rect::new(0.0, 0.0, width, height).inset(insets).grown(0.01);
            player.0.app().adjust(|settings| settings.left_handed = left_handed);
            player.run(&format!("screen {width} {height} 3 {top} {right} {bottom} {left}\nwait 10"));
            let shrunk = Layout::of(&Viewport { size: vec2(width, height), scale: 3.0, insets }).zoom.min(1.0);
            // The other hand only mirrors a layout, so it is enough to read that in the longest language too.
            let is_read = |&it: &Language| !left_handed || it == Language::ENGLISH || it == Language::PSEUDO;
            let read = languages.iter().copied().filter(is_read);
            let [larger, usual] = [true, false].map(|is_larger| {
                player.0.app().adjust(|settings| settings.larger_text = is_larger);
                player.run("wait 10");
                read.clone().map(|language| read_in(player, language)).collect::<Vec<_>>()
            });
            let mut note = |faults: Vec<String>, language: Language| {
                for fault in faults {
                    self.0
                        .entry(fault)
                        .or_default()
                        .push(format!("{} at {width} x {height} after {place:?}", language.tag()));
                }
            };
            note(of_buttons(player, safe, shrunk), languages[0]);
            for ((language, larger), words) in read.zip(&larger).zip(&usual) {
                let mut faults: Vec<String> = of_words(words, safe, shrunk).collect();
                faults.extend(of_words(larger, safe, shrunk).map(|fault| format!("with larger text, {fault}")));
                // On the smallest screens, words that fill their room stay as large as it allows.
                faults.extend(of_enlargement(words, larger).filter(|_| width.min(height) >= 360.0 && shrunk == 1.0));
                faults.extend(of_glyphs(words, language));
                if language == Language::PSEUDO {
                    faults.extend(of_english(words, &read_in(player, Language::ENGLISH)));
                }
                note(faults, language);
            }
        }
    }

    /// Looks at a round that has ended, which rightly has no button.
    pub fn inspect_ending(&mut self, player: &mut Player, place: &str) {
        self.inspect_but_for(|fault| fault == NO_BUTTON, player, &format!("the ending of {place}"));
    }

    /// Looks at a notice, which rightly lies over whatever is under it.
    pub fn inspect_notice(&mut self, player: &mut Player, place: &str) {
        let is_of_what_is_under = |fault: &str| fault.ends_with("crowds another") || fault.ends_with("is covered");
        self.inspect_but_for(is_of_what_is_under, player, place);
    }

    fn inspect_but_for(&mut self, is_right: impl Fn(&str) -> bool, player: &mut Player, place: &str) {
        let mut all = Self::default();
        all.inspect(player, place);
        for (fault, places) in all.0.into_iter().filter(|(fault, _)| !is_right(fault)) {
            self.0.entry(fault).or_default().extend(places);
        }
    }

    pub fn assert_none(self) {
        let lines = self.0.iter().map(|(fault, places)| format!("{fault}: {} ({} in all)\n", places[0], places.len()));
        assert!(self.0.is_empty(), "\n{}", lines.collect::<String>());
    }
}

fn every_language() -> impl Iterator<Item = Language> {
    Language::all().chain([Language::PSEUDO])
}

/// Returns the words on screen as they would be in a language, at this instant.
fn read_in(player: &mut Player, language: Language) -> TextCapture {
    let app = player.0.app();
    let before = app.language();
    app.speak(language);
    let (words, _) = app.ledger();
    app.speak(before);
    words
}

pub fn holds(outer: Rect, inner: Rect) -> bool {
    outer.contains(inner.min) && outer.contains(inner.max)
}

fn of_buttons(player: &mut Player, safe: Rect, shrunk: f32) -> Vec<String> {
    let state = player.state();
    let rects: Vec<Rect> = state.buttons.iter().map(|it| rect(it.rect)).collect();
    let mut faults = Vec::new();
    for (index, (button, &rect)) in state.buttons.iter().zip(&rects).enumerate() {
        let checks = [
            (rect.size().min_element() < SMALLEST_BUTTON * shrunk - 0.01, "is small"),
            (!holds(safe, rect), "leaves the safe area"),
            (rects[..index].iter().any(|other| other.grown(3.0 * shrunk).overlaps(rect)), "crowds another"),
        ];
        faults.extend(checks.iter().filter(|it| it.0).map(|(_, fault)| format!("the button {} {fault}", button.label)));
    }
    faults.extend(rects.is_empty().then(|| NO_BUTTON.to_owned()));
    faults.extend((state.draw.calls > MAX_DRAW_CALLS).then(|| format!("it takes {} draw calls", state.draw.calls)));
    faults
}

/// What is fading in or out, or is too faint to be meant for reading, is left out.
fn legible(text_capture: &TextCapture) -> impl Iterator<Item = &CapturedLine> {
    text_capture.lines.iter().filter(|line| line.opacity > 0.6 && line.words.contains(|c: char| c != 'z' && c != ' '))
}

fn of_words(text_capture: &TextCapture, safe: Rect, shrunk: f32) -> impl Iterator<Item = String> {
    legible(text_capture).enumerate().flat_map(move |(index, line)| {
        let (under, over) = text_capture.plates.split_at(line.plates_under);
        let ground = under.iter().rfind(|plate| !line.is_rimmed && plate.contains(line.rect.centre()));
        let checks = [
            (line.size < SMALLEST_TEXT * shrunk, "is too small"),
            (!holds(safe, line.rect), "leaves the safe area"),
            (ground.is_some_and(|plate| !holds(plate.grown(-1.0), line.rect)), "spills off its plate"),
            (over.iter().any(|plate| plate.overlaps(line.rect)), "is covered"),
            (legible(text_capture).take(index).any(|other| other.rect.overlaps(line.rect)), "runs into other words"),
        ];
        checks.into_iter().filter(|it| it.0).map(|(_, fault)| format!("{:?} {fault}", line.words))
    })
}

/// A paragraph breaks into other lines when it is larger, so a line is known by its first word. Where there
/// are no spaces, it is known by its first character.
fn of_enlargement(usual: &TextCapture, larger: &TextCapture) -> impl Iterator<Item = String> {
    let first_word = |line: &CapturedLine| match line.words.chars().next() {
        Some(first @ '\u{3000}'..) => Some(first.to_string()),
        _ => line.words.split(' ').next().map(str::to_owned),
    };
    legible(usual).filter_map(move |line| {
        let twins = legible(larger).filter(|twin| first_word(twin) == first_word(line));
        let grown = twins.map(|twin| twin.size).reduce(f32::max)?;
        (grown < (line.size * 1.1).min(COMFORTABLE_TEXT))
            .then(|| format!("{:?} is not enlarged: {grown:.0}", line.words))
    })
}

fn of_glyphs(text_capture: &TextCapture, language: Language) -> impl Iterator<Item = String> {
    let lacking = text_capture.lines.iter().filter(move |line| !boxed_characters(&line.words, language).is_empty());
    lacking.map(|line| format!("{:?} lacks a glyph", line.words))
}

/// Finds words that come from no message, by their being the same in the pseudo-language as in English.
fn of_english<'a>(pseudo: &'a TextCapture, english: &'a TextCapture) -> impl Iterator<Item = String> + 'a {
    // The licences must be given as they were written.
    let is_licences = english.lines.iter().any(|line| line.words == "Licences");
    let is_name = |words: &str| {
        Language::all().any(|it| Msg::LanguageName.text(it).contains(words))
            || words.trim_end_matches('.').split(' ').all(|word| OWN_WORDS.split(' ').any(|own| own == word))
    };
    let has_word = |line: &&CapturedLine| line.words.chars().filter(char::is_ascii_alphabetic).count() > 1;
    let is_same = |line: &&CapturedLine| english.lines.iter().any(|other| other.words == line.words);
    let left =
        legible(pseudo).filter(has_word).filter(is_same).filter(move |line| !is_licences && !is_name(&line.words));
    left.map(|line| format!("{:?} is not translated", line.words))
}
