//! Reads a written tune into the list of notes that start on each of its steps.

use super::ambience::{MAX_LAYERS, Tune};
use super::pitch::Pitch;
use super::recipe::Instrument;
use crate::content::from_ron;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

pub const BARS: usize = 32;
/// The seconds between the notes of a chord, as when a hand crosses strings.
const STRUM: f32 = 0.011;
/// What `!` and `?` add to a note, in decibels.
const ACCENT: f32 = 3.0;
const GHOST: f32 = -6.0;

pub struct Score {
    /// How many steps a bar has. A step is half a beat.
    pub steps_per_bar: usize,
    /// The share of a beat that its first step takes: 0.5 is straight, and 0.67 a full swing.
    pub swing: f64,
    pub players: Vec<Player>,
    pub steps: Vec<Vec<Stroke>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// The player takes up the next of these each time that the tune comes round.
    pub instruments: Vec<Instrument>,
    /// The layer in which the player joins, counted from 1.
    pub layer: u8,
    pub decibels: f32,
    pub pan: f32,
    /// Lines of bars, which repeat to fill the tune.
    bars: Vec<String>,
}

pub struct Stroke {
    pub player: usize,
    /// The note, or `None` for a drum.
    pub pitch: Option<Pitch>,
    pub steps: u8,
    /// The decibels that are added to the player's own level.
    pub decibels: f32,
    /// How long after its step the stroke sounds, in seconds.
    pub delay: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    beats_per_bar: usize,
    swing: f64,
    /// The notes of each chord, lowest first.
    chords: BTreeMap<String, String>,
    /// Lines of chord names, one per bar.
    changes: Vec<String>,
    players: Vec<Player>,
}

/// Returns the score of each tune, in the order of [`Tune::ALL`].
pub fn scores() -> &'static [Score; 5] {
    static SCORES: LazyLock<[Score; 5]> = LazyLock::new(|| {
        Tune::ALL.map(|tune| {
            let source = match tune {
                Tune::Spring => include_str!("../../assets/sound/tunes/spring.ron"),
                Tune::Summer => include_str!("../../assets/sound/tunes/summer.ron"),
                Tune::Autumn => include_str!("../../assets/sound/tunes/autumn.ron"),
                Tune::Winter => include_str!("../../assets/sound/tunes/winter.ron"),
                Tune::Night => include_str!("../../assets/sound/tunes/night.ron"),
            };
            Score::read(source).unwrap_or_else(|fault| panic!("built with a faulty tune: {tune:?}: {fault}"))
        })
    });
    &SCORES
}

impl Score {
    pub fn read(source: &str) -> Result<Self, String> {
        let written: Written = from_ron("the tune", source).map_err(|fault| fault.to_string())?;
        if !(2..=6).contains(&written.beats_per_bar) || !(0.5..=0.75).contains(&written.swing) {
            return Err("a bar has 2 to 6 beats, and swing is from 0.5 to 0.75".into());
        }
        let (chords, steps_per_bar) = (written.chord_of_each_bar()?, 2 * written.beats_per_bar);
        let mut steps: Vec<Vec<Stroke>> = (0..BARS * steps_per_bar).map(|_| Vec::new()).collect();
        for (index, player) in written.players.iter().enumerate() {
            let in_player = |fault| format!("player {}: {fault}", index + 1);
            let signs = player.signs(steps_per_bar).map_err(in_player)?;
            for (step, &sign) in signs.iter().enumerate().filter(|(_, sign)| !matches!(**sign, "." | "-")) {
                let held = signs[step + 1..].iter().take_while(|&&sign| sign == "-").count();
                let (names, decibels) = without_stress(sign);
                for (order, name) in names.split('+').enumerate() {
                    let bar = step / steps_per_bar;
                    let pitch =
                        pitch_of(name, &chords[bar]).map_err(|fault| in_player(format!("bar {}: {fault}", bar + 1)))?;
                    let delay = STRUM * order as f32;
                    steps[step].push(Stroke { player: index, pitch, steps: 1 + held as u8, decibels, delay });
                }
            }
        }
        Ok(Self { steps_per_bar, swing: written.swing, players: written.players, steps })
    }
}

impl Written {
    fn chord_of_each_bar(&self) -> Result<Vec<Vec<Pitch>>, String> {
        let notes_of = |name: &str| {
            let notes = self.chords.get(name).ok_or_else(|| format!("there is no chord `{name}`"))?;
            notes.split_whitespace().map(str::parse).collect()
        };
        let names = self.changes.iter().flat_map(|line| line.split_whitespace());
        let chords: Vec<_> = names.map(notes_of).collect::<Result<_, String>>()?;
        if chords.len() == BARS { Ok(chords) } else { Err(format!("{} bars of changes, not {BARS}", chords.len())) }
    }
}

impl Player {
    /// Returns what is written on each step of the whole tune.
    fn signs(&self, steps_per_bar: usize) -> Result<Vec<&str>, String> {
        if self.instruments.is_empty() || !(1..=MAX_LAYERS).contains(&self.layer) {
            return Err(format!("it needs an instrument, and a layer from 1 to {MAX_LAYERS}"));
        }
        let bars = self.bars.iter().flat_map(|line| line.split('|'));
        let bars: Vec<Vec<&str>> = bars.map(|bar| bar.split_whitespace().collect()).collect();
        if let Some(bar) = bars.iter().position(|bar| bar.len() != steps_per_bar) {
            return Err(format!("bar {} has {} steps, not {steps_per_bar}", bar + 1, bars[bar].len()));
        }
        if !BARS.is_multiple_of(bars.len()) {
            return Err(format!("{} bars do not go evenly into {BARS}", bars.len()));
        }
        Ok(bars.concat().repeat(BARS / bars.len()))
    }
}

/// Splits a sign into its notes and the decibels that its mark adds.
fn without_stress(sign: &str) -> (&str, f32) {
    let marked = |(mark, decibels)| Some((sign.strip_suffix(mark)?, decibels));
    [('!', ACCENT), ('?', GHOST)].into_iter().find_map(marked).unwrap_or((sign, 0.0))
}

fn pitch_of(name: &str, chord: &[Pitch]) -> Result<Option<Pitch>, String> {
    match name.parse::<usize>() {
        Ok(number) if (1..=chord.len()).contains(&number) => Ok(Some(chord[number - 1])),
        Ok(number) => Err(format!("its chord has no note {number}")),
        Err(_) if name == "x" => Ok(None),
        Err(_) => name.parse().map(Some),
    }
}
