//! The touch-test screen, and its report.

mod check;
mod devices;
pub mod made_up;

use crate::player::*;
use glam::{Vec2, vec2};
use made_up::{Device, Finger, LEFT, MIDDLE, RIGHT, right_gesture};
use serde_json::{Value, json};
use sundown_roundup::content::Why;
use sundown_roundup::language::{Phrase, Say};

/// Returns what `roundup-lab report` prints for a script.
pub fn report_of(script: &str) -> String {
    let (status, line, errors) = lab_on("report", script);
    assert_eq!((status, line.lines().count()), (0, 1), "{errors}");
    line
}

fn figures_of(script: &str, fields: &[&str]) -> Value {
    let report: Value = serde_json::from_str(&report_of(script)).unwrap();
    fields.iter().map(|&field| report[field].clone()).collect()
}

#[test]
fn it_counts_fingers_loops_and_cancellations() {
    let mut player = Player::new("tap Touch test");
    player.draw_both(&circle(ZEBRAS, 60.0), &circle(FLAMINGOS, 60.0)).run("down 3 50 600\ncancel 3");
    let (state, figures) = (player.state(), player.state().touch_test.unwrap());
    assert_eq!((state.screen, state.fingers), ("touch-test", 2));
    assert_eq!((figures.findings.most_fingers, figures.loops, figures.findings.cancelled), (3, 2, 1));
}

#[test]
fn a_finger_that_bounces_on_a_button_is_no_stroke_but_one_that_lands_where_another_drew_is() {
    let mut player = Player::new("open touch-test");
    let live = player.button("Live");
    player.stroke(&[live]).run("wait 20").stroke(&[live]).run("wait 500");
    assert_eq!(player.findings().samples, 0);
    player.run("down 1 100 400\nwait 50\nup 1 100 400\nwait 16\ndown 2 300 400\ndown 3 100 400");
    assert_eq!(player.findings().most_fingers, 2);
}

#[test]
fn the_pen_page_solves_swipes_as_the_pause_pen_does() {
    let mut player = Player::new("open touch-test\ntap Pen");
    let figures = player.stroke(&line(ZEBRAS, ZEBRAS + vec2(-115.0, 35.0))).state().touch_test.unwrap();
    assert_eq!(figures.connected, Some("Map"));
}

#[test]
fn each_finger_shows_what_the_device_gives_and_a_dash_for_what_it_does_not() {
    let mut player = Player::new("open touch-test\ndown 1 100 400 0.62 31 stylus\ndown 2 300 500");
    player.run("wait 20\nmove 1 108 400 0.62 31 stylus\nwait 20\nmove 1 116 400 0.62 31 stylus");
    let words = player.words().join(" ");
    assert!(words.contains("116 400 400 0.62 31 stylus 300 500 0 - - -"), "{words}");
    let untold = ["pressure", "size", "lag_ms", "jitter", "device", "samples_per_second", "worst_gap_ms"];
    assert_eq!(
        figures_of("open touch-test\ndown 1 100 400\nwait 90\nup 1 100 400", &untold),
        json!(untold.map(|_| ()))
    );
}

#[test]
fn the_history_says_why_each_stroke_was_or_was_not_a_loop_a_hug_or_a_treat() {
    let there_and_back = |share: f32| MIDDLE + Vec2::from_angle(share * 6.9) * vec2(120.0, 5.0);
    let cases = [
        (vec![Finger::circle(0.0..900.0, MIDDLE, 70.0, 1.1)], [Why::ReachedStart, Why::HadLoop, Why::MovedSoon]),
        (vec![Finger::circle(0.0..900.0, MIDDLE, 70.0, 0.85)], [Why::ClosedOnLift, Why::HadLoop, Why::MovedSoon]),
        (vec![Finger::circle(0.0..900.0, MIDDLE, 70.0, 0.7)], [Why::Open, Why::NoPartner, Why::MovedSoon]),
        (vec![Finger::new(0.0..900.0, there_and_back)], [Why::Thin, Why::NoPartner, Why::MovedSoon]),
        (
            vec![Finger::circle(0.0..500.0, MIDDLE, 70.0, 0.9).ending("cancel")],
            [Why::Cancelled, Why::NoPartner, Why::MovedSoon],
        ),
        (vec![Finger::still(0.0..200.0, LEFT)], [Why::RoundNothing, Why::NoPartner, Why::LiftedSoon]),
        (
            vec![Finger::line(500.0..900.0, LEFT, RIGHT).lingering(0.0..900.0)],
            [Why::RoundNothing, Why::NoPartner, Why::Rested],
        ),
        (right_gesture(6), [Why::Hugged, Why::Hugged, Why::MovedSoon]),
    ];
    let (mut device, mut player) = (Device::default(), Player::new("open touch-test\ntap Strokes"));
    for (fingers, whys) in cases {
        let stroke = player.run(&device.sense(&fingers)).run("wait 600").findings().strokes.pop().unwrap();
        let sayings = [stroke.why_loop, stroke.why_hug, stroke.why_treat];
        assert_eq!(sayings.map(|saying| saying.why), whys);
        let words = player.words().join(" ");
        assert!(sayings.iter().all(|&saying| words.contains(&Phrase::from(saying).in_english())), "{words}");
    }
    assert!(player.words().join(" ").contains("No loop. The system cancelled the touch."));
}

#[test]
fn what_it_calls_a_loop_or_a_hug_is_what_catches_on_the_field() {
    let mut device = Device::default();
    let arcs = [0.6, 0.7, 0.76, 0.82, 0.9, 1.2].map(|turns| vec![Finger::circle(0.0..700.0, MIDDLE, 70.0, turns)]);
    let hugs = [0.0, 400.0, 850.0]
        .map(|late| vec![Finger::half_hug(0.0..900.0, -1.0), Finger::half_hug(late..late + 900.0, 1.0)]);
    let catches = arcs.into_iter().chain(hugs).map(|fingers| {
        let script = format!("{}wait 600", device.sense(&fingers));
        let stroke = Player::new("open touch-test").run(&script).findings().strokes.remove(0);
        let is_caught = Player::new("open paddock\nplace zebra 195 450").run(&script).round().caught == 1;
        assert_eq!(stroke.loops > 0 || stroke.is_hug, is_caught, "{stroke:?}");
        is_caught
    });
    assert_eq!(Vec::from_iter(catches), [false, false, false, true, true, true, true, true, false]);
}

#[test]
fn a_grid_can_be_painted_over_its_buttons_and_is_kept_when_the_screen_is_turned() {
    let mut player = Player::new("open touch-test\ntap Grid");
    let (back, record) = (player.button("Back"), player.button("Record"));
    player.draw(1, &line(back, record));
    assert_eq!((player.screen(), player.labels()), ("touch-test", vec![]));
    let painted = player.touch("up", 1, record).run("wait 300").findings().grid.unwrap();
    assert!(painted.painted_percent > 2 && player.labels().contains(&"Record".into()));
    assert_eq!(player.run("screen 844 390\nwait 50\nscreen 390 844").findings().grid, Some(painted));
}

#[test]
fn the_lab_reports_on_any_script_at_any_frame_rate_and_on_a_touch_test_that_has_been_left() {
    let moves: String =
        (1..60).map(|x| format!("wait {}\nmove 1 {} 500\n", if x == 30 { 90 } else { 8 }, 50 + 3 * x)).collect();
    let touches = format!("down 1 50 500\ndown 2 300 300\n{moves}up 1 230 500\nwait 900\nup 2 300 300\n");
    for script in [
        touches.clone(),
        format!("open day-2\n{touches}"),
        format!("rate 13\nopen touch-test\n{touches}state"),
        format!(
            "open paddock\ndown 7 9 300\nopen touch-test\n{touches}key back\nsettle\ndown 1 1 1\ndown 2 9 9\ndown 3 5 5"
        ),
    ] {
        let figures = figures_of(&script, &["samples_per_second", "worst_gap_ms", "most_fingers"]);
        assert_eq!(figures, json!([125.0, 90.0, 2]), "{}", &script[..30]);
    }
}

#[test]
fn the_report_has_the_device_and_its_screen_and_nothing_of_the_save() {
    let script = format!("screen 390 844 3 47 0 34 0\ndevice \"<b>Fone #9\"\n{}", Device::default().examination());
    let save = std::fs::read("tests/fixtures/version-4/keepsakes.save").unwrap();
    assert_eq!(report_of(&format!("save {}\n{script}", hex::encode(save))), report_of(&script));
    let screen = json!({"size": [390.0, 844.0], "scale": 3.0, "insets": [47.0, 0.0, 34.0, 0.0]});
    assert_eq!(figures_of(&script, &["device", "screen"]), json!(["<b>Fone #9", screen]));
}
