//! Settings: sound, the game's speed and the aids to play, each saved as it changes.

mod layout;
mod licences;

use super::puppet::Puppet;
use super::{Action, Age, Button, Destination, DrawContext, Go, Screen, UpdateContext, backdrop, pause};
use crate::content::{Filled, Text, content};
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::save::{self, SPEED_NOTCH, SPEEDS};
use crate::ui::{Face, Layout, plate};
use glam::vec2;
use layout::SettingsLayout;
use licences::Licences;

struct Switch {
    label: fn(&Text) -> &'static str,
    badge: Art,
    value: fn(&mut save::Settings) -> &mut bool,
}

/// In the order of [`SettingsLayout::switches`].
const SWITCHES: [Switch; 7] = [
    Switch { label: |text| text.music, badge: Art::BadgeMusic, value: |it| &mut it.music },
    Switch { label: |text| text.effects, badge: Art::BadgeEffects, value: |it| &mut it.effects },
    Switch { label: |text| text.haptics, badge: Art::BadgeHaptics, value: |it| &mut it.haptics },
    Switch { label: |text| text.tap_to_lasso, badge: Art::BadgeTap, value: |it| &mut it.tap_to_lasso },
    Switch { label: |text| text.reduced_motion, badge: Art::BadgeCalm, value: |it| &mut it.reduced_motion },
    Switch { label: |text| text.larger_text, badge: Art::BadgeText, value: |it| &mut it.larger_text },
    Switch { label: |text| text.left_handed, badge: Art::BadgeHand, value: |it| &mut it.left_handed },
];
/// The buttons that follow the switches.
const SLOWER: usize = SWITCHES.len();
const FASTER: usize = SLOWER + 1;
const LICENCES: usize = FASTER + 1;

/// Each rig, its distance from the middle and its scale, which is negative for those that face left.
const ONLOOKERS: [(&str, f32, f32); 3] = [("tortoise", -116.0, 0.42), ("monkey", -4.0, 0.42), ("zebra", 112.0, -0.48)];
/// They come only where there is this much room under the buttons.
const ONLOOKERS_ROOM: f32 = 118.0;

/// Where Back leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Return {
    Title,
    Map,
    Round,
}

pub struct Settings {
    from: Return,
    onlookers: [Puppet; ONLOOKERS.len()],
    age: Age,
}

impl Settings {
    pub fn new(from: Return) -> Self {
        let onlookers = std::array::from_fn(|index| Puppet::named(ONLOOKERS[index].0, index as u64));
        Self { from, onlookers, age: Age::default() }
    }

    fn way_back(&self) -> Destination {
        match self.from {
            Return::Title => Destination::Title,
            Return::Map => Destination::Map,
            Return::Round => Destination::Round(pause::Entry::Paused),
        }
    }
}

impl Screen for Settings {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn step(&mut self, _: &mut UpdateContext<'_>) {
        self.age.step();
        self.onlookers.iter_mut().for_each(Puppet::step);
    }

    fn buttons(&self, cx: &DrawContext<'_>, buttons: &mut Vec<Button>) {
        let (text, layout, mut settings) = (&content().text, SettingsLayout::of(cx.layout), cx.save.settings);
        buttons.extend(SWITCHES.iter().zip(layout.switches).enumerate().map(|(index, (switch, rect))| {
            let face = Face::Switch { on: *(switch.value)(&mut settings), badge: switch.badge };
            Button::new(Action::Own(index), (switch.label)(text), rect, face)
        }));
        buttons.extend([
            Button::new(Action::Own(SLOWER), text.slower, layout.slower, Face::Icon(Art::IconLess)),
            Button::new(Action::Own(FASTER), text.faster, layout.faster, Face::Icon(Art::IconMore)),
            Button::new(Action::Own(LICENCES), text.licences, layout.licences, Face::Paper),
            back_button(self.way_back(), cx.layout),
        ]);
    }

    fn press(&mut self, own: usize, cx: &mut UpdateContext<'_>) {
        if !cx.save().settings.reduced_motion {
            self.onlookers[own % ONLOOKERS.len()].poke();
        }
        let speed = cx.save().settings.speed();
        match own {
            SLOWER => cx.change_save().settings.set_speed(speed - SPEED_NOTCH),
            FASTER => cx.change_save().settings.set_speed(speed + SPEED_NOTCH),
            LICENCES => {
                let page = Licences::new(Destination::Settings(self.from), cx);
                cx.go(Go::Show(Box::new(page)));
            }
            switch => {
                *(SWITCHES[switch].value)(&mut cx.change_save().settings) ^= true;
                // It is felt only if haptics are now on, which shows what that switch does.
                cx.requests.haptic_tick = true;
            }
        }
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        cx.go(Go::To(self.way_back()));
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let layout = SettingsLayout::of(cx.layout);
        draw_evening(canvas, cx, content().text.settings, self.age);
        let safe = cx.layout.safe;
        if safe.max.y - layout.licences.max.y >= ONLOOKERS_ROOM {
            for (puppet, (_, across, scale)) in self.onlookers.iter().zip(ONLOOKERS) {
                let feet = Place::at(vec2(safe.centre().x + across, safe.max.y - 26.0)).stretched(scale, scale.abs());
                puppet.draw_standing(canvas, feet, cx.ahead);
            }
        }
        draw_speed(canvas, &layout, cx.save.settings.speed());
    }
}

fn back_button(to: Destination, layout: &Layout) -> Button {
    Button::new(Action::Go(to), content().text.back, layout.corner(0.0, 0.0), Face::Icon(Art::IconBack))
}

/// Between its two buttons: the figure, and a pip for each notch.
fn draw_speed(canvas: &mut Canvas<'_>, layout: &SettingsLayout, speed: u32) {
    let face = plate::PANEL.draw(canvas, layout.speed);
    let lettering = Lettering::plain(19.0, colour::INK).fitted(face.width() - 16.0);
    canvas.write(Filled(content().text.game_speed, speed), face.at(0.5, 0.36), lettering);
    let notches = SPEEDS.step_by(SPEED_NOTCH as usize);
    let pitch = (face.width() - 24.0) / notches.clone().count() as f32;
    for (index, notch) in notches.enumerate() {
        let centre = vec2(face.min.x + 12.0 + pitch * (index as f32 + 0.5), face.max.y - 12.0);
        let (height, tint) = if notch <= speed { (8.0, colour::TEAL) } else { (4.0, colour::GROOVE) };
        canvas.rounded(Rect::around(centre, vec2(pitch - 4.0, height)), 4.0, tint);
    }
}

/// The backdrop and the heading of both pages.
fn draw_evening(canvas: &mut Canvas<'_>, cx: &DrawContext<'_>, heading: &str, age: Age) {
    let Layout { screen, safe, .. } = *cx.layout;
    let time = if cx.is_calm() { 0.0 } else { age.now(cx) };
    let horizon = safe.max.y - if cx.layout.is_wide() { 56.0 } else { 96.0 };
    backdrop::sky(canvas, screen, horizon, &colour::SUNSET, time);
    backdrop::stars(canvas, Rect::new(0.0, 0.0, screen.width(), horizon * 0.3), time);
    backdrop::sun(canvas, vec2(screen.at(0.84, 0.0).x, horizon - 18.0), 44.0, 2, time);
    let far = backdrop::swell(horizon - 14.0, 12.0, 420.0, 0.6);
    canvas.hill(screen, &far, colour::hex(0xC9808E));
    for x in [0.05, 0.12, 0.96].map(|across| screen.at(across, 0.0).x) {
        canvas.sprite(Art::FarTree, vec2(x, far(x) + 5.0));
    }
    canvas.hill(screen, backdrop::swell(horizon + 6.0, 5.0, 520.0, 0.2), colour::hex(0xA8CF80));
    canvas.hill(screen, backdrop::swell(horizon + 40.0, 6.0, 640.0, 0.7), colour::SPRING);
    backdrop::meadow(canvas, Rect { min: vec2(0.0, horizon + 34.0), ..screen }, 48.0, colour::SPRING_TUFT);
    backdrop::foreground_hedge(canvas, screen, if cx.layout.is_wide() { 12.0 } else { 36.0 });
    canvas.write(
        heading,
        vec2(safe.centre().x, safe.min.y + 38.0),
        Lettering::heading(42.0).fitted(safe.width() - 160.0),
    );
}
