//! The report: all that the tester has found, as one JSON object. `docs/gestures.md` describes its fields.

use super::check::Outcome;
use super::coverage::{Coverage, Edge};
use super::sample::milliseconds;
use super::saying::Saying;
use super::stroke::Stroke;
use super::{Tester, Trial};
use crate::input::Tool;
use crate::language::Say;
use serde::Serialize;
use std::time::Duration;

/// A figure that is `None` was not given by the device, or has not been tried.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Findings {
    pub device: Option<String>,
    pub screen: Screen,
    pub verdict: Vec<String>,
    pub faults: Vec<Saying>,
    pub samples: u64,
    /// Whether the times are the device's own, and not those at which the game played the samples.
    pub timed_by_device: bool,
    pub samples_per_second: Option<f32>,
    pub worst_gap_ms: Option<f32>,
    pub stalls: u32,
    pub most_fingers: usize,
    pub dropped_contacts: u32,
    pub longest_drop_ms: Option<f32>,
    pub swapped_ids: u32,
    pub cancelled: u32,
    pub lag_ms: Option<f32>,
    pub worst_lag_ms: Option<f32>,
    pub pressure: Option<[f32; 2]>,
    pub size: Option<[f32; 2]>,
    pub tools: Vec<&'static str>,
    pub jitter: Option<f32>,
    pub wobble: Option<f32>,
    pub taken_edges: Vec<&'static str>,
    pub grid: Option<Grid>,
    pub check: Vec<Checked>,
    pub strokes: Vec<Drawn>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Screen {
    pub size: [f32; 2],
    pub scale: f32,
    pub insets: [f32; 4],
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Grid {
    /// The size of the screen as it was painted, which may have been turned since.
    pub screen: [f32; 2],
    pub painted_percent: usize,
    pub dead_columns: Vec<[f32; 2]>,
    pub dead_rows: Vec<[f32; 2]>,
    /// The middle of each dead cell.
    pub dead_cells: Vec<[f32; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Checked {
    pub step: &'static str,
    pub result: &'static str,
    pub why: Option<Saying>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Drawn {
    pub number: u32,
    pub loops: u32,
    pub is_hug: bool,
    pub is_treat: bool,
    pub why_loop: Saying,
    pub why_hug: Saying,
    pub why_treat: Saying,
}

fn hundredths(figure: f32) -> f32 {
    (figure * 100.0).round() / 100.0
}

impl Grid {
    fn of(coverage: &Coverage) -> Self {
        let strips = coverage.dead_strips();
        let along = |axis: usize| {
            strips.iter().filter(|it| it.axis == axis).map(|it| [it.from, it.to].map(hundredths)).collect()
        };
        let dead = coverage.cells().filter(|(_, cell)| cell.is_dead());
        Self {
            screen: coverage.size.into(),
            painted_percent: coverage.percent(),
            dead_columns: along(0),
            dead_rows: along(1),
            dead_cells: dead.map(|(rect, _)| rect.centre().round().into()).collect(),
        }
    }
}

impl Drawn {
    fn of(stroke: &Stroke, now: Duration) -> Self {
        let gestures = stroke.gestures(now);
        let [why_loop, why_hug, why_treat] = gestures.map(|(Ok(why) | Err(why))| why);
        let [_, is_hug, is_treat] = gestures.map(|gesture| gesture.is_ok());
        Self { number: stroke.number, loops: stroke.loop_count, is_hug, is_treat, why_loop, why_hug, why_treat }
    }
}

impl Tester {
    pub fn findings(&self) -> Findings {
        let (tallies, viewport) = (&self.tallies, self.glass.viewport);
        let spread = |trial: &Option<Trial>| trial.as_ref().map(|trial| hundredths(trial.spread));
        let in_ms = |time: Option<Duration>| time.map(milliseconds).map(hundredths);
        let checked = |(step, outcome): (&'static str, Outcome)| match outcome {
            Outcome::Passed => Checked { step, result: "passed", why: None },
            Outcome::Failed(why) => Checked { step, result: "failed", why: Some(why) },
            Outcome::Skipped => Checked { step, result: "skipped", why: None },
        };
        Findings {
            device: Some(self.model.clone()).filter(|model| !model.is_empty()),
            screen: Screen { size: viewport.size.into(), scale: viewport.scale, insets: viewport.insets },
            verdict: self.verdict().into_iter().map(|remark| remark.words.in_english()).collect(),
            faults: self.faults(),
            samples: tallies.samples,
            timed_by_device: tallies.are_stamped,
            samples_per_second: tallies.timing.rate().map(hundredths),
            worst_gap_ms: in_ms(tallies.timing.worst),
            stalls: tallies.timing.stalls,
            most_fingers: tallies.most_fingers,
            dropped_contacts: tallies.dropouts,
            longest_drop_ms: in_ms(tallies.longest_dropout),
            swapped_ids: tallies.swaps,
            cancelled: tallies.cancels,
            lag_ms: tallies.lag().map(hundredths),
            worst_lag_ms: in_ms(tallies.worst_lag),
            pressure: tallies.pressure,
            size: tallies.size,
            tools: tallies.tools.iter().copied().map(Tool::name).collect(),
            jitter: spread(&self.steadiness.jitter),
            wobble: spread(&self.steadiness.wobble),
            taken_edges: self.taken_edges().map(Edge::name).collect(),
            grid: self.grids.fullest().map(Grid::of),
            check: self.check.named_outcomes().map(|(name, outcome)| checked((name.english(), outcome))).collect(),
            strokes: self.strokes.iter().map(|stroke| Drawn::of(stroke, self.now)).collect(),
        }
    }
}

impl Findings {
    /// Returns the line that the lab prints, which is also the whole of the exported file.
    pub fn to_line(&self) -> String {
        serde_json::to_string(self).expect("the findings have only plain keys") + "\n"
    }
}
