//! The game in a desktop window.

mod desktop_input;
mod full_screen;
mod icon;
mod last_save;
mod recording_file;
mod replay;
mod signals;
mod stopwatch;

use super::audio::DeviceSpeaker;
use super::gpu::Gpu;
use super::save_writer::SaveWriter;
use super::window::{self, RESTING_FRAME};
use super::{Folder, Live, Services, Speaker};
use crate::content::{Fault, Level};
use crate::driver::{Driver, Playback};
use crate::input::{Event, Timed, Viewport};
use crate::sound::kit;
use desktop_input::DesktopInput;
use full_screen::FullScreen;
use glam::{UVec2, Vec2};
use last_save::LastSave;
use macroquad::input::{self, utils};
use macroquad::window::next_frame;
use miniquad::conf::Conf;
use recording_file::RecordingFile;
use signals::QuitSignals;
use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;
use std::process;
use std::time::Duration;
use stopwatch::{SHORTEST_FRAME, Stopwatch};

const DEFAULT_SIZE: UVec2 = UVec2::new(1120, 660);
/// The most of a script that one frame plays. A replay that falls further behind slows down, and does not skip.
const LONGEST_REPLAY_FRAME: Duration = Duration::from_millis(250);

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The window's size, in points.
    pub size: Option<UVec2>,
    pub data_dir: Option<PathBuf>,
    pub level: Option<PathBuf>,
    pub replay: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub mute: bool,
}

/// Plays until the window is closed, or a signal asks for the same. Whatever is wrong with the options is found before
/// it opens.
pub fn run(options: Options) -> Result<(), Fault> {
    let level = options.level.as_deref().map(Level::from_file).transpose()?;
    let mut speaker = if options.mute { DeviceSpeaker::muted() } else { DeviceSpeaker::start() };
    if let Some(script) = &options.replay {
        let mut driver = options.data_dir.map_or_else(Driver::in_memory, |dir| Driver::new(Box::new(Folder(dir))));
        driver.listen(move |cues, ambience| speaker.frame(cues, ambience));
        if let Some(level) = level {
            driver.begin_with(level);
        }
        let (playback, viewport) = replay::open(script, driver)?;
        open_window(options.size.unwrap_or(viewport.size.as_uvec2().max(UVec2::ONE)), watch(playback));
    } else {
        let recording = options.record.as_deref().map(RecordingFile::new).transpose()?;
        let folder = options.data_dir.unwrap_or_else(data_dir);
        let last_save = LastSave::new(folder.clone());
        let services = Services {
            exports: Box::new(Folder(folder.join("recordings"))),
            store: Box::new(last_save.watch(SaveWriter::new(Folder(folder)))),
            speaker: Box::new(speaker),
            recording: recording.map(|file| Box::new(file) as Box<dyn Write>),
            can_quit: true,
        };
        open_window(options.size.unwrap_or(DEFAULT_SIZE), play(services, level, last_save));
    }
    Ok(())
}

/// Returns the game's folder among the user's data. With no home folder to be found, it is in the working folder
/// instead.
fn data_dir() -> PathBuf {
    let own = directories::BaseDirs::new().map(|dirs| dirs.data_dir().to_owned());
    own.unwrap_or_default().join("sundown-roundup")
}

fn open_window(size: UVec2, game: impl Future<Output = ()> + 'static) {
    // miniquad panics when it cannot open a window. Until it has, say so in plain words.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().and_then(|cause| cause.lines().next()).unwrap_or("no cause was given");
        fail(1, format_args!("roundup: cannot open a window; it needs a display and OpenGL ({cause})"))
    }));
    macroquad::Window::from_config(Conf { icon: icon::draw(), ..window::conf(size) }, async {
        std::panic::set_hook(usual_hook);
        game.await;
    });
}

fn fail(status: i32, message: impl Display) -> ! {
    eprintln!("{message}");
    process::exit(status)
}

fn gpu() -> Gpu {
    Gpu::new().unwrap_or_else(|cause| fail(1, format_args!("roundup: {cause}")))
}

fn viewport() -> Viewport {
    let scale = miniquad::window::dpi_scale();
    Viewport { size: Vec2::from(miniquad::window::screen_size()) / scale, scale, insets: [0.0; 4] }
}

async fn play(services: Services, level: Option<Level>, last_save: LastSave) {
    let signals = QuitSignals::listen();
    input::simulate_mouse_with_touch(false);
    input::prevent_quit();
    let subscriber = utils::register_input_subscriber();
    let (mut gpu, mut live) = (gpu(), Live::new(services, viewport()));
    if let Some(level) = level {
        live.app.begin_with(level);
    }
    let (mut desktop_input, mut stopwatch, mut events) = (DesktopInput::default(), Stopwatch::start(), Vec::new());
    let mut full_screen = FullScreen::listen();
    loop {
        let (elapsed, viewport) = (stopwatch.lap(), viewport());
        desktop_input.begin_frame(viewport.scale, live.app.field_centre());
        utils::repeat_all_miniquad_input(&mut desktop_input, subscriber);
        desktop_input.end_frame(input::is_mouse_button_down(input::MouseButton::Left), elapsed, &mut events);
        full_screen.follow_keys();
        live.is_behind = desktop_input.is_elsewhere();
        if live.frame(elapsed, viewport, &events).quit || input::is_quit_requested() || signals.has_arrived() {
            let _ = live.frame(Duration::ZERO, viewport, &[Timed { after: Duration::ZERO, event: Event::Suspend }]);
            live.finish_recording();
            return last_save.report();
        }
        gpu.show(&mut live.app);
        // Nothing can wake this thread early, so a mouse on the move is taken as a sign of a click to come.
        stopwatch.rest(if live.app.is_resting() && desktop_input.is_still() { RESTING_FRAME } else { SHORTEST_FRAME });
        next_frame().await;
    }
}

async fn watch(mut playback: Playback) {
    let (mut gpu, mut stopwatch, mut full_screen) = (gpu(), Stopwatch::start(), FullScreen::listen());
    while playback.play(stopwatch.lap().min(LONGEST_REPLAY_FRAME), replay::print).unwrap_or_else(|fault| fail(2, fault))
    {
        let app = playback.driver.app();
        kit().make_first(app.sounds_made());
        gpu.show(app);
        full_screen.follow_keys();
        stopwatch.rest(SHORTEST_FRAME);
        next_frame().await;
    }
}
