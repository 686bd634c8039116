//! The kinds of piece in a rule set, with their shapes as bits.

use std::sync::Arc;

use super::bits::Bits;
use crate::rules::{Ground, Role, Shape};

/// One shape in one orientation. Its anchor is its first cell in reading order.
#[derive(Clone, Debug)]
pub struct Orientation<B> {
    cells: B,
    /// How many bits each cell lies past the anchor.
    pub offsets: Vec<usize>,
}

impl<B: Bits> Orientation<B> {
    /// `stride` is the number of bits from one row to the next.
    pub(super) fn new(shape: Shape, stride: usize) -> Self {
        let indices = || shape.offsets().map(|(col, row)| row * stride + col);
        let anchor = indices().next().unwrap_or(0);
        let offsets: Vec<_> = indices().map(|index| index - anchor).collect();
        let cells = offsets.iter().fold(B::EMPTY, |cells, &offset| cells | B::bit(offset));
        Self { cells, offsets }
    }

    /// Every anchor at which it lies wholly in `room`.
    #[inline(always)]
    pub fn anchors(&self, room: B) -> B {
        self.offsets[1..].iter().fold(room, |anchors, &offset| anchors & room >> offset)
    }

    /// Every anchor at which it covers at least one of `cells`.
    pub fn anchors_meeting(&self, cells: B) -> B {
        self.offsets.iter().fold(B::EMPTY, |anchors, &offset| anchors | cells >> offset)
    }

    /// Its cells when its anchor is at this index.
    #[inline(always)]
    pub fn at(&self, anchor: usize) -> B {
        self.cells << anchor
    }
}

/// A class of ship, or mines, minesweepers or the submarine.
#[derive(Clone, Debug)]
pub struct PieceKind<B> {
    /// Its index in the grid's kinds.
    pub index: usize,
    pub role: Role,
    /// The index in `Rules::classes`, for a ship.
    pub class: Option<usize>,
    /// How many a whole fleet has.
    pub count: usize,
    /// The number of cells in one piece.
    pub size: usize,
    pub ground: Ground,
    /// Whether it has a halo and must stay out of the halos of others.
    pub keeps_distance: bool,
    /// Every shape that it may have, turned every way.
    pub orientations: Arc<[Orientation<B>]>,
}
