//! The event loop: go to the soonest forecast, resolve it, and forecast again for the balls that it changed.

use glam::DVec2;

use super::event::{Event, EventKind};
use super::forecast::{Cause, Forecast, forecast};
use super::impact::{ball_on_ball, ball_on_cushion};
use super::motion::{Course, Motion, Path, Phase};
use super::spacing::{push_apart, push_off, space_balls, space_from_cushion};
use crate::pool::border::Piece;
use crate::pool::layout::{BallSet, Layout};
use crate::pool::table::Table;

/// An overlap no deeper than this, in metres, is rounding and is left alone.
const ROUNDING: f64 = 1e-12;

/// The most passes that one event may make to push a cluster apart.
const MAX_SWEEPS: usize = 1000;

/// The most pushes that a whole shot may make. Only balls jammed with no room to part come near it.
const MAX_NUDGES: u32 = 5_000_000;

/// Plays shots one event at a time. It allocates only when it is made, so keep one and start it again.
#[derive(Clone, Debug)]
pub struct Simulator {
    table: &'static Table,
    /// The time of the last event, in seconds since the strike.
    now: f64,
    on_table: BallSet,
    paths: Vec<Path>,
    /// The paths as they are now.
    courses: Vec<Course>,
    /// Each ball's next event. A meeting of two balls is in the forecast of whichever changed last, unless that holds
    /// something sooner.
    forecasts: Vec<Forecast>,
    /// The ball whose forecast comes first.
    next: Option<usize>,
    /// The balls whose paths have changed since the forecasts were made.
    changed: BallSet,
    events: u32,
    nudges: u32,
}

impl Simulator {
    pub const MAX_BALLS: usize = BallSet::CAPACITY;

    /// A shot with this many events is stopped where it is. A break has a few hundred.
    const MAX_EVENTS: u32 = 100_000;

    /// Makes a simulator with no balls on the table.
    pub fn new(table: &'static Table) -> Self {
        Self {
            table,
            now: 0.0,
            on_table: BallSet::EMPTY,
            paths: Vec::with_capacity(Self::MAX_BALLS),
            courses: Vec::with_capacity(Self::MAX_BALLS),
            forecasts: Vec::with_capacity(Self::MAX_BALLS),
            next: None,
            changed: BallSet::EMPTY,
            events: 0,
            nudges: 0,
        }
    }

    /// Begins a shot with up to [`Self::MAX_BALLS`] balls, numbered in order. `None` is a ball not on the table.
    pub fn start(&mut self, balls: impl IntoIterator<Item = Option<Motion>>) {
        (self.now, self.on_table, self.events, self.nudges) = (0.0, BallSet::EMPTY, 0, 0);
        self.paths.clear();
        self.courses.clear();
        self.forecasts.clear();
        for (ball, motion) in balls.into_iter().take(Self::MAX_BALLS).enumerate() {
            let path = Path::first(self.table, motion.unwrap_or_default());
            self.paths.push(path);
            self.courses.push(path.course(0.0));
            self.forecasts.push(Forecast::NEVER);
            if motion.is_some() {
                self.on_table = self.on_table.with(ball);
            }
        }
        self.changed = self.on_table;
        self.relax();
        self.look_ahead();
    }

    /// Resolves the next event, or returns `None` if every ball is at rest.
    pub fn step(&mut self) -> Option<Event> {
        let ball = self.next?;
        let Forecast { time, cause } = self.forecasts[ball];
        self.now = time;
        for each in self.on_table.iter() {
            self.courses[each] = self.paths[each].course(time);
        }
        let border = &self.table.border;
        let event = match cause {
            Cause::PhaseEnds => self.end_phase(ball),
            Cause::Pocket(pocket) => self.pot(ball, pocket),
            Cause::Ball(other) => self.collide(ball.min(other), ball.max(other)),
            Cause::Rail(rail) => self.bounce(ball, Piece::Flat(border.rails[rail].face), EventKind::Rail(rail)),
            Cause::Nose { mouth, side } => {
                self.bounce(ball, Piece::Round(border.mouths[mouth].noses[side]), EventKind::Jaw(mouth))
            }
            Cause::Jaw { mouth, side } => {
                self.bounce(ball, Piece::Flat(border.mouths[mouth].jaws[side]), EventKind::Jaw(mouth))
            }
        };
        self.events += 1;
        if self.was_cut_short() {
            self.halt();
        } else {
            self.look_ahead();
        }
        Some(event)
    }

    pub fn table(&self) -> &'static Table {
        self.table
    }

    /// Returns the time of the last event.
    pub fn now(&self) -> f64 {
        self.now
    }

    /// Returns the time of the next event, if there is one.
    pub fn next_time(&self) -> Option<f64> {
        self.next.map(|ball| self.forecasts[ball].time)
    }

    pub fn events(&self) -> u32 {
        self.events
    }

    /// Returns whether the shot ran into a limit and was stopped, instead of coming to rest.
    pub fn was_cut_short(&self) -> bool {
        self.events >= Self::MAX_EVENTS || self.nudges >= MAX_NUDGES
    }

    /// Returns a ball's motion at a time between the last event and the next, if the ball is on the table.
    pub fn ball_at(&self, ball: usize, time: f64) -> Option<Motion> {
        self.path(ball).map(|path| path.at(time))
    }

    /// Returns where the balls of a game were at the last event.
    pub fn layout(&self) -> Layout {
        Layout(std::array::from_fn(|ball| self.on_table.has(ball).then(|| self.courses[ball].position)))
    }

    pub(in crate::pool) fn path(&self, ball: usize) -> Option<&Path> {
        self.on_table.has(ball).then(|| &self.paths[ball])
    }

    fn end_phase(&mut self, ball: usize) -> Event {
        self.follow(ball, self.paths[ball].next(self.table));
        self.report(ball, EventKind::Phase(self.paths[ball].phase), 0.0)
    }

    fn pot(&mut self, ball: usize, pocket: usize) -> Event {
        self.on_table = self.on_table.without(ball);
        self.changed = self.changed.with(ball);
        self.report(ball, EventKind::Pocket(pocket), self.courses[ball].velocity.length())
    }

    fn collide(&mut self, ball: usize, other: usize) -> Event {
        let places = space_balls(&self.courses[ball], &self.courses[other], self.table.ball_width());
        let mut first = Motion { position: places[0], ..self.paths[ball].at(self.now) };
        let mut second = Motion { position: places[1], ..self.paths[other].at(self.now) };
        let strength = ball_on_ball(self.table, &mut first, &mut second);
        self.follow(ball, Path::new(self.table, Phase::Sliding, first, self.now));
        self.follow(other, Path::new(self.table, Phase::Sliding, second, self.now));
        self.relax();
        self.report(ball, EventKind::Ball(other), strength)
    }

    fn bounce(&mut self, ball: usize, piece: Piece, kind: EventKind) -> Event {
        let position = space_from_cushion(&self.courses[ball], &piece, self.table.ball.radius);
        let normal = match piece {
            Piece::Flat(face) => -face.normal,
            Piece::Round(nose) => (nose.centre - position).normalize_or_zero(),
        };
        let mut motion = Motion { position, ..self.paths[ball].at(self.now) };
        let strength = ball_on_cushion(self.table, &mut motion, normal);
        self.follow(ball, Path::new(self.table, Phase::Sliding, motion, self.now));
        self.relax();
        self.report(ball, kind, strength)
    }

    fn report(&self, ball: usize, kind: EventKind, strength: f64) -> Event {
        Event { time: self.now, ball, at: self.courses[ball].position, kind, strength }
    }

    fn follow(&mut self, ball: usize, path: Path) {
        self.paths[ball] = path;
        self.courses[ball] = path.course(self.now);
        self.changed = self.changed.with(ball);
    }

    /// Pushes balls apart until nothing overlaps, because spacing one contact can push a ball into its neighbours.
    fn relax(&mut self) {
        let mut suspects = self.changed;
        for _ in 0..MAX_SWEEPS {
            if suspects.is_empty() || self.was_cut_short() {
                break;
            }
            suspects = suspects.iter().fold(BallSet::EMPTY, |moved, ball| moved.or(self.make_room(ball)));
        }
    }

    /// Parts one ball from all that it overlaps, and returns the balls moved.
    fn make_room(&mut self, ball: usize) -> BallSet {
        let (radius, width) = (self.table.ball.radius, self.table.ball_width());
        let too_near = (width - ROUNDING) * (width - ROUNDING);
        let mut moved = BallSet::EMPTY;
        for other in self.on_table.without(ball).iter() {
            if self.courses[ball].position.distance_squared(self.courses[other].position) < too_near {
                let [first, second] = push_apart(self.courses[ball].position, self.courses[other].position, width);
                self.nudge(ball, first);
                self.nudge(other, second);
                moved = moved.with(ball).with(other);
            }
        }
        if let Some((piece, depth)) = self.table.border.deepest(self.courses[ball].position, radius)
            && depth > ROUNDING
        {
            self.nudge(ball, push_off(self.courses[ball].position, &piece, radius));
            moved = moved.with(ball);
        }
        moved
    }

    fn nudge(&mut self, ball: usize, position: DVec2) {
        self.follow(ball, self.paths[ball].moved(self.now, position));
        self.nudges += 1;
    }

    /// Renews the forecasts that a change has made stale, and picks the first. The lowest number wins a tie.
    fn look_ahead(&mut self) {
        let changed = std::mem::take(&mut self.changed);
        let mut soonest = Forecast::NEVER;
        self.next = None;
        for ball in self.on_table.iter() {
            if changed.has(ball) || matches!(self.forecasts[ball].cause, Cause::Ball(other) if changed.has(other)) {
                let others = self.on_table.without(ball);
                self.forecasts[ball] = forecast(self.table, self.now, &self.paths, &self.courses, ball, others);
            }
            if self.forecasts[ball].precedes(&soonest) {
                (soonest, self.next) = (self.forecasts[ball], Some(ball));
            }
        }
    }

    fn halt(&mut self) {
        for ball in self.on_table.iter() {
            self.follow(ball, Path::new(self.table, Phase::Still, self.paths[ball].at(self.now), self.now));
        }
        self.next = None;
    }
}
