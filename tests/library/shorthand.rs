//! Records with ships, cells, moves and answers as people write them.

use seabattle::record::{Fault, Record};
use seabattle::rules::{Labels, Outcome};

use crate::fixtures::fixture;

const CLEAN: &str = r#"{
  "format": "seabattle", "version": 1, "rules": "five-ships", "first": 0, "place": "home",
  "players": [
    {"name": "Anna", "fleet": ["A1-E1", "A3-D3", "A5-C5", "A7-C7", "A9-B9"]},
    {"name": "Boris", "fleet": ["J1-J5", "H1-H4", "E5-E7", "C1-C3", "B9-B10"]}
  ],
  "moves": [{"at": "B9", "result": "wounded"}, {"at": "B10", "result": "killed"}, MOVE]
}"#;
const MISS: &str = r#"{"at": "F5", "result": "miss"}"#;

fn record(clean: &str, typed: &str) -> Record {
    let text = CLEAN.replace("MOVE", MISS);
    assert!(text.contains(clean));
    Record::read(text.replace(clean, typed).as_bytes()).unwrap()
}

#[test]
fn other_spellings_are_written_back_as_the_usual_ones() {
    let clean = record("", "").write();
    assert!(clean.contains(r#""place": "home""#));
    for (usual, others) in [
        ("A3-D3", &["A3 D3", "A3:D3", "a3..d3", "A-D3", "3A-3D", "3A-D", "D3, A3", "A3D3"][..]),
        ("A3-D3", &["A3 B3 C3 D3", "A3,B3,C3,D3", "A3-B3-C3-D3"]),
        ("J1-J5", &["J1-5", "J 5 – 1", "1-5J", "J1:5"]),
        (r#""A5-C5""#, &[r#"["A5", "B5", "C5"]"#, r#"["5c", "5a"]"#]),
        ("F5", &["5F", "5 f", "5-F"]),
        (MISS, &[r#""F5 - miss""#, r#""f 5: Miss!""#, r#""3. 5F (мимо)""#, r#""F5miss""#]),
        ("killed", &["sank", "Dead", "потопила", "уничтожен"]),
    ] {
        for other in others {
            assert_eq!(record(usual, other).write(), clean, "{other}");
        }
    }
    assert_eq!(record(MISS, r#""F5""#).write(), record(MISS, r#"{"at": "F5"}"#).write());
    assert_eq!(record(MISS, r#""Resign""#).write(), record(MISS, r#"{"resign": true}"#).write());
}

#[test]
fn a_move_is_a_string_in_version_2_too() {
    let text = CLEAN.replace("MOVE", r#""F5 miss""#).replace(r#""version": 1"#, r#""version": 2"#);
    assert_eq!(Record::read(text.as_bytes()).unwrap().write(), record("", "").write());
}

#[test]
fn what_is_no_ship_or_no_move_is_quoted() {
    let fault = |clean, typed| record(clean, typed).check().unwrap_err().fault;
    for ship in ["A3 A3", "A3 4", "AD3", "A3 D", "A0-3", ""] {
        assert_eq!(fault("A3-D3", ship), Fault::UnreadableShip(ship.into()));
    }
    assert_eq!(fault(MISS, r#""miss""#), Fault::UnreadableCell("miss".into()));
    assert_eq!(fault(MISS, r#""F5 near""#), Fault::UnreadableResult("near".into()));
    assert_eq!(fault(MISS, r#""F5 miss, G5""#), Fault::UnreadableResult("miss, G5".into()));
}

#[test]
fn typed_input_and_bots_keep_to_the_usual_spellings() {
    assert_eq!(Labels::Latin.parse("5B"), None);
    assert_eq!(Labels::Latin.parse_piece("A1 D1"), None);
}

#[test]
fn a_hit_may_be_a_kill_but_a_wound_may_not() {
    let clean = record("", "").check().unwrap();
    for word in ["hit", "Попал!"] {
        let record = record("killed", word);
        assert_eq!(record.check().unwrap(), clean);
        assert_eq!(Record::read(record.write().as_bytes()).unwrap().check().unwrap(), clean);
    }
    for (clean, typed, truth) in
        [("killed", "wounded", Outcome::Killed), ("miss", "hit", Outcome::Miss)]
    {
        let fault = record(clean, typed).check().unwrap_err().fault;
        assert!(matches!(fault, Fault::FalseAnswer { truth: found, .. } if found == truth));
    }
}

#[test]
fn another_word_for_a_key_is_found_only_where_that_key_is_missing() {
    for (key, other) in [("moves", "shots"), ("moves", "salvos"), ("fleet", "Ships")] {
        assert_eq!(record(key, other).mistaken_keys(), [(other, key)]);
    }
    assert_eq!(record("result", "answer").mistaken_keys(), [("answer", "result")]);
    assert_eq!(record("place", "shots").mistaken_keys(), []);
}

#[test]
fn the_sample_records_are_valid() {
    for (name, moves) in
        [("hit-for-a-kill", 1), ("word-sank", 1), ("moves-as-strings", 1), ("ship-with-space", 0)]
    {
        let record = Record::read(fixture(&format!("typed/{name}.json")).as_bytes()).unwrap();
        assert_eq!(record.check().unwrap().unwrap().table().log().len(), moves, "{name}");
    }
}
