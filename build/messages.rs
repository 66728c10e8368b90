//! Has Fluent resolve every message of every language ahead of time, in each of its plural forms.
//!
//! Fluent allocates whenever it formats, and play must not. So the game gets the table that `src/language/table.rs`
//! describes, and only puts values into it. A faulty translation also fails the build, and never reaches a player.

#[path = "../src/language/table.rs"]
pub mod table;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use unic_langid::LanguageIdentifier;

const ENGLISH: &str = "en";
/// What Fluent writes for the number that a message selects on, until it is given that value's own mark.
const SELECTOR_MARK: &str = "\u{1f}";

/// What code knows of a message. English says what it is.
pub struct Signature {
    pub id: String,
    /// The names of its variables, in the order that they first come.
    pub variables: Vec<String>,
}

pub struct Compiled {
    pub tag: String,
    pub folder: PathBuf,
    /// A line of the table for each signature.
    pub lines: Vec<String>,
}

/// Compiles each folder in `root`, English first. An error has a line for each fault.
pub fn compile(root: &Path) -> Result<(Vec<Signature>, Vec<Compiled>), String> {
    let english = Source::read(&root.join(ENGLISH))?;
    let signature = |id: &String| Signature { id: id.clone(), variables: english.uses(id).all };
    let mut signatures: Vec<Signature> = english.places.keys().map(signature).collect();
    signatures.sort_by_key(|signature| !signature.variables.is_empty());
    let mut languages = vec![english.compile(&signatures, &english)?];
    for folder in entries(root)?.iter().filter(|path| path.is_dir() && !path.ends_with(ENGLISH)) {
        languages.push(Source::read(folder)?.compile(&signatures, &english)?);
    }
    Ok((signatures, languages))
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let paths = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|error| format!("{}: {error}", folder.display()))?;
    paths.retain(|path| !path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b"."));
    paths.sort();
    Ok(paths)
}

/// One language's messages, as they are written.
struct Source {
    folder: PathBuf,
    tag: LanguageIdentifier,
    bundle: FluentBundle<FluentResource>,
    /// The file that each message is in, by its id.
    places: BTreeMap<String, PathBuf>,
}

/// The variables of one message.
#[derive(Default)]
struct Uses {
    all: Vec<String>,
    printed: Vec<String>,
    selectors: Vec<String>,
}

impl Source {
    fn read(folder: &Path) -> Result<Self, String> {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let tag = name.parse().ok().filter(|tag: &LanguageIdentifier| tag.to_string() == name);
        let tag = tag.ok_or_else(|| format!("{}: name the folder with a tag such as it or pt-BR", folder.display()))?;
        let mut bundle = FluentBundle::new(vec![tag.clone()]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| matches!(value, FluentValue::Number(_)).then(|| SELECTOR_MARK.into())));
        let mut places = BTreeMap::new();
        for path in entries(folder)?.into_iter().filter(|path| path.extension().is_some_and(|it| it == "ftl")) {
            let text = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            let resource = FluentResource::try_new(text.trim_start_matches('\u{feff}').to_owned());
            let resource = resource.map_err(|(resource, errors)| {
                let line = 1 + resource.source().bytes().take(errors[0].pos.start).filter(|&it| it == b'\n').count();
                format!("{}:{line}: {}", path.display(), errors[0])
            })?;
            for entry in resource.entries() {
                if let Entry::Message(message) = entry {
                    places.insert(message.id.name.to_owned(), path.clone());
                }
            }
            bundle.add_resource(resource).map_err(|errors| format!("{}: {}", path.display(), errors[0]))?;
        }
        Ok(Self { folder: folder.to_owned(), tag, bundle, places })
    }

    fn compile(&self, signatures: &[Signature], english: &Self) -> Result<Compiled, String> {
        let strays = self.places.iter().filter(|(id, _)| !english.places.contains_key(*id));
        let mut faults: Vec<String> =
            strays.map(|(id, path)| format!("{}: English has no message `{id}`", path.display())).collect();
        let mut lines = Vec::new();
        for signature @ Signature { id, .. } in signatures {
            let usual_place = self.folder.join(english.places[id].file_name().unwrap_or_default());
            match self.line(signature, &english.uses(id)) {
                Ok(line) => lines.push(line),
                Err(cause) => {
                    faults.push(format!("{}: `{id}` {cause}", self.places.get(id).unwrap_or(&usual_place).display()));
                }
            }
        }
        let compiled = Compiled { tag: self.tag.to_string(), folder: self.folder.clone(), lines };
        if faults.is_empty() { Ok(compiled) } else { Err(faults.join("\n")) }
    }

    fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        self.bundle.get_message(id)?.value()
    }

    fn uses(&self, id: &str) -> Uses {
        let mut uses = Uses::default();
        self.note_message(id, &mut uses, 0);
        uses
    }

    /// `depth` counts references, so that a circle of them ends. Fluent then reports it.
    fn note_message(&self, id: &str, uses: &mut Uses, depth: usize) {
        if let Some(pattern) = self.pattern(id).filter(|_| depth < 4) {
            self.note_pattern(pattern, uses, depth);
        }
    }

    fn note_pattern(&self, pattern: &Pattern<&str>, uses: &mut Uses, depth: usize) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    add(&mut uses.all, id.name);
                    add(&mut uses.printed, id.name);
                }
                Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                    self.note_message(id.name, uses, depth + 1);
                }
                Expression::Inline(_) => {}
                Expression::Select { selector, variants } => {
                    if let InlineExpression::VariableReference { id } = selector {
                        add(&mut uses.all, id.name);
                        add(&mut uses.selectors, id.name);
                    }
                    variants.iter().for_each(|variant| self.note_pattern(&variant.value, uses, depth));
                }
            }
        }
    }

    /// Returns a message's line of the table. An error is the end of a sentence that starts with its id.
    fn line(&self, Signature { id, variables }: &Signature, english: &Uses) -> Result<String, String> {
        let (pattern, uses) = (self.pattern(id).ok_or("is missing")?, self.uses(id));
        if let Some(name) = uses.all.iter().find(|name| !variables.contains(name)) {
            return Err(format!("has ${name}, which English does not"));
        } else if let Some(name) = english.printed.iter().find(|name| !uses.printed.contains(name)) {
            return Err(format!("leaves out ${name}"));
        } else if uses.selectors.len() > 1 {
            return Err("selects on more than one variable".to_owned());
        }
        let Some(selector) = variables.iter().position(|name| uses.selectors.contains(name)) else {
            return self.form(pattern, variables, None);
        };
        let (mut forms, mut choices) = (Vec::new(), String::from(table::mark(selector)));
        for count in table::counts() {
            let form = self.form(pattern, variables, Some((selector, count)))?;
            choices.push(table::choice(add(&mut forms, &form)));
        }
        Ok(forms.iter().fold(choices, |line, form| format!("{line}{}{form}", table::BETWEEN_FORMS)))
    }

    /// Resolves a pattern with a mark for each value. `selection` is the place of the value selected on, and its number.
    fn form(
        &self,
        pattern: &Pattern<&str>,
        variables: &[String],
        selection: Option<(usize, f64)>,
    ) -> Result<String, String> {
        let marks = variables.iter().enumerate().map(|(place, name)| (name, table::mark(place).to_string()));
        let (mut values, mut errors): (FluentArgs<'_>, _) = (marks.collect(), Vec::new());
        if let Some((place, count)) = selection {
            values.set(&variables[place], count);
        }
        // A long message may be wrapped in its file. The game breaks lines for itself.
        let form = self.bundle.format_pattern(pattern, Some(&values), &mut errors).replace(['\n', '\t'], " ");
        match (errors.first(), selection) {
            (Some(error), _) => Err(format!("cannot be resolved: {error}")),
            (None, Some((place, _))) => Ok(form.replace(SELECTOR_MARK, &table::mark(place).to_string())),
            (None, None) if form.contains(SELECTOR_MARK) => Err("has a number in braces; leave them out".to_owned()),
            (None, None) => Ok(form),
        }
    }
}

/// Adds an item to a list that lacks it, and returns its place.
fn add(list: &mut Vec<String>, item: &str) -> usize {
    list.iter().position(|other| other == item).unwrap_or_else(|| {
        list.push(item.to_owned());
        list.len() - 1
    })
}
