//! Keys as a slow link joins and splits them.

use std::thread::sleep;
use std::time::Duration;

use tempfile::tempdir;

use crate::pty::*;

const SOLO: &str = "solo --level cadet --seed 3 --pace instant --animation off";

#[test]
fn esc_alt_and_paste_never_fire_or_type_by_mistake() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::run(home.path(), SOLO);
    terminal.expect("Enter accepts").send("\r").expect("Fire at");
    let before = saved(home.path()).1.write();
    terminal.send("e5").expect("E5_").send("\x1b\r").send("b2").expect("B2_");
    terminal.send("\x1b\x1b[<35;70;3M").send("c").send("\x1bd").send("3").expect("C3_");
    terminal.send("\x1b\x1b[200~j10\r\n\x1b[201~").expect("J10_");
    terminal.send("\x1b\x1b[<35;7");
    sleep(Duration::from_millis(100));
    terminal.send("0;3Ma1").expect("A1_");
    assert_eq!(saved(home.path()).1.write(), before);
}

#[test]
fn with_a_record_piped_in_the_keys_come_from_the_terminal() {
    let home = tempdir().unwrap();
    let game = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/games/mines.json");
    let line = ["-c", "cat \"$1\" | \"$0\" replay -", BINARY, game];
    let mut terminal = Terminal::spawn(command(home.path(), "sh", &line));
    terminal.expect("0 of").send("\x1b[C").expect("1 of").send("\x1b");
    assert!(terminal.expect_restored().wait().success());
}
