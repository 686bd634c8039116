//! The players' names: finding one in a line, and telling whose it is.

use super::TranscriptFault;
use super::line::Line;
use super::words;
use crate::record::Name;
use crate::record::moves::WrittenResult;
use crate::rules::{Seat, by_seat};

/// The most tokens that are searched for the end of a name. Each has a character at least.
const MOST_TOKENS: usize = 2 * Name::MAX_CHARS;

/// Words that could be somebody's name.
pub(super) struct WrittenName<'a> {
    pub text: &'a str,
    /// The index of the token after it.
    pub end: usize,
    pub has_colon: bool,
}

impl<'a> WrittenName<'a> {
    /// The words from this token up to a colon, a shot, or a word such as "fires".
    pub(super) fn at(line: &Line<'a>, start: usize) -> Option<Self> {
        line.word(start)?;
        let mut stop = start + 1;
        while !ends_a_name(line, stop) {
            let is_answer = line.word(stop).and_then(WrittenResult::of).is_some();
            if is_answer || stop == line.len() || stop - start > MOST_TOKENS {
                return None;
            }
            stop += 1;
        }
        let has_colon = line.has_sign(stop, ":");
        // In `K5: miss` the colon follows a cell.
        if has_colon && line.word(line.after_signs(stop)).and_then(WrittenResult::of).is_some() {
            return None;
        }
        let is_part = |at| line.sign(at).is_none() || has_colon && line.has_sign(at, ").");
        let end = (start..stop).rfind(|&at| is_part(at))? + 1;
        Some(Self { text: line.text(start..end), end, has_colon })
    }

    /// Without a colon, only a capital letter tells a name from any other word.
    pub(super) fn is_capitalised(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }
}

fn ends_a_name(line: &Line, at: usize) -> bool {
    // The end of `R2D2` is not a cell.
    let is_inside_a_word = line.is_joined(at) && line.digits(at - 1).is_some();
    let is_verb = |word: &str| {
        line.letter(at).is_none() && (words::is_link(word) || words::is_resignation(word))
    };
    line.has_sign(at, ":,;|")
        || line.cell(at).is_some() && !is_inside_a_word
        || line.word(at).is_some_and(is_verb)
}

struct KnownName {
    name: Name,
    tokens: Vec<String>,
}

/// The names of the two seats, as far as the transcript has given them.
#[derive(Default)]
pub(super) struct Names {
    seats: [Option<KnownName>; 2],
}

impl Names {
    /// The first seat that has no name yet.
    pub(super) fn free_seat(&self) -> Option<Seat> {
        self.seats.iter().position(Option::is_none).map(Seat)
    }

    pub(super) fn has_name(&self, seat: Seat) -> bool {
        self.seats[seat].is_some()
    }

    pub(super) fn set(&mut self, seat: Seat, text: &str) -> Result<(), TranscriptFault> {
        let spaced = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let name = Name::new(&spaced).ok_or_else(|| TranscriptFault::LongName(text.into()))?;
        let line = Line::new(0, text);
        let tokens = (0..line.len()).map(|at| line.token(at).into()).collect();
        self.seats[seat] = Some(KnownName { name, tokens });
        Ok(())
    }

    /// The longest known name that starts at this token: its seat, and the index after it.
    pub(super) fn find(&self, line: &Line, start: usize) -> Option<(Seat, usize)> {
        let found = by_seat(&self.seats).filter_map(|(seat, known)| {
            let tokens = &known.as_ref()?.tokens;
            let mut pairs = tokens.iter().zip(start..);
            let is_here = pairs.all(|(token, at)| words::is_same(token, line.token(at)));
            is_here.then_some((seat, start + tokens.len()))
        });
        found.max_by_key(|&(_, end)| end)
    }

    /// The seat of a name. Once both are known, the first letters of only one will do.
    pub(super) fn seat_of(&self, text: &str) -> Option<Seat> {
        let line = Line::new(0, text);
        if let Some((seat, _)) = self.find(&line, 0).filter(|&(_, end)| end == line.len()) {
            return Some(seat);
        }
        let start = text.trim_end_matches('.').to_lowercase();
        let starts_so =
            |known: &KnownName| known.name.as_written().to_lowercase().starts_with(&start);
        match self.seats.each_ref().map(|known| known.as_ref().map(starts_so)) {
            [Some(true), Some(false)] => Some(Seat(0)),
            [Some(false), Some(true)] => Some(Seat(1)),
            _ => None,
        }
    }

    /// A seat's name, or else one of `unnamed` that the other player doesn't have.
    pub(super) fn of_seat(&self, seat: Seat, unnamed: &[Name; 2]) -> Name {
        if let Some(known) = &self.seats[seat] {
            return known.name.clone();
        }
        let is_taken = self.seat_of(unnamed[seat].as_written()).is_some();
        unnamed[if is_taken { seat.other() } else { seat }].clone()
    }
}
