//! What a chart says about the pieces still hidden, as bits.

use seabattle::rules::Chart;

use super::bits::Bits;
use super::coast::{CoastBounds, Terrain};
use super::grid::Grid;
use super::piece_kind::PieceKind;
use super::place::Place;

pub struct Clues<'a, B> {
    pub grid: &'a Grid<B>,
    pub chart: &'a Chart,
    /// The cells that may be fired at.
    pub open: B,
    /// Where a piece that keeps its distance can lie.
    pub room: B,
    /// Where a piece that may touch anything can lie.
    pub vacant: B,
    pub wounded: B,
    pub revealed: B,
    /// The cells already chosen for this volley.
    pub chosen: B,
    pub coast_bounds: CoastBounds,
    pub terrain: Terrain<B>,
}

impl<'a, B: Bits> Clues<'a, B> {
    pub fn new(grid: &'a Grid<B>, chart: &'a Chart) -> Self {
        let (open, halos) = (grid.bits(&chart.open()), grid.bits(&chart.halos()));
        let wounded = grid.bits(&chart.wounded());
        let coast_bounds = CoastBounds::new(&grid.rules, chart.wrecks());
        Self {
            grid,
            chart,
            open,
            room: open.without(halos) | wounded,
            vacant: open | halos.without(grid.bits(&chart.shot())),
            wounded,
            chosen: B::EMPTY,
            revealed: grid.bits(&chart.revealed()),
            terrain: coast_bounds.possible(grid),
            coast_bounds,
        }
    }

    /// How many of a kind are still hidden.
    pub fn left(&self, kind: &PieceKind<B>) -> usize {
        kind.class.map_or_else(|| self.chart.hidden(kind.role), |class| self.chart.afloat()[class])
    }

    pub fn room_for(&self, kind: &PieceKind<B>) -> B {
        self.terrain.restrict(kind, if kind.keeps_distance { self.room } else { self.vacant })
    }

    /// Every place of a ship afloat that has one of these cells and agrees with the wounds.
    pub fn places_meeting(&self, cells: B) -> impl Iterator<Item = Place<B>> {
        let kinds = self.grid.kinds.iter().enumerate();
        let afloat = kinds.filter(|(_, kind)| kind.role.floats() && self.left(kind) > 0);
        let places = afloat.flat_map(move |(index, kind)| {
            kind.orientations.iter().enumerate().flat_map(move |(number, orientation)| {
                let anchors =
                    orientation.anchors(self.room_for(kind)) & orientation.anchors_meeting(cells);
                anchors.indices().map(move |anchor| Place::new(self.grid, index, number, anchor))
            })
        });
        // A ship hit in every cell would have sunk, and a wound can't be in a ship's halo.
        places.filter(|place| {
            !place.cells.within(self.wounded)
                && (place.with_halo & self.wounded).within(place.cells)
        })
    }

    /// Takes a cell for water, to spread the later shots of a volley.
    pub fn suppose_miss(&mut self, index: usize) {
        self.chosen = self.chosen | B::bit(index);
        for cells in [&mut self.open, &mut self.room, &mut self.vacant, &mut self.revealed] {
            *cells = cells.without(B::bit(index));
        }
    }
}

/// Where only counts are told: the cells of the latest volley that hit more than it sank.
pub fn counted_hits<B: Bits>(clues: &Clues<B>) -> B {
    let mut sunk_cells = 0;
    for tally in clues.chart.tallies().iter().rev() {
        sunk_cells += tally.sunk.iter().sum::<usize>();
        let cells = clues.grid.bits(&tally.cells.iter().copied().collect());
        if tally.hits > sunk_cells && (clues.grid.with_neighbours(cells) & clues.open).any() {
            return cells;
        }
        sunk_cells = sunk_cells.saturating_sub(tally.hits);
    }
    B::EMPTY
}
