//! Pool by keys alone. `docs/pool.md` lists them.

use super::action::PoolAction;
use super::input::PoolInput;
use super::layout::PoolLayout;
use super::mode::Mode;
use crate::input::Key;
use crate::pool::{CUE_BALL, PoolMatch, Table};
use glam::{DVec2, Vec2};

/// What one press changes: the aim and the fine aim in radians, the power and the spin as shares of their full range,
/// and a ball's place in metres.
const TURN: f64 = 0.01;
const TRIM: f64 = 0.001;
const POWER: f64 = 0.05;
const SPIN: f64 = 0.2;
const SHIFT: f64 = 0.015;
/// A held key begins to repeat after this many steps.
const REPEAT_AFTER: u32 = 22;

pub fn press(key: Key, input: &mut PoolInput, layout: &PoolLayout, pool_match: &mut PoolMatch) -> Option<PoolAction> {
    match (key, &input.mode) {
        (Key::Enter | Key::Space, Mode::Aiming) if pool_match.aim.power > 0.0 && !input.is_busy() => {
            return Some(PoolAction::Shoot);
        }
        (Key::Enter | Key::Space, Mode::Towing(_)) => return input.tow(pool_match),
        (Key::Enter | Key::Space | Key::Letter('h'), Mode::Placing | Mode::Spin(_)) => {
            input.change_mode(Mode::Aiming, pool_match)
        }
        (Key::Letter('h'), _) if pool_match.hand().is_some() => input.change_mode(Mode::Placing, pool_match),
        (Key::Letter('c'), _) if pool_match.must_call() => {
            pool_match
                .name_pocket(pool_match.called(None).map(|pocket| (pocket + 1) % Table::green().border.mouths.len()));
            return Some(PoolAction::Called);
        }
        (Key::Letter('l'), mode) if pool_match.has_lasso() => {
            let roped = if let Mode::Towing(tow) = mode { tow.sleeper } else { CUE_BALL };
            match pool_match.targets().iter().find(|&sleeper| sleeper > roped) {
                Some(next) => return Some(input.rope(next, pool_match)),
                None => input.change_mode(Mode::Aiming, pool_match),
            }
        }
        _ => nudge(key, 1.0, input, layout, pool_match),
    }
    None
}

/// Repeats, for one step, a key that has been held for `steps`. It gathers speed the longer it is held.
pub fn hold(key: Key, steps: u32, input: &mut PoolInput, layout: &PoolLayout, pool_match: &mut PoolMatch) {
    if let Some(repeating) = steps.checked_sub(REPEAT_AFTER) {
        let most = if matches!(key, Key::Left | Key::Right) { 1.6 } else { 0.25 };
        nudge(key, (0.12 + f64::from(repeating) * 0.02).min(most), input, layout, pool_match);
    }
}

/// Moves a ball in hand by `shift`, hopping over any ball that is in the way.
fn step_cue_ball(pool_match: &mut PoolMatch, shift: DVec2) {
    let from = pool_match.cue_ball();
    for steps in 1..=100 {
        pool_match.place(from + shift * f64::from(steps));
        if pool_match.cue_ball() != from {
            break;
        }
    }
}

fn nudge(key: Key, presses: f64, input: &mut PoolInput, layout: &PoolLayout, pool_match: &mut PoolMatch) {
    let arrow = match key {
        Key::Left => Vec2::NEG_X,
        Key::Right => Vec2::X,
        Key::Up => Vec2::NEG_Y,
        Key::Down => Vec2::Y,
        _ => Vec2::ZERO,
    };
    let shift = layout.unturned(arrow) * SHIFT * presses.min(1.0);
    let aim = &mut pool_match.aim;
    let mut spin = |way: DVec2| aim.tip = (aim.tip + way * SPIN * presses).clamp_length_max(1.0);
    match (key, &mut input.mode) {
        (_, Mode::Towing(tow)) => tow.pull = (tow.pull + shift).clamp_length_max(0.4),
        (_, Mode::Placing) => step_cue_ball(pool_match, shift),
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
