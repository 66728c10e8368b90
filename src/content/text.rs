//! Every word that the player reads, and ways to put numbers among them without allocating.

use serde::Deserialize;
use std::fmt::{self, Display};

/// `assets/text.ron`. A `{}` stands for a value: see [`Filled`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Text {
    pub loading: String,
    pub play: String,
    pub continue_round: String,
    pub quit: String,
    pub back: String,
    pub next: String,
    pub retry: String,
    pub map: String,
    pub settings: String,
    pub pause: String,
    pub resume: String,

    pub day: String,
    pub mixed: String,
    pub quota_met: String,
    pub sundown: String,
    pub more_loops: String,
    pub not_now: String,
    pub snipped: String,
    pub stolen: String,
    pub too_many: String,
    pub overrun: String,

    pub paused: String,
    pub swipe_hint: String,
    pub let_go_to_resume: String,
    pub let_go_for_map: String,
    pub let_go_to_retry: String,

    pub passed: String,
    pub failed: String,
    pub longer_day: String,
    pub new_best: String,
    pub best: String,
    pub goal_quota: String,
    pub goal_score: String,
    pub feat_herd: String,
    pub feat_combos: String,
    pub feat_haul: String,
    pub feat_kinds: String,
    pub feat_streak: String,
    pub feat_worth: String,
    pub feat_lured: String,
    pub feat_frozen: String,
    pub feat_catch: String,
    pub so_far: String,
    pub feat_done: String,

    pub ranks: Vec<String>,
    pub record: String,
    pub next_rank: String,
    pub drawn: String,

    pub reduced_motion: String,
    pub left_handed: String,
    pub music: String,
    pub effects: String,
    pub haptics: String,
    pub game_speed: String,
    pub slower: String,
    pub faster: String,
    pub tap_to_lasso: String,
    pub larger_text: String,
    pub licences: String,

    pub save_repaired: String,
    pub save_lost: String,
    pub save_newer: String,
    pub save_unreadable: String,
    pub disk_full: String,
    pub disk_read_only: String,
    pub disk_failed: String,

    pub zoo: ZooText,
    pub credits: CreditsText,
    pub pool: PoolText,
    pub album: AlbumText,
    pub touch_test: TouchTestText,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AlbumText {
    pub title: String,
    pub poke: String,
    pub dance: String,
    pub stop: String,
    pub page: String,
    pub unmet: String,
    pub unmet_line: String,
    pub pages: Vec<AlbumPage>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AlbumPage {
    pub species: String,
    /// The colour behind its picture, as 0xRRGGBB.
    pub ground: u32,
    pub name: String,
    pub line: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ZooText {
    pub seasons: [String; 4],
    pub table: String,
    pub more_games: String,
    pub stampede: String,
    pub stroll: String,
    pub together: String,
    pub team: String,
    pub rivals: String,
    pub opponents: [String; 4],
    pub blurbs: [String; 4],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CreditsText {
    pub title: String,
    pub skip: String,
    pub roll: Vec<(String, String)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PoolText {
    pub eight_ball: String,
    pub spin: String,
    pub fine_aim: String,
    pub lasso: String,
    pub follow: String,
    pub draw: String,
    pub shot: String,
    pub par: String,
    pub open_table: String,
    pub you: String,
    pub computer: String,
    pub players: [String; 2],
    pub groups: [String; 2],
    pub either: String,
    pub eight: String,
    pub tricks: [String; 5],
    pub aim_hint: String,
    pub pull_hint: String,
    pub break_hint: String,
    pub call_hint: String,
    pub hurry_hint: String,
    pub keys_hint: String,
    pub space_hint: String,
    pub arrows_hint: String,
    pub hand_hint: String,
    pub throw_hint: String,
    pub tow_hint: String,
    pub lost_hay: String,
    pub trick_done: String,
    pub scratch: String,
    pub nothing_hit: String,
    pub wrong_ball: String,
    pub no_cushion: String,
    pub weak_break: String,
    pub your_turn: String,
    pub turn: String,
    pub you_take: [String; 2],
    pub takes: [String; 2],
    pub cleared: String,
    pub all_in: String,
    pub within_par: String,
    pub trick: String,
    pub shots: [String; 2],
    pub you_win: String,
    pub wins: String,
    pub by_clearing: String,
    pub eight_too_soon: String,
    pub foul_on_eight: String,
    pub wrong_pocket: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TouchTestText {
    pub title: String,
    pub pages: [String; 4],
    pub record: String,
    pub stop: String,
    pub exported: String,
    pub not_exported: String,

    pub draw_here: String,
    pub fingers: String,
    pub samples: String,
    pub loops: String,
    pub cancels: String,
    pub frame_time: String,
    pub screen: String,
    pub insets: String,

    pub hit: String,
    pub swipe: String,
    pub slide: String,
    pub connected: String,
    pub nothing: String,

    pub dials: [String; 9],
    pub drag_to_set: String,

    /// Each step's name and its instruction.
    pub steps: [(String, String); 6],
    pub skip: String,
    pub again: String,
    pub pass: String,
    pub fail: String,
    pub all_passed: String,
    pub some_failed: String,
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
