//! Reads one line of a file that has a JSON object on each.

use serde::de::DeserializeOwned;

/// Parses a line. An error gives the cause, in words for a person.
pub fn parse<T: DeserializeOwned>(line: &str) -> Result<T, String> {
    if line.trim_start().starts_with('[') {
        return Err("this is a JSON array; give one object on each line, as `jq -c '.[]'` writes them".to_owned());
    }
    serde_json::from_str(line.trim_end()).map_err(|error| {
        if error.is_eof() {
            return "the line ends inside its JSON object; give each whole on one line, as `jq -c` writes it"
                .to_owned();
        }
        // The parser's line number is always 1, and would contradict the file's.
        error.to_string().replace(" at line 1 column ", " at column ")
    })
}
