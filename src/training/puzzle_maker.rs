//! Puzzles out of generated games.

use serde::{Deserialize, Serialize};

use super::puzzle::{Answer, Puzzle, PuzzleKind};
use crate::ai::{Computer, FleetStyle, Level, Seed, Stream, deal};
use crate::rules::{Chart, Rules};

/// For each difficulty, how near the next best cell should come to the best one's odds.
const CLOSENESS: [f64; 5] = [0.45, 0.62, 0.75, 0.84, 0.9];
/// A position that comes this near to that is taken at once.
const NEAR_ENOUGH: f64 = 0.03;
/// After so many games, the nearest position so far is taken.
const GAMES_SEARCHED: usize = 10;
/// No search goes on for longer, though none has needed more than a few games.
const MOST_GAMES: usize = 200;
/// Exact odds take only milliseconds once the open cells are as few as this.
const MOST_OPEN_CELLS: usize = 60;
const RIGHT_ANSWERS_PER_STEP: usize = 2;

/// How hard a player's puzzles are. Two right answers make them a step harder, and a wrong one makes
/// them a step easier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty(usize);

impl Difficulty {
    pub const HARDEST: usize = CLOSENESS.len();

    /// From 1 to [`HARDEST`](Self::HARDEST).
    pub fn step(self) -> usize {
        (self.0 / RIGHT_ANSWERS_PER_STEP).min(Self::HARDEST - 1) + 1
    }

    pub fn after(self, was_right: bool) -> Self {
        let most = Self::HARDEST * RIGHT_ANSWERS_PER_STEP - 1;
        let points = self.0.min(most);
        Self(if was_right {
            most.min(points + 1)
        } else {
            points.saturating_sub(RIGHT_ANSWERS_PER_STEP)
        })
    }
}

/// What a position would be a puzzle about.
fn kind_of(chart: &Chart) -> Option<PuzzleKind> {
    let classes = chart.rules().classes().iter().zip(chart.afloat());
    let long_ships: usize = classes.filter(|(class, _)| class.size > 1).map(|(_, left)| left).sum();
    match long_ships {
        _ if !chart.wounded().is_empty() => Some(PuzzleKind::Finishing),
        0 => Some(PuzzleKind::Boats),
        1 => Some(PuzzleKind::LastLongShip),
        _ => None,
    }
}

/// The positions of one kind in a hunt by the lieutenant, whose misses lie as a person's might.
fn positions(kind: PuzzleKind, seed: Seed) -> Vec<Chart> {
    let rules = Rules::classic();
    let Ok(fleet) = deal(&rules, FleetStyle::Uniform, &mut seed.rng(Stream::Lot)) else {
        return Vec::new();
    };
    let mut chart = Chart::new(&rules);
    let mut positions = Vec::new();
    for at in Computer::new(Level::Lieutenant, &rules).hunt(seed, &fleet) {
        if chart.open().len() <= MOST_OPEN_CELLS && kind_of(&chart) == Some(kind) {
            positions.push(chart.clone());
        }
        let _ = chart.note(&fleet.answer(at, &chart.shot()));
    }
    positions
}

/// A puzzle of a kind, as near to a difficulty as a short search finds.
pub fn make_puzzle(kind: PuzzleKind, difficulty: Difficulty, seed: Seed) -> Option<Puzzle> {
    let wanted = CLOSENESS[difficulty.step() - 1];
    let mut nearest: Option<(f64, Puzzle)> = None;
    for game in 0..MOST_GAMES {
        for chart in positions(kind, seed.game(game)) {
            let Some(answer) = Answer::of(&chart) else { continue };
            let distance = (answer.closeness - wanted).abs();
            if nearest.as_ref().is_none_or(|(least, _)| distance < *least)
                && let Some(puzzle) = Puzzle::new(chart, kind)
            {
                nearest = Some((distance, puzzle));
            }
        }
        if nearest
            .as_ref()
            .is_some_and(|(least, _)| *least <= NEAR_ENOUGH || game >= GAMES_SEARCHED)
        {
            break;
        }
    }
    nearest.map(|(_, puzzle)| puzzle)
}
