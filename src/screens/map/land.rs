//! The country that the map shows: each season's ground and trees, and the path through them.

use super::SEASONS;
use super::layout::{MapLayout, Page};
use crate::campaign::{self, Stop};
use crate::content::Season;
use crate::dice::Dice;
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Lettering, Place, Ribbon, colour};
use crate::save::Save;
use crate::screens::backdrop::{self, Look};
use glam::{Affine2, Vec2, vec2};

const PATH: colour::Colour = colour::hex(0xFFF6DC);

/// Draws what lies beyond the last page. `offset` is how far that page is moved.
pub fn draw_sky(canvas: &mut Canvas<'_>, screen: Rect, layout: &MapLayout, offset: Vec2) {
    let (horizon, is_wide) = (horizon(layout) + offset.y + 10.0, layout.window.is_wide());
    if is_wide {
        let beyond = Rect { min: vec2(layout.bounds.max.x + offset.x - 12.0, 0.0), ..screen };
        canvas.rect(beyond.inside(screen), Look::of(Season::Winter).blotches[1]);
    } else if horizon > 0.0 {
        canvas.rect(Rect { max: vec2(screen.max.x, horizon), ..screen }, colour::hex(0xD5E5F3));
        for (across, scale) in [(0.1, 0.5), (0.72, 0.55), (0.42, 0.7), (0.98, 0.62)] {
            canvas.sprite(Art::Mountain, Place::at(vec2(screen.at(across, 0.0).x, horizon)).scaled(scale));
        }
    }
}

/// Returns the height of the last page's skyline, in portrait.
fn horizon(layout: &MapLayout) -> f32 {
    layout.land.min.y + 4.0
}

/// Draws a season's ground. It covers `view` from the page's far edge back, so later pages must be drawn first. If
/// the screen `is_washed` in its colour, only as much is drawn as hides what runs on under it from beyond.
pub fn draw_ground(canvas: &mut Canvas<'_>, view: Rect, layout: &MapLayout, season: usize, is_washed: bool) {
    let (look, is_last) = (Look::of(Season::ALL[season]), season == SEASONS - 1);
    // The edge is a skyline, in a frame where onward is up.
    let frame = Affine2::from_angle(if layout.window.is_wide() { std::f32::consts::FRAC_PI_2 } else { 0.0 });
    let framed = |rect: Rect| Rect::bounding(rect.corners().map(|corner| frame.inverse().transform_point2(corner)));
    let (area, bounds) = (framed(view.grown(1.0)), framed(layout.bounds));
    let edge = if is_last && !layout.window.is_wide() { horizon(layout) } else { bounds.min.y };
    let near_edge = if is_washed { edge } else { bounds.max.y };
    let area = Rect { max: area.max.min(vec2(f32::MAX, near_edge + 16.0)), ..area };
    let rim = if is_last { colour::WHITE } else { look.ground.mixed(look.accent, 0.16) };
    canvas.within(frame, |canvas| {
        let skyline = |drop: f32| backdrop::swell(edge + drop, 7.0, 430.0, season as f32 * 0.37);
        canvas.hill(Rect { max: vec2(area.max.x, edge + 14.0), ..area }, skyline(-3.0), rim);
        canvas.hill(area, skyline(3.0), look.ground);
    });
    let strewn = layout.bounds.inset([if layout.window.is_wide() { 0.0 } else { 44.0 }, 10.0, 10.0, 10.0]);
    if strewn.overlaps(view) {
        look.strewn(strewn, 56.0, season as u64).for_each(|piece| piece.draw(canvas));
    }
}

/// Draws a page's path, and a rope that runs along it as far as the player has come.
pub fn draw_path(canvas: &mut Canvas<'_>, page: &Page, save: &Save) {
    for stop in page.stops().filter(|stop| matches!(stop, Stop::Table(_))) {
        let [table, day] = [stop, Stop::Day(stop.day())].map(|stop| page.rect(stop).centre());
        // Stepping stones lead from the path to each table.
        let fork = page.path[nearest(page, table.lerp(day, 0.3))];
        let stones = (fork.distance(table) / 13.0).ceil();
        for stone in 1..stones as usize {
            canvas.tinted(Art::Dot, Place::at(fork.lerp(table, stone as f32 / stones)).stretched(1.35, 1.1), PATH);
        }
    }
    canvas.line_behind(
        page.path.map(|point| point + Vec2::Y * 2.5),
        30.0,
        3.5,
        page.look.ground.mixed(colour::INK, 0.13),
    );
    canvas.line(page.path, 28.0, PATH);
    for &dot in &page.path[1..] {
        canvas.tinted(Art::Dot, Place::at(dot).scaled(0.42), colour::hex(0xD9C39A));
    }
    let roped = match campaign::next_day(save) {
        Some(next) if (next.season() as usize) < page.season => 0,
        Some(next) if next.season() as usize == page.season => nearest(page, page.rect(next).centre()) + 1,
        _ => page.path.len(),
    };
    if roped > 1 {
        canvas.rope(page.path.into_iter().take(roped), Ribbon::plain(7.5));
    }
    if page.season == 0 {
        page.look.foreground_hedge(canvas, page.bounds.inset([0.0, 30.0, -14.0, 0.0]), 30.0);
    }
}

/// Returns the index of the point of the path that is nearest to `at`.
fn nearest(page: &Page, at: Vec2) -> usize {
    let distance = |index: &usize| page.path[*index].distance_squared(at);
    (0..page.path.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
}

/// Draws trees and flowers wherever there is room, and the gate. The screen covers `view`.
pub fn draw_growth(canvas: &mut Canvas<'_>, page: &Page, view: Rect) {
    let landmarks = [(&page.days[..], vec2(40.0, 44.0)), (&page.tables[..], vec2(34.0, 42.0))];
    let clearance = |at: Vec2| {
        let from = |centre: Vec2, half: Vec2| ((at - centre).abs() - half).max_element();
        let stops = landmarks.iter().flat_map(|&(stops, half)| stops.iter().map(move |&stop| from(stop, half)));
        let pens = page.pens.iter().map(|&pen| from(pen - Vec2::Y * 14.0, vec2(66.0, 40.0) * page.scale));
        let gate = page.gate.map(|gate| from(gate - Vec2::Y * 26.0, vec2(52.0, 46.0)));
        let path = page.path.iter().step_by(2).map(|&step| step.distance(at) - 16.0);
        stops.chain(pens).chain(gate).chain(path).fold(from(page.banner, vec2(68.0, 14.0)), f32::min)
    };
    let mut dice = Dice::new(30 + page.season as u64);
    let area = Rect { min: vec2(page.bounds.min.x, page.land.min.y), max: vec2(page.bounds.max.x, page.land.max.y) };
    let cell = (vec2(50.0, 56.0) * page.scale).max(area.size() / 20.0);
    // This many cells in twelve get a tree. A roomy page would be all forest at the rate that suits a tight one.
    let wooded = if page.scale > 1.15 { 4 } else { 8 };
    for middle in backdrop::grid(area, cell) {
        let (at, kind) = (middle + dice.within(-cell, cell) * 0.22, dice.pick(12));
        if !view.grown(50.0).contains(at) {
            continue;
        }
        let (room, place) = (clearance(at) / page.scale, Place::at(at).scaled(page.scale));
        if room > 14.0 && kind < wooded {
            let size = (room / 26.0).clamp(0.62, 0.95) * page.scale;
            page.look.tree(canvas, Place::at(at + Vec2::Y * 34.0 * size).scaled(size), kind);
        } else if room > 6.0 && kind % 3 > 0 {
            canvas.within(place, |canvas| canvas.sprite(page.look.clumps[kind / 4], Vec2::Y * 9.0));
        }
    }
    if let Some(gate) = page.gate {
        canvas.sprite(Art::ZooGate, Place::at(gate + Vec2::Y * 6.0).scaled(0.85));
    }
}

pub fn draw_banner(canvas: &mut Canvas<'_>, page: &Page) {
    for side in [-1.0, 1.0] {
        let half = [(50.0, 0.0), (60.0, 13.0), (-1.0, 13.0), (-1.0, -13.0), (60.0, -13.0)];
        canvas.fill(half.map(|(x, y)| page.banner + vec2(x * side, y)), page.look.accent);
    }
    let lettering = Lettering::plain(18.0, colour::PAPER).fitted(92.0);
    canvas.write(Season::ALL[page.season].name(), page.banner, lettering);
}
