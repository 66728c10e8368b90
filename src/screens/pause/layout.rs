//! Where the pause pen, its words and its buttons go.

use super::swipe::SIZE;
use crate::geometry::Rect;
use crate::ui::Layout;
use glam::{Vec2, vec2};

pub struct PauseLayout {
    /// The middle of the pen's top wall.
    pub pen: Vec2,
    pub scale: f32,
    pub heading: Vec2,
    pub level: Vec2,
    pub hint: Vec2,
    /// The widest that the level's name and the hint may be.
    pub tag_room: f32,
    pub labels: [Rect; 3],
    /// The middle of the progress text's first line, and the widest that the text may be.
    pub progress: (Vec2, f32),
}

impl PauseLayout {
    pub fn of(layout: &Layout) -> Self {
        let (safe, is_wide) = (layout.safe, layout.is_wide());
        let scale =
            if is_wide { (safe.height() - 178.0) / SIZE.y } else { (safe.width() - 64.0) / SIZE.x }.clamp(0.6, 1.0);
        let size = SIZE * scale;
        let pen = safe.centre() - Vec2::Y * (size.y / 2.0 + if is_wide { 8.0 } else { -14.0 });
        let resume = Rect::around(pen + Vec2::Y * (size.y + 62.0), vec2(200.0, 64.0));
        let label = |side: f32| {
            let beside = vec2(side * (size.x / 2.0 + 88.0), 30.0);
            Rect::around(
                pen + if is_wide { beside } else { vec2(side * (size.x / 2.0 - 24.0), -58.0) },
                vec2(104.0, 51.0),
            )
        };
        let labels = [label(-1.0), label(1.0), resume];
        if is_wide {
            let tag_room = (safe.width() / 2.0 - 124.0).min(220.0);
            let aside = Vec2::X * (114.0 + tag_room / 2.0);
            let (level, hint) = (resume.centre() - aside, resume.centre() + aside);
            let room = tag_room.min(190.0);
            let progress = (pen + vec2(-(124.0 + room / 2.0), size.y - 62.0 * scale), room);
            Self { pen, scale, heading: pen - Vec2::Y * 48.0, level, hint, tag_room, labels, progress }
        } else {
            let (heading, level) = (pen - Vec2::Y * 170.0, pen - Vec2::Y * 118.0);
            let (hint, progress) = (resume.centre() + Vec2::Y * 60.0, (heading - Vec2::Y * 52.0, safe.width() - 24.0));
            Self { pen, scale, heading, level, hint, tag_room: 200.0, labels, progress }
        }
    }
}
