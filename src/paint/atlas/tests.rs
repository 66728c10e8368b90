use super::*;
use crate::dice::Dice;
use crate::geometry::polygon;
use crate::seeded;
use proptest::prelude::*;

fn scenery(atlas: &Atlas) -> Vec<usize> {
    (0..atlas.sprite_count()).filter(|&sprite| atlas.slots[sprite].source.is_scenery).collect()
}

fn demanding(atlas: &Atlas, wanted: impl IntoIterator<Item = (usize, Demand)>) -> Demands {
    let mut demands = Demands::default();
    demands.clear(atlas.sprite_count());
    wanted.into_iter().for_each(|(sprite, demand)| demands.note(Sprite(sprite), demand));
    demands
}

#[test]
fn the_art_is_sharp_on_the_finest_phones_and_leaves_room_for_more() {
    let atlas = Atlas::for_density(3.0);
    assert_eq!(atlas.slots[Sprite::SOLID.0].texels_per_unit, 3.0, "lower some sprite's data-largest");
    assert!(atlas.size().y <= SIDE * 7 / 8, "the atlas is {} texels high", atlas.size().y);
}

#[test]
fn every_sprite_fits_shows_something_and_covers_its_room_exactly_once() {
    let mut atlas = Atlas::for_density(f32::MAX);
    for sprite in 0..atlas.sprite_count() {
        let _ = atlas.hold(&demanding(&atlas, [(sprite, Demand::Now)]));
        let slot = atlas.slots[sprite];
        let bands: Vec<[Patch; SIZES]> = (0..slot.band_count()).map(|band| slot.rasterise(band)).collect();
        for (size, place) in slot.places.expect("it has a place").into_iter().enumerate() {
            let (room, mut top) = (UVec2::from(slot.room(size).to_u32().to_array()), UVec2::ZERO);
            for patch in bands.iter().map(|band| &band[size]) {
                assert_eq!((patch.at, patch.size.x), (top, room.x));
                top.y += patch.size.y;
            }
            assert!(top.y == room.y && (place + room).cmple(atlas.size()).all());
            assert!(bands.iter().any(|band| band[size].pixels.iter().any(|&byte| byte > 0)), "{sprite} is blank");
        }
    }
}

#[test]
fn the_corners_that_are_cut_off_every_sprite_are_clear_at_each_of_its_sizes() {
    let (atlas, mut cut) = (Atlas::for_density(2.0), 0);
    for (sprite, slot) in atlas.slots.iter().enumerate().filter(|(_, slot)| slot.source.corners.area() > 0.0) {
        let mut slot = *slot;
        slot.places = Some([UVec2::ZERO; SIZES]);
        for (size, patch) in (0..slot.band_count()).flat_map(|band| slot.rasterise(band).into_iter().enumerate()) {
            let region = slot.region(slot.texels_per_unit / (1 << size) as f32, Vec2::ZERO);
            let outline = region.corners.octagon(region.inked).map(|corner| region.texel(corner));
            for (y, row) in (patch.at.y..).zip(patch.rows()) {
                // The outline is convex, so it is enough to try the first and the last ink of each row.
                let mut inked = (0..patch.size.x).filter(|&x| row[4 * x as usize + 3] > 8);
                for at in [inked.next(), inked.next_back()].into_iter().flatten().map(|x| UVec2::new(x, y)) {
                    assert!(
                        polygon::depth(&outline, at.as_vec2() + 0.5) >= 0.45,
                        "sprite {sprite} loses {at} at size {size}"
                    );
                }
            }
        }
        cut += 1;
    }
    assert!(cut > atlas.sprite_count() * 3 / 4);
}

#[test]
fn halving_gives_the_mean_of_each_channel_of_each_four_texels() {
    let mut dice = Dice::new(1);
    let pixels: Vec<u8> = (0..4 * 64 * 2).map(|_| [0, 255, dice.pick(256) as u8][dice.pick(3)]).collect();
    let halved = Patch { at: UVec2::ZERO, size: UVec2::new(64, 2), pixels: pixels.clone() }.halved();
    let mean = |at: usize| ([0, 4, 256, 260].map(|offset| u32::from(pixels[at + offset])).iter().sum::<u32>() + 2) / 4;
    assert!(halved.pixels.into_iter().map(u32::from).eq((0..128).map(|byte| mean(byte / 4 * 8 + byte % 4))));
}

#[test]
fn scenery_that_is_wanted_soon_is_made_over_several_frames_even_while_there_is_no_room_for_it() {
    let (mut atlas, mut uploads) = (Atlas::for_density(3.0), Uploads::default());
    let mut largest = scenery(&atlas);
    largest.sort_by_key(|&sprite| Reverse(atlas.slots[sprite].texels.element_product()));
    let (old, new) = (largest[0], largest[1]);
    // The strip has room for either of them, but not for both.
    let room = [old, new].map(|sprite| atlas.slots[sprite].texels).into_iter().reduce(UVec2::max).unwrap();
    atlas.scenery = SceneryCache::new(&atlas.slots, UVec2::new(room.x * 3 / 2 + 8, room.y + 2));
    let mut frame = |demands: [Demand; 2]| {
        let (before, mut patches) = (atlas.work_asked(), 0);
        let _ = atlas.hold(&demanding(&atlas, [old, new].into_iter().zip(demands)));
        uploads.catch_up(&atlas, |_| patches += 1);
        (atlas.work_asked() - before, patches)
    };
    frame([Demand::Now, Demand::None]);
    let closing = std::iter::repeat_with(|| frame([Demand::Now, Demand::Soon]));
    let busy: Vec<(u64, usize)> = closing.take_while(|&(work, _)| work > 0).collect();
    assert!(busy.len() >= 3 && busy.iter().all(|&(work, patches)| work <= 140_000 && patches == 0), "{busy:?}");
    let opening = frame([Demand::None, Demand::Now]);
    assert_eq!(opening, (0, SIZES * atlas.slots[new].band_count() as usize));
}

#[test]
fn packing_the_strip_afresh_moves_scenery_without_making_it_again() {
    let (mut atlas, mut dice, mut moved) = (Atlas::for_density(3.0), Dice::new(3), 0);
    // Any five of these fit side by side, but not if they are badly placed.
    let mut all = scenery(&atlas);
    all.retain(|&sprite| (200..=400).contains(&atlas.slots[sprite].texels.max_element()));
    atlas.scenery = SceneryCache::new(&atlas.slots, UVec2::new(2600, 402));
    let mut screen = [0; 5].map(|_| all[dice.pick(all.len())]);
    for _ in 0..300 {
        let old = screen;
        screen[dice.pick(5)] = all[dice.pick(all.len())];
        let closing = old.map(|it| (it, Demand::Now)).into_iter().chain(screen.map(|it| (it, Demand::Soon)));
        let closing = demanding(&atlas, closing);
        (0..13).for_each(|_| _ = atlas.hold(&closing));
        let (work, places) = (atlas.work_asked(), screen.map(|sprite| atlas.slots[sprite].places));
        let _ = atlas.hold(&demanding(&atlas, screen.map(|it| (it, Demand::Now))));
        assert_eq!(atlas.work_asked(), work);
        moved += screen.iter().zip(places).filter(|&(&it, was)| was.is_some() && was != atlas.slots[it].places).count();
    }
    assert!(moved > 0, "the strip was never packed afresh");
}

proptest! {
    #![proptest_config(seeded(6))]

    /// The strip is narrow, so that it is often full. The texture sees only some of the frames, as the lab's does.
    #[test]
    fn whatever_was_asked_for_before_the_texture_holds_each_sprite_that_is_drawn(seed: u64) {
        let (mut atlas, mut uploads, mut dice) = (Atlas::new(1.3), Uploads::default(), Dice::new(seed));
        let strip = UVec2::new(1600, (SCENERY_HEIGHT * 1.3) as u32);
        atlas.scenery = SceneryCache::new(&atlas.slots, strip);
        let (all, mut texture) = (scenery(&atlas), vec![0; strip.element_product() as usize * 4]);
        let row = |at: UVec2, y: usize, length: usize| {
            let start = ((at.y as usize + y) * strip.x as usize + at.x as usize) * 4;
            start..start + length
        };
        for _ in 0..40 {
            let now = [0; 3].map(|_| all[dice.pick(all.len())]);
            let soon = [0; 24].map(|_| (all[dice.pick(all.len())], Demand::Soon));
            let before = now.map(|sprite| atlas.slots[sprite].places);
            let has_moved = atlas.hold(&demanding(&atlas, now.map(|it| (it, Demand::Now)).into_iter().chain(soon)));
            prop_assert_eq!(has_moved, before != now.map(|sprite| atlas.slots[sprite].places));
            if dice.pick(3) == 0 {
                continue;
            }
            uploads.catch_up(&atlas, |patch| {
                for (y, pixels) in patch.rows().enumerate() {
                    texture[row(patch.at, y, pixels.len())].copy_from_slice(pixels);
                }
            });
            for slot in now.map(|sprite| atlas.slots[sprite]) {
                let places = slot.places.unwrap();
                let patches = (0..slot.band_count()).flat_map(|band| slot.rasterise(band).into_iter().zip(places));
                for (patch, place) in patches {
                    let mut rows = patch.rows().enumerate();
                    prop_assert!(rows.all(|(y, pixels)| texture[row(place + patch.at, y, pixels.len())] == *pixels));
                }
            }
        }
    }
}
