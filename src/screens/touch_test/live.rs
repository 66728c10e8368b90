//! The page of live figures: the device's in tiles, each finger's in a table, and the graph of gaps.

use super::graph;
use super::look::{self, CARD, FAINT, PANEL, figure};
use crate::geometry::Rect;
use crate::language::{Msg, Phrase};
use crate::paint::{Canvas, Lettering, colour};
use crate::screens::DrawContext;
use crate::tester::{Stroke, Tester};
use glam::{Vec2, vec2};
use std::convert::identity;

const TILE_ROW: f32 = 47.0;
const ROW: f32 = 21.0;
const GAP: f32 = 9.0;
/// On a wide screen the figures keep to the first of these widths, if that leaves the second to draw in.
const BESIDE: (f32, f32) = (350.0, 150.0);
/// The middle of each of the table's columns, in shares of its width.
const COLUMNS: [f32; 6] = [0.145, 0.27, 0.41, 0.575, 0.725, 0.885];

pub fn draw(canvas: &mut Canvas<'_>, tester: &Tester, page: Rect, cx: &DrawContext<'_>) {
    let is_beside = page.width() > page.height() && page.width() >= BESIDE.0 + BESIDE.1;
    let area = if is_beside { Rect::new(page.min.x, page.min.y, BESIDE.0, page.height()) } else { page };
    let tiles = Rect::new(area.min.x, area.min.y, area.width(), 2.0 * TILE_ROW + 9.0);
    draw_tiles(canvas, tester, tiles, cx.device.frame_seconds);
    let rest = area.inset([tiles.height() + GAP, 0.0, 0.0, 0.0]);
    let graph = Rect { min: vec2(rest.min.x, rest.max.y - (rest.height() * 0.45).min(116.0)), ..rest };
    graph::draw(canvas, tester.gesture(), graph);
    let free = Rect { max: vec2(rest.max.x, graph.min.y - GAP / 2.0), ..rest };
    if tester.gesture().is_empty() {
        let room = if is_beside { page.inset([0.0, 0.0, 0.0, BESIDE.0 + GAP]) } else { free };
        canvas.paragraph(Msg::TestDrawHere, room.centre(), room.width(), Lettering::plain(21.0, colour::GOLD));
    } else {
        draw_table(canvas, tester, free);
    }
}

fn draw_tiles(canvas: &mut Canvas<'_>, tester: &Tester, rect: Rect, frame_seconds: f32) {
    let (tallies, face) = (&tester.tallies, CARD.draw(canvas, rect));
    let tiles = [
        (Msg::TestTileSampling, figure(tallies.timing.rate(), 0, Phrase::test_hertz)),
        (Msg::TestTileWorstGap, figure(tallies.worst_gap(), 0, Phrase::test_milliseconds)),
        (Msg::TestTileLag, figure(tallies.lag(), 0, Phrase::test_milliseconds)),
        (Msg::TestTileFrame, figure(Some(frame_seconds * 1000.0), 0, Phrase::test_milliseconds)),
        (Msg::TestTileFingers, Phrase::text(format_args!("{} / {}", tester.fingers_down(), tallies.most_fingers))),
        (Msg::TestTileDropped, tallies.dropouts.into()),
        (Msg::TestTileCancelled, tallies.cancels.into()),
        (Msg::TestTileLoops, tallies.loops.into()),
    ];
    let width = face.width() / 4.0;
    for (index, (name, figure)) in tiles.iter().enumerate() {
        let top = face.min + vec2(((index % 4) as f32 + 0.5) * width, (index / 4) as f32 * TILE_ROW);
        canvas.write(figure, top + Vec2::Y * 17.0, Lettering::bold(19.0, colour::INK).fitted(width - 8.0));
        canvas.write(name, top + Vec2::Y * 37.0, Lettering::plain(13.0, colour::SOFT_INK).fitted(width - 4.0));
    }
}

/// Draws a row for as many fingers as there is room for. Those that are down come first.
fn draw_table(canvas: &mut Canvas<'_>, tester: &Tester, room: Rect) {
    let mut strokes: Vec<&Stroke> = tester.gesture().iter().collect();
    strokes.sort_by_key(|stroke| !stroke.is_down());
    strokes.truncate((((room.height() - 4.0) / ROW) as usize).max(2) - 1);
    let panel = Rect::new(room.min.x, room.min.y, room.width(), ROW * (strokes.len() + 1) as f32 + 6.0);
    canvas.rounded(panel, 12.0, PANEL);
    let place = |across: f32, row: usize| panel.at(across, 0.0) + Vec2::Y * (ROW * (row as f32 + 0.5) + 3.0);
    let names = [Msg::TestColumnSpeed, Msg::TestColumnPressure, Msg::TestColumnSize, Msg::TestColumnTool];
    let names = names.map(|name| name.text(canvas.text_settings.language));
    for (name, across) in ["x", "y"].into_iter().chain(names).zip(COLUMNS) {
        canvas.write(name, place(across, 0), Lettering::plain(13.0, FAINT).fitted(panel.width() * 0.15));
    }
    for (row, stroke) in (1..).zip(strokes) {
        let (reading, plain) = (stroke.reading, |value: f32| figure(Some(value), 0, identity));
        let cells = [
            plain(stroke.tip().x),
            plain(stroke.tip().y),
            plain(stroke.speed(tester.now)),
            figure(reading.pressure, 2, identity),
            figure(reading.size, 0, identity),
            reading.tool.map_or(Msg::TestAbsent, look::tool_name).into(),
        ];
        canvas.disc(place(0.05, row), if stroke.is_down() { 6.5 } else { 4.0 }, look::tint_of(stroke));
        let ink = if stroke.is_down() { colour::PAPER } else { FAINT };
        for (cell, across) in cells.iter().zip(COLUMNS) {
            canvas.write(cell, place(across, row), Lettering::plain(14.0, ink).fitted(panel.width() * 0.16));
        }
    }
}
