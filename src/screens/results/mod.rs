//! The end of a day: how it went, the animals dancing home, and what to do next.

mod aids;
mod card;
mod daily;
mod evening;
mod parade;
mod prizes;

use super::report::{Report, ResultReport};
use super::{
    Age, Controls, Description, Destination, DrawContext, Go, ResultSummary, Screen, UpdateContext, backdrop, tunes,
};
use crate::campaign::{Aid, GameId, Next};
use crate::geometry::Rect;
use crate::input::{ControlId, Phase, Touch};
use crate::language::Msg;
use crate::paint::{Art, Canvas, Lettering, Place};
use crate::sound::{Ambience, Cue, MAX_LAYERS};
use crate::ui::{Control, Face, Layout, plate};
use card::CARD;
use glam::{Vec2, vec2};
use parade::Parade;
use prizes::Prizes;

pub struct Results {
    summary: ResultSummary,
    parade: Parade,
    age: Age,
}

/// Where the screen's pieces go.
struct ResultsLayout {
    card: Vec2,
    scale: f32,
    heading: Vec2,
    /// The height of the dancers' feet.
    path: f32,
    next: Rect,
    /// The row of easier tries, which takes the dancers' place when there are any.
    aids: Rect,
}

impl ResultsLayout {
    fn of(layout: &Layout, has_aids: bool) -> Self {
        let safe = layout.safe;
        if layout.is_wide() {
            let scale = ((safe.height() - 16.0) / 356.0).min(safe.width() / 660.0).min(1.0);
            let half = (safe.width() / 4.0).min(190.0);
            let card = safe.centre() + vec2(-half, 36.0 * scale);
            let foot = (card.y + CARD.max.y * scale).min(safe.max.y - 14.0);
            let next = Rect::around(vec2(safe.centre().x + half - 8.0, foot - 34.0), vec2(half.min(168.0), 68.0));
            let heading = vec2(next.centre().x, card.y - 122.0 * scale);
            let reach = (next.centre().x - card.x - CARD.max.x * scale - 10.0).min(safe.max.x - next.centre().x - 8.0);
            Self { card, scale, heading, path: next.min.y - 36.0, next, aids: row_above(next, 2.0 * reach) }
        } else {
            let foot = (safe.max.y - 14.0).min(layout.screen.max.y - (safe.height() - 560.0) * 0.19);
            let next = Rect::around(vec2(safe.centre().x, foot - 35.0), vec2((safe.width() - 164.0).min(176.0), 70.0));
            let path = next.min.y - ((safe.height() - 480.0) * 0.15).min(46.0);
            let aids = row_above(next, (safe.width() - 20.0).min(340.0));
            let room = Rect { max: vec2(safe.max.x, if has_aids { aids.min.y } else { path - 84.0 }), ..safe };
            let scale = (room.height() / 430.0).min(safe.width() / 340.0).min(1.0);
            let card = room.centre() + Vec2::Y * 62.0 * scale;
            Self { card, scale, heading: card - Vec2::Y * 250.0 * scale, path, next, aids }
        }
    }
}

fn row_above(next: Rect, width: f32) -> Rect {
    Rect::new(next.centre().x - width / 2.0, next.min.y - 10.0 - aids::HEIGHT, width, aids::HEIGHT)
}

impl Results {
    pub fn new(summary: ResultSummary) -> Self {
        Self { parade: Self::parade(&summary), summary, age: Age::default() }
    }

    fn parade(summary: &ResultSummary) -> Parade {
        let dancers = if summary.rewards.aids.is_empty() { &summary.dancers[..] } else { &[] };
        Parade::new(dancers, summary.regular, tunes::of_game(&summary.rewards.retry), summary.is_happy)
    }

    fn prizes(&self, cx: &DrawContext<'_>) -> Prizes {
        let ResultsLayout { card, scale, .. } = self.layout(cx.layout);
        Prizes::of(&self.summary, card, scale, cx.save)
    }

    fn layout(&self, layout: &Layout) -> ResultsLayout {
        ResultsLayout::of(layout, !self.summary.rewards.aids.is_empty())
    }
}

impl Controls for Results {
    type Message = Aid;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Aid>) {
        let layout = self.layout(cx.layout);
        out.show(Control::heading(layout.heading, 320.0 * layout.scale), &self.summary.heading);
        card::describe(&self.summary, |rect| rect.scaled(layout.scale).moved(layout.card), out);
        self.prizes(cx).describe(out);

        let (rewards, main) = (&self.summary.rewards, layout.next);
        let gold = |id: ControlId, icon: Art| Control::button(id, main, Face::Gold(icon));
        let beside =
            |side: f32| Rect::around(main.centre() + Vec2::X * side * (main.width() / 2.0 + 40.0), plate::DISC);
        // A mode that has no stars cannot be failed, however little came home.
        let is_unfailing = self.summary.stars.is_none() && matches!(rewards.retry, GameId::Field(_));
        let retry = if self.summary.is_happy || is_unfailing {
            out.link(gold("next", Art::IconPlay), Msg::Next, Go::To(Destination::after(rewards, rewards.next.clone())));
            Control::button("retry", beside(1.0), Face::Icon(Art::IconRetry))
        } else if rewards.aids.is_empty() {
            gold("retry", Art::IconRetry)
        } else {
            aids::describe(&rewards.aids, rewards.played.goal(), layout.aids, out);
            aids::retry(main)
        };
        out.link(retry, Msg::Retry, Go::To(Destination::Game(rewards.retry.clone())));
        match rewards.retry.date() {
            Some(date) => daily::describe(date, &self.summary, beside, cx, out),
            None => {
                let map = Control::button("map", beside(-1.0), Face::Icon(Art::IconMap));
                out.link(map, Msg::Map, Go::To(Destination::after(rewards, Next::Map)));
            }
        }
    }

    fn receive(&mut self, aid: Aid, cx: &mut UpdateContext<'_>) {
        let game = aid.give(cx.change_save(), &self.summary.rewards.played);
        cx.go(Go::To(Destination::Game(game)));
    }
}

impl Screen for Results {
    fn name(&self) -> &'static str {
        "results"
    }

    fn step(&mut self, cx: &mut UpdateContext<'_>) {
        if self.age.is_due(0.0) {
            cx.play(if self.summary.is_happy { Cue::Passed } else { Cue::Failed });
        }
        for star in (0..self.summary.stars.unwrap_or(0)).filter(|&star| self.age.is_due(card::star_time(star))) {
            cx.play(Cue::Star { which: star as u8 });
        }
        if self.age.is_due(prizes::PARCEL_TIME) && prizes::has_parcel(&self.summary, cx.save()) {
            cx.play(Cue::Parcel);
        }
        self.age.step();
        self.parade.step(cx);
    }

    fn touch(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        if touch.phase == Phase::Down {
            self.parade.poke(touch.at, self.layout(cx.layout).path, cx.layout.screen.width());
        }
    }

    /// Starts the parade again, since the album had a tune of its own.
    fn uncover(&mut self, _: &mut UpdateContext<'_>) {
        self.parade = Self::parade(&self.summary);
    }

    fn ambience(&self) -> Ambience {
        let layers = if self.summary.is_happy { MAX_LAYERS } else { 1 };
        Ambience { tune: Some(tunes::of_game(&self.summary.rewards.retry)), layers, ..Ambience::default() }
    }

    fn may_idle(&self) -> bool {
        self.age.seconds() >= card::star_time(self.summary.stars.unwrap_or(0))
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        let rewards = &self.summary.rewards;
        cx.go(Go::To(Destination::after(rewards, rewards.retry.date().map_or(Next::Map, Next::Calendar))));
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (layout, screen) = (self.layout(cx.layout), cx.layout.screen);
        let time = self.age.now(cx);
        let breeze = self.age.breeze(cx);
        let rays_from = self.summary.is_happy.then(|| layout.card - Vec2::Y * 156.0 * layout.scale);
        canvas.behind_card(card::CARD.scaled(layout.scale).moved(layout.card), |canvas| {
            evening::draw_land(canvas, screen, &self.summary.rewards.retry, layout.path, rays_from, breeze);
        });
        if self.summary.is_happy {
            evening::draw_bunting(canvas, screen, (layout.heading.y - 88.0).clamp(-18.0, 44.0), breeze);
        } else {
            backdrop::stars(canvas, Rect::new(0.0, 0.0, screen.width(), layout.path * 0.4), breeze);
        }
        if self.summary.is_happy && !cx.is_calm() {
            evening::draw_confetti(canvas, Rect::new(0.0, -10.0, screen.width(), layout.path - 90.0), time);
        }
        self.parade.draw(canvas, cx, layout.path);
        let showing = (screen.max.y - layout.next.max.y - 10.0).min(36.0);
        backdrop::Look::of(self.summary.rewards.retry.season()).foreground_hedge(canvas, screen, showing);
        canvas.within(Place::at(layout.card).scaled(layout.scale), |canvas| {
            card::draw(canvas, &self.summary, time, cx.is_calm())
        });
        self.prizes(cx).draw(canvas, time, cx.is_calm());
        aids::draw_note(canvas, &self.summary.rewards.aids, layout.aids);
        canvas.write(
            &self.summary.heading,
            layout.heading,
            Lettering::heading(48.0 * layout.scale).fitted(320.0 * layout.scale),
        );
    }

    fn report(&self, _: &DrawContext<'_>, report: &mut Report) {
        let ResultSummary { figure: score, caught, stars, .. } = self.summary;
        report.parade = self.parade.moves();
        report.result = Some(ResultReport { score, caught, earned: stars.unwrap_or(0) });
    }
}
