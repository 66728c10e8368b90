//! Settings: a list of switches, each saved as it changes.

use super::{Action, Age, Button, Context, Destination, Go, Scene, Screen, backdrop, pause};
use crate::content::{Text, content};
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Lettering, colour};
use crate::save;
use crate::ui::{Face, Layout};
use glam::vec2;

const ROW_PITCH: f32 = 70.0;

struct Switch {
    label: fn(&Text) -> &String,
    value: fn(&mut save::Settings) -> &mut bool,
}

const SWITCHES: [Switch; 2] = [
    Switch { label: |text| &text.reduced_motion, value: |settings| &mut settings.reduced_motion },
    Switch { label: |text| &text.left_handed, value: |settings| &mut settings.left_handed },
];

/// Where Back leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Return {
    Title,
    Map,
    Round,
}

pub struct Settings {
    back: Destination,
    age: Age,
}

impl Settings {
    pub fn new(from: Return) -> Self {
        let back = match from {
            Return::Title => Destination::Title,
            Return::Map => Destination::Map,
            Return::Round => Destination::Round(pause::Entry::Paused),
        };
        Self { back, age: Age::default() }
    }
}

fn row(layout: &Layout, index: usize) -> Rect {
    let top = layout.safe.min.y + if layout.is_wide() { 112.0 } else { 140.0 };
    let centre = vec2(layout.safe.centre().x, top + ROW_PITCH * index as f32);
    Rect::around(centre, vec2((layout.safe.width() - 36.0).min(380.0), 58.0))
}

impl Screen for Settings {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn step(&mut self, _: &mut Context<'_>) {
        self.age.step();
    }

    fn buttons(&self, scene: &Scene<'_>, buttons: &mut Vec<Button>) {
        let (text, mut settings) = (&content().text, scene.save.settings);
        buttons.extend(SWITCHES.iter().enumerate().map(|(index, switch)| {
            let face = Face::Switch { on: *(switch.value)(&mut settings) };
            Button::new(Action::Own(index), (switch.label)(text), row(scene.layout, index), face)
        }));
        buttons.push(Button::new(
            Action::Go(self.back),
            &text.back,
            scene.layout.corner(0.0, 0.0),
            Face::Icon(Art::IconBack),
        ));
    }

    fn press(&mut self, switch: usize, cx: &mut Context<'_>) {
        *(SWITCHES[switch].value)(&mut cx.change_save().settings) ^= true;
    }

    fn back(&mut self, cx: &mut Context<'_>) {
        cx.go(Go::To(self.back));
    }

    fn draw(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>) {
        let (Layout { screen, safe, .. }, text) = (*scene.layout, &content().text);
        let time = if scene.is_calm() { 0.0 } else { self.age.now(scene) };
        let horizon = safe.max.y - if scene.layout.is_wide() { 70.0 } else { 130.0 };
        backdrop::sky(canvas, screen, horizon, &colour::SUNSET, time);
        backdrop::stars(canvas, Rect::new(0.0, 0.0, screen.width(), horizon * 0.3), time);
        backdrop::sun(canvas, vec2(screen.at(0.8, 0.0).x, horizon - 12.0), 44.0, 2, time);
        canvas.hill(screen, backdrop::swell(horizon - 14.0, 12.0, 420.0, 0.6), colour::hex(0xC9808E));
        canvas.hill(screen, backdrop::swell(horizon + 6.0, 5.0, 520.0, 0.2), colour::hex(0xA8CF80));
        backdrop::foreground_hedge(canvas, screen, if scene.layout.is_wide() { 12.0 } else { 40.0 });
        canvas.write(&text.settings, vec2(safe.centre().x, safe.min.y + 40.0), Lettering::heading(42.0));
        let credit = vec2(safe.centre().x, horizon + if scene.layout.is_wide() { 28.0 } else { 38.0 });
        canvas.paragraph(&text.font_credit, credit, safe.width() - 48.0, Lettering::plain(14.0, colour::INK));
    }
}
