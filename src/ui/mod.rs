//! What every screen shares: its layout, its controls, and the notices over it.

mod control;
mod face;
mod layout;
mod notice;
pub mod plate;
mod scroll;
mod tree;

pub use control::{Control, Role};
pub use face::{Face, Mark};
pub use layout::Layout;
pub use notice::{Notice, Notices};
pub use scroll::Scroll;
pub use tree::ControlTree;
