//! The licences of others' work in the programs, as a text file for a package to carry.

use crate::licences::{self, Work};
use crate::{languages, project};
use anyhow::Result;

pub const FILE: &str = "LICENCES.txt";

/// Returns the fonts' licences and the crates', which are those that the game shows under Settings.
pub fn text() -> Result<String> {
    let mut text = format!("{} holds the work of others, under these licences.\n", project::NAME);
    for folder in languages::folders()? {
        if let Some(recipe) = folder.recipe()? {
            text += &section(&format!("The {} font", recipe.name), &folder.read("OFL.txt")?);
        }
    }
    for licence in licences::read()? {
        let works: String = licence.works.iter().map(credit).collect();
        text += &section(&licence.name, &format!("{works}\n{}", licence.terms.join("\n\n")));
    }
    Ok(text)
}

pub fn section(title: &str, body: &str) -> String {
    let lines: String = body.lines().flat_map(|line| [line, "\n"]).collect();
    format!("\n\n{title}\n{}\n\n{lines}", "=".repeat(title.len()))
}

fn credit(work: &Work) -> String {
    work.notices.iter().fold(format!("{}\n", work.name), |credit, notice| credit + "    " + notice + "\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_has_the_fonts_and_the_crates_with_their_owners_and_terms() {
        let text = super::text().unwrap();
        for words in [
            "SIL OPEN FONT LICENSE",
            "The ZCOOL KuaiLe font",
            "\nmacroquad ",
            "\n    Copyright ",
            "Permission is hereby granted",
        ] {
            assert!(text.contains(words), "{words}");
        }
    }
}
