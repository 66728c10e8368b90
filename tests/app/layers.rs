//! Imports run one way, as `docs/architecture.md` says.

use std::path::{Path, PathBuf};

/// A module may name only those in the rows above its own.
const LAYERS: [&[&str]; 11] = [
    &["geometry", "dice", "input"],
    &["content"],
    &["anim", "lasso", "pool"],
    &["paint", "save", "sound"],
    &["campaign"],
    &["ui", "script"],
    &["screens"],
    &["app"],
    &["driver"],
    &["platform"],
    &["bin", "main", "lib"],
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn imports_run_one_way_and_only_the_platform_names_the_engine() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let layer = |module: &str| LAYERS.iter().position(|row| row.contains(&module));
    let files: Vec<PathBuf> =
        sources(&root).into_iter().filter(|path| path.extension().is_some_and(|it| it == "rs")).collect();
    assert!(files.len() > 50);
    for path in files {
        let top = path.strip_prefix(&root).unwrap().iter().next().unwrap();
        let module = top.to_str().unwrap().trim_end_matches(".rs");
        let (own, source) = (layer(module).expect(module), std::fs::read_to_string(&path).unwrap());
        for used in source.split("crate::").skip(1).filter_map(|rest| rest.split(|c: char| !c.is_alphabetic()).next()) {
            assert!(used == module || layer(used).is_none_or(|used| used < own), "{} names {used}", path.display());
        }
        let names_engine = source.contains("macroquad::") || source.contains("miniquad::");
        assert!(module == "platform" || !names_engine, "{} names the engine", path.display());
    }
}
