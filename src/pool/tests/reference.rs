//! Tests of the engine against figures computed with pooltool 0.6.0, on the reference table.

use glam::{DVec2, DVec3};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::soundness::assert_sound;
use crate::pool::{EventKind, Motion, Simulator, Strike, Table};

#[derive(Deserialize)]
struct StrikeCase {
    #[serde(rename = "V")]
    speed: f64,
    phi: f64,
    theta: f64,
    a: f64,
    b: f64,
    v: DVec2,
    w: DVec3,
}

#[derive(Deserialize)]
struct ShotCase {
    id: String,
    balls: Vec<Ball>,
    expect: Option<Expected>,
}

impl ShotCase {
    fn motions(&self) -> impl Iterator<Item = Option<Motion>> {
        self.balls.iter().map(|ball| Some(Motion { position: ball.p, velocity: ball.v, spin: ball.w }))
    }
}

#[derive(Deserialize)]
struct Ball {
    p: DVec2,
    v: DVec2,
    w: DVec3,
}

#[derive(Deserialize)]
struct Expected {
    rest: Vec<Option<DVec2>>,
    pocket: Vec<Option<usize>>,
    duration: f64,
}

fn cases<T: DeserializeOwned>(lines: &str, count: usize) -> Vec<T> {
    let cases: Vec<T> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), count);
    cases
}

#[test]
fn forty_strikes_give_the_reference_speed_and_spin() {
    for case in cases::<StrikeCase>(include_str!("fixtures/strikes.jsonl"), 40) {
        let strike =
            Strike { speed: case.speed, heading: case.phi, elevation: case.theta, left: case.a, above: case.b };
        let ball = strike.apply(Table::reference(), DVec2::ZERO);
        assert!(ball.velocity.distance(case.v) < 1e-6, "{strike:?} gave {ball:?}");
        assert!(ball.spin.distance(case.w) < 1e-9, "{strike:?} gave {ball:?}");
    }
}

#[test]
fn reference_shots_end_within_a_tenth_of_a_millimetre() {
    let mut simulator = Simulator::new(Table::reference());
    for case in cases::<ShotCase>(include_str!("fixtures/shots.jsonl"), 22) {
        simulator.start(case.motions());
        let mut pockets = vec![None; case.balls.len()];
        while let Some(event) = simulator.step() {
            if let EventKind::Pocket(pocket) = event.kind {
                pockets[event.ball] = Some(pocket);
            }
        }
        let (id, expected) = (case.id, case.expect.unwrap());
        assert_eq!(pockets, expected.pocket, "{id}");
        assert!((simulator.now() - expected.duration).abs() < 1e-3, "{id}");
        for (ball, centre) in simulator.layout().iter() {
            assert!(centre.distance(expected.rest[ball].unwrap()) < 1e-4, "{id}, ball {ball}");
        }
    }
}

#[test]
fn frozen_pressed_and_overlapping_balls_come_soundly_to_rest() {
    let mut simulator = Simulator::new(Table::reference());
    for case in cases::<ShotCase>(include_str!("fixtures/hard.jsonl"), 13) {
        simulator.start(case.motions());
        assert_sound(&mut simulator, &case.id);
    }
}
