//! Ghost fingers that show a day's move until the player has made it, and a plain loop whenever they seem stuck.
//! They never block.
//!
//! `syllabus` says which move is due. `loops`, `treats` and `goals` plan it once for each showing, in field units,
//! and the showing is withdrawn as soon as the move would no longer work.

mod drawing;
mod gesture;
mod goals;
mod loops;
mod outcome;
mod outline;
mod shape;
mod syllabus;
mod treats;

use super::board::Board;
use super::hud::Hud;
use super::view::View;
use super::{Field, Moment};
use crate::anim::ease;
use crate::campaign;
use crate::input::STEP_SECONDS;
use crate::lasso::Round;
use crate::paint::Canvas;
use crate::screens::report::{GhostReport, Report};
use crate::screens::{DrawContext, UpdateContext};
use gesture::{Gesture, Scene};
use glam::Vec2;
use syllabus::{Pupil, Topic, Urgency};

/// The seconds without play before a hint comes: usually the first, and the second while there is a move to learn.
const IDLE_SECONDS: f32 = 4.0;
const EAGER_SECONDS: f32 = 0.7;
/// An urgent move is shown to a busy player until it has been seen whole this often, or has been due for this long.
const URGENT_SHOWINGS: u32 = 2;
const URGENT_SECONDS: f32 = 25.0;
/// A showing is checked, and a plan that came to nothing is tried again, once in this many steps.
const STEPS_BETWEEN_LOOKS: u32 = 15;
/// A finger this near to the dots is following them, in field units.
const FOLLOWING: f32 = 110.0;
const FADE_SECONDS: f32 = 0.2;
/// The ghost keeps the stage for this many seconds after a showing, since the next may be about to begin.
const INTERVAL_SECONDS: f32 = 0.4;

#[derive(Default)]
pub struct Hint {
    showing: Option<Showing>,
    /// The most useful move that is due, when it became so, and how often it has been seen whole since.
    topic: Option<Topic>,
    due_since: f32,
    seen: u32,
    steps: u32,
    /// Until when nothing else may be explained.
    staged_until: f32,
}

struct Showing {
    topic: Topic,
    gesture: Gesture,
    began: f32,
    /// When it will have faded away, and whether that is before its time.
    ends: f32,
    is_withdrawn: bool,
}

impl Hint {
    /// Whether a move is being shown, or is about to be shown again.
    pub fn has_the_stage(&self, now: f32) -> bool {
        now < self.staged_until
    }

    /// `idle` is the seconds since the player last played.
    fn step(&mut self, round: &Round, pupil: Pupil, undo_button: impl Fn() -> Vec2, idle: f32, now: f32) {
        let due = syllabus::due(round, pupil);
        let first = due.first().map(|&(topic, _)| topic);
        if self.topic != first {
            (self.topic, self.due_since, self.seen) = (first, now, 0);
        }
        let is_insistent = self.seen < URGENT_SHOWINGS && now - self.due_since < URGENT_SECONDS;
        let is_time = |urgency: Urgency| match urgency {
            Urgency::Urgent if is_insistent => now >= EAGER_SECONDS,
            Urgency::Urgent | Urgency::Eager => idle >= EAGER_SECONDS,
            Urgency::Patient => idle >= IDLE_SECONDS && !pupil.is_being_introduced,
            Urgency::LastResort => idle >= 3.0 * IDLE_SECONDS && !pupil.is_being_introduced,
        };
        let mut wanted = due.into_iter().filter(|&(_, urgency)| is_time(urgency)).map(|(topic, _)| topic);
        self.steps = self.steps.wrapping_add(1);
        let is_looking = self.steps.is_multiple_of(STEPS_BETWEEN_LOOKS);
        if let Some(ended) = self.showing.take_if(|showing| now >= showing.ends) {
            self.seen += u32::from(!ended.is_withdrawn && Some(ended.topic) == self.topic);
        }
        match &mut self.showing {
            Some(showing) => {
                self.staged_until = now + INTERVAL_SECONDS;
                showing.gesture.keep_up(round.pasture());
                showing.fit_to_followers(round, now);
                let is_needed = wanted.any(|topic| topic == showing.topic) || showing.is_followed(round);
                if !is_needed || round.is_over() || (is_looking && !showing.gesture.works(round.pasture())) {
                    (showing.ends, showing.is_withdrawn) = (showing.ends.min(now + FADE_SECONDS), true);
                }
            }
            None if is_looking && !round.is_over() => {
                self.showing = wanted.find_map(|topic| {
                    let gesture = topic.plan(round, pupil, &undo_button)?;
                    Some(Showing { topic, ends: now + gesture.seconds(), gesture, began: now, is_withdrawn: false })
                });
            }
            None => {}
        }
    }
}

impl Showing {
    /// As its treat is put down, redraws the loop that follows round those whom the player's own treat has called.
    fn fit_to_followers(&mut self, round: &Round, now: f32) {
        let is_now = |time: f32| (now - STEP_SECONDS..now).contains(&(self.began + time));
        if self.gesture.is_being_led(round.pasture())
            && self.gesture.gathered().is_some_and(is_now)
            && let Some(ring) = treats::round_followers(round.pasture())
        {
            self.gesture.shapes[1] = ring;
            self.ends = self.began + self.gesture.seconds();
        }
    }

    /// Whether the player is tracing it, in which case its dots stay for them.
    fn is_followed(&self, round: &Round) -> bool {
        self.gesture.is_being_led(round.pasture())
            || round.ropes().iter().any(|rope| self.gesture.distance_to(rope.tip()) < FOLLOWING)
    }
}

impl Field {
    pub(super) fn step_hint(&mut self, view: View, cx: &UpdateContext<'_>) {
        let (save, level, now) = (cx.save(), self.round.level(), self.age.seconds());
        if campaign::is_taught(save, level) {
            let pupil = Pupil {
                has_failed: campaign::failures(save, level) > 0,
                uses_taps: save.settings.tap_to_lasso,
                is_being_introduced: self.intros.is_showing(),
                has_mouse: cx.for_drawing().device.can_quit,
            };
            // Buttons are drawn over the glove, so it presses at the foot of this one.
            let undo_button =
                || view.to_field(Hud::of(view, &self.round, 0, save.settings.left_handed).undo().at(0.5, 0.92));
            self.hint.step(&self.round, pupil, undo_button, now - self.touched, now);
        } else {
            self.hint.showing = None;
        }
    }

    /// Draws the light that lies under the animals that the move is for.
    pub(super) fn draw_hint_under(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        self.draw_showing(canvas, moment, drawing::draw_spotlights);
    }

    pub(super) fn draw_hint(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        self.draw_showing(canvas, moment, drawing::draw);
    }

    pub(super) fn post_hint(&self, board: &mut Board<'_, '_>) {
        if let Some((scene, opacity)) = self.showing(board.moment) {
            outcome::post_doubling(board, scene, opacity);
        }
    }

    fn draw_showing(&self, canvas: &mut Canvas<'_>, moment: Moment, draw: fn(&mut Canvas<'_>, Scene<'_>)) {
        if let Some((scene, opacity)) = self.showing(moment) {
            canvas.faded(opacity, |canvas| draw(canvas, scene));
        }
    }

    /// Returns the move that is being shown, and its opacity.
    fn showing(&self, Moment { view, now, .. }: Moment) -> Option<(Scene<'_>, f32)> {
        let Showing { gesture, began, ends, .. } = self.hint.showing.as_ref()?;
        let scene = Scene { gesture, pasture: self.round.pasture(), time: now - began, view };
        Some((scene, ease::through(scene.time.min(ends - now), 0.0, FADE_SECONDS)))
    }

    pub(super) fn report_hint(&self, cx: &DrawContext<'_>, report: &mut Report) {
        let (view, showing) = (self.view(cx.layout, cx.save), self.hint.showing.as_ref());
        report.ghost =
            showing.filter(|showing| !showing.is_withdrawn).map(|Showing { topic, gesture, began, .. }| {
                let samples = |touch: &gesture::Touch| {
                    let times = (0..=((touch.lifts - touch.lands) / STEP_SECONDS) as u32)
                        .map(|step| step as f32 * STEP_SECONDS);
                    times
                        .map(|time| {
                            (touch.lands + time, view.to_screen(touch.tip(touch.lands + time)) * cx.layout.zoom)
                        })
                        .collect()
                };
                let touches = gesture.touches().iter().map(samples).collect();
                GhostReport { lesson: topic.name(), age: self.age.seconds() - began, touches }
            });
    }
}
