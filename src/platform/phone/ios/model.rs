//! What kind of device this is, and its languages. The name that its owner gave it is never read.

use objc2_foundation::{NSLocale, NSProcessInfo};
use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::null_mut;

// SAFETY: libSystem has this function, with this signature.
unsafe extern "C" {
    fn sysctlbyname(
        name: *const c_char,
        old: *mut c_void,
        old_length: *mut usize,
        new: *mut c_void,
        new_length: usize,
    ) -> c_int;
}

/// Returns words such as "iPhone15,2, iOS 17.4".
pub fn describe() -> String {
    let version = NSProcessInfo::processInfo().operatingSystemVersion();
    let patch = if version.patchVersion == 0 { String::new() } else { format!(".{}", version.patchVersion) };
    let system = format!("iOS {}.{}{patch}", version.majorVersion, version.minorVersion);
    machine().map(|machine| format!("{machine}, {system}")).unwrap_or(system)
}

/// Returns the tags of the owner's languages.
pub fn languages() -> Vec<String> {
    NSLocale::preferredLanguages().iter().map(|tag| tag.to_string()).collect()
}

/// Returns Apple's own identifier for the model. A simulator gives its processor's name instead.
fn machine() -> Option<String> {
    let mut name = [0_u8; 64];
    let mut length = name.len();
    // SAFETY: the key is a C string, the buffer is as long as `length` says, and no new value is given.
    let status =
        unsafe { sysctlbyname(c"hw.machine".as_ptr(), name.as_mut_ptr().cast(), &raw mut length, null_mut(), 0) };
    let name = CStr::from_bytes_until_nul(&name).ok().filter(|name| status == 0 && !name.is_empty())?;
    Some(name.to_string_lossy().into_owned())
}
