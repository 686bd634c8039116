//! How a shot compares with the likeliest cell.

use std::collections::BTreeMap;

use seabattle::rules::{Cell, CellSet, Chart, Duty, Outcome, PartialGame, Seat, Turn};

use crate::ai::{Chances, Computer, Level, Seed, Stream, exact, is_classic};

/// How near a shot's chance to hit came to that of the likeliest cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Weak,
    Mistake,
}

impl Grade {
    /// Every grade, the best first.
    pub const ALL: [Self; 4] = [Self::Best, Self::Good, Self::Weak, Self::Mistake];

    fn of(odds: f64, best_odds: f64) -> Self {
        for (share, grade) in [(0.95, Self::Best), (0.75, Self::Good), (0.5, Self::Weak)] {
            if odds >= share * best_odds {
                return grade;
            }
        }
        Self::Mistake
    }
}

/// Why a shot was poor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The cell was closed.
    Wasted,
    NoShipFits,
    WoundedLeft,
    RevealedLeft,
    LikelierCell,
}

impl Reason {
    fn of(chart: &Chart, at: Cell, odds: f64, best: Cell) -> Self {
        let beside_wound = chart.wounded().grown_at_sides();
        if !chart.open().contains(at) {
            return Self::Wasted;
        }
        // Only classic odds are exact. Other rules use a sample, which can miss a rare fleet.
        if odds == 0.0 && is_classic(chart.rules()) {
            Self::NoShipFits
        } else if chart.revealed().contains(best) {
            Self::RevealedLeft
        } else if beside_wound.contains(best) && !beside_wound.contains(at) {
            Self::WoundedLeft
        } else {
            Self::LikelierCell
        }
    }
}

/// A shot, compared with the best cell that could have been chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GradedShot {
    pub at: Cell,
    /// None where it was not told and the game is unfinished.
    pub outcome: Option<Outcome>,
    pub odds: f64,
    pub best: Cell,
    pub best_odds: f64,
    pub grade: Grade,
    pub reason: Option<Reason>,
}

impl GradedShot {
    /// A shot at `at`, where `best` could have been chosen.
    pub fn new(chart: &Chart, chances: &Chances, at: Cell, best: Cell) -> Self {
        // A wasted shot at a wreck can't hit, though a ship is certainly there.
        let odds = if chart.open().contains(at) { chances.at(at) } else { 0.0 };
        let best_odds = chances.at(best);
        let grade = Grade::of(odds, best_odds);
        let reason = (grade >= Grade::Weak).then(|| Reason::of(chart, at, odds, best));
        Self { at, outcome: None, odds, best, best_odds, grade, reason }
    }

    /// Whether it was fired at a closed cell.
    pub fn is_wasted(&self) -> bool {
        self.reason == Some(Reason::Wasted)
    }

    /// The expected hits that it gave up.
    pub fn cost(&self) -> f64 {
        self.best_odds - self.odds
    }
}

/// A move's graded shots, and the chances that its player could have worked out.
#[derive(Clone, Debug, PartialEq)]
pub struct GradedMove {
    pub by: Seat,
    pub hits: usize,
    pub chances: Chances,
    pub shots: Vec<GradedShot>,
}

impl GradedMove {
    /// Grades the move with this index, unless it offered no choice of cells: a penalty, a dying
    /// shot or resigning.
    pub fn of(game: &PartialGame, index: usize) -> Option<Self> {
        Self::with_chances(game, index, chances)
    }

    /// Grades moves that were all made on the same chart, whose chances are worked out once.
    pub fn of_each(game: &PartialGame, indices: &[usize]) -> Vec<(usize, Option<Self>)> {
        let Some((&first, others)) = indices.split_first() else { return Vec::new() };
        let graded = Self::of(game, first);
        let shared = |_: &Chart| graded.as_ref().map(|graded| graded.chances.clone());
        let mut all: Vec<_> =
            others.iter().map(|&index| (index, Self::with_chances(game, index, shared))).collect();
        all.push((first, graded));
        all
    }

    fn with_chances(
        game: &PartialGame,
        index: usize,
        chances: impl Fn(&Chart) -> Option<Chances>,
    ) -> Option<Self> {
        let said = game.table().log().get(index)?;
        let before = game.rewound(index);
        if matches!(before.table().duty()?, Duty::DyingShot(_)) {
            return None;
        }
        let chart = &before.table().charts()[said.event.target()?];
        let chances = chances(chart)?;
        let cells = said.event.cells();
        let told = game.rules().turn() != Turn::Volley || game.table().to_move().is_none();
        let outcomes = if told { game.outcomes(index) } else { Vec::new() };
        let graded = cells.iter().zip(cells_to_compare(&chances, chart.open(), &cells)).enumerate();
        let shots = graded.map(|(number, (&at, best))| GradedShot {
            outcome: outcomes.get(number).copied(),
            ..GradedShot::new(chart, &chances, at, best)
        });
        Some(Self { by: said.by, hits: said.event.hits(), shots: shots.collect(), chances })
    }

    /// The shot with the lowest grade and, among those, the highest cost.
    pub fn worst(&self) -> Option<&GradedShot> {
        self.shots.iter().max_by(|a, b| a.grade.cmp(&b.grade).then(a.cost().total_cmp(&b.cost())))
    }
}

/// The cell that each shot is measured against. A volley of n shots is compared with the n
/// likeliest cells. A shot at one of those is measured against itself. The others are paired with
/// the cells that were passed over, the weakest shot with the likeliest cell.
fn cells_to_compare(chances: &Chances, mut open: CellSet, cells: &[Cell]) -> Vec<Cell> {
    let mut likeliest = Vec::new();
    while likeliest.len() < cells.len()
        && let Some(best) = chances.likeliest(&open)
    {
        open.remove(best);
        likeliest.push(best);
    }
    let mut others: Vec<_> = cells.iter().copied().filter(|at| !likeliest.contains(at)).collect();
    others.sort_by(|&a, &b| chances.at(a).total_cmp(&chances.at(b)));
    let passed_over = likeliest.into_iter().filter(|best| !cells.contains(best));
    let pairs: BTreeMap<_, _> = others.into_iter().zip(passed_over).collect();
    cells.iter().map(|at| *pairs.get(at).unwrap_or(at)).collect()
}

/// The chance of a ship in each cell, from what was announced.
pub fn chances(chart: &Chart) -> Option<Chances> {
    if is_classic(chart.rules()) {
        return exact::of_chart(chart).ok().map(|exact| exact.chances);
    }
    let mut rng = Seed(0).rng(Stream::Analysis(chart.shot().len()));
    Computer::new(Level::Admiral, chart.rules()).estimate(chart, &mut rng)
}
