//! What a review needs of each moment of a game, gathered in one pass. To rewind the game for each
//! move would take time in the square of its length, and wasted shots can make it very long.

use crate::rules::{Announcement, Chart, Duty, Event, Rules, Seat, Table};

/// The charts that a game went through, and how it stood after each move.
pub struct History {
    pub rules: Rules,
    /// Each chart is here once, however many moves it served. The first is the blank one.
    pub charts: Vec<Chart>,
    /// By the number of moves played.
    pub moments: Vec<Moment>,
    /// The seats that have won, if any have.
    pub winners: Vec<Seat>,
}

/// How a game stood between two moves.
pub struct Moment {
    pub seats: Vec<SeatState>,
    /// There is none once the game is over.
    pub turn: Option<NextTurn>,
    /// The seat that the next move was fired at, if it was a shot or a volley.
    fired_at: Option<Seat>,
    /// Whether that move was in a halo that the shooter was never told of.
    is_in_untold_halo: bool,
}

/// How one seat stood.
#[derive(Clone, Copy)]
pub struct SeatState {
    /// The index in [`History::charts`].
    pub chart: usize,
    pub in_play: bool,
    pub spare_shots: usize,
}

/// Who was to move, and how.
#[derive(Clone, Copy)]
pub struct NextTurn {
    pub mover: Seat,
    pub duty: Duty,
    /// The first of the seats that could be fired at.
    pub first_target: Option<Seat>,
}

impl History {
    pub fn of(whole: &Table) -> Self {
        let rules = whole.rules();
        let mut history = Self {
            rules: rules.clone(),
            charts: vec![Chart::new(rules)],
            moments: Vec::new(),
            winners: whole.winners(),
        };
        whole.for_each_move(|table, said| history.add_moment(table, Some(&said.event)));
        history.add_moment(whole, None);
        history
    }

    fn add_moment(&mut self, table: &Table, next: Option<&Event>) {
        let changed = table.log().last().and_then(changed_field);
        let mut seats = Vec::new();
        for seat in self.rules.each_seat() {
            let mut chart = self.moments.last().map_or(0, |last| last.seats[seat].chart);
            if changed == Some(seat) {
                chart = self.charts.len();
                self.charts.push(table.charts()[seat].clone());
            }
            let spare_shots = table.spare_shots(seat);
            seats.push(SeatState { chart, in_play: table.in_play(seat), spare_shots });
        }
        let turn = |(mover, duty)| NextTurn { mover, duty, first_target: table.targets().next() };
        let turn = table.to_move().zip(table.duty()).map(turn);
        let fired_at = next.and_then(Event::target);
        let untold = fired_at.map(|seat| table.charts()[seat].untold_halos()).unwrap_or_default();
        let shots = next.map(Event::shots).unwrap_or_default();
        let is_in_untold_halo = shots.iter().any(|shot| untold.contains(shot.at));
        self.moments.push(Moment { seats, turn, fired_at, is_in_untold_halo });
    }

    /// How many moves were played.
    pub fn moves(&self) -> usize {
        self.moments.len() - 1
    }

    /// The chart on which the move with this index was made, if it was a shot or a volley.
    pub fn chart_before(&self, index: usize) -> Option<&Chart> {
        Some(&self.charts[self.moments.get(index)?.chart_fired_at()?])
    }

    /// The indices of the moves that had cells to choose between, grouped by the chart that they
    /// were made on. A penalty, a dying shot and resigning offer no choice, and a shot in an untold
    /// halo can't be judged by a chart that knows more than the shooter did.
    pub fn choices_by_chart(&self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.charts.len()];
        for (index, moment) in self.moments.iter().enumerate() {
            let is_dying_shot =
                moment.turn.is_some_and(|turn| matches!(turn.duty, Duty::DyingShot(_)));
            if let Some(chart) = moment.chart_fired_at()
                && !is_dying_shot
                && !moment.is_in_untold_halo
            {
                groups[chart].push(index);
            }
        }
        groups.retain(|group| !group.is_empty());
        groups
    }
}

impl Moment {
    fn chart_fired_at(&self) -> Option<usize> {
        Some(self.seats[self.fired_at?].chart)
    }
}

fn changed_field(said: &Announcement) -> Option<Seat> {
    match said.event {
        Event::Wasted(..) | Event::Skip | Event::Resign => None,
        ref event => Some(event.target().unwrap_or(said.by)),
    }
}
