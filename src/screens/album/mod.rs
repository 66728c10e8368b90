//! The album: a page for each species, where one that has been met can be poked and made to dance.

mod drawing;
mod layout;

use super::puppet::Puppet;
use super::report::{AlbumReport, Report};
use super::{Action, Age, Button, Destination, DrawContext, Go, Screen, UpdateContext};
use crate::anim::Layer;
use crate::content::{AlbumPage, content};
use crate::input::{FingerId, Phase, STEP_SECONDS, Touch};
use crate::paint::{Art, Canvas};
use crate::save::Save;
use crate::sound::{Ambience, Cue, MAX_LAYERS, Tune, Voice};
use crate::ui::{Face, Label};
use glam::Vec2;
use layout::AlbumLayout;

const TUNE: Tune = Tune::Spring;
/// A dance is mixed anew after this many beats.
const BEATS_PER_DANCE: f32 = 4.0;
/// Layout units. A drag this far across turns the page.
const SWIPE: f32 = 70.0;

// The screen's own buttons. A page's tab is `FIRST_TAB` and its index.
const POKE: usize = 0;
const DANCE: usize = 1;
const FIRST_TAB: usize = 2;

pub struct Album {
    page: usize,
    /// The animal of this page, and the small ones on the tabs.
    star: Puppet,
    thumbnails: Vec<Puppet>,
    /// The page before, and when it was left.
    turned: (usize, f32),
    /// How long the dance has gone on.
    dance: Option<Age>,
    /// How many pokes this page's animal has answered.
    answers: u32,
    finger: Option<Finger>,
    age: Age,
}

/// The one that the animal is watching.
#[derive(Clone, Copy)]
struct Finger {
    id: FingerId,
    landed: Vec2,
    at: Vec2,
}

fn pages() -> &'static [AlbumPage] {
    &content().text.album.pages
}

fn has_met(save: &Save, page: usize) -> bool {
    save.met.iter().any(|met| met == pages()[page].species)
}

impl Album {
    /// Open at the species that was met last.
    pub fn new(save: &Save) -> Self {
        let newest = save.met.iter().rev().find_map(|met| pages().iter().position(|page| page.species == *met));
        let page = newest.unwrap_or(0);
        let thumbnails: Vec<Puppet> =
            pages().iter().zip(1..).map(|(page, seed)| Puppet::named(page.species, seed)).collect();
        let star = thumbnails[page].clone();
        Self {
            page,
            star,
            thumbnails,
            turned: (page, -1.0),
            dance: None,
            answers: 0,
            finger: None,
            age: Age::default(),
        }
    }

    /// A dance goes on, with the new animal.
    fn turn_to(&mut self, page: usize, cx: &UpdateContext<'_>) {
        if page != self.page {
            self.turned = (self.page, self.age.seconds());
            (self.page, self.star, self.answers) = (page, self.thumbnails[page].clone(), 0);
            self.dance = self.dance.filter(|_| has_met(cx.save(), page));
            if let Some(beats) = self.beats() {
                self.star.dance(beats, TUNE.beat_seconds());
            }
        }
    }

    fn beats(&self) -> Option<f32> {
        self.dance.map(|age| age.seconds() / TUNE.beat_seconds())
    }

    fn toggle_dance(&mut self, cx: &mut UpdateContext<'_>) {
        if self.dance.take().is_some() {
            self.star.stand(0.3);
        } else {
            self.dance = Some(Age::default());
            self.star.dance(0.0, TUNE.beat_seconds());
            cx.play(Cue::FromTheTop);
        }
    }

    fn keep_dancing(&mut self) {
        self.dance.iter_mut().for_each(Age::step);
        let beats_per_step = STEP_SECONDS / TUNE.beat_seconds();
        if let Some(beats) = self.beats().filter(|&beats| beats > 1.0 && beats % BEATS_PER_DANCE < beats_per_step) {
            self.star.dance(beats, TUNE.beat_seconds());
        }
    }
}

impl Screen for Album {
    fn name(&self) -> &'static str {
        "album"
    }

    fn step(&mut self, cx: &mut UpdateContext<'_>) {
        self.age.step();
        if !has_met(cx.save(), self.page) {
            return;
        }
        let eyes = AlbumLayout::of(cx.layout, cx.save()).eyes();
        let look = self.finger.map_or(Vec2::ZERO, |finger| ((finger.at - eyes) / 90.0).clamp_length_max(1.0));
        self.star.gaze = self.star.gaze.lerp(look, 0.15);
        self.star.is_at_ease = self.finger.is_none() && !self.star.is_answering();
        self.star.step();
        self.keep_dancing();
        if self.star.has_just_answered() {
            if let Some(voice) = Voice::named(pages()[self.page].species) {
                cx.play(Cue::Voice { voice, variant: self.answers as u8 });
            }
            self.answers += 1;
        }
    }

    fn touch(&mut self, Touch { finger: id, phase, at }: Touch, cx: &mut UpdateContext<'_>) {
        if phase == Phase::Down {
            self.finger = Some(Finger { id, landed: at, at });
            if AlbumLayout::of(cx.layout, cx.save()).is_on_animal(at) {
                self.press(POKE, cx);
            }
        }
        let Some(finger) = self.finger.filter(|finger| finger.id == id) else { return };
        self.finger = matches!(phase, Phase::Down | Phase::Move).then_some(Finger { at, ..finger });
        let swept = at - finger.landed;
        if phase == Phase::Up && swept.x.abs() > SWIPE.max(2.0 * swept.y.abs()) {
            let onward = if swept.x < 0.0 { 1 } else { pages().len() - 1 };
            self.turn_to((self.page + onward) % pages().len(), cx);
            cx.play(Cue::Press);
        }
    }

    fn buttons(&self, cx: &DrawContext<'_>, buttons: &mut Vec<Button>) {
        let (text, layout) = (&content().text, AlbumLayout::of(cx.layout, cx.save));
        buttons.extend(pages().iter().enumerate().map(|(index, page)| {
            let label =
                if has_met(cx.save, index) { Label(page.name, None) } else { Label(text.album.page, Some(index + 1)) };
            Button { action: Action::Own(FIRST_TAB + index), label, rect: layout.tab(index), face: Face::Bare }
        }));
        if has_met(cx.save, self.page) {
            let (label, icon) = match self.dance {
                Some(_) => (&text.album.stop, Art::IconPause),
                None => (&text.album.dance, Art::IconNote),
            };
            buttons.push(Button::new(Action::Own(DANCE), label, layout.dance, Face::Gold(icon)));
            buttons.push(Button::new(Action::Own(POKE), text.album.poke, layout.poke, Face::Icon(Art::IconFinger)));
        }
        let back = cx.layout.corner(0.0, 0.0);
        buttons.push(Button::new(Action::Go(Destination::Title), text.back, back, Face::Icon(Art::IconBack)));
    }

    fn press(&mut self, own: usize, cx: &mut UpdateContext<'_>) {
        match own {
            FIRST_TAB.. => self.turn_to(own - FIRST_TAB, cx),
            _ if !has_met(cx.save(), self.page) => {}
            DANCE => self.toggle_dance(cx),
            _ => {
                self.star.poke();
                cx.requests.haptic_tick = true;
            }
        }
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        cx.go(Go::To(Destination::Title));
    }

    fn ambience(&self) -> Ambience {
        Ambience { tune: Some(TUNE), layers: if self.dance.is_some() { MAX_LAYERS } else { 2 }, ..Ambience::default() }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        self.draw_album(canvas, cx);
    }

    fn report(&self, cx: &DrawContext<'_>, report: &mut Report) {
        report.album = Some(AlbumReport {
            species: pages()[self.page].species,
            met: has_met(cx.save, self.page),
            answers: self.answers,
            clips: Layer::ALL.map(|layer| self.star.animator.playing(layer)),
        });
    }
}
