//! A game with all that its analysis has found.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::analysis::{Finding, MOST_WORK_PER_CHART, findings_in};
use super::forecast::{Forecast, Forecaster};
use super::history::History;
use super::{
    Analysis, Appraisal, Explanation, Grade, GradedMove, GradedShot, Habit, Hiding, Scope,
};
use crate::ai::is_classic;
use crate::pool::Waker;
use crate::rules::{Chart, Game, Seat};

/// A habit that cost less than this in a whole game is not worth a word.
const LEAST_HABIT_COST: f64 = 0.3;

const MOMENTS: usize = 3;

/// Each seat's accuracy, or none for a player who has none.
pub type Accuracies = Vec<Option<f64>>;

/// A game, and all that its analysis has found so far.
pub struct Review {
    pub game: Game,
    pub hiding: BTreeMap<Seat, Option<Hiding>>,
    pub(super) history: Arc<History>,
    pub(super) scope: Scope,
    /// By the move's index, as far as they are worked out. It is none if no odds could be had.
    moves: BTreeMap<usize, Option<GradedMove>>,
    /// By the number of moves played.
    forecasts: BTreeMap<usize, Forecast>,
    findings: Vec<Finding>,
    /// How many findings there will be.
    expected: usize,
}

impl Review {
    /// A review with no findings yet.
    pub fn new(game: &Game, scope: Scope) -> Self {
        let history = History { winners: game.winners(), ..History::of(game.table()) };
        Self {
            game: game.clone(),
            hiding: BTreeMap::new(),
            moves: BTreeMap::new(),
            forecasts: BTreeMap::new(),
            findings: Vec::new(),
            expected: findings_in(&history, scope),
            history: Arc::new(history),
            scope,
        }
    }

    /// Waits for the whole of an analysis.
    pub fn complete(game: &Game, scope: Scope) -> Self {
        let mut review = Self::new(game, scope);
        let mut analysis = Analysis::start(&review, 0, &Waker::default());
        while let Some(finding) = analysis.wait_next() {
            review.add(finding);
        }
        review
    }

    /// The costs that a whole review would give, with estimated odds and nothing else. It is worked
    /// out on this thread, so that a job of the pool can call it.
    pub fn of_costs(game: &Game) -> Self {
        let mut review = Self::new(game, Scope::Grades);
        for indices in review.history.choices_by_chart() {
            let chart = indices.first().and_then(|&index| review.chart_before(index));
            let appraisal = chart.and_then(|chart| Appraisal::sampled(chart, MOST_WORK_PER_CHART));
            review.add(Finding::Appraisal(indices, appraisal.map(Arc::new)));
        }
        review
    }

    /// The whole review again, from its [`findings`](Self::findings), unless they are not a whole one.
    pub fn restored(game: &Game, findings: Vec<Finding>) -> Option<Self> {
        let mut review = Self::new(game, Scope::Everything);
        for finding in findings {
            review.add(finding);
        }
        review.is_complete().then_some(review)
    }

    /// Adds the findings that are ready.
    pub fn catch_up(&mut self, analysis: &mut Analysis) {
        while let Some(finding) = analysis.try_next() {
            self.add(finding);
        }
    }

    fn add(&mut self, finding: Finding) {
        match &finding {
            Finding::Appraisal(indices, appraisal) => self.grade(indices, appraisal.as_ref()),
            Finding::Forecast(moves, forecast) => {
                self.forecasts.insert(*moves, forecast.clone());
            }
            Finding::Hiding(seat, hiding) => {
                self.hiding.insert(*seat, *hiding);
            }
        }
        self.findings.push(finding);
    }

    /// Grades the moves that were made on one chart. Wasted shots can make those thousands.
    fn grade(&mut self, indices: &[usize], appraisal: Option<&Arc<Appraisal>>) {
        let chart = indices.first().and_then(|&index| self.history.chart_before(index));
        let Some((chart, appraisal)) = chart.zip(appraisal) else {
            self.moves.extend(indices.iter().map(|&index| (index, None)));
            return;
        };
        let ranking = appraisal.ranking(chart.open());
        for &index in indices {
            self.moves
                .insert(index, GradedMove::new(&self.game, index, chart, appraisal, &ranking));
        }
    }

    /// All that has come in.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The share of the findings that have come in.
    pub fn progress(&self) -> f64 {
        self.findings.len() as f64 / self.expected.max(1) as f64
    }

    /// Whether every finding has come in.
    pub fn is_complete(&self) -> bool {
        self.findings.len() == self.expected
    }

    /// Whether the odds are counted exactly rather than estimated.
    pub fn is_exact(&self) -> bool {
        is_classic(self.game.rules())
    }

    /// Whether the chances to win are only rough.
    pub fn has_rough_forecasts(&self) -> bool {
        Forecaster::is_rough_under(self.game.rules())
    }

    /// Whether the game is over.
    pub fn is_finished(&self) -> bool {
        self.game.table().to_move().is_none()
    }

    /// The seats whose fleets are not known.
    pub fn unknown_fleets(&self) -> Vec<Seat> {
        self.game.rules().each_seat().filter(|&seat| self.game.fleet(seat).is_none()).collect()
    }

    /// The chart on which the move with this index was made, if it was a shot or a volley.
    pub fn chart_before(&self, index: usize) -> Option<&Chart> {
        self.history.chart_before(index)
    }

    /// The grades of the move with this index, if it has any yet.
    pub fn graded_at(&self, index: usize) -> Option<&GradedMove> {
        self.moves.get(&index)?.as_ref()
    }

    /// The grade of a move, which is that of its costliest shot.
    pub fn grade_at(&self, index: usize) -> Option<Grade> {
        Some(self.graded_at(index)?.worst()?.grade)
    }

    /// The moves that have a grade, each with its index.
    pub fn graded(&self) -> impl Iterator<Item = (usize, &GradedMove)> {
        self.moves.iter().filter_map(|(&index, graded)| Some((index, graded.as_ref()?)))
    }

    /// The worst shot of each move of a seat that was not the best, with the move's index. The
    /// costliest come first.
    pub fn slips(&self, seat: Seat) -> Vec<(usize, &GradedShot)> {
        let own = self.graded().filter(|(_, graded)| graded.by == seat);
        let mut slips: Vec<_> =
            own.filter_map(|(index, graded)| Some((index, graded.worst()?))).collect();
        slips.retain(|(_, shot)| shot.grade != Grade::Best);
        slips.sort_by(|a, b| b.1.cost.total_cmp(&a.1.cost));
        slips
    }

    /// The indices of a seat's three costliest slips, in the order of the game. A slip that was made
    /// again, with the same better cell still waiting, counts once.
    pub fn moments(&self, seat: Seat) -> Vec<usize> {
        let mut slips = self.slips(seat);
        let mut seen = BTreeSet::new();
        slips.retain(|(_, shot)| seen.insert(shot.cheapest.at));
        let mut moments: Vec<_> = slips.into_iter().take(MOMENTS).map(|(index, _)| index).collect();
        moments.sort_unstable();
        moments
    }

    /// Why a shot of the move with this index was not the best.
    pub fn explanation(&self, index: usize, shot: &GradedShot) -> Option<Explanation> {
        shot.explanation(self.chart_before(index)?, &self.graded_at(index)?.appraisal)
    }

    /// The indices of these seats' moves that are worth another look: the mistakes or, if there are
    /// none, the weak shots.
    pub fn mistakes(&self, seats: &[Seat]) -> Vec<usize> {
        let with_grade = |grade| -> Vec<_> {
            let own = self.graded().filter(|(_, graded)| seats.contains(&graded.by));
            own.map(|(index, _)| index)
                .filter(|&index| self.grade_at(index) == Some(grade))
                .collect()
        };
        let mistakes = with_grade(Grade::Mistake);
        if mistakes.is_empty() { with_grade(Grade::Weak) } else { mistakes }
    }

    /// The latest forecast that there is after so many moves or fewer.
    pub fn forecast_after(&self, moves: usize) -> Option<&Forecast> {
        Some(self.forecasts.range(..=moves).next_back()?.1)
    }

    /// A seat's chance to win after so many moves.
    pub fn chance_after(&self, moves: usize, seat: Seat) -> Option<f64> {
        self.forecast_after(moves)?.chances.get(seat.0).copied()
    }

    /// Adds up a seat's moves.
    pub fn player(&self, seat: Seat) -> PlayerReport {
        let log = self.game.table().log();
        let mut ungraded = 0;
        for (&index, graded) in &self.moves {
            if let (Some(said), None) = (log.get(index), graded)
                && said.by == seat
            {
                ungraded += said.event.cells().len();
            }
        }
        PlayerReport::new(self.graded().filter(|(_, graded)| graded.by == seat), ungraded)
    }

    /// The report of each seat.
    pub fn players(&self) -> Vec<PlayerReport> {
        self.game.rules().each_seat().map(|seat| self.player(seat)).collect()
    }

    /// Each seat's accuracy over its graded moves.
    pub fn accuracies(&self) -> Accuracies {
        self.players().iter().map(|report| report.accuracy).collect()
    }
}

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
            if let Some(habit) = shot.habit {
                *habits.entry(habit).or_default() += shot.cost;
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
                .map(|grade| shots.iter().filter(|(_, shot)| shot.grade == grade).count()),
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
