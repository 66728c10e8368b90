//! Drawing: everything on screen is triangles, textured from one atlas.

mod art;
mod atlas;
mod canvas;
pub mod colour;
mod dial;
mod font;
mod globe;
mod lettering;
mod picture;
mod ribbon;
mod shapes;
pub mod software;
mod source;
mod text_capture;
mod veil;

pub use art::{Art, Sprite};
pub use atlas::{Atlas, Patch};
pub use canvas::{Canvas, Place, Scratch};
pub use colour::Colour;
pub use dial::{Dial, Glide, Sweep};
pub use lettering::{Align, Lettering, Measure, TextSize};
pub use picture::{Batch, Picture, Vertex};
pub use ribbon::Ribbon;
pub use shapes::arc;
pub use text_capture::{CapturedLine, TextCapture};
