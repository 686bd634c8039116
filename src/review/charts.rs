//! The charts that a game went through. Each is worked on once, however many moves it served.

use seabattle::rules::{Announcement, Duty, Event, PartialGame, Role, Seat, Table};

/// For each seat, the indices of the moves that changed its chart.
pub struct ChartChanges(Vec<Vec<usize>>);

impl ChartChanges {
    pub fn of(table: &Table) -> Self {
        let mut changes = vec![Vec::new(); table.rules().seats()];
        for (index, said) in table.log().iter().enumerate() {
            if let Some(seat) = changed_field(said) {
                changes[seat].push(index);
            }
        }
        Self(changes)
    }

    /// How many charts there were, with one for all the blank ones.
    pub fn count(&self) -> usize {
        1 + self.0.iter().map(Vec::len).sum::<usize>()
    }

    /// The number of a seat's chart after so many moves. The blank chart is 0 for every seat.
    pub fn number(&self, seat: Seat, moves: usize) -> usize {
        let of_earlier_seats: usize = self.0[..seat].iter().map(Vec::len).sum();
        match self.0[seat].partition_point(|&index| index < moves) {
            0 => 0,
            changes => of_earlier_seats + changes,
        }
    }
}

fn changed_field(said: &Announcement) -> Option<Seat> {
    match said.event {
        Event::Wasted(..) | Event::Skip | Event::Resign => None,
        ref event => Some(event.target().unwrap_or(said.by)),
    }
}

/// The indices of the moves that had cells to choose between, grouped by the chart that they were
/// made on. A penalty, a dying shot and resigning offer no choice.
pub fn choices_by_chart(game: &PartialGame) -> Vec<Vec<usize>> {
    let table = game.table();
    let changes = ChartChanges::of(table);
    let mut groups = vec![Vec::new(); changes.count()];
    for (index, said) in table.log().iter().enumerate() {
        if let Some(target) = said.event.target()
            && !is_dying_shot(table, index)
        {
            groups[changes.number(target, index)].push(index);
        }
    }
    groups.retain(|group| !group.is_empty());
    groups
}

fn is_dying_shot(table: &Table, index: usize) -> bool {
    // Rewinding is slow in a long game, so it is left for the few moves that could be one.
    table.rules().count(Role::Submarine) > 0
        && matches!(table.log()[index].event, Event::Shot(..))
        && matches!(table.rewound(index).duty(), Some(Duty::DyingShot(_)))
}
