//! The aiming guide: the start of the very shot that would be played, so it includes squirt, throw, follow and draw.

use glam::DVec2;

use super::cue::Stroke;
use super::engine::{Event, EventKind, Path, Phase, Simulator};
use super::layout::{CUE_BALL, Layout};

/// How many straight pieces stand for the curve of a sliding ball.
const SLIDE_PIECES: usize = 12;

/// The most points in a trail: its start, a slide and a roll. There can be no more between two contacts.
const MAX_POINTS: usize = SLIDE_PIECES + 2;

/// The first thing that the cue ball meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Ball(usize),
    Cushion,
    Pocket(usize),
    /// The cue ball stops short of everything.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guide {
    pub contact: Contact,
    /// The cue ball's centre at the moment of contact.
    pub ghost: DVec2,
    /// The cue ball's trail up to the contact.
    pub approach: Trail,
    /// The cue ball's trail after the contact, if it bounces.
    pub cue_exit: Option<Trail>,
    /// The trail of the ball that the cue ball hits.
    pub object_exit: Option<Trail>,
    /// The trail one link further on: that of the object ball off a rail, or of the next ball that it hits. If the cue
    /// ball met a cushion first, this is the trail of the ball that it hits then.
    pub onward: Option<Trail>,
}

impl Guide {
    /// Plays the stroke on a spare simulator, as far as the guide shows. Returns `None` if there is no cue ball.
    pub fn trace(simulator: &mut Simulator, layout: &Layout, stroke: Stroke) -> Option<Self> {
        simulator.start(stroke.launch(simulator.table(), layout));
        let mut approach = Tracker::new(simulator, CUE_BALL)?;
        let (contact, ghost) = loop {
            let event = simulator.step()?;
            approach.note(simulator, &event);
            if approach.path.is_none() {
                break (contact_of(event.kind), event.at);
            }
        };

        let (mut exits, lead) = match contact {
            Contact::Ball(ball) => ([Tracker::new(simulator, CUE_BALL), Tracker::new(simulator, ball), None], 1),
            Contact::Cushion => ([Tracker::new(simulator, CUE_BALL), None, None], 0),
            Contact::Pocket(_) | Contact::Nothing => ([None, None, None], 0),
        };
        while exits.iter().flatten().any(Tracker::is_watching)
            && let Some(event) = simulator.step()
        {
            let next = exits[lead].as_ref().and_then(|lead| lead.passes_on(&event));
            exits.iter_mut().flatten().for_each(|exit| exit.note(simulator, &event));
            if let Some(ball) = next {
                exits[2] = Tracker::new(simulator, ball);
            }
        }
        let [cue_exit, object_exit, onward] = exits.map(|exit| Some(exit?.trail));
        Some(Self { contact, ghost, approach: approach.trail, cue_exit, object_exit, onward })
    }

    /// Returns the trails of object balls, in the order that they begin.
    pub fn object_trails(&self) -> impl Iterator<Item = &Trail> {
        self.object_exit.iter().chain(&self.onward)
    }

    /// Returns the pocket in which an object ball's trail ends.
    pub fn pot(&self) -> Option<usize> {
        self.object_trails().find_map(Trail::pocket)
    }

    /// Returns the pocket in which a trail of this object ball ends.
    pub fn pot_of(&self, ball: usize) -> Option<usize> {
        self.object_trails().filter(|trail| trail.ball == ball).find_map(Trail::pocket)
    }
}

fn contact_of(kind: EventKind) -> Contact {
    match kind {
        EventKind::Ball(ball) => Contact::Ball(ball),
        EventKind::Rail(_) | EventKind::Jaw(_) => Contact::Cushion,
        EventKind::Pocket(pocket) => Contact::Pocket(pocket),
        EventKind::Phase(_) => Contact::Nothing,
    }
}

/// The way of one ball's centre until it next meets something or stops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trail {
    pub ball: usize,
    points: [DVec2; MAX_POINTS],
    count: usize,
    /// What ends the trail. A ball that drops after touching only jaws, and the rails that lead to its pocket, ends in
    /// that pocket.
    pub ends_at: Contact,
}

impl Trail {
    /// Returns the trail's points, of which there is always at least one.
    pub fn points(&self) -> &[DVec2] {
        &self.points[..self.count]
    }

    pub fn end(&self) -> DVec2 {
        self.points[self.count - 1]
    }

    pub fn pocket(&self) -> Option<usize> {
        if let Contact::Pocket(pocket) = self.ends_at { Some(pocket) } else { None }
    }

    pub fn length(&self) -> f64 {
        self.points().windows(2).map(|piece| piece[0].distance(piece[1])).sum()
    }

    /// Returns the point `distance` metres along the trail, or its end if it is shorter. This serves to space dots
    /// evenly, and to cut an arrow short.
    pub fn along(&self, mut distance: f64) -> DVec2 {
        for piece in self.points().windows(2) {
            let length = piece[0].distance(piece[1]);
            if distance < length && length > 0.0 {
                return piece[0].lerp(piece[1], distance.max(0.0) / length);
            }
            distance -= length;
        }
        self.end()
    }

    fn push(&mut self, point: DVec2) {
        self.count = MAX_POINTS.min(self.count + 1);
        self.points[self.count - 1] = point;
    }
}

/// Lays a trail behind one ball as events go by.
struct Tracker {
    /// The path that the ball is on, until the trail ends.
    path: Option<Path>,
    trail: Trail,
    /// Whether the trail ended at a cushion, and the ball may yet drop with no real bounce.
    is_rattling: bool,
    /// The pockets to which every rail that the ball has touched leads, a bit for each.
    pockets_ahead: u8,
}

impl Tracker {
    fn new(simulator: &Simulator, ball: usize) -> Option<Self> {
        let path = *simulator.path(ball)?;
        let points = [path.at(simulator.now()).position; MAX_POINTS];
        let trail = Trail { ball, points, count: 1, ends_at: Contact::Nothing };
        Some(Self { path: Some(path), trail, is_rattling: false, pockets_ahead: u8::MAX })
    }

    fn is_watching(&self) -> bool {
        self.path.is_some() || self.is_rattling
    }

    /// Returns the object ball that carries the shot on, if this event ends the trail.
    fn passes_on(&self, event: &Event) -> Option<usize> {
        self.path.filter(|_| event.involves(self.trail.ball))?;
        let next = match event.kind {
            EventKind::Ball(other) if other != self.trail.ball => other,
            EventKind::Ball(_) | EventKind::Rail(_) => event.ball,
            _ => return None,
        };
        (next != CUE_BALL).then_some(next)
    }

    fn note(&mut self, simulator: &Simulator, event: &Event) {
        if self.is_watching() && event.involves(self.trail.ball) {
            self.is_rattling = match event.kind {
                EventKind::Jaw(_) => true,
                EventKind::Rail(rail) => {
                    let [one, other] = simulator.table().border.rails[rail].pockets;
                    self.pockets_ahead &= 1 << one | 1 << other;
                    self.pockets_ahead != 0
                }
                EventKind::Phase(_) => self.is_rattling,
                EventKind::Ball(_) => false,
                EventKind::Pocket(pocket) => {
                    if self.pockets_ahead & 1 << pocket != 0 {
                        self.trail.ends_at = Contact::Pocket(pocket);
                    }
                    false
                }
            };
        }
        let Some(path) = self.path.filter(|_| event.involves(self.trail.ball)) else { return };
        let pieces = if path.phase == Phase::Sliding { SLIDE_PIECES } else { 1 };
        for piece in 1..=pieces {
            let time = path.began + (event.time - path.began) * piece as f64 / pieces as f64;
            self.trail.push(path.at(time).position);
        }
        self.trail.ends_at = match contact_of(event.kind) {
            Contact::Ball(ball) if ball == self.trail.ball => Contact::Ball(event.ball),
            contact => contact,
        };
        self.path = simulator.path(self.trail.ball).copied().filter(|_| event.kind == EventKind::Phase(Phase::Rolling));
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::FRAC_PI_2;

    use super::*;
    use crate::pool::Table;
    use crate::pool::tests::{layout, played};

    /// Returns the guide for a stroke straight up the green.
    fn guide(balls: &[(f64, f64)], power: f64, follow: f64) -> Guide {
        let stroke = Stroke { heading: FRAC_PI_2, power, tip: DVec2::Y * follow };
        Guide::trace(&mut Simulator::new(Table::green()), &layout(balls), stroke).unwrap()
    }

    #[test]
    fn the_ghost_touches_the_ball_and_the_exits_part_to_either_side() {
        let guide = guide(&[(0.5, 0.4), (0.545, 0.8)], 0.5, 0.0);
        assert_eq!(guide.contact, Contact::Ball(1));
        assert!((guide.ghost.distance(DVec2::new(0.545, 0.8)) - Table::green().ball_width()).abs() < 1e-5);
        assert!(guide.approach.along(0.1).distance(DVec2::new(0.5, 0.5)) < 1e-9);
        assert!((guide.approach.length() - (guide.ghost.y - 0.4)).abs() < 1e-5);
        assert!(guide.cue_exit.unwrap().along(0.1).x < 0.45);
        assert!(guide.object_exit.unwrap().along(0.1).x > 0.58);
    }

    #[test]
    fn the_cue_balls_exit_shows_follow_and_draw() {
        let exit = |follow| guide(&[(0.5, 0.5), (0.5, 0.7)], 0.6, follow).cue_exit.unwrap().along(0.15).y;
        assert!(exit(1.0) > 0.7);
        assert!(exit(-1.0) < 0.55);
    }

    #[test]
    fn a_stroke_too_soft_to_arrive_shows_no_contact() {
        let guide = guide(&[(0.5, 0.2), (0.5, 1.4)], 0.0, 0.0);
        assert_eq!((guide.contact, guide.cue_exit, guide.object_exit), (Contact::Nothing, None, None));
    }

    #[test]
    fn a_pot_that_the_guide_shows_happens_be_it_plain_a_bank_a_kick_or_a_combination() {
        let balls = layout(&[(0.5, 0.6), (0.3, 1.1), (0.15, 1.42), (0.72, 0.66)]);
        let (mut simulator, mut kinds) = (Simulator::new(Table::green()), [0; 4]);
        for notch in 0..1200 {
            let stroke = Stroke { heading: f64::from(notch) * 0.005, power: 0.55, tip: DVec2::ZERO };
            let guide = Guide::trace(&mut simulator, &balls, stroke).unwrap();
            let Some(pocket) = guide.pot() else { continue };
            let journeys = played(Table::green(), &balls, stroke).journeys;
            assert!(journeys[1..].iter().any(|journey| journey.pocket == Some(pocket)), "{stroke:?}");
            kinds[match guide.object_exit.map(|exit| exit.ends_at) {
                Some(Contact::Pocket(_)) => 0,
                Some(Contact::Ball(_)) => 1,
                Some(_) => 2,
                None => 3,
            }] += 1;
        }
        assert!(kinds.iter().all(|&count| count > 0), "{kinds:?}");
    }

    #[test]
    fn a_miss_shows_the_rebound_from_the_cushion() {
        let guide = guide(&[(0.5, 0.4), (0.8, 0.8)], 0.5, 0.0);
        assert_eq!(guide.contact, Contact::Cushion);
        assert!(guide.cue_exit.unwrap().along(0.2).y < guide.ghost.y - 0.19);
    }
}
