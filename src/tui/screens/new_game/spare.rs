//! The spare shots of the form, and the number that past games suggest.

use super::NewGame;
use super::rows::SetupRow;
use crate::play::{GameKind, MOST_SEATS};
use crate::pool::{Jobs, Priority};
use crate::review::Who;
use crate::rules::{MAX_SPARE_SHOTS, Seat};
use crate::session::suggest_spare_shots;
use crate::text::Locale;
use crate::tui::context::Context;

/// The spare shots that are set, and those that are suggested.
#[derive(Default)]
pub struct SpareShots {
    pub is_on: bool,
    pub by_seat: [usize; MOST_SEATS],
    /// Whether the player has set a number. Until then they follow the suggestion.
    is_set_by_hand: bool,
    /// The rules and the players that the suggestion is for.
    asked_about: Option<(String, Vec<Who>)>,
    pub search: Option<Jobs<Option<Vec<usize>>>>,
    suggestion: Option<Vec<usize>>,
}

impl SpareShots {
    pub fn change(&mut self, seat: Seat, by: isize) {
        self.by_seat[seat] = self.by_seat[seat].saturating_add_signed(by).min(MAX_SPARE_SHOTS);
        self.is_set_by_hand = true;
    }

    /// Takes in the suggestion if it is ready.
    pub fn poll(&mut self) {
        let Some(suggestion) = self.search.as_mut().and_then(Jobs::try_next) else { return };
        self.search = None;
        self.suggestion = suggestion;
        if !self.is_set_by_hand {
            let suggested = |seat| self.suggestion.as_ref()?.get(seat).copied();
            self.by_seat = std::array::from_fn(|seat| suggested(seat).unwrap_or(0));
        }
    }
}

impl NewGame {
    /// Each seat's spare shots, or nothing if there are none.
    pub(super) fn spare_shots(&self) -> Vec<usize> {
        let seats = if self.spare.is_on && self.plan.offers_spare_shots() {
            self.plan.rules.seats()
        } else {
            0
        };
        self.spare.by_seat[..seats].to_vec()
    }

    /// Who has a seat, as the form calls them.
    pub(super) fn seat_name(&self, seat: Seat, locale: Locale) -> String {
        let is_guest = self.plan.levels[seat].is_none() && !self.plan.is_here(seat);
        if is_guest {
            t!(locale, "new-seat", number = seat + 1)
        } else {
            self.plan.name(seat, &locale)
        }
    }

    /// Looks through the saved games, once the cursor has come to the spare shots.
    pub(super) fn seek_suggestion(&mut self, context: &Context) {
        if !matches!(self.row(), SetupRow::Spare | SetupRow::SpareOf(_)) {
            return;
        }
        let players = self.plan.players(&context.locale());
        let question = Some((self.plan.rules.name().to_owned(), players.clone()));
        if self.spare.asked_about != question {
            self.spare.asked_about = question;
            let storage = context.storage.clone();
            let rules = self.plan.rules.clone();
            let search = self.spare.search.insert(Jobs::new(Priority::Awaited, &context.waker));
            search.add(move || suggest_spare_shots(&storage, &rules, &players));
        }
    }

    pub(super) fn about_spare_shots(&self, locale: Locale) -> String {
        let about = t!(locale, "about-spare");
        // A host does not know yet who the guests will be.
        if self.spare.search.is_some() || self.plan.kind == GameKind::Host {
            return about;
        }
        let names: Vec<_> =
            (0..self.plan.rules.seats()).map(|it| self.seat_name(it, locale)).collect();
        format!("{about} {}", locale.spare_suggestion(self.spare.suggestion.as_deref(), &names))
    }
}
