//! What an entry can say, and its text: a word, and then more words with single spaces between.

use std::fmt;

use crate::net::crypto::Bytes32;
use crate::rules::{
    Cell, Draft, Event, Labels, Move, Outcome, Piece, Role, Rules, Seat, Ship, Shot, Tally,
};

/// More pieces and rows of coast than any rules have.
const MOST_SHEET_WORDS: usize = 80;

const ROLES: [(Role, &str); 4] = [
    (Role::Ship, "ships"),
    (Role::Submarine, "submarines"),
    (Role::Mine, "mines"),
    (Role::Sweeper, "sweepers"),
];

/// The meaning of an entry.
#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    /// The seat's public key.
    Key(Bytes32),
    Seals {
        fleet: Bytes32,
        nonce: Bytes32,
    },
    Nonce(Bytes32),
    Move(Move),
    /// The words of an answer, which mean something only beside the move. See [`read_answer`].
    Answer(String),
    /// The salt and the text that the fleet was sealed with.
    Sheet {
        salt: Bytes32,
        fleet: String,
    },
    /// The seat agrees to another game. The host's date, in seconds since 1970, is that game's.
    Rematch(i64),
}

impl Statement {
    pub fn parse(body: &str) -> Option<Self> {
        let (word, rest) = body.split_once(' ').unwrap_or((body, ""));
        let (first, second) = rest.split_once(' ').unwrap_or((rest, ""));
        Some(match word {
            "key" => Self::Key(bytes(rest)?),
            "seals" => Self::Seals { fleet: bytes(first)?, nonce: bytes(second)? },
            "nonce" => Self::Nonce(bytes(rest)?),
            "shot" => Self::Move(Move::Shot {
                at: first.parse().ok()?,
                target: Some(Seat(second.parse().ok()?)),
            }),
            "volley" => Self::Move(Move::Volley(each_word(rest, |cell| cell.parse().ok())?)),
            "reveal" => Self::Move(Move::Reveal(rest.parse().ok()?)),
            "skip" if rest.is_empty() => Self::Move(Move::Skip),
            "resign" if rest.is_empty() => Self::Move(Move::Resign),
            "answer" => Self::Answer(rest.into()),
            "sheet" => Self::Sheet { salt: bytes(first)?, fleet: second.into() },
            "rematch" => Self::Rematch(rest.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => write!(f, "key {}", key.hex(32)),
            Self::Seals { fleet, nonce } => write!(f, "seals {} {}", fleet.hex(32), nonce.hex(32)),
            Self::Nonce(nonce) => write!(f, "nonce {}", nonce.hex(32)),
            Self::Move(Move::Shot { at, target }) => {
                write!(f, "shot {at} {}", target.unwrap_or_default())
            }
            Self::Move(Move::Volley(cells)) => write!(f, "volley {}", joined(cells)),
            Self::Move(Move::Reveal(cell)) => write!(f, "reveal {cell}"),
            Self::Move(Move::Skip) => write!(f, "skip"),
            Self::Move(_) => write!(f, "resign"),
            Self::Answer(words) => write!(f, "answer {words}"),
            Self::Sheet { salt, fleet } => write!(f, "sheet {} {fleet}", salt.hex(32)),
            Self::Rematch(date) => write!(f, "rematch {date}"),
        }
    }
}

fn bytes(word: &str) -> Option<Bytes32> {
    hex::FromHex::from_hex(word).ok().map(Bytes32)
}

fn each_word<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    text.split(' ').map(read).collect()
}

fn joined(words: impl IntoIterator<Item = impl ToString>) -> String {
    words.into_iter().map(|word| word.to_string()).collect::<Vec<_>>().join(" ")
}

/// The words of an answer: one for each shot, or for a counted volley its hits and sunk sizes.
pub fn write_answer(event: &Event) -> String {
    let word = |shot: &Shot| match shot.sunk {
        Some(ship) => format!("killed:{}:{}", ship.class, Labels::Latin.piece(&ship.cells)),
        None => shot.outcome.word().into(),
    };
    match event {
        Event::Volley(_, tally) => joined([&tally.hits].into_iter().chain(&tally.sunk)),
        _ => joined(event.shots().iter().map(word)),
    }
}

/// The inverse of [`write_answer`], given the move and the seat that it was fired at.
pub fn read_answer(words: &str, mv: &Move, target: Seat, rules: &Rules) -> Option<Event> {
    match mv {
        Move::Shot { at, .. } => Some(Event::Shot(target, read_shot(words, *at)?)),
        Move::Volley(cells) if rules.tells_only_counts() => {
            let numbers: Vec<u8> = each_word(words, |number| number.parse().ok())?;
            let (&hits, sizes) = numbers.split_first()?;
            let sizes = sizes.iter().map(|&size| size.into()).collect();
            Some(Event::Volley(target, Tally::new(cells.clone(), hits.into(), sizes)))
        }
        Move::Volley(cells) if words.split(' ').count() == cells.len() => {
            let shots = words.split(' ').zip(cells).map(|(word, &at)| read_shot(word, at));
            Some(Event::Salvo(target, shots.collect::<Option<_>>()?))
        }
        _ => None,
    }
}

fn read_shot(word: &str, at: Cell) -> Option<Shot> {
    let Some(ship) = word.strip_prefix("killed:") else {
        let outcome = Outcome::ALL.iter().find(|outcome| outcome.word() == word)?;
        return Some(Shot::new(at, *outcome));
    };
    let (class, cells) = ship.split_once(':')?;
    let ship = Ship { class: class.parse().ok()?, cells: Labels::Latin.parse_piece(cells)? };
    Some(Shot::kill(at, ship))
}

/// A fleet in its canonical text, such as `ships A1-D1 J1 mines C5 coast 7 8`.
pub fn write_fleet(draft: &Draft) -> String {
    let mut words = Vec::new();
    for (role, word) in ROLES {
        let pieces = joined(draft.pieces.iter().filter(|piece| piece.role == role));
        if !pieces.is_empty() {
            words.push(format!("{word} {pieces}"));
        }
    }
    if !draft.coast.is_empty() {
        words.push(format!("coast {}", joined(&draft.coast)));
    }
    joined(words)
}

/// The inverse of [`write_fleet`]. The fleet may still be illegal.
pub fn read_fleet(text: &str) -> Option<Draft> {
    if text.split(' ').count() > MOST_SHEET_WORDS {
        return None;
    }
    let mut draft = Draft::default();
    let (pieces, coast) = text.split_once(" coast ").unwrap_or((text, ""));
    if !coast.is_empty() {
        draft.coast = each_word(coast, |land| land.parse::<u8>().ok().map(usize::from))?;
    }
    let mut role = None;
    for word in pieces.split(' ') {
        match ROLES.iter().find(|(_, name)| *name == word) {
            Some(&(next, _)) => role = Some(next),
            None => draft.pieces.push(Piece::new(role?, Labels::Latin.parse_piece(word)?)),
        }
    }
    Some(draft)
}
