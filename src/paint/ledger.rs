//! Where the things that must not hide each other came out in a picture, as noted from the shapes that were drawn.

use super::{Canvas, Picture};
use crate::geometry::Rect;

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
    pub(super) entries: Vec<Entry>,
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
}

impl Canvas<'_> {
    /// Draws something, and enters the box that it filled in the picture's ledger.
    pub fn entered(&mut self, subject: Subject, name: &'static str, draw: impl FnOnce(&mut Self)) {
        if self.scratch.ledger.open.is_some() {
            return draw(self);
        }
        self.scratch.ledger.open = Some(Open { rect: Rect::bounding([]), counted: self.picture.vertices.len() });
        draw(self);
        if let Some(mut open) = self.scratch.ledger.open.take() {
            open.catch_up(self.picture);
            let is_seen = open.rect.min.cmplt(open.rect.max).all();
            self.scratch.ledger.entries.extend(is_seen.then_some(Entry { subject, name, rect: open.rect }));
        }
    }

    /// Adds triangles that have a clear margin round a drawing. The ledger counts only the drawing's own box.
    #[inline]
    pub(super) fn add_with_margin(&mut self, drawing: Rect, colour: [u8; 4], add: impl FnOnce(&mut Picture)) {
        let Some(open) = &mut self.scratch.ledger.open else { return add(self.picture) };
        open.catch_up(self.picture);
        add(self.picture);
        if colour[3] > FAINT && self.picture.vertices.len() > open.counted {
            open.rect = open.rect.joined(drawing.transformed(self.transform));
        }
        open.counted = self.picture.vertices.len();
    }

    /// Returns the box of each thing of this subject that has been drawn so far, in the present units.
    pub fn drawn(&self, subject: Subject) -> impl Iterator<Item = Rect> {
        let (entries, from_points) = (self.scratch.ledger.entries.iter(), self.transform.inverse());
        entries.filter(move |entry| entry.subject == subject).map(move |entry| entry.rect.transformed(from_points))
    }
}
