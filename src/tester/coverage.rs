//! Where on the screen touches have been sensed, and where fingers have crossed without being.

use super::sample::{keep_newest, widened};
use crate::geometry::Rect;
use glam::{UVec2, Vec2};
use std::collections::{BTreeSet, VecDeque};

/// The side of a cell, unless the screen would then be more than so many cells long.
const CELL: f32 = 36.0;
const MOST_CELLS: f32 = 32.0;
/// A place with no sample is dead once fingers have leapt it this often. A strip must also be this wide.
const CROSSINGS: usize = 3;
const NARROWEST_STRIP: f32 = 8.0;
const MOST_LEAPS: usize = 512;
/// How many shapes of screen keep their own grid.
const MOST_GRIDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Left,
    Right,
    Bottom,
    Top,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Bottom, Self::Top];
    /// A quick swipe from off the glass is first sensed up to this far in.
    pub(super) const REACH: f32 = 40.0;

    pub fn inward(self) -> Vec2 {
        [Vec2::X, Vec2::NEG_X, Vec2::NEG_Y, Vec2::Y][self as usize]
    }

    pub fn is_side(self) -> bool {
        self.inward().y == 0.0
    }

    pub(super) fn name(self) -> &'static str {
        ["left", "right", "bottom", "top"][self as usize]
    }

    /// Returns how far a point is from this edge of a screen.
    pub(super) fn depth(self, at: Vec2, size: Vec2) -> f32 {
        (at - size / 2.0).dot(self.inward()) + size.dot(self.inward().abs()) / 2.0
    }

    pub(super) fn near(at: Vec2, size: Vec2) -> Option<Self> {
        let near = Self::ALL.into_iter().filter(|edge| edge.depth(at, size) <= Self::REACH);
        near.min_by(|a, b| a.depth(at, size).total_cmp(&b.depth(at, size)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LeapKind {
    /// A gap in the samples that is too short to be a stall.
    Skip,
    Stall,
    Dropout,
}

/// Ground that a finger crossed without being sensed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leap {
    pub from: Vec2,
    pub to: Vec2,
    pub kind: LeapKind,
}

/// A band right across the screen in which nothing is sensed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strip {
    /// The axis that `from` and `to` are measured on: 0 for a column, and 1 for a row.
    pub axis: usize,
    pub from: f32,
    pub to: f32,
}

impl Strip {
    fn is_crossed_by(self, leap: &Leap) -> bool {
        let (from, to) = (leap.from[self.axis], leap.to[self.axis]);
        from.min(to) <= self.from && from.max(to) >= self.to
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Cell {
    pub is_painted: bool,
    crossings: usize,
}

impl Cell {
    pub fn is_dead(self) -> bool {
        !self.is_painted && self.crossings >= CROSSINGS
    }
}

#[derive(Clone, Debug)]
pub struct Coverage {
    pub size: Vec2,
    /// How many cells there are across and down. They fill the screen exactly.
    counts: UVec2,
    cells: Vec<Cell>,
    /// The first and the last place that a sample has had in each column and each row, which are a point wide.
    lines: [Vec<Option<[f32; 2]>>; 2],
    leaps: VecDeque<Leap>,
}

impl Coverage {
    fn new(size: Vec2) -> Self {
        let counts = (size / CELL.max(size.max_element() / MOST_CELLS)).round().max(Vec2::ONE).as_uvec2();
        let lines = size.to_array().map(|side| vec![None; side.min(f32::from(u16::MAX)) as usize + 1]);
        Self {
            size,
            counts,
            cells: vec![Cell::default(); counts.element_product() as usize],
            lines,
            leaps: VecDeque::new(),
        }
    }

    fn index_at(&self, at: Vec2) -> usize {
        let cell = (at / self.size * self.counts.as_vec2()).as_uvec2().min(self.counts - 1);
        (cell.y * self.counts.x + cell.x) as usize
    }

    pub(super) fn paint(&mut self, at: Vec2) {
        let index = self.index_at(at);
        self.cells[index].is_painted = true;
        for (line, along) in self.lines.iter_mut().zip(at.to_array()) {
            line.get_mut(along as usize).into_iter().for_each(|sensed| *sensed = widened(*sensed, Some(along)));
        }
    }

    pub(super) fn add_leap(&mut self, leap: Leap) {
        let crossed = (1..32_u8).map(|share| self.index_at(leap.from.lerp(leap.to, f32::from(share) / 32.0)));
        crossed.collect::<BTreeSet<usize>>().into_iter().for_each(|index| self.cells[index].crossings += 1);
        keep_newest(&mut self.leaps, leap, MOST_LEAPS);
    }

    pub fn cells(&self) -> impl Iterator<Item = (Rect, Cell)> {
        let side = self.size / self.counts.as_vec2();
        (0..).zip(&self.cells).map(move |(index, &cell)| {
            let min = UVec2::new(index % self.counts.x, index / self.counts.x).as_vec2() * side;
            (Rect { min, max: min + side }, cell)
        })
    }

    /// Returns the share of the cells that have had a sample, in whole per cent. Only all of them are 100.
    pub fn percent(&self) -> usize {
        100 * self.painted() / self.cells.len()
    }

    fn painted(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_painted).count()
    }

    pub fn dead_strips(&self) -> Vec<Strip> {
        let gaps = self.lines.iter().enumerate().flat_map(|(axis, line)| {
            let pairs = line.iter().flatten().zip(line.iter().flatten().skip(1));
            pairs
                .map(move |(&[_, from], &[to, _])| Strip { axis, from, to })
                .filter(|it| it.to - it.from >= NARROWEST_STRIP)
        });
        gaps.filter(|strip| self.leaps.iter().filter(|leap| strip.is_crossed_by(leap)).count() >= CROSSINGS).collect()
    }

    /// Returns how many leaps of a kind were over dead ground, and so are no fault of their own.
    pub(super) fn leaps_explained(&self, kind: LeapKind) -> u32 {
        let strips = self.dead_strips();
        let is_over_dead_ground = |leap: &&Leap| {
            strips.iter().any(|strip| strip.is_crossed_by(leap))
                || self.cells[self.index_at(leap.from.midpoint(leap.to))].is_dead()
        };
        self.leaps.iter().filter(|leap| leap.kind == kind).filter(is_over_dead_ground).count() as u32
    }
}

/// A grid for each shape that the screen has lately had, so that turning it loses nothing. The present one is last.
#[derive(Clone, Debug, Default)]
pub(super) struct Grids(Vec<Coverage>);

impl Grids {
    pub fn turn_to(&mut self, size: Vec2) {
        if self.present().is_none_or(|grid| grid.size != size) {
            let known = self.0.iter().position(|grid| grid.size == size).map(|index| self.0.remove(index));
            self.0.sort_by_key(|grid| std::cmp::Reverse(grid.painted()));
            self.0.truncate(MOST_GRIDS - 1);
            self.0.push(known.unwrap_or_else(|| Coverage::new(size)));
        }
    }

    pub fn present(&self) -> Option<&Coverage> {
        self.0.last()
    }

    pub fn fullest(&self) -> Option<&Coverage> {
        self.0.iter().max_by_key(|grid| grid.painted())
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Coverage)) {
        if let Some(grid) = self.0.last_mut() {
            change(grid);
        }
    }
}
