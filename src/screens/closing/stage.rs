//! What a story draws with: the instant, the land and the troupe.
//!
//! Its units are points on a phone, from the middle of the ground where the story happens. Every screen shows from 200
//! to the left to 200 to the right, and from 290 above to 135 below.

use super::troupe::{Troupe, Trouper};
use crate::anim::ease;
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Colour, Place};
use crate::screens::portrait;
use crate::screens::{DrawContext, backdrop, puppet};
use arrayvec::ArrayVec;
use glam::{Affine2, Vec2, vec2};
use std::ops::RangeBounds;

pub const HORIZON: f32 = -96.0;
/// The boss's index among the roles.
pub const BOSS: usize = 0;
const MAX_ROLES: usize = 12;

pub struct Stage<'a> {
    troupe: &'a Troupe,
    /// The part of the stage that the screen covers.
    pub view: Rect,
    /// The instant of the story, and the time by the wind, which does not blow with reduced motion.
    pub time: f32,
    pub breeze: f32,
    pub is_calm: bool,
    ahead: f32,
}

impl<'a> Stage<'a> {
    pub fn new(troupe: &'a Troupe, view: Rect, cx: &DrawContext<'_>) -> Self {
        let (is_calm, ahead) = (cx.is_calm(), if cx.is_calm() { 0.0 } else { cx.ahead });
        let time = troupe.told.seconds() + ahead;
        Self { troupe, view, time, breeze: if is_calm { 0.0 } else { time }, is_calm, ahead }
    }

    /// Returns how far the story is through the span that begins at `start`, from 0 to 1.
    pub fn through(&self, start: f32, seconds: f32) -> f32 {
        ease::through(self.time, start, seconds)
    }

    pub fn member(&self, role: usize) -> &Trouper {
        &self.troupe.members[role]
    }

    /// Returns the transform to the stage from an animal's art, measured from its feet.
    fn stance(&self, role: usize) -> Affine2 {
        let member = self.member(role);
        Affine2::from(Place::at(member.feet(self.time)).scaled(member.role.scale.abs()))
            * member.facing.stance(self.is_calm)
    }

    /// Returns the transform to the stage from the drawing of one of an animal's bones, or of its head if it has none
    /// of that name.
    pub fn on_bone(&self, role: usize, bone: &str) -> Affine2 {
        let puppet = &self.member(role).puppet;
        self.stance(role) * puppet.frame_of(puppet.rig().bone(bone).unwrap_or(puppet.rig().head), self.ahead)
    }

    /// Returns the transform to the stage from the top of an animal's head, in the art's units.
    pub fn on_top(&self, role: usize) -> Affine2 {
        self.on_bone(role, "head") * Affine2::from_translation(self.member(role).puppet.top_of_head())
    }

    /// Returns where the tip of the boss's trunk is, if he is an elephant.
    pub fn trunk_tip(&self) -> Vec2 {
        self.on_bone(BOSS, "trunk").transform_point2(vec2(219.0, 72.0))
    }

    /// Draws an animal's shadow, which shrinks as it leaves the ground.
    pub fn draw_shadow(&self, canvas: &mut Canvas<'_>, role: usize) {
        let member = self.member(role);
        let spot = member.role.spot(self.time);
        let scale = member.role.scale.abs() / (1.0 + spot.z.max(0.0) / 160.0);
        puppet::shadow(canvas, Place::at(spot.truncate()).stretched(member.facing.side() * scale, scale));
    }

    pub fn draw_animal(&self, canvas: &mut Canvas<'_>, role: usize) {
        let puppet = &self.member(role).puppet;
        canvas.within(self.stance(role), |canvas| puppet.draw(canvas, Place::at(Vec2::ZERO), self.ahead));
    }

    /// Returns the roles that are at these depths, from the back to the front.
    pub fn roles_at(&self, depths: impl RangeBounds<f32>) -> ArrayVec<usize, MAX_ROLES> {
        let depth = |role: &usize| self.member(*role).role.spot(self.time).y;
        let mut roles: ArrayVec<usize, MAX_ROLES> =
            (0..self.troupe.members.len()).filter(|role| depths.contains(&depth(role))).collect();
        roles.sort_unstable_by(|a, b| depth(a).total_cmp(&depth(b)).then(a.cmp(b)));
        roles
    }

    /// Draws the land from far to near: hills on the horizon, a slope, and the ground that the story is on.
    /// `landmarks` stand on the slope, each with its place across and its scale.
    pub fn draw_land(&self, canvas: &mut Canvas<'_>, [far, slope, ground]: [Colour; 3], landmarks: &[(Art, f32, f32)]) {
        let (ridge, near) =
            (backdrop::swell(HORIZON + 22.0, 7.0, 520.0, 0.1), backdrop::swell(-34.0, 8.0, 700.0, 0.75));
        canvas.hill_behind(self.view, backdrop::swell(HORIZON - 8.0, 15.0, 370.0, 0.62), ridge, far);
        canvas.hill_behind(self.view, ridge, near, slope);
        canvas.hill(self.view, near, ground);
        for &(art, x, scale) in landmarks.iter().filter(|(_, x, _)| x.abs() < self.view.width() / 2.0 + 130.0) {
            canvas.sprite(art, Place::at(vec2(x, ridge(x) + 18.0)).stretched(scale, scale.abs()));
        }
    }

    /// Returns the part of the near ground that shows.
    pub fn ground(&self) -> Rect {
        Rect { min: vec2(self.view.min.x, -18.0), ..self.view }
    }
}

/// Draws the boss's crown, at the top of a head.
pub fn draw_crown(canvas: &mut Canvas<'_>, top: Affine2) {
    canvas.within(top, |canvas| canvas.sprite(Art::BossCrown, portrait::crown_on(Place::at(Vec2::ZERO))));
}
