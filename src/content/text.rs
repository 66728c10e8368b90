//! The words of the interface, and ways to put values among them without allocating. Levels have their own names.
//!
//! The words are borrowed from the embedded file, and a group that owns a list or a map is kept short. Each early
//! return of a derived reader drops the fields read so far, which in a long struct takes minutes to optimise.

use super::touch_test::TouchTestText;
use super::{Goal, Stat, Twist};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt::{self, Display};

/// The words in `assets/text.ron`. A `{}` stands for a value: see [`Filled`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Text {
    pub loading: &'static str,
    pub play: &'static str,
    pub continue_round: &'static str,
    pub quit: &'static str,
    pub back: &'static str,
    pub next: &'static str,
    pub retry: &'static str,
    pub map: &'static str,
    pub settings: &'static str,
    pub pause: &'static str,
    pub resume: &'static str,
    pub undo: &'static str,
    pub dismiss: &'static str,

    /// The words for each species, by its name in `assets/species.ron`.
    pub species: BTreeMap<&'static str, SpeciesText>,
    /// The words for each regular and the name of each gift, by their ids.
    pub regulars: BTreeMap<&'static str, RegularText>,
    pub gifts: BTreeMap<&'static str, &'static str>,
    pub spoken: SpokenText,
    pub field: FieldText,
    pub goals: GoalText,
    pub pause_pen: PausePenText,
    pub results: ResultsText,
    pub settings_page: SettingsText,
    pub saving: SavingText,
    pub transfers: TransferText,
    pub zoo: ZooText,
    pub pens: PensText,
    pub daily: DailyText,
    pub credits: CreditsText,
    pub pool: PoolText,
    pub album: AlbumText,
    pub touch_test: TouchTestText,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RegularText {
    pub name: &'static str,
    pub line: &'static str,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FieldText {
    pub day: &'static str,
    pub mixed: &'static str,
    pub quota_met: &'static str,
    pub great_haul: &'static str,
    pub grand_haul: &'static str,
    pub golden_hour: &'static str,
    pub regular_home: &'static str,
    pub sundown: &'static str,
    pub more_loops: &'static str,
    pub not_now: &'static str,
    pub frayed: &'static str,
    pub trampled: &'static str,
    pub stolen: &'static str,
    pub too_many: &'static str,
    pub overrun: &'static str,
    pub out_of_rope: &'static str,
}

/// The words of each goal. A pair has the words for one, and then for any other number.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoalText {
    pub points: &'static str,
    pub orders: [&'static str; 2],
    pub reunite: [&'static str; 2],
    pub riddle: [&'static str; 2],
    pub guard: &'static str,
    pub boss: &'static str,
    pub young_boss: &'static str,
    pub bring_home: &'static str,
    pub guard_for: &'static str,

    pub chase: &'static str,
    pub escort: &'static str,
    pub lure: &'static str,
    pub coil: &'static str,
    pub parade: &'static str,

    pub hauls_left: [&'static str; 2],
    pub snacks_left: [&'static str; 2],
    pub seconds_left: [&'static str; 2],
    pub paid: &'static str,

    pub orders_filled: &'static str,
    pub reunited: &'static str,
    pub solved: &'static str,
    pub picnic_saved: &'static str,
    pub caught: &'static str,
    pub out_of_hauls: &'static str,
    pub picnic_gone: &'static str,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PausePenText {
    pub paused: &'static str,
    pub swipe_hint: &'static str,
    pub let_go_to_resume: &'static str,
    pub let_go_for_map: &'static str,
    pub let_go_to_retry: &'static str,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ResultsText {
    pub passed: &'static str,
    pub failed: &'static str,
    pub longer_day: &'static str,
    pub more_snacks: &'static str,
    pub extra_haul: &'static str,
    pub slower_game: &'static str,
    pub undo_aids: &'static str,
    pub new_best: &'static str,
    pub best: &'static str,
    pub goal_quota: &'static str,
    pub goal_score: &'static str,
    pub feats: BTreeMap<Stat, &'static str>,
    pub feat_catch: &'static str,
    pub so_far: &'static str,
    pub feat_done: &'static str,
    pub feat_kept: &'static str,

    pub ranks: Vec<&'static str>,
    pub record: &'static str,
    pub next_rank: &'static str,
    pub drawn: &'static str,
}

impl ResultsText {
    /// Returns the name of what [`Level::longer`](super::Level::longer) gives on a day with this goal.
    pub fn longer(&self, goal: Option<Goal>) -> &'static str {
        match goal {
            Some(Goal::Guard(_)) => self.more_snacks,
            Some(Goal::Riddle(_)) => self.extra_haul,
            _ => self.longer_day,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SettingsText {
    pub reduced_motion: &'static str,
    pub left_handed: &'static str,
    pub music: &'static str,
    pub effects: &'static str,
    pub haptics: &'static str,
    pub game_speed: &'static str,
    pub slower: &'static str,
    pub faster: &'static str,
    pub tap_to_lasso: &'static str,
    pub larger_text: &'static str,
    pub export_save: &'static str,
    pub import_save: &'static str,
    pub licences: &'static str,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavingText {
    pub save_repaired: &'static str,
    pub save_lost: &'static str,
    pub save_newer: &'static str,
    pub save_unreadable: &'static str,
    pub disk_full: &'static str,
    pub disk_read_only: &'static str,
    pub disk_failed: &'static str,
    pub saving_again: &'static str,
    pub game_lost: &'static str,
    pub crashed: &'static str,
    pub storage_refused: &'static str,
    pub suggest_installing: &'static str,
    pub suggest_moving: &'static str,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TransferText {
    pub exported: &'static str,
    pub not_exported: &'static str,
    pub imported: &'static str,
    pub unread: &'static str,
    pub not_a_save: &'static str,
    pub damaged: &'static str,
    pub newer: &'static str,
    pub too_large: &'static str,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AlbumText {
    pub title: &'static str,
    pub poke: &'static str,
    pub dance: &'static str,
    pub stop: &'static str,
    pub page: &'static str,
    pub unmet: &'static str,
    pub unmet_line: &'static str,
    pub animals: &'static str,
    pub home: &'static str,
    pub best_haul: &'static str,
    pub richest_haul: &'static str,
    pub regulars: &'static str,
    pub regular: &'static str,
    pub at_large: &'static str,
    pub previous: &'static str,
    pub find: &'static str,
    pub gifts: &'static str,
    pub gift: &'static str,
    pub plain_rope: &'static str,
    pub toy_line: &'static str,
    pub rope_line: &'static str,
    pub thanks: &'static str,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpeciesText {
    pub name: &'static str,
    /// What the album says of it.
    pub line: &'static str,
}

/// The labels of controls that show only a picture or a number.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpokenText {
    pub title: &'static str,
    pub score: &'static str,
    pub shots: &'static str,
    pub seconds_left: &'static str,
    pub goal: &'static str,
    pub feat: &'static str,
    pub hauls_left: &'static str,
    pub stars: &'static str,
    pub pages: &'static str,
    pub power: &'static str,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ZooText {
    pub seasons: [&'static str; 4],
    pub table: &'static str,
    pub more_games: &'static str,
    pub stampede: &'static str,
    pub stroll: &'static str,
    pub together: &'static str,
    pub team: &'static str,
    pub rivals: &'static str,
    pub opponents: [&'static str; 4],
    pub blurbs: [&'static str; 4],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PensText {
    pub pen: &'static str,
    pub feed: &'static str,
    pub stroke: &'static str,
    pub lift: &'static str,
    pub dance: &'static str,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyText {
    pub title: &'static str,
    pub calendar: &'static str,
    /// Each month's name, and a day of it.
    pub months: [(&'static str, &'static str); 12],
    pub weekdays: [&'static str; 7],
    /// The labels of the buttons that lead to an earlier date, and to a later one.
    pub other_months: [&'static str; 2],
    pub other_days: [&'static str; 2],
    pub copy: &'static str,
    pub copied: &'static str,
    pub not_copied: &'static str,
    pub line: &'static str,
    pub twists: BTreeMap<Twist, &'static str>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CreditsText {
    pub title: &'static str,
    pub skip: &'static str,
    pub roll: Vec<(&'static str, &'static str)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PoolText {
    pub eight_ball: &'static str,
    pub spin: &'static str,
    pub fine_aim: &'static str,
    pub lasso: &'static str,
    pub follow: &'static str,
    pub draw: &'static str,
    pub shot: &'static str,
    pub par: &'static str,
    pub open_table: &'static str,
    pub you: &'static str,
    pub computer: &'static str,
    pub players: [&'static str; 2],
    pub groups: [&'static str; 2],
    pub either: &'static str,
    pub eight: &'static str,
    pub tricks: [&'static str; 5],
    pub winner: &'static str,
    pub runner_up: &'static str,
    pub too_soft: &'static str,
    pub break_mark: &'static str,
    pub hints: PoolHintText,
    pub fouls: FoulText,
    pub trick_done: &'static str,
    pub you_break: &'static str,
    pub breaks: &'static str,
    pub your_turn: &'static str,
    pub turn: &'static str,
    pub you_take: [&'static str; 2],
    pub takes: [&'static str; 2],
    pub cleared: &'static str,
    pub all_in: &'static str,
    pub within_par: &'static str,
    pub trick: &'static str,
    pub shots: [&'static str; 2],
    pub shots_by: [&'static str; 2],
    pub you_win: &'static str,
    pub wins: &'static str,
    pub by_clearing: &'static str,
    pub eight_too_soon: &'static str,
    pub foul_on_eight: &'static str,
    pub wrong_pocket: &'static str,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PoolHintText {
    pub aim: &'static str,
    pub aim_at_burrow: &'static str,
    pub shoot: &'static str,
    pub pull_straight: &'static str,
    pub break_off: &'static str,
    pub wheel: &'static str,
    pub spin: &'static str,
    pub spin_to_stay_out: &'static str,
    pub spin_dot: &'static str,
    pub call: &'static str,
    pub call_is_lit: &'static str,
    pub hurry: &'static str,
    pub keys: &'static str,
    pub space: &'static str,
    pub arrows: &'static str,
    pub hand: &'static str,
    pub throw: &'static str,
    pub tow: &'static str,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoulText {
    pub fouled: &'static str,
    pub scratch: &'static str,
    pub nothing_hit: &'static str,
    pub wrong_ball: &'static str,
    pub no_cushion: &'static str,
    pub weak_break: &'static str,
    pub in_hand: &'static str,
    pub lost_hay: &'static str,
}

/// A text with a value in place of its `{}`.
pub struct Filled<'a, T>(pub &'a str, pub T);

impl<T: Display> Display for Filled<'_, T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.split_once("{}") {
            Some((before, after)) => write!(out, "{before}{}{after}", self.1),
            None => out.write_str(self.0),
        }
    }
}

/// A number with commas: 12,345.
#[derive(Clone, Copy)]
pub struct Thousands(pub u32);

impl Display for Thousands {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            ..1000 => write!(out, "{}", self.0),
            large => write!(out, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_put_in_place() {
        assert_eq!(Filled("Score {}!", Thousands(1_002_030)).to_string(), "Score 1,002,030!");
        assert_eq!(Thousands(999).to_string(), "999");
    }
}
