//! Output through cpal: AAudio, Core Audio or WASAPI.

use super::line::{LINGER, Line, Outcome};
use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::sync::mpsc;
use std::thread;

/// Plays until sound is no longer wanted or the stream breaks.
pub fn play(line: &Line) -> Outcome {
    let device = cpal::default_host().default_output_device().ok_or("there is no output device")?;
    let config = device.default_output_config()?.config();

    let (lent, channels) = (line.clone(), config.channels);
    let fill = move |points: &mut [f32], _: &_| lent.fill(points, channels);
    let ((report, reports), this_thread) = (mpsc::sync_channel(1), thread::current());
    let on_error = move |error: cpal::Error| {
        // After these three the stream plays on.
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::RealtimeDenied | ErrorKind::DeviceChanged) {
            let _ = report.try_send(error);
            this_thread.unpark();
        }
    };
    let stream = device.build_output_stream(config, fill, on_error, None)?;
    line.open(config.sample_rate);
    stream.play()?;

    while line.is_wanted() {
        if let Ok(error) = reports.try_recv() {
            return Err(error.into());
        }
        thread::park();
    }
    line.close();
    thread::sleep(LINGER);
    Ok(())
}
