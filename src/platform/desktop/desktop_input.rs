//! Turns the mouse, the keys and a touch screen into the game's events, every sample and in order.

use super::full_screen;
use crate::input::{Event, Key, Phase, Reading, Timed, Tool, Touch};
use crate::platform::mouse::{self, FIRST_TOUCH};
use glam::Vec2;
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use std::time::Duration;

/// A mouse that has moved more lately than this is in someone's hand.
const LET_GO_AFTER: Duration = Duration::from_secs(2);

#[derive(Debug, Default)]
pub struct DesktopInput {
    events: Vec<Event>,
    /// The screen's density, in pixels per point.
    scale: f32,
    field_centre: Option<Vec2>,
    /// Whether the left and right Shift keys are down.
    shifts: [bool; 2],
    is_dragging: bool,
    /// What the drag is mirrored through, if Shift was down as it began.
    mirror: Option<Vec2>,
    /// Where the button went up, and how many events came before. On X11 macroquad also reports one when a
    /// drag comes back into the window, so it is believed only if the button is then up or pressed again.
    doubtful_up: Option<(Vec2, usize)>,
    is_elsewhere: bool,
    is_minimised: bool,
    is_sure_of_focus: bool,
    mouse_still_for: Duration,
    /// Where the pointer last moved to, in points.
    pointer: Option<Vec2>,
    doubts_button_places: bool,
}

impl DesktopInput {
    /// Starts a frame. `field_centre` is in points, and is given while there is a field.
    pub fn begin_frame(&mut self, scale: f32, field_centre: Option<Vec2>) {
        (self.scale, self.field_centre) = (scale, field_centre);
    }

    /// Fills `timed` with the frame's events. Desktops give no times with their events, so these are spread evenly over
    /// the frame.
    pub fn end_frame(&mut self, is_button_down: bool, elapsed: Duration, timed: &mut Vec<Timed>) {
        if is_button_down {
            self.doubtful_up = None;
        }
        self.believe_up();
        self.mouse_still_for += elapsed;
        // Not every system says when the window is back, but a press can only be in it.
        let is_press =
            |event: &Event| matches!(event, Event::KeyDown(_) | Event::Touch(Touch { phase: Phase::Down, .. }, _));
        self.is_elsewhere &= !self.events.iter().rev().take_while(|event| **event != Event::FocusLost).any(is_press);
        let count = self.events.len() as u32;
        timed.clear();
        timed.extend(
            self.events.drain(..).zip(1..).map(|(event, place)| Timed { after: elapsed * place / count, event }),
        );
    }

    /// Returns whether another window has the focus, or this one is minimised.
    pub fn is_elsewhere(&self) -> bool {
        self.is_elsewhere || self.is_minimised
    }

    /// Notes whether the window is minimised. The game pauses as it becomes so, even if no loss of focus was reported.
    pub fn set_minimised(&mut self, is_minimised: bool) {
        if is_minimised && !self.is_elsewhere() {
            self.let_go();
        }
        self.is_minimised = is_minimised;
    }

    /// Says whether the window is known to have the focus. While it is, no report of losing it is believed.
    #[cfg(any(target_os = "macos", test))]
    pub fn vouch_for_focus(&mut self, has_focus: bool) {
        self.is_sure_of_focus = has_focus;
    }

    /// Has each press and lift happen where the pointer last moved to, whatever place comes with it.
    #[cfg(any(target_os = "linux", test))]
    pub fn doubt_button_places(&mut self) {
        self.doubts_button_places = true;
    }

    /// Ends any drag without a lift, so that it neither closes a loop nor shoots.
    pub fn cancel_drag(&mut self) {
        self.believe_up();
        self.drag(Phase::Cancel, Vec2::ZERO);
        self.is_dragging = false;
    }

    pub fn is_still(&self) -> bool {
        self.mouse_still_for >= LET_GO_AFTER
    }

    fn let_go(&mut self) {
        self.believe_up();
        (self.is_dragging, self.shifts) = (false, [false; 2]);
        self.events.push(Event::FocusLost);
    }

    fn believe_up(&mut self) {
        if let Some((at, earlier)) = self.doubtful_up.take() {
            // The pointer's moves since then were no part of the drag.
            let is_drag = |event: &Event| matches!(event, Event::Touch(touch, _) if touch.finger < FIRST_TOUCH);
            let later: Vec<Event> = self.events.drain(earlier..).filter(|event| !is_drag(event)).collect();
            self.drag(Phase::Up, at);
            self.events.extend(later);
            self.is_dragging = false;
        }
    }

    fn drag(&mut self, phase: Phase, at: Vec2) {
        if self.is_dragging {
            self.events.extend(
                mouse::touches(phase, at, self.mirror).map(|touch| Event::Touch(touch, Reading::of_tool(Tool::Mouse))),
            );
        }
    }

    fn points(&self, x: f32, y: f32) -> Vec2 {
        Vec2::new(x, y) / self.scale
    }

    fn button_place(&self, x: f32, y: f32) -> Vec2 {
        self.pointer.filter(|_| self.doubts_button_places).unwrap_or(self.points(x, y))
    }

    fn key(&mut self, code: KeyCode, event: fn(Key) -> Event, is_down: bool) {
        let key = match code {
            KeyCode::LeftShift => return self.shifts[0] = is_down,
            KeyCode::RightShift => return self.shifts[1] = is_down,
            KeyCode::Escape => Key::Escape,
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Space => Key::Space,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            // The codes of letters are their capitals in ASCII.
            code => match char::from_u32(code as u32).filter(char::is_ascii_uppercase) {
                Some(letter) => Key::Letter(letter.to_ascii_lowercase()),
                None => return,
            },
        };
        self.events.push(event(key));
    }
}

impl EventHandler for DesktopInput {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.cancel_drag();
            self.is_dragging = true;
            self.mirror = self.field_centre.filter(|_| self.shifts.contains(&true));
            self.drag(Phase::Down, self.button_place(x, y));
        } else if button == MouseButton::Right {
            self.events.push(Event::Treat(self.button_place(x, y)));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        (self.pointer, self.mouse_still_for) = (Some(self.points(x, y)), Duration::ZERO);
        self.drag(Phase::Move, self.points(x, y));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.doubtful_up = Some((self.button_place(x, y), self.events.len()));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        let touch = Touch { finger: id.saturating_add(FIRST_TOUCH), phase, at: self.points(x, y) };
        self.events.push(Event::Touch(touch, Reading::of_tool(Tool::Finger)));
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        if !is_repeat && !full_screen::is_its_key(code, mods) {
            self.key(code, Event::KeyDown, true);
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.key(code, Event::KeyUp, false);
    }

    /// Handles any loss of focus, which miniquad reports under this name.
    fn window_minimized_event(&mut self) {
        if !self.is_sure_of_focus {
            self.let_go();
            self.is_elsewhere = true;
        }
    }

    fn window_restored_event(&mut self) {
        self.is_elsewhere = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::FingerId;
    use Phase::{Cancel, Down, Move, Up};
    use mouse::{MIRROR, MOUSE};

    fn frame(
        desktop_input: &mut DesktopInput,
        is_button_down: bool,
        act: impl FnOnce(&mut DesktopInput),
    ) -> Vec<(FingerId, Phase, f32)> {
        let mut timed = Vec::new();
        desktop_input.begin_frame(2.0, Some(Vec2::splat(100.0)));
        act(desktop_input);
        desktop_input.end_frame(is_button_down, Duration::from_millis(16), &mut timed);
        let touch = |timed: Timed| match timed.event {
            Event::Touch(touch, _) => Some((touch.finger, touch.phase, touch.at.x)),
            _ => None,
        };
        timed.into_iter().filter_map(touch).collect()
    }

    #[test]
    fn a_drag_survives_the_false_up_of_coming_back_into_the_window() {
        let touches = frame(&mut DesktopInput::default(), true, |desktop_input| {
            desktop_input.mouse_button_down_event(MouseButton::Left, 2.0, 0.0);
            desktop_input.mouse_button_up_event(MouseButton::Left, 4.0, 0.0);
            desktop_input.mouse_motion_event(6.0, 0.0);
        });
        assert_eq!(touches, [(MOUSE, Down, 1.0), (MOUSE, Move, 3.0)]);
    }

    #[test]
    fn a_click_and_the_next_press_in_one_frame_are_both_kept() {
        let touches = frame(&mut DesktopInput::default(), true, |desktop_input| {
            desktop_input.mouse_button_down_event(MouseButton::Left, 2.0, 0.0);
            desktop_input.mouse_button_up_event(MouseButton::Left, 4.0, 0.0);
            desktop_input.mouse_motion_event(6.0, 0.0);
            desktop_input.mouse_button_down_event(MouseButton::Left, 8.0, 0.0);
        });
        assert_eq!(touches, [(MOUSE, Down, 1.0), (MOUSE, Up, 2.0), (MOUSE, Down, 4.0)]);
    }

    #[test]
    fn a_drag_whose_mouse_is_taken_away_is_cancelled_once_and_never_lifts() {
        let touches = frame(&mut DesktopInput::default(), false, |desktop_input| {
            desktop_input.mouse_button_down_event(MouseButton::Left, 2.0, 0.0);
            desktop_input.cancel_drag();
            desktop_input.cancel_drag();
            desktop_input.mouse_motion_event(6.0, 0.0);
            desktop_input.mouse_button_up_event(MouseButton::Left, 6.0, 0.0);
        });
        assert_eq!(touches, [(MOUSE, Down, 1.0), (MOUSE, Cancel, 0.0)]);
    }

    #[test]
    fn a_press_and_a_lift_with_doubtful_places_happen_where_the_pointer_was() {
        let touches = frame(&mut DesktopInput::default(), false, |desktop_input| {
            desktop_input.doubt_button_places();
            desktop_input.mouse_motion_event(2.0, 0.0);
            desktop_input.mouse_button_down_event(MouseButton::Left, 8.0, 0.0);
            desktop_input.mouse_motion_event(4.0, 0.0);
            desktop_input.mouse_button_up_event(MouseButton::Left, 8.0, 0.0);
            desktop_input.mouse_motion_event(8.0, 0.0);
        });
        assert_eq!(touches, [(MOUSE, Down, 1.0), (MOUSE, Move, 2.0), (MOUSE, Up, 2.0)]);
    }

    #[test]
    fn a_loss_of_focus_is_not_believed_while_the_window_is_known_to_have_it() {
        let mut desktop_input = DesktopInput::default();
        desktop_input.vouch_for_focus(true);
        desktop_input.window_minimized_event();
        assert!(!desktop_input.is_elsewhere() && desktop_input.events.is_empty());
        desktop_input.vouch_for_focus(false);
        desktop_input.window_minimized_event();
        assert!(desktop_input.is_elsewhere() && desktop_input.events == [Event::FocusLost]);
    }

    #[test]
    fn minimising_pauses_once_and_silences_until_the_window_is_back() {
        let mut desktop_input = DesktopInput::default();
        desktop_input.set_minimised(true);
        desktop_input.window_restored_event();
        desktop_input.set_minimised(true);
        assert!(desktop_input.is_elsewhere() && desktop_input.events == [Event::FocusLost]);
        desktop_input.set_minimised(false);
        assert!(!desktop_input.is_elsewhere());
    }

    #[test]
    fn a_shift_drag_has_a_mirrored_finger_until_the_button_lifts() {
        let touches = frame(&mut DesktopInput::default(), false, |desktop_input| {
            desktop_input.key_down_event(KeyCode::LeftShift, KeyMods::default(), false);
            desktop_input.mouse_button_down_event(MouseButton::Left, 20.0, 0.0);
            desktop_input.key_up_event(KeyCode::LeftShift, KeyMods::default());
            desktop_input.mouse_button_up_event(MouseButton::Left, 40.0, 0.0);
        });
        assert_eq!(touches, [(MOUSE, Down, 10.0), (MIRROR, Down, 190.0), (MOUSE, Up, 20.0), (MIRROR, Up, 180.0)]);
    }
}
