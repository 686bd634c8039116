//! One game in progress, for any way of playing it. It knows no terminal, words or sockets.
//!
//! A [`Session`] holds the public table and only the fleets that this machine may know. A front
//! end asks it what is [awaited](Session::awaited) and hands that to [`Session::submit`], which
//! checks it and saves it. The computer's fleets and moves go through the same door, when the
//! front end calls [`Session::play_computer`].

mod aids;
mod bots;
mod daily;
mod dealer;
mod door;
mod handicap;
mod paper;
mod phones;
mod progress;
mod puzzles;
mod rival;
mod rules_editor;
mod setup;
#[cfg(test)]
mod tests;
mod tournament;

use std::io;
use std::path::PathBuf;

pub use aids::{Guess, Hint, Hints, PENCIL, Pencil};
pub use daily::Daily;
pub use dealer::{Dealer, Luck};
pub use door::{Input, InputError, SharedInput};
pub use handicap::suggest_spare_shots;
pub use paper::{
    Call, MOST_WASTED_SHOTS, NotForPaper, PaperError, PaperInput, Suspect, possible_answers,
};
pub use phones::Guest;
pub use progress::{ProgressReviews, Standing, Standings};
pub use puzzles::Puzzles;
pub use rules_editor::{HouseError, RuleRow, RulesEditor};
pub use setup::{
    Controller, Participant, ResumeError, SessionOptions, Setup, StartError, check_for_a_person,
    check_spare_shots, distinct_players, numbered_if_taken,
};
pub use tournament::{Competitor, MOST_GAMES, MOST_PLAYERS, Tournament};

use self::bots::BotWorker;
use self::paper::Notebook;
use crate::ai::{Level, Rating};
use crate::arena::protocol::BotFault;
use crate::record::{Conclusion, Name, Record};
use crate::review::{is_edited_preset, notes};
use crate::rules::{Fleet, Game, Move, Rules, Seat, Table, View};
use crate::store::settings::Seating;
use crate::store::{SaveFile, StoreError};

const SEATING: notes::Note<Seating> = notes::Note::new("seating");
const CHILD: notes::Note<Seat> = notes::Note::new("child");

/// What the game needs next, and from which seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    Fleet(Seat),
    /// Machines that share a game draw the first move together, once every fleet is laid.
    Lot,
    Move(Seat),
    /// The answer to a shot at a fleet that is not here.
    Answer(Seat),
    /// The game is over, and this seat has yet to show its fleet.
    Sheet(Seat),
    /// The game is over, or can't go on.
    Nothing,
}

/// Something that the players should be told, though the game goes on.
#[derive(Debug)]
pub enum Notice {
    SaveFailed(io::Error),
    /// The record's own file can't be written, so it is saved in this folder.
    SavingACopy(PathBuf),
    /// A level plays the seat of an outside bot, since a record never starts a program.
    StandIn(Name, Level),
    BotForfeits(Name, BotFault),
    Store(StoreError),
}

/// How far the game has come.
enum Progress {
    /// By seat, the fleets that have been laid here.
    Placing(Vec<Option<Fleet>>),
    /// The computer could lay no fleet.
    Stalled,
    Begun(Game),
}

/// A game being played. Every change is saved before it can be seen.
pub struct Session {
    record: Record,
    controllers: Vec<Controller>,
    progress: Progress,
    /// A move that has been made, with the seat that owes the answer.
    unanswered: Option<(Move, Seat)>,
    /// What was entered, in a game on paper.
    notebook: Notebook,
    luck: Luck,
    pencil: Pencil,
    bots: BotWorker,
    /// Where this game has moved the matched level to.
    next_rating: Option<Rating>,
    options: SessionOptions,
    file: SaveFile,
    /// Whether the file came with open fleets, and so is not sealed.
    stays_open: bool,
    last_save_failed: bool,
    notices: Vec<Notice>,
    /// The name of the party, if phones take part.
    party: Option<String>,
    /// As it stood before this game.
    tournament: Option<Tournament>,
}

impl Session {
    pub fn awaited(&self) -> Awaited {
        let game = match &self.progress {
            Progress::Stalled => return Awaited::Nothing,
            Progress::Placing(_) => return self.awaited_while_placing(),
            Progress::Begun(game) => game,
        };
        if let Some((_, seat)) = self.unanswered {
            return Awaited::Answer(seat);
        }
        if let Some(seat) = game.table().to_move() {
            return Awaited::Move(seat);
        }
        self.seats().find(|&seat| self.owes_sheet(seat)).map_or(Awaited::Nothing, Awaited::Sheet)
    }

    /// The seats here lay their fleets in order, without waiting for those elsewhere.
    fn awaited_while_placing(&self) -> Awaited {
        let unlaid = self.seats().filter(|&seat| !self.record.has_laid(seat));
        let next = unlaid.min_by_key(|&seat| self.controllers[seat] == Controller::Remote);
        next.map_or(Awaited::Lot, Awaited::Fleet)
    }

    /// Whether a seat on another machine has yet to show its fleet.
    pub fn owes_sheet(&self, seat: Seat) -> bool {
        self.controllers[seat] == Controller::Remote
            && self.record.is_hidden(seat)
            && self.table().is_some_and(|table| !table.has_forfeited(seat))
    }

    /// The game as it is saved.
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn rules(&self) -> &Rules {
        self.record.rules()
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        self.record.seats()
    }

    pub fn name(&self, seat: Seat) -> &Name {
        &self.record.players()[seat].name
    }

    pub fn controller(&self, seat: Seat) -> Controller {
        self.controllers[seat]
    }

    /// The seats of the people at this keyboard.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| {
            matches!(self.controllers[seat], Controller::Person | Controller::Paper)
        })
    }

    /// The seats of the people in this room, at the keyboard or on phones.
    pub fn humans(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| {
            !self.controllers[seat].is_automatic() && self.controllers[seat] != Controller::Remote
        })
    }

    /// Whether the game may change while nobody here presses a key, and not by the computer's doing.
    pub fn has_other_screens(&self) -> bool {
        self.is_shared() || self.party.is_some()
    }

    /// Whether some seat is played on another machine.
    pub fn is_shared(&self) -> bool {
        self.controllers.contains(&Controller::Remote)
    }

    /// What everyone knows, once every fleet is laid.
    pub fn table(&self) -> Option<&Table> {
        self.game().map(Game::table)
    }

    /// How many moves have been announced.
    pub fn moves(&self) -> usize {
        self.table().map_or(0, |table| table.log().len())
    }

    /// What one seat knows, if its fleet is here and the battle has begun.
    pub fn view(&self, seat: Seat) -> Option<View<'_>> {
        self.game()?.view(seat)
    }

    /// The move that has been made but not answered, with the seat that owes the answer.
    pub fn unanswered(&self) -> Option<(&Move, Seat)> {
        self.unanswered.as_ref().map(|(mv, seat)| (mv, *seat))
    }

    /// The fleet of a seat that is played here, once it is laid.
    pub fn own_fleet(&self, seat: Seat) -> Option<&Fleet> {
        match &self.progress {
            Progress::Placing(fleets) => fleets.get(seat.0)?.as_ref(),
            Progress::Stalled => None,
            Progress::Begun(game) => game.fleet(seat),
        }
    }

    /// The game with its fleets, which may be shown only when it is over.
    pub fn finished_game(&self) -> Option<&Game> {
        self.game().filter(|game| game.table().to_move().is_none())
    }

    /// How the game ended, if it has.
    pub fn conclusion(&self) -> Conclusion {
        self.record.conclusion(self.game())
    }

    /// Whether a coin decided who fires first. A broken seal ends a game before it is tossed.
    pub fn had_a_toss(&self) -> bool {
        self.table().is_some_and(|table| table.to_move().is_some() || !table.log().is_empty())
    }

    fn game(&self) -> Option<&Game> {
        match &self.progress {
            Progress::Begun(game) => Some(game),
            _ => None,
        }
    }

    /// Where a person's fleets to choose from come from.
    pub fn dealer(&self, seat: Seat) -> Dealer {
        Dealer::new(self.rules(), self.luck, seat)
    }

    fn has_chosen_seed(&self) -> bool {
        notes::SEED_ORIGIN.read(&self.record) == Some(notes::SeedOrigin::Chosen)
    }

    pub fn seating(&self) -> Seating {
        SEATING.read(&self.record).unwrap_or_default()
    }

    /// Whether a slip of the hand is to be expected.
    pub fn is_for_a_child(&self) -> bool {
        CHILD.read(&self.record).is_some()
    }

    /// How often the awaited player's fleet has been [shown](Input::Show) on this turn.
    pub fn times_shown(&self) -> usize {
        notes::SHOWN.read(&self.record).unwrap_or(0)
    }

    /// Whether a hint now would be the first, in a game that would otherwise count towards a rank.
    pub fn hint_costs_rank(&self) -> bool {
        let rules = self.rules();
        progress::is_ranked(rules.name(), is_edited_preset(rules))
            && notes::HINTS.is_missing(&self.record)
    }

    pub fn pencil(&self) -> &Pencil {
        &self.pencil
    }

    /// Hints would be unfair to another person, but a score sheet advises both.
    pub fn allows_hints(&self) -> bool {
        let is_alone = self.people().count() == 1 && !self.has_other_screens();
        self.is_on_paper() || is_alone && self.tournament.is_none()
    }

    /// In a solo game, the level that a fleet is tried out against. The captain stands in for an
    /// outside bot.
    pub fn trial_opponent(&self) -> Option<Level> {
        if self.is_on_paper() || !self.allows_hints() {
            return None;
        }
        let level = self.seats().find_map(|seat| match self.controller(seat) {
            Controller::Computer(level) => Some(level),
            _ => None,
        });
        Some(level.unwrap_or(Level::Captain))
    }

    /// Each seat's wins in this run of rematches, this game included.
    pub fn score(&self) -> Vec<usize> {
        let earlier = notes::SCORE.read(&self.record).unwrap_or_default();
        let mut score: Vec<_> =
            self.seats().map(|seat| earlier.get(seat.0).map_or(0, |&wins| wins as usize)).collect();
        for &seat in self.conclusion().winners() {
            score[seat] += 1;
        }
        score
    }

    /// Whether the file lags behind the game.
    pub fn is_unsaved(&self) -> bool {
        self.last_save_failed
    }

    /// What has come up since this was last called.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Only the first of a run of failures gives a notice.
    fn save(&mut self) {
        let result = if self.stays_open || self.finished_game().is_some() {
            self.file.save(&self.record)
        } else {
            self.file.save(&self.record.sealed(self.game()))
        };
        let failed_before = std::mem::replace(&mut self.last_save_failed, result.is_err());
        if let Err(error) = result
            && !failed_before
        {
            self.notices.push(Notice::SaveFailed(error));
        }
    }
}
