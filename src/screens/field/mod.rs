//! The field: it hands fingers to a round, and turns what happens there into a show.

mod actor;
mod banner;
mod board;
mod boss;
mod breaks;
mod breath;
mod bursts;
mod call_outs;
mod cast;
mod cells;
mod cheers;
mod cues;
mod dials;
mod frost;
mod game;
mod gate;
mod hauls;
mod hint;
mod hud;
mod intro;
mod keepsakes;
mod knots;
mod label;
mod marks;
mod news;
mod order;
mod picnic;
mod pops;
mod posting;
mod report;
pub mod scenery;
mod show;
pub mod signs;
pub mod slack;
mod strain;
mod summary;
pub mod view;

use super::report::Report;
use super::{Age, Controls, Description, Destination, DrawContext, Go, ResultSummary, Screen, UpdateContext, tunes};
use crate::anim::ease;
use crate::campaign;
use crate::content::RegularId;
use crate::geometry::Rect;
use crate::input::{FingerId, Key, Phase, STEP_SECONDS, Touch};
use crate::language::Msg;
use crate::lasso::{Command, Round};
use crate::paint::{Art, Canvas, Glide, RopeStyle};
use crate::save::{ActorRecord, RoundRecord, Save, Unfinished};
use crate::sound::{Ambience, Cue, MAX_LAYERS};
use crate::ui::{Control, Face, Layout};
use arrayvec::ArrayVec;
use breaks::Breaks;
use call_outs::CallOuts;
use cast::Cast;
use gate::Gate;
use hauls::GrandHaul;
use hud::{Counted, Hud};
use intro::Intros;
use knots::Knots;
use news::News;
use pops::Pops;
use posting::Seating;
use scenery::Scenery;
use view::View;

/// The seconds from the round's end to the results, unless the last haul needs longer to get home.
const DUSK_SECONDS: f32 = 1.6;
/// The seconds that a counter takes to reach a new score.
const COUNTING_SECONDS: f32 = 0.35;
/// The share of the way to the fingers' real speed that the noise of drawing goes in a step.
const SPEED_SMOOTHING: f32 = 0.2;
/// The drawing speed below which fingers count as resting, in field units per second.
const STIRRING: f32 = 120.0;

/// The instant that is being drawn.
#[derive(Clone, Copy)]
pub struct Moment {
    view: View,
    now: f32,
    /// Seconds since the last step.
    ahead: f32,
    is_calm: bool,
    /// What the player's rope is made of.
    rope: &'static RopeStyle,
}

impl Moment {
    /// Returns a beat that rises from 0 to 1 and falls again just after a time. With reduced motion it stays at 0.
    fn throb(self, since: f32) -> f32 {
        if self.is_calm { 0.0 } else { ease::hump((self.now - since) / 0.25) }
    }
}

/// The score that one player sees, which trails the round's own.
struct Counter {
    glide: Glide,
    /// When points last landed on it.
    moved: f32,
}

pub struct Field {
    round: Round,
    /// The regular who was at large when the round came on screen.
    sought: Option<RegularId>,
    scenery: Scenery,
    gate: Gate,
    grand_haul: Option<GrandHaul>,
    cast: Cast,
    knots: Knots,
    breaks: Breaks,
    pops: Pops,
    call_outs: CallOuts,
    intros: Intros,
    seating: Seating,
    hint: hint::Hint,
    counters: Vec<Counter>,
    news: News,
    /// How far the goal and the feat had got when they were last looked at, so that passing each is announced once.
    has_goal: bool,
    toward_feat: u32,
    /// How fast rope is being drawn, in field units per second, smoothed over a few steps.
    drawing_speed: f32,
    age: Age,
    /// When the player last played, and when a knot was last tied, in seconds.
    touched: f32,
    knotted: f32,
    /// When the words that end the round appear, and the results that follow.
    dusk: Option<(f32, ResultSummary)>,
}

/// Returns how much of the day has gone, from 0 to 1.
fn evening(round: &Round) -> f32 {
    round.seconds_left().zip(round.level().seconds).map_or(0.0, |(left, whole)| 1.0 - left / whole)
}

impl Field {
    /// Makes the screen for a round. `actors` has the pose that each animal was saved in, and is empty for a new round.
    pub fn new(mut round: Round, actors: &[ActorRecord], cx: &UpdateContext<'_>) -> Self {
        round.apply(Command::SetAssists(campaign::assists(cx.save())));
        let sought = campaign::regular_at_large(cx.save(), round.level());
        round.apply(Command::SeekRegular(sought));
        let counter = |side: usize| {
            let score = if round.rules().is_contest { round.sides()[side].tally.score } else { round.score() };
            Counter { glide: Glide::new(score as f32, COUNTING_SECONDS), moved: -1.0 }
        };
        let mut field = Self {
            counters: (0..round.sides().len()).map(counter).collect(),
            news: News::default(),
            has_goal: round.has_met_goal(),
            toward_feat: round.level().goals.map_or(0, |goals| round.toward(goals.feat)),
            scenery: Scenery::new(&round),
            gate: Gate::new(round.level()),
            grand_haul: None,
            round,
            sought,
            cast: Cast::default(),
            knots: Knots::default(),
            breaks: Breaks::default(),
            pops: Pops::default(),
            call_outs: CallOuts::default(),
            intros: Intros::default(),
            seating: Seating::default(),
            hint: hint::Hint::default(),
            drawing_speed: 0.0,
            age: Age::default(),
            touched: 0.0,
            knotted: -1.0,
            dusk: None,
        };
        field.cast.follow(&field.round, 0.0);
        field.cast.sort(field.view(cx.layout, cx.save()), 0.0);
        field.cast.unpack(actors);
        field
    }

    fn view(&self, layout: &Layout, save: &Save) -> View {
        if self.round.sides().len() > 1 {
            return self.scenery.with_gate(View::for_two(layout));
        }
        let view = self.scenery.with_gate(View::of(layout, save.settings.left_handed));
        if self.round.level().goals.is_some() { view.with_goals(layout) } else { view }
    }

    fn moment(&self, cx: &DrawContext<'_>) -> Moment {
        let view = self.view(cx.layout, cx.save);
        let rope = keepsakes::rope(&self.round, cx.save);
        Moment { view, rope, now: self.age.now(cx), ahead: cx.ahead, is_calm: cx.is_calm() }
    }

    /// Lays out each player's HUD.
    fn huds(&self, view: View, save: &Save) -> ArrayVec<Hud, 2> {
        (0..self.counters.len()).map(|side| Hud::of(view, &self.round, side, save.settings.left_handed)).collect()
    }

    /// Does what a finger asks, and shows what comes of it to that finger's player.
    fn apply_for(&mut self, finger: FingerId, command: Command, cx: &mut UpdateContext<'_>) {
        let side = self.round.ropes().iter().find(|rope| rope.finger == finger).map(|rope| rope.side);
        self.round.apply(command);
        // Ten fingers send twenty samples per frame, and few of them change any animal.
        if self.round.has_events() {
            self.show_events_to(side, cx);
        }
    }

    /// Draws the land and the animals, with all that lies on the ground under them and the signs that they wear.
    fn draw_play(&self, canvas: &mut Canvas<'_>, screen: Rect, moment: Moment) {
        let (round, cast, evening) = (&self.round, &self.cast, evening(&self.round));
        self.scenery.draw_under(canvas, screen, evening, moment);
        if round.sides().len() > 1 {
            marks::draw_halves(canvas, moment);
        }
        frost::draw_ground(canvas, round, moment);
        let (sunlight, has_runners) = (self.scenery.sunlight(evening), cast.has_runners(moment.now));
        let draw_gate = |canvas: &mut Canvas<'_>| self.gate.draw(canvas, sunlight, self.breath(moment.now), moment);
        self.call_outs.draw_under(canvas, &self.seating.seats, moment);
        self.intros.draw_under(canvas, round, moment);
        cast.draw_long_shadows(canvas, sunlight, moment);
        self.gate.draw_ground(canvas, moment);
        // The gate is under all that is in play, and comes up over the knots only to have runners pass behind it.
        if !has_runners {
            draw_gate(canvas);
        }
        picnic::draw(canvas, round, self.pops.snacks_in_flight(), moment);
        boss::draw_ground(canvas, round, cast, moment);
        self.draw_hint_under(canvas, moment);
        marks::draw_scents(canvas, round, moment);
        self.knots.draw_under(canvas, cast, round, moment);
        cast.draw_ground(canvas, sunlight, moment);
        if has_runners {
            cast.draw_runners(canvas, moment);
            draw_gate(canvas);
        }
        cast.draw(canvas, moment);
    }

    fn store(&self, cx: &mut UpdateContext<'_>) {
        if !self.round.is_over() {
            let record = RoundRecord::of(&self.round, self.cast.pack());
            campaign::keep(cx.change_save(), Unfinished::Round(record));
        }
    }
}

/// What a riddle's Undo button sends.
pub struct Undo;

impl Controls for Field {
    type Message = Undo;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Undo>) {
        let huds = self.huds(self.view(cx.layout, cx.save), cx.save);
        for (hud, counter) in huds.iter().zip(&self.counters) {
            hud.describe(&self.round, counter.glide.target() as u32, out);
        }
        if self.round.is_riddle() && !self.round.is_over() && !cx.is_offering {
            let icon = Art::IconUndo;
            let face = self.round.last_chance().map_or(Face::Icon(icon), |gone| Face::Fleeting { icon, gone });
            out.button(Control::button("undo", huds[0].undo(), face), Msg::Undo, Undo);
        }
        if !self.round.is_over() {
            let pause = Control::button("pause", huds[0].pause(), Face::Icon(Art::IconPause));
            out.link(pause, Msg::Pause, Go::Pause);
        }
    }

    fn receive(&mut self, _: Undo, cx: &mut UpdateContext<'_>) {
        self.undo(cx);
    }
}

impl Screen for Field {
    fn name(&self) -> &'static str {
        "field"
    }

    fn step(&mut self, cx: &mut UpdateContext<'_>) {
        self.age.step();
        let (now, clock) = (self.age.seconds(), self.round.progress().clock);
        // One who is there from the start is announced by the first step.
        let had_regular = self.age.0 > 1 && keepsakes::has_regular_landed(&self.round);
        let was_frozen = self.round.pasture().frozen > 0;
        self.round.step();
        if was_frozen && self.round.pasture().frozen == 0 {
            cx.play(Cue::Thaw);
        }
        if !had_regular && keepsakes::has_regular_landed(&self.round) {
            cx.play(Cue::RegularLands);
        }
        self.show_events(cx);
        let view = self.view(cx.layout, cx.save());
        if let Some(voice) = self.cast.step(&self.round, view, now) {
            cx.play(voice);
        }
        self.step_hauls(view, cx);
        self.scenery.step(&self.round);
        self.knots.step(now);
        self.pops.step(now);
        self.call_outs.step(now);
        let must_wait = self.hint.has_the_stage(now);
        self.intros.step(&self.round, &self.seating.seats, must_wait, view, now, cx);
        self.count_scores();
        self.announce_goals(cx);
        self.tick(clock, cx);
        self.drawing_speed = (self.drawing_speed * (1.0 - SPEED_SMOOTHING)).floor();
        // A thumb that only rests on the glass is not playing.
        let is_holding = self.round.knots().next().is_some();
        if self.drawing_speed > STIRRING || is_holding || self.round.pasture().treats.iter().any(|it| it.is_calling) {
            self.touched = now;
        }
        self.step_hint(view, cx);
        self.seat_posts(&cx.for_drawing());
        let is_done = |&mut (ended, _): &mut (f32, _)| now >= ended + DUSK_SECONDS && self.cast.are_all_home(view, now);
        if let Some((_, summary)) = self.dusk.take_if(is_done) {
            cx.go(Go::To(Destination::Results(Box::new(summary))));
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        let at = self.view(cx.layout, cx.save()).to_field(touch.at);
        if let Some(rope) =
            self.round.ropes().iter().find(|rope| rope.finger == touch.finger && touch.phase == Phase::Move)
        {
            self.drawing_speed += rope.tip().distance(at).min(100.0) / STEP_SECONDS * SPEED_SMOOTHING;
        }
        let Touch { finger, phase, .. } = touch;
        let command =
            if phase == Phase::Up { Command::Raise { finger, at } } else { Command::Touch { finger, phase, at } };
        self.apply_for(finger, command, cx);
    }

    fn rejoin(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        self.touch(Touch { phase: Phase::Move, ..touch }, cx);
    }

    fn let_go(&mut self, finger: FingerId, cx: &mut UpdateContext<'_>) {
        self.apply_for(finger, Command::ConfirmLift(finger), cx);
    }

    /// Swallows every key but Back and Escape. Those pause the game and Z undoes, so no button needs the arrows or Enter.
    fn key(&mut self, key: Key, cx: &mut UpdateContext<'_>) -> bool {
        if key == Key::Letter('z') {
            self.undo(cx);
        }
        !matches!(key, Key::Back | Key::Escape)
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        self.interrupt(cx);
    }

    fn interrupt(&mut self, cx: &mut UpdateContext<'_>) {
        if !self.round.is_over() {
            cx.go(Go::Pause);
        }
    }

    fn uncover(&mut self, cx: &mut UpdateContext<'_>) {
        self.round.apply(Command::SetAssists(campaign::assists(cx.save())));
    }

    fn is_settling(&self) -> bool {
        self.round.is_over()
    }

    /// Returns the season's tune, which gains layers as the streak grows and has them all in the golden hour.
    fn ambience(&self) -> Ambience {
        let streak = self.round.sides().iter().map(|side| side.tally.streak).max().unwrap_or(0);
        let layers = if self.round.rules().has_streak { 1 + streak.div_ceil(2).min(3) } else { 3 };
        let tune = Some(tunes::of_season(self.round.level().season));
        let layers = if self.round.golden_hour().is_some() { MAX_LAYERS } else { layers as u8 };
        let is_hushed = self.breath(self.age.seconds()).is_some();
        Ambience { tune, layers, is_hushed, finger_speed: self.drawing_speed, ..Ambience::default() }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (moment, round) = (self.moment(cx), &self.round);
        let huds = self.huds(moment.view, cx.save);
        self.draw_play(canvas, cx.layout.screen, moment);
        self.scenery.draw_over(canvas, cx.layout.screen, evening(round), moment);
        if round.rules().can_overflow {
            marks::draw_overflow(canvas, round, moment);
        }
        for (side, counter) in self.counters.iter().enumerate() {
            let counted = Counted { score: counter.glide.at(moment.now), throb: moment.throb(counter.moved) };
            let counted = Some(counted).filter(|_| side > 0 || !cx.is_offering);
            huds[side].draw(canvas, round, counted, &self.news, &self.seating.seats, moment);
        }
        self.draw_hint(canvas, moment);
        slack::draw_ropes(canvas, round, moment);
        self.knots.draw_over(canvas, moment);
        self.breaks.draw(canvas, moment);
        self.pops.draw(canvas, &self.seating.seats, |side| huds[side].star(), moment);
        self.draw_posts(canvas, &huds, moment, cx);
    }

    fn report(&self, cx: &DrawContext<'_>, report: &mut Report) {
        report.round = Some(report::of(&self.round, &self.cast, self.view(cx.layout, cx.save), cx.layout.zoom));
        report.homeward = Some(self.report_homeward(cx));
        self.report_hint(cx, report);
    }
}
