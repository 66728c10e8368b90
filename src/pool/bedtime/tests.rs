//! A test for each rule of Bedtime, on a table of three with a par of three and a bank for its trick.

use super::*;
use crate::pool::EventKind::{self, Ball, Pocket, Rail};
use crate::pool::tests::outcome_of;

const HAY_BALL: DVec2 = DVec2::new(0.5, 0.2);
const THREE: [DVec2; 3] = [DVec2::new(0.5, 0.8), DVec2::new(0.7, 0.8), DVec2::new(0.2, 1.4)];

fn bedtime() -> Bedtime {
    Bedtime::new(Table::green(), HAY_BALL, &THREE, 3, Trick::Bank).unwrap()
}

fn shoot(game: &mut Bedtime, events: &[(usize, EventKind)]) -> Ruling {
    game.settle(Table::green(), &outcome_of(game.layout, events))
}

fn pot_the_rest(game: &mut Bedtime) {
    for ball in game.targets().iter() {
        shoot(game, &[(0, Ball(ball)), (ball, Pocket(2))]);
    }
}

#[test]
fn a_bad_table_is_refused_with_its_cause() {
    let cause =
        |sleepers: &[DVec2], par| Bedtime::new(Table::green(), HAY_BALL, sleepers, par, Trick::Kick).unwrap_err();
    assert_eq!(cause(&THREE[..2], 3), "a table needs 3 to 7 armadillos, not 2");
    assert_eq!(cause(&[DVec2::ZERO; 8], 3), "a table needs 3 to 7 armadillos, not 8");
    assert_eq!(cause(&THREE, 0), "par must be at least 1");
    assert_eq!(cause(&[THREE[0], HAY_BALL, THREE[1]], 3), "the hay ball overlaps ball 2");
    assert_eq!(cause(&[THREE[0], THREE[1], DVec2::NAN], 3), "armadillo 3 is not clear of the cushions");
}

#[test]
fn clearing_in_par_earns_two_stars_and_one_shot_more_earns_one() {
    let (mut tidy, mut slow) = (bedtime(), bedtime());
    shoot(&mut slow, &[]);
    pot_the_rest(&mut tidy);
    pot_the_rest(&mut slow);
    assert_eq!(tidy.stars(), Stars { cleared: true, within_par: true, trick: false });
    assert_eq!(slow.stars(), Stars { cleared: true, within_par: false, trick: false });
}

#[test]
fn the_trick_is_announced_once_and_its_star_waits_for_the_clearing() {
    let mut game = bedtime();
    let bank = |ball| [(0, Ball(ball)), (ball, Rail(1)), (ball, Pocket(2))];
    assert_eq!(shoot(&mut game, &bank(1)), Ruling { tucked_in: BallSet::only(1), lost_hay: false, new_trick: true });
    assert!(!shoot(&mut game, &bank(2)).new_trick);
    assert_eq!(game.stars().count(), 0);
    pot_the_rest(&mut game);
    assert_eq!(game.stars().count(), 3);
}

#[test]
fn another_trick_than_the_tables_earns_nothing() {
    assert!(!shoot(&mut bedtime(), &[(0, Rail(1)), (0, Ball(1)), (1, Pocket(2))]).new_trick);
}

#[test]
fn a_potted_hay_ball_costs_a_shot_and_comes_back_in_hand() {
    let (mut game, spot) = (bedtime(), DVec2::new(0.8, 1.3));
    assert_eq!(game.place(Table::green(), spot), Err(Refusal::NotInHand));
    assert!(shoot(&mut game, &[(0, Ball(1)), (1, Pocket(2)), (0, Pocket(2))]).lost_hay);
    assert_eq!((game.shots, game.targets().len()), (2, 2));
    assert_eq!(game.layout.get(CUE_BALL), Some(Table::green().head_spot()));
    assert_eq!(game.place(Table::green(), THREE[1]), Err(Refusal::OnBall(2)));
    assert_eq!((game.place(Table::green(), spot), game.layout.get(CUE_BALL)), (Ok(()), Some(spot)));
    shoot(&mut game, &[]);
    assert_eq!(game.hand, None);
}

#[test]
fn a_hay_ball_that_follows_the_last_sleeper_in_still_clears_the_table() {
    let mut game = bedtime();
    shoot(&mut game, &[(0, Ball(1)), (1, Pocket(2)), (2, Pocket(5)), (3, Pocket(2)), (0, Pocket(2))]);
    let cleared = game;
    assert_eq!((game.is_cleared(), game.shots, game.hand), (true, 2, None));
    shoot(&mut game, &[]);
    assert_eq!(game, cleared);
}

#[test]
fn the_lasso_tows_three_ball_widths_once_a_table_and_costs_no_shot() {
    let (table, mut game) = (Table::green(), bedtime());
    let end = game.tow(table, 1, DVec2::new(0.5, 1.5)).unwrap();
    assert!(end.distance(THREE[0] + DVec2::Y * 3.0 * table.ball_width()) < 1e-12);
    assert_eq!((game.layout.get(1), game.shots), (Some(end), 0));
    assert_eq!(game.tow(table, 2, DVec2::new(0.7, 0.9)), None);
}

#[test]
fn a_tow_stops_at_a_ball_a_hedge_or_a_burrows_lip() {
    let table = Table::green();
    let end = |sleeper, x, y| bedtime().tow_end(table, sleeper, DVec2::new(x, y)).unwrap();
    let just_over = |distance: f64, limit: f64| (limit..limit + 1e-3).contains(&distance);
    let burrow = table.border.mouths[2].pocket;
    assert!(just_over(end(1, 1.0, 0.8).distance(THREE[1]), table.ball_width()));
    assert!(just_over(end(3, -1.0, 1.4).x, table.ball.radius));
    assert!(just_over(end(3, 0.0, 1.6).distance(burrow.centre), burrow.radius));
}

#[test]
fn the_lasso_is_not_spent_on_the_hay_ball_or_on_a_tow_that_goes_nowhere() {
    let (table, mut game) = (Table::green(), bedtime());
    for ball in [CUE_BALL, 4, 99] {
        assert_eq!(game.tow(table, ball, DVec2::splat(0.4)), None);
    }
    for wanted in [THREE[0], DVec2::NAN] {
        assert_eq!(game.tow(table, 1, wanted), Some(THREE[0]));
    }
    assert_eq!(game, bedtime());
}
