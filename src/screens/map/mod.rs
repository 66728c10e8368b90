//! The map of the zoo: a page for each season, one path through them all, and the way to the other games.

mod land;
mod layout;
mod more_games;
mod pager;
mod peeking;
mod pens;
mod stops;

use super::backdrop::{self, Look};
use super::{
    Age, Controls, Description, Destination, DrawContext, Entry, Follows, Go, Overlay, Screen, UpdateContext, album,
    tunes,
};
use crate::campaign::{self, Stop};
use crate::content::Season;
use crate::geometry::Rect;
use crate::input::{Phase, Touch};
use crate::language::{Msg, Phrase};
use crate::paint::{Align, Art, Canvas, Lettering, Place, colour};
use crate::save::Save;
use crate::sound::{Ambience, Cue};
use crate::ui::{Control, Face, Mark, plate};
use glam::{Vec2, vec2};
use layout::{MapLayout, Page};
pub use more_games::MoreGames;
use pager::Pager;
use pens::Pens;

const SEASONS: usize = Season::ALL.len();

pub enum Message {
    /// Turns this many pages onward, or back if the number is negative.
    Turn(isize),
}

pub struct Map {
    pager: Pager,
    pens: Pens,
    /// The locked stop that was last tried, and when.
    rattled: Option<(Stop, f32)>,
    age: Age,
}

impl Map {
    /// Opens the map at the game that was left unfinished, or else as far as the player has come.
    pub fn new(save: &Save) -> Self {
        Self::at(campaign::current_stop(save).season(), save)
    }

    pub fn at(season: Season, save: &Save) -> Self {
        Self { pager: Pager::at(season as usize), pens: Pens::new(save), rattled: None, age: Age::default() }
    }

    fn draw_page(&self, canvas: &mut Canvas<'_>, page: &Page, cx: &DrawContext<'_>) {
        let now = self.age.now(cx);
        let time = self.age.breeze(cx);
        self.pens.draw(canvas, page, time, cx.ahead);
        land::draw_banner(canvas, page);
        for stop in page.stops() {
            let rattled = self.rattled.filter(|&(tried, _)| tried == stop).map(|(_, when)| now - when);
            stops::draw_setting(stop, canvas, page, cx, time, rattled);
            peeking::draw(canvas, stop, page, cx, time);
        }
        // The stops are buttons only while the map lies still. Until then they are drawn with it.
        if !self.pager.is_still() {
            let buttons = page.stops().map(|stop| stops::control(stop, page, cx.save));
            for button in buttons.chain(stops::gate(page, cx.save)) {
                // None of these faces shows its label.
                button.draw(canvas, "", Mark::default());
            }
        }
    }
}

impl Controls for Map {
    type Message = Message;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Message>) {
        let (layout, save) = (MapLayout::of(cx.layout), cx.save);
        let season = self.pager.season();
        let (more_games, resume) = layout.offers(campaign::last_game(save).is_some());
        if let Some(rect) = resume {
            let go = Go::To(Destination::LastGame(Entry::Resuming));
            out.link(Control::button("continue", rect, Face::Gold(Art::IconPlay)), Msg::Continue, go);
        }
        if self.pager.is_still() {
            let page = layout.page(season);
            out.group("season", page.land, Season::ALL[season].name(), |out| {
                for stop in page.stops() {
                    out.link(
                        stops::control(stop, &page, save),
                        stops::label(stop),
                        Go::To(Destination::Chosen(stop.game())),
                    );
                }
                for (species, button) in self.pens.buttons(&page) {
                    out.link(button, Phrase::pen(species.get().caption().name), Go::To(Destination::Zoo(species)));
                }
                if let Some(gate) = stops::gate(&page, save) {
                    out.link(gate, Msg::Credits, Go::To(Destination::Credits));
                }
            });
        }
        let face = if more_games.width() > more_games.height() { Face::Paper } else { Face::Icon(Art::IconGames) };
        out.link(Control::button("more-games", more_games, face), Msg::MoreGames, Go::To(Destination::MoreGames));

        for (id, pages, across) in [("earlier-season", -1, 0.0), ("later-season", 1, 1.0)] {
            if let Some(other) = season.checked_add_signed(pages).filter(|&other| other < SEASONS) {
                let face = season_button_face(other, pages, cx.layout.is_wide());
                let button = Control::button(id, cx.layout.corner(across, 1.0), face);
                out.button(button, Season::ALL[other].name(), Message::Turn(pages));
            }
        }
        album::describe_button(layout.album, save, out);
        out.show(Control::figure("stars", layout.star_count, campaign::stars_won(save) as u32), Msg::SpokenStars);
        out.back(cx.layout, Go::To(Destination::Title));
        let settings = Control::button("settings", cx.layout.corner(1.0, 0.0), Face::Icon(Art::IconGear));
        out.link(settings, Msg::Settings, Go::Push(Overlay::Settings));
    }

    fn receive(&mut self, Message::Turn(pages): Message, _: &mut UpdateContext<'_>) {
        self.pager.turn(pages);
    }
}

impl Screen for Map {
    fn name(&self) -> &'static str {
        "map"
    }

    fn step(&mut self, cx: &mut UpdateContext<'_>) {
        self.age.step();
        self.pager.step();
        self.pens.step(cx);
    }

    fn touch(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        let (layout, now) = (MapLayout::of(cx.layout), self.age.seconds());
        let is_tap = self.pager.touch(touch, layout.onward);
        if is_tap && touch.phase == Phase::Up {
            let page = layout.page(self.pager.season());
            if let Some(stop) = page.stops().find(|&stop| page.rect(stop).contains(touch.at)) {
                self.rattled = Some((stop, now));
            } else if let Some(species) = self.pens.open_at(&page, touch.at) {
                cx.play(Cue::Press);
                cx.go(Go::To(Destination::Zoo(species)));
            }
        }
    }

    fn rejoin(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        self.pager.take_back_lift(touch.finger);
        self.touch(Touch { phase: Phase::Move, ..touch }, cx);
    }

    fn follows(&self) -> Follows {
        Follows::OneFinger
    }

    fn takes_swipes(&self) -> bool {
        true
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        cx.go(Go::To(Destination::Title));
    }

    /// Goes back to the page that the map opens at, which scripts rely on.
    fn uncover(&mut self, cx: &mut UpdateContext<'_>) {
        *self = Self::new(cx.save());
    }

    fn is_settling(&self) -> bool {
        self.pager.is_gliding()
    }

    fn ambience(&self) -> Ambience {
        Ambience { tune: Some(tunes::of_season(Season::ALL[self.pager.season()])), layers: 2, ..Ambience::default() }
    }

    fn may_idle(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (layout, screen, showing) = (MapLayout::of(cx.layout), cx.layout.screen, Season::ALL[self.pager.season()]);
        let position = self.pager.position(cx);
        let offset = |season: usize| layout.onward * (season as f32 - position);
        let in_view =
            (0..SEASONS).rev().filter(|&season| layout.bounds.grown(12.0).moved(offset(season)).overlaps(screen));
        // A swipe can bring any season into view at once.
        canvas.prefetch(Season::ALL.into_iter().flat_map(|season| Look::of(season).plants_and_props()));
        canvas.prefetch([
            Art::Mountain,
            Art::ZooGate,
            Art::Signpost,
            Art::Bush,
            Art::Blossom,
            Art::Maple,
            Art::Snowflake,
        ]);
        let nearest = (position.round() as usize).min(SEASONS - 1);
        canvas.wash(Look::of(Season::ALL[nearest]).ground);
        land::draw_sky(canvas, screen, &layout, offset(SEASONS - 1));
        for season in in_view.clone() {
            let view = screen.moved(-offset(season));
            canvas.within(Place::at(offset(season)), |canvas| {
                land::draw_ground(canvas, view, &layout, season, season == nearest)
            });
        }
        for season in in_view {
            let page = layout.page(season);
            canvas.within(Place::at(offset(season)), |canvas| {
                land::draw_path(canvas, &page, cx.save);
                land::draw_growth(canvas, &page, screen.moved(-offset(season)));
                // A neighbouring page that shows only as a sliver has no pens or stops in view.
                if layout.land.grown(-9.0).moved(offset(season)).overlaps(screen) {
                    self.draw_page(canvas, &page, cx);
                }
            });
        }
        let glide = self.pager.glide(cx);
        if cx.is_calm() {
            canvas.faded(1.0 - glide, |canvas| canvas.wash(Look::of(showing).ground));
        } else {
            canvas.faded(glide, |canvas| backdrop::weather(canvas, screen, showing, self.age.now(cx)));
        }
        draw_star_count(canvas, layout.star_count, cx.save);
    }
}

/// Returns the face of the button that turns `pages` to a season. In landscape a plain arrow would look like Back, so
/// there it shows the season.
fn season_button_face(season: usize, pages: isize, is_wide: bool) -> Face {
    if !is_wide {
        return Face::Icon(if pages < 0 { Art::IconDown } else { Art::IconUp });
    }
    let draw: fn(&mut Canvas<'_>, Rect, usize) = match pages {
        ..0 => |canvas, face, season| draw_season_sign(canvas, face, season, -1.0),
        _ => |canvas, face, season| draw_season_sign(canvas, face, season, 1.0),
    };
    Face::Numbered { plate: plate::TEAL, number: season, draw }
}

fn draw_season_sign(canvas: &mut Canvas<'_>, face: Rect, season: usize, way: f32) {
    let (sign, scale) = [(Art::Blossom, 0.34), (Art::Sun, 0.8), (Art::Maple, 1.3), (Art::Snowflake, 1.5)][season];
    canvas.sprite(sign, Place::at(face.centre() - Vec2::X * way * 5.0).scaled(scale));
    let arrow = Place::at(face.centre() + Vec2::X * way * 15.0).stretched(way * 0.42, 0.55);
    canvas.tinted(Art::IconPlay, arrow, colour::PAPER);
}

fn draw_star_count(canvas: &mut Canvas<'_>, rect: Rect, save: &Save) {
    let left = plate::PANEL.draw(canvas, rect).at(0.0, 0.5);
    canvas.sprite(Art::Star, left + Vec2::X * 23.0);
    let end_of_count = left + Vec2::X * 78.0;
    canvas.write(
        campaign::stars_won(save),
        end_of_count,
        Lettering::bold(23.0, colour::INK).aligned(Align::Right).fitted(37.0),
    );
    let lettering = Lettering::plain(16.0, colour::SOFT_INK).aligned(Align::Left);
    canvas.write(("/", campaign::stars_on_offer()), end_of_count + vec2(2.0, 2.5), lettering);
}
