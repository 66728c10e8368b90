//! How much is made of a haul of each tier.

use super::*;
use sundown_roundup::lasso::Tier;

const TIERS: [Tier; 4] = [Tier::Small, Tier::Good, Tier::Great, Tier::Grand];

#[test]
fn each_tier_has_its_own_sound_and_only_a_clover_holds_its_breath() {
    for (kinds, tier) in (1..).zip(TIERS) {
        let mut player = Player::opening("paddock", "");
        player.bank_kinds(kinds);
        let frames: Vec<_> = (0..300).map(|_| player.sense()).collect();
        let when = |cue: Cue| frames.iter().position(|(cues, ..)| cues.contains(&cue));
        let cheer = when(Cue::Haul { tier, animals: 2 * kinds as u8 }).expect("the haul is heard");
        let hushed: Vec<usize> = (0..frames.len()).filter(|&frame| frames[frame].1.is_hushed).collect();
        let felt = frames.iter().filter(|(.., is_felt)| *is_felt).count();
        if tier == Tier::Grand {
            let breath = when(Cue::Breath).unwrap();
            assert!((39..=40).contains(&(cheer - breath)) && hushed.into_iter().eq(breath..cheer) && felt > 3);
        } else {
            assert_eq!((when(Cue::Breath), hushed.len(), felt), (None, 0, 1), "{tier:?}");
        }
        assert!(when(Cue::Latch).unwrap() > cheer + 50);
    }
}

/// Returns the most triangles that a haul adds to the picture of the empty field, and the tenths of a second for which
/// it adds any to speak of.
fn spectacle(player: &mut Player, kinds: usize) -> (usize, usize) {
    let empty = player.run("open paddock\nwait 100").state().draw.triangles;
    player.bank_kinds(kinds).run("wait 600");
    let added: Vec<usize> =
        (0..30).map(|_| player.run("wait 100").state().draw.triangles.saturating_sub(empty)).collect();
    (added.iter().copied().max().unwrap(), added.iter().filter(|&&added| added > 150).count())
}

#[test]
fn each_tier_is_a_larger_and_a_longer_show_and_reduced_motion_has_no_confetti() {
    let mut player = Player::new("rate 20");
    let shows = [1, 2, 3, 4].map(|kinds| spectacle(&mut player, kinds));
    assert!(shows.windows(2).all(|it| it[1].0 > it[0].0 && it[1].1 >= it[0].1), "{shows:?}");
    assert!(shows[3].1 >= shows[0].1 + 8, "{shows:?}");
    let calm = spectacle(player.run(CALM), 4);
    assert!(calm.0 < shows[3].0 / 2, "{calm:?} against {shows:?}");
}

#[test]
fn the_rules_and_the_rope_do_not_wait_for_a_breath() {
    let mut player = Player::opening("paddock", "");
    let late = vec2(195.0, 640.0);
    player.herd("zebra", 1, late).bank_kinds(4).run("wait 80");
    let (score, crouched) = (player.score(), player.homeward().runners);
    let quick: Vec<Vec2> = circle(late, 40.0).into_iter().step_by(2).collect();
    assert!(player.stroke(&quick).score() > score && score > 0);
    let still = player.homeward();
    assert!(crouched.len() == 8 && still.open == 0.0);
    assert!(still.runners.iter().map(|it| it.feet).eq(crouched.iter().map(|it| it.feet)));
}

#[test]
fn ten_clovers_on_each_others_heels_each_get_a_chord_and_leave_nothing_behind() {
    let mut player = Player::opening("paddock", "");
    let heard = player.listening();
    for _ in 0..10 {
        player.bank_kinds(4).run("wait 100");
    }
    let after = player.run("wait 3000").homeward();
    let chords = heard.borrow().iter().filter(|cue| matches!(cue, Cue::Haul { tier: Tier::Grand, .. })).count();
    assert_eq!((chords, player.round().caught, after.open, after.runners.len()), (10, 80, 0.0, 0));
}

#[test]
fn a_pause_in_the_breath_does_not_leave_the_music_hushed() {
    let mut player = Player::opening("paddock", "");
    assert!(player.bank_kinds(4).run("wait 150").sense().1.is_hushed);
    let paused = player.run("key escape\nwait 100").sense().1;
    assert!(paused.is_ducked && !paused.is_hushed);
}
