//! The save as a file that the player carries from one device to another.

use super::envelope::{self, Contents, MAGIC};
use super::{MAX_BYTES, Save};
use crate::content::without_byte_order_mark;

pub const FILE_NAME: &str = "sundown-roundup.save";
/// The most records and names that an imported save may hold. A game makes about a tenth as many, and merging takes
/// time by their square.
const MAX_ENTRIES: usize = 2_000;
/// The most stamps, which is one a day for over a century. They are counted apart, because they merge quickly.
const MAX_STAMPS: usize = 40_000;

/// Why a file cannot be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotASave,
    Damaged,
    Newer,
    TooLarge,
}

pub fn export(save: &Save) -> Vec<u8> {
    envelope::seal(save, 0)
}

/// Reads an exported file, or a copy from a save's own folder. It may have been through an editor or a mail program.
pub fn read(bytes: &[u8]) -> Result<Save, Refusal> {
    if bytes.len() > MAX_BYTES {
        return Err(Refusal::TooLarge);
    }
    let text = String::from_utf8_lossy(bytes);
    let text = without_byte_order_mark(&text).trim().replace("\r\n", "\n");
    match envelope::unseal(text.as_bytes()) {
        Contents::Valid { save, .. } if save.entry_count() > MAX_ENTRIES || save.stamps.len() > MAX_STAMPS => {
            Err(Refusal::TooLarge)
        }
        Contents::Valid { save, .. } => Ok(*save),
        Contents::Newer => Err(Refusal::Newer),
        Contents::Damaged if text.lines().next().is_some_and(|line| line.contains(MAGIC)) => Err(Refusal::Damaged),
        Contents::Damaged => Err(Refusal::NotASave),
    }
}

impl Save {
    /// Merges in a save from elsewhere, as a backup is merged. Nothing of this one is lost, and its choices stand.
    pub fn import(&mut self, other: &Self) {
        let own_ledger = self.keepsakes.own_ledger.clone();
        *self = std::mem::take(self).merged(other, &Self::default());
        // The other device goes on counting in its ledger, so this one must not take it over.
        self.keepsakes.own_ledger = own_ledger;
    }

    fn entry_count(&self) -> usize {
        let names = self.met.len() + self.introduced.len() + self.lessons.len();
        names
            + self.levels.len()
            + self.keepsakes.entry_count()
            + self.stampedes.len()
            + self.setbacks.len()
            + self.breaks.len()
            + self.unfinished.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::date::Date;
    use crate::save::{LevelRecord, Stamp};
    use crate::seeded;
    use proptest::prelude::*;

    fn sample() -> Save {
        let levels = vec![LevelRecord { level: "day-1".into(), stars: [true, false, true], best: 900 }];
        Save { levels, met: vec!["zebra".into()], last_played: Some("día\r\n1".into()), ..Save::default() }
    }

    #[test]
    fn a_file_that_an_editor_has_saved_reads_as_the_clean_one_does() {
        let clean = String::from_utf8(export(&sample())).unwrap();
        let windows = format!("\u{feff}{}\r\n", clean.replace('\n', "\r\n"));
        for file in [&clean, &format!("{clean}\n"), &format!("\n  {clean} \n\n"), &windows] {
            assert_eq!(read(file.as_bytes()), Ok(sample()), "{file:?}");
        }
    }

    #[test]
    fn each_wrong_file_is_refused_for_its_own_cause() {
        let clean = export(&sample());
        let sealed = "SUNDOWN-ROUNDUP 99 0 2\n{}";
        let newer = format!("{:08x} {sealed}", crc32fast::hash(sealed.as_bytes()));
        let crowded = Save { met: (0..=MAX_ENTRIES).map(|name| name.to_string()).collect(), ..Save::default() };
        for (file, refusal) in [
            (&b""[..], Refusal::NotASave),
            (b"\x89PNG\r\n\x1a\n", Refusal::NotASave),
            (b"# Recorded by Sundown Roundup 0.1.0\nstate\n", Refusal::NotASave),
            (&clean[..clean.len() - 1], Refusal::Damaged),
            (newer.as_bytes(), Refusal::Newer),
            (&export(&crowded), Refusal::TooLarge),
            (&vec![b' '; MAX_BYTES + 1], Refusal::TooLarge),
        ] {
            assert_eq!(read(file), Err(refusal));
        }
    }

    #[test]
    fn a_century_of_stamps_is_under_a_megabyte_and_can_be_imported() {
        let stamped = |days: usize| {
            let stamp = |day: usize| Stamp { stars: [true, day % 2 == 1, day % 3 == 1], best: day as u32 };
            let stamps = (0..days).map(|day| (Date::default().plus(day as i32).unwrap(), stamp(day))).collect();
            Save { stamps, ..Save::default() }
        };
        let file = export(&stamped(MAX_STAMPS));
        assert!(file.len() < 1 << 20 && read(&file) == Ok(stamped(MAX_STAMPS)));
        assert_eq!(read(&export(&stamped(MAX_STAMPS + 1))).err(), Some(Refusal::TooLarge));
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_file_with_one_byte_changed_is_refused(place: prop::sample::Index, flip in 1..=u8::MAX) {
            let mut file = export(&sample());
            *place.get_mut(&mut file) ^= flip;
            prop_assert!(read(&file).is_err());
        }
    }
}
