//! `roundup-lab shots`: where the game's physics leaves each shot on the reference table.

use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sundown_roundup::pool::{EventKind, Motion, Simulator, Table};

/// The longest line of input, in bytes. A full rack takes about 1,100.
const LONGEST_LINE: usize = 1 << 20;

/// The highest speed that is accepted, in m/s. A very hard break is 15.
const FASTEST: f64 = 100.0;

/// The fastest spin that is accepted, in rad/s. A very hard break with full follow is about 500.
const FASTEST_SPIN: f64 = 5000.0;

/// The deepest overlap that is accepted, in metres. Less is taken for rounding in the file, and the balls are eased
/// apart.
const DEEPEST_OVERLAP: f64 = 0.001;

#[derive(Deserialize)]
#[serde(expecting = "a shot with an id and balls")]
struct Question {
    id: Value,
    balls: Vec<Ball>,
}

/// A ball's position, velocity and spin.
#[derive(Deserialize)]
#[serde(expecting = "a ball with p, v and w")]
struct Ball {
    p: Vec<f64>,
    v: Vec<f64>,
    w: Vec<f64>,
}

impl Ball {
    /// Returns the ball's motion, or `None` if a vector has the wrong number of parts, which the parser would report
    /// only as stray characters.
    fn motion(&self) -> Option<Motion> {
        let (&[x, y], &[vx, vy], &[wx, wy, wz]) = (&self.p[..], &self.v[..], &self.w[..]) else { return None };
        Some(Motion { position: DVec2::new(x, y), velocity: DVec2::new(vx, vy), spin: DVec3::new(wx, wy, wz) })
    }
}

#[derive(Serialize)]
struct Answer {
    id: Value,
    rest: Vec<Option<DVec2>>,
    pocket: Vec<Option<usize>>,
    duration: f64,
    events: u32,
    /// Why the shot had to be stopped, if it was. That is the engine's failure and not the file's, so the shot still
    /// gets an answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'static str>,
}

/// Returns the line of output for one line of input, or what is wrong with that line.
pub fn answer(line: &str) -> Result<String, String> {
    if line.len() > LONGEST_LINE {
        return Err(format!("the line is longer than the limit of {LONGEST_LINE} bytes"));
    }
    let Question { id, balls } = crate::json_line::parse(line)?;
    let table = Table::reference();
    let motion = |(index, ball): (usize, &Ball)| {
        ball.motion().ok_or_else(|| format!("ball {index} needs two numbers in p, two in v and three in w"))
    };
    let balls = balls.iter().enumerate().map(motion).collect::<Result<Vec<_>, _>>()?;
    check(table, &balls)?;

    let mut simulator = Simulator::new(table);
    simulator.start(balls.iter().copied().map(Some));
    let mut pocket = vec![None; balls.len()];
    while let Some(event) = simulator.step() {
        if let EventKind::Pocket(index) = event.kind {
            pocket[event.ball] = Some(index);
        }
    }
    let duration = simulator.now();
    let rest = (0..balls.len()).map(|ball| Some(simulator.ball_at(ball, duration)?.position)).collect();
    let error = simulator.was_cut_short().then_some("the shot was stopped before it came to rest");
    let answer = Answer { id, rest, pocket, duration, events: simulator.events(), error };
    serde_json::to_string(&answer).map_err(|error| error.to_string())
}

/// Checks that the balls are within the limits and fit on the table. JSON has no infinity or NaN and the parser refuses
/// numbers that overflow, so every value here is finite.
fn check(table: &Table, balls: &[Motion]) -> Result<(), String> {
    if balls.len() > Simulator::MAX_BALLS {
        return Err(format!("{} balls are more than the limit of {}", balls.len(), Simulator::MAX_BALLS));
    }
    let allowed = DEEPEST_OVERLAP * 1000.0;
    for (index, ball) in balls.iter().enumerate() {
        let overlaps = |other: &Motion| table.ball_width() - ball.position.distance(other.position) > DEEPEST_OVERLAP;
        let in_play = table.border.pocket_at(ball.position).is_none();
        let fault = if ball.velocity.length() > FASTEST {
            format!("is faster than the limit of {FASTEST} m/s")
        } else if ball.spin.length() > FASTEST_SPIN {
            format!("spins faster than the limit of {FASTEST_SPIN} rad/s")
        } else if !table.holds(ball.position) {
            format!("is off the table, which is {} by {} m", table.width, table.length)
        } else if in_play && table.border.overlap(ball.position, table.ball.radius) > DEEPEST_OVERLAP {
            format!("is more than {allowed} mm into a cushion")
        } else if let Some(other) = balls[..index].iter().position(overlaps) {
            format!("overlaps ball {other} by more than {allowed} mm")
        } else {
            continue;
        };
        return Err(format!("ball {index} {fault}"));
    }
    Ok(())
}
