//! Files that people type, and files that the programs write.

mod levels;
mod outputs;
mod replays;
mod rules_id;
mod scripts;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

const SHORT_LEVEL: &str = include_str!("../../fixtures/levels/short.ron");

/// A folder that the real programs are run in.
struct Desk(TempDir);

/// How a program ended, and what it printed.
#[derive(Debug, PartialEq)]
struct Ran {
    status: i32,
    output: String,
    errors: String,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| std::fs::write(desk.path(name), text).unwrap());
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Every file's bytes, by its name.
    fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let names = std::fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.map(|name| (name.clone(), std::fs::read(self.path(&name)).unwrap())).collect()
    }

    fn lab(&self, arguments: &[&str]) -> Ran {
        self.run(env!("CARGO_BIN_EXE_roundup-lab"), arguments)
    }

    fn game(&self, arguments: &[&str]) -> Ran {
        self.run(env!("CARGO_BIN_EXE_roundup"), arguments)
    }

    /// Writes a script to `script.txt`, and plays it in the lab.
    fn play(&self, script: &str) -> Ran {
        std::fs::write(self.path("script.txt"), script).unwrap();
        self.lab(&["play", "script.txt"])
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Ran {
        let done = Command::new(program).args(arguments).current_dir(&self.0).output().unwrap();
        let [output, errors] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: done.status.code().unwrap(), output, errors }
    }
}

impl Ran {
    #[track_caller]
    fn assert_refused(&self, start: &str) {
        let is_one_line = self.errors.lines().count() == 1 && self.output.is_empty();
        assert!(self.status == 2 && is_one_line && self.errors.starts_with(start), "{self:?}");
    }

    /// The last line of output, from a program that ended well.
    #[track_caller]
    fn json(&self) -> serde_json::Value {
        assert_eq!(self.status, 0, "{}", self.errors);
        serde_json::from_str(self.output.lines().last().unwrap()).unwrap()
    }
}
