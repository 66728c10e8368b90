//! A pseudo-language for proofreading layouts: English with accents, and half as long again.

use crate::messages::{Compiled, Signature, table};

/// The tag that Android gives its own pseudo-language.
const TAG: &str = "en-XA";

pub fn of(signatures: &[Signature], english: &Compiled) -> Compiled {
    let line = |(signature, line): (&Signature, &String)| match line.split_once(table::BETWEEN_FORMS) {
        _ if signature.id.starts_with("number-") => line.clone(),
        Some((choices, forms)) => forms
            .split(table::BETWEEN_FORMS)
            .fold(choices.to_owned(), |line, form| format!("{line}{}{}", table::BETWEEN_FORMS, lengthened(form))),
        None => lengthened(line),
    };
    let lines = signatures.iter().zip(&english.lines).map(line).collect();
    Compiled { tag: TAG.to_owned(), folder: english.folder.clone(), lines }
}

/// Doubles letters at even intervals, so that the words grow and no place to break a line is added.
fn lengthened(form: &str) -> String {
    let extra = form.chars().filter(|&character| table::place_of(character).is_none()).count().div_ceil(2);
    let letters = form.chars().filter(char::is_ascii_alphabetic).count();
    let (mut long, mut seen) = (String::new(), 0);
    for character in form.chars() {
        long.push(accented(character));
        if character.is_ascii_alphabetic() {
            let copies = (seen + 1) * extra / letters - seen * extra / letters;
            long.extend(std::iter::repeat_n(character.to_ascii_lowercase(), copies));
            seen += 1;
        }
    }
    long
}

fn accented(letter: char) -> char {
    let mut pairs = "aeiouyAEIOU".chars().zip("åéìöüýÅÉÌÖÜ".chars());
    pairs.find(|&(plain, _)| plain == letter).map_or(letter, |(_, accented)| accented)
}
