//! What the admiral remembers of the person that it plays.

use super::{Controller, Notice, Session};
use crate::ai::{Level, ObservedGame, is_classic};
use crate::rules::{Game, Seat};
use crate::store::Lessons;

impl Session {
    /// Follows the learning setting and the stored games as they are now. A front end calls this
    /// after the player may have changed either.
    pub fn set_learning(&mut self, learning: bool) {
        self.options.learning = learning;
        let is_thinking = self.awaited_computer().is_some_and(|seat| self.is_admiral(seat));
        if self.load_observed_games() && is_thinking {
            self.ask_computer();
        }
    }

    fn is_admiral(&self, seat: Seat) -> bool {
        self.controllers[seat] == Controller::Computer(Level::Admiral)
    }

    /// The person whom the admiral studies in this game, if it studies anyone.
    fn studied_seat(&self) -> Option<Seat> {
        let allowed = self.options.learning && !self.is_shared() && !self.has_chosen_seed();
        let has_admiral = self.seats().any(|seat| self.is_admiral(seat));
        if allowed && has_admiral && is_classic(self.rules()) { self.people().next() } else { None }
    }

    /// Gives the admiral the stored games of its opponent, and tells whether they have changed.
    pub(super) fn load_observed_games(&mut self) -> bool {
        let stored = self.studied_seat().map(|seat| {
            self.options.storage.load().map(|lessons: Lessons| lessons.of(self.name(seat)))
        });
        let games = match stored {
            Some(Ok(games)) => games,
            Some(Err(error)) => {
                self.notices.push(Notice::Store(error));
                Vec::new()
            }
            None => Vec::new(),
        };
        let changed = *self.bots.to_study != *games;
        self.bots.to_study = games.into();
        changed
    }

    /// Stores what the person showed in a game that has just ended.
    pub(super) fn store_observed_game(&mut self, game: &Game) {
        if let Some(seat) = self.studied_seat()
            && let Some(observed) = ObservedGame::of(game, seat)
            && let Err(error) = self
                .options
                .storage
                .change(|lessons: &mut Lessons| lessons.add(self.name(seat), &observed))
        {
            self.notices.push(Notice::Store(error));
        }
    }
}
