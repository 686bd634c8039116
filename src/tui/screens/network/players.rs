//! The code, the seats and the chat so far, as the lobby shows them and a game does on request.

use super::MatchLine;
use crate::net::NetGame;
use crate::rules::Seat;
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::keys::Binding;
use crate::tui::screens::{Dialog, Step};
use crate::tui::widgets::list::Cursor;

/// The state of the page about a match's players.
#[derive(Default)]
pub struct PlayersView {
    /// Among the guests who can be turned away.
    cursor: Cursor,
    /// The guest whom the open question is about.
    in_question: Option<(Seat, String)>,
}

/// The seats whose guests can be turned away.
pub(super) fn removable_seats(game: &NetGame) -> Vec<Seat> {
    (0..game.seats().len()).filter(|&seat| game.can_turn_away(seat)).collect()
}

impl PlayersView {
    /// The keys. `leave` is the catalog's key for what Esc does.
    pub fn bindings(game: &NetGame, leave: &'static str) -> Vec<Binding> {
        let guests = removable_seats(game).len();
        let mut bindings = Vec::new();
        if guests > 1 {
            bindings.push(Binding::up_down("key-choose"));
        }
        if guests > 0 {
            bindings.push(Binding::letter('x', Action::Delete, "key-turn-away"));
        }
        if game.offers_new_code() {
            bindings.push(Binding::letter('n', Action::NewCode, "key-new-code"));
        }
        bindings.extend([MatchLine::chat_key(), Binding::escape(leave)]);
        bindings
    }

    pub(super) fn selected(&self, game: &NetGame) -> Option<Seat> {
        let seats = removable_seats(game);
        seats.get(self.cursor.0).or(seats.last()).copied()
    }

    /// Chooses a guest, asks about turning them away, or does so.
    pub fn act(&mut self, action: Action, game: &mut NetGame, locale: Locale) -> Step {
        self.cursor.follow(action, removable_seats(game).len());
        let seats = game.seats();
        let name_at = |seat: Seat| seats.get(seat).map(|it| locale.seat_name(it));
        match (action, self.selected(game), self.in_question.take()) {
            (Action::Delete, Some(seat), _) => {
                let name = name_at(seat).unwrap_or_default();
                let question = t!(locale, "turn-away-question", name = name);
                self.in_question = Some((seat, name));
                let dialog =
                    Dialog::confirm("turn-away-title", question, "turn-away-yes", Action::Confirm);
                return Step::Open(dialog.into());
            }
            (Action::NewCode, ..) => _ = game.renew_code(),
            // Someone else may have taken the seat while the question was open.
            (Action::Confirm, _, Some((seat, name))) if name_at(seat).as_ref() == Some(&name) => {
                game.turn_away(seat)
            }
            _ => {}
        }
        Step::Stay
    }
}
