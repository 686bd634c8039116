//! The screens that teach and train, a file for each.

mod daily;
mod lessons;
mod puzzles;

pub use daily::DailyPage;
pub use lessons::LessonPage;
pub use puzzles::PuzzlePage;
