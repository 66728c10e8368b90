//! Checks that the phone reads its own date and language, makes the same daily roundup as x86-64, and copies its line.

use super::Bench;
use super::screen::Screen;
use super::twins::Twins;
use crate::check::claim;
use crate::{files, project, tool};
use anyhow::Result;

const EVE: &str = "2031-05-06";
const EVE_IN_RUSSIAN: &str = "06.05.2031";
const DATE: &str = "2031-05-07";
/// This is 02:00 on the day after `DATE` in UTC, which is still its evening in the harness's time zone.
const EVENING_SECONDS: u64 = 1_935_972_000;
const DAY_SECONDS: u64 = 24 * 60 * 60;
/// How many of the bot's hauls are played.
const HAULS: usize = 5;

pub fn check(bench: &Bench) -> Result<()> {
    tool::step("Playing a daily roundup under qemu");
    // A try that caught nothing leaves a line to copy.
    let folder = files::empty_folder(project::scratch("daily"))?;
    let folder = Twins::leave_save(bench, folder, &format!("rate 10\nopen daily-{EVE}\nwait 120000\n"))?;
    let wall_clock = format!("wall-clock {}", EVENING_SECONDS - DAY_SECONDS);
    let mut twins = Twins::start(bench, folder.clone(), Screen::LAB, &[&wall_clock, "languages tlh-AQ,ru-KZ,en-US"])?;
    twins.tell_lab(&format!("date {EVE}\nlanguage ru\n"));
    twins.finish_loading()?;
    for label in ["Map", "More games", "Daily roundup", "Copy"] {
        twins.play("wait 1000\n")?;
        twins.tap(label)?;
    }
    twins.play("wait 500\n")?;
    twins.claim_pictures_match("calendar", "it is in the first of the phone's languages that the game has")?;
    let line = files::read_text(&folder.join("clipboard.txt"))?;
    let is_copied = line.contains(EVE_IN_RUSSIAN) && twins.state()?.copied.as_ref() == Some(&line);
    claim(is_copied && twins.phone.order("arrays")? == 0.0, format_args!("Copy hands the Activity \"{line}\""))?;

    twins.phone.order(format_args!("wall-clock {EVENING_SECONDS}"))?;
    twins.tell_lab(&format!("date {DATE}\n"));
    twins.play("wait 2000\n")?;
    twins.tap("Play")?;
    twins.wait_until(10, "the field", |state| state.screen == "field" && !state.buttons.is_empty())?;
    let recording = twins.ask_bot_of(format!("daily-{DATE}").as_ref())?;
    let end = recording.match_indices("down ").nth(HAULS).map_or(recording.len(), |(start, _)| start);
    twins.play(&format!("{}suspend\n", &recording[..end]))?;
    claim(twins.state()?.score > 0, "the calendar follows the clock to the next local date, whose roundup is played")?;
    twins.claim_saves_match("its level's text and every saved number are the same on both processors")
}
