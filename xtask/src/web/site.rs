//! Puts the site's files together.
//!
//! All but the page, the service worker and what they share with every version goes in a folder that is named by a
//! checksum. So no cache can ever join one version's scripts to another's program.

use crate::{files, icons, languages, notices, project};
use anyhow::Result;
use std::collections::BTreeMap;

const PAGE: &str = "index.html";
const WORKER: &str = "service-worker.js";
const FONT: &str = "Fredoka-SemiBold.ttf";

/// Each file's contents, by its path from the top of the site.
pub type Site = BTreeMap<String, Vec<u8>>;

pub fn assemble(program: &[u8], engine_loader: &[u8]) -> Result<Site> {
    let source = |name: &str| files::read_text(&project::path("web").join(name));
    let mut game = Site::from([
        ("roundup.wasm".into(), program.into()),
        ("gl.js".into(), engine_loader.into()),
        (FONT.into(), files::read(&project::path("assets/languages/en/plain.ttf"))?),
        ("page-words.js".into(), page_words(&source(PAGE)?)?.into()),
    ]);
    for ending in ["js", "css"] {
        for path in files::find(&project::path("web/game"), ending)? {
            game.insert(path.file_name().unwrap_or_default().display().to_string(), files::read(&path)?);
        }
    }
    let mut site = Site::from([
        ("manifest.webmanifest".into(), source("manifest.webmanifest")?.into()),
        ("icons/tile-192.png".into(), icons::tile(192, 1.0)?),
        ("icons/tile-512.png".into(), icons::tile(512, 1.0)?),
        ("icons/maskable-512.png".into(), icons::square(512, icons::MASKABLE_CROP)?),
        ("icons/apple-180.png".into(), icons::square(180, icons::IOS_CROP)?),
        (notices::FILE.into(), notices::text()?.into()),
    ]);
    let (page, worker) = (source(PAGE)?, source(WORKER)?);

    let mut checksum = crc32fast::Hasher::new();
    game.values().chain(site.values()).for_each(|bytes| checksum.update(bytes));
    [&page, &worker].iter().for_each(|text| checksum.update(text.as_bytes()));
    let folder = format!("game-{:08x}", checksum.finalize());

    site.extend(game.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)));
    let page = page.replace("{{folder}}", &folder).replace("{{wasm-bytes}}", &program.len().to_string());
    site.insert(PAGE.into(), page.into());
    let lengths = serde_json::to_string(&BTreeMap::from_iter(site.iter().map(|(name, bytes)| (name, bytes.len()))))?;
    site.insert(WORKER.into(), worker.replace("{{folder}}", &folder).replace("{{lengths}}", &lengths).into());
    Ok(site)
}

/// Returns a script that holds, in every language, each message that the page names.
fn page_words(page: &str) -> Result<String> {
    let ids: Vec<&str> = page.split("data-words=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    let mut words = BTreeMap::new();
    for folder in languages::folders()? {
        words.insert(folder.tag.clone(), folder.page_words(&ids)?);
    }
    Ok(format!("window.pageWords = {};\n", serde_json::to_string(&words)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_program_gets_a_new_folder_and_a_worker_that_keeps_every_file() {
        let [old, new] = [b"old", b"new"].map(|program| assemble(program, b"loader").unwrap());
        let program = |site: &Site| site.keys().find(|name| name.ends_with("/roundup.wasm")).unwrap().clone();
        assert_ne!(program(&old), program(&new));
        let [page, worker] = [PAGE, WORKER].map(|name| String::from_utf8(new[name].clone()).unwrap());
        assert!(!page.contains("{{") && !worker.contains("{{"));
        assert!(new.keys().all(|name| name == WORKER || worker.contains(name)));
    }
}
