//! The only code that knows there is a window, a GPU or a disk.

mod desktop;
mod folder;
mod gpu;
mod live;
mod replay;
mod scribe;
mod window;

pub use desktop::{Options, run};
pub use folder::Folder;
