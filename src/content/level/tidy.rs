//! Reads past the slips in a level that is not quite RON. A slip that can mean only one thing is put right, and any
//! other is a fault that names its line and field, and shows what to type.

use super::fields::{self, COUNT, FIELDS, Field, HERD, Shape};
use super::numbers;
use super::tokens::{self, Kind, Token};
use crate::content::{Fault, short};
use std::fmt::{Display, Write};

/// Returns the level as plain RON, with each value on the line where it was typed.
pub(super) fn tidy(id: &str, source: &str) -> Result<String, Fault> {
    let mut tidier =
        Tidier { id, source, tokens: tokens::split(source), next: 0, given: Vec::new(), ron: String::new(), line: 1 };
    tidier.level()?;
    Ok(tidier.ron)
}

struct Tidier<'a> {
    id: &'a str,
    source: &'a str,
    tokens: Vec<Token<'a>>,
    /// The index of the first token that has not been taken.
    next: usize,
    /// The fields that have been met. The last is the one being read.
    given: Vec<&'static Field>,
    /// What has been written, and the line that it has reached.
    ron: String,
    line: usize,
}

impl<'a> Tidier<'a> {
    fn level(&mut self) -> Result<(), Fault> {
        self.next += usize::from(self.peek().text == "Level");
        if !self.take('(') {
            return Err(self.unexpected("`(` before the first field, and `)` after the last"));
        }
        while !self.take_after_commas(')') {
            self.field()?;
            self.ron.push(',');
        }
        let closing = self.last().line;
        self.skip_commas();
        if self.peek().kind != Kind::End {
            let follows = short(self.peek().text);
            return Err(
                self.slip(closing, format!("a `)` ends the level, but `{follows}` follows; remove one of them"))
            );
        }
        match FIELDS.iter().find(|field| field.is_needed && !self.is_given(field)) {
            Some(field) => Err(Fault::on_line(self.id, 1, fields::missing(field.name))),
            None => Ok(()),
        }
    }

    fn field(&mut self) -> Result<(), Fault> {
        let (name, line) = (self.peek().says(), self.peek().line);
        let fault = |cause: String| Err(Fault::on_line(self.id, line, cause));
        match (name, name.and_then(Field::named)) {
            (_, Some(field)) if self.is_given(field) => fault(format!("`{}` is given twice; keep one", field.name)),
            (_, Some(field)) => {
                self.given.push(field);
                self.write(field.name, 1);
                self.need(':')?;
                self.value(field.shape)
            }
            (Some(name), None) if self.is_field_at(self.next) || line > self.last().line => {
                let known = FIELDS.map(|field| field.name).join(", ");
                fault(format!("there is no field `{}`; there are {known}, and `//` starts a comment", short(name)))
            }
            _ if self.peek().kind == Kind::End => {
                fault("the file ends before the level does; type `)` after the last field".to_owned())
            }
            _ => Err(self.unexpected("the next field")),
        }
    }

    fn value(&mut self, shape: Shape) -> Result<(), Fault> {
        match shape {
            Shape::Text if self.peek().kind == Kind::Word => Err(self.unexpected("text in quotation marks")),
            Shape::Text => self.plain("text in quotation marks", 1, |text| Some(format!("{text:?}"))),
            Shape::Species => self.plain("a species", 1, |name| Some(format!("{name:?}"))),
            Shape::Whole(most) => {
                let length = self.number_length();
                let is_too_large = numbers::whole(self.typed(length)).is_some_and(|number| number > most.into());
                let wanted = if is_too_large { "a smaller number" } else { "a whole number in plain digits" };
                self.plain(wanted, length, |typed| numbers::whole(typed).filter(|_| !is_too_large))
            }
            Shape::Seconds => self.decimal("a number of seconds", self.number_length(), numbers::seconds),
            Shape::Units => self.decimal("a number", 1, numbers::decimal),
            Shape::Choice(names) => self.choice(names()).map(drop),
            Shape::Feat => match self.choice(fields::feats())? {
                "Catch" => self.value(HERD),
                _ => self.tuple(&[COUNT]),
            },
            Shape::Goal => match self.choice(fields::goals())? {
                "Points" => Ok(()),
                "Boss" => self.tuple(&[Shape::Species]),
                _ => self.tuple(&[COUNT]),
            },
            Shape::Tuple(parts) => self.tuple(parts),
            Shape::List(&item) => self.list(item),
        }
    }

    fn decimal(&mut self, wanted: &str, length: usize, read: fn(&str) -> Option<f32>) -> Result<(), Fault> {
        self.plain(wanted, length, |typed| read(typed).map(|number| format!("{number:?}")))
    }

    fn choice(&mut self, names: &[&'static str]) -> Result<&'static str, Fault> {
        let find = |typed: &str| names.iter().copied().find(|name| name.eq_ignore_ascii_case(typed));
        let found = find(self.typed(1));
        self.plain(&format!("one of {}", names.join(", ")), 1, |_| found).map(|()| found.unwrap_or_default())
    }

    /// Takes a value that has no brackets and is `length` tokens long, and writes what `read` makes of it.
    fn plain<T: Display>(
        &mut self,
        wanted: &str,
        length: usize,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<(), Fault> {
        if self.peek().says().is_none() || self.is_field_at(self.next) {
            return Err(self.absent(wanted));
        }
        let typed = self.typed(length);
        let cause = || format!("expected {wanted}, but found `{}`", short(typed));
        let value = read(typed).ok_or_else(|| self.slip(self.peek().line, cause()))?;
        self.write(value, length);
        Ok(())
    }

    /// Reads values in round brackets. Their commas are not optional, since `1 200` could be one number or two.
    fn tuple(&mut self, parts: &[Shape]) -> Result<(), Fault> {
        self.open('(')?;
        for (index, &part) in parts.iter().enumerate() {
            if index > 0 && !self.take(',') {
                return Err(self.absent(&format!("{} values with commas between them", parts.len())));
            }
            self.value(part)?;
        }
        if self.take_after_commas(')') {
            Ok(())
        } else if self.is_digit_at(self.next) {
            Err(self.unexpected(&format!("only {} values, with no comma inside a number", parts.len())))
        } else {
            Err(self.absent("`)`"))
        }
    }

    fn list(&mut self, item: Shape) -> Result<(), Fault> {
        self.open('[')?;
        while !self.take_after_commas(']') {
            let next = self.peek();
            let is_next_list = next.is('[') && matches!(item, Shape::Tuple(_)) && next.line > self.last().line;
            if is_next_list || next.is(')') || next.kind == Kind::End || self.is_field_at(self.next) {
                return Err(self.absent("`]`"));
            }
            self.value(item)?;
            self.ron.push(',');
        }
        Ok(())
    }

    /// Returns how many tokens the next number has, with any commas or spaces inside it and any unit after it.
    fn number_length(&self) -> usize {
        let goes_on = |&at: &usize| {
            let token = &self.tokens[at];
            let is_word = token.kind == Kind::Word && !self.is_field_at(at);
            let is_inner_mark = (token.is(',') || token.is(':')) && self.is_digit_at(at + 1);
            (is_word || is_inner_mark) && token.line == self.peek().line
        };
        1 + (self.next + 1..self.tokens.len()).take_while(goes_on).count()
    }

    /// Returns what the next `length` tokens say.
    fn typed(&self, length: usize) -> &str {
        let (first, last) = (self.peek(), &self.tokens[self.next + length - 1]);
        first.says().filter(|_| length == 1).unwrap_or(&self.source[first.start..last.start + last.text.len()])
    }

    fn peek(&self) -> &Token<'a> {
        &self.tokens[self.next]
    }

    fn last(&self) -> &Token<'a> {
        &self.tokens[self.next.saturating_sub(1)]
    }

    fn is_given(&self, field: &Field) -> bool {
        self.given.iter().any(|given| given.name == field.name)
    }

    fn is_digit_at(&self, at: usize) -> bool {
        self.tokens[at].text.starts_with(|letter: char| letter.is_ascii_digit())
    }

    fn is_field_at(&self, at: usize) -> bool {
        self.tokens[at].says().is_some() && !self.is_digit_at(at) && self.tokens[at + 1].is(':')
    }

    /// Takes `length` tokens, and writes `text` in their place.
    fn write(&mut self, text: impl Display, length: usize) {
        let line = self.peek().line;
        // Writing to a `String` cannot fail.
        let _ = write!(self.ron, "{}{text}", "\n".repeat(line - self.line));
        (self.line, self.next) = (line, self.next + length);
    }

    fn take(&mut self, mark: char) -> bool {
        let is_there = self.peek().is(mark);
        if is_there {
            self.write(mark, 1);
        }
        is_there
    }

    fn skip_commas(&mut self) {
        self.next += self.tokens[self.next..].iter().take_while(|token| token.is(',')).count();
    }

    fn take_after_commas(&mut self, mark: char) -> bool {
        self.skip_commas();
        self.take(mark)
    }

    fn need(&mut self, mark: char) -> Result<(), Fault> {
        if self.take(mark) { Ok(()) } else { Err(self.absent(&format!("`{mark}`"))) }
    }

    fn open(&mut self, bracket: char) -> Result<(), Fault> {
        if self.is_field_at(self.next) {
            return self.need(bracket);
        }
        if self.take(bracket) { Ok(()) } else { Err(self.unexpected(&format!("`{bracket}`"))) }
    }

    /// Returns a fault for something that was left out, which belongs on the line of the token before it.
    fn absent(&self, wanted: &str) -> Fault {
        if self.peek().line == self.last().line || self.peek().kind == Kind::OpenQuote {
            return self.unexpected(wanted);
        }
        self.slip(self.last().line, format!("expected {wanted}, but the line ends"))
    }

    /// Returns a fault for a next token that does not belong.
    fn unexpected(&self, wanted: &str) -> Fault {
        let found = match self.peek() {
            Token { kind: Kind::End, .. } => "the end of the file".to_owned(),
            token if token.text.contains(char::is_control) => format!("a control character in {:?}", short(token.text)),
            token => format!("`{}`", short(token.text)),
        };
        self.slip(self.peek().line, format!("expected {wanted}, but found {found}"))
    }

    /// Returns a fault in the field being read. A quotation or a comment that is left open spoils the rest of its line,
    /// so it is taken for the real cause.
    fn slip(&self, line: usize, cause: String) -> Fault {
        let is_open = |kind: Kind| self.tokens.iter().any(|token| token.kind == kind && token.line == line);
        let cause = if is_open(Kind::OpenComment) {
            return Fault::on_line(self.id, line, "this comment never ends; type `*/` after it");
        } else if is_open(Kind::OpenQuote) {
            "a quotation mark `\"` is missing".to_owned()
        } else {
            cause
        };
        let cause = match self.given.last() {
            Some(field) => format!("in `{}`, {cause}; type it like `{}`", field.name, field.example_line()),
            None => cause,
        };
        Fault::on_line(self.id, line, cause)
    }
}
