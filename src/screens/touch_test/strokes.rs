//! Each finger's stroke as the game heard it, beside the loops that it found there.

use crate::input::{FingerId, Phase, STEP_SECONDS, Touch};
use crate::lasso::slack::{Loop, Slack};
use crate::paint::{Canvas, Lettering, colour};
use crate::screens::field::view::PHONE_SCALE;
use glam::Vec2;
use std::collections::VecDeque;

/// The most strokes that are kept, and the most samples and loops in each. The oldest are forgotten first.
const MAX_STROKES: usize = 20;
const MAX_SAMPLES: usize = 400;
const MAX_LOOPS: usize = 6;

pub struct Stroke {
    pub finger: FingerId,
    pub phase: Phase,
    /// The steps of its first and latest samples.
    pub began: u32,
    pub latest: u32,
    pub sample_count: u32,
    pub loop_count: u32,
    samples: VecDeque<Vec2>,
    loops: VecDeque<Vec<Vec2>>,
    slack: Slack,
}

impl Stroke {
    pub fn is_down(&self) -> bool {
        matches!(self.phase, Phase::Down | Phase::Move)
    }

    pub fn samples_per_second(&self) -> f32 {
        (self.sample_count - 1) as f32 / ((self.latest - self.began).max(1) as f32 * STEP_SECONDS)
    }

    fn extend(&mut self, Touch { phase, at, .. }: Touch, step: u32) {
        (self.phase, self.latest) = (phase, step);
        if phase == Phase::Cancel {
            return;
        }
        self.sample_count += 1;
        keep_newest(&mut self.samples, at, MAX_SAMPLES);
        let mut found = |found: Loop<'_>| {
            self.loop_count += 1;
            keep_newest(&mut self.loops, found.outline.iter().map(|&point| point * PHONE_SCALE).collect(), MAX_LOOPS);
        };
        match phase {
            Phase::Down => self.slack.begin(at / PHONE_SCALE, step),
            _ => self.slack.extend(at / PHONE_SCALE, step, &mut found),
        }
        if phase == Phase::Up {
            self.slack.lift(&mut found);
        }
    }
}

fn keep_newest<T>(queue: &mut VecDeque<T>, item: T, most: usize) {
    if queue.len() == most {
        queue.pop_front();
    }
    queue.push_back(item);
}

/// The strokes of one gesture, which lasts until no finger is down, and figures that outlast it.
#[derive(Default)]
pub struct Strokes {
    pub all: Vec<Stroke>,
    /// The most fingers that have been down at once in this gesture.
    pub max_at_once: usize,
    pub cancels: u32,
}

impl Strokes {
    pub fn down(&self) -> usize {
        self.all.iter().filter(|stroke| stroke.is_down()).count()
    }

    pub fn touch(&mut self, touch: Touch, step: u32) {
        if touch.phase == Phase::Down {
            if self.down() == 0 {
                self.all.clear();
                self.max_at_once = 0;
            }
            if let Some(ended) =
                self.all.iter().position(|old| !old.is_down()).filter(|_| self.all.len() >= MAX_STROKES)
            {
                self.all.remove(ended);
            }
            self.all.push(Stroke {
                finger: touch.finger,
                phase: Phase::Down,
                began: step,
                latest: step,
                sample_count: 0,
                loop_count: 0,
                samples: VecDeque::new(),
                loops: VecDeque::new(),
                slack: Slack::default(),
            });
            self.max_at_once = self.max_at_once.max(self.down());
        }
        if let Some(stroke) = self.all.iter_mut().find(|stroke| stroke.finger == touch.finger && stroke.is_down()) {
            stroke.extend(touch, step);
            self.cancels += u32::from(touch.phase == Phase::Cancel);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        for outline in self.all.iter().flat_map(|stroke| &stroke.loops) {
            // Each loop is a pale band, so that the samples show through it.
            canvas.line(outline.iter().chain(outline.first()).copied(), 16.0, colour::WHITE.faded(0.3));
        }
        for (stroke, &tint) in self.all.iter().zip(colour::FESTIVE.iter().cycle()) {
            canvas.line(stroke.samples.iter().copied(), 1.5, tint);
            for &sample in &stroke.samples {
                canvas.disc(sample, 2.2, tint);
            }
            let Some(&tip) = stroke.samples.back() else { continue };
            canvas.ring(tip, if stroke.is_down() { 38.0 } else { 12.0 }, 3.0, tint);
            let label = tip - Vec2::Y * if stroke.is_down() { 54.0 } else { 26.0 };
            canvas.write(
                format_args!("{} · {:?}", stroke.finger, stroke.phase),
                label,
                Lettering::heading(16.0).fitted(200.0),
            );
        }
    }
}
