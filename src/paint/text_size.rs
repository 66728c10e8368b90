//! The setting for larger text.

/// The size of text that the player has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextSize {
    #[default]
    Usual,
    Larger,
}

impl TextSize {
    pub fn larger_if(is_larger: bool) -> Self {
        if is_larger { Self::Larger } else { Self::Usual }
    }
}
