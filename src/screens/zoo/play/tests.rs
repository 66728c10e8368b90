//! Seeded storms of fingers, after which nothing may be lost or stuck.

use super::toy::ToyKind::*;
use super::*;
use crate::geometry::Rect;
use crate::input::FingerId;

const TOYS: [ToyKind; 9] = [Ball, Fountain, Pinwheel, Skateboard, Drum, Yarn, Balloon, Trampoline, Bubbles];

fn room(width: f32, height: f32) -> Room {
    let screen = Rect::new(0.0, 0.0, width, height);
    Room { floor: screen.inset([height * 0.5, 100.0, 120.0, 100.0]), air: screen.inset([195.0, 40.0, 0.0, 40.0]) }
}

fn pen(species: SpeciesId, heads: usize) -> Playpen {
    let toy = Some(TOYS[species.0 % TOYS.len()]);
    let household = Household { species, members: vec![None; heads], toy, fastest_fall: 300.0, beat_seconds: 0.5 };
    Playpen::new(&household, room(700.0, 1500.0), false)
}

fn wait(pen: &mut Playpen, steps: usize) {
    for _ in 0..steps {
        pen.step();
        pen.take_events().for_each(drop);
        let bodies = pen.residents.iter().map(|it| it.body).chain(pen.foods.iter().map(|it| it.body));
        for body in bodies.chain(pen.toy.iter().map(|it| it.body)) {
            assert!(pen.room.air.grown(1.0).contains(body.seen()) && body.height >= 0.0, "{body:?} in {:?}", pen.room);
        }
    }
}

/// Has ten fingers land on things, fling them at and beyond every edge, drop out and be cancelled.
fn storm(pen: &mut Playpen, dice: &mut Dice) {
    for _ in 0..250 {
        let finger = dice.pick(MAX_FINGERS) as FingerId;
        let anywhere = dice.within(Vec2::splat(-600.0), Vec2::splat(2200.0));
        let resident = dice.pick(pen.residents.len());
        match dice.pick(24) {
            0..6 => {
                pen.let_go(finger);
                let toy = pen.toy.as_ref().map_or(anywhere, Toy::middle);
                pen.land(finger, [pen.residents[resident].middle(), toy, anywhere][dice.pick(3)]);
            }
            6 | 7 => {
                pen.let_go(finger);
                pen.land_on_basket(finger, anywhere);
            }
            8 => pen.toss_food(anywhere, resident),
            9 => pen.let_go(finger),
            10 if dice.pick(4) == 0 => pen.rehouse([room(1700.0, 700.0), room(700.0, 1500.0)][dice.pick(2)]),
            11..14 => {
                pen.move_finger(finger, anywhere, true);
                pen.let_go(finger);
            }
            _ => pen.move_finger(finger, anywhere, false),
        }
        wait(pen, dice.pick(6));
    }
    (0..MAX_FINGERS).for_each(|finger| pen.let_go(finger as FingerId));
}

#[test]
fn nothing_leaves_the_screen_in_a_storm_and_afterwards_everyone_lands_and_all_the_food_is_eaten() {
    for species in SpeciesId::all() {
        let mut pen = pen(species, 3 + species.0 % 5);
        storm(&mut pen, &mut Dice::new(species.0 as u64));
        let mut has_landed = vec![false; pen.residents.len()];
        let is_over = (0..120).any(|_| {
            wait(&mut pen, 50);
            for (has_landed, resident) in has_landed.iter_mut().zip(&pen.residents) {
                *has_landed |= resident.is_free() && pen.room.floor.grown(1.0).contains(resident.body.seen());
            }
            pen.foods.is_empty() && !has_landed.contains(&false)
        });
        assert!(is_over, "{}: {has_landed:?}, {:?}", species.get().name, pen.foods);
        assert!(pen.residents.iter().any(|resident| resident.meals > 0));
    }
}

#[test]
fn the_animals_take_turns_with_every_toy_that_a_finger_sets_going() {
    for species in SpeciesId::all() {
        let (mut pen, mut players) = (pen(species, 2), [false; 2]);
        for round in 0..300 {
            if round % 100 == 0 {
                pen.prod_toy(None);
            }
            wait(&mut pen, 10);
            for (has_played, resident) in players.iter_mut().zip(&pen.residents) {
                let is_playing = resident.act.is_some_and(|act| act.clip == crate::content::Move::Play);
                *has_played |= is_playing || resident.footing == Footing::Toy;
            }
        }
        let toy = pen.toy.unwrap();
        assert!(players == [true; 2] && toy.plays >= 2, "{:?}: {players:?}, {} plays", toy.kind, toy.plays);
    }
}
