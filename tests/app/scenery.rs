//! The look of the field: its seasons, its patches and its night, read from the picture.

use crate::player::*;
use glam::{Vec2, Vec3, vec2};
use sundown_roundup::lasso::FIELD;

/// On a small screen, in a day of one zebra with `land` in its file.
fn on_land(shape: &str, land: &str) -> Player {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("land.ron");
    let rules = r#"seed: 5, seconds: 20, quota: 10, star_score: 20, feat: Herd(2), waves: [[("zebra", 1)]]"#;
    std::fs::write(&path, format!(r#"(name: "Land", {rules}, wave_seconds: 60, {land})"#)).unwrap();
    Player::new(&format!("rate 10\nscreen {shape}\nopen {}\nwait 2500", path.display()))
}

/// Where a point in field units is on screen.
fn on_screen(player: &mut Player, point: Vec2) -> Vec2 {
    let ([x, y, width, height], share) = (player.round().field, point / FIELD.size());
    vec2(x, y) + vec2(width, height) * if width > height { vec2(share.y, 1.0 - share.x) } else { share }
}

/// The mean colour, from 0 to 255, round each of some points in field units.
fn colours<const N: usize>(player: &mut Player, points: [Vec2; N]) -> [Vec3; N] {
    let image = player.0.image();
    points.map(|point| {
        let at = on_screen(player, point);
        let near =
            (0..25).map(|index| image.pixel((at + vec2((index % 5) as f32, (index / 5) as f32) - 2.0).as_uvec2()));
        near.map(|[red, green, blue, _]| Vec3::from([red, green, blue].map(f32::from))).sum::<Vec3>() / 25.0
    })
}

#[test]
fn each_season_has_a_ground_of_its_own() {
    let grounds = ["Spring", "Summer", "Autumn", "Winter"].map(|season| {
        let points: [Vec2; 8] = std::array::from_fn(|index| vec2(250.0, 150.0 + 90.0 * index as f32));
        colours(&mut on_land("120 214", &format!("season: {season}")), points).into_iter().sum::<Vec3>() / 8.0
    });
    for (index, ground) in grounds.iter().enumerate() {
        assert!(grounds[..index].iter().all(|other| other.distance(*ground) > 20.0), "{grounds:?}");
    }
}

#[test]
fn a_pond_is_drawn_where_the_rules_have_it_whichever_way_the_field_is_turned() {
    for shape in ["180 320", "320 180"] {
        let mut player = on_land(shape, "season: Summer, patches: [(Pond, 250, 1200, 150), (Pond, 430, 1250, 120)]");
        let points = [vec2(135.0, 1200.0), vec2(515.0, 1250.0), vec2(250.0, 1010.0), vec2(595.0, 1250.0)];
        assert_eq!(
            colours(&mut player, points).map(|colour| colour.z > colour.x),
            [true, true, false, false],
            "{shape}"
        );
    }
}

#[test]
fn night_dims_the_field_but_never_blacks_it_out_and_a_finger_lights_it() {
    let (mut player, near, far) =
        (on_land("120 214", "season: Winter, dusk: true"), vec2(480.0, 1250.0), vec2(480.0, 200.0));
    let light = |player: &mut Player| colours(player, [near, far]).map(|colour| colour.element_sum() / 3.0);
    let day = light(&mut player);
    let night = light(player.run("wait 11000"));
    assert!(night.iter().zip(day).all(|(&night, day)| night > 60.0 && night < day * 0.6), "{day:?} {night:?}");

    let finger = on_screen(&mut player, near + Vec2::X * 110.0);
    let lit = light(player.touch("down", 1, finger).run("wait 200"));
    assert!(lit[0] > day[0] * 0.85 && lit[1] < day[1] * 0.6, "{lit:?}");
    assert!(light(player.run("cancel 1\nwait 1500"))[0] < day[0] * 0.6);
}
