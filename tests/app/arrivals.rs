//! Waves keep coming, whatever ropes and ponds are in their way.

use crate::player::*;
use glam::{Vec2, vec2};

#[test]
fn no_rope_that_is_held_across_the_field_holds_off_a_stampede() {
    let corners = [vec2(40.0, 740.0), vec2(40.0, 170.0), vec2(350.0, 170.0), vec2(350.0, 740.0)];
    let zigzag: Vec<Vec2> = (0..7).map(|row| vec2([40.0, 350.0][row % 2], 190.0 + 90.0 * row as f32)).collect();
    for path in [&[corners[0], corners[2]][..], &corners, &zigzag] {
        for wiggle in [0.0, 12.0] {
            let (mut player, tip) = (Player::new("rate 10\nopen stampede"), path[path.len() - 1]);
            player.draw(1, path);
            let has_ended = (0..1200).any(|beat| {
                player.touch("move", 1, tip + Vec2::Y * wiggle * (beat % 2) as f32).run("wait 100");
                beat % 20 == 0 && player.screen() == "results"
            });
            assert!(has_ended, "{path:?}, {wiggle}");
        }
    }
}

#[test]
fn herds_land_beside_a_held_rope_and_not_on_it() {
    let mut player = Player::in_level(r#"waves: [[("zebra", 3)]], wave_seconds: 2"#);
    let (from, to) = (vec2(45.0, 740.0), vec2(345.0, 180.0));
    let first = player.draw(1, &line(from, to)).round().animals.len();
    player.wait_until(|player| player.round().animals.len() > first);
    let off_the_rope = |at: &Vec2| (*at - from).perp_dot((to - from).normalize()).abs();
    assert!(player.places("zebra")[first..].iter().all(|at| off_the_rope(at) > 35.0));
}

#[test]
fn a_herd_that_the_ponds_leave_no_room_for_lands_in_parts() {
    let pond = "patches: [(Pond, 450, 800, 250)]";
    let mut first = Player::in_level(&format!(r#"{pond}, waves: [[("zebra", 12)], [("flamingo", 3)]]"#));
    assert_eq!(first.places("zebra").len(), 12);
    let mut second = Player::in_level(&format!(r#"{pond}, waves: [[("tortoise", 1), ("zebra", 12)]]"#));
    assert!(second.places("zebra").len() >= 10);
}
