//! What one player had banked and done when their round was saved.
//!
//! Each stat is a field of its own, under its key from the table of stats. That is why this record is read and
//! written by hand, where the others are derived.

use crate::content::{SpeciesId, Stat, Stats};
use crate::lasso::Tally;
use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerJson, SerJsonState};
use std::str::Chars;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct TallyRecord {
    /// How many of each species are home, by its name.
    caught: Vec<(String, u32)>,
    score: u32,
    streak: u32,
    stats: Stats,
    has_hugged: bool,
    has_used_two_ropes: bool,
}

impl TallyRecord {
    pub fn of(tally: &Tally) -> Self {
        let Tally { caught, score, streak, stats, has_hugged, has_used_two_ropes } = *tally;
        let home = SpeciesId::all().filter(|species| caught[species.0] > 0);
        let caught = home.map(|species| (species.get().name.clone(), caught[species.0])).collect();
        Self { caught, score, streak, stats, has_hugged, has_used_two_ropes }
    }

    /// Rebuilds the tally. Returns `None` if it names a species that this version lacks.
    pub fn restore(&self) -> Option<Tally> {
        let Self { ref caught, score, streak, stats, has_hugged, has_used_two_ropes } = *self;
        let mut tally = Tally { caught: Default::default(), score, streak, stats, has_hugged, has_used_two_ropes };
        for (name, count) in caught {
            tally.caught[SpeciesId::named(name)?.0] = *count;
        }
        Some(tally)
    }
}

impl SerJson for TallyRecord {
    fn ser_json(&self, depth: usize, json: &mut SerJsonState) {
        let mut separator = '{';
        let mut field = |key: &str, value: &dyn SerJson| {
            json.out.push(std::mem::replace(&mut separator, ','));
            json.field(depth + 1, key);
            value.ser_json(depth + 1, json);
        };
        field("caught", &self.caught);
        field("score", &self.score);
        field("streak", &self.streak);
        for &stat in Stat::ALL {
            field(stat.save_key(), &self.stats.get(stat));
        }
        field("has_hugged", &self.has_hugged);
        field("has_used_two_ropes", &self.has_used_two_ropes);
        json.out.push('}');
    }
}

impl DeJson for TallyRecord {
    /// Reads the record. As in a derived one, a missing field has its default and an unknown one is skipped.
    fn de_json(json: &mut DeJsonState, rest: &mut Chars<'_>) -> Result<Self, DeJsonErr> {
        let mut record = Self::default();
        json.curly_open(rest)?;
        while json.next_str().is_some() {
            let key = std::mem::take(&mut json.strbuf);
            json.next_colon(rest)?;
            match key.as_str() {
                "caught" => record.caught = DeJson::de_json(json, rest)?,
                "score" => record.score = DeJson::de_json(json, rest)?,
                "streak" => record.streak = DeJson::de_json(json, rest)?,
                "has_hugged" => record.has_hugged = DeJson::de_json(json, rest)?,
                "has_used_two_ropes" => record.has_used_two_ropes = DeJson::de_json(json, rest)?,
                _ => match Stat::ALL.iter().find(|stat| stat.save_key() == key) {
                    Some(&stat) => record.stats.note(stat, DeJson::de_json(json, rest)?),
                    None => json.whole_field(rest)?,
                },
            }
            json.eat_comma_curly(rest)?;
        }
        json.curly_close(rest)?;
        Ok(record)
    }
}
