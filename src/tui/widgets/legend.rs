//! What the cells of a field mean, shown by samples that are drawn just as the field draws them.

use ratatui_core::layout::{Rect, Size};

use super::fields::{cell_area, draw_grid, grid_size};
use crate::picture::{FieldPicture, Sign, Tone};
use crate::rules::{Cell, CellSet, Role, Rules, Seat};
use crate::tui::canvas::{Canvas, StyledLine};

/// The columns between a sample and its words, and after the words.
const GAP: u16 = 2;
/// The samples stand on a classic field, on every second cell so that none touches another.
const SAMPLES_IN_A_ROW: usize = 5;

/// One kind of cell.
#[derive(Clone, Copy)]
enum Sample {
    Open(Sign),
    Closed(Sign),
    LatestMiss,
    Ship,
    Wreck,
}

/// The samples that some rules need, each with the key of its words.
pub struct Legend {
    entries: Vec<(Sample, &'static str)>,
    cell: Size,
}

impl Legend {
    /// The legend for fields of these rules whose cells have the size `cell`.
    pub fn new(rules: &Rules, cell: Size) -> Self {
        use Sample::{Closed, Open};
        let has = |role| rules.count(role) > 0;
        let all = [
            (true, Open(Sign::Blank), "legend-open"),
            (true, Closed(Sign::Miss), "legend-miss"),
            (true, Sample::LatestMiss, "legend-latest"),
            (true, Closed(Sign::Halo), "legend-halo"),
            (true, Sample::Ship, "legend-ship"),
            (true, Closed(Sign::Hit), "legend-wound"),
            (true, Sample::Wreck, "legend-wreck"),
            (true, Open(Sign::ShipGuess), "legend-ship-guess"),
            (true, Open(Sign::WaterGuess), "legend-water-guess"),
            (has(Role::Mine), Open(Sign::Unstruck(Role::Mine)), "legend-mine"),
            (has(Role::Mine), Closed(Sign::Struck(Role::Mine)), "legend-struck-mine"),
            (has(Role::Mine), Open(Sign::Revealed), "legend-revealed"),
            (has(Role::Sweeper), Open(Sign::Unstruck(Role::Sweeper)), "legend-sweeper"),
            (has(Role::Sweeper), Closed(Sign::Struck(Role::Sweeper)), "legend-struck-sweeper"),
            (has(Role::Sweeper), Closed(Sign::GivenMine), "legend-given-mine"),
            (has(Role::Submarine), Open(Sign::Unstruck(Role::Submarine)), "legend-submarine"),
            (has(Role::Submarine), Closed(Sign::Struck(Role::Submarine)), "legend-sunk-submarine"),
            (has(Role::Submarine), Open(Sign::Shaded), "legend-shaded"),
            (rules.turn().is_volley(), Open(Sign::Marked), "legend-marked"),
            (
                rules.tells_only_counts(),
                Closed(Sign::Volley { number: 7, hits: 2 }),
                "legend-volley",
            ),
        ];
        let needed = all.into_iter().filter(|&(is_needed, ..)| is_needed);
        Self { entries: needed.map(|(_, sample, key)| (sample, key)).collect(), cell }
    }

    /// The samples and their words, in as many columns as fit `width`.
    pub fn lines(&self, canvas: &Canvas, width: u16) -> Vec<StyledLine> {
        let words: Vec<_> = self.entries.iter().map(|(_, key)| t!(canvas.locale, key)).collect();
        let words_width = words.iter().map(|label| canvas.width(label)).max().unwrap_or(0);
        let across = usize::from((width + GAP) / (self.cell.width + words_width + 2 * GAP)).max(1);
        let down = self.entries.len().div_ceil(across);
        let height = usize::from(self.cell.height);
        // Pictures would merge without a blank line between them.
        let pitch = height + usize::from(height > 1);
        let mut lines = vec![StyledLine::new(); (down - 1) * pitch + height];
        for (index, (sample, words)) in self.samples(canvas).into_iter().zip(words).enumerate() {
            let start = (index / down) as u16 * (self.cell.width + words_width + 2 * GAP);
            for (row, sample_row) in sample.into_iter().enumerate() {
                let line = &mut lines[index % down * pitch + row];
                let blank = start.saturating_sub(canvas.parts_width(line));
                line.push((" ".repeat(blank.into()), canvas.palette.page));
                line.extend(sample_row);
                if row == (height - 1) / 2 {
                    line.push((" ".repeat(GAP.into()) + &words, canvas.palette.page));
                }
            }
        }
        lines
    }

    /// The rows of each sample, cut out of one field that has them all.
    fn samples(&self, canvas: &Canvas) -> Vec<Vec<StyledLine>> {
        let rules = Rules::classic();
        let place = |index| Cell::new(index % SAMPLES_IN_A_ROW * 2, index / SAMPLES_IN_A_ROW * 2);
        let cells: Vec<_> = (0..self.entries.len()).filter_map(place).collect();
        let mut picture = FieldPicture::blank(&rules);
        for (&at, &(sample, _)) in cells.iter().zip(&self.entries) {
            sample.put(&mut picture, at);
        }
        let grid = Rect::from(grid_size(&rules, self.cell));
        let field =
            canvas.off_screen(grid, |canvas| draw_grid(canvas, &picture, grid, self.cell, Seat(0)));
        let copy = |row: Rect| {
            row.positions().map(|at| (field[at].symbol().to_owned(), field[at].style())).collect()
        };
        cells.iter().map(|&at| cell_area(grid, self.cell, at).rows().map(copy).collect()).collect()
    }
}

impl Sample {
    fn put(self, picture: &mut FieldPicture, at: Cell) {
        let boat = CellSet::from_iter([at]);
        match self {
            Self::Open(sign) => picture.sign(at, sign),
            Self::Closed(sign) => {
                picture.sign(at, sign);
                picture.close([at]);
            }
            Self::LatestMiss => {
                Self::Closed(Sign::Miss).put(picture, at);
                picture.light([at]);
            }
            Self::Ship => picture.hull(&boat, Tone::Afloat),
            Self::Wreck => {
                Self::Closed(Sign::Hit).put(picture, at);
                picture.hull(&boat, Tone::Wreck);
            }
        }
    }
}
