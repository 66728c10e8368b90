//! The only code that knows there is a window, a GPU or a speaker, or where the save is kept.
//!
//! A platform supplies [`Services`], and either a loop of its own, as a desktop has, or a [`Shell`] for the shared
//! one. That much uses no thread, file or system clock, since a browser has none. `build/main.rs` defines `desktop`, `phone`,
//! `native` and `web`.

#[cfg(native)]
mod audio;
#[cfg(any(desktop, target_os = "ios"))]
mod chosen_file;
#[cfg(native)]
mod crash_report;
#[cfg(desktop)]
mod desktop;
#[cfg(native)]
mod folder;
mod gpu;
mod live;
#[cfg(native)]
mod log;
#[cfg(any(desktop, web))]
mod mouse;
#[cfg(any(phone, test))]
mod phone;
#[cfg(native)]
mod save_writer;
mod services;
mod shell;
mod timeline;
#[cfg(native)]
mod wall_clock;
#[cfg(web)]
mod web;
mod window;

#[cfg(desktop)]
pub use desktop::{Options, run, tell_fault};
#[cfg(native)]
pub use folder::Folder;
pub use live::Live;
#[cfg(target_os = "ios")]
pub use phone::ios::run;
pub use services::{Clipboard, Exports, Picked, Picker, SaveStore, Services, Speaker, WallClock};
pub use shell::{ScreenMetrics, Shell, start};
pub use timeline::Stamped;
#[cfg(web)]
pub use web::run;
