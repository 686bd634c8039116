//! The title bar, the two fields and the moves.

use std::time::Instant;

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::{Mode, PaperGame};
use crate::picture::{FieldPicture, Sign};
use crate::play::Question;
use crate::rules::{Chart, Seat, Table};
use crate::session::Hint;
use crate::text::Locale;
use crate::tui::canvas::{Canvas, centred, take_rows};
use crate::tui::context::Context;
use crate::tui::screens::battle::draw_guesses;
use crate::tui::screens::ending::{BattleLayout, FinishedGame};
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::fields::{Below, Beside, Fields, Panel};
use crate::tui::widgets::log::MoveLog;
use crate::tui::widgets::move_list::{ListPosition, MoveList};
use crate::tui::widgets::page::card;

/// The rows under the fields.
const TEXT_ROWS: u16 = 7;
/// From this height on they are one more, which lets the called cell be twice as large.
const TALL: u16 = 34;
/// The rows that a question needs, and the most that the latest turns get above it.
const QUESTION_ROWS: u16 = 4;
const LOG_ROWS: u16 = 2;

fn text_rows(area: Rect) -> u16 {
    TEXT_ROWS + u16::from(area.height >= TALL)
}

impl PaperGame {
    pub(super) fn draw_screen(&self, canvas: &mut Canvas, whole: Rect, context: &Context) {
        let locale = self.locale(context);
        let session = &self.game;
        let mut area = whole;
        let status = self.status(canvas, context.now);
        title_bar(canvas, &mut area, &self.subject(locale), status);
        let shows_ending =
            matches!(self.mode, Mode::Playing) && !self.ending.is_landing(context.now);
        if let Some(editor) = self.editor() {
            let title = t!(locale, "fleet-of", name = self.names[editor.seat]);
            editor.draw(canvas, area, title, context);
        } else if let Some(game) = session.finished_game().filter(|_| shows_ending) {
            let finished = FinishedGame {
                session,
                game,
                names: &self.names,
                viewer: session.people().next(),
                layout: BattleLayout {
                    first_is_own: false,
                    below: Below::Exactly(text_rows(area)),
                    scrolled_back: self.battle.scrolled_back,
                },
                findings: self.findings(locale),
                standings: self.standings.as_ref(),
                is_decided: true,
            };
            finished.draw(canvas, area, self.ending, context.now);
        } else if let Some(table) = session.table() {
            self.draw_game(canvas, whole, area, table, context);
        } else {
            let key = if matches!(self.task(), Question::Wait(_)) {
                "play-waiting"
            } else {
                "play-stalled"
            };
            canvas.centre(centred(area, area.width, 1), &t!(locale, key), canvas.palette.dim);
        }
    }

    fn subject(&self, locale: Locale) -> String {
        let rules = self.game.rules();
        let kind = if self.is_score_sheet() { "paper-title-sheet" } else { "paper-title" };
        let series = locale.series(&self.game, &self.names);
        let mut parts = vec![t!(locale, kind), locale.rules_name(rules)];
        parts.extend(series);
        parts.join(" · ")
    }

    /// Whose turn it is or who has won, as a badge in that player's colour.
    fn status(&self, canvas: &Canvas, now: Instant) -> Option<(String, Style)> {
        let (locale, palette) = (canvas.locale, canvas.palette);
        let table = self.game.table()?;
        let (words, style) = match table.to_move() {
            _ if self.game.is_unsaved() => (t!(locale, "status-unsaved"), palette.wound),
            Some(seat) => {
                (t!(locale, "status-to-move", name = self.names[seat]), palette.badge(seat))
            }
            None if self.ending.is_landing(now) => return None,
            None => {
                let conclusion = self.game.conclusion();
                let badge = palette.badge(*conclusion.winners().first()?);
                (locale.conclusion(&conclusion, &self.names), badge)
            }
        };
        Some((format!(" {words} "), style))
    }

    /// The seat whose field the question is about.
    fn field_in_question(&self) -> Option<Seat> {
        match (&self.mode, self.task()) {
            (Mode::Choosing(offers), _) => Some(offers.field()),
            (Mode::Playing, Question::Answer { field, .. }) => Some(field),
            (Mode::Playing, _) => self.known_target().or(self.aimed_field()),
            _ => self.aimed_field(),
        }
    }

    fn draw_game(
        &self,
        canvas: &mut Canvas,
        whole: Rect,
        area: Rect,
        table: &Table,
        context: &Context,
    ) {
        let first = self.game.people().next().unwrap_or_default();
        let seats: Vec<_> = self.game.rules().seats_from(first).collect();
        let charts: Vec<_> =
            seats.iter().filter_map(|&seat| self.game.answered_chart(seat)).collect();
        let panel = |(&seat, chart)| self.panel(seat, chart, table, context);
        let in_question = self.field_in_question();
        let fields = Fields {
            panels: seats.iter().zip(&charts).map(panel).collect(),
            focus: seats.iter().position(|&seat| Some(seat) == in_question).unwrap_or(0),
            beside: Beside::MoveList { first_is_own: false },
            below: Below::Exactly(text_rows(area)),
        };
        let Some(room) = fields.draw(canvas, area) else { return };
        let mut below = room.below;
        if let Some(list_area) = room.beside {
            self.move_list(table).draw(canvas, list_area);
            below = card(canvas, below, "", canvas.palette.dim);
        } else if below.height > QUESTION_ROWS && !matches!(self.mode, Mode::Choosing(_)) {
            let spare = below.height - QUESTION_ROWS;
            let log_area = Rect { height: spare.min(LOG_ROWS), ..take_rows(&mut below, spare) };
            MoveLog { table, names: &self.names, reader: None }.draw(canvas, log_area);
        }
        self.draw_question(canvas, whole, below, context);
    }

    fn move_list<'a>(&'a self, table: &'a Table) -> MoveList<'a> {
        let position = match (&self.mode, &self.aim) {
            (&Mode::Correcting(field), Some(aim)) => ListPosition::AtShot(field, aim.at),
            _ => ListPosition::Back(self.battle.scrolled_back),
        };
        MoveList {
            rules: table.rules(),
            moves: table.log(),
            names: &self.names,
            position,
            marks: None,
        }
    }

    fn panel<'a>(
        &'a self,
        seat: Seat,
        chart: &'a Chart,
        table: &Table,
        context: &Context,
    ) -> Panel<'a> {
        let locale = self.locale(context);
        let active = self.field_in_question() == Some(seat);
        let mut picture = match self.firing().filter(|_| active) {
            Some(game) => self.battle.panel(locale, &game, seat, context.now).picture,
            None => self.picture(seat, chart, table),
        };
        if self.game.own_fleet(seat).is_some() {
            // A fleet that answers for itself has yet to answer the shots that wait.
            for at in self.game.waiting_shots(seat.other()) {
                picture.sign(at, Sign::Marked);
            }
        }
        if let Some(landing) = &self.landing
            && landing.event.target() == Some(seat)
            && let Some(frame) = landing.animation.frame(context.now)
        {
            picture.animate(&landing.event, frame);
        }
        let is_own = !self.is_score_sheet() && self.game.people().next() == Some(seat);
        let key = if is_own { "paper-own-field" } else { "waters-of" };
        let title = t!(locale, key, name = self.names[seat]);
        Panel { seat, title, picture, chart: Some(chart), active }
    }

    fn picture(&self, seat: Seat, chart: &Chart, table: &Table) -> FieldPicture {
        let mut picture = FieldPicture::of_chart(chart);
        draw_guesses(&mut picture, self.game.pencil().guesses(seat.other(), seat));
        if let Mode::Choosing(offers) = &self.mode {
            if offers.field() == seat {
                offers.show_on(&mut picture);
            }
            return picture;
        }
        let waiting = self.game.waiting_shots(seat.other());
        if waiting.is_empty() {
            picture.light_latest(table, seat);
        }
        picture.light(waiting);
        if let Some(Question::Answer { field, at }) = self.present_task()
            && field == seat
        {
            picture.sign(at, Sign::Marked);
            picture.aim = Some(at);
        }
        if self.aimed_field() == Some(seat) {
            picture.aim = self.aim.as_ref().map(|aim| aim.at);
            if let Some(Hint::Ready(chances)) = self.battle.hints.current() {
                picture.heat(&chart.open(), |cell| chances.at(cell));
                picture.best_cell = chances.likeliest(&chart.open());
            }
        }
        picture
    }
}
