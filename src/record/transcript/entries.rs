//! Reading the shots of one line.

use super::TranscriptFault;
use super::answer::Answers;
use super::letters::Letters;
use super::line::Line;
use super::names::{Names, WrittenName};
use super::words;
use crate::record::moves::WrittenResult;
use crate::record::settle::Call;
use crate::rules::Rules;

/// One thing that a line says.
#[derive(Clone)]
pub(super) enum Phrase<'a> {
    /// The next move is this player's.
    Name(&'a str),
    Shot(Box<Call>),
    Resignation,
}

/// Goes through a line from left to right.
pub(super) struct Entries<'a, 'text> {
    line: &'a Line<'text>,
    letters: Letters,
    rules: &'a Rules,
    /// The index of the next token.
    at: usize,
    last: Option<Phrase<'text>>,
    has_names: bool,
    has_moves: bool,
    /// The token of a bare number, or of a name after a shot. Either may be a slip for something
    /// else, so it is taken only if a move follows.
    needs_a_move: Option<usize>,
}

impl<'a, 'text> Entries<'a, 'text> {
    pub(super) fn new(line: &'a Line<'text>, letters: Letters, rules: &'a Rules) -> Self {
        let only_signs = line.after_signs(0) == line.len();
        let needs_a_move = only_signs.then_some(0);
        Self {
            line,
            letters,
            rules,
            at: 0,
            last: None,
            has_names: false,
            has_moves: false,
            needs_a_move,
        }
    }

    /// The next entry, or none at the end of the line.
    pub(super) fn next(&mut self, names: &Names) -> Result<Option<Phrase<'text>>, TranscriptFault> {
        loop {
            self.at = self.line.after_signs(self.at);
            if self.at == self.line.len() {
                return self.needs_a_move.map_or(Ok(None), |at| Err(self.unreadable(at)));
            }
            if self.line.digits(self.at).is_some() {
                self.skip_number()?;
            } else if let Some(entry) = self.entry(names)? {
                if matches!(entry, Phrase::Name(_)) {
                    self.has_names = true;
                } else {
                    self.has_moves = true;
                    self.needs_a_move = None;
                }
                self.last = Some(entry.clone());
                return Ok(Some(entry));
            }
        }
    }

    /// Reads what begins with a word. There is no entry for a word that means nothing.
    fn entry(&mut self, names: &Names) -> Result<Option<Phrase<'text>>, TranscriptFault> {
        let (line, start) = (self.line, self.at);
        let cell = line.cell(start).map(|written| (self.letters.cell(written), written.end));
        if let Some((Ok(cell), end)) = cell {
            let answers = Answers { line, letters: self.letters, rules: self.rules };
            let (call, end) = answers.call(cell, end, names);
            self.at = end;
            // A word that is no answer is quoted here, or the error would only miss an answer.
            let next = line.after_signs(end);
            let is_stray = |word: &str| {
                word.starts_with(char::is_lowercase)
                    && line.cell(next).is_none()
                    && names.find(line, next).is_none()
                    && !words::is_resignation(word)
                    && !self.means_nothing(next)
                    && WrittenName::at(line, next).is_none_or(|name| !name.has_colon)
            };
            if call.result.is_none() && line.word(next).is_some_and(is_stray) {
                return Err(self.unreadable(next));
            }
            return Ok(Some(Phrase::Shot(call.into())));
        }
        let known_end = names.find(line, start).map(|(_, end)| end);
        if known_end.is_none() && cell.is_none() {
            if words::is_resignation(line.token(start)) {
                self.at += 1;
                return Ok(Some(Phrase::Resignation));
            }
            if self.means_nothing(start) {
                self.at += 1;
                return Ok(None);
            }
        }
        // While a seat is free, `Anna Maria:` is not Anna.
        let may_be_new = known_end.is_none() || names.free_seat().is_some();
        let new = WrittenName::at(line, start).filter(|name| {
            name.has_colon || known_end.is_none() && cell.is_none() && self.may_lack_colon(name)
        });
        let new_end = new.filter(|_| may_be_new).map(|name| name.end);
        match (known_end.max(new_end), cell) {
            (Some(end), _) if !matches!(self.last, Some(Phrase::Name(_))) => {
                if self.has_moves && !line.has_sign(end, ":") {
                    self.needs_a_move = Some(start);
                }
                self.at = end;
                Ok(Some(Phrase::Name(line.text(start..end))))
            }
            (_, Some((Err(fault), _))) => Err(fault),
            _ => Err(self.unreadable(start)),
        }
    }

    /// Whether a name that is not known yet stands where nothing else could be meant.
    fn may_lack_colon(&self, name: &WrittenName) -> bool {
        let follows_an_answer =
            matches!(&self.last, Some(Phrase::Shot(call)) if call.result.is_some());
        let next = self.line.after_signs(name.end);
        let is_verb = |word| words::is_link(word) || words::is_resignation(word);
        let is_before_a_move =
            self.line.cell(next).is_some() || self.line.word(next).is_some_and(is_verb);
        name.is_capitalised()
            && WrittenResult::of(name.text).is_none()
            && is_before_a_move
            && (self.last.is_none() || self.has_names && follows_an_answer)
    }

    /// Whether a word is only numbering, or a link such as "fires at".
    fn means_nothing(&self, at: usize) -> bool {
        let line = self.line;
        let word = line.token(at);
        let is_letter = line.letter(at).is_some();
        if is_letter && line.has_sign(at + 1, ":") {
            return false;
        }
        let is_list_mark = at == line.after_signs(0)
            && line.after_signs(at + 1) < line.len()
            && (is_letter && line.has_sign(at + 1, ")")
                || words::is_roman_number(word) && line.has_sign(at + 1, ".)"));
        is_list_mark || words::is_numbering(word) || words::is_link(word)
    }

    /// Passes over a move's number, but not over a number that may be meant for a cell.
    fn skip_number(&mut self) -> Result<(), TranscriptFault> {
        let (line, at) = (self.line, self.at);
        let next = if line.has_sign(at + 1, "-") { at + 2 } else { at + 1 };
        if line.is_joined(next) && line.word(next).is_some_and(words::is_ordinal_ending) {
            self.at = next + 1;
            return Ok(());
        }
        let next = if line.has_sign(next, ",") { next + 1 } else { next };
        if self.is_letter_after_its_number(next) {
            return Err(TranscriptFault::NumberFirst(line.text(at..next + 1).into()));
        }
        let is_numbering = |at| line.has_sign(at, "#№") || words::is_numbering(line.token(at));
        let is_marked = line.has_sign(at + 1, ".):]")
            || is_numbering(at + 1)
            || at.checked_sub(1).is_some_and(is_numbering);
        if !is_marked {
            if matches!(&self.last, Some(Phrase::Shot(call)) if call.result.is_none()) {
                return Err(self.unreadable(at));
            }
            self.needs_a_move = self.needs_a_move.or(Some(at));
        }
        self.at += 1;
        Ok(())
    }

    /// Whether the token after a number is the letter of `5B` or `5 B miss`, not of `1 e5`.
    fn is_letter_after_its_number(&self, at: usize) -> bool {
        let line = self.line;
        let starts_a_cell = line.cell(at).is_some() && line.is_joined(at + 1);
        let is_answered = || WrittenResult::of(line.token(line.after_signs(at + 1))).is_some();
        let is_joined = line.is_joined(at) && !line.has_sign(at - 1, ",");
        line.letter(at).is_some() && !starts_a_cell && (is_joined || is_answered())
    }

    fn unreadable(&self, at: usize) -> TranscriptFault {
        let line = self.line;
        if WrittenResult::of(line.token(at)).is_some() {
            return TranscriptFault::AnswerWithoutCell(line.token(at).into());
        }
        let end =
            (at + 1..line.len()).find(|&end| line.has_sign(end, ",;") || line.cell(end).is_some());
        TranscriptFault::Unreadable(line.text(at..end.unwrap_or(line.len())).into())
    }
}
