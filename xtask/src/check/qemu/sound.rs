//! Checks that the Android library is heard, whatever becomes of the speaker.

use super::phone::Phone;
use crate::check::claim;
use anyhow::Result;

/// The least peak that counts as heard, which is -40 dB. The music under the pause pen is well above it.
const AUDIBLE: f64 = 0.01;
/// A stream that has played for half a second is one that was working.
const WORKING_BURSTS: f64 = 25.0;
/// The game's own wait is 0.05 s, and the rest is slack for a busy machine. It waits 2 s for a missing speaker.
const LONGEST_GAP_SECONDS: f64 = 1.5;

/// The phone starts with no speaker, and is left with one that works.
pub fn check(phone: &mut Phone) -> Result<()> {
    survives_with_no_stream(phone, "with no speaker it runs on, and tries again")?;
    is_heard(phone, "it is heard once there is a speaker")?;
    the_buffer_starts_small_and_grows(phone)?;
    a_new_speaker_is_heard_at_once(phone)?;
    phone.order("speaker unplugged")?;
    survives_with_no_stream(phone, "it closes a lost stream, and survives being unable to open another")?;
    is_heard(phone, "it is heard again when the speaker is back")?;
    phone.order("speaker jammed")?;
    survives_with_no_stream(phone, "it gives up a stream that has stopped without a word")?;
    is_heard(phone, "it is heard on a new one")
}

fn the_buffer_starts_small_and_grows(phone: &mut Phone) -> Result<()> {
    let mut bursts = vec![phone.order("bursts-buffered")?];
    for before in 0..3 {
        phone.order("underrun")?;
        bursts.extend(phone.comes_to("bursts-buffered", Phone::catch_up, |now| Some(&now) != bursts.get(before))?);
    }
    claim(bursts == [2.0, 3.0, 4.0, 5.0], format_args!("its buffer grows by a burst at each underrun ({bursts:?})"))
}

fn a_new_speaker_is_heard_at_once(phone: &mut Phone) -> Result<()> {
    phone.comes_to("bursts-played", Phone::catch_up, |bursts| bursts >= WORKING_BURSTS)?;
    let (tries, before) = (phone.order("tries")?, phone.order("gap")?);
    phone.order("swap-speaker")?;
    let gap = phone.comes_to("gap", Phone::catch_up, |gap| gap != before)?.unwrap_or(f64::INFINITY);
    let is_quick = gap < LONGEST_GAP_SECONDS && phone.order("tries")? == tries + 1.0;
    claim(is_quick, format_args!("a change of headphones gets a new stream at once ({gap:.2} s)"))?;
    is_heard(phone, "it is heard in them")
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

/// It runs no frames, as a phone in the background has none.
pub fn is_closed(phone: &mut Phone, when: &str) -> Result<()> {
    let is_closed = phone.comes_to("streams", |_| Ok(()), |streams| streams == 0.0)?.is_some();
    claim(is_closed, format_args!("{when} its audio stream is stopped, and then closed"))
}
