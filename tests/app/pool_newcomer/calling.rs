//! The call for the eight.

use super::EIGHT_LINED_UP;
use super::hand::Hand;
use crate::player::{Player, rect};
use glam::DVec2;
use sundown_roundup::dice::Dice;
use sundown_roundup::pool::eight_ball::{self, EIGHT, Stage};
use sundown_roundup::pool::{
    Game, Guide, Layout, PoolGameId, PoolMatch, Rival, Shot, Simulator, Stroke, Table, Zone, heading, nearest_spot,
};

/// Returns a position with the eight in the open, on a rail or in the jaws, and a stroke that sends it roughly toward a
/// burrow, by any cut up to the thinnest.
fn try_at_the_eight(dice: &mut Dice) -> (Layout, Stroke) {
    let table = Table::green();
    let (mouth, other) = (&table.border.mouths[dice.pick(6)], &table.border.mouths[dice.pick(6)]);
    let anywhere = |dice: &mut Dice| table.size() * DVec2::new(dice.unit().into(), dice.unit().into());
    let eight = match dice.pick(3) {
        0 => anywhere(dice),
        1 => DVec2::new(mouth.target.x.round(), anywhere(dice).y),
        _ => mouth.target + dice.direction().as_dvec2() * 0.08,
    };
    let mut layout = Layout::default();
    for (ball, wanted) in [(EIGHT, eight), (0, anywhere(dice)), (9, anywhere(dice))] {
        layout.0[ball] = Some(nearest_spot(table, &layout, ball, wanted, Zone::Anywhere));
    }
    let (eight, goal) = (layout.get(EIGHT).unwrap(), if dice.pick(4) == 0 { other } else { mouth });
    let ghost = eight - (goal.target - eight).normalize_or_zero() * table.ball_width();
    let heading = heading(ghost - layout.get(0).unwrap()) + f64::from(dice.between(-0.03, 0.03));
    let tip = dice.direction().as_dvec2() * dice.pick(3) as f64 / 2.0;
    (layout, Stroke { heading, power: dice.between(0.2, 1.0).into(), tip })
}

#[test]
fn every_pot_of_the_eight_that_the_guide_shows_is_in_the_called_burrow_whatever_was_tapped() {
    let (table, mut dice) = (Table::green(), Dice::new(8));
    let (mut simulator, mut shot) = (Simulator::new(table), Shot::new(table));
    let mut pool_match = PoolMatch::new(PoolGameId::EightBall(Rival::Friend), 1);
    let (mut shown, mut off_rails, mut plain) = (0, 0, 0);
    for _ in 0..20_000 {
        let (layout, stroke) = try_at_the_eight(&mut dice);
        let Game::EightBall(game) = &mut pool_match.game else { unreachable!() };
        (game.layout, game.stage) = (layout, Stage::Groups { solids: eight_ball::Player::One });
        game.called = (dice.pick(2) == 0).then(|| dice.pick(6));
        let guide = Guide::trace(&mut simulator, &layout, stroke).unwrap();
        shot.begin(&layout, stroke);
        let outcome = shot.finish();
        let (eight, called) = (outcome.journeys[EIGHT], pool_match.called(Some(&guide)));
        if guide.pot_of(EIGHT).is_some() {
            assert_eq!(called, eight.pocket, "{layout:?} {stroke:?}");
            shown += 1;
            off_rails += u32::from(eight.rails.contains(&true));
        }
        // A plain pot is judged apart from the guide: the eight is hit first and drops with no bank and no other ball.
        let Some(pocket) = eight.pocket.filter(|_| outcome.first_hit.has(EIGHT) && !outcome.rail_first) else {
            continue;
        };
        let is_banked =
            table.border.rails.iter().zip(eight.rails).any(|(rail, hit)| hit && !rail.pockets.contains(&pocket));
        if !is_banked && outcome.journeys[9].first_met.is_none() && pool_match.named_pocket().is_none() {
            plain += 1;
            assert!(called == Some(pocket) || is_kissed_twice(&layout, stroke), "{layout:?} {stroke:?}");
        }
    }
    println!("{shown} pots were shown, {off_rails} of them off a rail; {plain} were plain");
    assert!(shown > 3000 && off_rails > 500 && plain > 1000);
}

/// Whether the hay ball meets the eight again, after which no guide says where the eight goes.
fn is_kissed_twice(layout: &Layout, stroke: Stroke) -> bool {
    let (mut shot, mut kisses) = (Shot::new(Table::green()), 0);
    shot.begin(layout, stroke);
    shot.advance(f64::INFINITY, |event| kisses += u32::from(event.involves(0) && event.involves(EIGHT)));
    kisses > 1
}

#[test]
fn the_eight_run_along_a_hedge_wins() {
    let mut player = Player::on_solids("eight-ball-easy", &[(0, 0.754, 1.32), (8, 0.9523, 0.5565), (9, 0.3, 0.05)]);
    let before = player.pool();
    let corner = rect(before.table).max;
    player.tap_at(before.balls[1]).pull(1, 0.4);
    for _ in 0..200 {
        if player.run("key q").pool().guide.unwrap().burrow.is_some_and(|lit| lit.distance(corner) < 25.0) {
            break;
        }
    }
    assert!(player.pool().called.unwrap().distance(corner) < 25.0);
    player.let_go(1, 0.4).watch().assert_reads("You win!");
}

#[test]
fn a_shaky_tap_calls_a_burrow_and_a_drag_from_it_only_aims() {
    for seed in 0..12 {
        let (mut player, mut hand) = (Player::on_solids("eight-ball", &EIGHT_LINED_UP), Hand::new(seed));
        let cloth = rect(player.pool().table);
        let (burrow, away) = (cloth.corners()[seed as usize % 4], cloth.at(0.6, 0.1));
        let aimed = player.tap_at(away).pool();
        let from = hand.near(burrow, 10.0);
        let dragged = player.stroke(&hand.drag(from, away)).run("wait 150").pool();
        assert!(dragged.aim.distance(aimed.aim) < 0.02 && dragged.called == aimed.called, "{seed}");
        hand.tap(&mut player, burrow, 12.0);
        let tapped = player.pool();
        assert!(tapped.called.unwrap().distance(burrow) < 25.0 && tapped.aim == dragged.aim, "{seed}");
    }
}

#[test]
fn a_lit_burrow_comes_before_one_that_was_named_and_the_player_is_told() {
    for name in [
        |player: &mut Player| _ = player.run("key c"),
        |player: &mut Player| {
            let corner = rect(player.pool().table).min;
            player.tap_at(corner);
        },
    ] {
        let mut player = Player::on_solids("eight-ball-easy", &EIGHT_LINED_UP);
        name(&mut player);
        let pool = player.run("wait 2500").assert_reads("This aim calls the lit burrow").pool();
        assert_eq!(pool.called, pool.guide.unwrap().burrow);
        player.pot(8).watch().assert_reads("You win!");
    }
}

#[test]
fn a_fluke_that_the_guide_did_not_show_wins_only_in_the_burrow_that_was_tapped() {
    let (table, balls) = (Table::green(), [(0, 0.5, 0.5), (8, 0.5, 0.9), (9, 0.1, 0.3)]);
    let mut layout = Layout::default();
    balls.iter().for_each(|&(ball, x, y)| layout.0[ball] = Some(DVec2::new(x, y)));
    let (mut simulator, mut shot) = (Simulator::new(table), Shot::new(table));
    let fluke = (1..200).find_map(|presses| {
        let stroke = Stroke { heading: heading(DVec2::Y) + 0.001 * presses as f64, power: 1.0, tip: DVec2::ZERO };
        shot.begin(&layout, stroke);
        let (outcome, guide) = (shot.finish(), Guide::trace(&mut simulator, &layout, stroke)?);
        let pocket = outcome.journeys[EIGHT].pocket.filter(|_| !outcome.scratched() && guide.pot().is_none())?;
        Some((presses, pocket))
    });
    let (presses, pocket) = fluke.expect("some hard shot is a fluke");
    for (tapped, verdict) in [(pocket, "You win!"), ((pocket + 1) % 6, "You took the wrong burrow")] {
        let mut player = Player::on_solids("eight-ball-easy", &balls);
        let burrow = rect(player.pool().table).at((tapped / 3) as f32, 1.0 - (tapped % 3) as f32 / 2.0);
        player.run(&"key q\n".repeat(presses)).tap_at(burrow).shoot(1.0).watch().assert_reads(verdict);
    }
}
