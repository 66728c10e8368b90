//! Splits a level's text into tokens that know their lines, which the RON parser does not keep.

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    /// A name or a number, or anything else that runs up to a space or a mark.
    Word,
    /// What lies between a pair of quotation marks of any style.
    Quoted(String),
    /// A quotation mark with no partner on its line.
    OpenQuote,
    /// A `/*` with no `*/`.
    OpenComment,
    /// A bracket, a comma or a colon. `;` counts as a comma, and `=` as a colon.
    Mark(char),
    End,
}

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The offset of its first byte in the source.
    pub start: usize,
    pub line: usize,
}

impl Token<'_> {
    pub fn is(&self, mark: char) -> bool {
        self.kind == Kind::Mark(mark)
    }

    /// Returns what a word or a quotation says.
    pub fn says(&self) -> Option<&str> {
        match &self.kind {
            Kind::Word => Some(self.text),
            Kind::Quoted(text) => Some(text),
            _ => None,
        }
    }
}

const MARKS: [char; 10] = ['(', ')', '[', ']', '{', '}', ',', ':', ';', '='];
const DOUBLE_QUOTES: &[char] = &['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: &[char] = &['\'', '‘', '’'];

/// Returns the tokens without space and comments. The last is always [`Kind::End`], on the line of the one before it.
pub(super) fn split(source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut start, mut line) = (Vec::<Token<'_>>::new(), 0, 1);
    while let Some(first) = source[start..].chars().next() {
        let (kind, length) = next(first, &source[start..]);
        let text = &source[start..start + length];
        tokens.extend(kind.map(|kind| Token { kind, text, start, line }));
        line += text.matches('\n').count();
        start += length;
    }
    tokens.push(Token { kind: Kind::End, text: "", start, line: tokens.last().map_or(1, |last| last.line) });
    tokens
}

/// Returns the line of a part of a field in valid RON. `path` has an index for each list that the part is inside. A
/// field that is not there is on the first line.
pub(super) fn line_of(source: &str, field: &str, path: &[usize]) -> usize {
    let tokens = split(source);
    let Some(name) = tokens.windows(2).position(|pair| pair[0].text == field && pair[1].is(':')) else { return 1 };
    let mut rest = tokens[name..].iter().skip(if path.is_empty() { 0 } else { 2 });
    for &index in path {
        let (mut depth, mut commas) = (0, 0);
        rest.find(|token| {
            depth += i32::from(token.is('(') || token.is('[')) - i32::from(token.is(')') || token.is(']'));
            commas += usize::from(depth == 1 && token.is(','));
            commas == index
        });
    }
    rest.next().unwrap_or(&tokens[name]).line
}

/// Returns the kind and the length in bytes of what `rest` begins with. Space and comments have no kind.
fn next(first: char, rest: &str) -> (Option<Kind>, usize) {
    if is_space(first) {
        (None, first.len_utf8())
    } else if first == '#' || rest.starts_with("//") {
        (None, rest.find('\n').unwrap_or(rest.len()))
    } else if rest.starts_with("/*") {
        block_comment(rest).map_or((Some(Kind::OpenComment), rest.len()), |length| (None, length))
    } else if MARKS.contains(&first) {
        let mark = match first {
            ';' => ',',
            '=' => ':',
            mark => mark,
        };
        (Some(Kind::Mark(mark)), 1)
    } else if let Some(quotes) = [DOUBLE_QUOTES, SINGLE_QUOTES].into_iter().find(|quotes| quotes.contains(&first)) {
        let quoted = quotation(rest, quotes).map(|(text, length)| (Some(Kind::Quoted(text)), length));
        quoted.unwrap_or((Some(Kind::OpenQuote), first.len_utf8()))
    } else if let Some((text, length)) = raw_string(rest) {
        (Some(Kind::Quoted(text.to_owned())), length)
    } else {
        let ends_word = |&(at, letter): &(usize, char)| {
            let is_comment = letter == '#' || rest[at..].starts_with("//") || rest[at..].starts_with("/*");
            is_space(letter) || is_comment || MARKS.contains(&letter) || DOUBLE_QUOTES.contains(&letter)
        };
        (Some(Kind::Word), rest.char_indices().find(ends_word).map_or(rest.len(), |(at, _)| at))
    }
}

/// Whether a character is space, or one of the unseen marks that come along with pasted text.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Returns the length of a comment, which may hold others, or `None` if it never ends.
fn block_comment(rest: &str) -> Option<usize> {
    let (mut depth, mut at) = (0, 0);
    loop {
        let (change, length) = match rest.as_bytes().get(at..at + 2)? {
            b"/*" => (1, 2),
            b"*/" => (-1, 2),
            _ => (0, 1),
        };
        (depth, at) = (depth + change, at + length);
        if depth == 0 {
            return Some(at);
        }
    }
}

/// Returns what a quotation says and its length, or `None` if its line ends first.
fn quotation(rest: &str, quotes: &[char]) -> Option<(String, usize)> {
    let mut letters = rest.char_indices().take_while(|&(_, letter)| letter != '\n');
    let start = letters.next()?.1.len_utf8();
    loop {
        match letters.next()? {
            (_, '\\') => drop(letters.next()),
            (end, letter) if quotes.contains(&letter) => {
                let inside = &rest[start..end];
                let text = ron::from_str(&format!("\"{inside}\"")).unwrap_or_else(|_| inside.to_owned());
                return Some((text, end + letter.len_utf8()));
            }
            _ => {}
        }
    }
}

/// Returns what a string such as `r#"text"#` says, and its length.
fn raw_string(rest: &str) -> Option<(&str, usize)> {
    let hashes = rest.strip_prefix('r')?;
    let quote = hashes.trim_start_matches('#');
    let closing = format!("\"{}", &hashes[..hashes.len() - quote.len()]);
    let (text, after) = quote.strip_prefix('"')?.split_once(&closing)?;
    (!text.contains('\n')).then_some((text, rest.len() - after.len()))
}
