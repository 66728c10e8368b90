//! Checks a bad day on the oldest phone: a driver that refuses the game, and then the launch after it.

use super::Bench;
use super::phone::{FRAME_MILLIS, Phone, REPORTS_DIR};
use super::screen::Screen;
use super::twins::Twins;
use crate::check::claim;
use crate::{files, tool};
use anyhow::Result;

const ANDROID_8_0: &str = "api 26";
/// A notice covers about a tenth of this screen.
const LEAST_PERCENT_OF_A_NOTICE: f64 = 5.0;

pub fn check(bench: &Bench) -> Result<()> {
    tool::step("Crashing and launching again under qemu, as Android 8.0");
    let folder = Twins::prepare(bench, "crash", super::LEVEL)?;
    let end = Phone::launch(bench, &folder, Screen::SMALL, &[ANDROID_8_0, "refuse-shaders"]).err();
    let end = end.map(|fault| format!("{fault:#}")).unwrap_or_default();
    // Android would relaunch, without end, a game that left with a status.
    claim(end.contains("SIGABRT"), "a driver that refuses a shader makes the game abort")?;
    let report = files::read_text(&folder.join(REPORTS_DIR).join("crash-report.txt"))?;
    let has_reason = |text: &str| text.contains("this driver takes no shaders");
    claim(has_reason(&report) && has_reason(&end), "the driver's own words are in the crash report and the log")?;

    let mut twins = Twins::start(bench, folder.clone(), Screen::SMALL, &[ANDROID_8_0, "speaker working"])?;
    loading_copies_no_texture(&mut twins)?;
    twins.finish_loading()?;
    twins.play("wait 1000\n")?;
    let unlike = twins.percent_unlike("notice")?;
    claim(unlike > LEAST_PERCENT_OF_A_NOTICE, format_args!("the next launch shows a notice ({unlike:.1}% of it)"))?;
    twins.play_on()?;
    twins.play("wait 500\nsuspend\n")?;
    twins.claim_saves_match("Android 8.0 plays, from the save that it had before the crash")?;
    let warnings = files::read_text(&folder.join(REPORTS_DIR).join("warnings.txt"))?;
    claim(warnings.contains("Android 8.1"), "it opens no audio stream there, and its warnings say why")
}

fn loading_copies_no_texture(twins: &mut Twins<'_>) -> Result<()> {
    let loading = twins.time_until(FRAME_MILLIS, "the end of loading", |state| state.screen != "loading")?;
    twins.play(&format!("wait {}\n", loading / 2 / FRAME_MILLIS * FRAME_MILLIS))?;
    twins.claim_pictures_match("loading", "the loading screen has its art, though the rest is held back")?;
    let (frames, copies) = (twins.phone.order("frames")?, twins.phone.order("texture-copies")?);
    claim(copies == 0.0, format_args!("in {frames} frames of loading, {copies} patch a texture that is in use"))
}
