//! A question with a few answers. It hides the screen beneath, which may show a fleet.

use ratatui::layout::{Alignment, Margin, Rect};

use super::{Page, Step};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::art::waves;
use crate::tui::widgets::list::Cursor;

const WIDTH: u16 = 50;

pub struct Dialog {
    /// The catalog's key, so that it follows a change of language.
    title: &'static str,
    question: Option<String>,
    /// After the answer that changes nothing, which comes first.
    answers: Vec<(&'static str, Action)>,
    refusal: &'static str,
    cursor: Cursor,
}

impl Dialog {
    pub fn pause(answers: Vec<(&'static str, Action)>) -> Self {
        Self {
            title: "pause-title",
            question: None,
            answers,
            refusal: "pause-continue",
            cursor: Cursor(0),
        }
    }

    pub fn confirm(
        title: &'static str,
        question: String,
        yes: &'static str,
        action: Action,
    ) -> Self {
        Self {
            title,
            question: Some(question),
            answers: vec![(yes, action)],
            refusal: "answer-no",
            cursor: Cursor(0),
        }
    }
}

impl Page for Dialog {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::upright("key-choose"),
            Binding::enter("key-select"),
            Binding::escape("key-back"),
        ]
    }

    fn has_help(&self) -> bool {
        false
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Step {
        let chosen = self.cursor.follow(action, self.answers.len() + 1);
        match self.cursor.0.checked_sub(1) {
            Some(answer) if chosen => Step::Answer(self.answers[answer].1),
            _ if chosen || action == Action::Back => Step::Close,
            _ => Step::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (locale, palette) = (canvas.locale, canvas.palette);
        waves(canvas, area);
        let width = WIDTH.min(area.width);
        let asked = self.question.as_ref().map_or(0, |it| canvas.wrap(it, width - 6).len() + 1);
        let card = centred(area, width, (asked + self.answers.len() + 7) as u16);
        canvas.fill(card, palette.page);
        canvas.frame(card, false, palette.dim);
        let mut inside = card.inner(Margin::new(3, 2));
        canvas.centre(take_rows(&mut inside, 2), &t!(locale, self.title), palette.accent);
        if let Some(question) = &self.question {
            canvas.paragraph(&mut inside, question, palette.page, Alignment::Center);
            take_rows(&mut inside, 1);
        }
        let labels = [self.refusal].into_iter().chain(self.answers.iter().map(|answer| answer.0));
        for (index, label) in labels.enumerate() {
            let row = self.cursor.row(canvas, take_rows(&mut inside, 1), index);
            canvas.left(row, &t!(locale, label), Default::default());
        }
    }
}
