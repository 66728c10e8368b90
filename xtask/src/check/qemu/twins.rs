//! One game played twice over: on the arm64 phone, and in the lab on x86-64.

use super::Bench;
use super::phone::{FRAME_MILLIS, Phone, SAVE_DIR};
use super::screen::Screen;
use crate::check::claim;
use crate::image::Image;
use crate::lab::{self, State};
use crate::{files, project};
use anyhow::{Context, Result, ensure};
use std::ffi::OsStr;
use std::path::PathBuf;

const LEVEL_FILE: &str = "level.ron";
/// Two rasterisers round an edge differently, so a channel may be off by this much of 255...
const SHADE_TOLERANCE: u8 = 24;
/// ...and this percentage of pixels by more. One animal covers about 1%.
const MAX_PERCENT_UNLIKE: f64 = 0.1;

pub struct Twins<'a> {
    bench: &'a Bench,
    pub phone: Phone,
    folder: PathBuf,
    /// All that has been played. The lab is quick, so it starts from the top for each question.
    script: String,
}

impl<'a> Twins<'a> {
    /// Both start from a save in which a level has just begun, and load as far as the pause pen.
    pub fn launch(bench: &'a Bench, name: &str, level: &str, screen: Screen) -> Result<Self> {
        let mut twins = Self::start(bench, Self::prepare(bench, name, level)?, screen, &[])?;
        twins.finish_loading()?;
        Ok(twins)
    }

    /// Makes a folder with that save for each of them. `level` is a path from the top of the checkout.
    pub fn prepare(bench: &Bench, name: &str, level: &str) -> Result<PathBuf> {
        let folder = files::empty_folder(project::scratch(name))?;
        files::copy(&project::path(level), &folder.join(LEVEL_FILE))?;
        Self::leave_save(bench, folder, &format!("open {LEVEL_FILE}\n"))
    }

    /// Gives each of them the save that a script leaves.
    pub fn leave_save(bench: &Bench, folder: PathBuf, script: &str) -> Result<PathBuf> {
        lab::play(&bench.lab, &folder.join("start"), &format!("{script}suspend\n"))?;
        lab::copy_save(&folder.join("start"), &folder.join(SAVE_DIR))?;
        Ok(folder)
    }

    /// Runs the first frame in a prepared folder. `set_up` is as for [`Phone::launch`].
    pub fn start(bench: &'a Bench, folder: PathBuf, screen: Screen, set_up: &[&str]) -> Result<Self> {
        let script = format!("{}rate {}\n", screen.script_line(), 1000 / FRAME_MILLIS);
        Ok(Self { bench, phone: Phone::launch(bench, &folder, screen, set_up)?, folder, script })
    }

    pub fn finish_loading(&mut self) -> Result<()> {
        self.wait_until(FRAME_MILLIS, "the end of loading", |state| !state.buttons.is_empty())
    }

    pub fn play(&mut self, script: &str) -> Result<()> {
        self.tell_lab(script);
        self.phone.play(script)
    }

    /// Tells the lab alone what the phone has been told in other words.
    pub fn tell_lab(&mut self, script: &str) {
        self.script += script;
    }

    /// Returns each `state` that the lab would print if `script` came next. Nothing is played.
    pub fn foresee(&self, script: &str) -> Result<Vec<State>> {
        lab::copy_save(&self.folder.join("start"), &self.folder.join("lab"))?;
        lab::play(&self.bench.lab, &self.folder.join("lab"), &format!("{}{script}", self.script))
    }

    /// Returns the bot's touches and waits on this level, from the first step of the round.
    pub fn ask_bot(&self) -> Result<String> {
        self.ask_bot_of(self.folder.join(LEVEL_FILE).as_os_str())
    }

    pub fn ask_bot_of(&self, level: &OsStr) -> Result<String> {
        let script = lab::bot_script(&self.bench.lab, level, &self.folder)?;
        let is_for_the_lab = |line: &&str| ["open", "settle", "state"].iter().any(|word| line.starts_with(word));
        Ok(script.split_inclusive('\n').filter(|line| !is_for_the_lab(line)).collect())
    }

    /// Returns the lab's state.
    pub fn state(&self) -> Result<State> {
        self.foresee("state\n")?.pop().context("the lab printed no state")
    }

    /// Returns the first multiple of `millis` after which the lab's state will be as wanted.
    pub fn time_until(&self, millis: u64, what: &str, wanted: impl Fn(&State) -> bool) -> Result<u64> {
        let states = self.foresee(&format!("state\nwait {millis}\n").repeat(600))?;
        Ok(millis * states.iter().position(wanted).with_context(|| format!("the lab never came to {what}"))? as u64)
    }

    pub fn wait_until(&mut self, millis: u64, what: &str, wanted: impl Fn(&State) -> bool) -> Result<()> {
        let time = self.time_until(millis, what, wanted)?;
        self.play(&format!("wait {time}\n"))
    }

    pub fn tap(&mut self, label: &str) -> Result<()> {
        let button = self.state()?.buttons.into_iter().find(|button| button.label == label);
        let [left, top, width, height] = button.with_context(|| format!("there is no {label} button"))?.rect;
        let (x, y) = (left + width / 2.0, top + height / 2.0);
        self.play(&format!("down 0 {x} {y}\nup 0 {x} {y}\n"))
    }

    /// Leaves the pause pen, and waits until the round's clock is about to move.
    pub fn play_on(&mut self) -> Result<()> {
        const STEP_MILLIS: u64 = 10;
        let paused = self.state()?;
        self.tap("Resume")?;
        let first_step = self.time_until(STEP_MILLIS, "play", |state| state.seconds_left != paused.seconds_left)?;
        self.play(&format!("wait {}\n", first_step - STEP_MILLIS))
    }

    pub fn saves_match(&self) -> Result<bool> {
        // The phone's is read first, so that a late write has no time to land.
        let on_phone = lab::saved_records(&self.folder.join(SAVE_DIR))?;
        self.foresee("")?;
        Ok(on_phone == lab::saved_records(&self.folder.join("lab"))?)
    }

    pub fn claim_saves_match(&self, words: &str) -> Result<()> {
        claim(self.saves_match()?, words).with_context(|| format!("compare the saves in {}", self.folder.display()))
    }

    pub fn claim_pictures_match(&mut self, name: &str, words: &str) -> Result<()> {
        let percent = self.percent_unlike(name)?;
        let ours = self.folder.join(format!("{name}-arm64.png"));
        let words = format!("{words} ({percent:.3}% of {} is unlike the lab's)", ours.display());
        claim(percent <= MAX_PERCENT_UNLIKE, words)
    }

    /// Returns how much of the phone's picture is unlike the lab's, and leaves both where a person can look at them.
    pub fn percent_unlike(&mut self, name: &str) -> Result<f64> {
        let [ours, labs] = ["arm64", "lab"].map(|maker| self.folder.join(format!("{name}-{maker}.png")));
        let drawn = self.phone.picture()?;
        drawn.write(&ours)?;
        self.foresee(&format!("picture {name}-lab.png\n"))?;
        let expected = Image::read(&labs)?;
        let differs = |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > SHADE_TOLERANCE);
        let unlike = drawn.colours().zip(expected.colours()).filter(differs).count();
        ensure!(drawn.size == expected.size, "{} is not the size of the lab's picture", ours.display());
        Ok(100.0 * unlike as f64 / drawn.colours().count() as f64)
    }
}
