//! The ways to share a window between all the fields of a game and its move list. They depend on
//! the rules and the window alone, so nothing moves as the game goes on.

use ratatui::layout::{Rect, Size};

use super::panel::{Panel, Trim};
use super::{HUGE, LARGE, MAX_GAP, NARROW, NORMAL, widened_for_text};
use crate::tui::canvas::{Canvas, centred, take_columns, take_rows};

// The columns of a move list at the right, with the gap before it.
const LEAST_LIST_WIDTH: u16 = 22;
const USUAL_LIST_WIDTH: u16 = 29;
const MOST_LIST_WIDTH: u16 = 46;
/// The most columns that are added to the title and the ships beside a field.
const MOST_SIDE_GROWTH: u16 = 10;
/// The columns between a panel's left edge and its frame.
const FRAME_INDENT: u16 = 3;
/// The rows that the text below the fields would like, and one more where two rows of
/// fields give it more to tell.
const ROWS_BELOW: u16 = 6;

/// A field of so many cells counts as large.
const LARGE_FIELD_CELLS: usize = 15 * 15;

/// Where the move list goes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ListPlace {
    Right,
    /// In the quarter that three fields leave free.
    LastQuarter,
    /// Under the first field, which is smaller than the second.
    UnderFirst,
    Nowhere,
}

/// One way to show every field at once.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    cell: Size,
    first_cell: Size,
    /// How many fields stand in a row.
    columns: u16,
    pub trim: Trim,
    list: ListPlace,
    /// The rows that the screen insists on below the fields, if it does.
    text_rows: Option<u16>,
}

/// The places that an arrangement gives in one window.
pub(super) struct Places {
    /// Each field's area and size of cell, row by row.
    pub panels: Vec<(Rect, Size)>,
    pub list: Option<Rect>,
    pub below: Rect,
}

/// The columns that each part gets.
struct Widths {
    first: u16,
    other: u16,
    gap: u16,
    list: u16,
}

impl Arrangement {
    /// The arrangements of these fields, the best first. A larger cell comes before a move list,
    /// except on a large field, where a game is too long to be followed without one.
    pub fn by_preference(panels: &[Panel], first_may_shrink: bool) -> Vec<Self> {
        let count = panels.len();
        let mut pictures = [Self::even(HUGE, count), Self::even(LARGE, count)].concat();
        if first_may_shrink && count == 2 {
            let pair = Self::row(LARGE, count, ListPlace::UnderFirst);
            pictures.push(Self { first_cell: NORMAL, ..pair });
        }
        let mut marks = [Self::even(NORMAL, count), Self::even(NARROW, count)].concat();
        if panels.first().is_some_and(|it| it.picture.rules.field().len() >= LARGE_FIELD_CELLS) {
            pictures.sort_by_key(|it| it.list == ListPlace::Nowhere);
            marks.sort_by_key(|it| it.list == ListPlace::Nowhere);
        }
        [pictures, marks].concat()
    }

    fn row(cell: Size, count: usize, list: ListPlace) -> Self {
        Self {
            cell,
            first_cell: cell,
            columns: count as u16,
            trim: Trim::Framed,
            list,
            text_rows: None,
        }
    }

    /// The same, with any `text_rows` kept below the fields whatever the lists of ships would like.
    pub fn with_text_rows(self, text_rows: Option<u16>) -> Self {
        Self { text_rows, ..self }
    }

    fn even(cell: Size, count: usize) -> Vec<Self> {
        let row = |list| Self::row(cell, count, list);
        let square = |trim, list| Self { columns: 2, trim, ..row(list) };
        match count {
            ..=2 => vec![row(ListPlace::Right), row(ListPlace::Nowhere)],
            3 => vec![
                square(Trim::Low, ListPlace::LastQuarter),
                square(Trim::Framed, ListPlace::LastQuarter),
                row(ListPlace::Right),
                row(ListPlace::Nowhere),
            ],
            _ => vec![
                square(Trim::Low, ListPlace::Right),
                square(Trim::Framed, ListPlace::Right),
                row(ListPlace::Right),
                square(Trim::Low, ListPlace::Nowhere),
                square(Trim::Framed, ListPlace::Nowhere),
                row(ListPlace::Nowhere),
            ],
        }
    }

    /// Whether the fields stand two by two.
    pub fn is_square(self, count: usize) -> bool {
        count > self.columns.into()
    }

    /// Without a move list, the rows below the fields have to tell the latest moves too.
    fn least_rows_below(self) -> u16 {
        match (self.list, self.trim) {
            (ListPlace::Nowhere, _) if self.cell.height == 1 => 6,
            (ListPlace::Nowhere, _) => 4,
            (_, Trim::Low) => 1,
            _ => 2,
        }
    }

    /// The places of everything in `area`, if it all fits.
    pub fn places(self, canvas: &Canvas, panels: &[Panel], area: Rect) -> Option<Places> {
        let panel = panels.first()?;
        let widths = self.widths(panel, area.width)?;
        let rows = (panels.len() as u16).div_ceil(self.columns);
        let least_height = panel.size(self.cell, self.trim).height;
        let least_below = self.text_rows.unwrap_or(self.least_rows_below());
        let spare = area.height.checked_sub(least_height * rows + least_below)?;

        // The log can do with a row less, for the sake of a fuller list of ships.
        let lent = u16::from(self.list == ListPlace::Nowhere && self.text_rows.is_none());
        let extra = panel.extra_rows(canvas, self.first_cell, self.trim, (spare + lent) / rows);
        let height = least_height + extra;
        let left_over = area.height - height * rows;
        // One row is kept to set the fields off the title bar, unless the text needs it more.
        let wanted = ROWS_BELOW + rows - 1;
        let below = if left_over >= ROWS_BELOW { wanted.min(left_over - 1) } else { left_over };
        let below = self.text_rows.unwrap_or(below);
        let row_gap = u16::from(rows > 1 && left_over > below + 1);
        let fields_height = height * rows + row_gap;

        let fields_width = widths.first + (widths.gap + widths.other) * (self.columns - 1);
        // An odd row goes above.
        let taller_area = Rect { height: area.height + 1, ..area };
        let mut block = centred(taller_area, fields_width + widths.list, fields_height + below)
            .intersection(area);
        let top = take_rows(&mut block, fields_height);
        let slot = |index: u16| {
            let (row, column) = (index / self.columns, index % self.columns);
            let y = top.y + row * (height + row_gap);
            if column == 0 {
                return Rect::new(top.x, y, widths.first, height);
            }
            let x = top.x + widths.first + widths.gap + (column - 1) * (widths.other + widths.gap);
            Rect::new(x, y, widths.other, height)
        };
        let mut places: Vec<_> = (0..panels.len() as u16).map(|at| (slot(at), self.cell)).collect();
        let first_height = panel.size(self.first_cell, self.trim).height + extra;
        places[0] = (Rect { height: first_height, ..slot(0) }, self.first_cell);

        let list = match self.list {
            ListPlace::Right => Some(without(top, fields_width + 1, 0)),
            ListPlace::LastQuarter => Some(without(slot(3), FRAME_INDENT, 0)),
            ListPlace::UnderFirst => Some(without(slot(0), FRAME_INDENT, first_height)),
            ListPlace::Nowhere => None,
        };
        let below = match list {
            Some(_) if block.width >= 84 => without(block, FRAME_INDENT, 0),
            _ => widened_for_text(block, area),
        };
        Some(Places { panels: places, list, below })
    }

    /// Shares out the columns, if there are enough.
    fn widths(self, panel: &Panel, available: u16) -> Option<Widths> {
        let first = panel.size(self.first_cell, self.trim).width;
        let other = panel.size(self.cell, self.trim).width;
        let gaps = self.columns - 1;
        let has_list = self.list == ListPlace::Right;
        let mut list = if has_list { LEAST_LIST_WIDTH } else { 0 };
        let mut spare = available.checked_sub(first + other * gaps + list)?;
        if has_list {
            list += take(&mut spare, USUAL_LIST_WIDTH - LEAST_LIST_WIDTH);
        }
        let mut side = 0;
        if self.trim == Trim::Low {
            side = (spare.saturating_sub(1) / self.columns).min(MOST_SIDE_GROWTH);
            spare -= side * self.columns;
        }
        // The two margins take their share of the spare columns.
        let gap = (spare / (gaps + 2)).min(MAX_GAP);
        spare -= gap * gaps;
        if has_list {
            list += spare.saturating_sub(2).min(MOST_LIST_WIDTH - USUAL_LIST_WIDTH);
        }
        Some(Widths { first: first + side, other: other + side, gap, list })
    }
}

/// Takes as many of the `wanted` columns as are spare.
fn take(spare: &mut u16, wanted: u16) -> u16 {
    let taken = wanted.min(*spare);
    *spare -= taken;
    taken
}

/// An area without its first columns and rows.
fn without(mut area: Rect, columns: u16, rows: u16) -> Rect {
    take_columns(&mut area, columns);
    take_rows(&mut area, rows);
    area
}
