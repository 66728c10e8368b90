//! What the app asks of every screen, and what more it asks of one that a game is played on.

use super::report::Report;
use super::{AnyControls, DrawContext, UpdateContext};
use crate::campaign::GameId;
use crate::content::SpeciesId;
use crate::input::{Key, Touch};
use crate::paint::Canvas;
use crate::sound::{Ambience, Tune};
use glam::Vec2;

/// Positions are in layout units throughout.
pub trait Screen: AnyControls {
    /// The name that the lab's `state` gives it.
    fn name(&self) -> &'static str;

    /// Takes one fixed step. Only the screen on top of the stack does.
    fn step(&mut self, cx: &mut UpdateContext<'_>);

    /// Draws everything but the faces of its controls.
    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>);

    /// Takes a touch by a finger that landed on no button.
    fn touch(&mut self, _touch: Touch, _cx: &mut UpdateContext<'_>) {}

    /// Whether a finger that lands on a button and then moves off becomes the screen's.
    fn takes_swipes(&self) -> bool {
        false
    }

    /// Returns whether it used the key. Arrows and Enter that it leaves work the buttons.
    fn key(&mut self, _key: Key, _cx: &mut UpdateContext<'_>) -> bool {
        false
    }

    /// Back or Escape was pressed.
    fn back(&mut self, _cx: &mut UpdateContext<'_>) {}

    /// The player's attention has gone elsewhere, and the app may not come back.
    fn interrupt(&mut self, _cx: &mut UpdateContext<'_>) {}

    /// The screen that was over this one has gone, and may have changed the settings.
    fn uncover(&mut self, _cx: &mut UpdateContext<'_>) {}

    fn behind(&self) -> Behind {
        Behind::Nothing
    }

    /// The tune and the noise of drawing. The app fills in the settings.
    fn ambience(&self) -> Ambience {
        Ambience { tune: Some(Tune::Spring), layers: 2, ..Ambience::default() }
    }

    /// Whether it is counting down to another screen, and so has no use for a finger yet.
    fn is_settling(&self) -> bool {
        false
    }

    /// Whether it may be drawn less often when it is left alone, because nothing moves that a player waits for.
    fn may_idle(&self) -> bool {
        false
    }

    /// While it wants its touches recorded, the labels of the buttons that bring it from fresh to where that began.
    fn recording_taps(&self) -> Option<[&'static str; 2]> {
        None
    }

    /// Adds what a script can ask about.
    fn report(&self, _cx: &DrawContext<'_>, _report: &mut Report) {}
}

/// What shows through a screen that is pushed over a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behind {
    Nothing,
    /// The game shows without its HUD.
    PausedGame,
    /// The whole game shows, and `state` gives the game's name.
    WholeGame,
}

/// A screen that a game is played on. It can be paused, kept in the save and started again.
pub trait GameScreen: Screen {
    fn game_id(&self) -> GameId;

    /// What the pause pen calls it.
    fn title(&self) -> &str;

    /// How far the player has come toward a goal that is not on screen, for the pause pen to show.
    fn progress(&self) -> Option<String> {
        None
    }

    /// Writes into the save whatever would be lost if this screen were.
    fn keep(&mut self, cx: &mut UpdateContext<'_>);

    /// Draws it as it looks under the pause pen.
    fn draw_paused(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>);

    /// Whether the setting for game speed slows it.
    fn can_be_slowed(&self) -> bool {
        false
    }

    /// The right mouse button was pressed.
    fn treat(&mut self, _at: Vec2, _cx: &mut UpdateContext<'_>) {}

    /// The point through which a desktop mirrors the mouse to make a second finger, if the game has a use for one.
    fn mirror_centre(&self, _cx: &DrawContext<'_>) -> Option<Vec2> {
        None
    }

    /// Stands an animal at a point, for a script's `place`. This is `None` if the game has no animals.
    fn place(&mut self, _species: SpeciesId, _at: Vec2, _cx: &UpdateContext<'_>) -> Option<Result<(), &'static str>> {
        None
    }
}
