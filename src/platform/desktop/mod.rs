//! The game in a desktop window.

mod clipboard;
mod desktop_input;
mod fault;
mod full_screen;
mod icon;
mod last_save;
mod picker;
mod recording_file;
mod replay;
mod signals;
mod stopwatch;
mod window_system;

use super::audio::DeviceSpeaker;
use super::crash_report::CrashReport;
use super::gpu::Gpu;
use super::save_writer::SaveWriter;
use super::wall_clock::SystemClock;
use super::window;
use super::{Folder, Live, Services, Speaker};
use crate::app::Rest;
use crate::content::{Fault, Level};
use crate::driver::{Driver, Playback};
use crate::input::{Event, Timed, Viewport};
use crate::sound::kit;
use clipboard::DesktopClipboard;
use desktop_input::DesktopInput;
use fault::fail;
pub use fault::tell_fault;
use full_screen::FullScreen;
use glam::{UVec2, Vec2};
use last_save::LastSave;
use macroquad::input;
use macroquad::window::next_frame;
use miniquad::conf::Conf;
use picker::DesktopPicker;
use recording_file::RecordingFile;
use signals::QuitSignals;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use stopwatch::Stopwatch;
use window_system::{EngineInput, WindowSystem};

const DEFAULT_SIZE: UVec2 = UVec2::new(1120, 660);
/// The most of a script that one frame plays. A replay that falls further behind slows down, and does not skip.
const LONGEST_REPLAY_FRAME: Duration = Duration::from_millis(250);
/// The longest that a minimised game goes without a frame. miniquad reads its own events only between frames.
const MINIMISED_FRAME: Duration = Duration::from_secs(10);
/// How often a minimised game looks for a signal.
const MINIMISED_GLANCE: Duration = Duration::from_millis(100);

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
    let folder = options.data_dir.clone().unwrap_or_else(data_dir);
    let report = CrashReport { folder: folder.clone(), save_dir: folder.clone() };
    // A replay is run from a terminal, and leaves the player's folder alone unless it panics.
    if options.replay.is_some() {
        report.watch_panics()
    } else {
        report.watch()
    }
    let mut speaker = if options.mute { DeviceSpeaker::muted() } else { DeviceSpeaker::start() };
    if let Some(script) = &options.replay {
        let mut driver = options.data_dir.map_or_else(Driver::in_memory, |dir| Driver::new(Box::new(Folder(dir))));
        driver.listen(move |cues, ambience| speaker.frame(cues, ambience));
        if let Some(level) = level {
            driver.begin_with(level);
        }
        let (playback, viewport) = replay::open(script, driver)?;
        open_window(options.size, viewport.size.as_uvec2().max(UVec2::ONE), report, |system| watch(system, playback));
    } else {
        let recording = options.record.as_deref().map(RecordingFile::new).transpose()?;
        let last_save = LastSave::new(folder.clone());
        let (exports, store) = (Folder(folder.join("recordings")), last_save.watch(SaveWriter::new(Folder(folder))));
        let services = |window| Services {
            exports: Box::new(exports),
            store: Box::new(store),
            picker: Box::new(DesktopPicker::new(window)),
            speaker: Box::new(speaker),
            wall_clock: Box::new(SystemClock),
            clipboard: Box::new(DesktopClipboard::default()),
            recording: recording.map(|file| Box::new(file) as Box<dyn Write>),
            can_quit: true,
            model: format!("Desktop, {} on {}", std::env::consts::OS, std::env::consts::ARCH),
            languages: || sys_locale::get_locales().collect(),
        };
        open_window(options.size, DEFAULT_SIZE, report.clone(), |system| {
            let services = services(system.window_number());
            play(system, services, level, last_save, report)
        });
    }
    Ok(())
}

/// Returns the game's folder among the user's data. With no home folder to be found, it is in the working folder
/// instead.
fn data_dir() -> PathBuf {
    let own = directories::BaseDirs::new().map(|dirs| dirs.data_dir().to_owned());
    own.unwrap_or_default().join("sundown-roundup")
}

/// Opens a window of exactly the size that the player chose, or else as near to the usual size as the screen allows.
fn open_window<F: Future<Output = ()>>(
    chosen_size: Option<UVec2>,
    usual_size: UVec2,
    report: CrashReport,
    game: impl FnOnce(Box<dyn WindowSystem>) -> F + 'static,
) {
    let size = chosen_size.unwrap_or(usual_size);
    let (mut system, mut conf) = (window_system::connect(), Conf { icon: icon::draw(), ..window::conf(size) });
    system.configure(&mut conf, chosen_size.is_none());
    // miniquad panics when it cannot open a window. Until it has, say so in plain words.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report.add_quietly(panic);
        let cause = panic.payload_as_str().and_then(|cause| cause.lines().next()).unwrap_or("no cause was given");
        fail(1, format_args!("roundup: cannot open a window; it needs a display and OpenGL ({cause})"))
    }));
    macroquad::Window::from_config(conf, async move {
        std::panic::set_hook(usual_hook);
        system.adopt_window();
        game(system).await;
    });
}

fn gpu() -> Gpu {
    Gpu::new().unwrap_or_else(|cause| fail(1, format_args!("roundup: {cause}")))
}

fn window_viewport() -> Viewport {
    let scale = miniquad::window::dpi_scale();
    Viewport { size: Vec2::from(miniquad::window::screen_size()) / scale, scale, insets: [0.0; 4] }
}

async fn play(
    mut system: Box<dyn WindowSystem>,
    services: Services,
    level: Option<Level>,
    last_save: LastSave,
    report: CrashReport,
) {
    let signals = QuitSignals::listen();
    input::simulate_mouse_with_touch(false);
    // Each request to quit is refused, so that the game can save and then quit by itself. macOS takes a refusal as a
    // reason to call off a log-out.
    input::prevent_quit();
    let mut viewport = window_viewport();
    let (mut gpu, mut live) = (gpu(), Live::new(services, viewport));
    if report.take_news() {
        live.app.tell_of_crash(&report.path().display().to_string());
    }
    if let Some(level) = level {
        live.app.begin_with(level);
    }
    let (mut desktop_input, mut stopwatch, mut events) = (DesktopInput::default(), Stopwatch::start(), Vec::new());
    let (mut engine_input, mut full_screen) = (EngineInput::default(), FullScreen::listen());
    loop {
        let elapsed = stopwatch.lap();
        // On Windows a minimised window measures one pixel.
        if !system.is_minimised() {
            viewport = window_viewport();
        }
        desktop_input.begin_frame(viewport.scale, live.app.field_centre());
        let is_button_down = system.read_input(&mut engine_input, &mut desktop_input);
        desktop_input.set_minimised(system.is_minimised());
        desktop_input.end_frame(is_button_down, elapsed, &mut events);
        full_screen.follow_keys();
        live.is_behind = desktop_input.is_elsewhere();
        if live.frame(elapsed, viewport, &events).quit || input::is_quit_requested() || signals.has_arrived() {
            let _ = live.frame(Duration::ZERO, viewport, &[Timed { after: Duration::ZERO, event: Event::Suspend }]);
            live.finish_recording();
            return last_save.report();
        }
        gpu.show(&mut live.app);
        // Nothing can wake this thread early, so a mouse on the move is taken as a sign of a click to come.
        let rest = live.app.rest().filter(|_| desktop_input.is_still());
        let rest = rest.or(desktop_input.is_elsewhere().then_some(Rest::Drifting));
        stopwatch.rest(rest.map_or_else(|| system.shortest_frame(), Rest::frame));
        if system.is_minimised() {
            sleep_while_minimised(&*system, &signals);
        }
        next_frame().await;
    }
}

/// Sleeps inside the frame, because macroquad clears and swaps the whole window between frames even if nothing is drawn.
fn sleep_while_minimised(system: &dyn WindowSystem, signals: &QuitSignals) {
    let began = Instant::now();
    while began.elapsed() < MINIMISED_FRAME && !signals.has_arrived() && !system.wait_for_news(MINIMISED_GLANCE) {}
}

async fn watch(system: Box<dyn WindowSystem>, mut playback: Playback) {
    let shortest_frame = system.shortest_frame();
    // A replay reads no input, which would otherwise pile up there.
    drop(system);
    let (mut gpu, mut stopwatch, mut full_screen) = (gpu(), Stopwatch::start(), FullScreen::listen());
    while playback.play(stopwatch.lap().min(LONGEST_REPLAY_FRAME), replay::print).unwrap_or_else(|fault| fail(2, fault))
    {
        let app = playback.driver.app();
        kit().make_first(app.sounds_made());
        gpu.show(app);
        full_screen.follow_keys();
        stopwatch.rest(shortest_frame);
        next_frame().await;
    }
}
