//! `roundup-lab`: the game with no window. It has no rules of its own.

mod bot;
mod json_line;
mod loops;
mod play;
mod shots;

use clap::{Parser, Subcommand};
use serde::Serialize;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use sundown_roundup::content::Fault;
use sundown_roundup::script::Reader;

/// Runs Sundown Roundup with no window, and prints one JSON object a line.
#[derive(Parser)]
#[command(name = "roundup-lab", version)]
struct Arguments {
    #[command(subcommand)]
    job: Job,
}

#[derive(Subcommand)]
enum Job {
    /// Run a touch script through the whole app
    Play {
        /// A file, or - to run each line of standard input as it arrives
        script: PathBuf,
        /// Keep the save in this folder, instead of starting as a new player
        #[arg(long, value_name = "DIR")]
        data_dir: Option<PathBuf>,
    },
    /// Print the touch test's report on a recording
    Report {
        /// A touch script, or - for standard input
        script: PathBuf,
    },
    /// Print the loops that the game finds in each stroke
    Loops {
        /// Lines of {"id", "points": [[x, y, ms], ...]}, or - for standard input
        strokes: PathBuf,
    },
    /// Print where the game's pool physics leaves each shot, on the reference table
    Shots {
        /// Lines of {"id", "balls": [{"p", "v", "w"}, ...]}, or - for standard input
        shots: PathBuf,
    },
    /// Play levels by touch, at a person's pace
    Bot(bot::Options),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().job {
        Job::Play { script, data_dir } => play::run(&script, data_dir),
        Job::Report { script } => play::report(&script),
        Job::Loops { strokes } => answer_each_line(&strokes, loops::answer),
        Job::Shots { shots } => answer_each_line(&shots, shots::answer),
        Job::Bot(options) => bot::run(&options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            eprintln!("{fault}");
            ExitCode::from(2)
        }
    }
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

fn reader(path: &Path) -> Result<Reader, Fault> {
    if is_standard_input(path) { Ok(Reader::new("<stdin>", std::io::stdin().lock())) } else { Reader::of_file(path) }
}

fn answer_each_line(path: &Path, answer: fn(&str) -> Result<String, String>) -> Result<(), Fault> {
    let mut reader = reader(path)?;
    while let Some(line) = reader.next_text()? {
        if !line.trim().is_empty() {
            print_line(&answer(&line).map_err(|cause| reader.fault(cause))?)?;
        }
    }
    Ok(())
}

fn print_json(value: &impl Serialize) -> Result<(), Fault> {
    print_line(&serde_json::to_string(value).map_err(|error| Fault::in_file("<stdout>", error))?)
}

fn print_line(line: &str) -> Result<(), Fault> {
    match writeln!(std::io::stdout(), "{line}") {
        // Whoever was reading, such as `head`, has all that they want.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        written => written.map_err(|error| Fault::in_file("<stdout>", error)),
    }
}
