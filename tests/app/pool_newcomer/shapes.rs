//! The table on small and odd screens, for either hand and with larger text.

use super::EIGHT_LINED_UP;
use super::lessons::LESSON_TABLE;
use crate::player::{Player, rect};
use crate::pool::{CROWDED, SCATTERED};
use crate::proofreading::holds;
use glam::Vec2;
use sundown_roundup::geometry::Rect;

const SHAPES: [(f32, f32); 11] = [
    (280.0, 653.0),
    (320.0, 560.0),
    (375.0, 647.0),
    (400.0, 412.0),
    (360.0, 320.0),
    (412.0, 400.0),
    (568.0, 320.0),
    (560.0, 440.0),
    (560.0, 498.0),
    (560.0, 544.0),
    (900.0, 470.0),
];

type Scene = fn() -> Player;

/// The way to each kind of words over the green, and what they say.
pub const SCENES: [(Scene, &str); 5] = [
    (|| Player::new("open eight-ball\nwait 2600"), "Pull past the mark to break"),
    (|| after(Player::at_bedtime(&LESSON_TABLE), |it| it.nearly_pot()), "Roll the wheel to aim finely"),
    (|| after(Player::at_bedtime(&LESSON_TABLE), |it| it.line_up_a_scratch()), "Spin can save the hay ball"),
    (|| after(Player::at_bedtime(&SCATTERED), |it| it.run("tap Spin\nwait 2600")), "Drag the dot up or down"),
    (
        || after(Player::on_solids("eight-ball", &EIGHT_LINED_UP), |it| it.shoot(0.07).watch()),
        "Player 1 fouled: nothing hit Player 2 may move the hay ball",
    ),
];

/// Visits every shape, for either hand and at both sizes of text.
fn on_every_shape(player: &mut Player, mut check: impl FnMut(&mut Player, Rect, &str)) {
    for ((width, height), variant) in SHAPES.into_iter().flat_map(|shape| [0, 1, 2, 3].map(|variant| (shape, variant)))
    {
        player.0.app().adjust(|settings| (settings.left_handed, settings.larger_text) = (variant & 1 > 0, variant > 1));
        player.run(&format!("screen {width} {height}\nwait 10"));
        check(
            player,
            Rect::new(0.0, 0.0, width, height).grown(0.01),
            &format!("{width} x {height}, variant {variant}"),
        );
    }
}

#[test]
fn the_controls_are_on_screen_and_clear_of_each_other_and_the_green() {
    on_every_shape(&mut Player::at_bedtime(&SCATTERED), |player, screen, shape| {
        let mut parts: Vec<_> = player.state().controls.iter().map(|it| (it.id, rect(it.rect))).collect();
        parts.push(("green", rect(player.pool().table)));
        for (index, &(id, part)) in parts.iter().enumerate() {
            assert!(holds(screen, part), "{id} on {shape}");
            parts[..index]
                .iter()
                .for_each(|(other, rect)| assert!(!rect.overlaps(part), "{id} and {other} on {shape}"));
        }
    });
}

#[test]
fn captions_lessons_and_notices_can_be_read() {
    for (scene, words) in SCENES {
        on_every_shape(&mut scene(), |player, screen, shape| {
            player.assert_reads(words).assert_reads("Fine aim").assert_reads("Spin");
            let capture = player.0.app().text_capture();
            let lines: Vec<_> = capture.lines.iter().filter(|line| line.words != "z").collect();
            for (index, line) in lines.iter().enumerate() {
                let is_covered = capture.plates[line.plates_under..].iter().any(|plate| plate.overlaps(line.rect));
                let is_crossed = lines[..index].iter().any(|other| other.rect.overlaps(line.rect));
                assert!(holds(screen, line.rect) && !is_covered && !is_crossed, "{:?} on {shape}", line.words);
            }
        });
    }
}

fn after(mut player: Player, play: fn(&mut Player) -> &mut Player) -> Player {
    play(&mut player);
    player
}

#[test]
fn a_notice_leaves_the_hay_ball_in_sight_wherever_it_lies() {
    for (x, y) in [(0.5, 0.8), (0.35, 0.3), (0.65, 1.2), (0.1, 0.5), (0.9, 1.4)] {
        let mut player = Player::on_solids("eight-ball", &[(0, x, y), (8, 0.2, 1.5), (9, 0.8, 0.1)]);
        on_every_shape(player.shoot(0.062).watch(), |player, screen, shape| {
            let card = rect(player.state().controls.iter().find(|control| control.id == "notice").unwrap().rect);
            assert!(holds(screen, card) && !card.grown(12.0).contains(player.pool().balls[0]), "({x}, {y}) on {shape}");
        });
    }
}

#[test]
fn the_large_ball_hides_neither_the_hay_ball_nor_the_ball_that_it_is_aimed_at() {
    let by_the_button = [(0, 0.25, 0.3), (1, 0.12, 0.12), (2, 0.8, 1.4)];
    let end_to_end = [(0, 0.85, 0.2), (1, 0.15, 1.4)];
    for balls in [&by_the_button[..], &end_to_end, &SCATTERED, &CROWDED] {
        on_every_shape(&mut Player::at_bedtime(balls), |player, screen, shape| {
            let pool = player.run("tap Spin").pool();
            let (reach, guide) = (rect(pool.spin_ball.unwrap()), pool.guide.unwrap());
            let target = pool.balls[pool.numbers.iter().position(|&ball| Some(ball) == guide.ball).unwrap()];
            let radius = reach.width() / 2.0 / 0.76;
            assert!(holds(screen, Rect::around(reach.centre(), Vec2::splat(2.0 * radius))), "{shape}");
            for seen in [pool.balls[0], guide.ghost, target] {
                assert!(seen.distance(reach.centre()) > radius, "{balls:?} on {shape}");
            }
            player.run("tap Spin");
        });
    }
}
