//! Shares out the work of making the permanent art and the sounds among the first frames, and says how much is done.

use crate::paint::Atlas;
use crate::sound::kit;

/// The work to do in each frame, in the measure of [`Atlas::cost`]: roughly a frame's worth on a slow processor.
const WORK_PER_FRAME: u32 = 260_000;

pub struct Loader {
    pub atlas: Atlas,
    /// How many jobs the platform has been told to do: first the sprites, and then the sounds.
    done: usize,
}

impl Loader {
    /// Starts loading. The loading screen's own art is made at once, so that the first frame can show it.
    pub fn new(mut atlas: Atlas) -> Self {
        let done = atlas.first_needed();
        atlas.make_first(done);
        Self { atlas, done }
    }

    pub fn sounds_made(&self) -> usize {
        self.done.saturating_sub(self.atlas.job_count())
    }

    pub fn is_done(&self) -> bool {
        self.done == self.job_count()
    }

    pub fn load_some(&mut self) {
        let mut work = 0;
        while work < WORK_PER_FRAME && !self.is_done() {
            work += self.cost(self.done);
            self.done += 1;
        }
        self.atlas.make_first(self.done);
    }

    pub fn progress(&self) -> f32 {
        let work_up_to = |end: usize| (self.atlas.first_needed()..end).map(|job| self.cost(job)).sum::<u32>();
        work_up_to(self.done) as f32 / work_up_to(self.job_count()) as f32
    }

    fn job_count(&self) -> usize {
        self.atlas.job_count() + kit().job_count()
    }

    fn cost(&self, job: usize) -> u32 {
        job.checked_sub(self.atlas.job_count()).map_or_else(|| self.atlas.cost(job), |sound| kit().cost(sound))
    }
}
