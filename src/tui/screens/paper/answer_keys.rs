//! The keys that give an answer.
//!
//! Each answer has a sign, which works on every field and in both keyboard layouts. The three usual
//! ones have a letter besides, which answers only where it can't begin the name of a cell.

use crate::rules::{Outcome, Rules};
use crate::session::possible_answers;
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::keyboard::{column, physical};
use crate::tui::keys::Binding;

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
pub fn in_words(locale: Locale, rules: &Rules) -> String {
    let entry = |outcome| format!("{} {}", sign_and_label(outcome).0, locale.outcome(outcome));
    t!(
        locale,
        "help-paper-keys",
        signs = locale.list(possible_answers(rules).into_iter().map(entry))
    )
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
                    letters.into_iter().flatten().any(|it| physical(it) == physical(typed))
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
