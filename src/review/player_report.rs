//! What one player's shots add up to.

use std::collections::BTreeMap;

use super::{Grade, GradedMove, GradedShot, Habit};

/// A habit that cost less than this in a whole game is not worth a word.
const LEAST_HABIT_COST: f64 = 0.3;

/// How well one player aimed, and how lucky they were.
pub struct PlayerReport {
    /// The shots that their choices are expected to have added to the hunt.
    pub cost: f64,
    /// None if they chose no shot, or few could be graded.
    pub accuracy: Option<f64>,
    /// Hits above expectation.
    pub luck: f64,
    /// How many shots had each of [`Grade::ALL`].
    pub grades: [usize; 4],
    /// How many shots got no grade, since no odds could be had for them.
    pub ungraded: usize,
    /// How many of the mistakes were shots at closed cells.
    pub wasted: usize,
    /// The worst three, each with its move's index.
    pub costliest: Vec<(usize, GradedShot)>,
    /// What each habit cost.
    pub habits: BTreeMap<Habit, f64>,
}

impl PlayerReport {
    /// Adds up a player's graded moves, each of which comes with its index.
    pub fn new<'a>(moves: impl Iterator<Item = (usize, &'a GradedMove)>, ungraded: usize) -> Self {
        let mut shots = Vec::new();
        let mut hits = 0;
        for (index, graded) in moves {
            shots.extend(graded.shots.iter().map(|&shot| (index, shot)));
            hits += graded.hits;
        }
        let mut habits = BTreeMap::new();
        for (_, shot) in &shots {
            if let Some(reason) = shot.reason {
                *habits.entry(reason.habit()).or_default() += shot.cost;
            }
        }
        // A sum of no floats is minus zero, which would be printed with its sign.
        let sum = |figure: fn(&GradedShot) -> f64| {
            shots.iter().fold(0.0, |sum, (_, shot)| sum + figure(shot))
        };
        let odds = sum(|shot| shot.odds);
        let best_odds = sum(|shot| shot.likeliest.odds);
        let mut report = Self {
            cost: sum(|shot| shot.cost),
            accuracy: None,
            luck: hits as f64 - odds,
            grades: Grade::ALL
                .map(|grade| shots.iter().filter(|(_, it)| it.grade == grade).count()),
            ungraded,
            wasted: shots.iter().filter(|(_, shot)| shot.is_wasted()).count(),
            costliest: costliest(shots),
            habits,
        };
        if best_odds > 0.0 && !report.has_few_graded() {
            report.accuracy = Some(odds / best_odds);
        }
        report
    }

    /// How many shots got a grade.
    pub fn graded(&self) -> usize {
        self.grades.iter().sum()
    }

    /// Whether over a quarter of the shots have no grade, so that a sum of the rest would mislead.
    pub fn has_few_graded(&self) -> bool {
        3 * self.ungraded > self.graded()
    }

    /// The cost, if it stands for the player's whole game.
    pub fn whole_cost(&self) -> Option<f64> {
        (self.graded() > 0 && !self.has_few_graded()).then_some(self.cost)
    }

    /// The habit that cost most, with its cost, unless that is slight.
    pub fn worst_habit(&self) -> Option<(Habit, f64)> {
        let (&habit, &cost) = self.habits.iter().max_by(|a, b| a.1.total_cmp(b.1))?;
        (cost >= LEAST_HABIT_COST).then_some((habit, cost))
    }
}

fn costliest(mut shots: Vec<(usize, GradedShot)>) -> Vec<(usize, GradedShot)> {
    shots.retain(|(_, shot)| shot.grade != Grade::Best);
    shots.sort_by(|a, b| b.1.cost.total_cmp(&a.1.cost));
    shots.truncate(3);
    shots
}
