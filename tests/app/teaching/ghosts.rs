//! A finger that copies the ghost makes its move, and the ghost then stops.

use super::*;
use sundown_roundup::geometry::polygon::contains;

const SEEDS: std::ops::Range<u64> = 1..25;
const TAPS: &str = "open settings\ntap Tap to lasso";

/// Copies the ghost's first showing of a lesson on each seed, and checks what came of it.
fn on_every_seed(fields: &str, script: &str, lesson: &str, has_worked: impl Fn(&mut Player, &GhostReport) -> bool) {
    let fails = |&seed: &u64| {
        let day = Day::new(fields, seed);
        let mut player = day.after(0, script);
        let ghost = player.next_ghost(lesson);
        !has_worked(player.trace(&ghost), &ghost)
    };
    assert_eq!(SEEDS.filter(fails).collect::<Vec<_>>(), [0; 0], "the seeds on which {lesson:?} failed, in {fields}");
}

/// Whether so many are home, and the lesson is shown no more to a player who then waits.
fn has_learned(player: &mut Player, ghost: &GhostReport, caught: u32) -> bool {
    player.round().caught >= caught && (0..6).all(|_| player.run("wait 500").lesson() != Some(ghost.lesson))
}

fn outline(ghost: &GhostReport) -> Vec<Vec2> {
    let mut touches = ghost.touches.iter().map(|touch| touch.iter().map(|&(_, at)| at));
    touches.next().into_iter().flatten().chain(touches.flatten().rev()).collect()
}

#[test]
fn the_figure_eight_doubles_a_haul() {
    on_every_seed(&format!("lesson: Eight, {SORTED}"), "", "eight", |player, ghost| {
        ghost.touches.len() == 1 && has_learned(player, ghost, 6)
    });
}

#[test]
fn two_ropes_take_two_big_herds_before_any_slip() {
    for seed in SEEDS {
        let mut player = Day::new(&format!("lesson: TwoRopes, {STRAIN}"), seed).open();
        let ghost = player.next_ghost("two-ropes");
        assert!(has_learned(player.trace(&ghost), &ghost, 16), "seed {seed}: {} home", player.round().caught);
    }
}

#[test]
fn the_weave_dents_round_a_stranger_to_take_four_or_more_from_a_crowd() {
    for seed in SEEDS {
        let mut player = Day::new(&format!("lesson: Weave, {CROWD}"), seed).open();
        let ghost = player.next_ghost("weave");
        let rope = outline(&ghost);
        // An animal is in a dent if it is outside the loop, and yet has rope beyond it whichever way it looks.
        let has_rope_beyond = |at: Vec2, way: Vec2| rope.iter().any(|&point| (point - at).dot(way) > 0.0);
        let is_in_a_dent =
            |at| !contains(&rope, at) && circle(Vec2::ZERO, 1.0).iter().all(|&way| has_rope_beyond(at, way));
        let has_dent = player.round().animals.iter().any(|animal| is_in_a_dent(animal.at));
        assert_eq!((has_dent, has_learned(player.trace(&ghost), &ghost, 4)), (true, true), "seed {seed}");
    }
}

#[test]
fn the_hug_squeezes_strangers_out_of_a_crowd() {
    for seed in SEEDS {
        let day = Day::new(&format!("lesson: Hug, {CROWD}"), seed);
        let mut player = day.open();
        let ghost = player.next_ghost("hug");
        let inside =
            ["zebra", "flamingo"].map(|kind| player.places(kind).iter().any(|&at| contains(&outline(&ghost), at)));
        assert!(inside == [true; 2] && has_learned(player.trace(&ghost), &ghost, 4), "seed {seed}");
    }
}

#[test]
fn the_treat_gathers_strays_and_sorts_a_crowd() {
    for (fields, script) in [(STRAYS, ""), (CROWD, ""), (STRAYS, TAPS)] {
        on_every_seed(&format!("lesson: Treat, {fields}"), script, "treat", |player, ghost| {
            has_learned(player.run("wait 1700"), ghost, 4)
        });
    }
}

#[test]
fn banking_at_once_beats_the_raid() {
    on_every_seed(&format!("lesson: Bank, {RAIDS}"), "", "bank", |player, ghost| has_learned(player, ghost, 4));
}

#[test]
fn each_goals_move_counts_toward_it_by_rope_or_by_taps() {
    for script in ["", TAPS] {
        for (fields, lesson) in [(ORDERS, "order"), (REUNITE, "family")] {
            on_every_seed(fields, script, lesson, |player, _| player.run("wait 1700").goal_report().done == 1);
        }
        on_every_seed(GUARD, script, "thief", |player, _| player.run("wait 1700").places("monkey").len() < 2);
    }
}

#[test]
fn each_phase_of_a_boss_is_shown_as_it_begins_and_its_move_ends_it() {
    let phases_won = |player: &mut Player| match player.state().result {
        Some(result) => 3 * u32::from(result.earned > 0),
        None => player.goal_report().done,
    };
    for script in ["", TAPS] {
        for phases in ["(Chase, 1), (Escort, 1), (Lure, 1)", "(Coil, 3), (Parade, 1), (Chase, 1)"] {
            for seed in SEEDS {
                let day = Day::new(&boss(phases), seed);
                let mut player = day.after(0, script);
                for done in 1..=3 {
                    let phase = player.goal_report().phase.unwrap();
                    if phase == "escort" {
                        let before = player.round().caught;
                        let guards = player.copy_ghost(phase).run("wait 1700").round().caught - before;
                        assert!(guards >= 5, "{guards} guards went home, seed {seed}, {script:?}");
                    }
                    player.copy_ghost(phase).run(if phase == "lure" { "wait 2500" } else { "" });
                    assert_eq!(phases_won(&mut player), done, "{phase}, seed {seed}, {script:?}");
                }
            }
        }
    }
}

#[test]
fn the_ghost_solves_a_riddle_and_taps_undo_when_the_hauls_run_out() {
    let day = Day::new(RIDDLE, 1);
    let mut player = day.open();
    for x in [150.0, 750.0] {
        let zebra = player.on_field(x, 700.0);
        player.stroke(&circle(zebra, 30.0)).run("wait 100");
    }
    assert_eq!(player.goal_report().hauls_left, Some(0));
    assert_eq!(player.copy_ghost("undo").goal_report().hauls_left, Some(1));
    player.run("tap Undo").copy_ghost("riddle").copy_ghost("riddle");
    assert_eq!(player.run("settle").state().result.map(|result| result.caught), Some(7));
}

#[test]
fn every_idle_hint_catches_something_whatever_the_herds_are_like() {
    let awkward = r#"quota: 9000, waves: [[("armadillo", 4), ("zebra", 4), ("monkey", 2), ("porcupine", 1)]]"#;
    for fields in [SORTED, CROWD, STRAYS, RAIDS, awkward] {
        on_every_seed(fields, "", "loop", |player, _| {
            let first = player.round().caught;
            first > 0 && player.copy_ghost("loop").round().caught > first
        });
    }
}

#[test]
fn with_tap_to_lasso_a_lesson_in_loops_is_shown_as_taps() {
    for lesson in ["Eight", "Weave", "Hug", "TwoRopes"] {
        on_every_seed(&format!("lesson: {lesson}, {CROWD}"), TAPS, "eight", |player, ghost| {
            let is_still = ghost.touches.iter().all(|touch| touch.iter().all(|&(_, at)| at == touch[0].1));
            is_still && has_learned(player.run("wait 1700"), ghost, 4)
        });
    }
}

#[test]
fn one_failure_shows_the_days_best_move_to_a_player_who_never_stops() {
    let days = [(SORTED, "eight"), (CROWD, "weave"), (STRAYS, "treat"), (RAIDS, "bank"), (STRAIN, "two-ropes")];
    for (fields, lesson) in days {
        let day = Day::new(fields, 1);
        assert_eq!(day.open().fidget(3), [""; 0], "with no failure");
        assert_eq!(day.after(1, "").fidget(3).first(), Some(&lesson));
    }
}

#[test]
fn a_mouse_is_shown_how_to_bank_where_two_thumbs_would_use_two_ropes() {
    let day = Day::lasting(5, STRAIN, 1);
    let mut player = Player::new(&format!("desktop\nrate 10\nopen {}\nwait 5000\ntap Retry", day.path.display()));
    assert_eq!(player.fidget(2), ["bank"]);
}

#[test]
fn a_busy_player_is_shown_a_move_twice_and_then_left_alone() {
    let day = Day::new(ORDERS, 1);
    let mut player = day.open();
    assert_eq!(player.fidget(10), ["order"]);
    assert_eq!(player.fidget(4), [""; 0]);
    assert_eq!(player.run("wait 1500").lesson(), Some("order"));
}

#[test]
fn a_figure_eight_is_shown_to_its_end_though_a_herd_sets_off() {
    let day = Day::new(r#"lesson: Eight, quota: 9000, waves: [[("zebra", 3), ("flamingo", 3)]]"#, 22);
    let mut player = day.open();
    let (ghost, stood) = (player.next_ghost("eight"), middle(&player.places("flamingo")));
    let lifts = ghost.touches[0].last().unwrap().0;
    let later = player.run(&format!("wait {}", (lifts - ghost.age) * 1000.0)).state().ghost.unwrap();
    assert!(later.age > lifts - 0.05 && middle(&player.places("flamingo")).distance(stood) > 20.0);
}

#[test]
fn a_new_animals_bubble_waits_until_the_lesson_is_over() {
    let day = Day::new(r#"lesson: Weave, quota: 9000, crowds: true, waves: [[("penguin", 6), ("lion", 6)]]"#, 1);
    let mut player = day.open();
    let has_bubble = |player: &mut Player| player.shows(Art::SignRoar) || player.shows(Art::SignFile);
    for _ in 0..40 {
        let has_ghost = player.run("wait 200").lesson().is_some();
        assert!(!(has_ghost && has_bubble(&mut player)));
    }
    player.copy_ghost("weave").wait_until(has_bubble);
}

#[test]
fn a_player_who_is_stuck_on_a_boss_is_shown_the_boss_and_not_the_herd() {
    on_every_seed(&boss("(Chase, 3), (Coil, 1), (Coil, 1)"), "", "chase", |player, _| {
        (0..20).all(|_| player.run("wait 500").lesson() != Some("loop"))
    });
}
