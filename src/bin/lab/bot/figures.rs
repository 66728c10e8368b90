//! What `--figures` adds to a try's line, for balancing the days.

use serde::Serialize;
use sundown_roundup::content::Goals;
use sundown_roundup::screens::report::{FeatReport, RoundReport};

#[derive(Serialize)]
pub struct Figures {
    seed: u64,
    /// Whether the goal, the second star's score and the feat were each met.
    met: [bool; 3],
    goal: Option<Progress>,
    feat: Option<FeatReport>,
    /// Whether the day's regular was brought home.
    regular: bool,
    seconds: f32,
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Serialize)]
struct Progress {
    done: u32,
    of: u32,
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
    /// `ending` is the round as it was last seen.
    pub fn new(
        seed: u64,
        seconds: f32,
        goals: Option<Goals>,
        ending: &RoundReport,
        regular: bool,
        tally: Tally,
    ) -> Self {
        let (goal, feat) = (ending.goal.as_ref().map(|goal| Progress { done: goal.done, of: goal.of }), ending.feat);
        let met = [
            goal.as_ref().is_some_and(|goal| goal.done >= goal.of),
            goals.is_some_and(|goals| ending.score >= goals.star_score),
            feat.is_some_and(|feat| feat.done >= feat.of),
        ];
        Self { seed, met, goal, feat, regular, seconds, tally }
    }
}
