//! The spare shots of the form, and the number that past games suggest.

use seabattle::rules::{MAX_SPARE_SHOTS, Seat};

use super::rows::SetupRow;
use super::{GameMode, MOST_SEATS, NewGame};
use crate::pool::{Jobs, Priority};
use crate::review::Who;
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
    /// Spare shots are offered where a miss ends the turn, and the program keeps the fleets.
    pub(super) fn offers_spare_shots(&self) -> bool {
        self.mode != GameMode::Paper && !self.rules.turn().is_volley()
    }

    /// Each seat's spare shots, or nothing if there are none.
    pub(super) fn spare_shots(&self) -> Vec<usize> {
        let seats =
            if self.spare.is_on && self.offers_spare_shots() { self.rules.seats() } else { 0 };
        self.spare.by_seat[..seats].to_vec()
    }

    /// Who has a seat, as the form calls them.
    pub(super) fn seat_name(&self, seat: Seat, locale: Locale) -> String {
        match self.seats[seat] {
            Some(level) => locale.level(level),
            None if self.is_here(seat) => {
                locale.default_name(&self.names, seat).map(|it| it.to_string()).unwrap_or_default()
            }
            None => t!(locale, "new-seat", number = seat + 1),
        }
    }

    /// Looks through the saved games, once the cursor has come to the spare shots.
    pub(super) fn seek_suggestion(&mut self, context: &Context) {
        if !matches!(self.row(), SetupRow::Spare | SetupRow::SpareOf(_)) {
            return;
        }
        let who = |seat: Seat| match self.seats[seat] {
            Some(level) => Who::Level(level),
            None => Who::Person(self.seat_name(seat, context.locale())),
        };
        let players: Vec<_> = (0..self.rules.seats()).map(who).collect();
        let question = Some((self.rules.name().to_owned(), players.clone()));
        if self.spare.asked_about != question {
            self.spare.asked_about = question;
            let storage = context.storage.clone();
            let rules = self.rules.clone();
            let search = self.spare.search.insert(Jobs::new(Priority::Awaited, &context.waker));
            search.add(move || suggest_spare_shots(&storage, &rules, &players));
        }
    }

    pub(super) fn about_spare_shots(&self, locale: Locale) -> String {
        let about = t!(locale, "about-spare");
        // A host does not know yet who the guests will be.
        if self.spare.search.is_some() || self.mode == GameMode::Host {
            return about;
        }
        let names: Vec<_> = (0..self.rules.seats()).map(|it| self.seat_name(it, locale)).collect();
        format!("{about} {}", locale.spare_suggestion(self.spare.suggestion.as_deref(), &names))
    }
}
