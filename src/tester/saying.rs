//! One sentence of the touch test, with its figures.

use crate::content::{Why, content};
use crate::lasso::{hug, slack};
use serde::Serialize;
use serde::ser::SerializeStruct;
use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Saying {
    pub why: Why,
    /// What was measured, and then the limit or a second measure.
    pub figures: [f32; 2],
}

impl Saying {
    pub(super) fn new(why: Why, first: f32, second: f32) -> Self {
        Self { why, figures: [first, second] }
    }

    /// Puts the recogniser's own miss into words. `unit` is the length of a field unit, in points.
    pub fn of_miss(miss: slack::Miss, unit: f32) -> Self {
        match miss {
            slack::Miss::RoundNothing => Why::RoundNothing.into(),
            slack::Miss::Thin { girth, least } => Self::new(Why::Thin, girth * unit, least * unit),
            slack::Miss::Open { gap, most } => Self::new(Why::Open, gap * unit, most * unit),
            slack::Miss::LittleTurn { degrees, least } => Self::new(Why::LittleTurn, degrees, least),
            slack::Miss::ReeledIn => Why::OutOfRope.into(),
        }
    }

    pub(super) fn of_missed_hug(miss: hug::Miss, unit: f32) -> Self {
        match miss {
            hug::Miss::StartedApart { gap, most } => Self::new(Why::StartedApart, gap * unit, most * unit),
            hug::Miss::EndedApart { gap, most } => Self::new(Why::EndedApart, gap * unit, most * unit),
            hug::Miss::Short { length, least } => Self::new(Why::ShortHug, length * unit, least * unit),
            hug::Miss::SameSide => Why::SameSide.into(),
        }
    }
}

impl From<Why> for Saying {
    fn from(why: Why) -> Self {
        Self::new(why, 0.0, 0.0)
    }
}

/// Returns words with `{0}`, `{1}` and so on replaced by figures.
pub fn with_figures(words: &str, figures: &[f32]) -> String {
    let put =
        |words: String, (place, figure): (usize, &f32)| words.replace(&format!("{{{place}}}"), &figure.to_string());
    figures.iter().enumerate().fold(words.to_owned(), put)
}

impl Display for Saying {
    /// A figure has a tenth if it is small, or if it would otherwise look the same as its limit.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_close = self.figures[0].round() == self.figures[1].round();
        let shown = self.figures.map(|it| if is_close || it < 10.0 { (it * 10.0).round() / 10.0 } else { it.round() });
        out.write_str(&with_figures(content().text.touch_test.sayings[&self.why], &shown))
    }
}

impl Serialize for Saying {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Saying", 2)?;
        fields.serialize_field("id", &self.why)?;
        fields.serialize_field("words", &self.to_string())?;
        fields.end()
    }
}
