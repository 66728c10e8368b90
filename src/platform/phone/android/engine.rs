//! Decides what miniquad is told about the surface, and when the game is parked.
//!
//! miniquad runs the game only while it believes that it has a surface, and spins a core while it
//! has none. So it is started only once there is one, and it hears of a lost surface only when the
//! next is ready. In between the game is parked, and a slow game still gets a frame to save in.

use super::BRIDGE;
use miniquad::native::android::ndk_sys::{JNIEnv, jint, jobject};
use std::cell::Cell;
use std::time::Duration;

/// The longest wait for the game to park. Android gives `onPause` about half a second before it moves on.
const LONGEST_PAUSE: Duration = Duration::from_millis(300);

// These are the entry points that miniquad's own Activity would call. They must all be called on one thread.
unsafe extern "C" {
    #[link_name = "Java_quad_1native_QuadNative_activityOnCreate"]
    fn start(env: *mut JNIEnv, unused: jobject, activity: jobject);
    #[link_name = "Java_quad_1native_QuadNative_surfaceOnSurfaceCreated"]
    fn surface_created(env: *mut JNIEnv, unused: jobject, surface: jobject);
    #[link_name = "Java_quad_1native_QuadNative_surfaceOnSurfaceChanged"]
    fn surface_changed(env: *mut JNIEnv, unused: jobject, surface: jobject, width: jint, height: jint);
    #[link_name = "Java_quad_1native_QuadNative_surfaceOnSurfaceDestroyed"]
    fn surface_destroyed(env: *mut JNIEnv, unused: jobject);
}

#[derive(Clone, Copy, PartialEq)]
enum Engine {
    NotStarted,
    OnLiveSurface,
    OnDeadSurface,
}

thread_local! {
    static ENGINE: Cell<Engine> = const { Cell::new(Engine::NotStarted) };
}

/// Starts or wakes the game on a surface of this many pixels.
///
/// # Safety
/// This is the UI thread and `env` is its own. `activity` is the Activity, and `surface` is its live `Surface`.
pub unsafe fn show(env: *mut JNIEnv, activity: jobject, surface: jobject, [width, height]: [jint; 2]) {
    let before = ENGINE.replace(Engine::OnLiveSurface);
    // SAFETY: the caller vouches for the arguments, and this is the order that miniquad expects.
    unsafe {
        match before {
            Engine::NotStarted => start(env, activity, activity),
            Engine::OnDeadSurface => surface_destroyed(env, activity),
            Engine::OnLiveSurface => {}
        }
        if before != Engine::OnLiveSurface {
            surface_created(env, activity, surface);
        }
        surface_changed(env, activity, surface, width, height);
    }
    BRIDGE.resume();
}

/// Waits, briefly, for the game to save and park. Surfaces that come and go meanwhile are never
/// passed on: miniquad would open each in turn on waking, and it aborts on one that has died.
pub fn hide(has_surface: bool) {
    if ENGINE.get() == Engine::NotStarted {
        return;
    }
    if !has_surface {
        ENGINE.set(Engine::OnDeadSurface);
    }
    if !BRIDGE.suspend(LONGEST_PAUSE) {
        macroquad::logging::warn!("the game was too slow to pause, and will save late");
    }
}
