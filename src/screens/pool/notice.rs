//! The card that tells whoever now has the phone what the last shot did: a foul, or the end of the game.

use super::summary::{about, verdict};
use crate::geometry::Rect;
use crate::language::{Msg, Phrase};
use crate::paint::{Canvas, Colour, Lettering, TextSettings, colour};
use crate::pool::eight_ball::Foul;
use crate::pool::{Game, PoolMatch, Zone};
use crate::ui::plate;
use glam::{Vec2, vec2};

/// The room between the card's edge and its words, in layout units.
const MARGIN: Vec2 = vec2(12.0, 8.0);
const FOUL: Colour = colour::hex(0xB8321F);

pub struct Notice {
    /// What happened, and what follows from it.
    lines: [Phrase; 2],
    /// Both lines as one.
    pub label: Phrase,
    is_foul: bool,
}

impl Notice {
    fn new(lines: [Phrase; 2], is_foul: bool) -> Self {
        Self { label: Phrase::join_heading(lines[0].clone(), lines[1].clone()), lines, is_foul }
    }

    /// Returns the notice for a match as it stands between shots. It needs nothing that the save does not keep.
    pub fn of(pool_match: &PoolMatch) -> Option<Self> {
        if let Some(lines) = verdict(pool_match) {
            return Some(Self::new(lines, false));
        }
        pool_match.hand().filter(|&zone| zone == Zone::Anywhere)?;

        let lines = match pool_match.game {
            Game::Bedtime(_) => [Msg::FoulLostHay, Msg::HintHand].map(Phrase::from),
            Game::EightBall(game) => {
                let reason = game.foul.map(|foul| match foul {
                    Foul::Scratch => Msg::FoulScratch,
                    Foul::NothingHit => Msg::FoulNothingHit,
                    Foul::WrongBallFirst => Msg::FoulWrongBall,
                    Foul::NoCushion => Msg::FoulNoCushion,
                    Foul::WeakBreak => Msg::FoulWeakBreak,
                });
                let foul = about(game.turn.other(), pool_match.id, Msg::FoulByYou, Phrase::foul_by);
                let in_hand = about(game.turn, pool_match.id, Msg::FoulInYourHand, Phrase::foul_in_hand);
                [reason.into_iter().fold(foul, Phrase::foul_because), in_hand]
            }
        };
        Some(Self::new(lines, true))
    }

    fn paragraphs(&self) -> [(&Phrase, Lettering); 2] {
        let first = Lettering::bold(17.0, if self.is_foul { FOUL } else { colour::INK });
        [(&self.lines[0], first), (&self.lines[1], Lettering::plain(15.0, colour::INK))]
    }

    /// Returns the size of a card that is no wider than `room`.
    pub fn size(&self, text_settings: TextSettings, room: f32) -> Vec2 {
        let mut size = Vec2::ZERO;
        for (words, lettering) in self.paragraphs() {
            let paragraph = lettering.measure(text_settings).paragraph(words, room - 2.0 * MARGIN.x);
            size = vec2(size.x.max(paragraph.x), size.y + paragraph.y);
        }
        size + 2.0 * MARGIN + Vec2::Y * plate::PANEL.depth
    }

    /// Draws the card in a rectangle of its [size](Self::size).
    pub fn draw(&self, canvas: &mut Canvas<'_>, card: Rect) {
        let face = plate::PANEL.draw(canvas, card);
        let mut top = face.at(0.5, 0.0) + Vec2::Y * MARGIN.y;
        for (words, lettering) in self.paragraphs() {
            let first_line = top + Vec2::Y * canvas.measure(lettering).line_height() / 2.0;
            top.y += canvas.paragraph(words, first_line, face.width() - 2.0 * MARGIN.x + 0.01, lettering);
        }
    }
}
