//! The pages that show the pause pen's geometry and every form of the dial.

use crate::geometry::Rect;
use crate::language::{Msg, Phrase};
use crate::paint::{Art, Canvas, Dial, Lettering, Place, Sweep, colour};
use crate::screens::backdrop::grid;
use crate::screens::pause::drawing::draw_pen;
use crate::screens::pause::swipe::{Corner, PUCK_RADIUS, Puck, SIZE, START, Swipe};
use glam::{Vec2, vec2};

/// Draws the pause pen with the geometry of a swipe over it.
pub fn draw_pen_geometry(canvas: &mut Canvas<'_>, area: Rect, puck: &Puck, swipe: &Swipe) {
    let scale = (area.width() / (SIZE.x + 70.0)).min(area.height() / (SIZE.y + 100.0)).min(1.2);
    let top = area.centre() - Vec2::Y * (SIZE.y / 2.0 + 20.0) * scale;
    canvas.within(Place::at(top).scaled(scale), |canvas| {
        draw_pen(canvas, Corner::ALL.map(|corner| f32::from(puck.connected == Some(corner))), 0.0);
        let inset = puck.pen.inset();
        canvas.line(inset.iter().chain(inset.first()).copied(), 2.0, colour::TEAL_LIP);
        canvas.disc(puck.slide.end, PUCK_RADIUS, colour::WHITE.faded(0.55));
        canvas.ring(puck.slide.end, PUCK_RADIUS, 2.0, colour::INK);

        let reach = START + swipe.push().clamp_length_max(2000.0);
        if let Some(way) = swipe.push().try_normalize() {
            canvas.dash(START, reach, 3.0, colour::COMBO);
            canvas.tinted(Art::IconBack, Place::at(reach).turned((-way).to_angle()), colour::COMBO);
        }
        if let Some(hit) = puck.slide.hit {
            canvas.dash(hit, puck.slide.end, 5.0, colour::DUSK);
            canvas.disc(hit, 6.5, colour::INK);
            canvas.disc(hit, 4.5, colour::GOLD);
            canvas.write(Msg::TestHit, hit - Vec2::Y * 18.0, Lettering::heading(15.0));
        }
        canvas.disc(puck.slide.end, 3.5, colour::INK);
    });
    let (line, lettering) =
        (top + Vec2::Y * (SIZE.y + 40.0) * scale, Lettering::plain(17.0, colour::PAPER).fitted(area.width()));
    let slid = puck.slide.hit.map_or(0.0, |hit| hit.distance(puck.slide.end));
    let (swiped, slid) =
        (Phrase::test_swipe(swipe.offset.length().round() as u32), Phrase::test_slide(slid.round() as u32));
    canvas.write((swiped, (" · ", slid)), line, lettering);
    let corner = puck.connected.map_or(Msg::TestNothing, Corner::label);
    canvas.write(Phrase::test_connected(corner), line + Vec2::Y * 23.0, lettering);
}

pub fn draw_dials(canvas: &mut Canvas<'_>, area: Rect, progress: f32) {
    const OFF_CENTRE: Vec2 = vec2(-55.0, 45.0);
    const DIALS: [(Msg, Dial); 9] = [
        (Msg::TestDialClockwise, Dial::CLOCKWISE),
        (Msg::TestDialAnticlockwise, Dial::new(Sweep::Anticlockwise(Vec2::ZERO))),
        (Msg::TestDialOffCentre, Dial::new(Sweep::Clockwise(OFF_CENTRE))),
        (Msg::TestDialReversed, Dial::CLOCKWISE.reversed()),
        (Msg::TestDialTinted, Dial::CLOCKWISE.tinted(colour::hex(0x7FD0FF).faded(0.6))),
        (Msg::TestDialRightward, Dial::new(Sweep::Rightward)),
        (Msg::TestDialLeftward, Dial::new(Sweep::Leftward)),
        (Msg::TestDialDownward, Dial::new(Sweep::Downward)),
        (Msg::TestDialUpward, Dial::new(Sweep::Upward)),
    ];
    let cells = area.inset([0.0, 0.0, 26.0, 0.0]);
    let cell = cells.size() / if area.width() > 1.5 * area.height() { vec2(5.0, 2.0) } else { vec2(3.0, 3.0) };
    let size = (cell.x - 14.0).min(cell.y - 30.0);
    for ((name, dial), centre) in DIALS.into_iter().zip(grid(cells, cell)) {
        let place = Place::at(centre - Vec2::Y * 10.0).scaled(size / 215.0);
        canvas.tinted(Art::LionSketch, place, colour::WHITE.faded(0.12));
        canvas.dial(Art::LionFace, place, dial, progress);
        canvas.write(
            name,
            centre + Vec2::Y * (size / 2.0 + 2.0),
            Lettering::plain(14.0, colour::PAPER).fitted(cell.x - 2.0),
        );
    }
    let caption = Phrase::test_drag_to_set((progress * 100.0).round() as u32);
    canvas.write(caption, area.at(0.5, 1.0) - Vec2::Y * 12.0, Lettering::plain(16.0, colour::GOLD));
}
