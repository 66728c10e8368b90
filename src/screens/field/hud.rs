//! One player's sun, score with its quota, rope gauge, and the place of the pause button.

use super::view::{HUD_ROW, HudPlace, View};
use crate::anim::ease;
use crate::campaign;
use crate::content::{Goals, Thousands, content};
use crate::geometry::Rect;
use crate::lasso::Round;
use crate::paint::{Align, Art, Canvas, Colour, Dial, Lettering, Place, Sweep, colour};
use crate::screens::Description;
use crate::ui::{Control, plate};
use glam::{Affine2, Vec2, vec2};

/// The number of seconds before sundown through which the sun throbs.
pub const LAST_SECONDS: f32 = 10.0;

/// The places of one player's HUD. The rectangles are in `frame`, which turns them to face that player.
pub struct Hud {
    side: usize,
    frame: Affine2,
    sun: Rect,
    score: Rect,
    rope: Rect,
    pause: Rect,
}

impl Hud {
    pub fn of(view: View, side: usize, left_handed: bool) -> Self {
        let (area, frame) = match view.hud {
            HudPlace::Row(area) | HudPlace::Column(area) => (area, Affine2::IDENTITY),
            HudPlace::Ends(middles, width) => {
                let frame = Place::at(middles[side]).turned(view.facing(side));
                (Rect::around(Vec2::ZERO, vec2(width, HUD_ROW - 4.0)), frame.into())
            }
        };
        let rects = if matches!(view.hud, HudPlace::Column(_)) { in_column(area) } else { in_row(area) };
        let mirrored = |rect: Rect| rect.moved(Vec2::X * 2.0 * (area.centre().x - rect.centre().x));
        let [sun, score, rope, pause] = if left_handed { rects.map(mirrored) } else { rects };
        Self { side, frame, sun, score, rope, pause }
    }

    /// Returns the pause button's rectangle on screen. The button is never turned to face a player.
    pub fn pause(&self) -> Rect {
        Rect::around(self.frame.transform_point2(self.pause.centre()), self.pause.size())
    }

    /// Returns the rectangle on screen that the score and the rope take up together.
    pub fn panels(&self) -> Rect {
        let corners = [self.score, self.rope].into_iter().flat_map(Rect::corners);
        Rect::bounding(corners.map(|corner| self.frame.transform_point2(corner)))
    }

    /// Returns where the star that points fly to is on screen.
    pub fn star(&self) -> Vec2 {
        self.frame.transform_point2(self.own_star())
    }

    fn own_star(&self) -> Vec2 {
        self.score.min + vec2(20.0, 16.0)
    }

    /// Adds the seconds left and the score to the screen's controls. `score` is what the counter is heading for.
    pub fn describe<M>(&self, round: &Round, score: u32, out: &mut Description<'_, M>) {
        let spoken = &content().text.spoken;
        let on_screen = |rect: Rect| Rect::bounding(rect.corners().map(|corner| self.frame.transform_point2(corner)));
        if let Some(left) = round.seconds_left().filter(|_| self.side == 0) {
            out.show(Control::figure("seconds-left", on_screen(self.sun), left.ceil() as u32), spoken.seconds_left);
        }
        if round.rules().is_scored {
            out.show(Control::figure(["score", "second-score"][self.side], on_screen(self.score), score), spoken.score);
        }
    }

    /// Draws the HUD. `score` is what the counter shows, which trails the round's own. Without it, the panels are
    /// left out.
    pub fn draw(&self, canvas: &mut Canvas<'_>, round: &Round, score: Option<f32>, throb: f32) {
        canvas.within(self.frame, |canvas| {
            if round.rules().can_overflow {
                self.draw_crowd(canvas, round);
            } else if round.rules().is_scored {
                self.draw_sun(canvas, round);
            }
            let Some(score) = score else { return };
            if round.rules().is_scored {
                self.draw_score(canvas, round, score, throb);
            }
            self.draw_rope(canvas, round);
        });
    }

    fn draw_sun(&self, canvas: &mut Canvas<'_>, round: &Round) {
        let left = round.seconds_left().filter(|&left| left > 0.0 && left <= LAST_SECONDS);
        let throb = left.map_or(0.0, |left| ease::hump((left.ceil() - left) / 0.3));
        canvas.within(Place::at(self.sun.centre()).scaled(1.0 + 0.1 * throb), |canvas| {
            let centre = plate::PAPER.draw(canvas, Rect::around(Vec2::ZERO, self.sun.size())).centre();
            canvas.sprite(Art::SkyDay, centre);
            canvas.dial(Art::SkyNight, centre, Dial::CLOCKWISE, super::evening(round));
            match left {
                _ if round.pasture().frozen > 0 => canvas.sprite(Art::SignPause, Place::at(centre).scaled(1.1)),
                Some(left) => {
                    canvas.disc(centre, 16.5, colour::PAPER);
                    canvas.write(left.ceil(), centre, Lettering::bold(22.0, colour::COMBO));
                }
                None => canvas.sprite(Art::Sun, centre),
            }
        });
    }

    /// Draws, in place of the sun, how many animals are loose and a dial that is full when there are too many.
    fn draw_crowd(&self, canvas: &mut Canvas<'_>, round: &Round) {
        let (centre, loose) = (plate::PAPER.draw(canvas, self.sun).centre(), round.loose());
        let full = loose as f32 / content().tuning.stampede_crowd as f32;
        let (ring, tint) = (Place::at(centre).scaled(0.68), if full < 0.8 { colour::TEAL } else { colour::COMBO });
        canvas.tinted(Art::Ring, ring, colour::GROOVE);
        canvas.dial(Art::Ring, ring, Dial::CLOCKWISE.tinted(tint), full);
        canvas.write(loose, centre, Lettering::bold(25.0, colour::INK).fitted(34.0));
    }

    fn draw_score(&self, canvas: &mut Canvas<'_>, round: &Round, score: f32, throb: f32) {
        let face = plate::PANEL.draw(canvas, self.score);
        canvas.sprite(Art::Star, Place::at(self.own_star()).scaled(0.85 + 0.3 * throb));
        let (left, room) = (self.own_star() + Vec2::X * 16.0, face.width() - 44.0);
        let figure = Lettering::bold(23.0, colour::INK).aligned(Align::Left).fitted(room);
        canvas.write(Thousands(score.round() as u32), left, figure);
        if let Some(goals) = round.level().goals {
            draw_quota(canvas, face, goals, score);
        } else if round.rules().can_overflow {
            let from = content().tuning.ranks[campaign::rank(score as u32)];
            let to = campaign::next_rank_score(score as u32);
            let bar = draw_goal(canvas, face, to);
            draw_bar(canvas, bar, colour::GOLD, to.map_or(1.0, |to| (score - from as f32) / (to - from) as f32));
        } else if round.rules().is_contest {
            let share = (round.sides()[self.side].tally.score as f32 + 1.0) / (round.score() as f32 + 2.0);
            draw_bar(canvas, face, super::marks::SIDES[self.side], share);
        }
    }

    fn draw_rope(&self, canvas: &mut Canvas<'_>, round: &Round) {
        let face = plate::PANEL.draw(canvas, self.rope);
        let (line, streak) = (face.min.y + 18.0, round.sides()[self.side].tally.streak_percent());
        let lettering = Lettering::bold(16.0, colour::COMBO);
        if streak == 0 {
            canvas.sprite(Art::IconLasso, vec2(face.centre().x, line - 1.0));
        } else if face.width() < 74.0 {
            canvas.write(
                format_args!("+{streak}%"),
                vec2(face.centre().x, line),
                lettering.fitted(face.width() - 10.0),
            );
        } else {
            canvas.sprite(Art::IconLasso, vec2(face.min.x + 19.0, line - 1.0));
            canvas.write(
                format_args!("+{streak}%"),
                vec2(face.centre().x + 13.0, line),
                lettering.fitted(face.width() - 37.0),
            );
        }
        let left = round.rope_left(self.side);
        draw_bar(canvas, face, if left < 0.2 { colour::COMBO } else { colour::hex(0xB9783C) }, left);
    }
}

/// Returns the rectangles of the sun, the score, the rope and the pause button, laid out in a row.
fn in_row(row: Rect) -> [Rect; 4] {
    let Vec2 { x, y } = row.min;
    let panels = row.width() - 64.0 - 48.0 - 3.0 * 10.0;
    let rope = (panels * 0.36).floor();
    [
        Rect::new(x, y, 64.0, 68.0),
        Rect::new(x + 74.0, y + 6.0, panels - rope, 54.0),
        Rect::new(row.max.x - 58.0 - rope, y + 6.0, rope, 54.0),
        Rect::new(row.max.x - 48.0, y + 7.0, 48.0, 52.0),
    ]
}

fn in_column(column: Rect) -> [Rect; 4] {
    let (top, width) = (column.min.y.min(column.centre().y - 136.0), column.width());
    [
        Rect::around(vec2(column.centre().x, top + 100.0), vec2(64.0, 68.0)),
        Rect::new(column.min.x + 2.0, top + 148.0, width - 4.0, 54.0),
        Rect::new(column.min.x + 2.0, top + 216.0, width - 4.0, 54.0),
        Rect::around(vec2(column.centre().x, top + 26.0), plate::DISC),
    ]
}

/// Draws a day's bar, which fills to the quota in teal and then to the second star in gold.
fn draw_quota(canvas: &mut Canvas<'_>, face: Rect, goals: Goals, score: f32) {
    let (quota, star_score) = (goals.quota().unwrap_or(0) as f32, goals.star_score as f32);
    let bar = draw_goal(
        canvas,
        face,
        [goals.quota().unwrap_or(0), goals.star_score].into_iter().find(|&goal| score < goal as f32),
    );
    draw_bar(canvas, bar, colour::TEAL, score / quota);
    fill_bar(canvas, bar, colour::GOLD, (score - quota) / (star_score - quota));
    if score >= quota {
        let badge = face.at(1.0, 0.0) + vec2(-3.0, 2.0);
        canvas.disc(badge, 10.5, colour::INK);
        canvas.disc(badge, 8.8, colour::TEAL);
        canvas.tinted(Art::IconTick, Place::at(badge).scaled(0.85), colour::PAPER);
    }
}

/// Writes the next goal at the end of a panel's bar, and returns the part of the face that is left for the bar.
fn draw_goal(canvas: &mut Canvas<'_>, face: Rect, goal: Option<u32>) -> Rect {
    let lettering = Lettering::plain(14.0, colour::SOFT_INK).aligned(Align::Right).fitted(face.width() - 42.0);
    let used = goal.map_or(0.0, |goal| canvas.write(Thousands(goal), face.max - vec2(10.0, 11.5), lettering) + 4.0);
    face.inset([0.0, used, 0.0, 0.0])
}

/// Draws a bar in its groove along the foot of a panel's face.
fn draw_bar(canvas: &mut Canvas<'_>, face: Rect, tint: Colour, filled: f32) {
    fill_bar(canvas, face, colour::GROOVE, 1.0);
    fill_bar(canvas, face, tint, filled);
}

fn fill_bar(canvas: &mut Canvas<'_>, face: Rect, tint: Colour, filled: f32) {
    const ART_LENGTH: f32 = 80.0;
    let place = Place::at(face.at(0.5, 1.0) - Vec2::Y * 11.0).stretched((face.width() - 20.0) / ART_LENGTH, 1.0);
    canvas.dial(Art::Gauge, place, Dial::new(Sweep::Rightward).tinted(tint), filled);
}
