//! The shells of Android and iOS.
//!
//! miniquad gives the GL surface and nothing else. It drops touch samples on Android and mixes up
//! fingers on iOS, so input and the life cycle come from our own shells. They rely on the order of
//! miniquad's events: read both again before changing its version.

#[cfg(target_os = "android")]
mod android;
#[cfg(any(target_os = "android", test))]
#[cfg_attr(test, allow(dead_code, reason = "a desktop tests the parts that need no phone"))]
mod bridge;
#[cfg(target_os = "ios")]
pub mod ios;

/// Makes a phone's services. `save_dir` is private to the app, and `exports_dir` is somewhere that the player can fetch
/// recordings from.
#[cfg(phone)]
fn services(
    save_dir: std::path::PathBuf,
    exports_dir: std::path::PathBuf,
    picker: impl super::Picker + 'static,
    clipboard: impl super::Clipboard + 'static,
    model: String,
    languages: fn() -> Vec<String>,
) -> super::Services {
    use super::{Folder, Services, audio::DeviceSpeaker, save_writer::SaveWriter, wall_clock::SystemClock};
    Services {
        store: Box::new(SaveWriter::new(Folder(save_dir))),
        exports: Box::new(Folder(exports_dir)),
        picker: Box::new(picker),
        speaker: Box::new(DeviceSpeaker::start()),
        wall_clock: Box::new(SystemClock),
        clipboard: Box::new(clipboard),
        recording: None,
        can_quit: false,
        model,
        languages,
    }
}
