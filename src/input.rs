//! All that the outside world can tell the game. Positions are in points from the top left.

use glam::Vec2;
use std::time::Duration;

/// The rules' fixed step.
pub const STEP: Duration = Duration::from_millis(10);
/// [`STEP`] in seconds.
pub const STEP_SECONDS: f32 = 0.01;
/// A screen can lose a finger for a few samples. A lift is final once this many steps have ended with no sign of it,
/// which takes from 60 to 70 ms.
pub const DROPOUT_STEPS: u32 = 7;
/// Fingers past this many are ignored until they lift.
pub const MAX_FINGERS: usize = 10;
/// Touches may lie off screen by up to this many points.
pub const FARTHEST_TOUCH: f32 = 1e7;

/// Returns whether a touch's position is a number, and no further off than [`FARTHEST_TOUCH`].
pub fn is_usable(at: Vec2) -> bool {
    at.abs().cmple(Vec2::splat(FARTHEST_TOUCH)).all()
}

/// The surface that the game is drawn on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    /// The number of pixels per point.
    pub scale: f32,
    /// How much notches and system bars cover, in points: top, right, bottom, left.
    pub insets: [f32; 4],
}

impl Default for Viewport {
    /// Returns the viewport of a typical phone.
    fn default() -> Self {
        Self { size: Vec2::new(390.0, 844.0), scale: 1.0, insets: [0.0; 4] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The system took the touch away. Its position means nothing.
    Cancel,
}

/// The platform's name for a finger, which it may use again once that finger has lifted.
pub type FingerId = u64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub finger: FingerId,
    pub phase: Phase,
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tool {
    Finger,
    Stylus,
    Mouse,
}

impl Tool {
    pub const ALL: [Self; 3] = [Self::Finger, Self::Stylus, Self::Mouse];

    /// Returns the word that scripts and reports know it by.
    pub fn name(self) -> &'static str {
        ["finger", "stylus", "mouse"][self as usize]
    }
}

/// What a device tells of a touch besides its place. Whatever it does not tell is `None`. Only the touch test looks at it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reading {
    /// How hard it presses, where 1 is the most that the device expects.
    pub pressure: Option<f32>,
    /// The length of the contact's longer axis, in points.
    pub size: Option<f32>,
    pub tool: Option<Tool>,
    /// When the screen sensed it, by the device's own clock. The game may play it later, and at another spacing.
    pub sensed: Option<Duration>,
}

impl Reading {
    pub const MOST_PRESSURE: f32 = 100.0;
    pub const LARGEST_SIZE: f32 = 10_000.0;

    /// Takes a shell's figures. Devices send zero or a negative number for what they cannot measure, so those are absent.
    pub fn new(pressure: f32, size: f32, tool: Option<Tool>) -> Self {
        let given = |figure: f32, places: f32, most: f32| {
            Some((figure * places).round() / places).filter(|&figure| figure > 0.0 && figure <= most)
        };
        let (pressure, size) = (given(pressure, 1000.0, Self::MOST_PRESSURE), given(size, 10.0, Self::LARGEST_SIZE));
        Self { pressure, size, tool, sensed: None }
    }

    pub fn of_tool(tool: Tool) -> Self {
        Self { tool: Some(tool), ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Back,
    Escape,
    Enter,
    Space,
    Left,
    Right,
    Up,
    Down,
    /// A letter from `a` to `z`, in lower case.
    Letter(char),
}

/// A control's name. It is unique on its screen, and the same whatever the control's label or place.
pub type ControlId = &'static str;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Touch(Touch, Reading),
    /// The last frame has been handed to the system, and its newest touch was then this old.
    Lag(Duration),
    /// The right mouse button was pressed at this point.
    Treat(Vec2),
    /// A control is pressed by something that knows its id but has no finger, such as a script's `tap`.
    Activate(ControlId),
    KeyDown(Key),
    KeyUp(Key),
    /// Something else has the player's attention, but frames go on.
    FocusLost,
    /// The app leaves the foreground, and may be killed without another word.
    Suspend,
    Resume,
}

impl From<Touch> for Event {
    fn from(touch: Touch) -> Self {
        Self::Touch(touch, Reading::default())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timed {
    /// How far into the frame it happened.
    pub after: Duration,
    pub event: Event,
}

/// What has happened since the last frame.
#[derive(Clone, Copy, Debug)]
pub struct Input<'a> {
    pub elapsed: Duration,
    pub viewport: Viewport,
    /// The frame's events, in the order that they happened.
    pub events: &'a [Timed],
}
