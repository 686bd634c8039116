//! Reviews of the largest games that the rules allow.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::pty::BINARY;
use crate::runs::milliseconds;

/// About as many as a file can hold, and a whole number of rounds.
const WASTED_SHOTS: usize = 16_000;

pub fn all() {
    let any_shape = |count: usize| json!({"size": 8, "shape": "any", "count": count});
    let classes: Vec<_> = (0..40)
        .map(|class| json!({"size": 8, "shape": "any", "name": class.to_string()}))
        .collect();
    let straight = [json!({"size": 4, "count": 20}), json!({"size": 1, "count": 20})];
    for (name, rules) in [
        ("forty boats", json!({"seats": 4, "ships": [{"size": 1, "count": 40}]})),
        ("one boat", json!({"seats": 4, "ships": [{"size": 1}]})),
        ("forty straight ships", json!({"seats": 4, "ships": straight})),
        ("three ships of any shape", json!({"seats": 4, "ships": [any_shape(3)]})),
        (
            "forty classes of any shape",
            json!({"seats": 4, "contact": "anywhere", "ships": classes}),
        ),
        ("volleys", json!({"turn": "volley", "volley_size": 2, "ships": straight})),
    ] {
        println!("review of a 26×26 game with {name}: {:.1} s", seconds_to_review(rules, |_| {}));
    }
    let pairs = json!({"seats": 4, "contact": "anywhere", "ships": [{"size": 2, "count": 40}]});
    let seconds = seconds_to_review(pairs, add_wasted_shots);
    println!(
        "review of a 26×26 game with forty short ships and {WASTED_SHOTS} wasted shots: {seconds:.1} s"
    );
}

/// Lets four players fire at closed cells, from the first miss after each field has one.
fn add_wasted_shots(game: &mut Value) {
    game["version"] = 2.into();
    let mut mover = game["first"].as_u64().unwrap() as usize;
    let moves = game["moves"].as_array_mut().unwrap();
    let mut closed = [const { Value::Null }; 4];
    let mut played = 0;
    for shot in moves.iter() {
        played += 1;
        closed[shot["target"].as_u64().unwrap() as usize] = shot["at"].clone();
        if shot["result"] == "miss" {
            mover = (mover + 1) % 4;
            if !closed.contains(&Value::Null) {
                break;
            }
        }
    }
    let wasted = (0..WASTED_SHOTS).map(|number| {
        let target = (mover + number + 1) % 4;
        json!({"at": closed[target], "target": target, "result": "miss", "wasted": true})
    });
    moves.splice(played..played, wasted);
}

/// The game is between cadets, who need the most shots.
fn seconds_to_review(mut rules: Value, edit: impl Fn(&mut Value)) -> f64 {
    let home = tempdir().unwrap();
    let run = |words: &[&str]| {
        let mut command = Command::new(BINARY);
        command.args(words).current_dir(home.path()).env("SEABATTLE_HOME", home.path());
        assert!(command.output().unwrap().status.success());
    };
    (rules["width"], rules["height"]) = (26.into(), 26.into());
    fs::write(home.path().join("rules.json"), rules.to_string()).unwrap();
    run(&["arena", "cadet", "cadet", "--rules", "rules.json", "--games", "1", "--save", "played"]);
    let game = fs::read_dir(home.path().join("played")).unwrap().next().unwrap().unwrap().path();
    let mut record = serde_json::from_slice(&fs::read(&game).unwrap()).unwrap();
    edit(&mut record);
    fs::write(&game, record.to_string()).unwrap();
    milliseconds(|| run(&["review", game.to_str().unwrap(), "--json"])) / 1000.0
}
