//! What a player has been taught at the pool table, and which lesson is worth showing next.

use super::is_new_to_bedtime;
use crate::save::Save;

/// After this many strokes of a game, a fine point is taught even if no shot has called for it.
const SETTLED_IN: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PoolLesson {
    Aim,
    Shoot,
    Break,
    Wheel,
    Spin,
}

/// What a shot that is being lined up would come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Prospect {
    Break,
    #[default]
    Miss,
    /// A slight turn of the aim would make it a pot.
    NearMiss,
    Pot,
    /// It pots a ball, and the cue ball follows that ball in.
    PotAndScratch,
}

/// How things stand for the person who is at the table.
#[derive(Clone, Copy, Debug, Default)]
pub struct Occasion {
    pub prospect: Prospect,
    /// Whether they have aimed on this turn.
    pub has_aimed: bool,
    /// How many strokes they have played in this game.
    pub strokes: u32,
    /// Whether two people share the device, so that the save may not speak for this one.
    pub is_shared: bool,
}

impl PoolLesson {
    /// Returns the name by which saves know the lesson.
    fn name(self) -> &'static str {
        match self {
            Self::Aim => "pool-aim",
            Self::Shoot => "pool-shoot",
            Self::Break => "pool-break",
            Self::Wheel => "pool-wheel",
            Self::Spin => "pool-spin",
        }
    }

    pub fn is_learned(self, save: &Save) -> bool {
        // Nobody clears a table without shooting, even in a save that is older than the lessons.
        save.lessons.iter().any(|name| name == self.name()) || (self == Self::Shoot && !is_new_to_bedtime(save))
    }

    /// Notes that the player has done what the lesson teaches.
    pub fn learn(self, save: &mut Save) {
        if !self.is_learned(save) {
            save.lessons.push(self.name().to_owned());
        }
    }

    /// Whether it is one that no game can be played without.
    pub fn is_basic(self) -> bool {
        !matches!(self, Self::Wheel | Self::Spin)
    }

    /// Returns the lessons that would help now and have not been learned, the most pressing first.
    pub fn due(save: &Save, occasion: Occasion) -> impl Iterator<Item = Self> {
        let is_stranger = occasion.is_shared && occasion.strokes == 0;
        [Self::Break, Self::Aim, Self::Wheel, Self::Spin, Self::Shoot].into_iter().filter(move |lesson| {
            lesson.is_useful(occasion) && (!lesson.is_learned(save) || (is_stranger && lesson.is_basic()))
        })
    }

    fn is_useful(self, Occasion { prospect, has_aimed, strokes, .. }: Occasion) -> bool {
        match (self, prospect) {
            (Self::Break, Prospect::Break) => true,
            (Self::Break, _) | (_, Prospect::Break) => false,
            (Self::Aim, Prospect::Miss | Prospect::NearMiss) => !has_aimed,
            (Self::Wheel, Prospect::NearMiss) => has_aimed,
            (Self::Wheel, Prospect::Miss) => has_aimed && strokes >= SETTLED_IN,
            (Self::Spin, Prospect::PotAndScratch) => strokes > 0,
            (Self::Spin, Prospect::Pot) => strokes >= SETTLED_IN,
            (lesson, _) => lesson == Self::Shoot,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lesson_is_kept_once_and_only_the_basics_are_taught_again_to_a_friend() {
        let mut save = Save::default();
        let occasion = Occasion { prospect: Prospect::NearMiss, has_aimed: true, ..Occasion::default() };
        let due = |save: &Save, occasion| PoolLesson::due(save, occasion).collect::<Vec<_>>();
        assert_eq!(due(&save, occasion), [PoolLesson::Wheel, PoolLesson::Shoot]);
        for lesson in [PoolLesson::Wheel, PoolLesson::Shoot, PoolLesson::Wheel] {
            lesson.learn(&mut save);
        }
        assert_eq!((save.lessons.len(), due(&save, occasion)), (2, vec![]));
        assert_eq!(due(&save, Occasion { is_shared: true, ..occasion }), [PoolLesson::Shoot]);
        assert_eq!(due(&save, Occasion { is_shared: true, strokes: 1, ..occasion }), []);
    }
}
