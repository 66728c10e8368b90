//! Rivers, bridges and hedges.

use super::*;
use crate::content::Ground;
use crate::geometry::path;

const RIVER: &str = "strips: [(River, 55, [(0, 700), (450, 820), (900, 760)])], bridges: [(680, 790)]";
const HEDGE: &str = "strips: [(Hedge, 30, [(0, 800), (500, 800)])]";

fn field(seed: u64, ground: &str, waves: &str) -> Round {
    long_day(seed, &format!("quota: 1, corner_pond: false, {ground}, waves: [[{waves}]], wave_seconds: 600"))
}

#[test]
fn nobody_walks_rolls_or_charges_into_a_river_or_a_hedge() {
    for (seed, ground) in (0..8).zip([RIVER, HEDGE].into_iter().cycle()) {
        let mut round = field(seed, ground, r#"("flamingo", 6), ("lion", 3), ("armadillo", 5), ("elephant", 1)"#);
        let terrain = round.level().terrain.clone();
        for _ in 0..400 {
            for at in round.wait(0.1).places(|_| true) {
                let is_in_hedge = ground == HEDGE && path::nearest(&terrain.strips[0].path, at).distance(at) < 30.0;
                assert!(!terrain.is_on(Ground::Pond, at) && !is_in_hedge, "seed {seed}: {at}");
            }
        }
    }
}

#[test]
fn a_herd_follows_a_treat_over_the_bridge_and_round_the_hedge() {
    for (seed, ground) in (0..12).zip([RIVER, HEDGE].into_iter().cycle()) {
        let mut round = field(seed, ground, r#"("zebra", 6)"#);
        let first = round.pasture().animals[0].at;
        let far_side = vec2(220.0, if first.y < 780.0 { 1200.0 } else { 380.0 });
        round.finger(1, Phase::Down, first).wait(0.4).finger(1, Phase::Move, far_side).wait(3.0);
        let places = round.let_go_of(1).wait(2.4).places(|_| true);
        assert!(places.iter().all(|at| at.distance(far_side) < 260.0), "seed {seed}: {places:?}");
    }
}

#[test]
fn rope_costs_double_over_a_river_but_not_over_its_bridge_or_a_hedge() {
    let used = |ground: &str, x: f32| {
        let path = (0..=60).map(|step| vec2(x, 640.0 + 5.0 * step as f32));
        ((1.0 - field(1, ground, r#"("zebra", 1)"#).trace(1, path).rope_left(0)) * 4800.0).round()
    };
    assert_eq!([used(RIVER, 680.0), used(HEDGE, 300.0)], [300.0, 300.0]);
    assert!((390.0..440.0).contains(&used(RIVER, 300.0)));
}
