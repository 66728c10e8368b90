//! Where the map's pieces go. Its pages lie one above another in portrait, and side by side in landscape.

use super::SEASONS;
use crate::campaign::Stop;
use crate::content::{MAX_DAYS_PER_SEASON, MAX_TABLES_PER_SEASON, PLOTS_PER_SEASON, Season};
use crate::geometry::{Rect, curve};
use crate::screens::backdrop::Look;
use crate::ui::{Layout, plate};
use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

/// The height of a row of buttons, with its margin.
const BAR: f32 = 70.0;
const STAR_COUNT: Vec2 = vec2(124.0, 52.0);
const DAY: Vec2 = vec2(52.0, 56.0);
const FINALE: Vec2 = vec2(60.0, 64.0);
const TABLE: Vec2 = vec2(50.0, 54.0);
const PATH_POINTS: usize = 72;

/// A page's places, as shares of its land's width and height.
struct Design {
    /// The points that the path runs through, but for its ends.
    route: &'static [(f32, f32)],
    /// The indices of the points that six days stand on. Any other number of days is spread over the same stretch.
    days: [usize; 6],
    tables: [(f32, f32); MAX_TABLES_PER_SEASON],
    pens: [(f32, f32); PLOTS_PER_SEASON],
    banner: (f32, f32),
    /// Where the path ends on the last page.
    gate: (f32, f32),
}

const TALL: Design = Design {
    route: &[
        (0.13, 1.03),
        (0.23, 0.92),
        (0.54, 0.89),
        (0.78, 0.77),
        (0.77, 0.6),
        (0.46, 0.55),
        (0.22, 0.43),
        (0.27, 0.265),
        (0.58, 0.23),
        (0.81, 0.15),
        (0.87, 0.0),
    ],
    days: [1, 2, 4, 5, 7, 8],
    tables: [(0.86, 0.915), (0.13, 0.615), (0.87, 0.315)],
    pens: [(0.42, 0.775), (0.58, 0.434), (0.22, 0.145)],
    banner: (0.5, 0.035),
    gate: (0.84, 0.125),
};

const WIDE: Design = Design {
    route: &[
        (0.0, 0.55),
        (0.09, 0.57),
        (0.25, 0.59),
        (0.41, 0.43),
        (0.57, 0.41),
        (0.73, 0.58),
        (0.89, 0.57),
        (1.0, 0.55),
    ],
    days: [1, 2, 3, 4, 5, 6],
    tables: [(0.33, 0.83), (0.675, 0.15), (0.81, 0.84)],
    pens: [(0.17, 0.27), (0.55, 0.85), (0.87, 0.25)],
    banner: (0.46, 0.09),
    gate: (0.91, 0.24),
};

pub struct MapLayout {
    /// The rectangle of the page that is showing. Its neighbours peep in round it.
    pub bounds: Rect,
    /// The part of that page that no row of buttons covers.
    pub land: Rect,
    /// The offset from one page to the next.
    pub onward: Vec2,
    pub star_count: Rect,
    pub album: Rect,
    pub window: Layout,
}

/// One season, placed as it is when it is showing.
pub struct Page {
    pub season: usize,
    pub look: &'static Look,
    pub bounds: Rect,
    pub land: Rect,
    pub path: [Vec2; PATH_POINTS],
    /// The middle of each of the season's days and tables, in the order of play.
    pub days: ArrayVec<Vec2, MAX_DAYS_PER_SEASON>,
    pub tables: ArrayVec<Vec2, MAX_TABLES_PER_SEASON>,
    pub pens: [Vec2; PLOTS_PER_SEASON],
    /// How large pens and trees are drawn, to suit the room.
    pub scale: f32,
    pub banner: Vec2,
    pub gate: Option<Vec2>,
}

impl Design {
    /// Returns how far along the route one of `count` days stands, as an index that may fall between two points.
    fn place_of_day(&self, day: usize, count: usize) -> f32 {
        let last = self.days.len() - 1;
        // Counting back from the finale puts a season's only day in the finale's place.
        let among_six = last as f32 - ((count - 1 - day) * last) as f32 / (count - 1).max(1) as f32;
        let [before, after] = [among_six.floor(), among_six.ceil()].map(|index| self.days[index as usize] as f32);
        before + (after - before) * among_six.fract()
    }
}

impl Page {
    /// Returns the rectangle of the button for one of this page's stops.
    pub fn rect(&self, stop: Stop) -> Rect {
        let earlier = |kind: &mut dyn Iterator<Item = Stop>| {
            kind.take_while(|&other| other != stop).filter(|other| other.season() == stop.season()).count()
        };
        match stop {
            Stop::Day(_) => {
                Rect::around(self.days[earlier(&mut Stop::days())], if stop.is_finale() { FINALE } else { DAY })
            }
            Stop::Table(_) => Rect::around(self.tables[earlier(&mut Stop::tables())], TABLE),
        }
    }

    pub fn stops(&self) -> impl Iterator<Item = Stop> + use<> {
        Stop::of_season(Season::ALL[self.season])
    }
}

impl MapLayout {
    pub fn of(layout: &Layout) -> Self {
        let (safe, screen) = (layout.safe, layout.screen);
        let (bounds, room, largest) = if layout.is_wide() {
            (screen.inset([0.0, 12.0, 0.0, 12.0]), safe.inset([BAR, 16.0, 6.0, 16.0]), vec2(900.0, 480.0))
        } else {
            let bounds = screen.inset([safe.min.y + 44.0, 0.0, 14.0, 0.0]);
            (bounds, safe.inset([BAR + 2.0, 0.0, BAR + 8.0, 0.0]), vec2(500.0, 760.0))
        };
        let onward = if layout.is_wide() { Vec2::X * bounds.width() } else { Vec2::NEG_Y * bounds.height() };
        let land = Rect::around(room.centre(), room.size().min(largest));
        let beside_settings = layout.corner(1.0, 0.0).at(0.0, 0.5) - Vec2::X * (STAR_COUNT.x / 2.0 + 12.0);
        let star_count = Rect::around(beside_settings, STAR_COUNT);
        // On the narrowest screen the album has only just room, between Back and the stars.
        let gap = ((star_count.min.x - layout.corner(0.0, 0.0).max.x - plate::DISC.x) / 2.0).min(12.0);
        let album = Rect::around(star_count.at(0.0, 0.5) - Vec2::X * (gap + plate::DISC.x / 2.0), plate::DISC);
        Self { bounds, land, onward, star_count, album, window: *layout }
    }

    /// Returns the rectangles of More games, and of Continue if there is a game to go on with.
    /// More games shrinks to make room.
    pub fn offers(&self, can_continue: bool) -> (Rect, Option<Rect>) {
        const GAP: f32 = 10.0;
        let (full, resume) = (vec2(140.0, plate::DISC.y), vec2(156.0, 56.0));
        let down = if self.window.is_wide() { 0.0 } else { 1.0 };
        let end = if self.window.is_wide() { self.album } else { self.window.corner(1.0, down) };
        let start = self.window.corner(0.0, down).at(1.0, 0.5) + Vec2::X * GAP;
        let room = end.min.x - GAP - start.x;

        let more = if can_continue && room < full.x + GAP + 130.0 { plate::DISC } else { full };
        let resume = can_continue.then(|| vec2(resume.x.min(room - more.x - GAP), resume.y));
        let width = more.x + resume.map_or(0.0, |size| GAP + size.x);
        let left = start + Vec2::X * down * (room - width) / 2.0;
        let from = |x: f32, size: Vec2| Rect::around(left + Vec2::X * (x + size.x / 2.0), size);
        (from(0.0, more), resume.map(|size| from(more.x + GAP, size)))
    }

    pub fn page(&self, season: usize) -> Page {
        let is_in_season = |stop: &Stop| stop.season() == Season::ALL[season];
        self.page_of(season, Stop::days().filter(is_in_season).count(), Stop::tables().filter(is_in_season).count())
    }

    fn page_of(&self, season: usize, days: usize, tables: usize) -> Page {
        let (is_wide, land, bounds) = (self.window.is_wide(), self.land, self.bounds);
        let design = if is_wide { &WIDE } else { &TALL };
        // A tall page is left at the other side from where it is entered, so every second one is mirrored.
        let is_mirrored = !is_wide && season % 2 == 1;
        let at = |(across, down): (f32, f32)| land.at(if is_mirrored { 1.0 - across } else { across }, down);
        let gate = (season == SEASONS - 1).then(|| at(design.gate));

        let mut route: ArrayVec<Vec2, 16> = design.route.iter().copied().map(at).collect();
        let (first, last) = (route[0], route[route.len() - 1]);
        // Each path runs a little into the next page's, and the first comes from off the screen.
        let edges = bounds.grown(if season == 0 { 40.0 } else { 1.0 });
        route.insert(0, if is_wide { vec2(edges.min.x, first.y) } else { vec2(first.x, edges.max.y) });
        match gate {
            Some(gate) => {
                route.truncate(design.days[5] + 2);
                route.extend((!is_wide).then(|| at((0.77, 0.2))).into_iter().chain([gate]));
            }
            None => route.push(if is_wide { vec2(bounds.max.x, last.y) } else { vec2(last.x, bounds.min.y) }),
        }
        let room = land.size() / if is_wide { vec2(640.0, 290.0) } else { vec2(370.0, 560.0) };
        Page {
            season,
            look: Look::of(Season::ALL[season]),
            bounds,
            land,
            path: curve::evenly_smoothed(&route),
            days: (0..days).map(|day| curve::smoothed_at(&route, 1.0 + design.place_of_day(day, days))).collect(),
            tables: design.tables.into_iter().take(tables).map(at).collect(),
            pens: design.pens.map(at),
            scale: room.min_element().clamp(0.5, 1.25),
            banner: at(design.banner),
            gate,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Viewport;

    #[test]
    fn any_allowed_number_of_days_lies_on_the_path_and_clear_of_every_other_button() {
        for size in [vec2(360.0, 640.0), vec2(640.0, 360.0), vec2(390.0, 844.0), vec2(1024.0, 768.0)] {
            let layout = MapLayout::of(&Layout::of(&Viewport { size, ..Viewport::default() }));
            for (season, count) in (0..SEASONS).flat_map(|it| (1..=MAX_DAYS_PER_SEASON).map(move |count| (it, count))) {
                let page = layout.page_of(season, count, MAX_TABLES_PER_SEASON);
                let day = |(index, &at)| Rect::around(at, if index + 1 == count { FINALE } else { DAY });
                let tables = page.tables.iter().map(|&at| Rect::around(at, TABLE));
                let rects: Vec<Rect> = page.days.iter().enumerate().map(day).chain(tables).collect();
                for (index, rect) in rects.iter().enumerate() {
                    let is_crowded = rects[..index].iter().any(|other| other.grown(3.0).overlaps(*rect));
                    assert!(!is_crowded, "stop {index} of {count} days in season {season} on {size}");
                }
                assert_eq!(page.days.len(), count);
                assert!(page.days.iter().all(|day| page.path.iter().any(|step| step.distance(*day) < 10.0)));
            }
        }
    }
}
