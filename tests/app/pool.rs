//! The controls at the pool table, and what every test of pool does with them.

use crate::player::{Player, circle, line, rect};
use glam::{DVec2, Vec2, vec2};
use sundown_roundup::campaign;
use sundown_roundup::geometry::Rect;
use sundown_roundup::pool::{Game, Layout, PoolGameId, PoolMatch, Table, next_aim};
use sundown_roundup::save::{Save, TableRecord, Unfinished};
use sundown_roundup::screens::report::PoolReport;

pub const SHAPES: [&str; 5] = ["360 640", "390 844 1 47 0 34 0", "844 390 1 0 47 21 47", "640 360", "1024 768"];

// Layouts for Bedtime, each as balls by number and in metres, so that the shipped tables can change freely.
/// Sleepers lie all over the green.
pub const SCATTERED: [(usize, f64, f64); 5] =
    [(0, 0.3, 0.26), (1, 0.44, 0.55), (2, 0.13, 0.82), (3, 0.15, 1.44), (4, 0.85, 0.16)];
/// The hay ball is well up the green, with room behind it.
pub const ASKEW: [(usize, f64, f64); 5] =
    [(0, 0.4, 0.52), (1, 0.72, 0.64), (2, 0.16, 0.18), (3, 0.2, 1.38), (4, 0.8, 1.4)];
/// Every sleeper lies against a hedge, the first on the left.
const BY_THE_HEDGES: [(usize, f64, f64); 5] =
    [(0, 0.26, 0.3), (1, 0.05, 0.52), (2, 0.95, 1.15), (3, 0.5, 1.55), (4, 0.62, 0.05)];
/// Many sleepers lie close together.
pub const CROWDED: [(usize, f64, f64); 8] = [
    (0, 0.5, 0.8),
    (1, 0.5, 1.02),
    (2, 0.672, 0.937),
    (3, 0.714, 0.751),
    (4, 0.595, 0.602),
    (5, 0.405, 0.602),
    (6, 0.286, 0.751),
    (7, 0.328, 0.937),
];

impl Player {
    pub fn at_bedtime(balls: &[(usize, f64, f64)]) -> Self {
        Self::at_table("table-2", balls, |_| {})
    }

    /// Takes up a saved game, with these balls by number and in metres, after `arrange` has had its way.
    pub fn at_table(id: &str, balls: &[(usize, f64, f64)], arrange: impl FnOnce(&mut Game)) -> Self {
        let (mut pool_match, mut layout) = (PoolMatch::new(PoolGameId::named(id).unwrap(), 1), Layout::default());
        balls.iter().for_each(|&(ball, x, y)| layout.0[ball] = Some(DVec2::new(x, y)));
        match &mut pool_match.game {
            Game::Bedtime(game) => (game.layout, game.hand) = (layout, None),
            Game::EightBall(game) => (game.layout, game.hand) = (layout, None),
        }
        arrange(&mut pool_match.game);
        pool_match.aim.heading = next_aim(Table::green(), &layout, pool_match.targets());
        let mut save = Save::default();
        campaign::keep(&mut save, Unfinished::Table(TableRecord::of(&pool_match)));
        let mut player = Self::with_save(save);
        player.run("rate 60\ntap Resume");
        player
    }

    pub fn pool(&mut self) -> PoolReport {
        self.state().pool.expect("a table is on screen")
    }

    /// Draws the handle this share of its track, and holds it.
    pub fn pull(&mut self, finger: u64, share: f32) -> &mut Self {
        let [rest, full] = self.pool().pull;
        self.draw(finger, &line(rest, rest.lerp(full, share))).run("wait 100")
    }

    pub fn let_go(&mut self, finger: u64, share: f32) -> &mut Self {
        let [rest, full] = self.pool().pull;
        self.touch("up", finger, rest.lerp(full, share))
    }

    pub fn shoot(&mut self, share: f32) -> &mut Self {
        self.pull(1, share).let_go(1, share)
    }

    pub fn tap_at(&mut self, at: Vec2) -> &mut Self {
        self.touch("down", 1, at).run("wait 80").touch("up", 1, at).run("wait 80")
    }

    /// Drags and comes to a stop before lifting.
    pub fn slide(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.draw(1, &line(from, to)).run("wait 100").touch("up", 1, to)
    }

    /// Until it is a person's turn, or the game is over.
    pub fn watch(&mut self) -> &mut Self {
        for _ in 0..200 {
            if self.run("settle").state().pool.is_none_or(|pool| !pool.moving && !pool.thinking) {
                return self;
            }
            self.run("wait 2000");
        }
        panic!("the table never came to rest");
    }
}

fn assert_no_shot(player: &mut Player) {
    let pool = player.run("wait 300").pool();
    assert_eq!((pool.shots, pool.moving, pool.power), (0, false, 0.0));
}

#[test]
fn a_drag_along_pull_shoots_at_full_power_on_every_shape_and_for_either_hand() {
    for (shape, hand) in SHAPES.iter().flat_map(|shape| [(shape, ""), (shape, "open settings\ntap Left-handed")]) {
        let mut player = Player::new(&format!("screen {shape}\n{hand}\nopen eight-ball"));
        let (before, size) = (player.pool(), shape.split(' ').map(|side| side.parse().unwrap()).collect::<Vec<f32>>());
        assert_eq!((before.balls.len(), before.shots, before.moving, before.in_hand), (16, 0, false, true));
        let reachable = Rect::new(0.0, 0.0, size[0], size[1]).grown(-24.0);
        assert!(before.pull.iter().all(|&end| reachable.contains(end) && !rect(before.table).contains(end)), "{shape}");

        // In small moves and with no pause at the end, so that the last of them could be taken for a roll.
        let path: Vec<Vec2> = (0..=60).map(|step| before.pull[0].lerp(before.pull[1], step as f32 / 60.0)).collect();
        let after = player.stroke(&path).pool();
        assert_eq!((after.shots, after.moving, after.power), (1, true, 1.0), "{shape}");
    }
}

#[test]
fn the_handle_shoots_whatever_else_was_begun() {
    for begun in ["tap Spin", "tap Lasso", "key l"] {
        assert_eq!(Player::at_bedtime(&SCATTERED).run(begun).shoot(1.0).pool().power, 1.0, "{begun}");
    }
}

#[test]
fn a_cancelled_pull_never_shoots() {
    let mut player = Player::at_bedtime(&SCATTERED);
    assert!(player.pull(1, 0.7).pool().power > 0.6);
    assert_no_shot(player.run("cancel 1"));
}

#[test]
fn a_pause_or_a_turn_of_the_phone_never_shoots() {
    for interruption in ["key escape\ntap Resume", "suspend\nresume\ntap Resume", "screen 844 390"] {
        let mut player = Player::at_bedtime(&SCATTERED);
        assert_no_shot(player.pull(1, 0.7).run(interruption).let_go(1, 0.7));
    }
}

#[test]
fn a_pull_returned_to_zero_never_shoots_even_if_it_lifts_on_the_move() {
    let mut player = Player::at_bedtime(&SCATTERED);
    let [rest, full] = player.pool().pull;
    let almost = rest + (full - rest).normalize() * 9.0;
    assert_no_shot(player.pull(1, 0.5).drag(1, &line(rest.lerp(full, 0.5), almost)).touch("up", 1, almost));
}

#[test]
fn two_fingers_landing_together_never_shoot() {
    let mut player = Player::at_bedtime(&SCATTERED);
    let PoolReport { pull: [rest, full], table, .. } = player.pool();
    let handle = line(rest, full);
    for other in [line(rest + 12.0, full + 12.0), line(rect(table).centre(), rect(table).max)] {
        for [first, second] in [[&handle, &other], [&other, &handle]] {
            assert_no_shot(player.draw_both(first, second).touch("up", 1, first[12]).touch("up", 2, second[12]));
        }
    }
}

#[test]
fn no_drag_that_begins_on_the_table_away_from_the_sling_shoots() {
    let mut player = Player::at_bedtime(&SCATTERED);
    let PoolReport { table, pull, balls, aim, .. } = player.pool();
    let grid = (0..16).map(|spot| rect(table).at((spot % 4) as f32 / 3.0, (spot / 4) as f32 / 3.0));
    for from in grid.filter(|from| from.distance(balls[0]) > 65.0) {
        player.stroke(&line(from, from - aim * 200.0)).stroke(&[line(from, pull[0]), line(pull[0], pull[1])].concat());
    }
    assert_no_shot(&mut player);
    assert_eq!(player.pool().balls, balls);
}

#[test]
fn a_tap_points_the_aim_and_taking_hold_of_the_guide_or_the_sling_does_not_jerk_it() {
    let mut player = Player::at_bedtime(&ASKEW);
    let ball = player.pool().balls[0];
    let way = vec2(0.6, -0.8);
    assert!(player.tap_at(ball + way * 200.0).pool().aim.distance(way) < 1e-4);
    for (hold, stretch) in [(way * 200.0 + way.perp() * 15.0, 1.3), (way * -40.0 + way.perp() * 10.0, 0.8)] {
        let before = player.pool().aim;
        assert_eq!(player.touch("down", 1, ball + hold).pool().aim, before);
        let to = ball + Vec2::from_angle(0.05).rotate(hold) * stretch;
        let after = player.drag(1, &[to]).run("wait 100").touch("up", 1, to).pool().aim;
        assert!((before.angle_between(after) - 0.05).abs() < 1e-3);
    }
}

#[test]
fn one_finger_trims_the_aim_while_another_pulls() {
    let mut player = Player::at_bedtime(&SCATTERED);
    let before = player.pull(1, 0.5).pool();
    let mut aim = before.aim;
    for (finger, from) in [(2, rect(before.wheel).centre()), (3, before.balls[0] - Vec2::Y * 300.0)] {
        let now = player.draw(finger, &line(from, from + Vec2::X * 40.0)).pool();
        assert!((0.015..0.035).contains(&aim.angle_between(now.aim)), "{finger}");
        assert_eq!(now.power, before.power);
        aim = now.aim;
    }
    let shot = player.let_go(1, 0.5).pool();
    assert_eq!((shot.shots, shot.aim), (1, aim));
}

#[test]
fn a_finger_that_rolls_as_it_lifts_changes_nothing() {
    let mut player = Player::at_bedtime(&SCATTERED);
    let PoolReport { table, wheel, pull, .. } = player.pool();
    let (spot, wheel) = (rect(table).at(0.9, 0.4), rect(wheel).centre());
    for (from, to) in [(spot - 30.0, spot), (wheel, wheel + Vec2::X * 30.0), (pull[0], pull[0].lerp(pull[1], 0.5))] {
        let meant = player.draw(1, &line(from, to)).run("wait 200").pool();
        let got = player.drag(1, &[to + 3.0, to + 6.0]).touch("up", 1, to + 9.0).pool();
        assert!(got.aim.distance(meant.aim) < 1e-6 && got.power == meant.power, "{from}");
    }
    assert_eq!(player.pool().shots, 1);
}

#[test]
fn the_dot_on_the_ball_sets_follow_and_draw() {
    let travel = |down: f32| {
        let mut player = Player::at_bedtime(&[(0, 0.5, 0.6), (1, 0.5, 0.8)]);
        let balls = player.pool().balls;
        let dial = rect(player.tap_at(balls[1]).run("tap Spin").pool().spin_ball.unwrap());
        assert!((player.tap_at(dial.at(0.5, down)).pool().spin.y - (1.0 - 2.0 * down)).abs() < 1e-4);
        balls[0].y - player.shoot(0.5).run("wait 700").pool().balls[0].y
    };
    let [follow, plain, draw] = [0.0, 0.5, 1.0].map(travel);
    assert!(follow > plain + 20.0 && plain > 0.0 && draw < 0.0, "{follow} {plain} {draw}");
}

#[test]
fn a_ball_in_hand_follows_the_finger_but_never_overlaps_or_crosses_the_line() {
    let mut player = Player::new("open eight-ball");
    let PoolReport { balls, table, .. } = player.pool();
    let placed = player.slide(balls[0], rect(table).at(0.2, 0.1)).pool().balls[0];
    assert!(placed.distance(rect(table).at(0.2, 0.75)) < 0.1);

    // A soft break is a foul, which gives ball in hand anywhere.
    let PoolReport { balls, in_hand, .. } = player.shoot(0.2).watch().pool();
    assert!(in_hand);
    player.touch("down", 1, balls[0]);
    for at in line(balls[0], rect(table).at(0.5, 0.0)).into_iter().chain(balls[1..].iter().copied()) {
        let now = player.drag(1, &[at]).pool().balls;
        assert_eq!(now[1..], balls[1..]);
        assert!(now[1..].iter().all(|ball| ball.distance(now[0]) > table[2] * 0.09 - 0.01));
        assert!(now[0].distance(at) < table[2] * 0.3);
    }
}

#[test]
fn a_ball_that_is_not_in_hand_cannot_be_dragged() {
    let mut player = Player::at_bedtime(&SCATTERED);
    let balls = player.pool().balls;
    assert_eq!(player.slide(balls[0], balls[0] + 50.0).pool().balls, balls);
}

#[test]
fn the_lasso_tows_one_sleeper_three_widths_once_and_a_cancel_does_not_spend_it() {
    let mut player = Player::at_bedtime(&BY_THE_HEDGES);
    player.run("tap Lasso");
    let PoolReport { balls, table, .. } = player.pool();
    let (from, to) = (balls[1], balls[1] + Vec2::X * 200.0);
    player.stroke(&circle(from, 40.0)).draw(1, &line(from, to)).run("cancel 1");
    assert_eq!(player.pool().balls, balls);

    let towed = player.slide(from, to).pool();
    assert!(towed.balls[1].distance(from + Vec2::X * table[2] * 0.27) < 0.1);
    assert_eq!((towed.shots, &towed.balls[2..]), (0, &balls[2..]));
    assert_eq!(player.run("relaunch\ntap Resume").pool().balls, towed.balls);
    assert_eq!(player.labels(), ["Pause", "Spin"]);
}

#[test]
fn a_tap_ropes_a_sleeper_and_a_tow_into_the_hedge_keeps_the_lasso() {
    let mut player = Player::at_bedtime(&BY_THE_HEDGES);
    player.run("tap Lasso");
    let from = player.pool().balls[1];
    assert_eq!(player.tap_at(from).slide(from, from - Vec2::X * 50.0).pool().balls[1], from);
    assert!(player.slide(from, from + Vec2::X * 50.0).pool().balls[1].distance(from + Vec2::X * 50.0) < 0.1);
}

#[test]
fn keys_alone_aim_spin_tow_place_and_shoot() {
    let mut player = Player::at_bedtime(&BY_THE_HEDGES);
    let before = player.pool();
    let aimed = player.run("key right\nkey right\nkey q\nkey s\nkey d\nkey space").pool();
    assert!((before.aim.angle_between(aimed.aim) - 0.019).abs() < 1e-3);
    assert_eq!((aimed.spin, aimed.shots), (vec2(0.2, -0.2), 0));
    let towed = player.run("key l\nkeydown right\nwait 600\nkeyup right\nkey enter").pool();
    assert!(towed.balls[1].x > before.balls[1].x + 40.0);

    let before = player.run("open eight-ball").pool();
    assert!(player.run("key h\nkey left\nkey left\nkey enter").pool().balls[0].x < before.balls[0].x - 5.0);
    let shot = player.run("keydown up\nwait 2000\nkeyup up\nkey down\nkey space").pool();
    assert_eq!((shot.shots, shot.power), (1, 0.95));
}

#[test]
fn holding_hurries_a_shot_but_a_finger_or_key_left_down_from_aiming_does_not() {
    let after = |before: &str, during: &str| {
        let mut player = Player::at_bedtime(&SCATTERED);
        player.run("keydown up\nwait 600\nkeyup up");
        player.run(before).run("wait 200").run(during).pool().balls
    };
    let plain = after("key space", "wait 1200");
    assert_eq!(after("down 1 10 10\nkeydown space", "wait 1200"), plain);
    for hurried in [after("key space", "down 1 200 400\nwait 300"), after("key space", "keydown f\nwait 300")] {
        assert!(hurried.iter().zip(&plain).all(|(one, other)| one.distance(*other) < 0.01));
    }
    assert_ne!(after("key space", "wait 300"), plain);
}
