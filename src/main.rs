//! `roundup`: the game. Android has no program of its own: its Activity loads the library.

#[cfg(desktop)]
fn main() -> std::process::ExitCode {
    command_line::run()
}

#[cfg(target_os = "ios")]
fn main() {
    sundown_roundup::platform::run();
}

#[cfg(desktop)]
mod command_line {
    use clap::Parser;
    use glam::UVec2;
    use std::path::PathBuf;
    use std::process::ExitCode;
    use sundown_roundup::platform::{self, Options};

    /// Rope the zoo's animals home before sundown.
    ///
    /// Drag with the left button to draw a rope. Shift-drag adds a second one, Esc pauses, and F11 fills the screen.
    #[derive(Parser)]
    #[command(name = "roundup", version)]
    struct Arguments {
        /// The window's size in points, such as 390x844
        #[arg(long, value_name = "WxH", value_parser = window_size)]
        size: Option<UVec2>,
        /// Keep the save in this folder
        #[arg(long, value_name = "DIR")]
        data_dir: Option<PathBuf>,
        /// Make no sound
        #[arg(long)]
        mute: bool,
        /// Go straight to a level of your own
        #[arg(long, value_name = "FILE")]
        level: Option<PathBuf>,
        /// Play a touch script and exit; it uses no save unless --data-dir is given
        #[arg(long, value_name = "SCRIPT", conflicts_with = "record")]
        replay: Option<PathBuf>,
        /// Write everything you do to a touch script
        #[arg(long, value_name = "SCRIPT")]
        record: Option<PathBuf>,
    }

    fn window_size(text: &str) -> Result<UVec2, &'static str> {
        let side = |side: &str| side.parse().ok().filter(|side| (100..=16384).contains(side));
        let size =
            text.split_once(['x', 'X']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
        size.ok_or("give a width and a height from 100 to 16384, such as 390x844")
    }

    pub fn run() -> ExitCode {
        let Arguments { size, data_dir, level, replay, record, mute } = Arguments::parse();
        match platform::run(Options { size, data_dir, level, replay, record, mute }) {
            Ok(()) => ExitCode::SUCCESS,
            Err(fault) => {
                eprintln!("{fault}");
                ExitCode::from(2)
            }
        }
    }
}
