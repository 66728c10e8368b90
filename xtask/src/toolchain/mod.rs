//! The tools that build for other systems, and the cache that those we fetch are kept in.

pub mod debian;
pub mod java;
pub mod mingw;
pub mod rust;
pub mod system;

use crate::{files, tool};
use anyhow::{Context, Result};
use std::fs::File;
use std::path::{Path, PathBuf};

fn cache() -> Result<PathBuf> {
    if let Some(chosen) = std::env::var_os("ROUNDUP_CACHE").filter(|chosen| !chosen.is_empty()) {
        return Ok(std::path::absolute(chosen)?);
    }
    let user = directories::BaseDirs::new().context("there is no home folder; set ROUNDUP_CACHE to a folder")?;
    Ok(user.cache_dir().join("sundown-roundup"))
}

/// Returns a folder in the cache, which `fetch` is asked to make if it has never done so in full.
fn cached(name: &str, what: &str, fetch: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let cache = cache()?;
    files::make_folder(&cache).context("there is nowhere for the toolchain; set ROUNDUP_CACHE to another folder")?;
    // Another checkout may be fetching the same thing.
    let lock = File::create(cache.join(format!("{name}.lock")))
        .with_context(|| format!("cannot write in {}; set ROUNDUP_CACHE to another folder", cache.display()))?;
    lock.lock()?;
    let folder = cache.join(name);
    let mark = folder.join(".complete");
    if !mark.exists() {
        tool::step(format_args!("Fetching {what} into {}", folder.display()));
        files::remove_folder(&folder)?;
        fetch(&folder)?;
        files::write(&mark, "")?;
    }
    Ok(folder)
}
