//! `cargo xtask fonts`: cuts each language's font down to the characters that the game writes with it.

use crate::languages::{self, ENGLISH, Folder, PAGE_FILE, Recipe};
use crate::tool::{self, Tool};
use crate::toolchain::system::{self, Need};
use crate::{files, project};
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

const NEEDS: [Need; 3] = [Need::new("hb-subset", "libharfbuzz-bin"), Need::new("npm", "npm"), Need::new("tar", "tar")];

/// Writes `plain.ttf`, `bold.ttf` and `OFL.txt` in each folder that has a `font.ron`, and returns the fonts' paths.
pub fn make() -> Result<Vec<PathBuf>> {
    system::require_for_own_rust(&NEEDS)?;
    let (mut made, mut common) = (Vec::new(), BTreeSet::new());
    for folder in languages::folders()? {
        let Some(recipe) = folder.recipe()? else { continue };
        tool::step(format_args!("Cutting {} for {}", recipe.name, folder.tag));
        let package = fetch(&recipe)?;
        // What English's font is cut to is left out of the others, so figures look the same in every language.
        let mut wanted = &characters(&folder)? - &common;
        wanted.extend(recipe.also.iter().flat_map(|&(first, last)| first..=last));
        for (source, name) in [(Some(&recipe.plain), "plain.ttf"), (recipe.bold.as_ref(), "bold.ttf")] {
            if let Some(source) = source {
                cut(&package.join(source), &wanted, &folder.path.join(name))?;
                made.push(folder.path.join(name));
            }
        }
        files::write(&folder.path.join("OFL.txt"), files::read_text(&package.join("LICENSE_FONT"))?)?;
        if folder.tag == ENGLISH {
            common = wanted;
        }
    }
    Ok(made)
}

/// Returns the characters of the messages that the game draws.
fn characters(folder: &Folder) -> Result<BTreeSet<char>> {
    let mut found = BTreeSet::new();
    for path in files::find(&folder.path, "ftl")?.into_iter().filter(|path| !path.ends_with(PAGE_FILE)) {
        found.extend(files::read_text(&path)?.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars));
    }
    Ok(found)
}

/// Downloads a package from npm's registry, and returns the folder of its files. None of its scripts is run.
fn fetch(recipe: &Recipe) -> Result<PathBuf> {
    let work = files::empty_folder(project::scratch("fonts"))?;
    let mut npm = Command::new("npm");
    let archive =
        npm.current_dir(&work).args(["pack", "--silent", "--ignore-scripts", "--", &recipe.package]).read()?;
    Command::new("tar").current_dir(&work).arg("-xzf").arg(archive.trim()).read()?;
    Ok(work.join("package"))
}

fn cut(source: &Path, wanted: &BTreeSet<char>, out: &Path) -> Result<()> {
    let list = project::scratch("fonts").join("characters.txt");
    files::write(&list, wanted.iter().map(|&character| format!("{:X}\n", u32::from(character))).collect::<String>())?;
    let mut subset = Command::new("hb-subset");
    // The glyph for a missing character is the box that the game shows. Name 13 is the font's licence.
    subset.args([
        "--no-hinting",
        "--notdef-outline",
        "--name-IDs+=13",
        "--layout-features=ccmp,kern,liga,locl,mark,mkmk",
    ]);
    subset.arg("--unicodes-file").arg(list).arg("--output-file").arg(out).arg("--font-file").arg(source).run()
}
