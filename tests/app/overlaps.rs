//! No banner, bubble, score or dial covers another or the HUD, and no banner or bubble covers a loose animal.
//!
//! It is judged from the ledger, in which the canvas enters the box round all that each thing really drew.

use crate::player::*;
use crate::teaching::{Day, GUARD};
use glam::{Vec2, vec2};
use std::collections::BTreeMap;
use sundown_roundup::content::content;
use sundown_roundup::dice::Dice;
use sundown_roundup::geometry::Rect;
use sundown_roundup::paint::{Entry, Subject};
use sundown_roundup::save::Settings;

const UPRIGHT: &str = "390 844";
const SIDEWAYS: &str = "844 390";
/// The milliseconds between looks. It shares no factor with the game's rhythms.
const GLANCING: u32 = 233;
const STARING: u32 = 17;

/// What has been seen over some games.
struct Watch {
    interval: u32,
    /// Each fault, and everywhere that it showed.
    faults: BTreeMap<String, Vec<String>>,
    /// In how many pictures each sort of thing was, by its name in the ledger.
    seen: BTreeMap<&'static str, u32>,
    /// The milliseconds of the present game that have gone, and when the next look is due.
    clock: u32,
    due: u32,
}

impl Watch {
    fn every(interval: u32) -> Self {
        Self { interval, faults: BTreeMap::new(), seen: BTreeMap::new(), clock: 0, due: 0 }
    }

    fn count(&self, name: &str) -> u32 {
        self.seen.get(name).copied().unwrap_or(0)
    }

    fn openings(&self) -> u32 {
        self.count("opening") + self.count("title") + self.count("card")
    }

    /// Judges the picture, and returns whether it is still of the field.
    fn look(&mut self, player: &mut Player, place: &str) -> bool {
        let app = player.0.app();
        let state = app.report_undrawn();
        if state.screen != "field" {
            return false;
        }
        let (text, entries) = app.ledger();
        let buttons =
            state.buttons.iter().map(|it| Entry { subject: Subject::Hud, name: "button", rect: rect(it.rect) });
        let entries: Vec<Entry> = entries.iter().copied().chain(buttons).collect();
        // The pause button goes when the clock stops.
        let is_running = state.buttons.iter().any(|button| button.label == "Pause");
        let mut faults = Vec::new();
        for (index, over) in entries.iter().enumerate() {
            *self.seen.entry(over.name).or_default() += 1;
            let clashes =
                |under: &&Entry| must_part(under.subject, over.subject, is_running) && under.rect.overlaps(over.rect);
            faults.extend(
                entries[..index].iter().filter(clashes).map(|under| format!("{} covers {}", over.name, under.name)),
            );
        }
        // Words that no entry holds would go unjudged. The numbers of two players' halves are painted on the ground.
        let is_entered = |at: Vec2| entries.iter().any(|it| it.subject != Subject::LooseAnimal && it.rect.contains(at));
        let strays = text.lines.iter().filter(|line| line.opacity > 0.3 && !is_entered(line.rect.centre()));
        let strays = strays.filter(|line| !state.buttons.is_empty() && !["1", "2"].contains(&&*line.words));
        faults.extend(strays.map(|line| format!("{:?} is not in the ledger", line.words)));
        for fault in faults {
            self.faults.entry(fault).or_default().push(format!("{place} at {} ms", self.clock));
        }
        true
    }

    /// Plays the waits, touches and language of a script until the field has gone, with each touch moved by `moved`.
    fn play(&mut self, player: &mut Player, script: &str, moved: impl Fn(Vec2) -> Vec2, place: &str) {
        (self.clock, self.due) = (0, self.interval);
        for line in script.lines() {
            match line.split(' ').collect::<Vec<_>>()[..] {
                ["wait", time] => {
                    let until = self.clock + time.parse::<u32>().unwrap();
                    while self.due <= until {
                        player.run(&format!("wait {}", self.due - self.clock));
                        (self.clock, self.due) = (self.due, self.due + self.interval);
                        if !self.look(player, place) {
                            return;
                        }
                    }
                    player.run(&format!("wait {}", until - self.clock));
                    self.clock = until;
                }
                [word @ ("down" | "move" | "up"), finger, x, y] => {
                    player.touch(word, finger.parse().unwrap(), moved(vec2(x.parse().unwrap(), y.parse().unwrap())));
                }
                ["language", _] => _ = player.run(line),
                _ => {}
            }
        }
    }

    /// Watches a new player do in a game on this screen what a recording did upright.
    fn replay(&mut self, game: &str, recording: &str, screen: &str, settings: fn(&mut Settings)) {
        let mut player = Player::new(&format!("rate 20\nopen {game}"));
        let upright = field_of(&mut player);
        player.0.app().adjust(settings);
        let field = field_of(player.run(&format!("screen {screen}")));
        let moved = |at: Vec2| {
            let Vec2 { x, y } = (at - upright.min) / upright.size();
            if field.width() > field.height() { field.at(y, 1.0 - x) } else { field.at(x, y) }
        };
        self.play(&mut player, &format!("{recording}\nwait 2500"), moved, &format!("{game} on {screen}"));
    }

    #[track_caller]
    fn assert_clear_with(&self, names: &[&str]) {
        let lines =
            self.faults.iter().map(|(fault, places)| format!("{fault}: {} ({} in all)\n", places[0], places.len()));
        assert!(self.faults.is_empty(), "\n{}", lines.collect::<String>());
        let unseen: Vec<_> = names.iter().filter(|name| !self.seen.contains_key(*name)).collect();
        assert!(unseen.is_empty(), "{unseen:?} never showed, among {:?}", self.seen);
        println!("{:?}", self.seen);
    }
}

fn must_part(first: Subject, second: Subject, is_running: bool) -> bool {
    match (first.min(second), first.max(second)) {
        (Subject::LooseAnimal, other) => is_running && matches!(other, Subject::Banner | Subject::Bubble),
        // The HUD's own pieces are laid out once, and `shapes` looks at them.
        (Subject::Hud, Subject::Hud) => false,
        _ => true,
    }
}

fn field_of(player: &mut Player) -> Rect {
    rect(player.0.app().round_report().unwrap().field)
}

/// Has the expert play each day, and watches that upright and sideways.
fn watch_days(days: std::ops::Range<usize>) -> Watch {
    let mut watch = Watch::every(GLANCING);
    for day in &content().days[days] {
        let (recording, _) = bot_script(&day.id);
        for screen in [UPRIGHT, SIDEWAYS] {
            let (titles, hauls) = (watch.openings(), watch.count("haul"));
            watch.replay(&day.id, &recording, screen, |_| {});
            assert!(watch.openings() > titles, "{} on {screen} has no banner", day.id);
            assert!(watch.count("haul") > hauls, "nothing was caught in {} on {screen}", day.id);
        }
    }
    watch
}

/// What every season has.
const USUAL: [&str; 16] = [
    "animal",
    "clock",
    "opening",
    "bubble",
    "haul dial",
    "multiplier",
    "knot label",
    "haul",
    "golden hour",
    "boss dial",
    "ending",
    "pips",
    "great haul",
    "regular",
    "news",
    "words",
];

#[test]
fn nothing_is_covered_in_spring() {
    watch_days(0..6).assert_clear_with(&USUAL);
}

#[test]
fn nothing_is_covered_in_summer() {
    watch_days(6..12).assert_clear_with(&USUAL);
}

#[test]
fn nothing_is_covered_in_autumn() {
    watch_days(12..18).assert_clear_with(&USUAL);
}

#[test]
fn nothing_is_covered_in_winter() {
    watch_days(18..24).assert_clear_with(&USUAL);
}

#[test]
fn nothing_is_covered_by_the_longest_words_or_the_tallest() {
    let mut watch = Watch::every(GLANCING);
    for (day, tag) in [("day-3", "en-XA"), ("day-6", "de"), ("day-8", "ru"), ("day-11", "ja"), ("day-16", "zh-Hans")] {
        let recording = format!("language {tag}\n{}", bot_script(day).0);
        SCREENS[2..4].iter().for_each(|(screen, settings)| watch.replay(day, &recording, screen, *settings));
    }
    watch.assert_clear_with(&["haul", "aims"]);
}

#[test]
#[ignore = "takes minutes: every frame of every day, on small phones and tablets, with each setting"]
fn nothing_is_covered_in_any_frame() {
    let mut watch = Watch::every(STARING);
    for day in &content().days {
        let (recording, _) = bot_script(&day.id);
        for (screen, settings) in SCREENS {
            watch.replay(&day.id, &recording, screen, settings);
        }
    }
    watch.assert_clear_with(&USUAL);
}

type Screen = (&'static str, fn(&mut Settings));
const SCREENS: [Screen; 6] = [
    ("390 844 1 47 0 34 0", |_| {}),
    ("844 390 1 0 47 21 47", |it| it.left_handed = true),
    ("320 568", |it| it.larger_text = true),
    ("568 320", |it| (it.larger_text, it.reduced_motion) = (true, true)),
    ("768 1024", |it| it.reduced_motion = true),
    ("1024 768", |it| (it.larger_text, it.left_handed) = (true, true)),
];

/// Returns a script in which so many fingers go round anything and nothing on an upright field, and often cross.
fn scribbles(seed: u64, fingers: usize, seconds: u32) -> String {
    let (mut dice, mut script) = (Dice::new(seed), String::new());
    let mut hands = vec![Vec::new(); fingers];
    for _ in 0..seconds * 40 {
        for (finger, path) in hands.iter_mut().enumerate() {
            let is_landing = path.is_empty();
            if is_landing {
                let (centre, radius) = (dice.within(vec2(40.0, 130.0), vec2(350.0, 740.0)), dice.between(30.0, 80.0));
                *path = line(centre + Vec2::X * radius, dice.within(vec2(0.0, 60.0), vec2(390.0, 800.0)));
                path.reverse();
                path.extend(circle(centre, radius).into_iter().step_by(2));
                // Some fingers rest before they set off, and so may pick up a treat.
                path.extend(vec![centre + Vec2::X * radius; dice.pick(25)]);
            }
            let Vec2 { x, y } = path.pop().unwrap();
            let word = [["move", "up"][usize::from(path.is_empty())], "down"][usize::from(is_landing)];
            script += &format!("{word} {finger} {x} {y}\n");
        }
        script += "wait 25\n";
    }
    script
}

#[test]
fn nothing_is_covered_by_many_careless_fingers_on_any_screen() {
    let mut watch = Watch::every(71);
    for (seed, (screen, settings)) in (0..).zip(SCREENS) {
        watch.replay(["team", "versus"][seed as usize / 2 % 2], &scribbles(seed, 4, 4), screen, settings);
        watch.replay(EVERYBODY, &scribbles(seed, 3, 5), screen, settings);
    }
    watch.assert_clear_with(&["aims", "haul dial", "knot label", "treat dial", "tell dial"]);
}

#[test]
fn nothing_is_covered_while_monkeys_are_left_to_eat_a_picnic() {
    let mut watch = Watch::every(GLANCING);
    for screen in [UPRIGHT, SIDEWAYS] {
        watch.play(Day::new(GUARD, 1).open().run(&format!("screen {screen}")), "wait 60000", |at| at, screen);
    }
    watch.assert_clear_with(&["pinch dial", "eaten snack"]);
}

#[test]
fn nothing_is_covered_in_an_overfull_stampede_or_beside_an_offer() {
    let mut watch = Watch::every(GLANCING);
    for (screen, settings) in &SCREENS[2..4] {
        watch.replay("stampede", "wait 90000", screen, *settings);
        for day in content().days.iter().step_by(3) {
            let mut player = Player::new(&format!("screen {screen}\nopen {}\ntap Pause\ntap Retry", day.id));
            assert!(player.labels().contains(&"Undo".to_owned()));
            watch.play(&mut player, "wait 1000", |at| at, &format!("a retry of {} on {screen}", day.id));
        }
    }
    watch.assert_clear_with(&["overflow dial", "ending"]);
}
