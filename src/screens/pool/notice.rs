//! The card that tells whoever now has the phone what the last shot did: a foul, or the end of the game.

use super::summary::{name_of, verdict};
use crate::content::{Filled, content};
use crate::geometry::Rect;
use crate::paint::{Canvas, Colour, Lettering, TextSize, colour};
use crate::pool::eight_ball::Foul;
use crate::pool::{Game, PoolMatch, Zone};
use crate::ui::plate;
use glam::{Vec2, vec2};
use std::fmt::{self, Display};

/// The room between the card's edge and its words, in layout units.
const MARGIN: Vec2 = vec2(12.0, 8.0);
const FOUL: Colour = colour::hex(0xB8321F);

pub struct Notice {
    /// What happened, and what follows from it.
    lines: [String; 2],
    is_foul: bool,
}

impl Notice {
    /// Returns the notice for a match as it stands between shots. It needs nothing that the save does not keep.
    pub fn of(pool_match: &PoolMatch) -> Option<Self> {
        if let Some(lines) = verdict(pool_match) {
            return Some(Self { lines, is_foul: false });
        }
        pool_match.hand().filter(|&zone| zone == Zone::Anywhere)?;
        let (pool, text) = (&content().text.pool, &content().text.pool.fouls);
        let lines = match pool_match.game {
            Game::Bedtime(_) => [text.lost_hay.to_owned(), pool.hints.hand.to_owned()],
            Game::EightBall(game) => {
                let reason = game.foul.map_or("", |foul| match foul {
                    Foul::Scratch => text.scratch,
                    Foul::NothingHit => text.nothing_hit,
                    Foul::WrongBallFirst => text.wrong_ball,
                    Foul::NoCushion => text.no_cushion,
                    Foul::WeakBreak => text.weak_break,
                });
                let [fouler, next] = [game.turn.other(), game.turn].map(|player| name_of(player, pool_match.id));
                [format!("{}{reason}", Filled(text.fouled, fouler)), Filled(text.in_hand, next).to_string()]
            }
        };
        Some(Self { lines, is_foul: true })
    }

    fn paragraphs(&self) -> [(&str, Lettering); 2] {
        let first = Lettering::bold(17.0, if self.is_foul { FOUL } else { colour::INK });
        [(&self.lines[0], first), (&self.lines[1], Lettering::plain(15.0, colour::INK))]
    }

    /// Returns the size of a card that is no wider than `room`.
    pub fn size(&self, text_size: TextSize, room: f32) -> Vec2 {
        let mut size = Vec2::ZERO;
        for (words, lettering) in self.paragraphs() {
            let measure = lettering.measure(text_size);
            for line in measure.lines(words, room - 2.0 * MARGIN.x) {
                size = vec2(size.x.max(measure.width(line)), size.y + measure.line_height());
            }
        }
        size + 2.0 * MARGIN + Vec2::Y * plate::PANEL.depth
    }

    /// Draws the card in a rectangle of its [size](Self::size).
    pub fn draw(&self, canvas: &mut Canvas<'_>, card: Rect) {
        let face = plate::PANEL.draw(canvas, card);
        let mut top = face.at(0.5, 0.0) + Vec2::Y * MARGIN.y;
        for (words, lettering) in self.paragraphs() {
            let measure = canvas.measure(lettering);
            for line in measure.lines(words, face.width() - 2.0 * MARGIN.x + 0.01) {
                canvas.write(line, top + Vec2::Y * measure.line_height() / 2.0, lettering);
                top.y += measure.line_height();
            }
        }
    }
}

impl Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}. {}", self.lines[0], self.lines[1])
    }
}
