//! The tunes: their key, time, layers and seams, and what the reader says of a faulty one.

use super::*;
use crate::sound::score::{BARS, Score, scores};

fn bar_seconds(tune: Tune) -> f32 {
    tune.beat_seconds() * scores()[tune as usize].steps_per_bar as f32 / 2.0
}

#[test]
fn every_tune_is_in_key_and_each_layer_adds_to_it() {
    for tune in Tune::ALL {
        let waves: Vec<_> = (1..=MAX_LAYERS).map(|layers| mono(&[(&[], playing(tune, layers), 3.0)])).collect();
        for pair in waves.windows(2) {
            let added: Vec<f32> = pair[1].iter().zip(&pair[0]).map(|(more, fewer)| more - fewer).collect();
            assert!((0.002..0.8).contains(&(energy(&added) / energy(&pair[0]))), "{tune:?}");
        }
        let share = share_in_key(waves.last().unwrap());
        assert!(share > 0.93, "{tune:?}: {share}");
    }
}

#[test]
fn a_tune_comes_round_on_time_with_no_click() {
    for tune in Tune::ALL {
        // Switched off, the band keeps count, which is a quick way to the last bar.
        let (on, seam) = (playing(tune, 1), bar_seconds(tune) * BARS as f32);
        let wave = mono(&[(&[], Ambience { music_on: false, ..on }, seam - 4.0), (&[], on, 8.0)]);
        let (before, after) = (between(&wave, seam - 0.02, seam), between(&wave, seam, seam + 0.02));
        assert!(energy(after) > 2.0 * energy(before), "{tune:?} misses its first beat");
        let corner = sharpest_corner(between(&wave, seam - 0.1, seam + 0.1));
        let ordinary = sharpest_corner(between(&wave, seam + 0.1, seam + 3.9));
        assert!(corner < 1.5 * ordinary, "{tune:?} clicks: {corner} against {ordinary}");
    }
}

#[test]
fn the_last_notes_ring_on_over_the_seam() {
    // Switching off just before the seam keeps the first beat from hiding a cut, and the fade has hardly begun.
    let (on, seam) = (playing(Tune::Winter, 1), bar_seconds(Tune::Winter) * BARS as f32);
    let off = Ambience { music_on: false, ..on };
    let wave = mono(&[(&[], off, seam - 2.0), (&[], on, 1.997), (&[], off, 0.1)]);
    let [before, across] = [seam - 0.02, seam].map(|from| sharpest_corner(between(&wave, from, from + 0.02)));
    assert!(before > 0.0 && across < 2.0 * before, "{across} against {before}");
}

#[test]
fn a_layer_waits_for_the_bar_line() {
    let (few, all, bar) = (playing(Tune::Summer, 1), playing(Tune::Summer, MAX_LAYERS), bar_seconds(Tune::Summer));
    let (steady, joined) = (mono(&[(&[], few, 3.0)]), mono(&[(&[], few, 0.3), (&[], all, 2.7)]));
    let first_change = steady.iter().zip(&joined).position(|(a, b)| a != b).unwrap();
    assert!((frames(bar)..frames(bar + 0.003)).contains(&first_change), "{first_change}");
}

#[test]
fn from_the_top_starts_the_tune_again() {
    let on = playing(Tune::Spring, 2);
    let (fresh, again) = (mono(&[(&[], on, 3.0)]), mono(&[(&[], on, 0.7), (&[Cue::FromTheTop], on, 3.0)]));
    let apart: Vec<f32> = between(&fresh, 2.0, 3.0).iter().zip(between(&again, 2.7, 3.7)).map(|(a, b)| a - b).collect();
    assert!(peak(&apart) < 1e-3 && peak(&fresh) > 0.1);
}

#[test]
fn a_faulty_tune_is_refused_with_its_place() {
    let read = |bars: &str| {
        let player = format!(r#"(instruments: [Bell], layer: 1, decibels: 0, pan: 0, bars: ["{bars}"])"#);
        let changes = "C ".repeat(BARS);
        let head = format!(r#"beats_per_bar: 2, swing: 0.5, chords: {{"C": "C4 E4"}}, changes: ["{changes}"]"#);
        Score::read(&format!("({head}, players: [{player}])"))
    };
    let score = read("1+2! - . G5?").unwrap();
    let strokes =
        score.steps[..4].iter().flatten().map(|stroke| (stroke.pitch.unwrap(), stroke.steps, stroke.decibels));
    let written = [("C4", 2, 3.0), ("E4", 2, 3.0), ("G5", 1, -6.0)];
    assert!(strokes.eq(written.map(|(name, steps, decibels)| (name.parse().unwrap(), steps, decibels))));
    for (bars, fault) in [
        ("x . . . | F4 . . .", "player 1: bar 2: `F4` is not a note"),
        ("3 . . .", "player 1: bar 1: its chord has no note 3"),
        ("x . . . | x . .", "player 1: bar 2 has 3 steps, not 4"),
        ("x . . . | x . . . | x . . .", "player 1: 3 bars do not go evenly"),
    ] {
        assert!(read(bars).err().is_some_and(|said| said.starts_with(fault)), "{bars}");
    }
}
