//! A tournament, in which everyone plays everyone.
//!
//! It is a note in the record of the game in hand, so it is saved and resumed with that game. Each
//! game hands the note on to the next, and is then an ordinary one.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Controller, InputError, Participant, Session, Setup};
use crate::ai::{Level, Seed};
use crate::record::{Name, Record};
use crate::review::notes::{GAMES_LEFT, Note};
use crate::rules::Rules;
use crate::store::settings::Seating;

pub const MOST_PLAYERS: usize = 8;
/// The most times that two players meet.
pub const MOST_GAMES: usize = 99;

const TOURNAMENT: Note<Tournament> = Note::new("tournament");

/// A player of a tournament.
#[derive(Clone, Serialize, Deserialize)]
pub struct Competitor {
    pub name: String,
    /// There is none for a person.
    pub level: Option<Level>,
    /// The spare shots that they have in each game.
    pub spare: usize,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Tournament {
    pub players: Vec<Competitor>,
    /// How often each two of them meet.
    pub games: usize,
    pub seating: Seating,
    /// The index of the player who won each game so far.
    pub winners: Vec<usize>,
}

/// One row of the table.
pub struct Placing {
    /// It counts from 1, and players who can't be parted share it.
    pub place: usize,
    pub player: usize,
    pub played: usize,
    pub wins: usize,
}

impl Tournament {
    /// The one that a record carries, unless its note makes no sense.
    pub(super) fn of(record: &Record) -> Option<Self> {
        let tournament = TOURNAMENT.read(record)?;
        let is_sound = record.rules().seats() == 2
            && (2..=MOST_PLAYERS).contains(&tournament.players.len())
            && (1..=MOST_GAMES).contains(&tournament.games)
            && tournament.players.iter().all(|player| Name::new(&player.name).is_some())
            && tournament.players.iter().any(|player| player.level.is_none())
            && tournament.next().is_some()
            && tournament.results().all(|(pair, winner)| pair.contains(&winner));
        is_sound.then_some(tournament)
    }

    /// Makes a record that of the game which is next.
    pub(super) fn write_to(&self, record: &mut Record) {
        TOURNAMENT.write(record, self);
        GAMES_LEFT.write(record, &self.pairings().len().saturating_sub(self.winners.len() + 1));
    }

    /// The two players of every game, by seat.
    pub fn pairings(&self) -> Vec<[usize; 2]> {
        // One player stays and the others move round, so that everyone has a game in each round.
        // An odd number is filled up with an empty chair.
        let count = self.players.len();
        let mut chairs: Vec<usize> = (0..count.next_multiple_of(2)).collect();
        let mut once = Vec::new();
        for _ in 1..chairs.len() {
            chairs[1..].rotate_left(1);
            for (&one, &other) in chairs.iter().zip(chairs.iter().rev()).take(chairs.len() / 2) {
                if one.max(other) < count {
                    once.push([one.min(other), one.max(other)]);
                }
            }
        }
        let mut pairings = once.repeat(self.games);
        // The computers' games among themselves take no time, and the last game is a person's.
        pairings
            .sort_by_key(|pair| pair.iter().any(|&player| self.players[player].level.is_none()));
        pairings
    }

    /// The players of the first game that has no winner.
    pub fn next(&self) -> Option<[usize; 2]> {
        self.pairings().get(self.winners.len()).copied()
    }

    fn results(&self) -> impl Iterator<Item = ([usize; 2], usize)> {
        self.pairings().into_iter().zip(self.winners.iter().copied())
    }

    /// The players by their wins. Those with as many are parted by their games against each other.
    pub fn table(&self) -> Vec<Placing> {
        let results: Vec<_> = self.results().collect();
        let wins = |player| results.iter().filter(|&&(_, winner)| winner == player).count();
        let merit = |player| {
            let among_equals = results
                .iter()
                .filter(|&&([one, other], winner)| winner == player && wins(one) == wins(other));
            (wins(player), among_equals.count())
        };
        let merits: Vec<_> = (0..self.players.len()).map(merit).collect();
        let placing = |player: usize| Placing {
            place: 1 + merits.iter().filter(|&&other| other > merits[player]).count(),
            player,
            played: results.iter().filter(|(pair, _)| pair.contains(&player)).count(),
            wins: merits[player].0,
        };
        let mut table: Vec<_> = (0..self.players.len()).map(placing).collect();
        table.sort_by_key(|row| Reverse(merits[row.player]));
        table
    }

    /// Who has won it, once it is over.
    pub fn champions(&self) -> Vec<usize> {
        let leaders = self.table().into_iter().filter(|row| row.place == 1);
        leaders.map(|row| row.player).filter(|_| self.next().is_none()).collect()
    }

    /// The terms of its next game. With a `party`, its people play on phones.
    pub fn setup(self, rules: Rules, party: Option<String>, seed: Option<Seed>) -> Option<Setup> {
        let pair = self.next()?.map(|player| &self.players[player]);
        let person = if party.is_some() { Controller::Phone } else { Controller::Person };
        let mut seats = Vec::new();
        for player in pair {
            let controller = player.level.map_or(person, Controller::Computer);
            seats.push(Participant { name: Name::new(&player.name)?, controller, bot: None });
        }
        let (spare_shots, seating) = (pair.map(|player| player.spare).into(), self.seating);
        let tournament = Some(self);
        Some(Setup { rules, seats, seating, child: None, spare_shots, seed, party, tournament })
    }
}

impl Session {
    /// The tournament that this game is part of, with this game's result if it has one.
    pub fn tournament(&self) -> Option<Tournament> {
        let mut tournament = self.tournament.clone()?;
        if let (Some(pair), &[seat]) = (tournament.next(), self.conclusion().winners()) {
            tournament.winners.push(pair[seat]);
        }
        Some(tournament)
    }

    /// Whether it is a tournament's game between two computers, which nobody waits to see.
    pub fn is_unwatched(&self) -> bool {
        self.tournament.is_some() && self.humans().next().is_none()
    }

    /// Turns to the next game, or after the last to a new tournament of the same players.
    pub(super) fn go_on_with(&mut self, mut tournament: Tournament) -> Result<(), InputError> {
        let is_over = tournament.next().is_none();
        if is_over {
            tournament.winners.clear();
        }
        let setup = tournament.setup(self.rules().clone(), self.party.clone(), self.next_seed());
        let next = setup.and_then(|setup| Self::start(setup, self.options.clone()).ok());
        let mut last = std::mem::replace(self, next.ok_or(InputError::WrongGame)?);
        // The note leaves the last game only once the next has it on the disk.
        if !is_over && !self.is_unsaved() {
            TOURNAMENT.set(&mut last.record, None);
            GAMES_LEFT.set(&mut last.record, None);
            last.save();
        }
        self.notices.append(&mut last.notices);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tournament(players: usize, games: usize, winners: &[usize]) -> Tournament {
        let player = |number| Competitor { name: format!("{number}"), level: None, spare: 0 };
        let players = (0..players).map(player).collect();
        Tournament { players, games, seating: Seating::Pass, winners: winners.into() }
    }

    #[test]
    fn everyone_meets_everyone_as_often_as_was_asked() {
        for players in 2..=MOST_PLAYERS {
            let pairings = tournament(players, 3, &[]).pairings();
            assert_eq!(pairings[0], [0, 1]);
            assert_eq!(pairings.len(), 3 * players * (players - 1) / 2);
            for pair in &pairings {
                assert_eq!(pairings.iter().filter(|other| *other == pair).count(), 3);
            }
        }
    }

    #[test]
    fn a_tie_goes_by_the_games_between_those_tied_or_else_is_shared() {
        let with_results = |players, beats: fn([usize; 2]) -> usize| {
            let winners: Vec<_> =
                tournament(players, 1, &[]).pairings().into_iter().map(beats).collect();
            tournament(players, 1, &winners)
        };
        let in_a_ring = with_results(3, |pair| if pair == [0, 2] { 2 } else { pair[0] });
        assert_eq!(in_a_ring.champions(), [0, 1, 2]);
        // The first two win two games each, and the second has beaten the first.
        let parted = with_results(4, |pair| match pair {
            [0, 1] | [1, 3] => pair[1],
            _ => pair[0],
        });
        assert_eq!(parted.champions(), [1]);
        assert!(tournament(3, 1, &[0]).champions().is_empty());
    }
}
