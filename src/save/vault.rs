//! Keeps a save in two copies, so that no single mishap loses it.

use super::envelope::{Contents, seal, unseal};
use super::{Disk, Save};
use std::io::{self, ErrorKind};

/// The names of the two copies. They are written one after the other, so that either alone holds the newest progress.
pub const COPIES: [&str; 2] = ["roundup-a.save", "roundup-b.save"];
const DRAFT: &str = "roundup.draft";

/// Something about the save that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// One copy was damaged, and the other was used.
    Repaired,
    /// Every copy was damaged.
    Lost,
    Newer,
    Unreadable,
    DiskFull,
    ReadOnly,
    WriteFailed,
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => Self::DiskFull,
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Self::ReadOnly,
            _ => Self::WriteFailed,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opened {
    pub save: Save,
    pub trouble: Option<Trouble>,
}

/// Reads the newest valid copy, and changes nothing on the disk.
pub fn open(disk: &mut dyn Disk) -> Opened {
    let Survey { newest, spoiled, barred } = Survey::of(disk);
    let damage = if newest.is_some() { Trouble::Repaired } else { Trouble::Lost };
    Opened { trouble: barred.or((!spoiled.is_empty()).then_some(damage)), save: newest.unwrap_or_default().1 }
}

/// Writes both copies. What is on the disk is looked at afresh, because another copy of the game,
/// perhaps a newer one, may have written since: the stars that it earned are kept.
pub fn store(disk: &mut dyn Disk, mut save: Save) -> Result<(), Trouble> {
    let _lock = disk.lock()?;
    let Survey { newest, spoiled, barred } = Survey::of(disk);
    if let Some(trouble) = barred {
        return Err(trouble);
    }
    for name in spoiled {
        set_aside(disk, name)?;
    }
    let (sequence, stored) = newest.unwrap_or_default();
    for level in &stored.levels {
        save.absorb(level);
    }
    let bytes = seal(&save, sequence.saturating_add(1));
    for name in COPIES {
        disk.write(DRAFT, &bytes)?;
        disk.rename(DRAFT, name)?;
    }
    Ok(())
}

#[derive(Default)]
struct Survey {
    /// The newest valid save, with its sequence number.
    newest: Option<(u64, Save)>,
    /// The copies that are there but of no use.
    spoiled: Vec<&'static str>,
    /// Why nothing may be written.
    barred: Option<Trouble>,
}

impl Survey {
    fn of(disk: &mut dyn Disk) -> Self {
        let (mut survey, mut unreadable) = (Self::default(), false);
        for name in COPIES {
            match disk.read(name).map(|bytes| bytes.as_deref().map(unseal)) {
                Ok(None) => {}
                Ok(Some(Contents::Valid { sequence, save })) => {
                    if survey.newest.as_ref().is_none_or(|(newest, _)| sequence > *newest) {
                        survey.newest = Some((sequence, *save));
                    }
                }
                Ok(Some(Contents::Newer)) => survey.barred = Some(Trouble::Newer),
                Ok(Some(Contents::Damaged)) => survey.spoiled.push(name),
                Err(_) => {
                    survey.spoiled.push(name);
                    unreadable = true;
                }
            }
        }
        // What cannot be read today may be the only good copy tomorrow.
        if unreadable && survey.newest.is_none() {
            survey.barred.get_or_insert(Trouble::Unreadable);
        }
        survey
    }
}

fn set_aside(disk: &mut dyn Disk, name: &str) -> io::Result<()> {
    for number in 1..10_000 {
        let aside = format!("{name}.damaged-{number}");
        if matches!(disk.read(&aside), Ok(None)) {
            return disk.rename(name, &aside);
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
