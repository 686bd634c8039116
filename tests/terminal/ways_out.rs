use std::fs;
use std::path::Path;

use rustix::process::Signal;
use tempfile::tempdir;

use crate::pty::*;

const SOLO: &str = "solo --level cadet --seed 3 --pace instant --animation off";

fn after_a_shot(home: &Path) -> Terminal {
    let mut terminal = Terminal::run(home, SOLO);
    terminal
        .expect("Enter accepts")
        .send("\r")
        .expect("Fire at")
        .send("j10\r")
        .expect("Player 1  J10 ")
        .expect("Fire at");
    terminal
}

#[test]
fn every_signal_and_ctrl_c_give_the_terminal_back_with_the_game_saved() {
    for signal in [Some(Signal::TERM), Some(Signal::INT), Some(Signal::HUP), None] {
        let home = tempdir().unwrap();
        let mut terminal = after_a_shot(home.path());
        assert!(terminal.screen().alternate_screen() && terminal.screen().bracketed_paste());
        let status = match signal {
            Some(signal) => terminal.signal(signal),
            None => terminal.send("\x03"),
        }
        .expect_restored()
        .wait();
        assert_eq!(status.success(), signal.is_none());
        Terminal::run(home.path(), "resume").expect("Player 1  J10 ");
    }
}

#[test]
fn the_menu_quits_and_kill_9_loses_nothing_that_was_shown() {
    let home = tempdir().unwrap();
    after_a_shot(home.path()).signal(Signal::KILL).wait();
    let mut terminal = Terminal::run(home.path(), "");
    terminal
        .expect("Continue")
        .send("\r")
        .expect("Player 1  J10 ")
        .send("\x1b")
        .expect("Paused")
        .send("\x1b[A\r");
    assert!(terminal.expect("Continue").send("q").expect_restored().wait().success());
}

#[test]
fn ctrl_z_suspends_and_going_on_redraws() {
    let home = tempdir().unwrap();
    let script = format!("set -m; \"$0\" {SOLO}; echo at the prompt; read line; fg");
    let mut terminal = Terminal::spawn(command(home.path(), "sh", &["-c", &script, BINARY]));
    terminal.expect("Enter accepts").send("\r").expect("Fire at");
    terminal.send("\x1a").expect("at the prompt").expect_restored();
    terminal.send("\r").expect("Your fleet").send("a1").expect("A1_");
    assert_ne!(terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    terminal.send("\x03").wait();
}

#[test]
fn ctrl_z_with_no_shell_above_lets_the_game_go_on() {
    let home = tempdir().unwrap();
    let mut terminal = after_a_shot(home.path());
    terminal.send("\x1aa1").expect("A1_").signal(Signal::TSTP).send("\x1b\rb2").expect("B2_");
}

#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    let home = tempdir().unwrap();
    let line = ["-c", "trap '' HUP; exec \"$0\" --plain", BINARY];
    let mut terminal = Terminal::spawn(command(home.path(), "sh", &line));
    // Of two signals that wait together the lower is taken first, so a caught hangup would win.
    let status = terminal.expect("Settings").signal(Signal::HUP).signal(Signal::TERM).wait();
    assert!(status.signal().is_some_and(|name| name.starts_with("Terminated")), "{status:?}");
}

#[test]
fn a_closed_window_ends_the_process_whether_or_not_it_is_told() {
    for controlling in [true, false] {
        let (home, pair) =
            (tempdir().unwrap(), portable_pty::native_pty_system().openpty(size(80, 24)).unwrap());
        let mut menu = command(home.path(), BINARY, &[]);
        menu.set_controlling_tty(controlling);
        let mut child = pair.slave.spawn_command(menu).unwrap();
        std::io::Read::read_exact(&mut pair.master.try_clone_reader().unwrap(), &mut [0; 500])
            .unwrap();
        drop(pair);
        eventually(|| child.try_wait().unwrap().ok_or("it is still running".into()));
    }
}

#[test]
fn a_second_copy_is_told_that_the_game_is_open() {
    let home = tempdir().unwrap();
    let _first = after_a_shot(home.path());
    let mut second = Terminal::run(home.path(), "resume");
    assert_eq!(second.expect("another copy").wait().exit_code(), 1);
    assert!(!second.screen().alternate_screen());
}

#[test]
fn a_disk_that_takes_no_more_leaves_the_game_playable_and_the_last_save_whole() {
    let home = tempdir().unwrap();
    after_a_shot(home.path()).send("\x03").wait();
    let before = fs::read(saved(home.path()).0).unwrap();
    let mut terminal = Terminal::spawn(command(
        home.path(),
        "sh",
        &["-c", "ulimit -f 0; exec \"$0\" resume --pace instant", BINARY],
    ));
    terminal
        .expect("Fire at")
        .send("a10\r")
        .expect("could not be saved")
        .send("a")
        .expect("NOT SAVED")
        .expect("A10 ");
    assert_eq!(fs::read(saved(home.path()).0).unwrap(), before);
}

#[test]
fn damaged_settings_give_a_notice_and_a_waiting_screen_writes_nothing() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.json"), "{oops").unwrap();
    let mut terminal = Terminal::run(home.path(), "");
    terminal.expect("damaged at line 1").expect("Q quit");
    terminal.expect_quiet();
    assert_eq!(fs::read_to_string(home.path().join("settings.json")).unwrap(), "{oops");
}
