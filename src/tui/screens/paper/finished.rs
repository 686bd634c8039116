//! The end of a game on paper, where a fleet can be typed in to have its answers checked.

use crossterm::event::KeyCode;

use super::{Mode, PaperGame};
use crate::rules::{Cell, Lie, Seat};
use crate::session::{Input, InputError, PaperError, PaperInput};
use crate::text::{Locale, capitalised};
use crate::tui::action::{Action, cycled};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, OnBar};
use crate::tui::screens::battle::Battle;
use crate::tui::screens::placing::Placing;
use crate::tui::screens::{Replay, ReviewPage, Step, ending};

/// By seat, the key that opens the editor for its fleet.
const FLEET_KEYS: [char; 2] = ['1', '2'];

impl PaperGame {
    pub(super) fn finished_keys(&self) -> Vec<Binding> {
        if self.game.finished_game().is_none() {
            return vec![Binding::escape("key-menu")];
        }
        // The bar has no room for both Tab and the GIF beside the key that undoes.
        let mut keys = ending::bindings(OnBar::IfRoomy);
        let way_out = keys.pop();
        // The findings name these keys, since the bar has no room for them.
        for (seat, key) in self.game.seats().zip(FLEET_KEYS) {
            if self.game.may_type_fleet(seat) {
                let key = KeyCode::Char(key);
                keys.push(Binding::new(key, Action::TypeFleet(seat), "key-type-fleet").off_bar());
            }
        }
        let [undo, correct] = self.mending_keys();
        keys.extend([undo.on_bar_if(!self.game.is_over_for_good()), correct.off_bar()]);
        keys.extend(way_out);
        keys
    }

    /// For each fleet on paper, whether its answers have been checked.
    pub(super) fn findings(&self, locale: Locale) -> Vec<String> {
        let finding = |seat: Seat| {
            let name = &self.names[seat];
            if self.game.may_type_fleet(seat) {
                t!(locale, "paper-unchecked", name = name, key = FLEET_KEYS[seat].to_string())
            } else {
                t!(locale, "paper-all-true", name = name)
            }
        };
        let mut findings: Vec<_> = self.game.people().map(finding).collect();
        findings.extend(self.waiting_shots(locale));
        findings.extend(locale.next_rating(&self.game));
        // Each has a line of its own, so that its key is easy to find.
        vec![findings.join("\n")]
    }

    pub(super) fn act_after_the_end(&mut self, action: Action, context: &mut Context) -> Step {
        let record = self.game.record();
        match (action, self.game.finished_game()) {
            (Action::Back, _) => return Step::Close,
            (Action::Replay, Some(game)) => {
                return Step::Open(Replay::new(record.clone(), game.clone(), None).into());
            }
            (Action::Review, Some(game)) => {
                return Step::Open(ReviewPage::new(record, game, context).into());
            }
            (Action::Export, Some(game)) => {
                return crate::tui::screens::export(record, game, context);
            }
            (Action::Cycle(by), _) => {
                let seat =
                    Seat(cycled(self.ending.focused_seat(&self.game).0, by, self.names.len()));
                self.ending = self.ending.focused_on(seat);
            }
            (Action::TypeFleet(seat), Some(game)) => {
                let chart = &game.table().charts()[seat];
                self.typed_fleets.entry(seat).or_insert_with(|| Placing::from_paper(seat, chart));
                self.ending.make_still();
                self.mode = Mode::TypingFleet(seat);
            }
            (Action::Rematch, _) => self.rematch(context),
            _ => {}
        }
        Step::Stay
    }

    fn rematch(&mut self, context: &mut Context) {
        if self.submit(Input::Rematch, context) {
            self.battle = Battle::new(&context.waker);
            self.refused = None;
            self.typed_fleets.clear();
            self.after_change(context);
        }
    }

    pub(super) fn act_on_fleet(&mut self, seat: Seat, action: Action, context: &mut Context) {
        let locale = self.locale(context);
        let Some(editor) = self.typed_fleets.get_mut(&seat) else { return };
        if action == Action::Back && !editor.is_mid_edit() {
            self.mode = Mode::Playing;
            return;
        }
        let Some(fleet) = editor.act(action, locale) else { return };
        let sheet = PaperInput::Sheet(seat, fleet.draft().clone());
        match self.game.submit(Input::Paper(sheet), context.now) {
            Ok(()) => self.mode = Mode::Playing,
            Err(error) => {
                editor.reject(capitalised(&locale.input_error(&error)), false_cell(&error));
                context.notify(t!(locale, "paper-mend-or-leave"));
            }
        }
        self.show_notices(context);
    }
}

/// The cell of the answer that a typed fleet contradicts.
fn false_cell(error: &InputError) -> Option<Cell> {
    let InputError::Paper(error) = error else { return None };
    let PaperError::FalseAnswer(Lie { said, truth, .. }) = &**error else { return None };
    let mut shots = said.shots().iter().zip(truth.as_ref()?.shots());
    shots.find(|(said, truth)| said != truth).map(|(said, _)| said.at)
}
