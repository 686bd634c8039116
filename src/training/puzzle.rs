//! Classic positions with one clearly best shot, out of generated games.

use serde::{Deserialize, Serialize};

use crate::ai::{Computer, FleetStyle, Level, Seed, Stream, deal, exact};
use crate::review::{Appraisal, Explanation, Grade, MOST_WORK_PER_CHART};
use crate::rules::{Cell, CellSet, Chart, Outcome, Refusal, Rules, Shot};

/// A cell with at least this share of the highest odds is as good as the best.
const AS_GOOD: f64 = 0.99;
/// The best is clear only if every other cell has at most this share of its odds.
const CLEARLY_WORSE: f64 = 0.92;
/// With more right cells than this, or than a third of the open ones, a guess would often do.
const MOST_RIGHT_CELLS: usize = 4;

/// For each difficulty, how near the next best cell should come to the best one's odds.
const CLOSENESS: [f64; 5] = [0.45, 0.62, 0.75, 0.84, 0.9];
/// A position that comes this near to that is taken at once.
const NEAR_ENOUGH: f64 = 0.03;
/// After so many games, the nearest position so far is taken.
const GAMES_SEARCHED: usize = 10;
/// No search goes on for longer, though none has needed more than a few games.
const MOST_GAMES: usize = 200;
/// Exact odds take only milliseconds once the open cells are as few as this.
pub const MOST_OPEN_CELLS: usize = 60;
const RIGHT_ANSWERS_PER_STEP: usize = 2;

/// Where a puzzle comes from, or what it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    Finishing,
    LastLongShip,
    Boats,
    /// One of the player's own costliest shots.
    Own,
}

/// The cells that exact odds show to be best, if they are clearly so.
pub struct Answer {
    pub right: CellSet,
    /// The odds of the best of the other cells, as a share of the highest.
    pub closeness: f64,
}

impl Answer {
    pub fn of(chart: &Chart) -> Option<Self> {
        let chances = exact::of_chart(chart).ok()?.chances;
        let open = chart.open();
        let highest = chances.at(chances.likeliest(&open)?);
        let right: CellSet =
            open.iter().filter(|&at| chances.at(at) >= AS_GOOD * highest).collect();
        let closeness = chances.at(chances.likeliest(&(open - right))?) / highest;
        let is_narrow = right.len() <= MOST_RIGHT_CELLS.min(open.len() / 3);
        (is_narrow && closeness <= CLEARLY_WORSE).then_some(Self { right, closeness })
    }
}

/// A position, and the shot to find in it.
#[derive(Clone)]
pub struct Puzzle {
    pub kind: PuzzleKind,
    pub chart: Chart,
    pub appraisal: Appraisal,
    /// The cells that are right.
    pub right: CellSet,
}

/// What a try at a puzzle comes to.
#[derive(Clone, Copy, Debug)]
pub struct Judgement {
    pub is_right: bool,
    pub tried: Cell,
    /// A right cell: the one that was tried, if it is.
    pub best: Cell,
    /// The cell that it is set beside: the wrong one that was tried, or else the next likeliest.
    pub other: Cell,
}

impl Puzzle {
    /// The puzzle of a chart, if it has a clear answer that a review would call best too.
    pub fn new(chart: Chart, kind: PuzzleKind) -> Option<Self> {
        let right = Answer::of(&chart)?.right;
        let appraisal = Appraisal::of(&chart, MOST_WORK_PER_CHART)?;
        let agrees = right.iter().all(|at| Grade::of(appraisal.at(at).cost) == Grade::Best);
        agrees.then_some(Self { kind, chart, appraisal, right })
    }

    /// Judges a try. A cell that is not open does not count as a try.
    pub fn judge(&self, tried: Cell) -> Result<Judgement, Refusal> {
        self.chart.check_open(tried)?;
        let likeliest = |cells| self.appraisal.by_odds(cells).first().copied().unwrap_or(tried);
        let is_right = self.right.contains(tried);
        let (best, other) = if is_right {
            (tried, likeliest(self.chart.open() - self.right))
        } else {
            (likeliest(self.right), tried)
        };
        Ok(Judgement { is_right, tried, best, other })
    }

    /// Why the right cell is likelier than the one that it is set beside.
    pub fn explain(&self, judgement: Judgement) -> Explanation {
        let odds = |cell| self.appraisal.at(cell).odds;
        Explanation::of_odds(&self.chart, odds, judgement.other, judgement.best)
    }

    /// The position in the form that is stored: each cell that was fired at, with `x` after a hit.
    /// The wrecks come first, each ending in a cell with `k`.
    pub fn written(&self) -> String {
        let mut words = Vec::new();
        let mut misses = self.chart.shot() - self.chart.wounded();
        for wreck in self.chart.wrecks() {
            misses = misses - wreck.cells;
            for (number, at) in (1..).zip(wreck.cells.iter()) {
                words.push(format!("{at}{}", if number == wreck.cells.len() { 'k' } else { 'x' }));
            }
        }
        words.extend(self.chart.wounded().iter().map(|at| format!("{at}x")));
        words.extend(misses.iter().map(|at| at.to_string()));
        words.join(" ")
    }

    /// A player's own puzzle, from its [written](Self::written) form.
    pub fn read(text: &str) -> Option<Self> {
        let mut chart = Chart::new(&Rules::classic());
        for word in text.split_whitespace() {
            let at: Cell = word.trim_end_matches(['x', 'k']).parse().ok()?;
            let shot = match word.chars().last()? {
                'k' => chart.kill_of_joined_wounds(at)?,
                'x' => Shot::new(at, Outcome::Wounded),
                _ => Shot::new(at, Outcome::Miss),
            };
            chart.note(&shot).ok()?;
        }
        // It is found again in its queue by its written form, so that has to be the same.
        Self::new(chart, PuzzleKind::Own).filter(|puzzle| puzzle.written() == text)
    }
}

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
