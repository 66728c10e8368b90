//! Checks the fields of a level that lay out its ground.

use super::check::Check;
use super::written::{Written, WrittenStrip};
use crate::content::{Bridge, Fault, Ground, Patch, Strip, StripKind, Terrain};

const MAX_PATCHES: f32 = 16.0;
const MAX_STRIPS: f32 = 8.0;
const MAX_STRIP_POINTS: f32 = 12.0;
const MAX_BRIDGES: f32 = 4.0;

impl Check<'_> {
    pub fn terrain(&self, written: &Written) -> Result<Terrain, Fault> {
        self.count("patches", written.patches.len(), 0.0..=MAX_PATCHES)?;
        self.count("strips", written.strips.len(), 0.0..=MAX_STRIPS)?;
        self.count("bridges", written.bridges.len(), 0.0..=MAX_BRIDGES)?;
        let patches = (0..).zip(&written.patches).map(|(index, &patch)| self.patch(index, patch));
        let patches = patches.collect::<Result<_, _>>()?;
        let strips = (0..).zip(&written.strips).map(|(index, strip)| self.strip(index, strip));
        let strips: Vec<Strip> = strips.collect::<Result<_, _>>()?;
        let bridges = (0..).zip(&written.bridges).map(|(index, &at)| self.bridge(index, at, &strips));
        let bridges = bridges.collect::<Result<_, _>>()?;
        Ok(Terrain::new(patches, strips, bridges, written.corner_pond.unwrap_or(true)))
    }

    fn patch(&self, index: usize, (ground, x, y, radius): (Ground, f32, f32, f32)) -> Result<Patch, Fault> {
        let item = ("patches", index);
        let centre = self.point(item, "a patch's", (x, y))?;
        Ok(Patch { ground, centre, radius: self.figure(item, "a patch's radius", radius, 60.0..=400.0)? })
    }

    fn strip(&self, index: usize, (kind, radius, path): &WrittenStrip) -> Result<Strip, Fault> {
        let item = ("strips", index);
        let radius = self.figure(item, "a strip's radius", *radius, 25.0..=400.0)?;
        self.figure(item, "the number of a strip's points", path.len() as f32, 1.0..=MAX_STRIP_POINTS)?;
        let path = path.iter().map(|&point| self.point(item, "a strip's", point)).collect::<Result<_, _>>()?;
        Ok(Strip { kind: *kind, radius, path })
    }

    fn bridge(&self, index: usize, (x, y): (f32, f32), strips: &[Strip]) -> Result<Bridge, Fault> {
        let at = self.point(("bridges", index), "a bridge's", (x, y))?;
        let river = strips.iter().find(|strip| strip.kind == StripKind::River && strip.covers(at));
        let cause = || format!("in `bridges`, ({x}, {y}) is not on a river; move it onto a `River` of `strips`");
        river.map(|river| Bridge::over(river, at)).ok_or_else(|| self.fault("bridges", &[index], cause()))
    }
}
