//! What every check of a level's values needs: the line of a fault, limits, and species by name.

use super::{Arrival, fields, tokens};
use crate::content::{FIELD, Fault, Role, Species, SpeciesId, short};
use glam::Vec2;
use std::ops::RangeInclusive;

/// Checks values that parsed well.
pub(super) struct Check<'a> {
    pub id: &'a str,
    pub source: &'a str,
    pub species: &'a [Species],
}

impl Check<'_> {
    /// Returns a fault in a field. `path` has an index for each list that the faulty part is inside.
    pub fn fault(&self, field: &str, path: &[usize], cause: String) -> Fault {
        Fault::on_line(self.id, tokens::line_of(self.source, field, path), cause)
    }

    pub fn within(&self, field: &str, what: &str, value: f32, range: RangeInclusive<f32>) -> Result<(), Fault> {
        range.contains(&value).then_some(()).ok_or_else(|| self.fault(field, &[], out_of_range(what, value, &range)))
    }

    /// Checks how many items a field lists.
    pub fn count(&self, field: &str, count: usize, range: RangeInclusive<f32>) -> Result<(), Fault> {
        self.within(field, &format!("the number of `{field}`"), count as f32, range)
    }

    /// Checks one figure of the item at `index` of a field's list. `what` is such as "a patch's radius".
    pub fn figure(
        &self,
        (field, index): (&str, usize),
        what: &str,
        value: f32,
        range: RangeInclusive<f32>,
    ) -> Result<f32, Fault> {
        let fault = || self.fault(field, &[index], out_of_range(&format!("in `{field}`, {what}"), value, &range));
        range.contains(&value).then_some(value).ok_or_else(fault)
    }

    /// Checks that a point of a listed item is on the field. `whose` is such as "a patch's".
    pub fn point(&self, item: (&str, usize), whose: &str, (x, y): (f32, f32)) -> Result<Vec2, Fault> {
        let x = self.figure(item, &format!("{whose} x"), x, 0.0..=FIELD.width())?;
        Ok(Vec2::new(x, self.figure(item, &format!("{whose} y"), y, 0.0..=FIELD.height())?))
    }

    pub fn given<T>(&self, field: &str, value: Option<T>) -> Result<T, Fault> {
        value.ok_or_else(|| self.fault(field, &[], fields::missing(field)))
    }

    /// Returns the species with this name, and whether the name is that of its young.
    pub fn species(&self, name: &str) -> Result<(SpeciesId, bool), String> {
        let names = self.species.iter().enumerate().flat_map(|(index, species)| {
            let young = species.young.iter().map(move |young| (young.as_str(), (SpeciesId(index), true)));
            [(species.name.as_str(), (SpeciesId(index), false))].into_iter().chain(young)
        });
        names.clone().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, found)| found).ok_or_else(|| {
            let known: Vec<&str> = names.map(|(name, _)| name).collect();
            format!("there is no species `{}`; there are {}", short(name), known.join(", "))
        })
    }

    pub fn role(&self, herd: &Arrival) -> Role {
        self.species[herd.species.0].role
    }

    /// Returns how many different ordinary species are among these.
    pub fn ordinary_kinds(&self, species: impl Iterator<Item = SpeciesId> + Clone) -> usize {
        let is_out = |&kind: &usize| species.clone().any(|other| other.0 == kind);
        (0..self.species.len()).filter(|&kind| self.species[kind].role == Role::Ordinary).filter(is_out).count()
    }
}

fn out_of_range(what: &str, value: f32, range: &RangeInclusive<f32>) -> String {
    format!("{what} is {value}, but must be from {} to {}", range.start(), range.end())
}
