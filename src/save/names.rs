//! The names that a save gives to kinds, marks and manners. They must never change. An ordinary mark or manner has none.

use crate::content::{SCARVES, Trial};
use crate::lasso::{Kind, Manner, Mark};

const TRIALS: [Trial; 5] = [Trial::Chase, Trial::Escort, Trial::Lure, Trial::Coil, Trial::Parade];

pub(super) fn of_kind(kind: Kind) -> String {
    match kind {
        Kind::Species(species) => species.get().name.clone(),
        Kind::Family(scarf) => format!("scarf-{scarf}"),
        Kind::Boss => "boss".to_owned(),
    }
}

pub(super) fn kind(name: &str) -> Option<Kind> {
    Kind::all().find(|&kind| of_kind(kind) == name)
}

pub(super) fn of_mark(mark: Mark) -> Option<String> {
    Some(match mark {
        Mark::None => return None,
        Mark::Scarf(scarf) => format!("scarf-{scarf}"),
        Mark::Boss(trial) => format!("boss-{}", trial.name()),
        Mark::Follower => "follower".to_owned(),
    })
}

pub(super) fn mark(name: &Option<String>) -> Option<Mark> {
    let mut all =
        [Mark::None, Mark::Follower].into_iter().chain((0..SCARVES).map(Mark::Scarf)).chain(TRIALS.map(Mark::Boss));
    all.find(|&mark| of_mark(mark) == *name)
}

pub(super) fn of_manner(manner: Manner) -> Option<String> {
    Some(match manner {
        Manner::Own => return None,
        Manner::Crowd => "crowd".to_owned(),
        Manner::Stray => "stray".to_owned(),
        Manner::Thief => "thief".to_owned(),
        Manner::Escort => "escort".to_owned(),
        Manner::Boss(trial) => format!("boss-{}", trial.name()),
    })
}

pub(super) fn manner(name: &Option<String>) -> Option<Manner> {
    let plain = [Manner::Own, Manner::Crowd, Manner::Stray, Manner::Thief, Manner::Escort];
    plain.into_iter().chain(TRIALS.map(Manner::Boss)).find(|&manner| of_manner(manner) == *name)
}

/// Looks a value up in a table of names.
pub(super) fn name_of<T: PartialEq>(value: Option<T>, names: &[(T, &str)]) -> Option<String> {
    names.iter().find(|(named, _)| Some(named) == value.as_ref()).map(|(_, name)| (*name).to_owned())
}

/// Looks a name up in such a table.
pub(super) fn value_of<T: Copy>(name: Option<&str>, names: &[(T, &str)]) -> Option<T> {
    names.iter().find(|(_, known)| Some(*known) == name).map(|(value, _)| *value)
}
