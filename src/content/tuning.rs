//! The numbers of the lasso game. `assets/tuning.ron` says what each one means.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub rope_length: f32,
    pub knot_share: f32,
    pub match_reach: f32,
    pub stranger_depth: f32,
    pub dial_seconds: f32,
    pub dial_seconds_per_species: f32,
    pub loop_points: Vec<u32>,
    pub points_each_more: u32,
    pub max_species_multiplier: u32,
    pub streak_haul: u32,
    pub streak_percent: u32,
    pub longest_streak: u32,
    pub shy_distance: f32,
    pub landing_seconds: f32,
    pub treat_reach: f32,
    pub treat_hold_seconds: f32,
    pub treat_linger_seconds: f32,
    pub treat_idle_seconds: f32,
    pub hug_gap: f32,
    pub freeze_seconds: f32,
    pub tap_dial_seconds: f32,
    pub stampede_crowd: usize,
    pub stampede_seconds: f32,
    pub stampede_quickening: f32,
    pub ranks: Vec<u32>,
}
