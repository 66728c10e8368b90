//! The report as it is read on the device: the findings that are exported, in words.

use super::look::figure;
use crate::content::{Filled, content};
use crate::tester::{Remark, Tester, Tone, with_figures};

pub fn of(tester: &Tester) -> Vec<Remark> {
    let (text, found) = (&content().text.touch_test, tester.findings());
    let ([width, height], [top, right, bottom, left]) = (found.screen.size, found.screen.insets);
    let screen = [width, height, found.screen.scale, top, right, bottom, left].map(|it| (it * 100.0).round() / 100.0);
    let device =
        format!("{}. {}", found.device.as_deref().unwrap_or(text.unknown_device), with_figures(text.screen, &screen));
    let range = |range: Option<[f32; 2]>, places: usize, unit: &str| match range {
        Some([least, most]) => format!("{least:.places$}-{}", figure(Some(most), places, unit)),
        None => text.absent.to_owned(),
    };
    let tools: Vec<&str> = tester.tallies.tools.iter().map(|&tool| text.tools[tool as usize]).collect();
    let figures = [
        figure(found.samples_per_second, 0, text.hertz),
        figure(found.worst_gap_ms, 0, text.milliseconds),
        figure(found.lag_ms, 0, text.milliseconds),
        found.most_fingers.to_string(),
        found.dropped_contacts.to_string(),
        figure(found.jitter, 2, text.points),
        figure(found.wobble, 2, text.points),
        range(found.pressure, 2, "{}"),
        range(found.size, 0, text.points),
        if tools.is_empty() { text.absent.to_owned() } else { tools.join(", ") },
        figure(found.grid.map(|grid| grid.painted_percent as f32), 0, "{}%"),
    ];
    let figures =
        text.figures.into_iter().zip(figures).map(|(name, value)| Remark::new(Tone::Plain, Filled(name, value)));
    [Remark::new(Tone::Plain, device)].into_iter().chain(tester.verdict()).chain(figures).collect()
}
