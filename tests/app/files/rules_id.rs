//! The name of the rules, which recordings carry, changes when the rules do.

use crate::player::*;
use glam::{Vec2, vec2};
use sundown_roundup::content::PLAY_CHECKSUM;
use sundown_roundup::dice::Dice;

/// Makes a gesture by chance: a tap, a hold, a swipe, a loop that may be left open or lose its finger, or two loops.
fn fidget(player: &mut Player, dice: &mut Dice) {
    let [from, to] = [0; 2].map(|_| dice.within(vec2(0.0, 110.0), vec2(390.0, 780.0)));
    let [first, second] = [from, to].map(|at| arc(at, dice.between(30.0, 130.0), 0.0, dice.between(0.7, 1.3)));
    let (early, late) = first.split_at(first.len() / 2);
    match dice.pick(6) {
        0 => player.stroke(&line(from, from + dice.direction() * dice.between(0.0, 20.0))),
        1 => player.draw(1, &[from]).run("wait 600").drag(1, &first).touch("up", 1, to),
        2 => player.stroke(&line(from, to)),
        3 => player.stroke(&first),
        4 => player.stroke(early).run("wait 16").stroke(late),
        _ => player.draw_both(&first, &second).touch("up", 1, from).drag(2, &second).touch("up", 2, to),
    };
    player.run(&format!("wait {}", dice.pick(400)));
}

/// Returns what the rules decide of all that is on screen.
fn outcome(player: &mut Player) -> String {
    let state = player.state();
    let round = state.round.map(|round| (round.score, Vec::from_iter(round.animals.iter().map(|animal| animal.at))));
    let balls: Option<Vec<Vec2>> = state.pool.map(|pool| pool.balls);
    format!("{} {round:?} {balls:?} {:?}", state.screen, state.result.map(|result| result.score))
}

#[test]
fn the_checksum_of_play_is_up_to_date() {
    let (mut checksum, mut dice) = (crc32fast::Hasher::new(), Dice::new(1));
    for game in [EVERYBODY, ARMADILLOS, FIRST_LESSON, "stampede", "versus", "table-2", "eight-ball", "eight-ball-easy"]
    {
        let mut player = Player::opening(game, "rate 10");
        for turn in 0..30 {
            fidget(&mut player, &mut dice);
            if turn % 5 == 0 && player.screen() == "pool" {
                player.shoot(dice.between(0.3, 1.0)).run("wait 4000");
            } else if turn == 25 {
                player.run("key escape");
            }
            checksum.update(outcome(&mut player).as_bytes());
        }
    }
    let checksum = checksum.finalize();
    assert!(
        checksum == PLAY_CHECKSUM,
        "The same touches now play differently. If that is meant, set PLAY_CHECKSUM in src/content/rules_id.rs to \
         {checksum:#010x}, so that older recordings get their warning."
    );
}
