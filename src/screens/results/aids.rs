//! The easier tries that the results offer after two failures, as a row of pictures with short labels.

use crate::campaign::Aid;
use crate::content::Goal;
use crate::geometry::Rect;
use crate::input::ControlId;
use crate::language::Msg;
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::screens::Description;
use crate::screens::puppet::Puppet;
use crate::ui::{Control, Face, plate};
use glam::{Vec2, vec2};

/// The height of the row, with the line under it that says how to undo a setting.
pub const HEIGHT: f32 = TILE.y + 32.0;
/// The largest size of a tile, and the gap between two.
const TILE: Vec2 = vec2(116.0, 80.0);
const GAP: f32 = 9.0;

/// The picture and the label of an offer.
#[derive(Clone, Copy)]
enum Tile {
    LongerDay,
    MoreSnacks,
    ExtraHaul,
    SlowerGame,
    TapToLasso,
}

impl Tile {
    const ALL: [Self; 5] = [Self::LongerDay, Self::MoreSnacks, Self::ExtraHaul, Self::SlowerGame, Self::TapToLasso];

    fn of(aid: Aid, goal: Option<Goal>) -> (ControlId, Self) {
        match (aid, goal) {
            (Aid::LongerDay, Some(Goal::Guard(_))) => ("longer-day", Self::MoreSnacks),
            (Aid::LongerDay, Some(Goal::Riddle(_))) => ("longer-day", Self::ExtraHaul),
            (Aid::LongerDay, _) => ("longer-day", Self::LongerDay),
            (Aid::SlowerGame, _) => ("slower-game", Self::SlowerGame),
            (Aid::TapToLasso, _) => ("tap-to-lasso", Self::TapToLasso),
        }
    }

    fn label(self) -> Msg {
        match self {
            Self::LongerDay => Msg::AidLongerDay,
            Self::MoreSnacks => Msg::AidMoreSnacks,
            Self::ExtraHaul => Msg::AidExtraHaul,
            Self::SlowerGame => Msg::AidSlowerGame,
            Self::TapToLasso => Msg::SettingsTapToLasso,
        }
    }
}

/// Adds a button for each aid, in the middle of `row`. The longer day is the gold one, since it changes no setting.
pub fn describe(aids: &[Aid], goal: Option<Goal>, row: Rect, out: &mut Description<'_, Aid>) {
    let width = ((row.width() + GAP) / aids.len() as f32 - GAP).min(TILE.x);
    for (index, &aid) in aids.iter().enumerate() {
        let (id, tile) = Tile::of(aid, goal);
        let across = (index as f32 - (aids.len() - 1) as f32 / 2.0) * (width + GAP);
        let rect = Rect::around(row.at(0.5, 0.0) + vec2(across, TILE.y / 2.0), vec2(width, TILE.y));
        let plate = if aid.is_setting() { plate::PANEL } else { plate::GOLD_PANEL };
        let face = Face::Numbered { plate, number: tile as usize, draw: draw_tile };
        let button = Control { is_default: !aid.is_setting(), ..Control::button(id, rect, face) };
        out.button(button, tile.label(), aid);
    }
    if aids.iter().any(|aid| aid.is_setting()) {
        out.show(Control::text("undoing", note_place(row), row.width()), Msg::AidUndo);
    }
}

/// Returns the plain Retry button, which gives up its gold to the longer day but keeps its sign.
pub fn retry(rect: Rect) -> Control {
    let draw = |canvas: &mut Canvas<'_>, face: Rect, _| {
        let lettering = Lettering::plain(24.0, colour::INK).fitted(face.width() - 64.0);
        let width = canvas.write(Msg::Retry, face.centre() + Vec2::X * 16.0, lettering);
        canvas.tinted(Art::IconRetry, face.centre() - Vec2::X * (width / 2.0 + 4.0), colour::INK);
    };
    Control::button("retry", rect.inset([7.0, 0.0, 7.0, 0.0]), Face::Numbered { plate: plate::PAPER, number: 0, draw })
}

fn note_place(row: Rect) -> Vec2 {
    row.at(0.5, 1.0) - Vec2::Y * 12.0
}

/// Draws the line that says where the settings are turned off again, beside the sign of the Settings button.
pub fn draw_note(canvas: &mut Canvas<'_>, aids: &[Aid], row: Rect) {
    if aids.iter().any(|aid| aid.is_setting()) {
        let (words, at) = (Msg::AidUndo, note_place(row));
        let lettering = Lettering::plain(14.0, colour::PAPER).fitted(row.width() - 46.0);
        let width = canvas.measure(lettering).width(words);
        canvas.rounded(Rect::around(at, vec2(width + 46.0, 25.0)), f32::MAX, colour::INK);
        canvas.tinted(Art::IconGear, Place::at(at - Vec2::X * (width / 2.0 + 5.0)).scaled(0.65), colour::PAPER);
        canvas.write(words, at + Vec2::X * 10.0, lettering);
    }
}

fn draw_tile(canvas: &mut Canvas<'_>, face: Rect, number: usize) {
    let (tile, width) = (Tile::ALL[number], face.width() - 6.0);
    let lettering = Lettering::plain(14.0, colour::INK).fitted(width);
    // The picture makes way for a label of two lines.
    let is_cramped = canvas.measure(lettering).is_cramped(tile.label());
    let (scale, picture, label, height) = if is_cramped { (0.72, 0.27, 0.735, 35.0) } else { (1.0, 0.36, 0.81, 0.0) };
    canvas.within(Place::at(face.at(0.5, picture)).scaled(scale), |canvas| match tile {
        Tile::LongerDay => draw_one_more(canvas, Art::Sun, 1.2),
        Tile::MoreSnacks => draw_one_more(canvas, Art::SnackCake, 0.9),
        Tile::ExtraHaul => draw_one_more(canvas, Art::IconLasso, 1.1),
        Tile::SlowerGame => draw_tortoise(canvas),
        Tile::TapToLasso => draw_tap(canvas),
    });
    canvas.write(tile.label(), face.at(0.5, label), lettering.boxed(vec2(width, height)));
}

/// Draws a sign on a dark disc, with a plus beside it.
fn draw_one_more(canvas: &mut Canvas<'_>, sign: Art, scale: f32) {
    canvas.disc(Vec2::X * -13.0, 22.0, colour::TEAL);
    canvas.sprite(sign, Place::at(Vec2::X * -13.0).scaled(scale));
    canvas.tinted(Art::IconMore, Vec2::X * 24.0, colour::INK);
}

fn draw_tortoise(canvas: &mut Canvas<'_>) {
    Puppet::named("tortoise", 0).draw(canvas, Place::at(Vec2::Y * 21.0).scaled(0.32), 0.0);
}

fn draw_tap(canvas: &mut Canvas<'_>) {
    let tip = vec2(-7.0, -9.0);
    canvas.ring(tip, 13.0, 3.0, colour::TEAL);
    canvas.sprite(Art::Glove, Place::at(tip).scaled(0.5).turned(-0.7));
}
