//! The results and the words on the field say what really happened, to whoever it happened to.

use crate::player::*;
use glam::vec2;
use sundown_roundup::paint::Art;

#[test]
fn a_game_in_which_nobody_came_home_gets_no_parade_star_or_best() {
    for game in ["stampede", "versus", SHORT] {
        let mut player = Player::new(&format!("rate 10\nopen {game}"));
        assert!((0..30).any(|_| player.run("wait 5000").screen() == "results"));
        assert!(player.run("wait 2000").state().parade.is_empty(), "{game}");
        assert!(![Art::StarSmiling, Art::Pennant].into_iter().any(|art| player.shows(art)), "{game}");
        assert!(!player.words().concat().to_lowercase().contains("best"), "{game}");
        assert!(!player.run("tap Map\ntap More games").words().concat().contains("Best"), "{game}");
    }
}

#[test]
fn both_of_a_team_are_shown_its_feat_and_its_card_shows_its_best() {
    let mut player = Player::new("rate 10\nopen team\nwait 1000");
    assert_eq!(player.words().iter().filter(|words| words.contains("hauls of two kinds")).count(), 2);
    let best = format!("Best {}", player.catch_something().score());
    assert!(player.run("wait 90000\ntap Map\ntap More games").words().contains(&best));
}

#[test]
fn words_stand_above_the_loop_as_its_own_player_sees_it() {
    // Both players draw the same mixed loop round the whole field, but each begins in their own half.
    for (from, up) in [(0.2, -1.0), (0.7, 1.0)] {
        let mut player = Player::new("open versus\nwait 1000");
        let ring: Vec<_> = arc(vec2(0.0, 0.0), 1.0, from, from + 1.0);
        let ring: Vec<_> = ring.into_iter().map(|at| vec2(195.0, 422.0) + at * vec2(170.0, 250.0)).collect();
        let lines = player.draw(1, &ring).run("wait 400").0.app().text_capture().lines;
        let words = lines.iter().find(|line| line.words == "One kind!").unwrap().rect.centre();
        assert!((words.y - ring[0].y) * up > 40.0, "{words} for {}", ring[0]);
    }
}
