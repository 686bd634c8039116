//! A game lost by cheating.

use crate::rules::Seat;
use crate::rules::keyword::keywords;

keywords! {
    /// How a player cheated.
    pub enum Foul {
        /// An answer that their fleet contradicted when they showed it.
        FalseAnswer = "false-answer",
        /// An answer that no fleet could have given.
        ImpossibleAnswer = "impossible-answer",
        /// The fleet that they showed breaks the rules.
        IllegalFleet = "illegal-fleet",
        /// What they showed is not what they had sealed before the game.
        BrokenSeal = "broken-seal",
        /// A move that the rules don't allow, or one made out of turn.
        IllegalMove = "illegal-move",
    }
}

/// One player's loss by a [`Foul`].
/// ```
/// # use seabattle::{record::*, rules::*};
/// assert_eq!(Forfeit::new(1, Foul::FalseAnswer, Some(7)).seat, 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// Who cheated.
    pub seat: Seat,
    /// How.
    pub foul: Foul,
    /// The move at which they did, from 1, unless the fault is in their fleet.
    pub number: Option<usize>,
}

impl Forfeit {
    /// A forfeit by the player at `seat`.
    pub fn new(seat: Seat, foul: Foul, number: Option<usize>) -> Self {
        Self { seat, foul, number }
    }
}
