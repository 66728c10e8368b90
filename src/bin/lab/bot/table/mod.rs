//! The bot at a Bedtime table. It reads the balls off the screen, and tries shots in a simulator of its own.

mod controls;
mod finger;

use super::Skill;
use super::phone::Phone;
use controls::Controls;
use finger::Finger;
use sundown_roundup::pool::{self, Bedtime, Contest, Search, Shot, Stroke, Table, Zone, puzzles};
use sundown_roundup::screens::report::ResultReport;

/// The milliseconds from seeing something to acting on it.
const REACTION: u32 = 250;
const EXPERT: pool::Skill =
    pool::Skill { ideas: 600, finalists: 16, rehearsals: 6, spin: 0.8, foresight: 1.0, wobble: 0.002 };
/// The novice's skill: it sees few shots, uses no spin, and misjudges the line.
const NOVICE: pool::Skill =
    pool::Skill { ideas: 12, finalists: 3, rehearsals: 2, spin: 0.0, foresight: 0.0, wobble: 0.025 };
/// How often the expert will put the handle back and think again, on one shot.
const SECOND_THOUGHTS: u64 = 3;
/// How much less than it planned a drawn shot may be worth, where a pot is worth 1.
const DISAPPOINTMENT: f64 = 0.6;
const MAX_SHOTS: u32 = 200;

/// Plays a table until it is cleared. `table` is an index into the campaign's tables.
pub fn play(table: usize, skill: Skill, seed: u64, phone: &mut Phone) -> Result<ResultReport, String> {
    // At a table there are only two skills.
    let skill = if matches!(skill, Skill::Skilled | Skill::Expert) { Skill::Expert } else { Skill::Novice };
    let puzzle = &puzzles()[table];
    phone.say(format_args!("open {}", puzzle.id))?;
    let mut controls = Controls::new(Finger::new(phone, skill, seed))?;
    while controls.seen.balls.len() > 1 {
        if controls.seen.shots >= MAX_SHOTS {
            return Err(format!("`{}` was not cleared in {MAX_SHOTS} shots", puzzle.id));
        }
        take_shot(&puzzle.start, skill, &mut controls)?;
        controls.watch()?;
    }
    phone.results()
}

/// Plans and plays one shot. Of `start` it uses only the trick and the par, which are on screen.
fn take_shot(start: &Bedtime, skill: Skill, controls: &mut Controls<'_>) -> Result<(), String> {
    let seed = u64::from(controls.seen.shots) * (SECOND_THOUGHTS + 1);
    let plan = |game: &Bedtime, seed: u64| {
        Search::new(Table::green(), game, if skill == Skill::Expert { EXPERT } else { NOVICE }, seed).finish()
    };
    // The novice does not try for the trick.
    let mut game = Bedtime { trick_done: controls.seen.trick_done || skill == Skill::Novice, hand: None, ..*start };
    if controls.seen.in_hand {
        let in_hand = Bedtime { layout: controls.layout(), hand: Some(Zone::Anywhere), ..game };
        plan(&in_hand, seed).place.into_iter().try_for_each(|spot| controls.place(spot))?;
    }
    game.layout = controls.layout();
    if skill == Skill::Novice {
        let stroke = plan(&game, seed).stroke;
        controls.point(stroke.heading)?;
        controls.pull(stroke.power, 1)?;
        return controls.let_go();
    }
    for thought in 0..=SECOND_THOUGHTS {
        let meant = plan(&game, seed + thought).meant;
        controls.set_spin(meant.tip)?;
        controls.point(meant.heading)?;
        controls.trim(meant.heading)?;
        controls.pull(meant.power, 2)?;
        if thought == SECOND_THOUGHTS || worth(&game, controls.stroke()) > worth(&game, meant) - DISAPPOINTMENT {
            break;
        }
        controls.put_back()?;
    }
    controls.let_go()
}

fn worth(game: &Bedtime, stroke: Stroke) -> f64 {
    let mut shot = Shot::new(Table::green());
    shot.begin(&game.layout, stroke);
    game.worth(Table::green(), shot.finish(), None, EXPERT.foresight)
}
