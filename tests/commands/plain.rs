//! Whole games with `--plain`, piped in.

use std::fs;
use std::path::Path;

use seabattle::record::Record;
use seabattle::rules::{Fleet, Game, Labels, Move, Role, Rules};
use tempfile::{TempDir, tempdir};

use crate::effort;
use crate::*;

const FLEET: &str = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 J1 D5 F5 H5";

/// Runs a command with `--plain` in a home folder, and gives what it said.
#[track_caller]
pub fn talk(home: &Path, line: &str, input: &str) -> String {
    let words: Vec<_> = line.split_whitespace().chain(["--plain"]).collect();
    let ran = finish(command(&words).env("SEABATTLE_HOME", home).write_stdin(input));
    assert_eq!((ran.status, &*ran.errors), (0, ""), "{}", ran.out);
    assert!(!ran.out.contains(|c: char| c.is_control() && c != '\n'));
    ran.out
}

#[track_caller]
pub fn assert_says(said: &str, parts: &[&str]) {
    let mut rest = said;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} next in\n{said}")).1;
    }
}

fn game_in(path: &Path) -> Game {
    let mut record = Record::read(&fs::read(path).unwrap()).unwrap();
    record.break_seal().unwrap();
    record.check().unwrap().unwrap()
}

fn only_game(home: &Path) -> Game {
    let files: Vec<_> = fs::read_dir(home.join("games")).unwrap().collect();
    assert_eq!(files.len(), 1);
    game_in(&files[0].as_ref().unwrap().path())
}

fn fleet_line(fleet: &Fleet, labels: Labels, words: [&str; 4]) -> String {
    let mut line = Vec::new();
    let roles = [Role::Ship, Role::Mine, Role::Sweeper, Role::Submarine];
    for (role, word) in roles.into_iter().zip(["", words[0], words[1], words[2]]) {
        line.push(word.to_owned());
        let pieces = fleet.draft().pieces.iter().filter(|piece| piece.role == role);
        line.extend(pieces.map(|piece| labels.piece(&piece.cells)));
    }
    line.push(words[3].into());
    line.extend(fleet.draft().coast.iter().map(ToString::to_string));
    line.join(" ")
}

fn move_line(mv: &Move, labels: Labels, skip: &str, seats: usize) -> String {
    match mv {
        Move::Shot { at, target: Some(seat) } if seats > 2 => {
            format!("{} {}", labels.cell(*at), seat.number())
        }
        Move::Shot { at, .. } | Move::Reveal(at) => labels.cell(*at).to_lowercase(),
        Move::Volley(cells) => cells.iter().map(|&at| labels.cell(at) + " ").collect(),
        _ => skip.into(),
    }
}

#[test]
fn every_presets_sample_game_can_be_typed_in_either_language() {
    for (preset, language) in
        effort::presets(Rules::preset_names()).flat_map(|preset| [(preset, "en"), (preset, "ru")])
    {
        let (labels, words, skip) = match language {
            "en" => (Labels::Latin, ["mines", "sweepers", "submarine", "coast"], "skip"),
            _ => (Labels::Russian, ["мины", "тральщики", "подлодка", "берег"], "пропуск"),
        };
        let sample = format!("{}/tests/fixtures/games/{preset}.json", env!("CARGO_MANIFEST_DIR"));
        let (home, game) = (tempdir().unwrap(), game_in(sample.as_ref()));
        let players = Record::read(&fs::read(&sample).unwrap()).unwrap().players().to_vec();
        let path = home.path().join("game.json");
        fs::write(
            &path,
            Record::new(game.rules(), &players, game.table().first()).unwrap().write(),
        )
        .unwrap();
        let mut lines: Vec<_> = game
            .fleets()
            .unwrap()
            .into_iter()
            .map(|fleet| fleet_line(fleet, labels, words))
            .collect();
        for said in game.table().log() {
            lines.push(move_line(&said.event.to_move(), labels, skip, players.len()));
        }
        let said = talk(
            home.path(),
            &format!("resume {} --language {language}", path.display()),
            &lines.join("\n"),
        );
        assert_eq!(game_in(&path).table(), game.table(), "{preset}\n{said}");
        assert!(said.contains(if language == "en" { "Type rematch" } else { "«реванш»" }));
    }
}

#[test]
fn a_solo_game_can_be_piped_in_whole_and_bad_lines_cost_nothing() {
    let cells: String = Rules::classic().field().iter().map(|cell| format!("{cell}\n")).collect();
    let play = |input: String| {
        let home = tempdir().unwrap();
        (talk(home.path(), "solo --level cadet --seed 4", &input), only_game(home.path()))
    };
    let (said, game) = play(format!("\n{cells}"));
    assert_says(
        &said,
        &["Your fleet: battleship", "fires first", "Your shot?", "A1 ", "wins!", "Score"],
    );
    let noise =
        format!("k11\nhello\n\ne5 9\na1 b2\nskip\nresign\nno\n{}\n\x1b[2J\n", "x".repeat(9000));
    let (said, same) = play(format!("\u{feff}\r\n{noise}{}", cells.replace('\n', "\r\n")));
    assert_eq!(same, game);
    assert_says(
        &said,
        &[
            "is not a cell",
            "means nothing here",
            "Type a cell",
            "numbered 1 to 2",
            "A single shot is due",
            "give up",
            "goes on",
            "too long",
        ],
    );
}

fn hot_seat(input: &str) -> (TempDir, String) {
    let home = tempdir().unwrap();
    let said = talk(home.path(), "hotseat --players Anna,Boris --seed 2", input);
    (home, said)
}

#[test]
fn fields_are_read_out_in_runs_and_drawn_only_when_asked_for() {
    let (_, said) = hot_seat(&format!(
        "{FLEET}\n{FLEET}\nj1\na1\nrow 1\ncolumn j\nrow 1 own\nships\nlast\nboard\nhint"
    ));
    assert_says(
        &said,
        &[
            "J1 killed. Sunk: boat J1.",
            "has 9 ships left.",
            "A1 wounded.",
            "Row 1: A wounded, B to H open, I halo, J killed.",
            "Column J: 1 killed, 2 halo, 3 to 10 open.",
            "Row 1: A to D ship, E open, F to H ship, I open, J ship.",
            "has 9 afloat: battleship 1, cruiser 2, destroyer 3, boat 3.",
            ": A1 wounded.",
            " 1 x . . . . . . . o #",
            "Hints are only for",
        ],
    );
    assert!(!said.split_once("waters\n").unwrap().0.contains(". . ."));
    let drawing = said.split_once("waters\n").unwrap().1.split_once("Marks:").unwrap().0;
    assert_eq!(run_on("odds - --json", drawing).json()["odds"][0][0], 1.0);
}

#[test]
fn with_several_people_a_fleet_is_told_only_when_asked_for() {
    let (_, said) = hot_seat("deal\nboard\n\n\nboard\nboard 1\nboard 2\nrow 1\nships\nhelp");
    assert!(
        !said.contains("battleship A") && !said.contains("Your fleet") && !said.contains(" S "),
        "{said}"
    );
    let (_, said) = hot_seat(&format!("{FLEET}\n{FLEET}\nfleet\nfleet 1\nfleet 2"));
    assert_eq!(said.matches("Your fleet: battleship A1-D1").count(), 2);
    assert!(said.contains("secret until the game ends"));
}

#[test]
fn a_game_is_left_saved_and_goes_on_from_the_menu_to_a_rematch() {
    let (home, _) = hot_seat(&format!("A1-D1 E2\n{FLEET}\n{FLEET}\nj10\nquit\nj9"));
    assert_eq!(only_game(home.path()).table().log().len(), 1);
    let said = talk(
        home.path(),
        "",
        "0\nresign\nyes\nrematch\n\n\nresign\ny\nmenu\n6\n1\n1\nall\nmenu\n7",
    );
    assert_says(
        &said,
        &[
            "0. Continue: Anna, Boris",
            "J10 miss",
            "resigns.",
            "Score",
            "fires first",
            "Score",
            "Which game?",
            "Replay.",
            "wins!",
            "in 2 games",
        ],
    );
}

#[test]
fn a_first_battle_has_tips_and_the_lessons_follow() {
    let home = tempdir().unwrap();
    let shots: String =
        "abcdef".chars().flat_map(|col| (1..=6).map(move |row| format!("{col}{row}\n"))).collect();
    let said =
        talk(home.path(), "learn", &format!("\n{shots}next\nc4\nd4\nnext\na1\nd10\n1\nchild\n"));
    assert_says(
        &said,
        &[
            "This is your fleet",
            "to fire at a cell",
            "the whole game!",
            "at a corner",
            "Right!",
            "stripes",
            "D10-F10",
            "Right!",
            "junior",
        ],
    );
}

#[test]
fn the_menu_starts_games_and_changes_the_language() {
    let home = tempdir().unwrap();
    let said = talk(
        home.path(),
        "",
        "19\n2\nlist\ntrio\nAnna\ncadet\ncaptain\n\n\ne5\ne5 1\nhint\nmenu\n8\n2\n3\n1\nclassic\n\n\n",
    );
    assert_says(
        &said,
        &[
            "1. Play the computer",
            "from 1 to 8",
            "The usual games:",
            "16. land-and-sea",
            "Anna, Cadet, Captain",
            "add 2 for Cadet, 3 for Captain",
            "Likeliest",
            "Язык",
            "Морской бой",
            "Ваш флот",
        ],
    );
}

#[test]
fn a_replay_steps_by_turns_and_a_review_by_mistakes() {
    let home = tempdir().unwrap();
    let said = talk(home.path(), "replay games/classic.json", "\n\nback\n7\nfleet\n999\nquit");
    assert_says(
        &said,
        &[
            "Moves: 130",
            "1. Boris: D6 miss.",
            "2. Anna",
            "1. Boris",
            "7. ",
            "Anna's fleet: ",
            "1 to 130",
        ],
    );
    assert!(!said.contains("wins"));
    assert_says(
        &talk(home.path(), "replay version-2/forfeit.json", ""),
        &["5. Anna resigns", "Anna wins!", "Boris forfeits"],
    );
    assert_says(&talk(home.path(), "replay violations/shot-in-halo.json", ""), &["stops here"]);
    let said = talk(home.path(), "review games/five-ships.json", "figures\n1\nrow 5");
    assert_says(
        &said,
        &[
            "Your choices cost",
            "accuracy",
            "1. ",
            "had a chance of",
            "Row 5: all open.",
            "was a mistake",
        ],
    );
}

#[test]
fn a_hint_while_placing_tries_out_the_fleet() {
    let home = tempfile::tempdir().unwrap();
    let lines = "hint A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 J1 D5 F5 H5\nhint A1\nhint";
    let said = talk(home.path(), "solo --level captain --seed 1", lines);
    assert_says(&said, &["Captain needs about", "well hidden", "leave 55 cells", "missing"]);
    assert_eq!(said.matches("Captain needs about").count(), 2);
    assert!(!talk(home.path(), "hotseat", "hint").contains("needs about"));
}

#[test]
#[cfg(unix)]
fn a_bot_that_gives_no_name_is_called_bot() {
    let words = ["solo", "--plain", "--level", "cmd:sh -c 'read line; echo ready; cat >/dev/null'"];
    assert_says(&finish(command(&words).write_stdin("")).out, &["Players: Player 1, Bot."]);
}
