//! The two jars that turn Java into an app's code: Android's class library, and a dexer.
//! They come from an installed Android SDK if there is one, and otherwise from Debian.

use super::debian::{self, Packages};
use super::system;
use crate::tool::{self, Tool};
use crate::{files, project};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

/// No later suite has them.
const DEBIAN_JARS: Packages = Packages {
    name: "android-jars",
    what: "Android's class library and dexer",
    suite: "bullseye",
    architecture: "amd64",
    packages: &["libandroid-23-java", "dalvik-exchange"],
    with_dependencies: false,
};

/// The dexer in earlier build tools crashes on the anonymous classes that JDK 21 writes.
const OLDEST_BUILD_TOOLS: u32 = 35;

#[derive(Debug, PartialEq)]
pub struct Jars {
    android: PathBuf,
    dexer: Dexer,
}

#[derive(Debug, PartialEq)]
enum Dexer {
    Dx(PathBuf),
    D8(PathBuf),
}

impl Jars {
    pub fn fetch() -> Result<Self> {
        let mut named =
            ["ANDROID_HOME", "ANDROID_SDK_ROOT"].into_iter().filter_map(std::env::var_os).map(PathBuf::from);
        if let Some(sdk) = named.find(|sdk| !sdk.as_os_str().is_empty()) {
            match Self::in_sdk(&sdk) {
                Some(jars) => return Ok(jars),
                None => tool::step(format_args!(
                    "{} lacks a platform, or build tools {OLDEST_BUILD_TOOLS} or later; using Debian's jars",
                    sdk.display()
                )),
            }
        }
        system::require(&debian::NEEDS)?;
        let jars = DEBIAN_JARS.fetch().context(format!(
            "there are no Android jars. Set ANDROID_HOME to an Android SDK that has a platform and build tools \
             {OLDEST_BUILD_TOOLS} or later, or ROUNDUP_DEBIAN_MIRROR to a mirror that has Debian 11"
        ))?;
        let jars = jars.join("usr/share/java");
        Ok(Self {
            android: jars.join("com.android.android-23.jar"),
            dexer: Dexer::Dx(jars.join("com.android.dx-10.0.0.jar")),
        })
    }

    fn in_sdk(sdk: &Path) -> Option<Self> {
        let android = newest(&sdk.join("platforms"), "android.jar", 0)?;
        Some(Self { android, dexer: Dexer::D8(newest(&sdk.join("build-tools"), "lib/d8.jar", OLDEST_BUILD_TOOLS)?) })
    }

    /// Returns the command that compiles all the Java under `sources` for Android, into the folder `classes`.
    pub fn javac(&self, sources: &Path, classes: &Path) -> Result<Command> {
        files::make_folder(classes)?;
        let mut javac = Command::new("javac");
        javac.args(["-Xlint:-options", "-source", "8", "-target", "8", "-bootclasspath"]).arg(&self.android);
        javac.arg("-d").arg(classes).args(files::find(sources, "java")?);
        Ok(javac)
    }

    /// Compiles all the Java under `sources` to `classes.dex` in `out`, by way of the folder `classes`.
    pub fn compile(&self, sources: &Path, classes: &Path, out: &Path) -> Result<()> {
        self.javac(sources, classes)?.run()?;

        let (mut java, api) = (Command::new("java"), project::OLDEST_ANDROID_API);
        match &self.dexer {
            Dexer::Dx(jar) => {
                java.arg("-cp").arg(jar).args([
                    "com.android.dx.command.Main",
                    "--dex",
                    &format!("--min-sdk-version={api}"),
                ]);
                java.arg(format!("--output={}", out.join("classes.dex").display())).arg(classes)
            }
            Dexer::D8(jar) => {
                java.arg("-cp").arg(jar).args(["com.android.tools.r8.D8", "--release", "--min-api", api]);
                java.arg("--lib").arg(&self.android).arg("--output").arg(out).args(files::find(classes, "class")?)
            }
        }
        .run()
    }
}

/// Returns `file` in the highest-numbered of the folders under `versions` that has it, unless that is before `oldest`.
fn newest(versions: &Path, file: &str, oldest: u32) -> Option<PathBuf> {
    let numbers = |folder: &PathBuf| -> Vec<u32> {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        name.split(['-', '.']).filter_map(|part| part.parse().ok()).collect()
    };
    let folders = versions.read_dir().ok()?.flatten().map(|entry| entry.path());
    let folder = folders.filter(|folder| folder.join(file).is_file()).max_by_key(numbers)?;
    (numbers(&folder).first().copied().unwrap_or(0) >= oldest).then(|| folder.join(file))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_sdk_serves_with_its_newest_jars_once_it_has_both() {
        let sdk = tempfile::tempdir().unwrap();
        let add = |file: &str| {
            files::write(&sdk.path().join(file), "").unwrap();
            sdk.path().join(file)
        };
        add("platforms/android-9/android.jar");
        add("platforms/android-37/half-installed");
        let android = add("platforms/android-36/android.jar");
        assert_eq!(Jars::in_sdk(sdk.path()), None);
        add("build-tools/4.0.0/lib/d8.jar");
        let d8 = add("build-tools/36.1.0/lib/d8.jar");
        assert_eq!(Jars::in_sdk(sdk.path()), Some(Jars { android, dexer: Dexer::D8(d8) }));
    }

    #[test]
    fn build_tools_before_35_are_passed_over() {
        let sdk = tempfile::tempdir().unwrap();
        let serves_with = |file: &str| {
            files::write(&sdk.path().join(file), "").unwrap();
            Jars::in_sdk(sdk.path()).is_some()
        };
        assert!(!serves_with("platforms/android-36/android.jar"));
        assert!(!serves_with("build-tools/34.0.0/lib/d8.jar"));
        assert!(serves_with("build-tools/35.0.0/lib/d8.jar"));
    }
}
