//! `roundup-lab bot`: it sees what `state` shows, and plays with one finger at a person's pace.

mod day;
mod finger;
mod route;
mod table;

use clap::ValueEnum;
use finger::Finger;
use serde::Serialize;
use std::io::Write;
use std::path::Path;
use sundown_roundup::campaign::Stop;
use sundown_roundup::content::Fault;
use sundown_roundup::driver::{FileKind, Output};
use sundown_roundup::pool::puzzles;
use sundown_roundup::script::heading;

/// The milliseconds from seeing something to acting on it.
const REACTION: u32 = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Skill {
    /// Half as fast, and one loop at a time
    Novice,
    Expert,
}

#[derive(Serialize)]
struct Outcome<'a> {
    level: &'a str,
    won: bool,
    stars: usize,
    score: u32,
}

pub fn run(levels: &[String], skill: Skill, script: Option<&Path>) -> Result<(), Fault> {
    let every: Vec<String> = Stop::all().map(|stop| stop.id().to_owned()).collect();
    let levels = if levels.is_empty() { &every } else { levels };
    let Some(path) = script else {
        return levels.iter().try_for_each(|level| crate::print_json(&play(level, skill, &mut Finger::new(skill))?));
    };
    let [level] = levels else { return Err(Fault::in_file("bot", "--script needs exactly one level")) };
    if level.contains(['\n', '\r']) {
        return Err(Fault::in_file("bot", "a script cannot name a level that has a line break in its name"));
    }
    let unwritable = |error| Fault::in_file(path.display(), error);
    let (output, mut finger) = (Output::new(path, FileKind::Script).map_err(unwritable)?, Finger::new(skill));
    let outcome = play(level, skill, &mut finger)?;
    // The heading shares the line of `open`, so that all the rest is the play itself, for tools that cut it up.
    let script = finger.script.replacen('\n', &format!(" {}\n", heading()), 1);
    output.write(|file| file.write_all(script.as_bytes())).map_err(unwritable)?;
    crate::print_json(&outcome)
}

fn play<'a>(level: &'a str, skill: Skill, finger: &mut Finger) -> Result<Outcome<'a>, Fault> {
    let result = match puzzles().iter().position(|table| table.id.eq_ignore_ascii_case(level)) {
        Some(index) => table::play(index, skill, finger),
        None => day::play(level, skill, finger),
    };
    let result = result.map_err(|cause| Fault::in_file("bot", cause))?;
    Ok(Outcome { level, won: result.earned > 0, stars: result.earned, score: result.score })
}
