//! Pool by keys alone. `docs/pool.md` lists them.

use super::hands::{Deed, Hands, Mode};
use super::plan::Plan;
use crate::input::Key;
use crate::pool::{CUE_BALL, Sitting, Table};
use glam::{DVec2, Vec2};

/// What one press does: radians of aim, of fine aim, a share of full power or spin, and metres.
const TURN: f64 = 0.01;
const TRIM: f64 = 0.001;
const POWER: f64 = 0.05;
const SPIN: f64 = 0.2;
const SHIFT: f64 = 0.015;
/// A held key begins to repeat after this many steps.
const REPEAT_AFTER: u32 = 22;

pub fn press(key: Key, hands: &mut Hands, plan: &Plan, sitting: &mut Sitting) -> Option<Deed> {
    match (key, &hands.mode) {
        (Key::Enter | Key::Space, Mode::Aiming) if sitting.aim.power > 0.0 && !hands.is_busy() => {
            return Some(Deed::Shoot);
        }
        (Key::Enter | Key::Space, Mode::Towing(_)) => return hands.tow(sitting),
        (Key::Enter | Key::Space | Key::Letter('h'), Mode::Placing | Mode::Spin) => {
            hands.change_mode(Mode::Aiming, sitting)
        }
        (Key::Letter('h'), _) if sitting.hand().is_some() => hands.change_mode(Mode::Placing, sitting),
        (Key::Letter('c'), _) if sitting.must_call() => {
            sitting.call(sitting.called(None).map(|pocket| (pocket + 1) % Table::green().border.mouths.len()));
            return Some(Deed::Called);
        }
        (Key::Letter('l'), mode) if sitting.has_lasso() => {
            let roped = if let Mode::Towing(tow) = mode { tow.sleeper } else { CUE_BALL };
            match sitting.targets().iter().find(|&sleeper| sleeper > roped) {
                Some(next) => return Some(hands.rope(next, sitting)),
                None => hands.change_mode(Mode::Aiming, sitting),
            }
        }
        _ => nudge(key, 1.0, hands, plan, sitting),
    }
    None
}

/// One step of a key that has been held for `steps`. It gathers speed.
pub fn hold(key: Key, steps: u32, hands: &mut Hands, plan: &Plan, sitting: &mut Sitting) {
    if let Some(repeating) = steps.checked_sub(REPEAT_AFTER) {
        let most = if matches!(key, Key::Left | Key::Right) { 1.6 } else { 0.25 };
        nudge(key, (0.12 + f64::from(repeating) * 0.02).min(most), hands, plan, sitting);
    }
}

/// It hops over a ball that is in the way.
fn step_cue_ball(sitting: &mut Sitting, shift: DVec2) {
    let from = sitting.cue_ball();
    for steps in 1..=100 {
        sitting.place(from + shift * f64::from(steps));
        if sitting.cue_ball() != from {
            break;
        }
    }
}

fn nudge(key: Key, presses: f64, hands: &mut Hands, plan: &Plan, sitting: &mut Sitting) {
    let arrow = match key {
        Key::Left => Vec2::NEG_X,
        Key::Right => Vec2::X,
        Key::Up => Vec2::NEG_Y,
        Key::Down => Vec2::Y,
        _ => Vec2::ZERO,
    };
    let shift = plan.unturned(arrow) * SHIFT * presses.min(1.0);
    let aim = &mut sitting.aim;
    let mut spin = |way: DVec2| aim.tip = (aim.tip + way * SPIN * presses).clamp_length_max(1.0);
    match (key, &mut hands.mode) {
        (_, Mode::Towing(tow)) => tow.pull = (tow.pull + shift).clamp_length_max(0.4),
        (_, Mode::Placing) => step_cue_ball(sitting, shift),
        (Key::Letter('w'), _) => spin(DVec2::Y),
        (Key::Letter('s'), _) => spin(DVec2::NEG_Y),
        (Key::Letter('a'), _) => spin(DVec2::NEG_X),
        (Key::Letter('d'), _) => spin(DVec2::X),
        (Key::Letter('q'), _) => aim.heading += TRIM * presses,
        (Key::Letter('e'), _) => aim.heading -= TRIM * presses,
        (Key::Left | Key::Right, _) => aim.heading -= f64::from(arrow.x) * TURN * presses,
        (Key::Up | Key::Down, Mode::Aiming) => {
            let power = aim.power - f64::from(arrow.y) * POWER * presses;
            aim.power = if power < 1e-6 { 0.0 } else { power.min(1.0) };
        }
        _ => {}
    }
}
