//! The snacks on the picnic blanket, each on a plate of its own.

use super::Moment;
use super::board::{Board, Claim};
use crate::anim::ease;
use crate::content::Patch;
use crate::lasso::Round;
use crate::paint::{Art, Canvas, Dial, Place, Sprite, colour};
use glam::Vec2;
use std::f32::consts::TAU;

/// Plates stand in a ring at this share of the picnic's radius. More than the first ring holds make a second inside it.
const RING: f32 = 0.56;
const IN_A_RING: u32 = 8;
/// How far above its plate a snack's middle is, in points on a phone.
const ON_PLATE: f32 = 11.0;
/// How far above a monkey's middle he holds one.
const HELD_UP: f32 = 42.0;

/// Returns where the plate at this index is among `of` plates, in field units. The last snack is the first to go.
pub fn plate(picnic: &Patch, index: u32, of: u32) -> Vec2 {
    let outer = of.min(IN_A_RING);
    let (place, count, reach) =
        if index < outer { (index, outer, RING) } else { (index - outer, of - outer, 0.4 * RING) };
    let reach = if count == 1 { 0.0 } else { reach * picnic.radius };
    picnic.centre + Vec2::from_angle((place as f32 / count as f32 - 0.25) * TAU) * reach
}

/// Returns where a snack is drawn when its plate is at this point on screen.
fn on_plate(plate: Vec2, moment: Moment) -> Vec2 {
    plate - Vec2::Y * ON_PLATE * moment.view.size()
}

/// Draws the plates and their snacks, but for so many that are still flying back. One that is being pinched trembles.
pub fn draw(canvas: &mut Canvas<'_>, round: &Round, in_flight: u32, moment: Moment) {
    let (Some(snacks), Moment { view, now, is_calm, .. }) = (round.snacks(), moment) else { return };
    let Some(picnic) = round.level().terrain.picnic() else { return };
    let plates = (0..snacks.of).map(|index| view.to_screen(plate(picnic, index, snacks.of)));
    plates.clone().for_each(|at| canvas.sprite(Art::SnackPlate, Place::at(at).scaled(view.size())));
    let is_pinched = !is_calm && round.pasture().animals.iter().any(|animal| animal.snack.dial().is_some());
    for (index, at) in (1..=snacks.on_blanket.saturating_sub(in_flight)).zip(plates) {
        let tremble = if is_pinched && index == snacks.on_blanket { 0.18 * (now * 26.0).sin() } else { 0.0 };
        canvas.sprite(Art::SnackCake, Place::at(on_plate(at, moment)).scaled(view.size()).turned(tremble));
    }
}

/// Draws a snack on its way from a point on screen to its plate. With reduced motion it fades in there.
pub fn draw_flying(canvas: &mut Canvas<'_>, from: Vec2, plate: Vec2, life: f32, moment: Moment) {
    let (to, size) = (on_plate(moment.view.to_screen(plate), moment), moment.view.size());
    if moment.is_calm {
        return canvas.tinted(Art::SnackCake, Place::at(to).scaled(size), colour::WHITE.faded(life));
    }
    let rise = ease::hump(life);
    let at = (from - Vec2::Y * HELD_UP * size).lerp(to, ease::smooth(life)) - Vec2::Y * 50.0 * size * rise;
    canvas.sprite(Art::SnackCake, Place::at(at).scaled(size * (1.0 + 0.5 * rise)).turned(TAU * ease::smooth(life)));
}

/// Posts a snack that goes bite by bite, over the monkey at this point on screen, until only its plate is left.
pub fn post_eaten(board: &mut Board<'_, '_>, id: u32, thief: Vec2, life: f32) {
    const BITES: f32 = 4.0;
    let (view, plate) = (board.moment.view, Vec2::Y * ON_PLATE);
    let bounds = Sprite::from(Art::SnackPlate).bounds().moved(plate).joined(Sprite::from(Art::SnackCake).bounds());
    // He hops for joy, and it must not hide his face.
    let (wish, size) = (view.above(thief, 2.0 * HELD_UP * view.size(), 0), 1.5 * view.size());
    let claim = Claim::score(("eaten snack", id), wish, bounds.scaled(size)).swollen(ease::out((1.0 - life) * 8.0));
    board.post(claim, |canvas, _| {
        canvas.within(Place::at(Vec2::ZERO).scaled(size), |canvas| {
            canvas.sprite(Art::SnackPlate, plate);
            let eaten = (life * (BITES + 2.0)).floor() / BITES;
            canvas.dial(Art::SnackCake, Vec2::ZERO, Dial::CLOCKWISE.reversed(), eaten);
        });
    });
}
