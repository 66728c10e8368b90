//! What holds whatever is asked of an animator, and in whatever order.

use super::*;
use crate::content::content;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// A frame is looked at in slices this long, in which the briskest clip moves a little and a jump still shows whole.
const SLICE_SECONDS: f32 = 0.0005;
/// The most that a figure may change in a slice, in degrees, units or per cent. The fastest honest change is a whole
/// somersault undone by the shortest fade.
const MAX_PER_SLICE: f32 = 8.0;

#[derive(Clone, Debug)]
enum Order {
    Play(Index),
    Start(Index, Fade),
    Speed(f32),
    Disable,
    Enable,
    TakeOver(Index),
    HandBack,
}

/// Generates orders, each with its layer, the length of its fade, and how many slices pass after it.
fn orders() -> impl Strategy<Value = Vec<(Order, Layer, f32, usize)>> {
    let fade = prop_oneof![(0.06..0.4f32).prop_map(Fade::Frozen), (0.06..0.4f32).prop_map(Fade::Playing)];
    let order = prop_oneof![
        any::<Index>().prop_map(Order::Play),
        (any::<Index>(), fade).prop_map(|(clip, fade)| Order::Start(clip, fade)),
        (-2.0..2.0f32).prop_map(Order::Speed),
        Just(Order::Disable),
        Just(Order::Enable),
        any::<Index>().prop_map(Order::TakeOver),
        Just(Order::HandBack),
    ];
    prop::collection::vec((order, select(&Layer::ALL[..]), 0.06..0.4f32, 0..240usize), 1..30)
}

fn obey(animator: &mut Animator, order: &Order, layer: Layer, fade: f32) {
    let moves: Vec<Move> = animator.rig().get().moves().chain([Move::Rest]).collect();
    match order {
        Order::Play(clip) => animator.play(layer, *clip.get(&moves), fade),
        Order::Start(clip, fade) => animator.start(layer, *clip.get(&moves), *fade),
        Order::Speed(speed) => animator.set_speed(layer, *speed),
        Order::Disable => animator.disable(layer, fade),
        Order::Enable => animator.enable(layer, fade),
        Order::TakeOver(clip) => animator.take_over(*clip.get(&moves), fade),
        Order::HandBack => animator.hand_back(fade),
    }
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn no_bone_ever_jumps(rig in any::<Index>(), orders in orders()) {
        let mut animator = Animator::new(RigId(rig.index(content().rigs.len())));
        let mut shown = animator.pose(0.0);
        for (order, layer, fade, slices) in orders {
            obey(&mut animator, &order, layer, fade);
            prop_assert!(poses_apart(shown, animator.pose(0.0)) < 0.01, "at {order:?}");
            for _ in 0..slices {
                let foreseen = animator.pose(SLICE_SECONDS);
                animator.advance(SLICE_SECONDS);
                let pose = animator.pose(0.0);
                prop_assert!(poses_apart(shown, pose) < MAX_PER_SLICE, "after {order:?}");
                prop_assert!(poses_apart(foreseen, pose) < 0.01, "between steps, after {order:?}");
                shown = pose;
            }
        }
    }

    #[test]
    fn any_state_unpacks_to_the_same_pose_and_goes_on_alike(rig in any::<Index>(), orders in orders()) {
        let mut animator = Animator::new(RigId(rig.index(content().rigs.len())));
        for (order, layer, fade, slices) in orders {
            obey(&mut animator, &order, layer, fade);
            let mut twin = through_json(&animator);
            prop_assert_eq!(twin.pose(0.0), animator.pose(0.0));
            let seconds = slices as f32 * SLICE_SECONDS;
            prop_assert_eq!(twin.advance(seconds), animator.advance(seconds));
            prop_assert_eq!(twin.pose(0.0), animator.pose(0.0));
        }
    }
}
