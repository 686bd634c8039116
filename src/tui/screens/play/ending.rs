//! The end of a game, when all the sheets are shown.

use ratatui::layout::{Alignment, Rect};
use seabattle::rules::{Fleet, PartialGame, Seat};

use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, pad, take_rows};
use crate::tui::keys::{Binding, OnBar};
use crate::tui::widgets::fields::{Fields, Panel};
use crate::tui::widgets::picture::FieldPicture;

/// The keys that work once the game is over.
pub fn bindings() -> Vec<Binding> {
    vec![
        Binding::letter('r', Action::Rematch, "key-rematch"),
        Binding::letter('v', Action::Review, "key-review"),
        Binding::letter('p', Action::Replay, "key-replay"),
        Binding::tab("key-field").on_bar(OnBar::IfCramped),
        Binding::escape("key-menu"),
    ]
}

/// A finished game, with the score of the series.
pub struct Ending<'a> {
    pub game: &'a PartialGame,
    pub names: &'a [String],
    pub score: Vec<usize>,
    pub focus: Seat,
    /// What the opened sheets have shown, a sentence each.
    pub findings: Vec<String>,
    /// False while a sheet that could change the result is on its way.
    pub is_decided: bool,
}

impl Ending<'_> {
    /// Draws every fleet, the winners and each player's figures.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let table = self.game.table();
        let panel = |seat: Seat| {
            let mut picture =
                FieldPicture::of(&table.charts()[seat], self.game.fleet(seat).map(Fleet::draft));
            let last =
                table.log().last().filter(|announcement| announcement.event.target() == Some(seat));
            picture.light(last.iter().flat_map(|announcement| announcement.event.cells()));
            Panel {
                seat,
                title: t!(locale, "fleet-of", name = self.names[seat]),
                picture,
                chart: None,
                active: false,
            }
        };
        let seats = 0..self.names.len();
        let rows = seats.len() as u16;
        let findings = self.findings.join(" ");
        let finding_rows = if findings.is_empty() {
            0
        } else {
            canvas.wrap(&findings, area.width.min(76)).len() as u16
        };
        let fields = Fields {
            panels: seats.clone().map(panel).collect(),
            focus: self.focus,
            below: 2..=rows + 4 + finding_rows,
            beside: 0,
        };
        let Some(mut below) = fields.draw(canvas, area).map(|rest| rest.below) else { return };
        if self.is_decided && below.height >= rows + 2 + finding_rows.max(1) {
            pad(&mut below, rows + 2 + finding_rows);
            let score: Vec<_> = self.score.iter().map(ToString::to_string).collect();
            let parts = [
                (format!(" {}! ", locale.winners_of(table, self.names)), palette.selected),
                (
                    format!("  {}", t!(locale, "ending-score", score = score.join(" : "))),
                    palette.strong,
                ),
            ];
            canvas.parts(take_rows(&mut below, 2), &parts, Alignment::Center);
        }
        if finding_rows > 0 {
            canvas.paragraph(&mut below, &findings, palette.strong, Alignment::Center);
        }
        // The findings matter more than the figures.
        if finding_rows > 0 && below.height < rows {
            return;
        }
        for seat in seats {
            let line = locale.shots_and_hits(table, seat, &self.names[seat]);
            canvas.centre(take_rows(&mut below, 1), &line, palette.page);
        }
    }
}
