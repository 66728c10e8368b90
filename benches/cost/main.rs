//! What the game costs without GL: `cargo bench`, or `cargo bench -- NAME` for one part. `docs/figures.md` has the
//! results.
//!
//! Times are the thread's CPU time, which other work on the machine disturbs least.

mod bare;

use bare::{BUSIEST, Bare, FRAMES_PER_SECOND, Potting, Roping};
use cpu_time::ThreadTime;
use glam::{Vec2, vec2};
use std::hint::black_box;
use sundown_roundup::campaign::Stop;
use sundown_roundup::content::{Level, Season, SpeciesId, content};
use sundown_roundup::dice::Dice;
use sundown_roundup::input::{Event, Key, Phase};
use sundown_roundup::lasso::{Animal, Herd, HerdState, Manner, Pasture, Progress, ROAM, Round};
use sundown_roundup::paint::Uploads;
use sundown_roundup::save::{LevelRecord, RoundRecord, Save, Unfinished};
use sundown_roundup::sound::kit;

/// The benchmark's parts, by name. Start-up comes first, while nothing has been read or made.
const PARTS: [(&str, fn()); 8] = [
    ("launch", launch),
    ("scenery", scenery),
    ("field", field),
    ("lands", lands),
    ("pool", pool),
    ("crowd", crowd),
    ("stroke", stroke),
    ("hour", hour),
];

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, measure) in PARTS.into_iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|it| it == name))
    {
        println!("\n== {name}");
        measure();
    }
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

fn percentile(times: &mut [f64], percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[(times.len() - 1) * percent / 100]
}

fn spread(times: &mut [f64]) -> String {
    let [median, high, longest] = [50, 99, 100].map(|percent| percentile(times, percent));
    format!("median {median:.3} ms, 99th percentile {high:.3} ms, longest {longest:.3} ms")
}

/// Runs a frame and rasterises what it asks for. Returns the texture's size in bytes.
fn frame_with_art(bare: &mut Bare, uploads: &mut Uploads) -> u32 {
    let _ = bare.advance();
    let (_, atlas) = bare.app.picture();
    uploads.catch_up(atlas, |patch| _ = black_box(patch));
    atlas.bytes()
}

/// Times changes of screen, with the scenery that each makes: from the title by the map to a day of each season, and
/// back.
fn scenery() {
    let passed = |day: Stop| LevelRecord { level: day.id().to_owned(), stars: [true; 3], best: 0 };
    let mut bare = Bare::launched(Save { levels: Stop::days().map(passed).collect(), ..Save::default() });
    let (mut uploads, mut times) = (Uploads::default(), Vec::new());
    bare.settle();
    frame_with_art(&mut bare, &mut uploads);
    for (turns, season) in Season::ALL.into_iter().rev().enumerate() {
        let day = Stop::of_season(season).next().unwrap().id();
        let seasons = ["earlier-season"].repeat(turns.min(1));
        for control in [&["map"], &seasons[..], &[day, "pause", "map", "back"]].concat() {
            assert!(bare.app.report().buttons.iter().any(|button| button.id == control), "there is no {control}");
            bare.send(Event::Activate(control), 0.0);
            times.extend(
                (0..FRAMES_PER_SECOND / 2).map(|_| milliseconds(|| _ = frame_with_art(&mut bare, &mut uploads))),
            );
        }
    }
    println!("{}", spread(&mut times));
}

/// Does the work that a platform does as loading asks for it, short of handing pixels to a GPU.
fn launch() {
    let (mut frames, mut uploads, mut texture) = (Vec::new(), Uploads::default(), 0);
    let mut launched = None;
    let heap = allocation_counter::measure(|| {
        loop {
            frames.push(milliseconds(|| {
                let bare = launched.get_or_insert_with(|| Bare::launched(Save::default()));
                texture = frame_with_art(bare, &mut uploads);
                kit().make_first(bare.app.sounds_made());
            }));
            if launched.as_ref().is_some_and(|bare| bare.app.settling().is_none()) {
                break;
            }
        }
    });
    let (whole, first) = (frames.iter().sum::<f64>(), frames.remove(0));
    println!("{whole:.0} ms to the title: {first:.0} ms to the first picture, then {} frames", frames.len());
    println!("{}", spread(&mut frames));
    println!(
        "texture {:.1} MB, sound and all else {:.1} MB",
        f64::from(texture) / 1e6,
        heap.bytes_current as f64 / 1e6
    );
}

/// Plays the same frames three times. A machine's interruptions fall on more than a hundredth of them, so each frame's
/// least time is what shows the game's own 99th percentile.
fn field() {
    let [first, second, third] = [(); 3].map(|()| bouts());
    let mut least: Vec<f64> = first.iter().zip(second).zip(third).map(|((a, b), c)| a.min(b).min(c)).collect();
    println!("each frame's least of three: {}", spread(&mut least));
}

/// Times bouts of three seconds, each from a full field, in each season and through the dusk. Prints their spread, and
/// returns each frame's time.
fn bouts() -> Vec<f64> {
    const SEASONS: [(&str, &str, &str); 4] = [
        ("Spring", "Picnic", "false"),
        ("Summer", "Pond", "false"),
        ("Autumn", "Leaves", "false"),
        ("Winter", "Ice", "true"),
    ];
    let (mut times, mut animals, mut triangles, mut caught) = (Vec::new(), Vec::new(), 0, 0);
    // These are the frames of each bout until its first bank, in which all the animals are still out.
    let mut while_full = Vec::new();
    let folder = tempfile::tempdir().unwrap();
    for (index, (season, ground, dusk)) in SEASONS.into_iter().enumerate() {
        let (path, level) = (folder.path().join("level.ron"), std::fs::read_to_string(BUSIEST).unwrap());
        std::fs::write(&path, level.replace("Spring", season).replace("Picnic", ground).replace("false", dusk))
            .unwrap();
        let (mut bare, first_frame) = (Bare::opened(path.to_str().unwrap()), times.len());
        for bout in 0..12 {
            bare.refill();
            let mut roping = Roping::new(10, index as u64 * 100 + bout);
            let mut is_full = true;
            for frame in 0..3 * FRAMES_PER_SECOND {
                roping.touch(&mut bare);
                let (was_full, time) = (is_full, milliseconds(|| is_full &= bare.frame().store.is_none()));
                times.push(time);
                while_full.extend(was_full.then_some(time));
                if frame % 60 == 30 {
                    animals.push(bare.animals().len() as f64);
                    triangles = bare.app.report().draw.triangles.max(triangles);
                }
            }
        }
        caught += bare.app.report().round.unwrap().caught;
        let mut of_season = times[first_frame..].to_vec();
        println!("{season}: 99th percentile {:.3} ms", percentile(&mut of_season, 99));
    }
    println!("{}", spread(&mut times.clone()));
    println!("the {} frames with all 24 out: {}", while_full.len(), spread(&mut while_full));
    let out = percentile(&mut animals, 50);
    println!("ten fingers, {out} animals at the median, {caught} caught, up to {triangles} triangles");
    times
}

/// Times the busiest herds, under ten fingers, on the plain field and then on the land of each day.
fn lands() {
    let busiest = Level::from_file(BUSIEST.as_ref()).unwrap();
    let days = Stop::days().map(|day| (day.id(), Level::clone(content().level(day.id()).unwrap())));
    for (name, Level { season, scene, terrain, dusk, .. }) in [("plain", busiest.clone())].into_iter().chain(days) {
        let (mut bare, mut times, mut triangles) = (Bare::opened("title"), Vec::new(), 0);
        bare.app.open_level(Level { season, scene, terrain, dusk, ..busiest.clone() });
        for bout in 0..4 {
            bare.refill();
            let mut roping = Roping::new(10, bout);
            for _ in 0..3 * FRAMES_PER_SECOND {
                roping.touch(&mut bare);
                times.push(milliseconds(|| _ = bare.frame()));
            }
            triangles = bare.app.report().draw.triangles.max(triangles);
        }
        println!("{name}: {}, up to {triangles} triangles", spread(&mut times));
    }
}

fn pool() {
    let (mut bare, mut potting) = (Bare::opened("eight-ball"), Potting::default());
    let frames = (0..60 * FRAMES_PER_SECOND).map(|_| {
        potting.touch(&mut bare);
        milliseconds(|| drop(bare.frame()))
    });
    println!("{}", spread(&mut frames.collect::<Vec<_>>()));
}

fn compare(what: &str, [few, many]: [usize; 2], time: impl Fn(usize) -> f64) {
    let [short, long] = [few, many].map(|count| (0..5).map(|_| time(count)).fold(f64::MAX, f64::min));
    println!("{few} {what} {short:.3} ms, {many} {long:.3} ms: {:.1} times", long / short);
}

/// Returns the app in the paddock, with herds of six spread over it. Only the paddock takes any number of animals, and
/// they come to it in a save.
fn paddock_with(animals: usize) -> Bare {
    let (mut pasture, mut dice) = (Pasture::new(content().paddock.terrain.clone()), Dice::new(1));
    for (herd, name) in (0..animals / 6).zip(["zebra", "flamingo", "penguin", "monkey"].iter().cycle()) {
        let (species, id) = (SpeciesId::named(name).unwrap(), pasture.fresh_id());
        let (centre, steps_left) = (dice.within(ROAM.min + 70.0, ROAM.max - 70.0), 20 + 5 * herd as u32);
        let (state, heading) = (HerdState::Resting, Vec2::ZERO);
        pasture.herds.push(Herd { id, species, manner: Manner::Own, state, steps_left, heading, is_rooted: false });
        for _ in 0..6 {
            let animal = Animal::new(pasture.fresh_id(), species, centre + dice.direction() * 70.0);
            pasture.animals.push(Animal { herd: Some(id), ..animal });
        }
    }
    let round = Round::resumed(content().paddock.clone(), Dice::new(1), pasture, &[], Progress::default());
    let unfinished = Unfinished::Round(RoundRecord::of(&round, Vec::new()));
    let mut bare = Bare::launched(Save::from(unfinished));
    bare.settle();
    bare.send(Event::KeyDown(Key::Enter), 0.0);
    let _ = bare.frame();
    bare.settle();
    assert_eq!((bare.app.report().screen, bare.animals().len()), ("field", animals));
    bare
}

fn crowd() {
    compare("animals", [24, 240], |count| {
        let (mut bare, mut roping) = (paddock_with(count), Roping::new(1, 1));
        let frames = (0..360).map(|_| {
            roping.touch(&mut bare);
            milliseconds(|| drop(bare.frame()))
        });
        frames.sum::<f64>() / 360.0
    });
}

/// Times all the frames of one stroke, at one sample per frame. A spiral never crosses itself, so all the rope stays
/// out.
fn stroke() {
    for (animals, what) in [(24, "samples among 24 animals"), (0, "samples on an empty field")] {
        compare(what, [400, 4000], |count| {
            let (mut bare, mut angle) = (paddock_with(animals), 0.0);
            let frames = (0..count).map(|sample| {
                let radius = 60.0 + angle * 0.9;
                angle += 3.0 / radius;
                let phase = if sample == 0 { Phase::Down } else { Phase::Move };
                bare.touch(0, phase, vec2(195.0, 460.0) + Vec2::from_angle(angle) * radius, 0.5);
                milliseconds(|| drop(bare.frame()))
            });
            frames.sum()
        });
    }
}

/// Measures the heap over an hour of play: every day in turn, with a game of pool between each and the next.
fn hour() {
    let (mut bare, mut held) = (Bare::opened("title"), 0);
    print!("heap gained by each tenth minute, in kB:");
    for (minute, day) in (1..=60).zip(content().days.iter().flat_map(|day| [&day.id; 2]).cycle()) {
        let heap = allocation_counter::measure(|| {
            let (mut roping, mut potting, is_pool) = (Roping::new(2, 1), Potting::default(), minute % 2 == 0);
            bare.open(if is_pool { "eight-ball" } else { day });
            for frame in 0..60 * FRAMES_PER_SECOND {
                if is_pool {
                    potting.touch(&mut bare)
                } else {
                    roping.touch(&mut bare)
                }
                drop(if frame % 8 == 0 { bare.frame() } else { bare.advance() });
            }
        });
        held += heap.bytes_current;
        if minute % 10 == 0 {
            print!(" {}", held / 1000);
        }
    }
    println!();
}
