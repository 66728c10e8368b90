//! The costs that can be counted instead of timed. `cargo bench` measures the rest.

#[allow(dead_code)]
#[path = "../../benches/cost/bare.rs"]
mod bare;

use bare::{Bare, FRAMES_A_SECOND, Potting, Roping};
use sundown_roundup::sound::kit;

const NONE: [usize; 0] = [];

/// Which frames allocate, of those in `seconds`. A frame that saves is let off, since it hands over a copy of the save.
fn allocating_frames(bare: &mut Bare, seconds: usize, mut touch: impl FnMut(&mut Bare)) -> Vec<usize> {
    let allocates = |_: &usize| {
        touch(bare);
        let mut saves = false;
        allocation_counter::measure(|| saves = bare.frame().store.is_some()).count_total > 0 && !saves
    };
    (0..seconds * FRAMES_A_SECOND).filter(allocates).collect()
}

#[test]
fn steady_pool_allocates_nothing() {
    let (mut bare, mut potting) = (Bare::opened("eight-ball"), Potting::default());
    allocating_frames(&mut bare, 2, |bare| potting.touch(bare));
    assert_eq!(allocating_frames(&mut bare, 14, |bare| potting.touch(bare)), NONE);
    assert!(bare.app.report().pool.unwrap().shots >= 2);
}

#[test]
fn going_from_screen_to_screen_keeps_no_memory() {
    let mut bare = Bare::opened("title");
    let mut round_trip = || {
        let mut roping = Roping::new(2, 1);
        for name in ["day-2", "map", "eight-ball", "settings", "touch-test", "title"] {
            bare.app.open(name).unwrap();
            for _ in 0..FRAMES_A_SECOND {
                roping.touch(&mut bare);
                let _ = bare.advance();
            }
            let _ = bare.frame();
        }
    };
    round_trip();
    assert_eq!(allocation_counter::measure(round_trip).bytes_current, 0);
}

#[test]
fn the_texture_and_the_sounds_take_at_most_96_mb() {
    let texture = Bare::launched().app.sprites().0.size().element_product() as usize * 4;
    kit().make_all();
    let sounds = kit().bytes();
    assert!(sounds > 0 && texture + sounds <= 96_000_000, "{texture} + {sounds}");
}
