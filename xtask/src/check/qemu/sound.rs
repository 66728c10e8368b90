//! Checks that the Android library is heard, whatever becomes of the speaker.

use super::phone::Phone;
use crate::check::claim;
use anyhow::Result;

/// Of full scale: -40 dB. The music under the pause pen is well above it.
const AUDIBLE: f64 = 0.01;

/// The phone starts with no speaker, and is left with one that works.
pub fn check(phone: &mut Phone) -> Result<()> {
    survives_with_no_stream(phone, "with no speaker it runs on, and tries again")?;
    is_heard(phone, "it is heard once there is a speaker")?;
    phone.order("speaker unplugged")?;
    survives_with_no_stream(phone, "it closes a lost stream, and survives being unable to open another")?;
    is_heard(phone, "it is heard again when the speaker is back")?;
    phone.order("speaker jammed")?;
    survives_with_no_stream(phone, "it gives up a stream that has stopped without a word")?;
    is_heard(phone, "it is heard on a new one")
}

fn survives_with_no_stream(phone: &mut Phone, words: &str) -> Result<()> {
    let before = phone.order("tries")?;
    let has_tried = phone.comes_to("tries", Phone::catch_up, |tries| tries > before)?.is_some();
    claim(has_tried && phone.order("streams")? == 0.0, words)
}

pub fn is_heard(phone: &mut Phone, words: &str) -> Result<()> {
    phone.order("peak")?;
    phone.order("speaker working")?;
    let peak = phone.comes_to("peak", Phone::catch_up, |peak| peak >= AUDIBLE)?;
    claim(peak.is_some(), format_args!("{words} (at {:.0} dB)", 20.0 * peak.unwrap_or_default().log10()))
}

/// For a phone in the background, which has no frames.
pub fn is_closed(phone: &mut Phone) -> Result<()> {
    let is_closed = phone.comes_to("streams", |_| Ok(()), |streams| streams == 0.0)?.is_some();
    claim(is_closed, "in the background its audio stream is closed")
}
