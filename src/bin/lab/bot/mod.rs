//! `roundup-lab bot`: it sees what `state` shows, and plays by touch at a person's pace.

mod figures;
mod outline;
mod persona;
mod phone;
mod player;
mod sight;
mod table;

use clap::{Args, ValueEnum};
use figures::Figures;
use phone::Phone;
use player::{Player, Routine};
use serde::Serialize;
use std::io::Write;
use std::path::{Path, PathBuf};
use sundown_roundup::campaign::{GameId, Stop};
use sundown_roundup::content::{Fault, Level};
use sundown_roundup::date::Date;
use sundown_roundup::driver::{FileKind, Output};
use sundown_roundup::pool::puzzles;
use sundown_roundup::screens::report::ResultReport;
use sundown_roundup::script::{heading, quoted};

#[derive(Args)]
pub struct Options {
    /// Names such as day-1 or daily-2027-03-09, or level files; by default, every level
    #[arg(value_name = "LEVEL")]
    levels: Vec<String>,
    #[arg(long, value_enum, default_value_t = Skill::Expert)]
    skill: Skill,
    /// Choose the bot's luck; the same seed gives the same game
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write what it did as a touch script (one level only)
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Make a fallible player keep to one way of playing
    #[arg(long, hide = true, value_enum, default_value_t = Routine::Habit)]
    routine: Routine,
    /// Play each level this many times, with seeds in a row
    #[arg(long, hide = true, default_value_t = 1, conflicts_with = "script")]
    tries: u64,
    /// Add the figures that days are balanced by
    #[arg(long, hide = true)]
    figures: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Skill {
    /// Slow and unsteady, often overlooks a stranger, and seldom chains kinds
    Child,
    /// An adult who errs now and then, and sometimes chains kinds
    Casual,
    /// Half as fast as the expert, and one loop at a time
    Novice,
    #[value(hide = true)]
    Skilled,
    Expert,
}

#[derive(Serialize)]
struct Outcome<'a> {
    level: &'a str,
    won: bool,
    stars: usize,
    score: u32,
    #[serde(flatten)]
    figures: Option<Figures>,
}

pub fn run(options: &Options) -> Result<(), Fault> {
    let every: Vec<String> = Stop::all().map(|stop| stop.id().to_owned()).collect();
    let levels = if options.levels.is_empty() { &every } else { &options.levels };
    let Some(path) = &options.script else {
        let seeds = (0..options.tries).map(|nth| options.seed.wrapping_add(nth));
        let mut tries = levels.iter().flat_map(|level| seeds.clone().map(move |seed| (level, seed)));
        return tries.try_for_each(|(level, seed)| crate::print_json(&play(level, options, seed, &mut Phone::new())?));
    };
    let [level] = &levels[..] else { return Err(Fault::in_file("bot", "--script needs exactly one level")) };
    if level.contains(['\n', '\r']) {
        return Err(Fault::in_file("bot", "a script cannot name a level that has a line break in its name"));
    }
    let unwritable = |error| Fault::in_file(path.display(), error);
    let (output, mut phone) = (Output::new(path, FileKind::Script).map_err(unwritable)?, Phone::new());
    let outcome = play(level, options, options.seed, &mut phone)?;
    // The heading shares the line of `open`, so that all the rest is the play itself, for tools that cut it up.
    let script = phone.script.replacen('\n', &format!(" {}\n", heading()), 1);
    output.write(|file| file.write_all(script.as_bytes())).map_err(unwritable)?;
    crate::print_json(&outcome)
}

fn play<'a>(level: &'a str, options: &Options, seed: u64, phone: &mut Phone) -> Result<Outcome<'a>, Fault> {
    let played = match puzzles().iter().position(|table| table.id.eq_ignore_ascii_case(level)) {
        Some(index) => table::play(index, options.skill, seed, phone).map(|result| (result, None)),
        None => play_day(level, options, seed, phone).map(|(result, figures)| (result, Some(figures))),
    };
    let (result, figures) = played.map_err(|cause| Fault::in_file("bot", cause))?;
    let figures = figures.filter(|_| options.figures);
    Ok(Outcome { level, won: result.earned > 0, stars: result.earned, score: result.score, figures })
}

fn play_day(name: &str, options: &Options, seed: u64, phone: &mut Phone) -> Result<(ResultReport, Figures), String> {
    phone.say(format_args!("open {}", quoted(name)))?;
    let id = name.to_ascii_lowercase();
    let game = if id == "daily" { Some(GameId::daily(Date::default())) } else { GameId::named(&id) };
    let built_in = if let Some(GameId::Field(level)) = game { Some(Level::clone(&level)) } else { None };
    // A stampede cannot be won, so it is played only for its figures.
    let can_end = |level: &Level| if level.rules.can_overflow { options.figures } else { level.goals.is_some() };
    let level = built_in.or_else(|| Level::from_file(Path::new(name)).ok()).filter(can_end);
    let level = level.ok_or_else(|| format!("`{name}` is not a level that can be won"))?;
    let tally = Player::new(phone, persona::of(options.skill), options.routine, seed).play(level.goals);
    let regular = !phone.look().regulars.is_empty();
    let ending = phone.last_seen().ok_or("the day never began")?;
    let tally = tally.map_err(|cause| {
        let so_far = ending.goal.as_ref().map(|goal| format!(", with {} of {} done", goal.done, goal.of));
        format!("`{name}` does not end: {cause}{}", so_far.unwrap_or_default())
    })?;
    let figures = Figures::new(seed, phone.milliseconds as f32 / 1000.0, level.goals, ending, regular, tally);
    Ok((phone.results()?, figures))
}
