//! The game on this computer, asked through `roundup-lab`.

use crate::files;
use crate::tool::{self, Tool};
use crate::toolchain::system;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

/// As much of what `state` prints as the chores use.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct State {
    pub screen: String,
    pub fingers: usize,
    pub buttons: Vec<Button>,
    pub animals: Vec<Animal>,
    pub score: u32,
    pub caught: usize,
    pub seconds_left: Option<f32>,
    pub stars: BTreeMap<String, usize>,
    pub copied: Option<String>,
}

#[derive(Deserialize)]
pub struct Button {
    pub label: String,
    pub rect: [f32; 4],
}

#[derive(Deserialize)]
pub struct Animal {
    pub species: String,
    pub at: [f32; 2],
    pub held: bool,
}

#[derive(clap::Args)]
pub struct Choice {
    /// Use this roundup-lab, instead of building one
    #[arg(long, value_name = "PROGRAM", value_parser = existing_program)]
    lab: Option<PathBuf>,
}

/// A task may not need the lab until it has built much else, so a wrong path is refused at the start.
fn existing_program(path: &str) -> Result<PathBuf> {
    ensure!(Path::new(path).is_file(), "there is no such file");
    Ok(std::path::absolute(path)?)
}

impl Choice {
    pub fn find(self) -> Result<PathBuf> {
        self.lab.map_or_else(build, Ok)
    }
}

fn build() -> Result<PathBuf> {
    system::require_for_own_rust(&[])?;
    tool::step("Compiling roundup-lab for this computer");
    tool::compile(tool::own_cargo("build").arg("--bin=roundup-lab"))
}

/// Plays a script on the save in `folder`, and returns each `state`. Pictures go beside the folder.
pub fn play(lab: &Path, folder: &Path, script: &str) -> Result<Vec<State>> {
    let file = folder.with_added_extension("txt");
    files::write(&file, script)?;
    let mut lab = Command::new(lab);
    let printed =
        lab.current_dir(folder.with_file_name("")).arg("play").arg(file).arg("--data-dir").arg(folder).read()?;
    printed.lines().map(|line| serde_json::from_str(line).context("cannot read the lab's `state`")).collect()
}

/// Returns the touch test's report on a recording, just as the lab prints it.
pub fn report(lab: &Path, recording: &Path) -> Result<String> {
    Command::new(lab).arg("report").arg(recording).read()
}

/// Returns what the expert bot does on a level. A copy is left in `folder`.
pub fn bot_script(lab: &Path, level: &OsStr, folder: &Path) -> Result<String> {
    let file = folder.join("bot.txt");
    Command::new(lab).arg("bot").arg(level).arg("--script").arg(&file).read()?;
    files::read_text(&file)
}

/// Copies a save to another folder. Whatever was in `to` is lost.
pub fn copy_save(from: &Path, to: &Path) -> Result<()> {
    let to = files::empty_folder(to.to_owned())?;
    files::find(from, "save")?.iter().try_for_each(|copy| files::copy(copy, &to.join(copy.strip_prefix(from)?)))
}

/// Returns each copy of the save, without its first line: that counts the writes, and a phone may merge some.
pub fn saved_records(folder: &Path) -> Result<Vec<String>> {
    let copies = files::find(folder, "save")?;
    ensure!(!copies.is_empty(), "there is no save in {}", folder.display());
    copies.iter().map(|copy| Ok(files::read_text(copy)?.lines().skip(1).collect())).collect()
}
