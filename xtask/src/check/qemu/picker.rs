//! Checks the game's half of the file picker: what it hands to the Activity, and what it makes of the answers.

use super::Bench;
use super::phone::SAVE_DIR;
use super::screen::Screen;
use super::twins::Twins;
use crate::check::claim;
use crate::{files, lab, tool};
use anyhow::{Context, Result};
use std::path::Path;

/// A notice covers about a tenth of this screen, and in Settings half of that is the colour that it was.
const LEAST_PERCENT_OF_A_NOTICE: f64 = 3.0;
/// The harness leaves a file that it is given under its suggested name.
const EXPORT: &str = "sundown-roundup.save";

pub fn check(bench: &Bench) -> Result<()> {
    tool::step("Exporting and importing under qemu");
    let folder = Twins::prepare(bench, "picker", super::LEVEL)?;
    let won = lab::bot_script(&bench.lab, "day-1".as_ref(), &folder)?;
    lab::play(&bench.lab, &folder.join("other"), &format!("{won}suspend\n"))?;
    let other = files::find(&folder.join("other"), "save")?.pop().context("the bot left no save")?;
    files::copy(&other, &folder.join("chosen"))?;

    let mut twins = Twins::start(bench, folder.clone(), Screen::SMALL, &[])?;
    // A process that Android has started afresh gets the picker's result long before it has loaded.
    twins.phone.order("picked 0 1 chosen")?;
    twins.finish_loading()?;
    twins.play("wait 1000\n")?;
    claim_notice(&mut twins, "imported", "a file that arrives as the game loads is answered with a notice")?;
    for label in ["Settings", "Import save", "Export save"] {
        twins.tap(label)?;
        twins.play("wait 500\n")?;
    }
    let asked = twins.phone.order("most-bytes")?;
    claim(asked > 0.0, format_args!("Import save asks the Activity for a file, of at most {asked} bytes"))?;

    twins.play("wait 8000\n")?;
    twins.claim_pictures_match("settings", "a picker that has not answered leaves no notice")?;
    twins.play("suspend\n")?;
    let stars = |save: &Path| stars(bench, &folder, save);
    let saved = files::find(&folder.join(SAVE_DIR), "save")?.pop().context("the phone left no save")?;
    let won = stars(&other)?;
    claim(won > 0 && stars(&saved)? == won, format_args!("the chosen file's {won} stars are in the phone's save"))?;
    claim(stars(&folder.join(EXPORT))? == won, "Export save hands the Activity a save that has them, and its name")?;
    claim(twins.phone.order("arrays")? == 0.0, "it keeps none of Java's arrays")?;

    files::write(&folder.join("cause"), "that storage is full")?;
    twins.phone.order("picked 1 0 cause")?;
    twins.play("resume\nwait 1000\n")?;
    claim_notice(&mut twins, "not-exported", "a failure that arrives while the game is parked is shown as it wakes")
}

/// The lab has no picker, so a notice of one is all that the two pictures differ by.
fn claim_notice(twins: &mut Twins<'_>, name: &str, words: &str) -> Result<()> {
    let unlike = twins.percent_unlike(name)?;
    claim(unlike > LEAST_PERCENT_OF_A_NOTICE, format_args!("{words} ({unlike:.1}% of the picture)"))
}

/// Returns how many stars a new player has in the lab, once they have imported this file.
fn stars(bench: &Bench, folder: &Path, save: &Path) -> Result<usize> {
    let hex: String = files::read(save)?.iter().map(|byte| format!("{byte:02x}")).collect();
    let states = lab::play(&bench.lab, &files::empty_folder(folder.join("new"))?, &format!("import {hex}\nstate\n"))?;
    Ok(states.iter().flat_map(|state| state.stars.values()).sum())
}
