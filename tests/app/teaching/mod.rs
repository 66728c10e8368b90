//! Ghost fingers, the help that follows a failure, and the words of each goal.

mod aids;
mod ghosts;
mod words;

use crate::player::*;
use glam::Vec2;
use std::path::PathBuf;
use sundown_roundup::paint::Art;
use sundown_roundup::save::Save;
use sundown_roundup::screens::report::{GhostReport, GoalReport};
use tempfile::TempDir;

const SORTED: &str = r#"quota: 9000, waves: [[("zebra", 4), ("flamingo", 3), ("lion", 3)]]"#;
pub const CROWD: &str = r#"quota: 9000, crowds: true, waves: [[("zebra", 6), ("flamingo", 6)]]"#;
const STRAYS: &str =
    r#"quota: 9000, strays: true, waves: [[("zebra", 5), ("flamingo", 5), ("penguin", 4), ("lion", 4)]]"#;
const STRAIN: &str = r#"quota: 9000, strain: true, waves: [[("zebra", 8), ("flamingo", 8)]]"#;
pub const RAIDS: &str = r#"quota: 9000, raids: true, waves: [[("zebra", 4), ("penguin", 4), ("elephant", 1)]]"#;
pub const ORDERS: &str = r#"goal: Orders(1), orders: [[("zebra", 3)]], waves: [[("zebra", 5), ("flamingo", 4)]]"#;
pub const REUNITE: &str = r#"goal: Reunite(1), waves: [[("zebra", 2), ("flamingo", 2)]]"#;
pub const GUARD: &str = r#"goal: Guard(2), patches: [(Picnic, 450, 800, 150)], waves: [[("monkey", 2), ("zebra", 3)]]"#;
/// The zebras can be ringed whole only once the flamingos between them have gone.
pub const RIDDLE: &str = r#"goal: Riddle(2), animals: [("zebra", 150, 700), ("zebra", 750, 700), ("zebra", 150, 900),
    ("zebra", 750, 900), ("flamingo", 450, 700), ("flamingo", 450, 900), ("flamingo", 450, 800)]"#;

/// One finger from its landing to its lift, as seconds and places.
type Touch = Vec<(f32, Vec2)>;

pub fn boss(phases: &str) -> String {
    format!(r#"goal: Boss("lion"), phases: [{phases}], waves: [[("zebra", 3)]]"#)
}

/// A level file of a test's own, which lasts as long as this does.
pub struct Day {
    path: PathBuf,
    _folder: TempDir,
}

impl Day {
    pub fn new(fields: &str, seed: u64) -> Self {
        Self::lasting(60, fields, seed)
    }

    pub fn lasting(seconds: u32, fields: &str, seed: u64) -> Self {
        let clock =
            if fields.contains("Riddle") { String::new() } else { format!("seconds: {seconds}, wave_seconds: 60,") };
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.ron");
        let text = format!(r#"(name: "Test", seed: {seed}, star_score: 9000, feat: Herd(9), {clock} {fields})"#);
        std::fs::write(&path, text).unwrap();
        Self { path, _folder: folder }
    }

    /// Opens it for a player who has failed it so many times, and has first run a script.
    fn after(&self, failures: u32, script: &str) -> Player {
        let setbacks = (failures > 0).then(|| (self.path.display().to_string(), failures)).into_iter().collect();
        let mut player = Player::with_save(Save { setbacks, ..Save::default() });
        player.run(&format!("{script}\nopen {}", self.path.display()));
        player
    }

    pub fn open(&self) -> Player {
        self.after(0, "")
    }
}

impl Player {
    fn lesson(&mut self) -> Option<&'static str> {
        self.state().ghost.map(|ghost| ghost.lesson)
    }

    /// The value of the control with this id.
    pub fn figure(&mut self, id: &str) -> Option<u32> {
        self.state().controls.iter().find(|control| control.id == id)?.value
    }

    pub fn goal_report(&mut self) -> GoalReport {
        self.round().goal.expect("the day has a goal")
    }

    /// Waits for a showing of this lesson to begin.
    fn next_ghost(&mut self, lesson: &str) -> GhostReport {
        let is_new = |ghost: &GhostReport| ghost.lesson == lesson && ghost.age < 0.35;
        let mut looks = (0..80).map(|_| self.run("wait 300").state().ghost);
        looks.find_map(|ghost| ghost.filter(is_new)).unwrap_or_else(|| panic!("no ghost showed {lesson:?}"))
    }

    /// Makes the touches of a ghost's move, where and when it does. Returns once any lift is final.
    fn trace(&mut self, ghost: &GhostReport) -> &mut Self {
        let (start, end) = (|touch: &Touch| touch[0].0, |touch: &Touch| touch[touch.len() - 1].0);
        let touches = &ghost.touches;
        if touches.iter().all(|touch| start(touch) < end(&touches[0])) {
            return self.make(touches, ghost.age.min(start(&touches[0]))).run("wait 100");
        }
        // Between one touch and the next, a player looks again to see where the dots now are.
        let mut now = ghost.age.min(start(&touches[0]));
        for (index, planned) in touches.iter().enumerate() {
            let seen = self.run(&format!("wait {}", (start(planned) - now) * 1000.0)).state().ghost;
            let touch = seen.and_then(|seen| seen.touches.get(index).cloned()).unwrap_or_else(|| planned.clone());
            now = end(&touch);
            self.make(std::slice::from_ref(&touch), start(&touch));
        }
        self.run("wait 100")
    }

    /// Makes touches side by side, from a time in their showing.
    fn make(&mut self, touches: &[Touch], mut now: f32) -> &mut Self {
        let mut events: Vec<(f32, &str, u64, Vec2)> = Vec::new();
        for (finger, touch) in (1..).zip(touches) {
            let word = |index| {
                if index == 0 {
                    "down"
                } else if index + 1 == touch.len() {
                    "up"
                } else {
                    "move"
                }
            };
            events.extend(touch.iter().enumerate().map(|(index, &(time, at))| (time, word(index), finger, at)));
        }
        events.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (time, word, finger, planned) in events {
            // The dots move with a herd that walks, and a finger keeps to them for as long as they are shown.
            let ghost = self.run(&format!("wait {}", (time - now) * 1000.0)).state().ghost;
            let dots = ghost.filter(|ghost| (ghost.age - time).abs() < 0.1).into_iter().flat_map(|ghost| ghost.touches);
            let due = dots.flatten().filter(|dot| dot.0 == time).map(|dot| dot.1);
            let at = due.min_by(|a, b| a.distance(planned).total_cmp(&b.distance(planned))).unwrap_or(planned);
            self.touch(word, finger, at);
            now = time;
        }
        self
    }

    pub fn copy_ghost(&mut self, lesson: &str) -> &mut Self {
        let ghost = self.next_ghost(lesson);
        self.trace(&ghost)
    }

    /// Scrubs a finger to and fro at the field's edge, and returns each lesson that was shown meanwhile.
    fn fidget(&mut self, seconds: u32) -> Vec<&'static str> {
        let (mut lessons, ends) = (Vec::new(), [self.on_field(5.0, 1400.0), self.on_field(5.0, 1590.0)]);
        for _ in 0..seconds * 4 {
            self.draw(1, &line(ends[0], ends[1])).run("cancel 1\nwait 154");
            lessons.extend(self.lesson());
        }
        lessons.dedup();
        lessons
    }
}
