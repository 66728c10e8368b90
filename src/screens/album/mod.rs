//! The album: a page for each species, where one that has been met can be poked and made to dance.

mod drawing;
mod layout;

use super::puppet::Puppet;
use super::report::{AlbumReport, Report};
use super::{Age, Controls, Description, DrawContext, Follows, Go, Screen, UpdateContext};
use crate::anim::Layer;
use crate::campaign;
use crate::content::{Filled, Species, SpeciesId, content};
use crate::geometry::Rect;
use crate::input::{FingerId, Phase, STEP_SECONDS, Touch};
use crate::paint::{Art, Canvas};
use crate::save::Save;
use crate::sound::{Ambience, Cue, MAX_LAYERS, Tune};
use crate::ui::Control;
use crate::ui::{Face, Role};
use glam::Vec2;
use layout::AlbumLayout;

const TUNE: Tune = Tune::Spring;
/// A dance is mixed anew after this many beats.
const BEATS_PER_DANCE: f32 = 4.0;
/// How far a sideways drag must go to turn the page, in layout units.
const SWIPE: f32 = 70.0;

pub enum Message {
    Poke,
    Dance,
    TurnTo(usize),
}

pub struct Album {
    page: usize,
    /// The animal of this page, and the small ones on the tabs.
    star: Puppet,
    thumbnails: Vec<Puppet>,
    /// The page that was open before this one, and when it was left.
    turned: (usize, f32),
    /// How long the dance has gone on, or `None` while there is none.
    dance: Option<Age>,
    /// How many pokes this page's animal has answered.
    answers: u32,
    finger: Option<Finger>,
    /// Where the last finger landed, if it lifted without turning the page.
    unspent: Option<Vec2>,
    age: Age,
}

/// The finger that the animal is watching.
#[derive(Clone, Copy)]
struct Finger {
    id: FingerId,
    landed: Vec2,
    at: Vec2,
}

/// Returns the species, each of which has a page.
fn pages() -> &'static [Species] {
    &content().species
}

fn has_met(save: &Save, page: usize) -> bool {
    campaign::has_met(save, SpeciesId(page))
}

/// Returns the name and the line that go under a page's picture.
fn words_of(save: &Save, page: usize) -> (&'static str, &'static str) {
    let (own, album) = (pages()[page].text(), &content().text.album);
    if has_met(save, page) { (own.name, own.line) } else { (album.unmet, album.unmet_line) }
}

impl Album {
    /// Opens the album at the species that was met last.
    pub fn new(save: &Save) -> Self {
        let page = campaign::last_met(save).map_or(0, |species| species.0);
        let thumbnails: Vec<Puppet> =
            pages().iter().zip(1..).map(|(species, seed)| Puppet::new(species.rig(), seed)).collect();
        let star = thumbnails[page].clone();
        Self {
            page,
            star,
            thumbnails,
            turned: (page, -1.0),
            dance: None,
            answers: 0,
            finger: None,
            unspent: None,
            age: Age::default(),
        }
    }

    /// Opens a page. A dance carries on with the new animal, if that one has been met.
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

impl Controls for Album {
    type Message = Message;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Message>) {
        let (text, layout) = (&content().text.album, AlbumLayout::of(cx.layout, cx.save));
        out.show(Control::heading(layout.heading, 200.0), text.title);
        let (name, line) = words_of(cx.save, self.page);
        out.show(Control::new("page", Role::Text, layout.card), format_args!("{name} {line}"));
        let tabs = Rect::bounding((0..pages().len()).flat_map(|page| layout.tab(page).corners()));
        out.group("pages", tabs, content().text.spoken.pages, |out| {
            for (page, species) in pages().iter().enumerate() {
                let tab = Control::new(&species.name, Role::Tab { selected: page == self.page }, layout.tab(page));
                if has_met(cx.save, page) {
                    out.button(tab, species.text().name, Message::TurnTo(page));
                } else {
                    out.button(tab, Filled(text.page, page + 1), Message::TurnTo(page));
                }
            }
        });
        if has_met(cx.save, self.page) {
            let (label, icon) =
                if self.dance.is_some() { (text.stop, Art::IconPause) } else { (text.dance, Art::IconNote) };
            out.button(Control::button("dance", layout.dance, Face::Gold(icon)), label, Message::Dance);
            out.button(Control::button("poke", layout.poke, Face::Icon(Art::IconFinger)), text.poke, Message::Poke);
        }
        out.back(cx.layout, Go::Pop);
    }

    fn receive(&mut self, message: Message, cx: &mut UpdateContext<'_>) {
        match message {
            Message::TurnTo(page) => self.turn_to(page, cx),
            Message::Dance => self.toggle_dance(cx),
            Message::Poke => {
                self.star.poke();
                cx.requests.haptic_tick = true;
            }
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
        if self.dance.is_some() {
            self.star.wake();
            self.star.step();
        } else {
            self.star.idle(cx);
        }
        self.keep_dancing();
        if let Some(call) = self.star.answering_call(self.answers as u8) {
            cx.play(call);
            self.answers += 1;
        }
    }

    fn touch(&mut self, Touch { finger: id, phase, at }: Touch, cx: &mut UpdateContext<'_>) {
        if phase == Phase::Down {
            self.finger = Some(Finger { id, landed: at, at });
            if AlbumLayout::of(cx.layout, cx.save()).is_on_animal(at) && has_met(cx.save(), self.page) {
                self.receive(Message::Poke, cx);
            }
        }
        let Some(finger) = self.finger.filter(|finger| finger.id == id) else { return };
        self.finger = matches!(phase, Phase::Down | Phase::Move).then_some(Finger { at, ..finger });
        let swept = at - finger.landed;
        let is_swipe = swept.x.abs() > SWIPE.max(2.0 * swept.y.abs());
        self.unspent = (!is_swipe).then_some(finger.landed);
        if phase == Phase::Up && is_swipe {
            let onward = if swept.x < 0.0 { 1 } else { pages().len() - 1 };
            self.turn_to((self.page + onward) % pages().len(), cx);
            cx.play(Cue::Press);
        }
    }

    fn rejoin(&mut self, Touch { finger: id, at, .. }: Touch, _: &mut UpdateContext<'_>) {
        self.finger = self.unspent.map(|landed| Finger { id, landed, at });
    }

    fn follows(&self) -> Follows {
        Follows::OneFinger
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        cx.go(Go::Pop);
    }

    fn ambience(&self) -> Ambience {
        Ambience { tune: Some(TUNE), layers: if self.dance.is_some() { MAX_LAYERS } else { 2 }, ..Ambience::default() }
    }

    fn may_idle(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        self.draw_album(canvas, cx);
    }

    fn report(&self, cx: &DrawContext<'_>, report: &mut Report) {
        report.album = Some(AlbumReport {
            species: &pages()[self.page].name,
            met: has_met(cx.save, self.page),
            answers: self.answers,
            clips: Layer::ALL.map(|layer| self.star.animator.playing(layer)),
        });
    }
}
