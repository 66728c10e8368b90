//! The costs that can be counted instead of timed. `cargo bench` measures the rest.

#[path = "../../benches/cost/bare.rs"]
mod bare;

use crate::player::EVERYBODY;
use bare::{BUSIEST, Bare, FRAMES_PER_SECOND, Potting, Roping};
use sundown_roundup::campaign::Stop;
use sundown_roundup::content::SpeciesId;
use sundown_roundup::input::{Event, Key};
use sundown_roundup::language::Language;
use sundown_roundup::paint::Uploads;
use sundown_roundup::save::Save;
use sundown_roundup::sound::kit;

const NONE: [usize; 0] = [];

/// Which frames allocate, of those in `seconds`. A frame that saves is let off, since it hands over a copy of the save.
fn allocating_frames(bare: &mut Bare, seconds: usize, mut touch: impl FnMut(&mut Bare)) -> Vec<usize> {
    let allocates = |_: &usize| {
        touch(bare);
        let mut saves = false;
        allocation_counter::measure(|| saves = bare.frame().store.is_some()).count_total > 0 && !saves
    };
    (0..seconds * FRAMES_PER_SECOND).filter(allocates).collect()
}

#[test]
fn ten_fingers_on_a_full_field_allocate_nothing() {
    let (mut bare, mut roping) = (Bare::opened(BUSIEST), Roping::new(10, 1));
    bare.refill();
    assert_eq!(allocating_frames(&mut bare, 5, |bare| roping.touch(bare)), NONE);
    assert!(bare.app.report().round.unwrap().caught > 0);
}

#[test]
fn no_day_or_mode_allocates_from_its_second_frame_on() {
    for name in Stop::days().map(|day| day.id()).chain([EVERYBODY, "stampede", "versus"]) {
        let (mut bare, mut roping) = (Bare::opened(name), Roping::new(2, 1));
        assert_eq!(allocating_frames(&mut bare, 6, |bare| roping.touch(bare)), NONE, "{name}");
    }
}

#[test]
fn play_allocates_nothing_in_any_language() {
    // Each has a thread of its own, so that it meets its words with a shaper that has seen none.
    let play = |language: Language| {
        let opened = |name: &str| {
            let mut bare = Bare::launched(Save { language: Some(language.tag().into()), ..Save::default() });
            bare.settle();
            bare.open(name);
            let _ = bare.frame();
            bare
        };
        for name in ["day-3", "day-6", EVERYBODY, BUSIEST] {
            let (mut bare, mut roping) = (opened(name), Roping::new(4, 1));
            assert_eq!(
                allocating_frames(&mut bare, 6, |bare| roping.touch(bare)),
                NONE,
                "{name} in {}",
                language.tag()
            );
        }
        let (mut bare, mut potting) = (opened("eight-ball"), Potting::default());
        assert_eq!(allocating_frames(&mut bare, 11, |bare| potting.touch(bare)), NONE, "pool in {}", language.tag());
    };
    Language::all().for_each(|language| std::thread::spawn(move || play(language)).join().unwrap());
}

#[test]
fn ten_fingers_and_every_key_in_any_pen_allocate_nothing() {
    let mut bare = Bare::launched(crate::zoo::full_zoo());
    bare.settle();
    for species in SpeciesId::all().map(|species| &species.get().name) {
        bare.open(&format!("zoo-{species}"));
        // The app makes room for a held key once.
        let press =
            |bare: &mut Bare, letter| [Event::KeyDown, Event::KeyUp].map(|it| bare.send(it(Key::Letter(letter)), 0.5));
        press(&mut bare, 'd');
        let _ = bare.frame();
        let (mut roping, mut keys) = (Roping::new(10, 1), "fslpt".chars().cycle());
        let play = |bare: &mut Bare| {
            roping.touch(bare);
            press(bare, keys.next().unwrap());
        };
        assert_eq!(allocating_frames(&mut bare, 1, play), NONE, "{species}");
        assert!(bare.app.report().zoo.unwrap().residents.iter().any(|resident| resident.meals > 0), "{species}");
    }
}

#[test]
fn steady_pool_allocates_nothing() {
    let (mut bare, mut potting) = (Bare::opened("eight-ball"), Potting::default());
    assert_eq!(allocating_frames(&mut bare, 11, |bare| potting.touch(bare)), NONE);
    assert!(bare.app.report().pool.unwrap().shots >= 2);
}

#[test]
fn going_from_screen_to_screen_keeps_no_memory() {
    let mut bare = Bare::opened("title");
    let mut round_trip = || {
        let mut roping = Roping::new(2, 1);
        for name in ["day-2", "map", "eight-ball", "settings", "touch-test", "title"] {
            bare.open(name);
            for _ in 0..FRAMES_PER_SECOND {
                roping.touch(&mut bare);
                let _ = bare.advance();
            }
            let _ = bare.frame();
        }
    };
    // The strip of scenery first has to be packed afresh on the second trip, which lengthens its lists for good.
    (0..2).for_each(|_| round_trip());
    assert_eq!(allocation_counter::measure(|| (0..3).for_each(|_| round_trip())).bytes_current, 0);
}

#[test]
fn the_texture_the_kept_scenery_and_the_sounds_take_at_most_96_mb() {
    let (mut bare, mut uploads, mut kept, mut most_kept) = (Bare::opened("title"), Uploads::default(), 0, 0);
    let texture = bare.app.picture().1.size().element_product() as usize * 4;
    for name in Stop::days().flat_map(|day| ["map", day.id()]) {
        bare.open(name);
        let atlas = bare.app.picture().1;
        kept += allocation_counter::measure(|| uploads.catch_up(atlas, |_| {})).bytes_current;
        most_kept = most_kept.max(kept as usize);
    }
    kit().make_all();
    let sounds = kit().bytes();
    assert!(sounds > 0 && texture + most_kept + sounds <= 96_000_000, "{texture} + {most_kept} + {sounds}");
}
