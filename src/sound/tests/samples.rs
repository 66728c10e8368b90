//! The kit: its jobs, its size and the edges of its samples.

use super::*;
use crate::sound::recipe::Source;
use crate::sound::score::scores;
use crate::sound::{Kit, kit, phrase};

#[test]
fn samples_are_made_only_by_their_jobs_and_fit_in_twelve_megabytes() {
    let kit = Kit::read().unwrap();
    let costs: Vec<u32> = (0..kit.job_count()).map(|job| kit.cost(job)).collect();
    assert_eq!(kit.bytes(), 0);
    for (job, &cost) in costs.iter().enumerate() {
        let before = kit.bytes();
        kit.make_first(job + 1);
        assert!(kit.bytes() > before && kit.samples()[job + 1..].iter().all(|sample| sample.wave().is_none()));
        assert!(cost > 0 && cost < costs.iter().sum::<u32>() / 12, "job {job} would stall the dial");
    }
    assert!(kit.bytes() < 12_000_000);
}

#[test]
fn every_sample_starts_and_ends_at_rest_and_none_clips() {
    kit().make_all();
    for sample in kit().samples() {
        let (wave, source) = (sample.wave().unwrap(), sample.recipe.source);
        assert!((0.2..=1.0001).contains(&peak(wave)), "{source:?}");
        assert!(wave[0].abs() < SILENT && peak(&wave[..2]) < 0.005, "{source:?} starts with a jump");
        assert!(peak(&wave[wave.len() - 8..]) < 0.001, "{source:?} is cut off");
        assert!((wave.iter().sum::<f32>() / wave.len() as f32).abs() < 0.001, "{source:?} has an offset");
    }
}

#[test]
fn every_note_has_a_sample_within_ten_semitones() {
    let check = |source, pitch| {
        let sample = kit().nearest(source, pitch).unwrap_or_else(|| panic!("{source:?} has no recipe"));
        let root = sample.recipe.root;
        assert!(pitch.unwrap_or(root).semitones().abs_diff(root.semitones()) <= 10, "{source:?} at {pitch:?}");
    };
    for cue in every_cue().into_iter().chain([Cue::Knot { step: u8::MAX }]) {
        phrase::perform(cue, |note| check(note.source, note.pitch));
    }
    for score in scores() {
        for stroke in score.steps.iter().flatten() {
            for &instrument in &score.players[stroke.player].instruments {
                check(Source::Instrument(instrument), stroke.pitch);
            }
        }
    }
}
