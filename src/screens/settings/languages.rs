//! The choice of language. Each is named in its own script, so that a player who can read no other can find it.

use super::layout::HEAD;
use super::{draw_evening, heading};
use crate::geometry::Rect;
use crate::language::{Language, Msg};
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::screens::{Age, Controls, Description, DrawContext, Go, Screen, UpdateContext};
use crate::ui::{Control, Face, Layout, Role, plate};
use glam::{Vec2, vec2};

const GAP: f32 = 10.0;
const LARGEST_TILE: Vec2 = vec2(210.0, 72.0);
const LOWEST_TILE: f32 = 48.0;

#[derive(Default)]
pub struct Languages {
    age: Age,
}

/// Returns what can be chosen. The first, `None`, follows the device.
fn choices() -> impl Iterator<Item = Option<Language>> {
    [None].into_iter().chain(Language::all().map(Some))
}

/// Returns the place of a choice's tile. The first takes up the spare places, so that the last row is full.
fn tile(index: usize, layout: &Layout) -> Rect {
    let (room, count) = (layout.safe.inset([HEAD + 2.0, 14.0, 10.0, 14.0]), choices().count());
    let most_rows = (((room.height() + GAP) / (LOWEST_TILE + GAP)) as usize).max(1);
    let columns = count.div_ceil(most_rows).max(if layout.is_wide() { 3 } else { 2 });
    let (rows, spare) = (count.div_ceil(columns), count.next_multiple_of(columns) - count);
    let cells = vec2(columns as f32, rows as f32);
    let pitch = ((room.size() + GAP) / cells).min(LARGEST_TILE + GAP);
    let corner = room.min + (room.size() + GAP - pitch * cells) * vec2(0.5, 0.2);
    let at = |cell: usize| corner + pitch * vec2((cell % columns) as f32, (cell / columns) as f32);
    Rect { min: at(if index == 0 { 0 } else { index + spare }), max: at(index + spare) + pitch - GAP }
}

impl Controls for Languages {
    type Message = Option<Language>;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Option<Language>>) {
        out.show(heading(cx.layout), Msg::SettingsLanguage);
        let all = tile(0, cx.layout).joined(tile(Language::all().len(), cx.layout));
        out.group("languages", all, Msg::SettingsLanguage, |out| {
            for (number, choice) in choices().enumerate() {
                let selected = choice == cx.chosen_language();
                let face = match selected {
                    true => Face::Numbered { plate: plate::TEAL_PANEL, number, draw: draw_chosen },
                    false => Face::Numbered { plate: plate::PANEL, number, draw: draw_other },
                };
                let id = choice.map_or("automatic", Language::tag);
                let control = Control { face, ..Control::new(id, Role::Tab { selected }, tile(number, cx.layout)) };
                match choice {
                    Some(language) => out.button(control, Msg::LanguageName.text(language), choice),
                    None => out.button(control, Msg::SettingsDeviceLanguage, choice),
                }
            }
        });
        out.back(cx.layout, Go::Pop);
    }

    fn receive(&mut self, choice: Option<Language>, cx: &mut UpdateContext<'_>) {
        cx.change_save().language = choice.map(|language| language.tag().to_owned());
    }
}

fn draw_chosen(canvas: &mut Canvas<'_>, face: Rect, number: usize) {
    write_name(canvas, face, number, Lettering::plain(22.0, colour::PAPER));
    let badge = face.at(1.0, 0.0) + vec2(-7.0, 5.0);
    canvas.disc(badge, 12.5, colour::INK);
    canvas.disc(badge, 10.5, colour::GOLD);
    canvas.tinted(Art::IconTick, Place::at(badge), colour::INK);
}

fn draw_other(canvas: &mut Canvas<'_>, face: Rect, number: usize) {
    write_name(canvas, face, number, Lettering::plain(22.0, colour::INK));
}

/// Writes a language's name as that language would, since Japanese and Chinese have different fonts for one character.
fn write_name(canvas: &mut Canvas<'_>, face: Rect, number: usize, lettering: Lettering) {
    let (choice, shown) = (choices().nth(number).flatten(), canvas.text_settings.language);
    let name = if choice.is_some() { Msg::LanguageName } else { Msg::SettingsDeviceLanguage };
    canvas.text_settings.language = choice.unwrap_or(shown);
    canvas.write(name, face.centre(), lettering.boxed(face.size() - vec2(16.0, 6.0)));
    canvas.text_settings.language = shown;
}

impl Screen for Languages {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn step(&mut self, _cx: &mut UpdateContext<'_>) {
        self.age.step();
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        cx.go(Go::Pop);
    }

    fn may_idle(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        draw_evening(canvas, cx, heading(cx.layout), Msg::SettingsLanguage, self.age);
    }
}
