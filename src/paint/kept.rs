//! Scenery that stands still. Its triangles are made once, and copied into each picture until something changes.

use super::atlas::Demands;
use super::canvas::Conditions;
use super::{Canvas, Vertex};
use std::cell::RefCell;

/// The triangles of one drawing. `Key` is whatever that drawing depends on, other than the state of the canvas.
pub struct Kept<Key>(RefCell<Mesh<Key>>);

struct Mesh<Key> {
    made_for: Option<(Key, Conditions)>,
    vertices: Vec<Vertex>,
    indices: Vec<u16>,
    demands: Demands,
}

impl<Key> Default for Kept<Key> {
    fn default() -> Self {
        Self(RefCell::new(Mesh {
            made_for: None,
            vertices: Vec::new(),
            indices: Vec::new(),
            demands: Demands::default(),
        }))
    }
}

impl Canvas<'_> {
    /// Draws as `draw` does, but calls it only if the key or the canvas has changed. It may draw sprites and shapes, but
    /// no words and no wash.
    pub fn kept<Key: PartialEq>(&mut self, kept: &Kept<Key>, key: Key, draw: impl FnOnce(&mut Self)) {
        let (mesh, wanted) = (&mut *kept.0.borrow_mut(), Some((key, self.conditions())));
        if mesh.made_for == wanted {
            self.picture.add_mesh(&mesh.vertices, &mesh.indices);
        } else {
            let start = (self.picture.vertices.len(), self.picture.indices.len());
            mesh.demands.clear(self.atlas.sprite_count());
            std::mem::swap(&mut mesh.demands, &mut self.scratch.demands);
            draw(self);
            std::mem::swap(&mut mesh.demands, &mut self.scratch.demands);
            let is_whole = self.picture.copy_mesh(start, &mut mesh.vertices, &mut mesh.indices);
            mesh.made_for = wanted.filter(|_| is_whole);
        }
        self.scratch.demands.add(&mesh.demands);
    }
}
