//! Each way of sparing the GPU gives the picture that plain layers would.

use super::software::Texture;
use super::{Art, Atlas, Canvas, Kept, Picture, Place, Scratch, colour};
use crate::geometry::Rect;
use crate::input::Viewport;
use crate::seeded;
use glam::{Vec2, vec2};
use proptest::prelude::*;

const SCREEN: Rect = Rect::new(0.0, 0.0, 160.0, 140.0);

/// One atlas with the loading screen's art, and a texture that follows it.
struct Easel(Atlas, Texture);

impl Easel {
    fn new() -> Self {
        let mut atlas = Atlas::for_density(2.0);
        atlas.make_first(atlas.first_needed());
        let texture = Texture::new(&atlas);
        Self(atlas, texture)
    }

    /// Returns the channels of every pixel of a drawing, and its overdraw.
    fn draw(&mut self, draw: impl Fn(&mut Canvas<'_>)) -> (Vec<u8>, f32) {
        let (mut picture, mut scratch, Self(atlas, texture)) = (Picture::default(), Scratch::default(), self);
        let viewport = Viewport { size: SCREEN.size(), scale: 2.0, ..Viewport::default() };
        scratch.demands.clear(atlas.sprite_count());
        draw(&mut Canvas::new(&mut picture, &mut scratch, atlas, &viewport));
        if atlas.hold(&scratch.demands) {
            draw(&mut Canvas::new(&mut picture, &mut scratch, atlas, &viewport));
        }
        texture.load(atlas);
        (texture.render(&picture).pixels.into_flattened(), picture.overdraw())
    }
}

fn difference(a: &[u8], b: &[u8]) -> u8 {
    a.iter().zip(b).map(|(a, b)| a.abs_diff(*b)).max().unwrap()
}

#[test]
fn a_wash_looks_as_a_layer_over_the_whole_screen_does() {
    let scene = |canvas: &mut Canvas<'_>, cover: fn(&mut Canvas<'_>, colour::Colour)| {
        cover(canvas, colour::VEIL);
        canvas.sprite(Art::SunBadge, vec2(28.0, 30.0));
        canvas.glow(vec2(90.0, 90.0), 40.0, 0.8);
        cover(canvas, colour::VEIL.faded(0.4));
        canvas.disc(vec2(90.0, 70.0), 30.0, colour::COMBO.faded(0.6));
        cover(canvas, colour::GOLD.faded(0.3));
        canvas.disc(vec2(110.0, 90.0), 20.0, colour::PAPER);
    };
    let mut easel = Easel::new();
    let (washed, less) = easel.draw(|canvas| scene(canvas, |canvas, colour| canvas.wash(colour)));
    let (layered, more) = easel.draw(|canvas| scene(canvas, |canvas, colour| canvas.rect(SCREEN, colour)));
    assert!(difference(&washed, &layered) <= 2 && (more - less - 3.0).abs() < 1e-4, "{less} and {more}");
}

#[test]
fn kept_scenery_is_drawn_once_until_it_moves_in_the_atlas_or_on_the_screen() {
    let (mut easel, kept, calls) = (Easel::new(), Kept::default(), std::cell::Cell::new(0));
    let mut frame = |at: Vec2| {
        let before = calls.get();
        let (pixels, _) = easel.draw(|canvas| {
            canvas.disc(Vec2::ZERO, 9.0, colour::GOLD);
            canvas.within(Place::at(at), |canvas| {
                canvas.kept(&kept, (), |canvas| {
                    calls.set(calls.get() + 1);
                    canvas.glow(Vec2::ZERO, 40.0, 1.0);
                });
            });
        });
        (pixels, calls.get() - before)
    };
    let [first, second, moved] = [80.0, 80.0, 90.0].map(|along| frame(Vec2::splat(along)));
    assert_eq!([first.1, second.1, moved.1], [2, 0, 1], "its art has no place until the first picture asks for it");
    assert!(first.0 == second.0 && first.0 != moved.0 && first.0.contains(&0xCB));
}

#[test]
fn hills_look_the_same_when_they_leave_out_what_a_card_hides() {
    let card = Rect::new(22.0, 30.0, 110.0, 80.0);
    let hills = |canvas: &mut Canvas<'_>| {
        let skyline = |level: f32| move |x: f32| level + 9.0 * (x / 30.0).sin();
        canvas.hill_behind(SCREEN, skyline(28.0), skyline(70.0), colour::TEAL);
        canvas.hill(SCREEN, skyline(70.0), colour::SPRING);
    };
    let mut easel = Easel::new();
    let [(cut, less), (whole, more)] = [true, false].map(|is_cut| {
        easel.draw(|canvas| {
            if is_cut {
                canvas.behind_card(card, hills)
            } else {
                hills(canvas)
            }
            canvas.rounded(card, 28.0, colour::PAPER);
        })
    });
    assert!(difference(&cut, &whole) <= 1 && less < more - 0.2, "{less} and {more}");
}

proptest! {
    #![proptest_config(seeded(12))]

    /// The radii run from those that are cut from a sprite to those that are too large for one.
    #[test]
    fn a_hollow_shape_looks_whole_under_its_cover(radius in 9.0_f32..55.0, rim in 1.5_f32..6.0, tilt in -0.2_f32..0.2) {
        let (mut easel, rect) = (Easel::new(), Rect::around(Vec2::ZERO, vec2(140.0, 112.0)));
        let path = [vec2(-60.0, -20.0), vec2(0.0, 0.0), vec2(60.0, -10.0)];
        let [(hollow, less), (whole, more)] = [rim, f32::INFINITY].map(|shown| {
            easel.draw(|canvas| {
                canvas.within(Place::at(SCREEN.centre()).turned(tilt), |canvas| {
                    canvas.rounded_behind(rect, radius, shown, colour::TEAL);
                    canvas.rounded(rect.grown(-rim), radius - rim, colour::PAPER);
                    canvas.line_behind(path, 30.0, shown, colour::INK);
                    canvas.line(path, 30.0 - 2.0 * rim, colour::GOLD);
                });
            })
        });
        // A rim that is drawn as a line has its soft edge in other pixels, but a gap would show the black behind.
        prop_assert!(difference(&hollow, &whole) <= 40 && less < more - 0.4, "{} and {}", less, more);
    }
}
