//! Every page on every shape of screen: buttons that a thumb can press, and words that can be read.

use crate::player::*;
use crate::teaching::{Day, GUARD, ORDERS, REUNITE, RIDDLE, boss};
use crate::touch_test::made_up::{Device, STEPS, after_gesture, right_gesture};
use crate::tour::{Route, routes};
use crate::{gifts, outfits};
use glam::vec2;
use std::collections::BTreeMap;
use sundown_roundup::content::{Lesson, content};
use sundown_roundup::geometry::Rect;
use sundown_roundup::input::Viewport;
use sundown_roundup::paint::{CapturedLine, TextCapture};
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
const NO_BUTTON: &str = "there is no button";

/// Each fault, and everywhere that it shows.
#[derive(Default)]
struct Faults(BTreeMap<String, Vec<String>>);

impl Faults {
    fn inspect(&mut self, player: &mut Player, place: &str) {
        for ((width, height, insets), left_handed) in SHAPES.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let [top, right, bottom, left] = insets;
            let safe = Rect::new(0.0, 0.0, width, height).inset(insets).grown(0.01);
            player.0.app().adjust(|settings| settings.left_handed = left_handed);
            player.run(&format!("screen {width} {height} 3 {top} {right} {bottom} {left}\nwait 10"));
            let [larger, usual] = [true, false].map(|is_larger| {
                player.0.app().adjust(|settings| settings.larger_text = is_larger);
                player.run("wait 10").0.app().text_capture()
            });
            let shrunk = Layout::of(&Viewport { size: vec2(width, height), scale: 3.0, insets }).zoom.min(1.0);
            let mut faults = of_buttons(player, safe, shrunk);
            faults.extend(of_words(&usual, safe, shrunk));
            faults.extend(of_words(&larger, safe, shrunk).map(|fault| format!("with larger text, {fault}")));
            // On the smallest screens, words that fill their room stay as large as it allows.
            faults.extend(of_enlargement(&usual, &larger).filter(|_| width.min(height) >= 360.0 && shrunk == 1.0));
            for fault in faults {
                self.0.entry(fault).or_default().push(format!("{width} x {height} after {place:?}"));
            }
        }
    }

    /// Looks at a round that has ended, which rightly has no button.
    fn inspect_ending(&mut self, player: &mut Player, place: &str) {
        let mut ending = Self::default();
        ending.inspect(player, &format!("the ending of {place}"));
        for (fault, places) in ending.0.into_iter().filter(|(fault, _)| fault != NO_BUTTON) {
            self.0.entry(fault).or_default().extend(places);
        }
    }

    fn assert_none(self) {
        let lines = self.0.iter().map(|(fault, places)| format!("{fault}: {} ({} in all)\n", places[0], places.len()));
        assert!(self.0.is_empty(), "\n{}", lines.collect::<String>());
    }
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.contains(inner.min) && outer.contains(inner.max)
}

fn of_buttons(player: &mut Player, safe: Rect, shrunk: f32) -> Vec<String> {
    let state = player.state();
    let rects: Vec<Rect> = state.buttons.iter().map(|it| it.rect).map(|[x, y, w, h]| Rect::new(x, y, w, h)).collect();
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

/// A paragraph breaks into other lines when it is larger, so a line is known by its first word.
fn of_enlargement(usual: &TextCapture, larger: &TextCapture) -> impl Iterator<Item = String> {
    let first_word = |line: &CapturedLine| line.words.split(' ').next().map(str::to_owned);
    legible(usual).filter_map(move |line| {
        let twins = legible(larger).filter(|twin| first_word(twin) == first_word(line));
        let grown = twins.map(|twin| twin.size).reduce(f32::max)?;
        (grown < (line.size * 1.1).min(COMFORTABLE_TEXT))
            .then(|| format!("{:?} is not enlarged: {grown:.0}", line.words))
    })
}

#[test]
fn every_page_fits_every_shape_either_hand_and_larger_text() {
    let mut faults = Faults::default();
    for route in routes() {
        faults.inspect(route.follow().run("wait 600"), &route.script);
    }
    faults.assert_none();
}

#[test]
fn every_page_of_the_touch_test_fits_at_each_step_and_when_it_is_full_of_faults() {
    let mut device =
        Device { hertz: 30.0, jitter: 3.5, most_fingers: 2, lag: 180.0, dropout: 200.0..330.0, ..Device::default() };
    let (mut faults, mut player) = (Faults::default(), Player::new("rate 10"));
    player.run(&format!("device {}\nopen touch-test\ntap Check", "A very long name ".repeat(11)));
    for step in 0..STEPS {
        player.run("screen 390 844").run(&device.sense(&right_gesture(step))).run(after_gesture(step)).run("wait 4000");
        faults.inspect(&mut player, &format!("step {step}"));
    }
    player.run(&format!("screen 390 844\n{}", device.examination())).run("tap Live");
    for label in ["Live", "Strokes", "Grid", "Steady", "Check", "More", "Report", "More"] {
        faults.inspect(player.run(&format!("screen 320 568\ntap {label}\nwait 300")), label);
    }
    faults.assert_none();
}

#[test]
fn every_day_and_mode_fits_in_play_in_the_pause_pen_and_at_its_results() {
    let mut faults = Faults::default();
    for level in content().days.iter().chain(&content().modes) {
        let route = Route { is_veteran: false, script: format!("open {}\nwait 6000", level.id) };
        let mut player = route.follow();
        faults.inspect(&mut player, &route.script);
        faults.inspect(player.run("key escape\nwait 600"), &format!("a pause in {}", level.id));
        player.run("tap Resume");
        let ends_by_itself = (level.seconds.is_some() && level.lesson != Lesson::First) || level.rules.can_overflow;
        if ends_by_itself {
            assert!((0..130).any(|_| player.run("wait 5000").screen() == "results"), "{} never ended", level.id);
            faults.inspect(player.run("wait 5000"), &format!("the end of {}", level.id));
        }
    }
    faults.assert_none();
}

#[test]
fn the_banner_of_a_day_of_each_goal_fits() {
    let mut faults = Faults::default();
    let days: BTreeMap<_, _> = content().days.iter().filter_map(|day| Some((day.goal()?.name(), &day.id))).collect();
    assert_eq!(days.len(), 6);
    for day in days.values() {
        faults.inspect(&mut Player::opening(day, "wait 400"), &format!("the opening of {day}"));
    }
    faults.assert_none();
}

#[test]
fn the_ending_and_the_results_of_each_goal_fit() {
    const ENDINGS: [&str; 6] = ["Sundown!", "Solved!", "Out of hauls!", "Picnic saved!", "Picnic gone!", "Caught!"];
    let mut faults = Faults::default();
    let (coils, short_riddle) = (boss("(Coil, 1), (Coil, 1), (Coil, 1)"), RIDDLE.replace("Riddle(2)", "Riddle(1)"));
    let days = [
        (ORDERS, &["order"][..]),
        (REUNITE, &["family"]),
        (RIDDLE, &["riddle"; 2]),
        (&short_riddle, &["riddle"]),
        (GUARD, &["thief"]),
        (&coils, &["coil"; 3]),
    ];
    for (fields, lessons) in days {
        let mut player = Day::lasting(10, fields, 1).open();
        lessons.iter().for_each(|lesson| _ = player.copy_ghost(lesson));
        player.wait_until(|player| player.run("wait 100").words().iter().any(|words| ENDINGS.contains(&&**words)));
        faults.inspect_ending(player.run("wait 400"), fields);
        assert_eq!(player.run("settle\nwait 5000").screen(), "results");
        faults.inspect(&mut player, &format!("the results of {fields}"));
    }
    faults.assert_none();
}

#[test]
fn a_full_album_and_the_prizes_on_the_results_fit() {
    let regulars: Vec<&str> = content().regulars.iter().map(|regular| regular.id).collect();
    let mut save = gifts::with_every_gift(outfits::with_home(crate::map::after_days(24), &regulars[1..]));
    let most = BTreeMap::from([("zebra".to_owned(), u32::MAX)]);
    (save.met, save.keepsakes.richest_haul) = (vec!["zebra".into()], u32::MAX);
    (save.keepsakes.ledgers, save.keepsakes.best_hauls) = ([("own".to_owned(), most.clone())].into(), most);
    let (mut faults, mut player) = (Faults::default(), Player::with_save(save));
    for way in ["open album", "tap Regulars", "tap Regular 1", "tap Back\ntap Maple", "tap Gifts", "tap Trampoline"] {
        faults.inspect(player.run(way).run("wait 600"), way);
    }
    faults.inspect(gifts::having_earned_a_gift("").run("wait 2000"), "earning a gift");
    let mut player = Player::new("rate 20\nopen day-11\nwait 3000");
    outfits::lose_the_riddle(&mut player);
    faults.inspect(&mut player, "bringing a regular home");
    faults.assert_none();
}

#[test]
fn offers_fit() {
    let mut faults = Faults::default();
    for game in [TWO_KINDS, "team", "table-1", "eight-ball"] {
        faults.inspect(&mut Player::opening(game, "tap Pause\ntap Retry\nwait 3000"), &format!("a retry of {game}"));
    }
    let mut player = Player::opening(SHORT, "wait 5000\ntap Retry\nwait 5000\nsettle\nwait 2000");
    faults.inspect(&mut player, "the results of two failures");
    faults.inspect(player.run("tap Retry\nwait 2500"), "two failures");
    faults.assert_none();
}

#[test]
fn a_button_that_is_drawn_small_still_takes_a_whole_fingertip() {
    let mut player = Player::opening(TWO_KINDS, "screen 360 320");
    let pause = player.button("Pause");
    assert_eq!(player.stroke(&[pause + vec2(0.0, 23.0)]).screen(), "pause");
}

#[test]
fn wins_fit() {
    let mut faults = Faults::default();
    for level in [TWO_KINDS, "table-1"] {
        let mut player = Player::new(&bot_script(level).0);
        assert_eq!(player.run("settle\nwait 5000").screen(), "results");
        faults.inspect(&mut player, &format!("winning {level}"));
    }
    faults.inspect(Player::having_passed(1).run("wait 5000"), "a new best on day 1");
    faults.assert_none();
}
