//! Files as people save and type them.

use seabattle::record::{Fault, HandWritten, JsonFault, ReadError, Record, read_rules};
use seabattle::rules::{Game, Move, Refusal, Seat};

use crate::fixtures::fixture;

const CLEAN: &str = r#"{
  "format": "seabattle", "version": 1, "rules": "five-ships", "first": 0,
  "players": [
    {"name": "Anna", "fleet": ["A1-E1", "A3-D3", "A5-C5", "A7-C7", "A9-B9"]},
    {"name": "Boris", "fleet": ["J1-J5", "H1-H4", "E5-E7", "C1-C3", "B9-B10"]}
  ],
  "moves": [{"at": "B9", "result": "wounded"}, {"at": "B10", "result": "killed"}, {"at": "F5", "result": "miss"}]
}"#;

fn game(bytes: impl AsRef<[u8]>) -> Game {
    Record::read(bytes.as_ref()).unwrap().check().unwrap().unwrap()
}

fn error(text: impl AsRef<[u8]>) -> ReadError {
    Record::read(text.as_ref()).unwrap_err()
}

/// Changes the column letters, which are the capitals before a digit.
fn lettered(letters: &str) -> String {
    let next = CLEAN.chars().skip(1).chain([' ']);
    let letter = |(c, next): (char, char)| match c {
        'A'..='J' if next.is_ascii_digit() => {
            letters.chars().nth(c as usize - 'A' as usize).unwrap()
        }
        _ => c,
    };
    CLEAN.chars().zip(next).map(letter).collect()
}

fn saved_every_way(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    vec![
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\n\n{}\u{1a}", text.replace('\n', " \t\n\n")).into(),
    ]
}

#[test]
fn every_format_reads_however_it_was_saved() {
    let (rules, position) =
        (r#"{"name": "дом", "ships": [{"size": 3}]}"#, fixture("positions/middle.txt"));
    saved_every_way(CLEAN).iter().for_each(|file| assert_eq!(game(file), game(CLEAN)));
    saved_every_way(rules).iter().for_each(|file| {
        assert_eq!(read_rules(file).unwrap(), read_rules(rules.as_bytes()).unwrap())
    });
    saved_every_way(&position).iter().for_each(|file| {
        assert_eq!(
            crate::read_position(file).unwrap(),
            crate::read_position(position.as_bytes()).unwrap()
        )
    });
}

#[test]
fn a_record_reads_however_it_was_typed() {
    for (clean, typed) in [
        ("F5", "f5"),
        ("F5", " F 5 "),
        ("F5", "F-5"),
        ("A1-E1", "A1 – E1"),
        ("A1-E1", "e1—a1"),
        ("A1-E1", "A-1 - E-1"),
        ("A9-B9", "B9 + A9"),
        ("five-ships", " Five Ships "),
        ("wounded", "HIT"),
        ("killed", "sunk"),
        ("miss", "Мимо!"),
        ("wounded", "ранил"),
        ("killed", "убил"),
        (r#", "result": "miss""#, ""),
        (r#""first": 0"#, r#""first": "0""#),
        (r#""miss"}]"#, "\"miss\"},] // the rest is lost"),
    ] {
        assert_eq!(game(CLEAN.replace(clean, typed)), game(CLEAN), "{typed}");
    }
}

#[test]
fn russian_letters_go_by_the_russian_labels_unless_the_record_names_others() {
    let russian = lettered("абвгдежзик");
    assert_eq!(game(&russian), game(CLEAN));
    assert_eq!(
        game(lettered("РЕСПУБЛИКА").replacen('{', r#"{"labels": "republic","#, 1)),
        game(CLEAN)
    );
    assert_eq!(
        Record::read(russian.as_bytes()).unwrap().write(),
        Record::read(CLEAN.as_bytes()).unwrap().write()
    );
}

#[test]
fn what_is_ambiguous_is_refused_with_its_cause() {
    assert_eq!(
        error(CLEAN.replace("B10\",", "В10\",")),
        ReadError::MixedLetters { text: "В10".into() }
    );
    assert_eq!(
        error(encoding_rs::WINDOWS_1251.encode(&CLEAN.replace("Anna", "Аня")).0),
        ReadError::Encoding { line: 4 }
    );
    let unmarked: Vec<_> = CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(error(unmarked), ReadError::Encoding { line: 1 });
}

#[test]
fn a_broken_record_gives_its_place_and_cause() {
    let place = |text: String| match error(text) {
        ReadError::Json { line, fault, .. } => (line, fault),
        other => panic!("{other}"),
    };
    assert!(matches!(place(CLEAN.replace(r#""Boris","#, r#""Boris""#)), (5, JsonFault::Syntax(_))));
    assert_eq!(place(CLEAN[..150].into()), (4, JsonFault::Truncated));
    for end in 1..CLEAN.len() {
        assert_eq!(place(CLEAN[..end].into()).1, JsonFault::Truncated, "{}", &CLEAN[..end]);
    }
    assert_eq!(place(CLEAN.replace(r#""Anna""#, "“Anna”")), (4, JsonFault::CurlyQuotes));
    assert_eq!(place(format!("```json\n{CLEAN}\n```")), (1, JsonFault::CodeFence));
    assert_eq!(
        place(CLEAN.replace(r#""Boris","#, r#""Boris", "name": "Bob","#)),
        (5, JsonFault::RepeatedKey { key: "name".into() })
    );
    assert_eq!(
        place(CLEAN.replace(r#""name": "Anna", "#, "")),
        (4, JsonFault::MissingKey { key: "name".into() })
    );
    assert_eq!(
        error(CLEAN.replace(r#""version": 1"#, r#""version": 3"#)),
        ReadError::LaterVersion(3)
    );
    assert_eq!(
        error(CLEAN.replace("five-ships", "trio")),
        ReadError::PlayerCount { found: 2, expected: 3 }
    );
    assert_eq!(
        error(CLEAN.replace(r#""first": 0"#, r#""first": 2"#)),
        ReadError::FirstSeat(Seat(2))
    );
    assert_eq!(error(CLEAN.replace("Boris", &"Б".repeat(33))), ReadError::NameLength(Seat(1)));
    assert_eq!(error(CLEAN.to_owned() + &" ".repeat(1 << 20)), ReadError::TooLarge);
    assert_eq!(error(" \n"), ReadError::Empty);
}

#[test]
fn a_move_is_exactly_one_thing_and_none_follows_the_end() {
    let fault = |entry: &str| {
        let text = CLEAN.replace(r#"{"at": "F5", "result": "miss"}"#, entry);
        Record::read(text.as_bytes()).unwrap().check().unwrap_err().fault
    };
    assert_eq!(fault(r#"{"at": "F5", "resign": true}"#), Fault::NotOneMove);
    assert_eq!(fault("{}"), Fault::NotOneMove);
    assert_eq!(fault(r#"{"at": "5"}"#), Fault::UnreadableCell("5".into()));
    assert_eq!(fault(r#"{"at": "F5", "result": "near"}"#), Fault::UnreadableResult("near".into()));
    assert_eq!(fault(r#"{"resign": true}, {"at": "F5"}"#), Fault::Refused(Refusal::GameOver));
}

#[test]
fn unknown_fields_survive_a_save() {
    let text = CLEAN
        .replace(r#""first""#, r#""place": [1.5], "first""#)
        .replace(r#""name""#, r#""age": 9, "name""#);
    let mut record =
        Record::read(text.replace(r#""at""#, r#""aside": "oh", "at""#).as_bytes()).unwrap();
    record.add_moves(&game(CLEAN));
    let saved: serde_json::Value = serde_json::from_str(&record.write()).unwrap();
    assert_eq!(
        [&saved["place"][0], &saved["players"][1]["age"], &saved["moves"][2]["aside"]]
            .map(ToString::to_string),
        ["1.5", "9", "\"oh\""]
    );
}

/// The text of a hand-written record after one more shot, or with only its first `moves` moves.
fn saved_again(text: &str, moves: Option<usize>) -> String {
    let mut record = Record::read(text.as_bytes()).unwrap();
    let mut game = record.check().unwrap().unwrap();
    match moves {
        Some(moves) => record.truncate_moves(moves),
        None => {
            game.play(Move::shot("J10".parse().unwrap())).unwrap();
            record.add_moves(&game);
        }
    }
    let saved = HandWritten::of(text.as_bytes()).unwrap().with(&record);
    assert_eq!(self::game(&saved), record.check().unwrap().unwrap(), "{saved}");
    saved
}

#[test]
fn a_save_changes_only_what_it_must_of_a_hand_written_record() {
    let typed = CLEAN
        .replacen('{', "{ // Grandpa's game", 1)
        .replace("A1-E1", "a1 – e1")
        .replace(r#"{"at": "F5", "result": "miss"}"#, r#""f5 - мимо" /* so close */"#);
    for line_end in ["\n", "\r\n"] {
        let saved = saved_again(&typed.replace('\n', line_end), None);
        for kept in ["// Grandpa's game", "a1 – e1", "f5 - мимо", "/* so close */"] {
            assert!(saved.contains(kept), "{saved}");
        }
        assert_eq!(saved.matches('\n').count(), saved.matches(line_end).count());
    }
    assert!(saved_again(&typed, Some(1)).contains("/* so close */"));
    let russian = lettered("абвгдежзик").replacen('{', "{ // наша партия", 1);
    assert!(saved_again(&russian, None).contains("// наша партия"));
}

#[test]
fn a_position_reads_with_a_title_labels_spaces_and_capitals() {
    let clean = fixture("positions/middle.txt");
    let spaced =
        |row: &str| row.to_uppercase().chars().map(|mark| format!(" {mark}")).collect::<String>();
    let rows: String = clean
        .lines()
        .zip(1..)
        .map(|(row, number)| format!("{number:2}{}\n", spaced(row)))
        .collect();
    let expected = crate::read_position(clean.as_bytes()).unwrap();
    assert_eq!((expected.water.len(), expected.wounded.len(), expected.killed.len()), (17, 1, 10));
    for heading in
        ["My game, move 31\n   A B C D E F G H I J\n", "# Партия\n  А Б В Г Д Е Ж З И К\n", ""]
    {
        assert_eq!(crate::read_position(format!("{heading}{rows}").as_bytes()), Ok(expected));
    }
}

#[test]
fn a_broken_position_gives_its_line() {
    let with_third = |row: &str| {
        let rows = ["..........", "..........", row].into_iter().chain([".........."; 7]);
        crate::read_position(rows.collect::<Vec<_>>().join("\n").as_bytes()).unwrap_err()
    };
    assert_eq!(with_third("...?......"), ReadError::UnknownMark { line: 3, mark: '?' });
    assert_eq!(with_third("........."), ReadError::RowLength { line: 3, found: 9 });
    assert_eq!(with_third(""), ReadError::RowCount(9));
}
