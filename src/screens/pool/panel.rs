//! The controls beside the green: the sling's handle with its power dial, the wheel and the two buttons.

use super::balls::{art_of, draw_ball};
use super::input::WHEEL_RATIO;
use super::layout::PoolLayout;
use super::spin::draw_tip;
use crate::anim::ease;
use crate::geometry::Rect;
use crate::language::{Msg, Phrase};
use crate::paint::{Art, Canvas, Lettering, Place, Ribbon, colour};
use crate::pool::eight_ball::{BREAK_POWER, EIGHT, Group, Player};
use crate::pool::{EightBall, Game};
use crate::ui::plate::{self, Plate};
use glam::{DVec2, Quat, Vec2, vec2};

pub const HANDLE_RADIUS: f32 = 25.0;
const NIGHT: Plate = Plate { face: colour::hex(0x2F4570), lip: colour::hex(0x22335A), ..plate::PAPER };
const PALE: colour::Colour = colour::hex(0xC5D0F5);

/// Draws the handle's track. There is a `time` only while the handle can be taken.
pub fn draw_track(canvas: &mut Canvas<'_>, layout: &PoolLayout, is_break: bool, time: Option<f32>) {
    let [rest, full] = layout.pull;
    let (way, mark) = (layout.pull_axis(), layout.handle_at(BREAK_POWER as f32));
    canvas.dash(rest - way * 42.0, full + way * 8.0, 34.0, colour::hex(0x0F1A36));
    for chevron in 1..=4 {
        let at = rest.lerp(full, 0.08 + chevron as f32 * 0.2);
        let lit = time.map_or(0.0, |time| ease::hump((time * 0.8 - chevron as f32 * 0.14).rem_euclid(1.0) * 2.0));
        if !is_break || (mark - at).dot(way) > 10.0 {
            canvas.tinted(Art::IconBack, Place::at(at).turned((-way).to_angle()), PALE.faded(0.22 + 0.5 * lit));
        }
    }
    if is_break {
        // The stretch for a fair break is square at the mark, and round at the end of the track.
        let (end, across) = (full + way * 8.0, way.perp() * 15.0);
        canvas.rect(Rect::bounding([mark - across, end + across]), colour::TEAL);
        canvas.disc(end, 15.0, colour::TEAL);
        canvas.dash(mark - across * 1.25, mark + across * 1.25, 4.0, colour::GOLD);
        let middle = mark.lerp(end + way * 15.0, 0.5);
        if layout.is_turned {
            canvas.tinted(Art::Sparkle, Place::at(middle).scaled(0.8), colour::GOLD);
        } else {
            let lettering = Lettering::plain(14.0, colour::PAPER).fitted(mark.distance(end) + 6.0);
            canvas.write(Msg::PoolBreakMark, middle, lettering);
        }
    }
}

/// Draws the handle and its power dial. `held` is how far along the track a finger has the handle, and while one does,
/// the dial grows to be seen round it.
pub fn draw_handle(canvas: &mut Canvas<'_>, layout: &PoolLayout, power: f32, held: Option<f32>, can_be_taken: bool) {
    let [rest, full] = layout.pull;
    // A handle that no finger holds moves as one that is held does, so that it reaches the mark at the same power.
    let unheld = rest.lerp(layout.handle_at(power), (power * 10.0).min(1.0));
    let (way, handle) = (layout.pull_axis(), held.map_or(unheld, |share| rest.lerp(full, share)));
    canvas.rope([handle, rest - way * 44.0], Ribbon::plain(9.0 - 2.5 * power));
    canvas.sprite(Art::Peg, Place::at(rest - way * 44.0).scaled(1.2));
    canvas.disc(handle, HANDLE_RADIUS, colour::INK);
    let knob = if can_be_taken { plate::GOLD } else { NIGHT };
    canvas.disc(handle, 23.0, knob.lip);
    canvas.disc(handle - Vec2::Y * 1.5, 21.0, knob.face);
    canvas.tinted(Art::IconBack, Place::at(handle + way).scaled(1.1).turned((-way).to_angle()), colour::INK);
    if held.is_none() && power == 0.0 {
        return;
    }
    let dial = Place::at(handle).scaled(if held.is_some() { 1.05 } else { 0.72 });
    canvas.sprite(Art::RingEdge, dial);
    canvas.ring_dial(dial, NIGHT.face, colour::hex(0xFF9A3C).mixed(colour::COMBO, power), power);
    let at = beside_handle(layout, handle);
    canvas.write(Phrase::percent((power * 100.0).ceil() as u32), at, Lettering::heading(22.0));
}

/// Writes, beside the handle's percentage, that a break of this power would be a foul.
pub fn draw_too_soft(canvas: &mut Canvas<'_>, layout: &PoolLayout, power: f32) {
    let at = beside_handle(layout, layout.handle_at(power)) - Vec2::Y * 26.0;
    canvas.write(Msg::PoolTooSoft, at, Lettering::heading(17.0).fitted(90.0));
}

/// Returns a place for words about the handle that the finger on it does not hide.
fn beside_handle(layout: &PoolLayout, handle: Vec2) -> Vec2 {
    let toward_green = Vec2::X * (layout.cloth.centre().x - handle.x).signum();
    handle + if layout.is_turned { toward_green * 76.0 } else { Vec2::NEG_Y * 62.0 }
}

fn draw_caption(canvas: &mut Canvas<'_>, layout: &PoolLayout, control: Rect, words: Msg) {
    let foot = if layout.is_turned { control.max.y } else { layout.spin.max.y };
    // A button's caption gets less room than the wheel's, since another button may be close beside it.
    let room = control.width() + if control == layout.wheel { 24.0 } else { 10.0 };
    let (lettering, drop) =
        if layout.is_short { (Lettering::heading(14.0), 1.0) } else { (Lettering::plain(14.0, PALE), 14.0) };
    canvas.write(words, vec2(control.centre().x, foot + drop), lettering.fitted(room));
}

/// Draws the wheel for fine aim, whose notches are on a drum that turns with the aim.
pub fn draw_wheel(canvas: &mut Canvas<'_>, layout: &PoolLayout, heading: f64) {
    const NOTCH: f32 = 0.17;
    let (face, axis) = (NIGHT.draw(canvas, layout.wheel), layout.wheel_axis());
    let radius = face.size().dot(axis) / 2.0 - 14.0;
    let turned = (-heading / WHEEL_RATIO / f64::from(radius)).rem_euclid(NOTCH.into()) as f32;
    for angle in (-9..9).map(|notch| notch as f32 * NOTCH + turned).filter(|angle| angle.abs() < 1.35) {
        let (at, half) = (face.centre() + axis * radius * angle.sin(), axis.perp() * (5.0 + 4.0 * angle.cos()));
        canvas.line([at - half, at + half], 2.0, PALE.faded(0.75 * angle.cos()));
    }
    canvas.dash(face.centre() - axis.perp() * 13.0, face.centre() + axis.perp() * 13.0, 4.0, colour::GOLD);
    draw_caption(canvas, layout, layout.wheel, Msg::PoolFineAim);
}

pub fn draw_spin_button(canvas: &mut Canvas<'_>, layout: &PoolLayout, tip: DVec2) {
    let face = NIGHT.draw(canvas, layout.spin);
    draw_ball(canvas, Art::BallHay, face.centre(), 21.0, Quat::IDENTITY);
    draw_tip(canvas, face.centre(), 21.0, tip);
    draw_caption(canvas, layout, layout.spin, Msg::PoolSpin);
}

pub fn draw_lasso_button(canvas: &mut Canvas<'_>, layout: &PoolLayout, is_ready: bool, is_out: bool) {
    let face = if is_out { plate::TEAL } else { NIGHT }.draw(canvas, layout.lasso);
    canvas.tinted(
        Art::IconLasso,
        Place::at(face.centre()).scaled(1.5),
        colour::WHITE.faded(if is_ready { 1.0 } else { 0.25 }),
    );
    if is_ready {
        let badge = face.at(0.88, 0.1);
        canvas.disc(badge, 11.0, colour::INK);
        canvas.disc(badge, 9.0, colour::GOLD);
        canvas.write("1", badge, Lettering::bold(14.0, colour::INK));
    }
    draw_caption(canvas, layout, layout.lasso, Msg::PoolLasso);
}

/// Draws what a player may hit. It takes the place of the lasso's button, since eight-ball has no lasso.
pub fn draw_targets(canvas: &mut Canvas<'_>, layout: &PoolLayout, game: &EightBall, player: Player) {
    let (targets, centre) = (game.targets_of(player), layout.lasso.centre());
    let mut draw = |ball: usize, aside: f32, radius: f32| {
        draw_ball(canvas, art_of(&Game::EightBall(*game), ball), centre + Vec2::splat(aside), radius, Quat::IDENTITY);
    };
    let words = match [Group::Solids, Group::Stripes].map(|group| targets.and(group.balls()).iter().next()) {
        [Some(solid), Some(stripe)] => {
            draw(solid, -8.0, 16.0);
            draw(stripe, 8.0, 16.0);
            Msg::PoolEither
        }
        [Some(ball), None] | [None, Some(ball)] => {
            draw(ball, 0.0, 21.0);
            if ball > EIGHT { Msg::PoolStripes } else { Msg::PoolSolids }
        }
        [None, None] => {
            draw(EIGHT, 0.0, 21.0);
            Msg::PoolEight
        }
    };
    draw_caption(canvas, layout, layout.lasso, words);
}
