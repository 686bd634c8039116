//! A match between two processes, over loopback.

use std::path::Path;

use seabattle::rules::{Cell, Role, Seat};
use tempfile::tempdir;

use crate::pty::*;

const CHAT_KEY: &str = "\x1bOS";

/// The word on the screen that begins so.
fn word_after(terminal: &Terminal, start: &str) -> String {
    eventually(|| {
        let contents = terminal.screen().contents();
        let rest = contents.split_once(start).filter(|_| contents.contains("Esc leave"));
        rest.and_then(|(_, rest)| rest.split_whitespace().next())
            .map(String::from)
            .ok_or(contents.clone())
    })
}

fn moves(home: &Path) -> usize {
    saved(home).1.play().game.map_or(0, |game| game.table().log().len())
}

fn fire(terminal: &mut Terminal, home: &Path, at: Cell) {
    let before = moves(home);
    terminal.expect("Fire at:").send(&format!("{at}\r").to_lowercase());
    eventually(|| (moves(home) > before).then_some(()).ok_or(terminal.screen().contents()));
}

#[test]
fn a_whole_match_with_chat_help_the_bell_and_a_rematch() {
    let homes = [tempdir().unwrap(), tempdir().unwrap()];
    let mut host = Terminal::run(homes[0].path(), "host --name Anna --listen 127.0.0.1:0");
    let code = word_after(&host, "Code: ");
    let port = word_after(&host, "127.0.0.1:");
    let line = format!("join {code} --name Boris --address 127.0.0.1:{port}");
    let mut guest = Terminal::run(homes[1].path(), &line);
    guest.expect("new deal").send(CHAT_KEY).expect("Say:").send("Good luck?\r");
    host.expect("Boris says: Good luck?").send("\r").expect("Still laying a fleet: Boris");
    guest.send("\r");

    let mut sides = [host, guest];
    let first = usize::from(sides[0].any_of(&["Fire at:", "is thinking"]) != "Fire at:");
    let second = 1 - first;
    let ships_of = |seat: usize| {
        let game = saved(homes[seat].path()).1.play().game.unwrap();
        let ships = game.fleet(Seat(seat)).unwrap().cells(Role::Ship);
        (ships, game.rules().field() - ships)
    };
    // Neither this shot, typed out of turn, nor the help page may hold up or change the game.
    sides[second].expect("is thinking").send("\r\r?").expect("Esc back");
    let (ships, water) = ships_of(second);
    fire(&mut sides[first], homes[first].path(), ships.iter().next().unwrap());
    assert_eq!(sides[second].bells(), 0);
    let far_from_ships = |at: &Cell| {
        let hit = ships.iter().next().unwrap();
        at.row().abs_diff(hit.row()) > 1
    };
    fire(&mut sides[first], homes[first].path(), water.iter().find(far_from_ships).unwrap());
    eventually(|| (sides[second].bells() == 1).then_some(()).ok_or("no bell".into()));
    sides[second].send("\x1b").expect("Fire at:");
    assert_eq!(moves(homes[second].path()), 2);
    for at in ships_of(first).0.iter() {
        fire(&mut sides[second], homes[second].path(), at);
    }
    for side in &mut sides {
        side.expect("Sheets checked").expect(["Anna wins", "Boris wins"][second]);
    }
    assert_eq!(sides.each_ref().map(Terminal::bells), [1, 1]);

    sides[0].send("r").expect("Ready for a rematch: Anna");
    sides[1].expect("Anna offers a rematch").send("r");
    for side in &mut sides {
        side.expect("lays the fleet");
    }
}
