//! Settings: sound, the game's speed, the aids to play and the language, each saved as it changes, and moving the save.

mod languages;
mod layout;
mod licences;

use super::puppet::Puppet;
use super::{Age, Controls, Description, DrawContext, Go, Overlay, Screen, Transfer, UpdateContext, backdrop};
use crate::geometry::Rect;
use crate::input::ControlId;
use crate::language::{Msg, Phrase};
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::save::{self, SPEED_NOTCH, SPEEDS};
use crate::ui::{Control, Face, Layout, Role, plate};
use glam::vec2;
pub use languages::Languages;
use layout::SettingsLayout;
pub use licences::Licences;

struct Switch {
    id: ControlId,
    label: Msg,
    badge: Art,
    value: fn(&mut save::Settings) -> &mut bool,
}

/// The switches, in the order of [`SettingsLayout::switches`].
const SWITCHES: [Switch; 7] = [
    Switch { id: "music", label: Msg::SettingsMusic, badge: Art::BadgeMusic, value: |it| &mut it.music },
    Switch { id: "effects", label: Msg::SettingsEffects, badge: Art::BadgeEffects, value: |it| &mut it.effects },
    Switch { id: "haptics", label: Msg::SettingsHaptics, badge: Art::BadgeHaptics, value: |it| &mut it.haptics },
    Switch {
        id: "tap-to-lasso",
        label: Msg::SettingsTapToLasso,
        badge: Art::BadgeTap,
        value: |it| &mut it.tap_to_lasso,
    },
    Switch {
        id: "reduced-motion",
        label: Msg::SettingsReducedMotion,
        badge: Art::BadgeCalm,
        value: |it| &mut it.reduced_motion,
    },
    Switch {
        id: "larger-text",
        label: Msg::SettingsLargerText,
        badge: Art::BadgeText,
        value: |it| &mut it.larger_text,
    },
    Switch {
        id: "left-handed",
        label: Msg::SettingsLeftHanded,
        badge: Art::BadgeHand,
        value: |it| &mut it.left_handed,
    },
];

pub enum Message {
    /// Flips the switch with this index in [`SWITCHES`].
    Flip(usize),
    Slower,
    Faster,
    Transfer(Transfer),
}

/// The distance between the two buttons in the top right corner.
const BESIDE: f32 = 56.0;
/// Each onlooker's rig, distance from the middle and scale, which is negative for those that face left.
const ONLOOKERS: [(&str, f32, f32); 3] = [("tortoise", -116.0, 0.42), ("monkey", -4.0, 0.42), ("zebra", 112.0, -0.48)];
/// The room that the onlookers need under the buttons. With less, they are not drawn.
const ONLOOKERS_ROOM: f32 = 118.0;

pub struct Settings {
    onlookers: [Puppet; ONLOOKERS.len()],
    age: Age,
}

impl Default for Settings {
    fn default() -> Self {
        let onlookers = std::array::from_fn(|index| Puppet::named(ONLOOKERS[index].0, index as u64));
        Self { onlookers, age: Age::default() }
    }
}

impl Controls for Settings {
    type Message = Message;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Message>) {
        let layout = SettingsLayout::of(cx.layout);
        let mut settings = cx.save.settings;
        out.show(own_heading(cx.layout), Msg::Settings);
        for (index, (switch, rect)) in SWITCHES.iter().zip(layout.switches).enumerate() {
            let control = Control::switch(switch.id, rect, *(switch.value)(&mut settings), switch.badge);
            out.button(control, switch.label, Message::Flip(index));
        }
        out.show(Control::new("speed", Role::Text, layout.speed), Phrase::settings_game_speed(settings.speed()));
        out.button(
            Control::button("slower", layout.slower, Face::Icon(Art::IconLess)),
            Msg::SettingsSlower,
            Message::Slower,
        );
        out.button(
            Control::button("faster", layout.faster, Face::Icon(Art::IconMore)),
            Msg::SettingsFaster,
            Message::Faster,
        );
        let [export, import] = [Transfer::Export, Transfer::Import].map(Message::Transfer);
        out.button(Control::button("export-save", layout.export, Face::Panel), Msg::SettingsExportSave, export);
        out.button(Control::button("import-save", layout.import, Face::Panel), Msg::SettingsImportSave, import);
        let language = Control::button("language", language_button(cx.layout), Face::Icon(Art::IconGlobe));
        out.link(language, Msg::SettingsLanguage, Go::Push(Overlay::Languages));
        let licences = Control::button("licences", cx.layout.corner(1.0, 0.0), Face::Icon(Art::IconInfo));
        out.link(licences, Msg::SettingsLicences, Go::Push(Overlay::Licences));
        out.back(cx.layout, Go::Pop);
    }

    fn receive(&mut self, message: Message, cx: &mut UpdateContext<'_>) {
        let was_lively = !cx.is_calm();
        let speed = cx.save().settings.speed();
        let row = match message {
            Message::Flip(switch) => {
                *(SWITCHES[switch].value)(&mut cx.change_save().settings) ^= true;
                // The tick is felt only if haptics are now on, which shows what that switch does.
                cx.requests.haptic_tick = true;
                switch
            }
            Message::Slower => {
                cx.change_save().settings.set_speed(speed - SPEED_NOTCH);
                SWITCHES.len()
            }
            Message::Faster => {
                cx.change_save().settings.set_speed(speed + SPEED_NOTCH);
                SWITCHES.len() + 1
            }
            Message::Transfer(transfer) => {
                cx.requests.transfer = Some(transfer);
                SWITCHES.len() + 2 + transfer as usize
            }
        };
        // Each control has its own onlooker, who jumps when it is pressed.
        if was_lively {
            self.onlookers[row % ONLOOKERS.len()].poke();
        }
    }
}

impl Screen for Settings {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn step(&mut self, cx: &mut UpdateContext<'_>) {
        self.age.step();
        self.onlookers.iter_mut().for_each(|puppet| puppet.idle(cx));
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        cx.go(Go::Pop);
    }

    fn may_idle(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let layout = SettingsLayout::of(cx.layout);
        draw_evening(canvas, cx, own_heading(cx.layout), Msg::Settings, self.age);
        let safe = cx.layout.safe;
        if safe.max.y - layout.export.max.y >= ONLOOKERS_ROOM {
            for (puppet, (_, across, scale)) in self.onlookers.iter().zip(ONLOOKERS) {
                let feet = Place::at(vec2(safe.centre().x + across, safe.max.y - 26.0)).stretched(scale, scale.abs());
                puppet.draw_standing(canvas, feet, cx.ahead);
            }
        }
        draw_speed(canvas, &layout, cx.save.settings.speed());
    }
}

fn heading(layout: &Layout) -> Control {
    Control::heading(vec2(layout.safe.centre().x, layout.safe.min.y + 38.0), layout.safe.width() - 160.0)
}

fn language_button(layout: &Layout) -> Rect {
    layout.corner(1.0, 0.0).moved(vec2(-BESIDE, 0.0))
}

/// Returns the settings' own heading, which leaves room for a second button in the corner.
fn own_heading(layout: &Layout) -> Control {
    let (heading, left) = (heading(layout), if layout.is_wide() { BESIDE } else { -6.0 });
    Control { rect: heading.rect.inset([0.0, BESIDE - 6.0, 0.0, left]), ..heading }
}

/// Draws the game's speed between its two buttons, as a figure and a pip for each notch.
fn draw_speed(canvas: &mut Canvas<'_>, layout: &SettingsLayout, speed: u32) {
    let face = plate::PANEL.draw(canvas, layout.speed);
    let lettering = Lettering::plain(19.0, colour::INK).fitted(face.width() - 16.0);
    canvas.write(Phrase::settings_game_speed(speed), face.at(0.5, 0.36), lettering);
    let notches = SPEEDS.step_by(SPEED_NOTCH as usize);
    let pitch = (face.width() - 24.0) / notches.clone().count() as f32;
    for (index, notch) in notches.enumerate() {
        let centre = vec2(face.min.x + 12.0 + pitch * (index as f32 + 0.5), face.max.y - 12.0);
        let (height, tint) = if notch <= speed { (8.0, colour::TEAL) } else { (4.0, colour::GROOVE) };
        canvas.rounded(Rect::around(centre, vec2(pitch - 4.0, height)), 4.0, tint);
    }
}

/// Draws the backdrop and the heading, for the settings and the pages that they lead to.
fn draw_evening(canvas: &mut Canvas<'_>, cx: &DrawContext<'_>, heading: Control, title: Msg, age: Age) {
    let Layout { screen, safe, .. } = *cx.layout;
    let time = age.breeze(cx);
    let horizon = safe.max.y - if cx.layout.is_wide() { 56.0 } else { 96.0 };
    backdrop::sky(canvas, screen, horizon, &colour::SUNSET, time);
    backdrop::stars(canvas, Rect::new(0.0, 0.0, screen.width(), horizon * 0.3), time);
    backdrop::sun(canvas, vec2(screen.at(0.84, 0.0).x, horizon - 18.0), 44.0, 2, time);
    let far = backdrop::swell(horizon - 14.0, 12.0, 420.0, 0.6);
    let (slope, near) =
        (backdrop::swell(horizon + 6.0, 5.0, 520.0, 0.2), backdrop::swell(horizon + 40.0, 6.0, 640.0, 0.7));
    canvas.hill_behind(screen, far, slope, backdrop::FAR_HILLS);
    for x in [0.05, 0.12, 0.96].map(|across| screen.at(across, 0.0).x) {
        canvas.sprite(Art::FarTree, vec2(x, far(x) + 5.0));
    }
    canvas.hill_behind(screen, slope, near, colour::hex(0xA8CF80));
    canvas.hill(screen, near, colour::SPRING);
    backdrop::meadow(canvas, Rect { min: vec2(0.0, horizon + 34.0), ..screen }, 48.0, colour::SPRING_TUFT);
    backdrop::foreground_hedge(canvas, screen, if cx.layout.is_wide() { 12.0 } else { 36.0 });
    let room = heading.rect;
    canvas.write(title, room.centre(), Lettering::heading(42.0).fitted(room.width()));
}
