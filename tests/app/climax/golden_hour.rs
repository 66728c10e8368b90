//! The light and the sound of a day's last seconds.

use super::*;
use crate::scenery::scenes;
use glam::Vec3;
use sundown_roundup::paint::Picture;
use sundown_roundup::sound::MAX_LAYERS;

/// The fields of a day whose golden hour begins after two seconds.
const SHORT_DAY: &str = r#"seconds: 10, corner_pond: false, waves: [[("zebra", 1)]]"#;

/// Opens that day on some land, for a player who already has all the art.
fn open_short_day<'a>(player: &'a mut Player, land: &str) -> &'a mut Player {
    let terms = r#"name: "Gold", seed: 5, quota: 10, star_score: 20, feat: Herd(2), wave_seconds: 60"#;
    player.open_source(&format!("({terms}, {SHORT_DAY}, {land})"))
}

/// Returns the median colour of the middle of the field, from 0 to 255.
fn lawn(player: &mut Player) -> Vec3 {
    let image = player.0.image();
    let spots = (0..64).map(|index| vec2(0.3, 0.35) + vec2((index % 8) as f32, (index / 8) as f32) * 0.055);
    let pixels: Vec<_> = spots.map(|share| image.pixel((share * image.size.as_vec2()).as_uvec2())).collect();
    Vec3::from_array(std::array::from_fn(|channel| {
        let mut values: Vec<u8> = pixels.iter().map(|pixel| pixel[channel]).collect();
        *values.select_nth_unstable(32).1 as f32
    }))
}

fn chroma(colour: Vec3) -> f32 {
    colour.max_element() - colour.min_element()
}

#[test]
fn in_each_season_and_by_night_the_lawn_is_warmer_and_no_greyer_to_the_end() {
    let mut player = Player::new("rate 10\nscreen 60 130");
    let seasons = SEASONS.map(|season| format!("season: {season}"));
    let nights = ["Lanterns", "Feast"].map(|scene| format!("season: Winter, scene: {scene}, dusk: true"));
    for land in seasons.iter().chain(&nights) {
        let before = lawn(open_short_day(&mut player, land).run("wait 1900"));
        for wait in [1300, 6500] {
            let gold = lawn(player.run(&format!("wait {wait}")));
            assert!(gold.x - gold.z > before.x - before.z + 25.0, "{land}: {before} to {gold}");
            assert!(chroma(gold) > 0.9 * chroma(before) && gold.x > before.x, "{land}: {before} to {gold}");
        }
    }
}

/// Returns the colour of the ground, which the screen is cleared to, as it would be with no wash over it.
fn ground(picture: &Picture) -> Vec3 {
    let wash = picture.batches[0].wash;
    (picture.background - wash.truncate()) / (1.0 - wash.w) * 255.0
}

#[test]
fn the_ground_of_no_scene_is_grey_at_any_hour() {
    let mut player = Player::new("rate 4");
    for scene in scenes() {
        let noon = ground(open_short_day(&mut player, &format!("scene: {scene}")).0.app().picture().0);
        let hours =
            [1750, 500, 250, 250, 1000].map(|wait| ground(player.run(&format!("wait {wait}")).0.app().picture().0));
        // The light may take half a second to cross from blue to gold.
        let dull = hours.iter().filter(|&&hour| chroma(hour) < 0.7 * chroma(noon)).count();
        assert!(dull <= 1 && hours[4].x > hours[4].z + 40.0, "{scene}: {noon} to {hours:?}");
    }
}

#[test]
fn an_animal_keeps_its_white_and_grows_a_long_shadow() {
    let mut player = Player::new("rate 10\nscreen 195 422");
    open_short_day(&mut player, "season: Summer, scene: Plain").run("wait 7000");
    let (zebra, image) = (player.places("zebra")[0], player.0.image());
    let round = |centre: Vec2, side: usize| {
        let offsets = (0..side * side).map(move |index| vec2((index % side) as f32, (index / side) as f32));
        offsets
            .map(move |offset| (centre + offset - side as f32 / 2.0).as_uvec2())
            .map(|at| image.pixel(at))
            .collect::<Vec<_>>()
    };
    assert!(round(zebra, 24).iter().filter(|pixel| pixel[2] > 235).count() > 20);
    let red = |offset: Vec2| round(zebra + offset, 3).iter().map(|pixel| u32::from(pixel[0])).sum::<u32>() / 9;
    let (away_from_the_sun, toward_it) = (red(vec2(13.0, 31.0)), red(vec2(-13.0, 31.0)));
    assert!(away_from_the_sun + 12 < toward_it, "{away_from_the_sun} against {toward_it}");
}

#[test]
fn it_has_one_cue_and_the_whole_band() {
    let mut player = Player::new("");
    open_short_day(&mut player, "season: Autumn");
    let frames: Vec<_> = (0..400).map(|_| player.sense()).collect();
    let cued: Vec<usize> = (0..frames.len()).filter(|&frame| frames[frame].0.contains(&Cue::GoldenHour)).collect();
    let [began] = cued[..] else { panic!("cued at {cued:?}") };
    assert!(frames[..began - 1].iter().all(|(_, ambience, _)| ambience.layers == 1));
    assert!(frames[began..].iter().all(|(_, ambience, _)| ambience.layers == MAX_LAYERS));
}

#[test]
fn a_round_that_is_resumed_in_the_golden_hour_is_gold_at_once() {
    let mut player = Player::with_save(about_to_pass(4));
    let resumed = ground(player.run("settle").0.app().picture().0);
    let noon = ground(player.run("open day-4").0.app().picture().0);
    assert!(resumed.x > noon.x + 25.0 && resumed.z < noon.z - 25.0, "{noon} and {resumed}");
}
