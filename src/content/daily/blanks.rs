//! Fills in the blanks of a recipe, in whole numbers. `assets/daily.ron` lists their kinds.

use crate::content::{FIELD, MAX_KINDS, SpeciesId};

/// Points are rounded down to a multiple of this.
const ROUND_POINTS: usize = 50;

pub struct Blanks<Pick> {
    cast: [SpeciesId; MAX_KINDS],
    /// The share of its points that a goal asks for, in per cent.
    pace: usize,
    is_mirrored_across: bool,
    is_mirrored_down: bool,
    pick: Pick,
}

impl<Pick: FnMut(usize) -> usize> Blanks<Pick> {
    pub fn new(cast: [SpeciesId; MAX_KINDS], pace: usize, mut pick: Pick) -> Self {
        Self { cast, pace, is_mirrored_across: pick(2) == 1, is_mirrored_down: pick(2) == 1, pick }
    }

    /// Returns the fields on one line. A blank that makes no sense is left as it is, for the level's reader to refuse.
    pub fn fill(&mut self, fields: &str) -> String {
        let (mut filled, mut rest) = (String::new(), fields);
        while let Some((before, inside)) = rest.split_once('{')
            && let Some((blank, after)) = inside.split_once('}')
            && let Some(value) = self.value(blank)
        {
            filled.extend([before, &value]);
            rest = after;
        }
        (filled + rest).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn value(&mut self, blank: &str) -> Option<String> {
        if let Some(role) = ["a", "b", "c", "d"].iter().position(|&letter| letter == blank) {
            return Some(format!("{:?}", self.cast[role].get().name));
        } else if blank.contains('|') {
            return blank.split('|').nth((self.pick)(blank.split('|').count())).map(str::to_owned);
        }
        let number = match blank.split_once(' ') {
            Some(("points", points)) => points.parse::<usize>().ok()? * self.pace / 100 / ROUND_POINTS * ROUND_POINTS,
            Some(("x", range)) if self.is_mirrored_across => (FIELD.width() as usize).checked_sub(self.roll(range)?)?,
            Some(("y", range)) if self.is_mirrored_down => (FIELD.height() as usize).checked_sub(self.roll(range)?)?,
            Some(("x" | "y", range)) => self.roll(range)?,
            _ => self.roll(blank)?,
        };
        Some(number.to_string())
    }

    fn roll(&mut self, range: &str) -> Option<usize> {
        let (least, most) = range.split_once("..")?;
        let (least, most): (usize, usize) = (least.parse().ok()?, most.parse().ok()?);
        Some(least + (self.pick)(most.checked_sub(least)? + 1))
    }
}
