//! Text: from a language's words, through shaping and breaking into lines, to glyphs on the canvas.

mod lettering;
mod measure;
mod shaping;
#[cfg(test)]
mod tests;
mod writing;

pub use lettering::{Align, Lettering};
pub use measure::Measure;
pub use shaping::boxed_characters;
