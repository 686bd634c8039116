//! What version 2 of the record adds: hidden fleets, forfeits, wasted shots and spare shots.

use seabattle::record::{Fault, Forfeit, Foul, Record};
use seabattle::rules::{Event, Game, Move, Refusal, Rules, Seat, SetupError, Table};

use crate::fixtures::fixture;
use crate::grid::{CLASSIC, cell, fleet, game, play, preset};

fn read(text: &str) -> Record {
    Record::read(text.as_bytes()).unwrap()
}

fn fault(text: &str) -> Fault {
    read(text).check().unwrap_err().fault
}

#[test]
fn the_stored_samples_open_whole() {
    let text = fixture("version-2/unshown.json").replace('\r', "");
    let mut record = read(&text);
    let game = record.check().unwrap().unwrap();
    assert_eq!((game.table().winners(), game.fleets()), (vec![Seat(0)], None));
    assert_eq!(game.table().log()[1].event, Event::Wasted(Seat(1), cell("E5")));
    assert_eq!(
        (game.table().spare_shots_given(Seat(0)), game.table().spare_shots(Seat(0))),
        (2, 0)
    );
    record.add_moves(&game);
    assert_eq!(record.write(), text);

    let text = fixture("version-2/forfeit.json").replace('\r', "");
    let mut record = read(&text);
    let playback = record.play();
    let game = playback.game.unwrap();
    assert_eq!(record.forfeits(), [Forfeit::new(Seat(1), Foul::FalseAnswer, Some(3))]);
    assert_eq!((game.table().winners(), playback.lies[0].index), (vec![Seat(0)], 2));
    record.add_moves(&game);
    assert_eq!(record.write(), text);
}

#[test]
fn every_preset_survives_hidden_fleets_and_is_version_1_again_once_they_are_shown() {
    for name in Rules::preset_names() {
        let mut whole = read(&fixture(&format!("games/{name}.json")));
        let game = whole.check().unwrap().unwrap();
        let mut record = Record::new(game.rules(), whole.players(), game.table().first()).unwrap();
        record.seats().for_each(|seat| record.hide_fleet(seat));
        let mut hidden =
            Game::at_table(game.table().clone(), vec![None; game.rules().seats()]).unwrap();
        record.add_moves(&hidden);
        assert!(record.write().contains(r#""version": 2"#));
        record = read(&record.write());
        assert_eq!(record.check(), Ok(Some(hidden.clone())), "{name}");
        for (seat, fleet) in record.seats().zip(game.fleets().unwrap()) {
            hidden.open(seat, fleet.clone()).unwrap();
            record.set_fleet(seat, fleet.draft());
        }
        record.add_moves(&hidden);
        whole.add_moves(&game);
        assert!(record.write().contains(r#""version": 1"#));
        assert_eq!(read(&record.write()).check(), whole.check(), "{name}");
    }
}

#[test]
fn a_long_record_names_the_first_answer_that_no_hidden_fleet_fits() {
    let with_answer_at_a1 = |answer: &str| {
        let shot = |at, result| format!(r#"{{"at": "{at}", "result": "{result}"}}"#);
        let mut moves = ["A2", "A2", "B1", "B1"].map(|at| shot(at, "miss")).to_vec();
        moves.extend([shot("A1", answer), shot("J10", "miss")]);
        moves.extend(vec![r#"{"at": "A2", "result": "miss", "wasted": true}"#.to_owned(); 300]);
        read(&format!(
            r#"{{"format": "seabattle", "version": 2, "rules": "classic", "first": 0,
                "players": [{{"name": "Anna", "hidden": true}}, {{"name": "Boris", "hidden": true}}],
                "moves": [{}]}}"#,
            moves.join(",")
        ))
    };
    let game = with_answer_at_a1("killed").check().unwrap().unwrap();
    assert_eq!(game.table().log().len(), 306);
    // A wounded ship in the corner has no room, which only the search can tell.
    let violation = with_answer_at_a1("wounded").check().unwrap_err();
    assert_eq!((violation.number, violation.seat), (Some(5), Some(Seat(1))));
    assert_eq!(violation.fault, Fault::Refused(Refusal::Impossible));
}

#[test]
fn what_a_hidden_fleet_answered_must_be_there_and_be_possible() {
    let text = fixture("version-2/unshown.json");
    assert_eq!(
        fault(&text.replace(r#""J1", "result": "wounded""#, r#""J1""#)),
        Fault::AnswerMissing
    );
    assert_eq!(fault(&text.replace("J1-J2", "I2-J2")), Fault::Refused(Refusal::Impossible));
    assert_eq!(
        fault(&text.replace(r#""spare": 2"#, r#""spare": 100"#)),
        Fault::Setup(SetupError::SpareShotCount)
    );
    let honest = fixture("version-2/forfeit.json").replace("G7\", \"F9", "G8\", \"F9");
    assert_eq!(fault(&honest), Fault::UnfoundedForfeit);
}

#[test]
fn in_version_1_the_new_keys_are_notes_and_stay_notes() {
    let text = fixture("violations/same-cell-twice.json")
        .replace(r#""at""#, r#""wasted": true, "at""#)
        .replace(r#""name""#, r#""spare": "a rubber duck", "name""#);
    let mut record = read(&text);
    assert!(matches!(fault(&text), Fault::Refused(Refusal::Closed(..))));
    assert!(record.write().contains(r#""spare": "a rubber duck""#));
    record.set_spare_shots(&[1, 0]);
    assert_eq!(read(&record.write()).spare_shots(), [1, 0]);
    assert!(record.write().contains(r#""spare-note": "a rubber duck""#));
}

fn with_spare_shots(rules: &str, spare: &[usize]) -> Game {
    let table = Table::with_spare_shots(&preset(rules), Seat(0), spare).unwrap();
    Game::at_table(table, vec![Some(fleet(rules, CLASSIC)); spare.len()]).unwrap()
}

#[test]
fn spare_shots_are_the_first_misses_and_keep_the_turn() {
    let mut game = with_spare_shots("classic", &[2, 0]);
    assert_eq!(play(&mut game, "J10 A1 J9"), Some(0));
    assert_eq!(play(&mut game, "J8"), Some(1));
    assert_eq!(play(&mut game, "J10 J7"), Some(1));
    assert_eq!(game.rewound(1).table().spare_shots(Seat(0)), 1);

    let mut game = with_spare_shots("trio-both", &[1, 0, 0]);
    assert_eq!(play(&mut game, "J10>1 J9>1 J10>2"), Some(1));
    let in_volleys = Table::with_spare_shots(&preset("salvo"), Seat(0), &[0, 1]);
    assert_eq!(in_volleys, Err(SetupError::SpareShotsInVolleys));
}

#[test]
fn a_wasted_shot_needs_a_closed_cell_and_passes_the_turn() {
    let mut game = game("classic", CLASSIC);
    let wasted = Move::Wasted { at: cell("I2"), target: None };
    assert_eq!(game.play(wasted.clone()), Err(Refusal::NotWasted(cell("I2"))));
    play(&mut game, "J1");
    let chart = game.table().charts()[1].clone();
    game.play(wasted).unwrap();
    assert_eq!((game.table().to_move(), &game.table().charts()[1]), (Some(Seat(1)), &chart));
}

#[test]
fn a_forfeit_gives_the_win_to_the_honest_side_that_lasted_longest() {
    let winners = |rules: &str, moves: &str, cheats: &[usize]| {
        let mut game = game(rules, CLASSIC);
        play(&mut game, moves);
        let mut table = game.table().clone();
        cheats.iter().for_each(|&seat| table.forfeit(Seat(seat)));
        assert_eq!(table.to_move(), None);
        table.winners().iter().map(|seat| seat.0).collect::<Vec<_>>()
    };
    assert_eq!(winners("classic", "resign", &[1]), [0]);
    assert_eq!(winners("classic", "", &[0, 1]), [0; 0]);
    assert_eq!(winners("trio", "resign resign", &[2]), [1]);
    assert_eq!(winners("trio", "resign resign", &[0]), [2]);
    assert_eq!(winners("trio", "", &[1]), [0, 2]);
    assert_eq!(winners("pairs", "resign", &[3]), [0, 2]);
}
