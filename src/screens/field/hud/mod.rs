//! One player's sun, goal, score, feat and rope, and the place of the pause button.

mod clock;
mod gauges;
mod panels;
mod places;

pub use clock::LAST_SECONDS;

use super::view::{HUD_ROW, HudPlace, View};
use crate::content::content;
use crate::geometry::Rect;
use crate::lasso::Round;
use crate::paint::{Canvas, Place};
use crate::screens::Description;
use crate::ui::Control;
use glam::{Affine2, Vec2, vec2};
use places::Places;

/// One player's HUD. The places are in `frame`, which turns them to face that player.
pub struct Hud {
    side: usize,
    frame: Affine2,
    places: Places,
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
        let places = match view.hud {
            HudPlace::Row(_) | HudPlace::Ends(..) => Places::in_row(area),
            HudPlace::TwoRows(_) => Places::in_two_rows(area),
            HudPlace::Column(_) if round.level().goals.is_some() => Places::in_full_column(area, 54.0, 2),
            HudPlace::Column(_) => Places::in_column(area),
        };
        Self { side, frame, places: if left_handed { places.mirrored(area.centre()) } else { places } }
    }

    fn on_screen(&self, rect: Rect) -> Rect {
        Rect::bounding(rect.corners().map(|corner| self.frame.transform_point2(corner)))
    }

    /// Returns the pause button's rectangle on screen. The button is never turned to face a player.
    pub fn pause(&self) -> Rect {
        Rect::around(self.on_screen(self.places.pause).centre(), self.places.pause.size())
    }

    /// Returns the rectangle on screen that the panels give up to an offer.
    pub fn panels(&self) -> Rect {
        let Places { main, gauges, .. } = self.places;
        let is_below = gauges.width() > main.width() + 1.0;
        self.on_screen(if is_below { main } else { Rect::bounding([main.min, main.max, gauges.min, gauges.max]) })
    }

    /// Returns where the star that points fly to is on screen.
    pub fn star(&self) -> Vec2 {
        self.frame.transform_point2(panels::star(self.places.main))
    }

    /// Adds the seconds left and the score to the screen's controls. `score` is what the counter is heading for.
    pub fn describe<M>(&self, round: &Round, score: u32, out: &mut Description<'_, M>) {
        let spoken = &content().text.spoken;
        if let Some(left) = round.seconds_left().filter(|_| self.side == 0) {
            let sun = self.on_screen(self.places.sun);
            out.show(Control::figure("seconds-left", sun, left.ceil() as u32), spoken.seconds_left);
        }
        if round.rules().is_scored {
            let id = ["score", "second-score"][self.side];
            out.show(Control::figure(id, self.on_screen(self.places.main), score), spoken.score);
        }
    }

    /// Draws the HUD. `score` is what the counter shows, which trails the round's own. Without it, the panels are
    /// left out.
    pub fn draw(&self, canvas: &mut Canvas<'_>, round: &Round, score: Option<f32>, throb: f32) {
        let places = self.places;
        canvas.within(self.frame, |canvas| {
            if round.rules().can_overflow {
                clock::draw_crowd(canvas, places.sun, round);
            } else if round.rules().is_scored {
                clock::draw_sun(canvas, places.sun, round);
            }
            let Some(score) = score else { return };
            if round.rules().is_scored {
                panels::draw_score(canvas, places.main, round, self.side, score, throb);
            }
            match round.level().goals {
                Some(goals) => {
                    gauges::draw_feat(canvas, places.gauge(0, 2), goals.feat, round.toward(goals.feat), 0.0);
                    gauges::draw_rope(canvas, places.gauge(1, 2), round, self.side);
                }
                None => panels::draw_rope(canvas, places.gauges, round, self.side),
            }
        });
    }
}
