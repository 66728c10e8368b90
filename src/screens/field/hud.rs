//! The sun, the score with its quota, the rope gauge and the place of the pause button.

use super::view::{HudPlace, View};
use crate::anim::ease;
use crate::content::Thousands;
use crate::geometry::Rect;
use crate::lasso::Round;
use crate::paint::{Align, Art, Canvas, Colour, Dial, Lettering, Place, Sweep, colour};
use crate::ui::plate;
use glam::{Vec2, vec2};

/// The sun throbs through this many last seconds.
const LAST_SECONDS: f32 = 10.0;

pub struct Hud {
    sun: Rect,
    score: Rect,
    rope: Rect,
    pub pause: Rect,
}

impl Hud {
    pub fn of(view: View, left_handed: bool) -> Self {
        let (area, hud) = match view.hud {
            HudPlace::Row(row) => {
                let Vec2 { x, y } = row.min;
                let panels = row.width() - 64.0 - 48.0 - 3.0 * 10.0;
                let rope = (panels * 0.36).floor();
                let hud = Self {
                    sun: Rect::new(x, y, 64.0, 68.0),
                    score: Rect::new(x + 74.0, y + 6.0, panels - rope, 54.0),
                    rope: Rect::new(row.max.x - 58.0 - rope, y + 6.0, rope, 54.0),
                    pause: Rect::new(row.max.x - 48.0, y + 7.0, 48.0, 52.0),
                };
                (row, hud)
            }
            HudPlace::Column(column) => {
                let (top, width) = (column.min.y.min(column.centre().y - 136.0), column.width());
                let hud = Self {
                    pause: Rect::around(vec2(column.centre().x, top + 26.0), plate::DISC),
                    sun: Rect::around(vec2(column.centre().x, top + 100.0), vec2(64.0, 68.0)),
                    score: Rect::new(column.min.x + 2.0, top + 148.0, width - 4.0, 54.0),
                    rope: Rect::new(column.min.x + 2.0, top + 216.0, width - 4.0, 54.0),
                };
                (column, hud)
            }
        };
        let place = |rect: Rect| {
            if left_handed { rect.moved(Vec2::X * 2.0 * (area.centre().x - rect.centre().x)) } else { rect }
        };
        Self { sun: place(hud.sun), score: place(hud.score), rope: place(hud.rope), pause: place(hud.pause) }
    }

    /// The star that points fly to.
    pub fn star(&self) -> Vec2 {
        self.score.min + vec2(20.0, 18.0)
    }

    /// `score` is what the counter shows, which trails the round's own.
    pub fn draw(&self, canvas: &mut Canvas<'_>, round: &Round, score: f32, throb: f32) {
        self.draw_sun(canvas, round);
        self.draw_score(canvas, round, score, throb);
        self.draw_rope(canvas, round);
    }

    fn draw_sun(&self, canvas: &mut Canvas<'_>, round: &Round) {
        let left = round.seconds_left().filter(|&left| left > 0.0 && left <= LAST_SECONDS);
        let throb = left.map_or(0.0, |left| ease::hump((left.ceil() - left) / 0.3));
        canvas.within(Place::at(self.sun.centre()).scaled(1.0 + 0.1 * throb), |canvas| {
            let centre = plate::PAPER.draw(canvas, Rect::around(Vec2::ZERO, self.sun.size())).centre();
            canvas.sprite(Art::SkyDay, centre);
            canvas.dial(Art::SkyNight, centre, Dial::CLOCKWISE, super::evening(round));
            match left {
                Some(left) => {
                    canvas.disc(centre, 16.5, colour::PAPER);
                    canvas.write(left.ceil(), centre, Lettering::bold(22.0, colour::COMBO));
                }
                None => canvas.sprite(Art::Sun, centre),
            }
        });
    }

    fn draw_score(&self, canvas: &mut Canvas<'_>, round: &Round, score: f32, throb: f32) {
        let (face, level) = (plate::PANEL.draw(canvas, self.score), &round.level);
        canvas.sprite(Art::Star, Place::at(self.star()).scaled(0.85 + 0.3 * throb));
        let (left, room) = (self.star() + Vec2::X * 16.0, face.width() - 44.0);
        let figure = Lettering::bold(23.0, colour::INK).aligned(Align::Left).fitted(room);
        let used = canvas.write(Thousands(score.round() as u32), left, figure) + 3.0;
        if level.seconds.is_none() {
            return;
        }
        // The bar fills to the quota in teal, and then to the second star in gold.
        let (quota, star_score) = (level.quota as f32, level.star_score as f32);
        let goal = if score < quota { level.quota } else { level.star_score };
        if score < star_score && room - used >= 8.0 * (goal.max(1).ilog10() + 2) as f32 {
            let lettering = Lettering::plain(14.0, colour::SOFT_INK).aligned(Align::Left).fitted(room - used);
            canvas.write(format_args!("/{}", Thousands(goal)), left + vec2(used, 3.0), lettering);
        }
        draw_bar(canvas, face, colour::GROOVE, 1.0);
        draw_bar(canvas, face, colour::TEAL, score / quota);
        draw_bar(canvas, face, colour::GOLD, (score - quota) / (star_score - quota));
        if score >= quota {
            let badge = face.at(1.0, 1.0) + vec2(-9.0, -8.0);
            canvas.disc(badge, 10.5, colour::INK);
            canvas.disc(badge, 8.8, colour::TEAL);
            canvas.tinted(Art::IconTick, Place::at(badge).scaled(0.85), colour::PAPER);
        }
    }

    fn draw_rope(&self, canvas: &mut Canvas<'_>, round: &Round) {
        let face = plate::PANEL.draw(canvas, self.rope);
        let (line, streak) = (face.min.y + 18.0, round.tally.streak_percent());
        canvas.sprite(Art::IconLasso, vec2(if streak > 0 { face.min.x + 19.0 } else { face.centre().x }, line - 1.0));
        if streak > 0 {
            let lettering = Lettering::bold(16.0, colour::COMBO).fitted(face.width() - 37.0);
            canvas.write(format_args!("+{streak}%"), vec2(face.centre().x + 13.0, line), lettering);
        }
        let left = round.rope_left();
        draw_bar(canvas, face, colour::GROOVE, 1.0);
        draw_bar(canvas, face, if left < 0.2 { colour::COMBO } else { colour::hex(0xB9783C) }, left);
    }
}

/// Along the foot of a panel's face.
fn draw_bar(canvas: &mut Canvas<'_>, face: Rect, tint: Colour, filled: f32) {
    const ART_LENGTH: f32 = 80.0;
    let place = Place::at(face.at(0.5, 1.0) - Vec2::Y * 11.0).stretched((face.width() - 20.0) / ART_LENGTH, 1.0);
    canvas.dial(Art::Gauge, place, Dial::new(Sweep::Rightward).tinted(tint), filled);
}
