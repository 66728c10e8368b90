//! What a player gathers besides stars: regulars, gifts, and the album's counts.

use super::stars_won;
use crate::content::{GiftId, GiftKind, Level, MAX_SPECIES, RegularId, SpeciesId};
use crate::save::Save;

pub fn is_home(save: &Save, regular: RegularId) -> bool {
    save.keepsakes.regulars.iter().any(|id| id == regular.get().id)
}

/// Returns the regulars who have been brought home, in the order of their days.
pub fn regulars_home(save: &Save) -> impl Iterator<Item = RegularId> + Clone {
    RegularId::all().filter(|&regular| is_home(save, regular))
}

/// Returns the regulars who have been brought home, from the latest to the first.
pub fn newest_regulars(save: &Save) -> impl Iterator<Item = RegularId> {
    save.keepsakes.regulars.iter().rev().filter_map(|id| RegularId::named(id))
}

/// Returns the regular who is still to be found in this level, whether or not it has been passed.
pub fn regular_at_large(save: &Save, level: &Level) -> Option<RegularId> {
    RegularId::of_day(&level.id).filter(|&regular| !is_home(save, regular))
}

pub fn bring_home(save: &mut Save, regular: RegularId) {
    if !is_home(save, regular) {
        save.keepsakes.regulars.push(regular.get().id.to_owned());
    }
}

/// Whether a gift is the player's. One that has been unwrapped stays so, even if its milestone moves.
pub fn has_gift(save: &Save, gift: GiftId) -> bool {
    is_unwrapped(save, gift) || stars_won(save) >= gift.get().stars
}

pub fn is_unwrapped(save: &Save, gift: GiftId) -> bool {
    save.keepsakes.gifts.iter().any(|id| id == gift.get().id)
}

/// Returns the gifts that have been earned and not yet unwrapped, earliest first.
pub fn wrapped_gifts(save: &Save) -> impl Iterator<Item = GiftId> + Clone {
    let stars = stars_won(save);
    GiftId::all().filter(move |&gift| stars >= gift.get().stars && !is_unwrapped(save, gift))
}

/// Whether any gift is waiting to be unwrapped.
pub fn has_parcel(save: &Save) -> bool {
    wrapped_gifts(save).next().is_some()
}

pub fn unwrap_gift(save: &mut Save, gift: GiftId) {
    if !is_unwrapped(save, gift) {
        save.keepsakes.gifts.push(gift.get().id.to_owned());
    }
}

/// Returns the toy in a species' pen, once it has been earned.
pub fn toy_of(save: &Save, species: SpeciesId) -> Option<GiftId> {
    GiftId::all().find(|&gift| gift.get().kind == GiftKind::Toy(species) && has_gift(save, gift))
}

/// Returns the gift that the player draws with, or `None` for the plain rope.
pub fn chosen_rope(save: &Save) -> Option<GiftId> {
    GiftId::named(save.keepsakes.rope.as_deref()?).filter(|gift| gift.get().kind == GiftKind::Rope)
}

pub fn choose_rope(save: &mut Save, rope: Option<GiftId>) {
    save.keepsakes.rope = rope.map(|rope| rope.get().id.to_owned());
}

/// Returns how many of a species have been brought home, on every device that this save has heard of.
pub fn count_home(save: &Save, species: SpeciesId) -> u32 {
    let counts = save.keepsakes.ledgers.values().filter_map(|ledger| ledger.get(&species.get().name));
    counts.copied().fold(0, u32::saturating_add)
}

/// Returns the most of a species that one haul has held.
pub fn best_haul(save: &Save, species: SpeciesId) -> u32 {
    save.keepsakes.best_hauls.get(&species.get().name).copied().unwrap_or(0)
}

/// Keeps whatever is a best in a haul of these `heads` of each species.
pub fn note_haul(save: &mut Save, heads: [u32; MAX_SPECIES], points: u32) {
    save.keepsakes.richest_haul = save.keepsakes.richest_haul.max(points);
    for species in SpeciesId::all() {
        if heads[species.0] > best_haul(save, species) {
            save.keepsakes.best_hauls.insert(species.get().name.clone(), heads[species.0]);
        }
    }
}

/// Adds animals to this device's count. The first time, its ledger is named from `quirk`, which is to be something of
/// the player's own play that nobody would repeat. A name from a clock or from chance would spoil a replay.
pub fn count_in(save: &mut Save, heads: [u32; MAX_SPECIES], quirk: u64) {
    let name = save.keepsakes.own_ledger.get_or_insert_with(|| format!("{quirk:016x}"));
    let ledger = save.keepsakes.ledgers.entry(name.clone()).or_default();
    for species in SpeciesId::all().filter(|species| heads[species.0] > 0) {
        let count = ledger.entry(species.get().name.clone()).or_default();
        *count = count.saturating_add(heads[species.0]);
    }
}
