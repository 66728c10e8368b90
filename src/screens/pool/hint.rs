//! Choosing the hint for a person who is lining up a shot.

use super::Pool;
use super::mode::Mode;
use crate::campaign::{Occasion, PoolLesson, Prospect};
use crate::language::{Msg, Phrase};
use crate::pool::{Contact, Guide, PoolGameId, Rival, Stroke, puzzles};
use crate::save::Save;

/// The turns of the aim, in radians, within which a pot makes a miss a near one. Each is a short roll of the wheel.
const NEAR: [f64; 6] = [-0.01, 0.01, -0.025, 0.025, -0.045, 0.045];

/// A try at shooting that came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Fumbled,
    Slackened,
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub words: Phrase,
    /// The lesson that a glove acts out.
    pub glove: Option<PoolLesson>,
}

impl Pool {
    /// Returns what the shot that is lined up would come to. It tries a few more shots, so it is not for every step.
    pub(super) fn prospect(&mut self) -> Prospect {
        let (layout, targets, stroke) = (self.pool_match.layout(), self.pool_match.targets(), self.guided_stroke());
        let pots =
            |guide: &Guide| guide.object_trails().any(|trail| targets.has(trail.ball) && trail.pocket().is_some());
        let is_on_target = |guide: &Guide| matches!(guide.contact, Contact::Ball(ball) if targets.has(ball));
        let pots_if_turned = |turn: f64| {
            let turned = Stroke { heading: stroke.heading + turn, ..stroke };
            Guide::trace(&mut self.spare, layout, turned).is_some_and(|guide| pots(&guide))
        };
        match &self.guide {
            _ if self.pool_match.is_break() => Prospect::Break,
            Some(guide) if pots(guide) && guide.cue_exit.is_some_and(|exit| exit.pocket().is_some()) => {
                Prospect::PotAndScratch
            }
            Some(guide) if pots(guide) => Prospect::Pot,
            Some(guide) if is_on_target(guide) && NEAR.into_iter().any(pots_if_turned) => Prospect::NearMiss,
            _ => Prospect::Miss,
        }
    }

    /// Returns the lesson that would help now, if any.
    pub(super) fn lesson(&self, save: &Save) -> Option<PoolLesson> {
        let occasion = Occasion {
            prospect: self.coach.prospect,
            has_aimed: self.coach.has_aimed,
            strokes: self.pool_match.strokes_by(self.pool_match.shooter()),
            is_shared: self.pool_match.id == PoolGameId::EightBall(Rival::Friend),
        };
        PoolLesson::due(save, occasion).find(|lesson| !self.coach.passed_over.contains(lesson))
    }

    pub(super) fn hint(&self, save: &Save) -> Option<Hint> {
        let (pool_match, coach) = (&self.pool_match, &self.coach);
        let lesson = self.lesson(save);
        let tip = match pool_match.id {
            PoolGameId::Bedtime(table) if pool_match.strokes_played == 0 => Some(&puzzles()[table].tip),
            _ => None,
        };
        let is_overruled =
            pool_match.named_pocket().is_some_and(|it| Some(it) != pool_match.called(self.guide.as_ref()));
        let words = match (self.input.mode, lesson, tip) {
            (Mode::Spin(_), ..) if PoolLesson::Spin.is_learned(save) => return None,
            (Mode::Spin(_), ..) => Msg::HintSpinDot,
            (Mode::Throwing, ..) => Msg::HintThrow,
            (Mode::Towing(_) | Mode::Placing, ..) if coach.is_keyed => Msg::HintArrows,
            (Mode::Towing(_), ..) => Msg::HintTow,
            _ if is_overruled => Msg::HintCallIsLit,
            _ if coach.is_keyed && pool_match.aim.power > 0.0 => Msg::HintSpace,
            _ if coach.is_keyed => Msg::HintKeys,
            _ if coach.slip == Some(Slip::Slackened) => Msg::HintPullStraight,
            _ if coach.slip.is_some() && pool_match.is_break() => return Some(self.teach(PoolLesson::Break)),
            _ if coach.slip.is_some() => return Some(self.teach(PoolLesson::Shoot)),
            // A table's own tip is read first, and comes back whenever there is no lesson to give.
            (_, None, Some(tip)) => return Some(Hint { words: tip.clone(), glove: None }),
            (_, Some(_), Some(tip)) if coach.is_reading_tip() => {
                return Some(Hint { words: tip.clone(), glove: lesson });
            }
            (_, Some(lesson), _) => return Some(self.teach(lesson)),
            _ if pool_match.is_break() => Msg::HintBreak,
            _ if pool_match.must_call() => Msg::HintCall,
            _ if pool_match.hand().is_some() => Msg::HintHand,
            _ => return None,
        };
        Some(Hint { words: words.into(), glove: None })
    }

    fn teach(&self, lesson: PoolLesson) -> Hint {
        let words = match lesson {
            PoolLesson::Aim if matches!(self.pool_match.id, PoolGameId::Bedtime(_)) => Msg::HintAimAtBurrow,
            PoolLesson::Aim => Msg::HintAim,
            PoolLesson::Shoot => Msg::HintShoot,
            PoolLesson::Break => Msg::HintBreak,
            PoolLesson::Wheel => Msg::HintWheel,
            PoolLesson::Spin if self.coach.prospect == Prospect::PotAndScratch => Msg::HintSpinToStayOut,
            PoolLesson::Spin => Msg::HintSpin,
        };
        Hint { words: words.into(), glove: Some(lesson) }
    }
}
