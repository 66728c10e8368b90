//! File chores whose errors name the file.

use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    String::from_utf8(read(path)?).with_context(|| format!("{} is not text", path.display()))
}

/// Makes the file's folder too.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    make_folder_for(path)?;
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

/// Makes the copy's folder too.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    make_folder_for(to)?;
    fs::copy(from, to).map(drop).with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))
}

pub fn make_folder_for(file: &Path) -> Result<()> {
    file.parent().map_or(Ok(()), make_folder)
}

pub fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot make the folder {}", path.display()))
}

pub fn remove_folder(path: &Path) -> Result<()> {
    if path.exists() {
        fs::remove_dir_all(path).with_context(|| format!("cannot remove {}", path.display()))?;
    }
    Ok(())
}

/// Makes an empty folder. Whatever was in it is lost.
pub fn empty_folder(path: PathBuf) -> Result<PathBuf> {
    remove_folder(&path)?;
    make_folder(&path)?;
    Ok(path)
}

/// Returns every file under `folder`, at any depth, whose name ends in this extension. They are sorted.
pub fn find(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(find(&path, extension)?);
        } else if path.extension().is_some_and(|ending| ending == extension) {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}
