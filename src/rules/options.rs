//! The parts that a rule set is made of.

use super::keyword::keywords;
use super::{CellSet, Shape};

keywords! {
    /// Where two ships may touch.
    #[derive(Default)]
    pub enum Contact {
        /// Not even at a corner.
        #[default]
        None = "none",
        /// At corners only.
        Corners = "corners",
        /// At sides and corners.
        Anywhere = "anywhere" | "any",
    }
}

impl Contact {
    /// The cells, with all that another ship must keep off.
    #[inline]
    pub(crate) fn berth(self, cells: &CellSet) -> CellSet {
        match self {
            Self::None => cells.grown_all_round(),
            Self::Corners => cells.grown_at_sides(),
            Self::Anywhere => *cells,
        }
    }
}

keywords! {
    /// What a player does in one turn.
    /// ```
    /// # use seabattle::{record::*, rules::*};
    /// assert_eq!(Rules::classic().turn(), Turn::UntilMiss);
    /// ```
    #[derive(Default)]
    pub enum Turn {
        /// Fires until a shot misses.
        #[default]
        UntilMiss = "until-miss",
        /// Fires once, hit or miss.
        OneShot = "one-shot",
        /// Fires a fixed number of shots at once, and is usually told only how many hit.
        Volley = "volley",
        /// Fires a shot for each own ship afloat, and is told every result.
        Salvo = "salvo",
    }
}

impl Turn {
    /// Whether a turn's shots are all named first, and land together.
    pub fn is_volley(self) -> bool {
        matches!(self, Self::Volley | Self::Salvo)
    }
}

keywords! {
    /// What is told of a volley of a fixed size.
    #[derive(Default)]
    pub(crate) enum VolleyAnswers {
        /// How many shots hit.
        #[default]
        Count = "count",
        /// The result of every shot.
        Each = "each",
    }
}

keywords! {
    /// Whom a player with several opponents fires at.
    #[derive(Default)]
    pub enum Targets {
        /// Any opponent, chosen shot by shot.
        #[default]
        Choose = "choose",
        /// Each opponent in seat order, in every turn.
        Each = "each",
    }
}

keywords! {
    /// What a figure stands on, where the field has a coast.
    #[derive(Default)]
    pub enum Ground {
        /// Land, sea, or some of each.
        #[default]
        Anywhere = "anywhere" | "any",
        /// Land only.
        Land = "land",
        /// Sea only.
        Sea = "sea",
    }
}

impl Ground {
    /// Those of `cells` that such a figure may stand on.
    pub(crate) fn among(self, cells: CellSet, land: CellSet) -> CellSet {
        match self {
            Self::Anywhere => cells,
            Self::Land => cells & land,
            Self::Sea => cells - land,
        }
    }
}

/// The limits of a coast, which is the number of land cells at the left of each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coast {
    /// The fewest land cells in a row.
    pub min: usize,
    /// The most land cells in a row.
    pub max: usize,
    /// The most that neighbouring rows may differ by.
    pub step: usize,
}

impl Coast {
    /// Sets one row's land, and draws the other rows after it as far as these limits demand.
    pub(crate) fn redraw(self, rows: &mut [usize], row: usize, land: usize) {
        let land = land.clamp(self.min, self.max);
        for (other, cells) in rows.iter_mut().enumerate() {
            let slack = self.step.saturating_mul(other.abs_diff(row));
            *cells = (*cells).clamp(land.saturating_sub(slack), land.saturating_add(slack));
        }
    }

    /// The land cells of a coast.
    pub(crate) fn land(rows: &[usize]) -> CellSet {
        CellSet::from_rows(|row| rows.get(row).map_or(0, |&cells| (1 << cells.min(31)) - 1))
    }
}

/// One kind of ship in a fleet.
/// ```
/// # use seabattle::{record::*, rules::*};
/// assert_eq!(Rules::classic().classes()[0].size, 4);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShipClass {
    /// What it is called, such as `cruiser`.
    pub name: String,
    /// How many a fleet has.
    pub count: usize,
    /// The cells in each.
    pub size: usize,
    /// Every shape and orientation that it may take, sorted.
    pub shapes: Vec<Shape>,
    /// What it stands on.
    pub ground: Ground,
}

impl ShipClass {
    /// Whether these cells make one of its shapes.
    pub(crate) fn has_shape(&self, cells: &CellSet) -> bool {
        cells.len() == self.size
            && Shape::of(cells).is_some_and(|shape| self.shapes.binary_search(&shape).is_ok())
    }

    /// Whether it may stand on these cells, given the field's land.
    pub(crate) fn stands_on(&self, cells: &CellSet, land: &CellSet) -> bool {
        self.ground.among(*cells, *land) == *cells
    }
}
