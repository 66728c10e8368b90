//! The Android shell, as the game's thread sees it. `MainActivity.java` only reports; the
//! decisions are made here.

mod activity;
mod engine;
mod natives;

use super::bridge::UiThreadBridge;
use crate::platform::{self, ScreenMetrics, Services, Shell, Stamped};
use activity::Activity;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

static BRIDGE: UiThreadBridge = UiThreadBridge::new();
static SHELL: OnceLock<Android> = OnceLock::new();

struct Android {
    activity: Activity,
    save_dir: PathBuf,
    exports_dir: PathBuf,
}

/// Locks the screen's metrics. The Activity fills them in before it has a surface, and so before the game starts.
fn screen() -> MutexGuard<'static, ScreenMetrics> {
    static SCREEN: Mutex<ScreenMetrics> = Mutex::new(ScreenMetrics { scale: 1.0, insets: [0.0; 4] });
    SCREEN.lock().unwrap_or_else(PoisonError::into_inner)
}

// SAFETY: miniquad calls this name to start the game, and nothing else defines it.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    platform::start(SHELL.get().expect("onCreate comes before any surface"));
}

impl Shell for &Android {
    fn services(&self) -> Services {
        super::services(self.save_dir.clone(), self.exports_dir.clone())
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
        BRIDGE.take_events()
    }

    fn events_handled(&self) {
        BRIDGE.park_if_suspended();
    }

    fn rest_until(&self, time: Option<Duration>) {
        if let Some(time) = time {
            BRIDGE.nap(time.saturating_sub(self.now()));
        }
    }

    fn haptic_tick(&self) {
        self.activity.haptic_tick();
    }

    fn leave(&self) {
        self.activity.leave();
    }
}
