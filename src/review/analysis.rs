//! Works through a game on a few threads, nearest to the move on view first.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use seabattle::rules::{Game, Seat};

use super::GradedMove;
use super::playouts::{Hiding, Playouts};

/// An exact count of an open field takes some 70 MB, and each thread may be on one.
const MOST_THREADS: usize = 4;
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

#[derive(Clone, Copy)]
enum Task {
    Grade(usize),
    Chances(usize),
    Hiding(Seat),
}

pub enum Finding {
    /// For the move with this index.
    Grade(usize, Option<GradedMove>),
    /// Each seat's chance to win after so many moves.
    Chances(usize, Vec<f64>),
    Hiding(Seat, Option<Hiding>),
}

struct Queue {
    tasks: Vec<Task>,
    focus: usize,
}

impl Queue {
    fn next(&mut self) -> Option<Task> {
        let urgency = |task: &Task| match *task {
            Task::Grade(index) => (0, index.abs_diff(self.focus)),
            Task::Hiding(seat) => (1, seat),
            // Coarse to fine, so that the whole graph takes shape early.
            Task::Chances(moves) => (2, (usize::BITS - moves.trailing_zeros()) as usize),
        };
        let (index, _) = self.tasks.iter().enumerate().min_by_key(|(_, task)| urgency(task))?;
        Some(self.tasks.swap_remove(index))
    }
}

/// Work in progress, which stops when this is dropped.
pub struct Analysis {
    queue: Arc<Mutex<Queue>>,
    pub findings: Receiver<Finding>,
    pub tasks: usize,
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Analysis {
    /// `wake` is called after each finding. An unfinished game gets nothing that needs its fleets.
    pub fn start(
        game: &Game,
        scope: Scope,
        focus: usize,
        wake: impl Fn() + Clone + Send + 'static,
    ) -> Self {
        let scope = if game.table().to_move().is_some() { Scope::Grades } else { scope };
        let moves = game.table().log().len();
        let mut tasks: Vec<_> = (0..moves).map(Task::Grade).collect();
        if scope >= Scope::Summary {
            tasks.extend((0..game.rules().seats()).map(Task::Hiding));
        }
        if scope >= Scope::Everything {
            tasks.extend(
                (0..moves).step_by(1 + moves / MOST_POINTS).chain([moves]).map(Task::Chances),
            );
        }
        let (count, queue) = (tasks.len(), Arc::new(Mutex::new(Queue { tasks, focus })));
        let (found, findings) = mpsc::channel();
        let playouts = Arc::new(Playouts::new(game));
        for _ in 0..thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_THREADS))
        {
            let (queue, found, wake) = (queue.clone(), found.clone(), wake.clone());
            let (game, playouts) = (game.clone(), playouts.clone());
            let next = move || lock(&queue).next();
            thread::spawn(move || {
                while let Some(task) = next() {
                    let _ = found.send(match task {
                        Task::Grade(index) => Finding::Grade(index, GradedMove::of(&game, index)),
                        Task::Chances(moves) => {
                            Finding::Chances(moves, playouts.chances_after(moves))
                        }
                        Task::Hiding(seat) => Finding::Hiding(seat, playouts.hiding(seat)),
                    });
                    wake();
                }
            });
        }
        Self { queue, findings, tasks: count }
    }

    pub fn focus_on(&self, index: usize) {
        lock(&self.queue).focus = index;
    }
}

impl Drop for Analysis {
    fn drop(&mut self) {
        lock(&self.queue).tasks.clear();
    }
}
