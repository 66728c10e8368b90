//! What each regular does in its pen, as `assets/quirks.ron` has it. That file says what each field means.

use super::play::Stunt;
use super::sparks::Flight;
use crate::content::{Fault, RegularId, from_ron};
use crate::paint::{Colour, Sprite, colour};
use crate::sound::PenSound;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

const FILE: &str = "quirks.ron";
const SOURCE: &str = include_str!("../../../assets/quirks.ron");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quirk {
    pub stunt: Stunt,
    pub sound: PenSound,
    pub token: Sprite,
    #[serde(default = "untinted")]
    pub tint: Colour,
    pub count: u8,
    pub from: Source,
    pub flight: Flight,
}

/// The part of an animal that its tokens come from.
#[derive(Clone, Copy, Deserialize)]
pub enum Source {
    Mouth,
    Crown,
    Feet,
}

fn untinted() -> Colour {
    colour::WHITE
}

impl Quirk {
    pub fn of(regular: RegularId) -> &'static Self {
        static ALL: LazyLock<Vec<Quirk>> =
            LazyLock::new(|| read_all(SOURCE).unwrap_or_else(|fault| panic!("built with a faulty asset: {fault}")));
        &ALL[regular.0]
    }
}

/// Reads a quirk for each regular, and fails with the name of any that has none of its own.
fn read_all(source: &'static str) -> Result<Vec<Quirk>, Fault> {
    let mut written: BTreeMap<String, Quirk> = from_ron(FILE, source)?;
    let mut all: Vec<Quirk> = Vec::new();
    for regular in RegularId::all().map(RegularId::get) {
        let fault = |flaw: &str| Fault::in_file(FILE, format!("`{}` {flaw}", regular.id));
        let quirk = written.remove(regular.id).ok_or_else(|| fault("has no quirk"))?;
        let shares =
            |it: &Quirk| it.stunt.clip == quirk.stunt.clip || it.token == quirk.token || it.sound == quirk.sound;
        if regular.species.get().rig().get().clip(quirk.stunt.clip).repeats {
            return Err(fault(&format!("needs its species to have a clip {:?} that plays once", quirk.stunt.clip)));
        } else if all.iter().any(shares) {
            return Err(fault("has the clip, the token or the sound of another regular"));
        }
        all.push(quirk);
    }
    Ok(all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_regular_with_no_quirk_of_its_own_fails_the_load_by_name() {
        assert_eq!(read_all(SOURCE).map(|all| all.len()).ok(), Some(RegularId::all().count()));
        for (old, new, fault) in [
            ("\"wick\":", "\"wax\":", "`wick` has no quirk"),
            ("clip: Mew", "clip: Doze", "`tulip` needs its species to have a clip Doze that plays once"),
            ("clip: Peer", "clip: Doze", "`scout` has the clip, the token or the sound of another regular"),
            ("sound: Halt", "sound: Mew", "`thora` has the clip, the token or the sound of another regular"),
        ] {
            assert_eq!(
                read_all(SOURCE.replace(old, new).leak()).err().unwrap().to_string(),
                format!("{FILE}: {fault}")
            );
        }
    }
}
