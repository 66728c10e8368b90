//! What the game keeps between launches. `docs/saves.md` states the format.

mod actor;
mod disk;
pub mod envelope;
mod pasture;
mod records;
mod snapshot;
mod table;
pub mod vault;

pub use actor::ActorRecord;
pub use disk::{Disk, Lock, MemoryDisk};
pub use records::{LevelRecord, SPEED_NOTCH, SPEEDS, Save, Settings};
pub use snapshot::RoundRecord;
pub use table::TableRecord;
pub use vault::{Opened, Trouble};
