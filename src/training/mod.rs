//! What makes a player better between games: the daily challenge, puzzles, and the figure of their
//! progress. It is all under classic rules, and it knows no files, clock or words.

mod daily;
mod lessons;
mod progress;
mod puzzle;
#[cfg(test)]
mod tests;

pub use daily::{DailyHunt, DailyResult, Moment, Streaks};
pub use lessons::{FIRST_BATTLE, GUIDE, LESSONS, Scene, Tip};
pub use progress::{GAMES_SCORED, GameScore, Progress, ScoredGame};
pub use puzzle::{Difficulty, Judgement, Puzzle, PuzzleKind, make_puzzle};
