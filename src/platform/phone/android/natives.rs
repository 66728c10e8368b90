//! The native methods of `MainActivity.java`. Java calls them all on the UI thread.
//!
//! Each `no_mangle` is sound because its name is JNI's own for that one method.

use super::activity::{Activity, bytes_from_java, text_from_java};
use super::{Android, BRIDGE, CrashReport, IS_IN_CALL, LANGUAGES, SHELL, Stamped, engine, picker, screen};
use crate::input::{Event, Key, Phase, Reading, Tool, Touch};
use crate::platform::Picked;
use glam::Vec2;
use miniquad::native::android::ndk_sys::{JNIEnv, jboolean, jbyteArray, jfloat, jint, jlong, jobject, jstring};
use std::path::PathBuf;
use std::sync::PoisonError;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

/// Sets the shell up. Returns false for a second Activity in this process, which macroquad would not survive.
#[unsafe(no_mangle)]
unsafe extern "C" fn Java_org_sundownroundup_game_MainActivity_nativeCreate(
    env: *mut JNIEnv,
    this: jobject,
    save_dir: jstring,
    exports_dir: jstring,
    reports_dir: jstring,
    model: jstring,
) -> jboolean {
    let is_first = SHELL.get().is_none();
    // SAFETY: Java passes this thread's `env`, the Activity and four strings, and this runs once.
    SHELL.get_or_init(|| unsafe {
        let [save_dir, exports_dir, folder] =
            [save_dir, exports_dir, reports_dir].map(|dir| PathBuf::from(text_from_java(env, dir)));
        let crash_report = CrashReport { folder, save_dir: save_dir.clone() };
        crash_report.watch();
        Android {
            activity: Activity::new(env, this),
            save_dir,
            exports_dir,
            crash_report,
            model: text_from_java(env, model),
        }
    });
    is_first.into()
}

/// Records the screen's metrics. `density` is in pixels per point, and the insets are in pixels.
#[unsafe(no_mangle)]
extern "C" fn Java_org_sundownroundup_game_MainActivity_nativeScreen(
    _: *mut JNIEnv,
    _: jobject,
    density: jfloat,
    top: jint,
    right: jint,
    bottom: jint,
    left: jint,
) {
    let mut screen = screen();
    (screen.scale, screen.insets) = (density, [top, right, bottom, left].map(|pixels| pixels as f32 / density));
}

/// Records the phone's languages, which the game looks at as it starts and as it comes back.
#[unsafe(no_mangle)]
unsafe extern "C" fn Java_org_sundownroundup_game_MainActivity_nativeLanguages(
    env: *mut JNIEnv,
    _: jobject,
    tags: jstring,
) {
    // SAFETY: Java passes this thread's `env`, and a string that is never null.
    *LANGUAGES.lock().unwrap_or_else(PoisonError::into_inner) = unsafe { text_from_java(env, tags) };
}

/// Follows every change to the life cycle or the surface. `surface` is null while there is none.
#[unsafe(no_mangle)]
unsafe extern "C" fn Java_org_sundownroundup_game_MainActivity_nativeState(
    env: *mut JNIEnv,
    this: jobject,
    resumed: jboolean,
    surface: jobject,
    width: jint,
    height: jint,
) {
    if resumed != 0 && !surface.is_null() {
        // SAFETY: Java passes this thread's `env` and the Activity, and forgets a surface as it dies.
        unsafe { engine::show(env, this, surface, [width, height]) };
    } else {
        engine::hide(!surface.is_null());
    }
}

/// Queues one sample of one finger, whose place and size are in pixels. The phases and tools are numbered in `Touches.java`.
#[unsafe(no_mangle)]
extern "C" fn Java_org_sundownroundup_game_MainActivity_nativeTouch(
    _: *mut JNIEnv,
    _: jobject,
    finger: jint,
    phase: jint,
    x: jfloat,
    y: jfloat,
    pressure: jfloat,
    size: jfloat,
    tool: jint,
    uptime_nanos: jlong,
) {
    let phase = match phase {
        0 => Phase::Down,
        1 => Phase::Move,
        2 => Phase::Up,
        _ => Phase::Cancel,
    };
    let tool = match tool {
        1 => Some(Tool::Finger),
        2 => Some(Tool::Stylus),
        3 => Some(Tool::Mouse),
        _ => None,
    };
    let scale = screen().scale;
    let touch = Touch { finger: finger as u64, phase, at: Vec2::new(x, y) / scale };
    BRIDGE.push(Stamped::touch(
        Duration::from_nanos(uptime_nanos as u64),
        touch,
        Reading::new(pressure, size / scale, tool),
    ));
}

#[unsafe(no_mangle)]
extern "C" fn Java_org_sundownroundup_game_MainActivity_nativeFocusLost(_: *mut JNIEnv, _: jobject) {
    BRIDGE.push(Event::FocusLost);
}

/// Pauses the game as a call begins. The player may play on through it, in silence.
#[unsafe(no_mangle)]
extern "C" fn Java_org_sundownroundup_game_MainActivity_nativeCall(_: *mut JNIEnv, _: jobject, is_on: jboolean) {
    IS_IN_CALL.store(is_on != 0, SeqCst);
    if is_on != 0 {
        BRIDGE.push(Event::FocusLost);
    }
}

/// Takes the end of a picker's errand. `answer` is a file's contents, or else its name or a cause in UTF-8.
#[unsafe(no_mangle)]
unsafe extern "C" fn Java_org_sundownroundup_game_MainActivity_nativePicked(
    env: *mut JNIEnv,
    _: jobject,
    is_giving: jboolean,
    has_worked: jboolean,
    answer: jbyteArray,
) {
    // SAFETY: Java passes this thread's `env`, and an array that is never null.
    let answer = unsafe { bytes_from_java(env, answer) };
    let words = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    let outcome = if has_worked != 0 { Ok(answer) } else { Err(words(answer)) };
    picker::report(if is_giving != 0 { Picked::Given(outcome.map(words)) } else { Picked::Taken(outcome) });
}

#[unsafe(no_mangle)]
extern "C" fn Java_org_sundownroundup_game_MainActivity_nativeBack(_: *mut JNIEnv, _: jobject) {
    BRIDGE.push(Event::KeyDown(Key::Back));
    BRIDGE.push(Event::KeyUp(Key::Back));
}
