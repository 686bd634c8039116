//! Works through a game on the pool, nearest to the move on view first.

use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use super::forecast::{Forecast, Forecaster, forecast_moments};
use super::history::History;
use super::{Appraisal, Hiding, Review};
use crate::ai::exact;
use crate::pool::{Jobs, Priority, Waker, lock};
use crate::rules::{Game, Seat};

/// The work of all the appraisals of one game, which they share equally.
const GRADING_WORK: usize = 3_000_000_000;
/// No chart gets more than this, so that the first grade of a short game comes soon.
pub const MOST_WORK_PER_CHART: usize = 200_000_000;

/// How much is worked out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Grades,
    /// And the chances to win, and how well the fleets were hidden.
    Everything,
}

/// One piece of work, which gives the [`Finding`] of the same name.
enum Task {
    Appraisal(Vec<usize>),
    Forecast(usize),
    Hiding(Seat),
}

/// One result of an analysis.
#[derive(Clone, Serialize, Deserialize)]
pub enum Finding {
    /// The indices of the moves that were made on one chart, and its appraisal.
    Appraisal(Vec<usize>, Option<Arc<Appraisal>>),
    /// How the game stood after so many moves.
    Forecast(usize, Forecast),
    Hiding(Seat, Option<Hiding>),
}

/// The tasks that have not begun, and the index of the move on view.
struct Queue {
    tasks: Vec<Task>,
    focus: usize,
}

impl Queue {
    /// Takes out the most urgent task.
    fn next(&mut self) -> Option<Task> {
        let urgency = |task: &Task| match *task {
            Task::Appraisal(ref indices) => {
                (0, indices.iter().map(|index| index.abs_diff(self.focus)).min().unwrap_or(0))
            }
            Task::Hiding(seat) => (1, seat.0),
            // Multiples of large powers of two come first, so the whole graph takes shape early.
            Task::Forecast(moves) => (2, (usize::BITS - moves.trailing_zeros()) as usize),
        };
        let (index, _) = self.tasks.iter().enumerate().min_by_key(|(_, task)| urgency(task))?;
        Some(self.tasks.swap_remove(index))
    }
}

/// What all the tasks of an analysis read.
struct Workings {
    game: Game,
    history: Arc<History>,
    forecaster: Forecaster,
    work_per_chart: usize,
    /// The memory of the exact counts that are not running now.
    buffers: Mutex<Vec<exact::Buffers>>,
}

/// Work in progress, which stops when this is dropped.
pub struct Analysis {
    queue: Arc<Mutex<Queue>>,
    jobs: Jobs<Option<Finding>>,
}

impl Analysis {
    /// Works out all the findings of a new review. `waker` is woken after each.
    pub fn start(review: &Review, focus: usize, waker: &Waker) -> Self {
        let history = review.history.clone();
        let tasks = tasks_for(&history, review.scope);
        let count = tasks.len();
        let charts = tasks.iter().filter(|task| matches!(task, Task::Appraisal(_))).count();
        let queue = Arc::new(Mutex::new(Queue { tasks, focus }));
        let workings = Arc::new(Workings {
            game: review.game.clone(),
            forecaster: Forecaster::new(history.clone()),
            history,
            work_per_chart: (GRADING_WORK / charts.max(1)).min(MOST_WORK_PER_CHART),
            buffers: Mutex::default(),
        });
        let mut jobs = Jobs::new(Priority::Background, waker);
        for _ in 0..count {
            let queue = queue.clone();
            let workings = workings.clone();
            // A job picks its task only when it begins, since the move on view may have changed.
            jobs.add(move || {
                let task = lock(&queue).next()?;
                Some(workings.carry_out(task))
            });
        }
        Self { queue, jobs }
    }

    /// Brings forward the moves near this one.
    pub fn focus_on(&self, index: usize) {
        lock(&self.queue).focus = index;
    }

    /// The next finding, if one is ready.
    pub fn try_next(&mut self) -> Option<Finding> {
        self.jobs.try_next().flatten()
    }

    /// Waits for the next finding, unless all have been given.
    pub fn wait_next(&mut self) -> Option<Finding> {
        self.jobs.wait_next().flatten()
    }
}

/// How many findings an analysis gives.
pub fn findings_in(history: &History, scope: Scope) -> usize {
    tasks_for(history, scope).len()
}

fn tasks_for(history: &History, scope: Scope) -> Vec<Task> {
    let mut tasks: Vec<_> = history.choices_by_chart().into_iter().map(Task::Appraisal).collect();
    if scope == Scope::Everything {
        tasks.extend(forecast_moments(history.moves()).map(Task::Forecast));
        // Until the game is over, a figure about a fleet could give it away.
        if history.moments[history.moves()].turn.is_none() {
            tasks.extend(history.rules.each_seat().map(Task::Hiding));
        }
    }
    tasks
}

impl Workings {
    fn carry_out(&self, task: Task) -> Finding {
        match task {
            Task::Appraisal(indices) => {
                let chart = indices.first().and_then(|&index| self.history.chart_before(index));
                let mut buffers = lock(&self.buffers).pop().unwrap_or_default();
                let appraisal = chart
                    .and_then(|chart| Appraisal::of_in(chart, self.work_per_chart, &mut buffers));
                lock(&self.buffers).push(buffers);
                Finding::Appraisal(indices, appraisal.map(Arc::new))
            }
            Task::Forecast(moves) => Finding::Forecast(moves, self.forecaster.after(moves)),
            Task::Hiding(seat) => Finding::Hiding(seat, self.game.fleet(seat).and_then(Hiding::of)),
        }
    }
}
