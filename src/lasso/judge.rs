//! What a closed loop has caught. Doubt favours the player.

use super::{Animal, Kind};
use crate::content::{Role, content};
use crate::geometry::Rect;
use crate::geometry::polygon::depth;
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Empty,
    /// The loop holds this kind. Any strangers that are inside it hop out.
    Knot(Kind),
    /// The loop holds more than one kind. This is the one that most of the animals inside belong to.
    Mixed(Kind),
}

/// How a loop was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hold {
    Loop,
    /// It is surely a hug, which can squeeze strangers out.
    Squeeze,
}

/// How many animals there are of each kind.
#[derive(Clone, Copy)]
struct Counts([usize; Kind::COUNT]);

impl Counts {
    const NONE: Self = Self([0; Kind::COUNT]);

    fn of(&self, kind: Kind) -> usize {
        self.0[kind.index()]
    }

    fn present(&self) -> impl Iterator<Item = Kind> {
        Kind::all().filter(|&kind| self.of(kind) > 0)
    }

    /// Returns the kinds that are present and do not fit in just any loop.
    fn choosy(&self) -> impl Iterator<Item = Kind> {
        self.present().filter(|kind| !kind.is_friend())
    }

    fn commonest(&self) -> Option<Kind> {
        self.choosy().max_by_key(|&kind| self.of(kind))
    }
}

/// Whether `animal` is near enough to be held, if it fits.
pub(super) fn reaches(outline: &[Vec2], animal: &Animal) -> bool {
    depth(outline, animal.at) >= -content().tuning.match_reach
}

/// Whether an animal at this point is so far inside that it spoils a loop which it does not fit.
pub(super) fn encloses(outline: &[Vec2], at: Vec2) -> bool {
    depth(outline, at) >= content().tuning.stranger_depth
}

/// Decides what a loop has caught. `animals` are those that this rope could catch, and `began_at` tells where one stood
/// when the loop began, if it was on the field then.
pub(super) fn judge<'a>(
    outline: &[Vec2],
    hold: Hold,
    animals: impl Iterator<Item = &'a Animal>,
    began_at: impl Fn(&Animal) -> Option<Vec2>,
) -> Verdict {
    let (mut reached, mut enclosed, mut stayed) = (Counts::NONE, Counts::NONE, Counts::NONE);
    let (mut encloses_hazard, mut hazard_stayed) = (false, false);
    // The box spares measuring the animals that are far away. It is a unit too large, so that rounding loses nobody.
    let near = Rect::bounding(outline.iter().copied()).grown(content().tuning.match_reach + 1.0);
    for animal in animals.filter(|animal| near.contains(animal.at) && reaches(outline, animal)) {
        let (kind, is_enclosed) = (animal.kind().index(), encloses(outline, animal.at));
        let has_stayed = is_enclosed && began_at(animal).is_some_and(|at| encloses(outline, at));
        reached.0[kind] += 1;
        enclosed.0[kind] += usize::from(is_enclosed);
        stayed.0[kind] += usize::from(has_stayed);
        encloses_hazard |= is_enclosed && animal.role() == Role::Hazard;
        hazard_stayed |= has_stayed && animal.role() == Role::Hazard;
    }
    let Some(commonest) = enclosed.commonest() else {
        return reached.commonest().or(reached.present().next()).map_or(Verdict::Empty, Verdict::Knot);
    };
    // Only those who were inside from the start can spoil a loop, and the rest are pardoned. A loop that was begun round
    // nobody earns no pardon, or a blind one would sort any crowd that landed in it.
    let (stayed, has_hazard) =
        if stayed.commonest().is_some() { (stayed, hazard_stayed) } else { (enclosed, encloses_hazard) };
    if stayed.choosy().count() <= 1 {
        return Verdict::Knot(stayed.commonest().unwrap_or(commonest));
    }
    let strangers: usize = stayed.choosy().filter(|&kind| kind != commonest).map(|kind| stayed.of(kind)).sum();
    let can_squeeze = strangers <= content().tuning.squeeze_most.min(enclosed.of(commonest)) && !has_hazard;
    if hold == Hold::Squeeze && can_squeeze { Verdict::Knot(commonest) } else { Verdict::Mixed(commonest) }
}
