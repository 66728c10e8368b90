//! A day as the bot plays it, into which other lines can be put at chosen times.

use crate::{files, lab, tool};
use anyhow::{Context, Result};
use std::fmt::Write;
use std::path::Path;

/// How often the score is looked at.
pub const SAMPLE_MILLIS: u32 = 50;

/// Times are milliseconds of the script's waiting.
pub struct Take {
    script: String,
    /// The time just after the haul that scored most by daylight was banked.
    pub best_haul: u32,
}

impl Take {
    pub fn of(lab: &Path, level: &str, work: &Path) -> Result<Self> {
        tool::step(format_args!("The bot is playing {level}"));
        // The lab runs in another folder, so it needs a file's whole path.
        let level = std::fs::canonicalize(level).unwrap_or_else(|_| level.into());
        let script = lab::bot_script(lab, level.as_os_str(), work)?;
        let script = script.split_inclusive('\n').filter(|line| !line.starts_with("state")).collect();
        let mut take = Self { script, best_haul: 0 };
        let samples = (0..).map(|sample| (sample * SAMPLE_MILLIS, "state".to_owned()));
        let states = lab::play(lab, &files::empty_folder(work.join("save"))?, &take.with(samples))?;
        // The second half of a day is dim.
        let dusk = states.first().and_then(|state| state.seconds_left).unwrap_or_default() / 2.0;
        let in_daylight = |pair: &[lab::State]| pair[1].seconds_left.is_some_and(|left| left > dusk);
        let gains = (1..).zip(states.windows(2)).filter(|(_, pair)| in_daylight(pair));
        let best = gains.max_by_key(|(_, pair)| pair[1].score.saturating_sub(pair[0].score));
        take.best_haul = best.with_context(|| format!("{} is not a day", level.display()))?.0 * SAMPLE_MILLIS;
        Ok(take)
    }

    /// Returns the script, with each line put in at its time, as far as the last of them. They must be in order.
    pub fn with(&self, lines: impl IntoIterator<Item = (u32, String)>) -> String {
        let (mut lines, mut out, mut now) = (lines.into_iter().peekable(), String::new(), 0.0);
        for own in self.script.lines() {
            if lines.peek().is_none() {
                break;
            }
            let Some(end) = own.strip_prefix("wait ").and_then(|millis| Some(now + millis.parse::<f64>().ok()?)) else {
                let _ = writeln!(out, "{own}");
                continue;
            };
            while let Some((time, line)) = lines.next_if(|(time, _)| f64::from(*time) < end) {
                let _ = writeln!(out, "wait {}\n{line}", f64::from(time) - now);
                now = time.into();
            }
            let _ = writeln!(out, "wait {}", end - now);
            now = end;
        }
        out
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_splits_a_wait_and_moves_no_touch() {
        let take = Take { script: "open a\nwait 30\ndown\nwait 30\nup\nwait 30\n".to_owned(), best_haul: 0 };
        let script = take.with([(10, "one".to_owned()), (50, "two".to_owned())]);
        assert_eq!(script, "open a\nwait 10\none\nwait 20\ndown\nwait 20\ntwo\nwait 10\n");
    }
}
