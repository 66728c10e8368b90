//! The Android shell, as the game's thread sees it. `MainActivity.java` only reports; the
//! decisions are made here.

mod activity;
mod egl;
mod engine;
mod natives;
mod picker;

use super::bridge::UiThreadBridge;
use crate::app::Rest;
use crate::platform::crash_report::CrashReport;
use crate::platform::{self, ScreenMetrics, Services, Shell, Stamped};
use activity::Activity;
use glam::Vec2;
use picker::AndroidPicker;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

static BRIDGE: UiThreadBridge = UiThreadBridge::new();
static IS_IN_CALL: AtomicBool = AtomicBool::new(false);
/// The tags of the phone's languages, between commas, as of the last time that the Activity resumed.
static LANGUAGES: Mutex<String> = Mutex::new(String::new());
static SHELL: OnceLock<Android> = OnceLock::new();

struct Android {
    activity: Activity,
    save_dir: PathBuf,
    exports_dir: PathBuf,
    crash_report: CrashReport,
    model: String,
}

/// Locks the screen's metrics. The Activity fills them in before it has a surface, and so before the game starts.
fn screen() -> MutexGuard<'static, ScreenMetrics> {
    static SCREEN: Mutex<ScreenMetrics> = Mutex::new(ScreenMetrics { pixels: Vec2::ONE, scale: 1.0, insets: [0.0; 4] });
    SCREEN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn languages() -> Vec<String> {
    LANGUAGES.lock().unwrap_or_else(PoisonError::into_inner).split(',').map(str::to_owned).collect()
}

// SAFETY: miniquad calls this name to start the game, and nothing else defines it.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    platform::start(SHELL.get().expect("onCreate comes before any surface"));
}

impl Shell for &'static Android {
    fn services(&self) -> Services {
        let Android { activity, save_dir, exports_dir, model, .. } = *self;
        super::services(
            save_dir.clone(),
            exports_dir.clone(),
            AndroidPicker(activity),
            activity,
            model.clone(),
            languages,
        )
    }

    /// Names the report as the Files app shows it, which is from the folder that holds `Android`.
    fn crash_news(&self) -> Option<String> {
        let path = self.crash_report.path().display().to_string();
        self.crash_report.take_news().then(|| path[path.find("Android/").unwrap_or(0)..].to_owned())
    }

    fn screen(&self) -> ScreenMetrics {
        *screen()
    }

    /// Reads `SystemClock.uptimeMillis`, which stamps every `MotionEvent`, at its full precision.
    fn now(&self) -> Duration {
        let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: `time` is valid to write to.
        unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &raw mut time) };
        Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
    }

    fn take_events(&self) -> Vec<Stamped> {
        BRIDGE.take_events(egl::release_surface)
    }

    fn events_handled(&self) {
        BRIDGE.park_if_suspended();
    }

    fn can_draw(&self) -> bool {
        egl::has_surface()
    }

    fn is_in_call(&self) -> bool {
        IS_IN_CALL.load(SeqCst)
    }

    fn set_in_play(&self, is_in_play: bool) {
        self.activity.set_in_play(is_in_play);
    }

    fn rest(&self, began: Duration, rest: Option<Rest>) {
        if let Some(rest) = rest {
            BRIDGE.nap((began + rest.frame()).saturating_sub(self.now()));
        }
    }

    fn haptic_tick(&self) {
        self.activity.haptic_tick();
    }

    fn leave(&self) {
        self.activity.leave();
    }
}
