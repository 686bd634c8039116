//! Laying fleets, in the styles that have names.
//!
//! [`deal()`] lays a random fleet in a [`FleetStyle`], and [`roomy_fleet`] one that is hard to
//! find. Both fill in a [`FleetLayout`] piece by piece. A [`PlacementBias`] says which places are
//! favoured, and [`PlaceChoices`] picks one accordingly. The sampler in `odds` uses the same two
//! to imagine how an opponent lays a fleet.

mod bias;
mod layout;
mod rest;
mod taste;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Rng;
use super::field::{Bits, Grid, on_grid};
use crate::rules::{Cell, CellSet, Fleet, Role, Rules, Turn};

pub use bias::PlacementBias;
pub use layout::{FleetLayout, PlaceChoices};
pub use rest::{MissingPiece, deal_rest};
#[cfg(test)]
pub use taste::PLACE_CLASSES;
pub use taste::{Taste, Traits};

/// No way to lay the fleet was found in a fixed number of tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

/// A random fleet in a style. It never fails under rules that pass [`check_room`].
pub fn deal(rules: &Rules, style: FleetStyle, rng: &mut Rng) -> Result<Fleet, NoRoom> {
    on_grid!(rules, |grid| FleetLayout::in_style(&grid, style, rng)?.fleet())
}

/// Checks that the rules' fleet can be laid out.
pub fn check_room(rules: &Rules) -> Result<(), NoRoom> {
    on_grid!(rules, |grid| FleetLayout::with_fixed_seed(&grid).map(drop))
}

/// The ways of laying a fleet that strength is measured against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FleetStyle {
    /// Every legal fleet is equally likely.
    Uniform,
    /// The longest ship is laid first, and each at a random free place.
    Sequential,
    /// Sequential, with the long ships on the edge.
    Coast,
    /// Sequential, with the long ships off the edge.
    Inland,
    /// Sequential, with the long ships within three lines of one side.
    Packed,
    /// Sequential, with the long ships on two opposite edges and the boats in the middle.
    Trick,
}

impl FleetStyle {
    /// Every style.
    pub const ALL: [Self; 6] =
        [Self::Uniform, Self::Sequential, Self::Coast, Self::Inland, Self::Packed, Self::Trick];

    /// Its name on the command line.
    pub fn word(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::Sequential => "sequential",
            Self::Coast => "coast",
            Self::Inland => "inland",
            Self::Packed => "packed",
            Self::Trick => "trick",
        }
    }

    /// The bias for one fleet in this style.
    fn bias<B: Bits>(self, grid: &Grid<B>, rng: &mut Rng) -> PlacementBias<B> {
        if self == Self::Trick {
            return trick_bias(grid, rng.random_range(0..2));
        }
        let region = self.regions(grid).choose(rng).copied().unwrap_or(grid.field);
        PlacementBias::for_region(grid, region)
    }

    /// The regions that the long ships may keep to. One fleet uses one of them, and each is as
    /// likely as the others.
    pub(in crate::ai) fn regions<B: Bits>(self, grid: &Grid<B>) -> Vec<B> {
        let edge = || near_edge(grid, 1);
        match self {
            Self::Uniform | Self::Sequential => vec![grid.field],
            Self::Coast => vec![edge()],
            Self::Inland => vec![grid.field.without(edge())],
            Self::Packed => side_strips(grid, 3).into(),
            Self::Trick => vec![opposite_strips(grid, 0, 1), opposite_strips(grid, 1, 1)],
        }
    }
}

/// The long ships keep to the edges across one axis. The boats keep three lines from those edges,
/// and two from the others.
fn trick_bias<B: Bits>(grid: &Grid<B>, axis: usize) -> PlacementBias<B> {
    let edges = opposite_strips(grid, axis, 1);
    let rim = opposite_strips(grid, axis, 3) | opposite_strips(grid, 1 - axis, 2);
    let middle = grid.field.without(rim);
    PlacementBias::for_places(grid, 0.0, |kind, cells| {
        cells.within(if kind.size > 1 { edges } else { middle })
    })
}

/// The cells within so many lines of the left and the right for axis 0, or the top and the bottom.
fn opposite_strips<B: Bits>(grid: &Grid<B>, axis: usize, lines: usize) -> B {
    let strips = side_strips(grid, lines);
    strips[axis] | strips[axis + 2]
}

/// The cells within so many lines of any side.
pub fn near_edge<B: Bits>(grid: &Grid<B>, lines: usize) -> B {
    side_strips(grid, lines).into_iter().fold(B::EMPTY, |all, strip| all | strip)
}

/// The cells within so many lines of the left, top, right and bottom sides.
pub fn side_strips<B: Bits>(grid: &Grid<B>, lines: usize) -> [B; 4] {
    let right = grid.rules.width() - 1;
    let bottom = grid.rules.height() - 1;
    let depths = |cell: Cell| [cell.col(), cell.row(), right - cell.col(), bottom - cell.row()];
    std::array::from_fn(|side| {
        let cells = grid.rules.field().iter().filter(|&cell| depths(cell)[side] < lines);
        grid.bits(&cells.collect::<CellSet>())
    })
}

const MOVES_PER_SHIP: usize = 80;
/// For how many moves of each ship the start of a search for a hard fleet is drawn together.
const STARTING_MOVES: [usize; 6] = [0, 80, 500, 2_000, 2_000, 20_000];
/// The styles that a search for a hard fleet starts from.
const STARTING_STYLES: [FleetStyle; 4] =
    [FleetStyle::Sequential, FleetStyle::Coast, FleetStyle::Packed, FleetStyle::Trick];

/// The admiral's fleet under rules that have no doctrine. Long ships are found quickly wherever they
/// are, and boats only by searching. So the long ships share their halos, which leaves the most water.
pub fn roomy_fleet<B: Bits>(grid: &Grid<B>, rng: &mut Rng) -> Result<Fleet, NoRoom> {
    let has_boats = grid.kinds.iter().any(|kind| kind.size == 1 && kind.role == Role::Ship);
    // Without boats a cluster only gives itself away. In a salvo each ship afloat is a shot, and a
    // cluster, once found, sinks all at once.
    if has_boats && grid.rules.turn() != Turn::Salvo {
        clustered(grid, FleetStyle::Sequential, MOVES_PER_SHIP, rng)
    } else {
        FleetLayout::in_style(grid, FleetStyle::Uniform, rng)?.fleet()
    }
}

/// A fleet for a search to start from. Its long ships begin in a random part of the field, and are
/// drawn together to a random degree.
pub fn awkward_fleet(rules: &Rules, rng: &mut Rng) -> Result<Fleet, NoRoom> {
    let style = STARTING_STYLES.choose(rng).copied().unwrap_or(FleetStyle::Sequential);
    let moves = STARTING_MOVES.choose(rng).copied().unwrap_or(0);
    on_grid!(rules, |grid| clustered(&grid, style, moves, rng))
}

fn clustered<B: Bits>(
    grid: &Grid<B>,
    style: FleetStyle,
    moves: usize,
    rng: &mut Rng,
) -> Result<Fleet, NoRoom> {
    let mut layout = FleetLayout::in_style(grid, style, rng)?;
    let fallback = layout.fleet();
    layout.places.retain(|place| grid.kinds[place.kind].size > 1);
    layout.draw_together(moves, rng);
    if layout.scatter_the_rest(rng) { layout.fleet() } else { fallback }
}
