//! `roundup-lab bot`: it sees what `state` shows, and plays with one finger at a person's pace.

mod day;
mod finger;
mod route;
mod table;

use clap::ValueEnum;
use finger::Finger;
use serde::Serialize;
use std::path::Path;
use sundown_roundup::campaign::Stop;
use sundown_roundup::content::Fault;
use sundown_roundup::pool::puzzles;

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
    if script.is_some() && levels.len() != 1 {
        return Err(Fault::in_file("bot", "--script needs exactly one level"));
    }
    for level in levels {
        let mut finger = Finger::new(skill);
        let outcome = play(level, skill, &mut finger).map_err(|cause| Fault::in_file("bot", cause))?;
        if let Some(path) = script {
            std::fs::write(path, finger.script).map_err(|error| Fault::in_file(path.display(), error))?;
        }
        crate::print_json(&outcome)?;
    }
    Ok(())
}

fn play<'a>(level: &'a str, skill: Skill, finger: &mut Finger) -> Result<Outcome<'a>, String> {
    let result = match puzzles().iter().position(|table| table.id.eq_ignore_ascii_case(level)) {
        Some(index) => table::play(index, skill, finger)?,
        None => day::play(level, skill, finger)?,
    };
    Ok(Outcome { level, won: result.earned > 0, stars: result.earned, score: result.score })
}
