//! Shares out the work of rasterising the art among the first frames, and says how much is done.

use crate::paint::Atlas;

/// In the measure of [`Atlas::cost`]: roughly a frame's worth on a slow processor.
const WORK_A_FRAME: u32 = 260_000;

pub struct Loader {
    pub atlas: &'static Atlas,
    /// How many sprites the platform has been told to rasterise.
    pub loaded: usize,
}

impl Loader {
    /// The loading screen's own art comes with the first frame.
    pub fn new(atlas: &'static Atlas) -> Self {
        Self { atlas, loaded: atlas.first_needed() }
    }

    pub fn is_done(&self) -> bool {
        self.loaded == self.atlas.sprite_count()
    }

    pub fn load_some(&mut self) {
        let mut work = 0;
        while work < WORK_A_FRAME && !self.is_done() {
            work += self.atlas.cost(self.loaded);
            self.loaded += 1;
        }
    }

    pub fn progress(&self) -> f32 {
        let work_up_to =
            |end: usize| (self.atlas.first_needed()..end).map(|sprite| self.atlas.cost(sprite)).sum::<u32>();
        work_up_to(self.loaded) as f32 / work_up_to(self.atlas.sprite_count()) as f32
    }
}
