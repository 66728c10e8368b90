//! The view that reports every sample of every finger, in points.

use super::Stamped;
use crate::input::{Phase, Reading, Tool, Touch};
use glam::Vec2;
use objc2::rc::Retained;
use objc2::{MainThreadOnly, define_class, msg_send};
use objc2_foundation::NSSet;
use objc2_ui_kit::{
    UIEditingInteractionConfiguration, UIEvent, UIForceTouchCapability, UITouch, UITouchType, UITraitEnvironment,
    UIView,
};
use std::time::Duration;

define_class!(
    // SAFETY: each override has `UIResponder`'s signature. A view that does not pass touches on
    // must override all four, as this does.
    #[unsafe(super(UIView))]
    #[thread_kind = MainThreadOnly]
    #[name = "RoundupTouchView"]
    pub struct TouchView;

    impl TouchView {
        #[unsafe(method(touchesBegan:withEvent:))]
        fn began(&self, changed: &NSSet<UITouch>, event: Option<&UIEvent>) {
            self.report(Phase::Down, changed, event);
        }

        #[unsafe(method(touchesMoved:withEvent:))]
        fn moved(&self, changed: &NSSet<UITouch>, event: Option<&UIEvent>) {
            self.report(Phase::Move, changed, event);
        }

        #[unsafe(method(touchesEnded:withEvent:))]
        fn ended(&self, changed: &NSSet<UITouch>, event: Option<&UIEvent>) {
            self.report(Phase::Up, changed, event);
        }

        #[unsafe(method(touchesCancelled:withEvent:))]
        fn cancelled(&self, changed: &NSSet<UITouch>, event: Option<&UIEvent>) {
            self.report(Phase::Cancel, changed, event);
        }

        // Three fingers are three ropes, and never the system's gestures for undo or copy.
        #[unsafe(method(editingInteractionConfiguration))]
        fn editing_gestures(&self) -> UIEditingInteractionConfiguration {
            UIEditingInteractionConfiguration::None
        }

        // The system asks that of the first responder.
        #[unsafe(method(canBecomeFirstResponder))]
        fn can_be_first(&self) -> bool {
            true
        }
    }
);

impl TouchView {
    pub fn filling(window: &UIView) -> Retained<Self> {
        // SAFETY: the class inherits `initWithFrame:`, and has no fields of its own to set.
        let view: Retained<Self> = unsafe { msg_send![Self::alloc(window.mtm()), initWithFrame: window.bounds()] };
        view.setMultipleTouchEnabled(true);
        view
    }

    fn report(&self, phase: Phase, changed: &NSSet<UITouch>, event: Option<&UIEvent>) {
        let mut samples = Vec::new();
        // The player may turn 3D Touch off at any time.
        let has_3d_touch = self.traitCollection().forceTouchCapability() == UIForceTouchCapability::Available;
        for touch in changed {
            // Coalesced samples are copies, so the finger is known by the touch itself.
            let finger = Retained::as_ptr(&touch) as u64;
            let mut keep = |sample: &UITouch| {
                let at = sample.locationInView(Some(self));
                let time = Duration::try_from_secs_f64(sample.timestamp()).unwrap_or_default();
                let touch = Touch { finger, phase, at: Vec2::new(at.x as f32, at.y as f32) };
                samples.push((time, touch, reading(sample, has_3d_touch)));
            };
            // The last coalesced sample repeats the touch, so it is one or the other.
            match event.filter(|_| phase == Phase::Move).and_then(|event| event.coalescedTouchesForTouch(&touch)) {
                Some(coalesced) if !coalesced.is_empty() => coalesced.iter().for_each(|sample| keep(&sample)),
                _ => keep(&touch),
            }
        }
        // UIKit gives them finger by finger, and the game wants them in the order that they happened.
        samples.sort_by_key(|&(time, ..)| time);
        samples.into_iter().for_each(|(time, touch, reading)| super::push(Stamped::touch(time, touch, reading)));
    }
}

/// Only a Pencil, or a finger on a screen with 3D Touch, has a force. A pointer has no size either.
fn reading(sample: &UITouch, has_3d_touch: bool) -> Reading {
    let (tool, has_force) = match sample.r#type() {
        UITouchType::Direct => (Tool::Finger, has_3d_touch),
        UITouchType::Pencil => (Tool::Stylus, true),
        UITouchType::IndirectPointer => return Reading::of_tool(Tool::Mouse),
        _ => return Reading::default(),
    };
    let most = sample.maximumPossibleForce();
    let pressure = if has_force && most > 0.0 { sample.force() / most } else { 0.0 };
    Reading::new(pressure as f32, 2.0 * sample.majorRadius() as f32, Some(tool))
}
