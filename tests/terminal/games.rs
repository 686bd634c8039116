use std::path::Path;

use seabattle::rules::{Game, Role, Seat};
use tempfile::tempdir;

use crate::effort;
use crate::pty::*;

fn game(home: &Path) -> Game {
    saved(home).1.check().unwrap().unwrap()
}

/// Fires, and waits for the shot to be in the file.
fn fire(terminal: &mut Terminal, home: &Path, at: seabattle::rules::Cell) {
    let before = game(home).table().log().len();
    terminal.send(&format!("{at}\r").to_lowercase());
    eventually(|| {
        (game(home).table().log().len() > before).then_some(()).ok_or(terminal.screen().contents())
    });
}

#[test]
fn a_whole_hot_seat_game() {
    let (home, names) = (tempdir().unwrap(), ["Anna", "Boris"]);
    let animation = effort::short_or_long("off", "on");
    let command = format!("hotseat --players Anna,Boris --seed 1 --animation {animation}");
    let mut terminal = Terminal::run(home.path(), &command);
    for name in names {
        terminal.lift_curtain(name).expect(&format!("{name}'s fleet")).send("n\r");
    }
    terminal.expect("won the toss");
    // Each turn is some hits and then a miss.
    let (hits, turns) = effort::short_or_long((10, 2), (6, 4));
    while let Some(seat) = game(home.path()).table().to_move() {
        terminal.lift_curtain(names[seat]).expect(&format!("{}, fire at", names[seat]));
        let open = || game(home.path()).table().charts()[seat.other()].open();
        let ships = game(home.path()).fleet(seat.other()).unwrap().cells(Role::Ship);
        (open() & ships).iter().take(hits).for_each(|at| fire(&mut terminal, home.path(), at));
        if open().meets(&ships) {
            fire(&mut terminal, home.path(), (open() - ships).iter().next().unwrap());
            terminal.expect("missed").send("\r\r\r");
        }
    }
    let winner = names[game(home.path()).table().winners()[0]];
    terminal.expect(&format!("{winner} wins!")).expect("Too few shots");
    // The figures come after the fireworks, and from then on nothing is written.
    terminal.expect("Esc menu").expect_quiet();
    let moves = 20 + (turns - 1) * (hits + 2);
    terminal.send("p").expect(&format!("move 0 of {moves}")).send("\x1b[F");
    terminal.expect(&format!("move {moves} of {moves}")).send("\x03");
    assert!(terminal.expect_restored().wait().success());
    let mut left_behind = terminal.screen();
    left_behind.set_scrollback(1000);
    assert_eq!((left_behind.scrollback(), left_behind.contents().trim()), (0, ""));
}

#[test]
fn a_whole_solo_game_and_its_review() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::run(home.path(), "solo --level admiral --seed 4 --pace instant");
    terminal.expect("Enter accepts").send("\x1bOQ").expect("Admiral needs about").send("\r");
    terminal.expect("Enter accepts").send("\r").expect("Fire at");
    let settled = || {
        Some(game(home.path()))
            .filter(|game| game.table().to_move() != Some(Seat(1)))
            .ok_or(String::new())
    };
    while let Some(at) = Some(eventually(settled))
        .filter(|game| game.table().to_move().is_some())
        .and_then(|game| game.table().charts()[1].open().iter().next())
    {
        fire(&mut terminal, home.path(), at);
    }
    terminal
        .expect("Admiral wins this time.")
        .send("v")
        .expect("Moment 1 of 3")
        .send("\t")
        .expect("costs")
        .send("\t")
        .expect("decided");
}

#[test]
fn the_mouse_fires_and_the_game_goes_on_after_any_resize() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::run(home.path(), "solo --level cadet --seed 3 --pace instant");
    terminal.expect("Enter accepts").send("\r").expect("Fire at");
    terminal.resize(20, 5).expect("40×16").resize(500, 200).expect("Fire at").resize(80, 24);
    let find_title = || {
        terminal
            .screen()
            .rows(0, 80)
            .zip(1..)
            .find_map(|(line, y)| Some((line[..line.find('▶')?].chars().count() + 1, y)))
            .filter(|at| at.1 < 5)
            .ok_or(String::new())
    };
    let (x, y): (usize, usize) = eventually(find_title);
    terminal.send(&format!("\x1b[<0;{};{}M", x + 4, y + 4)).expect("Player 1  B2 ");
}

#[test]
fn an_outside_bot_plays_solo_and_its_record_starts_no_program() {
    let home = tempdir().unwrap();
    let bot = format!("cmd:{} bot --level cadet", shell_words::quote(BINARY));
    let mut terminal = Terminal::spawn(command(
        home.path(),
        BINARY,
        &["solo", "--level", &bot, "--pace", "instant", "--timeout", "60"],
    ));
    terminal.expect("Enter accepts").send("\r").expect("cadet's waters").send("\x03").wait();
    assert_eq!(saved(home.path()).1.players()[1].bot.as_deref(), Some("outside"));
    Terminal::run(home.path(), "resume").expect("Captain plays that");
}

#[test]
fn no_color_sets_no_colour_and_keeps_the_ships_visible() {
    let home = tempdir().unwrap();
    let mut plain = command(home.path(), BINARY, &["solo"]);
    plain.env("NO_COLOR", "1");
    let screen = Terminal::spawn(plain).expect("Enter accepts").screen();
    let cells: Vec<_> = (4..18)
        .flat_map(|row| (0..40).map(move |col| (row, col)))
        .filter_map(|(row, col)| screen.cell(row, col))
        .collect();
    assert!(cells.iter().all(|cell| (cell.fgcolor(), cell.bgcolor()) == Default::default()));
    assert!(cells.iter().filter(|cell| cell.inverse()).count() >= 20);
}

#[test]
fn a_record_can_be_piped_into_the_review_screen() {
    let (home, record) = (
        tempdir().unwrap(),
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1/games/solo.json"),
    );
    let piped = command(home.path(), "sh", &["-c", "cat \"$1\" | \"$0\" review -", BINARY, record]);
    Terminal::spawn(piped).expect("Your choices").send("\t\t").expect("resigned");
}

#[test]
fn a_dumb_terminal_gets_the_plain_game() {
    let home = tempdir().unwrap();
    let mut dumb = command(home.path(), BINARY, &["solo", "--seed", "1"]);
    dumb.env("TERM", "dumb");
    let mut terminal = Terminal::spawn(dumb);
    terminal
        .expect("Press Enter to accept")
        .send("\r")
        .expect("Your shot?")
        .send("e5\r")
        .expect("E5 ");
    assert!(!terminal.screen().alternate_screen());
    assert!(terminal.send("\x04").wait().success());
    assert!(game(home.path()).table().log().iter().any(|said| said.by == Seat(0)));
}

#[test]
fn a_typed_cell_or_a_letter_with_alt_leaves_the_dealt_fleet_as_it_is() {
    let fleet_after = |keys: &str| {
        let home = tempdir().unwrap();
        let mut terminal = Terminal::run(home.path(), "solo --seed 1 --pace instant");
        terminal.expect("Enter accepts").send(keys).expect("Fire at");
        game(home.path()).fleet(Seat(0)).unwrap().clone()
    };
    // Alt-C, Alt-N and Alt-0, and then a cell that the right arrow drops.
    assert_eq!(fleet_after("\x1bc\x1bn\x1b0c5\x1b[C\r"), fleet_after("\r"));
}

#[test]
fn the_daily_card_is_printed_on_leaving() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::run(home.path(), "daily --date 2020-02-29 --animation off");
    terminal.expect("only practice");
    for at in seabattle::rules::Rules::classic().field().iter() {
        terminal.send(&format!("{at}\r"));
    }
    terminal.expect("par is").send("\x1b").expect("Sea Battle practice 2020-02-29");
}

#[test]
fn a_terminal_gets_no_more_colours_than_it_has() {
    // A key is named in the accent, which is light yellow among the basic colours.
    for (term, no_color, theme, accent) in [
        ("linux", "", "auto", Some(11)),
        ("vt100", "", "auto", None),
        ("xterm-256color", "1", "auto", None),
        ("xterm-256color", "1", "sea", Some(221)),
    ] {
        let home = tempdir().unwrap();
        std::fs::write(home.path().join("settings.json"), format!(r#"{{"theme": "{theme}"}}"#))
            .unwrap();
        let mut menu = command(home.path(), BINARY, &[]);
        for (name, value) in [("TERM", term), ("NO_COLOR", no_color), ("COLORTERM", "")] {
            menu.env(name, value);
        }
        let screen = Terminal::spawn(menu).expect("Q quit").screen();
        let key =
            (0..80).filter_map(|col| screen.cell(23, col)).find(|cell| cell.contents() == "Q");
        let colour = accent.map_or(vt100::Color::Default, vt100::Color::Idx);
        assert_eq!(key.unwrap().fgcolor(), colour, "{term} {theme}");
    }
}
