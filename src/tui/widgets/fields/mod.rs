//! Fields side by side, as large as the screen allows.

mod panel;

pub use panel::Panel;
use ratatui::layout::{Rect, Size};

use super::roster::roster;
use crate::tui::canvas::{Canvas, centred, take_rows};

/// From large and near-square down to the tightest.
const CELLS: [Size; 5] = [Size::new(7, 3), Size::new(4, 2), Size::new(3, 1), NARROW, TIGHTEST];
const NARROW: Size = Size::new(2, 1);
const TIGHTEST: Size = Size::new(1, 1);
/// The columns of the row numbers.
const ROW_NUMBERS_WIDTH: u16 = 3;

pub struct Fields<'a> {
    pub panels: Vec<Panel<'a>>,
    /// The index of the panel that must be on the screen.
    pub focus: usize,
    /// The rows that the screen needs below the fields, and those that it would like.
    pub below: std::ops::RangeInclusive<u16>,
    /// The columns that it needs to their right.
    pub beside: u16,
}

/// The room that the fields have left.
pub struct Rest {
    pub below: Rect,
    pub beside: Rect,
}

#[derive(Clone, Copy)]
struct FieldsLayout {
    focused: Size,
    others: Size,
    framed: bool,
    shown: usize,
}

impl Fields<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Option<Rest> {
        let fits = |layout: &FieldsLayout| {
            let below = if layout.framed { self.below.end() } else { self.below.start() };
            let size = self.size(*layout);
            size.width + self.beside <= area.width && size.height + below <= area.height
        };
        let Some(layout) = self.layouts(canvas.is_ascii()).find(fits) else {
            let size = self.size(FieldsLayout {
                focused: TIGHTEST,
                others: TIGHTEST,
                framed: false,
                shown: 1,
            });
            canvas
                .needs(area, Size::new(size.width + self.beside, size.height + self.below.start()));
            return None;
        };
        canvas.drawn.cramped = layout.shown < self.panels.len() || layout.focused != layout.others;
        let size = self.size(layout);
        let gaps = layout.shown as u16 - 1;
        let gap = ((area.width - size.width - self.beside) / (gaps + 2)).min(6);
        let extra_rows = self.extra_roster_rows(canvas, layout, area.height - size.height);
        // An odd row goes above, to keep the fields off the title bar.
        let mut block = centred(
            Rect { height: area.height + 1, ..area },
            size.width + gap * gaps + self.beside,
            size.height + extra_rows + self.below.end(),
        )
        .intersection(area);
        let row = take_rows(&mut block, size.height + extra_rows);
        let mut x = row.x;
        for (index, panel) in
            self.panels.iter().enumerate().skip(self.first_shown(layout)).take(layout.shown)
        {
            let cell = if index == self.focus { layout.focused } else { layout.others };
            let width = self.panel_size(cell, layout.framed).width;
            panel.draw(canvas, Rect { x, width, ..row }, cell, layout.framed);
            x += width + gap;
        }
        // Lines of text need more width than a small field has.
        let width = if block.width >= 76 { block.width } else { area.width.min(78) };
        let below =
            Rect { x: centred(area, width, 0).x + 1, width: width.saturating_sub(2), ..block };
        Some(Rest { below, beside: Rect { x: x - gap, width: self.beside, ..row } })
    }

    /// The rows beyond one that the lists of ships need, if the screen can spare them.
    fn extra_roster_rows(&self, canvas: &Canvas, layout: FieldsLayout, rows_below: u16) -> u16 {
        let Some(chart) = self.panels.first().and_then(|panel| panel.chart) else { return 0 };
        let width = self.panel_size(layout.others, layout.framed).width - 2;
        let extra = roster(canvas, chart, width, 3).len() as u16 - 1;
        let kept = self.below.start().midpoint(*self.below.end());
        if extra + kept <= rows_below { extra } else { 0 }
    }

    /// The layouts in order of preference.
    fn layouts(&self, ascii: bool) -> impl Iterator<Item = FieldsLayout> {
        let all = self.panels.len();
        let layout =
            |focused, others, framed, shown| FieldsLayout { focused, others, framed, shown };
        let even = move |cell: Size, shown| {
            let frames =
                [true, false].into_iter().filter(move |&framed| framed || cell.height == 1);
            frames.map(move |framed| layout(cell, cell, framed, shown))
        };
        let legible =
            CELLS.into_iter().filter(move |cell| cell.width > 1 && (cell.height == 1 || !ascii));
        let uneven = (all == 2).then(|| layout(NARROW, TIGHTEST, false, 2));
        let some = (2..all).rev().flat_map(move |shown| even(NARROW, shown));
        let tightest = (2..=all).rev().flat_map(move |shown| even(TIGHTEST, shown));
        let one = CELLS[2..].iter().flat_map(move |&cell| even(cell, 1));
        legible
            .flat_map(move |cell| even(cell, all))
            .chain(uneven)
            .chain(some)
            .chain(one)
            .chain(tightest)
    }

    fn first_shown(&self, layout: FieldsLayout) -> usize {
        (self.focus + 1).saturating_sub(layout.shown)
    }

    fn panel_size(&self, cell: Size, framed: bool) -> Size {
        let Some(panel) = self.panels.first() else { return Size::ZERO };
        let (rules, frame) = (&panel.picture.rules, if framed { 2 } else { 0 });
        let height =
            2 + rules.height() as u16 * cell.height + frame + u16::from(panel.chart.is_some());
        Size::new(ROW_NUMBERS_WIDTH + rules.width() as u16 * cell.width + frame, height)
    }

    fn size(&self, layout: FieldsLayout) -> Size {
        let (focused, other) = (
            self.panel_size(layout.focused, layout.framed),
            self.panel_size(layout.others, layout.framed),
        );
        Size::new(
            focused.width + other.width * (layout.shown as u16).saturating_sub(1),
            focused.height,
        )
    }
}
