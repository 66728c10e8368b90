//! A picture with eight bits a channel, and its PNG file.

use crate::files;
use anyhow::{Context, Result};
use std::io::Cursor;
use std::path::Path;

pub struct Image {
    pub size: [u32; 2],
    pub colour: png::ColorType,
    /// The pixels' channels, row by row from the top.
    pub samples: Vec<u8>,
}

impl Image {
    pub fn read(path: &Path) -> Result<Self> {
        let mut reader = png::Decoder::new(Cursor::new(files::read(path)?)).read_info()?;
        let mut samples = vec![0; reader.output_buffer_size().context("the picture is too large")?];
        let frame = reader.next_frame(&mut samples)?;
        Ok(Self { size: [frame.width, frame.height], colour: frame.color_type, samples })
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        files::write(path, self.to_png()?)
    }

    pub fn to_png(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size[0], self.size[1]);
        encoder.set_color(self.colour);
        encoder.write_header()?.write_image_data(&self.samples)?;
        Ok(bytes)
    }

    /// Returns each pixel's red, green and blue.
    pub fn colours(&self) -> impl Iterator<Item = &[u8]> {
        self.samples.chunks(self.colour.samples()).map(|pixel| &pixel[..3])
    }
}
