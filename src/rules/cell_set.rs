//! A set of cells, kept as one word of bits for each row.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};
use std::{fmt, iter};

use super::{Cell, MAX_SIDE};

const FULL_ROW: u32 = (1 << MAX_SIDE) - 1;

/// A set of cells, one bit each. `|`, `&` and `-` are union, intersection and difference.
///
/// ```
/// use seabattle::rules::{Cell, CellSet};
///
/// let boat = CellSet::from("A1".parse::<Cell>()?);
/// assert_eq!((boat.grown_all_round() - boat).len(), 3);
/// # Ok::<(), seabattle::rules::ParseCellError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet {
    rows: [u32; MAX_SIDE],
}

impl CellSet {
    /// No cells.
    pub const EMPTY: Self = Self { rows: [0; MAX_SIDE] };

    /// Every cell of the rectangle with these opposite corners.
    pub fn rectangle(a: Cell, b: Cell) -> Self {
        let bits = (2 << a.col().max(b.col())) - (1 << a.col().min(b.col()));
        let span = a.row().min(b.row())..=a.row().max(b.row());
        Self::from_rows(|row| if span.contains(&row) { bits } else { 0 })
    }

    /// Builds a set from each row's bits, column 0 lowest. Bits past the last column are dropped.
    #[inline]
    pub(crate) fn from_rows(mut bits: impl FnMut(usize) -> u32) -> Self {
        // `array::from_fn` would make a real call for each row, unless the whole program is optimised.
        let mut rows = [0; MAX_SIDE];
        for (index, row) in rows.iter_mut().enumerate() {
            *row = bits(index) & FULL_ROW;
        }
        Self { rows }
    }

    /// The bits of one row, column 0 lowest.
    #[inline]
    pub fn row(&self, row: usize) -> u32 {
        self.rows.get(row).copied().unwrap_or(0)
    }

    /// Whether the cell is in the set.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.rows[cell.row()] >> cell.col() & 1 == 1
    }

    /// Adds a cell.
    pub fn insert(&mut self, cell: Cell) {
        self.rows[cell.row()] |= 1 << cell.col();
    }

    /// Takes a cell out.
    pub fn remove(&mut self, cell: Cell) {
        self.rows[cell.row()] &= !(1 << cell.col());
    }

    /// The number of cells.
    #[inline]
    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones()).sum::<u32>() as usize
    }

    /// Whether there are no cells.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.iter().fold(0, |any, row| any | row) == 0
    }

    /// Whether the sets have a cell in common.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    /// Whether every cell of `other` is in this set.
    #[inline]
    pub(crate) fn covers(&self, other: &Self) -> bool {
        (*other - *self).is_empty()
    }

    /// The cells in reading order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<> {
        let rows = self.rows;
        let mut row = 0;
        let mut bits = rows[0];
        iter::from_fn(move || {
            while bits == 0 {
                row += 1;
                bits = *rows.get(row)?;
            }
            let col = bits.trailing_zeros();
            bits &= bits - 1;
            Cell::new(col as usize, row)
        })
    }

    /// The top left and bottom right corners of the smallest rectangle around the set.
    pub fn bounds(&self) -> Option<(Cell, Cell)> {
        let top = self.rows.iter().position(|&row| row != 0)?;
        let bottom = self.rows.iter().rposition(|&row| row != 0)?;
        let cols = self.rows.iter().fold(0, |any, row| any | row);
        let top_left = Cell::new(cols.trailing_zeros() as usize, top)?;
        let bottom_right = Cell::new(cols.ilog2() as usize, bottom)?;
        Some((top_left, bottom_right))
    }

    /// The set with every cell that shares a side with it.
    #[inline]
    pub(crate) fn grown_at_sides(&self) -> Self {
        self.widened() | self.heightened()
    }

    /// The set with every cell that shares a side or a corner with it.
    #[inline]
    pub fn grown_all_round(&self) -> Self {
        self.widened().heightened()
    }

    /// The cells that can be reached from `start`, side to side, without leaving the set.
    pub fn joined_to(&self, start: Cell) -> Self {
        let mut reached = Self::from(start) & *self;
        loop {
            let next = reached.grown_at_sides() & *self;
            if next == reached {
                return reached;
            }
            reached = next;
        }
    }

    /// The cells, in groups that are joined side to side. The groups come in reading order.
    pub(crate) fn groups(mut self) -> Vec<Self> {
        let mut groups = Vec::new();
        while let Some(start) = self.iter().next() {
            let group = self.joined_to(start);
            self = self - group;
            groups.push(group);
        }
        groups
    }

    #[inline]
    fn widened(&self) -> Self {
        Self::from_rows(|row| self.rows[row] << 1 | self.rows[row] | self.rows[row] >> 1)
    }

    #[inline]
    fn heightened(&self) -> Self {
        Self::from_rows(|row| self.row(row.wrapping_sub(1)) | self.rows[row] | self.row(row + 1))
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self::from_iter([cell])
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_rows(|row| self.rows[row] | other.rows[row])
    }
}

impl BitOrAssign for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_rows(|row| self.rows[row] & other.rows[row])
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::from_rows(|row| self.rows[row] & !other.rows[row])
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
