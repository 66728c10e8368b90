//! One line of a script.

use super::heading::{self, RecordedWith};
use super::screen;
use super::words::Words;
use crate::content::{SpeciesId, content, short};
use crate::date::Date;
use crate::input::{Event, FARTHEST_TOUCH, Key, Phase, Reading, Tool, Touch, Viewport};
use crate::language::Language;
use crate::save::Save;
use crate::save::envelope::{self, Contents};
use glam::Vec2;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// The heading of a recording, which is written as a comment.
    Recorded(RecordedWith),
    Screen(Viewport),
    /// Starts again as on a desktop, where the game has a Quit button.
    Desktop,
    /// Names the device that the touch test reports on.
    Device(String),
    /// Sets the local date, from here on.
    Date(Date),
    /// Shows the language that is nearest to this tag, from here on.
    Language(String),
    /// Sets the frame rate, in frames per second.
    Rate(f64),
    Event(Event),
    /// Presses a key and releases it.
    Key(Key),
    Wait(Duration),
    Settle,
    Tap(String),
    Relaunch,
    /// Starts again as a player with this save, in memory.
    Save(Box<Save>),
    /// Merges this save into the player's own.
    Import(Box<Save>),
    Open(String),
    Place(SpeciesId, Vec2),
    State,
    Picture(PathBuf),
    Sound(PathBuf),
}

pub(super) const PHASES: [(&str, Phase); 4] =
    [("down", Phase::Down), ("move", Phase::Move), ("up", Phase::Up), ("cancel", Phase::Cancel)];
pub(super) const KEYS: [(&str, Key); 8] = [
    ("back", Key::Back),
    ("escape", Key::Escape),
    ("enter", Key::Enter),
    ("space", Key::Space),
    ("left", Key::Left),
    ("right", Key::Right),
    ("up", Key::Up),
    ("down", Key::Down),
];

pub(super) const LONGEST_WAIT_MS: f64 = 3_600_000.0;
/// A time up to this, which is over thirty years, is read back to the microsecond.
pub(super) const LATEST_SENSED_MS: f64 = 1e12;
pub(super) const LONGEST_MODEL: usize = 200;
/// What stands in a touch's line for a figure that the device did not give.
pub(super) const ABSENT: &str = "-";

impl Command {
    /// Parses one line. It returns `None` if the line has nothing but space or an ordinary comment. An error gives the
    /// cause, in words for a person.
    pub fn parse(line: &str) -> Result<Option<Self>, String> {
        Self::parse_with_heading(line).map(|[heading, command]| command.or(heading))
    }

    /// Returns a line's heading and its command, since the bot writes both on one line.
    pub(super) fn parse_with_heading(line: &str) -> Result<[Option<Self>; 2], String> {
        let mut words = Words::of(line);
        let command = words.next().map(str::to_ascii_lowercase).map(|name| {
            let command = Self::named(&name, &mut words).and_then(|command| match words.next() {
                Some(extra) => Err(format!("`{}` is one word too many", short(extra))),
                None => Ok(command),
            });
            command.map_err(|cause| format!("{}: {cause}", short(&name)))
        });
        Ok([words.comment().and_then(heading::read).map(Self::Recorded), command.transpose()?])
    }

    fn named(name: &str, words: &mut Words<'_>) -> Result<Self, String> {
        if let Some(&(_, phase)) = PHASES.iter().find(|(word, _)| *word == name) {
            let id = words.need("ID")?;
            let finger = id.parse().map_err(|_| format!("ID is `{}`, not a whole number of 0 or more", short(id)))?;
            let (at, reading) =
                if phase == Phase::Cancel { Default::default() } else { (words.position()?, words.reading()?) };
            return Ok(Self::Event(Event::Touch(Touch { finger, phase, at }, reading)));
        }
        Ok(match name {
            "screen" => Self::Screen(screen::read(words)?),
            "desktop" => Self::Desktop,
            "device" => Self::Device(words.model()?),
            "lag" => Self::Event(Event::Lag(words.milliseconds()?)),
            "date" => Self::Date(words.date()?),
            "language" => Self::Language(words.language_tag()?),
            "rate" => Self::Rate(words.number("HZ", 1.0..=1000.0)?),
            "key" => Self::Key(words.key()?),
            "keydown" => Self::Event(Event::KeyDown(words.key()?)),
            "keyup" => Self::Event(Event::KeyUp(words.key()?)),
            "treat" => Self::Event(Event::Treat(words.position()?)),
            "blur" => Self::Event(Event::FocusLost),
            "suspend" => Self::Event(Event::Suspend),
            "resume" => Self::Event(Event::Resume),
            "wait" => Self::Wait(words.milliseconds()?),
            "settle" => Self::Settle,
            "tap" => Self::Tap(words.text("LABEL")?.split_whitespace().collect::<Vec<_>>().join(" ")),
            "relaunch" => Self::Relaunch,
            "save" => Self::Save(words.save()?),
            "import" => Self::Import(words.save()?),
            "open" => Self::Open(words.text("NAME")?),
            "place" => Self::Place(words.species()?, words.position()?),
            "state" => Self::State,
            "picture" => Self::Picture(words.file_ending_in("png")?),
            "sound" => Self::Sound(words.file_ending_in("wav")?),
            _ => return Err("there is no such command".to_owned()),
        })
    }
}

impl Words<'_> {
    fn position(&mut self) -> Result<Vec2, String> {
        let range = f64::from(-FARTHEST_TOUCH)..=f64::from(FARTHEST_TOUCH);
        Ok(Vec2::new(self.number("X", range.clone())? as f32, self.number("Y", range)? as f32))
    }

    fn milliseconds(&mut self) -> Result<Duration, String> {
        Ok(Duration::from_nanos((self.number("MS", 0.0..=LONGEST_WAIT_MS)? * 1e6).round() as u64))
    }

    /// Takes what may follow a touch's position.
    fn reading(&mut self) -> Result<Reading, String> {
        let figure = |what: &'static str, most: f32| {
            move |words: &mut Self| words.number(what, 0.0..=f64::from(most)).map(|figure| figure as f32)
        };
        Ok(Reading {
            pressure: self.unless_absent(figure("PRESSURE", Reading::MOST_PRESSURE))?,
            size: self.unless_absent(figure("SIZE", Reading::LARGEST_SIZE))?,
            tool: self.unless_absent(Self::tool)?,
            sensed: self.unless_absent(Self::sensed)?,
        })
    }

    fn unless_absent<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, String>) -> Result<Option<T>, String> {
        if self.is_empty() || self.skip(ABSENT) { Ok(None) } else { read(self).map(Some) }
    }

    fn sensed(&mut self) -> Result<Duration, String> {
        Ok(Duration::from_micros((self.number("SENSED", 0.0..=LATEST_SENSED_MS)? * 1e3).round() as u64))
    }

    fn tool(&mut self) -> Result<Tool, String> {
        let word = self.need("TOOL")?;
        let cause = || format!("TOOL is `{}`, not {}", short(word), Tool::ALL.map(Tool::name).join(" or "));
        Tool::ALL.into_iter().find(|tool| tool.name().eq_ignore_ascii_case(word)).ok_or_else(cause)
    }

    fn model(&mut self) -> Result<String, String> {
        let model = self.text("MODEL")?;
        let fits = model.chars().count() <= LONGEST_MODEL;
        fits.then_some(model).ok_or_else(|| format!("MODEL is longer than {LONGEST_MODEL} characters"))
    }

    fn date(&mut self) -> Result<Date, String> {
        let word = self.need("YYYY-MM-DD")?;
        word.parse().map_err(|cause| format!("`{}` is {cause}", short(word)))
    }

    fn language_tag(&mut self) -> Result<String, String> {
        let tag = self.need("TAG")?;
        let cause = || {
            let known: Vec<&str> = Language::all().map(Language::tag).collect();
            format!("`{}` is not a language's tag; the game has {}", short(tag), known.join(", "))
        };
        Language::is_tag(tag).then(|| tag.to_owned()).ok_or_else(cause)
    }

    fn key(&mut self) -> Result<Key, String> {
        let name = self.need("NAME")?.to_ascii_lowercase();
        let letter = name.parse().ok().filter(char::is_ascii_lowercase).map(Key::Letter);
        letter.or(KEYS.iter().find(|(known, _)| *known == name).map(|&(_, key)| key)).ok_or_else(|| {
            format!(
                "there is no key `{}`; there are {} and a to z",
                short(&name),
                KEYS.map(|(name, _)| name).join(", ")
            )
        })
    }

    fn species(&mut self) -> Result<SpeciesId, String> {
        let name = self.need("SPECIES")?.to_ascii_lowercase();
        SpeciesId::named(&name).ok_or_else(|| {
            let known: Vec<&str> = content().species.iter().map(|species| species.name.as_str()).collect();
            format!("there is no species `{}`; there are {}", short(&name), known.join(", "))
        })
    }

    /// Takes the rest of the line as a path, which must have this ending. Recordings are passed around, so a script
    /// must not be able to write just any file.
    fn file_ending_in(&mut self, ending: &str) -> Result<PathBuf, String> {
        let path = PathBuf::from(self.text("FILE")?);
        let fits = path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending));
        fits.then_some(path).ok_or_else(|| format!("the file's name must end in .{ending}"))
    }

    fn save(&mut self) -> Result<Box<Save>, String> {
        let bytes = hex::decode(self.need("HEX")?).map_err(|error| format!("HEX is not hexadecimal: {error}"))?;
        match envelope::unseal(&bytes) {
            Contents::Valid { save, .. } => Ok(save),
            Contents::Newer => Err("it was recorded by a newer version of the game".to_owned()),
            Contents::Damaged => Err("the save is damaged".to_owned()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seeded;
    use proptest::prelude::*;

    #[test]
    fn case_space_and_comments_make_no_difference() {
        assert_eq!(Command::parse("\tDOWN  7\t1.5 2E1 # here\r"), Command::parse("down 7 1.5 20"));
        assert_eq!(Command::parse("Key ESCAPE "), Ok(Some(Command::Key(Key::Escape))));
        assert_eq!(Command::parse("  # nothing"), Ok(None));
    }

    #[test]
    fn a_touch_has_only_the_figures_that_its_line_gives() {
        let reading = |tail: &str| match Command::parse(&format!("move 1 2 3 {tail}")) {
            Ok(Some(Command::Event(Event::Touch(_, reading)))) => reading,
            other => panic!("{other:?}"),
        };
        assert_eq!(reading("# 0.5"), Reading::default());
        assert_eq!(reading("0.5 12"), Reading::new(0.5, 12.0, None));
        assert_eq!(reading("- - STYLUS"), Reading::of_tool(Tool::Stylus));
        assert_eq!(reading("- - - 8.25").sensed, Some(Duration::from_micros(8250)));
    }

    #[test]
    fn only_a_heading_says_that_a_script_was_recorded() {
        for (line, rules) in [
            (heading::heading().as_str(), Some(RecordedWith::TheseRules)),
            (&heading::heading().to_uppercase().replace(' ', "\t "), Some(RecordedWith::TheseRules)),
            ("# Recorded by Sundown Roundup 9.0.0 with rules 0", Some(RecordedWith::OtherRules)),
            ("# Recorded by Sundown Roundup 0.1.0\r\n", Some(RecordedWith::FirstRelease)),
            ("# Recorded by Sundown Roundup fans", None),
            ("# Recorded by me on 3 May", None),
        ] {
            assert_eq!(Command::parse(line), Ok(rules.map(Command::Recorded)), "{line}");
        }
    }

    #[test]
    fn a_wrong_line_says_what_is_wrong() {
        for (line, cause) in [
            ("jump", "jump: there is no such command"),
            ("down 1 2", "down: Y is missing"),
            ("down -1 2 3", "down: ID is `-1`, not a whole number of 0 or more"),
            ("move 1 nan 3", "move: X is `nan`, not a number from -10000000 to 10000000"),
            ("move 1 2 3 0,5", "move: PRESSURE is `0,5`, not a number from 0 to 100"),
            ("up 1 2 3 - -4", "up: SIZE is `-4`, not a number from 0 to 10000"),
            ("down 1 2 3 1 9 thumb", "down: TOOL is `thumb`, not finger or stylus or mouse"),
            ("cancel 1 0.5", "cancel: `0.5` is one word too many"),
            ("wait 3600001", "wait: MS is `3600001`, not a number from 0 to 3600000"),
            ("date", "date: YYYY-MM-DD is missing"),
            ("date 03/09/2027", "date: `03/09/2027` is not in the form YYYY-MM-DD, such as 2027-03-09"),
            ("date 2027-02-29", "date: `2027-02-29` is not a day of the calendar from 0001-01-01 to 9999-12-31"),
            ("state now", "state: `now` is one word too many"),
            ("screen 390 844 1 500 0 500 0", "screen: the insets leave nothing of the screen"),
            ("picture .bashrc", "picture: the file's name must end in .png"),
            ("open \"a #2.ron", "open: NAME has no closing quotation mark"),
            ("open \"a\" b", "open: `b` is one word too many"),
            ("save 00ff", "save: the save is damaged"),
        ] {
            assert_eq!(Command::parse(line), Err(cause.to_owned()));
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_name_is_read_back_whole(name in "[ \t#\"\\\\a.é]{1,8}", comment in "( ?#.{0,5})?") {
            let line = format!("open {}{comment}", crate::script::quoted(&name));
            prop_assert_eq!(Command::parse(&line), Ok(Some(Command::Open(name))));
        }

        #[test]
        fn any_line_is_read_or_refused_briefly(
            line in "(screen|date|device|lag|down|cancel|key|wait|tap|save|place|picture|\\PC{0,50})([ \t]+(-?[0-9.e]{1,9}|inf|\\PC{0,60})){0,8}",
        ) {
            if let Err(cause) = Command::parse(&line) {
                prop_assert!(cause.chars().count() < 200, "{cause}");
            }
        }
    }
}
