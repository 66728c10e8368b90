//! The mixer as a whole: headroom, floods, silence, fades, frame rates and the WAV file.

use super::*;
use std::io::Cursor;

#[test]
fn the_busiest_haul_and_a_break_do_not_clip() {
    let knots = (0..10).map(|step| Cue::Knot { step });
    let bank = [Cue::Haul { tier: Tier::Grand, animals: 24 }, Cue::QuotaMet, Cue::Hug, Cue::Freeze, Cue::Roar];
    let haul: Vec<Cue> = knots.chain(bank).chain(every_call()).collect();
    assert!((0.7..0.85).contains(&peak(&stereo(&[(&[], busiest(), 0.5), (&haul, busiest(), 2.5)]))));

    let strength = 1.0;
    let hits = [Cue::Strike { strength }, Cue::BallOnBall { strength }, Cue::Cushion { strength }].repeat(15);
    assert!((0.7..0.85).contains(&peak(&stereo(&[(&hits[..], playing(Tune::Night, MAX_LAYERS), 0.016); 30]))));
}

#[test]
fn a_flood_of_cues_leaves_no_backlog() {
    let (flood, calm) = (every_cue().repeat(20), Ambience::default());
    let mut scenes = vec![(&flood[..], calm, 0.01); 100];
    scenes.extend([(&[][..], calm, 6.0), (&[Cue::Tick], calm, 0.1)]);
    let wave = mono(&scenes);
    assert!(peak(&wave) < 0.85);
    assert!(peak(between(&wave, 6.8, 7.0)) < SILENT);
    assert!(peak(between(&wave, 7.0, 7.1)) > 0.1);
}

#[test]
fn a_crowd_of_one_cue_does_not_shut_out_another() {
    let crowd = [vec![Cue::BallOnBall { strength: 0.5 }; 200], vec![Cue::Win]].concat();
    let (heard, win) = (mono(&[(&crowd, Ambience::default(), 1.5)]), alone(Cue::Win, 1.5));
    let ratio = energy(between(&heard, 1.0, 1.5)) / energy(between(&win, 1.0, 1.5));
    assert!((0.99..1.01).contains(&ratio), "{ratio}");
}

#[test]
fn the_sound_is_the_same_at_any_frame_rate() {
    let at = |frame_micros: &[u64]| {
        let mut tape = Tape::default();
        for second in 0..3 {
            let ambience = Ambience { is_ducked: second == 1, ..busiest() };
            tape.frame(Duration::ZERO, &[Cue::Haul { tier: Tier::Grand, animals: 9 }, Cue::Roar], ambience);
            let mut left = Duration::from_secs(1);
            for (index, &micros) in (0_u8..=u8::MAX).zip(frame_micros.iter().cycle()) {
                let elapsed = left.min(Duration::from_micros(micros));
                // A change that cannot be heard, past full speed, makes the tape end a buffer at every frame.
                tape.frame(elapsed, &[], Ambience { finger_speed: 10_000.0 + f32::from(index), ..ambience });
                left -= elapsed;
            }
        }
        played(&tape)
    };
    let whole_seconds = at(&[1_000_000]);
    assert!(whole_seconds.len() == 2 * frames(3.0) && peak(&whole_seconds) > 0.5);
    for frame_micros in [&[33_333][..], &[6_944], &[16_667, 11, 250_000, 4_001]] {
        assert!(at(frame_micros) == whole_seconds, "{frame_micros:?}");
    }
}

#[test]
fn the_background_is_silent_and_its_cues_are_never_heard() {
    let (on, away) = (busiest(), Ambience { is_foreground: false, ..busiest() });
    let wave = mono(&[(&[Cue::Sundown], on, 0.5), (&[Cue::Roar], away, 0.5), (&[], on, 1.0)]);
    assert!(peak(between(&wave, 0.4, 0.5)) > 0.1 && peak(between(&wave, 1.0, 2.0)) > 0.1);
    assert_eq!(peak(between(&wave, 0.53, 1.0)), 0.0);

    let wave = mono(&[(&[Cue::Sundown], on, 0.2), (&[Cue::Win], away, 1.5), (&[], Ambience::default(), 1.0)]);
    assert!(peak(between(&wave, 1.7, 2.7)) < SILENT);
}

#[test]
fn music_and_effects_are_switched_off_apart() {
    let cues: &[Cue] = &[Cue::Passed];
    let (no_music, no_effects) =
        (Ambience { music_on: false, ..busiest() }, Ambience { effects_on: false, ..busiest() });
    assert!(stereo(&[(cues, no_music, 1.0)]) == stereo(&[(cues, Ambience { tune: None, ..busiest() }, 1.0)]));
    assert!(stereo(&[(cues, no_effects, 1.0)]) == stereo(&[(&[], Ambience { finger_speed: 0.0, ..busiest() }, 1.0)]));
    assert_eq!(peak(&stereo(&[(cues, Ambience { music_on: false, ..no_effects }, 1.0)])), 0.0);
}

#[test]
fn ducking_lowers_the_music_by_ten_decibels() {
    let level =
        |is_ducked| energy(between(&mono(&[(&[], Ambience { is_ducked, ..playing(Tune::Autumn, 1) }, 2.0)]), 1.0, 2.0));
    assert!((0.095..0.105).contains(&(level(true) / level(false))));
}

#[test]
fn a_hush_drops_the_music_at_once_and_gives_it_back_in_step() {
    let on = playing(Tune::Summer, MAX_LAYERS);
    let steady = mono(&[(&[], on, 1.6)]);
    let hushed = mono(&[(&[], on, 0.5), (&[], Ambience { is_hushed: true, ..on }, 0.4), (&[], on, 0.7)]);
    let share = |from, to| energy(between(&hushed, from, to)) / energy(between(&steady, from, to));
    assert!(
        share(0.62, 0.9) < 0.03 && (0.9..1.1).contains(&share(1.0, 1.6)),
        "{} {}",
        share(0.62, 0.9),
        share(1.0, 1.6)
    );
}

#[test]
fn no_change_of_ambience_clicks() {
    // The change comes between notes, when only smooth tails are sounding.
    let on = playing(Tune::Winter, 1);
    let steady = mono(&[(&[Cue::Hug], on, 0.4)]);
    for changed in [
        Ambience { is_foreground: false, ..on },
        Ambience { music_on: false, ..on },
        Ambience { effects_on: false, ..on },
        Ambience { is_ducked: true, ..on },
        Ambience { is_hushed: true, ..on },
        Ambience { tune: None, ..on },
    ] {
        let wave = mono(&[(&[Cue::Hug], on, 0.3), (&[], changed, 0.1)]);
        let [smooth, corner] = [&steady, &wave].map(|wave| sharpest_corner(between(wave, 0.29, 0.4)));
        assert!(wave != steady && corner < 2.0 * smooth && smooth < 0.002, "{changed:?}: {corner} against {smooth}");
    }
}

#[test]
fn the_wav_holds_all_that_was_heard_in_sixteen_bits() {
    let (mut tape, mut file) = (Tape::default(), Cursor::new(Vec::new()));
    tape.frame(Duration::from_millis(100), &[Cue::Passed], busiest());
    tape.frame(Duration::from_millis(400), &[], busiest());
    tape.write_wav(&mut file).unwrap();
    let wav = hound::WavReader::new(&file.get_ref()[..]).unwrap();
    let spec = wav.spec();
    assert_eq!((spec.channels, spec.sample_rate, spec.bits_per_sample, wav.duration()), (2, 48_000, 16, 24_000));
    let read: Vec<f32> = wav.into_samples::<i16>().map(|point| f32::from(point.unwrap()) / 32_767.0).collect();
    assert!(peak(&read[..2 * frames(0.1)]) == 0.0 && peak(&read) > 0.1);
    assert!(read.iter().zip(played(&tape)).all(|(read, heard)| (read - heard).abs() < 2.0 * SILENT));

    assert!(tape.write_wav(Cursor::new(&mut [0; 1_000][..])).is_err(), "a full disk goes unreported");
    tape.frame(Duration::MAX, &[], busiest());
    assert!(tape.write_wav(file).is_err());
}
