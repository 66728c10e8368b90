//! The animals on the field show what the rules have them do.

use crate::player::{Player, line, voices};
use glam::{UVec2, Vec2, vec2};
use sundown_roundup::anim::{Animator, Layer};
use sundown_roundup::content::{Move, RigId};
use sundown_roundup::screens::report::AnimalReport;

/// A day with one herd on the field, and perhaps a patch that covers nearly all of it.
fn day_of(species: &str, patches: &str) -> Player {
    let level = format!(
        r#"(name: "Stage", seed: 3, seconds: 90, quota: 100, star_score: 200, feat: Herd(2), patches: [{patches}],
            waves: [[("{species}", 1)]], wave_seconds: 600)"#
    );
    let mut player = Player::new("");
    player.open_source(&level);
    player
}

fn star(player: &mut Player) -> AnimalReport {
    player.round().animals[0]
}

/// The whole-body clips that it goes through, each with what the rules had it doing as the clip began.
fn scenes(player: &mut Player, seconds: usize) -> Vec<(Option<Move>, Option<&'static str>)> {
    let mut scenes: Vec<_> =
        (0..seconds * 20).map(|_| star(player.run("wait 50"))).map(|it| (it.shows, it.doing)).collect();
    scenes.dedup_by_key(|(shows, _)| *shows);
    scenes
}

fn wait_for(player: &mut Player, clip: Move) {
    assert!((0..400).any(|_| star(player.run("wait 50")).shows == Some(clip)), "it never came to {clip:?}");
}

/// What is on screen within 45 points of a point.
fn pixels_round(player: &mut Player, at: Vec2) -> Vec<[u8; 4]> {
    let (image, corner) = (player.0.image(), (at - 45.0).as_uvec2());
    (0..90 * 90).map(|index| image.pixel(corner + UVec2::new(index % 90, index / 90))).collect()
}

const WINDS_UP: (Option<Move>, Option<&str>) = (Some(Move::WindUp), Some("telling"));
const ACTS: (Option<Move>, Option<&str>) = (Some(Move::Act), Some("acting"));

#[test]
fn a_lion_naps_winds_up_roars_strolls_and_lies_down_again() {
    let naps = (Some(Move::Nap), None);
    assert_eq!(scenes(&mut day_of("lion", ""), 12)[..5], [naps, WINDS_UP, ACTS, (None, None), naps]);
}

#[test]
fn a_hazard_always_winds_up_before_it_acts() {
    for hazard in ["porcupine", "elephant"] {
        assert_eq!(scenes(&mut day_of(hazard, ""), 7)[..4], [(None, None), WINDS_UP, ACTS, (None, None)], "{hazard}");
    }
}

#[test]
fn a_brushed_armadillo_is_curled_until_it_has_stopped_and_then_opens() {
    let mut player = Player::new("open paddock\nplace armadillo 195 420");
    player.stroke(&line(vec2(195.0, 470.0), vec2(195.0, 425.0)));
    assert_eq!(scenes(&mut player, 4), [(Some(Move::Curl), Some("rolling")), (None, None)]);
}

#[test]
fn a_penguin_slides_on_ice_and_never_on_grass() {
    wait_for(&mut day_of("penguin", "(Ice, 450, 500, 400), (Ice, 450, 1100, 400)"), Move::Skid);
    assert_eq!(scenes(&mut day_of("penguin", ""), 10), [(None, None)]);
}

#[test]
fn an_app_that_is_killed_in_the_middle_of_a_roar_comes_back_to_the_same_picture_of_it() {
    let mut player = day_of("lion", "");
    wait_for(&mut player, Move::Act);
    let at = star(player.run("suspend\nresume\nwait 1000")).at;
    // The pause pen hides him, so he is looked at through the resume dial, before time goes on.
    let mane = |player: &mut Player| -> Vec<bool> {
        pixels_round(player.run("key escape\nwait 400"), at)
            .iter()
            .map(|&[red, green, blue, _]| red > 190 && green < 150 && blue < 90)
            .collect()
    };
    let roaring = mane(&mut player);
    assert!(roaring.iter().filter(|&&is_mane| is_mane).count() > 200, "he can be seen");
    assert_eq!(star(player.run("relaunch\nsettle\nwait 1000")).shows, Some(Move::Act));
    // The hint's ghost rope, which is not saved, may graze him.
    let changed = mane(&mut player).iter().zip(&roaring).filter(|(after, before)| after != before).count();
    assert!(changed < 10, "{changed} pixels of his mane");
}

#[test]
fn an_animal_looks_at_a_finger() {
    let zebra = vec2(195.0, 420.0);
    let watching = |finger: Vec2| {
        let mut player = Player::new("open paddock\nplace zebra 195 420");
        pixels_round(player.touch("down", 1, finger).run("wait 400"), zebra)
    };
    // From beyond its notice, the side makes no difference.
    assert!(watching(zebra + Vec2::Y * 230.0) == watching(zebra - Vec2::Y * 230.0));
    assert!(watching(zebra + Vec2::Y * 130.0) != watching(zebra - Vec2::Y * 130.0));
}

#[test]
fn a_crowd_that_is_startled_again_and_again_is_heard_only_now_and_then() {
    let mut player = Player::new("open paddock");
    player.herd("zebra", 8, vec2(195.0, 420.0)).run("wait 3000");
    let (heard, through) = (player.listening(), line(vec2(40.0, 420.0), vec2(350.0, 420.0)));
    for _ in 0..10 {
        player.stroke(&through).run("wait 900");
    }
    let heard = voices(&heard.borrow());
    assert!((3..=5).contains(&heard.len()) && heard.iter().all(|&voice| voice == "zebra"), "{heard:?}");
}

#[test]
fn playing_fading_and_posing_allocate_nothing() {
    let mut lion = Animator::new(RigId::named("lion").unwrap());
    let counted = allocation_counter::measure(|| {
        for clip in lion.rig().get().moves() {
            lion.play(Layer::Legs, clip, 0.3);
            lion.take_over(clip, 0.3);
            lion.advance(0.1);
            std::hint::black_box(lion.pose(0.005).transforms(lion.rig().get()));
        }
    });
    assert_eq!(counted.count_total, 0);
}
