//! How the game stands, in two panels.

use super::balls::{art_of, draw_ball};
use super::layout::PoolLayout;
use super::summary::{name_of, trick_name};
use crate::geometry::Rect;
use crate::language::{Msg, Phrase};
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::pool::eight_ball::{EIGHT, Player};
use crate::pool::{Bedtime, EightBall, Game, PoolGameId, PoolMatch, puzzles};
use crate::screens::Description;
use crate::ui::plate::{self, Plate};
use crate::ui::{Control, Role};
use glam::{Quat, Vec2, vec2};

pub fn draw(canvas: &mut Canvas<'_>, layout: &PoolLayout, pool_match: &PoolMatch) {
    match (pool_match.game, pool_match.id) {
        (Game::Bedtime(game), PoolGameId::Bedtime(table)) => draw_bedtime(canvas, layout, &game, table, pool_match),
        (Game::EightBall(game), id) => {
            for (player, rect) in [Player::One, Player::Two].into_iter().zip(layout.panels) {
                draw_player(canvas, rect, &game, player, name_of(player, id));
            }
        }
        _ => {}
    }
}

/// Adds the shot and the par to the screen's controls or, in eight-ball, how many balls each player has left.
pub fn describe<M>(layout: &PoolLayout, pool_match: &PoolMatch, out: &mut Description<'_, M>) {
    match pool_match.game {
        Game::Bedtime(game) => out.show(Control::new("shot", Role::Text, layout.panels[0]), shot_and_par(&game)),
        Game::EightBall(game) => {
            for ((player, id), rect) in
                [(Player::One, "player-1"), (Player::Two, "player-2")].into_iter().zip(layout.panels)
            {
                let value = game.group(player).map(|group| game.layout.object_balls().and(group.balls()).len() as u32);
                out.show(Control { value, ..Control::new(id, Role::Text, rect) }, name_of(player, pool_match.id));
            }
        }
    }
}

fn shot_and_par(game: &Bedtime) -> Phrase {
    let [shot, par] = shot_then_par(game);
    Phrase::pool_shot_and_par(shot, par)
}

fn shot_then_par(game: &Bedtime) -> [Phrase; 2] {
    [Phrase::pool_shot(game.shots + u32::from(!game.is_cleared())), Phrase::pool_par(game.par)]
}

fn draw_bedtime(canvas: &mut Canvas<'_>, layout: &PoolLayout, game: &Bedtime, table: usize, pool_match: &PoolMatch) {
    let [shots, sleepers] = layout.panels.map(|rect| plate::PANEL.draw(canvas, rect));
    let (room, trick) = (shots.width() - 10.0, trick_name(game.trick));
    let count = Lettering::bold(18.0, colour::INK).fitted(room);
    let name = Lettering::plain(14.0, if game.trick_done { colour::TEAL } else { colour::SOFT_INK }).fitted(room);
    // Words that are too long for one panel take both: the shot over the par, and the sleepers over the trick.
    let is_cramped = canvas.measure(count).is_cramped(shot_and_par(game))
        || canvas.measure(name.fitted(room - 16.0)).is_cramped(trick);
    let (pips, star) = if is_cramped {
        for (words, down) in shot_then_par(game).into_iter().zip([0.28, 0.73]) {
            canvas.write(words, shots.at(0.5, down), count);
        }
        canvas.write(trick, sleepers.at(0.5, 0.75), name);
        let badge = sleepers.at(1.0, 1.0) + vec2(-4.0, 7.0);
        canvas.disc(badge, 9.5, colour::INK);
        canvas.disc(badge, 8.0, colour::PAPER);
        (sleepers.at(0.5, 0.3), badge)
    } else {
        canvas.write(shot_and_par(game), shots.at(0.5, 0.33), count);
        let middle = shots.at(0.5, 0.74) + Vec2::X * 8.0;
        (sleepers.centre(), middle - Vec2::X * (canvas.write(trick, middle, name.fitted(room - 16.0)) / 2.0 + 9.0))
    };
    if game.trick_done {
        canvas.tinted(Art::IconTick, star, colour::TEAL);
    } else {
        canvas.tinted(Art::Sparkle, Place::at(star).scaled(0.5), colour::GOLD_LIP);
    }

    let all = puzzles()[table].start.targets().len();
    let (home, pitch) = (
        all - pool_match.balls().object_balls().len().min(all),
        ((sleepers.width() - 16.0) / all as f32).min(if is_cramped { 22.0 } else { 28.0 }),
    );
    for pip in 0..all {
        let at = pips + Vec2::X * pitch * (pip as f32 - (all - 1) as f32 / 2.0);
        if pip < home {
            draw_ball(canvas, Art::BallSleeper, at, pitch * 0.5, Quat::IDENTITY);
        } else {
            canvas.ring(at, pitch * 0.36, 2.0, colour::hex(0xCDB68C));
        }
    }
}

fn draw_player(canvas: &mut Canvas<'_>, rect: Rect, game: &EightBall, player: Player, name: Phrase) {
    let winner = game.winner();
    let is_up = winner.unwrap_or(game.turn) == player;
    let face = if is_up { Plate { face: colour::GOLD, lip: colour::GOLD_LIP, ..plate::PANEL } } else { plate::PANEL }
        .draw(canvas, rect);
    let middle = face.at(0.5, 0.28) + Vec2::X * if is_up { 6.0 } else { 0.0 };
    let used = canvas.write(name, middle, Lettering::plain(16.0, colour::INK).fitted(face.width() - 22.0));
    if is_up {
        let place = Place::at(middle - Vec2::X * (used / 2.0 + 8.0));
        canvas.tinted(if winner.is_some() { Art::Sparkle } else { Art::IconPlay }, place.scaled(0.42), colour::INK);
    }
    let Some(group) = game.group(player) else {
        let words = winner.map_or(Msg::PoolOpenTable, |_| if is_up { Msg::PoolWinner } else { Msg::PoolRunnerUp });
        canvas.write(
            words,
            face.at(0.5, 0.7),
            Lettering::plain(14.0, colour::INK.faded(0.65)).fitted(face.width() - 10.0),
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
