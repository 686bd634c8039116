//! Writing fleets and moves into a record as a game goes on.

use super::moves::WrittenResult;
use super::schema::{ForfeitEntry, MoveEntry, MoveExtras};
use super::{Forfeit, Name, Record};
use crate::rules::spec::{Count, Flag};
use crate::rules::{
    Cell, Draft, Event, Fleet, Game, Labels, Move, Outcome, Role, Rules, Seat, Table,
};

impl Record {
    /// Writes down the fleet of the next seat that has none, if there is one.
    pub fn add_fleet(&mut self, fleet: &Fleet) {
        if let Some(seat) = self.to_place() {
            self.set_fleet(seat, fleet.draft());
        }
    }

    /// Writes down a seat's fleet as its owner drew it.
    pub fn set_fleet(&mut self, seat: Seat, draft: &Draft) {
        let Some(entry) = self.file.players.get_mut(seat.0) else { return };
        let listed = |role| -> Vec<String> {
            let pieces = draft.pieces.iter().filter(|piece| piece.role == role);
            pieces.map(ToString::to_string).collect()
        };
        entry.fleet = Some(listed(Role::Ship));
        entry.mines = unless_empty(listed(Role::Mine));
        entry.sweepers = unless_empty(listed(Role::Sweeper));
        entry.submarines = unless_empty(listed(Role::Submarine));
        entry.coast = unless_empty(draft.coast.iter().copied().map(Count).collect());
        entry.extras.hidden = Flag(false);
    }

    /// Notes that a seat has laid a fleet, without showing it.
    pub fn hide_fleet(&mut self, seat: Seat) {
        if let Some(entry) = self.file.players.get_mut(seat.0) {
            entry.extras.hidden = Flag(entry.fleet.is_none());
        }
    }

    /// Gives a seat another name.
    pub(crate) fn set_name(&mut self, seat: Seat, name: Name) {
        if let Some(entry) = self.file.players.get_mut(seat.0) {
            entry.name = name.as_written().into();
            self.players[seat].name = name;
        }
    }

    /// Gives the first move to a seat, if there is such a seat.
    pub(crate) fn set_first(&mut self, first: Seat) {
        if self.rules().has_seat(first) {
            self.file.first = Count(first.0);
        }
    }

    /// Gives the seats their spare shots, in seat order.
    pub fn set_spare_shots(&mut self, spare: &[usize]) {
        for (entry, &shots) in self.file.players.iter_mut().zip(spare) {
            entry.extras.spare = Count(shots);
        }
    }

    /// Notes that a seat has cheated. Its answers then stand as announced, whatever its fleet is.
    pub(crate) fn add_forfeit(&mut self, forfeit: Forfeit) {
        self.hide_fleet(forfeit.seat);
        if let Some(entry) = self.file.players.get_mut(forfeit.seat.0) {
            let number = forfeit.number.map(Count);
            entry.extras.forfeit = Some(ForfeitEntry { foul: forfeit.foul, number });
        }
    }

    /// Keeps only the first `count` moves.
    pub fn truncate_moves(&mut self, count: usize) {
        self.file.moves.truncate(count);
    }

    /// Writes down the moves of `game` that come after those already here, and the true result of
    /// every shot. Where the fleet is not known, it writes the whole answer.
    pub fn add_moves(&mut self, game: &Game) {
        // A fleet that has forfeited is not asked again when the record is read.
        let is_known = |seat| game.fleet(seat).is_some() && !game.table().has_forfeited(seat);
        self.write_moves(game.table(), |index| game.outcomes(index), is_known);
    }

    pub(super) fn write_moves(
        &mut self,
        table: &Table,
        outcomes: impl Fn(usize) -> Vec<Outcome>,
        is_known: impl Fn(Seat) -> bool,
    ) {
        let rules = table.rules();
        for (index, announcement) in table.log().iter().enumerate() {
            let event = &announcement.event;
            if index == self.file.moves.len() {
                self.file.moves.push(move_entry(event.to_move(), rules.seats()));
            }
            let entry = &mut self.file.moves[index];
            let mut results: Vec<_> =
                outcomes(index).iter().map(|outcome| outcome.word().to_owned()).collect();
            for (word, _) in
                results.iter_mut().zip(event.shots()).filter(|(_, shot)| shot.is_untold)
            {
                *word = WrittenResult::AnyHit.word().into();
            }
            if entry.at.is_some() {
                entry.result = results.pop();
            } else if entry.volley.is_some() {
                entry.results = unless_empty(results);
            }
            let needs_details = event.target().is_some_and(|seat| !is_known(seat));
            entry.extras =
                if needs_details { answer_details(rules, event) } else { MoveExtras::default() };
            entry.extras.wasted = Flag(matches!(event, Event::Wasted(..)));
        }
    }
}

fn unless_empty<T>(list: Vec<T>) -> Option<Vec<T>> {
    if list.is_empty() { None } else { Some(list) }
}

fn move_entry(mv: Move, seats: usize) -> MoveEntry {
    let mut entry = MoveEntry::default();
    match mv {
        Move::Shot { at, target } | Move::Wasted { at, target } => {
            entry.at = Some(at.to_string());
            entry.target = target.filter(|_| seats > 2).map(|seat| Count(seat.0));
        }
        Move::Volley(cells) => entry.volley = Some(cells.iter().map(Cell::to_string).collect()),
        Move::Reveal(cell) => entry.reveal = Some(cell.to_string()),
        Move::Skip => entry.skip = Some(Flag(true)),
        Move::Resign => entry.resign = Some(Flag(true)),
    }
    entry
}

/// What an answer told beyond its words.
fn answer_details(rules: &Rules, event: &Event) -> MoveExtras {
    let mut details = MoveExtras::default();
    if let Event::Volley(_, tally) = event {
        details.hits = Some(Count(tally.hits));
        details.sizes = tally.sunk.iter().copied().map(Count).collect();
    }
    let sunk: Vec<_> = event.shots().iter().filter_map(|shot| shot.sunk).collect();
    details.sunk = sunk.iter().map(|ship| Labels::Latin.piece(&ship.cells)).collect();
    let classes_of = |cells| rules.classes().iter().filter(|class| class.has_shape(cells)).count();
    if sunk.iter().any(|ship| classes_of(&ship.cells) > 1) {
        details.classes = sunk.iter().map(|ship| Count(ship.class)).collect();
    }
    details
}
