//! A host with its guests, and the steps that most tests share.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{fs, thread};

use seabattle::record::Record;
use tempfile::NamedTempFile;

use crate::machine::{Machine, PATIENCE};

pub const GUESTS: [&str; 3] = ["Boris", "Vera", "Gleb"];

/// A rule file for a short game on five cells by five.
pub fn small_rules(seats: usize) -> NamedTempFile {
    let file = NamedTempFile::with_suffix(".json").unwrap();
    let rules = serde_json::json!({
        "format": "seabattle-rules", "version": 1, "name": "small",
        "width": 5, "height": 5, "seats": seats,
        "ships": [
            {"name": "destroyer", "count": 1, "size": 2, "shape": "straight"},
            {"name": "boat", "count": 2, "size": 1, "shape": "straight"},
        ],
    });
    fs::write(&file, rules.to_string()).unwrap();
    file
}

/// Linux has many loopback addresses. With one to itself, a killed host finds its port still free.
pub fn own_loopback() -> String {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let count = COUNT.fetch_add(1, Ordering::Relaxed);
    if cfg!(target_os = "linux") {
        format!("127.{}.{}.{}", 1 + std::process::id() % 250, count / 250, 1 + count % 250)
    } else {
        "127.0.0.1".into()
    }
}

#[track_caller]
pub fn eventually(what: &str, mut is_true: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_true() {
        assert!(start.elapsed() < PATIENCE, "waited in vain until {what}");
        thread::sleep(Duration::from_millis(2));
    }
}

fn last_word(line: &str) -> String {
    line.rsplit(' ').next().unwrap().into()
}

pub struct Party {
    /// The host, and then the guests in the order of their coming.
    pub machines: Vec<Machine>,
    pub code: String,
    /// Where guests are sent: the host, a proxy or a relay.
    pub address: String,
    flag: &'static str,
}

impl Party {
    /// A lobby that listens at this address.
    pub fn host_at(listen: &str, options: &[&str]) -> Self {
        let mut party = Self::open(&[&["--listen", listen], options].concat(), "--address");
        party.address = last_word(&party.machines[0].expect("give this address"));
        party
    }

    pub fn host(options: &[&str]) -> Self {
        Self::host_at(&format!("{}:0", own_loopback()), options)
    }

    pub fn host_small(seats: usize) -> Self {
        Self::host(&["--rules", small_rules(seats).path().to_str().unwrap()])
    }

    pub fn host_through(relay: &str, seats: usize) -> Self {
        let rules = small_rules(seats);
        let options = ["--relay", relay, "--rules", rules.path().to_str().unwrap()];
        let mut party = Self::open(&options, "--relay");
        party.address = relay.into();
        party
    }

    fn open(options: &[&str], flag: &'static str) -> Self {
        let mut host = Machine::run(&[&["host", "--name", "Anna"], options].concat());
        let code = last_word(&host.expect("Code: "));
        Self { machines: vec![host], code, address: String::new(), flag }
    }

    pub fn take_new_code(&mut self) {
        self.machines[0].type_line("code");
        self.code = last_word(&self.machines[0].expect("Code: "));
    }

    /// Starts a guest who is not counted among the party.
    pub fn visitor(&self, code: &str, name: &str) -> Machine {
        Machine::run(&["join", code, "--name", name, self.flag, &self.address])
    }

    pub fn add_guests(&mut self, count: usize) {
        for _ in 0..count {
            let guest = self.visitor(&self.code, GUESTS[self.machines.len() - 1]);
            self.machines.push(guest);
        }
    }

    /// Kills a guest, and runs the same `join` again.
    pub fn join_again(&mut self, index: usize) {
        let words = ["join", &self.code, "--name", GUESTS[index - 1], self.flag, &self.address];
        self.machines[index].restart(&words);
    }

    pub fn play_on(&self) {
        for machine in &self.machines {
            machine.play_on();
        }
    }

    /// Lays the fleets and fires once, which can't end a game. Someone is then asked for a shot.
    pub fn play_to_mid_game(&mut self) {
        for machine in &mut self.machines {
            machine.answer(1);
        }
        for machine in &mut self.machines {
            machine.expect("fires first");
        }
        self.shooter().answer(1);
        self.shooter();
    }

    /// Waits until a machine asks its player for something.
    pub fn shooter(&self) -> &Machine {
        eventually("someone is asked", || self.machines.iter().any(Machine::is_asking));
        self.machines.iter().find(|machine| machine.is_asking()).unwrap()
    }

    /// Plays to the end, and checks that every machine has the same whole, valid records.
    #[track_caller]
    pub fn finish(&mut self) {
        self.play_on();
        for machine in &mut self.machines {
            machine.expect("Sheets checked");
        }
        let records = self.machines[0].records();
        assert!(!records.is_empty());
        for text in &records {
            let game = Record::read(text.as_bytes()).unwrap().check().unwrap().unwrap();
            assert!(game.table().to_move().is_none() && game.fleets().is_some());
        }
        for guest in &self.machines[1..] {
            assert_eq!(guest.records(), records);
        }
    }

    /// Everyone quits after a game, and no secret of it may stay on any disk.
    #[track_caller]
    pub fn part(&mut self) {
        for machine in &mut self.machines {
            machine.expect("Type rematch");
        }
        for machine in &mut self.machines {
            machine.quit();
            assert!(machine.journals().is_empty(), "{}", machine.transcript());
        }
    }
}

impl Drop for Party {
    /// One machine's wait is usually explained by what another has said.
    fn drop(&mut self) {
        for machine in self.machines.iter().filter(|_| thread::panicking()) {
            eprintln!("{}\n", machine.transcript());
        }
    }
}
