//! The map of the zoo: a page for each season, one path through them all, and the way to the other games.

mod games;
mod land;
mod layout;
mod pager;
mod pens;
mod stops;

use super::backdrop::{self, Look};
use super::{Action, Age, Button, Destination, DrawContext, Go, Screen, UpdateContext, pause, settings, tune_of};
use crate::content::{Season, content};
use crate::geometry::Rect;
use crate::input::{Phase, Touch};
use crate::paint::{Align, Art, Canvas, Lettering, Place, colour};
use crate::save::Save;
use crate::sound::{Ambience, Cue};
use crate::ui::{Face, Mark, plate};
use games::Games;
use glam::{Vec2, vec2};
use layout::{MapLayout, Page};
use pager::Pager;
use pens::Pens;
use stops::Stop;

const SEASONS: usize = Season::ALL.len();

// The screen's own buttons.
const EARLIER: usize = 0;
const LATER: usize = 1;
const MORE_GAMES: usize = 2;

pub struct Map {
    pager: Pager,
    pens: Pens,
    /// The locked stop that was last tried, and when.
    rattled: Option<(Stop, f32)>,
    age: Age,
}

impl Map {
    /// Open at the game that was left unfinished, or else as far as the player has come.
    pub fn new(save: &Save) -> Self {
        let unfinished = Stop::all().find(|stop| stop.is_unfinished(save));
        let last_day = content().days.len() - 1;
        let stop = unfinished.unwrap_or(Stop::Day(save.next_day().unwrap_or(last_day)));
        Self { pager: Pager::at(stop.season()), pens: Pens::new(save), rattled: None, age: Age::default() }
    }

    fn draw_page(&self, canvas: &mut Canvas<'_>, page: &Page, cx: &DrawContext<'_>) {
        let now = self.age.now(cx);
        let time = if cx.is_calm() { 0.0 } else { now };
        self.pens.draw(canvas, page, cx.ahead);
        land::draw_banner(canvas, page);
        for stop in Stop::of_season(page.season) {
            let rattled = self.rattled.filter(|&(tried, _)| tried == stop).map(|(_, when)| now - when);
            stop.draw_setting(canvas, page, cx, time, rattled);
        }
        // The stops are buttons only while the map lies still. Until then they are drawn with it.
        if !self.pager.is_still() {
            stops::buttons(page, cx.save).for_each(|button| button.draw(canvas, Mark::default()));
        }
    }
}

impl Screen for Map {
    fn name(&self) -> &'static str {
        "map"
    }

    fn step(&mut self, _: &mut UpdateContext<'_>) {
        self.age.step();
        self.pager.step();
        self.pens.step();
    }

    fn buttons(&self, cx: &DrawContext<'_>, buttons: &mut Vec<Button>) {
        let (save, text) = (cx.save, &content().text);
        let (layout, season) = (MapLayout::of(cx.layout), self.pager.season());
        let (more_games, resume) = layout.offers(save.unfinished().is_some());
        if let Some(rect) = resume {
            let action = Action::Go(Destination::Round(pause::Entry::Resuming));
            buttons.push(Button::new(action, text.continue_round, rect, Face::Gold(Art::IconPlay)));
        }
        if self.pager.is_still() {
            buttons.extend(stops::buttons(&layout.page(season), save));
        }
        let face = if more_games.width() > more_games.height() { Face::Paper } else { Face::Icon(Art::IconGames) };
        buttons.push(Button::new(Action::Own(MORE_GAMES), text.zoo.more_games, more_games, face));

        let arrows = if cx.layout.is_wide() { [Art::IconBack, Art::IconOn] } else { [Art::IconDown, Art::IconUp] };
        for (own, neighbour) in [(EARLIER, season.checked_sub(1)), (LATER, Some(season + 1))] {
            if let Some(name) = neighbour.and_then(|season| text.zoo.seasons.get(season)) {
                buttons.push(Button::new(
                    Action::Own(own),
                    name,
                    cx.layout.corner(own as f32, 1.0),
                    Face::Icon(arrows[own]),
                ));
            }
        }
        let (title, settings) = (Destination::Title, Destination::Settings(settings::Return::Map));
        buttons.extend([
            Button::new(Action::Go(title), text.back, cx.layout.corner(0.0, 0.0), Face::Icon(Art::IconBack)),
            Button::new(Action::Go(settings), text.settings, cx.layout.corner(1.0, 0.0), Face::Icon(Art::IconGear)),
        ]);
    }

    fn press(&mut self, own: usize, cx: &mut UpdateContext<'_>) {
        match own {
            EARLIER => self.pager.turn(-1),
            LATER => self.pager.turn(1),
            _ => cx.go(Go::Show(Box::new(Games::default()))),
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        let (layout, now) = (MapLayout::of(cx.layout), self.age.seconds());
        let is_tap = self.pager.touch(touch, layout.onward);
        if is_tap && touch.phase == Phase::Up {
            let page = layout.page(self.pager.season());
            if let Some(stop) = Stop::of_season(page.season).find(|stop| stop.rect(&page).contains(touch.at)) {
                self.rattled = Some((stop, now));
            } else if let Some(voice) = self.pens.greet(&page, touch.at) {
                cx.play(Cue::Voice { voice, variant: self.age.0 as u8 });
            }
        }
    }

    fn takes_swipes(&self) -> bool {
        true
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        cx.go(Go::To(Destination::Title));
    }

    fn is_settling(&self) -> bool {
        self.pager.is_gliding()
    }

    fn ambience(&self) -> Ambience {
        Ambience { tune: Some(tune_of(Season::ALL[self.pager.season()])), layers: 2, ..Ambience::default() }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (layout, screen, showing) = (MapLayout::of(cx.layout), cx.layout.screen, Season::ALL[self.pager.season()]);
        let position = self.pager.position(cx);
        let offset = |season: usize| layout.onward * (season as f32 - position);
        let in_view =
            (0..SEASONS).rev().filter(|&season| layout.bounds.grown(12.0).moved(offset(season)).overlaps(screen));
        land::draw_sky(canvas, screen, &layout, offset(SEASONS - 1));
        for season in in_view.clone() {
            let view = screen.moved(-offset(season));
            canvas.within(Place::at(offset(season)), |canvas| land::draw_ground(canvas, view, &layout, season));
        }
        for season in in_view {
            let page = layout.page(season);
            canvas.within(Place::at(offset(season)), |canvas| {
                land::draw_path(canvas, &page, cx.save);
                land::draw_growth(canvas, &page, screen.moved(-offset(season)));
                // Only a sliver of a neighbour shows, and there is nothing on it.
                if layout.land.grown(-9.0).moved(offset(season)).overlaps(screen) {
                    self.draw_page(canvas, &page, cx);
                }
            });
        }
        let glide = self.pager.glide(cx);
        if cx.is_calm() {
            canvas.faded(1.0 - glide, |canvas| canvas.rect(screen, Look::of(showing).ground));
        } else {
            canvas.faded(glide, |canvas| backdrop::weather(canvas, screen, showing, self.age.now(cx)));
        }
        draw_star_count(canvas, layout.star_count, cx.save);
    }
}

fn draw_star_count(canvas: &mut Canvas<'_>, rect: Rect, save: &Save) {
    let won: usize = Stop::all().map(|stop| stop.stars(save)).sum();
    let left = plate::PANEL.draw(canvas, rect).at(0.0, 0.5);
    canvas.sprite(Art::Star, left + Vec2::X * 23.0);
    let end_of_count = left + Vec2::X * 78.0;
    canvas.write(won, end_of_count, Lettering::bold(23.0, colour::INK).aligned(Align::Right).fitted(37.0));
    let lettering = Lettering::plain(16.0, colour::SOFT_INK).aligned(Align::Left);
    canvas.write(format_args!("/{}", Stop::all().count() * 3), end_of_count + vec2(2.0, 2.5), lettering);
}
