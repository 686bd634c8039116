//! Gives the same bytes to every reader of the network, and then signs their lines into a log.

#![no_main]

#[allow(dead_code, unused_imports)]
#[path = "../src/net"]
mod net {
    pub mod crypto;
    pub mod ledger;

    pub mod wire {
        pub mod message;

        /// The real one lives beside the handshake, which would bring in the sockets.
        pub type Ticket = super::crypto::Bytes32;
    }
}

use std::sync::LazyLock;

use net::crypto::Bytes32;
use net::ledger::statement::read_answer;
use net::ledger::{Due, Entry, Ledger, Statement, Terms, WrittenPlayer, WrittenTerms};
use net::ledger::{fleet_seal, key_seal, nonce_seal, read_fleet, write_fleet};
use net::wire::message::Message;
use seabattle::rules::{Cell, Move, Rules, Seat};
use seabattle::{record, rules};

/// Signatures are slow, so an input gives no more entries than this.
const MOST_ENTRIES: usize = 40;
const SALT: Bytes32 = Bytes32([7; 32]);

/// One set of rules answers cell by cell, and the other with counts.
static ANSWER_RULES: LazyLock<[Rules; 2]> =
    LazyLock::new(|| ["classic", "salvo"].map(|name| Rules::preset(name).expect("it is a preset")));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(message) = Message::decode(bytes) {
        assert!(Message::decode(&message.encode()).is_some());
    }
    let text = String::from_utf8_lossy(bytes);
    if let Ok(terms) = Terms::read(text.to_string()) {
        terms.blank_record();
    }
    for line in text.lines() {
        read_line(line);
    }
    // Only some inputs are signed, which leaves most of the time to the quick readers.
    if let [choice @ 0..32, rest @ ..] = bytes {
        sign_lines(usize::from(*choice), &String::from_utf8_lossy(rest));
    }
});

fn read_line(line: &str) {
    if let Some(statement) = Statement::parse(line) {
        assert_eq!(Statement::parse(&statement.to_string()), Some(statement));
    }
    if let Some(draft) = read_fleet(line) {
        write_fleet(&draft);
    }
    let cells: Vec<_> = (0..3).filter_map(|col| Cell::new(col, 0)).collect();
    for mv in [Move::shot(cells[0]), Move::Volley(cells)] {
        for rules in ANSWER_RULES.iter() {
            read_answer(line, &mv, Seat(1), rules);
        }
    }
}

fn seed(seat: Seat) -> Bytes32 {
    Bytes32([seat.0 as u8; 32])
}

fn public_key(seat: Seat) -> Bytes32 {
    Bytes32(seed(seat).signing_key().verifying_key().to_bytes())
}

fn terms(preset: &str) -> Terms {
    let player = |seat| WrittenPlayer {
        name: format!("Player {seat}"),
        bot: None,
        spare: 0,
        key_seal: key_seal(&public_key(seat)),
    };
    let seats = Rules::preset(preset).expect("it is a preset").each_seat();
    let written =
        WrittenTerms { rules: preset.into(), players: seats.map(player).collect(), date: 0 };
    Terms::read(serde_json::to_string(&written).expect("terms convert")).expect("they are sound")
}

/// The first line is every seat's sealed fleet, and each other is a move or an answer.
fn sign_lines(choice: usize, text: &str) {
    let presets: Vec<_> = Rules::preset_names().collect();
    let mut ledger = Ledger::new(terms(presets[choice % presets.len()]));
    let mut head = ledger.terms.id();
    let mut lines = text.lines();
    let fleet = lines.next().unwrap_or_default();
    for index in 0..MOST_ENTRIES {
        let (seat, due) = ledger.due();
        let game = ledger.round().map_or(SALT, |round| round.id);
        let body = match due {
            Due::Key => Statement::Key(public_key(seat)).to_string(),
            Due::Seals => {
                let fleet = fleet_seal(&game, seat, &SALT, fleet);
                Statement::Seals { fleet, nonce: nonce_seal(&game, seat, &SALT) }.to_string()
            }
            Due::Nonce => Statement::Nonce(SALT).to_string(),
            Due::Sheet => Statement::Sheet { salt: SALT, fleet: fleet.into() }.to_string(),
            Due::Move | Due::Answer | Due::Rematch => match lines.next() {
                Some(line) => line.into(),
                None => return,
            },
        };
        let entry = Entry::signed(&seed(seat).signing_key(), &head, seat, body);
        head = entry.hash(&head);
        if ledger.add(index, entry).is_err() {
            assert_eq!((due, ledger.entries().len()), (Due::Rematch, index));
            return;
        }
    }
}
