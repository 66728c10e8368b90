//! How the game stands, in two panels and in words.

use super::balls::{art_of, draw_ball};
use super::plan::Plan;
use crate::content::{Filled, content};
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::pool::eight_ball::{self, EIGHT, Ending, Foul, Player, Stage};
use crate::pool::{Bedtime, EightBall, Fixture, Game, Rival, Ruling, Sitting, Trick, puzzles};
use crate::screens::results::{Goal, Story};
use crate::screens::{Destination, Outing};
use crate::ui::plate::{self, Plate};
use glam::{Quat, Vec2};

pub fn draw(canvas: &mut Canvas<'_>, plan: &Plan, sitting: &Sitting) {
    match (sitting.game, sitting.fixture) {
        (Game::Bedtime(game), Fixture::Bedtime(table)) => draw_bedtime(canvas, plan, &game, table, sitting),
        (Game::EightBall(game), fixture) => {
            for (player, rect) in [Player::One, Player::Two].into_iter().zip(plan.panels) {
                draw_player(canvas, rect, &game, player, name_of(player, fixture));
            }
        }
        _ => {}
    }
}

fn draw_bedtime(canvas: &mut Canvas<'_>, plan: &Plan, game: &Bedtime, table: usize, sitting: &Sitting) {
    let (text, [shots, sleepers]) = (&content().text.pool, plan.panels.map(|rect| plate::PANEL.draw(canvas, rect)));
    let (shot, par) = (Filled(&text.shot, game.shots + u32::from(!game.is_cleared())), Filled(&text.par, game.par));
    let room = shots.width() - 14.0;
    canvas.write(format_args!("{shot} · {par}"), shots.at(0.5, 0.33), Lettering::bold(18.0, colour::INK).fitted(room));
    let trick = Lettering::plain(14.0, if game.trick_done { colour::TEAL } else { colour::SOFT_INK });
    let trick_room = if game.trick_done { room - 18.0 } else { room + 6.0 };
    let used = canvas.write(trick_name(game.trick), shots.at(0.5, 0.73), trick.fitted(trick_room));
    if game.trick_done {
        canvas.tinted(Art::IconTick, shots.at(0.5, 0.73) - Vec2::X * (used / 2.0 + 8.0), colour::TEAL);
    }

    let all = puzzles()[table].start.targets().len();
    let (home, pitch) =
        (all - sitting.balls().object_balls().len().min(all), ((sleepers.width() - 16.0) / all as f32).min(28.0));
    for pip in 0..all {
        let at = sleepers.centre() + Vec2::X * pitch * (pip as f32 - (all - 1) as f32 / 2.0);
        if pip < home {
            draw_ball(canvas, Art::BallSleeper, at, pitch * 0.5, Quat::IDENTITY);
        } else {
            canvas.ring(at, pitch * 0.36, 2.0, colour::hex(0xCDB68C));
        }
    }
}

fn draw_player(canvas: &mut Canvas<'_>, rect: Rect, game: &EightBall, player: Player, name: &str) {
    let is_up = game.turn == player;
    let face = if is_up { Plate { face: colour::GOLD, lip: colour::GOLD_LIP, ..plate::PANEL } } else { plate::PANEL }
        .draw(canvas, rect);
    let used = canvas.write(name, face.at(0.5, 0.28), Lettering::plain(16.0, colour::INK).fitted(face.width() - 36.0));
    if is_up {
        let place = Place::at(face.at(0.5, 0.28) - Vec2::X * (used / 2.0 + 9.0));
        canvas.tinted(Art::IconPlay, place.scaled(0.42), colour::INK);
    }
    let Some(group) = game.group(player) else {
        canvas.write(
            &content().text.pool.open_table,
            face.at(0.5, 0.7),
            Lettering::plain(14.0, colour::INK.faded(0.65)),
        );
        return;
    };
    let left = group.balls().and(game.layout.object_balls());
    let left = if left.is_empty() { left.with(EIGHT) } else { left };
    let pitch = ((face.width() - 14.0) / 7.0).min(18.0);
    for (place, ball) in left.iter().enumerate() {
        let at = face.at(0.5, 0.72) + Vec2::X * pitch * (place as f32 - (left.len() - 1) as f32 / 2.0);
        draw_ball(canvas, art_of(&Game::EightBall(*game), ball), at, pitch * 0.52, Quat::IDENTITY);
    }
}

fn name_of(player: Player, fixture: Fixture) -> &'static str {
    let text = &content().text.pool;
    match (fixture, player) {
        (Fixture::EightBall(Rival::Computer(_)), Player::One) => &text.you,
        (Fixture::EightBall(Rival::Computer(_)), Player::Two) => &text.computer,
        _ => &text.players[player as usize],
    }
}

fn trick_name(trick: Trick) -> &'static str {
    &content().text.pool.tricks[trick as usize]
}

/// What to tell the player of a shot, if anything, and whether it was a foul.
pub fn words_for(ruling: Ruling) -> Option<(&'static str, bool)> {
    let text = &content().text.pool;
    Some(match ruling {
        Ruling::Bedtime(ruling) if ruling.lost_hay => (&text.lost_hay, true),
        Ruling::Bedtime(ruling) if ruling.new_trick => (&text.trick_done, false),
        Ruling::EightBall(eight_ball::Ruling::Foul(foul)) => {
            let words = match foul {
                Foul::Scratch => &text.scratch,
                Foul::NothingHit => &text.nothing_hit,
                Foul::WrongBallFirst => &text.wrong_ball,
                Foul::NoCushion => &text.no_cushion,
                Foul::WeakBreak => &text.weak_break,
            };
            (words, true)
        }
        _ => return None,
    })
}

/// For the results screen, once the game is over.
pub fn story(sitting: &Sitting) -> Option<Story> {
    let text = &content().text.pool;
    let story = Story::new(Outing::Pool(sitting.fixture), Destination::Map, vec!["armadillo"]);
    match sitting.game {
        Game::Bedtime(game) if game.is_cleared() => {
            let stars = game.stars();
            let goals = vec![
                Goal { words: text.all_in.clone(), figure: None, is_met: stars.cleared },
                Goal {
                    words: Filled(&text.par, game.par).to_string(),
                    figure: Some(game.shots),
                    is_met: stars.within_par,
                },
                Goal { words: trick_name(game.trick).to_owned(), figure: None, is_met: stars.trick },
            ];
            Some(Story {
                heading: text.cleared.clone(),
                figure: game.shots,
                note: text.shots.clone(),
                goals,
                stars: Some(stars.count().into()),
                ..story
            })
        }
        Game::EightBall(EightBall { stage: Stage::Over { winner, ending }, .. }) => {
            let name = name_of(winner, sitting.fixture);
            let how = match ending {
                Ending::Cleared => &text.by_clearing,
                Ending::EightTooSoon => &text.eight_too_soon,
                Ending::FoulOnTheEight => &text.foul_on_eight,
                Ending::WrongPocket => &text.wrong_pocket,
            };
            Some(Story {
                heading: if name == text.you { text.you_win.clone() } else { Filled(&text.wins, name).to_string() },
                figure: sitting.strokes_played,
                note: text.shots.clone(),
                goals: vec![Goal { words: how.clone(), figure: None, is_met: true }],
                stars: Some(if name == text.computer { 0 } else { 3 }),
                ..story
            })
        }
        _ => None,
    }
}
