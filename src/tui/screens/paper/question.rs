//! The words under the fields: what is asked, and what the player should know about it.

use std::ops::Range;

use ratatui_core::layout::{Alignment, Margin, Rect, Size};
use ratatui_core::style::Style;

use super::{Mode, PaperGame, Remark};
use crate::play::Question;
use crate::rules::{Cell, Duty, Seat};
use crate::text::Locale;
use crate::tui::canvas::{Canvas, MouseTarget, take_columns, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screens::battle::describe_hint;
use crate::tui::widgets::lettering::Lettering;

/// The column and the row of the cell that shows how a cell is typed.
const EXAMPLE: (usize, usize) = (4, 4);

/// A cell's name that is as wide as any in large letters. Room is kept for it, so that the buttons
/// stay where they are from shot to shot.
const WIDEST_CELL: &str = "H10";
/// The columns after the large letters, and the fewest that they must leave for the words.
const LARGE_GAP: u16 = 3;
const LEAST_TEXT_WIDTH: u16 = 54;
const BUTTON_GAP: u16 = 2;
/// What stands for the buttons that there is no room for.
const MORE: &str = "…";
/// From this many rows on, blank ones part the line, the buttons and the note.
const ROOMY: u16 = 6;
/// The rows that a note may need.
const NOTE_ROWS: u16 = 2;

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
        let mover = table.to_move().unwrap_or_default();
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
                Some(locale.what_is_at(&self.game.answered_chart(field)?, at))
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
                None => {
                    let toss = self.toss(locale).map(|toss| format!(" {toss}")).unwrap_or_default();
                    Note::Advice(self.advice(locale) + &toss)
                }
            },
        }
    }

    /// Who won the toss, until the first move. On a score sheet the players toss their own coin.
    fn toss(&self, locale: Locale) -> Option<String> {
        let is_news = self.game.moves() == 0 && !self.is_score_sheet();
        is_news.then(|| t!(locale, "toss-won", name = self.names[self.game.record().first()]))
    }

    fn hint(&self, locale: Locale) -> Option<String> {
        let Question::ShotAndAnswer(field) = self.present_task()? else { return None };
        describe_hint(locale, self.battle.hints.current()?, &self.game.answered_chart(field)?)
    }

    /// How many shots a correction has left waiting for their turn, if any.
    pub(super) fn waiting_shots(&self, locale: Locale) -> Option<String> {
        let table = self.game.table()?;
        let count = |seat: Seat| {
            let is_refused = self.refused.is_some_and(|(field, _)| field == seat.other());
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

/// Something to press or to click.
pub struct Button {
    label: String,
    on_click: Option<MouseTarget>,
    is_lit: bool,
}

impl Button {
    /// A button for each of these keys.
    pub fn keys(bindings: &[Binding], locale: Locale) -> Vec<Self> {
        let button = |binding: &Binding| Self {
            label: format!(" {} {} ", binding.caption(locale), t!(locale, binding.label)),
            on_click: binding.action().map(MouseTarget::Button),
            is_lit: true,
        };
        bindings.iter().map(button).collect()
    }

    /// Buttons of which one is chosen.
    pub fn choices(labels: Vec<String>, chosen: usize) -> Vec<Self> {
        let button = |(index, label)| Self {
            label: format!("{}{label} ", if index == chosen { '▸' } else { ' ' }),
            on_click: Some(MouseTarget::Item(index)),
            is_lit: index == chosen,
        };
        labels.into_iter().enumerate().map(button).collect()
    }
}

/// The sentence under the buttons.
pub enum Note {
    /// It is left out where there is no room.
    Advice(String),
    News(String),
    Refusal(String),
}

/// All that goes with a question.
pub struct QuestionCard {
    pub large: Option<String>,
    /// The colour of the large letters.
    pub style: Style,
    pub buttons: Vec<Button>,
    pub note: Note,
}

impl QuestionCard {
    /// Draws it in `area`, and gives the row that is left for the question itself. A note that
    /// matters and has no room there goes over the top of `whole`.
    pub fn draw(&self, canvas: &mut Canvas, whole: Rect, mut area: Rect) -> Rect {
        self.draw_large(canvas, &mut area);
        let mut gap = u16::from(area.height >= ROOMY);
        let mut question = take_rows(&mut area, 1);
        let rows = self.rows_of_buttons(canvas, area.width);
        if rows.len() > 1 {
            gap = 0;
        }
        take_rows(&mut area, gap);
        // The key bar lists the main keys only in place of their buttons, however small the fields.
        canvas.drawn.cramped = area.is_empty();
        if area.is_empty() {
            self.draw_without_rows(canvas, &mut question);
        } else {
            let height = (rows.len() as u16).min(area.height.saturating_sub(NOTE_ROWS).max(1));
            self.draw_buttons(canvas, take_rows(&mut area, height), &rows);
        }
        take_rows(&mut area, gap);
        self.draw_note(canvas, whole, area);
        question
    }

    fn draw_large(&self, canvas: &mut Canvas, area: &mut Rect) {
        let Some(text) = &self.large else { return };
        let room = Size::new(area.width.saturating_sub(LEAST_TEXT_WIDTH + LARGE_GAP), area.height);
        let Some(widest) = Lettering::fit(canvas, WIDEST_CELL, room) else { return };
        let size = widest.size();
        let place = take_columns(area, size.width + LARGE_GAP);
        // A broad letter may reach into the gap.
        if let Some(lettering) = Lettering::fit(canvas, text, Size::new(place.width, size.height)) {
            let width = size.width.max(lettering.size().width);
            lettering.draw(canvas, Rect { width, height: size.height, ..place }, self.style);
        }
    }

    /// With a single row, the key bar lists the keys, and only the chosen button is shown.
    fn draw_without_rows(&self, canvas: &mut Canvas, question: &mut Rect) {
        let is_chosen = |button: &&Button| {
            button.is_lit && matches!(button.on_click, Some(MouseTarget::Item(_)))
        };
        if let Some(button) = self.buttons.iter().find(is_chosen) {
            let part = [(button.label.clone(), canvas.palette.selected)];
            question.width -= canvas.parts(*question, &part, Alignment::Right).width;
        }
    }

    /// The buttons that go in each row of this width.
    fn rows_of_buttons(&self, canvas: &Canvas, width: u16) -> Vec<Range<usize>> {
        let mut rows: Vec<Range<usize>> = Vec::new();
        let mut used = 0;
        for (index, button) in self.buttons.iter().enumerate() {
            let needed = canvas.width(&button.label) + BUTTON_GAP;
            match rows.last_mut() {
                Some(row) if used + needed < width => row.end += 1,
                _ => {
                    rows.push(index..index + 1);
                    used = 0;
                }
            }
            used += needed;
        }
        rows
    }

    /// Draws the page of rows that has the first lit button.
    fn draw_buttons(&self, canvas: &mut Canvas, mut area: Rect, rows: &[Range<usize>]) {
        let palette = canvas.palette;
        let lit = self.buttons.iter().position(|button| button.is_lit).unwrap_or(0);
        let mut pages = rows.chunks(area.height.max(1).into());
        let page = pages.find(|page| page.iter().any(|row| row.contains(&lit))).unwrap_or_default();
        let mut rest = area;
        for row in page {
            rest = take_rows(&mut area, 1);
            for button in &self.buttons[row.clone()] {
                let style = if button.is_lit { palette.selected } else { palette.sea[0] };
                let taken = canvas.left(rest, &button.label, style);
                if let Some(target) = button.on_click {
                    canvas.mouse_target(taken, target);
                }
                take_columns(&mut rest, taken.width + BUTTON_GAP);
            }
        }
        if page.len() < rows.len() {
            canvas.left(rest, MORE, palette.strong);
            canvas.drawn.cramped = true;
        }
    }

    fn draw_note(&self, canvas: &mut Canvas, whole: Rect, mut area: Rect) {
        let palette = canvas.palette;
        let (text, style, banner_style) = match &self.note {
            Note::Advice(text) => (text, palette.dim, None),
            Note::News(text) => (text, palette.good, Some(palette.selected)),
            Note::Refusal(text) => (text, palette.bad, Some(palette.wound)),
        };
        if canvas.wrap(text, area.width).len() <= area.height.into() {
            canvas.paragraph(&mut area, text, style, Alignment::Left);
        } else if let Some(style) = banner_style {
            let mut banner = whole.inner(Margin::new(1, 0));
            let height = canvas.wrap(text, banner.width).len() as u16;
            canvas.fill(Rect { height, ..whole }, style);
            canvas.paragraph(&mut banner, text, style, Alignment::Left);
        }
    }
}
