//! The table of a game on phones.

use std::process::Command;

use tempfile::tempdir;
use vt100::Color;

use crate::handset::{Handset, play_out};
use crate::pty::Terminal;

#[test]
fn the_table_follows_a_whole_game_and_then_writes_nothing() {
    let home = tempdir().unwrap();
    let mut terminal =
        Terminal::run(home.path(), "phones --rules junior --listen 127.0.0.1:0 --animation off");
    let screen = terminal.expect("start again").screen().contents();
    let phones = [(0, "Anna"), (1, "Boris")]
        .map(|(number, name)| Handset::new(&screen, number).joined(name));
    let ending = play_out(&phones);
    terminal
        .expect(ending["headline"].as_str().unwrap())
        .expect("rematch")
        .expect_quiet()
        .send("\x03");
    assert!(terminal.expect_restored().wait().success());
}

/// The screen as a grey picture, in which a character is six dots wide and twelve high.
fn photograph(screen: &vt100::Screen) -> Vec<u8> {
    let (rows, columns) = screen.size();
    let mut picture = format!("P5 {} {} 255\n", 6 * columns, 12 * rows).into_bytes();
    for y in 0..12 * rows {
        for x in 0..6 * columns {
            let cell = screen.cell(y / 12, x / 6).unwrap();
            let colour = if cell.contents() == "▀" && y % 12 < 6 {
                cell.fgcolor()
            } else {
                cell.bgcolor()
            };
            let is_white = matches!(colour, Color::Idx(15 | 231) | Color::Rgb(255, 255, 255));
            picture.push(if is_white { 255 } else { 0 });
        }
    }
    picture
}

#[test]
#[ignore = "it needs zbarimg"]
fn an_independent_reader_finds_the_link_in_the_drawn_code() {
    for (looks, columns, rows) in [
        ("--theme sea", 80, 24),
        ("--theme paper --colours true", 120, 30),
        ("--theme mono", 80, 24),
        ("--theme colour-blind --colours basic", 80, 24),
        ("--ascii", 160, 48),
    ] {
        let home = tempdir().unwrap();
        let mut terminal =
            Terminal::run(home.path(), &format!("phones --listen 127.0.0.1:0 {looks}"));
        let screen = terminal.expect("http://").resize(columns, rows).expect_quiet().screen();
        let file = home.path().join("screen.pgm");
        std::fs::write(&file, photograph(&screen)).unwrap();
        let read = Command::new("zbarimg").args(["--quiet", "--raw"]).arg(&file).output().unwrap();
        let Handset { address, code, .. } = Handset::new(&screen.contents(), 0);
        assert_eq!(
            String::from_utf8_lossy(&read.stdout).trim(),
            format!("http://{address}/{code}"),
            "{looks}"
        );
    }
}
