//! What each cue sounds like.

use super::*;
use crate::sound::phrase;
use crate::sound::synth::Filter;

#[test]
fn every_cue_is_heard_and_carries_on_a_phone_speaker() {
    for cue in every_cue() {
        let wave = alone(cue, 0.6);
        let mut speaker = Filter::new(250.0 / RATE, 0.7);
        let carried: Vec<f32> = wave.iter().map(|&point| speaker.pass(point).high).collect();
        assert!(peak(&wave) > 0.1, "{cue:?} is faint");
        assert!(energy(&carried) > 0.6 * energy(&wave), "{cue:?} is too low");
    }
}

#[test]
fn each_knot_is_the_next_note_of_the_scale_up_to_the_twelfth() {
    let heard = (0..14).map(|step| strongest_note(&alone(Cue::Knot { step }, 0.25)));
    let scale_from_g4 = (7..).filter(|&note| is_in_key(note)).take(12);
    assert_eq!(heard.collect::<Vec<_>>(), scale_from_g4.chain([33, 33]).collect::<Vec<_>>());
}

#[test]
fn a_haul_plays_a_note_an_animal_and_a_good_one_ends_on_a_chord() {
    let starts = |animals| {
        let mut starts = Vec::new();
        phrase::perform(Cue::Haul { tier: Tier::Small, animals }, |note| starts.push(note.delay));
        starts
    };
    for animals in 0..=24 {
        let run = starts(animals);
        assert_eq!(run.len(), usize::from(animals));
        assert!(run.windows(2).all(|pair| pair[1] - pair[0] > 0.04), "notes that close would blur");
    }
    let [plain, combo] = [Tier::Small, Tier::Good].map(|tier| alone(Cue::Haul { tier, animals: 2 }, 0.6));
    for note in [0, 7, 16, 24] {
        assert!(power_at(between(&combo, 0.25, 0.6), note) > 100.0 * power_at(between(&plain, 0.25, 0.6), note));
    }
}

#[test]
fn each_tier_of_haul_is_louder_and_longer_than_the_one_below() {
    let heard = [Tier::Small, Tier::Good, Tier::Great, Tier::Grand].map(|tier| {
        let wave = alone(Cue::Haul { tier, animals: 8 }, 3.0);
        (energy(&wave), wave.iter().rposition(|point| point.abs() > 0.05).unwrap())
    });
    assert!(heard.windows(2).all(|it| it[1].0 > 1.15 * it[0].0 && it[1].1 > it[0].1 + frames(0.15)), "{heard:?}");
}

#[test]
fn a_grand_haul_opens_on_a_chord_that_is_far_louder_than_the_breath_before_it() {
    let [breath, chord] = [Cue::Breath, Cue::Haul { tier: Tier::Grand, animals: 8 }].map(|cue| alone(cue, 0.24));
    assert!(energy(&chord) > 5.0 * energy(&breath));
    let before_the_hooves = between(&chord, 0.0, 0.12);
    for note in [0, 7, 12, 16, 19, 24] {
        assert!(power_at(before_the_hooves, note) > 20.0 * power_at(before_the_hooves, note + 2), "{note}");
    }
}

#[test]
fn tuneful_cues_are_in_key() {
    use Cue::*;
    let haul = Haul { tier: Tier::Grand, animals: 24 };
    for cue in [
        haul,
        Resume,
        QuotaMet,
        Sundown,
        Star { which: 1 },
        Passed,
        Failed,
        Hug,
        Freeze,
        Win,
        Flourish,
        Reunion,
        GoldenHour,
    ] {
        let share = share_in_key(&alone(cue, 1.5));
        assert!(share > 0.93, "{cue:?}: {share}");
    }
}

#[test]
fn a_harder_impact_is_louder() {
    let impacts: [fn(f32) -> Cue; 4] = [
        |strength| Cue::Strike { strength },
        |strength| Cue::BallOnBall { strength },
        |strength| Cue::Cushion { strength },
        |strength| Cue::Pocket { strength },
    ];
    for impact in impacts {
        let peaks = [0.0, 0.1, 0.4, 1.0].map(|strength| peak(&alone(impact(strength), 0.04)));
        assert!(peaks.windows(2).all(|pair| pair[1] > 1.5 * pair[0]), "{:?}: {peaks:?}", impact(1.0));
    }
}

#[test]
fn no_two_calls_are_alike() {
    let calls: Vec<_> = every_call().into_iter().map(|cue| (cue, alone(cue, 0.4))).collect();
    for (index, (cue, wave)) in calls.iter().enumerate() {
        for (other_cue, other) in &calls[..index] {
            let shared: f32 = wave.iter().zip(other).map(|(a, b)| a * b).sum();
            assert!(shared.abs() < 0.7 * (energy(wave) * energy(other)).sqrt(), "{cue:?} and {other_cue:?}");
        }
    }
}

#[test]
fn a_species_with_no_voice_or_a_misspelt_one_fails_the_load_by_name() {
    let voices = include_str!("../../../assets/sound/voices.ron");
    let fault = |source: &str| crate::sound::recipe::read_voices(source).err().unwrap().to_string();
    for species in SpeciesId::all() {
        let name = &species.get().name;
        let own = format!("species: \"{name}\"");
        let another = format!("species: \"{}\"", SpeciesId::all().find(|&it| it != species).unwrap().get().name);
        assert_eq!(fault(&voices.replace(&own, &another)), format!("voices.ron: `{name}` has no voice"));
        assert_eq!(fault(&voices.replace(&own, "species: \"okapi\"")), "voices.ron: `okapi` is not in species.ron");
    }
}

#[test]
fn a_species_with_no_purr_fails_the_load_by_name() {
    let murmurs = include_str!("../../../assets/sound/murmurs.ron").replace("\"lion\"", "\"tiger\"");
    let fault = crate::sound::recipe::read_murmurs(&murmurs).err().unwrap().to_string();
    assert!(fault.starts_with("murmurs.ron: `lion` needs a purr"), "{fault}");
}

#[test]
fn wild_numbers_count_as_the_nearest_in_range() {
    let species = SpeciesId::named("lion").unwrap();
    for (wild, tame) in [
        (Cue::Strike { strength: f32::NAN }, Cue::Strike { strength: 0.0 }),
        (Cue::Cushion { strength: -3.0 }, Cue::Cushion { strength: 0.0 }),
        (Cue::Pocket { strength: f32::INFINITY }, Cue::Pocket { strength: 1.0 }),
        (Cue::BossHit { step: 255 }, Cue::BossHit { step: 5 }),
        (Cue::Star { which: 255 }, Cue::Star { which: 2 }),
        (Cue::Haul { tier: Tier::Grand, animals: 255 }, Cue::Haul { tier: Tier::Grand, animals: 24 }),
        (Cue::Voice { species, variant: 254 }, Cue::Voice { species, variant: 2 }),
    ] {
        assert!(alone(wild, 0.2) == alone(tame, 0.2), "{wild:?}");
    }
}

#[test]
fn drawing_grows_with_speed_and_stops_with_the_finger() {
    let drawing = |finger_speed| {
        mono(&[(&[], Ambience { finger_speed, ..Ambience::default() }, 0.5), (&[], Ambience::default(), 1.5)])
    };
    let energies = [200.0, 1_000.0, f32::INFINITY].map(|speed| energy(&drawing(speed)));
    assert!(energies.windows(2).all(|pair| pair[1] > 2.0 * pair[0]), "{energies:?}");
    assert!(peak(between(&drawing(3_000.0), 1.8, 2.0)) < SILENT);
    assert!([0.0, -1.0, f32::NAN].iter().all(|&speed| peak(&drawing(speed)) < SILENT));
}
