use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::tempdir;

use crate::pty::{BINARY, Terminal};
use crate::{heavy_reviews, many_games, plain_count};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub fn all() {
    odds();
    review();
    heavy_reviews::all();
    export();
    start();
    keys_and_waiting(80, 24);
    keys_and_waiting(160, 48);
    held_hint_key();
    many_games::all();
}

pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

pub fn median(runs: usize, measure: impl FnMut(usize) -> f64) -> f64 {
    let mut figures: Vec<_> = (0..runs).map(measure).collect();
    figures.sort_by(f64::total_cmp);
    figures[runs / 2]
}

fn peak_megabytes(id: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(kilobytes.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

/// Clock ticks of processor time, in the program and in the kernel for it.
fn ticks(id: u32) -> u64 {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
    stat.split(' ').skip(13).take(2).filter_map(|field| field.parse::<u64>().ok()).sum()
}

fn odds() {
    let plain =
        median(3, |_| milliseconds(|| assert_eq!(plain_count::count(), 1_855_545_978_831_780)));
    let mut peak = 0.0;
    let time = median(9, |_| {
        milliseconds(|| {
            let position = format!("{ROOT}/tests/fixtures/positions/empty.txt");
            let mut child = Command::new(BINARY)
                .args(["odds", &position])
                .stdout(Stdio::null())
                .spawn()
                .unwrap();
            while child.try_wait().unwrap().is_none() {
                peak = peak_megabytes(child.id()).unwrap_or(peak);
                sleep(Duration::from_millis(1));
            }
        })
    });
    println!("odds of the empty field: {time:.0} ms, {peak:.0} MB");
    println!(
        "  a plain hash-map count, without the odds: {plain:.0} ms, {:.1} times as long",
        plain / time
    );
}

fn review() {
    for game in ["tests/fixtures/games/classic.json", "assets/games/admiral.json"] {
        let homes = [(); 3].map(|()| tempdir().unwrap());
        for home in &homes {
            fs::copy(Path::new(ROOT).join(game), home.path().join("game.json")).unwrap();
        }
        for which in ["whole", "reopened"] {
            let mut peak = 0.0;
            let time = median(homes.len(), |run| {
                let mut terminal = None;
                let time = milliseconds(|| {
                    let opened =
                        terminal.insert(Terminal::run(homes[run].path(), "review game.json"));
                    opened.expect("Moment 1 of");
                });
                peak =
                    terminal.and_then(|terminal| peak_megabytes(terminal.id())).unwrap_or(f64::NAN);
                time
            });
            println!("{which} review of {game}: {time:.0} ms, {peak:.0} MB");
        }
    }
}

fn export() {
    for game in ["classic", "land-and-sea"] {
        let folder = tempdir().unwrap();
        let (record, gif) =
            (format!("{ROOT}/tests/fixtures/games/{game}.json"), folder.path().join("game.gif"));
        let mut command = Command::new(BINARY);
        command.args(["export", "--force", &record]).arg(&gif).stdout(Stdio::null());
        let time = median(5, |_| milliseconds(|| assert!(command.status().unwrap().success())));
        println!("a GIF of {game}: {time:.0} ms, {} KB", fs::metadata(&gif).unwrap().len() / 1000);
    }
}

fn start() {
    let home = tempdir().unwrap();
    let mut menus = Vec::new();
    let start = median(21, |_| milliseconds(|| menus.push(menu(home.path()))));
    println!("first frame: {start:.1} ms");
}

/// A hot-seat game with both fields half shot at, in true colour, which is the most to write.
fn keys_and_waiting(columns: u16, rows: u16) {
    let home = tempdir().unwrap();
    let game = fs::read(format!("{ROOT}/tests/fixtures/games/classic.json")).unwrap();
    let mut game: serde_json::Value = serde_json::from_slice(&game).unwrap();
    game["moves"].as_array_mut().unwrap().truncate(60);
    fs::write(home.path().join("game.json"), game.to_string()).unwrap();
    let mut terminal = Terminal::run(home.path(), "resume game.json --colours true");
    terminal.resize(columns, rows).lift_curtain("").expect("fire at: E5");
    println!("a hot-seat game at {columns}×{rows}:");

    let steps = [("\x1b[C", "fire at: F5"), ("\x1b[D", "fire at: E5")];
    let mut most_bytes = 0;
    let key = median(200, |run| {
        let (key, echo) = steps[run % 2];
        let before = terminal.bytes_written();
        let time = milliseconds(|| _ = terminal.send(key).expect(echo));
        // The end of the frame may follow the echo.
        sleep(Duration::from_millis(5));
        most_bytes = most_bytes.max(terminal.bytes_written() - before);
        time
    });
    println!("  an aim moved and drawn: {key:.1} ms, and at most {most_bytes} bytes");

    terminal.send("f7").expect("fire at: F7");
    let shot = milliseconds(|| _ = terminal.send("\r").expect("Pass the keyboard"));
    println!("  a shot saved and drawn: {shot:.1} ms");

    sleep(Duration::from_secs(1));
    let before = (ticks(terminal.id()), terminal.bytes_written());
    sleep(Duration::from_secs(3));
    let (ticks, bytes) = (ticks(terminal.id()) - before.0, terminal.bytes_written() - before.1);
    println!("  waiting for 3 s: {ticks} ticks of processor time, {bytes} bytes written");
    println!("  peak memory: {:.1} MB", peak_megabytes(terminal.id()).unwrap_or(f64::NAN));
}

/// F2 at a keyboard's rate of repeat, on the empty field, where a count is largest.
fn held_hint_key() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::run(home.path(), "solo --level cadet --seed 1 --pace instant");
    terminal.expect("Enter accepts").send("\r").expect("Fire at");
    for _ in 0..150 {
        terminal.send("\x1bOQ");
        sleep(Duration::from_millis(33));
    }
    println!("F2 held for 5 s: {:.0} MB", peak_megabytes(terminal.id()).unwrap_or(f64::NAN));
}

pub fn menu(home: &Path) -> Terminal {
    let mut terminal = Terminal::run(home, "");
    terminal.expect("Q quit");
    terminal
}
