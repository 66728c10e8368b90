//! Deals a card for each day, so that all come round evenly and none comes two days running.

use super::Draw;
use crate::dice::Dice;
use arrayvec::ArrayVec;
use std::ops::RangeInclusive;

const MAX_CARDS: usize = 64;
/// With fewer than three cards, mending the start of a deck would change its end.
pub const SIZES: RangeInclusive<usize> = 3..=MAX_CARDS;

/// Returns the index of a day's card, in a deck that is shuffled afresh each time that it runs out.
pub(super) fn card(draw: Draw, size: usize, day: u32) -> usize {
    let shuffled = |pass: u32| {
        let mut cards: ArrayVec<usize, MAX_CARDS> = (0..size).collect();
        shuffle(&mut cards, &mut draw.dice(pass));
        cards
    };
    let pass = day / size as u32;
    let mut cards = shuffled(pass);
    if cards.first() == shuffled(pass.wrapping_sub(1)).last() {
        cards.swap(0, 1);
    }
    cards[day as usize % size]
}

pub fn shuffle<T>(items: &mut [T], dice: &mut Dice) {
    for last in (1..items.len()).rev() {
        items.swap(last, dice.pick(last + 1));
    }
}
