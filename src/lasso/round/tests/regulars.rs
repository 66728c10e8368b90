//! Where the day's regular hides.

use super::*;
use crate::content::RegularId;

fn seeking(regular: RegularId) -> Round {
    let mut round = Round::new(regular.day().clone(), regular.day().seed);
    round.apply(Command::SeekRegular(Some(regular)));
    round
}

fn is_regular(animal: &Animal) -> bool {
    animal.regular.is_some()
}

#[test]
fn each_comes_out_alone_within_four_waves_and_changes_nothing_else() {
    for regular in RegularId::all() {
        let (mut round, day) = (seeking(regular), regular.day());
        let mut plain = Round::new(day.clone(), day.seed);
        for _ in 0..3 {
            if round.places(is_regular).is_empty() {
                for round in [&mut round, &mut plain] {
                    round.pasture.animals.clear();
                    round.wait(1.0);
                }
            }
        }
        let out: Vec<&Animal> = round.pasture().animals.iter().filter(|animal| is_regular(animal)).collect();
        assert!(matches!(out[..], [one] if one.species == regular.get().species && !one.is_boss()), "{}", day.id);
        assert_eq!(round.places(|_| true), plain.places(|_| true), "{}", day.id);
    }
}

#[test]
fn one_who_has_gone_home_is_told_of_once_and_does_not_come_again() {
    let mut round = seeking(RegularId(0));
    let is_home = |event: &RoundEvent| matches!(event, RoundEvent::RegularHome { regular: RegularId(0), .. });
    assert_eq!(round.catch(|_| true).count_events(is_home), 0);
    round.wait_until(|round| round.loose() > 0);
    assert_eq!(round.places(is_regular).len(), 1);
    assert_eq!(round.catch(|_| true).count_events(is_home), 1);
    round.wait_until(|round| round.loose() > 0).catch(|_| true).wait_until(|round| round.loose() > 0);
    assert_eq!((round.places(|it| it.species == species("zebra")).len(), round.places(is_regular).len()), (3, 0));
}

#[test]
fn one_who_came_home_in_another_copy_of_the_game_becomes_an_ordinary_animal() {
    let mut round = seeking(RegularId::of_day("day-11").unwrap());
    let before = (round.places(is_regular).len(), round.loose());
    round.apply(Command::SeekRegular(None));
    assert_eq!((before, round.places(is_regular).len()), ((1, round.loose()), 0));
}
