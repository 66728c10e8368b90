//! Touch scripts: their words, reading them and writing them. `docs/scripts.md` is the reference.

mod command;
mod heading;
mod reader;
mod recorder;
mod screen;
mod words;

pub use command::Command;
pub use heading::{RecordedWith, heading};
pub use reader::Reader;
pub use recorder::{Recorder, Setting, model_as_recorded};
pub use words::quoted;
