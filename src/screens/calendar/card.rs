//! The card that tells of the chosen day: its picture, its twist and the best that has been done on it.

use super::layout::CalendarLayout;
use super::twist;
use super::words::day_words;
use crate::anim::ease;
use crate::content::{Daily, Twist};
use crate::date::Date;
use crate::geometry::Rect;
use crate::language::{Msg, Phrase};
use crate::paint::{Align, Art, Canvas, Lettering, Place, colour};
use crate::save::Stamp;
use crate::screens::field::scenery::Vista;
use crate::screens::portrait;
use crate::screens::puppet::{self, Puppet};
use crate::screens::{Age, Boast, Description, DrawContext, UpdateContext, daily_buttons};
use crate::ui::{Control, Role, plate};
use glam::{Affine2, Vec2, vec2};

/// The size of picture that the figures are placed for.
const STAGE: Vec2 = vec2(280.0, 116.0);
const BEST: Vec2 = vec2(138.0, 28.0);
/// The landmark waits this long to be shown, in which its art is made a little at a time.
const LANDMARK_SECONDS: f32 = 0.16;

pub struct Card {
    pub daily: Daily,
    venue: Phrase,
    /// The puppets of the twist's figures, in their order.
    puppets: Vec<Puppet>,
    pub age: Age,
}

fn stage(picture: Rect) -> Affine2 {
    let scale = (picture.size() / STAGE).min_element().min(1.3);
    let spare = picture.height() - STAGE.y * scale;
    Place::at(picture.at(1.0, 1.0) - vec2(106.0 * scale, 7.0 * scale + 0.12 * spare)).scaled(scale).into()
}

fn best_place(layout: &CalendarLayout) -> Rect {
    Rect::around(layout.picture().at(1.0, 0.0) + vec2(-BEST.x / 2.0 - 6.0, 2.0), BEST)
}

impl Card {
    pub fn of(date: Date) -> Self {
        let daily = Daily::of(date);
        let figures = twist::tableau(daily.twist()).0.iter().zip(u64::from(date.number())..);
        let puppets = figures.map(|(&(actor, ..), seed)| Puppet::new(actor.species(&daily).get().rig(), seed));
        Self { daily, venue: Phrase::of_level(daily.venue.name), puppets: puppets.collect(), age: Age::default() }
    }

    pub fn step(&mut self, cx: &mut UpdateContext<'_>) {
        self.age.step();
        for puppet in &mut self.puppets {
            puppet.idle(cx);
            if let Some(call) = puppet.answering_call(self.age.0 as u8) {
                cx.play(call);
            }
        }
    }

    /// Pokes the animal that a finger has landed on, if there is one.
    pub fn poke(&mut self, at: Vec2, layout: &CalendarLayout) {
        let at = stage(layout.picture()).inverse().transform_point2(at);
        let is_touched = |&(_, feet, scale): &twist::Figure| puppet::is_touched(feet.into(), scale, at);
        if let Some(index) = twist::tableau(self.daily.twist()).0.iter().rposition(is_touched) {
            self.puppets[index].poke();
        }
    }

    pub fn describe<M>(&self, layout: &CalendarLayout, cx: &DrawContext<'_>, out: &mut Description<'_, M>) {
        let (caption, date) = (layout.caption(), self.daily.date);
        let row = |down: f32| Rect::around(caption.at(0.5, down), vec2(caption.width() - 120.0, 24.0));
        out.show(Control::new("date", Role::Text, row(0.3)), day_words(date));
        out.show(Control::new("twist", Role::Text, row(0.7)), self.daily.twist().name());
        out.show(Control::new("venue", Role::Text, layout.picture()), &self.venue);
        if let Some(stamp) = cx.diary().stamp(date) {
            let (place, stars) = (best_place(layout), stamp.star_count());
            out.show(Control::figure("stars", place.inset([0.0, 70.0, 0.0, 0.0]), stars as u32), Msg::SpokenStars);
            out.show(Control::figure("score", place.inset([0.0, 0.0, 0.0, 68.0]), stamp.best), Msg::SpokenScore);
            daily_buttons::copy(Boast { date, score: stamp.best, stars }, layout.copy(), cx, out);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, layout: &CalendarLayout, cx: &DrawContext<'_>) {
        let (caption, stamp) = (layout.caption(), cx.diary().stamp(self.daily.date));
        plate::PANEL.draw_round(canvas, layout.card, layout.picture());
        self.draw_picture(canvas, layout.picture(), cx);
        if let Some(stamp) = stamp {
            draw_best(canvas, best_place(layout), stamp);
        }
        let badge = Place::at(caption.at(0.0, 0.5) + Vec2::X * 27.0).scaled(self.entrance(0.0, cx));
        canvas.within(badge, |canvas| twist::draw_badge(canvas, &self.daily));

        let (left, room) =
            (caption.at(0.0, 0.5) + Vec2::X * 60.0, caption.width() - if stamp.is_some() { 114.0 } else { 62.0 });
        let bold = Lettering::bold(21.0, colour::INK).aligned(Align::Left).fitted(room);
        canvas.write(day_words(self.daily.date), left - Vec2::Y * 11.0, bold);
        let (words, ink) = match daily_buttons::has_just_copied(self.daily.date, cx) {
            true => (Msg::DailyCopied, colour::TEAL),
            false => (self.daily.twist().name(), colour::SOFT_INK),
        };
        canvas.write(words, left + Vec2::Y * 13.0, Lettering::plain(17.0, ink).aligned(Align::Left).fitted(room));
    }

    /// Returns the size of something that pops up after `delay` seconds.
    fn entrance(&self, delay: f32, cx: &DrawContext<'_>) -> f32 {
        if cx.is_calm() { 1.0 } else { ease::pop(ease::through(self.age.now(cx), delay, 0.25)).max(0.01) }
    }

    fn draw_picture(&self, canvas: &mut Canvas<'_>, picture: Rect, cx: &DrawContext<'_>) {
        let (daily, stage) = (&self.daily, stage(picture));
        let vista = Vista::of(daily.venue.scene, daily.venue.season, daily.twist() == Twist::Dusk);
        let horizon = stage.transform_point2(Vec2::NEG_Y * 50.0).y;
        vista.draw_land(canvas, picture, horizon, self.age.breeze(cx));
        let room = Rect { min: picture.min + 6.0, max: vec2(picture.at(0.44, 0.0).x, horizon + 16.0) };
        let faded_in = ease::through(self.age.now(cx), LANDMARK_SECONDS, if cx.is_calm() { 0.2 } else { 0.02 });
        vista.draw_landmark(canvas, room, faded_in, self.entrance(LANDMARK_SECONDS, cx).min(1.04));

        let (figures, properties) = twist::tableau(daily.twist());
        canvas.within(stage, |canvas| {
            for (index, (puppet, &(_, feet, scale))) in self.puppets.iter().zip(figures).enumerate() {
                let place = Place::at(feet.into()).stretched(scale, scale.abs());
                let place = place.scaled(self.entrance(0.03 * index as f32, cx));
                puppet.draw_standing(canvas, place, cx.ahead);
                if daily.twist() == Twist::Boss && index + 1 == figures.len() {
                    canvas.within(place, |canvas| draw_crown(canvas, puppet, cx.ahead));
                }
            }
            for &(art, at, scale) in properties {
                canvas.sprite(art, Place::at(at.into()).scaled(scale * self.entrance(0.1, cx)));
            }
        });
    }
}

fn draw_crown(canvas: &mut Canvas<'_>, king: &Puppet, ahead: f32) {
    let rig = king.rig();
    let crown = portrait::crown_on(Place::at(rig.marks.crown));
    canvas.within(king.frame_of(rig.head, ahead), |canvas| canvas.sprite(Art::BossCrown, crown));
}

fn draw_best(canvas: &mut Canvas<'_>, place: Rect, stamp: Stamp) {
    canvas.rounded(place.grown(2.0), f32::MAX, colour::PAPER);
    canvas.rounded(place, f32::MAX, colour::INK);
    for star in 0..3 {
        let at = Place::at(place.at(0.0, 0.5) + Vec2::X * (16.0 + 19.0 * star as f32));
        if star < stamp.star_count() {
            canvas.sprite(Art::Star, at.scaled(0.68));
        } else {
            canvas.tinted(Art::Star, at.scaled(0.52), colour::hex(0x8878C0).faded(0.7));
        }
    }
    let lettering = Lettering::bold(18.0, colour::PAPER).fitted(62.0);
    canvas.write(stamp.best, place.at(1.0, 0.5) - Vec2::X * 39.0, lettering);
}
