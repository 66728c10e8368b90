//! What the app asks of the field as a game: to pause it, keep it, and tell how it stands.

use super::call_outs::CallOut;
use super::{Field, evening, summary};
use crate::campaign::GameId;
use crate::content::{Level, SpeciesId, content};
use crate::geometry::Rect;
use crate::language::Phrase;
use crate::lasso::Command;
use crate::paint::Canvas;
use crate::screens::{DrawContext, GameScreen, UpdateContext};
use glam::Vec2;

impl GameScreen for Field {
    fn game_id(&self) -> GameId {
        GameId::Field(self.round.level().clone())
    }

    fn title(&self) -> Phrase {
        self.round.level().title.clone()
    }

    fn progress(&self) -> Option<Phrase> {
        summary::progress(&self.round)
    }

    fn score(&self) -> Option<u32> {
        let rules = self.round.rules();
        (rules.is_scored && !rules.is_contest).then(|| self.round.score())
    }

    fn seconds_left(&self) -> Option<u32> {
        self.round.seconds_left().map(|left| left.ceil() as u32)
    }

    fn place_for_offer(&self, cx: &DrawContext<'_>) -> Rect {
        self.huds(self.view(cx.layout, cx.save), cx.save)[0].panels()
    }

    fn needs_place_for_offer(&self) -> bool {
        self.round.can_undo()
    }

    fn lengthen_day(&mut self, cx: &mut UpdateContext<'_>) {
        self.round.apply(Command::Lengthen);
        let words = Level::name_of_longer(self.round.level().goal());
        self.announce(CallOut::News(words), 0.5);
        self.store(cx);
    }

    /// Saves the round. The save holds no knots, so any that taps have tied are banked first.
    fn keep(&mut self, cx: &mut UpdateContext<'_>) {
        self.round.apply(Command::DropRopes);
        self.show_events(cx);
        self.store(cx);
    }

    fn draw_paused(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        self.draw_play(canvas, cx.layout.screen, self.moment(cx));
        self.scenery.draw_over_paused(canvas, evening(&self.round));
    }

    fn can_be_slowed(&self) -> bool {
        true
    }

    fn treat(&mut self, at: Vec2, cx: &mut UpdateContext<'_>) {
        self.round.apply(Command::DropTreat(self.view(cx.layout, cx.save()).to_field(at)));
        self.show_events(cx);
    }

    fn mirror_centre(&self, cx: &DrawContext<'_>) -> Option<Vec2> {
        Some(self.view(cx.layout, cx.save).field.centre())
    }

    fn place(&mut self, species: SpeciesId, at: Vec2, cx: &UpdateContext<'_>) -> Option<Result<(), &'static str>> {
        const MAX_PLACED: usize = 1000;
        if self.round.level().id != content().paddock.id {
            return Some(Err("animals can be placed only in the paddock"));
        } else if self.round.pasture().animals.len() >= MAX_PLACED {
            return Some(Err("the paddock holds at most 1000 animals"));
        }
        let view = self.view(cx.layout, cx.save());
        self.round.apply(Command::Place { species, at: view.to_field(at) });
        self.cast.follow(&self.round, self.age.seconds());
        self.cast.sort(view, self.age.seconds());
        Some(Ok(()))
    }
}
