//! Text: from a language's words, through shaping and breaking into lines, to glyphs on the canvas.

mod font;
mod lettering;
mod measure;
mod settings;
mod shaping;
#[cfg(test)]
mod tests;
mod writing;

pub(super) use font::Glyph;
pub use lettering::{Align, Lettering};
pub use measure::Measure;
pub use settings::TextSettings;
pub use shaping::boxed_characters;
