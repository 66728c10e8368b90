//! What a species' card has of its own: its counts, and a tab for every species.

use super::Message;
use super::counts::Count;
use super::layout::CardLayout;
use super::sheet;
use super::sitter::Sitter;
use crate::campaign;
use crate::content::SpeciesId;
use crate::geometry::Rect;
use crate::language::{Msg, Phrase};
use crate::paint::{Art, Canvas, Place, colour};
use crate::save::Save;
use crate::screens::Description;
use crate::screens::puppet::Puppet;
use crate::ui::{Control, Role};
use glam::{Vec2, vec2};

/// The least size of a picture on which counts have their labels. On a smaller one they would hide the animal.
const ROOMY: Vec2 = vec2(300.0, 280.0);

/// The small animals on the tabs.
pub struct Tabs(Vec<Puppet>);

impl Default for Tabs {
    fn default() -> Self {
        Self(SpeciesId::all().map(|species| Sitter::Species(species).puppet()).collect())
    }
}

/// Returns a species' counts, each in a top corner of its picture. A count of none is left out, because a save from
/// before the album kept counts starts at none however much was played.
fn counts(species: SpeciesId, photo: Rect, save: &Save) -> impl Iterator<Item = (Count, Rect)> {
    let home =
        Count { id: "home", sign: Art::HomeGate, label: Msg::AlbumHome, figure: campaign::count_home(save, species) };
    let figure = campaign::best_haul(save, species);
    let best = Count { id: "best-haul", sign: Art::FeatHaul, label: Msg::AlbumBestHaul, figure };
    [(home, 0.0), (best, 1.0)].into_iter().filter(|(count, _)| count.figure > 0).map(move |(count, across)| {
        let size = if photo.size().cmpge(ROOMY).all() { Count::SIZE } else { count.unlabelled_size() };
        let middles = Rect::around(photo.centre(), photo.size() - size - 12.0);
        (count, Rect::around(middles.at(across, 0.0), size))
    })
}

pub fn describe(open: SpeciesId, layout: &CardLayout, save: &Save, out: &mut Description<'_, Message>) {
    counts(open, layout.photo, save).for_each(|(count, rect)| count.describe(rect, out));
    out.group("pages", layout.tabs, Msg::SpokenPages, |out| {
        for species in SpeciesId::all() {
            let tab = Control::new(&species.get().name, Role::Tab { selected: species == open }, layout.tab(species.0));
            let turn = Message::TurnTo(Sitter::Species(species));
            if campaign::has_met(save, species) {
                out.button(tab, species.get().caption().name, turn);
            } else {
                out.button(tab, Phrase::album_page(species.0 + 1), turn);
            }
        }
    });
}

impl Tabs {
    /// Draws the tabs, and the counts of the species whose card is open.
    pub fn draw(&self, canvas: &mut Canvas<'_>, open: SpeciesId, layout: &CardLayout, save: &Save) {
        for (count, rect) in counts(open, layout.photo, save) {
            canvas.rounded(rect, 13.0, colour::PAPER);
            count.draw(canvas, rect);
        }
        for (species, puppet) in SpeciesId::all().zip(&self.0) {
            let sitter = Sitter::Species(species);
            let face = sheet::draw_tile(canvas, layout.tab(species.0), sitter.ground(save), species == open);
            let feet = Place::at(face.at(0.49, 0.9)).scaled(face.height() / 255.0);
            puppet.draw_as(canvas, feet, 0.0, sitter.tinting(save));
        }
    }
}
