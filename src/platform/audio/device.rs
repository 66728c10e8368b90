//! Output through cpal: AAudio, Core Audio or WASAPI.

use super::line::{LINGER, Line, Outcome};
use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

/// A stream that asks for no sound for so long is lost. After some interruptions iOS stops one without a word.
const PATIENCE: Duration = Duration::from_secs(2);

/// Plays until sound is no longer wanted or the stream breaks.
pub fn play(line: &Line) -> Outcome {
    #[cfg(target_os = "ios")]
    super::session::activate()?;
    let device = cpal::default_host().default_output_device().ok_or("there is no output device")?;
    let config = device.default_output_config()?.config();

    let has_asked = Arc::new(AtomicBool::new(false));
    let (lent, asks, channels) = (line.clone(), has_asked.clone(), config.channels);
    let fill = move |points: &mut [f32], _: &_| {
        asks.store(true, Relaxed);
        lent.fill(points, channels);
    };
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

    let mut checked = Instant::now();
    while line.is_wanted() {
        if let Ok(error) = reports.try_recv() {
            return Err(error.into());
        }
        if checked.elapsed() >= PATIENCE {
            if !has_asked.swap(false, Relaxed) {
                return Err("the device has stopped".into());
            }
            checked = Instant::now();
        }
        thread::park_timeout(PATIENCE);
    }
    line.close();
    thread::sleep(LINGER);
    Ok(())
}
