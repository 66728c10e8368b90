//! Draws the app's picture with OpenGL: one texture, one pipeline, and a draw call for each batch.
//!
//! It goes to miniquad directly. macroquad's own meshes are cut at 5,000 indices, and its shader's
//! texture coordinates are too coarse for a large atlas on a phone.

use crate::app::App;
use crate::paint::{Atlas, Picture, Uploads, Vertex};
use glam::{UVec2, Vec2};
use miniquad::{
    Bindings, BlendFactor, BlendState, BlendValue, BufferLayout, BufferSource, BufferType, BufferUsage, Equation,
    PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, TextureId, TextureParams,
    UniformBlockLayout, UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
};

const VERTEX_SHADER: &str = "#version 100
attribute vec2 at;
attribute vec2 texel;
attribute vec4 colour;
uniform vec2 per_point;
uniform vec2 per_texel;
varying highp vec2 uv;
varying mediump vec4 tint;
void main() {
    gl_Position = vec4((at * per_point * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    uv = texel * per_texel;
    tint = colour / 255.0;
}";

const FRAGMENT_SHADER: &str = "#version 100
precision mediump float;
varying highp vec2 uv;
varying mediump vec4 tint;
uniform sampler2D atlas;
void main() {
    gl_FragColor = texture2D(atlas, uv) * tint;
}";

/// No mesh has more indices than this for each of its vertices.
const MAX_INDICES_PER_VERTEX: usize = 6;

#[repr(C)]
struct Uniforms {
    per_point: Vec2,
    per_texel: Vec2,
}

pub struct Gpu {
    pipeline: Pipeline,
    /// The buffers of each batch. Each has its own, because rewriting a buffer that is being drawn from stalls a
    /// phone's GPU.
    buffers: Vec<Bindings>,
    texture: Option<Texture>,
}

struct Texture {
    id: TextureId,
    size: UVec2,
    uploads: Uploads,
}

/// Lends out macroquad's GL context.
fn with_context<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: this runs on macroquad's own thread, and `work` never calls macroquad, so there is no second borrow.
    work(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

impl Gpu {
    pub fn new() -> Result<Self, String> {
        with_context(|gl| {
            let uniforms = ["per_point", "per_texel"].map(|name| UniformDesc::new(name, UniformType::Float2)).into();
            let meta = ShaderMeta { images: vec!["atlas".to_owned()], uniforms: UniformBlockLayout { uniforms } };
            let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
            let shader =
                gl.new_shader(source, meta).map_err(|error| format!("the graphics driver refused: {error}"))?;
            let attributes = [
                VertexAttribute::new("at", VertexFormat::Float2),
                VertexAttribute::new("texel", VertexFormat::Float2),
                VertexAttribute::new("colour", VertexFormat::Byte4),
            ];
            let over =
                BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
            let params = PipelineParams { color_blend: Some(over), ..PipelineParams::default() };
            let pipeline = gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params);
            Ok(Self { pipeline, buffers: Vec::new(), texture: None })
        })
    }

    /// Rasterises whatever sprites the app has newly asked for, and draws its picture.
    pub fn show(&mut self, app: &mut App) {
        let (picture, atlas) = app.picture();
        with_context(|gl| {
            let texture = self.load(gl, atlas);
            self.draw(gl, picture, texture, atlas.size().as_vec2());
        });
    }

    fn load(&mut self, gl: &mut dyn RenderingBackend, atlas: &Atlas) -> TextureId {
        if let Some(stale) = self.texture.take_if(|texture| texture.size != atlas.size()) {
            gl.delete_texture(stale.id);
        }
        let Texture { id, uploads, .. } = self.texture.get_or_insert_with(|| {
            let params = TextureParams { width: atlas.size().x, height: atlas.size().y, ..TextureParams::default() };
            let id = gl.new_texture(miniquad::TextureAccess::Static, miniquad::TextureSource::Empty, params);
            Texture { id, size: atlas.size(), uploads: Uploads::default() }
        });
        uploads.catch_up(atlas, |patch| {
            let (at, size) = (patch.at.as_ivec2(), patch.size.as_ivec2());
            gl.texture_update_part(*id, at.x, at.y, size.x, size.y, &patch.pixels);
        });
        *id
    }

    fn draw(&mut self, gl: &mut dyn RenderingBackend, picture: &Picture, texture: TextureId, texels: Vec2) {
        // A replay's screen may have another shape than the window's.
        let window = Vec2::from(miniquad::window::screen_size());
        let size = (picture.size * (window / picture.size).min_element()).round();
        let (corner, size) = (((window - size) / 2.0).as_ivec2(), size.as_ivec2());
        self.buffers.resize_with(self.buffers.len().max(picture.batches.len()), || new_bindings(gl, texture));

        gl.begin_default_pass(PassAction::Nothing);
        gl.apply_pipeline(&self.pipeline);
        gl.apply_viewport(corner.x, corner.y, size.x, size.y);
        for (batch, bindings) in picture.batches.iter().zip(&mut self.buffers) {
            bindings.images[0] = texture;
            gl.buffer_update(
                bindings.vertex_buffers[0],
                BufferSource::slice(&picture.vertices[batch.vertices.clone()]),
            );
            gl.buffer_update(bindings.index_buffer, BufferSource::slice(&picture.indices[batch.indices.clone()]));
            gl.apply_bindings(bindings);
            gl.apply_uniforms(UniformsSource::table(&Uniforms {
                per_point: picture.size.recip(),
                per_texel: texels.recip(),
            }));
            gl.draw(0, batch.indices.len() as i32, 1);
        }
        gl.end_render_pass();
    }
}

fn new_bindings(gl: &mut dyn RenderingBackend, texture: TextureId) -> Bindings {
    let vertices = BufferSource::empty::<Vertex>(Picture::MAX_BATCH_VERTICES);
    let indices = BufferSource::empty::<u16>(Picture::MAX_BATCH_VERTICES * MAX_INDICES_PER_VERTEX);
    Bindings {
        vertex_buffers: vec![gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, vertices)],
        index_buffer: gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Stream, indices),
        images: vec![texture],
    }
}
