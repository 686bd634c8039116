//! Ways of laying a fleet, as odds over the places of each ship in turn.

use rand::RngExt;
use rand::seq::IndexedRandom;
use seabattle::rules::{Cell, CellSet};

use super::Rng;
use super::bits::Bits;
use super::grid::{Grid, PieceKind};

/// The ways of laying a fleet that strength is measured against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FleetStyle {
    Uniform,
    Sequential,
    Coast,
    Inland,
    Packed,
}

impl FleetStyle {
    pub const ALL: [Self; 5] =
        [Self::Uniform, Self::Sequential, Self::Coast, Self::Inland, Self::Packed];

    pub fn word(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::Sequential => "sequential",
            Self::Coast => "coast",
            Self::Inland => "inland",
            Self::Packed => "packed",
        }
    }

    /// The taste of one fleet in this style.
    pub(super) fn bias<B: Bits>(self, grid: &Grid<B>, rng: &mut Rng) -> PlacementBias<B> {
        PlacementBias::for_region(
            grid,
            self.regions(grid).choose(rng).copied().unwrap_or(grid.field),
        )
    }

    /// The equally likely regions that the long ships keep to.
    pub(super) fn regions<B: Bits>(self, grid: &Grid<B>) -> Vec<B> {
        let edge = || side_strips(grid, 1).into_iter().fold(B::EMPTY, |edge, side| edge | side);
        match self {
            Self::Uniform | Self::Sequential => vec![grid.field],
            Self::Coast => vec![edge()],
            Self::Inland => vec![grid.field.without(edge())],
            Self::Packed => side_strips(grid, 3).into(),
        }
    }
}

/// The cells within so many lines of the left, top, right and bottom sides.
pub fn side_strips<B: Bits>(grid: &Grid<B>, lines: usize) -> [B; 4] {
    let (right, bottom) = (grid.rules.width() - 1, grid.rules.height() - 1);
    let depths = |cell: Cell| [cell.col(), cell.row(), right - cell.col(), bottom - cell.row()];
    std::array::from_fn(|side| {
        let cells = grid.rules.field().iter().filter(|&cell| depths(cell)[side] < lines);
        grid.bits(&cells.collect::<CellSet>())
    })
}

/// A liking for some places. Ships are laid longest first, each at a free place, and a place that
/// is not a favourite is only `other_weight` times as likely as one that is.
#[derive(Clone, Debug)]
pub struct PlacementBias<B> {
    /// For each kind, the favourite anchors of each stencil. A kind with none has no preference.
    pub favourites: Vec<Vec<B>>,
    pub other_weight: f64,
}

impl<B: Bits> PlacementBias<B> {
    pub fn none() -> Self {
        Self { favourites: Vec::new(), other_weight: 0.0 }
    }

    /// Long ships in a region, and boats anywhere.
    pub fn for_region(grid: &Grid<B>, region: B) -> Self {
        let favourites = |kind: &PieceKind<B>| {
            let orientations =
                kind.orientations.iter().filter(|_| kind.size > 1 && region != grid.field);
            orientations.map(|orientation| orientation.anchors(region)).collect()
        };
        Self { favourites: grid.kinds.iter().map(favourites).collect(), other_weight: 0.0 }
    }

    /// One-cell pieces in a region, as long as it has room.
    pub fn for_boats(grid: &Grid<B>, region: B) -> Self {
        let favourites = |kind: &PieceKind<B>| Vec::from_iter((kind.size == 1).then_some(region));
        Self { favourites: grid.kinds.iter().map(favourites).collect(), other_weight: 0.001 }
    }

    /// The places that pass a test.
    pub fn for_places(
        grid: &Grid<B>,
        other_weight: f64,
        likes: impl Fn(&PieceKind<B>, B) -> bool,
    ) -> Self {
        let favourites = |kind: &PieceKind<B>| {
            let orientations = kind.orientations.iter().map(|orientation| {
                let anchors = orientation.anchors(grid.field).indices();
                let liked = anchors.filter(|&anchor| likes(kind, orientation.at(anchor)));
                liked.fold(B::EMPTY, |liked, anchor| liked | B::bit(anchor))
            });
            orientations.collect()
        };
        Self { favourites: grid.kinds.iter().map(favourites).collect(), other_weight }
    }

    #[inline(always)]
    fn of(&self, kind: usize, orientation: usize) -> Option<B> {
        self.favourites.get(kind)?.get(orientation).copied()
    }

    #[inline(always)]
    pub fn weight(&self, place: &Place<B>) -> f64 {
        match self.of(place.kind, place.orientation) {
            Some(liked) if !liked.has(place.anchor) => self.other_weight,
            _ => 1.0,
        }
    }

    /// Calls `visit` with each stencil's anchors in `room`, in groups of equal weight.
    #[inline(always)]
    fn groups(&self, grid: &Grid<B>, kind: usize, room: B, mut visit: impl FnMut(usize, B, f64)) {
        for (index, orientation) in grid.kinds[kind].orientations.iter().enumerate() {
            let anchors = orientation.anchors(room);
            let liked = self.of(kind, index);
            visit(index, liked.map_or(anchors, |liked| anchors & liked), 1.0);
            if let Some(liked) = liked.filter(|_| self.other_weight > 0.0) {
                visit(index, anchors.without(liked), self.other_weight);
            }
        }
    }

    /// The chance of laying exactly these ships, which are sorted by kind.
    #[inline(always)]
    pub fn chance_of(&self, grid: &Grid<B>, ships: &[Place<B>]) -> f64 {
        let (mut room, mut liking, mut choice) = (grid.field, 1.0, 1.0);
        for ship in ships {
            let mut total = 0.0;
            self.groups(grid, ship.kind, room, |_, anchors, weight| {
                total += f64::from(anchors.count()) * weight;
            });
            liking *= self.weight(ship);
            choice *= total;
            room = room.without(ship.with_halo);
        }
        if liking > 0.0 && choice > 0.0 { liking / choice } else { 0.0 }
    }
}

/// A piece of some kind at one place.
#[derive(Clone, Copy, Debug)]
pub struct Place<B> {
    pub kind: usize,
    pub orientation: usize,
    pub anchor: usize,
    pub cells: B,
    /// What pieces that keep their distance must keep off.
    pub with_halo: B,
}

impl<B: Bits> Place<B> {
    #[inline(always)]
    pub fn new(grid: &Grid<B>, kind: usize, orientation: usize, anchor: usize) -> Self {
        let cells = grid.kinds[kind].orientations[orientation].at(anchor);
        let with_halo = if grid.kinds[kind].keeps_distance { grid.with_halo(cells) } else { cells };
        Self { kind, orientation, anchor, cells, with_halo }
    }

    /// The ship that has these cells.
    pub fn find(grid: &Grid<B>, cells: B) -> Option<Self> {
        let anchor = cells.indices().next()?;
        grid.kinds.iter().enumerate().find_map(|(index, kind)| {
            let orientation =
                kind.orientations.iter().position(|orientation| orientation.at(anchor) == cells)?;
            Some(Self::new(grid, index, orientation, anchor))
        })
    }
}

/// Anchors of one stencil that are equally likely.
pub struct AnchorGroup<B> {
    orientation: usize,
    count: u32,
    pub anchors: B,
    pub weight: f64,
}

/// The places open to one piece. It is reused, to keep allocation out of the sampling loop.
pub struct PlaceChoices<B> {
    kind: usize,
    pub groups: Vec<AnchorGroup<B>>,
    pub total: f64,
}

impl<B: Bits> PlaceChoices<B> {
    pub fn new() -> Self {
        Self { kind: 0, groups: Vec::new(), total: 0.0 }
    }

    #[inline(always)]
    pub fn gather(&mut self, grid: &Grid<B>, bias: &PlacementBias<B>, kind: usize, room: B) {
        self.groups.clear();
        (self.kind, self.total) = (kind, 0.0);
        bias.groups(grid, kind, room, |orientation, anchors, weight| {
            let count = anchors.count();
            if count > 0 {
                self.total += f64::from(count) * weight;
                self.groups.push(AnchorGroup { orientation, count, anchors, weight });
            }
        });
    }

    /// The place that a die of 0 to 1 falls on.
    #[inline(always)]
    pub fn pick(&self, grid: &Grid<B>, die: f64) -> Option<Place<B>> {
        let (last, others) = self.groups.split_last()?;
        let (mut rest, mut chosen) = (die * self.total, last);
        for group in others {
            let mass = f64::from(group.count) * group.weight;
            if rest < mass {
                chosen = group;
                break;
            }
            rest -= mass;
        }
        let rank = ((rest / chosen.weight) as u32).min(chosen.count - 1);
        Some(Place::new(grid, self.kind, chosen.orientation, chosen.anchors.nth(rank)))
    }

    pub fn draw(&self, grid: &Grid<B>, rng: &mut Rng) -> Option<Place<B>> {
        self.pick(grid, rng.random())
    }
}
