//! Everything that the field posts on its board, in order of rank.

use super::board::{Board, Frame, Pass, Seats};
use super::hud::Hud;
use super::{Field, Moment, banner, boss, dials};
use crate::geometry::Rect;
use crate::paint::Canvas;
use crate::screens::DrawContext;
use crate::ui::Layout;
use arrayvec::ArrayVec;

/// Unless there is news, claims are seated once in so many steps.
const STEPS_BETWEEN_SEATINGS: u32 = 3;
/// The most animals that a seating minds. Only the paddock can hold more.
const MOST_MINDED: usize = 64;
/// The room that is left inside the safe area's edge, in layout units.
const EDGE: f32 = 4.0;

/// The seats, and the layout and the settings of text size and hand that they were found for.
#[derive(Default)]
pub struct Seating {
    pub seats: Seats,
    made_for: Option<(Layout, bool, bool)>,
    /// Whether something may have appeared since the last seating.
    pub has_news: bool,
}

impl Field {
    fn post_all(&self, board: &mut Board<'_, '_>) {
        let round = &self.round;
        match self.dusk {
            Some((ended, _)) => banner::post_ending(board, round, board.moment.now - ended),
            None => {
                dials::post_hauls(board, round, self.knotted);
                dials::post_treats(board, round);
                boss::post(board, round, &self.cast, &self.news);
                self.cast.post_dials(board, round);
                dials::post_freeze(board, round);
                dials::post_overflow(board, round);
            }
        }
        self.call_outs.post(board);
        self.pops.post(board);
        self.knots.post_labels(board, &self.cast, round);
        dials::post_multipliers(board, round, self.knotted);
        self.post_hint(board);
        if self.dusk.is_none() {
            banner::post_opening(board, round);
            self.intros.post(board, round);
        }
    }

    /// Finds seats for everything, if it is time to.
    pub(super) fn seat_posts(&mut self, cx: &DrawContext<'_>) {
        let made_for = Some((*cx.layout, cx.save.settings.larger_text, cx.save.settings.left_handed));
        if self.seating.made_for != made_for {
            self.seating = Seating { made_for, ..Seating::default() };
        } else if !std::mem::take(&mut self.seating.has_news) && !self.age.0.is_multiple_of(STEPS_BETWEEN_SEATINGS) {
            return;
        }
        let (moment, mut seats) = (self.moment(cx), std::mem::take(&mut self.seating.seats));
        let rooms = |is_loose| self.cast.rooms(is_loose, moment);
        let gate = moment.view.gate_box();
        let loose: ArrayVec<Rect, MOST_MINDED> = rooms(true).take(MOST_MINDED).collect();
        let sights: ArrayVec<Rect, MOST_MINDED> = [gate].into_iter().chain(rooms(false)).take(MOST_MINDED).collect();
        let huds = self.huds(moment.view, cx.save);
        seats.begin();
        let pass = Pass::Seating { seats: &mut seats, loose: &loose, sights: &sights };
        self.post_all(&mut Board::new(moment, frame(&huds, moment.view.field, cx), pass));
        seats.end();
        self.seating.seats = seats;
    }

    pub(super) fn draw_posts(&self, canvas: &mut Canvas<'_>, huds: &[Hud], moment: Moment, cx: &DrawContext<'_>) {
        let offer = cx.is_offering.then(|| huds[0].panels());
        let pass = Pass::Drawing { seats: &self.seating.seats, canvas, offer };
        self.post_all(&mut Board::new(moment, frame(huds, moment.view.field, cx), pass));
    }
}

fn frame(huds: &[Hud], field: Rect, cx: &DrawContext<'_>) -> Frame {
    let huds: ArrayVec<_, 2> = huds.iter().map(Hud::frame).collect();
    let safe = cx.layout.safe.grown(-EDGE);
    let open = huds.iter().fold(safe, |open, hud| beside(open, hud.whole.grown(10.0), field));
    Frame { safe, open, huds, text_settings: cx.text_settings() }
}

/// Returns the part of `room` that is on the field's side of a HUD.
fn beside(room: Rect, hud: Rect, field: Rect) -> Rect {
    let (before, after) = (field.min - hud.max, hud.min - field.max);
    let gaps = [before.y, after.x, after.y, before.x];
    let cuts = [hud.max.y - room.min.y, room.max.x - hud.min.x, room.max.y - hud.min.y, hud.max.x - room.min.x];
    let widest = gaps.into_iter().fold(f32::MIN, f32::max);
    room.inset(std::array::from_fn(|edge| if gaps[edge] == widest { cuts[edge].max(0.0) } else { 0.0 }))
}
