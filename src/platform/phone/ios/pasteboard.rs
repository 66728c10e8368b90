//! The clipboard. miniquad's does nothing on iOS.

use crate::platform::Clipboard;
use objc2_foundation::NSString;
use objc2_ui_kit::UIPasteboard;

pub struct Pasteboard;

impl Clipboard for Pasteboard {
    /// Always works, as far as UIKit tells.
    fn copy(&mut self, text: &str) -> Option<bool> {
        // SAFETY: the property is not atomic, and only the main thread uses it.
        unsafe { UIPasteboard::generalPasteboard().setString(Some(&NSString::from_str(text))) };
        Some(true)
    }
}
