//! How words are to look, and the room that they may take.

use crate::paint::font::Weight;
use crate::paint::{Colour, colour};
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// Returns how far along a line the point that it is written at lies, from 0 to 1.
    pub(super) fn across(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    pub(super) weight: Weight,
    pub(super) size: f32,
    pub(super) colour: Colour,
    pub(super) align: Align,
    pub(super) rimmed: bool,
    /// The greatest width of a line, and the height that two lines may take together.
    pub(super) room: Vec2,
}

impl Lettering {
    pub const fn plain(size: f32, colour: Colour) -> Self {
        let room = Vec2::new(f32::MAX, 0.0);
        Self { weight: Weight::Plain, size, colour, align: Align::Centre, rimmed: false, room }
    }

    pub const fn bold(size: f32, colour: Colour) -> Self {
        Self { weight: Weight::Bold, ..Self::plain(size, colour) }
    }

    /// Makes paper-coloured lettering in a rim of ink, for headings and for points that pop up.
    pub const fn heading(size: f32) -> Self {
        Self { rimmed: true, ..Self::bold(size, colour::PAPER) }
    }

    #[must_use]
    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Keeps it to one line of this width. Words that would be wider are set a little narrower, and then smaller.
    #[must_use]
    pub const fn fitted(self, width: f32) -> Self {
        self.boxed(Vec2::new(width, 0.0))
    }

    /// Keeps it in a box of this size. It is fitted to the width, but takes two lines if they can be set larger.
    #[must_use]
    pub const fn boxed(self, room: Vec2) -> Self {
        Self { room, ..self }
    }
}
