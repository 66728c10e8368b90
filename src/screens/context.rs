//! What a screen is handed: an [`UpdateContext`] when something happens to it, and a [`DrawContext`] when it is drawn
//! or asked about.

use super::{Boast, Go};
use crate::campaign::Diary;
use crate::date::Date;
use crate::input::Key;
use crate::language::{Language, Msg};
use crate::paint::TextSettings;
use crate::save::Save;
use crate::sound::Cue;
use crate::ui::Layout;
use arrayvec::ArrayVec;

/// The sounds asked for in one frame. Any more than it holds would be only noise.
pub type Cues = ArrayVec<Cue, 32>;

/// What screens have asked of the app since it last looked.
#[derive(Default)]
pub struct ScreenRequests {
    pub go: Option<Go>,
    pub cues: Cues,
    pub store: bool,
    pub haptic_tick: bool,
    pub quit: bool,
    /// Words for a notice.
    pub warning: Option<Msg>,
    pub transfer: Option<Transfer>,
    pub copy: Option<Boast>,
}

/// A file that the player wants to move, through the system's dialog for files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    /// These move the save.
    Export,
    Import,
    /// These export the touch test's report, and its recording.
    Report,
    Recording,
}

/// What a screen may use when something happens to it.
pub struct UpdateContext<'a> {
    pub layout: &'a Layout,
    device: Device,
    /// Each key that is down, and for how many steps it has been.
    pub held_keys: &'a [(Key, u32)],
    save: &'a mut Save,
    pub requests: &'a mut ScreenRequests,
}

impl<'a> UpdateContext<'a> {
    pub fn new(
        layout: &'a Layout,
        device: Device,
        held_keys: &'a [(Key, u32)],
        save: &'a mut Save,
        requests: &'a mut ScreenRequests,
    ) -> Self {
        Self { layout, device, held_keys, save, requests }
    }

    /// Returns a context that shows things as they would be drawn at the last step.
    pub fn for_drawing(&self) -> DrawContext<'_> {
        DrawContext { layout: self.layout, save: self.save, ahead: 0.0, device: self.device, is_offering: false }
    }

    pub fn save(&self) -> &Save {
        self.save
    }

    /// Returns whether reduced motion is on.
    pub fn is_calm(&self) -> bool {
        self.for_drawing().is_calm()
    }

    /// Lends the save and asks for it to be stored.
    /// This is a screen's only way to change the save, so that no change goes unwritten.
    pub fn change_save(&mut self) -> &mut Save {
        self.requests.store = true;
        self.save
    }

    pub fn play(&mut self, cue: Cue) {
        let _ = self.requests.cues.try_push(cue);
    }

    pub fn go(&mut self, go: Go) {
        self.requests.go = Some(go);
    }
}

/// What a screen may look at when it is drawn or asked about.
#[derive(Clone, Copy)]
pub struct DrawContext<'a> {
    pub layout: &'a Layout,
    pub save: &'a Save,
    /// Seconds since the last step, for drawing between steps.
    pub ahead: f32,
    pub device: Device,
    /// Whether the app has a button in the game's place for an offer, so that nothing else is to be drawn there.
    pub is_offering: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Device {
    /// Whether the game has a Quit button, as it does on a desktop.
    pub can_quit: bool,
    /// The display's density, in pixels per point.
    pub scale: f32,
    /// The share of the art and the sounds that has been made.
    pub loaded: f32,
    /// The average length of the last few frames, in seconds.
    pub frame_seconds: f32,
    /// The local date.
    pub today: Date,
    /// The game's nearest language to the device's own.
    pub language: Language,
    /// The date whose line last reached the clipboard, and how many steps ago. It is only for drawing: a replay may differ.
    pub copied: Option<(Date, u32)>,
}

impl<'a> DrawContext<'a> {
    pub fn diary(&self) -> Diary<'a> {
        Diary { save: self.save, today: self.device.today }
    }

    /// Returns the language that the player chose, or else the device's.
    pub fn language(&self) -> Language {
        self.chosen_language().unwrap_or(self.device.language)
    }

    /// Returns the language that the player chose, unless it is one that only a later version has.
    pub fn chosen_language(&self) -> Option<Language> {
        self.save.language.as_deref().and_then(Language::tagged)
    }

    pub fn text_settings(&self) -> TextSettings {
        TextSettings { language: self.language(), is_larger: self.save.settings.larger_text }
    }

    /// Returns whether reduced motion is on, so that bounces and confetti give way to fades.
    pub fn is_calm(&self) -> bool {
        self.save.settings.reduced_motion
    }
}
