//! Fields side by side, as large as the screen allows.

mod arrangement;
mod game_fields;
mod panel;

use std::ops::RangeInclusive;

pub use game_fields::GameFields;
pub use panel::Panel;
use panel::Trim;
use ratatui::layout::{Rect, Size};

use crate::tui::canvas::{Canvas, centred, take_rows};

// The sizes that a cell can have, in characters.
const HUGE: Size = Size::new(6, 3);
const LARGE: Size = Size::new(4, 2);
const NORMAL: Size = Size::new(3, 1);
const NARROW: Size = Size::new(2, 1);
const TIGHTEST: Size = Size::new(1, 1);

/// The most columns that are left blank between two fields.
const MAX_GAP: u16 = 6;
/// The most rows that the list of ships under a field may take.
const MAX_ROSTER_ROWS: u16 = 3;
/// From this height on, a lone field gives up its frame if that lets it be a picture.
const LEAST_HEIGHT_FOR_BARE_PICTURE: u16 = 30;

/// A row of fields, and the room that the screen wants around them.
pub struct Fields<'a> {
    pub panels: Vec<Panel<'a>>,
    /// The index of the panel that must be on the screen.
    pub focus: usize,
    /// The rows that the screen needs below the fields, and those that it would like.
    pub below: RangeInclusive<u16>,
    /// The columns that it needs to their right.
    pub beside: u16,
}

/// The room that the fields have left.
pub struct SpareRoom {
    pub below: Rect,
    pub beside: Rect,
}

/// One way to fit the fields on the screen.
#[derive(Clone, Copy)]
struct FieldsLayout {
    /// The size of a cell in the focused field.
    focused_cell: Size,
    /// The size of a cell in the other fields.
    other_cell: Size,
    trim: Trim,
    /// How many of the fields are on the screen.
    shown: usize,
}

impl FieldsLayout {
    const SMALLEST: Self =
        Self { focused_cell: TIGHTEST, other_cell: TIGHTEST, trim: Trim::Bare, shown: 1 };
    /// Two fields, of which the one without the focus is squeezed.
    const UNEVEN_PAIR: Self =
        Self { focused_cell: NARROW, other_cell: TIGHTEST, trim: Trim::Bare, shown: 2 };

    /// The layouts of so many fields with one size of cell: with frames, and then without them if
    /// the cells are one row high.
    fn even(cell: Size, shown: usize) -> Vec<Self> {
        let framed = Self { focused_cell: cell, other_cell: cell, trim: Trim::Framed, shown };
        if cell.height == 1 {
            vec![framed, Self { trim: Trim::Bare, ..framed }]
        } else {
            vec![framed]
        }
    }

    /// The layouts for `count` fields, the best first.
    fn by_preference(count: usize, height: u16) -> Vec<Self> {
        let mut layouts = Self::even(HUGE, count);
        layouts.extend(Self::even(LARGE, count));
        if count == 1 && height >= LEAST_HEIGHT_FOR_BARE_PICTURE {
            layouts.push(Self { focused_cell: LARGE, other_cell: LARGE, ..Self::SMALLEST });
        }
        layouts.extend(Self::even(NORMAL, count));
        layouts.extend(Self::even(NARROW, count));
        if count == 2 {
            layouts.push(Self::UNEVEN_PAIR);
        }
        for shown in (2..count).rev() {
            layouts.extend(Self::even(NARROW, shown));
        }
        for cell in [NORMAL, NARROW, TIGHTEST] {
            layouts.extend(Self::even(cell, 1));
        }
        for shown in (2..=count).rev() {
            layouts.extend(Self::even(TIGHTEST, shown));
        }
        layouts
    }
}

impl Fields<'_> {
    /// Draws the fields in the best layout that fits `area`. If none fits, it draws nothing, asks
    /// for a larger screen and returns `None`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Option<SpareRoom> {
        let Some(layout) = self.best_layout(area) else {
            canvas.needs(area, self.room_needed(FieldsLayout::SMALLEST));
            return None;
        };
        canvas.drawn.cramped =
            layout.shown < self.panels.len() || layout.focused_cell != layout.other_cell;

        let size = self.size(layout);
        let gaps = layout.shown as u16 - 1;
        let spare_columns = area.width - size.width - self.beside;
        // The two margins take their share of the spare columns.
        let gap = (spare_columns / (gaps + 2)).min(MAX_GAP);
        let width = size.width + gap * gaps + self.beside;
        let height =
            size.height + self.extra_roster_rows(canvas, layout, area.height - size.height);

        // An odd row goes above, to keep the fields off the title bar.
        let taller_area = Rect { height: area.height + 1, ..area };
        let mut block = centred(taller_area, width, height + self.below.end()).intersection(area);
        let row = take_rows(&mut block, height);
        let right = self.draw_panels(canvas, row, layout, gap);
        Some(SpareRoom {
            below: widened_for_text(block, area),
            beside: Rect { x: right, width: self.beside, ..row },
        })
    }

    /// Whether the fields would be pictures in `area`, and not text.
    pub fn are_pictures(&self, canvas: &Canvas, area: Rect) -> bool {
        let is_tall = self.best_layout(area).is_some_and(|layout| layout.focused_cell.height > 1);
        is_tall && !canvas.is_ascii()
    }

    fn best_layout(&self, area: Rect) -> Option<FieldsLayout> {
        let layouts = FieldsLayout::by_preference(self.panels.len(), area.height);
        layouts.into_iter().find(|&layout| self.fits(layout, area))
    }

    /// Draws as many panels as the layout shows, and returns the column after the last.
    fn draw_panels(&self, canvas: &mut Canvas, row: Rect, layout: FieldsLayout, gap: u16) -> u16 {
        let first_shown = (self.focus + 1).saturating_sub(layout.shown);
        let mut x = row.x;
        for (index, panel) in self.panels.iter().enumerate().skip(first_shown).take(layout.shown) {
            let cell = if index == self.focus { layout.focused_cell } else { layout.other_cell };
            let width = self.panel_size(cell, layout.trim).width;
            panel.draw(canvas, Rect { x, width, ..row }, cell, layout.trim);
            x += width + gap;
        }
        x - gap
    }

    fn fits(&self, layout: FieldsLayout, area: Rect) -> bool {
        let needed = self.room_needed(layout);
        needed.width <= area.width && needed.height <= area.height
    }

    /// The size of the fields with the room below and beside them. Frames are an ornament, so they
    /// come only after all the rows that the screen would like.
    fn room_needed(&self, layout: FieldsLayout) -> Size {
        let below = if layout.trim == Trim::Framed { self.below.end() } else { self.below.start() };
        let size = self.size(layout);
        Size::new(size.width + self.beside, size.height + below)
    }

    /// The rows beyond one that the lists of ships need, if the screen can spare them.
    fn extra_roster_rows(&self, canvas: &Canvas, layout: FieldsLayout, rows_below: u16) -> u16 {
        let Some(panel) = self.panels.first() else { return 0 };
        let reserved = self.below.start().midpoint(*self.below.end());
        let spare = rows_below.saturating_sub(reserved).min(MAX_ROSTER_ROWS - 1);
        panel.extra_rows(canvas, layout.other_cell, layout.trim, spare)
    }

    /// All the fields of a game are alike, so the first panel stands for any of them.
    fn panel_size(&self, cell: Size, trim: Trim) -> Size {
        self.panels.first().map_or(Size::ZERO, |panel| panel.size(cell, trim))
    }

    /// The size of the fields that are shown, with no gaps between them.
    fn size(&self, layout: FieldsLayout) -> Size {
        let focused = self.panel_size(layout.focused_cell, layout.trim);
        let other = self.panel_size(layout.other_cell, layout.trim);
        let others = (layout.shown as u16).saturating_sub(1);
        Size::new(focused.width + other.width * others, focused.height)
    }
}

/// The rows of `block`, widened within `area` since lines of text need more than a small field has.
fn widened_for_text(block: Rect, area: Rect) -> Rect {
    let width = if block.width >= 76 { block.width } else { area.width.min(78) };
    Rect { x: centred(area, width, 0).x + 1, width: width.saturating_sub(2), ..block }
}
