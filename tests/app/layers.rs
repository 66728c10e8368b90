//! Imports run one way, as `docs/architecture.md` says.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// A module may name only those in the rows above its own.
const LAYERS: [&[&str]; 10] = [
    &["geometry", "date", "dice", "input", "language"],
    &["content"],
    &["anim", "lasso", "pool"],
    &["paint", "save", "sound"],
    &["campaign", "tester"],
    &["ui", "script"],
    &["screens"],
    &["app"],
    &["driver"],
    &["platform"],
];

/// A path such as `screens::map::Map`, word by word.
type Words = Vec<String>;

/// Every path that each of the library's modules names, by the module's own path. Tests are left out.
struct Library(BTreeMap<Words, Vec<Words>>);

pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Finds each path in some code, in macros too. `a::{b, c}` gives both `a::b` and `a::c`.
fn find_paths(code: TokenStream, prefix: &[String], paths: &mut Vec<Words>) {
    let (mut path, mut colons) = (prefix.to_vec(), 0);
    for token in code {
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => {
                colons += 1;
                continue;
            }
            TokenTree::Ident(word) if colons == 2 => path.push(word.to_string()),
            TokenTree::Group(list) if colons == 2 && list.delimiter() == Delimiter::Brace => {
                find_paths(list.stream(), &std::mem::replace(&mut path, prefix.to_vec()), paths);
            }
            other => {
                paths.push(std::mem::replace(&mut path, prefix.to_vec()));
                match other {
                    TokenTree::Ident(word) => path.push(word.to_string()),
                    TokenTree::Group(inner) => find_paths(inner.stream(), &[], paths),
                    _ => {}
                }
            }
        }
        colons = 0;
    }
    paths.push(path);
}

impl Library {
    fn of(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let module = |(name, source): (String, String)| {
            let mut paths = Vec::new();
            find_paths(source.split("#[cfg(test)]\nmod tests {").next().unwrap().parse().unwrap(), &[], &mut paths);
            paths.retain(|path| path.len() > 1);
            (name.split('/').filter(|word| !["mod", "lib"].contains(word)).map(str::to_owned).collect(), paths)
        };
        Self(files.into_iter().map(module).collect())
    }

    fn read() -> Self {
        let files = sources(Path::new("src")).into_iter().filter_map(|path| {
            let name = path.strip_prefix("src").unwrap().to_str()?.strip_suffix(".rs")?.replace('\\', "/");
            let is_left_out = name.split('/').any(|word| ["bin", "main", "tests"].contains(&word));
            (!is_left_out).then(|| (name, std::fs::read_to_string(&path).unwrap()))
        });
        Self::of(files)
    }

    /// The module that a path leads to from `module`, following whatever a parent passes on with `use`.
    fn resolve(&self, module: &Words, path: &[String]) -> Words {
        let mut at = module.clone();
        for word in path {
            let child = [&at[..], std::slice::from_ref(word)].concat();
            match word.as_str() {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => at = child,
                _ => {
                    let passed_on = self.0[&at].iter().find(|path| at != *module && path.last() == Some(word));
                    return passed_on.map_or(at.clone(), |path| self.resolve(&at, path));
                }
            }
        }
        at
    }

    /// Each pair of modules with one parent, of which the first or something inside it names the second.
    fn imports(&self) -> BTreeSet<(String, String)> {
        let named = self.0.iter().flat_map(|(module, paths)| paths.iter().map(move |path| (module, path)));
        let siblings = named.filter_map(|(from, path)| {
            let to = self.resolve(from, path);
            let fork = from.iter().zip(&to).position(|(own, other)| own != other)?;
            Some((from[..=fork].join("::"), to[..=fork].join("::")))
        });
        siblings.collect()
    }

    fn faults(&self) -> Vec<String> {
        let (imports, layer) = (self.imports(), |top: &str| LAYERS.iter().position(|row| row.contains(&top)));
        let mut faults = Vec::new();
        for (from, to) in &imports {
            if !from.contains("::") && layer(from).expect(from) <= layer(to).expect(to) {
                faults.push(format!("{from} names {to}, which is not below it"));
            } else if from < to && imports.contains(&(to.clone(), from.clone())) {
                faults.push(format!("{from} and {to} name each other"));
            }
        }
        for (module, paths) in self.0.iter().filter(|(module, _)| module.first().is_some_and(|top| top != "platform")) {
            let is_engine = |path: &&Words| ["macroquad", "miniquad"].contains(&path[0].as_str());
            let is_any = |path: &&Words| ["app", "screens"].contains(&&*module[0]) && path[..2] == ["std", "any"];
            let barred = paths.iter().filter(|path| is_engine(path) || is_any(path));
            faults.extend(barred.map(|path| format!("{} names {}", module.join("::"), path.join("::"))));
        }
        faults
    }
}

#[test]
fn no_import_runs_upward_or_both_ways_no_screen_is_downcast_and_only_the_platform_names_the_engine() {
    let library = Library::read();
    assert!(library.imports().contains(&("screens::field".into(), "screens::puppet".into())));
    assert_eq!(library.faults(), [""; 0]);
}

#[test]
fn each_of_those_faults_is_found_however_it_is_written() {
    let faults = |map: &str| {
        let files = [
            ("lib", ""),
            ("app/mod", ""),
            ("ui/mod", ""),
            ("screens/mod", "pub use title::Title;"),
            ("screens/title", "use super::map::Map;"),
            ("screens/map", map),
        ];
        Library::of(files.map(|(name, source)| (name.to_owned(), source.to_owned()))).faults().join("; ")
    };
    assert_eq!(faults("use crate::ui::Layout; // crate::app"), "");
    for upward in
        ["use crate::{app, ui};", "use super::super::app::App;", "fn f() { println!(\"{}\", crate::app::X); }"]
    {
        assert_eq!(faults(upward), "screens names app, which is not below it", "{upward}");
    }
    for sideways in ["use super::title::Title;", "use super::Title;", "use crate::screens::{self, title::{A, B}};"] {
        assert_eq!(faults(sideways), "screens::map and screens::title name each other", "{sideways}");
    }
    assert_eq!(faults("use std::{any::Any, fmt};"), "screens::map names std::any::Any");
    assert_eq!(faults("use miniquad::window;"), "screens::map names miniquad::window");
}
