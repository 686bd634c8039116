//! Fields, as large as the screen allows.

mod layout;
mod panel;
mod still;

use self::layout::{Layout, Places};
pub use layout::Below;
pub use panel::Panel;
use ratatui_core::layout::{Position, Rect, Size};

use super::page::{CARD_EDGES, card};
use super::pixels::{SpriteSet, draw_in_pixels};
use super::square::CellPainter;
use crate::picture::FieldPicture;
use crate::rules::{Cell, Rules, Seat};
use crate::tui::canvas::{Canvas, pad, take_columns, take_rows};

pub use still::{LABELS, StillField};

/// The fewest rows in which a game's news gets a card around it.
const LEAST_CARD_HEIGHT: u16 = 5;
/// The rows of news that come before a blank one above them.
const LEAST_TEXT_ROWS: u16 = 3;
/// The columns for a card beside a field, in a wide window and in one that it leaves little of.
const WIDE_CARD: u16 = 44;
const NARROW_CARD: u16 = 24;

/// Fields, and the room that the screen wants around them.
pub struct Fields<'a> {
    pub panels: Vec<Panel<'a>>,
    /// The index of the panel that must be on the screen.
    pub focus: usize,
    pub beside: Beside,
    pub below: Below,
}

/// What the screen wants beside the fields.
#[derive(Clone, Copy)]
pub enum Beside {
    /// So many columns at their right.
    Columns(u16),
    /// A move list, where the window has room. The player's own field may shrink to make some.
    MoveList { first_is_own: bool },
}

/// The room that the fields have left.
pub struct Room {
    pub beside: Option<Rect>,
    pub below: Rect,
}

impl Fields<'_> {
    /// Draws the fields in the best layout that fits `area`. If none fits, it draws nothing, asks
    /// for a larger screen and returns `None`.
    pub fn draw(mut self, canvas: &mut Canvas, area: Rect) -> Option<Room> {
        let Some(places) = self.places(canvas, area) else {
            let smallest = self.layouts(area).pop()?;
            canvas.needs(area, smallest.least_size(self.panels.first()?));
            return None;
        };
        self.draw_panels(canvas, &places);
        let Places { beside, mut below, .. } = places;
        if beside.is_some() && matches!(self.below, Below::News) {
            if below.height >= LEAST_CARD_HEIGHT {
                pad(&mut below, LEAST_CARD_HEIGHT);
                below = card(canvas, below, "", canvas.palette.dim);
            } else {
                pad(&mut below, LEAST_TEXT_ROWS);
            }
        }
        Some(Room { beside, below })
    }

    /// Draws a row of fields where [`Self::draw`] has them, and leaves the place of their lists of
    /// ships free too. If that makes fewer than `least_rows` below them, it draws nothing.
    pub fn draw_without_ships(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        least_rows: u16,
    ) -> Option<Room> {
        let places = self.places(canvas, area).filter(|places| places.layout.is_of_game())?;
        let &(last, cell) = places.panels.last()?;
        let mut below = area;
        // The least size of a panel has one row for its ships.
        let height = self.panels.last()?.size(cell, places.layout.trim).height - 1;
        let fields = take_rows(&mut below, last.y - area.y + height);
        if below.height < least_rows {
            return None;
        }
        for panel in &mut self.panels {
            panel.chart = None;
        }
        self.draw_panels(canvas, &places);
        Some(Room { beside: places.beside.map(|list| list.intersection(fields)), below })
    }

    /// Whether the fields would be pictures in `area`, and not text.
    pub fn are_pictures(&self, canvas: &Canvas, area: Rect) -> bool {
        let places = self.places(canvas, area).filter(|_| !canvas.is_ascii());
        places.is_some_and(|places| places.panels.iter().all(|(_, cell)| cell.height > 1))
    }

    /// Whether the fields would stand two by two in `area`.
    pub fn is_square(&self, canvas: &Canvas, area: Rect) -> bool {
        self.places(canvas, area).is_some_and(|places| places.layout.is_square())
    }

    /// All the layouts, from the best to the smallest.
    fn layouts(&self, area: Rect) -> Vec<Layout> {
        let count = self.panels.len();
        let row = |beside, below| Layout::of_row(count, self.focus, beside, below, area.height);
        match self.beside {
            Beside::Columns(columns) => row(columns, self.below),
            Beside::MoveList { first_is_own } => {
                let wanted = match self.below {
                    Below::Exactly(rows) | Below::Between(_, rows) => rows,
                    // The news would like a row for each player.
                    Below::News => 4 + count as u16,
                };
                let whole = Layout::of_game(&self.panels, first_is_own, self.focus, self.below);
                [whole, row(0, Below::Between(1, wanted))].concat()
            }
        }
    }

    fn places(&self, canvas: &Canvas, area: Rect) -> Option<Places> {
        let panel = self.panels.first()?;
        self.layouts(area).into_iter().find_map(|layout| layout.places(canvas, panel, area))
    }

    fn draw_panels(&mut self, canvas: &mut Canvas, places: &Places) {
        canvas.drawn.cramped = places.layout.is_cramped(self.panels.len());
        // Two by two, a team has a column to itself.
        if let [first, _, third, fourth] = &mut self.panels[..]
            && first.picture.rules.allied(first.seat, fourth.seat)
            && places.layout.is_square()
        {
            std::mem::swap(third, fourth);
        }
        let first_shown = (self.focus + 1).saturating_sub(places.panels.len());
        for (panel, &(area, cell)) in self.panels.iter().skip(first_shown).zip(&places.panels) {
            panel.draw(canvas, area, cell, places.layout.trim);
        }
    }
}

/// Draws one field and a blank card, and gives the room inside the card. The card is as tall as the
/// field, or taller if `rows_at` asks for more at its inner width. There is none if the window is
/// too small.
pub fn field_and_card(
    canvas: &mut Canvas,
    area: Rect,
    panel: Panel,
    title: &str,
    rows_at: impl Fn(&Canvas, u16) -> u16,
) -> Option<Rect> {
    let narrow_field = panel.picture.rules.width() as u16 * 2 + 3;
    let columns = area.width.saturating_sub(narrow_field).clamp(NARROW_CARD, WIDE_CARD);
    let (beside, below) = (Beside::Columns(columns), Below::Between(0, 0));
    let room = Fields { panels: vec![panel], focus: 0, beside, below }.draw(canvas, area)?;
    let mut place = room.beside?;
    take_columns(&mut place, 1);
    let rows = rows_at(canvas, place.width.saturating_sub(CARD_EDGES.width));
    let height = place.height.max(rows + CARD_EDGES.height).min(area.height);
    let y = place.y.saturating_sub(height.saturating_sub(place.height) / 2);
    let y = y.min(area.bottom() - height).max(area.y);
    Some(card(canvas, Rect { y, height, ..place }, title, canvas.palette.accent))
}

/// Draws the field of `seat` into `grid`, with cells of the size `cell`. Cells of 6×3 and 4×2
/// characters are pictures in half blocks. Those of one row are text, as is all of ASCII.
pub fn draw_grid(canvas: &mut Canvas, picture: &FieldPicture, grid: Rect, cell: Size, seat: Seat) {
    match SpriteSet::for_cell(cell).filter(|_| !canvas.is_ascii()) {
        Some(sprites) => draw_in_pixels(canvas, picture, grid, sprites, seat),
        None => draw_in_text(canvas, picture, grid, cell),
    }
    if let Some(aim) = picture.aim {
        let Rect { x, y, .. } = cell_area(grid, cell, aim);
        let middle = Position::new(x + (cell.width - 1) / 2, y + (cell.height - 1) / 2);
        canvas.drawn.cursor = Some(middle);
    }
}

/// The characters of a whole field, in cells of the size `cell`.
pub(super) fn grid_size(rules: &Rules, cell: Size) -> Size {
    Size::new(rules.width() as u16 * cell.width, rules.height() as u16 * cell.height)
}

/// The characters of the cell `at`, in a grid of cells of the size `cell`.
pub(super) fn cell_area(grid: Rect, cell: Size, at: Cell) -> Rect {
    let x = grid.x + at.col() as u16 * cell.width;
    let y = grid.y + at.row() as u16 * cell.height;
    Rect::new(x, y, cell.width, cell.height)
}

fn draw_in_text(canvas: &mut Canvas, picture: &FieldPicture, grid: Rect, cell: Size) {
    let field = picture.rules.field();
    for at in field.iter() {
        CellPainter::new(canvas, picture, at, cell_area(grid, cell, at)).paint();
    }
    // The aim comes once more at the end, so that no neighbour's bracket covers its own.
    for at in field.iter().chain(picture.aim) {
        CellPainter::new(canvas, picture, at, cell_area(grid, cell, at)).emphasise();
    }
}
