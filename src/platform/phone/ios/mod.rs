//! The iOS shell, as the game sees it. All of it runs on the main thread, in this order:
//!
//! 1. [`run`] registers our scene delegate's class, which `Info.plist` names.
//! 2. miniquad's app delegate makes a window, a controller and a GL view, and never releases them.
//!    It also starts a polling thread, which sleeps until it has a message.
//! 3. The scene connects. We cut that thread off, and move the GL view into a window of the scene's,
//!    under our own controller and touch view.
//! 4. The scene becomes active, and our display link starts to draw.

mod calls;
mod engine;
mod model;
mod pasteboard;
mod picker;
mod scene;
mod touch_view;
mod views;

use crate::app::Rest;
use crate::platform::crash_report::{self, CrashReport};
use crate::platform::{self, ScreenMetrics, Services, Shell, Stamped};
use glam::Vec2;
use objc2::{ClassType, MainThreadMarker};
use objc2_foundation::{
    NSProcessInfo, NSSearchPathDirectory, NSSearchPathDomainMask, NSSearchPathForDirectoriesInDomains,
};
use picker::IosPicker;
use std::cell::RefCell;
use std::path::PathBuf;
use std::time::Duration;

thread_local! {
    static EVENTS: RefCell<Vec<Stamped>> = const { RefCell::new(Vec::new()) };
}

/// Hands the main thread to UIKit for good.
pub fn run() {
    let main = MainThreadMarker::new().expect("an iOS app starts on the main thread");
    // objc2 registers a class when it is first used, and UIKit looks this one up by name.
    scene::SceneDelegate::class();
    calls::listen();
    platform::start(Ios(main));
}

fn push(event: impl Into<Stamped>) {
    EVENTS.with_borrow_mut(|events| events.push(event.into()));
    views::with(|views| views.set_resting(None));
}

fn app_folder(kind: NSSearchPathDirectory) -> PathBuf {
    let found = NSSearchPathForDirectoriesInDomains(kind, NSSearchPathDomainMask::UserDomainMask, true);
    found.firstObject().expect("every app has this folder").to_string().into()
}

/// Reports go in the folder of documents, because `Info.plist` has the Files app show that folder and no other.
fn crash_report() -> CrashReport {
    CrashReport {
        folder: app_folder(NSSearchPathDirectory::DocumentDirectory),
        save_dir: app_folder(NSSearchPathDirectory::ApplicationSupportDirectory),
    }
}

struct Ios(MainThreadMarker);

impl Shell for Ios {
    /// Puts recordings beside the reports.
    fn services(&self) -> Services {
        let CrashReport { folder, save_dir } = crash_report();
        super::services(
            save_dir,
            folder,
            IosPicker::new(self.0),
            pasteboard::Pasteboard,
            model::describe(),
            model::languages,
        )
    }

    /// Names the report as the Files app shows it, which is under the app's display name.
    fn crash_news(&self) -> Option<String> {
        crash_report().take_news().then(|| format!("Files/Roundup/{}", crash_report::FILE))
    }

    fn screen(&self) -> ScreenMetrics {
        let view = engine::gl_view(self.0);
        let (safe, size, scale) = (view.safeAreaInsets(), view.bounds().size, view.contentScaleFactor());
        let insets = [safe.top, safe.right, safe.bottom, safe.left].map(|points| points as f32);
        let pixels = Vec2::new((size.width * scale) as f32, (size.height * scale) as f32).round().max(Vec2::ONE);
        ScreenMetrics { pixels, scale: scale as f32, insets }
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(NSProcessInfo::processInfo().systemUptime())
    }

    fn take_events(&self) -> Vec<Stamped> {
        EVENTS.take()
    }

    /// Does nothing. There is no need to sleep, because stopping the display link stops the game.
    fn events_handled(&self) {}

    fn can_draw(&self) -> bool {
        true
    }

    /// Returns false, because iOS itself silences the game for a call.
    fn is_in_call(&self) -> bool {
        false
    }

    fn set_in_play(&self, is_in_play: bool) {
        views::with(|views| views.set_in_play(is_in_play));
    }

    /// Slows the display link while the game rests, because the main thread must never sleep.
    fn rest(&self, _: Duration, rest: Option<Rest>) {
        let rest = rest.filter(|_| EVENTS.with_borrow(Vec::is_empty));
        views::with(|views| views.set_resting(rest));
    }

    fn haptic_tick(&self) {
        views::with(views::Views::haptic_tick);
    }

    /// Does nothing, because iOS has no Back, and an app may not send itself away.
    fn leave(&self) {}
}
