//! The look of the field: its seasons, its scenes, its ground and its night, read from the picture.

use crate::player::*;
use glam::{Vec2, Vec3, vec2};
use sundown_roundup::content::{Bridge, Ground, Level, Scene, StripKind, Terrain};
use sundown_roundup::dice::Dice;
use sundown_roundup::lasso::FIELD;

/// The file of a day of one zebra, with `land` in it.
fn day_on(land: &str) -> String {
    let rules = r#"seed: 5, seconds: 20, quota: 10, star_score: 20, feat: Herd(2), waves: [[("zebra", 1)]]"#;
    format!(r#"(name: "Land", {rules}, wave_seconds: 60, {land})"#)
}

/// On a small screen, in that day.
pub fn on_land(shape: &str, land: &str) -> Player {
    let mut player = Player::new("rate 10");
    open_land(&mut player, shape, land);
    player
}

/// Takes a player on to that day, which saves making all the art again.
fn open_land<'a>(player: &'a mut Player, shape: &str, land: &str) -> &'a mut Player {
    player.run(&format!("screen {shape}")).open_source(&day_on(land)).run("wait 2500")
}

/// The name of every scene, which serde gives out only when it is asked for one that is not there.
pub fn scenes() -> &'static [&'static str] {
    match ron::from_str::<Scene>("Nowhere").unwrap_err().code {
        ron::Error::NoSuchEnumVariant { expected, .. } => expected,
        other => panic!("{other}"),
    }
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
    let grounds = SEASONS.map(|season| open_ground(&mut on_land("120 214", &format!("season: {season}"))));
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

/// Asserts that the field has a colour that `looks_so` just where the rules say that it `is_so`. Points near an edge of
/// that ground are let off, and so are a few others, which the zebra or a reed may hide.
fn assert_drawn_as_ruled(shape: &str, land: &str, is_so: impl Fn(&Terrain, Vec2) -> bool, looks_so: fn(Vec3) -> bool) {
    let terrain = Level::from_source("land", &day_on(land)).unwrap().terrain;
    let points: [Vec2; 40 * 70] =
        std::array::from_fn(|index| vec2(60.0, 70.0) + vec2((index % 40) as f32, (index / 40) as f32) * 20.0);
    let (mut right, mut all) = ([0; 2], [0; 2]);
    for (at, colour) in points.into_iter().zip(colours(&mut on_land(shape, land), points)) {
        let by_rule = is_so(&terrain, at);
        if (0..12).all(|turn| is_so(&terrain, at + Vec2::from_angle(turn as f32 * 0.52) * 26.0) == by_rule) {
            all[usize::from(by_rule)] += 1;
            right[usize::from(by_rule)] += usize::from(looks_so(colour) == by_rule);
        }
    }
    assert!(all[1] > 20 && right[1] * 100 >= all[1] * 94, "{right:?} of {all:?} on {shape}: {land}");
    assert!(right[0] * 100 >= all[0] * 98, "{right:?} of {all:?} on {shape}: {land}");
}

fn is_blue(colour: Vec3) -> bool {
    colour.z > colour.x + 20.0
}

/// Three strips of a kind that cross and bend sharply, the last of which is a single point.
fn tangle(kind: &str, dice: &mut Dice) -> String {
    let strips = [5, 3, 1].map(|points| {
        let path = (0..points).map(|_| dice.within(FIELD.min, FIELD.max).round()).map(|at| (at.x, at.y));
        format!("{:?}", path.collect::<Vec<_>>())
    });
    format!(
        "corner_pond: false, strips: [({kind}, 50, {}), ({kind}, 70, {}), ({kind}, 130, {})]",
        strips[0], strips[1], strips[2]
    )
}

#[test]
fn rivers_ice_drifts_and_hedges_are_drawn_where_the_rules_have_them_however_they_cross_and_bend() {
    let mut dice = Dice::new(4);
    for shape in ["260 560", "560 260"] {
        let mut assert_of = |kind: StripKind, season: &str, looks_so| {
            let land = format!("season: {season}, {}", tangle(&format!("{kind:?}"), &mut dice));
            let is_so = |terrain: &Terrain, at| terrain.strips.iter().any(|strip| strip.covers(at));
            assert_drawn_as_ruled(shape, &land, is_so, looks_so);
        };
        assert_of(StripKind::River, "Summer", is_blue);
        assert_of(StripKind::Ice, "Autumn", is_blue);
        assert_of(StripKind::Leaves, "Spring", |colour| colour.x > colour.y + 25.0);
        assert_of(StripKind::Hedge, "Autumn", |colour| colour.y > colour.x + 15.0);
    }
}

const BRIDGED: &str = "season: Summer, corner_pond: false, bridges: [(450, 400)],
    strips: [(River, 80, [(0, 200), (200, 200), (700, 600), (900, 600)])]";

#[test]
fn a_bridge_is_wood_from_rail_to_rail_and_no_landmark_stands_in_the_water() {
    let bridge = Level::from_source("land", &day_on(BRIDGED)).unwrap().terrain.bridges[0];
    let along = [-1.35, -0.75, 0.0, 0.75, 1.35].map(|share| bridge.at + bridge.flow * share * Bridge::HALF_WIDTH);
    for shape in ["260 560", "560 260"] {
        assert_eq!(colours(&mut on_land(shape, BRIDGED), along).map(is_blue), [true, false, false, false, true]);
        let is_water = |terrain: &Terrain, at| terrain.is_on(Ground::Pond, at);
        assert_drawn_as_ruled(shape, &format!("scene: Hay, {BRIDGED}"), is_water, is_blue);
    }
}

#[test]
fn a_river_that_reaches_the_edge_runs_on_through_the_hedge_and_one_that_stops_short_does_not() {
    let beyond = [vec2(-200.0, 200.0), vec2(1100.0, 600.0), vec2(1100.0, 1000.0)];
    assert_eq!(colours(&mut on_land("330 340", BRIDGED), beyond).map(is_blue), [true, true, false]);
    let short = BRIDGED.replace("(900, 600)", "(780, 600)");
    assert_eq!(colours(&mut on_land("330 340", &short), beyond).map(is_blue), [true, false, false]);
}

#[test]
fn the_corner_pond_is_drawn_only_if_the_day_has_it_even_under_an_open_sky() {
    let mut player = Player::new("rate 10");
    for (shape, scene) in [("180 320", "Plain"), ("320 180", "Plain"), ("260 560", "Savanna"), ("560 260", "Savanna")] {
        for has_pond in [true, false] {
            open_land(&mut player, shape, &format!("season: Summer, scene: {scene}, corner_pond: {has_pond}"));
            assert_eq!(colours(&mut player, [vec2(800.0, 130.0)]).map(is_blue), [has_pond], "{scene} on {shape}");
        }
    }
}

#[test]
fn no_two_scenes_look_alike_even_in_one_season() {
    let points: [Vec2; 15 * 26] =
        std::array::from_fn(|index| vec2(30.0, 50.0) + vec2((index % 15) as f32, (index / 15) as f32) * 60.0);
    let mut player = Player::new("rate 10");
    let look = |scene: &&str| {
        colours(open_land(&mut player, "130 280", &format!("scene: {scene}, corner_pond: false")), points)
    };
    let looks: Vec<_> = scenes().iter().map(look).collect();
    assert!(looks.len() > 24);
    for (index, (scene, look)) in scenes().iter().zip(&looks).enumerate() {
        for (other, other_look) in scenes().iter().zip(&looks[..index]) {
            let changed = look.iter().zip(other_look).filter(|(a, b)| a.distance(**b) > 30.0).count();
            assert!(changed > points.len() / 8, "{scene} and {other} differ in only {changed} places");
        }
    }
}

#[test]
fn night_dims_the_field_but_never_blacks_it_out_and_a_finger_lights_it() {
    let (mut player, near, far) =
        (on_land("120 214", "season: Winter, dusk: true"), vec2(480.0, 1250.0), vec2(480.0, 200.0));
    let light = |player: &mut Player| colours(player, [near, far]).map(|colour| colour.element_sum() / 3.0);
    let day = light(&mut player);
    let night = light(player.run("wait 7500"));
    assert!(night.iter().zip(day).all(|(&night, day)| night > 60.0 && night < day * 0.6), "{day:?} {night:?}");

    let finger = on_screen(&mut player, near + Vec2::X * 110.0);
    let lit = light(player.touch("down", 1, finger).run("wait 200"));
    assert!(lit[0] > day[0] * 0.85 && lit[1] < day[1] * 0.6, "{lit:?}");
    assert!(light(player.run("cancel 1\nwait 1500"))[0] < day[0] * 0.6);
}

/// The mean colour of the open ground in the top half of the field.
fn open_ground(player: &mut Player) -> Vec3 {
    let points: [Vec2; 8] = std::array::from_fn(|index| vec2(250.0, 150.0 + 90.0 * index as f32));
    colours(player, points).into_iter().sum::<Vec3>() / 8.0
}

#[test]
fn a_scene_of_the_night_is_dark_from_its_first_seconds() {
    let [plain, lanterns, feast] = ["Plain", "Lanterns", "Feast"].map(|scene| {
        open_ground(&mut on_land("120 214", &format!("season: Winter, scene: {scene}, dusk: true"))).element_sum()
    });
    assert!(lanterns.max(feast) < 0.7 * plain, "{lanterns} and {feast} against {plain}");
}

#[test]
fn the_grass_of_a_scene_turns_gold_at_sundown_and_not_grey() {
    let mut player = on_land("120 214", "scene: Washing");
    let (noon, sundown) = (open_ground(&mut player), open_ground(player.run("wait 16500")));
    assert!(sundown.x > noon.x && sundown.y > 0.9 * noon.y && sundown.z < noon.z - 20.0, "{noon} {sundown}");
}
