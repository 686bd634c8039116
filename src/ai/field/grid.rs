//! A rule set's field and pieces as bits.

use std::cmp::Reverse;
use std::sync::Arc;

use super::bits::{Bits, MOST_WORDS};
use crate::rules::{Cell, CellSet, Contact, Fleet, Ground, Role, Rules, Shape};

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
            _ => self.surrounded(cells),
        }
    }

    /// The cells, together with all that touch them, whatever the rules allow.
    #[inline(always)]
    pub fn surrounded(&self, cells: B) -> B {
        cells.spread(1).spread(self.stride) & self.field
    }

    /// How far a place is from the nearest edge at its end, and along its side.
    #[inline(always)]
    pub fn gaps(&self, place: &Place<B>) -> (usize, usize) {
        let Orientation { width, height, indent, .. } =
            self.kinds[place.kind].orientations[place.orientation];
        let (left, top) = (place.anchor % self.stride - indent, place.anchor / self.stride);
        let across = left.min(self.stride - 1 - left - width);
        let down = top.min(self.rules.height() - top - height);
        if width >= height { (across, down) } else { (down, across) }
    }

    /// In how many ways the field can be turned and mirrored onto itself.
    pub fn turns(&self) -> usize {
        if self.rules.coast().is_some() {
            1
        } else if self.rules.width() == self.rules.height() {
            8
        } else {
            4
        }
    }

    /// The cells, mirrored left to right, top to bottom and in the diagonal, as the bits of `turn` say.
    pub fn turned(&self, cells: B, turn: usize) -> B {
        let (right, bottom) = (self.stride - 2, self.rules.height() - 1);
        cells.indices().fold(B::EMPTY, |all, index| {
            let (col, row) = (index % self.stride, index / self.stride);
            let col = if turn & 1 == 0 { col } else { right - col };
            let row = if turn & 2 == 0 { row } else { bottom - row };
            let (col, row) = if turn & 4 == 0 { (col, row) } else { (row, col) };
            all | B::bit(row * self.stride + col)
        })
    }

    /// Undoes [`turned`](Self::turned).
    pub fn turned_back(&self, cells: B, turn: usize) -> B {
        self.turned(self.turned(cells, turn & 4), turn & 3)
    }

    /// The one turn of the cells that stands for them all.
    pub fn upright(&self, cells: B) -> B {
        (0..self.turns()).map(|turn| self.turned(cells, turn)).fold(cells, B::min)
    }

    /// The work of finding one kind's places, in operations on words.
    pub fn cost(&self, kind: &PieceKind<B>) -> usize {
        (kind.orientations.len() * kind.size + 8) * B::WORDS
    }
}

/// One shape in one orientation. Its anchor is its first cell in reading order.
#[derive(Clone, Debug)]
pub struct Orientation<B> {
    cells: B,
    /// How many bits each cell lies past the anchor.
    pub offsets: Vec<usize>,
    width: usize,
    height: usize,
    /// How many columns the anchor lies right of its left side.
    indent: usize,
}

impl<B: Bits> Orientation<B> {
    /// `stride` is the number of bits from one row to the next.
    pub(super) fn new(shape: Shape, stride: usize) -> Self {
        let indices = || shape.offsets().map(|(col, row)| row * stride + col);
        let anchor = indices().next().unwrap_or(0);
        let offsets: Vec<_> = indices().map(|index| index - anchor).collect();
        let cells = offsets.iter().fold(B::EMPTY, |cells, &offset| cells | B::bit(offset));
        Self { cells, offsets, width: shape.width(), height: shape.height(), indent: anchor }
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
        let orientation = orientations.iter().position(|way| way.at(anchor) == cells)?;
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
        let class =
            fleet.ships().iter().find(|ship| ship.cells == piece.cells).map(|ship| ship.class);
        // The shape alone does not tell a boat from a mine, which may have no halo.
        let kind =
            grid.kinds.iter().position(|kind| (kind.role, kind.class) == (piece.role, class));
        places.extend(kind.and_then(|kind| Place::of_kind(grid, kind, grid.bits(&piece.cells))));
    }
    places
}
