//! What adding a level or a species takes, tried on the real assets with one thing changed.

use super::*;
use crate::language::Msg;

const NEW_DAY: &str = r#"(
    name: "One more", season: Winter, seed: 1, seconds: 60, quota: 100, star_score: 200, feat: Herd(3),
    waves: [[("zebra", 3)]], wave_seconds: 9,
)"#;
const OKAPI: &str = r#"(name: "okapi", behaviour: Graze,
    rest_seconds: (3.0, 5.0), tell_seconds: 0.5, walk_length: 170, speed: 85, radius: 60, spacing: 150,
    pen: (season: Winter, plot: 1, floor: Grass), parade: (order: 99, home: (0, -40)),
    album_colour: 0xCFE8A6, signs: [Bunch]),
]"#;

impl Assets {
    fn with(mut self, path: &str, text: &'static str) -> Self {
        self.files.insert(path.to_owned(), text);
        self
    }

    fn without(mut self, path: &str) -> Self {
        self.files.remove(path).unwrap();
        self
    }

    /// Replaces the last `old` in a file.
    fn edited(self, path: &str, old: &str, new: &str) -> Self {
        let (before, after) = self.text(path).unwrap().rsplit_once(old).unwrap();
        self.with(path, [before, new, after].concat().leak())
    }

    fn with_last_day(self, id: &str) -> Self {
        let line = format!("(level: \"{id}\"),\n    ],\n\n");
        self.with(&format!("levels/{id}.ron"), NEW_DAY).edited("campaign.ron", "],\n\n", &line)
    }

    fn with_okapi(self) -> Self {
        let (drawing, clips) = (self.text("animals/zebra.svg").unwrap(), self.text("clips/zebra.ron").unwrap());
        let mut assets = self.with("animals/okapi.svg", drawing).with("clips/okapi.ron", clips);
        assets.messages.extend([("species-okapi", Msg::SpeciesZebra), ("species-okapi-line", Msg::SpeciesZebraLine)]);
        assets.edited("species.ron", "]", OKAPI)
    }

    fn without_message(mut self, id: &str) -> Self {
        self.messages.remove(id).unwrap();
        self
    }

    fn fault(&self) -> String {
        Content::read(self).err().expect("the load should fail").to_string()
    }
}

#[test]
fn a_new_day_takes_its_file_and_one_line() {
    let days = Content::read(&Assets::embedded().with_last_day("extra")).unwrap().days;
    assert_eq!((days.len(), days[days.len() - 1].name.as_str()), (content().days.len() + 1, "One more"));
}

#[test]
fn every_day_has_a_regular_and_one_that_could_not_be_met_fails_the_load() {
    assert!(content().regulars.iter().map(|regular| regular.day).eq(0..content().days.len()));
    for (file, old, new, cause) in [
        ("regulars.ron", "\"day-1\"", "\"day-0\"", "`dozy` is on no day"),
        ("regulars.ron", "\"day-1\"", "\"day-2\"", "`petal` must be on a later day"),
        ("regulars.ron", "\"zebra\"", "\"penguin\"", "`dusty` is of a species that never comes"),
        ("regulars.ron", "\"petal\"", "\"dozy\"", "`dozy` is listed twice"),
        ("regulars.ron", "outfit-nightcap", "outfit-wig", "`dozy` wears `outfit-wig`, which no sheet"),
        ("regulars.ron", "quills-back", "hump", "`stamp` has no bone `hump`"),
        ("regulars.ron", ", curled: (-44, 16)", "", "`sunny` curls up"),
        ("regulars.ron", "\"dozy\"", "\"dizzy\"", "`dizzy` has no message `regular-dizzy`"),
        ("gifts.ron", "\"zebra\"", "\"yak\"", "`ball` is for the pen of no species"),
        ("gifts.ron", "stars: 2,", "stars: 200,", "`fountain` must take more stars"),
        ("gifts.ron", "\"fountain\"", "\"spout\"", "`spout` has no message `gift-spout`"),
    ] {
        let fault = Assets::embedded().edited(file, old, new).fault();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_level_that_could_not_be_reached_or_shown_fails_the_load() {
    let added = || Assets::embedded().with_last_day("extra");
    let crowded = (0..MAX_DAYS_PER_SEASON).fold(added(), |assets, day| assets.with_last_day(&format!("extra-{day}")));
    let unknown_key = r#""extra", table: (level: "extra", opens_after: "never")"#;
    for (assets, cause) in [
        (Assets::embedded().with("levels/extra.ron", NEW_DAY), "campaign.ron: levels/extra.ron is listed 0 times"),
        (added().with_last_day("extra"), "campaign.ron: levels/extra.ron is listed 2 times"),
        (added().without("levels/extra.ron"), "levels/extra.ron: there is no such file"),
        (added().edited("levels/extra.ron", "Winter", "Spring"), "`extra` is in Spring, but follows a day in Winter"),
        (added().edited("campaign.ron", r#""extra""#, unknown_key), "opens after `never`, which is not its day"),
        (added().edited("campaign.ron", "players: 2", "players: 3"), "has 3 players, but must have 1 or 2"),
        (crowded, "days, but must have 1 to 8"),
    ] {
        assert!(assets.fault().contains(cause), "{}", assets.fault());
    }
}

#[test]
fn a_new_species_takes_no_line_of_rust() {
    let content = Content::read(&Assets::embedded().with_okapi()).unwrap();
    assert_eq!(content.rigs[content.species.last().unwrap().rig().0].sheet.name, "okapi");
}

#[test]
fn a_species_that_lacks_a_part_fails_the_load_by_name() {
    let whole = || Assets::embedded().with_okapi();
    let row = |old: &str, new: &str| whole().edited("species.ron", old, new);
    for (assets, part) in [
        (whole().without("animals/okapi.svg"), "has no drawing"),
        (whole().without("clips/okapi.ron"), "there is no such file"),
        (whole().with("clips/okapi.ron", "()"), "has no `marks`"),
        (whole().without_message("species-okapi-line"), "has no message `species-okapi-line`"),
        (row("pen: (season: Winter, plot: 1, floor: Grass),", ""), "`pen`"),
        (row("parade: (order: 99, home: (0, -40)),", ""), "`parade`"),
        (row("album_colour: 0xCFE8A6,", ""), "`album_colour`"),
        (row("[Bunch]", "[]"), "has no `signs`"),
        (row("Graze", "Roll"), "has no ball"),
        (row("plot: 1", "plot: 2"), "has only plots 0 to 1"),
        (row("Winter, plot: 1", "Spring, plot: 0"), "is on the same plot as"),
        (whole().edited("species.ron", "]", OKAPI), "is listed twice"),
    ] {
        let fault = assets.fault();
        assert!(fault.contains("okapi") && fault.contains(part), "{fault}");
    }
}

#[test]
fn no_two_sprites_share_an_id() {
    let mut ids = std::collections::BTreeSet::new();
    for (sheet, part) in content().sheets.iter().flat_map(|sheet| sheet.parts.iter().map(move |part| (sheet, part))) {
        assert!(ids.insert(&part.id), "`{}` in {}.svg is in another sheet too", part.id, sheet.name);
    }
}
