//! Checks that a whole recorded round comes out the same on arm64 as on x86-64.

use super::Bench;
use super::screen::Screen;
use super::twins::Twins;
use crate::check::claim;
use crate::tool;
use anyhow::{Context, Result};

const LEVEL: &str = "android/harness/whole-zoo.ron";
const MAX_SCREENS_TO_THE_TITLE: usize = 5;

pub fn check(bench: &Bench) -> Result<()> {
    tool::step("Replaying a whole round under qemu");
    let mut twins = Twins::launch(bench, "round", LEVEL, Screen::LAB)?;
    let recording = twins.ask_bot()?;
    twins.play_on()?;

    // A finished round leaves only its score. An unfinished one holds every position and die roll too.
    let (most, rest) = recording.split_at(last_haul(&twins, &recording)?);
    twins.play(&format!("{most}suspend\n"))?;
    let left = twins.state()?.seconds_left.context("the round is over too soon")?;
    twins.claim_saves_match(&format!("with {left:.2} s left, every saved number is the same on both processors"))?;

    twins.play("resume\n")?;
    twins.play_on()?;
    twins.play(rest)?;
    twins.wait_until(100, "the results", |state| state.screen == "results" && !state.buttons.is_empty())?;
    twins.play("suspend\n")?;
    let end = twins.state()?;
    claim(end.score > 0, format_args!("the round ends with {} caught, for {} points", end.caught, end.score))?;
    twins.claim_saves_match("its result is the same on arm64 as on x86-64")?;
    twins.play("resume\n")?;
    back_leaves_only_from_the_title(&mut twins)
}

/// Returns where in the recording the last haul before sundown begins.
fn last_haul(twins: &Twins<'_>, recording: &str) -> Result<usize> {
    let states = twins.foresee(&recording.replace("down ", "state\ndown "))?;
    let hauls = recording.match_indices("down ").zip(states);
    let in_daylight = hauls.filter(|(_, state)| state.seconds_left.is_some_and(|left| left > 0.0));
    in_daylight.last().map(|((start, _), _)| start).context("the bot never touched the screen")
}

fn back_leaves_only_from_the_title(twins: &mut Twins<'_>) -> Result<()> {
    const BACK: &str = "key back\nwait 2000\n";
    for _ in 0..MAX_SCREENS_TO_THE_TITLE {
        if twins.state()?.screen != "title" {
            twins.play(BACK)?;
        }
    }
    let before = twins.phone.order("calls leave()V")?;
    twins.play(BACK)?;
    let after = twins.phone.order("calls leave()V")?;
    claim((before, after) == (0.0, 1.0), "Back sends the app to the background from the title, and not before")
}
