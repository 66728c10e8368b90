//! Drawing: everything on screen is triangles, textured from one atlas.

mod art;
mod atlas;
mod canvas;
mod capturing;
pub mod colour;
mod corners;
mod dial;
mod font;
mod globe;
mod glow;
mod hills;
mod hollows;
mod kept;
mod ledger;
mod light;
mod picture;
mod ribbon;
mod rope_style;
mod shapes;
pub mod software;
mod source;
mod sprite;
#[cfg(test)]
mod tests;
mod text;
mod text_capture;
mod text_settings;
mod thicket;
mod veil;

pub use art::Art;
pub use atlas::{Atlas, Demand, Patch, Uploads};
pub use canvas::{Canvas, Place, Scratch};
pub use colour::Colour;
pub use dial::{Dial, Glide, Sweep};
pub use kept::Kept;
pub use ledger::{Entry, Ledger, Subject};
pub use light::Light;
pub use picture::{Batch, Picture, Vertex};
pub use ribbon::Ribbon;
pub use rope_style::RopeStyle;
pub use shapes::arc;
pub use sprite::Sprite;
pub use text::{Align, Lettering, Measure, boxed_characters};
pub use text_capture::{CapturedLine, TextCapture};
pub use text_settings::TextSettings;
pub use veil::Clearing;
