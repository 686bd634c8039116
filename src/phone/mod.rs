//! Phones as seats: the front end that is a page in a browser.
//!
//! `server.rs` talks HTTP on a thread of its own, and knows no game. It hands each call to
//! [`Phones`], which the terminal's front end serves whenever it is woken. The page in
//! `assets/phone` knows no rules: it draws what `view.rs` says, and posts what was tapped.

mod acts;
mod field;
mod gate;
mod layout;
mod ports;
mod server;
#[cfg(test)]
mod tests;
mod view;

use std::collections::{BTreeSet, HashMap};
use std::time::{Duration, Instant};

use self::gate::Gate;
use self::server::{Call, Reply, Request, Server};
use crate::net::{Address, NetError};
use crate::play::{LiveGame, Question, Wait};
use crate::pool::Waker;
use crate::rules::Labels;
use crate::session::{Guest, Input};
use crate::store::settings::Settings;
use crate::store::{Holder, Parties, Party, Storage, StoreError};
use crate::text::Locale;

/// A phone that has asked nothing for so long is away. One that is here asks again at once.
const TIME_TO_ASK_AGAIN: Duration = Duration::from_secs(3);
/// How long the phones are given to fetch the last picture, when the terminal leaves.
const TIME_TO_PART: Duration = Duration::from_millis(500);

/// Something that the table is to be told.
enum PhoneNews {
    Joined(String),
    /// A guest's seat is free for another phone.
    Released(String),
    Store(StoreError),
}

/// How a guest stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Free,
    Here,
    Away,
}

/// A phone that waits for its picture to change.
struct Watcher {
    key: Option<String>,
    locale: Locale,
    /// The tag of the picture that it has.
    seen: String,
    reply: Reply,
}

/// The phones at a game, and the server that they reach it by. Dropping it closes the port.
pub struct Phones {
    // The watchers come first, so that they are let go while the server can still tell them.
    watchers: Vec<Watcher>,
    server: Server,
    /// The likeliest first.
    addresses: Vec<Address>,
    party: Party,
    storage: Storage,
    labels: Option<Labels>,
    /// By guest: when they were last known to be here, unless they are away.
    last_seen: Vec<Option<Instant>>,
    /// Who is ready for the next game: these guests, and perhaps the person at the keyboard.
    ready: BTreeSet<usize>,
    is_keyboard_ready: bool,
    /// All that the pictures depended on when they were last compared.
    shown: (String, Vec<bool>, Vec<Presence>),
    is_stale: bool,
    news: Vec<PhoneNews>,
}

/// Tells the states of a game and of its sequels apart, so that a tap which comes twice or late
/// does nothing.
fn turn_of(game: &LiveGame) -> String {
    let games =
        game.tournament().map_or(game.score().iter().sum(), |tournament| tournament.winners.len());
    format!("{games}.{}", game.moves())
}

impl Phones {
    /// Begins to listen if the game has phones, by the same link as before if that can be.
    pub fn open(
        game: &LiveGame,
        settings: &Settings,
        storage: &Storage,
        waker: &Waker,
    ) -> Result<Option<Self>, NetError> {
        let Some(name) = game.party() else { return Ok(None) };
        let guests = game.guests();
        let stored = storage.load_or_tell::<Parties>().take(name);
        let mut party = match stored {
            Some(party) if party.holders.len() == guests.len() => party,
            // Whatever else is damaged, a game that was kept to one address stays there.
            Some(damaged) => new_party(name, game, damaged.listen)?,
            None => new_party(name, game, settings.listen.clone())?,
        };
        let ports = ports::open(party.listen.as_deref(), party.port)?;
        party.port = ports.port;
        let gate = Gate::new(&party.code, ports.own_name);
        let server = Server::start(ports.listeners, gate, waker.clone())
            .map_err(|error| NetError::Listen(party.port.to_string(), error))?;
        let mut phones = Self {
            watchers: Vec::new(),
            server,
            addresses: ports.addresses,
            party,
            storage: storage.clone(),
            labels: settings.labels,
            last_seen: vec![None; guests.len()],
            ready: BTreeSet::new(),
            is_keyboard_ready: false,
            shown: Default::default(),
            is_stale: true,
            news: Vec::new(),
        };
        phones.keep_party();
        Ok(Some(phones))
    }

    /// The links that lead to the game, the likeliest first.
    pub fn links(&self) -> Vec<String> {
        let link = |address| format!("http://{address}/{}", self.party.code);
        self.addresses.iter().map(link).collect()
    }

    /// What to try if a phone can't open the link.
    pub fn advice(&self, locale: Locale) -> String {
        if self.addresses.iter().all(ports::is_loopback) {
            return t!(locale, "phones-loopback");
        }
        let advice = t!(locale, "phones-advice", port = self.party.port.to_string());
        match self.links().get(1..) {
            Some(others @ [_, ..]) => {
                format!("{advice} {}", t!(locale, "phones-other-links", links = others.join(" ")))
            }
            _ => advice,
        }
    }

    /// By guest.
    pub fn presence(&self) -> Vec<Presence> {
        let of = |(holder, last_seen): (&Holder, &Option<Instant>)| match (holder, last_seen) {
            (Holder::Nobody, _) => Presence::Free,
            (_, Some(_)) => Presence::Here,
            (_, None) => Presence::Away,
        };
        self.party.holders.iter().zip(&self.last_seen).map(of).collect()
    }

    pub fn has_free_seat(&self) -> bool {
        self.party.holders.contains(&Holder::Nobody)
    }

    /// Each guest's name, and what they are doing.
    pub fn guests_in_words(&self, game: &LiveGame, locale: Locale) -> Vec<[String; 2]> {
        let in_words = |(index, (guest, presence)): (usize, (Guest, Presence))| {
            let status = match (presence, game.question(guest.seat)) {
                (Presence::Free, _) if guest.may_be_named => {
                    return [t!(locale, "guest-unnamed"), t!(locale, "guest-status.free")];
                }
                (Presence::Free, _) => "free",
                (Presence::Away, _) => "away",
                (_, Question::Fleet) => "laying",
                (_, Question::Move(_)) => "thinking",
                (_, Question::Wait(Wait::Fleet(_))) if guest.seat.is_some() => "ready",
                _ if self.ready.contains(&index) => "ready",
                _ => "here",
            };
            [guest.name, t!(locale, format!("guest-status.{status}"))]
        };
        game.guests().into_iter().zip(self.presence()).enumerate().map(in_words).collect()
    }

    /// Who is missing from a game, or after it who is ready for the next.
    pub fn headline(&self, game: &LiveGame, locale: Locale) -> Option<String> {
        let guests = game.guests();
        let is_absent = |(guest, presence): &(&Guest, Presence)| {
            guest.seat.is_some() && *presence != Presence::Here && !guest.may_be_named
        };
        let absent = guests.iter().zip(self.presence()).filter(is_absent);
        let absent: Vec<_> =
            absent.map(|(guest, _)| t!(locale, "line-away", name = guest.name)).collect();
        let mut ready: Vec<_> =
            self.ready.iter().map(|&index| guests[index].name.clone()).collect();
        let at_keyboard = game.people().filter(|_| self.is_keyboard_ready);
        ready.extend(at_keyboard.map(|seat| game.name(seat).to_string()));
        if game.finished_game().is_some() {
            (!ready.is_empty()).then(|| t!(locale, "phones-ready", names = locale.list(ready)))
        } else {
            (!absent.is_empty()).then(|| absent.join(" "))
        }
    }

    /// Frees a guest's seat for whichever phone comes next, and tells the one that had it.
    pub fn release(&mut self, game: &LiveGame, guest: usize) {
        let Some(holder) = self.party.holders.get_mut(guest) else { return };
        if let Holder::Key(key) = std::mem::replace(holder, Holder::Nobody) {
            self.party.former.push(key);
        }
        self.last_seen[guest] = None;
        self.ready.remove(&guest);
        self.keep_party();
        self.news.push(PhoneNews::Released(game.guests().swap_remove(guest).name));
    }

    /// The terminal asks for the next game. The table has it at once, and a player at the keyboard
    /// when the phones are ready too.
    pub fn ask_for_next_game(&mut self, game: &mut LiveGame, now: Instant) {
        (self.is_keyboard_ready, self.is_stale) = (true, true);
        if game.people().next().is_none() {
            self.ready.extend(0..self.party.holders.len());
        }
        self.go_on_if_ready(game, now);
    }

    /// Whether the person at the keyboard waits for the phones to be ready for the next game.
    pub fn is_keyboard_ready(&self) -> bool {
        self.is_keyboard_ready
    }

    /// The guests who play in the game that follows this one.
    fn next_players(game: &LiveGame) -> Vec<usize> {
        let guests = 0..game.guests().len();
        let Some(tournament) = game.tournament() else { return guests.collect() };
        let Some(pair) = tournament.next() else { return guests.collect() };
        let players = tournament.players.iter().enumerate();
        let people = players.filter(|(_, player)| player.level.is_none()).map(|(index, _)| index);
        let playing = guests.zip(people).filter(|(_, player)| pair.contains(player));
        playing.map(|(guest, _)| guest).collect()
    }

    fn go_on_if_ready(&mut self, game: &mut LiveGame, now: Instant) {
        let are_all_ready = Self::next_players(game).iter().all(|guest| self.ready.contains(guest))
            && (self.is_keyboard_ready || game.people().next().is_none());
        if are_all_ready && game.submit(Input::Rematch, now).is_ok() {
            (self.ready, self.is_keyboard_ready) = (BTreeSet::new(), false);
        }
    }

    /// Answers the phones. A front end calls it when it is woken, and at the
    /// [deadline](Self::deadline). It polls the game after that, and then calls [`Self::show`].
    pub fn serve(&mut self, game: &mut LiveGame, now: Instant) {
        while let Some(Call { key, language, request, reply }) = self.server.next_call() {
            let locale = Locale::speaking(language, self.labels).for_width(game.rules().width());
            match request {
                Request::Watch { seen } => {
                    self.watchers.push(Watcher { key: key.clone(), locale, seen, reply })
                }
                Request::Act(act) => {
                    // If the phone has gone meanwhile, it sees the result when it comes back.
                    let _ = reply.send(self.act(game, key.as_deref(), locale, act, now));
                }
            }
            if let Some(guest) = self.guest_with(key.as_deref()) {
                self.last_seen[guest] = Some(now);
            }
            self.is_stale = true;
        }
    }

    /// Sends a new picture to each phone whose own has changed.
    pub fn show(&mut self, game: &LiveGame, now: Instant) {
        self.note_who_is_here(now);
        let has_laid = game.seats().map(|seat| game.record().has_laid(seat)).collect();
        let state = (turn_of(game), has_laid, self.presence());
        if !std::mem::take(&mut self.is_stale) && state == self.shown {
            return;
        }
        self.shown = state;
        // All the onlookers of one language share a picture, however many they are.
        let mut pictures = HashMap::new();
        for watcher in std::mem::take(&mut self.watchers) {
            let guest = self.guest_with(watcher.key.as_deref());
            let was_released =
                watcher.key.as_ref().is_some_and(|key| self.party.former.contains(key));
            let (tag, text) = pictures
                .entry((guest, was_released, watcher.locale.language as usize))
                .or_insert_with(|| view::picture(self, game, guest, was_released, watcher.locale));
            if *tag == watcher.seen {
                self.watchers.push(watcher);
            } else {
                let _ = watcher.reply.send(Ok(text.clone()));
            }
        }
    }

    fn note_who_is_here(&mut self, now: Instant) {
        for watcher in &self.watchers {
            if let Some(guest) = self.guest_with(watcher.key.as_deref()) {
                self.last_seen[guest] = Some(now);
            }
        }
        self.watchers.retain(|watcher| !watcher.reply.is_closed());
        for last_seen in &mut self.last_seen {
            last_seen.take_if(|time| *time + TIME_TO_ASK_AGAIN <= now);
        }
    }

    fn is_watching(&self, guest: usize) -> bool {
        self.watchers.iter().any(|watcher| self.guest_with(watcher.key.as_deref()) == Some(guest))
    }

    /// When a phone that has fallen silent is next to be called away.
    pub fn deadline(&self) -> Option<Instant> {
        let silent = (0..self.last_seen.len()).filter(|&guest| !self.is_watching(guest));
        silent.filter_map(|guest| Some(self.last_seen[guest]? + TIME_TO_ASK_AGAIN)).min()
    }

    /// Waits a moment for every phone that is here to have the latest picture.
    pub fn part(mut self, game: &mut LiveGame) {
        let start = Instant::now();
        while self.deadline().is_some() && start.elapsed() < TIME_TO_PART {
            std::thread::sleep(Duration::from_millis(5));
            self.serve(game, Instant::now());
            self.show(game, Instant::now());
        }
    }

    pub fn take_news(&mut self, locale: Locale) -> Vec<String> {
        let in_words = |news| match news {
            PhoneNews::Joined(name) => t!(locale, "phones-joined", name = name),
            PhoneNews::Released(name) => t!(locale, "phones-released", name = name),
            PhoneNews::Store(error) => locale.store_error(&error),
        };
        self.news.drain(..).map(in_words).collect()
    }

    fn guest_with(&self, key: Option<&str>) -> Option<usize> {
        let holds =
            |holder: &Holder| matches!(holder, Holder::Key(held) if Some(held.as_str()) == key);
        self.party.holders.iter().position(holds)
    }

    /// Stores who has which seat, and lets the gate know.
    fn keep_party(&mut self) {
        self.is_stale = true;
        self.server.gate().admit(&self.party.holders);
        if let Err(error) = self.storage.change(|parties: &mut Parties| parties.keep(&self.party)) {
            self.news.push(PhoneNews::Store(error));
        }
    }
}

/// A seat that has a fleet already is not for whoever comes first, even if its phone is unknown.
fn new_party(name: &str, game: &LiveGame, listen: Option<String>) -> Result<Party, NetError> {
    let holder = |guest: &Guest| match guest.seat {
        Some(seat) if game.record().has_laid(seat) => Holder::Unknown,
        _ => Holder::Nobody,
    };
    Ok(Party {
        name: name.into(),
        code: gate::new_code()?,
        listen,
        port: 0,
        holders: game.guests().iter().map(holder).collect(),
        former: Vec::new(),
    })
}
