//! The words under the fields: what is asked, and what the player should know about it.

use ratatui_core::layout::{Alignment, Rect};

use super::question_card::{Button, Note, QuestionCard};
use super::{Mode, PaperGame, Remark};
use crate::play::Question;
use crate::rules::{Cell, Duty, Seat, other_seat};
use crate::text::Locale;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::screens::battle::describe_hint;
use crate::tui::widgets::aim::what_is_at;

/// The column and the row of the cell that shows how a cell is typed.
const EXAMPLE: (usize, usize) = (4, 4);

impl PaperGame {
    /// Draws the question in `area`. `whole` is the screen above the key bar.
    pub(super) fn draw_question(
        &self,
        canvas: &mut Canvas,
        whole: Rect,
        area: Rect,
        context: &Context,
    ) {
        let locale = self.locale(context);
        let palette = canvas.palette;
        let mover = self.game.table().and_then(|table| table.to_move());
        let mover_style = mover.map_or(palette.strong, |seat| palette.player(seat));
        let (buttons, style) = match &self.mode {
            Mode::Choosing(offers) => (
                Button::choices(offers.labels(locale), offers.chosen),
                if offers.is_about_a_slip() { palette.bad.bold() } else { palette.strong },
            ),
            Mode::Correcting(_) => (Button::keys(&self.main_keys(context), locale), palette.accent),
            _ => (Button::keys(&self.main_keys(context), locale), mover_style),
        };
        let card = QuestionCard {
            large: self.large_cell(locale),
            style,
            buttons,
            note: self.note(locale),
        };
        let row = card.draw(canvas, whole, area);
        if let Some(game) = self.firing() {
            return self.battle.draw_prompt(canvas, row, &game);
        }
        let mut parts = vec![(self.question(locale), style)];
        if self.aimed_field().is_some() {
            let echo = self.aim.as_ref().map(|aim| aim.echo(self.game.rules(), locale));
            parts.push((format!(" {}", echo.as_deref().unwrap_or("_")), palette.accent));
        }
        if let Some(about) = self.about_chosen_cell(locale) {
            let part = (format!(" · {about}"), palette.dim);
            if canvas.parts_width(&parts) + canvas.width(&part.0) <= row.width {
                parts.push(part);
            }
        }
        canvas.parts(row, &parts, Alignment::Left);
    }

    /// The field and the cell that the player has chosen, once its name is whole.
    fn chosen_cell(&self, locale: Locale) -> Option<(Seat, Cell)> {
        let aim = self.aim.as_ref().filter(|aim| aim.is_on_its_cell(self.game.rules(), locale))?;
        Some((self.aimed_field()?, aim.at))
    }

    /// What is set in large letters: the cell that an answer would be about.
    fn large_cell(&self, locale: Locale) -> Option<String> {
        match (&self.mode, self.task()) {
            (Mode::Playing, Question::Answer { at, .. }) => Some(locale.cell(at)),
            (Mode::Correcting(_), _) | (Mode::Playing, Question::ShotAndAnswer(_)) => {
                Some(self.chosen_cell(locale).map_or("?".into(), |(_, at)| locale.cell(at)))
            }
            _ => None,
        }
    }

    fn question(&self, locale: Locale) -> String {
        let Some(table) = self.game.table() else { return String::new() };
        let mover = table.to_move().unwrap_or(0);
        let name = &self.names[mover];
        let question = match (&self.mode, self.task()) {
            (Mode::Choosing(offers), _) => return offers.question(locale),
            (Mode::Correcting(_), _) => return t!(locale, "paper-prompt-correction"),
            (_, Question::Answer { at, .. }) => {
                t!(locale, "paper-prompt-answer", name = name, cell = locale.cell(at))
            }
            (_, Question::ShotAndAnswer(_)) => t!(locale, "paper-prompt-shot", name = name),
            (_, Question::Move(Duty::MinePenalty)) => {
                t!(locale, "paper-prompt-mine", name = name)
            }
            (_, Question::Move(Duty::SweeperPenalty)) => {
                t!(locale, "paper-prompt-sweeper", name = name)
            }
            (_, Question::Wait(_)) => return t!(locale, "prompt-watching", name = name),
            _ => return String::new(),
        };
        match table.duty() {
            Some(Duty::Volley(size)) => {
                let number = self.game.waiting_shots(mover).len() + 1;
                t!(locale, "paper-in-salvo", number = number, size = size, question = question)
            }
            _ => question,
        }
    }

    fn about_chosen_cell(&self, locale: Locale) -> Option<String> {
        let (field, at) = self.chosen_cell(locale)?;
        match (&self.mode, self.task()) {
            (Mode::Correcting(_), _) => Some(match self.game.answer_at(field, at) {
                Some(call) => t!(locale, "paper-was", answer = locale.outcome(call.outcome)),
                None => t!(locale, "paper-was-not-answered"),
            }),
            (_, Question::ShotAndAnswer(_)) => {
                Some(what_is_at(locale, &self.game.answered_chart(field)?, at))
            }
            _ => None,
        }
    }

    fn note(&self, locale: Locale) -> Note {
        let waiting = self.waiting_shots(locale).filter(|_| matches!(self.mode, Mode::Playing));
        match (&self.remark, waiting) {
            (Some(Remark::Refused(reason)), _) => Note::Refusal(reason.clone()),
            (Some(Remark::Done(news)), Some(waiting)) => Note::News(format!("{news} {waiting}")),
            (Some(Remark::Done(news)), None) => Note::News(news.clone()),
            (None, waiting) => match self.hint(locale).or(waiting) {
                Some(news) => Note::News(news),
                None => Note::Advice(self.advice(locale)),
            },
        }
    }

    fn hint(&self, locale: Locale) -> Option<String> {
        let Question::ShotAndAnswer(field) = self.present_task()? else { return None };
        describe_hint(locale, self.battle.hints.current()?, &self.game.answered_chart(field)?)
    }

    /// How many shots a correction has left waiting for their turn, if any.
    pub(super) fn waiting_shots(&self, locale: Locale) -> Option<String> {
        let table = self.game.table()?;
        let count = |seat| {
            let is_refused = self.refused.is_some_and(|(field, _)| field == other_seat(seat));
            self.game.waiting_shots(seat).len() + usize::from(is_refused)
        };
        // The question counts the first shots of the salvo that is being entered.
        let is_in_salvo =
            |seat| table.to_move() == Some(seat) && matches!(table.duty(), Some(Duty::Volley(_)));
        let seat = self.game.seats().find(|&seat| !is_in_salvo(seat) && count(seat) > 0)?;
        let key = if table.to_move().is_some() { "paper-waiting" } else { "paper-left-over" };
        Some(t!(locale, key, name = self.names[seat], shots = count(seat)))
    }

    /// How to do what is asked.
    fn advice(&self, locale: Locale) -> String {
        let duty = self.game.table().and_then(|table| table.duty());
        let is_salvo = matches!(duty, Some(Duty::Volley(_)));
        let is_closed = self.chosen_cell(locale).is_some_and(|(field, at)| {
            self.game.answered_chart(field).is_some_and(|chart| !chart.open().contains(at))
        });
        let key = match (&self.mode, self.task()) {
            (Mode::Choosing(offers), _) if offers.is_about_a_slip() => "paper-how-slip",
            (Mode::Choosing(_), _) => "paper-how-ship",
            (Mode::Correcting(_), _) => "paper-how-correct",
            (_, Question::Over | Question::Stalled | Question::Fleet) => return String::new(),
            (_, Question::Answer { .. }) if matches!(duty, Some(Duty::DyingShot(_))) => {
                "paper-how-dying"
            }
            (_, Question::Answer { .. } | Question::Wait(_)) => "paper-never-told",
            (_, Question::ShotAndAnswer(_)) if is_closed && !is_salvo => "paper-how-wasted",
            (_, Question::ShotAndAnswer(_)) if self.may_change_first() => "paper-how-first",
            (_, Question::ShotAndAnswer(_)) => "paper-how-shot",
            (_, Question::Move(Duty::Volley(_))) => "paper-how-salvo",
            (_, Question::Move(duty)) if duty.is_penalty() => "paper-how-penalty",
            (_, Question::Move(_)) => "paper-how-fire",
        };
        let example = Cell::new(EXAMPLE.0, EXAMPLE.1).unwrap_or_default();
        t!(locale, key, example = locale.cell(example).to_lowercase())
    }
}
