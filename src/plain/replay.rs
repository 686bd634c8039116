//! A recorded game, a turn at a time.

use super::command::{Spelling, TypedLine, Word};
use super::news::Narrator;
use super::report::Report;
use super::{Answer, Flow, Plain, Stop};
use crate::record::{Record, Violation};
use crate::rules::{Game, by_seat};
use crate::text::{Locale, capitalised};

/// A game, and how many of its moves have been told.
struct Retelling<'a> {
    locale: Locale,
    record: &'a Record,
    game: &'a Game,
    violation: Option<&'a Violation>,
    names: Vec<String>,
    at: usize,
}

impl Retelling<'_> {
    fn moves(&self) -> usize {
        self.game.table().log().len()
    }

    /// The number of moves played by the end of the turn that has the move with this index.
    fn end_of_turn(&self, index: usize) -> usize {
        let rest = self.game.table().log().get(index..).unwrap_or_default();
        index + rest.iter().take_while(|said| said.by == rest[0].by).count()
    }

    /// The index of the first move of the turn that ends after so many moves.
    fn start_of_turn(&self, moves: usize) -> usize {
        let earlier = &self.game.table().log()[..moves];
        moves - earlier.iter().rev().take_while(|said| said.by == earlier[moves - 1].by).count()
    }

    /// Tells the moves with these indices, and the ending if that is reached.
    fn tell(&mut self, indices: std::ops::Range<usize>) -> Vec<String> {
        self.at = indices.end;
        let narrator = Narrator { locale: self.locale, names: &self.names };
        let table = self.game.table();
        let numbered = |index| format!("{}. {}", index + 1, narrator.tell(table, index, false));
        let mut lines: Vec<_> = indices.map(numbered).collect();
        if self.at < self.moves() {
            return lines;
        }
        if let Some(violation) = self.violation {
            let cause = capitalised(&self.locale.violation(self.record, violation));
            lines.push(t!(self.locale, "replay-stops", cause = cause));
        } else if table.to_move().is_some() {
            lines.push(t!(self.locale, "plain-replay-unfinished"));
        } else {
            lines.extend(narrator.result(table, &self.record.conclusion(Some(self.game))));
            lines.extend(self.locale.forfeits(self.record));
            lines.extend(self.locale.unchecked(self.record));
        }
        lines
    }

    fn follow(&mut self, line: &TypedLine) -> Answer {
        let shown = self.game.rewound(self.at);
        let report = Report {
            spelling: Spelling::new(self.locale, self.game.rules()),
            table: shown.table(),
            names: &self.names,
            own: None,
            opened: Some(&shown).filter(|_| self.game.table().to_move().is_none()),
            usual: self.game.rules().each_seat().collect(),
        };
        if let Some(answer) = report.answer(line) {
            return answer;
        }
        let indices = match line.command() {
            Some(Word::Help) => {
                return Ok(["plain-help-replay", "plain-help-questions"]
                    .map(|key| t!(self.locale, key))
                    .into());
            }
            Some(Word::All) => self.at..self.moves(),
            Some(Word::Back) => {
                let end = self.start_of_turn(self.at);
                self.start_of_turn(end)..end
            }
            _ if line.words.is_empty() || line.command() == Some(Word::Next) => {
                self.at..self.end_of_turn(self.at)
            }
            _ => {
                let index = line.move_number(self.locale, self.moves())?;
                index..index + 1
            }
        };
        if indices.end == 0 && self.moves() > 0 {
            self.at = 0;
            return Ok(vec![t!(self.locale, "plain-replay-start")]);
        }
        Ok(self.tell(indices))
    }
}

impl Plain {
    /// Steps through a game until the player asks for the menu.
    pub(super) fn replay(
        &mut self,
        record: &Record,
        game: &Game,
        violation: Option<&Violation>,
    ) -> Flow {
        let locale = self.locale().for_width(game.rules().width());
        let names = record.names();
        let mut replay = Retelling { locale, record, game, violation, names, at: 0 };
        let (rules, players) = (locale.rules_name(game.rules()), locale.list(&replay.names));
        self.say(t!(
            locale,
            "plain-replay",
            rules = rules,
            players = players,
            moves = replay.moves()
        ))?;
        for (seat, name) in by_seat(&replay.names) {
            if record.is_hidden(seat) && game.table().to_move().is_none() {
                self.say(t!(locale, "replay-fleet-unknown", name = name))?;
            }
        }
        self.say(t!(locale, "plain-help-replay"))?;
        loop {
            let text = match self.read() {
                // A script has nobody to press Enter, so it gets the rest of the game.
                Err(Stop::EndOfInput) if !self.console.is_terminal() => {
                    if replay.at < replay.moves() || replay.moves() == 0 {
                        self.say_all(replay.tell(replay.at..replay.moves()))?;
                    }
                    return Err(Stop::EndOfInput);
                }
                text => text?,
            };
            let line = TypedLine::new(&text);
            match line.command() {
                Some(Word::Menu) => return Ok(()),
                Some(Word::Review) if violation.is_none() => return self.review(record, game),
                _ => self.say_answer(replay.follow(&line))?,
            }
        }
    }
}
