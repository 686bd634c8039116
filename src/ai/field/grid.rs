//! A rule set's field and pieces as bits.

use std::cmp::Reverse;

use super::bits::{Bits, MOST_WORDS};
use super::piece_kind::{Orientation, PieceKind};
use crate::rules::{Cell, CellSet, Contact, Ground, Role, Rules, Shape};

/// Evaluates `$body` with `$grid` on the narrowest integer that holds the field.
macro_rules! on_grid {
    ($rules:expr, |$grid:ident| $body:expr) => {{
        use $crate::ai::field::{Bits128, Bits384, Bits704, Grid};
        if let Some($grid) = Grid::<Bits128>::if_it_fits($rules) {
            $body
        } else if let Some($grid) = Grid::<Bits384>::if_it_fits($rules) {
            $body
        } else {
            let $grid = Grid::<Bits704>::new($rules);
            $body
        }
    }};
}
pub(in crate::ai) use on_grid;

/// Whether the rules play like the classic ones. The levels are tuned for those, and only those are
/// counted exactly, learnt from and played by outside bots.
pub fn is_classic(rules: &Rules) -> bool {
    rules.plays_like(&Rules::classic())
}

/// A rule set's field and pieces as bits. Rows follow one another with a spare bit between them, so
/// no shape wraps round an edge.
#[derive(Clone, Debug)]
pub struct Grid<B> {
    pub rules: Rules,
    /// Whether the rules play like the classic ones.
    pub classic: bool,
    /// Every cell of the field.
    pub field: B,
    /// The largest come first, and those that may touch anything come last. Elsewhere a kind is
    /// named by its index here.
    pub kinds: Vec<PieceKind<B>>,
    /// The number of bits from one row to the next.
    stride: usize,
    contact: Contact,
}

impl<B: Bits> Grid<B> {
    /// The grid of a rule set, unless `B` is too narrow for its field.
    pub fn if_it_fits(rules: &Rules) -> Option<Self> {
        let bits_needed = (rules.width() + 1) * rules.height();
        if bits_needed <= B::WORDS * 64 { Some(Self::new(rules)) } else { None }
    }

    /// The grid of a rule set whose field is known to fit in `B`.
    pub fn new(rules: &Rules) -> Self {
        let stride = rules.width() + 1;
        let ships = rules.classes().iter().enumerate().map(|(index, class)| {
            (Role::Ship, Some(index), class.count, class.ground, &class.shapes[..])
        });
        let extras = Role::EXTRAS
            .iter()
            .map(|&role| (role, None, rules.count(role), Ground::Anywhere, &[Shape::DOT][..]));
        let mut kinds: Vec<PieceKind<B>> = Vec::new();
        for (role, class, count, ground, shapes) in ships.chain(extras) {
            if count == 0 {
                continue;
            }
            // A class of any shape has thousands of orientations, so classes of one shape share them.
            let has_these_shapes = |class: usize| rules.classes()[class].shapes == shapes;
            let twin = kinds.iter().find(|kind| kind.class.is_some_and(has_these_shapes));
            let orientations = match twin {
                Some(twin) => twin.orientations.clone(),
                None => shapes.iter().map(|&shape| Orientation::new(shape, stride)).collect(),
            };
            let size = shapes.first().map_or(1, |shape| shape.size());
            let keeps_distance = rules.keeps_distance(role);
            kinds.push(PieceKind {
                index: 0,
                role,
                class,
                count,
                size,
                ground,
                keeps_distance,
                orientations,
            });
        }
        kinds.sort_by_key(|kind| (!kind.keeps_distance, Reverse(kind.size)));
        for (index, kind) in kinds.iter_mut().enumerate() {
            kind.index = index;
        }
        let contact = rules.contact();
        let classic = is_classic(rules);
        let grid = Self { rules: rules.clone(), classic, field: B::EMPTY, kinds, stride, contact };
        Self { field: grid.bits(&rules.field()), ..grid }
    }

    /// Converts a set of cells to bits.
    pub fn bits(&self, cells: &CellSet) -> B {
        let mut words = [0; MOST_WORDS];
        for row in 0..self.rules.height() {
            let (word, shift) = (row * self.stride / 64, row * self.stride % 64);
            // A row may begin in one word and end in the next.
            let row = u128::from(cells.row(row)) << shift;
            words[word] |= row as u64;
            if let Some(next) = words.get_mut(word + 1) {
                *next |= (row >> 64) as u64;
            }
        }
        B::from_words(&words)
    }

    /// Converts bits to a set of cells.
    pub fn cells(&self, bits: B) -> CellSet {
        bits.indices().map(|index| self.cell(index)).collect()
    }

    /// The index of a cell's bit.
    pub fn index(&self, cell: Cell) -> usize {
        cell.row() * self.stride + cell.col()
    }

    /// The cell at a bit's index.
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new(index % self.stride, index / self.stride).unwrap_or_default()
    }

    /// The cells, together with those that share a side with them.
    #[inline(always)]
    pub fn with_neighbours(&self, cells: B) -> B {
        (cells.spread(1) | cells.spread(self.stride)) & self.field
    }

    /// A piece's cells, together with its halo.
    #[inline(always)]
    pub fn with_halo(&self, cells: B) -> B {
        match self.contact {
            Contact::Anywhere => cells,
            Contact::Corners => self.with_neighbours(cells),
            _ => cells.spread(1).spread(self.stride) & self.field,
        }
    }

    /// The work of finding one kind's places, in operations on words.
    pub fn cost(&self, kind: &PieceKind<B>) -> usize {
        (kind.orientations.len() * kind.size + 8) * B::WORDS
    }
}
