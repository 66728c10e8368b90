//! The report as it is read on the device: the findings that are exported, in words.

use super::look::{figure, tool_name};
use crate::language::{Msg, Phrase};
use crate::tester::{Remark, Tester, Tone};
use std::convert::identity;

pub fn of(tester: &Tester) -> Vec<Remark> {
    let found = tester.findings();
    let ([width, height], [top, right, bottom, left]) =
        (found.screen.size.map(briefly), found.screen.insets.map(briefly));
    let screen = Phrase::test_screen(width, height, briefly(found.screen.scale));
    let model = found.device.as_ref().map_or(Msg::TestUnknownDevice.into(), Phrase::text);
    let device =
        Phrase::join_heading(model, Phrase::join_sentences(screen, Phrase::test_insets(top, right, bottom, left)));
    let range = |range: Option<[f32; 2]>, places: u8, unit: fn(Phrase) -> Phrase| match range {
        Some([least, most]) => Phrase::test_range(Phrase::decimal(least, places), figure(Some(most), places, unit)),
        None => Msg::TestAbsent.into(),
    };
    let tools = tester.tallies.tools.iter().map(|&tool| Phrase::from(tool_name(tool))).reduce(Phrase::join_list);
    let figures = [
        Phrase::test_figure_sampling(figure(found.samples_per_second, 0, Phrase::test_hertz)),
        Phrase::test_figure_worst_gap(figure(found.worst_gap_ms, 0, Phrase::test_milliseconds)),
        Phrase::test_figure_lag(figure(found.lag_ms, 0, Phrase::test_milliseconds)),
        Phrase::test_figure_fingers(found.most_fingers),
        Phrase::test_figure_dropped(found.dropped_contacts),
        Phrase::test_figure_jitter(figure(found.jitter, 2, Phrase::test_points)),
        Phrase::test_figure_wobble(figure(found.wobble, 2, Phrase::test_points)),
        Phrase::test_figure_pressure(range(found.pressure, 2, identity)),
        Phrase::test_figure_size(range(found.size, 0, Phrase::test_points)),
        Phrase::test_figure_tools(tools.unwrap_or(Msg::TestAbsent.into())),
        Phrase::test_figure_grid(figure(found.grid.map(|grid| grid.painted_percent as f32), 0, Phrase::percent)),
    ];
    let figures = figures.map(|figure| Remark::new(Tone::Plain, figure));
    [Remark::new(Tone::Plain, device)].into_iter().chain(tester.verdict()).chain(figures).collect()
}

/// Returns a figure to the nearest hundredth, with no needless zeros.
fn briefly(figure: f32) -> Phrase {
    let hundredths = (figure * 100.0).round() as i64;
    Phrase::decimal(figure, u8::from(hundredths % 100 != 0) + u8::from(hundredths % 10 != 0))
}
