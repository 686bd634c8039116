//! A guest that is written from version 1 of the protocol's page, and shares no code with the game
//! but the rules. It knows none of the messages that were added since.

use std::io::{Read, Write};
use std::net::TcpStream;

use ed25519_dalek::{Signer, SigningKey};
use seabattle::rules::{
    Announcement, Draft, Event, Fleet, Labels, Outcome, Piece, Role, Rules, Seat, Ship, Shot, Table,
};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use crate::effort;
use crate::machine::PATIENCE;
use crate::party::Party;

const SHIPS: &str = "A1-B1 E3 C5";
const SALT: [u8; 32] = [1; 32];
const NONCE: [u8; 32] = [2; 32];

fn hash(label: &str, parts: &[&[u8]]) -> [u8; 32] {
    let mut hasher = Sha256::new();
    for part in [format!("seabattle 1 {label}").as_bytes()].iter().chain(parts) {
        hasher.update(number(part.len()));
        hasher.update(part);
    }
    hasher.finalize().into()
}

fn number(value: usize) -> [u8; 4] {
    (value as u32).to_be_bytes()
}

fn write_frame(stream: &mut TcpStream, bytes: &[u8]) {
    stream.write_all(&[&(bytes.len() as u16).to_be_bytes(), bytes].concat()).unwrap();
}

fn read_frame(stream: &mut TcpStream) -> Vec<u8> {
    let mut length = [0; 2];
    stream.read_exact(&mut length).unwrap();
    let mut bytes = vec![0; u16::from_be_bytes(length).into()];
    stream.read_exact(&mut bytes).unwrap();
    bytes
}

struct Link(TcpStream, snow::TransportState);

impl Link {
    fn open(address: &str, code: &str) -> Self {
        let (game, password) = code.split_once('-').unwrap();
        let mut stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let [guest, host] =
            ["seabattle guest", "seabattle host"].map(|role| Identity::new(role.as_bytes()));
        let (spake, ours) =
            Spake2::<Ed25519Group>::start_a(&Password::new(password), &guest, &host);
        let first = [b"seabattle\0\x01\x01", &ours[..], game.as_bytes()].concat();
        write_frame(&mut stream, &first);
        let second = read_frame(&mut stream);
        let key = hash("code key", &[&spake.finish(&second[12..]).unwrap()]);
        let prologue = [first, second].concat();
        let noise = snow::Builder::new("Noise_NNpsk0_25519_ChaChaPoly_SHA256".parse().unwrap());
        let noise = noise.psk(0, &key).unwrap().prologue(&prologue).unwrap();
        let (mut noise, mut buffer) = (noise.build_initiator().unwrap(), [0; 256]);
        let length = noise.write_message(&[], &mut buffer).unwrap();
        write_frame(&mut stream, &buffer[..length]);
        noise.read_message(&read_frame(&mut stream)[1..], &mut buffer).unwrap();
        Self(stream, noise.into_transport_mode().unwrap())
    }

    fn send(&mut self, message: &Value) {
        let mut buffer = [0; 1024];
        let length = self.1.write_message(message.to_string().as_bytes(), &mut buffer).unwrap();
        write_frame(&mut self.0, &buffer[..length]);
    }

    /// The next message of a type. It answers each heartbeat with a `have`.
    fn next(&mut self, kind: &str) -> Value {
        loop {
            let mut buffer = [0; 32 * 1024];
            let length = self.1.read_message(&read_frame(&mut self.0), &mut buffer).unwrap();
            match serde_json::from_slice::<Value>(&buffer[..length]) {
                Ok(message) if message["type"] == kind => return message,
                Ok(_) => {}
                Err(_) => self.send(&json!({"type": "have", "count": 0})),
            }
        }
    }
}

struct Client {
    link: Link,
    key: SigningKey,
    seat: Seat,
    head: [u8; 32],
    entries: usize,
}

impl Client {
    /// The body of the next entry, which is this one if it is the client's own.
    fn entry(&mut self, seat: Seat, own: impl FnOnce() -> String) -> String {
        let body = if seat == self.seat {
            own()
        } else {
            self.link.next("entry")["body"].as_str().unwrap().into()
        };
        self.head = hash("entry", &[&self.head, &number(seat.0), body.as_bytes()]);
        if seat == self.seat {
            let signature = hex::encode(self.key.sign(&self.head).to_bytes());
            let index = self.entries;
            self.link.send(&json!({"type": "entry", "index": index, "seat": seat, "body": body, "signature": signature}));
        }
        self.entries += 1;
        self.link.send(&json!({"type": "have", "count": self.entries}));
        body
    }

    /// Has every seat make an entry in turn, and gives `start` with the bytes that each has shown.
    fn round(&mut self, seats: usize, start: [u8; 32], own: &str) -> Vec<Vec<u8>> {
        let bodies = (0..seats).map(|seat| self.entry(Seat(seat), || own.into()));
        let shown = bodies.map(|body| hex::decode(body.split(' ').nth(1).unwrap()).unwrap());
        [start.to_vec()].into_iter().chain(shown).collect()
    }

    fn shot(&mut self, table: &Table, fleet: &Fleet, by: Seat) -> Event {
        let body = self.entry(by, || {
            let target = table.targets().next().unwrap();
            format!("shot {} {target}", table.charts()[target].open().iter().next().unwrap())
        });
        let words: Vec<_> = body.split(' ').collect();
        let (at, target) = (words[1].parse().unwrap(), Seat(words[2].parse().unwrap()));
        let answer =
            self.entry(target, || match fleet.answer(at, &table.charts()[target].shot()) {
                Shot { sunk: Some(ship), .. } => {
                    format!("answer killed:{}:{}", ship.class, Labels::Latin.piece(&ship.cells))
                }
                shot => format!("answer {}", shot.outcome.word()),
            });
        let shot = match answer["answer ".len()..].split(':').collect::<Vec<_>>()[..] {
            [_, class, cells] => {
                let cells = Labels::Latin.parse_piece(cells).unwrap();
                Shot::kill(at, Ship { class: class.parse().unwrap(), cells })
            }
            ref word => Shot::new(at, Outcome::from_word(word[0]).unwrap()),
        };
        Event::Shot(target, shot)
    }
}

fn hash_all(label: &str, parts: &[Vec<u8>]) -> [u8; 32] {
    hash(label, &parts.iter().map(Vec::as_slice).collect::<Vec<_>>())
}

/// Plays a whole game, and gives the link, still open.
fn play(address: &str, code: &str) -> Link {
    let (mut link, key) = (Link::open(address, code), SigningKey::from_bytes(&[3; 32]));
    let public = key.verifying_key().to_bytes();
    let (ticket, seal) = (hex::encode([4; 32]), hex::encode(hash("key seal", &[&public])));
    link.send(&json!({"type": "hello", "name": "Script", "ticket": ticket, "key_seal": seal, "terms": null, "have": 0}));
    let terms = link.next("terms");
    link.send(&json!({"type": "have", "count": 0}));
    let (text, seat) =
        (terms["text"].as_str().unwrap(), Seat(terms["you"].as_u64().unwrap() as usize));
    let rule_file = serde_json::from_str::<Value>(text).unwrap()["rules"].to_string();
    let rules: Rules = seabattle::record::read_rules(rule_file.as_bytes()).unwrap();
    let (seats, id) = (rules.seats(), hash("terms", &[text.as_bytes()]));
    let mut client = Client { link, key, seat, head: id, entries: 0 };

    let keys = client.round(seats, id, &format!("key {}", hex::encode(public)));
    let game = hash("game", &[&hash_all("fingerprint", &keys), &number(0)]);
    let sheet = format!("ships {SHIPS}");
    let fleet_seal =
        hex::encode(hash("fleet seal", &[&game, &number(seat.0), &SALT, sheet.as_bytes()]));
    let nonce_seal = hex::encode(hash("nonce seal", &[&game, &number(seat.0), &NONCE]));
    client.round(seats, game, &format!("seals {fleet_seal} {nonce_seal}"));
    let lot = hash_all("lot", &client.round(seats, game, &format!("nonce {}", hex::encode(NONCE))));
    let first = u64::from_be_bytes(lot[..8].try_into().unwrap()) % seats as u64;

    let mut draft = Draft::default();
    let ship = |cells| Piece::new(Role::Ship, Labels::Latin.parse_piece(cells).unwrap());
    draft.pieces.extend(SHIPS.split(' ').map(ship));
    let fleet = draft.validate(&rules).unwrap();
    let mut table = Table::new(&rules, Seat(first as usize)).unwrap();
    while let Some(by) = table.to_move() {
        let event = client.shot(&table, &fleet, by);
        table.hear(Announcement { by, event }).unwrap();
    }
    client.round(seats, game, &format!("sheet {} {sheet}", hex::encode(SALT)));
    client.link
}

#[test]
fn a_client_of_version_1_plays_a_whole_game_at_any_number_of_seats() {
    for seats in effort::short_or_long(3..=3, 2..=4) {
        let mut party = Party::host_small(seats);
        party.add_guests(seats - 2);
        party.play_on();
        let _link = play(&party.address, &party.code);
        party.finish();
    }
}
