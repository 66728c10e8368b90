//! How much room words take, where their lines break, and how they are fitted to a lettering's room.

use super::Lettering;
use super::shaping::{Placed, Shaped, with_shaped};
use crate::geometry::Rect;
use crate::language::{Language, Say};
use crate::paint::TextSettings;
use crate::paint::font::Glyph;
use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use std::ops::Range;

/// The distance from the middle of a capital down to the baseline, in ems.
pub(super) const BASELINE: f32 = 0.35;
/// How far a rim's shadow falls, in ems.
pub(super) const DROP: f32 = 0.08;
/// The distance from line to line in a paragraph, and in a label of two lines, in ems.
const LINE_HEIGHT: f32 = 1.25;
const LABEL_LINE_HEIGHT: f32 = 1.06;
/// Letters are squeezed to no less than this share of their width before they are set smaller.
const NARROWEST: f32 = 0.75;
/// A label takes a second line only if that makes it this many times as large.
const WORTH_A_LINE: f32 = 1.06;
/// Larger text is this many times the usual, up to a size that needs no help.
const ENLARGEMENT: f32 = 1.25;
const LARGE_ENOUGH: f32 = 25.0;
/// A paragraph that is too tall is set this much tighter at each try, for at most so many tries.
const TIGHTENING: f32 = 0.96;
const MAX_TIGHTENINGS: usize = 20;
/// Kana with no space in them are taken for one word, up to this many.
const LONGEST_KANA_WORD: usize = 10;

/// A lettering at the player's size of text, and in their language.
#[derive(Clone, Copy)]
pub struct Measure {
    pub(super) lettering: Lettering,
    language: Language,
    /// The share of its natural width that each line of a paragraph is squeezed to.
    tightness: f32,
}

impl Lettering {
    pub fn measure(&self, settings: TextSettings) -> Measure {
        let enlarged = (self.size * ENLARGEMENT).min(LARGE_ENOUGH).max(self.size);
        let lettering = Self { size: if settings.is_larger { enlarged } else { self.size }, ..*self };
        Measure { lettering, language: settings.language, tightness: 1.0 }
    }
}

/// One line, fitted to its room.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub shaped: Shaped<'a>,
    /// The width and the height of an em.
    pub em: Vec2,
    /// The start of the line, at the height of the middle of its capitals, from the point that it is written at.
    pub start: Vec2,
}

impl Line<'_> {
    pub fn width(&self) -> f32 {
        self.shaped.width * self.em.x
    }

    /// Returns each glyph that has ink, or each one's rim, with its box and its place in ems from the line's start.
    pub fn glyphs(&self, is_rim: bool) -> impl Iterator<Item = (Glyph, Rect, Vec2)> {
        self.shaped.glyphs.iter().filter_map(move |&Placed { glyph, at, ink, .. }| {
            let (glyph, ink) = if is_rim { glyph.rim(ink?) } else { (glyph, ink?) };
            Some((glyph, ink, at + vec2(-self.shaped.start, BASELINE)))
        })
    }
}

impl Measure {
    /// Returns the width of words that are written with this lettering.
    pub fn width(&self, words: impl Say) -> f32 {
        self.with_shaped(&words, |shaped| self.fit(shaped).iter().map(Line::width).fold(0.0, f32::max))
    }

    /// Returns whether words are too wide for one line of the lettering's room, even when they are squeezed.
    pub fn is_cramped(&self, words: impl Say) -> bool {
        let Lettering { size, room, .. } = self.lettering;
        self.with_shaped(&words, |shaped| em(size, shaped.width, room.x).y < size)
    }

    /// Returns the box round all the ink of words that are written at the origin.
    pub fn bounds(&self, words: impl Say) -> Rect {
        let drop = if self.lettering.rimmed { DROP } else { 0.0 };
        self.with_shaped(&words, |shaped| {
            self.fit(shaped).iter().fold(Rect::default(), |bounds, line| {
                let inks =
                    line.glyphs(self.lettering.rimmed).map(|(_, ink, at)| ink.inset([0.0, 0.0, -drop, 0.0]).moved(at));
                let inks =
                    inks.map(|ink| Rect { min: line.start + ink.min * line.em, max: line.start + ink.max * line.em });
                inks.fold(bounds, Rect::joined)
            })
        })
    }

    /// Returns the size of words that are written as a paragraph no wider than `width`.
    pub fn paragraph(&self, words: impl Say, width: f32) -> Vec2 {
        self.with_shaped(&words, |shaped| {
            let grow = |size: Vec2, line: Line<'_>| vec2(size.x.max(line.width()), size.y + self.line_height());
            self.paragraph_lines(shaped, width).fold(Vec2::ZERO, grow)
        })
    }

    /// Returns a measure at which a paragraph fits this room. It is narrower if need be, and then smaller.
    pub(super) fn filling(self, words: &dyn Say, room: Vec2) -> Self {
        let mut measure = self;
        for _ in 0..MAX_TIGHTENINGS {
            if measure.paragraph(words, room.x).y <= room.y {
                break;
            } else if measure.tightness * TIGHTENING >= NARROWEST {
                measure.tightness *= TIGHTENING;
            } else {
                measure.lettering.size *= TIGHTENING;
            }
        }
        measure
    }

    /// Returns the lines of a paragraph, for a caller that sets them one by one.
    pub fn lines<'a>(&self, text: &'a str, width: f32) -> impl Iterator<Item = &'a str> + use<'a> {
        let (measure, mut start) = (*self, 0);
        std::iter::from_fn(move || {
            let line = measure.with_shaped(&text, |shaped| measure.next_line(shaped, start, width))?;
            start = line.end;
            Some(text[line].trim_end())
        })
    }

    pub fn line_height(&self) -> f32 {
        self.lettering.size * LINE_HEIGHT
    }

    pub(super) fn with_shaped<T>(&self, words: &dyn Say, look: impl FnOnce(Shaped<'_>) -> T) -> T {
        with_shaped(words, self.lettering.weight, self.language, look)
    }

    /// Sets words in the lettering's room, as one line or two.
    pub(super) fn fit<'a>(&self, shaped: Shaped<'a>) -> ArrayVec<Line<'a>, 2> {
        let Lettering { size, room, .. } = self.lettering;
        let one = em(size, shaped.width, room.x);
        let halves = breaks(shaped.text).filter(|_| room.y > 0.0).map(|at| [0..at, at..shaped.text.len()]);
        let wider = |halves: &[Shaped<'_>; 2]| halves[0].width.max(halves[1].width);
        let evenest =
            || halves.map(|bytes| bytes.map(|it| shaped.part(it))).min_by(|a, b| wider(a).total_cmp(&wider(b)));
        if let Some(halves) = (one.x < size).then(evenest).flatten() {
            let two = em(size.min(room.y / (1.0 + LABEL_LINE_HEIGHT)), wider(&halves), room.x);
            if two.element_sum() > one.element_sum() * WORTH_A_LINE && two.y >= one.y {
                let down = two.y * LABEL_LINE_HEIGHT / 2.0;
                return [self.line(halves[0], two, -down), self.line(halves[1], two, down)].into();
            }
        }
        [self.line(shaped, one, 0.0)].into_iter().collect()
    }

    /// Sets words as a paragraph, whose first line is at the point that it is written at.
    pub(super) fn paragraph_lines<'a>(self, shaped: Shaped<'a>, width: f32) -> impl Iterator<Item = Line<'a>> {
        let first = self.next_line(shaped, 0, width);
        let lines = std::iter::successors(first, move |last| self.next_line(shaped, last.end, width));
        lines.map(move |bytes| shaped.part(bytes)).enumerate().map(move |(row, line)| {
            let room = width.min(line.width * self.lettering.size * self.tightness);
            self.line(line, em(self.lettering.size, line.width, room), row as f32 * self.line_height())
        })
    }

    /// Returns the bytes of the longest line from `start` that fits. A word that is too long has a line to itself.
    fn next_line(&self, shaped: Shaped<'_>, start: usize, width: f32) -> Option<Range<usize>> {
        let ends = breaks(shaped.text).chain([shaped.text.len()]).filter(|&end| end > start);
        let mut lines = ends.map(|end| start..end);
        let first = lines.next()?;
        let fits =
            |line: &Range<usize>| shaped.part(line.clone()).width * self.lettering.size * self.tightness <= width;
        Some(lines.take_while(fits).last().unwrap_or(first))
    }

    fn line<'a>(&self, shaped: Shaped<'a>, em: Vec2, down: f32) -> Line<'a> {
        Line { shaped, em, start: vec2(-self.lettering.align.across() * shaped.width * em.x, down) }
    }
}

/// Returns the width and the height of an em at which a line of so many ems fits its room.
fn em(size: f32, ems: f32, room: f32) -> Vec2 {
    let width = size.min(room.max(0.0) / ems);
    vec2(width, size.min(width / NARROWEST))
}

/// Returns each place inside a text where a line may start, by Unicode's rules.
///
/// Japanese for children has spaces between its phrases, and breaks only at them.
fn breaks(text: &str) -> impl Iterator<Item = usize> {
    let is_kana = |letter: char| ('ぁ'..='ー').contains(&letter);
    let is_kanji = |letter: char| ('一'..='鿿').contains(&letter);
    let is_spaced = text.contains(is_kana)
        && !text.contains(is_kanji)
        && (text.contains(' ') || text.chars().count() <= LONGEST_KANA_WORD);
    let places = unicode_linebreak::linebreaks(text).map(|(at, _)| at).filter(|&at| at < text.len());
    places.filter(move |&at| !is_spaced || text[..at].ends_with([' ', '、', '。', '！', '？']))
}
