//! A review's figures for each player.

use ratatui::layout::{Alignment, Rect};

use super::ReviewPage;
use crate::tui::canvas::{Canvas, centred, shortened, take_columns, take_rows};

const HEADING_WIDTH: u16 = 22;

impl ReviewPage {
    /// Draws the table of figures and the notes under it.
    pub(super) fn draw_summary(&self, canvas: &mut Canvas, area: Rect) {
        let locale = canvas.locale.for_width(self.before.rules().width());
        let palette = canvas.palette;
        let rows = locale.review_table(&self.review);
        let notes = locale.review_notes(&self.review, self.hints.len());
        let width = (area.width - 2).min(90);
        let column = (width.saturating_sub(HEADING_WIDTH) / self.names.len() as u16).min(18);
        let note_rows: usize = notes.iter().map(|note| canvas.wrap(note, width).len()).sum();
        let mut page = centred(area, width, (rows.len() + note_rows + 3) as u16);
        let mut table = centred(
            take_rows(&mut page, rows.len() as u16 + 2),
            HEADING_WIDTH + column * self.names.len() as u16,
            u16::MAX,
        );
        let names = (
            String::new(),
            self.names
                .iter()
                .map(|name| shortened(name, column.saturating_sub(1).into()))
                .collect(),
        );
        for (index, (heading, figures)) in [names].into_iter().chain(rows).enumerate() {
            let mut row = take_rows(&mut table, 1);
            // The headline figures stand on a band of sea.
            if matches!(index, 1 | 2) {
                canvas.fill(row, palette.sea[0]);
            }
            let style = [palette.accent, palette.miss.bold(), palette.miss.bold()]
                .get(index)
                .copied()
                .unwrap_or_default();
            canvas.left(
                take_columns(&mut row, HEADING_WIDTH),
                &heading,
                if index > 2 { palette.dim } else { style },
            );
            for figure in figures {
                canvas.parts(take_columns(&mut row, column), &[(figure, style)], Alignment::Right);
            }
        }
        for (index, note) in notes.iter().enumerate() {
            let is_verdict = index == 0 && self.review.verdict().is_some();
            canvas.paragraph(
                &mut page,
                note,
                if is_verdict { palette.good.bold() } else { palette.dim },
                Alignment::Center,
            );
        }
    }
}
