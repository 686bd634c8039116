use serde_json::json;

use crate::*;

const UNFINISHED: &str = r#"{"format": "seabattle", "version": 1, "rules": "classic", "first": 0,
    "players": [
        {"name": "Anna", "fleet": ["A1-D1", "F1-H1", "A3-C3", "E3-F3", "H3-I3", "A5-B5", "J1", "D5", "F5", "H5"]},
        {"name": "Boris", "fleet": ["J7-J10", "A8-A10", "C10-E10", "A1-A2", "C1-D1", "J1-J2", "E5", "G7", "C6", "H3"]}],
    "moves": [{"at": "E5"}, {"at": "B2"}, {"at": "A1"}]}"#;

#[test]
fn verify_gives_the_state_of_a_valid_record() {
    let expected = json!({"valid": true, "finished": false, "winners": [], "to_move": 1, "results": ["killed", "miss", "wounded"]});
    assert_eq!(run_on("verify - --json", UNFINISHED).json(), expected);
    let pairs = run("verify games/pairs.json --json").json();
    assert_eq!(
        [&pairs["finished"], &pairs["winners"], &pairs["to_move"]],
        [&json!(true), &json!([0, 2]), &Value::Null]
    );
    assert_eq!(
        run("verify games/volley.json --json").json()["results"].as_array().unwrap().len(),
        62 * 3
    );
    for sample in ["admiral", "mines"] {
        assert_eq!(
            run(&format!("verify ../../assets/games/{sample}.json --json")).json()["finished"],
            true
        );
    }
}

#[test]
fn verify_names_the_violation_and_who_forfeits() {
    run("verify violations/corner-touch.json")
        .fails(1, "Anna's fleet: cruiser F1-H1 touches boat I2\nBy the paper rule, Anna forfeits.");
    run("verify violations/false-miss.json").fails(1, "Boris forfeits");
    let halo = run("verify violations/shot-in-halo.json --json");
    assert_eq!(
        (halo.status, &halo.json()["valid"], &halo.json()["move"]),
        (1, &json!(false), &json!(2))
    );
    assert_eq!(run("verify violations/boat-left-out.json --json").json()["player"], 1);
}

#[test]
fn a_broken_file_gets_its_line_and_cause() {
    run_on("verify -", &UNFINISHED.replace(r#""Boris","#, r#""Boris""#))
        .fails(1, "standard input: line 4");
    assert_eq!(run_on("verify - --json", "[").json()["valid"], false);
    run("verify nothing.json").fails(1, "nothing.json: there is no such file");
    run("verify games").fails(1, "games: ");
}

#[test]
fn nothing_from_a_file_reaches_the_terminal_as_an_escape_sequence() {
    let evil = r"\u001b[2J\u009b";
    for (command, text) in [
        ("verify -", UNFINISHED.replace("Boris", evil)),
        ("verify - --json", UNFINISHED.replace("B2", evil)),
        ("verify -", UNFINISHED.replace("classic", evil)),
        ("review -", UNFINISHED.replace("Boris", evil)),
        ("rules -", format!(r#"{{"name": "{evil}", "ships": [{{"size": 1, "name": "{evil}"}}]}}"#)),
        ("rules - --json", format!(r#"{{"name": "{evil}", "ships": [{{"size": 1}}]}}"#)),
        (
            "arena cadet cadet --games 1 --json --rules -",
            format!(r#"{{"name": "{evil}", "ships": [{{"size": 1}}]}}"#),
        ),
        ("rules -", format!(r#"{{"{evil}": 1}}"#)),
    ] {
        let Ran { out, errors, .. } = run_on(command, &text);
        let printed = out + &errors;
        assert!(
            printed.contains("[2J") && !printed.contains(['\x1b', '\u{9b}']),
            "{command}: {printed}"
        );
    }
}

#[test]
fn rules_lists_explains_and_prints_a_file_that_plays() {
    assert_eq!(run("rules --json").json().as_array().unwrap().len(), 17);
    assert!(
        run("rules SUBMARINE").out.contains("dying shot")
            && !run("rules classic").out.contains("dying shot")
    );
    let mut file = run("rules mines --json").json();
    file["width"] = 12.into();
    assert_eq!(
        run_on("arena captain cadet --games 3 --json --rules -", &file.to_string()).json()["games"],
        3
    );
    file["ships"][3]["count"] = 30.into();
    run_on("rules -", &file.to_string()).fails(1, "too crowded");
    run("rules clasic").fails(1, "neither a preset nor a file");
}

#[test]
fn the_interactive_commands_need_a_terminal_and_a_wrong_call_exits_with_2() {
    for line in ["", "hotseat", "solo", "resume", "replay games/classic.json"] {
        run(line).fails(1, "needs a terminal");
    }
    run("solo --level general").fails(2, "cadet, lieutenant, captain, admiral");
    run("arena cadet").fails(2, "Usage");
    run("hotseat --players Anna --rules trio").fails(1, "1 name, but these rules need 3");
}

#[test]
fn the_language_follows_the_locale_unless_it_is_set() {
    let in_russia = |words: &[&str]| finish(command(words).env("LC_ALL", "ru_RU.UTF-8")).out;
    assert!(in_russia(&["verify", "games/salvo.json"]).contains("21 ход,"));
    assert!(in_russia(&["verify", "games/five-ships.json"]).contains("84 хода,"));
    assert!(in_russia(&["verify", "games/classic.json"]).contains("130 ходов,"));
    assert!(in_russia(&["rules", "classic"]).contains("четырёхпалубный"));
    assert!(in_russia(&["--language", "en", "--help"]).contains("Examples:"));
}

#[test]
fn help_completions_and_the_manual_cover_every_command() {
    for (line, expected) in [
        ("--help", "seabattle solo --level admiral"),
        ("completions zsh", "Grade every shot"),
        ("man", ".SH \"SEABATTLE ARENA\""),
    ] {
        assert!(run(line).out.contains(expected), "{line}");
    }
    assert!(run("bench --help --language ru").out.contains("Сколько партий"));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for words in [&["rules"][..], &["man"], &["completions", "bash"], &["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = std::process::Command::new(env!("CARGO_BIN_EXE_seabattle"))
            .args(words)
            .stdout(writer)
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{words:?}");
    }
}

#[test]
fn verify_warns_of_a_key_that_looks_misspelt() {
    run_on("verify -", &UNFINISHED.replace("moves", "Move"))
        .fails(0, "Is it meant to be \"moves\"?");
    assert_eq!(run("verify version-1/games/solo.json").errors, "");
}

#[test]
fn verify_says_what_it_could_not_check_and_who_forfeited() {
    assert!(run("verify version-2/unshown.json").out.contains("Boris's sheet was never opened"));
    assert_eq!(run("verify version-2/unshown.json --json").json()["unchecked"], json!([1]));
    let forfeit = run("verify version-2/forfeit.json").out;
    assert!(
        forfeit.contains("Anna wins.\nBoris forfeits for move 3: \"G7 F9 B4: no hits\""),
        "{forfeit}"
    );
    let report = run("verify version-2/forfeit.json --json").json();
    assert_eq!(report["forfeits"], json!([{"player": 1, "for": "false-answer", "move": 3}]));
    assert_eq!((&report["results"][0], &report["results"][3]), (&Value::Null, &json!("wounded")));
    assert!(run("review version-2/unshown.json").out.contains("A fleet was never shown"));
}

#[test]
fn with_ascii_every_command_keeps_to_it() {
    let named = r#"{"name": "Гавань 🚢", "ships": [{"size": 1}]}"#;
    for line in ["rules", "rules -", "bench --level cadet --games 2", "verify nowhere-é", "--help"]
    {
        let Ran { out, errors, .. } = run_on(&format!("--ascii --language ru {line}"), named);
        let printed = out + &errors;
        assert!(!printed.is_empty() && printed.is_ascii(), "{line}: {printed}");
    }
    let json = run_on("--ascii rules - --json", named);
    assert!(json.out.is_ascii());
    assert_eq!(json.json()["name"], "Гавань 🚢");
}

#[test]
fn completions_offer_levels_styles_and_presets_and_the_manual_shows_values() {
    let script = run("completions zsh").out;
    for (flag, word) in [("--level=", "captain"), ("--style=", "hardest"), ("--rules=", "salvo")] {
        let lines: Vec<_> = script.lines().filter(|line| line.contains(flag)).collect();
        let offers = |line: &&str| line.rsplit(":(").next().unwrap().contains(word);
        assert!(!lines.is_empty() && lines.iter().all(offers), "{lines:?}");
    }
    assert!(run("man").out.contains(r"\fBseabattle solo\fR [\fB\-\-level\fR\ \fIL\fR]"));
}

#[test]
fn russian_help_has_no_english_of_the_parsers_own() {
    for line in ["--help", "help solo", "replay --help", "bench -h", "man"] {
        let help = run(&format!("--language ru {line}")).out;
        assert!(help.contains("справку"), "{line}");
        for english in ["default", "ossible values", "Print", "OPTIONS", "FILE", "SYNOPSIS"] {
            assert!(!help.contains(english), "{line}: {english}");
        }
    }
}

#[test]
fn names_can_be_seen_and_told_apart_and_turn_no_text_round() {
    let twins = run("--plain hotseat --players 'Андрей,Андреи\u{306}'");
    assert_eq!(
        twins.errors,
        run("--plain hotseat --players Андрей,Андрей").errors.replace("Андрей", "Андреи\u{306}")
    );
    assert_eq!(twins.status, 1);
    let unseen =
        run_on("verify -", &UNFINISHED.replace("Anna", "\u{200b}").replace("Boris", "\u{200d}"));
    assert!(unseen.out.contains('\u{fffd}') && !unseen.out.contains(['\u{200b}', '\u{200d}']));
    let turned = "{\"name\": \"a\u{61c}b\u{202e}c\", \"ships\": [{\"size\": 1}]}";
    for line in ["rules -", "rules - --json"] {
        let out = run_on(line, turned).out;
        assert!(!out.is_empty() && !out.contains(['\u{61c}', '\u{202e}']), "{out}");
    }
}

#[test]
fn a_bad_argument_is_repeated_as_text() {
    let bad = "x\u{1b}[2J\u{7}\u{9b}\u{202e}y";
    for start in ["solo --level", "daily --date", "hotseat --spare", "--theme", "host --relay", ""]
    {
        let words: Vec<_> = start.split_whitespace().chain([bad]).collect();
        let ran = finish(&mut command(&words));
        ran.fails(2, "x\u{fffd}[2J");
        assert!(!ran.errors.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']), "{start}");
    }
}
