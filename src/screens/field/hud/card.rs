//! The keeper's card. A finished one is seen with all its ticks, and then turns over to show the next.

use crate::anim::ease;
use crate::lasso::{CardLine, Round};
use crate::paint::{Art, Canvas, Place, colour};
use crate::screens::field::Moment;
use crate::screens::field::cells::Cells;
use crate::screens::field::news::News;
use crate::screens::field::order::Order;
use glam::Vec2;

/// The seconds from a card's last tick until the next card lies flat, and the shares of that at which it begins to turn
/// and is edge on.
const FLOURISH_SECONDS: f32 = 0.9;
const TURNS_AT: f32 = 0.6;
const EDGE_ON_AT: f32 = 0.8;

pub fn draw(canvas: &mut Canvas<'_>, cells: Cells, round: &Round, news: &News, moment: Moment) {
    let (life, middle) = (news.goal.through(FLOURISH_SECONDS, moment), cells.rect.centre());
    let flat = ease::smooth((life - EDGE_ON_AT).abs() / (EDGE_ON_AT - TURNS_AT));
    let (height, opacity) = if moment.is_calm { (1.0, flat) } else { (flat.max(0.05), 1.0) };
    let cells = cells.moved(-middle);
    canvas.within(Place::at(middle).stretched(1.0, height), |canvas| {
        canvas.faded(opacity, |canvas| match round.last_card().filter(|_| life < EDGE_ON_AT) {
            Some(lines) => {
                canvas.rounded(cells.rect, 11.0, colour::GOLD.faded(0.6));
                draw_lines(canvas, cells, lines, round, news, moment);
            }
            None => {
                canvas.rounded(cells.rect, 11.0, colour::WHITE.faded(0.75));
                draw_lines(canvas, cells, round.card(), round, news, moment);
            }
        });
    });
    if life < 1.0 && !moment.is_calm {
        for (index, corner) in cells.rect.corners().into_iter().enumerate() {
            let twinkle = ease::hump(life * 1.6 - 0.15 * index as f32);
            canvas.sprite(
                Art::Star,
                Place::at(middle + corner * (0.9 + 0.15 * life)).scaled(0.7 * twinkle).turned(4.0 * life),
            );
        }
    }
}

fn draw_lines(
    canvas: &mut Canvas<'_>,
    cells: Cells,
    lines: impl Iterator<Item = CardLine> + Clone,
    round: &Round,
    news: &News,
    moment: Moment,
) {
    let count = lines.clone().count();
    for (index, CardLine { species, count: wanted, is_filled }) in lines.enumerate() {
        let (cell, miscounted) = (cells.cell(index, count), news.miscounted[index]);
        let held = round.knots().rfind(|knot| knot.species == species).map_or(0, |knot| round.counted_in(knot));
        let place = Place::at(cell.centre() + Vec2::X * miscounted.shake(moment));
        canvas.within(place.scaled(news.filled[index].swell(0.25, moment)), |canvas| {
            let cell = cell.moved(-cell.centre());
            canvas.rounded(cell, 10.0, colour::COMBO.faded(0.45 * miscounted.glow(moment)));
            Order { species, held, wanted }.draw_line(canvas, cell.grown(-1.0), is_filled);
        });
    }
}
