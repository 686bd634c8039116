//! Works through a game on the pool, nearest to the move on view first.

use std::sync::{Arc, Mutex};

use seabattle::rules::{Event, PartialGame, Seat};

use super::GradedMove;
use super::playouts::{Hiding, Playouts};
use crate::pool::{Jobs, Priority, Waker, lock};

/// The chances to win are worked out at no more points than a graph can show.
const MOST_POINTS: usize = 200;

/// How much is worked out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Grades,
    /// And how well the fleets were hidden.
    Summary,
    /// And the chances to win.
    Everything,
}

/// One piece of work, which gives the [`Finding`] of the same name.
enum Task {
    /// The indices of moves that were made on the same chart.
    Grades(Vec<usize>),
    Chances(usize),
    Hiding(Seat),
}

/// One result of an analysis.
pub enum Finding {
    /// Each with the index of its move.
    Grades(Vec<(usize, Option<GradedMove>)>),
    /// Each seat's chance to win after so many moves.
    Chances(usize, Vec<f64>),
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
            Task::Grades(ref indices) => {
                (0, indices.iter().map(|index| index.abs_diff(self.focus)).min().unwrap_or(0))
            }
            Task::Hiding(seat) => (1, seat),
            // Multiples of large powers of two come first, so the whole graph takes shape early.
            Task::Chances(moves) => (2, (usize::BITS - moves.trailing_zeros()) as usize),
        };
        let (index, _) = self.tasks.iter().enumerate().min_by_key(|(_, task)| urgency(task))?;
        Some(self.tasks.swap_remove(index))
    }
}

/// Work in progress, which stops when this is dropped.
pub struct Analysis {
    queue: Arc<Mutex<Queue>>,
    jobs: Jobs<Option<Finding>>,
    /// How many findings there will be in all, with one for each move.
    pub tasks: usize,
}

impl Analysis {
    /// `waker` is woken after each finding. What needs the fleets is left out unless the game is
    /// over and all of them are known.
    pub fn start(game: &PartialGame, scope: Scope, focus: usize, waker: &Waker) -> Self {
        let whole = game.whole().filter(|game| game.table().to_move().is_none());
        let scope = if whole.is_some() { scope } else { Scope::Grades };
        let tasks = tasks_for(game, scope);
        let count = tasks.len();
        let others = tasks.iter().filter(|task| !matches!(task, Task::Grades(_))).count();
        let queue = Arc::new(Mutex::new(Queue { tasks, focus }));
        let shared = Arc::new((game.clone(), whole.as_ref().map(Playouts::new)));
        let mut jobs = Jobs::new(Priority::Background, waker);
        for _ in 0..count {
            let queue = queue.clone();
            let shared = shared.clone();
            // A job picks its task only when it begins, since the move on view may have changed.
            jobs.add(move || {
                let task = lock(&queue).next()?;
                carry_out(task, &shared.0, shared.1.as_ref())
            });
        }
        Self { queue, jobs, tasks: game.table().log().len() + others }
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

fn tasks_for(game: &PartialGame, scope: Scope) -> Vec<Task> {
    let moves = game.table().log().len();
    let mut tasks: Vec<_> = moves_by_chart(game).into_iter().map(Task::Grades).collect();
    if scope >= Scope::Summary {
        tasks.extend((0..game.rules().seats()).map(Task::Hiding));
    }
    if scope >= Scope::Everything {
        tasks.extend((0..moves).step_by(1 + moves / MOST_POINTS).map(Task::Chances));
        tasks.push(Task::Chances(moves));
    }
    tasks
}

/// The indices of all moves, in groups. A wasted shot leaves the chart as it was, so those in a row
/// at one field make a group, and any number of them costs no more than one shot.
fn moves_by_chart(game: &PartialGame) -> Vec<Vec<usize>> {
    let mut groups = Vec::new();
    let mut wasted = vec![Vec::new(); game.rules().seats()];
    for (index, said) in game.table().log().iter().enumerate() {
        if let Event::Wasted(target, _) = said.event {
            wasted[target].push(index);
        } else {
            let changed_field = said.event.target().unwrap_or(said.by);
            groups.push(std::mem::take(&mut wasted[changed_field]));
            groups.push(vec![index]);
        }
    }
    groups.extend(wasted);
    groups.retain(|group| !group.is_empty());
    groups
}

fn carry_out(task: Task, game: &PartialGame, playouts: Option<&Playouts>) -> Option<Finding> {
    Some(match task {
        Task::Grades(indices) => Finding::Grades(GradedMove::of_each(game, &indices)),
        Task::Chances(moves) => Finding::Chances(moves, playouts?.chances_after(moves)),
        Task::Hiding(seat) => Finding::Hiding(seat, playouts?.hiding(seat)),
    })
}
