//! The table of keys. Those that do what is asked are also drawn as buttons, and the key bar lists
//! the rest.
//!
//! Each answer has a sign, which works on every field and in both keyboard layouts. The three usual
//! ones have a letter besides, which answers only where it can't begin the name of a cell.

use crossterm::event::KeyCode;

use super::{Mode, PaperGame};
use crate::play::Question;
use crate::rules::{Duty, Outcome, Rules};
use crate::session::possible_answers;
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::keyboard::{column, physical};
use crate::tui::keys::{Binding, OnBar, Typing};
use crate::tui::screens::Page;

impl PaperGame {
    pub(super) fn answer_keys(&self, context: &Context) -> AnswerKeys<'_> {
        let rules = self.game.rules();
        let locale = self.locale(context);
        let has_whole_cell = self
            .aim
            .as_ref()
            .is_some_and(|aim| aim.is_typed() && aim.is_on_its_cell(rules, locale));
        let asks_for_cell = self.aimed_field().is_some() || self.firing().is_some();
        let letters = if !asks_for_cell || has_whole_cell {
            Letters::Free
        } else if self.typing(context) == Typing::Commands {
            Letters::Arrows
        } else {
            Letters::Columns
        };
        AnswerKeys { rules, locale, letters }
    }

    /// The keys that do what the screen asks for.
    pub(super) fn main_keys(&self, context: &Context) -> Vec<Binding> {
        match (&self.mode, self.task()) {
            (Mode::Correcting(_), _)
            | (Mode::Playing, Question::Answer { .. } | Question::ShotAndAnswer(_)) => {
                self.answer_keys(context).bindings()
            }
            (Mode::Playing, Question::Move(Duty::Volley(_))) => {
                vec![Binding::letter(' ', Action::Mark, "key-mark"), Binding::enter("key-fire")]
            }
            (Mode::Playing, Question::Move(Duty::MinePenalty)) => {
                vec![Binding::enter("key-reveal"), Binding::letter('-', Action::Skip, "key-skip")]
            }
            (Mode::Playing, Question::Move(Duty::SweeperPenalty)) => {
                vec![Binding::enter("key-reveal")]
            }
            (Mode::Playing, Question::Move(_)) => vec![Binding::enter("key-fire")],
            _ => Vec::new(),
        }
    }

    pub(super) fn all_keys(&self, context: &Context) -> Vec<Binding> {
        if let Some(editor) = self.editor() {
            return editor.bindings(context);
        }
        // Where there is no room for buttons, the key bar lists the main keys in place of the rest.
        let main_keys = self.main_keys(context).into_iter();
        let mut keys: Vec<_> = main_keys.map(|key| key.on_bar(OnBar::IfCramped)).collect();
        match (&self.mode, self.task()) {
            (Mode::Correcting(_), _) => {
                keys.extend(self.aim_keys(context).map(|key| key.on_bar(OnBar::IfRoomy)));
                keys.push(Binding::tab("key-field").on_bar(OnBar::IfRoomy));
                keys.push(page_keys("key-answers").on_bar(OnBar::IfRoomy));
                keys.push(Binding::escape("key-back"));
            }
            (Mode::Choosing(_), _) => keys.extend([
                Binding::arrows("key-choose"),
                Binding::tab("key-choose").off_bar(),
                Binding::enter("key-select"),
                Binding::escape("key-back"),
            ]),
            (_, Question::Over | Question::Stalled) => keys.extend(self.finished_keys()),
            (_, task) => keys.extend(self.keys_in_play(task, context)),
        }
        keys
    }

    fn keys_in_play(&self, task: Question, context: &Context) -> Vec<Binding> {
        let mut keys = Vec::new();
        if matches!(task, Question::ShotAndAnswer(_) | Question::Move(_)) {
            keys.extend(self.aim_keys(context).map(Binding::off_bar));
        }
        if self.known_target().is_some() {
            keys.push(Binding::letter('*', Action::Pencil, "key-pencil").off_bar());
        }
        if matches!(task, Question::ShotAndAnswer(_)) || self.known_target().is_some() {
            keys.push(Binding::new(KeyCode::F(2), Action::Hint, "key-hint").on_bar(OnBar::IfRoomy));
        }
        if self.may_change_first() {
            keys.push(Binding::tab("key-first").on_bar(OnBar::IfRoomy));
        } else if self.game.has_entries() {
            keys.extend(self.mending_keys().map(|key| key.on_bar(OnBar::IfRoomy)));
        }
        keys.push(Binding::scroll_moves());
        keys.push(Binding::escape("key-pause"));
        keys
    }

    /// The keys that undo and correct.
    pub(super) fn mending_keys(&self) -> [Binding; 2] {
        let (action, label) = if self.is_typed() {
            (Action::Erase, "key-drop-typed")
        } else {
            (Action::Undo, "key-undo")
        };
        [
            Binding::new(KeyCode::Backspace, action, label),
            Binding::new(KeyCode::F(3), Action::Correct, "key-correct"),
        ]
    }

    fn aim_keys(&self, context: &Context) -> [Binding; 2] {
        let battle_aim = self.firing().and_then(|game| self.battle.aim(&game)).map(|(_, aim)| aim);
        battle_aim.or(self.aim.clone()).unwrap_or_default().bindings(context)
    }

    /// On a score sheet the players toss their own coin.
    pub(super) fn may_change_first(&self) -> bool {
        self.is_score_sheet() && !self.game.has_entries()
    }
}

fn page_keys(label: &'static str) -> Binding {
    Binding::with_caption("PgUp PgDn", label)
        .or(KeyCode::PageUp, Action::LongStep(-1))
        .or(KeyCode::PageDown, Action::LongStep(1))
}

/// What the letters of the keyboard are needed for at the moment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Letters {
    /// No cell is asked for, or a whole one has been typed.
    Free,
    /// Those that are columns begin a cell's name.
    Columns,
    /// The settings make them move the aim.
    Arrows,
}

/// The answer keys of one game at one moment.
pub struct AnswerKeys<'a> {
    pub rules: &'a Rules,
    /// With the labels of this game's field.
    pub locale: Locale,
    pub letters: Letters,
}

/// An answer's sign, and the catalog's key for its word.
fn sign_and_label(outcome: Outcome) -> (char, &'static str) {
    match outcome {
        Outcome::Miss => ('-', "outcome-miss"),
        Outcome::Wounded => ('+', "outcome-wounded"),
        Outcome::Killed => ('*', "outcome-killed"),
        Outcome::Mine => ('!', "outcome-mine"),
        Outcome::Sweeper => ('%', "outcome-sweeper"),
        _ => ('=', "outcome-submarine"),
    }
}

/// The first letter of an answer's word, if it is one of the three that every game has.
fn letter(locale: Locale, outcome: Outcome) -> Option<char> {
    let is_usual = matches!(outcome, Outcome::Miss | Outcome::Wounded | Outcome::Killed);
    locale.outcome(outcome).chars().next().filter(|_| is_usual)
}

/// What the help says of these keys.
pub fn answer_keys_in_words(locale: Locale, rules: &Rules) -> String {
    let entry = |outcome| format!("{} {}", sign_and_label(outcome).0, locale.outcome(outcome));
    let signs = locale.list(possible_answers(rules).into_iter().map(entry));
    t!(locale, "help-paper-keys", signs = signs)
}

impl AnswerKeys<'_> {
    fn is_free(&self, typed: char) -> bool {
        match self.letters {
            Letters::Free => true,
            Letters::Columns => column(typed, self.locale.labels, self.rules.width()).is_none(),
            Letters::Arrows => false,
        }
    }

    /// The answer that an action gives. The English letters work in every language.
    pub fn answer(&self, action: Action) -> Option<Outcome> {
        match action {
            Action::Answer(outcome) => Some(outcome),
            Action::Type(typed) if self.is_free(typed) => {
                possible_answers(self.rules).into_iter().find(|&outcome| {
                    let letters =
                        [letter(self.locale, outcome), letter(Locale::default(), outcome)];
                    letters.into_iter().flatten().any(|letter| physical(letter) == physical(typed))
                })
            }
            _ => None,
        }
    }

    /// A binding for each answer. It goes by its letter while that is free, and else by its sign.
    pub fn bindings(&self) -> Vec<Binding> {
        let binding = |outcome| {
            let (sign, label) = sign_and_label(outcome);
            let letter = letter(self.locale, outcome).filter(|&letter| self.is_free(letter));
            Binding::letter(sign, Action::Answer(outcome), label).also_typed(letter)
        };
        possible_answers(self.rules).into_iter().map(binding).collect()
    }
}
