//! The opponent that keeps to your strength.

use std::fs;
use std::path::Path;

use super::plain::{assert_says, talk};
use super::*;

/// Accepts the dealt fleet and resigns, which the matched level counts as a win.
const GIVING_UP: &str = "\nresign\nyes";

fn saved_strengths(home: &Path) -> Vec<Value> {
    let files = home.join("games").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let records =
        files.filter(|path| path.extension().is_some_and(|extension| extension == "json"));
    let read = |path| serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap();
    let mut strengths: Vec<_> = records.map(|path| read(path)["strength"][1].clone()).collect();
    strengths.sort_by_key(Value::as_u64);
    strengths
}

#[test]
fn it_eases_off_between_games_and_each_record_keeps_its_strength() {
    let home = tempfile::tempdir().unwrap();
    let said =
        talk(home.path(), "solo --level matched", &format!("{GIVING_UP}\nrematch\n{GIVING_UP}"));
    assert_says(&said, &["strength 50 of 100", "Next game: strength 34", "Next game: strength 18"]);
    assert_eq!(saved_strengths(home.path()), [34, 50]);

    let seeded = talk(home.path(), "solo --level matched --seed 1", GIVING_UP);
    assert!(seeded.contains("strength 50 of 100") && !seeded.contains("Next game"), "{seeded}");
    assert_says(&talk(home.path(), "solo --level matched", ""), &["strength 18 of 100"]);
}

#[test]
fn a_stored_rating_opens_and_a_damaged_one_is_named() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("ratings.json");
    fs::write(&file, include_str!("../fixtures/version-1/ratings.json")).unwrap();
    let said = talk(home.path(), "solo --level matched", "");
    assert_says(&said, &["strength 62 of 100, between the Captain and the Admiral"]);
    fs::write(&file, "{").unwrap();
    let said = talk(home.path(), "solo --level matched", "");
    assert!(said.contains("strength 50") && said.contains("ratings.json"), "{said}");
    assert_eq!(fs::read_to_string(&file).unwrap(), "{");
}

#[test]
fn in_the_arena_it_stays_in_the_middle_only_without_learning() {
    for (flag, moves) in [("", true), ("--no-learning", false)] {
        let folder = tempfile::tempdir().unwrap();
        let save = folder.path().join("games");
        run(&format!("arena cadet matched --games 3 {flag} --save '{}'", save.display()));
        assert_eq!(saved_strengths(folder.path()) != [50, 50, 50], moves);
    }
}
