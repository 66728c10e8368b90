//! What the player has chosen that changes the room that words take.

use crate::language::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextSettings {
    pub language: Language,
    pub is_larger: bool,
}
