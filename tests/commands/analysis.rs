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
    }
}

#[test]
fn a_piped_review_is_a_summary_that_says_what_it_leaves_out() {
    let summary = run("review games/salvo.json").out;
    assert!(
        summary.contains("Accuracy")
            && summary.contains("estimates")
            && summary.contains("left out")
    );
    assert_eq!(run("review games/submarine.json --json").json()["exact"], false);
    run("review violations/false-miss.json").fails(1, "move 2");
}
