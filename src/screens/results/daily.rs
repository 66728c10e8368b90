//! The buttons that a daily roundup's results have in place of Map.

use crate::date::Date;
use crate::geometry::Rect;
use crate::language::Msg;
use crate::screens::{Boast, Description, Destination, DrawContext, Go, ResultSummary, daily_buttons};
use crate::ui::Control;

/// Adds Copy, and a way back to the calendar where there is no Next to lead there. `beside` gives the place to the left
/// of the main button for -1, and to its right for 1.
pub fn describe<M>(
    date: Date,
    summary: &ResultSummary,
    beside: impl Fn(f32) -> Rect,
    cx: &DrawContext<'_>,
    out: &mut Description<'_, M>,
) {
    let boast = Boast { date, score: summary.figure, stars: summary.stars.unwrap_or(0) };
    daily_buttons::copy(boast, beside(if summary.is_happy { -1.0 } else { 1.0 }), cx, out);
    if !summary.is_happy {
        let button = Control::button("calendar", beside(-1.0), daily_buttons::leaf_face(date));
        out.link(button, Msg::DailyCalendar, Go::To(Destination::Calendar(date)));
    }
}
