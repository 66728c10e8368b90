//! A seeded monkey that does all that a player or a phone can do, in any order, on every screen.

use crate::player::*;
use crate::tour::{Route, SCREENS, levels, routes};
use glam::{Vec2, vec2};
use std::collections::BTreeMap;
use sundown_roundup::dice::Dice;
use sundown_roundup::save::transfer;
use sundown_roundup::screens::Transfer;

const KEYS: [&str; 17] =
    ["escape", "back", "enter", "space", "left", "right", "up", "down", "a", "d", "w", "s", "l", "q", "f", "p", "t"];
/// A clock that is set wildly wrong, and the ends of a month and a year.
const DATES: [&str; 6] = ["0001-01-01", "1970-01-01", "2027-01-16", "2028-02-29", "2030-12-31", "9999-12-31"];
const PHONES: [&str; 5] = ["390 844 3 47 0 34 0", "844 390 3 0 47 21 47", "360 640 2", "1024 768 2", "2520 1080"];
const FREAKS: [&str; 5] = ["1 1", "16000 90", "90 3000", "500 500 0.25", "390 844 1 800 0 43 389"];
const SAVES: [&str; 5] =
    ["version-1/day-24", "version-2/many-games", "version-3/every-goal", "version-4/keepsakes", "version-5/russian"];
/// Two more than the game tracks.
const FINGERS: usize = 12;
/// The share of events after which the screen is drawn and looked at.
const LOOKS: f32 = 0.02;

struct Monkey {
    player: Player,
    dice: Dice,
    size: Vec2,
    fingers: [Vec2; FINGERS],
    events: usize,
    /// How often it has found itself on each screen.
    seen: BTreeMap<&'static str, usize>,
}

impl Monkey {
    fn choose<T: Clone>(&mut self, from: &[T]) -> T {
        from[self.dice.pick(from.len())].clone()
    }

    fn run(&mut self, script: &str) {
        for line in script.lines() {
            self.events += usize::from(!line.starts_with("wait"));
            self.player.run(line);
            if self.dice.unit() < LOOKS {
                let (picture, _) = self.player.0.app().picture();
                let is_sound = picture.vertices.iter().all(|vertex| vertex.at.is_finite() && vertex.texel.is_finite());
                assert!(is_sound, "a vertex of {} at {} is not a number", self.player.screen(), self.size);
            }
        }
    }

    fn touch(&mut self, word: &str, finger: usize, at: Vec2) {
        self.fingers[finger] = at.clamp_length_max(9e6);
        self.run(&format!("{word} {finger} {} {}", self.fingers[finger].x, self.fingers[finger].y));
    }

    fn wait(&mut self, longest_ms: f32) {
        let ms = self.dice.between(0.0, longest_ms);
        self.run(&format!("wait {ms}"));
    }

    fn somewhere(&mut self) -> Vec2 {
        let far = if self.dice.pick(200) == 0 { 1e4 } else { 0.05 };
        self.dice.within(self.size * -far, self.size * (1.0 + far))
    }

    fn reshape(&mut self, shape: &str) {
        let mut sides = shape.split(' ').map(|number| number.parse().unwrap());
        self.size = vec2(sides.next().unwrap(), sides.next().unwrap());
        self.run(&format!("screen {shape}"));
    }

    fn act(&mut self) {
        let (finger, anywhere, key) = (self.dice.pick(FINGERS), self.somewhere(), self.choose(&KEYS));
        let nearby = self.fingers[finger] + self.dice.direction() * self.dice.between(0.0, 50.0);
        match self.dice.pick(1000) {
            0 => self.run("relaunch\nwait 3000"),
            1 => self.run("suspend\nwait 500\nrelaunch\nwait 100\nsuspend\nresume\nwait 3000"),
            2..4 => self.run("suspend\ndown 0 9 9\nwait 5000\nresume"),
            4 => self.run("blur"),
            5 => {
                let freak = self.choose(&FREAKS);
                self.reshape(freak);
            }
            6..12 => {
                let phone = self.choose(&PHONES);
                self.reshape(phone);
            }
            12 => self.wait(15_000.0),
            13..16 => {
                let date = self.choose(&DATES);
                self.run(&format!("date {date}"));
            }
            16 => self.move_a_file(),
            17..30 => self.run(&format!("treat {} {}", nearby.x / 2.0, nearby.y / 2.0)),
            30..50 => self.run(&format!("key {key}")),
            50..55 => self.run(&format!("keydown {key}")),
            55..70 => self.run(&format!("keyup {key}")),
            70..95 => self.act_on_purpose(finger),
            95..130 => self.run(&format!("cancel {finger}")),
            130..230 => self.touch("down", finger, anywhere),
            230..330 => self.touch("up", finger, nearby),
            330..380 => self.touch("move", finger, anywhere),
            380..550 => self.wait(60.0),
            _ => self.touch("move", finger, nearby),
        }
    }

    /// Imports a save of some version, which may have been cut short, and exports every kind of file.
    fn move_a_file(&mut self) {
        let file = std::fs::read(format!("tests/fixtures/{}.save", self.choose(&SAVES))).unwrap();
        let (length, app) = (file.len() - self.dice.pick(2) * self.dice.pick(file.len()), self.player.0.app());
        // No picker can be opened before the game has loaded.
        if !app.is_loading() {
            app.file_chosen(Ok(file[..length].to_vec()));
            let [save, report, _] =
                [Transfer::Export, Transfer::Report, Transfer::Recording].map(|it| app.file_to_give(it).unwrap().1);
            assert!(transfer::read(&save).is_ok() && serde_json::from_slice::<serde_json::Value>(&report).is_ok());
        }
    }

    /// Chance alone would seldom press a button, ring an animal, carry one or draw the sling.
    fn act_on_purpose(&mut self, finger: usize) {
        let state = self.player.state();
        *self.seen.entry(state.screen).or_default() += 1;
        let wants_to_play = state.screen != "pause" && self.dice.pick(12) > 0;
        let path = match (state.round, state.pool, state.zoo) {
            (_, _, Some(zoo)) if self.dice.pick(3) > 0 => {
                let animals = zoo.residents.iter().map(|resident| resident.at);
                let things: Vec<Vec2> = animals.chain(zoo.toy.map(|toy| toy.at)).collect();
                line(self.choose(&things), self.choose(&things) + self.dice.direction() * 150.0)
            }
            (Some(round), ..) if wants_to_play && !round.animals.is_empty() => {
                circle(self.choose(&round.animals).at, self.dice.between(25.0, 110.0))
            }
            (_, Some(pool), _) if wants_to_play => line(pool.pull[0], pool.pull[1]),
            _ if state.buttons.is_empty() => return,
            _ => vec![centre_of(self.choose(&state.buttons).rect)],
        };
        self.touch("down", finger, path[0]);
        for &at in path[1..].iter().step_by(2) {
            self.wait(25.0);
            self.touch("move", finger, at);
        }
        if path.len() == 1 || self.dice.pick(4) > 0 {
            self.touch("up", finger, path[path.len() - 1]);
        }
    }

    /// As a person would, who wanted the title: by touch, and without waiting for long.
    fn find_the_way_out(&mut self) {
        self.reshape(PHONES[0]);
        self.run(&(0..FINGERS).map(|finger| format!("cancel {finger}\n")).collect::<String>());
        let mut trail = Vec::new();
        for _ in 0..20 {
            let state = self.player.run("wait 1000").state();
            assert_eq!(state.fingers, 0);
            if state.screen == "title" {
                return;
            }
            trail.push(state.screen);
            let labels: Vec<String> = state.buttons.into_iter().map(|button| button.label).collect();
            let exit = ["Back", "Map", "Pause"].into_iter().find(|exit| labels.iter().any(|label| label == exit));
            if let Some(label) = exit.map(str::to_owned).or_else(|| (!labels.is_empty()).then(|| self.choose(&labels)))
            {
                let at = self.player.button(&label);
                self.player.touch("down", 0, at).touch("up", 0, at);
            }
        }
        panic!("there is no way out: {trail:?}");
    }
}

/// Says which seed a panic came from.
struct Blame(u64);

impl Drop for Blame {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the monkey's seed was {}", self.0);
        }
    }
}

/// The seeds start on each screen in turn, at some page or level of it. Each makes at least `events`, and must then reach the title.
fn romp(seeds: std::ops::Range<u64>, events: usize) -> BTreeMap<&'static str, usize> {
    let plays = levels().map(|level| Route { is_veteran: false, script: format!("open {level}") });
    let mut by_screen = BTreeMap::<&str, Vec<Route>>::new();
    for route in routes().iter().cloned().chain(plays) {
        by_screen.entry(route.follow().screen()).or_default().push(route);
    }
    let by_screen: Vec<Vec<Route>> = by_screen.into_values().collect();
    let mut seen = BTreeMap::new();
    for seed in seeds {
        let (_blame, mut dice) = (Blame(seed), Dice::new(seed));
        let starts = &by_screen[seed as usize % by_screen.len()];
        let mut player = starts[dice.pick(starts.len())].follow();
        player.run(&format!("rate {}", [24, 60, 120][dice.pick(3)]));
        let size = vec2(390.0, 844.0);
        let mut monkey = Monkey { player, dice, size, fingers: [Vec2::ZERO; FINGERS], events: 0, seen };
        while monkey.events < events {
            monkey.act();
        }
        monkey.find_the_way_out();
        seen = monkey.seen;
    }
    seen
}

#[track_caller]
fn assert_every_screen_in(seen: &BTreeMap<&str, usize>) {
    println!("{seen:?}");
    assert_eq!(SCREENS.split(' ').filter(|screen| !seen.contains_key(screen)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_monkey_breaks_nothing_on_any_screen_and_can_always_leave() {
    assert_every_screen_in(&romp(0..39, 700));
}

#[test]
#[ignore = "takes minutes"]
fn five_million_monkey_events_break_nothing() {
    assert_every_screen_in(&romp(100..2100, 2500));
}
