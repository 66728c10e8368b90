//! What every screen shares: its layout, its buttons, and which finger belongs to what.

mod button;
mod fingers;
mod layout;
mod notice;
pub mod plate;
mod scroll;

pub use button::{Button, Face, Label, Mark, next_in_direction};
pub use fingers::{Finger, Fingers, Owner};
pub use layout::Layout;
pub use notice::Notice;
pub use scroll::Scroll;
