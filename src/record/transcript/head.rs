//! The head of a transcript: the players, each with their fleet if it is known.

use super::letters::Letters;
use super::line::Line;
use super::names::{Names, WrittenName};
use super::{TranscriptError, TranscriptFault, settings, ships, words};
use crate::record::{Fault, Name, ReadError};
use crate::rules::{Draft, Fleet, Role, Rules};

/// The players that the head names, in its order.
#[derive(Default)]
pub(super) struct Head {
    pub names: Names,
    pub fleets: [Option<Fleet>; 2],
}

impl Head {
    /// Reads the head, and gives the lines after it.
    pub(super) fn read<'a, 'text>(
        lines: &'a [Line<'text>],
        rules: &Rules,
        letters: Letters,
        unnamed: &[Name; 2],
    ) -> Result<(Self, &'a [Line<'text>]), ReadError> {
        let mut head = Self::default();
        for (index, line) in lines.iter().enumerate() {
            if settings::is_setting(line) {
                continue;
            }
            let Some((name, draft)) = head.player_on(line, rules, letters) else {
                return Ok((head, &lines[index..]));
            };
            let on_this_line = |fault| TranscriptError::new(line.number, fault);
            let third = || on_this_line(TranscriptFault::ThirdPlayer(name.into()));
            let seat = head.names.free_seat().ok_or_else(third)?;
            head.names.set(seat, name).map_err(on_this_line)?;
            if !draft.pieces.is_empty() {
                let fleet = draft.validate(rules).map_err(|error| TranscriptError {
                    player: Some((seat, head.names.of_seat(seat, unnamed))),
                    labels: letters.labels(),
                    rules: Some(rules.clone()),
                    ..on_this_line(TranscriptFault::Broken(Fault::Fleet(error)))
                })?;
                head.fleets[seat] = Some(fleet);
            }
        }
        Ok((head, &[]))
    }

    /// Whether it says too little to be a game on its own.
    pub(super) fn is_empty(&self) -> bool {
        self.names.free_seat().is_some() && self.fleets[0].is_none()
    }

    /// The new player and the ships on a line, unless the line is the first of the shots.
    fn player_on<'a>(
        &self,
        line: &Line<'a>,
        rules: &Rules,
        letters: Letters,
    ) -> Option<(&'a str, Draft)> {
        let start = (0..line.len()).find(|&at| line.word(at).is_some())?;
        let is_cell = line.cell(start).is_some_and(|cell| letters.cell(cell).is_ok());
        if is_cell || line.word(start).is_some_and(words::is_numbering) {
            return None;
        }
        let name = WrittenName::at(line, start)?;
        if self.names.seat_of(name.text).is_some() {
            return None;
        }
        let draft = ships::read(line, name.end, letters)?;
        let is_player =
            if draft.pieces.is_empty() { name.has_colon } else { self.is_fleet(&draft, rules) };
        is_player.then_some((name.text, draft))
    }

    /// Whether cells after a name are meant as a fleet, legal or not, rather than as shots whose
    /// answers are left out.
    fn is_fleet(&self, draft: &Draft, rules: &Rules) -> bool {
        if ships::has_long_ship(draft) || draft.validate(rules).is_ok() {
            return true;
        }
        // In one turn, every shot but the last is a hit.
        let is_one_turn = self.fleets[0].as_ref().is_some_and(|target| {
            let ships = target.cells(Role::Ship);
            draft.pieces.iter().rev().skip(1).all(|shot| ships.covers(&shot.cells))
        });
        !is_one_turn && draft.pieces.len() * 2 > rules.count(Role::Ship)
    }
}
