//! One player's sun, goal, score, feat and rope, and the places of the buttons.

mod card;
mod clock;
mod gauges;
mod goal;
mod panels;
mod phases;
mod places;

pub use clock::LAST_SECONDS;

use super::Moment;
use super::board::{HudFrame, Seats};
use super::news::News;
use super::view::{HUD_ROW, HudPlace, View};
use crate::content::{Goal, Goals};
use crate::geometry::Rect;
use crate::language::Msg;
use crate::lasso::Round;
use crate::paint::{Canvas, Place, Subject};
use crate::screens::Description;
use crate::ui::Control;
use glam::{Affine2, Vec2, vec2};
use places::Places;

/// The score as its counter shows it, which trails the round's own, and how far its star has swollen, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Counted {
    pub score: f32,
    pub throb: f32,
}

/// One player's HUD. The places are in `frame`, which turns them to face that player.
pub struct Hud {
    side: usize,
    frame: Affine2,
    places: Places,
    goals: Option<Goals>,
}

/// Returns whether the large panel has a picture of the goal, so that the score has only a gauge.
fn is_pictured(goals: Option<Goals>) -> bool {
    goals.is_some_and(|goals| goals.quota().is_none())
}

fn gauge_count(goals: Option<Goals>) -> usize {
    1 + usize::from(goals.is_some()) + usize::from(is_pictured(goals))
}

impl Hud {
    pub fn of(view: View, round: &Round, side: usize, left_handed: bool) -> Self {
        let (area, frame) = match view.hud {
            HudPlace::Row(area) | HudPlace::TwoRows(area) | HudPlace::Column(area) => (area, Affine2::IDENTITY),
            HudPlace::Ends(middles, width) => {
                let frame = Place::at(middles[side]).turned(view.facing(side));
                (Rect::around(Vec2::ZERO, vec2(width, HUD_ROW - 4.0)), frame.into())
            }
        };
        let goals = round.level().goals;
        let places = match (view.hud, goals) {
            (HudPlace::Row(_) | HudPlace::Ends(..), _) => Places::in_row(area),
            (HudPlace::TwoRows(_), _) => Places::in_two_rows(area),
            (HudPlace::Column(_), Some(it)) => Places::in_full_column(area, goal::height(it.goal), gauge_count(goals)),
            (HudPlace::Column(_), None) => Places::in_column(area),
        };
        let places = if round.is_riddle() { places.with_undo() } else { places };
        Self { side, frame, places: if left_handed { places.mirrored(area.centre()) } else { places }, goals }
    }

    fn on_screen(&self, rect: Rect) -> Rect {
        rect.transformed(self.frame)
    }

    /// Returns the pause button's rectangle on screen. The button is never turned to face a player.
    pub fn pause(&self) -> Rect {
        Rect::around(self.on_screen(self.places.pause).centre(), self.places.pause.size())
    }

    /// Returns the rectangle on screen of a riddle's Undo button.
    pub fn undo(&self) -> Rect {
        self.on_screen(self.places.undo)
    }

    /// Returns the rectangle on screen that the panels give up to an offer.
    pub fn panels(&self) -> Rect {
        self.on_screen(self.places.offer)
    }

    /// Returns the box on screen round all of it, with the edges and ticks that jut out, and the parts that it lends.
    pub fn frame(&self) -> HudFrame {
        let Places { sun, main, gauges, offer, .. } = self.places;
        let plates = self.on_screen([sun, main, gauges, offer].into_iter().fold(sun, Rect::joined));
        let lent = if self.goals.is_some() { self.gauge(0).joined(self.gauge(1)) } else { gauges };
        HudFrame {
            whole: plates.joined(self.pause()).grown(5.5),
            panel: self.on_screen(main),
            gauges: self.on_screen(lent),
        }
    }

    /// Returns the place of a gauge, counted from the last. The rope's is last, the feat's is before it, and the
    /// score's is before that.
    fn gauge(&self, from_last: usize) -> Rect {
        let count = gauge_count(self.goals);
        self.places.gauge(count - 1 - from_last, count)
    }

    fn score(&self) -> Rect {
        if is_pictured(self.goals) { self.gauge(2) } else { self.places.main }
    }

    /// Returns where the star that points fly to is on screen.
    pub fn star(&self) -> Vec2 {
        let star = if is_pictured(self.goals) { gauges::sign } else { panels::star };
        self.frame.transform_point2(star(self.score()))
    }

    /// Adds the HUD's figures to the screen's controls. `score` is what the counter is heading for.
    pub fn describe<M>(&self, round: &Round, score: u32, out: &mut Description<'_, M>) {
        let is_first = self.side == 0;
        let seconds = round.seconds_left().map(|left| left.ceil() as u32);
        let toward_goal = match self.goals.map(|goals| goals.goal) {
            None | Some(Goal::Points(_)) => None,
            Some(Goal::Guard(_)) => round.snacks().map(|snacks| snacks.left),
            Some(_) => round.toward_goal().map(|(done, _)| done),
        };
        let feat = self.goals.filter(|_| is_first).map(|goals| (self.gauge(1), round.toward(goals.feat)));
        let figures = [
            ("seconds-left", Msg::SpokenSecondsLeft, seconds.filter(|_| is_first).map(|it| (self.places.sun, it))),
            ("hauls-left", Msg::SpokenHaulsLeft, round.hauls_left().map(|it| (self.places.sun, it))),
            ("goal", Msg::SpokenGoal, toward_goal.filter(|_| is_first).map(|it| (self.places.main, it))),
            (
                ["score", "second-score"][self.side],
                Msg::SpokenScore,
                round.rules().is_scored.then(|| (self.score(), score)),
            ),
            ("feat", Msg::SpokenFeat, feat),
        ];
        for (id, label, figure) in figures {
            if let Some((rect, value)) = figure {
                out.show(Control::figure(id, self.on_screen(rect), value), label);
            }
        }
    }

    /// Draws the HUD, but for any part that it has lent to a banner. While an offer has its place, the goal's picture
    /// stays in sight and the rest is left out.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        round: &Round,
        counted: Option<Counted>,
        news: &News,
        seats: &Seats,
        moment: Moment,
    ) {
        let Places { sun, main, gauges, offer, .. } = self.places;
        let mut piece = |name, place: Rect, draw: &dyn Fn(&mut Canvas<'_>, Rect)| {
            if !seats.panels().any(|lent| lent.overlaps(self.on_screen(place))) {
                canvas.entered(Subject::Hud, name, |canvas| canvas.within(self.frame, |canvas| draw(canvas, place)));
            }
        };
        piece("clock", sun, &|canvas, place| clock::draw(canvas, place, round, news, moment));
        let picture = [main, gauges].into_iter().find(|place| counted.is_some() || !place.overlaps(offer));
        if let Some(place) = picture.filter(|_| is_pictured(self.goals)) {
            piece("goal", place, &|canvas, place| goal::draw(canvas, place, round, news, moment));
        }
        let Some(counted) = counted else { return };
        piece("score", self.score(), &|canvas, place| match self.goals {
            Some(goals) if is_pictured(self.goals) => gauges::draw_score(canvas, place, goals, counted),
            _ if round.rules().is_scored => panels::draw_score(canvas, place, round, self.side, counted),
            _ => {}
        });
        let Some(Goals { feat, .. }) = self.goals else {
            return piece("rope", gauges, &|canvas, place| panels::draw_rope(canvas, place, round, self.side));
        };
        let swell = news.feat.swell(0.5, moment);
        piece("feat", self.gauge(1), &|canvas, place| {
            gauges::draw_feat(canvas, place, feat, round.toward(feat), swell)
        });
        piece("rope", self.gauge(0), &|canvas, place| gauges::draw_rope(canvas, place, round, self.side));
    }
}
