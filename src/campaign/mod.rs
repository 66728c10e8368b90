//! The rules between games: what is open, what comes next, what is recorded, and how the zoo fills.
//!
//! `lasso` and `pool` each own the rules of one game. This module reads the order of stops from
//! `assets/campaign.ron` and the player's progress from the save. It knows no words and no drawing.

mod calendar;
mod game;
mod help;
mod keepsakes;
mod lessons;
mod outcome;
mod record;
mod stop;
#[cfg(test)]
mod tests;
mod unfinished;
mod zoo;

pub use calendar::{Diary, Way};
pub use game::{Game, GameId, assists, count_break, next_breaker, start};
pub use help::{Aid, failures, is_taught, may_lengthen};
pub use keepsakes::{
    best_haul, bring_home, choose_rope, chosen_rope, count_home, count_in, has_gift, has_parcel, is_home, is_unwrapped,
    newest_regulars, note_haul, regular_at_large, regulars_home, toy_of, unwrap_gift, wrapped_gifts,
};
pub use lessons::{Occasion, PoolLesson, Prospect};
pub use outcome::Outcome;
pub use record::{Next, Rewards, keep_feat, next_rank_score, rank, record};
pub use stop::{Stop, current_stop, is_new_to_bedtime, is_won, next_day, stars_on_offer, stars_won};
pub use unfinished::{
    as_it_is_today, forget, is_unfinished, keep, last_game, left_unfinished, resume, set_aside, take_up,
};
pub use zoo::{Enclosure, MAX_RESIDENTS, has_met, introduce, last_met, meet, needs_introducing, zoo};
