//! Whole games between two entrants.

use std::sync::Mutex;

use super::protocol::BotFault;
use super::{BotOptions, Contestant, Entrant, in_blocks};
use crate::ai::Seed;
use crate::pool::lock;
use crate::record::{Name, Player, Record};
use crate::review::notes;
use crate::rules::{Game, Move, Rules, Seat, by_seat};

/// A series of games between two entrants, in which the seats take turns to move first.
pub struct Match {
    /// The first takes seat 0 and its partners; the second takes every other seat.
    pub entrants: [Entrant; 2],
    pub rules: Rules,
    pub games: usize,
    pub seed: Seed,
    pub bot_options: BotOptions,
}

/// One game of a match.
pub struct MatchGame {
    /// Its place in the match, from 0.
    pub number: usize,
    /// The index of the entrant that won.
    pub winner: usize,
    /// Why the loser gave the game away, if it did.
    pub forfeit: Option<BotFault>,
    /// None if a fleet was never laid.
    pub game: Option<Game>,
    /// By seat, the strength that the matched level played at.
    strengths: Vec<Option<u8>>,
}

impl MatchGame {
    /// The index of the entrant that lost.
    pub fn loser(&self) -> usize {
        1 - self.winner
    }
}

/// The result of a match, for each entrant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: [usize; 2],
    /// The games that it lost by a fault.
    pub forfeits: [usize; 2],
}

impl Score {
    /// The first entrant's share of the wins.
    pub fn rate(&self) -> f64 {
        self.wins[0] as f64 / (self.wins[0] + self.wins[1]) as f64
    }

    /// Wilson's 95% interval for the first entrant's rate, which stays sound near 0 and 1.
    pub fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.959_964;
        let games = (self.wins[0] + self.wins[1]) as f64;
        let rate = self.rate();
        let correction = Z * Z / games;
        let centre = rate + correction / 2.0;
        let margin = Z * (rate * (1.0 - rate) / games + correction / (4.0 * games)).sqrt();
        [centre - margin, centre + margin].map(|end| (end / (1.0 + correction)).clamp(0.0, 1.0))
    }
}

impl Match {
    fn entrant_at(&self, seat: Seat) -> usize {
        usize::from(!self.rules.allied(Seat(0), seat))
    }

    fn first_to_move(&self, number: usize) -> Seat {
        Seat(number % self.rules.seats())
    }

    /// The first entrant's win rate if all played alike.
    pub fn fair_share(&self) -> f64 {
        let seats = self.rules.seats();
        let own_seats = Seat::all(seats).filter(|&seat| self.entrant_at(seat) == 0).count();
        own_seats as f64 / seats as f64
    }

    /// Plays every game and reports each, in no set order. An error from `report` ends the match.
    pub fn play<E: Send>(
        &self,
        report: impl Fn(&MatchGame) -> Result<(), E> + Sync,
    ) -> Result<Score, E> {
        let score = Mutex::new(Score::default());
        in_blocks(self.games, |numbers| {
            let mut players = self.seat_players();
            for number in numbers {
                let played = self.play_game(number, &mut players);
                report(&played)?;
                let mut score = lock(&score);
                score.wins[played.winner] += 1;
                score.forfeits[played.loser()] += usize::from(played.forfeit.is_some());
            }
            Ok(())
        })?;
        Ok(*lock(&score))
    }

    /// A fresh contestant for each seat.
    fn seat_players(&self) -> Vec<Contestant> {
        let entrants = self.rules.each_seat().map(|seat| &self.entrants[self.entrant_at(seat)]);
        entrants.map(|entrant| Contestant::new(entrant, &self.rules, &self.bot_options)).collect()
    }

    fn play_game(&self, number: usize, players: &mut [Contestant]) -> MatchGame {
        let seed = self.seed.game(number);
        let strengths = players.iter().map(Contestant::strength).collect();
        let mut fleets = Vec::new();
        for (seat, player) in by_seat(players.iter_mut()) {
            match player.begin().and_then(|()| player.place(seed, seat)) {
                Ok(fleet) => fleets.push(fleet),
                Err(fault) => {
                    let winner = 1 - self.entrant_at(seat);
                    let forfeit = Some(fault);
                    return MatchGame { number, winner, forfeit, game: None, strengths };
                }
            }
        }
        let mut game = Game::new(&self.rules, fleets, self.first_to_move(number))
            .expect("each seat has laid a fleet under these rules");
        let mut forfeit = None;
        while let Some(view) = game.table().to_move().and_then(|seat| game.view(seat)) {
            let chosen = players[view.seat()].choose(seed, &view);
            if let Err(fault) = chosen.and_then(|mv| game.play(mv).map_err(BotFault::Refused)) {
                forfeit = Some(fault);
                game.play(Move::Resign).expect("the player to move may always resign");
            }
        }
        for (seat, player) in by_seat(players.iter_mut()) {
            player.finish(&game, seat);
        }
        let winner = usize::from(!game.table().winners().contains(&Seat(0)));
        MatchGame { number, winner, forfeit, game: Some(game), strengths }
    }

    /// The record of a game, with each player named by its entrant and seat.
    pub fn record(&self, played: &MatchGame) -> Option<Record> {
        let mut players = Vec::new();
        for seat in self.rules.each_seat() {
            let word = self.entrants[self.entrant_at(seat)].word();
            let name = Name::new(&format!("{word} {}", seat.number()))?;
            players.push(Player::new(name, Some(word.into())));
        }
        let mut record =
            Record::new(&self.rules, &players, self.first_to_move(played.number)).ok()?;
        if played.strengths.iter().any(Option::is_some) {
            notes::STRENGTH.write(&mut record, &played.strengths);
        }
        if let Some(game) = &played.game {
            for fleet in game.fleets()? {
                record.add_fleet(fleet);
            }
            record.add_moves(game);
        }
        Some(record)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;
    use crate::ai::Level;
    use crate::arena::GAMES_PER_BLOCK;

    /// The matched level's share of wins after its first twenty games, over runs of a hundred.
    fn later_share_against(rival: Level, runs: usize) -> f64 {
        let contest = Match {
            entrants: [Level::Matched, rival].map(Entrant::Level),
            rules: Rules::classic(),
            games: runs * GAMES_PER_BLOCK,
            seed: Seed(2026),
            bot_options: BotOptions { learning: true, ..BotOptions::default() },
        };
        let wins = AtomicUsize::new(0);
        let count = |played: &MatchGame| {
            let counts = played.number % GAMES_PER_BLOCK >= 20 && played.winner == 0;
            wins.fetch_add(counts.into(), Ordering::Relaxed);
            Ok::<(), ()>(())
        };
        contest.play(count).unwrap();
        wins.into_inner() as f64 / (runs * (GAMES_PER_BLOCK - 20)) as f64
    }

    #[test]
    fn the_matched_level_wins_about_half_against_each_lower_rank() {
        for rival in crate::effort::first(1, [Level::Cadet, Level::Lieutenant, Level::Captain]) {
            let share = later_share_against(rival, 4);
            assert!((0.4..0.6).contains(&share), "{rival:?}: {share}");
        }
    }

    #[test]
    fn the_interval_is_wilsons() {
        let interval =
            |wins| Score { wins, forfeits: [0; 2] }.interval().map(|end| (end * 1e4).round());
        assert_eq!(interval([80, 20]), [7112.0, 8666.0]);
        assert_eq!(interval([0, 10]), [0.0, 2775.0]);
    }
}
