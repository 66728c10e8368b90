//! What every screen shares: its layout, its controls, and which finger belongs to what.

mod control;
mod face;
mod fingers;
mod layout;
mod notice;
pub mod plate;
mod scroll;
mod tree;

pub use control::{Control, Role};
pub use face::{Face, Mark};
pub use fingers::{Finger, Fingers, Owner};
pub use layout::Layout;
pub use notice::Notice;
pub use scroll::Scroll;
pub use tree::ControlTree;
