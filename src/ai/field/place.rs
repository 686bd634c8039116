//! One piece at one place on the field.

use super::bits::Bits;
use super::grid::Grid;
use crate::rules::Fleet;

/// A piece of some kind at one place.
#[derive(Clone, Copy, Debug)]
pub struct Place<B> {
    /// The index in [`Grid::kinds`].
    pub kind: usize,
    /// The index among the kind's orientations.
    pub orientation: usize,
    /// The index of its first cell in reading order.
    pub anchor: usize,
    pub cells: B,
    /// Its cells, and its halo if it has one.
    pub with_halo: B,
}

impl<B: Bits> Place<B> {
    /// The place of a kind in one orientation at one anchor.
    #[inline(always)]
    pub fn new(grid: &Grid<B>, kind: usize, orientation: usize, anchor: usize) -> Self {
        let cells = grid.kinds[kind].orientations[orientation].at(anchor);
        let with_halo = if grid.kinds[kind].keeps_distance { grid.with_halo(cells) } else { cells };
        Self { kind, orientation, anchor, cells, with_halo }
    }

    /// The place that has exactly these cells, if some kind has their shape.
    pub fn find(grid: &Grid<B>, cells: B) -> Option<Self> {
        (0..grid.kinds.len()).find_map(|kind| Self::of_kind(grid, kind, cells))
    }

    /// The place of this kind that has exactly these cells, if the kind has their shape.
    fn of_kind(grid: &Grid<B>, kind: usize, cells: B) -> Option<Self> {
        let anchor = cells.indices().next()?;
        let orientations = &grid.kinds[kind].orientations;
        let orientation = orientations.iter().position(|it| it.at(anchor) == cells)?;
        Some(Self::new(grid, kind, orientation, anchor))
    }
}

/// Every place of a kind that lies wholly in `room`.
pub fn places_in<B: Bits>(grid: &Grid<B>, kind: usize, room: B) -> impl Iterator<Item = Place<B>> {
    grid.kinds[kind].orientations.iter().enumerate().flat_map(move |(index, orientation)| {
        orientation.anchors(room).indices().map(move |anchor| Place::new(grid, kind, index, anchor))
    })
}

/// The place of each piece of a fleet.
pub fn places_of<B: Bits>(grid: &Grid<B>, fleet: &Fleet) -> Vec<Place<B>> {
    let mut places = Vec::new();
    for piece in &fleet.draft().pieces {
        let class = fleet.ships().iter().find(|ship| ship.cells == piece.cells).map(|it| it.class);
        // The shape alone does not tell a boat from a mine, which may have no halo.
        let kind =
            grid.kinds.iter().position(|kind| (kind.role, kind.class) == (piece.role, class));
        places.extend(kind.and_then(|kind| Place::of_kind(grid, kind, grid.bits(&piece.cells))));
    }
    places
}
