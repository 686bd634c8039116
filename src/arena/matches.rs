//! Whole games between two entrants.

use seabattle::record::{Name, Player, Record};
use seabattle::rules::{Game, Move, Rules, Seat};

use super::protocol::BotFault;
use super::{BotOptions, Contestant, Entrant, in_blocks};
use crate::ai::Seed;

pub struct Match {
    /// The first takes seat 0 and its partners; the second takes every other seat.
    pub entrants: [Entrant; 2],
    pub rules: Rules,
    pub games: usize,
    pub seed: Seed,
    pub bot_options: BotOptions,
}

/// One game of a match.
pub struct Played {
    pub number: usize,
    /// The index of the entrant that won.
    pub winner: usize,
    /// Why the loser gave the game away, if it did.
    pub forfeit: Option<BotFault>,
    /// None if a fleet was never laid.
    pub game: Option<Game>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: [usize; 2],
    pub forfeits: [usize; 2],
}

impl Score {
    pub fn rate(&self) -> f64 {
        self.wins[0] as f64 / (self.wins[0] + self.wins[1]) as f64
    }

    /// Wilson's 95% interval for the first entrant's rate, which stays sound near 0 and 1.
    pub fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.959_964;
        let (games, rate) = ((self.wins[0] + self.wins[1]) as f64, self.rate());
        let pull = Z * Z / games;
        let reach = Z * (rate * (1.0 - rate) / games + pull / (4.0 * games)).sqrt();
        [-reach, reach].map(|side| ((rate + pull / 2.0 + side) / (1.0 + pull)).clamp(0.0, 1.0))
    }
}

impl Match {
    fn entrant_at(&self, seat: Seat) -> usize {
        usize::from(!self.rules.allied(0, seat))
    }

    fn first(&self, number: usize) -> Seat {
        number % self.rules.seats()
    }

    /// The first entrant's win rate if all played alike.
    pub fn fair_share(&self) -> f64 {
        let seats = 0..self.rules.seats();
        seats.clone().filter(|&seat| self.entrant_at(seat) == 0).count() as f64 / seats.len() as f64
    }

    /// Plays every game and reports each, in no set order. An error in a report ends the match.
    pub fn play<E: Send>(
        &self,
        report: impl Fn(&Played) -> Result<(), E> + Sync,
    ) -> Result<Score, E> {
        let blocks = in_blocks(self.games, |numbers| {
            let seated = |seat| {
                Contestant::new(
                    &self.entrants[self.entrant_at(seat)],
                    &self.rules,
                    &self.bot_options,
                )
            };
            let mut players: Vec<_> = (0..self.rules.seats()).map(seated).collect();
            let play = |number| {
                let played = self.play_game(number, &mut players);
                report(&played).map(|()| (played.winner, played.forfeit.is_some()))
            };
            numbers.map(play).collect::<Result<Vec<_>, E>>()
        })?;
        let mut score = Score::default();
        for (winner, forfeited) in blocks.into_iter().flatten() {
            score.wins[winner] += 1;
            score.forfeits[1 - winner] += usize::from(forfeited);
        }
        Ok(score)
    }

    fn play_game(&self, number: usize, players: &mut [Contestant]) -> Played {
        let seed = self.seed.game(number);
        let mut fleets = Vec::new();
        for (seat, player) in players.iter_mut().enumerate() {
            match player.begin().and_then(|()| player.place(seed, seat)) {
                Ok(fleet) => fleets.push(fleet),
                Err(fault) => {
                    let winner = 1 - self.entrant_at(seat);
                    return Played { number, winner, forfeit: Some(fault), game: None };
                }
            }
        }
        let mut game = Game::new(&self.rules, fleets, self.first(number))
            .expect("each seat has laid a fleet under these rules");
        let mut forfeit = None;
        while let Some(view) = game.table().to_move().and_then(|seat| game.view(seat)) {
            let chosen = players[view.seat()].choose(seed, &view);
            if let Err(fault) =
                chosen.and_then(|mv| game.play(mv).map(drop).map_err(BotFault::Refused))
            {
                forfeit = Some(fault);
                game.play(Move::Resign).expect("the player to move may always resign");
            }
        }
        players.iter_mut().enumerate().for_each(|(seat, player)| player.finish(&game, seat));
        let winner = usize::from(!game.table().winners().contains(&0));
        Played { number, winner, forfeit, game: Some(game) }
    }

    pub fn record(&self, played: &Played) -> Option<Record> {
        let player = |seat| {
            let word = self.entrants[self.entrant_at(seat)].word();
            Some(Player::new(Name::new(&format!("{word} {}", seat + 1))?, Some(word.into())))
        };
        let players: Vec<_> = (0..self.rules.seats()).map(player).collect::<Option<_>>()?;
        let mut record = Record::new(&self.rules, &players, self.first(played.number)).ok()?;
        if let Some(game) = &played.game {
            game.fleets().iter().for_each(|fleet| record.add_fleet(fleet));
            record.add_moves(game);
        }
        Some(record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let interval =
            |wins| Score { wins, forfeits: [0; 2] }.interval().map(|end| (end * 1e4).round());
        assert_eq!(interval([80, 20]), [7112.0, 8666.0]);
        assert_eq!(interval([0, 10]), [0.0, 2775.0]);
    }
}
