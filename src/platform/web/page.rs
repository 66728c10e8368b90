//! What the page does for the game. `web/game/main.js` supplies each of these.
//!
//! Bytes go to the page as an address and a length, and it copies them before it returns. Bytes come from the page in
//! two steps: it puts them by, and [`collect`] fetches them.

use std::io::{self, ErrorKind};

#[link(wasm_import_module = "page")]
// SAFETY: each has this signature in the page. Those that are called safe take no address.
unsafe extern "C" {
    /// Returns the time that stamps events, in milliseconds.
    #[link_name = "clock"]
    pub safe fn now() -> f64;
    /// Returns the local date as the number YYYYMMDD.
    pub safe fn today() -> i32;
    #[link_name = "restUntil"]
    pub safe fn rest_until(millis: f64);
    #[link_name = "canDraw"]
    pub safe fn can_draw() -> bool;
    #[link_name = "setInPlay"]
    pub safe fn set_in_play(is_in_play: bool);
    #[link_name = "hapticTick"]
    pub safe fn haptic_tick();
    pub safe fn leave();
    #[link_name = "isRecording"]
    pub safe fn is_recording() -> bool;
    /// Opens the dialog for choosing a file.
    #[link_name = "askForFile"]
    pub safe fn ask_for_file(most_bytes: usize);
    /// Says whether sound is wanted, and returns the rate of the output, or 0 while none is running.
    #[link_name = "wantSound"]
    pub safe fn want_sound(is_wanted: bool) -> u32;
    /// Returns how many frames of sound the output needs now.
    #[link_name = "soundNeeded"]
    pub safe fn sound_needed() -> usize;

    safe fn putModelBy();
    safe fn putLanguagesBy();
    safe fn lengthPutBy() -> usize;
    fn copyPutBy(to: *mut u8);
    fn measureScreen(to: *mut f32);
    fn playSound(points: *const f32, count: usize);
    fn readStored(name: *const u8, name_length: usize) -> u32;
    fn writeStored(name: *const u8, name_length: usize, bytes: *const u8, length: usize) -> u32;
    fn removeStored(name: *const u8, name_length: usize) -> u32;
    fn downloadFile(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
    fn addToRecording(bytes: *const u8, length: usize);
    fn copyText(bytes: *const u8, length: usize);
    fn takeAnswer(bytes: *const u8, length: usize);
    fn reportPanic(bytes: *const u8, length: usize);
}

/// Takes the bytes that the page has put by.
pub fn collect() -> Vec<u8> {
    let mut bytes = vec![0; lengthPutBy()];
    // SAFETY: the page writes as many bytes as it has just said that it has.
    unsafe { copyPutBy(bytes.as_mut_ptr()) };
    bytes
}

pub fn collect_text() -> String {
    String::from_utf8_lossy(&collect()).into_owned()
}

/// Returns the device, its system and the browser, as far as the browser tells.
pub fn model() -> String {
    putModelBy();
    collect_text()
}

/// Returns the tags of the browser's languages.
pub fn languages() -> Vec<String> {
    putLanguagesBy();
    collect_text().split(',').map(str::to_owned).collect()
}

/// Returns the width and the height in pixels, the pixels per point, and the four insets.
pub fn screen() -> [f32; 7] {
    let mut figures = [0.0; 7];
    // SAFETY: the page writes seven numbers.
    unsafe { measureScreen(figures.as_mut_ptr()) };
    figures
}

/// Queues sound, left and right by turns.
pub fn play_sound(points: &[f32]) {
    // SAFETY: the page only reads the slice.
    unsafe { playSound(points.as_ptr(), points.len()) }
}

pub fn read_stored(name: &str) -> io::Result<Vec<u8>> {
    // SAFETY: the page only reads the slice.
    stored(unsafe { readStored(name.as_ptr(), name.len()) }).map(|()| collect())
}

pub fn write_stored(name: &str, bytes: &[u8]) -> io::Result<()> {
    // SAFETY: the page only reads the slices.
    stored(unsafe { writeStored(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len()) })
}

pub fn remove_stored(name: &str) -> io::Result<()> {
    // SAFETY: the page only reads the slice.
    stored(unsafe { removeStored(name.as_ptr(), name.len()) })
}

/// Reads one of the outcomes that `web/game/storage.js` numbers.
fn stored(outcome: u32) -> io::Result<()> {
    match outcome {
        0 => Ok(()),
        1 => Err(ErrorKind::NotFound.into()),
        2 => Err(ErrorKind::QuotaExceeded.into()),
        _ => Err(ErrorKind::PermissionDenied.into()),
    }
}

pub fn download(name: &str, bytes: &[u8]) {
    // SAFETY: the page only reads the slices.
    unsafe { downloadFile(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len()) }
}

pub fn add_to_recording(bytes: &[u8]) {
    // SAFETY: the page only reads the slice.
    unsafe { addToRecording(bytes.as_ptr(), bytes.len()) }
}

pub fn copy(text: &str) {
    // SAFETY: the page only reads the slice.
    unsafe { copyText(text.as_ptr(), text.len()) }
}

/// Answers the question that the page is asking.
pub fn answer(text: &str) {
    // SAFETY: the page only reads the slice.
    unsafe { takeAnswer(text.as_ptr(), text.len()) }
}

pub fn report_panic(text: &str) {
    // SAFETY: the page only reads the slice.
    unsafe { reportPanic(text.as_ptr(), text.len()) }
}
