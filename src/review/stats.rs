//! Each player's record over the finished games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::Timestamp;

use super::summary::PlayerSummary;
use super::{Accuracies, Summary, counted};
use crate::ai::Level;
use crate::rules::{Cell, CellSet, by_seat};
use crate::user_text::name_key;

/// Whose career it is. A computer level is one player, whatever it was called in a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Who {
    Person(String),
    Level(Level),
    Outside(String),
}

impl Who {
    /// Who had a seat.
    pub fn of(player: &PlayerSummary) -> Self {
        match player.bot.as_deref().map(Level::from_word) {
            None => Self::Person(player.name.clone()),
            Some(Some(level)) => Self::Level(level),
            Some(None) => Self::Outside(player.name.clone()),
        }
    }

    /// Whether both are the same player.
    pub fn is(&self, other: &Self) -> bool {
        self.key() == other.key()
    }

    /// People sort first, and their names are compared by their keys.
    fn key(&self) -> (usize, String) {
        match self {
            Self::Person(name) => (0, name_key(name)),
            Self::Level(level) => (1 + *level as usize, String::new()),
            Self::Outside(name) => (usize::MAX, name.clone()),
        }
    }
}

/// How many games were played, and how many of them won.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Results {
    pub games: usize,
    pub wins: usize,
}

impl Results {
    /// The share of the games that were won.
    pub fn share(self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    fn add(&mut self, won: bool) {
        self.games += 1;
        self.wins += usize::from(won);
    }
}

/// One finished game, as one of its players had it.
pub struct PlayedGame {
    pub date: Option<Timestamp>,
    pub opponents: Vec<Who>,
    pub won: bool,
}

/// One player's statistics over all their finished games.
pub struct Career {
    pub who: Who,
    pub results: Results,
    /// The results against each opponent, the most played first.
    pub against: Vec<(Who, Results)>,
    /// Their games, the oldest first.
    pub history: Vec<PlayedGame>,
    /// The shots that they needed for each classic fleet that they sank, the oldest first.
    pub shots_to_sink: Vec<usize>,
    /// Their accuracy in each reviewed game, the oldest first.
    pub accuracies: Vec<f64>,
    /// Their classic fleets.
    pub fleets: Vec<CellSet>,
}

impl Career {
    fn new(who: Who) -> Self {
        Self {
            who,
            results: Results::default(),
            against: Vec::new(),
            history: Vec::new(),
            shots_to_sink: Vec::new(),
            accuracies: Vec::new(),
            fleets: Vec::new(),
        }
    }

    /// Counts a finished game that they played as `player`.
    fn add_game(&mut self, game: &Summary, player: &PlayerSummary, accuracy: Option<f64>) {
        self.results.add(player.won);
        self.shots_to_sink.extend(player.shots_to_sink);
        self.accuracies.extend(accuracy);
        let ships = player.ships();
        if !ships.is_empty() {
            self.fleets.push(ships);
        }
        // An opponent who has two seats, as a level may, counts once.
        let mut opponents = BTreeMap::new();
        for other in game.players.iter().filter(|other| other.team != player.team) {
            let opponent = Who::of(other);
            opponents.insert(opponent.key(), opponent);
        }
        let opponents: Vec<_> = opponents.into_values().collect();
        for opponent in &opponents {
            self.results_against(opponent.clone()).add(player.won);
        }
        self.history.push(PlayedGame { date: game.date, opponents, won: player.won });
    }

    fn results_against(&mut self, opponent: Who) -> &mut Results {
        let key = opponent.key();
        let index = match self.against.iter().position(|(who, _)| who.key() == key) {
            Some(index) => index,
            None => {
                self.against.push((opponent, Results::default()));
                self.against.len() - 1
            }
        };
        &mut self.against[index].1
    }

    /// The mean shots that they needed to sink a whole classic fleet, if they ever did.
    pub fn mean_shots(&self) -> Option<f64> {
        let games = self.shots_to_sink.len();
        (games > 0).then(|| self.shots_to_sink.iter().sum::<usize>() as f64 / games as f64)
    }

    /// Their mean accuracy, if any of their games has been reviewed.
    pub fn mean_accuracy(&self) -> Option<f64> {
        let games = self.accuracies.len();
        (games > 0).then(|| self.accuracies.iter().sum::<f64>() / games as f64)
    }

    /// The share of their fleets that had a ship in the cell.
    pub fn habit(&self, cell: Cell) -> f64 {
        self.fleets.iter().filter(|fleet| fleet.contains(cell)).count() as f64
            / self.fleets.len().max(1) as f64
    }
}

/// People by how much they have played, then the levels. `games` come oldest first.
pub fn careers(games: &[&Summary], reviewed: &BTreeMap<String, Accuracies>) -> Vec<Career> {
    let mut careers = BTreeMap::new();
    for (_, game) in counted(games, |game| Some(*game)) {
        for (seat, player) in by_seat(game.players.iter()) {
            if game.conclusion.awaited_sheets().contains(&seat) {
                continue;
            }
            let who = Who::of(player);
            let career = careers.entry(who.key()).or_insert_with(|| Career::new(who));
            let accuracy =
                reviewed.get(&game.fingerprint).and_then(|by_seat| *by_seat.get(seat.0)?);
            career.add_game(game, player, accuracy);
        }
    }
    let mut careers: Vec<_> = careers.into_values().collect();
    for career in &mut careers {
        career.against.sort_by_key(|(who, results)| (Reverse(results.games), who.key()));
    }
    careers.sort_by_key(|career| (career.who.key().0, Reverse(career.results.games)));
    careers
}
