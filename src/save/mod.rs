//! What the game keeps between launches. `docs/saves.md` states the format.

// nanoserde's derive for an `Option` is written in a way that this lint dislikes.
#![allow(clippy::question_mark)]

mod actor;
mod disk;
pub mod envelope;
mod format;
mod goal;
mod keepsakes;
mod merge;
mod names;
mod pasture;
mod records;
mod round;
mod stamps;
mod table;
mod tally;
pub mod transfer;
pub mod vault;

pub use actor::ActorRecord;
pub use disk::{Disk, Lock, MemoryDisk};
pub use keepsakes::Keepsakes;
pub use records::{LevelRecord, SPEED_NOTCH, SPEEDS, STAMPEDES_KEPT, Save, Settings, Unfinished};
pub use round::RoundRecord;
pub use stamps::Stamp;
pub use table::TableRecord;
pub use vault::{Opened, Trouble, Vault};

/// The most bytes that a save may have, which is far more than any does.
pub const MAX_BYTES: usize = 16 << 20;

/// Caps a count from a save that play will add to. No game reaches the cap, and no count can overflow from it.
fn capped(count: u32) -> u32 {
    count.min(1_000_000)
}
