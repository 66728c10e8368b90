//! The JSON of a save, in each version. These names are the keys in the file.

use super::stamps::{self, WrittenStamps};
use super::{Keepsakes, LevelRecord, RoundRecord, Save, Settings, TableRecord, Unfinished};
use nanoserde::{DeJson, SerJson};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The format's version. It goes up whenever an older game, by saving again, would lose something that this one stores.
pub const VERSION: u64 = 5;

#[derive(Default, DeJson)]
#[nserde(default)]
struct Version1 {
    levels: Vec<LevelRecord>,
    settings: Settings,
    met: Vec<String>,
    stampedes: Vec<u32>,
    setback: Option<(String, u32)>,
    deals: u64,
    /// The game wrote at most one of these two.
    round: Option<RoundRecord>,
    table: Option<TableRecord>,
    is_set_aside: bool,
}

/// Later versions only add to these fields: version 3 to what a round holds, version 4 the keepsakes and the stamps,
/// and version 5 the language.
#[derive(Default, SerJson, DeJson)]
#[nserde(default)]
struct Version2 {
    levels: Vec<LevelRecord>,
    settings: Settings,
    language: Option<String>,
    met: Vec<String>,
    introduced: Vec<String>,
    lessons: Vec<String>,
    keepsakes: Keepsakes,
    stamps: WrittenStamps,
    stampedes: Vec<u32>,
    setbacks: BTreeMap<String, u32>,
    breaks: BTreeMap<String, u32>,
    deals: u64,
    rounds: Vec<RoundRecord>,
    tables: Vec<TableRecord>,
    last_played: Option<String>,
    is_set_aside: bool,
}

impl From<Version1> for Version2 {
    fn from(old: Version1) -> Self {
        let Version1 { levels, settings, met, stampedes, setback, deals, round, table, is_set_aside } = old;
        Self {
            levels,
            settings,
            // Version 1 did not tell meeting a species from seeing its bubble.
            introduced: met.clone(),
            met,
            stampedes,
            setbacks: setback.into_iter().collect(),
            deals,
            last_played: round.as_ref().map(|it| it.level.clone()).or(table.as_ref().map(|it| it.level.clone())),
            rounds: round.into_iter().collect(),
            tables: table.into_iter().collect(),
            is_set_aside,
            ..Self::default()
        }
    }
}

pub(super) fn to_json(save: &Save) -> String {
    let save = save.clone();
    let (mut rounds, mut tables) = (Vec::new(), Vec::new());
    for game in save.unfinished.values() {
        match &**game {
            Unfinished::Round(round) => rounds.push(round.clone()),
            Unfinished::Table(table) => tables.push(table.clone()),
        }
    }
    let mut file = Version2 {
        levels: save.levels,
        settings: save.settings,
        language: save.language,
        met: save.met,
        introduced: save.introduced,
        lessons: save.lessons,
        keepsakes: save.keepsakes,
        stamps: stamps::write(&save.stamps),
        stampedes: save.stampedes,
        setbacks: save.setbacks,
        breaks: save.breaks,
        deals: save.deals,
        rounds,
        tables,
        last_played: save.last_played,
        is_set_aside: save.is_set_aside,
    };
    let json = file.serialize_json();
    if is_json(&json) {
        return json;
    }
    // A game from a file made by hand can hold an infinity, which JSON cannot. It must not take the rest with it.
    file.rounds.retain(|round| is_json(&round.serialize_json()));
    file.tables.retain(|table| is_json(&table.serialize_json()));
    file.serialize_json()
}

fn is_json(text: &str) -> bool {
    serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
}

pub(super) fn from_json(json: &str, version: u64) -> Option<Save> {
    // nanoserde can panic or hang on broken JSON, and a checksum does not vouch for a file made by hand.
    if !is_json(json) {
        return None;
    }
    let file = match version {
        ..=1 => Version1::deserialize_json(json).ok()?.into(),
        _ => Version2::deserialize_json(json).ok()?,
    };
    let games = file.rounds.into_iter().map(Unfinished::Round).chain(file.tables.into_iter().map(Unfinished::Table));
    Some(Save {
        levels: file.levels,
        settings: file.settings,
        language: file.language,
        met: file.met,
        introduced: file.introduced,
        lessons: file.lessons,
        keepsakes: file.keepsakes,
        stamps: stamps::read(&file.stamps),
        stampedes: file.stampedes,
        setbacks: file.setbacks,
        breaks: file.breaks,
        deals: file.deals,
        unfinished: games.map(|game| (game.level().to_owned(), Arc::new(game))).collect(),
        last_played: file.last_played,
        is_set_aside: file.is_set_aside,
    })
}
