//! The only code that knows there is a window, a GPU, a speaker or a disk.

#[cfg_attr(any(target_os = "android", target_os = "ios"), allow(dead_code, reason = "only a desktop has --mute"))]
mod audio;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
mod desktop;
mod folder;
mod gpu;
#[cfg_attr(any(target_os = "android", target_os = "ios"), allow(dead_code, reason = "only a desktop has --record"))]
mod live;
#[cfg(any(target_os = "android", target_os = "ios", test))]
#[cfg_attr(test, allow(dead_code, reason = "a desktop tests the parts that need no phone"))]
mod phone;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
mod replay;
mod save_writer;
#[cfg_attr(any(target_os = "android", target_os = "ios"), allow(dead_code, reason = "a phone has its own clock"))]
mod window;

#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub use desktop::{Options, run};
pub use folder::Folder;
#[cfg(target_os = "ios")]
pub use phone::ios::run;
