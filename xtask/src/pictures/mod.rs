//! The manual's pictures, taken from the real game by the lab.

mod film;
mod take;

use crate::image::Image;
use crate::{files, lab, project, tool};
use anyhow::{Result, bail};
use std::path::{Path, PathBuf};
use take::Take;

/// The one season that the trailer leaves out.
pub const DAYS: [&str; 1] = ["day-16"];
/// A fourth would make the picture too small.
pub const FILMED_DAYS: [&str; 3] = ["day-2", "day-7", "day-19"];
/// Each is a picture's name and the script that leads to it.
const SCREENS: [(&str, &str); 5] = [
    ("title", "open title\nwait 2000"),
    ("map", "open map\nwait 2000"),
    ("pause", "open day-2\nwait 3000\nkey escape\nwait 1000"),
    ("zoo", "open zoo-flamingo\nkey f\nwait 400\nkey s\nwait 2400"),
    ("pool", "open table-3\nwait 4000"),
];
const WORK: &str = "target/pictures";
const OUT: &str = "docs/images";

const FRAME_MILLIS: u32 = 60;
/// How much of each day is shown before its best haul is banked, and after.
const BEFORE_MILLIS: u32 = 1500;
const AFTER_MILLIS: u32 = 600;
const MAX_TRAILER_BYTES: usize = 2_000_000;
/// The scales to try, in pixels per point. The first that gives a small enough file is used.
const TRAILER_SCALES: [f32; 5] = [0.8, 0.7, 0.6, 0.5, 0.4];
const SCREENSHOT_SCALE: f32 = 1.0;

pub fn trailer(lab: &Path, levels: &[String]) -> Result<PathBuf> {
    let work = files::empty_folder(project::path(WORK))?;
    let takes: Vec<Take> = levels.iter().map(|level| Take::of(lab, level, &work)).collect::<Result<_>>()?;
    for scale in TRAILER_SCALES {
        tool::step(format_args!("Filming at {scale} pixels a point"));
        let film = |take: &Take| -> Result<Vec<Image>> {
            let span = take.best_haul.saturating_sub(BEFORE_MILLIS)..take.best_haul + AFTER_MILLIS;
            let times = span.step_by(FRAME_MILLIS as usize);
            shoot(lab, &work, scale, &take.with(times.clone().map(|time| (time, format!("picture {time}.png")))))?;
            times.map(|time| Image::read(&work.join(format!("{time}.png")))).collect()
        };
        let gif = film::encode(&takes.iter().map(film).collect::<Result<Vec<_>>>()?, FRAME_MILLIS)?;
        if gif.len() <= MAX_TRAILER_BYTES {
            let out = project::path(OUT).join("trailer.gif");
            return files::write(&out, gif).map(|()| out);
        }
        tool::step(format_args!("That is too large: {} bytes", gif.len()));
    }
    bail!("the trailer is over 2 MB at every size; name fewer levels")
}

/// Returns the folder that they are in.
pub fn screenshots(lab: &Path, levels: &[String]) -> Result<PathBuf> {
    let work = files::empty_folder(project::path(WORK))?;
    let mut names: Vec<String> = SCREENS.iter().map(|(name, _)| format!("{name}.png")).collect();
    for (name, script) in SCREENS {
        shoot(lab, &work, SCREENSHOT_SCALE, &format!("{script}\npicture {name}.png\n"))?;
    }
    for level in levels {
        let take = Take::of(lab, level, &work)?;
        let name = format!("{}.png", Path::new(level).file_stem().unwrap_or_default().display());
        // The rope is at its fullest just before the finger lifts.
        let script = take.with([(take.best_haul.saturating_sub(take::SAMPLE_MILLIS), format!("picture {name}"))]);
        shoot(lab, &work, SCREENSHOT_SCALE, &script)?;
        names.push(name);
    }
    let out = project::path(OUT);
    names.iter().try_for_each(|name| files::copy(&work.join(name), &out.join(name)))?;
    Ok(out)
}

/// Plays a script as a new player, on the screen that the bot plays on.
fn shoot(lab: &Path, work: &Path, scale: f32, script: &str) -> Result<()> {
    lab::play(lab, &files::empty_folder(work.join("save"))?, &format!("screen 390 844 {scale}\n{script}")).map(drop)
}
