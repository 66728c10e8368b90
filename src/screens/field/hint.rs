//! Ghost fingers that show a day's move until the player has made it, and a plain loop whenever they seem stuck.
//! They never block.

use super::Moment;
use super::slack::draw_dot;
use crate::anim::ease;
use crate::content::{Lesson, Role, Stat};
use crate::geometry::{Rect, curve};
use crate::lasso::{Animal, Round};
use crate::paint::{Art, Canvas, Place, Ribbon, arc, colour};
use glam::Vec2;
use std::f32::consts::TAU;

/// The seconds without play before a hint comes: usually the first, and the second while there is a move to learn.
const IDLE_SECONDS: f32 = 4.0;
const EAGER_SECONDS: f32 = 0.7;
/// A move that has not been tried is shown eagerly only for the day's first few waves.
const EAGER_WAVES: usize = 4;
const POINTS: usize = 61;

type Path = [Vec2; POINTS];

/// What one ghost finger draws, or two at once.
struct Move {
    first: Path,
    second: Option<Path>,
    seconds: f32,
    /// Whether the finger holds still at the start, and then leads a treat.
    has_treat: bool,
}

impl Move {
    fn new(first: Path, second: Option<Path>) -> Self {
        Self { first, second, seconds: 1.5, has_treat: false }
    }
}

/// Draws a hint, if one is due. `idle` is the seconds since the player last played.
pub fn draw(canvas: &mut Canvas<'_>, round: &Round, idle: f32, uses_taps: bool, moment: Moment) {
    if idle < EAGER_SECONDS || round.is_over() {
        return;
    }
    let taught = lesson(round, moment);
    let is_new = taught.is_some() || (round.level().lesson == Lesson::First && round.score() == 0);
    let shown = idle - if is_new && round.progress().waves_sent <= EAGER_WAVES { EAGER_SECONDS } else { IDLE_SECONDS };
    if uses_taps && !taught.as_ref().is_some_and(|taught| taught.has_treat) && herds(round, moment).next().is_some() {
        return canvas.faded(ease::through(shown, 0.0, 0.3), |canvas| draw_taps(canvas, round, shown, moment));
    }
    let plain = || Some(Move::new(ring(herds(round, moment).next()?.1, 0.4, 1.0, moment), None));
    let Some(Move { first, second, seconds, has_treat }) =
        taught.or_else(plain).or_else(|| treat(round, moment)).filter(|_| shown > 0.0)
    else {
        return;
    };
    canvas.faded(ease::through(shown, 0.0, 0.3), |canvas| {
        [first].iter().chain(&second).for_each(|path| draw_finger(canvas, path, shown, seconds, has_treat));
    });
}

/// Returns, for each herd that can be ringed with no stranger, one of its animals and the box round it on screen.
fn herds(round: &Round, moment: Moment) -> impl Iterator<Item = (&Animal, Rect)> + Clone {
    round.pasture().herds.iter().filter(|herd| herd.species.get().role == Role::Ordinary).filter_map(move |herd| {
        let members = round.pasture().members(herd.id).filter(|animal| animal.is_loose());
        let (first, bounds) =
            (members.clone().next()?, Rect::bounding(members.map(|animal| moment.view.to_screen(animal.at))));
        let is_inside = |other: &&Animal| {
            ((moment.view.to_screen(other.at) - bounds.centre()) / radii(bounds, moment)).length() < 0.95
        };
        let fits = |other: &Animal| other.fits(first.kind());
        round.pasture().animals.iter().filter(is_inside).all(fits).then_some((first, bounds))
    })
}

/// Returns the move that the day teaches, or `None` once it has been made or while the field gives no chance of it.
fn lesson(round: &Round, moment: Moment) -> Option<Move> {
    let (tally, herds) = (&round.sides()[0].tally, herds(round, moment));
    if round.level().lesson == Lesson::Treat && tally.stats.get(Stat::Lured) == 0 {
        return treat(round, moment);
    }
    let (animal, first) = herds.clone().next()?;
    let second = herds.clone().find(|(other, _)| other.species != animal.species).map(|(_, bounds)| bounds);
    match round.level().lesson {
        Lesson::First | Lesson::Eight if tally.stats.get(Stat::Combos) == 0 => {
            Some(Move { seconds: 2.8, ..Move::new(figure_eight(first, second?, moment), None) })
        }
        Lesson::TwoRopes if !tally.has_used_two_ropes && tally.stats.get(Stat::Combos) < 3 => {
            Some(Move::new(ring(first, 0.5, 1.0, moment), Some(ring(second?, 0.5, -1.0, moment))))
        }
        Lesson::Hug if !tally.has_hugged => {
            Some(Move::new(ring(first, 0.54, 0.44, moment), Some(ring(first, 0.46, -0.44, moment))))
        }
        _ => None,
    }
}

/// Returns a move that leads an animal away with a treat.
/// It picks a monkey if one is out, since he is what spoils a loop.
fn treat(round: &Round, Moment { view, .. }: Moment) -> Option<Move> {
    let tempted = round
        .pasture()
        .animals
        .iter()
        .filter(|animal| animal.is_loose() && animal.species.get().role == Role::Ordinary);
    let from = view.to_screen(tempted.min_by_key(|animal| !animal.species.get().is_greedy)?.at);
    // The treat is led along the field, toward whichever end has more room.
    let along = view.turned(Vec2::Y);
    let way = along * along.dot(view.field.centre() - from).signum();
    let path = curve::evenly([from, from + way * 190.0 * view.size()].into_iter());
    Some(Move { has_treat: true, ..Move::new(path, None) })
}

fn radii(herd: Rect, moment: Moment) -> Vec2 {
    herd.size() * 0.58 + 48.0 * moment.view.size()
}

/// Returns an arc round a herd. `from` and `turns` are in turns, clockwise from 12 o'clock.
fn ring(herd: Rect, from: f32, turns: f32, moment: Moment) -> Path {
    curve::evenly(
        arc(herd.centre(), radii(herd, moment), from, from + turns, 40).map(|at| moment.view.field.nearest(at)),
    )
}

/// Returns a path that starts between two herds, goes round one, and goes round the other the opposite way.
fn figure_eight(first: Rect, second: Rect, moment: Moment) -> Path {
    let waist = first.centre().midpoint(second.centre());
    let lobe = |herd: Rect, way: f32| {
        let toward_waist = (waist - herd.centre()).to_angle() / TAU + 0.25;
        arc(herd.centre(), radii(herd, moment), toward_waist + way * 0.14, toward_waist + way * 0.86, 8).chain([waist])
    };
    let bends: arrayvec::ArrayVec<Vec2, 21> =
        [waist].into_iter().chain(lobe(first, 1.0)).chain(lobe(second, -1.0)).collect();
    curve::evenly_smoothed(&bends)
}

/// Draws a glove that taps a herd, and then a herd of another kind if there is one, as tap to lasso is played.
fn draw_taps(canvas: &mut Canvas<'_>, round: &Round, shown: f32, moment: Moment) {
    const TAP_SECONDS: f32 = 1.1;
    let Some((first, _)) = herds(round, moment).next() else { return };
    let other = herds(round, moment).map(|(animal, _)| animal).find(|animal| animal.species != first.species);
    let mut spots = [first, other.unwrap_or(first)].map(|animal| moment.view.to_screen(animal.at));
    let (taps, share) = ((shown.max(0.0) / TAP_SECONDS) as usize, (shown.max(0.0) / TAP_SECONDS).fract());
    spots.rotate_left(taps % 2);
    let tip = spots[0].lerp(spots[1], ease::smooth(ease::through(share, 0.6, 0.4)));
    let (pressed, spread) = (ease::hump(ease::through(share, 0.05, 0.35)), ease::through(share, 0.2, 0.4));
    canvas.ring(spots[0], 12.0 + 34.0 * ease::out(spread), 4.0, colour::WHITE.faded(ease::hump(spread.sqrt())));
    canvas.disc(tip, 14.0 * pressed, colour::WHITE.faded(0.5));
    let hover = Vec2::new(7.0, 12.0) * (1.0 - pressed);
    canvas.sprite(Art::Glove, Place::at(tip + hover).scaled(0.9 - 0.14 * pressed).turned(-0.5));
}

/// Draws a dotted path, and a glove that traces it in `seconds`, over and over.
fn draw_finger(canvas: &mut Canvas<'_>, path: &Path, shown: f32, seconds: f32, has_treat: bool) {
    let start = if has_treat { 1.1 } else { 0.35 };
    let cycle = start + seconds + 0.75;
    let time = shown.rem_euclid(cycle);
    let pitch = (12.0 / path[0].distance(path[1])).ceil().clamp(1.0, 12.0) as usize;
    path.iter().step_by(pitch).for_each(|&dot| draw_dot(canvas, dot));
    let reached = ease::smooth(ease::through(time, start, seconds)) * (POINTS - 1) as f32;
    let tip = path[reached as usize].lerp(path[(reached as usize + 1).min(POINTS - 1)], reached.fract());
    canvas.faded(ease::through(time, 0.0, 0.25).min(ease::through(cycle - time, 0.1, 0.35)), |canvas| {
        if has_treat {
            canvas.pie(tip, 26.0, ease::through(time, 0.3, 0.5), colour::WHITE.faded(0.6));
            canvas.sprite(Art::Treat, Place::at(tip - Vec2::Y * 46.0).scaled(ease::pop((time - 0.8) / 0.25)));
        } else {
            let drawn = path[..=reached as usize].iter().copied().chain([tip]);
            canvas.faded(0.7, |canvas| canvas.rope(drawn, Ribbon::plain(Ribbon::WIDTH)));
        }
        canvas.disc(tip, 14.0, colour::WHITE.faded(0.5));
        canvas.sprite(Art::Glove, Place::at(tip).scaled(0.8).turned(-0.5));
    });
}
