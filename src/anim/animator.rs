//! Plays a clip on each of an animal's threads, and fades from one clip to the next.

use super::{Joint, Pose, ease};
use crate::content::{Clip, MOST_BONES, Move, RigId};

/// Where threads name the same bone, the later in this list wins: running beats grazing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thread {
    /// What it has noticed.
    Head,
    /// Its mood.
    Body,
    /// Where it is going.
    Legs,
}

/// A thread's say on one bone: a joint, and how much of it covers the threads below.
#[derive(Clone, Copy, Debug, Default)]
struct Say {
    joint: Joint,
    weight: f32,
}

impl Say {
    fn lerp(self, to: Self, share: f32) -> Self {
        let weight = ease::lerp(self.weight, to.weight, share);
        let joint = if weight > 0.0 { self.joint.lerp(to.joint, to.weight * share / weight) } else { to.joint };
        Self { joint, weight }
    }
}

#[derive(Clone, Debug)]
struct Player {
    playing: Move,
    /// Times through the clip.
    plays: f32,
    speed: f32,
    /// What the thread showed when this clip began, so that even an interrupted fade has no jump.
    faded_from: [Say; MOST_BONES],
    fade_seconds: f32,
    age: f32,
}

impl Player {
    fn says(&self, clip: &Clip, ahead: f32) -> [Say; MOST_BONES] {
        let plays = self.plays + ahead * self.speed / clip.seconds;
        let mut says = [Say::default(); MOST_BONES];
        for (bone, track) in &clip.tracks {
            says[*bone] = Say { joint: Joint::sampled(track, clip, plays), weight: 1.0 };
        }
        if self.age + ahead < self.fade_seconds {
            let share = ease::smooth((self.age + ahead) / self.fade_seconds);
            says = std::array::from_fn(|bone| self.faded_from[bone].lerp(says[bone], share));
        }
        says
    }
}

#[derive(Clone, Debug)]
pub struct Animator {
    rig: RigId,
    players: [Player; 3],
}

impl Animator {
    pub fn new(rig: RigId) -> Self {
        let faded_from = [Say::default(); MOST_BONES];
        let resting = Player { playing: Move::Rest, plays: 0.0, speed: 1.0, faded_from, fade_seconds: 0.0, age: 0.0 };
        Self { rig, players: std::array::from_fn(|_| resting.clone()) }
    }

    pub fn rig(&self) -> RigId {
        self.rig
    }

    /// Fades to a clip at its own speed, unless the thread is already playing it.
    pub fn play(&mut self, thread: Thread, clip: Move, fade_seconds: f32) {
        let player = &mut self.players[thread as usize];
        if player.playing != clip {
            let faded_from = player.says(self.rig.get().clip(player.playing), 0.0);
            *player = Player { playing: clip, plays: 0.0, speed: 1.0, faded_from, fade_seconds, age: 0.0 };
        }
    }

    /// 1 is the clip's own speed, and a negative speed plays it backwards.
    pub fn set_speed(&mut self, thread: Thread, speed: f32) {
        self.players[thread as usize].speed = speed;
    }

    pub fn advance(&mut self, seconds: f32) {
        for player in &mut self.players {
            let clip = self.rig.get().clip(player.playing);
            let plays = player.plays + seconds * player.speed / clip.seconds;
            player.plays = if clip.repeats { plays.rem_euclid(1.0) } else { plays.clamp(0.0, 1.0) };
            player.age += seconds;
        }
    }

    /// The pose that it will have `ahead` seconds from now, for drawing between steps.
    pub fn pose(&self, ahead: f32) -> Pose {
        let mut pose = Pose::default();
        for player in &self.players {
            for (joint, say) in pose.0.iter_mut().zip(player.says(self.rig.get().clip(player.playing), ahead)) {
                *joint = joint.lerp(say.joint, say.weight);
            }
        }
        pose
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn zebra_playing(clips: &[(Thread, Move)]) -> Animator {
        let mut animator = Animator::new(RigId::named("zebra").unwrap());
        for &(thread, clip) in clips {
            animator.play(thread, clip, 0.0);
        }
        animator.advance(0.13);
        animator
    }

    fn joint(animator: &Animator, bone: &str) -> Joint {
        animator.pose(0.0).0[animator.rig().get().bone(bone).unwrap()]
    }

    #[test]
    fn threads_play_together_and_legs_win_a_shared_bone() {
        let walking = zebra_playing(&[(Thread::Legs, Move::Walk)]);
        let grazing = zebra_playing(&[(Thread::Head, Move::Graze)]);
        let both = zebra_playing(&[(Thread::Legs, Move::Walk), (Thread::Head, Move::Graze)]);
        assert_ne!(joint(&grazing, "jaw"), Joint::default());
        assert_eq!(joint(&both, "jaw"), joint(&grazing, "jaw"));
        assert_ne!(joint(&grazing, "head"), joint(&walking, "head"));
        assert!((joint(&both, "head").turn - joint(&walking, "head").turn).abs() < 1e-4);
    }

    #[test]
    fn an_interrupted_fade_starts_from_the_pose_on_screen() {
        let mut animator = zebra_playing(&[(Thread::Head, Move::Graze)]);
        animator.play(Thread::Legs, Move::Walk, 0.3);
        animator.advance(0.1);
        let before = animator.pose(0.0);
        animator.play(Thread::Legs, Move::Leap, 0.3);
        for (before, after) in before.0.iter().zip(animator.pose(0.0).0) {
            assert!((before.turn - after.turn).abs() < 1e-4 && before.shift.distance(after.shift) < 1e-4);
        }
    }
}
