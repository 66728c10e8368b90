//! Turns what the page reports into the game's events. Places are in points, and times in milliseconds.

use super::{from_millis, page, with_game};
use crate::input::{Event, FingerId, Key, Phase, Reading, Tool, Touch};
use crate::platform::{Stamped, mouse};
use glam::Vec2;
use std::cell::{Cell, RefCell};

thread_local! {
    static EVENTS: RefCell<Vec<Stamped>> = const { RefCell::new(Vec::new()) };
    /// What the mouse's drag is mirrored through, if Shift was down as it began.
    static MIRROR: Cell<Option<Vec2>> = const { Cell::new(None) };
}

pub fn take_events() -> Vec<Stamped> {
    EVENTS.take()
}

fn push(event: impl Into<Stamped>) {
    EVENTS.with_borrow_mut(|events| events.push(event.into()));
    page::rest_until(0.0);
}

/// Reads one of the phases that `web/game/pointers.js` numbers.
fn phase_of(number: usize) -> Phase {
    [Phase::Down, Phase::Move, Phase::Up].get(number).copied().unwrap_or(Phase::Cancel)
}

/// Takes one sample of a finger or a pen. The page numbers the tools, and gives 0 for a figure that it does not have.
#[unsafe(no_mangle)]
extern "C" fn roundup_touch(id: u32, phase: usize, x: f32, y: f32, time: f64, pressure: f32, size: f32, tool: usize) {
    let touch = Touch { finger: mouse::FIRST_TOUCH + FingerId::from(id), phase: phase_of(phase), at: Vec2::new(x, y) };
    let reading = Reading::new(pressure, size, [Tool::Finger, Tool::Stylus].get(tool).copied());
    push(Stamped::touch(from_millis(time), touch, reading));
}

#[unsafe(no_mangle)]
extern "C" fn roundup_drag(is_shifted: bool, phase: usize, x: f32, y: f32, time: f64) {
    let phase = phase_of(phase);
    if phase == Phase::Down {
        MIRROR.set(with_game(|game| game.live.app.field_centre()).flatten().filter(|_| is_shifted));
    }
    mouse::touches(phase, Vec2::new(x, y), MIRROR.get())
        .for_each(|touch| push(Stamped::touch(from_millis(time), touch, Reading::of_tool(Tool::Mouse))));
}

#[unsafe(no_mangle)]
extern "C" fn roundup_treat(x: f32, y: f32) {
    push(Event::Treat(Vec2::new(x, y)));
}

/// Takes a key whose `code` the page has put by, and returns whether the game has a use for it.
#[unsafe(no_mangle)]
extern "C" fn roundup_key(is_down: bool, is_repeat: bool) -> bool {
    let Some(key) = key_at(&page::collect_text()) else { return false };
    if !is_repeat {
        push(if is_down { Event::KeyDown(key) } else { Event::KeyUp(key) });
    }
    true
}

/// Returns the key in this place on the keyboard, whatever is printed on it.
fn key_at(code: &str) -> Option<Key> {
    Some(match code {
        "Escape" => Key::Escape,
        "Enter" | "NumpadEnter" => Key::Enter,
        "Space" => Key::Space,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        _ => Key::Letter(code.strip_prefix("Key")?.parse::<char>().ok()?.to_ascii_lowercase()),
    })
}

#[unsafe(no_mangle)]
extern "C" fn roundup_back() {
    push(Event::KeyDown(Key::Back));
    push(Event::KeyUp(Key::Back));
}

/// Presses the control whose id the page has put by, if it can be pressed now.
#[unsafe(no_mangle)]
extern "C" fn roundup_activate() {
    let id = page::collect_text();
    let buttons = with_game(|game| game.live.app.report_undrawn().buttons).unwrap_or_default();
    if let Some(button) = buttons.iter().find(|button| button.id == id) {
        push(Event::Activate(button.id));
    }
}

#[unsafe(no_mangle)]
extern "C" fn roundup_focus_lost() {
    push(Event::FocusLost);
}

#[unsafe(no_mangle)]
extern "C" fn roundup_set_shown(is_shown: bool) {
    push(if is_shown { Event::Resume } else { Event::Suspend });
}
