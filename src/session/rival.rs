//! What the computer keeps of the person that it plays: the admiral's lessons, and the matched
//! level's strength.

use super::{Controller, Notice, Session};
use crate::ai::{Level, ObservedGame, Rating, is_classic};
use crate::review::notes;
use crate::rules::{Game, Seat};
use crate::store::{Lessons, Ratings, StoreError};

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

    /// The game goes on without a file that fails, and the players are told.
    fn or_notice<T: Default>(&mut self, result: Result<T, StoreError>) -> T {
        result.map_err(|error| self.notices.push(Notice::Store(error))).unwrap_or_default()
    }

    fn is_admiral(&self, seat: Seat) -> bool {
        self.controllers[seat] == Controller::Computer(Level::Admiral)
    }

    /// The person whom the admiral studies in this game, if it studies anyone.
    fn studied_seat(&self) -> Option<Seat> {
        let allowed = self.options.learning && !self.is_shared() && !self.has_chosen_seed();
        let has_admiral = self.seats().any(|seat| self.is_admiral(seat));
        if allowed && has_admiral && is_classic(self.rules()) { self.humans().next() } else { None }
    }

    /// Gives the admiral the stored games of its opponent, and tells whether they have changed.
    pub(super) fn load_observed_games(&mut self) -> bool {
        let games = match self.studied_seat() {
            Some(seat) => {
                self.or_notice(self.options.storage.load::<Lessons>()).of(self.name(seat))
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
        {
            let add = |lessons: &mut Lessons| lessons.add(self.name(seat), &observed);
            self.or_notice(self.options.storage.change(add));
        }
    }

    fn is_matched(&self, seat: Seat) -> bool {
        self.controllers[seat] == Controller::Computer(Level::Matched)
    }

    /// The person whose results move the matched level. With a chosen seed there is none.
    fn rated_seat(&self) -> Option<Seat> {
        let has_matched = self.seats().any(|seat| self.is_matched(seat));
        let allowed = !self.is_shared() && !self.has_chosen_seed();
        if allowed && has_matched { self.humans().next() } else { None }
    }

    /// Where the matched level stands in this game, if it plays.
    pub fn rating(&self) -> Option<Rating> {
        let seat = self.seats().find(|&seat| self.is_matched(seat))?;
        let strengths = notes::STRENGTH.read(&self.record).unwrap_or_default();
        Some(strengths.get(seat.0).copied().flatten().map(Rating::at).unwrap_or_default())
    }

    /// Where it will stand in the next game, once this one has moved it.
    pub fn next_rating(&self) -> Option<Rating> {
        self.next_rating.filter(|_| self.finished_game().is_some())
    }

    /// Notes the strength in the record, unless that has it already, and has the level play at it.
    pub(super) fn settle_strength(&mut self) {
        self.next_rating = None;
        if self.rating().is_none() {
            return;
        }
        if notes::STRENGTH.is_missing(&self.record) {
            let rating = match self.rated_seat() {
                Some(seat) => {
                    self.or_notice(self.options.storage.load::<Ratings>()).of(self.name(seat))
                }
                None => Rating::default(),
            };
            let strength = |seat| self.is_matched(seat).then(|| rating.strength());
            let strengths: Vec<_> = self.seats().map(strength).collect();
            notes::STRENGTH.write(&mut self.record, &strengths);
        }
        self.bots.set_rating(self.rating().unwrap_or_default());
    }

    /// Moves the stored rating, if the game is over.
    pub(super) fn rate_the_result(&mut self) {
        let (Some(seat), Some(game)) = (self.rated_seat(), self.finished_game()) else { return };
        let level_won = !game.winners().contains(&seat);
        let seed = self.luck.for_moves().0;
        let add = |ratings: &mut Ratings| ratings.add_result(self.name(seat), seed, level_won);
        match self.options.storage.change(add) {
            Ok(rating) => self.next_rating = Some(rating),
            Err(error) => self.notices.push(Notice::Store(error)),
        }
    }
}
