//! Writes the Rust that `src/language/mod.rs` includes: a name for each message, and each language's table.

use crate::messages::{Compiled, Signature};

/// The web page draws these messages itself, so the program has no use for them.
const PAGE_PREFIX: &str = "page-";

pub fn write(signatures: &[Signature], languages: &[Compiled], pseudo: &Compiled) -> String {
    let is_kept: Vec<bool> = signatures.iter().map(|signature| !signature.id.starts_with(PAGE_PREFIX)).collect();
    let kept = signatures.iter().zip(&is_kept).filter(|&(_, &is_kept)| is_kept).map(|(signature, _)| signature);
    let (plain, filled): (Vec<_>, Vec<_>) = kept.enumerate().partition(|(_, it)| it.variables.is_empty());
    let variants: Vec<String> = plain.iter().map(|(_, signature)| camel_case(&signature.id)).collect();
    let ids: Vec<&str> = plain.iter().map(|(_, signature)| signature.id.as_str()).collect();
    let folder = |language: &Compiled, typeface: String| {
        let lines = language.lines.iter().zip(&is_kept).filter(|&(_, &is_kept)| is_kept);
        let table: String = lines.flat_map(|(line, _)| [line, "\n"]).collect();
        format!("Folder {{ tag: {:?}, table: {table:?}, typeface: {typeface} }},\n", language.tag)
    };
    let folders: String = languages.iter().map(|language| folder(language, typeface(language))).collect();
    format!(
        "/// A message that takes no values. `PauseHint` is `pause-hint` in the files of `assets/languages`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Msg {{ {} }}
        static MESSAGES: [Msg; {}] = [Msg::{}];
        const MESSAGE_IDS: &str = {:?};
        impl Phrase {{ {} }}
        static FOLDERS: [Folder; {}] = [{folders}{}];",
        variants.join(", "),
        variants.len(),
        variants.join(", Msg::"),
        ids.join(" "),
        filled.iter().map(|&(line, signature)| constructor(line, signature)).collect::<String>(),
        languages.len() + 1,
        folder(pseudo, "None".to_owned()),
    )
}

fn camel_case(id: &str) -> String {
    id.split('-').filter_map(|word| word.split_at_checked(1)).map(|(first, rest)| first.to_uppercase() + rest).collect()
}

fn constructor(line: usize, Signature { id, variables }: &Signature) -> String {
    let each = |ending: &str| variables.iter().map(|name| name.replace('-', "_") + ending).collect::<String>();
    let (name, parameters, values) = (id.replace('-', "_"), each(": impl Into<Self>, "), each(".into(), "));
    format!("pub fn {name}({parameters}) -> Self {{ Self::filled({line}, &[{values}]) }}\n")
}

/// Returns the expression for the fonts in a language's folder. A typeface of one weight has no `bold.ttf`.
fn typeface(Compiled { folder, tag, .. }: &Compiled) -> String {
    let path = |name: &str| format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/languages/{tag}/{name}\")");
    if !folder.join("font.ron").exists() {
        return "None".to_owned();
    } else if !folder.join("plain.ttf").exists() {
        return format!("compile_error!(\"{tag} has a font.ron but no font; run `cargo xtask fonts`\")");
    }
    let has_bold = folder.join("bold.ttf").exists();
    format!(
        "Some(Typeface {{ recipe: include_str!({}), licence: include_str!({}), plain: include_bytes!({}), bold: {} }})",
        path("font.ron"),
        path("OFL.txt"),
        path("plain.ttf"),
        if has_bold { format!("Some(include_bytes!({}))", path("bold.ttf")) } else { "None".to_owned() },
    )
}
