//! House rules in plain lines, and from the command line.

use std::fs;

use super::plain::{assert_says, talk};
use super::*;

#[test]
fn house_rules_are_made_in_plain_lines_and_named_as_presets_are() {
    let home = tempfile::tempdir().unwrap();
    let lines = "Your own rules\njunior\n1\n99\n8\n11\n20\n11\n0\nSave\n../Дача/con\nquit";
    let said = talk(home.path(), "", lines);
    assert_says(
        &said,
        &["Columns: 7", "from 5 to 26", "from 5 to 26", "Columns: 8", "won't fit", "Saved as"],
    );
    assert!(home.path().join("rules/house----дача-con.json").is_file());
    assert!(talk(home.path(), "rules", "").contains("../Дача/con"));
    assert_says(&talk(home.path(), "solo --rules ../дача/con", ""), &["Rules: ../Дача/con."]);
}

#[test]
fn a_damaged_rule_file_is_named_and_no_file_is_moved() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("rules");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("old.json"), include_str!("../fixtures/version-1/rules.json")).unwrap();
    fs::write(folder.join("bad.json"), r#"{"width": 3}"#).unwrap();
    fs::write(folder.join("later.json"), r#"{"version": 99}"#).unwrap();
    let listed = finish(command(&["rules"]).env("SEABATTLE_HOME", home.path()));
    listed.fails(0, "bad.json can't be read: width is 3");
    assert_eq!(listed.out.lines().count(), run("rules").out.lines().count() + 1);
    assert!(folder.join("later.json").exists() && folder.join("bad.json").exists());
}
