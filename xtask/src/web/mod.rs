//! `cargo xtask web`: the game as a static site.

mod server;
mod site;

use crate::tool::{self, Tool};
use crate::toolchain::rust::{BROWSER, Rust};
use crate::toolchain::system;
use crate::{files, project};
use anyhow::{Context, Result, ensure};
use server::Server;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(clap::Args)]
pub struct Order {
    /// Then serve it to this computer alone, until Ctrl-C
    #[arg(long)]
    serve: bool,
    /// Serve it to the local network too, and print a QR code for a phone
    #[arg(long, requires = "serve")]
    lan: bool,
    /// The port to serve on; 0 takes any that is free
    #[arg(long, requires = "serve", default_value_t = 8417)]
    port: u16,
}

impl Order {
    /// Builds the site, prints its folder, and serves it if that was asked for.
    pub fn carry_out(&self) -> Result<()> {
        // A port that is taken is found before the long build.
        let server = self.serve.then(|| Server::bind(self.port, self.lan)).transpose()?;
        let site = site::assemble(&files::read(&compile()?)?, &files::read(&engine_loader()?)?)?;
        let folder = files::empty_folder(project::path("target/dist/web"))?;
        site.iter().try_for_each(|(name, bytes)| files::write(&folder.join(name), bytes))?;
        println!("{}", folder.display());
        server.map_or(Ok(()), |server| server.serve(&site))
    }
}

/// Compiles the game with the user's own Rust if that can, and otherwise with the one that is kept for other systems.
fn compile() -> Result<PathBuf> {
    let libraries = Command::new("rustc").args(["--print", "target-libdir", "--target", BROWSER]).read()?;
    let mut cargo = if Path::new(libraries.trim()).is_dir() {
        system::require_for_own_rust(&[])?;
        let mut cargo = tool::own_cargo("rustc");
        cargo.args(["--target", BROWSER]);
        cargo
    } else {
        ensure!(
            cfg!(all(target_os = "linux", target_arch = "x86_64")),
            "this Rust cannot build for browsers yet. Add that with:\n\n    rustup target add {BROWSER}\n"
        );
        system::require(&[])?;
        Rust::fetch()?.cargo("rustc", BROWSER)
    };
    tool::step("Compiling the game for browsers");
    // Every new player waits for the download, so the game's own code is optimised for size. Drawing the art is not.
    cargo.args(["--config", "profile.phone.package.sundown-roundup.opt-level='s'"]);
    tool::compile_with(cargo.args(["--profile=phone", "--bin=roundup"]), &["-Cstrip=symbols".into()])
}

/// Finds miniquad's own JavaScript, in the very version of the crate that the game is built with.
fn engine_loader() -> Result<PathBuf> {
    let metadata = tool::own_cargo("metadata").args(["--format-version=1", "--filter-platform", BROWSER]).read()?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let engine = metadata["packages"].as_array().into_iter().flatten().find(|package| package["name"] == "miniquad");
    let manifest = engine.and_then(|engine| engine["manifest_path"].as_str()).context("cargo has no miniquad")?;
    Ok(Path::new(manifest).with_file_name("js/gl.js"))
}
