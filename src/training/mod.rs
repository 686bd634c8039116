//! What makes a player better between games: the daily challenge, puzzles, and the figure of their
//! progress. It is all under classic rules, and it knows no files, clock or words.

mod daily;
mod streak;

pub use daily::{DailyHunt, DailyResult};
pub use streak::{Moment, Streaks};
