//! Each player's record over the finished games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use seabattle::rules::{Cell, CellSet};

use super::summary::PlayerSummary;
use super::{Accuracies, Summary};
use crate::ai::Level;

/// A level is one player, whatever it was called in a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Who {
    Person(String),
    Level(Level),
    Outside(String),
}

impl Who {
    fn of(player: &PlayerSummary) -> Self {
        match player.bot.as_deref().map(Level::from_word) {
            None => Self::Person(player.name.clone()),
            Some(Some(level)) => Self::Level(level),
            Some(None) => Self::Outside(player.name.clone()),
        }
    }

    /// People sort first, and case does not make another person.
    fn key(&self) -> (usize, String) {
        match self {
            Self::Person(name) => (0, name.to_lowercase()),
            Self::Level(level) => (1 + *level as usize, String::new()),
            Self::Outside(name) => (usize::MAX, name.clone()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Results {
    pub games: usize,
    pub wins: usize,
}

impl Results {
    fn add(&mut self, won: bool) {
        self.games += 1;
        self.wins += usize::from(won);
    }
}

pub struct Career {
    pub who: Who,
    pub results: Results,
    /// The most played first.
    pub against: Vec<(Who, Results)>,
    shots_to_sink: Vec<usize>,
    /// Oldest first.
    pub accuracies: Vec<f64>,
    /// Their classic fleets.
    pub fleets: Vec<CellSet>,
}

impl Career {
    pub fn mean_shots(&self) -> Option<f64> {
        let games = Some(self.shots_to_sink.len()).filter(|&games| games > 0)?;
        Some(self.shots_to_sink.iter().sum::<usize>() as f64 / games as f64)
    }

    /// The share of their fleets that had a ship in the cell.
    pub fn habit(&self, cell: Cell) -> f64 {
        self.fleets.iter().filter(|fleet| fleet.contains(cell)).count() as f64
            / self.fleets.len().max(1) as f64
    }
}

/// People by how much they have played, then the levels. `games` come oldest first.
pub fn careers<'a>(
    games: impl Iterator<Item = &'a Summary>,
    reviewed: &BTreeMap<String, Accuracies>,
) -> Vec<Career> {
    let mut careers = BTreeMap::new();
    for game in games.filter(|game| game.is_finished()) {
        for (seat, player) in game.players.iter().enumerate() {
            let who = Who::of(player);
            let (career, against) = careers.entry(who.key()).or_insert_with(|| {
                let (results, against, shots_to_sink, accuracies, fleets) = Default::default();
                (
                    Career { who, results, against, shots_to_sink, accuracies, fleets },
                    BTreeMap::new(),
                )
            });
            career.results.add(player.won);
            career.shots_to_sink.extend(player.shots_to_sink);
            career
                .accuracies
                .extend(reviewed.get(&game.fingerprint).and_then(|all| *all.get(seat)?));
            career.fleets.extend(Some(player.ships()).filter(|ships| !ships.is_empty()));
            let rivals = game.players.iter().filter(|other| other.team != player.team).map(Who::of);
            for (key, rival) in rivals.map(|rival| (rival.key(), rival)).collect::<BTreeMap<_, _>>()
            {
                against.entry(key).or_insert((rival, Results::default())).1.add(player.won);
            }
        }
    }
    let finished = careers.into_values().map(|(mut career, against)| {
        career.against.extend(against.into_values());
        career.against.sort_by_key(|(_, results)| Reverse(results.games));
        career
    });
    let mut careers: Vec<_> = finished.collect();
    careers.sort_by_key(|career| (career.who.key().0, Reverse(career.results.games)));
    careers
}
