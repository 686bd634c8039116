//! The public side of a game.

mod check;
mod ending;
mod hear;

use super::{Announcement, Cell, CellSet, Chart, Duty, Event, Fleet, Outcome, Rules, Seat};
use super::{SetupError, Shot, Targets, Turn};

/// The most spare shots that a seat can be given.
pub const MAX_SPARE_SHOTS: usize = 99;

/// The public side of a game: every chart, whose turn it is, and all that was announced.
///
/// It grows from announcements alone, so it can't hold a secret.
///
/// ```
/// use seabattle::rules::{Announcement, Event, Outcome, Rules, Shot, Table};
///
/// let mut table = Table::new(&Rules::classic(), 0)?;
/// let miss = Shot::new("E5".parse()?, Outcome::Miss);
/// table.hear(Announcement { by: 0, event: Event::Shot(1, miss) })?;
/// assert_eq!(table.to_move(), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    rules: Rules,
    charts: Vec<Chart>,
    standings: Vec<Standing>,
    log: Vec<Announcement>,
    first: Seat,
    mover: Option<Seat>,
    penalty: Option<Duty>,
    /// How many seats after the mover the next target is looked for. It is above 1 only under
    /// [`Targets::Each`], once the mover has finished with an opponent.
    target_offset: usize,
}

/// What the table keeps about one seat, apart from its chart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Standing {
    resigned: bool,
    forfeited: bool,
    spare_given: usize,
    spare_left: usize,
    owes_skip: bool,
    dying_shot: Option<Cell>,
}

impl Table {
    /// The table before the first move.
    ///
    /// # Errors
    ///
    /// `first` is not a seat.
    pub fn new(rules: &Rules, first: Seat) -> Result<Self, SetupError> {
        if first >= rules.seats() {
            return Err(SetupError::NoSuchSeat(first));
        }
        Ok(Self::blank(rules, first))
    }

    /// The table before the first move, with a handicap: for each seat, so many misses that don't
    /// end its turn. They are spent on its first misses.
    ///
    /// # Errors
    ///
    /// `first` is not a seat, there is not one number of at most [`MAX_SPARE_SHOTS`] for each
    /// seat, or a seat has spare shots though shots go in volleys.
    pub fn with_spare_shots(
        rules: &Rules,
        first: Seat,
        spare: &[usize],
    ) -> Result<Self, SetupError> {
        let mut table = Self::new(rules, first)?;
        if spare.len() != rules.seats() || spare.iter().any(|&shots| shots > MAX_SPARE_SHOTS) {
            return Err(SetupError::SpareShotCount);
        }
        if rules.turn().is_volley() && spare.iter().any(|&shots| shots > 0) {
            return Err(SetupError::SpareShotsInVolleys);
        }
        for (standing, &shots) in table.standings.iter_mut().zip(spare) {
            standing.spare_given = shots;
            standing.spare_left = shots;
        }
        Ok(table)
    }

    fn blank(rules: &Rules, first: Seat) -> Self {
        Self {
            rules: rules.clone(),
            charts: vec![Chart::new(rules); rules.seats()],
            standings: vec![Standing::default(); rules.seats()],
            log: Vec::new(),
            first,
            mover: Some(first),
            penalty: None,
            target_offset: 1,
        }
    }

    /// The table as it stood after its first `moves` moves.
    pub fn rewound(&self, moves: usize) -> Self {
        if moves >= self.log.len() {
            return self.clone();
        }
        self.replayed(moves, |_, _| {})
    }

    /// Calls `visit` with each move in order, and the table as it stood just before that move. It
    /// takes one pass over the game, where [`rewound`](Self::rewound) takes one for each call.
    pub(crate) fn for_each_move(&self, visit: impl FnMut(&Self, &Announcement)) {
        self.replayed(self.log.len(), visit);
    }

    /// Plays the first `moves` moves again, and calls `visit` before each.
    fn replayed(&self, moves: usize, mut visit: impl FnMut(&Self, &Announcement)) -> Self {
        let mut table = self.restarted();
        for announcement in &self.log[..moves] {
            visit(&table, announcement);
            let applied = table.apply(announcement.clone());
            debug_assert_eq!(applied, Ok(()));
        }
        table
    }

    /// Makes the kill at this cell in the latest move an [untold](Shot::is_untold) one.
    pub(super) fn leave_untold(&mut self, at: Cell) {
        let Some(latest) = self.log.last_mut() else { return };
        for shot in latest.event.shots_mut().iter_mut().filter(|shot| shot.at == at) {
            shot.is_untold = true;
        }
        *self = self.replayed(self.log.len(), |_, _| {});
    }

    /// The same table before its first move.
    pub(super) fn restarted(&self) -> Self {
        let mut table = Self::blank(&self.rules, self.first);
        for (fresh, standing) in table.standings.iter_mut().zip(&self.standings) {
            fresh.spare_given = standing.spare_given;
            fresh.spare_left = standing.spare_given;
        }
        table
    }

    /// The rules in play.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What is known of each seat's waters.
    pub fn charts(&self) -> &[Chart] {
        &self.charts
    }

    /// One announcement for each move so far.
    pub fn log(&self) -> &[Announcement] {
        &self.log
    }

    /// The player to move, until the game ends.
    pub fn to_move(&self) -> Option<Seat> {
        self.mover
    }

    /// The seat that had the first move.
    pub fn first(&self) -> Seat {
        self.first
    }

    /// How many of a seat's misses will still not end its turn.
    pub fn spare_shots(&self, seat: Seat) -> usize {
        self.standings.get(seat).map_or(0, |standing| standing.spare_left)
    }

    /// How many spare shots a seat began with.
    pub fn spare_shots_given(&self, seat: Seat) -> usize {
        self.standings.get(seat).map_or(0, |standing| standing.spare_given)
    }

    /// The seats that the player to move may fire at, in the order of play.
    pub fn targets(&self) -> impl Iterator<Item = Seat> + '_ {
        let seats = self.rules.seats();
        let most = if self.rules.targets() == Targets::Each { 1 } else { seats };
        let others =
            (self.target_offset..seats).filter_map(move |step| Some((self.mover? + step) % seats));
        others.filter(|&seat| self.is_opponent(seat)).take(most)
    }

    fn is_opponent(&self, seat: Seat) -> bool {
        self.mover.is_some_and(|mover| !self.rules.allied(mover, seat)) && self.in_play(seat)
    }

    /// What the player to move has to do.
    pub fn duty(&self) -> Option<Duty> {
        let mover = self.mover?;
        if self.penalty.is_some() {
            return self.penalty;
        }
        let open = || self.targets().next().map_or(CellSet::EMPTY, |seat| self.charts[seat].open());
        Some(match (self.rules.turn(), self.standings[mover].dying_shot) {
            (Turn::Volley, _) => Duty::Volley(self.rules.volley_size()?.min(open().len())),
            (Turn::Salvo, _) => Duty::Volley(self.charts[mover].ships_left().min(open().len())),
            (_, Some(cell)) if open().contains(cell) => Duty::DyingShot(cell),
            _ => Duty::Shot,
        })
    }

    /// The result of each shot of a move. Those of a counted volley need the target's fleet.
    pub(crate) fn outcomes<'a>(
        &self,
        index: usize,
        fleet_of: impl Fn(Seat) -> Option<&'a Fleet>,
    ) -> Vec<Outcome> {
        let outcomes = |shots: &[Shot]| shots.iter().map(|shot| shot.outcome).collect();
        match self.log.get(index).map(|announcement| &announcement.event) {
            Some(Event::Volley(target, tally)) => {
                let Some(fleet) = fleet_of(*target) else { return Vec::new() };
                let earlier = self.log[..index].iter().map(|earlier| &earlier.event);
                let earlier = earlier.filter(|event| event.target() == Some(*target));
                outcomes(&fleet.answer_each(&tally.cells, earlier.flat_map(Event::cells).collect()))
            }
            Some(Event::Wasted(..)) => vec![Outcome::Miss],
            Some(event) => outcomes(event.shots()),
            None => Vec::new(),
        }
    }
}
