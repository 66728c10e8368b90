//! What holds of every animal's clips.

use super::*;
use crate::content::{Eyes, Rig, content};
use glam::{Vec2, vec2};

fn animals() -> impl Iterator<Item = (&'static str, &'static Rig)> {
    content().rigs.iter().map(|rig| (rig.sheet.name.as_str(), rig)).filter(|(name, _)| !name.ends_with("-ball"))
}

#[test]
fn every_animal_has_every_everyday_move_and_every_look() {
    use Move::*;
    assert_eq!(animals().count(), 9);
    for (name, rig) in animals() {
        for clip in [Ready, Walk, Run, Graze, Fidget, Startle, Rejoice, Leap, Poke, Skid, Dance, Flourish, Sing] {
            assert!(!rig.clip(clip).tracks.is_empty(), "{name} has no {clip:?}");
        }
        for clip in [Graze, Fidget, Poke] {
            assert!(!rig.clip(clip).repeats, "{name} would never finish its {clip:?}");
        }
        for eyes in [Eyes::Happy, Eyes::Shut, Eyes::Wide] {
            assert_ne!(rig.eyes(eyes), rig.eyes(Eyes::Open), "{name} has no {eyes:?} eyes");
        }
    }
}

/// Returns where the sole under a leg is over two strides, as the ground sees it.
fn footprints(name: &str, gait: Move, leg: usize, ground_speed: f32) -> Vec<Vec2> {
    let mut animator = playing(name, &[(Layer::Legs, gait)]);
    animator.keep_pace(Layer::Legs, ground_speed);
    let rig = animator.rig().get();
    let foot = rig.bones.iter().position(|bone| bone.parent == Some(leg)).unwrap_or(leg);
    let sole = vec2(rig.bones[leg].pivot.x, Rig::GROUND.y);
    let seconds = rig.clip(gait).stride.unwrap() / ground_speed / 100.0;
    let at =
        |time: f32| animator.pose(time).transforms(rig)[foot].transform_point2(sole) + Vec2::X * ground_speed * time;
    (0..200).map(|sample| at(sample as f32 * seconds)).collect()
}

#[test]
fn at_any_pace_every_foot_stands_still_for_a_fifth_of_each_stride() {
    for (name, rig) in animals() {
        for leg in (0..rig.bones.len()).filter(|&bone| rig.bones[bone].name.starts_with("leg")) {
            for (gait, speed) in [(Move::Walk, 30.0), (Move::Walk, 170.0), (Move::Run, 480.0)] {
                let prints = footprints(name, gait, leg, speed);
                let is_planted = |span: &[Vec2]| {
                    span.iter().all(|at| (at.x - span[0].x).abs() < 1.0 && (at.y - Rig::GROUND.y).abs() < 5.0)
                };
                assert!(prints.windows(20).any(is_planted), "{name}'s {} skates in {gait:?}", rig.bones[leg].name);
            }
        }
    }
}
