//! A name for the game's rules as they stand, which recordings carry. It changes when the same touches may score
//! differently.

use super::assets::Assets;
use std::sync::LazyLock;

/// A checksum of how some fixed games go, which stands for the rules that are written in Rust. When one of those games
/// goes another way, `tests/app/files/rules_id.rs` fails and gives the new value.
pub const PLAY_CHECKSUM: u32 = 0x873b_973b;

/// The files of `assets/` that decide how a game goes, by the start of their paths.
const DECIDING: [&str; 5] = ["campaign.ron", "daily.ron", "levels/", "species.ron", "tuning.ron"];
const POOL_TABLE: &str = include_str!("../../assets/pool/green.ron");

/// Returns the name of today's rules, as eight hexadecimal digits.
pub fn rules_id() -> &'static str {
    static ID: LazyLock<String> = LazyLock::new(|| id_of(&Assets::embedded()));
    &ID
}

fn id_of(assets: &Assets) -> String {
    let files = assets.files.iter().filter(|(path, _)| DECIDING.iter().any(|start| path.starts_with(start)));
    let lines = files.flat_map(|(path, &text)| [path.as_str(), text]).chain([POOL_TABLE]).flat_map(str::lines);
    let words = lines.flat_map(|line| line.split_once("//").map_or(line, |(code, _)| code).split_whitespace());
    let mut checksum = crc32fast::Hasher::new_with_initial(PLAY_CHECKSUM);
    words.for_each(|word| checksum.update(word.as_bytes()));
    format!("{:08x}", checksum.finalize())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id_after(path: &str, old: &str, new: &str) -> String {
        let mut assets = Assets::embedded();
        let text = assets.text(path).unwrap();
        assert!(text.contains(old));
        assets.files.insert(path.to_owned(), text.replace(old, new).leak());
        id_of(&assets)
    }

    #[test]
    fn it_follows_the_numbers_of_play_but_not_comments_line_endings_or_art() {
        for path in ["levels/day-3.ron", "levels/table-2.ron", "species.ron", "tuning.ron"] {
            assert_ne!(id_after(path, "0", "1"), rules_id(), "{path}");
            assert_eq!(id_after(path, "\n", " // A remark.\r\n"), rules_id(), "{path}");
        }
        assert_eq!(id_after("art/words.svg", "0", "1"), rules_id());
    }
}
