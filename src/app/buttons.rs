//! Finds and presses the top screen's buttons, and works them by keys.

use super::host::ScreenHost;
use crate::input::{ControlId, Key};
use crate::sound::Cue;
use crate::ui::{Control, Mark, Role};
use glam::Vec2;

/// How far outside a button a finger may land, in layout units.
const LANDING_SLOP: f32 = 3.0;
/// The least width of the target round a button, in points. A split screen draws its buttons smaller than this.
const FINGERTIP: f32 = 48.0;
const REBOUND_STEPS: u32 = 14;

impl ScreenHost {
    /// Returns the button that a finger lands on. `at` is in points.
    pub fn button_at(&mut self, at: Vec2) -> Option<ControlId> {
        self.build_tree();
        let (at, least) = (at / self.layout.zoom, FINGERTIP / self.layout.zoom);
        let slop = |button: &Control| LANDING_SLOP.max((least - button.rect.size().min_element()) / 2.0);
        let gap = |button: &&Control| button.rect.nearest(at).distance(at);
        let in_reach = self.tree.buttons().filter(|button| button.rect.grown(slop(button)).contains(at));
        in_reach.min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|button| button.id)
    }

    pub fn key_up(&mut self, key: Key) {
        self.held_keys.retain(|&(held, _)| held != key);
    }

    pub fn key_down(&mut self, key: Key) {
        self.key_up(key);
        self.held_keys.push((key, 0));
        if key == Key::Letter('z') && !self.is_settling() && self.stack.game_in_play().is_some() && self.accept_offer()
        {
            return;
        }
        // Back is never dropped: it must pause a game that is only just opening.
        let is_back = matches!(key, Key::Back | Key::Escape);
        if (self.is_changing() && !(is_back && self.stack.game_in_view().is_some()))
            || self.update(|stack, cx| stack.top_mut().key(key, cx))
        {
            return self.follow_request();
        }
        match key {
            Key::Back | Key::Escape => self.update(|stack, cx| stack.top_mut().back(cx)),
            Key::Enter | Key::Space => {
                if let Some(button) = self.focused() {
                    self.press(button);
                }
            }
            Key::Left => self.move_focus(Vec2::NEG_X),
            Key::Right => self.move_focus(Vec2::X),
            Key::Up => self.move_focus(Vec2::NEG_Y),
            Key::Down => self.move_focus(Vec2::Y),
            Key::Letter(_) => {}
        }
        self.follow_request();
    }

    /// Returns the button that Enter would press.
    fn focused(&mut self) -> Option<Control> {
        self.build_tree();
        let chosen = self.focus.and_then(|id| self.tree.button(id));
        chosen.or(self.tree.buttons().find(|button| button.is_default)).copied()
    }

    fn move_focus(&mut self, direction: Vec2) {
        self.focus = match self.focused() {
            Some(from) => Some(self.tree.next_in_direction(from.rect, direction).unwrap_or(&from).id),
            None => self.tree.buttons().next().map(|button| button.id),
        };
    }

    pub fn press(&mut self, button: Control) {
        let cue = if let Role::Switch { on } = button.role { Cue::Switch { is_on: !on } } else { Cue::Press };
        self.update(|_, cx| cx.play(cue));
        self.rebounding = Some((button.id, REBOUND_STEPS));
        self.activate(button.id);
    }

    /// Returns the middle of a button in points, if it can be pressed now.
    pub fn middle_of(&mut self, id: ControlId) -> Option<Vec2> {
        self.build_tree();
        self.tree.button(id).map(|button| button.rect.centre() * self.layout.zoom)
    }

    pub fn mark(&self, control: &Control) -> Mark {
        let pressed = self.is_held_down(control);
        let steps = self.rebounding.filter(|&(id, _)| id == control.id).map_or(0, |(_, steps)| steps);
        let focused = self.focus == Some(control.id) && control.can_be_pressed();
        Mark { pressed, focused, rebound: steps as f32 / REBOUND_STEPS as f32 }
    }
}
