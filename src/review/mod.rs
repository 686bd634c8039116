//! Costs, grades, chances to win and statistics of recorded games.
//!
//! An [`Analysis`] works through a game on the pool, and a [`Review`] gathers what it finds: an
//! [`Appraisal`] of each chart, a forecast after each move, and the [`Hiding`] of each fleet.

mod analysis;
mod appraisal;
mod explain;
mod fleet_trial;
mod forecast;
mod grade;
mod history;
pub mod notes;
mod race;
mod report;
mod stats;
mod summary;
#[cfg(test)]
mod tests;
mod verdict;

pub use analysis::{Analysis, MOST_WORK_PER_CHART, Scope};
pub use appraisal::{Appraisal, chances};
pub use explain::{Explanation, Why};
pub use fleet_trial::{FleetTrial, Hiding, TrialResult};
pub use forecast::misses_of_whole_hunt;
pub use grade::{Grade, GradedMove, GradedShot, Habit};
pub use report::{Accuracies, PlayerReport, Review};
pub use stats::{Career, Results, Who, careers};
pub use summary::{Summary, counted, fingerprint, is_edited_preset};
pub use verdict::{Decider, Verdict};
