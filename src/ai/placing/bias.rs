//! Ways of laying a fleet, as odds over the places of each ship in turn.

use crate::ai::field::{Bits, Grid, PieceKind, Place};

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
    pub(super) fn groups(
        &self,
        grid: &Grid<B>,
        kind: usize,
        room: B,
        mut visit: impl FnMut(usize, B, f64),
    ) {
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
