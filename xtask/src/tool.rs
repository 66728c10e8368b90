//! Running other programs, and telling the user how far a task has got.

use crate::project;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Instant;

/// Announces a step, with the time since the first.
pub fn step(doing: impl Display) {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let seconds = START.elapsed().as_secs();
    eprintln!("[{}:{:02}] {doing}", seconds / 60, seconds % 60);
}

pub fn on_path(program: &str) -> Option<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH")?).map(|folder| folder.join(program)).find(|path| path.is_file())
}

/// Returns a command on the game, for the cargo that is running xtask.
pub fn own_cargo(subcommand: &str) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(project::path("")).args([subcommand, "--locked"]);
    cargo
}

/// Names a linker input after its contents, because cargo links again for a new argument but not for a changed file.
pub fn name_after(stem: &str, contents: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{stem}-{:016x}", hasher.finish())
}

/// Runs a cargo command that builds one program, and returns where the program is.
pub fn compile(cargo: &mut Command) -> Result<PathBuf> {
    compile_with(cargo, &[])
}

/// Does as [`compile`] does. `rustc_options` are for the program's own crate, and need `cargo rustc`.
pub fn compile_with(cargo: &mut Command, rustc_options: &[String]) -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Artifact {
        executable: PathBuf,
    }
    cargo.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());
    if !rustc_options.is_empty() {
        cargo.arg("--").args(rustc_options);
    }
    let built = cargo.output().context("cannot start cargo")?;
    ensure!(built.status.success(), "cargo failed ({}); its own words are above", built.status);
    let messages = String::from_utf8_lossy(&built.stdout);
    let artifact = messages.lines().find_map(|line| serde_json::from_str::<Artifact>(line).ok());
    Ok(artifact.context("cargo did not say where it put the program")?.executable)
}

pub trait Tool {
    /// Lets it print its own progress. Standard output is kept for a task's result.
    fn run(&mut self) -> Result<()>;
    /// Returns what it printed, which the user sees only if it fails.
    fn read(&mut self) -> Result<String>;
}

impl Tool for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.stdout(std::io::stderr()).status().with_context(|| format!("cannot start {}", name(self)))?;
        ensure!(status.success(), "{} failed ({status}); its own words are above", name(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stdin(Stdio::null()).output().with_context(|| format!("cannot start {}", name(self)))?;
        let [printed, complaints] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        ensure!(output.status.success(), "{} failed ({}):\n{printed}{complaints}", name(self), output.status);
        Ok(printed.into_owned())
    }
}

fn name(command: &Command) -> String {
    Path::new(command.get_program()).file_name().unwrap_or_default().display().to_string()
}
