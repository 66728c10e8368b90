//! The computer at play: its budget, its judgement, and whole games between its strengths.

use super::*;
use crate::pool::eight_ball::{Player, Ruling, Stage};
use crate::pool::tests::{layout, played, scattered};
use crate::pool::{Bedtime, EightBall, Trick, Zone, check_layout};

/// A limit on a game's shots, far more than any game takes.
const MAX_SHOTS: u64 = 400;

/// The skill for proving that a table can be done. It searches widely, for shots that a careful player could repeat.
const PROVER: Skill = Skill { ideas: 3000, finalists: 60, rehearsals: 8, spin: 0.9, foresight: 1.0, wobble: 0.002 };

fn take_turn(game: &mut EightBall, skill: Skill, seed: u64) -> Ruling {
    let table = Table::green();
    let plan = Search::new(table, game, skill, seed).finish();
    if let Some(spot) = plan.place {
        game.place(table, spot).unwrap();
    }
    game.called = plan.call;
    let ruling = game.settle(table, &played(table, &game.layout, plan.stroke));
    assert_eq!(check_layout(table, &game.layout), Ok(()));
    ruling
}

/// Returns how many of `games` the first strength wins. The break alternates.
fn wins(one: Strength, two: Strength, games: u64) -> usize {
    let winner = |seed: u64| {
        let breaker = if seed.is_multiple_of(2) { Player::One } else { Player::Two };
        let mut game = EightBall::new(Table::green(), breaker, &mut Dice::new(seed));
        for shot in 0..MAX_SHOTS {
            let strength = if game.turn == Player::One { one } else { two };
            if let Ruling::Over { winner, .. } = take_turn(&mut game, strength.skill(), seed * MAX_SHOTS + shot) {
                return winner;
            }
        }
        panic!("game {seed} did not end");
    };
    let wins = (0..games).filter(|&seed| winner(seed) == Player::One).count();
    println!("{one:?} beat {two:?} in {wins} of {games}");
    wins
}

/// Returns a game with player one on solids. `solids` places the cue ball and then balls 1 and up, and the eight and
/// one stripe are added.
fn position(solids: &[(f64, f64)], eight: (f64, f64), stripe: (f64, f64)) -> EightBall {
    let mut layout = layout(solids);
    (layout.0[8], layout.0[9]) = (Some(eight.into()), Some(stripe.into()));
    EightBall {
        layout,
        turn: Player::One,
        stage: Stage::Groups { solids: Player::One },
        hand: None,
        called: None,
        foul: None,
    }
}

/// Counts how many of twenty tries at the same turn get a ruling that passes `test`.
fn times(game: EightBall, strength: Strength, test: fn(Ruling) -> bool) -> usize {
    (0..20).filter(|&seed| test(take_turn(&mut { game }, strength.skill(), seed))).count()
}

#[test]
fn each_strength_wins_most_of_twelve_games_against_the_one_below() {
    assert!(wins(Strength::Medium, Strength::Easy, 12) > 6);
    assert!(wins(Strength::Hard, Strength::Medium, 12) > 6);
}

#[test]
#[ignore = "long"]
fn each_strength_wins_seventy_of_a_hundred_games_against_the_one_below() {
    assert!(wins(Strength::Medium, Strength::Easy, 100) >= 70);
    assert!(wins(Strength::Hard, Strength::Medium, 100) >= 70);
}

#[test]
fn the_plan_does_not_depend_on_the_budget_and_the_dial_only_rises() {
    let game = position(&[(0.5, 0.4), (0.3, 1.0), (0.7, 1.3)], (0.8, 0.6), (0.2, 0.2));
    let mut search = Search::new(Table::green(), &game, Strength::Medium.skill(), 3);
    let whole = search.finish();
    for budget in [1, 7, 100] {
        search.begin(&game, Strength::Medium.skill(), 3);
        let mut dial = 0.0;
        while let Thought::Thinking(progress) = search.think(budget) {
            assert!((dial..=1.0).contains(&progress));
            dial = progress;
        }
        assert!(dial > 0.8);
        assert_eq!(search.think(0), Thought::Ready(whole));
    }
}

#[test]
fn thinking_stops_within_a_shot_when_the_budget_runs_out() {
    let game = EightBall::new(Table::green(), Player::One, &mut Dice::new(1));
    let mut search = Search::new(Table::green(), &game, Strength::Hard.skill(), 1);
    assert_eq!(search.think(10), Thought::Thinking(0.0));
    assert_eq!(search.simulator.events(), 9);
}

#[test]
fn the_weakest_strength_misses_a_long_pot_that_the_strongest_makes() {
    let game = position(&[(0.4, 0.6), (0.68, 1.15)], (0.2, 0.2), (0.8, 0.3));
    let pots = |strength| times(game, strength, |ruling| ruling == Ruling::ShootsAgain);
    assert!(pots(Strength::Easy) <= 10);
    assert!(pots(Strength::Hard) >= 15);
}

#[test]
fn a_snookered_computer_comes_off_a_cushion() {
    let game = position(&[(0.5, 0.4), (0.5, 1.1)], (0.5, 0.52), (0.5, 0.8));
    assert!(times(game, Strength::Hard, |ruling| matches!(ruling, Ruling::Foul(_))) <= 2);
}

#[test]
fn ball_in_hand_is_used_to_sink_the_eight_in_the_pocket_called() {
    let game = EightBall { hand: Some(Zone::Anywhere), ..position(&[(0.1, 0.3)], (0.75, 1.3), (0.2, 0.45)) };
    assert!(Search::new(Table::green(), &game, Strength::Hard.skill(), 1).finish().call.is_some());
    assert!(times(game, Strength::Hard, |ruling| matches!(ruling, Ruling::Over { winner: Player::One, .. })) >= 18);
}

#[test]
fn a_search_with_nothing_to_go_on_still_ends() {
    let skill = Skill { ideas: 0, finalists: 0, rehearsals: 0, ..PROVER };
    let game = EightBall { layout: layout(&[]), ..position(&[], (0.5, 0.5), (0.7, 0.7)) };
    assert!(Search::new(Table::green(), &game, skill, 1).finish().stroke.heading.is_finite());
}

#[test]
fn the_prover_earns_three_stars_with_each_trick() {
    let table = Table::green();
    for (seed, trick) in (0..).zip(Trick::ALL) {
        let balls: Vec<DVec2> = scattered(table, 6, &mut Dice::new(seed)).iter().map(|(_, centre)| centre).collect();
        let mut game = Bedtime::new(table, balls[0], &balls[1..], 6, trick).unwrap();
        while !game.is_cleared() && game.shots < game.par {
            let plan = Search::new(table, &game, PROVER, game.shots.into()).finish();
            if let Some(spot) = plan.place {
                game.place(table, spot).unwrap();
            }
            game.settle(table, &played(table, &game.layout, plan.meant));
        }
        assert_eq!(game.stars().count(), 3, "{trick:?}");
    }
}
