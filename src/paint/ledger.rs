//! Where the things that must not hide each other came out in a picture, as noted from the shapes that were drawn.

use super::Picture;
use crate::geometry::Rect;
use glam::Affine2;

/// A vertex that is no more opaque than this, out of 255, is a shadow or a soft edge and hides nothing.
const FAINT: u8 = 55;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    LooseAnimal,
    Banner,
    Bubble,
    /// A score, or any other short-lived figure, word or sign that tells what a loop did.
    Score,
    Dial,
    Hud,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub subject: Subject,
    pub name: &'static str,
    /// The box round all that was drawn of it, in points.
    pub rect: Rect,
}

/// The entries of one picture, from back to front.
pub struct Ledger {
    entries: Vec<Entry>,
    /// The entry that is being drawn. Whatever is drawn meanwhile is part of it.
    open: Option<Open>,
}

struct Open {
    rect: Rect,
    /// How many of the picture's vertices the box has been brought up to.
    counted: usize,
}

impl Open {
    fn catch_up(&mut self, picture: &Picture) {
        for vertex in picture.vertices[self.counted..].iter().filter(|vertex| vertex.colour[3] > FAINT) {
            self.rect = self.rect.joined(Rect { min: vertex.at, max: vertex.at });
        }
        self.counted = picture.vertices.len();
    }
}

impl Default for Ledger {
    fn default() -> Self {
        Self { entries: Vec::with_capacity(256), open: None }
    }
}

impl Ledger {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(super) fn clear(&mut self) {
        self.entries.clear();
    }

    /// Begins an entry with whatever is next added to the picture. Returns false if one has been begun already.
    pub(super) fn begin(&mut self, picture: &Picture) -> bool {
        let is_new = self.open.is_none();
        self.open.get_or_insert(Open { rect: Rect::bounding([]), counted: picture.vertices.len() });
        is_new
    }

    /// Ends the entry, which is kept if anything of it can be seen.
    pub(super) fn end(&mut self, subject: Subject, name: &'static str, picture: &Picture) {
        if let Some(mut open) = self.open.take() {
            open.catch_up(picture);
            let is_seen = open.rect.min.cmplt(open.rect.max).all();
            self.entries.extend(is_seen.then_some(Entry { subject, name, rect: open.rect }));
        }
    }

    /// Counts all the vertices that have been added to the picture.
    #[inline(always)]
    pub(super) fn catch_up(&mut self, picture: &Picture) {
        if let Some(open) = self.open.as_mut().filter(|open| open.counted < picture.vertices.len()) {
            open.catch_up(picture);
        }
    }

    /// Counts a drawing's own box in place of the vertices since the last count, which have a clear margin round it.
    #[inline(always)]
    pub(super) fn count_as(&mut self, picture: &Picture, drawing: Rect, transform: Affine2, colour: [u8; 4]) {
        let Some(open) = &mut self.open else { return };
        if colour[3] > FAINT && picture.vertices.len() > open.counted {
            open.rect = open.rect.joined(drawing.transformed(transform));
        }
        open.counted = picture.vertices.len();
    }
}
