//! The game on arm64, played through the Activity's entry points. `activity.c` lists the orders.

use super::Bench;
use super::screen::Screen;
use crate::files;
use crate::image::Image;
use anyhow::{Context, Result, bail};
use std::fmt::Display;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Stdio};
use std::time::{Duration, Instant};

/// A frame is long, so that it holds many samples and only their own times can put them in place.
pub const FRAME_MILLIS: u64 = 100;
/// The save's folder, in the one that the phone is started in.
pub const SAVE_DIR: &str = "phone";
/// The folder of crash reports and warnings, beside it.
pub const REPORTS_DIR: &str = "Android/media/org.sundownroundup.game";
/// These are in the order that `Touches.java` numbers them.
const PHASES: [&str; 4] = ["down", "move", "up", "cancel"];
/// These are likewise in order, and the first is a script's word for one that is not known.
const TOOLS: [&str; 4] = ["-", "finger", "stylus", "mouse"];
/// What the Activity says that the phone is.
pub const MODEL: &str = "Acme Lasso 3, Android 8.1";
/// The phone has been on for an hour.
const LAUNCH_MILLIS: u64 = 3_600_000;
/// How many seconds to wait for qemu on a busy machine. It also stretches `onPause`'s limit, which is a phone's.
pub const PATIENCE: u32 = 120;

pub struct Phone {
    process: Child,
    orders: ChildStdin,
    answers: BufReader<ChildStdout>,
    folder: PathBuf,
    screen: Screen,
    millis: u64,
}

impl Phone {
    /// Returns once the game has run its first frame. `set_up` is orders that say what kind of phone it is.
    pub fn launch(bench: &Bench, folder: &Path, screen: Screen, set_up: &[&str]) -> Result<Self> {
        let mut command = bench.harness_command()?;
        command.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.stderr(File::create(folder.join("log.txt"))?).spawn().context("cannot start qemu")?;
        let (orders, answers) = process.stdin.take().zip(process.stdout.take()).context("qemu has no pipes")?;
        let answers = BufReader::new(answers);
        let mut phone = Self { process, orders, answers, folder: folder.to_owned(), screen, millis: LAUNCH_MILLIS };
        phone.order(format_args!("clock {LAUNCH_MILLIS}"))?;
        phone.order(format_args!("patience {PATIENCE}"))?;
        set_up.iter().try_for_each(|order| phone.order(order).map(drop))?;
        phone.order(format_args!("create {SAVE_DIR} recordings {REPORTS_DIR} {MODEL}"))?;
        phone.order("resume")?;
        phone.make_surface(screen)?;
        phone.order("hold")?;
        Ok(phone)
    }

    pub fn order(&mut self, order: impl Display) -> Result<f64> {
        let mut answer = String::new();
        let heard =
            self.orders.write_all(format!("{order}\n").as_bytes()).and_then(|()| self.answers.read_line(&mut answer));
        heard.ok().and_then(|_| answer.trim().parse().ok()).with_context(|| {
            let end = self.process.wait().map_or_else(|error| error.to_string(), |status| status.to_string());
            let log = files::read_text(&self.folder.join("log.txt")).unwrap_or_default();
            format!("the game died under qemu ({end}), on the order `{order}`. Its log:\n{log}")
        })
    }

    /// Waits for what happens on the phone's other threads, by the clock on the wall. It does `meanwhile` and asks
    /// `question` until the answer is as wanted, or `None` if it never is.
    pub fn comes_to(
        &mut self,
        question: &str,
        meanwhile: impl Fn(&mut Self) -> Result<()>,
        wanted: impl Fn(f64) -> bool,
    ) -> Result<Option<f64>> {
        let start = Instant::now();
        while start.elapsed().as_secs() < PATIENCE.into() {
            meanwhile(self)?;
            match self.order(question)? {
                answer if wanted(answer) => return Ok(Some(answer)),
                _ => std::thread::sleep(Duration::from_millis(100)),
            }
        }
        Ok(None)
    }

    pub fn make_surface(&mut self, screen: Screen) -> Result<()> {
        self.screen = screen;
        let ([top, right, bottom, left], [width, height]) =
            (screen.insets.map(|side| side * screen.scale), screen.pixels());
        self.order(format_args!("screen {} {top} {right} {bottom} {left}", screen.scale))?;
        self.order(format_args!("surface {width} {height}")).map(drop)
    }

    /// Does what a touch script says, as Android would deliver it.
    pub fn play(&mut self, script: &str) -> Result<()> {
        script.lines().try_for_each(|line| self.play_line(line).with_context(|| format!("in playing `{line}`")))
    }

    fn play_line(&mut self, line: &str) -> Result<()> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["wait", millis] => self.wait(millis.parse().context("Android's times are whole milliseconds")?),
            ["cancel", finger] => self.touch("cancel", finger, ["0"; 4], "-"),
            [phase, finger, x, y] => self.touch(phase, finger, [x, y, "-", "-"], "-"),
            [phase, finger, x, y, pressure, size, tool] => self.touch(phase, finger, [x, y, pressure, size], tool),
            // These carry no time of their own, so a frame must end just as they happen.
            ["key", order @ "back"] | [order @ "blur"] => {
                self.catch_up()?;
                self.order(order).map(drop)
            }
            ["suspend"] => {
                self.catch_up()?;
                self.order("release")?;
                self.order("pause").map(drop)
            }
            ["resume"] => {
                self.order("resume")?;
                self.order("frame").map(drop)
            }
            _ => bail!("the phone cannot do that"),
        }
    }

    fn touch(&mut self, phase: &str, finger: &str, figures: [&str; 4], tool: &str) -> Result<()> {
        let phase = PHASES.iter().position(|known| *known == phase).context("the phone cannot do that")?;
        let tool = TOOLS.iter().position(|known| *known == tool).context("the phone has no such tool")?;
        let [x, y, pressure, size] = figures.map(|figure| if figure == "-" { Ok(0.0) } else { figure.parse::<f32>() });
        let ([x, y, size], pressure) = ([x?, y?, size?].map(|points| points * self.screen.scale as f32), pressure?);
        let nanos = self.millis * 1_000_000;
        self.order(format_args!("touch {finger} {phase} {x} {y} {pressure} {size} {tool} {nanos}")).map(drop)
    }

    fn wait(&mut self, millis: u64) -> Result<()> {
        let end = self.millis + millis;
        while (self.millis + 1).next_multiple_of(FRAME_MILLIS) <= end {
            self.millis = (self.millis + 1).next_multiple_of(FRAME_MILLIS);
            self.catch_up()?;
        }
        self.millis = end;
        Ok(())
    }

    /// Runs a frame that ends at the script's present time.
    pub fn catch_up(&mut self) -> Result<()> {
        self.order(format!("clock {}", self.millis))?;
        self.order("frame").map(drop)
    }

    pub fn picture(&mut self) -> Result<Image> {
        self.catch_up()?;
        self.order("picture frame.rgba")?;
        let (size, pixels) = (self.screen.pixels(), files::read(&self.folder.join("frame.rgba"))?);
        let from_the_top = pixels.chunks(size[0] as usize * 4).rev();
        let samples = from_the_top.flat_map(|row| row.chunks(4)).flat_map(|pixel| &pixel[..3]).copied().collect();
        Ok(Image { size, colour: png::ColorType::Rgb, samples })
    }
}

impl Drop for Phone {
    /// Ends qemu. Either call fails only if it has already gone.
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
