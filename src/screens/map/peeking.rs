//! A regular who is still at large, peeking from behind a day that has been passed.

use super::layout::Page;
use crate::anim::ease;
use crate::campaign::{self, Stop};
use crate::content::{Eyes, content};
use crate::paint::{Canvas, Place};
use crate::screens::{DrawContext, portrait};
use glam::{Vec2, vec2};

/// The scale of its head, in layout units per unit of the art.
const SCALE: f32 = 0.36;
/// The seconds from one time that it ducks to the next, and how long it takes to duck and come up again.
const PEEK_SECONDS: f32 = 5.3;
const DUCK_SECONDS: f32 = 1.0;

/// Draws the stop's regular, if it has one to go back for. The stop's button is drawn later, and hides its chin.
pub fn draw(canvas: &mut Canvas<'_>, stop: Stop, page: &Page, cx: &DrawContext<'_>, time: f32) {
    let is_passed_day = matches!(stop, Stop::Day(_)) && stop.is_passed(cx.save);
    let at_large = campaign::regular_at_large(cx.save, &content().days[stop.day()]);
    let Some(regular) = at_large.filter(|_| is_passed_day) else { return };
    // Each keeps its own time, so that no two duck together.
    let own_time = if cx.is_calm() { DUCK_SECONDS } else { (time + regular.0 as f32 * 1.9) % PEEK_SECONDS };
    let out = 1.0 - ease::smooth(1.4 * ease::hump(own_time / DUCK_SECONDS));
    let eyes = if (3.0..3.13).contains(&own_time) { Eyes::Shut } else { Eyes::Open };
    // A finale's crown has the top of its button, so there it leans farther over.
    let (rect, lean) = (page.rect(stop), if stop.is_finale() { -1.0 } else { -0.5_f32 });
    let way = Vec2::from_angle(lean).rotate(Vec2::NEG_Y);
    let at = rect.centre() + vec2(0.0, -2.0) + way * (rect.width() / 2.0 + 9.0) * out;
    // It looks away from the button, which would hide a muzzle or a beak.
    let face = Place::at(at).scaled(SCALE * ease::lerp(0.5, 1.0, out)).stretched(-1.0, 1.0).turned(lean * 0.2);
    portrait::draw_regular(canvas, regular, face, eyes);
}
