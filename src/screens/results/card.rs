//! The card that tells how the day went: stars, the score and the three goals. Its origin is its middle.

use crate::anim::ease;
use crate::content::{Feat, Filled, Level, Thousands, content};
use crate::geometry::{Rect, curve};
use crate::lasso::Tally;
use crate::paint::{Align, Art, Canvas, Lettering, Place, arc, colour};
use crate::ui::plate;
use glam::{Vec2, vec2};
use std::sync::Arc;

pub const CARD: Rect = Rect::new(-155.0, -138.0, 310.0, 277.0);
/// The score counts up over this long, and then the stars land one by one.
const COUNT_SECONDS: f32 = 0.7;
const STAR_SECONDS: f32 = 0.28;

pub struct Card {
    pub level: Arc<Level>,
    pub tally: Tally,
    /// The best score before this try, if there was an earlier one.
    pub best_before: Option<u32>,
}

impl Card {
    pub fn stars(&self) -> [bool; 3] {
        self.tally.stars(&self.level)
    }

    pub fn star_count(&self) -> usize {
        self.stars().into_iter().filter(|&won| won).count()
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, time: f32, is_calm: bool) {
        let face = plate::CARD.draw(canvas, CARD);
        draw_stitches(canvas, face.grown(-10.0));
        let counted = self.tally.score as f32 * ease::out(time / COUNT_SECONDS);
        canvas.write(
            Thousands(counted.round() as u32),
            vec2(0.0, -57.0),
            Lettering::bold(54.0, colour::INK).fitted(270.0),
        );
        self.draw_best(canvas, vec2(0.0, -8.0));
        self.draw_goals(canvas);

        let won = self.star_count();
        for (star, (x, y, size)) in
            [(-97.0, -136.0, 0.84), (0.0, -156.0, 1.14), (97.0, -136.0, 0.84)].into_iter().enumerate()
        {
            let place = Place::at(vec2(x, y)).scaled(size).turned(x / 400.0);
            let landed = ease::through(time, COUNT_SECONDS * 0.6 + STAR_SECONDS * star as f32, 0.25);
            if star >= won || landed < 1.0 {
                canvas.sprite(Art::StarSocket, place.scaled(0.92));
            }
            if star < won && is_calm {
                canvas.tinted(Art::StarSmiling, place, colour::WHITE.faded(landed));
            } else if star < won {
                canvas.sprite(Art::StarSmiling, place.scaled(ease::pop(landed)).turned(0.04 * (time * 2.0 + x).sin()));
            }
        }
    }

    fn draw_best(&self, canvas: &mut Canvas<'_>, at: Vec2) {
        let text = &content().text;
        match self.best_before {
            Some(best) if best >= self.tally.score => {
                canvas.write(Filled(&text.best, Thousands(best)), at, Lettering::plain(16.0, colour::SOFT_INK));
            }
            _ if self.stars()[0] => plate::tag(canvas, &text.new_best, at, 200.0, colour::hex(0xCF432F)),
            _ => {
                canvas.write(&self.level.name, at, Lettering::plain(16.0, colour::SOFT_INK));
            }
        }
    }

    fn draw_goals(&self, canvas: &mut Canvas<'_>) {
        let (text, level, tally) = (&content().text, &self.level, self.tally);
        let feat = match level.feat {
            Feat::Herd(_) => &text.feat_herd,
            Feat::Combos(_) => &text.feat_combos,
            Feat::Haul(_) => &text.feat_haul,
        };
        let goals = [
            (&text.goal_quota, level.quota, tally.score),
            (&text.goal_score, level.star_score, tally.score),
            (feat, level.feat.goal(), tally.toward(level.feat)),
        ];
        for (row, (words, goal, reached)) in goals.into_iter().enumerate() {
            let (y, is_met) = (29.0 + 33.0 * row as f32, reached >= goal);
            canvas.disc(vec2(-115.0, y), 11.0, if is_met { colour::TEAL } else { colour::GROOVE });
            if is_met {
                canvas.tinted(Art::IconTick, vec2(-115.0, y), colour::PAPER);
            } else {
                canvas.disc(vec2(-115.0, y), 7.5, colour::PAPER);
            }
            let figure = Lettering::bold(17.0, if is_met { colour::TEAL_LIP } else { colour::SOFT_INK });
            let used = canvas.write(Thousands(reached), vec2(126.0, y), figure.aligned(Align::Right));
            let lettering = Lettering::plain(17.0, colour::INK).aligned(Align::Left).fitted(213.0 - used);
            canvas.write(Filled(words, Thousands(goal)), vec2(-95.0, y), lettering);
        }
    }
}

fn draw_stitches(canvas: &mut Canvas<'_>, around: Rect) {
    const RADIUS: f32 = 20.0;
    let centres = around.grown(-RADIUS).corners().into_iter().zip([0.75, 0.0, 0.25, 0.5]);
    let outline = centres.flat_map(|(centre, turn)| arc(centre, Vec2::splat(RADIUS), turn, turn + 0.25, 4));
    let points: [Vec2; 161] = curve::evenly(outline.clone().chain(outline.take(1)));
    for &[from, to] in points.as_chunks().0 {
        canvas.line([from, to], 2.0, colour::GROOVE);
    }
}
