//! Key bindings. A screen's one table of them feeds its input, its key bar and its help.

use crossterm::event::KeyCode;

use super::action::{Action, Direction};
use super::keyboard::physical;
use crate::store::settings::Keys;
use crate::text::Locale;

/// What a screen makes of letters and digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    /// They are commands, or nothing.
    Commands,
    /// Those that no binding takes are typed as the name of a cell.
    Coordinates,
    /// All are typed as they are, even those that a binding has.
    Name,
}

/// One entry of a screen's table of keys: related keys, their actions, and one label for them all.
pub struct Binding {
    keys: Vec<(KeyCode, Action)>,
    /// What is shown for the keys, as on a key cap, if not the first one's name.
    caption: Option<String>,
    /// A letter that is shown in place of the first key, and that the screen reads as it is typed.
    typed_letter: Option<char>,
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
    /// One key, listed on the key bar.
    pub fn new(key: KeyCode, action: Action, label: &'static str) -> Self {
        Self::without_keys(None, label).or(key, action)
    }

    fn without_keys(caption: Option<String>, label: &'static str) -> Self {
        Self { keys: Vec::new(), caption, typed_letter: None, label, on_bar: OnBar::Always }
    }

    /// A character key, named as in the Latin layout.
    pub fn letter(key: char, action: Action, label: &'static str) -> Self {
        Self::new(KeyCode::Char(key), action, label)
    }

    /// Enter, which accepts.
    pub fn enter(label: &'static str) -> Self {
        Self::new(KeyCode::Enter, Action::Accept, label)
    }

    /// Escape, which goes back.
    pub fn escape(label: &'static str) -> Self {
        Self::new(KeyCode::Esc, Action::Back, label)
    }

    /// Tab and Shift-Tab, which cycle forward and back.
    pub fn tab(label: &'static str) -> Self {
        Self::new(KeyCode::Tab, Action::Cycle(1), label).or(KeyCode::BackTab, Action::Cycle(-1))
    }

    /// `?` and F1, which open the help.
    pub fn help() -> Self {
        Self::letter('?', Action::Help, "key-help").or(KeyCode::F(1), Action::Help)
    }

    /// `G`, which saves a game as a GIF.
    pub fn export() -> Self {
        Self::letter('g', Action::Export, "key-export")
    }

    /// All four arrows.
    pub fn arrows(label: &'static str) -> Self {
        let keys = [Self::left_right(label).keys, Self::up_down(label).keys].concat();
        Self { keys, ..Self::with_caption("←↑↓→", label) }
    }

    /// The left and right arrows.
    pub fn left_right(label: &'static str) -> Self {
        let left = Self::with_caption("←→", label).or(KeyCode::Left, Action::Go(Direction::Left));
        left.or(KeyCode::Right, Action::Go(Direction::Right))
    }

    /// The up and down arrows.
    pub fn up_down(label: &'static str) -> Self {
        let up = Self::with_caption("↑↓", label).or(KeyCode::Up, Action::Go(Direction::Up));
        up.or(KeyCode::Down, Action::Go(Direction::Down))
    }

    /// Page Up and Page Down, which scroll the move list. Only the help names them.
    pub fn scroll_moves() -> Self {
        Self::page_keys("key-scroll-moves")
    }

    fn page_keys(label: &'static str) -> Self {
        Self::with_caption("PgUp PgDn", label)
            .or(KeyCode::PageUp, Action::LongStep(-1))
            .or(KeyCode::PageDown, Action::LongStep(1))
            .off_bar()
    }

    /// The keys that go far in a list or a game.
    pub fn long_steps() -> [Self; 2] {
        let ends = Self::with_caption("Home End", "key-ends").or(KeyCode::Home, Action::First);
        [Self::page_keys("key-leap"), ends.or(KeyCode::End, Action::Last).off_bar()]
    }

    /// An entry that is shown as `caption`. It has no keys until [`Self::or`] adds them.
    pub fn with_caption(caption: &str, label: &'static str) -> Self {
        Self::without_keys(Some(caption.into()), label)
    }

    /// Makes a click on the entry in the key bar do nothing.
    pub fn unclickable(self, locale: Locale) -> Self {
        Self { caption: Some(self.caption(locale)), ..self }
    }

    /// Shows the entry under a letter, if one is given, which the screen gets as [`Action::Type`].
    pub fn also_typed(self, letter: Option<char>) -> Self {
        Self { typed_letter: letter, ..self }
    }

    /// Adds another key to the entry.
    pub fn or(mut self, key: KeyCode, action: Action) -> Self {
        self.keys.push((key, action));
        self
    }

    /// Lists the entry only in the help.
    pub fn off_bar(self) -> Self {
        self.on_bar(OnBar::Never)
    }

    /// Lists the entry on the key bar if `listed`, and otherwise only in the help.
    pub fn on_bar_if(self, listed: bool) -> Self {
        self.on_bar(if listed { OnBar::Always } else { OnBar::Never })
    }

    /// Sets when the key bar lists the entry.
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

    /// The name of the keys, as the key bar and the help show it.
    pub fn caption(&self, locale: Locale) -> String {
        if let Some(caption) = &self.caption {
            return caption.clone();
        }
        let Some(&(key, _)) = self.keys.first() else { return String::new() };
        match self.typed_letter.map_or(key, KeyCode::Char) {
            KeyCode::Char(' ') => t!(locale, "cap-space"),
            KeyCode::Char(letter) => letter.to_uppercase().to_string(),
            KeyCode::Enter => "Enter".into(),
            KeyCode::Left => "←".into(),
            KeyCode::Right => "→".into(),
            _ => key.to_string(),
        }
    }

    /// What a click on the entry does. One with a caption of its own is no button, since that may
    /// stand for several keys.
    pub fn action(&self) -> Option<Action> {
        if self.caption.is_some() {
            return None;
        }
        self.keys.first().map(|&(_, action)| action)
    }
}

/// What a key means on a screen with these bindings, whether the layout is Latin or Russian.
pub fn action_for(key: KeyCode, bindings: &[Binding], typing: Typing, keys: Keys) -> Action {
    let KeyCode::Char(typed) = key else {
        let unbound = if key == KeyCode::Backspace { Action::Erase } else { Action::Other };
        return bound_action(key, bindings).unwrap_or(unbound);
    };
    if typing == Typing::Name {
        return Action::Type(typed);
    }
    let letter = physical(typed);
    if let Some(action) = bound_action(KeyCode::Char(letter), bindings) {
        return action;
    }
    if typing == Typing::Coordinates {
        return Action::Type(typed);
    }
    if keys == Keys::Letters
        && let Some(arrow) = arrow_for(letter)
    {
        return bound_action(arrow, bindings).unwrap_or(Action::Other);
    }
    Action::Other
}

/// The action of the first binding that has the key.
fn bound_action(key: KeyCode, bindings: &[Binding]) -> Option<Action> {
    let mut all_keys = bindings.iter().flat_map(|binding| &binding.keys);
    all_keys.find(|&&(bound, _)| bound == key).map(|&(_, action)| action)
}

/// The arrow that a letter stands for among WASD or vi's HJKL.
fn arrow_for(letter: char) -> Option<KeyCode> {
    match letter {
        'a' | 'h' => Some(KeyCode::Left),
        'w' | 'k' => Some(KeyCode::Up),
        's' | 'j' => Some(KeyCode::Down),
        'd' | 'l' => Some(KeyCode::Right),
        _ => None,
    }
}
