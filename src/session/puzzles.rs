//! One puzzle after another. The next is made while the player thinks about this one.

use super::SessionOptions;
use crate::ai::Seed;
use crate::pool::{Jobs, Priority};
use crate::rules::{Cell, Refusal};
use crate::store::{ProgressLog, Solver, Storage, StoreError};
use crate::training::{Judgement, Puzzle, PuzzleKind, make_puzzle};

const KINDS: [PuzzleKind; 3] = [PuzzleKind::Finishing, PuzzleKind::LastLongShip, PuzzleKind::Boats];
/// Every so many puzzles, one is the player's own, if any is waiting.
const OWN_EVERY: usize = 2;

/// A sitting at the puzzles.
pub struct Puzzles {
    /// Whose puzzles they are. With a chosen seed they are nobody's, and nothing is stored.
    name: Option<String>,
    storage: Storage,
    seed: Seed,
    solver: Solver,
    /// How many puzzles have been asked for, and how many of those were generated.
    asked: usize,
    generated: usize,
    coming: Jobs<Option<Puzzle>>,
    puzzle: Option<Puzzle>,
    judgement: Option<Judgement>,
    error: Option<StoreError>,
}

impl Puzzles {
    /// Starts on a player's puzzles, or on those of a seed.
    pub fn start(name: &str, seed: Option<Seed>, options: &SessionOptions) -> Self {
        let mut puzzles = Self {
            name: seed.is_none().then(|| name.into()),
            storage: options.storage.clone(),
            seed: seed.unwrap_or_else(Seed::fresh),
            solver: Solver::default(),
            asked: 0,
            generated: 0,
            coming: Jobs::new(Priority::Awaited, &options.waker),
            puzzle: None,
            judgement: None,
            error: None,
        };
        if seed.is_none() {
            match puzzles.storage.load::<ProgressLog>() {
                Ok(mut log) => puzzles.solver = log.solver(name).clone(),
                Err(error) => puzzles.error = Some(error),
            }
        }
        puzzles.ask_for_the_next();
        puzzles
    }

    fn ask_for_the_next(&mut self) {
        let is_own_turn = self.asked.is_multiple_of(OWN_EVERY);
        let own = self.solver.own.first().filter(|_| is_own_turn).cloned();
        let kind = KINDS[self.generated % KINDS.len()];
        let difficulty = self.solver.difficulty;
        let seed = self.seed.game(self.asked);
        self.asked += 1;
        self.generated += usize::from(own.is_none());
        let owner = self.name.clone().map(|name| (name, self.storage.clone()));
        self.coming.add(move || {
            let puzzle = own.as_deref().and_then(Puzzle::read);
            // A position that is no puzzle would otherwise hold up all those behind it.
            if let (Some(position), None, Some((name, storage))) = (&own, &puzzle, owner) {
                let _ = storage.change(|log: &mut ProgressLog| {
                    log.solver(&name).own.retain(|own| own != position)
                });
            }
            puzzle.or_else(|| make_puzzle(kind, difficulty, seed))
        });
    }

    fn take(&mut self, puzzle: Option<Puzzle>) {
        self.puzzle = puzzle;
        self.ask_for_the_next();
    }

    /// Takes the next puzzle, if one is wanted and ready.
    pub fn poll(&mut self) {
        if self.puzzle.is_none()
            && let Some(puzzle) = self.coming.try_next()
        {
            self.take(puzzle);
        }
    }

    /// Waits until there is a puzzle.
    pub fn wait(&mut self) {
        while self.puzzle.is_none()
            && let Some(puzzle) = self.coming.wait_next()
        {
            self.take(puzzle);
        }
    }

    /// Leaves this puzzle for the next.
    pub fn go_on(&mut self) {
        self.puzzle = None;
        self.judgement = None;
        self.poll();
    }

    /// The puzzle in hand, unless it is still being made.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    /// What the try at it came to, once it has been tried.
    pub fn judgement(&self) -> Option<Judgement> {
        self.judgement
    }

    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// Tries a cell. Only the first try at a puzzle counts.
    pub fn answer(&mut self, at: Cell) -> Result<(), Refusal> {
        let (Some(puzzle), None) = (&self.puzzle, self.judgement) else { return Ok(()) };
        let judgement = puzzle.judge(at)?;
        self.judgement = Some(judgement);
        count(&mut self.solver, puzzle, judgement.is_right);
        if let Some(name) = &self.name {
            let stored = self.storage.change(|log: &mut ProgressLog| {
                count(log.solver(name), puzzle, judgement.is_right);
                log.solver(name).clone()
            });
            match stored {
                Ok(solver) => self.solver = solver,
                Err(error) => self.error = Some(error),
            }
        }
        Ok(())
    }

    /// What went wrong with the file, since this was last asked.
    pub fn take_error(&mut self) -> Option<StoreError> {
        self.error.take()
    }
}

/// A player's own puzzle goes to the back of their queue until they get it right. It has no set
/// difficulty, so it leaves theirs alone.
fn count(solver: &mut Solver, puzzle: &Puzzle, is_right: bool) {
    solver.tried = solver.tried.saturating_add(1);
    solver.solved = solver.solved.saturating_add(is_right.into());
    if puzzle.kind != PuzzleKind::Own {
        solver.difficulty = solver.difficulty.after(is_right);
        return;
    }
    let position = puzzle.written();
    solver.own.retain(|own| *own != position);
    if !is_right {
        solver.add_own(position);
    }
}
