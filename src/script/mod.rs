//! Touch scripts: their words, reading them and writing them. `docs/scripts.md` is the reference.

mod command;
mod reader;
mod recorder;

pub use command::Command;
pub use reader::{Line, Reader, read_file};
pub use recorder::Recorder;
