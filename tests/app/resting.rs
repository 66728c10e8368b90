//! When the app lets the platform draw less often.

use crate::player::Player;

fn rests_after(player: &mut Player, script: &str) -> bool {
    player.run(script).0.app().is_resting()
}

#[test]
fn a_menu_rests_when_it_is_left_alone_and_wakes_at_any_press() {
    for menu in ["open title", "open map", "open settings", "open paddock\nkey escape"] {
        let mut player = Player::new(menu);
        assert!(!rests_after(&mut player, "wait 1000"), "{menu}");
        assert!(rests_after(&mut player, "wait 3000"), "{menu}");
        assert!(!rests_after(&mut player, "key x"), "{menu}");
        assert!(rests_after(&mut player, "wait 4000"), "{menu}");
        assert!(!rests_after(&mut player, "down 1 -50 -50"), "{menu}");
        assert!(!rests_after(&mut player, "wait 9000"), "a finger is still down: {menu}");
    }
}

#[test]
fn a_game_never_rests() {
    for game in ["paddock", "table-1", "touch-test"] {
        assert!(!rests_after(&mut Player::new(&format!("open {game}")), "wait 9000"), "{game}");
    }
}
