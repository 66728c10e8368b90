//! Where the gate stands, and how animals get to it.

use super::*;
use sundown_roundup::content::{Ground, Move, content};
use sundown_roundup::lasso::FIELD;
use sundown_roundup::screens::report::RunnerReport;

const SHAPES: [&str; 4] = ["390 844", "844 390", "320 568", "1024 768"];

fn to_field(player: &mut Player, at: Vec2) -> Vec2 {
    let [x, y, width, height] = player.round().field;
    let share = (at - vec2(x, y)) / vec2(width, height);
    FIELD.size() * if width > height { vec2(1.0 - share.y, share.x) } else { share }
}

/// Rings the first animal on the field, and goes a little too far round.
fn rope_the_first(player: &mut Player) -> &mut Player {
    let at = player.round().animals[0].at;
    player.stroke(&arc(at, 42.0, 0.1, 1.2))
}

#[test]
fn from_each_corner_an_animal_runs_at_full_size_and_goes_out_through_an_open_gate() {
    let mut player = Player::new("");
    let corners = [(0.12, 0.3), (0.88, 0.92), (0.12, 0.92), (0.52, 0.93)];
    for (index, shape) in SHAPES.into_iter().enumerate() {
        player.run(&format!("screen {shape}\nopen paddock"));
        let ([x, y, width, height], gate) = (player.round().field, player.gate());
        for (corner, (across, down)) in corners.into_iter().enumerate() {
            let species = KINDS[(index + corner) % 4];
            player.herd(species, 1, vec2(x + across * width, y + down * height));
            let seen = rope_the_first(&mut player).watch_home();
            let steps: Vec<(f32, RunnerReport)> =
                seen.iter().filter_map(|it| Some((it.open, *it.runners.first()?))).collect();
            let (open, passing) = *steps.iter().find(|(_, it)| it.feet.y >= gate.max.y).expect("it gets there");
            let note = format!("{passing:?} from corner {corner} of {shape}, at {gate:?}");
            assert!((passing.feet.x - gate.centre().x).abs() < 0.12 * gate.width(), "{note}");
            assert_eq!((open, passing.clip, passing.opacity), (1.0, Move::Run, 1.0), "{note}");
            assert!(steps.iter().all(|(_, it)| it.size == 1.0) && seen[0].open == 0.0, "{note}");
        }
    }
}

#[test]
fn the_gate_stands_on_dry_ground_in_sight_and_clear_of_every_button_in_every_game() {
    let mut player = Player::new("rate 5");
    for level in content().days.iter().map(|day| &*day.id).chain(["team", "versus", "stampede"]) {
        player.run(&format!("open {level}"));
        let terrain = content().days.iter().find(|day| day.id == level).map(|day| day.terrain.clone());
        for shape in SHAPES {
            let gate = player.run(&format!("screen {shape}\nwait 10")).gate();
            let screen = Rect { min: Vec2::ZERO, max: player.0.app().picture().0.size };
            assert!(screen.contains(gate.min) && screen.contains(gate.at(1.0, 0.92)), "{level} on {shape}");
            for button in player.state().buttons {
                assert!(!rect(button.rect).overlaps(gate.grown(-4.0)), "{level} on {shape}");
            }
            for across in [0.0, 0.5, 1.0] {
                let foot = FIELD.nearest(to_field(&mut player, gate.at(across, 1.0)));
                assert!(!terrain.as_ref().is_some_and(|it| it.is_on(Ground::Pond, foot)), "{level} on {shape}");
            }
        }
    }
}

#[test]
fn a_runner_leaps_a_river_and_never_has_a_foot_in_it() {
    let river = "corner_pond: false, strips: [(River, 70, [(0, 1330), (900, 1330)])], bridges: [(130, 1330)]";
    let mut player = Player::in_level(&format!(r#"{river}, waves: [[("zebra", 3)]]"#));
    let herd = player.run("wait 1200").places("zebra");
    let seen = player.stroke(&ring_round(&herd)).watch_home();
    let (far_bank, near_bank) = (player.on_field(0.0, 1260.0).y, player.on_field(0.0, 1400.0).y);
    let over: Vec<_> =
        seen.iter().flat_map(|it| &it.runners).filter(|it| (far_bank..near_bank).contains(&it.feet.y)).collect();
    assert!(over.len() > 6 && over.iter().all(|it| it.height > 3.0), "{over:?}");
    assert!(over.iter().any(|it| it.clip == Move::Leap));
}

#[test]
fn a_loose_animal_is_not_hidden_by_the_gate() {
    let mut player = Player::new("screen 422 195\nopen paddock");
    let sign = player.gate().at(0.5, 0.2);
    let is_pink = |player: &mut Player| {
        let image = player.0.image();
        let near =
            (0..49).map(|index| image.pixel((sign + vec2((index % 7) as f32, (index / 7) as f32) - 3.0).as_uvec2()));
        near.filter(|[red, green, ..]| *red > 200 && *green < 170).count() > 20
    };
    assert!(!is_pink(&mut player) && is_pink(player.herd("flamingo", 1, sign - Vec2::Y * 2.0)));
}

#[test]
fn a_screen_that_turns_in_mid_run_still_sees_everybody_home() {
    let mut player = Player::opening("paddock", "");
    let gate = player.bank_kinds(4).run("wait 700\nscreen 844 390\nwait 10").gate();
    let seen = player.watch_home();
    let beyond: Vec<_> = seen.iter().flat_map(|it| &it.runners).filter(|it| it.feet.y > gate.max.y).collect();
    assert!(KINDS.iter().all(|&kind| beyond.iter().any(|it| it.species == kind)));
    assert!(beyond.iter().all(|it| (it.feet.x - gate.centre().x).abs() < 15.0));
}

#[test]
fn the_results_wait_for_a_haul_that_sundown_banks_and_no_longer() {
    let waits = [0, 12].map(|roped| {
        let mut player = Player::in_level(r#"seconds: 5, waves: [[("zebra", 12)]]"#);
        let herd = player.run("wait 4400").places("zebra");
        if roped > 0 {
            assert_eq!(player.draw(1, &ring_round(&herd)).held(), roped);
        }
        player.wait_until(|player| player.round().seconds_left == Some(0.0));
        let gate = player.gate();
        let home = player.wait_until(|player| player.homeward().runners.iter().all(|it| it.feet.y > gate.max.y));
        (home, home + player.wait_until(|player| player.screen() == "results"))
    });
    let [(_, idle), (home, hauling)] = waits;
    assert!(home > 400 && idle < 2000 && hauling <= idle.max(home + 400), "{waits:?}");
}

#[test]
fn with_reduced_motion_nobody_crosses_the_field_and_one_of_each_kind_walks_in() {
    let mut player = Player::new(&format!("{CALM}\nopen paddock"));
    let (gate, seen) = (player.gate(), player.bank_kinds(4).watch_home());
    let stood: Vec<Vec2> = seen[0].runners.iter().map(|it| it.feet).collect();
    let mut walked = Vec::new();
    for (open, runner) in seen.iter().flat_map(|it| it.runners.iter().map(|runner| (it.open, runner))) {
        assert_eq!((runner.size, runner.height), (1.0, 0.0));
        if !stood.contains(&runner.feet) {
            assert!(open == 1.0 && runner.feet.distance(gate.at(0.5, 1.0)) < 30.0, "{runner:?}");
            walked.extend((runner.clip == Move::Walk && runner.opacity == 1.0).then_some(runner.species));
        }
    }
    assert!(stood.len() == 8 && KINDS.iter().all(|kind| walked.contains(kind)));
}
