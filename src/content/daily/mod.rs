//! The daily roundup, which is made from the date and nothing else. `docs/daily.md` describes it.
//!
//! A date fills in the blanks of `assets/daily.ron`, and the text that results is read as any level's file is.

mod blanks;
mod deck;
mod recipes;
#[cfg(test)]
mod tests;

pub use recipes::{Recipes, Venue};

use super::{Level, MAX_KINDS, MAX_SPECIES, Role, SpeciesId, Twist, content};
use crate::date::Date;
use crate::dice::Dice;
use arrayvec::ArrayVec;
use blanks::Blanks;
use recipes::TwistRecipe;

const ID_PREFIX: &str = "daily-";

/// What is left to chance. Each has dice of its own, so that none follows another.
#[derive(Clone, Copy)]
enum Draw {
    Twist = 1,
    Venue,
    Mascot,
    Cast,
    Details,
}

impl Draw {
    fn dice(self, number: u32) -> Dice {
        Dice::new((self as u64) << 32 | u64::from(number))
    }
}

/// The outline of one date's roundup. Making one allocates nothing.
#[derive(Clone, Copy)]
pub struct Daily {
    pub date: Date,
    pub venue: &'static Venue,
    /// The ordinary species that its waves are made of. The first is its mascot.
    pub cast: [SpeciesId; MAX_KINDS],
    recipe: &'static TwistRecipe,
}

impl Daily {
    pub fn of(date: Date) -> Self {
        let (Recipes { twists, venues, .. }, day) = (&content().daily, date.number());
        let recipe = &twists[deck::card(Draw::Twist, twists.len(), day)];
        let ordinary = SpeciesId::all().filter(|id| id.get().role == Role::Ordinary);
        let mut species: ArrayVec<SpeciesId, MAX_SPECIES> = ordinary.collect();
        // Species take turns to lead, unless the twist is without one, so that a month's stamps are of every kind.
        let mascot = deck::card(Draw::Mascot, species.len(), day);
        species.swap(0, mascot);
        deck::shuffle(&mut species[1..], &mut Draw::Cast.dice(day));
        species.retain(|id| !recipe.without.contains(&id.get().name.as_str()));
        let venue = &venues[deck::card(Draw::Venue, venues.len(), day)];
        Self { date, venue, cast: std::array::from_fn(|index| species[index]), recipe }
    }

    /// Returns the id that scripts and saves know a date's roundup by.
    pub fn id_of(date: Date) -> String {
        format!("{ID_PREFIX}{date}")
    }

    /// Returns the date of the level with this id, if that is a daily roundup.
    pub fn date_of(id: &str) -> Option<Date> {
        id.strip_prefix(ID_PREFIX)?.parse().ok()
    }

    pub fn twist(&self) -> Twist {
        self.recipe.twist
    }

    pub fn level(&self) -> Level {
        let mut dice = Draw::Details.dice(self.date.number());
        let ground = content().daily.grounds[self.venue.grounds[dice.pick(self.venue.grounds.len())]];
        let source = self.source(ground, |count| dice.pick(count));
        Level::from_source(&Self::id_of(self.date), &source)
            .unwrap_or_else(|fault| panic!("built with a faulty daily.ron: {fault}"))
    }

    /// Writes the level's file. `pick` chooses an index below the count that it is given.
    fn source(&self, ground: &str, pick: impl FnMut(usize) -> usize) -> String {
        let ground = if self.recipe.is_bare { "" } else { ground };
        let (Venue { name, scene, season, .. }, seed) = (self.venue, self.date.number());
        let paces = self.cast.iter().filter_map(|species| content().daily.paces.get(species.get().name.as_str()));
        let mut blanks = Blanks::new(self.cast, paces.copied().min().unwrap_or(100), pick);
        let [rules, ground] = [self.recipe.fields, ground].map(|fields| blanks.fill(fields));
        let venue = format!("name: {name:?}, season: {season:?}, scene: {scene:?}, corner_pond: false");
        format!("({venue}, seed: {seed}, rush: true, {rules} {ground})")
    }
}
