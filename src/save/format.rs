//! The JSON of a save, as version 1 lays it out. These names are the keys in the file.

// nanoserde's derive for an `Option` is written in a way that this lint dislikes.
#![allow(clippy::question_mark)]

use super::{LevelRecord, RoundRecord, Save, Settings, TableRecord, Unfinished};
use nanoserde::{DeJson, SerJson};
use std::collections::BTreeMap;

#[derive(Default, SerJson, DeJson)]
#[nserde(default)]
struct Version1 {
    levels: Vec<LevelRecord>,
    settings: Settings,
    met: Vec<String>,
    stampedes: Vec<u32>,
    setback: Option<(String, u32)>,
    deals: u64,
    lessons: Vec<String>,
    breaks: BTreeMap<String, u32>,
    /// The game writes at most one of these two.
    round: Option<RoundRecord>,
    table: Option<TableRecord>,
    is_set_aside: bool,
}

pub(super) fn to_json(save: &Save) -> String {
    let Save { levels, settings, met, stampedes, setback, deals, lessons, breaks, unfinished, is_set_aside } =
        save.clone();
    let (round, table) = match unfinished {
        Some(Unfinished::Round(round)) => (Some(round), None),
        Some(Unfinished::Table(table)) => (None, Some(table)),
        None => (None, None),
    };
    Version1 { levels, settings, met, stampedes, setback, deals, lessons, breaks, round, table, is_set_aside }
        .serialize_json()
}

pub(super) fn from_json(json: &str) -> Option<Save> {
    // nanoserde can panic or hang on broken JSON, and a checksum does not vouch for a file made by hand.
    serde_json::from_str::<serde::de::IgnoredAny>(json).ok()?;
    let Version1 { levels, settings, met, stampedes, setback, deals, lessons, breaks, round, table, is_set_aside } =
        Version1::deserialize_json(json).ok()?;
    let unfinished = round.map(Unfinished::Round).or(table.map(Unfinished::Table));
    Some(Save { levels, settings, met, stampedes, setback, deals, lessons, breaks, unfinished, is_set_aside })
}
