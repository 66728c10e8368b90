//! The game's loop on a platform whose own shell reports input and the life cycle, as a phone's or a page's does.

use super::gpu::Gpu;
use super::timeline::{Stamped, Timeline};
use super::{Live, Services, window};
use crate::app::Rest;
use crate::input::{Event, Viewport};
use glam::{UVec2, Vec2};
use std::time::Duration;

/// What a platform's shell does for the shared loop. Every method is called on the game's thread.
pub trait Shell {
    /// Makes the platform's services. It is called once, when there is a surface to draw on.
    fn services(&self) -> Services;
    /// Returns where the player can find the report, if the last run ended in a panic. It is called once.
    fn crash_news(&self) -> Option<String>;
    /// Returns the screen's metrics. They must be right from the first frame, because the art is made for that density.
    fn screen(&self) -> ScreenMetrics;
    /// Returns the time on the clock that touch samples are stamped by.
    fn now(&self) -> Duration;
    /// Takes all that has happened since the last call, in order.
    fn take_events(&self) -> Vec<Stamped>;
    /// Tells the shell that those events have been dealt with, and any save is written. It may sleep until the app is
    /// back.
    fn events_handled(&self);
    /// Returns whether this frame has a surface to draw on.
    fn can_draw(&self) -> bool;
    /// Returns whether a phone call is ringing or going on, where the system leaves it to the game to be silent.
    fn is_in_call(&self) -> bool;
    /// Tells the shell that play has begun or ended. In play it asks for the screen's edges and its fastest rate.
    fn set_in_play(&self, is_in_play: bool);
    /// Lets the shell rest between frames. The next may be put off until a resting frame after the last one `began`, but
    /// never past an event.
    fn rest(&self, began: Duration, rest: Option<Rest>);
    fn haptic_tick(&self);
    /// Leaves the game, because the player has backed out of the title screen.
    fn leave(&self);
}

/// The part of the screen that the game has. miniquad's own idea of it is the whole of an iPad's screen.
#[derive(Clone, Copy, Debug)]
pub struct ScreenMetrics {
    /// The surface's size, in pixels.
    pub pixels: Vec2,
    /// The screen's density, in pixels per point.
    pub scale: f32,
    /// The safe area's insets, in points: top, right, bottom, left.
    pub insets: [f32; 4],
}

impl ScreenMetrics {
    fn viewport(self) -> Viewport {
        let Self { pixels, scale, insets } = self;
        Viewport { size: pixels / scale, scale, insets }
    }
}

/// Starts the game. On Android it returns at once, leaving the game on a thread of its own. On iOS it never returns.
pub fn start(shell: impl Shell + 'static) {
    let mut conf = window::conf(UVec2::ONE);
    // The shell has a hook of its own.
    conf.platform.android_panic_hook = false;
    macroquad::Window::from_config(conf, play(shell));
}

async fn play(shell: impl Shell) {
    // With no picture there is no way to tell the player. A panic leaves a report.
    let mut gpu = Gpu::new().unwrap_or_else(|cause| panic!("{cause}"));
    let mut game = ShellGame::new(&shell);
    loop {
        let began = game.advance(&shell);
        game.draw(&shell, &mut gpu);
        macroquad::window::next_frame().await;
        shell.rest(began, game.live.app.rest());
    }
}

/// The game under a shell.
pub(super) struct ShellGame {
    pub live: Live,
    timeline: Timeline,
    /// The screen that the last frame was laid out for.
    screen: ScreenMetrics,
    is_in_play: bool,
    /// How old the newest touch was as the last frame was handed over, if the touch test wants to know.
    lag: Option<Duration>,
}

impl ShellGame {
    pub fn new(shell: &impl Shell) -> Self {
        let screen = shell.screen();
        let mut live = Live::new(shell.services(), screen.viewport());
        if let Some(place) = shell.crash_news() {
            live.app.tell_of_crash(&place);
        }
        Self { live, timeline: Timeline::default(), screen, is_in_play: false, lag: None }
    }

    /// Brings the game up to the present, and draws nothing. Returns the time that it took as the present.
    pub fn advance(&mut self, shell: &impl Shell) -> Duration {
        let live = &mut self.live;
        // The clock is read second, so that no sample is later than the frame's end.
        let (mut stamped, now) = (shell.take_events(), shell.now());
        stamped.splice(..0, self.lag.take().map(|lag| Event::Lag(lag).into()));
        let (elapsed, events) = self.timeline.frame(now, stamped);
        self.screen = shell.screen();
        live.is_behind = shell.is_in_call();
        let requests = live.frame(elapsed, self.screen.viewport(), &events);
        if self.is_in_play != live.app.is_in_play() {
            self.is_in_play = !self.is_in_play;
            shell.set_in_play(self.is_in_play);
        }
        if requests.haptic_tick {
            shell.haptic_tick();
        }
        if requests.quit {
            shell.leave();
        }
        if live.app.is_suspended() {
            self.timeline.stop();
        }
        shell.events_handled();
        now
    }

    pub fn draw(&mut self, shell: &impl Shell, gpu: &mut Gpu) {
        if shell.can_draw() {
            gpu.show_on(&mut self.live.app, self.screen.pixels);
            let newest = self.timeline.newest.filter(|_| self.live.app.is_testing_touches());
            self.lag = newest.map(|sensed| shell.now().saturating_sub(sensed));
        }
    }
}
