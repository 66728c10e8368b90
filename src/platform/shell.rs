//! The game's loop on a platform whose own shell reports input and the life cycle, as each phone's does.

use super::gpu::Gpu;
use super::timeline::{Stamped, Timeline};
use super::{Live, Services, window};
use crate::input::Viewport;
use glam::{UVec2, Vec2};
use std::time::Duration;

/// What a platform's shell does for the shared loop. Every method is called on the game's thread.
pub trait Shell {
    /// Makes the platform's services. It is called once, when there is a surface to draw on.
    fn services(&self) -> Services;
    /// Returns the screen's metrics. They must be right from the first frame, because the art is made for that density.
    fn screen(&self) -> ScreenMetrics;
    /// Returns the time on the clock that touch samples are stamped by.
    fn now(&self) -> Duration;
    /// Takes all that has happened since the last call, in order.
    fn take_events(&self) -> Vec<Stamped>;
    /// Tells the shell that those events have been dealt with, and any save is written. It may sleep until the app is
    /// back.
    fn events_handled(&self);
    /// Lets the shell rest between frames. With a time, the next frame may be put off until then, but never past an
    /// event.
    fn rest_until(&self, time: Option<Duration>);
    fn haptic_tick(&self);
    /// Leaves the game, because the player has backed out of the title screen.
    fn leave(&self);
}

/// What miniquad does not know about the screen.
#[derive(Clone, Copy, Debug)]
pub struct ScreenMetrics {
    /// The screen's density, in pixels per point.
    pub scale: f32,
    /// The safe area's insets, in points: top, right, bottom, left.
    pub insets: [f32; 4],
}

impl ScreenMetrics {
    fn viewport(self) -> Viewport {
        let Self { scale, insets } = self;
        Viewport { size: Vec2::from(miniquad::window::screen_size()) / scale, scale, insets }
    }
}

/// Starts the game. On Android it returns at once, leaving the game on a thread of its own. On iOS it never returns.
pub fn start(shell: impl Shell + 'static) {
    macroquad::Window::from_config(window::conf(UVec2::ONE), play(shell));
}

async fn play(shell: impl Shell) {
    // With no picture there is no way to tell the player. A panic reaches the system's log.
    let mut gpu = Gpu::new().unwrap_or_else(|cause| panic!("{cause}"));
    let mut live = Live::new(shell.services(), shell.screen().viewport());
    let mut timeline = Timeline::default();
    loop {
        // The clock is read second, so that no sample is later than the frame's end.
        let (stamped, now) = (shell.take_events(), shell.now());
        let (elapsed, events) = timeline.frame(now, stamped);
        let requests = live.frame(elapsed, shell.screen().viewport(), &events);
        if requests.haptic_tick {
            shell.haptic_tick();
        }
        if requests.quit {
            shell.leave();
        }
        if live.app.is_suspended() {
            timeline.stop();
        }
        shell.events_handled();
        gpu.show(&mut live.app);
        macroquad::window::next_frame().await;
        shell.rest_until(live.app.is_resting().then(|| now + window::RESTING_FRAME));
    }
}
