//! Runs the APK's own arm64 library under qemu, on the stand-in for Android in `android/harness`.
//!
//! The same touch script goes to it and to `roundup-lab` on x86-64, and their saves and pictures
//! are compared. So nothing here knows a position or a score, and the rules may change freely.

pub mod crash;
pub mod daily;
mod herds;
mod phone;
pub mod picker;
pub mod round;
mod screen;
pub mod shell;
mod sound;
pub mod tester;
mod twins;

use super::dex;
use crate::tool::{self, Tool};
use crate::toolchain::debian::Packages;
use crate::toolchain::system::Need;
use crate::{android, files, project, symbols};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const NEEDS: [Need; 2] = [Need::new("clang-19", "clang-19"), Need::new("ld.lld-19", "lld-19")];

const LEVEL: &str = ".ci/two-herds.ron";

const QEMU: Packages = Packages {
    name: "qemu",
    what: "qemu",
    suite: "bookworm",
    architecture: "amd64",
    packages: &["qemu-user-static"],
    with_dependencies: false,
};
const ARM64: Packages = Packages {
    name: "arm64-system",
    what: "glibc and Mesa for arm64",
    suite: "bookworm",
    architecture: "arm64",
    packages: &["libc6-dev", "libegl-mesa0", "libegl1", "libgcc-12-dev", "libgl1-mesa-dri", "libgles2"],
    with_dependencies: true,
};

/// The two programs that are compared, ready to run.
pub struct Bench {
    lab: PathBuf,
    qemu: PathBuf,
    sysroot: PathBuf,
    harness: PathBuf,
    library: PathBuf,
    /// The Activity's, each a name and a descriptor.
    methods: Vec<String>,
}

impl Bench {
    pub fn build(unpacked_apk: &Path, lab: PathBuf) -> Result<Self> {
        let of_activity =
            dex::methods(unpacked_apk)?.into_iter().filter(|method| method.class.ends_with("/MainActivity"));
        let bench = Self {
            qemu: QEMU.fetch()?.join("usr/bin/qemu-aarch64-static"),
            sysroot: ARM64.fetch()?,
            lab,
            harness: files::empty_folder(project::scratch("harness"))?,
            library: unpacked_apk.join(android::LIBRARY),
            methods: of_activity.map(|method| method.name + &method.descriptor).collect(),
        };
        tool::step("Compiling the stand-in for Android");
        bench.compile_harness()?;
        Ok(bench)
    }

    fn libraries(&self) -> [PathBuf; 2] {
        ["lib/aarch64-linux-gnu", "usr/lib/aarch64-linux-gnu"].map(|folder| self.sysroot.join(folder))
    }

    fn compile_harness(&self) -> Result<()> {
        let sources = project::path("android/harness");
        let compile = |folder: &Path, out: &str| -> Result<Command> {
            let mut clang = Command::new("clang-19");
            clang.args(["--target=aarch64-linux-gnu", "-fuse-ld=lld", "-O1", "-fPIC", "-Wall", "-Werror", "--sysroot"]);
            clang.arg(&self.sysroot).arg("-o").arg(self.harness.join(out));
            clang.args(files::find(folder, "c")?.iter().filter(|file| file.parent() == Some(folder)));
            Ok(clang)
        };
        let ([glibc, mesa], on_top_of) = (self.libraries(), ["-shared", "-Wl,--no-as-needed"]);
        compile(&sources, "activity")?.arg("-rdynamic").run()?;
        compile(&sources.join("graphics"), "libEGL.so")?.args(on_top_of).arg(mesa.join("libEGL.so.1")).run()?;
        compile(&sources.join("system"), "system.so")?.args(on_top_of).arg(glibc.join("libm.so.6")).run()?;
        // That one library answers to the name of each that the game links.
        for library in symbols::libraries("android/link")? {
            std::fs::hard_link(self.harness.join("system.so"), self.harness.join(library.name + ".so"))?;
        }
        Ok(())
    }

    fn harness_command(&self) -> Result<Command> {
        let [glibc, mesa] = self.libraries();
        let search = std::env::join_paths([&self.harness, &mesa, &glibc])?;
        let vendor = self.sysroot.join("usr/share/glvnd/egl_vendor.d/50_mesa.json");
        let mut qemu = Command::new(&self.qemu);
        qemu.args(["-cpu", "cortex-a72", "-L"]).arg(&self.sysroot);
        qemu.arg(self.harness.join("activity")).arg(&self.library).args(&self.methods);
        // qemu is static, so these reach only the program that it runs.
        qemu.env_clear().env("LD_LIBRARY_PATH", search).env("LIBGL_DRIVERS_PATH", mesa.join("dri"));
        qemu.env("__EGL_VENDOR_LIBRARY_FILENAMES", vendor).envs([
            ("EGL_PLATFORM", "surfaceless"),
            ("GALLIUM_DRIVER", "llvmpipe"),
            ("LIBGL_ALWAYS_SOFTWARE", "1"),
            ("MESA_SHADER_CACHE_DISABLE", "true"),
            // Five hours behind UTC, so that the two differ in date each evening.
            ("TZ", "EST5"),
        ]);
        Ok(qemu)
    }
}
