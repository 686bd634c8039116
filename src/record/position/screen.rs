//! A field that was copied from the game's own screen, alone or with all that is around it.

use super::axis::{Heading, Label, labels_in};
use super::line::Line;
use super::{Meaning, Position, SIDE};
use crate::record::ReadError;
use crate::rules::{Cell, CellSet};

/// The sizes that a cell can have, as columns and lines.
const CELL_SIZES: [(usize, usize); 5] = [(1, 1), (2, 1), (3, 1), (4, 2), (6, 3)];
/// The columns from the start of a row's number to its first cell.
const NUMBER_MARGIN: usize = 3;
/// What stands before the title of the field that is being fired at.
const ACTIVE: [char; 2] = ['▶', '>'];

// What the cells are drawn with. Each list ends with the stand-ins that ASCII has for it.
const WOUNDS: &str = "╲╱x";
const CROSSES: &str = "╳X";
const WATER: &str = "•●▗▖·o.";
/// Hulls, pixels, the aim, grid lines, pencil notes and the figures of a hint.
const ORNAMENTS: &str = " ▐▌▒▀▄█▕◂■▪╸╹┛╻┓┃┫╺━┗┻┏┳┣╋[]()<+|%#=~!*0123456789";
/// What ASCII draws around a hull in a cell of several lines.
const OUTLINES: &str = "/\\-_";
/// The characters that tell this game's field from one that only has the same spacing.
const HALLMARKS: &str = "▐▌▀▄▕◂▗╲";

/// The position on the screen's only field or its active one, if the text is such a screen.
pub(super) fn read(lines: &[Line]) -> Result<Option<Position>, ReadError> {
    let mut fields = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        for heading in Heading::all_in(line) {
            fields.extend(ScreenField::under(&heading, lines, index));
        }
    }
    if !fields.iter().any(ScreenField::is_ours) {
        return Ok(None);
    }
    if fields.len() > 1 {
        fields.retain(ScreenField::is_active);
    }
    match &fields[..] {
        [field] => field.position().map(Some),
        _ => Err(ReadError::SeveralFields),
    }
}

/// Where a field lies in the text.
struct ScreenField<'a> {
    lines: &'a [Line],
    /// The index of the line with the letters.
    heading: usize,
    /// The column and the index of the line at which the first cell begins.
    left: usize,
    top: usize,
    cell_width: usize,
    cell_height: usize,
}

impl<'a> ScreenField<'a> {
    /// The field under a heading, if its letters and numbers stand as the game draws them.
    fn under(heading: &Heading, lines: &'a [Line], index: usize) -> Option<Self> {
        let first = heading.spans[0].start;
        let is_spaced_by = |width: usize| {
            heading.spans.iter().enumerate().all(|(col, span)| span.start == first + col * width)
        };
        let (cell_width, cell_height) = CELL_SIZES.into_iter().find(|it| is_spaced_by(it.0))?;
        if !heading.axis.is_lettered || !heading.axis.places.is_sorted() {
            return None;
        }
        // A frame takes a line between the letters and the cells.
        [index + 1, index + 2].into_iter().find_map(|top| {
            let left = if first == 0 {
                // A selection that begins at the first letter leaves out the spaces before it.
                let labels = labels_in(lines.get(top + (cell_height - 1) / 2)?);
                labels.into_iter().find(|(label, _)| *label == Label::Number(1))?.1.end + 1
            } else {
                first.checked_sub((cell_width - 1) / 2)?
            };
            let field = Self { lines, heading: index, left, top, cell_width, cell_height };
            let has_ten_rows = (0..SIDE).all(|row| field.has_number(row));
            (has_ten_rows && !field.has_number(SIDE)).then_some(field)
        })
    }

    fn at(&self, column: usize, line: usize) -> char {
        self.lines.get(line).map_or(' ', |line| line.at(column))
    }

    /// Whether a row's number is where the game puts it.
    fn has_number(&self, row: usize) -> bool {
        let Some(start) = self.left.checked_sub(NUMBER_MARGIN) else { return false };
        let line = self.top + row * self.cell_height + (self.cell_height - 1) / 2;
        let number = format!("{:>2}", row + 1);
        number.chars().zip(start..).all(|(digit, column)| self.at(column, line) == digit)
    }

    /// Whether its title, which is above it or at its right, is marked.
    fn is_active(&self) -> bool {
        let above = self.heading.checked_sub(1).map(|line| self.at(self.left, line));
        let beside = self.at(self.left + SIDE * self.cell_width + 2, self.heading + 1);
        let has_title_beside = self.top == self.heading + 1;
        above.is_some_and(|it| ACTIVE.contains(&it)) || has_title_beside && ACTIVE.contains(&beside)
    }

    /// Each cell with its characters, line after line.
    fn cells(&self) -> Vec<(Cell, String)> {
        let mut cells = Vec::new();
        for cell in (0..SIDE * SIDE).filter_map(|index| Cell::new(index % SIDE, index / SIDE)) {
            let left = self.left + cell.col() * self.cell_width;
            let top = self.top + cell.row() * self.cell_height;
            let mut text = String::new();
            for line in top..top + self.cell_height {
                text.extend((left..left + self.cell_width).map(|column| self.at(column, line)));
            }
            cells.push((cell, text));
        }
        cells
    }

    /// Whether the game drew it. If another program did, its marks mean other things.
    fn is_ours(&self) -> bool {
        let cells = self.cells();
        let count = |signs: &str| {
            cells.iter().filter(|(_, text)| text.contains(|c| signs.contains(c))).count()
        };
        // In ASCII the aim is a bracket, an arrow or a plus. Only hulls have brackets besides.
        let has_aim = match self.cell_width {
            1 => count("+") == 1,
            _ => (1..SIDE * SIDE / 2).contains(&count("[<")),
        };
        let is_hatched = cells.iter().any(|(_, text)| text.contains("╳▒") || text.contains("X%"));
        let is_open = |text: &str| text.chars().all(|c| " |".contains(c) || c.is_ascii_digit());
        let has_open_water = cells.iter().any(|(_, text)| is_open(text));
        count(HALLMARKS) > 0 || is_hatched || (has_open_water && (has_aim || self.is_active()))
    }

    fn position(&self) -> Result<Position, ReadError> {
        let mut position = Position::default();
        let mut hashes = CellSet::EMPTY;
        for (cell, text) in self.cells() {
            if let Some(mark) = text.chars().find(|&c| !self.may_have(c)) {
                let line = self.top + cell.row() * self.cell_height + 1;
                return Err(ReadError::UnknownMark { line, mark });
            }
            position.mark(cell, self.meaning(&text));
            if text == "#" {
                hashes.insert(cell);
            }
        }
        // In the narrowest cell `#` is a wreck, but in ASCII it is a pencil note or a ship afloat
        // too. Only a wreck has water all round.
        let field: CellSet = self.cells().into_iter().map(|(cell, _)| cell).collect();
        for cell in hashes.iter() {
            let ship = hashes.joined_to(cell);
            if (position.water | ship).covers(&(ship.grown_all_round() & field)) {
                position.killed.insert(cell);
            }
        }
        Ok(position)
    }

    /// Whether the game draws this character in cells of this size.
    fn may_have(&self, c: char) -> bool {
        [WOUNDS, CROSSES, WATER, ORNAMENTS].iter().any(|signs| signs.contains(c))
            || (self.cell_height > 1 && OUTLINES.contains(c))
    }

    fn meaning(&self, text: &str) -> Meaning {
        let has = |signs: &str| text.contains(|c| signs.contains(c));
        match text {
            _ if has(WOUNDS) => Meaning::Wounded,
            _ if has(CROSSES) && self.cell_height > 1 => Meaning::Killed,
            // In a cell of one line only colour may tell a wreck, but its halo closes it in.
            _ if has(CROSSES) => Meaning::Wounded,
            _ if has(WATER) || is_ring(text) => Meaning::Water,
            _ => Meaning::Unknown,
        }
    }
}

/// Whether it is the latest miss in a cell of two lines. The aim beside it may cover its corners.
fn is_ring(text: &str) -> bool {
    matches!(text.chars().collect::<Vec<_>>()[..], [_, '▀', '▀', _, _, '▄', '▄', _])
}
