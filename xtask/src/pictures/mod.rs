//! The manual's pictures, taken from the real game by the lab and packed by ImageMagick.

mod take;

use crate::tool::{self, Tool};
use crate::toolchain::system::{self, Need};
use crate::{files, lab, project};
use anyhow::{Result, bail};
use std::path::{Path, PathBuf};
use std::process::Command;
use take::Take;

/// One from each season.
pub const DAYS: [&str; 4] = ["day-4", "day-10", "day-16", "day-22"];
/// Each is a picture's name and the script that leads to it.
const SCREENS: [(&str, &str); 4] = [
    ("title", "open title\nwait 2000"),
    ("map", "open map\nwait 2000"),
    ("pause", "open day-2\nwait 3000\nkey escape\nwait 1000"),
    ("pool", "open table-1\nwait 2000"),
];
const NEEDS: [Need; 1] = [Need::new("convert", "imagemagick")];
const OUT: &str = "docs/images";

const FRAME_MILLIS: u32 = 50;
/// How much of each day is shown before its best haul is banked, and after.
const BEFORE_MILLIS: u32 = 2000;
const AFTER_MILLIS: u32 = 800;
const MOST_TRAILER_BYTES: usize = 2_000_000;
/// Pixels a point. The first that gives a small enough file is used.
const TRAILER_SCALES: [f32; 4] = [1.0, 0.85, 0.7, 0.55];
const SCREENSHOT_SCALE: f32 = 1.5;

pub fn trailer(levels: &[String]) -> Result<PathBuf> {
    let (lab, work) = prepare()?;
    let takes: Vec<Take> = levels.iter().map(|level| Take::of(&lab, level, &work)).collect::<Result<_>>()?;
    let gif = work.join("trailer.gif");
    for scale in TRAILER_SCALES {
        tool::step(format_args!("Filming at {scale} pixels a point"));
        let mut frames = Vec::new();
        for (number, take) in takes.iter().enumerate() {
            let times = take.best_haul.saturating_sub(BEFORE_MILLIS)..take.best_haul + AFTER_MILLIS;
            let shots = times.step_by(FRAME_MILLIS as usize).map(|time| (time, format!("{number}-{time}.png")));
            let shots: Vec<_> = shots.collect();
            shoot(&lab, &work, scale, &take.with(shots.iter().map(|(time, file)| (*time, format!("picture {file}")))))?;
            frames.extend(shots.into_iter().map(|(_, file)| file));
        }
        // Flat colours need no dither, and without it a frame holds only what has changed.
        let mut convert = Command::new("convert");
        convert.current_dir(&work).args(["-delay", &(FRAME_MILLIS / 10).to_string(), "-loop", "0"]).args(frames);
        convert.args(["+dither", "+remap", "-layers", "Optimize"]).arg(&gif).run()?;
        if files::read(&gif)?.len() <= MOST_TRAILER_BYTES {
            let out = project::path(OUT).join("trailer.gif");
            return files::copy(&gif, &out).map(|()| out);
        }
    }
    bail!("the trailer is over 2 MB at every size; name fewer levels")
}

/// Returns the folder that they are in.
pub fn screenshots(levels: &[String]) -> Result<PathBuf> {
    let (lab, work) = prepare()?;
    let mut names: Vec<String> = SCREENS.iter().map(|(name, _)| format!("{name}.png")).collect();
    for (name, script) in SCREENS {
        shoot(&lab, &work, SCREENSHOT_SCALE, &format!("{script}\npicture {name}.png\n"))?;
    }
    for level in levels {
        let take = Take::of(&lab, level, &work)?;
        let name = format!("{}.png", Path::new(level).file_stem().unwrap_or_default().display());
        // The rope is at its fullest just before the finger lifts.
        let script = take.with([(take.best_haul.saturating_sub(take::SAMPLE_MILLIS), format!("picture {name}"))]);
        shoot(&lab, &work, SCREENSHOT_SCALE, &script)?;
        names.push(name);
    }
    let out = project::path(OUT);
    files::make_folder(&out)?;
    for name in names {
        Command::new("convert")
            .arg(work.join(&name))
            .args(["+dither", "-colors", "256", "-strip"])
            .arg(out.join(name))
            .run()?;
    }
    Ok(out)
}

/// Returns the lab, and an empty folder to work in.
fn prepare() -> Result<(PathBuf, PathBuf)> {
    system::require(&NEEDS)?;
    Ok((lab::find(None)?, files::empty_folder(project::path("target/pictures"))?))
}

/// As a new player, on the screen that the bot plays on.
fn shoot(lab: &Path, work: &Path, scale: f32, script: &str) -> Result<()> {
    lab::play(lab, &files::empty_folder(work.join("save"))?, &format!("screen 390 844 {scale}\n{script}")).map(drop)
}
