//! The words of the daily challenge, the puzzles and a player's progress.

use std::cmp::Ordering;

use jiff::civil::Date;

use super::Locale;
use super::coach::whole;
use crate::review::Grade;
use crate::session::Daily;
use crate::store::Solver;
use crate::store::settings::Symbols;
use crate::training::{DailyResult, Difficulty, Judgement, Progress, Puzzle, PuzzleKind, Tip};

const MARKS_IN_A_ROW: usize = 10;

impl Locale {
    /// A tip of the first battle. One that names keys has other words for a dialogue.
    pub fn tip(self, tip: Tip, is_dialogue: bool) -> String {
        let key = match tip {
            Tip::Lay => "tip-lay",
            Tip::Aim => "tip-aim",
            Tip::Miss => "tip-miss",
            Tip::Hit => "tip-hit",
            Tip::Finish => "tip-finish",
            Tip::Halo => "tip-halo",
            Tip::Search => "tip-search",
            Tip::Over => "tip-over",
        };
        let typed = self.find(&format!("{key}.typed"), &[]).filter(|_| is_dialogue);
        typed.unwrap_or_else(|| t!(self, key))
    }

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
    pub fn judgement(self, puzzle: &Puzzle, judgement: Judgement) -> Vec<String> {
        let key = if judgement.is_right { "puzzle-right" } else { "puzzle-wrong" };
        let verdict = t!(self, key, best = self.cell(judgement.best));
        vec![verdict, self.reason(puzzle.chart.rules(), &puzzle.explain(judgement))]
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

    /// A player's rank and figure, and then the trend and the habit to work on.
    pub fn progress(self, progress: &Progress) -> Vec<String> {
        let (Some(figure), Some(rank)) = (progress.figure(), self.rank(progress)) else {
            return vec![t!(self, "progress-none")];
        };
        let games = progress.latest().len();
        let mut lines =
            vec![rank, t!(self, "progress-figure", shots = whole(figure), games = games)];
        if let Some(earlier) = progress.earlier_figure() {
            let trend = match whole(figure).cmp(&whole(earlier)) {
                Ordering::Less => "better",
                Ordering::Equal => "steady",
                Ordering::Greater => "worse",
            };
            lines.push(t!(self, format!("progress-{trend}"), shots = whole(earlier)));
        }
        lines.extend(
            progress.habit().map(|habit| t!(self, "progress-habit", habit = self.habit(habit))),
        );
        lines
    }

    /// Such as "Daily challenge, 2026-12-25", which says so if it is only practice.
    pub fn daily_title(self, daily: &Daily) -> String {
        let key = if daily.counts() { "daily-title" } else { "daily-title-practice" };
        t!(self, key, date = daily.hunt().date().to_string())
    }

    /// Such as "December 2026".
    pub fn month(self, date: Date) -> String {
        format!("{} {}", t!(self, format!("month.m{}", date.month())), date.year())
    }

    /// The shots and the par, and then what the choices cost. There is nothing until that is known.
    pub fn daily_result(self, daily: &Daily) -> Vec<String> {
        let Some(result) = daily.result() else { return Vec::new() };
        vec![
            t!(self, "daily-shots", shots = daily.hunt().shots().len(), par = result.par),
            t!(self, "story-cost", own = whole(result.cost())),
        ]
    }

    pub fn streaks(self, daily: &Daily) -> String {
        let streaks = daily.streaks();
        t!(self, "daily-streak", days = streaks.current, best = streaks.best)
    }

    /// The card to paste to a friend. It has a mark for each shot's grade, and nothing of where the
    /// shot went or what it met.
    pub fn daily_card(self, daily: &Daily, symbols: Symbols) -> Vec<String> {
        let grades = daily.result().map(DailyResult::grades).unwrap_or_default();
        let mut lines = self.daily_card_heading(daily);
        for row in grades.chunks(MARKS_IN_A_ROW) {
            lines.push(row.iter().map(|&grade| mark_of(grade, symbols)).collect());
        }
        lines
    }

    /// The card for someone who hears it, with the count of each grade in place of the marks.
    pub fn daily_card_in_words(self, daily: &Daily) -> Vec<String> {
        let grades = daily.result().map(DailyResult::grades).unwrap_or_default();
        let [best, good, weak, mistakes] = [Grade::Best, Grade::Good, Grade::Weak, Grade::Mistake]
            .map(|grade| grades.iter().filter(|&&given| given == grade).count());
        let mut lines = self.daily_card_heading(daily);
        lines.push(t!(
            self,
            "daily-grades",
            best = best,
            good = good,
            weak = weak,
            mistakes = mistakes
        ));
        lines
    }

    fn daily_card_heading(self, daily: &Daily) -> Vec<String> {
        let Some(result) = daily.result() else { return Vec::new() };
        let key = if daily.counts() { "daily-card" } else { "daily-card-practice" };
        let cost = self.decimal(result.cost(), 1);
        let shots = result.costs.len();
        vec![
            t!(self, key, date = daily.hunt().date().to_string(), days = daily.streaks().current),
            t!(self, "daily-card-figures", shots = shots, par = result.par, cost = cost),
        ]
    }
}

pub fn mark_of(grade: Grade, symbols: Symbols) -> char {
    let (square, letter) = match grade {
        Grade::Best => ('🟩', '+'),
        Grade::Good => ('🟦', 'o'),
        Grade::Weak => ('🟨', '?'),
        Grade::Mistake => ('🟥', 'X'),
    };
    if symbols == Symbols::Unicode { square } else { letter }
}
