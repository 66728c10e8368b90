//! Draws the app's picture with OpenGL: a clear, one pipeline, and a draw call for each batch.
//!
//! It goes to miniquad directly. macroquad's own meshes are cut at 5,000 indices, and its shader's
//! texture coordinates are too coarse for a large atlas on a phone.

mod textures;

use crate::app::App;
use crate::paint::{Picture, Vertex};
use glam::{Vec2, Vec3};
use miniquad::{
    Bindings, BlendFactor, BlendState, BlendValue, BufferLayout, BufferSource, BufferType, BufferUsage, Equation,
    PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc,
    UniformType, UniformsSource, VertexAttribute, VertexFormat,
};
use textures::{Texture, Textures};

const VERTEX_SHADER: &str = "#version 100
attribute vec2 at;
attribute vec2 texel;
attribute vec4 colour;
uniform vec2 per_point;
uniform vec2 art_size;
uniform vec2 glyphs_size;
varying highp vec2 in_art;
varying highp vec2 in_glyphs;
varying mediump vec4 tint;
void main() {
    gl_Position = vec4((at * per_point * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    in_art = texel / art_size;
    in_glyphs = (texel - vec2(0.0, art_size.y)) / glyphs_size;
    tint = colour / 255.0;
}";

const FRAGMENT_SHADER: &str = "#version 100
precision mediump float;
varying highp vec2 in_art;
varying highp vec2 in_glyphs;
varying mediump vec4 tint;
uniform vec4 wash;
uniform sampler2D art;
uniform sampler2D glyphs;
void main() {
    vec4 paint = tint * (in_glyphs.y < 0.0 ? texture2D(art, in_art) : texture2D(glyphs, in_glyphs).aaaa);
    gl_FragColor = vec4(paint.rgb * (1.0 - wash.a) + wash.rgb * paint.a, paint.a);
}";

/// No mesh has more indices than this for each of its vertices.
const MAX_INDICES_PER_VERTEX: usize = 6;
/// How many frames a driver may have in hand at once: one being drawn, one queued, and the one being written.
const FRAMES_IN_FLIGHT: usize = 3;

#[repr(C)]
struct Uniforms {
    per_point: Vec2,
    art_size: Vec2,
    glyphs_size: Vec2,
    wash: [f32; 4],
}

pub struct Gpu {
    /// Our own record of the GL context's state. macroquad's could not follow a browser to a new context.
    gl: Box<dyn RenderingBackend>,
    pipeline: Pipeline,
    /// The buffers of each frame in flight, the oldest first. Rewriting a buffer that has yet to be drawn from stalls
    /// a phone's GPU.
    buffers: [Vec<Bindings>; FRAMES_IN_FLIGHT],
    textures: Option<Textures>,
}

impl Gpu {
    pub fn new() -> Result<Self, String> {
        let mut gl = miniquad::window::new_rendering_backend();
        let pairs = ["per_point", "art_size", "glyphs_size"].map(|name| UniformDesc::new(name, UniformType::Float2));
        let uniforms = pairs.into_iter().chain([UniformDesc::new("wash", UniformType::Float4)]).collect();
        let meta = ShaderMeta {
            images: ["art", "glyphs"].map(String::from).into(),
            uniforms: UniformBlockLayout { uniforms },
        };
        let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let shader = gl.new_shader(source, meta).map_err(|error| format!("the graphics driver refused: {error}"))?;
        let attributes = [
            VertexAttribute::new("at", VertexFormat::Float2),
            VertexAttribute::new("texel", VertexFormat::Float2),
            VertexAttribute::new("colour", VertexFormat::Byte4),
        ];
        let over =
            BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let params = PipelineParams { color_blend: Some(over), ..PipelineParams::default() };
        let pipeline = gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params);
        Ok(Self { gl, pipeline, buffers: Default::default(), textures: None })
    }

    /// Draws the app in miniquad's window.
    #[cfg(desktop)]
    pub fn show(&mut self, app: &mut App) {
        self.show_on(app, miniquad::window::screen_size().into());
    }

    /// Rasterises whatever sprites the app has newly asked for, and draws its picture on a surface of so many pixels.
    pub fn show_on(&mut self, app: &mut App, pixels: Vec2) {
        let is_loading = app.is_loading();
        let (picture, atlas) = app.picture();
        let gl = &mut *self.gl;
        if let Some(stale) = self.textures.take_if(|textures| !textures.suit(atlas)) {
            stale.delete(gl);
        }
        let textures = self.textures.get_or_insert_with(|| Textures::new(gl, atlas));
        textures.catch_up(gl, atlas, is_loading);
        let textures = [textures.art, textures.glyphs];
        self.draw(picture, textures, pixels);
    }

    fn draw(&mut self, picture: &Picture, [art, glyphs]: [Texture; 2], pixels: Vec2) {
        let gl = &mut *self.gl;
        // A replay's screen may have another shape than the window's.
        let size = (picture.size * (pixels / picture.size).min_element()).round();
        let (corner, size) = (((pixels - size) / 2.0).as_ivec2(), size.as_ivec2());
        let sharing_vertices = || picture.batches.chunk_by(|a, b| a.vertices.start == b.vertices.start);
        let buffers = &mut self.buffers[0];
        buffers.resize_with(buffers.len().max(sharing_vertices().count()), || new_bindings(gl));

        keeping_framebuffer(|| gl.begin_default_pass(PassAction::Nothing));
        gl.apply_pipeline(&self.pipeline);
        // The pass has set both of these from miniquad's own idea of the size.
        gl.apply_viewport(corner.x, corner.y, size.x, size.y);
        gl.apply_scissor_rect(corner.x, corner.y, size.x, size.y);
        let Vec3 { x: red, y: green, z: blue } = picture.background;
        gl.clear(Some((red, green, blue, 1.0)), None, None);
        for (batches, bindings) in sharing_vertices().zip(buffers) {
            let (start, last) = (batches[0].indices.start, &batches[batches.len() - 1]);
            bindings.images.splice(.., [art.id, glyphs.id]);
            gl.buffer_update(bindings.vertex_buffers[0], BufferSource::slice(&picture.vertices[last.vertices.clone()]));
            gl.buffer_update(bindings.index_buffer, BufferSource::slice(&picture.indices[start..last.indices.end]));
            gl.apply_bindings(bindings);
            for batch in batches {
                gl.apply_uniforms(UniformsSource::table(&Uniforms {
                    per_point: picture.size.recip(),
                    art_size: art.size.as_vec2(),
                    glyphs_size: glyphs.size.as_vec2(),
                    wash: batch.wash.into(),
                }));
                gl.draw((batch.indices.start - start) as i32, batch.indices.len() as i32, 1);
            }
        }
        // macroquad begins the next frame with a clear of its own, which must reach the whole window.
        gl.apply_scissor_rect(0, 0, pixels.x as i32, pixels.y as i32);
        keeping_framebuffer(|| gl.end_render_pass());
        // This leaves nothing bound, which is what macroquad's record says.
        gl.commit_frame();
        self.buffers.rotate_left(1);
    }
}

/// Runs a call in which miniquad binds the framebuffer that it saw at launch. iOS makes a new one at each resize.
#[cfg(target_os = "ios")]
fn keeping_framebuffer(call: impl FnOnce()) {
    use miniquad::gl;
    let mut name = 0;
    // SAFETY: the context is current, and this query writes one integer.
    unsafe { gl::glGetIntegerv(gl::GL_FRAMEBUFFER_BINDING, &raw mut name) };
    call();
    // SAFETY: the context is current, and the name is the one that it has just given.
    unsafe { gl::glBindFramebuffer(gl::GL_FRAMEBUFFER, name.cast_unsigned()) };
}

#[cfg(not(target_os = "ios"))]
fn keeping_framebuffer(call: impl FnOnce()) {
    call();
}

fn new_bindings(gl: &mut dyn RenderingBackend) -> Bindings {
    let vertices = BufferSource::empty::<Vertex>(Picture::MAX_BATCH_VERTICES);
    let indices = BufferSource::empty::<u16>(Picture::MAX_BATCH_VERTICES * MAX_INDICES_PER_VERTEX);
    Bindings {
        vertex_buffers: vec![gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, vertices)],
        index_buffer: gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Stream, indices),
        images: Vec::new(),
    }
}
