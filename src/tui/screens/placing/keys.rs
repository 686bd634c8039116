//! The keys for laying a fleet.
//!
//! A letter that is a column always types that column. So each tool has a key that is no letter,
//! and a letter besides only on the fields where that letter is free.

use crossterm::event::KeyCode;

use super::Placing;
use crate::rules::Cell;
use crate::store::settings::Keys;
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::keyboard::is_column_key;
use crate::tui::keys::{Binding, Typing};

/// A command of the editor, and its keys.
#[derive(Clone, Copy)]
pub struct Tool {
    letter: Option<char>,
    /// The key that works on every field, in the Latin and the Russian layout.
    key: KeyCode,
    action: Action,
    label: &'static str,
}

impl Tool {
    pub const DEAL: Self = Self::new('n', KeyCode::Char('='), Action::RandomFleet, "key-deal");
    pub const UNDO: Self = Self::new('u', KeyCode::Backspace, Action::Undo, "key-undo");
    /// No cell's name starts with a zero, and no slip among the letters reaches it.
    pub const CLEAR: Self =
        Self { letter: None, key: KeyCode::Char('0'), action: Action::Clear, label: "key-clear" };
    pub const TURN: Self = Self::new('r', KeyCode::Char('*'), Action::Rotate, "key-turn");
    const MIRROR: Self = Self::new('m', KeyCode::Char('%'), Action::Mirror, "key-flip");
    const BEND: Self = Self::new('v', KeyCode::Char('!'), Action::NextShape, "key-bend");
    const COAST: Self = Self::new('o', KeyCode::Char('('), Action::EditCoast, "key-coast");
    const TAKE_OFF: Self = Self::new('x', KeyCode::Delete, Action::Delete, "key-take-off");
    const REDO: Self =
        Self { letter: None, key: KeyCode::Char('+'), action: Action::Redo, label: "key-redo" };

    const fn new(letter: char, key: KeyCode, action: Action, label: &'static str) -> Self {
        Self { letter: Some(letter), key, action, label }
    }
}

impl Placing {
    /// A tool's keys on this field. It goes by its letter where that is free.
    fn binding(&self, tool: Tool, locale: Locale) -> Binding {
        let width = self.editor.rules().width();
        let labels = locale.labels.for_width(width);
        match tool.letter.filter(|&letter| !is_column_key(letter, labels, width)) {
            Some(letter) => {
                Binding::letter(letter, tool.action, tool.label).or(tool.key, tool.action)
            }
            None => Binding::new(tool.key, tool.action, tool.label),
        }
    }

    /// A tool's key as a sentence names it, where a bare sign would pass for punctuation.
    pub(super) fn key_name(&self, tool: Tool, locale: Locale) -> String {
        let caption = self.binding(tool, locale).caption(locale);
        if caption.starts_with(char::is_alphabetic) {
            caption
        } else {
            t!(locale, "placing-sign", sign = caption)
        }
    }

    fn deal_binding(&self, locale: Locale) -> Option<Binding> {
        self.dealer.as_ref()?;
        let label = if self.editor.deals_only_the_rest() { "key-deal-rest" } else { "key-deal" };
        Some(self.binding(Tool { label, ..Tool::DEAL }, locale))
    }

    /// The tools that change the shape of the piece in hand.
    fn shaping_tools(&self) -> Vec<Tool> {
        let classes = self.editor.rules().classes();
        let mut shapes = classes.iter().flat_map(|class| &class.shapes);
        let mut tools = vec![Tool::TURN];
        if shapes.any(|shape| shape.width() > 1 && shape.height() > 1) {
            tools.push(Tool::MIRROR);
        }
        if classes.iter().any(|class| class.shapes[0].orientations().len() < class.shapes.len()) {
            tools.push(Tool::BEND);
        }
        tools
    }

    /// The bindings that the card lists, since the key bar has no room for them.
    pub(super) fn tools(&self, context: &Context) -> Vec<Binding> {
        let locale = context.locale();
        let mut tools = self.shaping_tools();
        if self.editor.rules().coast().is_some() {
            tools.push(Tool::COAST);
        }
        tools.extend([Tool::TAKE_OFF, Tool::CLEAR, Tool::UNDO, Tool::REDO]);
        let mut bindings = vec![self.typing_binding(context), Binding::tab("key-next-piece")];
        bindings.extend(tools.into_iter().map(|tool| self.binding(tool, locale)));
        bindings
    }

    fn typing_binding(&self, context: &Context) -> Binding {
        if context.settings.keys == Keys::Letters {
            // The Russian layout has a full stop where the Latin one has the slash.
            return Binding::letter('/', Action::OpenPrompt, "key-type-ship")
                .or(KeyCode::Char('.'), Action::OpenPrompt);
        }
        let locale = context.locale().for_width(self.editor.rules().width());
        let name = |col| Cell::new(col, 0).map(|cell| locale.cell(cell)).unwrap_or_default();
        Binding::with_caption(&format!("{}-{}", name(0), name(3)).to_lowercase(), "key-type-ship")
    }

    /// The keys, which differ while cells are typed, a piece is held or the coast is edited.
    pub fn bindings(&self, context: &Context) -> Vec<Binding> {
        let locale = context.locale();
        if self.typed.is_some() {
            let mut bindings = vec![Binding::enter("key-done"), Binding::arrows("key-move")];
            let shaping = self.shaping_tools().into_iter();
            bindings.extend(shaping.map(|tool| self.binding(tool, locale).off_bar()));
            bindings.push(Binding::escape("key-drop-typed"));
            return bindings;
        }
        let deal = self.deal_binding(locale);
        let space = |label| Binding::letter(' ', Action::PickUpOrPutDown, label);
        let arrows = Binding::arrows("key-move");
        let (mut bindings, escape) = if self.editing_coast {
            let row = Binding::up_down("key-row");
            let shore = Binding::left_right("key-shore");
            let mut bindings = vec![row, shore, Binding::enter("key-done")];
            bindings.extend(deal.map(Binding::off_bar));
            (bindings, "key-done")
        } else if self.editor.held.is_some() {
            let put_down = space("key-put-down").or(KeyCode::Enter, Action::PickUpOrPutDown);
            ([arrows, put_down].into_iter().chain(deal).collect(), "key-put-back")
        } else {
            let is_whole = self.editor.first_unplaced().is_none();
            let (accept, escape) = match self.dealer {
                Some(_) => ("key-ready", "key-pause"),
                None => ("key-check-fleet", "key-back"),
            };
            let mut bindings = vec![Binding::enter(accept).on_bar_if(is_whole)];
            bindings.extend(deal);
            // The bar has no room for both the arrows and the trial.
            bindings.extend([arrows.on_bar_if(!self.offers_trial), space("key-pick-up")]);
            if self.offers_trial {
                bindings.push(Binding::new(KeyCode::F(2), Action::Hint, "key-trial"));
            }
            (bindings, escape)
        };
        bindings.extend(self.tools(context).into_iter().map(Binding::off_bar));
        bindings.push(Binding::escape(escape));
        bindings
    }

    /// What letters mean now. If the settings make them move the cursor, they type only once the
    /// prompt is open.
    pub fn typing(&self, context: &Context) -> Typing {
        let letters_move = context.settings.keys == Keys::Letters && self.typed.is_none();
        if letters_move { Typing::Commands } else { Typing::Coordinates }
    }
}
