//! Calls from the game into `MainActivity.java`.

use crate::platform::Clipboard;
use miniquad::native::android::attach_jni_env;
use miniquad::native::android::ndk_sys::{JNIEnv, jbyteArray, jint, jmethodID, jobject, jstring};
use std::ffi::CStr;
use std::ptr::null_mut;

/// Calls a function in JNI's table, all of whose entries a Java VM fills.
macro_rules! jni {
    ($env:expr, $function:ident $(, $argument:expr)*) => {
        (**$env).$function.expect(stringify!($function))($env $(, $argument)*)
    };
}

pub struct Activity {
    object: jobject,
    haptic_tick: jmethodID,
    leave: jmethodID,
    play_began: jmethodID,
    play_ended: jmethodID,
    give_file: jmethodID,
    ask_for_file: jmethodID,
    copy_text: jmethodID,
}

// SAFETY: a global reference and method ids are valid on every thread.
unsafe impl Send for Activity {}
// SAFETY: as for `Send`, and they never change.
unsafe impl Sync for Activity {}

impl Activity {
    /// # Safety
    /// `env` is this thread's, and `object` is a `MainActivity`.
    pub unsafe fn new(env: *mut JNIEnv, object: jobject) -> Self {
        // SAFETY: the caller vouches for both, and each name is a C string.
        unsafe {
            let class = jni!(env, GetObjectClass, object);
            let method = |name: &CStr, descriptor: &CStr| {
                let id = jni!(env, GetMethodID, class, name.as_ptr(), descriptor.as_ptr());
                assert!(!id.is_null(), "MainActivity has no method {name:?}");
                id
            };
            Self {
                object: jni!(env, NewGlobalRef, object),
                haptic_tick: method(c"hapticTick", c"()V"),
                leave: method(c"leave", c"()V"),
                play_began: method(c"playBegan", c"()V"),
                play_ended: method(c"playEnded", c"()V"),
                give_file: method(c"giveFile", c"([B[B)V"),
                ask_for_file: method(c"askForFile", c"(I)V"),
                copy_text: method(c"copyText", c"([B)Z"),
            }
        }
    }

    pub fn haptic_tick(&self) {
        self.call(self.haptic_tick);
    }

    /// Sends the app to the background.
    pub fn leave(&self) {
        self.call(self.leave);
    }

    pub fn set_in_play(&self, is_in_play: bool) {
        self.call(if is_in_play { self.play_began } else { self.play_ended });
    }

    /// Returns false if Java has no room for the bytes.
    pub fn give_file(&self, name: &str, bytes: &[u8]) -> bool {
        // SAFETY: as for `call`, but the method takes two arrays. This thread never returns to Java, which would
        // otherwise free them, so they are deleted here, as JNI allows even for null.
        unsafe {
            let env = attach_jni_env();
            let (name, bytes) = (bytes_to_java(env, name.as_bytes()), bytes_to_java(env, bytes));
            let has_room = !name.is_null() && !bytes.is_null();
            if has_room {
                jni!(env, CallVoidMethod, self.object, self.give_file, name, bytes);
            }
            jni!(env, DeleteLocalRef, name);
            jni!(env, DeleteLocalRef, bytes);
            has_room
        }
    }

    pub fn ask_for_file(&self, most_bytes: usize) {
        let most_bytes = jint::try_from(most_bytes).unwrap_or(jint::MAX);
        // SAFETY: as for `call`, but the method takes an `int`.
        unsafe {
            let env = attach_jni_env();
            jni!(env, CallVoidMethod, self.object, self.ask_for_file, most_bytes);
        }
    }

    fn call(&self, method: jmethodID) {
        // SAFETY: the method is this object's, and takes nothing. An attached thread must not end
        // without detaching; only the game's thread comes here, and it lasts as long as the process.
        unsafe {
            let env = attach_jni_env();
            jni!(env, CallVoidMethod, self.object, method);
        }
    }
}

impl Clipboard for &Activity {
    fn copy(&mut self, text: &str) -> Option<bool> {
        // SAFETY: as for `give_file`, but the method takes one array and returns a `boolean`.
        unsafe {
            let env = attach_jni_env();
            let text = bytes_to_java(env, text.as_bytes());
            let has_worked = !text.is_null() && jni!(env, CallBooleanMethod, self.object, self.copy_text, text) != 0;
            jni!(env, DeleteLocalRef, text);
            Some(has_worked)
        }
    }
}

/// Returns a local reference to a copy, or null if there is no room for one.
///
/// # Safety
/// `env` is this thread's.
unsafe fn bytes_to_java(env: *mut JNIEnv, bytes: &[u8]) -> jbyteArray {
    let Ok(length) = jint::try_from(bytes.len()) else { return null_mut() };
    // SAFETY: the array is as long as the slice. Java throws if it has no room, and takes no call until it is cleared.
    unsafe {
        let array = jni!(env, NewByteArray, length);
        if array.is_null() {
            jni!(env, ExceptionClear);
        } else {
            jni!(env, SetByteArrayRegion, array, 0, length, bytes.as_ptr().cast());
        }
        array
    }
}

/// # Safety
/// `env` is this thread's, and `array` is a Java array of bytes.
pub unsafe fn bytes_from_java(env: *mut JNIEnv, array: jbyteArray) -> Vec<u8> {
    // SAFETY: the vector is as long as the array.
    unsafe {
        let length = jni!(env, GetArrayLength, array);
        let mut bytes = vec![0_u8; length as usize];
        jni!(env, GetByteArrayRegion, array, 0, length, bytes.as_mut_ptr().cast());
        bytes
    }
}

/// # Safety
/// `env` is this thread's, and `string` is a Java string.
pub unsafe fn text_from_java(env: *mut JNIEnv, string: jstring) -> String {
    // SAFETY: the characters are a C string, and are copied before they are released.
    unsafe {
        let characters = jni!(env, GetStringUTFChars, string, null_mut());
        assert!(!characters.is_null(), "Java is out of memory");
        let text = CStr::from_ptr(characters).to_string_lossy().into_owned();
        jni!(env, ReleaseStringUTFChars, string, characters);
        text
    }
}
