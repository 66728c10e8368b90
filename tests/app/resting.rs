//! When the app lets the platform draw less often.

use crate::player::Player;
use sundown_roundup::app::Rest;

fn rests_after(player: &mut Player, script: &str) -> bool {
    player.run(script).0.app().rest().is_some()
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
fn a_pool_table_rests_only_while_it_waits_for_a_person() {
    let mut player = Player::new("open eight-ball");
    assert!(rests_after(&mut player, "wait 5000"));
    assert!(!rests_after(&mut player, "keydown up\nwait 3000\nkeyup up\nkey space"));
    let mut rolling_seconds = 0;
    while player.run("wait 1000").pool().moving {
        assert_eq!(player.0.app().rest(), None);
        rolling_seconds += 1;
    }
    assert!(rolling_seconds >= 3, "the break should outlast the lull");
}

#[test]
fn results_rest_once_their_stars_have_landed() {
    let mut player = Player::new("open day-2");
    while player.run("wait 500").screen() != "results" {}
    assert!(!rests_after(&mut player, "wait 3000"));
    assert!(rests_after(&mut player, "wait 4000"));
}

#[test]
fn a_field_and_the_touch_test_never_rest() {
    for game in ["paddock", "touch-test"] {
        assert!(!rests_after(&mut Player::new(&format!("open {game}")), "wait 9000"), "{game}");
    }
}

#[test]
fn a_menu_is_still_only_while_its_picture_stays_the_same() {
    let watch = |player: &mut Player, seconds: u32| {
        for _ in 0..10 * seconds {
            player.run("wait 100").0.app().picture();
        }
        player.0.app().rest()
    };
    for menu in ["open title", "open map", "open settings", "open paddock\nkey escape"] {
        let mut player = Player::new(menu);
        assert_eq!(watch(&mut player, 8), Some(Rest::Drifting), "{menu}");
        player.0.app().adjust(|settings| settings.reduced_motion = true);
        assert_eq!(watch(&mut player, 8), Some(Rest::Still), "{menu}");
        assert_eq!(watch(player.run("screen 400 800 2"), 1), Some(Rest::Drifting), "{menu}");
        assert_eq!(watch(&mut player, 3), Some(Rest::Still), "{menu}");
        assert_eq!(watch(player.run("key x"), 1), None, "{menu}");
    }
}
