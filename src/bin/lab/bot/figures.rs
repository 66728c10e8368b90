//! What `--figures` adds to a try's line, for balancing the days.

use serde::Serialize;
use sundown_roundup::content::Level;
use sundown_roundup::screens::report::ResultReport;

#[derive(Serialize)]
pub struct Figures {
    seed: u64,
    /// Whether each star was earned: the goal, the score and the feat.
    met: [bool; 3],
    seconds: f32,
    #[serde(flatten)]
    tally: Tally,
}

/// What a player counts as it plays.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Tally {
    /// Loops drawn round ordinary animals.
    pub loops: u32,
    /// Loops that ringed only the kind that was meant, as the animals stood when the loop was begun.
    pub fair: u32,
    /// Fair loops that caught nothing, for any reason.
    pub fair_lost: u32,
    /// Fair loops that sprang open with a stranger inside.
    pub spoiled: u32,
    pub glances: u32,
    /// Glances that saw nothing to rope.
    pub empty: u32,
}

impl Figures {
    pub fn new(seed: u64, seconds: f32, level: &Level, result: ResultReport, tally: Tally) -> Self {
        let has_passed = result.earned > 0;
        let has_score = has_passed && level.goals.is_some_and(|goals| result.score >= goals.star_score);
        Self { seed, met: [has_passed, has_score, result.earned > 1 + usize::from(has_score)], seconds, tally }
    }
}
