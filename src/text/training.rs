//! The words of the puzzles, and of a player's progress.

use super::Locale;
use crate::review::Choice;
use crate::rules::Rules;
use crate::store::Solver;
use crate::training::{Difficulty, Judgement, Progress, PuzzleKind};

/// A figure that has moved by less than this is called steady.
const STEADY: f64 = 0.5;

impl Locale {
    /// What a puzzle is about, and then what it asks.
    pub fn puzzle_task(self, kind: PuzzleKind) -> [String; 2] {
        let key = match kind {
            PuzzleKind::Finishing => "puzzle-finishing",
            PuzzleKind::LastLongShip => "puzzle-last-long-ship",
            PuzzleKind::Boats => "puzzle-boats",
            PuzzleKind::Own => "puzzle-own",
        };
        [t!(self, key), t!(self, format!("{key}.task"))]
    }

    /// Whether the try was right, and then the coach's reason.
    pub fn judgement(self, judgement: Judgement) -> Vec<String> {
        let Judgement { best, other, reason, .. } = judgement;
        let odds = |choice: Choice| self.percent(choice.odds, 0);
        let mut lines = vec![t!(
            self,
            if judgement.is_right { "puzzle-right" } else { "puzzle-wrong" },
            best = self.cell(best.at),
            odds = odds(best),
            other = self.cell(other.at),
            less = odds(other)
        )];
        lines.extend(self.comparison(&Rules::classic(), reason, other.at, best.at));
        lines
    }

    /// Such as "Difficulty 2 of 5. Solved 7 of 9."
    pub fn solver(self, solver: &Solver) -> String {
        let step = solver.difficulty.step();
        let (solved, tried) = (solver.solved, solver.tried);
        t!(
            self,
            "puzzle-standing",
            step = step,
            hardest = Difficulty::HARDEST,
            solved = solved,
            tried = tried
        )
    }

    /// A player's rank and figure, and then the trend, the next rank and the habit to work on.
    pub fn progress(self, progress: &Progress) -> Vec<String> {
        let (Some(figure), Some(rank)) = (progress.figure(), progress.rank()) else {
            return vec![t!(self, "progress-none")];
        };
        let shots = |figure| self.decimal(figure, 1);
        let games = progress.latest().len();
        let mut lines = vec![
            t!(self, "progress-rank", rank = self.level(rank)),
            t!(self, "progress-figure", shots = shots(figure), games = games),
        ];
        if let Some(earlier) = progress.earlier_figure() {
            let key = if figure < earlier - STEADY {
                "progress-better"
            } else if figure > earlier + STEADY {
                "progress-worse"
            } else {
                "progress-steady"
            };
            lines.push(t!(self, key, shots = shots(earlier)));
        }
        if let Some((limit, level)) = progress.next_rank() {
            lines.push(t!(self, "progress-next", rank = self.level(level), shots = shots(limit)));
        }
        if let Some((habit, cost)) = progress.habit() {
            lines.push(t!(self, "progress-habit", shots = shots(cost), habit = self.habit(habit)));
        }
        lines
    }
}
