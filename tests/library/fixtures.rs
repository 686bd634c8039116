//! Records made by another implementation of the rules, and records as version 1 writes them.

use seabattle::record::{Fault, Record, Violation};
use seabattle::rules::{FleetError, Mark, Refusal, Seat};

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn record(name: &str) -> Record {
    Record::read(fixture(name).as_bytes()).unwrap()
}

#[test]
fn each_presets_game_plays_to_its_winners() {
    let games: [(_, _, &[usize]); 17] = [
        ("classic", 130, &[0]),
        ("five-ships", 84, &[1]),
        ("western", 118, &[1]),
        ("boats", 146, &[0]),
        ("bent", 97, &[0]),
        ("volley", 62, &[0]),
        ("salvo", 21, &[1]),
        ("mines", 106, &[0]),
        ("mines-touching", 118, &[0]),
        ("submarine", 115, &[1]),
        ("grand", 360, &[1]),
        ("grand-18", 455, &[0]),
        ("trio", 163, &[2]),
        ("trio-both", 162, &[2]),
        ("pairs", 218, &[0, 2]),
        ("land-and-sea", 368, &[0]),
        ("junior", 19, &[0]),
    ];
    for (name, moves, winners) in games {
        let game = record(&format!("games/{name}.json")).check().unwrap().unwrap();
        let won: Vec<_> = game.table().winners().iter().map(|seat| seat.0).collect();
        assert_eq!((game.table().log().len(), &won[..]), (moves, winners), "{name}");
    }
}

#[test]
fn each_violation_is_named_with_its_move_and_its_player() {
    type Test = fn(&Fault) -> bool;
    let violations: [(_, _, _, Test); 8] = [
        ("corner-touch", None, 0, |fault| matches!(fault, Fault::Fleet(FleetError::Touch(_)))),
        ("boat-left-out", None, 1, |fault| {
            matches!(fault, Fault::Fleet(FleetError::MissingShip { class: 3 }))
        }),
        ("eleventh-ship", None, 0, |fault| matches!(fault, Fault::Fleet(FleetError::Surplus(_)))),
        ("bent-ship", None, 0, |fault| matches!(fault, Fault::Fleet(FleetError::WrongShape(_)))),
        ("off-the-field", None, 1, |fault| matches!(fault, Fault::Fleet(FleetError::OffField(_)))),
        ("same-cell-twice", Some(3), 0, |fault| {
            matches!(fault, Fault::Refused(Refusal::Closed(_, Mark::Miss)))
        }),
        ("shot-in-halo", Some(2), 0, |fault| {
            matches!(fault, Fault::Refused(Refusal::Closed(_, Mark::Halo)))
        }),
        ("false-miss", Some(2), 1, |fault| matches!(fault, Fault::FalseAnswer { .. })),
    ];
    for (name, at, by, is_expected) in violations {
        let Violation { number, seat, fault, .. } =
            record(&format!("violations/{name}.json")).check().unwrap_err();
        assert!(
            (number, seat) == (at, Some(Seat(by))) && is_expected(&fault),
            "{name}: {number:?} {seat:?} {fault}"
        );
    }
}

#[test]
fn a_record_with_a_bad_move_plays_up_to_it() {
    let playback = record("violations/false-miss.json").play();
    assert_eq!(playback.game.unwrap().table().log().len(), 1);
}

#[test]
fn a_rule_file_of_version_1_opens_whole() {
    let rules = seabattle::record::read_rules(fixture("version-1/rules.json").as_bytes()).unwrap();
    assert!(rules.plays_like(&crate::grid::preset("land-and-sea")));
}
