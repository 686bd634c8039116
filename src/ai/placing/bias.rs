//! Ways of laying a fleet, as odds over the places of each ship in turn.

use crate::ai::field::{Bits, Grid, PieceKind, Place};

/// A preference for some places. Ships are laid longest first, each at a free place chosen by
/// weight, and a favourite place has a weight of 1.
#[derive(Clone, Debug)]
pub struct PlacementBias<B> {
    /// For each kind, the favourite anchors of each orientation. A kind with an empty list has no
    /// preference.
    favourites: Vec<Vec<B>>,
    /// The weight of a place that is not a favourite.
    other_weight: f64,
}

impl<B: Bits> PlacementBias<B> {
    /// Every place has the same weight.
    pub fn none() -> Self {
        Self { favourites: Vec::new(), other_weight: 0.0 }
    }

    /// Keeps the long ships in a region, and lets the boats lie anywhere.
    pub fn for_region(grid: &Grid<B>, region: B) -> Self {
        let favourites = |kind: &PieceKind<B>| {
            if kind.size == 1 || region == grid.field {
                return Vec::new();
            }
            kind.orientations.iter().map(|orientation| orientation.anchors(region)).collect()
        };
        Self { favourites: grid.kinds.iter().map(favourites).collect(), other_weight: 0.0 }
    }

    /// Favours the places whose kind and cells pass a test.
    pub fn for_places(
        grid: &Grid<B>,
        other_weight: f64,
        is_favourite: impl Fn(&PieceKind<B>, B) -> bool,
    ) -> Self {
        let mut favourites = Vec::new();
        for kind in &grid.kinds {
            let mut by_orientation = Vec::new();
            for orientation in kind.orientations.iter() {
                let mut anchors = B::EMPTY;
                for anchor in orientation.anchors(grid.field).indices() {
                    if is_favourite(kind, orientation.at(anchor)) {
                        anchors = anchors | B::bit(anchor);
                    }
                }
                by_orientation.push(anchors);
            }
            favourites.push(by_orientation);
        }
        Self { favourites, other_weight }
    }

    /// The favourite anchors of one orientation, unless its kind has no preference.
    #[inline(always)]
    fn favourite_anchors(&self, kind: usize, orientation: usize) -> Option<B> {
        self.favourites.get(kind)?.get(orientation).copied()
    }

    /// How likely a place is, compared with a favourite one.
    #[inline(always)]
    pub fn weight(&self, place: &Place<B>) -> f64 {
        match self.favourite_anchors(place.kind, place.orientation) {
            Some(favourites) if !favourites.has(place.anchor) => self.other_weight,
            _ => 1.0,
        }
    }

    /// Calls `visit` with an orientation, some of its anchors in `room`, and the weight that they
    /// share.
    #[inline(always)]
    pub(super) fn for_each_group(
        &self,
        grid: &Grid<B>,
        kind: usize,
        room: B,
        mut visit: impl FnMut(usize, B, f64),
    ) {
        for (index, orientation) in grid.kinds[kind].orientations.iter().enumerate() {
            let anchors = orientation.anchors(room);
            match self.favourite_anchors(kind, index) {
                None => visit(index, anchors, 1.0),
                Some(favourites) => {
                    visit(index, anchors & favourites, 1.0);
                    if self.other_weight > 0.0 {
                        visit(index, anchors.without(favourites), self.other_weight);
                    }
                }
            }
        }
    }

    /// The chance of laying exactly these ships, which are sorted by kind.
    #[inline(always)]
    pub fn chance_of(&self, grid: &Grid<B>, ships: &[Place<B>]) -> f64 {
        // Each ship's chance is its weight over the total weight of the places open to it.
        let mut room = grid.field;
        let mut weights = 1.0;
        let mut totals = 1.0;
        for ship in ships {
            let mut total = 0.0;
            self.for_each_group(grid, ship.kind, room, |_, anchors, weight| {
                total += f64::from(anchors.count()) * weight;
            });
            weights *= self.weight(ship);
            totals *= total;
            room = room.without(ship.with_halo);
        }
        if weights > 0.0 && totals > 0.0 { weights / totals } else { 0.0 }
    }
}
