//! Drawing the battle.

use std::time::Instant;

use ratatui_core::layout::Rect;

use super::Battle;
use super::prompt::draw_news;
use super::visible_game::{BattleStage, VisibleGame};
use crate::rules::{Cell, Mark, Seat};
use crate::session::{Guess, Hint};
use crate::text::Locale;
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::widgets::fields::{Below, Beside, Fields, Panel};
use crate::tui::widgets::log::MoveLog;
use crate::tui::widgets::move_list::{ListPosition, MoveList};
use crate::tui::widgets::picture::{FieldPicture, Sign};

impl Battle {
    /// Draws the fields, the moves and the prompt. `whole` is `area` with the title bar.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        whole: Rect,
        area: Rect,
        game: &VisibleGame,
        now: Instant,
    ) {
        let locale = canvas.locale.for_width(game.rules().width());
        let order = game.field_order();
        let panels = order.iter().map(|&seat| self.panel(locale, game, seat, now)).collect();
        let focus = order.iter().position(|&seat| seat == self.focus(game)).unwrap_or(0);
        let beside = Beside::MoveList { first_is_own: game.view.is_some() };
        let fields = Fields { panels, focus, beside, below: Below::News };
        let Some(mut room) = fields.draw(canvas, area) else { return };
        let Some(list_area) = room.beside else {
            let log = MoveLog { table: game.table, names: game.names, reader: game.viewer() };
            let row = log.draw_above_prompt(canvas, whole, room.below);
            return self.draw_prompt(canvas, row, game);
        };
        let list = MoveList {
            rules: game.rules(),
            moves: game.table.log(),
            names: game.names,
            position: ListPosition::Back(self.scrolled_back),
            marks: None,
        };
        list.draw(canvas, list_area);
        self.draw_prompt(canvas, take_rows(&mut room.below, 1), game);
        draw_news(canvas, room.below, game);
    }

    /// A seat's field with the aim, the marks and the hint that belong on it.
    pub fn panel<'a>(
        &self,
        locale: Locale,
        game: &VisibleGame<'a>,
        seat: Seat,
        now: Instant,
    ) -> Panel<'a> {
        let table = game.table;
        let name = &game.names[seat];
        let chart = &table.charts()[seat];
        let own = game.view.filter(|view| view.seat() == seat);
        let mut picture = FieldPicture::of(chart, own.map(|view| view.fleet().draft()));
        let aim = self
            .aim(game)
            .filter(|(target, _)| *target == seat && game.stage == BattleStage::Aiming);
        let volley = aim.as_ref().and_then(|(_, aim)| volley_at(game, seat, aim.at));
        if let Some(index) = volley {
            picture.light(chart.tallies()[index].cells.iter().copied());
        } else if let Some(view) = own
            && game.owes_penalty()
        {
            picture.light(view.revealable().iter());
        } else {
            picture.light_latest(table, seat);
        }
        if let Some(viewer) = game.viewer() {
            draw_guesses(&mut picture, game.pencil.guesses(viewer, seat));
        }
        if let Some(Hint::Ready(chances)) = self.hints.current()
            && aim.is_some()
        {
            picture.heat(&chart.open(), |cell| chances.at(cell));
            picture.best_cell = chances.likeliest(&chart.open());
        }
        if let Some((_, aim)) = &aim {
            for &mark in &self.marks {
                picture.sign(mark, Sign::Marked);
            }
            picture.aim = Some(aim.at);
        }
        if let Some(latest) = table.log().last()
            && latest.event.target() == Some(seat)
            && let Some(frame) = self.shot_animation.frame(now)
        {
            picture.animate(&latest.event, frame);
        }
        let key = match game.viewer() {
            _ if own.is_some() => "own-fleet",
            _ if !table.in_play(seat) => "waters-out",
            Some(viewer) if game.view.is_some() && game.rules().allied(viewer, seat) => {
                "waters-partner"
            }
            _ => "waters-of",
        };
        Panel {
            seat,
            title: t!(locale, key, name = name),
            picture,
            chart: Some(chart),
            active: aim.is_some(),
        }
    }
}

/// The index of the volley that covered a cell.
pub(super) fn volley_at(game: &VisibleGame, seat: Seat, at: Cell) -> Option<usize> {
    let Mark::Volley(index) = game.table.charts()[seat].mark(at) else { return None };
    Some(index)
}

/// Draws pencil marks, except on cells whose answer is known.
pub fn draw_guesses(picture: &mut FieldPicture, guesses: impl Iterator<Item = (Cell, Guess)>) {
    for (at, guess) in guesses {
        if matches!(picture.at(at).sign, Sign::Blank | Sign::Shaded | Sign::Volley { .. }) {
            picture.sign(at, if guess == Guess::Ship { Sign::ShipGuess } else { Sign::WaterGuess });
        }
    }
}
