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
    /// The places of the score and of the seconds left.
    pub standing: [Rect; 2],
}

impl PauseLayout {
    pub fn of(layout: &Layout) -> Self {
        let (safe, is_wide) = (layout.safe, layout.is_wide());
        let room = safe.size() - if is_wide { vec2(300.0, 178.0) } else { vec2(64.0, 400.0) };
        let scale = (room / SIZE).min_element().clamp(0.6, 1.0);
        let size = SIZE * scale;
        let pen = safe.centre() - Vec2::Y * (size.y / 2.0 + if is_wide { 8.0 } else { -14.0 });
        let pen = if is_wide { pen } else { pen.max(vec2(pen.x, safe.min.y + 238.0)) };
        let figures = |middle: Vec2| [-14.0, 14.0].map(|down| Rect::around(middle + Vec2::Y * down, vec2(96.0, 26.0)));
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
            let standing = figures(vec2(labels[1].centre().x - 20.0, progress.0.y + 6.0));
            Self { pen, scale, heading: pen - Vec2::Y * 48.0, level, hint, tag_room, labels, progress, standing }
        } else {
            let (heading, level) = (pen - Vec2::Y * 170.0, pen - Vec2::Y * 118.0);
            let (hint, progress) = (resume.centre() + Vec2::Y * 60.0, (heading - Vec2::Y * 52.0, safe.width() - 24.0));
            Self {
                pen,
                scale,
                heading,
                level,
                hint,
                tag_room: (safe.width() - 140.0).min(200.0),
                labels,
                progress,
                standing: figures(pen - Vec2::Y * 58.0),
            }
        }
    }
}
