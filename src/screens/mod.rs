//! The screens, and what they have in common.
//!
//! A screen changes only in fixed steps and at events. Drawing takes `&self`, so looking at the game can never change
//! it. A screen never makes another: it names a [`Destination`], and the app opens that.

mod age;
pub mod album;
mod backdrop;
mod boast;
pub mod calendar;
pub mod closing;
mod context;
mod controls;
pub mod credits;
mod daily_buttons;
mod facing;
pub mod field;
mod figure;
pub mod loading;
pub mod map;
mod navigation;
pub mod pause;
pub mod pool;
mod portrait;
mod puppet;
pub mod report;
pub mod results;
mod screen;
pub mod settings;
mod summary;
pub mod title;
pub mod touch_test;
mod tunes;
mod wobble;
pub mod zoo;

pub use boast::Boast;
pub use context::{Cues, Device, DrawContext, ScreenRequests, Transfer, UpdateContext};
pub use controls::{AnyControls, Controls, Description};
pub use navigation::{Destination, Entry, Go, Overlay};
pub use screen::{Behind, Follows, GameScreen, Screen, Take};
pub use summary::{GoalRow, ResultSummary};

use age::Age;
