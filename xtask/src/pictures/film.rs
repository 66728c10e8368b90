//! Packs frames into a looping GIF in which each holds only what has changed.

use crate::image::Image;
use anyhow::{Context, Result};
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

/// The palette's last place.
const UNCHANGED: u8 = 255;
/// As the sun sets every pixel's tint creeps, so a step of less than this, out of 255, between frames is left out...
const MIN_STEP: u8 = 4;
/// ...until such steps add up to this.
const MIN_CREEP: u8 = 12;
/// The palette learns from one pixel in this many.
const SAMPLING: i32 = 10;

/// Each scene has a palette of its own. A GIF's times are whole hundredths of a second.
pub fn encode(scenes: &[Vec<Image>], frame_millis: u32) -> Result<Vec<u8>> {
    let [width, height] =
        scenes.iter().flatten().next().context("there is nothing to film")?.size.map(|side| side as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    for scene in scenes {
        let changes = changes(scene);
        let palette = NeuQuant::new(
            SAMPLING,
            UNCHANGED.into(),
            changes.iter().flatten().flatten().flatten().copied().collect::<Vec<_>>().as_slice(),
        );
        for change in changes {
            let index = |pixel: &Option<[u8; 4]>| pixel.map_or(UNCHANGED, |colour| palette.index_of(&colour) as u8);
            encoder.write_frame(&Frame {
                width,
                height,
                delay: (frame_millis / 10) as u16,
                dispose: DisposalMethod::Keep,
                transparent: Some(UNCHANGED),
                palette: Some([palette.color_map_rgb(), vec![0; 3]].concat()),
                buffer: change.iter().map(index).collect(),
                ..Frame::default()
            })?;
        }
    }
    Ok(encoder.into_inner()?)
}

/// Returns, for each frame, the RGBA of every pixel that is unlike what is showing by then.
fn changes(scene: &[Image]) -> Vec<Vec<Option<[u8; 4]>>> {
    let apart = |old: &[u8], new: &[u8], least| old.iter().zip(new).any(|(old, new)| old.abs_diff(*new) >= least);
    let mut showing: Vec<Option<[u8; 4]>> = Vec::new();
    let mut change = |(frame, last): (&Image, &Image)| {
        showing.resize(frame.colours().count(), None);
        let pixels = showing.iter_mut().zip(frame.colours().zip(last.colours())).map(|(shown, (new, old))| {
            let is_due = apart(old, new, MIN_STEP) || shown.is_none_or(|shown| apart(&shown, new, MIN_CREEP));
            is_due.then(|| *shown.insert([new[0], new[1], new[2], u8::MAX]))
        });
        pixels.collect()
    };
    scene.iter().zip(scene.iter().take(1).chain(scene)).map(&mut change).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_creeping_tint_is_left_out_until_it_adds_up() {
        let grey = |shade| Image { size: [1, 1], colour: png::ColorType::Rgb, samples: vec![shade; 3] };
        let drawn: Vec<bool> =
            changes(&[100, 103, 106, 109, 112, 115, 120].map(grey)).iter().map(|frame| frame[0].is_some()).collect();
        assert_eq!(drawn, [true, false, false, false, true, false, true]);
    }
}
