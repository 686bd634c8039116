//! A question with a few answers. It hides the screen beneath, which may show a fleet.

use ratatui_core::layout::{Alignment, Margin, Rect};

use super::{Page, Step};
use crate::play::LiveGame;
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::art::waves;
use crate::tui::widgets::list::{Cursor, list_rows};
use crate::tui::widgets::page::{CARD_EDGES, card};

const WIDTH: u16 = 50;
/// From this height on, the answers stand apart.
const TALL: u16 = 30;
/// The space between the inside of the card and its text.
const PADDING: Margin = Margin::new(1, 1);

/// A card with a title, perhaps a question, and a list of answers.
pub struct Dialog {
    /// The catalog's key for the title, so that it follows a change of language.
    title: &'static str,
    question: Option<String>,
    /// The catalog's key and the action of each answer. They are listed after the refusal.
    answers: Vec<(&'static str, Action)>,
    /// The catalog's key for the first answer, which only closes the dialog.
    refusal: &'static str,
    cursor: Cursor,
}

impl Dialog {
    /// Opens the menu of a paused game, where the first answer is to go on playing. What every
    /// game offers comes after `answers`.
    pub fn pause(
        game: &LiveGame,
        mut answers: Vec<(&'static str, Action)>,
        may_resign: bool,
    ) -> Step {
        answers.push(("menu-settings", Action::Settings));
        if may_resign {
            answers.push(("pause-resign", Action::OfferResign));
        }
        let leave = if game.is_unsaved() { "pause-leave-unsaved" } else { "pause-leave" };
        answers.push((leave, Action::Leave));
        let (title, refusal) = ("pause-title", "pause-continue");
        Step::Open(Self { title, question: None, answers, refusal, cursor: Cursor(0) }.into())
    }

    /// Opens a question whose first answer is no.
    pub fn ask(
        title: &'static str,
        question: String,
        answers: Vec<(&'static str, Action)>,
    ) -> Step {
        let question = Some(question);
        Step::Open(
            Self { title, question, answers, refusal: "answer-no", cursor: Cursor(0) }.into(),
        )
    }

    /// Asks before an action that can't be undone. The cursor starts on "no", and "yes" answers
    /// with [`Action::Confirm`].
    pub fn confirm(title: &'static str, question: String, yes: &'static str) -> Step {
        Self::ask(title, question, vec![(yes, Action::Confirm)])
    }

    /// Asks whether a player really gives up.
    pub fn resign(name: &str, locale: Locale) -> Step {
        let question = t!(locale, "resign-question", name = name);
        Self::ask("pause-resign", question, vec![("resign-yes", Action::Resign)])
    }
}

impl Page for Dialog {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::up_down("key-choose"),
            Binding::enter("key-select"),
            Binding::escape("key-back"),
        ]
    }

    fn has_help(&self) -> bool {
        false
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Step {
        let chosen = self.cursor.follow(action, self.answers.len() + 1);
        if chosen && self.cursor.0 > 0 {
            let (_, answer) = self.answers[self.cursor.0 - 1];
            Step::Answer(answer)
        } else if chosen || action == Action::Back {
            Step::Close
        } else {
            Step::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        waves(canvas, area);
        let width = WIDTH.min(area.width);
        let text_width = width - CARD_EDGES.width - 2 * PADDING.horizontal;
        let question_rows = match &self.question {
            Some(question) => canvas.wrap(question, text_width).len() as u16 + 1,
            None => 0,
        };
        let gap = u16::from(area.height >= TALL);
        let answer_rows = list_rows(self.answers.len() + 1, gap);
        let height = question_rows + answer_rows + CARD_EDGES.height + 2 * PADDING.vertical;
        let place = centred(area, width, height);
        let mut inside =
            card(canvas, place, &t!(locale, self.title), palette.accent).inner(PADDING);
        if let Some(question) = &self.question {
            canvas.paragraph(&mut inside, question, palette.page, Alignment::Left);
            take_rows(&mut inside, 1);
        }
        let labels = [self.refusal].into_iter().chain(self.answers.iter().map(|&(label, _)| label));
        for (index, label) in labels.enumerate() {
            let row = self.cursor.row(canvas, take_rows(&mut inside, 1), index);
            canvas.left(row, &t!(locale, label), Default::default());
            take_rows(&mut inside, gap);
        }
    }
}
