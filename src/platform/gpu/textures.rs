//! The atlas on the GPU. A phone's driver may copy all of a texture that is patched while it is being drawn from, so the
//! glyphs, which can come at any time, have a small one of their own. They are white, so it holds only their opacity.

use crate::paint::{Atlas, Patch, Uploads};
use glam::UVec2;
use miniquad::{RenderingBackend, TextureAccess, TextureFormat, TextureId, TextureParams, TextureSource};

#[derive(Clone, Copy)]
pub struct Texture {
    pub id: TextureId,
    /// The atlas's row at which it begins.
    top: u32,
    pub size: UVec2,
}

pub struct Textures {
    pub art: Texture,
    pub glyphs: Texture,
    uploads: Uploads,
    /// The art that is made behind the loading dial, which is uploaded all at once as loading ends. It is `None` after that,
    /// and before the dial's first picture, which cannot wait for its own art.
    held: Option<Vec<Patch>>,
}

impl Textures {
    pub fn new(gl: &mut dyn RenderingBackend, atlas: &Atlas) -> Self {
        let art = Texture::new(gl, TextureFormat::RGBA8, 0, atlas.size().with_y(atlas.art_rows()));
        let glyphs =
            Texture::new(gl, TextureFormat::Alpha, atlas.art_rows(), atlas.size() - UVec2::Y * atlas.art_rows());
        Self { art, glyphs, uploads: Uploads::default(), held: None }
    }

    pub fn suit(&self, atlas: &Atlas) -> bool {
        self.art.size + UVec2::Y * self.glyphs.size.y == atlas.size()
    }

    /// Uploads whatever the picture may need. The loading screen needs no art but that of its first picture.
    pub fn catch_up(&mut self, gl: &mut dyn RenderingBackend, atlas: &Atlas, is_loading: bool) {
        let Self { art, glyphs, uploads, held } = self;
        // Scenery that is made later may take the place of some that was held, so the held patches go first.
        for patch in held.take_if(|_| !is_loading).into_iter().flatten() {
            art.patch(gl, &patch, &patch.pixels);
        }
        uploads.catch_up(atlas, |patch| match held {
            _ if patch.at.y >= glyphs.top => {
                glyphs.patch(gl, patch, &Vec::from_iter(patch.pixels.iter().copied().skip(3).step_by(4)))
            }
            Some(held) => held.push(patch.clone()),
            None => art.patch(gl, patch, &patch.pixels),
        });
        if is_loading {
            held.get_or_insert_default();
        }
    }

    pub fn delete(self, gl: &mut dyn RenderingBackend) {
        [self.art, self.glyphs].into_iter().for_each(|texture| gl.delete_texture(texture.id));
    }
}

impl Texture {
    fn new(gl: &mut dyn RenderingBackend, format: TextureFormat, top: u32, size: UVec2) -> Self {
        let params = TextureParams { width: size.x, height: size.y, format, ..TextureParams::default() };
        Self { id: gl.new_texture(TextureAccess::Static, TextureSource::Empty, params), top, size }
    }

    fn patch(self, gl: &mut dyn RenderingBackend, patch: &Patch, texels: &[u8]) {
        let (at, size) = ((patch.at - UVec2::Y * self.top).as_ivec2(), patch.size.as_ivec2());
        gl.texture_update_part(self.id, at.x, at.y, size.x, size.y, texels);
    }
}
