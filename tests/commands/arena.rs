use crate::*;

#[test]
fn a_seed_gives_the_same_result_on_any_number_of_cores() {
    for (line, key) in [
        ("arena captain lieutenant", "wins"),
        ("bench --level captain --style packed", "signature"),
    ] {
        let with = |threads: &str, seed: &str| {
            let words: Vec<_> =
                line.split(' ').chain(["--games", "350", "--json", "--seed", seed]).collect();
            finish(command(&words).env("SEABATTLE_THREADS", threads)).json()[key].clone()
        };
        assert_eq!(with("1", "5"), with("3", "5"));
        assert_ne!(with("1", "5"), with("1", "6"));
    }
}

/// These change only when play does, and a change to play needs a match that shows it is better.
#[test]
fn each_levels_play_is_the_same_on_every_platform() {
    for (arguments, signature) in [
        ("--level cadet", "6f8e3fd5d5a725d3"),
        ("--level lieutenant", "654bd6e8c09d7f23"),
        ("--level captain", "aad93fa6edf68f4d"),
        ("--level likeliest", "f12dbf1fe2bf067c"),
        ("--level admiral --no-learning", "c91ab24b5fb6dfbd"),
        ("--level admiral --style admiral", "571a44780681fd74"),
    ] {
        let figures = run(&format!("bench {arguments} --games 4 --json")).json();
        assert_eq!(figures["signature"], signature, "{arguments}");
    }
}

#[test]
fn a_match_alternates_the_first_move_and_saves_valid_records() {
    let folder = tempfile::tempdir().unwrap();
    let saved = finish(
        command(&[
            "arena", "captain", "cadet", "--rules", "pairs", "--games", "4", "--json", "--save",
        ])
        .arg(folder.path()),
    )
    .json();
    assert_eq!((&saved["wins"][0], &saved["fair_share"]), (&4.into(), &0.5.into()));
    for number in 1..=4 {
        let path = folder.path().join(format!("game-0000{number}.json"));
        assert_eq!(
            serde_json::from_slice::<Value>(&std::fs::read(&path).unwrap()).unwrap()["first"],
            number - 1
        );
        assert_eq!(finish(command(&["verify", "--json"]).arg(path)).json()["winners"][0], 0);
    }
}

#[test]
fn a_level_speaks_the_protocol_and_ignores_what_it_does_not_know() {
    let said = format!(
        "seabattle 1\r\nweather fine\n{}\nnew classic\nplace\nshoot\nresult miss\nincoming A1 miss\nshoot\nquit\nshoot\n",
        "x".repeat(9000)
    );
    let answers = run_on("bot --level captain --seed 1", &said).out;
    let words: Vec<_> = answers.lines().map(|line| line.split(' ').count()).collect();
    assert!(answers.starts_with("ready captain\n") && words == [2, 10, 1, 1], "{answers}");
}

#[test]
fn a_level_plays_as_an_outside_bot_and_learns_within_its_run() {
    let bot = |flags: &str| {
        format!(
            "cmd:{} bot --seed 1 --level {flags}",
            shell_words::quote(env!("CARGO_BIN_EXE_seabattle"))
        )
    };
    let played = finish(&mut command(&[
        "arena",
        &bot("captain"),
        "cadet",
        "--games",
        "20",
        "--json",
        "--timeout",
        "60",
    ]))
    .json();
    assert!(played["wins"][0].as_u64() > Some(12) && played["forfeits"][0] == 0, "{played}");
    let fleet = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 J1 D5 F5 H5";
    let said =
        format!("new classic\nover lost {fleet}\n").repeat(9) + &"new classic\nshoot\n".repeat(10);
    let ships: Vec<_> = fleet
        .split(' ')
        .filter_map(|ship| seabattle::rules::Labels::Latin.parse_piece(ship))
        .collect();
    let first_shots_that_hit = |flag| {
        let shots = run_on(&format!("bot --level admiral --seed 1 {flag}"), &said).out;
        shots
            .lines()
            .filter(|at| ships.iter().any(|ship| ship.contains(at.parse().unwrap())))
            .count()
    };
    assert!(first_shots_that_hit("") == 10 && first_shots_that_hit("--no-learning") < 10);
    finish(&mut command(&["arena", &bot("cadet"), "cadet", "--rules", "bent"]))
        .fails(1, "only classic rules");
}

#[cfg(unix)]
#[test]
fn a_bot_that_misbehaves_loses_each_game_with_the_reason_and_leaves_no_process() {
    let folder = tempfile::tempdir().unwrap();
    let (ids, log) = (folder.path().join("ids"), folder.path().join("log"));
    for (then, reason) in [
        ("exit 3", "ended without answering"),
        ("sleep 600", "no answer within 0.30 s"),
        ("cat /dev/zero", "flooded its output"),
        ("yes hello", "answered \"hello\" to \"place\""),
        ("echo A1-D1 E2; sleep 600", "battleship A1-D1 touches boat E2"),
        (
            "echo A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 J1 D5 F5 H5; yes B7",
            "B7 has been fired at already",
        ),
    ] {
        let script = format!(
            "sleep 600 >/dev/null & echo $! $$ >> {}; echo oops >&2; read hello; echo ready Bad; {then}",
            ids.display()
        );
        let bot = format!("cmd:sh -c {}", shell_words::quote(&script));
        let timeout = if then == "sleep 600" { "0.3" } else { "60" };
        let ran = finish(
            command(&[
                "arena",
                &bot,
                "cadet",
                "--games",
                "2",
                "--json",
                "--timeout",
                timeout,
                "--log",
            ])
            .arg(&log),
        );
        assert_eq!(
            (&ran.json()["forfeits"][0], ran.errors.matches(reason).count()),
            (&2.into(), 2),
            "{}",
            ran.errors
        );
    }
    let log = std::fs::read_to_string(log).unwrap();
    assert!(["> shoot", "< ready Bad", "! oops"].iter().all(|line| log.contains(line)), "{log}");
    // Where nothing reaps orphans, a killed one stays listed as a zombie.
    let is_running = |id: &str| {
        std::fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z"))
    };
    let ids = std::fs::read_to_string(ids).unwrap();
    let is_clear = |_| {
        !ids.split_whitespace().any(is_running) || {
            std::thread::sleep(std::time::Duration::from_millis(50));
            false
        }
    };
    assert!(ids.split_whitespace().count() == 24 && (0..200).any(is_clear));
    run("arena cmd:./no-such-bot cadet").fails(1, "can't be started");
}

#[test]
fn the_search_finds_a_fleet_that_lasts_far_longer_than_a_random_one() {
    let all = [("junior", 5, 5.0), ("five-ships", 5, 12.0), ("classic", 10, 12.0)];
    for (rules, ships, longer_by) in crate::effort::first(1, all) {
        let bench = |style| {
            run(&format!(
                "bench --level captain --rules {rules} --style {style} --games 200 --json"
            ))
            .json()
        };
        let (hardest, uniform) = (bench("hardest"), bench("uniform"));
        assert_eq!(hardest["fleet"].as_array().unwrap().len(), ships);
        let [hardest, uniform] =
            [hardest, uniform].map(|figures| figures["mean_shots"].as_f64().unwrap());
        assert!(hardest > uniform + longer_by, "{rules}: {hardest} against {uniform}");
    }
}

#[test]
fn the_fitted_shooter_finds_what_there_is_to_learn_in_a_style() {
    let [fitted, likeliest] = ["fitted --lessons 400", "likeliest"].map(|level| {
        let figures = run(&format!("bench --level {level} --style trick --games 20 --json")).json();
        figures["mean_shots"].as_f64().unwrap()
    });
    assert!(fitted + 8.0 < likeliest, "{fitted} against {likeliest}");
}

#[test]
fn a_benchmark_that_makes_no_sense_is_refused_with_the_reason() {
    for (line, reason) in [
        ("bench --rules salvo", "played in volleys"),
        ("bench --style hardest --level cmd:true", "built-in level"),
        ("bench --style hardest --level fitted", "built-in level"),
        ("bench --rules western --style cmd:true", "only classic rules"),
    ] {
        let ran = run(line);
        assert!(ran.status == 1 && ran.errors.contains(reason), "{line}: {}", ran.errors);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_sample_bot_plays_whole_games_without_a_forfeit() {
    let report =
        run("arena 'cmd:python3 ../../examples/bot.py' cadet --games 40 --timeout 60 --json");
    let report = report.json();
    assert_eq!(report["forfeits"], serde_json::json!([0, 0]), "{report}");
    // It finishes its wounded ships, which wins about five games in six against the cadet.
    assert!(report["wins"][0].as_u64().unwrap() >= 15, "{report}");
}
