//! Glyphs are made as they are first written, in a strip of the texture that they take turns in.

use crate::player::*;
use sundown_roundup::language::Language;

/// Returns how many times the strip has been emptied, and how many glyphs it holds.
fn made(player: &mut Player) -> (u64, usize) {
    player.0.app().picture().1.glyphs_made()
}

/// Fills the screen with a notice of this many different Chinese characters.
fn show_characters(player: &mut Player, count: usize) {
    let all = std::collections::BTreeSet::from_iter(Language::tagged("zh-Hans").unwrap().all_text().chars());
    player.0.app().tell_of_crash(&all.into_iter().rev().take(count).collect::<String>());
    player.run("wait 500");
}

#[test]
fn a_whole_day_fits_the_strip_so_no_glyph_is_made_twice_in_play() {
    let script = bot_script("day-2").0.replace("screen 390 844 1", "screen 390 844 3");
    for tag in ["en", "ru", "ja", "zh-Hans"] {
        let mut player = Player::new(&format!("screen 390 844 3\nlanguage {tag}"));
        for lines in script.lines().collect::<Vec<_>>().chunks(12) {
            made(player.run(&lines.join("\n")));
        }
        assert!(matches!(made(&mut player), (0, 30..)), "{tag}: {:?}", made(&mut player));
    }
}

#[test]
fn a_screen_looks_the_same_once_the_strip_has_been_emptied() {
    let picture = |has_filled_it: bool| {
        let mut player = Player::new("screen 390 844 3\nopen title");
        for language in Language::all().filter(|_| has_filled_it) {
            for name in ["settings", "album", "calendar", "map", "touch-test"] {
                made(player.run(&format!("language {}\nopen {name}\nwait 500", language.tag())));
            }
        }
        player.0.image();
        for name in ["closing-spring", "closing-winter", "credits"].iter().filter(|_| has_filled_it) {
            made(player.run(&format!("open {name}\nwait 7000")));
        }
        assert_eq!(made(&mut player).0 > 0, has_filled_it);
        player.run("language ru\nopen settings\nwait 500").0.image().pixels
    };
    let (fresh, used) = (picture(false), picture(true));
    // Sampling rounds a little differently at another place in the texture.
    let differing = fresh.iter().zip(&used).filter(|(fresh, used)| fresh[0].abs_diff(used[0]) > 4).count();
    assert_eq!(differing, 0);
}

#[test]
fn a_picture_with_more_glyphs_than_fit_has_them_all_less_sharply_and_then_rests() {
    let triangles = |screen: &str| {
        let mut player = Player::new(&format!("screen {screen}\nlanguage zh-Hans\nopen settings"));
        show_characters(&mut player, 600);
        let (before, settled) = (player.state().draw.triangles, made(&mut player));
        assert_eq!(made(player.run("wait 100")), settled);
        player.0.app().file_chosen(Ok(Vec::new()));
        (before - player.run("wait 500").state().draw.triangles, settled.0)
    };
    let ((small, small_turns), (large, large_turns)) = (triangles("440 860 1"), triangles("440 860 4"));
    assert!(small > 1000 && small_turns == 0 && large_turns > 1, "{small} {small_turns} {large_turns}");
    assert_eq!(small, large);
}
