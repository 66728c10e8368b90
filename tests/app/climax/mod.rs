//! The climax of a day: the run home through the gate, the tiers of haul, and the golden hour.

mod gate;
mod golden_hour;
mod tiers;

use crate::player::*;
use glam::{Vec2, vec2};
use std::time::Duration;
use sundown_roundup::geometry::Rect;
use sundown_roundup::input::{Input, Viewport};
use sundown_roundup::screens::report::HomewardReport;
use sundown_roundup::sound::{Ambience, Cue};

const CALM: &str = "open settings\ntap Reduced motion";
const KINDS: [&str; 4] = ["zebra", "flamingo", "penguin", "lion"];
const HERDS: [Vec2; 4] = [vec2(110.0, 280.0), vec2(280.0, 300.0), vec2(280.0, 480.0), vec2(110.0, 460.0)];

impl Player {
    fn homeward(&mut self) -> HomewardReport {
        self.state().homeward.expect("a round is on screen")
    }

    fn gate(&mut self) -> Rect {
        rect(self.homeward().gate)
    }

    /// Stands two each of some kinds in the paddock, and rings them with a finger each. The fingers lift one after
    /// another, as real ones do.
    fn bank_kinds(&mut self, kinds: usize) -> &mut Self {
        for (species, &centre) in KINDS.into_iter().zip(&HERDS[..kinds]) {
            self.herd(species, 2, centre);
        }
        let paths = HERDS.map(|centre| arc(centre, 58.0, 0.0, 1.1));
        for sample in 0..paths[0].len() {
            for (finger, path) in (1..).zip(&paths[..kinds]) {
                self.touch(if sample == 0 { "down" } else { "move" }, finger, path[sample]);
            }
            self.run("wait 8");
        }
        for (finger, path) in (1..).zip(&paths[..kinds]) {
            self.run("wait 20").touch("up", finger, path[path.len() - 1]);
        }
        self
    }

    /// Runs a frame of 10 ms on the usual phone, and returns its sounds and whether it was felt.
    fn sense(&mut self) -> (Vec<Cue>, Ambience, bool) {
        let input = Input { elapsed: Duration::from_millis(10), viewport: Viewport::default(), events: &[] };
        let requests = self.0.app().frame(&input);
        (requests.cues.to_vec(), requests.ambience, requests.haptic_tick)
    }

    /// Returns the gate and its runners every 20 ms, from a haul's banking until the gate has shut behind it.
    fn watch_home(&mut self) -> Vec<HomewardReport> {
        self.wait_until(|player| !player.homeward().runners.is_empty());
        let mut seen = vec![self.homeward()];
        while seen.last().is_some_and(|last| last.open > 0.0 || !last.runners.is_empty()) {
            seen.push(self.run("wait 20").homeward());
            assert!(seen.len() < 200, "a haul is still on its way after 4 s");
        }
        seen
    }
}
