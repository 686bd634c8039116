//! Grades, luck and statistics of recorded games.

mod analysis;
mod grade;
mod notes;
mod playouts;
mod report;
mod stats;
mod summary;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Scope};
pub use grade::{Grade, GradedMove, GradedShot, Reason, chances};
pub use notes::Note;
pub use report::{Accuracies, PlayerReport, Review, Verdict};
pub use stats::{Career, Results, Who, careers};
pub use summary::{Summary, fingerprint, is_edited_preset};
