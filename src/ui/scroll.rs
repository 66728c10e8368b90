//! How far a long page has been scrolled: it follows a finger, glides on when flung, and eases to where keys send it.

use crate::input::FingerId;

/// The share of a glide that is covered in each step.
const GLIDE: f32 = 0.045;
const KEYED_GLIDE: f32 = 0.2;
/// How quickly a finger's measured speed follows its real one. Touches come less often than steps.
const SPEED_SMOOTHING: f32 = 0.25;

#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    offset: f32,
    /// The greatest offset.
    end: f32,
    motion: Motion,
}

#[derive(Clone, Copy, Debug, Default)]
enum Motion {
    #[default]
    Still,
    Held(Hold),
    Gliding {
        to: f32,
        rate: f32,
    },
}

#[derive(Clone, Copy, Debug)]
struct Hold {
    finger: FingerId,
    at: f32,
    /// The change of offset per unit that the finger moves: -1 on the page, and much more on its bar.
    gearing: f32,
    /// The offset at the last step, and how much it is changing in a step.
    stepped: f32,
    speed: f32,
}

impl Scroll {
    pub fn offset(&self) -> f32 {
        self.offset
    }

    /// Returns how far the page has been scrolled, from 0 at the top to 1 at the end.
    pub fn share(&self) -> f32 {
        self.offset / self.end.max(1.0)
    }

    /// Returns the offset at which the page will come to rest.
    pub fn target(&self) -> f32 {
        if let Motion::Gliding { to, .. } = self.motion { to } else { self.offset }
    }

    /// Sets the greatest offset of a page that has been laid out anew. The view stays as far through the
    /// page as it was.
    pub fn set_end(&mut self, end: f32) {
        *self = Self { offset: self.share() * end.max(0.0), end: end.max(0.0), motion: Motion::Still };
    }

    /// Makes the page follow this finger, in place of any earlier one.
    pub fn grab(&mut self, finger: FingerId, at: f32) {
        self.motion = Motion::Held(Hold { finger, at, gearing: -1.0, stepped: self.offset, speed: 0.0 });
    }

    /// Jumps to the place `at` on a bar that runs from `top` for `length`, and follows the finger along it.
    pub fn grab_bar(&mut self, finger: FingerId, at: f32, top: f32, length: f32) {
        let (at, gearing) = (at.clamp(top, top + length.max(0.0)), self.end / length.max(1.0));
        self.offset = ((at - top) * gearing).min(self.end);
        self.motion = Motion::Held(Hold { finger, at, gearing, stepped: self.offset, speed: 0.0 });
    }

    pub fn drag(&mut self, finger: FingerId, at: f32) {
        if let Motion::Held(hold) = &mut self.motion
            && hold.finger == finger
        {
            self.offset = (self.offset + (at - hold.at) * hold.gearing).clamp(0.0, self.end);
            hold.at = at;
        }
    }

    pub fn release(&mut self, finger: FingerId, may_fling: bool) {
        if let Motion::Held(hold) = self.motion
            && hold.finger == finger
        {
            let speed = if may_fling && hold.gearing < 0.0 { hold.speed } else { 0.0 };
            self.motion = Motion::Gliding { to: (self.offset + speed / GLIDE).clamp(0.0, self.end), rate: GLIDE };
        }
    }

    pub fn send(&mut self, to: f32) {
        self.motion = Motion::Gliding { to: to.clamp(0.0, self.end), rate: KEYED_GLIDE };
    }

    pub fn step(&mut self) {
        match &mut self.motion {
            Motion::Still => {}
            Motion::Held(hold) => {
                hold.speed += (self.offset - hold.stepped - hold.speed) * SPEED_SMOOTHING;
                hold.stepped = self.offset;
            }
            &mut Motion::Gliding { to, .. } if (to - self.offset).abs() < 0.5 => {
                (self.offset, self.motion) = (to, Motion::Still);
            }
            Motion::Gliding { to, rate } => self.offset += (*to - self.offset) * *rate,
        }
    }
}
