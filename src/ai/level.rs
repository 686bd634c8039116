//! The strengths that the computer plays at, and how the matched one follows its results.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::Rng;

/// The strength at which each rank's play is reached. Five points are about a shot a game.
const RANK_STRENGTHS: [u8; 4] = [0, 50, 60, Rating::STRONGEST];
/// The first games move the strength far, to find the rival's quickly. Later ones move it little,
/// so that luck does not swing it.
const FIRST_STEP: usize = 16;
const LAST_STEP: usize = 3;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Fires at random, and follows up half of its wounds.
    Cadet,
    /// Fires at random, but finishes a wounded ship.
    #[default]
    Lieutenant,
    /// Fires where the ships afloat fit most often.
    Captain,
    /// Weighs whole fleets, hides its own, and learns.
    Admiral,
    /// Always fires at the likeliest cell over whole fleets. It serves to measure how well a fleet
    /// is hidden.
    Likeliest,
    /// Plays as a mix of two ranks, by its [`Rating`].
    Matched,
}

impl Level {
    /// Every level.
    pub const ALL: [Self; 6] = [
        Self::Cadet,
        Self::Lieutenant,
        Self::Captain,
        Self::Admiral,
        Self::Likeliest,
        Self::Matched,
    ];

    /// Those that people are offered.
    pub const OFFERED: [Self; 5] =
        [Self::Cadet, Self::Lieutenant, Self::Captain, Self::Admiral, Self::Matched];

    /// Those of a fixed strength that people play against, weakest first.
    pub const RANKS: [Self; 4] = [Self::Cadet, Self::Lieutenant, Self::Captain, Self::Admiral];

    /// Its name on the command line and in records.
    pub fn word(self) -> &'static str {
        match self {
            Self::Cadet => "cadet",
            Self::Lieutenant => "lieutenant",
            Self::Captain => "captain",
            Self::Admiral => "admiral",
            Self::Likeliest => "likeliest",
            Self::Matched => "matched",
        }
    }

    /// The level with this name, in any case of letters.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.word().eq_ignore_ascii_case(word.trim()))
    }
}

/// Where the matched level stands against one rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// From 0, the cadet's play, to 100, the admiral's.
    strength: u8,
    /// The games that it has been moved by.
    games: usize,
}

impl Default for Rating {
    fn default() -> Self {
        Self::at(Self::STRONGEST / 2)
    }
}

impl Rating {
    pub const STRONGEST: u8 = 100;

    /// A rating that no game has moved yet.
    pub fn at(strength: u8) -> Self {
        Self::new(strength, 0)
    }

    /// A rating that so many games have moved.
    pub fn new(strength: u8, games: usize) -> Self {
        Self { strength, games }
    }

    pub fn games(self) -> usize {
        self.games
    }

    pub fn strength(self) -> u8 {
        self.strength.min(Self::STRONGEST)
    }

    /// The rating after a game. It eases off when it has won, and tries harder when it has lost.
    pub fn after(self, has_won: bool) -> Self {
        let step = FIRST_STEP.saturating_sub(self.games.saturating_mul(2) / 3).max(LAST_STEP) as u8;
        let strength =
            if has_won { self.strength().saturating_sub(step) } else { self.strength() + step };
        Self { strength: strength.min(Self::STRONGEST), games: self.games.saturating_add(1) }
    }

    /// The ranks that it stands between, and how far it is from the lower, from 0 to 1.
    pub fn between(self) -> (Level, Level, f64) {
        let strength = self.strength();
        let lower = RANK_STRENGTHS[..3].iter().rposition(|&rank| rank <= strength).unwrap_or(0);
        let span = RANK_STRENGTHS[lower + 1] - RANK_STRENGTHS[lower];
        let share = f64::from(strength - RANK_STRENGTHS[lower]) / f64::from(span);
        (Level::RANKS[lower], Level::RANKS[lower + 1], share)
    }

    /// The rank that makes one decision for it.
    pub(super) fn draw_level(self, rng: &mut Rng) -> Level {
        let (lower, higher, share) = self.between();
        // One good shot in ten is enough to finish most of the ships that the cadet overlooks, so
        // the first steps up from the cadet are made smaller.
        let share = if lower == Level::Cadet { share * share } else { share };
        if rng.random_bool(share) { higher } else { lower }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_runs_from_the_cadet_to_the_admiral_and_no_further() {
        let after_many =
            |has_won| (0..50).fold(Rating::default(), |rating, _| rating.after(has_won));
        assert_eq!(after_many(true).between(), (Level::Cadet, Level::Lieutenant, 0.0));
        assert_eq!(after_many(false).between(), (Level::Captain, Level::Admiral, 1.0));
        assert_eq!(Rating::at(255).after(false).strength(), 100);
    }

    #[test]
    fn its_steps_shrink_as_it_gets_to_know_a_rival() {
        let known = (0..20).fold(Rating::default(), |rating, game| rating.after(game % 2 == 0));
        assert_eq!(Rating::default().after(false).strength(), 66);
        assert_eq!(known.after(false).strength() - known.strength(), 3);
    }
}
