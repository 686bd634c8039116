//! What follows a cell: its answer, and perhaps the ship that it was about.

use super::letters::Letters;
use super::line::Line;
use super::names::Names;
use super::{head, words};
use crate::record::moves::WrittenResult;
use crate::record::settle::Call;
use crate::rules::{Cell, Outcome, Role, Rules};

const KILLED: WrittenResult = WrittenResult::Exactly(Outcome::Killed);
/// No ship's name has more tokens than this, with the words before it.
const MOST_NAME_TOKENS: usize = 8;

/// Reads the answers of one line.
pub(super) struct Answers<'a, 'text> {
    pub line: &'a Line<'text>,
    pub letters: Letters,
    pub rules: &'a Rules,
}

impl Answers<'_, '_> {
    /// The shot at a cell whose name ends before the token `from`, and the token after its answer.
    pub(super) fn call(&self, at: Cell, from: usize, names: &Names) -> (Call, usize) {
        let mut call = Call { at, result: None, ship: None, size: None };
        let Some((result, mut end)) = self.result(from, names) else { return (call, from) };
        call.result = Some(result);
        if result.outcome().is_hit() {
            end = self.ship(&mut call, end, names);
            if self.tells_what_is_left(end) {
                end = self.line.len();
            }
        }
        (call, end)
    }

    fn result(&self, from: usize, names: &Names) -> Option<(WrittenResult, usize)> {
        let line = self.line;
        let result_at = |at: usize| {
            // Miss Marple is not a miss.
            let is_name = names.find(line, at).is_some_and(|(_, end)| end > at + 1);
            line.word(at).filter(|_| !is_name).and_then(WrittenResult::of)
        };
        let at = line.after_signs(from);
        if words::is_negation(line.token(at)) && result_at(at + 1) == Some(WrittenResult::AnyHit) {
            return Some((WrittenResult::Exactly(Outcome::Miss), at + 2));
        }
        let result = result_at(at)?;
        // "Hit and sunk" is one answer.
        let mut next = line.after_signs(at + 1);
        if line.word(next).is_some_and(words::is_link) {
            next += 1;
        }
        if result == WrittenResult::AnyHit && result_at(next) == Some(KILLED) {
            return Some((KILLED, next + 1));
        }
        Some((result, at + 1))
    }

    /// Reads the name or the cells of the ship that was hit, and gives the token after them.
    fn ship(&self, call: &mut Call, from: usize, names: &Names) -> usize {
        let line = self.line;
        let start = line.after_signs(from);
        let has_label = words::announces_a_wreck(line.token(start));
        let mut end = from;
        let mut at = start;
        // After a label any words will do, since only the cells that follow them count.
        while at < start + MOST_NAME_TOKENS && line.cell(at).is_none() {
            let Some(word) = line.word(at).filter(|_| names.find(line, at).is_none()) else {
                break;
            };
            if let Some(size) = words::ship_size(word, self.rules) {
                call.size = size;
                end = at + 1;
                let has_submarine = self.rules.count(Role::Submarine) > 0;
                if has_submarine && Outcome::from_word(word) == Some(Outcome::Submarine) {
                    call.result = Some(WrittenResult::Exactly(Outcome::Submarine));
                }
            } else if !has_label && !words::is_article(word) {
                break;
            }
            at = line.after_signs(at + 1);
        }
        match head::ship(line, at, self.letters) {
            Some((cells, after)) if cells.contains(call.at) && (has_label || cells.len() > 1) => {
                call.ship = Some(cells);
                after
            }
            _ => end,
        }
    }

    /// Whether the rest of the line is a sentence such as "Oleg has 9 ships left."
    fn tells_what_is_left(&self, from: usize) -> bool {
        let line = self.line;
        line.has_sign(from, ".")
            && (from..line.len()).all(|at| line.cell(at).is_none())
            && (from..line.len()).any(|at| words::is_ships(line.token(at)))
    }
}
