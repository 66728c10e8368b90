//! What the app asks of every screen, and what more it asks of one that a game is played on.

use super::report::Report;
use super::{AnyControls, DrawContext, UpdateContext};
use crate::campaign::GameId;
use crate::content::SpeciesId;
use crate::geometry::Rect;
use crate::input::{FingerId, Key, Touch};
use crate::language::Phrase;
use crate::paint::Canvas;
use crate::sound::{Ambience, Tune};
use crate::tester::Tester;
use glam::Vec2;

/// One screen of the app. Positions are in layout units throughout.
pub trait Screen: AnyControls {
    /// Returns the name that the lab's `state` gives the screen.
    fn name(&self) -> &'static str;

    /// Takes one fixed step. Only the screen on top of the stack is stepped.
    fn step(&mut self, cx: &mut UpdateContext<'_>);

    /// Draws everything but the faces of its controls.
    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>);

    /// Takes a touch by a finger that landed on no button.
    ///
    /// A lift comes at once, but the glass may only have lost the finger. Within [`crate::input::DROPOUT_STEPS`],
    /// each lift is followed by either [`Screen::rejoin`] or [`Screen::let_go`].
    fn touch(&mut self, _touch: Touch, _cx: &mut UpdateContext<'_>) {}

    /// Takes back the last lift of a finger, which is down again at `touch.at` and goes on with the same stroke.
    fn rejoin(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        self.touch(touch, cx);
    }

    /// Learns that a finger which lifted is not coming back. Whatever cannot be undone waits for this.
    fn let_go(&mut self, _finger: FingerId, _cx: &mut UpdateContext<'_>) {}

    fn follows(&self) -> Follows {
        Follows::EveryFinger
    }

    /// Returns whether a finger that lands on a button and then moves off is handed to the screen.
    fn takes_swipes(&self) -> bool {
        false
    }

    /// Takes a key press, and returns whether it used the key. Arrows and Enter that it does not use work the buttons.
    fn key(&mut self, _key: Key, _cx: &mut UpdateContext<'_>) -> bool {
        false
    }

    /// Responds to Back or Escape.
    fn back(&mut self, _cx: &mut UpdateContext<'_>) {}

    /// Responds to the app losing focus or being suspended, after which it may not come back.
    fn interrupt(&mut self, _cx: &mut UpdateContext<'_>) {}

    /// Responds to the screen over this one going. That screen may have changed the settings.
    fn uncover(&mut self, _cx: &mut UpdateContext<'_>) {}

    fn behind(&self) -> Behind {
        Behind::Nothing
    }

    /// Returns the tune to play and the noise of drawing rope. The app fills in the player's settings.
    fn ambience(&self) -> Ambience {
        Ambience { tune: Some(Tune::Spring), layers: 2, ..Ambience::default() }
    }

    /// Returns whether it is counting down to another screen or sliding into place, and so has no use for a finger yet.
    fn is_settling(&self) -> bool {
        false
    }

    /// Returns whether it is a show that goes on to another screen unasked. A script's `settle` waits for that as it does
    /// for a screen that is settling, but this one still takes fingers.
    fn ends_by_itself(&self) -> bool {
        false
    }

    /// Returns whether the device should treat it as it does a game in play.
    fn is_like_play(&self) -> bool {
        false
    }

    /// Returns whether it may be drawn less often when left alone, because nothing moves that a player waits for.
    fn may_idle(&self) -> bool {
        false
    }

    /// Returns the tester that the app is to tell of every touch as the device sent it, if the screen has one.
    fn tester(&mut self) -> Option<&mut Tester> {
        None
    }

    /// Returns the recording that the app is to make of the screen, if it wants one.
    fn take(&self) -> Option<&Take> {
        None
    }

    /// Adds to `report` what a script can ask about this screen.
    fn report(&self, _cx: &DrawContext<'_>, _report: &mut Report) {}
}

/// Which touches a screen is told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Follows {
    EveryFinger,
    /// One finger at a time. When that one has stopped and another moves, its touch is cancelled.
    OneFinger,
}

/// One recording of a screen, which began with the screen as good as new.
#[derive(Clone, Debug, Default)]
pub struct Take {
    /// What tells it from the last.
    pub number: u32,
    /// The English labels of the buttons that a replay must tap to bring a fresh screen to where it began.
    pub taps: Vec<&'static str>,
    /// Whether the player has asked for it, so that it is written out when it stops.
    pub is_kept: bool,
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

    /// Returns the name that the pause pen shows for the game.
    fn title(&self) -> Phrase;

    /// Returns how far the player has come toward a goal that is not on screen, in words for the pause pen.
    fn progress(&self) -> Option<Phrase> {
        None
    }

    /// Returns the score for the pause pen, if the game has one that its players share.
    fn score(&self) -> Option<u32> {
        None
    }

    fn seconds_left(&self) -> Option<u32> {
        None
    }

    /// Returns a place that is clear of play, for a button that the app offers in a game's first seconds.
    fn place_for_offer(&self, cx: &DrawContext<'_>) -> Rect;

    /// Returns whether the game now needs that place for a button of its own, so that any offers must close.
    fn needs_place_for_offer(&self) -> bool {
        false
    }

    /// Turns a day into a longer one, and keeps all that has been done in it.
    fn lengthen_day(&mut self, _cx: &mut UpdateContext<'_>) {}

    /// Writes into the save whatever would be lost if this screen were dropped.
    fn keep(&mut self, cx: &mut UpdateContext<'_>);

    /// Draws the game as it looks under the pause pen.
    fn draw_paused(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>);

    /// Returns whether the setting for game speed slows this game.
    fn can_be_slowed(&self) -> bool {
        false
    }

    /// Offers a treat at `at`, where the right mouse button was pressed.
    fn treat(&mut self, _at: Vec2, _cx: &mut UpdateContext<'_>) {}

    /// Returns the point through which a desktop mirrors the mouse to make a second finger, if the game can use one.
    fn mirror_centre(&self, _cx: &DrawContext<'_>) -> Option<Vec2> {
        None
    }

    /// Stands an animal at a point, for a script's `place`. Returns `None` if the game has no animals.
    fn place(&mut self, _species: SpeciesId, _at: Vec2, _cx: &UpdateContext<'_>) -> Option<Result<(), &'static str>> {
        None
    }
}
