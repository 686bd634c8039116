use seabattle::record::{Name, Player, Record, read_rules, write_rules};
use seabattle::rules::{Rules, Seat};

fn error(keys: &str) -> String {
    let ships = if keys.contains("\"ships\"") { "" } else { r#", "ships": [{"size": 2}]"# };
    read_rules(format!("{{{keys}{ships}}}").as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_printed_preset_reads_back_as_the_same_rules() {
    for preset in Rules::preset_names().filter_map(Rules::preset) {
        let copy = read_rules(write_rules(&preset).as_bytes()).unwrap();
        assert!(copy.plays_like(&preset) && copy.preset_name().is_none(), "{}", preset.name());
    }
}

#[test]
fn a_record_embeds_a_rule_file_even_one_named_like_a_preset() {
    let rules = read_rules(br#"{"name": "classic", "width": 7, "ships": [{"size": 2}]}"#).unwrap();
    let players = ["Anna", "Boris"].map(|name| Player::new(Name::new(name).unwrap(), None));
    let written = Record::new(&rules, &players, Seat(0)).unwrap().write();
    assert_eq!(Record::read(written.as_bytes()).unwrap().rules(), &rules);
}

#[test]
fn a_bad_rule_file_names_its_key_and_the_cause() {
    for (keys, expected) in [
        (r#""widht": 8"#, "`widht` is not one of"),
        (r#""turn": "volly""#, "`volly` is not one of until-miss, one-shot, volley, salvo"),
        (r#""width": 27"#, "width is 27, but must be 5 to 26"),
        (r#""height": 4"#, "height is 4, but must be 5 to 26"),
        (r#""height": -4"#, "expected a whole number, not -4"),
        (r#""seats": 5"#, "seats is 5, but must be 2 to 4"),
        (r#""submarines": 2"#, "submarines is 2, but must be 0 to 1"),
        (r#""turn": "volley", "volley_size": 11"#, "volley_size is 11, but must be 2 to 10"),
        (r#""volley_size": 4"#, "volley_size needs turn: volley"),
        (r#""mines": 40"#, "the fleet has 41 pieces, but may have at most 40"),
        (r#""mines": 1, "turn": "salvo""#, "mines does not go with turn: salvo"),
        (r#""submarines": 1, "seats": 3"#, "submarines does not go with seats: 3"),
        (r#""turn": "volley", "seats": 4"#, "turn: volley does not go with seats: 4"),
        (r#""seats": 4, "teams": [[0, 1], [1, 2]]"#, "teams must name each seat once"),
        (r#""ships": []"#, "the fleet has no ships"),
        (r#""ships": [{"size": 9}]"#, "ships[0].size is 9, but must be 1 to 8"),
        (
            r#""width": 5, "height": 5, "ships": [{"size": 6}]"#,
            "ships[0] does not fit on the field",
        ),
        (r##""ships": [{"shape": ["#.", ".#"]}]"##, "ships[0].shape must draw 1 to 8 cells joined"),
        (r#""ships": [{"size": 1, "on": "land"}]"#, "ships[0].on: land needs coast"),
    ] {
        assert!(error(keys).contains(expected), "{keys}: {}", error(keys));
    }
}
