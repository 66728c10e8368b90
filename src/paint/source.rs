//! A sprite's source: vector art that can be rasterised at any scale.

use super::corners::Corners;
use super::thicket;
use crate::content::Sheet;
use crate::geometry::Rect;
use glam::Vec2;
use resvg::{tiny_skia, usvg};
use tiny_skia::{FillRule, LineJoin, Paint, Path, PathBuilder, PixmapMut, Stroke, Transform};

#[derive(Clone)]
pub(super) struct SpriteSource {
    /// The box round the drawing, in the sprite's own units, about its pivot.
    pub bounds: Rect,
    pub corners: Corners,
    /// The largest scale that the sprite is drawn at, in points per unit.
    pub largest: f32,
    pub is_scenery: bool,
    /// The number of a smaller copy that is always held, and stands in for it wherever that is sharp enough.
    pub stand_in: Option<usize>,
    /// The number of the tile of thicket that is made of it.
    pub thicket: Option<usize>,
    drawing: Drawing,
}

#[derive(Clone)]
enum Drawing {
    Part(usvg::Node),
    /// A path that is filled in white, and fattened all round by `rim`.
    Shape {
        path: Path,
        rim: f32,
    },
    /// A tile of many of one bush, on a floor of this colour.
    Thicket {
        bush: Box<SpriteSource>,
        floor: [u8; 3],
    },
}

impl SpriteSource {
    pub(super) fn solid() -> Self {
        let square = tiny_skia::Rect::from_xywh(-2.0, -2.0, 4.0, 4.0).expect("a square is a rectangle");
        Self::shape(PathBuilder::from_rect(square), 0.0, 1.0)
    }

    pub(super) fn disc(largest: f32) -> Self {
        Self::shape(PathBuilder::from_circle(0.0, 0.0, 1.0).expect("a circle has a radius"), 0.0, largest)
    }

    pub(super) fn shape(path: Path, rim: f32, largest: f32) -> Self {
        let bounds = path.bounds();
        let bounds = Rect::new(bounds.x(), bounds.y(), bounds.width(), bounds.height()).grown(rim);
        Self::new(bounds, Corners::of_path(&path, rim, bounds), largest, Drawing::Shape { path, rim })
    }

    fn new(bounds: Rect, corners: Corners, largest: f32, drawing: Drawing) -> Self {
        Self { bounds, corners, largest, is_scenery: false, stand_in: None, thicket: None, drawing }
    }

    pub(super) fn thicket_of(bush: &Self, floor: [u8; 3]) -> Self {
        let drawing = Drawing::Thicket { bush: Box::new(bush.clone()), floor };
        Self { is_scenery: true, ..Self::new(thicket::TILE, Corners::default(), 1.0, drawing) }
    }

    /// Returns a copy that is always held, for drawing at up to this scale.
    pub(super) fn permanent_copy(&self, largest: f32) -> Self {
        Self { largest, is_scenery: false, ..self.clone() }
    }

    /// Makes a source for each of the sheet's parts, in order.
    pub(super) fn of_sheet(sheet: &Sheet) -> Vec<Self> {
        // Spare expressions are hidden so that the file looks right in a viewer.
        let source = sheet.source.replace(" display=\"none\"", "");
        let tree = usvg::Tree::from_str(&source, &usvg::Options::default(), &usvg::Resolvers::default())
            .unwrap_or_else(|error| panic!("built with faulty art in {}.svg: {error}", sheet.name));
        let source = |part: &crate::content::Part| {
            let node = tree.node_by_id(&part.id)?;
            let bounds = node.abs_layer_bounding_box()?;
            let bounds = Rect::new(bounds.x(), bounds.y(), bounds.width(), bounds.height());
            let (corners, drawing) = (Corners::of_part(node, bounds), Drawing::Part(node.clone()));
            Some(Self {
                is_scenery: part.is_scenery,
                ..Self::new(bounds.moved(-part.pivot), corners, part.largest, drawing)
            })
        };
        let parts = sheet.parts.iter();
        parts.map(|part| source(part).unwrap_or_else(|| panic!("built with an empty part {}", part.id))).collect()
    }

    /// Draws the sprite with the point `origin` of its own units at the pixmap's top left.
    pub(super) fn rasterise(&self, origin: Vec2, pixels_per_unit: f32, pixmap: &mut PixmapMut<'_>) {
        let scaled = Transform::from_scale(pixels_per_unit, pixels_per_unit);
        match &self.drawing {
            Drawing::Part(node) => {
                // resvg puts the node's own top left at the origin.
                let margin = self.bounds.min - origin;
                resvg::render_node(node, scaled.pre_translate(margin.x, margin.y), pixmap);
            }
            Drawing::Shape { path, rim } => {
                let transform = scaled.pre_translate(-origin.x, -origin.y);
                let mut white = Paint::default();
                white.set_color(tiny_skia::Color::WHITE);
                pixmap.fill_path(path, &white, FillRule::Winding, transform, None);
                if *rim > 0.0 {
                    let stroke = Stroke { width: rim * 2.0, line_join: LineJoin::Round, ..Stroke::default() };
                    pixmap.stroke_path(path, &white, &stroke, transform, None);
                }
            }
            &Drawing::Thicket { ref bush, floor: [red, green, blue] } => {
                pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
                thicket::bushes()
                    .for_each(|(at, scale)| bush.rasterise((origin - at) / scale, pixels_per_unit * scale, pixmap));
            }
        }
    }
}
