//! What makes a player better between games: the daily challenge, puzzles, and the figure of their
//! progress. It is all under classic rules, and it knows no files, clock or words.

mod daily;
mod progress;
mod puzzle;
mod puzzle_maker;
mod streak;
#[cfg(test)]
mod tests;

pub use daily::{DailyHunt, DailyResult};
pub use progress::{GAMES_SCORED, GameScore, Progress, ScoredGame};
pub use puzzle::{Judgement, Puzzle, PuzzleKind};
pub use puzzle_maker::{Difficulty, make_puzzle};
pub use streak::{Moment, Streaks};
