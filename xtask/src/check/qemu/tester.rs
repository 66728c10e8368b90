//! Checks what the touch test makes of the Activity's figures, and the two files that it hands back.

use super::Bench;
use super::phone::{FRAME_MILLIS, MODEL};
use super::screen::Screen;
use super::twins::Twins;
use crate::check::claim;
use crate::{files, lab, project, tool};
use anyhow::Result;
use serde_json::{Value, json};

const SAMPLES: u32 = 30;
const BETWEEN_SAMPLES_MILLIS: u32 = 8;

pub fn check(bench: &Bench) -> Result<()> {
    tool::step("Using the touch test under qemu");
    let folder = files::empty_folder(project::scratch("tester"))?;
    // Both start as a new player, from a folder that has no save.
    files::empty_folder(folder.join("start"))?;
    let mut twins = Twins::start(bench, folder.clone(), Screen::SMALL, &[])?;
    twins.finish_loading()?;
    // The harness leaves a file that it is given under its suggested name.
    let (report, recording) = (folder.join("touch-report.json"), folder.join("touches.txt"));
    let fields = |names: &[&str]| -> Result<Value> {
        let report: Value = serde_json::from_slice(&files::read(&report)?)?;
        Ok(names.iter().map(|&name| report[name].clone()).collect())
    };
    let readings = ["pressure", "size", "tools"];

    tap(&mut twins, &["Touch test"])?;
    twins.play(&stroke(|_| "- - finger".to_owned()))?;
    tap(&mut twins, &["Check", "Report", "Export report"])?;
    let found = fields(&readings)?;
    claim(found == json!([null, null, ["finger"]]), format_args!("a bare finger has no pressure or size: {found}"))?;

    tap(&mut twins, &["Fingers"])?;
    twins.play(&stroke(|sample| format!("{} {} stylus", (10 + sample) as f32 / 100.0, 5 + sample)))?;
    tap(&mut twins, &["Check", "Report", "Export report", "Export recording"])?;
    let found = fields(&readings)?;
    let is_as_sent = found == json!([[0.1, 0.4], [5.0, 35.0], ["finger", "stylus"]]);
    claim(is_as_sent, format_args!("a stylus has the pressures that were sent, and its sizes in points: {found}"))?;
    let found = fields(&["device", "timed_by_device", "samples_per_second"])?;
    let is_as_sent = found == json!([MODEL, true, 1000.0 / f64::from(BETWEEN_SAMPLES_MILLIS)]);
    claim(is_as_sent, format_args!("the report has the phone's model, and the rate by its own clock: {found}"))?;
    let lag = fields(&["lag_ms"])?[0].as_f64().unwrap_or_default();
    claim(lag > 0.0 && lag <= FRAME_MILLIS as f64, format_args!("its lag is within a frame ({lag} ms)"))?;
    let is_same = lab::report(&bench.lab, &recording)? == files::read_text(&report)?;
    claim(is_same, "the lab's report on the exported recording is the exported report, byte for byte")
}

/// Taps each button once its screen has settled, and lets the last one act.
fn tap(twins: &mut Twins<'_>, labels: &[&str]) -> Result<()> {
    for label in labels {
        twins.play("wait 1000\n")?;
        twins.tap(label)?;
    }
    twins.play("wait 1500\n")
}

/// Returns the script of a straight stroke. `reading` gives the words that follow each sample's place.
fn stroke(reading: impl Fn(u32) -> String) -> String {
    let line = |sample: u32| {
        let phase = match sample {
            0 => "down",
            SAMPLES => "up",
            _ => "move",
        };
        format!("{phase} 0 {} 300 {}\nwait {BETWEEN_SAMPLES_MILLIS}\n", 60 + 8 * sample, reading(sample))
    };
    (0..=SAMPLES).map(line).collect()
}
