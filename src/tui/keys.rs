//! Key bindings. A screen's one table of them feeds its input, its key bar and its help.

use crossterm::event::KeyCode;

use super::action::{Action, Direction};
use super::keyboard::physical;
use crate::store::settings::Keys;
use crate::text::Locale;

/// What a screen makes of letters and digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    Commands,
    /// All that no binding takes.
    Coordinates,
    /// Every one, as it is.
    Name,
}

pub struct Binding {
    keys: Vec<(KeyCode, Action)>,
    /// What stands for the keys, if not the first one's name.
    cap: Option<String>,
    /// The catalog's key for what it does.
    pub label: &'static str,
    on_bar: OnBar,
}

/// When a binding is listed on the key bar. The help lists it in any case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnBar {
    Always,
    Never,
    /// While a field is left out or squeezed.
    IfCramped,
    /// While every field has its full size.
    IfRoomy,
}

impl Binding {
    pub fn new(key: KeyCode, action: Action, label: &'static str) -> Self {
        Self { keys: vec![(key, action)], cap: None, label, on_bar: OnBar::Always }
    }

    pub fn letter(key: char, action: Action, label: &'static str) -> Self {
        Self::new(KeyCode::Char(key), action, label)
    }

    pub fn enter(label: &'static str) -> Self {
        Self::new(KeyCode::Enter, Action::Accept, label)
    }

    pub fn escape(label: &'static str) -> Self {
        Self::new(KeyCode::Esc, Action::Back, label)
    }

    pub fn tab(label: &'static str) -> Self {
        Self::new(KeyCode::Tab, Action::Cycle(1), label).or(KeyCode::BackTab, Action::Cycle(-1))
    }

    pub fn help() -> Self {
        Self::letter('?', Action::Help, "key-help").or(KeyCode::F(1), Action::Help)
    }

    pub fn arrows(label: &'static str) -> Self {
        let keys = [Self::sideways(label).keys, Self::upright(label).keys].concat();
        Self { keys, ..Self::shown("←↑↓→", label) }
    }

    pub fn sideways(label: &'static str) -> Self {
        let left = Self::shown("←→", label).or(KeyCode::Left, Action::Go(Direction::Left));
        left.or(KeyCode::Right, Action::Go(Direction::Right))
    }

    pub fn upright(label: &'static str) -> Self {
        let up = Self::shown("↑↓", label).or(KeyCode::Up, Action::Go(Direction::Up));
        up.or(KeyCode::Down, Action::Go(Direction::Down))
    }

    /// The keys that go far in a list or a game.
    pub fn long_steps() -> [Self; 2] {
        let leaps = Self::shown("PgUp PgDn", "key-leap").or(KeyCode::PageUp, Action::Leap(-1));
        let ends = Self::shown("Home End", "key-ends").or(KeyCode::Home, Action::First);
        [
            leaps.or(KeyCode::PageDown, Action::Leap(1)).off_bar(),
            ends.or(KeyCode::End, Action::Last).off_bar(),
        ]
    }

    /// With no keys of its own yet.
    pub fn shown(cap: &str, label: &'static str) -> Self {
        Self { keys: Vec::new(), cap: Some(cap.into()), label, on_bar: OnBar::Always }
    }

    /// A key whose name on the bar is no button.
    pub fn unclickable(self, locale: Locale) -> Self {
        Self { cap: Some(self.cap(locale)), ..self }
    }

    pub fn or(mut self, key: KeyCode, action: Action) -> Self {
        self.keys.push((key, action));
        self
    }

    /// Only in the help.
    pub fn off_bar(self) -> Self {
        self.on_bar(OnBar::Never)
    }

    pub fn on_bar_if(self, listed: bool) -> Self {
        self.on_bar(if listed { OnBar::Always } else { OnBar::Never })
    }

    pub fn on_bar(self, on_bar: OnBar) -> Self {
        Self { on_bar, ..self }
    }

    /// Whether the key bar lists it, under a screen whose fields are or are not cramped.
    pub fn is_on_bar(&self, cramped: bool) -> bool {
        match self.on_bar {
            OnBar::Always => true,
            OnBar::Never => false,
            OnBar::IfCramped => cramped,
            OnBar::IfRoomy => !cramped,
        }
    }

    pub fn cap(&self, locale: Locale) -> String {
        self.cap.clone().unwrap_or_else(|| match self.keys.first().map(|&(key, _)| key) {
            Some(KeyCode::Char(' ')) => t!(locale, "cap-space"),
            Some(KeyCode::Char(letter)) => letter.to_uppercase().to_string(),
            Some(KeyCode::Enter) => "Enter".into(),
            key => key.map(|key| key.to_string()).unwrap_or_default(),
        })
    }

    /// What a click on it does.
    pub fn action(&self) -> Option<Action> {
        self.keys.first().map(|&(_, action)| action).filter(|_| self.cap.is_none())
    }
}

pub fn action_for(key: KeyCode, bindings: &[Binding], typing: Typing, keys: Keys) -> Action {
    let bound = |key| bindings.iter().flat_map(|it| &it.keys).find(|it| it.0 == key).map(|it| it.1);
    let KeyCode::Char(typed) = key else {
        let erase = (key == KeyCode::Backspace).then_some(Action::Erase);
        return bound(key).or(erase).unwrap_or(Action::Other);
    };
    let arrow = match physical(typed) {
        'a' | 'h' => KeyCode::Left,
        'w' | 'k' => KeyCode::Up,
        's' | 'j' => KeyCode::Down,
        'd' | 'l' => KeyCode::Right,
        _ => KeyCode::Null,
    };
    match (typing, bound(KeyCode::Char(physical(typed)))) {
        (Typing::Name, _) | (Typing::Coordinates, None) => Action::Type(typed),
        (_, Some(action)) => action,
        _ => bound(arrow).filter(|_| keys == Keys::Letters).unwrap_or(Action::Other),
    }
}
