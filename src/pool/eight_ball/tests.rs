//! A test for each rule of eight-ball. Ball 1 is a solid and ball 9 a stripe.

use super::*;
use crate::pool::EventKind::{self, Ball, Jaw, Pocket, Rail};
use crate::pool::tests::{event, outcome_of, played};
use crate::pool::{Stroke, check_layout, heading};

const ONE_HAS_SOLIDS: Stage = Stage::Groups { solids: Player::One };

fn racked() -> EightBall {
    EightBall::new(Table::green(), Player::One, &mut Dice::new(1))
}

/// Returns a game with player one to shoot and these object balls left.
fn game(stage: Stage, left: &[usize]) -> EightBall {
    let mut game = EightBall { stage, hand: None, ..racked() };
    (1..BALLS).filter(|ball| !left.contains(ball)).for_each(|ball| game.layout.0[ball] = None);
    game
}

fn open() -> EightBall {
    game(Stage::Open, &[1, 2, 8, 9, 10])
}

fn on_solids() -> EightBall {
    game(ONE_HAS_SOLIDS, &[1, 2, 8, 9, 10])
}

fn on_the_eight() -> EightBall {
    game(ONE_HAS_SOLIDS, &[8, 9, 10])
}

fn after(mut game: EightBall, events: &[(usize, EventKind)]) -> (Ruling, EightBall) {
    (game.settle(Table::green(), &outcome_of(game.layout, events)), game)
}

fn lost(ending: Ending) -> Ruling {
    Ruling::Over { winner: Player::Two, ending }
}

const WON: Ruling = Ruling::Over { winner: Player::One, ending: Ending::Cleared };

#[test]
fn the_break_is_played_from_behind_the_head_string() {
    let mut game = racked();
    assert_eq!(game.place(Table::green(), DVec2::new(0.2, 0.5)), Err(Refusal::PastTheHeadString));
    assert_eq!(game.place(Table::green(), DVec2::new(0.2, 0.3)), Ok(()));
    assert_eq!(game.layout.get(CUE_BALL), Some(DVec2::new(0.2, 0.3)));
}

#[test]
fn a_dry_break_must_drive_four_different_object_balls_to_a_cushion() {
    let mut events = vec![(0, Ball(1)), (0, Rail(1)), (1, Rail(1)), (1, Rail(2)), (2, Rail(3)), (3, Jaw(2))];
    assert_eq!(after(racked(), &events).0, Ruling::Foul(Foul::WeakBreak));
    events.push((4, Rail(4)));
    assert_eq!(after(racked(), &events).0, Ruling::TurnPasses);
}

#[test]
fn a_pot_on_the_break_keeps_the_turn_and_leaves_the_table_open() {
    let (ruling, game) = after(racked(), &[(0, Ball(1)), (2, Pocket(2))]);
    assert_eq!((ruling, game.turn, game.stage, game.hand), (Ruling::ShootsAgain, Player::One, Stage::Open, None));
}

#[test]
fn the_eight_potted_on_the_break_comes_back_to_a_free_spot() {
    let (ruling, game) = after(racked(), &[(0, Ball(1)), (8, Pocket(2))]);
    assert_eq!((ruling, game.stage), (Ruling::ShootsAgain, Stage::Open));
    assert!(game.layout.get(EIGHT).unwrap().distance(DVec2::new(0.5, Table::green().foot_spot)) < 0.1);
    assert_eq!(check_layout(Table::green(), &game.layout), Ok(()));
}

#[test]
fn the_eight_and_a_scratch_on_the_break_are_only_a_foul() {
    let (ruling, game) = after(racked(), &[(0, Ball(1)), (8, Pocket(2)), (0, Pocket(0))]);
    assert_eq!((ruling, game.layout.iter().count()), (Ruling::Foul(Foul::Scratch), BALLS));
}

#[test]
fn the_first_fair_pot_after_the_break_settles_the_groups() {
    let (ruling, game) = after(open(), &[(0, Ball(1)), (1, Ball(9)), (9, Pocket(2))]);
    assert_eq!(ruling, Ruling::ShootsAgain);
    assert_eq!((game.group(Player::One), game.group(Player::Two)), (Some(Group::Stripes), Some(Group::Solids)));
    let (_, game) = after(EightBall { turn: Player::Two, ..open() }, &[(0, Ball(1)), (1, Pocket(2))]);
    assert_eq!(game.group(Player::Two), Some(Group::Solids));
}

#[test]
fn a_pot_with_a_foul_stays_down_and_settles_no_group() {
    let (_, game) = after(open(), &[(0, Ball(1)), (1, Pocket(2)), (0, Pocket(0))]);
    assert_eq!((game.stage, game.layout.get(1)), (Stage::Open, None));
}

#[test]
fn two_balls_potted_at_one_instant_both_count_in_either_order() {
    let together = |mut game: EightBall, balls: [usize; 2]| {
        let mut outcome = outcome_of(game.layout, &[(0, Ball(1))]);
        outcome.note(&event(1.0, balls[0], Pocket(1)));
        outcome.note(&event(1.0, balls[1], Pocket(4)));
        let ruling = game.settle(Table::green(), &outcome);
        assert_eq!(balls.map(|ball| game.layout.get(ball)), [None, None]);
        (ruling, game.stage)
    };
    assert_eq!(together(open(), [1, 2]), (Ruling::ShootsAgain, ONE_HAS_SOLIDS));
    for balls in [[1, 9], [9, 1]] {
        assert_eq!(together(open(), balls), (Ruling::ShootsAgain, Stage::Open));
        assert_eq!(together(on_solids(), balls), (Ruling::ShootsAgain, ONE_HAS_SOLIDS));
    }
    for balls in [[1, 8], [8, 1]] {
        assert_eq!(together(game(ONE_HAS_SOLIDS, &[1, 8, 9]), balls).0, lost(Ending::EightTooSoon));
    }
}

#[test]
fn the_eight_may_not_be_hit_first_on_an_open_table() {
    assert_eq!(after(open(), &[(0, Ball(8)), (8, Rail(1))]).0, Ruling::Foul(Foul::WrongBallFirst));
}

#[test]
fn a_group_cleared_while_the_table_is_open_lets_the_shooter_go_for_the_eight() {
    assert_eq!(after(game(Stage::Open, &[8, 9]), &[(0, Ball(8)), (8, Pocket(2))]).0, WON);
}

#[test]
fn a_fair_miss_passes_the_turn_with_the_cue_ball_where_it_lies() {
    let (ruling, mut game) = after(on_solids(), &[(0, Ball(1)), (0, Rail(1))]);
    assert_eq!((ruling, game.turn), (Ruling::TurnPasses, Player::Two));
    assert_eq!(game.targets(), [9, 10].into_iter().collect());
    assert_eq!(game.place(Table::green(), DVec2::new(0.2, 0.3)), Err(Refusal::NotInHand));
}

#[test]
fn potting_only_an_opponents_ball_passes_the_turn_without_a_foul() {
    let (ruling, game) = after(on_solids(), &[(0, Ball(1)), (1, Ball(9)), (9, Pocket(2))]);
    assert_eq!((ruling, game.layout.get(9)), (Ruling::TurnPasses, None));
}

#[test]
fn hitting_nothing_is_a_foul() {
    assert_eq!(after(on_solids(), &[(0, Rail(1))]).0, Ruling::Foul(Foul::NothingHit));
}

#[test]
fn hitting_another_ball_first_is_a_foul_whatever_drops() {
    for wrong in [8, 9] {
        let events = [(0, Ball(wrong)), (0, Ball(1)), (1, Pocket(2))];
        assert_eq!(after(on_solids(), &events).0, Ruling::Foul(Foul::WrongBallFirst));
    }
}

#[test]
fn a_split_hit_is_given_to_the_shooter() {
    let mut outcome = Outcome::new(on_solids().layout);
    for event in [event(0.5, 0, Ball(9)), event(0.500_01, 0, Ball(1)), event(1.0, 1, Rail(1))] {
        outcome.note(&event);
    }
    assert_eq!(on_solids().settle(Table::green(), &outcome), Ruling::TurnPasses);
}

#[test]
fn no_cushion_after_the_hit_is_a_foul_even_with_one_before_it() {
    assert_eq!(after(on_solids(), &[(0, Rail(1)), (0, Ball(1))]).0, Ruling::Foul(Foul::NoCushion));
}

#[test]
fn a_pot_with_no_cushion_is_no_foul() {
    let mut game = on_solids();
    game.layout.0[CUE_BALL] = Some(DVec2::new(0.5, 0.8));
    game.layout.0[1] = Some(DVec2::new(0.25, 0.8));
    let stroke = Stroke { heading: heading(DVec2::NEG_X), power: 0.35, tip: DVec2::NEG_Y * 0.5 };
    let outcome = played(Table::green(), &game.layout, stroke);
    assert!(outcome.cushioned.is_empty());
    assert_eq!(game.settle(Table::green(), &outcome), Ruling::ShootsAgain);
}

#[test]
fn a_scratch_gives_the_opponent_the_cue_ball_anywhere_for_one_shot() {
    let (ruling, mut game) = after(on_solids(), &[(0, Ball(1)), (1, Pocket(2)), (0, Pocket(2))]);
    assert_eq!((ruling, game.turn), (Ruling::Foul(Foul::Scratch), Player::Two));
    assert_eq!(game.layout.get(CUE_BALL), Some(Table::green().head_spot()));
    assert_eq!(game.place(Table::green(), game.layout.get(9).unwrap()), Err(Refusal::OnBall(9)));
    assert_eq!(game.place(Table::green(), DVec2::new(0.1, 1.3)), Ok(()));
    assert_eq!(after(game, &[(0, Ball(9)), (9, Pocket(2))]).1.hand, None);
}

#[test]
fn a_foul_that_leaves_the_cue_ball_up_gives_ball_in_hand_too() {
    assert_eq!(after(on_solids(), &[]).1.hand, Some(Zone::Anywhere));
}

#[test]
fn the_eight_after_the_whole_group_wins() {
    assert_eq!(on_the_eight().targets(), BallSet::only(EIGHT));
    assert_eq!(after(on_the_eight(), &[(0, Ball(8)), (8, Pocket(2))]).0, WON);
}

#[test]
fn the_eight_too_soon_loses() {
    for game in [open(), on_solids()] {
        assert_eq!(after(game, &[(0, Ball(1)), (1, Ball(8)), (8, Pocket(2))]).0, lost(Ending::EightTooSoon));
    }
}

#[test]
fn the_eight_with_a_foul_loses() {
    assert_eq!(after(on_the_eight(), &[(0, Ball(8)), (8, Pocket(2)), (0, Pocket(5))]).0, lost(Ending::FoulOnTheEight));
    assert_eq!(after(on_the_eight(), &[(0, Ball(9)), (8, Ball(9)), (8, Pocket(2))]).0, lost(Ending::FoulOnTheEight));
}

#[test]
fn a_scratch_that_leaves_the_eight_up_is_only_a_foul() {
    assert_eq!(after(on_the_eight(), &[(0, Ball(8)), (0, Pocket(5))]).0, Ruling::Foul(Foul::Scratch));
}

#[test]
fn the_eight_must_drop_in_the_pocket_called_for_that_shot() {
    let called = EightBall { called: Some(2), ..on_the_eight() };
    assert_eq!(after(called, &[(0, Ball(8)), (8, Pocket(2))]).0, WON);
    assert_eq!(after(called, &[(0, Ball(8)), (8, Pocket(5))]).0, lost(Ending::WrongPocket));
    assert_eq!(after(called, &[(0, Ball(8)), (8, Rail(1))]).1.called, None);
}

#[test]
fn a_finished_game_stays_finished() {
    let (_, over) = after(on_the_eight(), &[(0, Ball(8)), (8, Pocket(2))]);
    assert_eq!(after(over, &[(0, Pocket(2))]), (WON, over));
}
