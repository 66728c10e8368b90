//! A picture's words, with where and how large each came out, so that a test can proofread any screen.

use crate::geometry::Rect;

/// The text of one picture. Lengths are in points, and both lists run back to front.
#[derive(Clone, Debug, Default)]
pub struct TextCapture {
    pub lines: Vec<CapturedLine>,
    /// Every opaque disc and rounded rectangle: what words are written on, or hidden by.
    pub plates: Vec<Rect>,
}

#[derive(Clone, Debug)]
pub struct CapturedLine {
    pub words: String,
    /// The box round the line's capitals.
    pub rect: Rect,
    /// The size of an em.
    pub size: f32,
    pub opacity: f32,
    /// Whether the line has a rim of ink, with which it can be read on anything.
    pub is_rimmed: bool,
    /// How many of the plates were drawn before the line.
    pub plates_under: usize,
}
