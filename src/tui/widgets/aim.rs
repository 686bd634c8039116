//! Choosing a cell by arrows, by mouse or by typing its name.

use crossterm::event::KeyCode;
use seabattle::rules::{Cell, Rules};

use crate::store::settings::Keys;
use crate::text::Locale;
use crate::tui::action::{Action, Direction, Gesture};
use crate::tui::context::Context;
use crate::tui::keyboard;
use crate::tui::keys::{Binding, Typing};

/// Longer than any cell's name, so that a slip shows whole.
const MAX_TYPED: usize = 6;

#[derive(Clone, Default)]
pub struct Aim {
    pub at: Cell,
    /// What has been typed, in the labels on the screen, while a name is being typed.
    typed: Option<String>,
}

pub fn stepped(cell: Cell, direction: Direction, rules: &Rules) -> Cell {
    let (right, down) = direction.delta();
    cell.offset(right, down).filter(|&next| rules.field().contains(next)).unwrap_or(cell)
}

impl Aim {
    pub fn at(at: Cell) -> Self {
        Self { at, typed: None }
    }

    pub fn centred(rules: &Rules) -> Self {
        Self::at(Cell::new((rules.width() - 1) / 2, (rules.height() - 1) / 2).unwrap_or_default())
    }

    pub fn bindings(&self, context: &Context) -> [Binding; 2] {
        let example = Cell::new(4, 4).map(|cell| context.locale().cell(cell).to_lowercase());
        let typing = match self.typing(context) {
            // The Russian layout has a full stop on that key.
            Typing::Commands => Binding::letter('/', Action::OpenPrompt, "key-type")
                .or(KeyCode::Char('.'), Action::OpenPrompt),
            _ => Binding::shown(&example.unwrap_or_default(), "key-type"),
        };
        [Binding::arrows("key-aim"), typing]
    }

    pub fn typing(&self, context: &Context) -> Typing {
        let letters_move = context.settings.keys == Keys::Letters && self.typed.is_none();
        if letters_move { Typing::Commands } else { Typing::Coordinates }
    }

    pub fn is_typed(&self) -> bool {
        self.typed.as_ref().is_some_and(|typed| !typed.is_empty())
    }

    /// A column has been typed, and its row has not.
    pub fn is_half_typed(&self) -> bool {
        self.typed.as_ref().is_some_and(|typed| typed.chars().count() == 1)
    }

    /// Tells whether there was anything to drop.
    pub fn drop_typed(&mut self) -> bool {
        self.typed.take().is_some()
    }

    pub fn follow(&mut self, action: Action, rules: &Rules, locale: Locale) {
        let labels = locale.labels.for_width(rules.width());
        match action {
            Action::Go(direction) => *self = Self::at(stepped(self.at, direction, rules)),
            // A mouse that is only nudged must not spoil what is being typed.
            Action::Point(_, cell, Gesture::Hover) if !self.is_typed() => self.at = cell,
            Action::Point(_, cell, Gesture::Press | Gesture::OtherPress) => *self = Self::at(cell),
            Action::OpenPrompt => self.typed = Some(String::new()),
            Action::Erase => {
                self.typed.as_mut().and_then(String::pop);
                self.typed.take_if(|typed| typed.is_empty());
            }
            Action::Type(typed) => {
                let label =
                    keyboard::column(typed, labels, rules.width()).map(|col| labels.letter(col));
                let kept =
                    label.or_else(|| typed.to_uppercase().next().filter(|it| it.is_alphanumeric()));
                if let Some(kept) = kept {
                    let name = self.typed.get_or_insert_default();
                    name.extend((name.chars().count() < MAX_TYPED).then_some(kept));
                }
            }
            _ => {}
        }
        let named = self.typed.as_ref().and_then(|typed| labels.parse(typed));
        self.at = named.filter(|&cell| rules.field().contains(cell)).unwrap_or(self.at);
    }

    /// The cell that Enter means, or why there is none. What was typed is cleared.
    pub fn take(&mut self, rules: &Rules, locale: Locale) -> Result<Cell, String> {
        let locale = locale.for_width(rules.width());
        let Some(typed) = self.typed.take().filter(|typed| !typed.is_empty()) else {
            return Ok(self.at);
        };
        let (first, last) = rules.field().bounds().unwrap_or_default();
        let cell = locale.labels.parse(&typed).filter(|&cell| rules.field().contains(cell));
        cell.ok_or_else(|| {
            t!(
                locale,
                "aim-no-such-cell",
                typed = typed,
                first = locale.cell(first),
                last = locale.cell(last)
            )
        })
    }

    /// What the prompt shows.
    pub fn echo(&self, rules: &Rules, locale: Locale) -> String {
        self.typed.as_ref().map_or_else(
            || locale.for_width(rules.width()).cell(self.at),
            |typed| format!("{typed}_"),
        )
    }
}
