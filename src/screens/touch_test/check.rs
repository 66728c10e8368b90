//! The guided device check: each step asks for one gesture, and judges it when the last finger leaves.

use super::strokes::Strokes;
use crate::content::content;
use crate::geometry::Rect;
use crate::input::Phase;
use crate::paint::{Align, Art, Canvas, Lettering, Place, colour};
use glam::vec2;

pub const STEPS: usize = 6;
/// The least samples per second that pass. A fast circle drawn with fewer would be a polygon.
const MIN_SAMPLE_RATE: f32 = 50.0;
/// How many fixed steps a held finger must outlast a tap by. One that ends sooner was probably ended by the tap.
const SURVIVAL: u32 = 10;

#[derive(Default)]
pub struct Check {
    /// Whether each step so far passed.
    pub results: Vec<bool>,
}

impl Check {
    pub fn is_over(&self) -> bool {
        self.results.len() == STEPS
    }

    /// Judges a finished gesture against the present step.
    pub fn judge(&mut self, gesture: &Strokes) {
        let strokes = gesture.all.as_slice();
        let passed = match (self.results.len(), strokes) {
            (0, [tap]) => tap.phase == Phase::Up,
            (1, [held, tap]) => {
                [held, tap].iter().all(|it| it.phase == Phase::Up) && held.latest > tap.latest + SURVIVAL
            }
            (2, _) => gesture.max_at_once >= 2 && strokes.iter().filter(|stroke| stroke.loop_count > 0).count() >= 2,
            (3, [circle]) => circle.loop_count > 0 && circle.samples_per_second() >= MIN_SAMPLE_RATE,
            (4, _) => gesture.max_at_once >= 5,
            (5, _) => strokes.iter().all(|stroke| stroke.phase == Phase::Cancel),
            _ => false,
        };
        self.record(passed);
    }

    pub fn record(&mut self, passed: bool) {
        if !self.is_over() {
            self.results.push(passed);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let text = &content().text.touch_test;
        // On a wide screen the list is beside the instruction, and otherwise above it.
        let (width, asking) = if area.width() > area.height() {
            (area.width() / 2.0, vec2(area.at(0.75, 0.0).x, area.min.y + 24.0))
        } else {
            (area.width(), area.at(0.5, 0.0) + vec2(0.0, 208.0))
        };
        for (step, (name, _)) in text.steps.iter().enumerate() {
            let (at, result) = (area.min + vec2(18.0, 16.0 + 28.0 * step as f32), self.results.get(step).copied());
            match result {
                Some(true) => {
                    canvas.disc(at, 10.5, colour::TEAL);
                    canvas.tinted(Art::IconTick, at, colour::PAPER);
                }
                Some(false) => canvas.sprite(Art::OddMark, Place::at(at).scaled(0.8)),
                None => canvas.ring(at, 8.5, 2.5, colour::PAPER.faded(0.5)),
            }
            let lettering =
                Lettering::plain(17.0, if step == self.results.len() { colour::GOLD } else { colour::PAPER });
            canvas.write(name, at + vec2(20.0, 0.0), lettering.aligned(Align::Left).fitted(width - 100.0));
            if let Some(passed) = result {
                let verdict = if passed { &text.pass } else { &text.fail };
                canvas.write(verdict, vec2(area.min.x + width - 10.0, at.y), lettering.aligned(Align::Right));
            }
        }
        let ending = if self.results.contains(&false) { &text.some_failed } else { &text.all_passed };
        let words = text.steps.get(self.results.len()).map_or(ending, |(_, instruction)| instruction);
        canvas.paragraph(words, asking, width - 24.0, Lettering::plain(20.0, colour::GOLD));
    }
}
