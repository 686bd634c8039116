//! The admiral's classic fleets.
//!
//! Long ships are found quickly wherever they are, and boats only by searching. Each cell of open
//! water that the long ships leave adds about 0.7 shots to the search. The layouts that leave most
//! are too rare to be found by chance, so they are listed.

use std::ops::Range;
use std::sync::OnceLock;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::bias::PlacementBias;
use super::layout::FleetLayout;
use super::{NoRoom, near_edge, side_strips};
use crate::ai::Rng;
use crate::ai::field::{Bits, Grid, Place, places_in};
use crate::rules::{Cell, CellSet, Fleet};

/// A kind of layout of the long ships.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Family {
    open_water: u32,
    corners: u32,
}

/// These leave the most water for the corners that they take. Two corners can leave 60 cells too,
/// but only with every ship along one side, which a shooter soon learns to expect.
const TWO_CORNERS: Family = Family { open_water: 59, corners: 2 };
const THREE_CORNERS: Family = Family { open_water: 60, corners: 3 };
/// With much more than this, a corner would hold a ship in over 60% of fleets.
const THREE_CORNERS_SHARE: f64 = 0.28;
/// Each further ship takes at least its own cells from the water, which lets the search give up early.
const LEAST_CELLS_PER_SHIP: u32 = 2;

/// The part of the open water in which one boat hides.
struct Hideout {
    /// In percent of the way from the water's rim to its middle.
    band: Range<usize>,
    /// In lines from the field's edge.
    depths: Range<usize>,
}

const fn hideout(band: Range<usize>, depths: Range<usize>) -> Hideout {
    Hideout { band, depths }
}

const ANY_DEPTH: Range<usize> = 0..5;

/// The ways to spread the boats. Most shooters come last to the middle, and the first way is best
/// against them. One that learns comes last to where it has seen few boats, so the second way has
/// one boat in each part of the field. Both have a boat on the very rim, whose halo closes least.
const SPREADS: [[Hideout; 4]; 2] = [
    [
        hideout(75..100, ANY_DEPTH),
        hideout(53..100, ANY_DEPTH),
        hideout(33..75, ANY_DEPTH),
        hideout(0..15, ANY_DEPTH),
    ],
    [
        hideout(75..100, ANY_DEPTH),
        hideout(0..15, ANY_DEPTH),
        hideout(40..100, 1..2),
        hideout(20..75, 2..5),
    ],
];

const LAST_LINE: usize = 9;

/// The cells of each long ship of a layout.
type LongShips = Vec<CellSet>;

/// A classic fleet whose long ships leave much open water.
pub fn roomy_fleet<B: Bits>(grid: &Grid<B>, rng: &mut Rng) -> Result<Fleet, NoRoom> {
    static LAYOUTS: OnceLock<Vec<(Family, LongShips)>> = OnceLock::new();
    let layouts = LAYOUTS.get_or_init(|| RoomyLayouts::all_layouts(grid));
    let family = if rng.random_bool(THREE_CORNERS_SHARE) { THREE_CORNERS } else { TWO_CORNERS };
    let of_family: Vec<_> = layouts.iter().filter(|(its, _)| *its == family).collect();
    let (_, ships) = of_family.choose(rng).ok_or(NoRoom)?;

    let mut layout = FleetLayout::empty(grid, rng);
    let turn = rng.random();
    for ship in ships {
        let cells = ship.iter().filter_map(|cell| turned(cell, turn)).collect();
        layout.places.extend(Place::find(grid, grid.bits(&cells)));
    }
    let biases = boat_biases(grid, layout.open_water(), rng);
    layout.complete(biases.iter(), rng);
    layout.fleet()
}

/// A cell of the field as it is mirrored left to right, top to bottom, and in its diagonal.
fn turned(cell: Cell, [across, down, diagonal]: [bool; 3]) -> Option<Cell> {
    let col = if across { LAST_LINE - cell.col() } else { cell.col() };
    let row = if down { LAST_LINE - cell.row() } else { cell.row() };
    if diagonal { Cell::new(row, col) } else { Cell::new(col, row) }
}

fn corners<B: Bits>(grid: &Grid<B>) -> B {
    let [left, top, right, bottom] = side_strips(grid, 1);
    (left | right) & (top | bottom)
}

fn boat_biases<B: Bits>(grid: &Grid<B>, water: B, rng: &mut Rng) -> [PlacementBias<B>; 4] {
    // The long ships make the corners worth a shot already.
    let mut rim_first: Vec<usize> = water.without(corners(grid)).indices().collect();
    // The shuffle breaks the ties of the sort.
    rim_first.shuffle(rng);
    rim_first.sort_by_key(|&index| {
        let near = grid.with_halo(B::bit(index));
        (near & water).count() + (grid.with_halo(near) & water).count()
    });
    let count = rim_first.len();
    SPREADS[rng.random_range(0..SPREADS.len())].each_ref().map(|Hideout { band, depths }| {
        let band = &rim_first[count * band.start / 100..count * band.end / 100];
        let band = band.iter().fold(B::EMPTY, |all, &it| all | B::bit(it));
        let deep_enough = band.without(near_edge(grid, depths.start));
        PlacementBias::for_boats(grid, deep_enough & near_edge(grid, depths.end))
    })
}

/// Goes through the layouts of the long ships, one ship at a time.
struct RoomyLayouts<'a, B> {
    grid: &'a Grid<B>,
    /// For each long ship, every place of its kind.
    places: Vec<Vec<Place<B>>>,
    laid: Vec<Place<B>>,
    found: Vec<(Family, LongShips)>,
}

impl<'a, B: Bits> RoomyLayouts<'a, B> {
    fn all_layouts(grid: &'a Grid<B>) -> Vec<(Family, LongShips)> {
        let mut places = Vec::new();
        for (index, kind) in grid.kinds.iter().enumerate().filter(|(_, kind)| kind.size > 1) {
            let of_kind: Vec<_> = places_in(grid, index, grid.field).collect();
            places.extend(std::iter::repeat_n(of_kind, kind.count));
        }
        // Any layout can be turned so that its longest ship lies flat, towards the top left.
        places[0].retain(|place| {
            let Some((first, last)) = grid.cells(place.cells).bounds() else { return false };
            let is_top_left = 2 * first.row() < LAST_LINE && first.col() + last.col() <= LAST_LINE;
            first.row() == last.row() && is_top_left
        });
        let mut search = Self { grid, places, laid: Vec::new(), found: Vec::new() };
        search.lay_next(grid.field, 0);
        search.found
    }

    /// Equal ships take their places in order, from `first` on, so that no layout comes twice.
    fn lay_next(&mut self, water: B, first: usize) {
        let ship = self.laid.len();
        if ship == self.places.len() {
            return self.keep(water);
        }
        let later_ships = (self.places.len() - ship - 1) as u32;
        let least_water = TWO_CORNERS.open_water + LEAST_CELLS_PER_SHIP * later_ships;
        for number in first..self.places[ship].len() {
            let place = self.places[ship][number];
            let left = water.without(place.with_halo);
            if place.cells.within(water) && left.count() >= least_water {
                let next_is_equal =
                    self.places.get(ship + 1).is_some_and(|it| it[0].kind == place.kind);
                self.laid.push(place);
                self.lay_next(left, if next_is_equal { number + 1 } else { 0 });
                self.laid.pop();
            }
        }
    }

    fn keep(&mut self, water: B) {
        let cells = self.laid.iter().fold(B::EMPTY, |all, place| all | place.cells);
        let corners = (cells & corners(self.grid)).count();
        let ships = self.laid.iter().map(|place| self.grid.cells(place.cells)).collect();
        self.found.push((Family { open_water: water.count(), corners }, ships));
    }
}
