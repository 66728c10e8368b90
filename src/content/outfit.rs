//! What a regular wears: pieces of art that ride on the bones of its species' rig.

use super::{Rig, Sheet};
use glam::Vec2;
use serde::Deserialize;

pub struct Outfit {
    pub pieces: Vec<Piece>,
    /// The names of the bones that are left undrawn, because they would poke through it.
    pub hides: Vec<&'static str>,
}

pub struct Piece {
    /// The id of its part in a sheet of art, whose pivot is the top left of the animal's box.
    pub part: &'static str,
    /// The bone that it moves with.
    pub bone: usize,
    /// The name of the bone that it is drawn just before. With `None` it is drawn over them all.
    pub under: Option<&'static str>,
    /// How far it is moved to sit on the curled animal, in the art's units.
    pub curled: Vec2,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenPiece {
    part: &'static str,
    on: &'static str,
    under: Option<&'static str>,
    curled: Option<Vec2>,
}

impl Outfit {
    /// Fits pieces to a rig. An error is the end of a sentence about the wearer.
    pub(super) fn fitted(
        wears: &[WrittenPiece],
        hides: &[&'static str],
        rig: &Rig,
        sheets: &[Sheet],
    ) -> Result<Self, String> {
        let bone = |name: &str| {
            let part = rig.sheet.parts.iter().position(|part| part.id == name);
            part.ok_or_else(|| format!("has no bone `{name}`"))
        };
        let fit = |&WrittenPiece { part, on, under, curled }: &WrittenPiece| {
            if !sheets.iter().flat_map(|sheet| &sheet.parts).any(|drawn| drawn.id == part) {
                return Err(format!("wears `{part}`, which no sheet in `art` has"));
            } else if rig.ball.is_some() && curled.is_none() {
                return Err(format!("curls up, so `{part}` needs a `curled`"));
            }
            under.map(bone).transpose()?;
            Ok(Piece { part, bone: bone(on)?, under, curled: curled.unwrap_or_default() })
        };
        if wears.is_empty() {
            return Err("wears nothing to know it by".to_owned());
        }
        hides.iter().try_for_each(|name| bone(name).map(drop))?;
        Ok(Self { pieces: wears.iter().map(fit).collect::<Result<_, _>>()?, hides: hides.to_vec() })
    }
}
