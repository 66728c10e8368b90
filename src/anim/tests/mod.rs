//! What the animator can do, a test for each claim.

mod cast;
mod properties;

use super::*;
use crate::content::{Move, RigId};
use nanoserde::{DeJson, SerJson};

fn playing(rig: &str, clips: &[(Layer, Move)]) -> Animator {
    let mut animator = Animator::new(RigId::named(rig).unwrap());
    for &(layer, clip) in clips {
        animator.play(layer, clip, 0.0);
    }
    animator
}

fn after(seconds: f32, mut animator: Animator) -> Animator {
    animator.advance(seconds);
    animator
}

fn joint(animator: &Animator, bone: &str) -> Joint {
    animator.pose(0.0).0[animator.rig().get().bone(bone).unwrap()]
}

/// Returns the largest difference in any one figure.
fn apart(a: Joint, b: Joint) -> f32 {
    let shift = (a.shift - b.shift).abs().max_element();
    [a.turn - b.turn, a.stretch - b.stretch, a.grow - b.grow].map(f32::abs).into_iter().fold(shift, f32::max)
}

fn poses_apart(a: Pose, b: Pose) -> f32 {
    a.0.into_iter().zip(b.0).map(|(a, b)| apart(a, b)).fold(0.0, f32::max)
}

fn through_json(animator: &Animator) -> Animator {
    let record = AnimatorRecord::deserialize_json(&animator.pack().serialize_json()).unwrap();
    Animator::unpack(animator.rig(), &record)
}

#[test]
fn each_layer_moves_the_bones_that_its_clip_names_and_no_others() {
    let (walk, graze) = ((Layer::Legs, Move::Walk), (Layer::Body, Move::Graze));
    let [walking, grazing, both] = [&[walk][..], &[graze], &[walk, graze]].map(|it| after(1.0, playing("zebra", it)));
    assert_eq!(joint(&walking, "jaw"), Joint::default());
    assert_eq!(joint(&grazing, "leg-front-near"), Joint::default());
    for (bone, alone) in [("jaw", &grazing), ("leg-front-near", &walking)] {
        assert_ne!(joint(alone, bone), Joint::default());
        assert_eq!(joint(&both, bone), joint(alone, bone));
    }
}

#[test]
fn a_shared_bone_goes_to_the_legs_then_the_body_then_the_head() {
    let clips = [(Layer::Legs, Move::Run), (Layer::Body, Move::Graze), (Layer::Head, Move::Look)];
    let head = |clips: &[(Layer, Move)]| joint(&after(1.0, playing("zebra", clips)), "head");
    assert_eq!(head(&clips), head(&clips[..1]));
    assert_eq!(head(&clips[1..]), head(&clips[1..2]));
    assert_ne!(head(&clips[..1]), head(&clips[1..2]));
    assert_ne!(head(&clips[1..2]), head(&clips[2..]));
}

#[test]
fn a_fade_takes_its_time_with_the_old_clip_frozen_or_still_playing() {
    let walking = after(0.05, playing("zebra", &[(Layer::Legs, Move::Walk)]));
    let leg = |animator: &Animator| joint(animator, "leg-front-near");
    let running = |seconds| leg(&after(seconds, playing("zebra", &[(Layer::Legs, Move::Run)])));
    let (stopped, walked_on) = (leg(&walking), leg(&after(0.2, walking.clone())));
    assert!(apart(stopped, walked_on) > 10.0);
    for (fade, old) in [(Fade::Frozen(0.4), stopped), (Fade::Playing(0.4), walked_on)] {
        let mut animator = walking.clone();
        animator.start(Layer::Legs, Move::Run, fade);
        assert!(apart(leg(&after(0.2, animator.clone())), old.lerp(running(0.2), 0.5)) < 1e-3);
        assert_eq!(leg(&after(0.41, animator)), running(0.41));
    }
}

#[test]
fn an_interrupted_fade_starts_from_the_pose_on_screen() {
    let mut animator = after(1.0, playing("zebra", &[(Layer::Body, Move::Graze)]));
    animator.play(Layer::Legs, Move::Run, 0.3);
    animator.advance(0.1);
    let before = animator.pose(0.0);
    animator.play(Layer::Legs, Move::Leap, 0.3);
    assert!(poses_apart(before, animator.pose(0.0)) < 1e-3);
}

#[test]
fn a_clip_that_has_ended_plays_again_and_each_ending_is_reported_once() {
    let mut lion = playing("lion", &[(Layer::Body, Move::Breathe)]);
    for _ in 0..3 {
        lion.start(Layer::Whole, Move::Poke, Fade::Frozen(0.1));
        assert_eq!(lion.progress(Layer::Whole), 0.0);
        let endings: Vec<Endings> =
            (0..400).map(|_| lion.advance(0.01)).filter(|&it| it != Endings::default()).collect();
        assert_eq!(endings.iter().map(|it| it.on(Layer::Whole)).collect::<Vec<_>>(), [Some(Move::Poke)]);
        assert_eq!(lion.progress(Layer::Whole), 1.0);
    }
}

#[test]
fn a_clip_plays_at_any_speed_and_backwards_to_its_start() {
    let curling = playing("armadillo", &[(Layer::Whole, Move::Curl)]);
    let mut slow = curling.clone();
    slow.set_speed(Layer::Whole, 0.25);
    let part_way = after(0.1, curling.clone()).pose(0.0);
    assert!(poses_apart(after(0.4, slow).pose(0.0), part_way) < 1e-3);

    let mut uncurling = after(5.0, curling);
    assert!(poses_apart(uncurling.pose(0.0), part_way) > 50.0);
    uncurling.set_speed(Layer::Whole, -1.0);
    assert_eq!(uncurling.advance(0.2), Endings::default());
    assert!(poses_apart(uncurling.pose(0.0), part_way) < 1e-2);
    assert_eq!(uncurling.advance(0.2).on(Layer::Whole), Some(Move::Curl));
    assert_eq!(uncurling.pose(0.0), Pose::default());
}

#[test]
fn a_whole_body_clip_takes_over_from_disabled_layers_and_hands_back() {
    let strolling = playing("zebra", &[(Layer::Legs, Move::Walk), (Layer::Body, Move::Graze)]);
    let mut animator = strolling.clone();
    animator.take_over(Move::Leap, 0.1);
    animator.advance(0.5);
    assert_eq!(animator.pose(0.0), after(0.5, playing("zebra", &[(Layer::Whole, Move::Leap)])).pose(0.0));
    animator.hand_back(0.1);
    assert_eq!(after(0.5, animator).pose(0.0), after(0.5, after(0.5, strolling)).pose(0.0));
}

#[test]
fn a_lion_packed_in_the_middle_of_two_fades_unpacks_to_the_same_roar() {
    let mut lion = after(0.3, playing("lion", &[(Layer::Legs, Move::Walk), (Layer::Head, Move::Look)]));
    assert!(lion.pack().serialize_json().len() < 100);
    lion.take_over(Move::WindUp, 0.3);
    lion.advance(0.1);
    lion.take_over(Move::Act, 0.3);
    lion.advance(0.05);
    assert!(lion.pack().serialize_json().contains("\"Act\""));
    assert_eq!(through_json(&lion).pose(0.0), lion.pose(0.0));
    assert_eq!(after(0.1, through_json(&lion)).pose(0.0), after(0.1, lion).pose(0.0));
}

#[test]
fn a_packed_layer_that_makes_no_sense_is_left_at_rest() {
    let json = r#"{"head":{"clip":["Moonwalk",0.5,1]},"body":{"clip":["Graze",0.5,1e30]},
        "legs":{"clip":["Walk",0.5,1],"fade":[0,0]}}"#;
    let zebra = Animator::unpack(RigId::named("zebra").unwrap(), &AnimatorRecord::deserialize_json(json).unwrap());
    assert_eq!(zebra, after(0.3, playing("zebra", &[(Layer::Legs, Move::Walk)])));
}
