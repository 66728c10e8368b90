//! Draws a [`Picture`] with no GPU, by the same rules as one: pixel centres, bilinear sampling
//! and premultiplied blending.

use super::{Atlas, Batch, Patch, Picture, Uploads, Vertex};
use glam::{I64Vec2, IVec2, UVec2, Vec2, Vec4};

/// Corners snap to this many parts of a pixel, so that neighbouring triangles meet exactly.
const SUBPIXELS: i64 = 256;
/// The distance, in pixels, within which corners are held, so that products of snapped ones cannot overflow.
const FARTHEST: f32 = 1e6;

/// RGBA pixels, row by row.
pub struct Image {
    pub size: UVec2,
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    fn new(size: UVec2, fill: [u8; 4]) -> Self {
        Self { size, pixels: vec![fill; size.x as usize * size.y as usize] }
    }

    pub fn pixel(&self, at: UVec2) -> [u8; 4] {
        self.pixels[at.y as usize * self.size.x as usize + at.x as usize]
    }

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgb);
        let rgb: Vec<u8> = self.pixels.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
        encoder.write_header()?.write_image_data(&rgb)?;
        Ok(bytes)
    }

    fn paste(&mut self, patch: &Patch) {
        for (y, row) in (patch.at.y as usize..).zip(patch.rows()) {
            let start = y * self.size.x as usize + patch.at.x as usize;
            self.pixels[start..start + patch.size.x as usize].copy_from_slice(row.as_chunks().0);
        }
    }

    fn sample(&self, texel: Vec2) -> Vec4 {
        let corner = (texel - 0.5).floor();
        let share = texel - 0.5 - corner;
        let at = |x: i32, y: i32| {
            let texel = (corner.as_ivec2() + IVec2::new(x, y)).clamp(IVec2::ZERO, self.size.as_ivec2() - 1);
            floats(self.pixel(texel.as_uvec2()))
        };
        at(0, 0).lerp(at(1, 0), share.x).lerp(at(0, 1).lerp(at(1, 1), share.x), share.y)
    }
}

/// The atlas's texture, in memory.
pub struct Texture {
    image: Image,
    uploads: Uploads,
}

impl Texture {
    pub fn new(atlas: &Atlas) -> Self {
        Self { image: Image::new(atlas.size(), [0; 4]), uploads: Uploads::default() }
    }

    /// Rasterises whatever the atlas needs that this does not yet hold.
    pub fn load(&mut self, atlas: &Atlas) {
        self.uploads.catch_up(atlas, |patch| self.image.paste(patch));
    }

    pub fn render(&self, picture: &Picture) -> Image {
        let background = bytes(picture.background.extend(1.0) * 255.0);
        let mut image = Image::new((picture.size * picture.scale).round().max(Vec2::ONE).as_uvec2(), background);
        let scale = image.size.as_vec2() / picture.size;
        for batch in &picture.batches {
            picture.triangles_of(batch).for_each(|triangle| self.triangle(triangle, batch, scale, &mut image));
        }
        image
    }

    fn triangle(&self, mut corners: [Vertex; 3], batch: &Batch, scale: Vec2, image: &mut Image) {
        let snap =
            |corner: Vertex| ((corner.at * scale).clamp_length_max(FARTHEST) * SUBPIXELS as f32).round().as_i64vec2();
        let mut points = corners.map(snap);
        let area = (points[1] - points[0]).perp_dot(points[2] - points[0]);
        if area == 0 {
            return;
        } else if area < 0 {
            corners.swap(1, 2);
            points.swap(1, 2);
        }
        // Each edge is opposite the corner that it weighs. Of two triangles that share one, only one owns it.
        let edges = [(1, 2), (2, 0), (0, 1)].map(|(from, to)| (points[from], points[to] - points[from]));
        let least = edges.map(|(_, along)| i64::from(along.y > 0 || (along.y == 0 && along.x < 0)));
        let low = (points[0].min(points[1]).min(points[2]) / SUBPIXELS).max(I64Vec2::ZERO);
        let high = (points[0].max(points[1]).max(points[2]) / SUBPIXELS).min(image.size.as_i64vec2() - 1);

        let colours = corners.map(|corner| floats(corner.colour) / 255.0);
        let flat = (corners[0].texel == corners[1].texel && corners[0].texel == corners[2].texel)
            .then(|| self.image.sample(corners[0].texel));
        for (x, y) in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| (x, y))) {
            let centre = I64Vec2::new(x, y) * SUBPIXELS + SUBPIXELS / 2;
            let sides = edges.map(|(from, along)| along.perp_dot(centre - from));
            if sides[0] < least[0] || sides[1] < least[1] || sides[2] < least[2] {
                continue;
            }
            let [a, b, c] = sides.map(|side| side as f32 / area.abs() as f32);
            let texel = || self.image.sample(corners[0].texel * a + corners[1].texel * b + corners[2].texel * c);
            let paint = batch.washed(flat.unwrap_or_else(texel) * (colours[0] * a + colours[1] * b + colours[2] * c));
            let pixel = &mut image.pixels[(y * i64::from(image.size.x) + x) as usize];
            *pixel = bytes(paint + floats(*pixel) * (1.0 - paint.w / 255.0));
        }
    }
}

fn floats(pixel: [u8; 4]) -> Vec4 {
    Vec4::from_array(pixel.map(f32::from))
}

fn bytes(pixel: Vec4) -> [u8; 4] {
    (pixel + 0.5).to_array().map(|channel| channel as u8)
}
