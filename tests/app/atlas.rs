//! Art is made a little at a time, both behind the loading dial and as the scenery changes.

use crate::player::*;
use crate::scenery::{on_land, scenes};
use crate::tour::{Route, levels, routes};
use glam::{Vec2, vec2};
use sundown_roundup::sound::kit;

/// What one frame may rasterise once loading is over, in texels: no more than a frame of the loading dial does.
pub const MAX_WORK_PER_FRAME: u32 = 260_000;
const PHONES: [&str; 2] = ["screen 390 844 3", "screen 844 390 3"];

/// A platform that shows every frame at 60 Hz, and counts the art that it would have to make.
struct Display {
    player: Player,
    work: u64,
}

impl Display {
    fn showing(player: Player) -> Self {
        let mut display = Self { player, work: 0 };
        display.busiest_of(30);
        display
    }

    fn frame(&mut self) -> u32 {
        let work = self.player.run("wait 16.667").0.app().picture().1.work_asked();
        (work - std::mem::replace(&mut self.work, work)) as u32
    }

    fn busiest_of(&mut self, frames: usize) -> u32 {
        (0..frames).map(|_| self.frame()).max().unwrap()
    }

    /// Presses a button, and returns the work of the busiest frame that follows.
    fn press(&mut self, label: &str) -> u32 {
        let at = self.player.button(label);
        self.player.touch("down", 1, at).touch("up", 1, at);
        self.busiest_of(40)
    }
}

#[test]
fn loading_hands_out_every_sprite_and_sound_over_several_frames() {
    let (mut display, mut frames) = (Display { player: Player::new(""), work: 0 }, Vec::new());
    while display.player.0.app().is_loading() {
        frames.push((display.frame(), display.player.0.app().sounds_made()));
    }
    assert!(display.busiest_of(60) <= MAX_WORK_PER_FRAME, "the title stalls");
    let atlas = display.player.0.app().picture().1;
    let whole: u32 = (0..atlas.job_count()).map(|job| atlas.cost(job)).sum();
    assert!(frames.iter().map(|(work, _)| work).sum::<u32>() >= whole);
    assert!(frames[1..].iter().all(|&(work, _)| work < whole / 4), "{frames:?}");
    assert!(frames.windows(2).all(|pair| pair[1].0 > 0 || pair[1].1 > pair[0].1), "a frame made nothing");
    assert_eq!(frames.last().unwrap().1, kit().job_count());
}

#[test]
fn no_button_of_any_page_leads_to_a_stall() {
    let mut made = 0;
    for (route, phone) in routes().iter().flat_map(|route| PHONES.map(|phone| (route, phone))) {
        for label in route.follow_on(phone).labels() {
            let busiest = Display::showing(route.follow_on(phone)).press(&label);
            assert!(busiest <= MAX_WORK_PER_FRAME, "{label} costs {busiest} on {phone} after {route:?}");
            made += usize::from(busiest > 0);
        }
    }
    assert!(made > 50, "only {made} buttons led to new scenery");
}

#[test]
fn no_frame_waits_on_the_way_to_a_gift_from_the_results_or_from_an_animal() {
    let mut from_results = Display::showing(crate::gifts::having_earned_a_gift(PHONES[0]));
    let in_album = Route { is_veteran: true, script: "open album".into() };
    for display in [&mut from_results, &mut Display::showing(in_album.follow_on(PHONES[0]))] {
        for label in ["Gifts", "Beach ball"] {
            let busiest = display.press(label).max(display.busiest_of(30));
            assert!(busiest <= MAX_WORK_PER_FRAME, "{label} costs {busiest}");
        }
        assert!(display.player.words().contains(&"Beach ball".into()));
    }
}

#[test]
fn swiping_through_the_seasons_and_playing_in_each_makes_no_frame_wait() {
    let mut display = Display::showing(Player::new("screen 390 844 3\nopen map"));
    for _ in 0..3 {
        let path = line(vec2(200.0, 150.0), vec2(200.0, 150.0) + Vec2::Y * 600.0);
        display.player.touch("down", 1, path[0]);
        for &at in &path {
            display.player.touch("move", 1, at);
            assert!(display.frame() <= MAX_WORK_PER_FRAME / 5);
        }
        display.player.touch("up", 1, path[path.len() - 1]);
        assert!(display.busiest_of(30) <= MAX_WORK_PER_FRAME / 5);
    }
    assert!(display.player.words().contains(&"Winter".into()));

    // One atlas sees them all, so its scenery is let go and made again many times.
    for level in levels() {
        display.player.run(&format!("open {level}"));
        display.busiest_of(10);
        // A picnic that nobody guards is soon lost, and what follows is not play.
        let game = display.player.screen();
        let mut samples = 0;
        while samples < 10 && display.player.run("wait 4000").screen() == game {
            assert_eq!(display.frame(), 0, "{level} makes scenery in the middle of play");
            samples += 1;
        }
        assert!(samples >= 2, "{level} is over at once");
    }
}

#[test]
fn no_frame_waits_on_the_way_from_the_map_to_any_day_and_back() {
    let mut display = Display::showing(Route { is_veteran: true, script: "open map".into() }.follow_on(PHONES[0]));
    for day in (1..=24).rev() {
        let turn = [(18, "Autumn"), (12, "Summer"), (6, "Spring")].into_iter().filter(|&(last, _)| last == day);
        for label in turn.map(|(_, season)| season).chain([&format!("Day {day}"), "Pause", "Map"]) {
            let busiest = display.press(label);
            assert!(busiest <= MAX_WORK_PER_FRAME, "{label} costs {busiest} on day {day}");
            display.player.run("settle");
        }
    }
}

#[test]
fn each_scene_fits_the_strip_with_every_kind_of_ground_and_can_be_made_while_the_iris_closes() {
    /// What is made ahead in the 13 frames of the iris, in texels.
    const WORK_PER_IRIS: u64 = 13 * 140_000;
    let grounds = "dusk: true, patches: [(Pond, 300, 600, 120), (Ice, 600, 900, 200), (Picnic, 300, 1100, 90)],
        strips: [(Leaves, 80, [(600, 500)]), (Hedge, 30, [(500, 1250), (700, 1250)])]";
    for (scene, season) in scenes().iter().zip(SEASONS.iter().cycle()) {
        let mut player = on_land("390 844 3", &format!("season: {season}, scene: {scene}, {grounds}"));
        // The atlas itself asserts that all of a picture's scenery has found room.
        let atlas = player.0.app().picture().1;
        let permanent: u64 = (0..atlas.job_count()).map(|job| u64::from(atlas.cost(job))).sum();
        let work = atlas.work_asked() - permanent;
        assert!(work > 0 && work <= WORK_PER_IRIS, "{scene} costs {work}");
    }
}

#[test]
fn a_screen_looks_the_same_whatever_scenery_came_before_it() {
    let picture = |before: &[String]| {
        let mut player = Player::new("screen 130 280 3");
        for name in before {
            player.run(&format!("open {name}")).0.image();
        }
        player.run("open credits\nwait 1500").0.image().pixels
    };
    let before: Vec<String> =
        ["title", "map", "touch-test", "credits"].map(String::from).into_iter().chain(levels().step_by(5)).collect();
    let (fresh, used) = (picture(&[]), picture(&before));
    assert!(fresh.as_flattened().iter().zip(used.as_flattened()).all(|(a, b)| a.abs_diff(*b) <= 1));
}
