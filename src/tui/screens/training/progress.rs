//! The screen of the players' progress.

use ratatui_core::layout::{Rect, Size};

use super::PuzzlePage;
use crate::session::ProgressReviews;
use crate::text::Locale;
use crate::training::Progress;
use crate::tui::action::{Action, cycled};
use crate::tui::canvas::{Canvas, centred, shortened, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screens::{NAME_WIDTH, Page, Step};
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::charts::{LARGE_FIGURE_ROWS, TrendChart, large_figure};
use crate::tui::widgets::list::change;
use crate::tui::widgets::page::{CARD_EDGES, Prose, card, message_page, page, take_card_columns};

const PAGE: Size = Size::new(110, 30);
const FIGURE_WIDTH: u16 = 24;
/// On a narrower page the words have the whole width.
const WIDE: u16 = 70;

/// One player's figure, rank, habit and trend.
pub struct ProgressPage {
    reviews: ProgressReviews,
    players: Vec<Progress>,
    shown: usize,
}

impl ProgressPage {
    pub fn new(context: &Context) -> Self {
        Self {
            reviews: ProgressReviews::start(&context.session_options()),
            players: Vec::new(),
            shown: 0,
        }
    }

    fn draw_player(&self, canvas: &mut Canvas, area: Rect, progress: &Progress) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let mut words = Prose::default();
        for (index, line) in locale.progress(progress).into_iter().enumerate() {
            words.push(line, if index == 0 { palette.good.bold() } else { palette.page });
        }
        let mut page = page(canvas, area, PAGE);
        let figure_width = if page.width >= WIDE { FIGURE_WIDTH } else { 0 };
        let rows = words.rows(canvas, page.width - figure_width - CARD_EDGES.width - 1);
        let mut top = take_rows(&mut page, rows.max(LARGE_FIGURE_ROWS + 2) + CARD_EDGES.height);
        if figure_width > 0 {
            let place = take_card_columns(&mut top, figure_width);
            let inside = card(canvas, place, &t!(locale, "progress-figure-title"), palette.accent);
            let figure = progress.figure().map_or("-".into(), |figure| locale.decimal(figure, 1));
            large_figure(
                canvas,
                centred(inside, inside.width, LARGE_FIGURE_ROWS),
                &figure,
                palette.strong,
            );
        }
        let mut inside = card(canvas, top, &shortened(&progress.name, NAME_WIDTH), palette.accent);
        words.draw(canvas, &mut inside);

        if page.height > CARD_EDGES.height {
            let inside = card(canvas, page, &t!(locale, "progress-chart"), palette.accent);
            let costs: Vec<_> = progress.scores.iter().map(|score| score.cost).collect();
            TrendChart { values: &costs, unit: "", style: palette.good }.draw(canvas, inside);
        }
    }
}

impl Page for ProgressPage {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if self.players.len() > 1 {
            bindings.push(Binding::left_right("key-player"));
        }
        if !self.players.is_empty() {
            bindings.push(Binding::enter("key-puzzles"));
        }
        bindings.push(Binding::escape("key-back"));
        bindings
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        vec![t!(locale, "help-progress")]
    }

    fn tick(&mut self, context: &mut Context) {
        self.reviews.poll();
        self.players = self.reviews.players();
        if let Some(error) = self.reviews.take_error() {
            context.notify(context.locale().store_error(&error));
        }
    }

    fn tick_in_background(&mut self, context: &mut Context) {
        self.tick(context);
    }

    #[cfg(test)]
    fn is_busy(&self, _: std::time::Instant) -> bool {
        self.reviews.pending() > 0
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        match (action, self.players.get(self.shown)) {
            (Action::Back, _) => return Step::Close,
            (Action::Accept, Some(player)) => {
                return Step::Open(PuzzlePage::of_player(&player.name, None, context).into());
            }
            (_, Some(_)) => {
                self.shown = cycled(self.shown, change(action).unwrap_or(0), self.players.len())
            }
            _ => {}
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let locale = canvas.locale;
        let title = t!(locale, "menu-progress");
        let pending = self.reviews.pending();
        let status = if pending > 0 {
            Some(t!(locale, "stats-reviewing", games = pending))
        } else {
            let place =
                t!(locale, "stats-player", place = self.shown + 1, count = self.players.len());
            Some(place).filter(|_| self.players.len() > 1)
        };
        title_bar(canvas, &mut area, &title, status.map(|it| (it, canvas.palette.accent)));
        match self.players.get(self.shown) {
            Some(progress) if !progress.scores.is_empty() || pending == 0 => {
                self.draw_player(canvas, area, progress)
            }
            _ => {
                let key = if pending > 0 { "progress-reviewing" } else { "progress-none" };
                message_page(canvas, area, &title, Prose::of(t!(locale, key), canvas.palette.page));
            }
        }
    }
}
