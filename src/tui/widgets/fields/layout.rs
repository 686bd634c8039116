//! The ways to share a window between fields and what goes with them. They depend on the rules
//! and the window alone, so nothing moves as a game goes on.

use std::cmp::min_by_key;

use ratatui_core::layout::{Rect, Size};

use super::panel::{Panel, Trim};
use crate::tui::canvas::{Canvas, centred, take_columns, take_rows};

// The sizes that a cell can have, in characters.
const HUGE: Size = Size::new(6, 3);
const LARGE: Size = Size::new(4, 2);
const NORMAL: Size = Size::new(3, 1);
const NARROW: Size = Size::new(2, 1);
const TIGHTEST: Size = Size::new(1, 1);
pub const CELL_SIZES: [Size; 5] = [HUGE, LARGE, NORMAL, NARROW, TIGHTEST];

// The columns of a move list at the right, with the gap before it.
const LEAST_LIST_WIDTH: u16 = 22;
const USUAL_LIST_WIDTH: u16 = 29;
const MOST_LIST_WIDTH: u16 = 46;
/// The most columns that are left blank between two fields.
const MAX_GAP: u16 = 6;
/// The most columns that are added to the title and the ships beside a field.
const MOST_SIDE_GROWTH: u16 = 10;
/// The columns between a panel's left edge and its frame.
const FRAME_INDENT: u16 = 3;
/// The rows that the text below a game would like, and one more where two rows of fields give it
/// more to tell.
const ROWS_BELOW: u16 = 6;
/// The most rows that the list of ships may gain where there is no room for a move list.
const MOST_EXTRA_SHIP_ROWS: u16 = 2;
/// A field of so many cells counts as large.
const LARGE_FIELD_CELLS: usize = 15 * 15;
/// From this height on, a lone field gives up its frame if that lets it be a picture.
const LEAST_HEIGHT_FOR_BARE_PICTURE: u16 = 30;

/// What goes beside the fields.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    /// So many columns at the right, for the screen's own use.
    Columns(u16),
    ListAtRight,
    /// The move list, in the quarter that three fields leave free.
    ListInLastQuarter,
    /// The move list, under a first field that is smaller than the second.
    ListUnderFirst,
}

const NOTHING: Side = Side::Columns(0);

/// The rows of text below the fields.
#[derive(Clone, Copy)]
pub enum Below {
    /// As many as a game's news can use, of those that the fields leave.
    News,
    /// These, whatever the lists of ships would like.
    Exactly(u16),
    /// The rows that the screen needs, and those that it would like.
    Between(u16, u16),
}

/// One way to show fields.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    cell: Size,
    /// The index of a field whose cells have another size, and that size.
    odd_one: Option<(usize, Size)>,
    /// Whether the focus decides which field that is.
    can_turn: bool,
    /// How many of the fields are on the screen, and how many of those stand in a row.
    shown: u16,
    columns: u16,
    pub trim: Trim,
    side: Side,
    below: Below,
}

/// The places that a layout gives in one window.
pub(super) struct Places {
    pub layout: Layout,
    /// Each shown field's area and size of cell, row by row.
    pub panels: Vec<(Rect, Size)>,
    pub beside: Option<Rect>,
    pub below: Rect,
}

impl Layout {
    fn row(cell: Size, shown: usize, side: Side, below: Below) -> Self {
        let shown = shown as u16;
        Self {
            cell,
            odd_one: None,
            can_turn: false,
            shown,
            columns: shown,
            trim: Trim::Framed,
            side,
            below,
        }
    }

    /// The layouts with all the fields of a game, the best first. A larger cell comes before a move
    /// list, except on a large field, where a game is too long to be followed without one.
    pub fn of_game(
        panels: &[Panel],
        first_may_shrink: bool,
        focus: usize,
        below: Below,
    ) -> Vec<Self> {
        let count = panels.len();
        let with_cell = |cell| {
            let row = |side| Self::row(cell, count, side, below);
            let square = |trim, side| Self { columns: 2, trim, ..row(side) };
            let squares = |side| vec![square(Trim::Low, side), square(Trim::Framed, side)];
            let (with_list, without_list) = match count {
                ..=2 => (Vec::new(), Vec::new()),
                3 => (squares(Side::ListInLastQuarter), Vec::new()),
                _ => (squares(Side::ListAtRight), squares(NOTHING)),
            };
            [with_list, vec![row(Side::ListAtRight)], without_list, vec![row(NOTHING)]].concat()
        };
        let mut pictures = [with_cell(HUGE), with_cell(LARGE)].concat();
        let mut marks = [with_cell(NORMAL), with_cell(NARROW)].concat();
        let is_large =
            panels.iter().any(|panel| panel.picture.rules.field().len() >= LARGE_FIELD_CELLS);
        if is_large {
            pictures.sort_by_key(|layout| layout.side == NOTHING);
            marks.sort_by_key(|layout| layout.side == NOTHING);
        }
        // Few windows hold two large fields as pictures, so the player may turn to their own.
        if first_may_shrink && count == 2 {
            let (small, side) =
                if is_large && focus == 0 { (1, NOTHING) } else { (0, Side::ListUnderFirst) };
            let place =
                pictures.iter().filter(|layout| !is_large || layout.side != NOTHING).count();
            pictures.insert(
                place,
                Self {
                    odd_one: Some((small, NORMAL)),
                    can_turn: is_large,
                    ..Self::row(LARGE, count, side, below)
                },
            );
        }
        [pictures, marks].concat()
    }

    /// The layouts of one row, the best first. The last ones squeeze fields, or leave some out.
    pub fn of_row(count: usize, focus: usize, beside: u16, below: Below, height: u16) -> Vec<Self> {
        let framed = |cell, shown| Self::row(cell, shown, Side::Columns(beside), below);
        let bare = |cell, shown| Self { trim: Trim::Bare, ..framed(cell, shown) };
        let both = |cell, shown| [framed(cell, shown), bare(cell, shown)];
        let mut layouts = vec![framed(HUGE, count), framed(LARGE, count)];
        if count == 1 && height >= LEAST_HEIGHT_FOR_BARE_PICTURE {
            layouts.push(bare(LARGE, 1));
        }
        layouts.extend([both(NORMAL, count), both(NARROW, count)].concat());
        if count == 2 {
            layouts.push(Self {
                odd_one: Some((focus, NARROW)),
                can_turn: true,
                ..bare(TIGHTEST, 2)
            });
        }
        layouts.extend((2..count).rev().flat_map(|shown| both(NARROW, shown)));
        layouts.extend([both(NORMAL, 1), both(NARROW, 1), both(TIGHTEST, 1)].concat());
        layouts
    }

    /// Whether it is one of [`Self::of_game`].
    pub fn is_of_game(self) -> bool {
        !matches!(self.below, Below::Between(..))
    }

    /// Whether the fields stand two by two.
    pub fn is_square(self) -> bool {
        self.shown > self.columns
    }

    /// Whether some field is squeezed, or fewer than `count` are shown.
    pub fn is_cramped(self, count: usize) -> bool {
        usize::from(self.shown) < count || self.can_turn
    }

    fn cell_of(self, index: u16) -> Size {
        self.odd_one
            .filter(|&(odd, _)| odd == usize::from(index))
            .map_or(self.cell, |(_, cell)| cell)
    }

    /// The least room for the fields, of which `panel` stands for any, and all that goes with them.
    pub fn least_size(self, panel: &Panel) -> Size {
        let fields: u16 =
            (0..self.columns).map(|index| panel.size(self.cell_of(index), self.trim).width).sum();
        let side = match self.side {
            Side::Columns(columns) => columns,
            Side::ListAtRight => LEAST_LIST_WIDTH,
            _ => 0,
        };
        let below = match self.below {
            Below::Exactly(rows) => rows,
            // Frames are an ornament, so they come only after all that the screen would like.
            Below::Between(_, wanted) if self.trim == Trim::Framed => wanted,
            Below::Between(least, _) => least,
            // Without a move list, the news has to tell the latest moves too.
            Below::News if self.side == NOTHING && self.cell.height == 1 => 6,
            Below::News if self.side == NOTHING => 4,
            Below::News if self.trim == Trim::Low => 1,
            Below::News => 2,
        };
        let rows = self.shown.div_ceil(self.columns);
        Size::new(fields + side, panel.size(self.cell, self.trim).height * rows + below)
    }

    /// The places of everything in `area`, if it all fits.
    pub fn places(self, canvas: &Canvas, panel: &Panel, area: Rect) -> Option<Places> {
        let least = self.least_size(panel);
        let spare_rows = area.height.checked_sub(least.height)?;
        let spare_columns = area.width.checked_sub(least.width)?;
        let rows = self.shown.div_ceil(self.columns);
        let least_height = panel.size(self.cell, self.trim).height;
        let for_ships = match self.below {
            Below::Between(least, wanted) => (area.height - least_height)
                .saturating_sub(least.midpoint(wanted))
                .min(MOST_EXTRA_SHIP_ROWS),
            // The news can do with a row less, for the sake of a fuller list of ships.
            Below::News if self.side == NOTHING => (spare_rows + 1) / rows,
            _ => spare_rows / rows,
        };
        let smallest_cell = min_by_key(self.cell_of(0), self.cell, |cell| cell.width);
        let extra = panel.extra_rows(canvas, smallest_cell, self.trim, for_ships);
        let height = least_height + extra;
        let left_over = area.height - height * rows;
        let below = match self.below {
            Below::Exactly(wanted) | Below::Between(_, wanted) => wanted,
            Below::News if left_over < ROWS_BELOW => left_over,
            // One row is kept to set the fields off the title bar.
            Below::News => (ROWS_BELOW + rows - 1).min(left_over - 1),
        };
        let row_gap = u16::from(rows > 1 && left_over > below + 1);

        let Growth { panel: growth, gap, list } = self.grow(spare_columns);
        let width = least.width + growth * self.columns + gap * (self.columns - 1) + list;
        // An odd row goes above, to keep the fields off the title bar.
        let taller_area = Rect { height: area.height + 1, ..area };
        let fields_height = height * rows + row_gap;
        let mut block = centred(taller_area, width, fields_height + below).intersection(area);
        let top = take_rows(&mut block, fields_height);
        let (mut panels, mut right) = (Vec::new(), top.x);
        for index in 0..self.columns * rows {
            let (cell, row) = (self.cell_of(index), index / self.columns);
            let size = panel.size(cell, self.trim);
            let x = if index % self.columns == 0 { top.x } else { right + gap };
            let y = top.y + row * (height + row_gap);
            panels.push((Rect::new(x, y, size.width + growth, size.height + extra), cell));
            right = x + size.width + growth;
        }

        let first = panels.first()?.0;
        let beside = match self.side {
            NOTHING => None,
            Side::Columns(_) => Some(without(top, right - top.x, 0)),
            Side::ListAtRight => Some(without(top, right - top.x + 1, 0)),
            Side::ListInLastQuarter => Some(without(panels.pop()?.0, FRAME_INDENT, 0)),
            Side::ListUnderFirst => {
                Some(without(Rect { height, ..first }, FRAME_INDENT, first.height))
            }
        };
        let below = if block.width >= 84 && !matches!(self.side, Side::Columns(_)) {
            without(block, FRAME_INDENT, 0)
        } else {
            widened_for_text(block, area)
        };
        Some(Places { layout: self, panels, beside, below })
    }

    /// Shares out the spare columns.
    fn grow(self, mut spare: u16) -> Growth {
        let mut growth = Growth::default();
        let has_list = self.side == Side::ListAtRight;
        if has_list {
            growth.list = spare.min(USUAL_LIST_WIDTH - LEAST_LIST_WIDTH);
            spare -= growth.list;
        }
        if self.trim == Trim::Low {
            growth.panel = (spare.saturating_sub(1) / self.columns).min(MOST_SIDE_GROWTH);
            spare -= growth.panel * self.columns;
        }
        // The two margins take their share too.
        growth.gap = (spare / (self.columns + 1)).min(MAX_GAP);
        spare -= growth.gap * (self.columns - 1);
        if has_list {
            growth.list += spare.saturating_sub(2).min(MOST_LIST_WIDTH - USUAL_LIST_WIDTH);
        }
        growth
    }
}

/// The columns that each part gets beyond its least.
#[derive(Default)]
struct Growth {
    panel: u16,
    gap: u16,
    list: u16,
}

/// An area without its first columns and rows.
fn without(mut area: Rect, columns: u16, rows: u16) -> Rect {
    take_columns(&mut area, columns);
    take_rows(&mut area, rows);
    area
}

/// The rows of `block`, widened within `area` since lines of text need more than a small field has.
fn widened_for_text(block: Rect, area: Rect) -> Rect {
    let width = if block.width >= 76 { block.width } else { area.width.min(78) };
    Rect { x: centred(area, width, 0).x + 1, width: width.saturating_sub(2), ..block }
}
