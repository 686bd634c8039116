//! Games as people note them down: what is read, and what is refused on which line.

use seabattle::record::{
    MAX_FILE_BYTES, MAX_TRANSCRIPT_SHOTS, Name, ReadError, Record, is_transcript,
};
use seabattle::rules::{Event, Labels, Rules, Seat};

use crate::fixtures::fixture;

const FLEET: &str = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 J1 D5 F5 H5";

pub const COVERED: [&str; 8] =
    ["classic", "five-ships", "western", "boats", "bent", "submarine", "land-and-sea", "junior"];

pub fn read(bytes: &[u8]) -> Result<Record, ReadError> {
    Record::read_transcript(bytes, &["One", "Two"].map(|name| Name::new(name).unwrap()))
}

/// Every move of a transcript in one spelling. `FLEET` in the text stands for a legal one.
#[track_caller]
fn moves(text: &str) -> String {
    let record = read(text.replace("FLEET", FLEET).as_bytes());
    let record = record.unwrap_or_else(|error| panic!("{text}: {error}"));
    let game = record.check().unwrap().unwrap();
    let told = game.table().log().iter().map(|said| {
        let name = &record.players()[said.by].name;
        match &said.event {
            Event::Shot(_, shot) => format!("{name} {} {}", shot.at, shot.outcome.word()),
            Event::Wasted(_, at) => format!("{name} {at} wasted"),
            other => format!("{name} {other:?}"),
        }
    });
    told.collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn refused(text: &str, start: &str) {
    let error = read(text.replace("FLEET", FLEET).as_bytes()).expect_err(text).to_string();
    assert!(error.starts_with(start), "{text}: {error}");
}

#[test]
fn the_samples_read_with_a_head_and_one_fleet() {
    assert_eq!(
        moves(&fixture("transcripts/russian.txt")),
        "Маша B5 miss, Папа A1 wounded, Папа B1 wounded, Папа C2 miss, Маша E7 killed, \
         Маша E8 wasted, Папа C1 wounded, Папа D1 killed, Папа J10 miss"
    );
    let record = read(fixture("transcripts/english.txt").as_bytes()).unwrap();
    assert_eq!((record.rules().name(), record.first()), ("five-ships", Seat(1)));
    assert_eq!([0, 1].map(|seat| record.is_hidden(Seat(seat))), [true, false]);
    assert_eq!(record.note("date"), Some(&"2026-03-08".into()));
    assert_eq!(record.play().game.unwrap().table().winners(), [Seat(1)]);
}

#[test]
fn punctuation_and_numbering_change_nothing() {
    for text in [
        "e5 miss\na1 hit\nb1 sunk",
        "E 5 — Miss! A-1: hit!!! (B,1) -> hit and sunk.",
        "1) e5=miss; 2) a1 [wounded] 3) b1→killed",
        "[1] e5miss\n#2 a1 hit\n№ 3 b1 kill",
        "Moves:\nMove 1\n e5 miss\n\n-----\n2nd turn: a1 hit, then b1 sunk // a destroyer",
        "\x1b[1;32me5\x1b[0m miss\n\x1b[31ma1 hit b1 sunk\x1b[m\x1b[K",
        "I. e5 miss\nII. a1 hit\nc) b1 sunk",
        "1 e5 miss 2 a1 hit 2.1 b1 sunk\n3.",
        "```text\n| 1 | e5 | miss |\n|---|---|---|\n| 2 | a1 | hit |\n• b1 sunk\n```",
        "1-й ход: д5 мимо\nХод 2. А 1 — попал и б1 — попал, убил",
    ] {
        assert_eq!(moves(text), "One E5 miss, Two A1 wounded, Two B1 killed", "{text}");
    }
}

#[test]
fn names_are_found_with_or_without_a_head() {
    for (text, first, second) in [
        ("Anna: e5 miss\nBoris: a1 miss", "Anna", "Boris"),
        ("Anna:\ne5 miss\nBoris:\na1 miss", "Anna", "Boris"),
        ("e5 miss, boris: a1 miss", "One", "boris"),
        ("1. Anna - e5 - miss, Boris a1 miss", "Anna", "Boris"),
        ("Anna fires at e5: miss\nBoris fires at a1: miss", "Anna", "Boris"),
        ("Anna:\nBoris:\nBORIS e5 miss\nanna a1 miss", "Boris", "Anna"),
        ("Маша:\nПапа:\nП: д5 мимо М: а1 мимо", "Папа", "Маша"),
        ("Anna:\nBoris: e5 miss\na1 miss", "Boris", "Anna"),
        ("Anna: e5 miss\nAnna Maria: a1 miss", "Anna", "Anna Maria"),
        ("Player 1: e5 miss\nPlayer 2: a1 miss", "Player 1", "Player 2"),
        ("P1: e5 miss P2: a1 miss", "P1", "P2"),
        ("A: e5 miss\nB: a1 miss", "A", "B"),
        ("R2D2:\nMiss O'Neil:\nR2D2 e5 miss Miss O'Neil a1 miss", "R2D2", "Miss O'Neil"),
        ("碑婚: e5 miss\nZoë Dölâ-Raç: a1 miss", "碑婚", "Zoë Dölâ-Raç"),
        ("Two: e5 miss\na1 miss", "Two", "One"),
    ] {
        assert_eq!(moves(text), format!("{first} E5 miss, {second} A1 miss"), "{text}");
    }
}

#[test]
fn a_hit_is_what_the_fleet_says_or_else_a_wound_if_it_can_be() {
    assert_eq!(moves("A:\nB: FLEET\nj1 hit a1 hit"), "A J1 killed, A A1 wounded");
    assert_eq!(moves("rules: boats\nj1 hit"), "One J1 killed");
    assert!(moves("a1 hit b1 hit c1 hit d1 hit").ends_with("C1 wounded, One D1 killed"));
    refused("a1 hit b1 hit c1 hit\nd1 wounded", "line 2: no fleet could answer wounded at D1");
}

#[test]
fn cells_after_a_name_are_a_fleet_or_shots() {
    let turn = moves("A: FLEET\nB: a1 b1 c1 d1 j1 d5 j9");
    assert!(turn.starts_with("B A1 wounded") && turn.ends_with("B D5 killed, B J9 miss"));
    assert_eq!(moves("A: a1 c1 e1 g1 i1 a3 c3 e3 g3 i3\nrules: boats\nB: a1"), "B A1 killed");
    let other_forms = "A: a1 - d1, F1:H1; a3+b3+c3 e3..f3 h3i3 a5-b5 j1, d5, f5, h5.\nB: i3";
    assert_eq!(moves(other_forms), "B I3 wounded");
    refused("A: FLEET\nB: a1-d1 f1-h1", "line 2: a ship of class 1 is missing");
    refused("rules: boats\nA: a1 c1 e1 g1 i1 a3 c3 e3 g3", "line 2: a ship of class 0 is missing");
    refused("A: FLEET\nB:\nFLEET", "line 3: the rules and the fleets belong in the head");
}

#[test]
fn version_2_is_only_for_a_hidden_fleet_or_a_wasted_shot() {
    let is_version_1 = |text: &str| {
        read(text.replace("FLEET", FLEET).as_bytes()).unwrap().write().contains("\"version\": 1")
    };
    assert!(is_version_1("A: FLEET\nB: FLEET\nj1 j3"));
    assert!(!is_version_1("A: FLEET\nB: FLEET\nj1 j2"));
    assert!(!is_version_1("A: FLEET\nj3 miss"));
}

#[test]
fn a_stray_look_alike_goes_by_its_looks_unless_the_alphabets_are_mixed() {
    assert!(moves("б5 мимо г1 мимо e5 мимо").ends_with("F5 miss"));
    assert!(moves("d5 miss f1 miss В5 miss").ends_with("B5 miss"));
    assert_eq!(moves("d5 miss с1 miss"), "One D5 miss, Two C1 miss");
    assert_eq!(moves("й1 мимо"), "One J1 miss");
    assert_eq!(moves("буквы: республика\nр1 мимо а1 мимо"), "One A1 miss, Two J1 miss");
    refused("б5 мимо г1 мимо ж1 мимо d1 miss\ne5 мимо", "line 2: \"e5\" has a letter that is both");
}

#[test]
fn an_error_names_its_line_and_cause() {
    for (text, error) in [
        ("We fired at e5\ne6 miss", "line 1: E5 needs an answer"),
        ("Anna: г7 не убил\nб2 мимо", "line 1: \"не убил\" is not"),
        ("Mira: 4, c. Miss", "line 1: \"4, c\" has its number first"),
        ("e5 miss\n\nwe had tea\na1 miss", "line 3: \"we had tea\" is not"),
        ("e5 miss\n...\na1 miss", "line 2: \"...\" is not"),
        ("A:\nB: FLEET\ne5 mis, a1 miss", "line 3: \"mis\" is not"),
        ("A:\nB: FLEET\n65", "line 3: \"65\" is not"),
        ("A:\nB: FLEET\na1 65 b1", "line 3: \"65\" is not"),
        ("A:\nB:\ne5 miss (A)", "line 3: \"A)\" is not"),
        ("e5 miss\n65 мимо", "line 2: the answer \"мимо\" has no cell"),
        ("5B miss", "line 1: \"5B\" has its number first"),
        ("e5 miss\nK5: miss", "line 2: \"K5\" is off the field"),
        ("Anna e11 miss", "line 1: \"e11\" is off the field"),
        ("e5 miss\na1", "line 2: A1 needs an answer"),
        ("Anna: e5 miss\nAnna: a1 miss", "line 2: it is the turn of Two"),
        ("Anna: e5 hit\nBoris: a1 miss", "line 2: it is the turn of Anna"),
        ("Anna:\nBoris:\nVera:", "line 3: \"Vera\" is neither"),
        ("Anna:\nBoris:\ne5 miss\nVera: a1 miss", "line 4: \"Vera\" is neither"),
        ("a1 hit\nb2 hit", "line 2: no fleet could answer"),
        ("a1 sunk\nb2 hit", "line 2: B2 is closed (Halo)"),
        ("a1 hit\na1 hit", "line 2: A1 is closed (Wounded)"),
        ("A:\nB: FLEET\nj1 wounded", "line 3: J1 was answered wounded, but the truth is killed"),
        ("resign\ne5 miss", "line 2: the game is over"),
        ("e5 miss\nrules: classic", "line 2: the rules and the fleets belong"),
        ("rules: classic\nrules: boats", "line 2: \"rules\" is given twice"),
        ("rules: ours", "line 1: there is no preset named \"ours\""),
        ("date: 1.2.26", "line 1: \"1.2.26\" is not a date"),
        ("1.\n2.", "line 2: there are neither players nor shots"),
        ("Hello:", "line 1: there are neither players nor shots"),
    ] {
        refused(text, error);
    }
}

#[test]
fn other_rules_are_refused_by_name() {
    for name in Rules::preset_names() {
        let text = format!("Rules: {name}\ne5 miss");
        if COVERED.contains(&name) {
            assert_eq!(moves(&text), "One E5 miss");
        } else {
            refused(&text, &format!("line 1: the rules {name} have"));
        }
    }
}

#[test]
fn a_later_shot_settles_a_bare_hit_and_its_halo_is_not_wasted() {
    for head in ["", "One:\nTwo: A1 C1-F1 H1-J1 A3-C3 E3-F3 H3-I3 E5-E6 A7 C7 G7\n"] {
        let said = moves(&format!("{head}a1 hit, a2 miss\nj10 miss\nb1 miss\nj9 miss\nb2 miss"));
        assert!(
            said.starts_with("One A1 killed, One A2 miss, Two J10 miss, One B1 miss"),
            "{said}"
        );
        assert!(said.ends_with("One B2 miss"), "{said}");
    }
    assert!(moves("a1 sunk, a2 miss").ends_with("One A2 wasted"));
    assert_eq!(moves("a1 hit, a2 miss"), "One A1 wounded, One A2 miss");
}

#[test]
fn a_sinking_that_names_no_ship_is_settled_or_said_to_be_in_doubt() {
    let doubts = |more: &str| {
        let text = format!("rules: western\nc3 hit j1 miss c4 hit j2 miss c5 sunk {more}");
        let doubts = read(text.as_bytes()).unwrap().play().doubts;
        Vec::from_iter(doubts.iter().map(|doubt| Labels::Latin.piece(&doubt.ship)))
    };
    assert_eq!(doubts(""), ["C3-C5"]);
    for named in ["cruiser", "c4-c5", "the destroyer"] {
        assert_eq!(doubts(named), [""; 0], "{named}");
    }
    assert_eq!(doubts("j3 miss c2 miss j4 miss b3 miss j5 miss d3 miss"), [""; 0]);
}

#[test]
fn a_title_an_afterword_and_the_names_of_ships_are_passed_over() {
    let record = read("Sunday at the dacha, 12:30\n\nc3 killed\nf8 miss".as_bytes()).unwrap();
    assert_eq!(record.note("title").unwrap(), "Sunday at the dacha, 12:30");
    assert_eq!(moves("c3 hit\nc4 sunk my destroyer"), "One C3 wounded, One C4 killed");
    assert_eq!(moves("c3 hit\nc4 sunk cruiser"), "One C3 wounded, One C4 killed");
    assert_eq!(moves("г7 не попал\nб2 мимо"), "One D7 miss, Two B2 miss");
    assert_eq!(moves("e5 miss\nresigns\nWell played!"), "One E5 miss, Two Resign");
}

#[test]
fn a_sheet_may_have_its_own_letters() {
    assert_eq!(moves("ё4 ранил\nж4 убил"), "One G4 wounded, One H4 killed");
    assert_eq!(moves("labels: ABCDEFGHIL\nL7 miss\nB2 miss"), "One J7 miss, Two B2 miss");
    assert_eq!(moves("labels: A B C D E F G H J K\nj7 miss\nk2 miss"), "One I7 miss, Two J2 miss");
    refused("labels: ABCDEF\na1 miss", "line 1: the labels ABCDEF are too few");
}

#[test]
fn shots_are_limited() {
    assert!(moves(&"a1 miss\n".repeat(MAX_TRANSCRIPT_SHOTS)).ends_with("Two A1 wasted"));
    refused(&"a1 miss\n".repeat(MAX_FILE_BYTES / 8), "line 1001: there are more than 1000 shots");
    refused(&"a1 miss ".repeat(MAX_FILE_BYTES / 8), "line 1: there are more than 1000 shots");
}

#[test]
fn utf_16_reads_with_its_mark_and_other_encodings_are_refused() {
    let text = "\u{feff}б5 промах\rа1 попал";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [little, big] {
        assert!(is_transcript(&bytes));
        assert_eq!(read(&bytes).unwrap(), read(text.as_bytes()).unwrap());
    }
    for encoding in [encoding_rs::WINDOWS_1251, encoding_rs::KOI8_R, encoding_rs::IBM866] {
        assert_eq!(read(&encoding.encode("б5 мимо").0), Err(ReadError::Encoding { line: 1 }));
    }
}

#[test]
fn damaged_json_is_not_taken_for_a_transcript() {
    let record = fixture("games/classic.json");
    for text in [&record[..9], &record[1..], "// ours\n```json\n{", "[{}]"] {
        assert!(!is_transcript(text.as_bytes()), "{text}");
    }
    assert!(is_transcript(b"[1] e5 miss"));
    assert!(matches!(Record::read(b"e5 miss"), Err(ReadError::Json { .. })));
}
