//! What the pause pen tells of the game under it.

use super::drawing::TAG;
use super::layout::PauseLayout;
use crate::geometry::Rect;
use crate::language::{Msg, Phrase};
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::screens::{Description, GameScreen};
use crate::ui::{Control, plate};
use glam::Vec2;

#[derive(Default)]
pub struct About {
    title: Phrase,
    progress: Option<Phrase>,
    score: Option<u32>,
    seconds_left: Option<u32>,
}

impl About {
    pub fn of(game: &dyn GameScreen) -> Self {
        let (score, seconds_left) = (game.score(), game.seconds_left());
        Self { title: game.title(), progress: game.progress(), score, seconds_left }
    }

    pub fn describe<M>(&self, layout: &PauseLayout, out: &mut Description<'_, M>) {
        out.show(Control::text("game", layout.level, layout.tag_room), &self.title);
        if let Some(progress) = &self.progress {
            out.show(Control::text("progress", layout.progress.0, layout.progress.1), progress);
        }
        if let Some(score) = self.score {
            out.show(Control::figure("score", layout.standing[0], score), Msg::SpokenScore);
        }
        if let Some(seconds) = self.seconds_left {
            out.show(Control::figure("seconds-left", layout.standing[1], seconds), Msg::SpokenSecondsLeft);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, layout: &PauseLayout) {
        plate::tag(canvas, &self.title, layout.level, layout.tag_room, TAG);
        if let Some(progress) = &self.progress {
            let (at, room) = layout.progress;
            canvas.paragraph(progress, at, room, Lettering::plain(16.0, colour::GOLD));
        }
        if let Some(score) = self.score {
            draw_figure(canvas, Art::Star, score, layout.standing[0]);
        }
        if let Some(seconds) = self.seconds_left {
            draw_figure(canvas, Art::Sun, seconds, layout.standing[1]);
        }
    }
}

/// Draws a number with the sign that the HUD gives it, in the middle of `room`.
fn draw_figure(canvas: &mut Canvas<'_>, sign: Art, figure: u32, room: Rect) {
    const SIGN_ROOM: f32 = 26.0;
    let lettering = Lettering::bold(20.0, colour::PAPER).fitted(room.width() - SIGN_ROOM);
    let width = canvas.write(figure, room.centre() + Vec2::X * SIGN_ROOM / 2.0, lettering);
    canvas.sprite(sign, Place::at(room.centre() - Vec2::X * (width / 2.0 + 2.0)).scaled(0.68));
}
