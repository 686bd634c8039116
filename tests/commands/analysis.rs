use crate::*;

#[test]
fn odds_agree_with_the_known_counts() {
    for name in ["empty", "opening", "middle", "wounded", "ending"] {
        let read = |kind| {
            std::fs::read_to_string(format!(
                "{}/tests/fixtures/positions/{name}.{kind}",
                env!("CARGO_MANIFEST_DIR")
            ))
            .unwrap()
        };
        let (expected, found): (Value, _) = (
            serde_json::from_str(&read("json")).unwrap(),
            run_on("odds - --json", &read("txt")).json(),
        );
        assert_eq!(found["fleets"], expected["fleets"], "{name}");
        for (row, marks) in read("txt").lines().enumerate() {
            for (col, _) in marks.char_indices().filter(|(_, mark)| *mark == '.') {
                assert_eq!(
                    found["odds"][row][col], expected["odds"][row][col],
                    "{name} {row} {col}"
                );
            }
        }
    }
}

#[test]
fn odds_draw_a_map_and_refuse_a_position_that_no_fleet_fits() {
    assert!(run("odds positions/empty.txt").out.contains(" 1  23.6  22.5  25.6 "));
    run_on("odds -", &format!("##........\n#.........\n{}", "..........\n".repeat(8)))
        .fails(1, "A1+B1+A2 are not one killed ship");
}

#[test]
fn a_review_adds_up_as_its_format_says() {
    let review = run("review games/classic.json --json").json();
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(
        (moves.len(), &review["exact"], &moves[0]["best_odds"]),
        (130, &true.into(), &0.256418.into())
    );
    for seat in 0..2 {
        let own = || moves.iter().filter(move |shot| shot["player"] == seat);
        let sum = |key: &str| own().map(|shot| shot[key].as_f64().unwrap()).sum::<f64>();
        let hits = own().filter(|shot| shot["result"] != "miss").count() as f64;
        let figure = |key: &str| review["players"][seat][key].as_f64().unwrap();
        assert!((figure("accuracy") - sum("odds") / sum("best_odds")).abs() < 1e-4);
        assert!((figure("luck") - (hits - sum("odds"))).abs() < 1e-4);
        assert!((figure("cost") - sum("cost")).abs() < 1e-4);
    }
    for shot in moves {
        assert!((0.0..=1.0).contains(&shot["cost"].as_f64().unwrap()), "{shot}");
        assert!((0.0..=1.0).contains(&shot["chance"].as_f64().unwrap()), "{shot}");
    }
    let part = |key: &str| review["verdict"][key].as_f64().unwrap();
    assert!((part("aim") + part("hiding") + part("luck") - part("margin")).abs() < 1e-6);
}

#[test]
fn a_review_is_kept_and_a_damaged_copy_is_worked_out_again() {
    let home = tempfile::tempdir().unwrap();
    let review = || {
        let words = ["review", "games/western.json", "--json"];
        finish(command(&words).env("SEABATTLE_HOME", home.path())).out
    };
    let first = review();
    let file =
        home.path().join("cache/reviews").read_dir().unwrap().next().unwrap().unwrap().path();
    let kept = std::fs::read_to_string(&file).unwrap();
    assert_eq!(review(), first);

    // A changed figure shows that the kept copy is what is read.
    std::fs::write(&file, kept.replace(r#""misses_left":["#, r#""misses_left":[99.0,99.0,"#))
        .unwrap();
    assert_eq!(serde_json::from_str::<Value>(&review()).unwrap()["verdict"]["margin"], 99.0);
    for damage in crate::effort::first(1, [&kept[..kept.len() / 2], "[]", ""]) {
        std::fs::write(&file, damage).unwrap();
        assert_eq!(review(), first);
    }
}

#[test]
fn the_chances_and_costs_do_not_depend_on_the_fleets_or_on_later_moves() {
    let figures = |text: &str| {
        let review = run_on("review - --json", text).json();
        review["moves"].as_array().unwrap()[..3].to_vec()
    };
    let shots = "a1 wounded, b1 wounded, j10 miss";
    let fleet = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 J1 D5 F5 H5";
    let known = format!("Anna: {fleet}\nBoris: {fleet}\n{shots}\nj10 miss, c1 wounded");
    assert_eq!(figures(shots), figures(&known));
}

#[test]
fn a_piped_review_is_a_summary_that_ends_with_a_habit() {
    let summary = run("review games/salvo.json").out;
    assert!(summary.contains("Accuracy") && summary.contains("estimates"), "{summary}");
    assert!(summary.rsplit("\n\n").next().unwrap().contains("lost most"), "{summary}");
    assert_eq!(run("review games/submarine.json --json").json()["exact"], false);
    run("review violations/false-miss.json").fails(1, "move 2");
}
