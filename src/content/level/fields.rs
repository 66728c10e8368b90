//! What each field of a level looks like, for reading past slips and for showing what to type.

use super::Lesson;
use super::written::WrittenGoal;
use crate::content::stat::WrittenFeat;
use crate::content::{Ground, Scene, Season, StripKind, Trial};
use serde::de::DeserializeOwned;

pub(super) struct Field {
    pub name: &'static str,
    pub shape: Shape,
    /// A value as it should be typed.
    example: &'static str,
    /// Whether every level has it, whatever its mode.
    pub is_needed: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Shape {
    Text,
    Species,
    /// A whole number of at most this.
    Whole(u64),
    Seconds,
    /// A position or a length on the field.
    Units,
    /// One of the names that the function returns.
    Choice(fn() -> &'static [&'static str]),
    Feat,
    Goal,
    Tuple(&'static [Shape]),
    List(&'static Shape),
}

pub(super) const COUNT: Shape = Shape::Whole(u32::MAX as u64);
pub(super) const HERD: Shape = Shape::Tuple(&[Shape::Species, COUNT]);
const WAVES: Shape = Shape::List(&Shape::List(&HERD));
const PATCH: Shape = Shape::Tuple(&[Shape::Choice(variants::<Ground>), Shape::Units, Shape::Units, Shape::Units]);
const POINTS: Shape = Shape::List(&Shape::Tuple(&[Shape::Units, Shape::Units]));
const STRIP: Shape = Shape::Tuple(&[Shape::Choice(variants::<StripKind>), Shape::Units, POINTS]);
const PLACE: Shape = Shape::Tuple(&[Shape::Species, Shape::Units, Shape::Units]);
const PHASE: Shape = Shape::Tuple(&[Shape::Choice(variants::<Trial>), COUNT]);
const SWITCH: Shape = Shape::Choice(|| &["true", "false"]);

pub(super) const FIELDS: [Field; 26] = [
    Field::needed("name", Shape::Text, r#""Lions by the pond""#),
    Field::new("season", Shape::Choice(variants::<Season>), "Summer"),
    Field::new("scene", Shape::Choice(variants::<Scene>), "Beach"),
    Field::new("corner_pond", SWITCH, "false"),
    Field::new("patches", Shape::List(&PATCH), "[(Pond, 450, 1200, 150)]"),
    Field::new("strips", Shape::List(&STRIP), "[(River, 55, [(0, 700), (900, 760)])]"),
    Field::new("bridges", POINTS, "[(450, 730)]"),
    Field::new("dusk", SWITCH, "true"),
    Field::needed("seed", Shape::Whole(u64::MAX), "7"),
    Field::new("seconds", Shape::Seconds, "60"),
    Field::new("goal", Shape::Goal, "Orders(5)"),
    Field::new("quota", COUNT, "2000"),
    Field::new("orders", WAVES, r#"[[("zebra", 4)], [("zebra", 2), ("lion", 1)]]"#),
    Field::new("animals", Shape::List(&PLACE), r#"[("zebra", 300, 400), ("lion", 600, 400)]"#),
    Field::new("phases", Shape::List(&PHASE), "[(Chase, 2), (Escort, 1), (Coil, 3)]"),
    Field::new("star_score", COUNT, "8000"),
    Field::new("feat", Shape::Feat, r#"Catch("lion", 6)"#),
    Field::new("lesson", Shape::Choice(variants::<Lesson>), "Loop"),
    Field::new("crowds", SWITCH, "true"),
    Field::new("strays", SWITCH, "true"),
    Field::new("strain", SWITCH, "true"),
    Field::new("raids", SWITCH, "true"),
    Field::new("rush", SWITCH, "true"),
    Field::new("opening", WAVES, r#"[[("lion", 2)]]"#),
    Field::new("waves", WAVES, r#"[[("zebra", 5), ("monkey", 3)], [("lion", 3)]]"#),
    Field::new("wave_seconds", Shape::Seconds, "7.5"),
];

impl Field {
    const fn new(name: &'static str, shape: Shape, example: &'static str) -> Self {
        Self { name, shape, example, is_needed: false }
    }

    const fn needed(name: &'static str, shape: Shape, example: &'static str) -> Self {
        Self { is_needed: true, ..Self::new(name, shape, example) }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        FIELDS.iter().find(|field| field.name.eq_ignore_ascii_case(name))
    }

    /// Returns a whole line that gives the field a value.
    pub fn example_line(&self) -> String {
        format!("{}: {},", self.name, self.example)
    }
}

/// Says that a field is missing, and what to add.
pub(super) fn missing(name: &str) -> String {
    let line = Field::named(name).map(Field::example_line).unwrap_or_default();
    format!("`{name}` is missing; add a line like `{line}`")
}

pub(super) fn feats() -> &'static [&'static str] {
    variants::<WrittenFeat>()
}

pub(super) fn goals() -> &'static [&'static str] {
    variants::<WrittenGoal>()
}

/// Returns the names of an enum's variants, which serde gives out only when it is asked for one that is not there.
fn variants<T: DeserializeOwned>() -> &'static [&'static str] {
    match ron::from_str::<T>("NoSuchVariant").map_err(|error| error.code) {
        Err(ron::Error::NoSuchEnumVariant { expected, .. }) => expected,
        _ => &[],
    }
}
