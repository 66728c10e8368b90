//! Saves that are sound in form, but whose numbers no game could have written. `fuzz/` goes much further.

use crate::fixtures::records;
use crate::player::*;
use crate::saves::with_checksum;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use sundown_roundup::save::envelope::{Contents, unseal};
use sundown_roundup::save::transfer;
use sundown_roundup::save::vault::COPIES;

/// Rings the first animal or draws the sling, whichever there is.
fn play_a_little(player: &mut Player) {
    let state = player.state();
    if let Some(animal) = state.round.as_ref().and_then(|round| round.animals.first()) {
        player.stroke(&circle(animal.at.clamp_length_max(1e6), 70.0));
    } else if let Some(pool) = state.pool {
        player.stroke(&line(pool.pull[0], pool.pull[1]));
    }
    player.run("wait 300");
}

fn records_after_playing(level: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with_save_in(folder.path(), &format!("open {level}\nwait 3000"));
    play_a_little(&mut player);
    player.run("suspend");
    let mut records = records(&folder.path().join(COPIES[0]));
    records["levels"] = json!([{ "level": "day-1", "stars": [true, true, true], "best": 1 }]);
    (records["stampedes"], records["setbacks"]) = (json!([1]), json!({ level: 1 }));
    records
}

/// Returns the file that a game of this version would write for some JSON.
fn sealed(version: u64, json: &str) -> Vec<u8> {
    with_checksum(&format!("SUNDOWN-ROUNDUP {version} 1 {}\n{json}", json.len()))
}

/// Visits every number, with the name of the field that it is in.
fn each_number(value: &mut Value, field: &str, visit: &mut impl FnMut(&str, &mut Value)) {
    match value {
        Value::Number(_) => visit(field, value),
        Value::Array(items) => items.iter_mut().for_each(|item| each_number(item, field, visit)),
        Value::Object(fields) => fields.iter_mut().for_each(|(name, item)| each_number(item, name, visit)),
        _ => {}
    }
}

#[test]
fn a_save_with_any_field_at_an_extreme_is_played_or_refused() {
    let (mut played, mut tried) = (0, BTreeSet::new());
    for (level, is_pool) in [(EVERYBODY, false), ("stampede", false), ("table-2", true)] {
        let (mut records, mut fields) = (records_after_playing(level), BTreeSet::new());
        each_number(&mut records, "", &mut |field, number| fields.extend([(field.to_owned(), number.is_f64())]));
        for (field, is_real) in fields.into_iter().filter(|(field, _)| tried.insert((is_pool, field.clone()))) {
            for extreme in if is_real { [json!(9e11), json!(-3e38)] } else { [json!(0), json!(u32::MAX)] } {
                let mut forged = records.clone();
                each_number(&mut forged, "", &mut |name, number| {
                    if name == field {
                        *number = extreme.clone();
                    }
                });
                println!("{level} with {field} at {extreme}");
                if let Contents::Valid { save, .. } = unseal(&sealed(2, &forged.to_string())) {
                    let mut player = Player::new("rate 10");
                    player.launch_with(*save);
                    play_a_little(player.run("settle\nkey enter\nwait 900"));
                    player.run("suspend\nopen map").state();
                    played += 1;
                }
            }
        }
    }
    assert!(played > 80, "{played}");
}

#[test]
fn importing_a_game_with_an_infinite_number_costs_no_other_progress() {
    let own = transfer::read(&std::fs::read("tests/fixtures/version-1/day-24.save").unwrap()).unwrap();
    for level in ["day-2", "table-2"] {
        let mut records = records_after_playing(level);
        each_number(&mut records, "", &mut |_, number| {
            *number = if number.is_f64() { json!(0.125) } else { number.take() }
        });
        let json = records.to_string().replace("0.125", "1e999");
        let mut joined = own.clone();
        joined.import(&transfer::read(&sealed(5, &json)).unwrap());
        assert!(joined.unfinished.contains_key(level));
        let stored = transfer::read(&transfer::export(&joined)).expect("the save can still be read");
        assert_eq!((&stored.levels, &stored.unfinished), (&joined.levels, &own.unfinished), "{level}");
    }
}
