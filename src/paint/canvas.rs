//! What screens draw on: a transform, an opacity, and sprites.

use super::atlas::{Demand, Demands, Region};
use super::mapping::Mapping;
use super::spine::Spine;
use super::{Atlas, Colour, Ledger, Light, Picture, Sprite, Subject, TextCapture, TextSettings, colour};
use crate::geometry::Rect;
use crate::input::Viewport;
use glam::{Affine2, Vec2};

/// Buffers that outlive a frame, so that drawing allocates nothing.
pub struct Scratch {
    pub(super) points: Vec<Vec2>,
    pub(super) spine: Spine,
    /// The sprites that the frame has asked for so far.
    pub demands: Demands,
    pub ledger: Ledger,
    /// A capture in which all the text that is written is noted, if one is wanted.
    pub text_capture: Option<TextCapture>,
}

impl Default for Scratch {
    fn default() -> Self {
        Self {
            points: Vec::with_capacity(4096),
            spine: Spine::roomy(),
            demands: Demands::default(),
            ledger: Ledger::default(),
            text_capture: None,
        }
    }
}

pub struct Canvas<'a> {
    pub(super) picture: &'a mut Picture,
    pub(super) scratch: &'a mut Scratch,
    pub(super) atlas: &'a mut Atlas,
    /// The transform from the present units to points.
    pub(super) transform: Affine2,
    opacity: f32,
    light: Light,
    solid_texel: Vec2,
    /// The part of the screen that a card is about to hide, in points.
    pub(super) hidden: Option<Rect>,
    pub text_settings: TextSettings,
    /// The scale that the whole layout is drawn at.
    pub zoom: f32,
    /// How soon the sprites drawn here are needed. A picture that is only a rehearsal needs them soon, and not now.
    pub demand: Demand,
}

/// All of a canvas's state that shows in the triangles of sprites and shapes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Conditions {
    transform: Affine2,
    scale: f32,
    opacity: f32,
    light: Light,
    demand: Demand,
    scenery_moves: u64,
}

/// Where a sprite's pivot goes, and how it is scaled and turned about it.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    at: Vec2,
    scale: Vec2,
    angle: f32,
}

impl Place {
    pub fn at(at: Vec2) -> Self {
        Self { at, scale: Vec2::ONE, angle: 0.0 }
    }

    #[must_use]
    pub fn scaled(self, by: f32) -> Self {
        self.stretched(by, by)
    }

    /// Scales each axis by its own factor. A negative factor mirrors.
    #[must_use]
    pub fn stretched(self, across: f32, down: f32) -> Self {
        Self { scale: self.scale * Vec2::new(across, down), ..self }
    }

    /// Turns the sprite by `angle` radians clockwise.
    #[must_use]
    pub fn turned(self, angle: f32) -> Self {
        Self { angle: self.angle + angle, ..self }
    }
}

impl From<Vec2> for Place {
    fn from(at: Vec2) -> Self {
        Self::at(at)
    }
}

impl From<Place> for Affine2 {
    fn from(place: Place) -> Self {
        let turn = if place.angle == 0.0 { Vec2::X } else { Vec2::from_angle(place.angle) };
        Self::from_cols(turn * place.scale.x, turn.perp() * place.scale.y, place.at)
    }
}

impl<'a> Canvas<'a> {
    /// Starts `picture` afresh, in points.
    pub fn new(picture: &'a mut Picture, scratch: &'a mut Scratch, atlas: &'a mut Atlas, viewport: &Viewport) -> Self {
        picture.restart(viewport.size, viewport.scale);
        scratch.ledger.clear();
        if let Some(capture) = &mut scratch.text_capture {
            *capture = TextCapture::default();
        }
        let solid_texel = atlas.region(Sprite::SOLID, f32::MAX).texel(Vec2::ZERO);
        Self {
            picture,
            scratch,
            atlas,
            transform: Affine2::IDENTITY,
            opacity: 1.0,
            light: Light::NONE,
            solid_texel,
            hidden: None,
            text_settings: TextSettings::default(),
            zoom: 1.0,
            demand: Demand::Now,
        }
    }

    /// Draws in units that `transform` takes to the present ones.
    pub fn within(&mut self, transform: impl Into<Affine2>, draw: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer * transform.into();
        draw(self);
        self.transform = outer;
    }

    /// Fades each thing drawn by itself, so overlaps show through.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        if opacity > 0.0 {
            let outer = self.opacity;
            self.opacity = outer * opacity.min(1.0);
            draw(self);
            self.opacity = outer;
        }
    }

    pub(super) fn is_faded(&self) -> bool {
        self.opacity < 1.0
    }

    /// Draws in a light, which takes the place of any other.
    pub fn lit(&mut self, light: Light, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.light, light);
        draw(self);
        self.light = outer;
    }

    /// Draws something, and enters the box that it filled in the picture's ledger.
    pub fn entered(&mut self, subject: Subject, name: &'static str, draw: impl FnOnce(&mut Self)) {
        let is_outermost = self.scratch.ledger.begin(self.picture);
        draw(self);
        if is_outermost {
            self.scratch.ledger.end(subject, name, self.picture);
        }
    }

    /// Returns the box of each thing of this subject that has been drawn so far, in the present units.
    pub fn drawn(&self, subject: Subject) -> impl Iterator<Item = Rect> {
        let (entries, from_points) = (self.scratch.ledger.entries().iter(), self.transform.inverse());
        entries.filter(move |entry| entry.subject == subject).map(move |entry| entry.rect.transformed(from_points))
    }

    /// Adds triangles that have a clear margin round a drawing, which the ledger leaves out.
    #[inline(always)]
    pub(super) fn add_with_margin(&mut self, drawing: Rect, colour: [u8; 4], add: impl FnOnce(&mut Picture)) {
        self.scratch.ledger.catch_up(self.picture);
        add(self.picture);
        self.scratch.ledger.count_as(self.picture, drawing, self.transform, colour);
    }

    pub fn sprite(&mut self, sprite: impl Into<Sprite>, place: impl Into<Place>) {
        self.tinted(sprite, place, colour::WHITE);
    }

    /// Draws a sprite with its colours multiplied by `tint`.
    pub fn tinted(&mut self, sprite: impl Into<Sprite>, place: impl Into<Place>, tint: Colour) {
        self.draw_sprite(sprite.into(), place.into().into(), tint);
    }

    /// Draws a tinted sprite whose own units `place` takes to the present ones.
    pub fn draw_sprite(&mut self, sprite: Sprite, place: Affine2, tint: Colour) {
        let transform = self.transform * place;
        self.stamp(self.region_at(sprite, enlargement(transform) * self.picture.scale), transform, tint);
    }

    /// Draws many of one small sprite in one tint, each at a point and a scale of up to about 1.
    pub fn scatter(&mut self, sprite: impl Into<Sprite>, copies: impl IntoIterator<Item = (Vec2, f32)>, tint: Colour) {
        let region = self.region(sprite.into());
        let corners = Mapping::new(self.transform, &region, self.ink(tint)).quad(region.inked);
        for (at, scale) in copies {
            let (at, pivot) = (self.transform.transform_point2(at), self.transform.translation);
            let mut copy = corners;
            copy.iter_mut().for_each(|corner| corner.at = at + (corner.at - pivot) * scale);
            self.picture.add_quad(copy);
        }
    }

    /// Draws only the part of a sprite that is inside `part`, which is in the sprite's own units.
    pub fn cropped(&mut self, sprite: impl Into<Sprite>, place: Place, part: Rect, tint: Colour) {
        self.within(place, |canvas| {
            let region = canvas.region(sprite.into());
            canvas.fan(region, &region.inked.inside(part).corners(), tint);
        });
    }

    /// Asks for scenery to be made ahead, because it may be drawn later on this screen but is not drawn yet.
    pub fn prefetch(&self, scenery: impl IntoIterator<Item = impl Into<Sprite>>) {
        scenery.into_iter().for_each(|art| self.scratch.demands.note(art.into(), Demand::Soon));
    }

    /// Draws the whole of a sprite, whose own units `transform` takes to points.
    #[inline(always)]
    pub(super) fn stamp(&mut self, region: Region, transform: Affine2, tint: Colour) {
        /// Corners are cut off where that spares this many square points, which is worth four more vertices.
        const WORTH_CUTTING: f32 = 60.0;
        let mapping = Mapping::new(transform, &region, self.ink(tint));
        let is_cut = region.corners.area() * transform.matrix2.determinant().abs() > WORTH_CUTTING;
        self.scratch.ledger.catch_up(self.picture);
        if is_cut {
            self.picture.add_octagon(mapping.vertices(region.corners.octagon(region.inked)));
        } else {
            self.picture.add_quad(mapping.quad(region.inked));
        }
        self.scratch.ledger.count_as(self.picture, region.drawing, transform, mapping.colour);
    }

    pub(super) fn conditions(&self) -> Conditions {
        let Self { transform, opacity, light, demand, .. } = *self;
        Conditions {
            transform,
            opacity,
            light,
            demand,
            scale: self.picture.scale,
            scenery_moves: self.atlas.scenery_moves(),
        }
    }

    /// Notes that a sprite is wanted, and returns the size of it that suits the present transform.
    #[inline]
    pub(super) fn region(&self, sprite: Sprite) -> Region {
        self.region_at(sprite, self.pixels_per_unit())
    }

    #[inline(always)]
    pub(super) fn region_at(&self, sprite: Sprite, pixels_per_unit: f32) -> Region {
        let sprite = self.atlas.cheapest(sprite, pixels_per_unit);
        self.scratch.demands.note(sprite, self.demand);
        self.atlas.region(sprite, pixels_per_unit)
    }

    pub(super) fn pixels_per_unit(&self) -> f32 {
        enlargement(self.transform) * self.picture.scale
    }

    pub(super) fn solid_texel(&self) -> Vec2 {
        self.solid_texel
    }

    #[inline]
    pub(super) fn ink(&self, colour: Colour) -> [u8; 4] {
        // Most sprites are drawn just as they are.
        if colour == colour::WHITE && self.opacity == 1.0 && self.light.strength == 0.0 {
            return [u8::MAX; 4];
        }
        self.light.on(colour).faded(self.opacity).premultiplied()
    }

    /// Uncovers the part of a sprite under a triangle fan, whose points are in the sprite's units.
    pub(super) fn fan(&mut self, region: Region, points: &[Vec2], tint: Colour) {
        let mapping = Mapping::new(self.transform, &region, self.ink(tint));
        self.add_with_margin(region.drawing, mapping.colour, |picture| {
            let vertices = points.iter().map(|&point| mapping.vertex(point));
            picture.add(points.len(), vertices, (2..points.len()).map(|last| [0, last - 1, last]));
        });
    }
}

/// Returns the greater of the scales that a transform gives its two axes.
fn enlargement(Affine2 { matrix2: axes, .. }: Affine2) -> f32 {
    axes.x_axis.length_squared().max(axes.y_axis.length_squared()).sqrt()
}
