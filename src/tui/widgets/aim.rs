//! Choosing a cell by arrows, by mouse or by typing its name.

use crossterm::event::KeyCode;

use crate::rules::{Cell, Chart, Labels, Rules};
use crate::store::settings::Keys;
use crate::text::{Locale, capitalised};
use crate::tui::action::{Action, Direction, Gesture};
use crate::tui::context::Context;
use crate::tui::keyboard;
use crate::tui::keys::{Binding, Typing};

/// The most characters that can be typed. It is more than any cell's name has, so that a typing
/// mistake is shown in full.
const MAX_TYPED: usize = 6;

/// The cell that a player is choosing.
#[derive(Clone, Default)]
pub struct Aim {
    pub at: Cell,
    /// Whether the player has put it there since the last cell was taken. A doubled Enter finds
    /// that they have not.
    pub is_chosen: bool,
    /// What has been typed, in the labels on the screen, while a name is being typed.
    typed: Option<String>,
}

/// The next cell in a direction, or the same cell at the edge of the field.
pub fn stepped(cell: Cell, direction: Direction, rules: &Rules) -> Cell {
    let (right, down) = direction.delta();
    cell.offset(right, down).filter(|&next| rules.field().contains(next)).unwrap_or(cell)
}

impl Aim {
    /// An aim at a cell, with nothing typed.
    pub fn at(at: Cell) -> Self {
        Self { at, is_chosen: false, typed: None }
    }

    /// An aim at the middle of the field.
    pub fn centred(rules: &Rules) -> Self {
        Self::at(Cell::new((rules.width() - 1) / 2, (rules.height() - 1) / 2).unwrap_or_default())
    }

    /// The keys that move the aim, and those that type a cell's name.
    pub fn bindings(&self, context: &Context) -> [Binding; 2] {
        let example = Cell::new(4, 4).map(|cell| context.locale().cell(cell).to_lowercase());
        let typing = match self.typing(context) {
            // The Russian layout has a full stop where the Latin one has the slash.
            Typing::Commands => Binding::letter('/', Action::OpenPrompt, "key-type")
                .or(KeyCode::Char('.'), Action::OpenPrompt),
            _ => Binding::with_caption(&example.unwrap_or_default(), "key-type"),
        };
        [Binding::arrows("key-aim"), typing]
    }

    /// What letters mean now. If the settings make them move the aim, they type only once the
    /// prompt is open.
    pub fn typing(&self, context: &Context) -> Typing {
        let letters_move = context.settings.keys == Keys::Letters && self.typed.is_none();
        if letters_move { Typing::Commands } else { Typing::Coordinates }
    }

    /// Whether any of a cell's name has been typed.
    pub fn is_typed(&self) -> bool {
        self.typed.as_ref().is_some_and(|typed| !typed.is_empty())
    }

    /// Whether a column has been typed, but no row yet.
    pub fn is_half_typed(&self) -> bool {
        self.typed.as_ref().is_some_and(|typed| typed.chars().count() == 1)
    }

    /// Whether the aim is where the prompt says, which it isn't while a name is incomplete or wrong.
    pub fn is_on_its_cell(&self, rules: &Rules, locale: Locale) -> bool {
        let labels = locale.labels.for_width(rules.width());
        self.typed.as_ref().is_none_or(|typed| labels.parse(typed) == Some(self.at))
    }

    /// Forgets what was typed, and tells whether a name was being typed.
    pub fn drop_typed(&mut self) -> bool {
        self.typed.take().is_some()
    }

    /// Moves the aim or edits the typed name. The aim goes to a cell as soon as its name is typed.
    pub fn follow(&mut self, action: Action, rules: &Rules, locale: Locale) {
        let labels = locale.labels.for_width(rules.width());
        match action {
            Action::Go(direction) => *self = Self::at(stepped(self.at, direction, rules)),
            // A mouse that is only nudged must not spoil what is being typed.
            Action::Point(_, cell, Gesture::Hover) if !self.is_typed() => self.at = cell,
            Action::Point(_, cell, Gesture::Press | Gesture::SecondaryPress) => {
                *self = Self::at(cell)
            }
            Action::OpenPrompt => self.typed = Some(String::new()),
            Action::Erase => self.erase(),
            Action::Type(character) => self.type_character(character, labels, rules.width()),
            _ => {}
        }
        self.is_chosen |= matches!(action, Action::Go(_) | Action::Type(_) | Action::Point(..));
        if let Some(typed) = &self.typed
            && let Some(cell) = labels.parse(typed)
            && rules.field().contains(cell)
        {
            self.at = cell;
        }
    }

    /// Erases the last character, and closes the prompt if none is left.
    fn erase(&mut self) {
        let Some(typed) = &mut self.typed else { return };
        typed.pop();
        if typed.is_empty() {
            self.typed = None;
        }
    }

    /// Adds a character to the name, as the label on the screen if it means a column.
    fn type_character(&mut self, character: char, labels: Labels, width: usize) {
        let shown = match keyboard::column(character, labels, width) {
            Some(col) => Some(labels.letter(col)),
            None => character.to_uppercase().next().filter(|upper| upper.is_alphanumeric()),
        };
        let Some(shown) = shown else { return };
        let typed = self.typed.get_or_insert_default();
        if typed.chars().count() < MAX_TYPED {
            typed.push(shown);
        }
    }

    /// Follows an action on a lone field, and gives the open cell that it picks, if it picks one.
    /// An error is a sentence for the player.
    pub fn pick(
        &mut self,
        action: Action,
        chart: &Chart,
        locale: Locale,
    ) -> Result<Option<Cell>, String> {
        self.follow(action, chart.rules(), locale);
        if !action.picks_a_cell() {
            return Ok(None);
        }
        let was_chosen = self.is_chosen;
        let at = self.take(chart.rules(), locale).map_err(|reason| capitalised(&reason))?;
        chart.check_open(at).map_err(|refusal| capitalised(&locale.refusal(&refusal)))?;
        if was_chosen { Ok(Some(at)) } else { Err(t!(locale, "battle-aim-first")) }
    }

    /// Takes the cell that Enter means, or says that what was typed names none.
    pub fn take(&mut self, rules: &Rules, locale: Locale) -> Result<Cell, String> {
        self.is_chosen = false;
        let locale = locale.for_width(rules.width());
        let typed = self.typed.take().unwrap_or_default();
        if typed.is_empty() {
            return Ok(self.at);
        }
        let cell = locale.labels.parse(&typed).filter(|&cell| rules.field().contains(cell));
        cell.ok_or_else(|| locale.no_such_cell(rules, &typed))
    }

    /// What the prompt shows: the typed text with a cursor, or else the name of the aimed cell.
    pub fn echo(&self, rules: &Rules, locale: Locale) -> String {
        match &self.typed {
            Some(typed) => format!("{typed}_"),
            None => locale.for_width(rules.width()).cell(self.at),
        }
    }
}
