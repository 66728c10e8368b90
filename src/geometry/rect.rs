//! Upright rectangles.

use glam::{Affine2, Vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: Vec2::new(x, y), max: Vec2::new(x + width, y + height) }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    /// Returns the smallest rectangle that holds every point. With no points, it contains nothing.
    pub fn bounding(points: impl IntoIterator<Item = Vec2>) -> Self {
        let nothing = Self { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
        points.into_iter().fold(nothing, |rect, point| Self { min: rect.min.min(point), max: rect.max.max(point) })
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn width(self) -> f32 {
        self.size().x
    }

    pub fn height(self) -> f32 {
        self.size().y
    }

    pub fn centre(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// Returns the point at these shares of the width and the height.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        self.min + self.size() * Vec2::new(across, down)
    }

    /// Returns the corners, clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, Vec2::new(self.max.x, self.min.y), self.max, Vec2::new(self.min.x, self.max.y)]
    }

    /// Returns the rectangle with each side moved out by `margin`.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Returns the rectangle with its top, right, bottom and left sides moved in by these amounts.
    pub fn inset(self, [top, right, bottom, left]: [f32; 4]) -> Self {
        Self { min: self.min + Vec2::new(left, top), max: self.max - Vec2::new(right, bottom) }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// Returns the rectangle scaled about the origin.
    pub fn scaled(self, by: f32) -> Self {
        Self { min: self.min * by, max: self.max * by }
    }

    /// Returns the smallest rectangle that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Returns the smallest upright rectangle that holds this one once it has been transformed.
    pub fn transformed(self, transform: impl Into<Affine2>) -> Self {
        let transform = transform.into();
        let (axes, size) = (transform.matrix2, self.size());
        Self::around(transform.transform_point2(self.centre()), axes.x_axis.abs() * size.x + axes.y_axis.abs() * size.y)
    }

    /// Returns the part of it that is inside another, which has no area if they are apart.
    #[must_use]
    pub fn inside(self, other: Self) -> Self {
        Self { min: other.nearest(self.min), max: other.nearest(self.max) }
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// Returns the point of the rectangle that is nearest to `point`.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }
}
