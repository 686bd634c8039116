//! The two sides of a test: the real game, and a peer that says whatever it is told to.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::net::crypto::{Bytes32, hash, number};
use crate::net::ledger::*;
use crate::net::reach::{DialPlan, Dialer, Gate, Listener, Mailbox, Report};
use crate::net::wire::{Credential, Link, Message, Ticket};
use crate::net::{Address, Code, HostPlan, NetGame, NetNews, Route};
use crate::pool::Waker;
use crate::record::{Name, Record};
use crate::rules::{Duty, Fleet, Move, Rules, Seat, View};
use crate::session::{Awaited, Controller, Input, Session, SessionOptions};
use crate::store::{Storage, load_record};

pub const FLEET: &str = "ships A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 J1 D5 F5 H5";
/// The honest player resigns after so many moves, so a cheat wins unless it is found out.
const HONEST_MOVES: usize = 3;
/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

fn fleet(rules: &Rules, text: &str) -> Fleet {
    read_fleet(text).unwrap().validate(rules).unwrap()
}

fn loopback() -> Address {
    Address::parse("127.0.0.1:0").unwrap()
}

/// The real thing, played by someone who fires at the first open cells.
pub struct Honest {
    pub game: NetGame,
    pub session: Option<Session>,
    pub news: Vec<NetNews>,
    /// How far its clock is ahead of the real one.
    pub ahead: Duration,
    folder: TempDir,
}

impl Honest {
    fn new(start: impl FnOnce(SessionOptions) -> NetGame) -> Self {
        let folder = TempDir::new().unwrap();
        let storage = Storage::at(folder.path().into());
        let game = start(SessionOptions { storage, learning: false, waker: Waker::default() });
        Self { game, session: None, news: Vec::new(), ahead: Duration::ZERO, folder }
    }

    pub fn step(&mut self) {
        self.game.poll(self.session.as_mut(), Instant::now() + self.ahead);
        self.news.extend(self.game.take_news());
        self.session = self.game.take_session().or(self.session.take());
        let Some(session) = &mut self.session else { return };
        let input = match session.awaited() {
            Awaited::Fleet(seat) if session.controller(seat) == Controller::Person => {
                Input::Fleet(seat, fleet(session.rules(), FLEET))
            }
            Awaited::Move(seat) if session.controller(seat) == Controller::Person => {
                let table = session.table().unwrap();
                let target = table.targets().next().unwrap();
                let mut open = table.charts()[target].open().iter();
                let made = table.log().iter().filter(|said| said.by == seat).count();
                let mv = match table.duty() {
                    _ if made == HONEST_MOVES => Move::Resign,
                    Some(Duty::Volley(shots)) => Move::Volley(open.take(shots).collect()),
                    // The second shot misses, so that the cheat has a turn whoever won the lot.
                    _ if made == 1 => Move::Shot { at: open.last().unwrap(), target: Some(target) },
                    _ => Move::Shot { at: open.next().unwrap(), target: Some(target) },
                };
                Input::Move(seat, mv)
            }
            _ => return,
        };
        session.submit(input).unwrap();
    }

    /// The record as it is on the disk.
    pub fn saved(&self) -> Record {
        load_record(&Storage::at(self.folder.path().into()).games().unwrap()[0].path).unwrap()
    }
}

/// A peer that plays every seat but the honest one, and is honest until it is told otherwise.
pub struct Cheat {
    pub honest: Honest,
    link: Link,
    reports: Receiver<Report>,
    pub ledger: Ledger,
    /// The fleet that it seals and opens, and the one that it answers by.
    pub sheet: String,
    pub answers_by: String,
}

fn secret(purpose: &str, seat: Seat) -> Bytes32 {
    hash(purpose, &[&number(seat.0)])
}

fn public_key(seat: Seat) -> Bytes32 {
    Bytes32(secret("key", seat).signing_key().verifying_key().to_bytes())
}

/// Lets the honest side run until a report comes that `pick` wants.
fn wait_for<T>(
    honest: &mut Honest,
    reports: &Receiver<Report>,
    pick: impl Fn(Report) -> Option<T>,
) -> T {
    let start = Instant::now();
    loop {
        assert!(start.elapsed() < PATIENCE);
        honest.step();
        if let Some(found) = reports.recv_timeout(Duration::from_millis(1)).ok().and_then(&pick) {
            return found;
        }
    }
}

fn wait_for_link(honest: &mut Honest, mailbox: &Mailbox, reports: &Receiver<Report>) -> Link {
    wait_for(honest, reports, |report| match report {
        Report::Connected(channel, _) => Some(mailbox.link(*channel)),
        _ => None,
    })
}

impl Cheat {
    /// The cheat is Boris at seat 1, and Anna hosts.
    pub fn as_guest(preset: &str) -> Self {
        let rules = Rules::preset(preset).unwrap();
        let name = Name::new("Anna").unwrap();
        let plan = HostPlan {
            rules,
            name,
            others: vec![None],
            spare: Vec::new(),
            route: Route::Direct(loopback()),
        };
        let mut honest = Honest::new(|options| NetGame::host(plan, options).unwrap());
        let (lobby, (mailbox, reports)) = (honest.game.lobby(), Mailbox::new(&Waker::default()));
        let plan = DialPlan {
            route: Route::Direct(lobby.addresses[0].clone()),
            credentials: vec![Credential::Code(lobby.code.clone())],
            code: lobby.code,
            last_address: None,
            is_newcomer: true,
            delay: Duration::ZERO,
        };
        let _dialer = Dialer::start(plan, &mailbox);
        let link = wait_for_link(&mut honest, &mailbox, &reports);
        let (ticket, key_seal) =
            (Ticket(secret("ticket", Seat(1))), key_seal(&public_key(Seat(1))));
        link.send(&Message::Hello { name: "Boris".into(), ticket, key_seal, terms: None, have: 0 });
        let terms = wait_for(&mut honest, &reports, |report| match report {
            Report::Received(_, Message::Terms { text, .. }) => Some(text),
            _ => None,
        });
        Self::with(honest, link, reports, terms)
    }

    /// The cheat hosts as Anna, and speaks for any third and fourth seat too. Boris is honest.
    pub fn as_host(preset: &str) -> Self {
        let (code, (mailbox, reports)) =
            (Code::parse("41-7305").unwrap(), Mailbox::new(&Waker::default()));
        let gate = Gate::new(&code, 0, &mailbox);
        gate.admit(true, Vec::new());
        let listener = Listener::at(&loopback(), &gate).unwrap();
        let route = Route::Direct(loopback().with_port(listener.port()));
        let name = Name::new("Boris").unwrap();
        let mut honest = Honest::new(|options| NetGame::join(code, &name, route, options).unwrap());
        let link = wait_for_link(&mut honest, &mailbox, &reports);
        let guests_seal = wait_for(&mut honest, &reports, |report| match report {
            Report::Received(_, Message::Hello { key_seal, .. }) => Some(key_seal),
            _ => None,
        });
        let player = |seat: Seat| WrittenPlayer {
            name: ["Anna", "Boris", "Vera", "Gleb"][seat].into(),
            bot: None,
            spare: 0,
            key_seal: if seat == Seat(1) { guests_seal } else { key_seal(&public_key(seat)) },
        };
        let players = Rules::preset(preset).unwrap().each_seat().map(player).collect();
        let text = serde_json::to_string(&WrittenTerms { rules: preset.into(), players, date: 0 })
            .unwrap();
        link.send(&Message::Terms { text: text.clone(), you: Seat(1) });
        Self::with(honest, link, reports, text)
    }

    fn with(honest: Honest, link: Link, reports: Receiver<Report>, terms: String) -> Self {
        link.send(&Message::Have { count: 0 });
        let ledger = Ledger::new(Terms::read(terms).unwrap());
        Self { honest, link, reports, ledger, sheet: FLEET.into(), answers_by: FLEET.into() }
    }

    pub fn send(&self, message: &Message) {
        self.link.send(message);
    }

    pub fn hang_up(&self) {
        self.link.cut();
    }

    /// Sends a seat's true sheet outside the log.
    pub fn show_sheet(&self, seat: Seat) {
        let sheet = LooseSheet { seat, salt: secret("salt", seat), fleet: self.sheet.clone() };
        self.send(&Message::Sheet(sheet));
    }

    /// Waits until the honest side has taken in all that was sent, as a line of chat shows.
    pub fn catch_up(&mut self) {
        let heard = self.honest.game.chat().len();
        self.send(&Message::Chat { name: String::new(), text: "ping".into() });
        self.wait_until(|cheat| cheat.honest.game.chat().len() > heard);
    }

    /// Waits until the next entry is not the honest side's, or the game is complete.
    pub fn wait_for_turn(&mut self) -> (Seat, Due) {
        self.wait_until(|cheat| {
            let (next, due) = cheat.ledger.due();
            next != Seat(usize::from(!cheat.honest.game.is_host())) || due == Due::Rematch
        });
        self.ledger.due()
    }

    /// Sends an entry as the next one, without taking it into its own log.
    pub fn offer(&self, entry: Entry) {
        self.send(&Message::Entry { index: self.ledger.entries().len(), entry });
    }

    /// An entry in the name of `seat`, signed with the key of `signer`.
    pub fn signed(&self, signer: Seat, seat: Seat, statement: &Statement) -> Entry {
        self.ledger.sign(&secret("key", signer).signing_key(), seat, statement)
    }

    /// Makes the next entry, whatever it says.
    pub fn say(&mut self, body: &str) {
        let seat = self.ledger.due().0;
        let entry = self.signed(seat, seat, &Statement::parse(body).unwrap());
        self.offer(entry.clone());
        self.ledger.add(self.ledger.entries().len(), entry).unwrap();
    }

    /// What it would honestly say now. It fires at the last open cells, which are water.
    pub fn honest_statement(&self) -> Statement {
        let (seat, due) = self.ledger.due();
        let Some(round) = self.ledger.round() else { return Statement::Key(public_key(seat)) };
        let (salt, nonce) = (secret("salt", seat), secret("nonce", seat));
        match (due, round.table()) {
            (Due::Seals, _) => Statement::Seals {
                fleet: fleet_seal(&round.id, seat, &salt, &self.sheet),
                nonce: nonce_seal(&round.id, seat, &nonce),
            },
            (Due::Move, Some(table)) => {
                let target = table.targets().next().unwrap();
                let mut open: Vec<_> = table.charts()[target].open().iter().collect();
                Statement::Move(match table.duty() {
                    Some(Duty::Volley(shots)) => Move::Volley(open.split_off(open.len() - shots)),
                    _ => Move::Shot { at: open.pop().unwrap(), target: Some(target) },
                })
            }
            (Due::Answer, Some(table)) => {
                let fleet = fleet(table.rules(), &self.answers_by);
                let mv = &round.unanswered.as_ref().unwrap().0;
                Statement::Answer(write_answer(
                    &View::new(seat, &fleet, table).unwrap().answer(mv).unwrap().event,
                ))
            }
            (Due::Sheet, _) => Statement::Sheet { salt, fleet: self.sheet.clone() },
            _ => Statement::Nonce(nonce),
        }
    }

    /// Lets the honest side run, and takes in its entries, until `is_done`.
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < PATIENCE, "{:?} {:?}", self.ledger.due(), self.honest.news);
            self.honest.step();
            if let Ok(Report::Received(_, Message::Entry { index, entry })) =
                self.reports.recv_timeout(Duration::from_millis(1))
            {
                self.ledger.add(index, entry).unwrap();
            }
        }
    }

    /// Plays honestly until this is due from `seat`, which is not the honest one.
    pub fn play_until(&mut self, seat: Seat, due: Due) {
        loop {
            let next = self.wait_for_turn();
            if next == (seat, due) || next.1 == Due::Rematch {
                return;
            }
            self.say(&self.honest_statement().to_string());
        }
    }

    /// Plays honestly to the end, and gives the honest side's saved record.
    pub fn finish(&mut self) -> Record {
        self.play_until(Seat(0), Due::Rematch);
        self.wait_until(|cheat| {
            let session = cheat.honest.session.as_ref();
            session.is_some_and(|session| session.awaited() == Awaited::Nothing)
        });
        self.honest.saved()
    }
}
