//! The setting for larger text.

/// The player's choice.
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
