//! What a game does besides when it has phones, or is part of a tournament.

use crossterm::event::KeyCode;
use ratatui_core::layout::Rect;

use super::{Phase, Play, posters};
use crate::phone::Presence;
use crate::play::{Question, Wait};
use crate::session::Input;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screens::{Dialog, Page, Step};
use crate::tui::widgets::list::Cursor;

/// A page for the whole room to look at. It shows no fleet, and covers the game while it is up.
#[derive(Clone, Copy, PartialEq)]
pub enum Poster {
    /// The code for the phones, and who has come.
    Seats,
    Standings,
}

impl Play {
    fn has_keyboard_player(&self) -> bool {
        self.game.people().next().is_some()
    }

    /// The poster that a game begins with. Only a key takes it down, so no fleet comes on the
    /// screen while the others are still looking.
    pub(super) fn first_poster(&self) -> Option<Poster> {
        if self.phones.as_ref().is_some_and(|phones| phones.has_free_seat()) {
            return Some(Poster::Seats);
        }
        let is_before_game = self.game.tournament().is_some() && self.game.table().is_none();
        (is_before_game && self.has_keyboard_player()).then_some(Poster::Standings)
    }

    /// The one that was put up, or else one that fills the table's wait for the fleets.
    pub(super) fn shown_poster(&self) -> Option<Poster> {
        let is_idle = self.game.is_unwatched()
            || self.phones.is_some()
                && !self.has_keyboard_player()
                && matches!(self.phase, Phase::Waiting);
        let usual =
            if self.game.tournament().is_some() { Poster::Standings } else { Poster::Seats };
        self.poster.or(is_idle.then_some(usual))
    }

    /// Lets the phones act. The game is polled after this.
    pub(super) fn serve_phones(&mut self, context: &mut Context) {
        let Some(phones) = &mut self.phones else { return };
        let had_free_seat = phones.has_free_seat();
        phones.serve(&mut self.game, context.now);
        let is_full = had_free_seat && !phones.has_free_seat();
        let news = phones.take_news(context.locale());
        // The poster of the seats tells who comes by itself.
        if !news.is_empty() && self.game.table().is_some() {
            context.notify(news.join(" "));
        }
        self.names = crate::tui::screens::names_in(self.game.record());
        if is_full && !self.has_keyboard_player() {
            self.poster = None;
        }
    }

    /// The table turns to the fields when the battle begins, even if someone has yet to come.
    pub(super) fn follow_start_of_battle(&mut self) {
        if !self.has_keyboard_player() {
            self.poster = None;
        }
    }

    /// Whether the move is a phone's, and that phone is out of touch.
    pub(super) fn waits_for_absent_phone(&self) -> bool {
        let (Some(phones), Question::Wait(Wait::Move(seat))) =
            (&self.phones, self.game.question_here())
        else {
            return false;
        };
        let mut guests = self.game.guests().into_iter().zip(phones.presence());
        guests.any(|(guest, presence)| guest.seat == Some(seat) && presence != Presence::Here)
    }

    pub(super) fn ask_for_next_game(&mut self, context: &mut Context) {
        match &mut self.phones {
            Some(phones) => phones.ask_for_next_game(&mut self.game, context.now),
            None => self.submit(Input::Rematch, context),
        }
    }

    /// The keys that put a poster up.
    pub(super) fn company_bindings(&self) -> Vec<Binding> {
        let is_table = !self.has_keyboard_player() && !matches!(self.phase, Phase::Over(_));
        let seats =
            Binding::new(KeyCode::F(5), Action::ShowPlayers, "key-players").on_bar_if(is_table);
        let standings = Binding::new(KeyCode::F(6), Action::ShowStandings, "key-table");
        let standings = standings.on_bar_if(is_table || matches!(self.phase, Phase::Over(_)));
        let seats = self.phones.as_ref().map(|_| seats);
        seats.into_iter().chain(self.game.tournament().map(|_| standings)).collect()
    }

    pub(super) fn poster_bindings(&self, poster: Poster) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if self.can_take_poster_down() {
            bindings.push(Binding::enter("key-to-game"));
        }
        if poster == Poster::Seats {
            bindings.push(Binding::up_down("key-choose"));
            bindings.push(
                Binding::new(KeyCode::Delete, Action::Delete, "key-release")
                    .or(KeyCode::Backspace, Action::Delete),
            );
        }
        let own = if poster == Poster::Seats { Action::ShowPlayers } else { Action::ShowStandings };
        let company = self.company_bindings().into_iter();
        bindings.extend(company.filter(|key| key.action() != Some(own)));
        let way_out = if self.game.table().is_some() { "key-back" } else { "key-pause" };
        bindings.push(Binding::escape(way_out));
        bindings
    }

    fn can_take_poster_down(&self) -> bool {
        self.poster.is_some() && (self.has_keyboard_player() || self.game.table().is_some())
    }

    /// Follows an action that is about a poster rather than the game, if this is one.
    pub(super) fn act_on_poster(&mut self, action: Action, context: &mut Context) -> Option<Step> {
        match (action, self.shown_poster()) {
            (Action::ShowPlayers, _) if self.phones.is_some() => {
                self.put_up(Poster::Seats, context)
            }
            (Action::ShowStandings, _) => self.put_up(Poster::Standings, context),
            (_, None) | (Action::Leave | Action::Settings, _) => return None,
            (Action::Back, _) if self.game.table().is_none() => return Some(self.pause()),
            (Action::Accept | Action::Back, _) if self.can_take_poster_down() => {
                self.poster = None;
                self.battle.enter_guard.note(Action::Accept, context.now);
            }
            (_, Some(Poster::Seats)) => return Some(self.act_on_seats(action, context)),
            (_, Some(Poster::Standings)) => {}
        }
        Some(Step::Stay)
    }

    /// Others come to look at a poster, so at a shared keyboard the curtain falls behind it.
    fn put_up(&mut self, poster: Poster, context: &mut Context) {
        self.poster = Some(poster);
        self.cover(context);
    }

    fn act_on_seats(&mut self, action: Action, context: &mut Context) -> Step {
        let Some(phones) = &mut self.phones else { return Step::Stay };
        let guests = self.game.guests();
        self.chosen_guest.follow(action, guests.len());
        let Cursor(chosen) = self.chosen_guest;
        let is_held =
            phones.presence().get(chosen).is_some_and(|&presence| presence != Presence::Free);
        if action == Action::Delete && is_held {
            let question = t!(context.locale(), "release-question", name = guests[chosen].name);
            return Dialog::confirm("release-title", question, "release-yes");
        }
        if action == Action::Confirm {
            phones.release(&self.game, chosen);
            self.poster = Some(Poster::Seats);
        }
        Step::Stay
    }

    pub(super) fn draw_poster(&self, canvas: &mut Canvas, area: Rect, poster: Poster) {
        match (poster, &self.phones, self.game.tournament()) {
            (Poster::Seats, Some(phones), _) => {
                posters::draw_seats(canvas, area, &self.game, phones, self.chosen_guest)
            }
            (_, _, Some(tournament)) => posters::draw_standings(canvas, area, &tournament),
            _ => {}
        }
    }
}
