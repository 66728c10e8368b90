//! `roundup-lab bot`: it sees what `state` shows, and plays with one finger at a person's pace.

mod finger;
mod route;
mod table;

use clap::ValueEnum;
use finger::Finger;
use serde::Serialize;
use std::path::Path;
use sundown_roundup::content::{Fault, content};
use sundown_roundup::pool::puzzles;
use sundown_roundup::screens::report::RoundReport;

/// Milliseconds from seeing something to acting on it.
const REACTION: u32 = 250;
/// The most loops that the expert tries for in one haul.
const MOST_LOOPS: usize = 3;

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
    let every: Vec<String> =
        content().days.iter().map(|day| day.id.clone()).chain(puzzles().iter().map(|it| it.id.into())).collect();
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
    if let Some(index) = puzzles().iter().position(|table| table.id.eq_ignore_ascii_case(level)) {
        let result = table::play(index, skill, finger)?;
        return Ok(Outcome { level, won: result.earned > 0, stars: result.earned, score: result.score });
    }
    finger.say(format_args!("open {level}"))?;
    if finger.look().round.is_none_or(|round| round.seconds_left.is_none()) {
        return Err(format!("`{level}` is not a level that can be won"));
    }
    while let Some(seen) = finger.look().round {
        finger.wait(if skill == Skill::Expert { REACTION } else { 2 * REACTION })?;
        haul(seen, skill, finger)?;
    }
    finger.say(format_args!("settle"))?;
    finger.say(format_args!("state"))?;
    let result = finger.look().result.ok_or("the day ended with no results")?;
    Ok(Outcome { level, won: result.earned > 0, stars: result.earned, score: result.score })
}

/// Ropes one herd or several, and lifts.
fn haul(mut seen: RoundReport, skill: Skill, finger: &mut Finger) -> Result<(), String> {
    for _ in 0..if skill == Skill::Expert { MOST_LOOPS } else { 1 } {
        let Some(path) = route::next_loop(&seen, finger.at, finger.is_down, skill) else { break };
        // The next loop is planned on what was seen a reaction's time before this one ends.
        let Some(later) = finger.trace(&path, REACTION)?.round else { break };
        seen = later;
        seen.animals.iter_mut().for_each(|animal| animal.held |= route::is_ringed(&path, animal.at));
    }
    finger.lift()
}
