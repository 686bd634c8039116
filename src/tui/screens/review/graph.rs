//! The graph of the chances to win, with the mistakes under it.

use ratatui_core::layout::{Alignment, Rect};

use super::{ReviewMode, ReviewPage};
use crate::review::Grade;
use crate::rules::Seat;
use crate::text::Locale;
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::widgets::bar_chart::BarChart;

impl ReviewPage {
    /// Draws each side's chance just before the move on view, and a bar for each move.
    pub(super) fn draw_graph(&self, canvas: &mut Canvas, mut area: Rect, locale: Locale) {
        let palette = canvas.palette;
        let seats = self.seats_on_the_graph();
        let now = |&seat: &Seat| {
            let chance = self.review.chance_after(self.at, seat);
            format!(
                "{} {}",
                self.names[seat],
                chance.map_or("…".into(), |it| locale.percent(it, 0))
            )
        };
        let caption = [
            (t!(locale, "review-chances") + " ", palette.dim),
            (locale.list(seats.iter().map(now)), palette.page),
        ];
        let fits = canvas.parts_width(&caption) <= area.width;
        canvas.parts(take_rows(&mut area, 1), &caption[usize::from(!fits)..], Alignment::Left);

        // While a move is tried again, what came after it would give its answer away.
        let last = if matches!(self.mode, ReviewMode::Trying(_)) { self.at } else { self.moves() };
        let point = |moves| self.review.chance_after(moves, seats[0]).filter(|_| moves <= last);
        let points: Vec<_> = (0..=self.moves()).map(point).collect();
        let is_mistake = |&index: &usize| self.review.grade_at(index) == Some(Grade::Mistake);
        let mistakes: Vec<_> = (0..self.moves()).filter(is_mistake).collect();
        let scale = match seats[..] {
            [top, bottom] if area.width > 60 => [top, bottom].map(|seat| self.names[seat].clone()),
            _ => [1.0, 0.0].map(|share| locale.percent(share, 0)),
        };
        BarChart { points: &points, scale, marked: Some(self.at), questioned: &mistakes }
            .draw(canvas, area);
    }

    /// With two sides, one graph shows both. With more, it follows the player who moves.
    fn seats_on_the_graph(&self) -> Vec<Seat> {
        let rules = self.before.rules();
        let rivals: Vec<_> = (0..rules.seats()).filter(|&seat| !rules.allied(0, seat)).collect();
        if rivals.iter().all(|&seat| rules.allied(rivals[0], seat)) {
            vec![0, rivals[0]]
        } else {
            vec![self.before.table().to_move().unwrap_or(0)]
        }
    }
}
