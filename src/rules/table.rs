//! The public side of a game.

use super::{
    Announcement, Cell, CellSet, Chart, Duty, Event, Fleet, Move, Outcome, Refusal, Role, Rules,
    Scrutiny, Seat, SetupError, Shot, Targets, Turn,
};

/// The most spare shots that a seat can be given.
pub const MAX_SPARE_SHOTS: usize = 99;

/// The public side of a game: every chart, whose turn it is, and all that was announced.
///
/// It grows from announcements alone, so it can't hold a secret.
///
/// ```
/// use seabattle::rules::{Announcement, Event, Outcome, Rules, Seat, Shot, Table};
///
/// let mut table = Table::new(&Rules::classic(), Seat(0))?;
/// let miss = Shot::new("E5".parse()?, Outcome::Miss);
/// table.hear(Announcement { by: Seat(0), event: Event::Shot(Seat(1), miss) })?;
/// assert_eq!(table.to_move(), Some(Seat(1)));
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
        Self::with_spare_shots(rules, first, &vec![0; rules.seats()])
    }

    /// The table before the first move, with a handicap: for each seat, so many misses that don't
    /// end its turn. They are spent on its first misses.
    ///
    /// # Errors
    ///
    /// `first` is not a seat, there is not one number of at most 99 for each
    /// seat, or a seat has spare shots though shots go in volleys.
    pub fn with_spare_shots(
        rules: &Rules,
        first: Seat,
        spare: &[usize],
    ) -> Result<Self, SetupError> {
        if !rules.has_seat(first) {
            return Err(SetupError::NoSuchSeat(first));
        }
        if spare.len() != rules.seats() || spare.iter().any(|&shots| shots > MAX_SPARE_SHOTS) {
            return Err(SetupError::SpareShotCount);
        }
        if rules.turn().is_volley() && spare.iter().any(|&shots| shots > 0) {
            return Err(SetupError::SpareShotsInVolleys);
        }
        Ok(Self::blank(rules, first, spare))
    }

    fn blank(rules: &Rules, first: Seat, spare: &[usize]) -> Self {
        let fresh =
            |&shots| Standing { spare_given: shots, spare_left: shots, ..Standing::default() };
        Self {
            rules: rules.clone(),
            charts: vec![Chart::new(rules); rules.seats()],
            standings: spare.iter().map(fresh).collect(),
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
        let spare: Vec<_> = self.standings.iter().map(|standing| standing.spare_given).collect();
        Self::blank(&self.rules, self.first, &spare)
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
        self.standings.get(seat.0).map_or(0, |standing| standing.spare_left)
    }

    /// How many spare shots a seat began with.
    pub fn spare_shots_given(&self, seat: Seat) -> usize {
        self.standings.get(seat.0).map_or(0, |standing| standing.spare_given)
    }

    /// The seats that the player to move may fire at, in the order of play.
    pub fn targets(&self) -> impl Iterator<Item = Seat> + '_ {
        let seats = self.rules.seats();
        let most = if self.rules.targets() == Targets::Each { 1 } else { seats };
        let others = self
            .mover
            .into_iter()
            .flat_map(|mover| self.rules.seats_from(mover).skip(self.target_offset));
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

    /// Checks a move as far as public knowledge can, and gives the seat whose field it touches.
    ///
    /// # Errors
    ///
    /// The game is over, or the move is not legal now.
    pub fn check(&self, mv: &Move) -> Result<Seat, Refusal> {
        let (mover, duty) = self.mover.zip(self.duty()).ok_or(Refusal::GameOver)?;
        match (mv, duty) {
            (Move::Resign, _) | (Move::Skip, Duty::MinePenalty) => Ok(mover),
            (&Move::Shot { at, .. }, Duty::DyingShot(due)) if at != due => {
                Err(Refusal::NotDue(duty))
            }
            (&Move::Shot { at, target }, Duty::Shot | Duty::DyingShot(_)) => {
                let target = self.resolve_target(target)?;
                self.charts[target].check_open(at)?;
                Ok(target)
            }
            (&Move::Wasted { at, target }, Duty::Shot) => {
                let target = self.resolve_target(target)?;
                match self.charts[target].check_open(at) {
                    Err(Refusal::Closed(..)) => Ok(target),
                    Err(off_field) => Err(off_field),
                    Ok(()) => Err(Refusal::NotWasted(at)),
                }
            }
            (Move::Volley(cells), Duty::Volley(size)) if cells.len() == size => {
                let target = self.resolve_target(None)?;
                for (index, &cell) in cells.iter().enumerate() {
                    self.charts[target].check_open(cell)?;
                    if cells[..index].contains(&cell) {
                        return Err(Refusal::Repeated(cell));
                    }
                }
                Ok(target)
            }
            (&Move::Reveal(cell), Duty::MinePenalty | Duty::SweeperPenalty) => {
                let secret = self.rules.field() - self.charts[mover].told();
                if secret.contains(cell) { Ok(mover) } else { Err(duty.cannot_reveal(cell)) }
            }
            _ => Err(Refusal::NotDue(duty)),
        }
    }

    /// The seat that a shot is aimed at: the one that is named, or else the only one possible.
    fn resolve_target(&self, named: Option<Seat>) -> Result<Seat, Refusal> {
        let mut targets = self.targets();
        match named {
            Some(seat) => targets.find(|&target| target == seat).ok_or(Refusal::WrongTarget(seat)),
            None => match (targets.next(), targets.next()) {
                (Some(only), None) => Ok(only),
                _ => Err(Refusal::TargetNeeded),
            },
        }
    }

    /// What is announced for a checked move that touches the field of `seat`, unless that takes
    /// an answer from its owner.
    pub(crate) fn event_without_answer(&self, mv: &Move, seat: Seat) -> Option<Event> {
        match *mv {
            Move::Shot { .. } | Move::Volley(_) => None,
            Move::Reveal(cell) if self.penalty == Some(Duty::SweeperPenalty) => {
                Some(Event::MineRevealed(cell))
            }
            Move::Reveal(cell) => Some(Event::ShipRevealed(cell)),
            Move::Wasted { at, .. } => Some(Event::Wasted(seat, at)),
            Move::Skip => Some(Event::Skip),
            Move::Resign => Some(Event::Resign),
        }
    }

    /// Whether a seat has not resigned, forfeited or lost its fleet.
    pub fn in_play(&self, seat: Seat) -> bool {
        self.standings.get(seat.0).is_some_and(|standing| !standing.resigned && !standing.forfeited)
            && self.charts[seat].ships_left() > 0
    }

    /// Takes the game from a seat that has cheated. That ends it, if it was still going on.
    pub fn forfeit(&mut self, seat: Seat) {
        if let Some(standing) = self.standings.get_mut(seat.0) {
            standing.forfeited = true;
            self.mover = None;
            self.penalty = None;
        }
    }

    /// Whether a seat has [forfeited](Self::forfeit).
    pub fn has_forfeited(&self, seat: Seat) -> bool {
        self.standings.get(seat.0).is_some_and(|standing| standing.forfeited)
    }

    /// The winning player or team by what was announced, or nobody while the game goes on.
    ///
    /// A side with a forfeit never wins. The other sides that are still in play then share the
    /// win; if there are none, it goes to the honest side that lasted longest.
    pub fn winners(&self) -> Vec<Seat> {
        if self.mover.is_some() {
            return Vec::new();
        }
        let seats = self.rules.each_seat();
        let side_of = |seat| seats.clone().filter(move |&other| self.rules.allied(seat, other));
        let is_honest = |&seat: &Seat| !side_of(seat).any(|ally| self.has_forfeited(ally));
        let honest: Vec<_> = seats.clone().filter(is_honest).collect();
        let longest = honest.iter().map(|&seat| self.moves_lasted(seat)).max();
        let lasted_longest = |seat| Some(self.moves_lasted(seat)) == longest;
        honest.into_iter().filter(|&seat| side_of(seat).any(lasted_longest)).collect()
    }

    /// The number of moves that a seat came through. One still in play has outlasted all others.
    fn moves_lasted(&self, seat: Seat) -> usize {
        if self.in_play(seat) {
            return self.log.len();
        }
        let last_blow = self.log.iter().rposition(|said| match said.event {
            Event::Resign => said.by == seat,
            ref event => event.target() == Some(seat),
        });
        last_blow.unwrap_or(0)
    }

    /// Takes in the next announcement. One that is refused changes nothing.
    ///
    /// The announcement is not trusted. It is refused if no fleet could have given it together
    /// with the earlier ones, as far as shapes, counts and closed cells show that. A lie that
    /// some other fleet would have made true comes out only when the fleet is [opened](crate::rules::Game::open).
    ///
    /// # Errors
    ///
    /// The move is not legal now, or the answer is [impossible](Refusal::Impossible).
    pub fn hear(&mut self, announcement: Announcement) -> Result<(), Refusal> {
        self.hear_with(announcement, Scrutiny::Thorough)
    }

    /// [`hear`](Self::hear), with a choice of how closely the answer is checked.
    pub(crate) fn hear_with(
        &mut self,
        announcement: Announcement,
        scrutiny: Scrutiny,
    ) -> Result<(), Refusal> {
        let seat = self.check(&announcement.event.to_move())?;
        if self.mover != Some(announcement.by)
            || announcement.event.target().unwrap_or(seat) != seat
            || !self.charts[seat].could_hear(&announcement.event, scrutiny)
        {
            return Err(Refusal::Impossible);
        }
        self.apply(announcement)
    }

    /// [`hear`](Self::hear), for a move that has passed [`check`](Self::check).
    pub(crate) fn apply(&mut self, announcement: Announcement) -> Result<(), Refusal> {
        let Announcement { by, event } = &announcement;
        match (event, self.rules.tells_only_counts(), self.penalty) {
            (Event::Shot(target, shot), ..) => self.charts[*target].note(shot)?,
            (Event::Salvo(target, shots), false, _) if self.rules.turn().is_volley() => {
                let mut chart = self.charts[*target].clone();
                for shot in shots {
                    chart.note(shot)?;
                }
                self.charts[*target] = chart;
            }
            (Event::Volley(target, tally), true, _) => {
                self.charts[*target].note_tally(tally)?;
            }
            (Event::ShipRevealed(cell), _, Some(Duty::MinePenalty)) => {
                self.charts[*by].reveal_ship(*cell);
            }
            (Event::MineRevealed(cell), _, Some(Duty::SweeperPenalty)) => {
                self.charts[*by].reveal_mine(*cell)?;
            }
            (Event::Wasted(..), ..) => {}
            (Event::Skip, ..) => self.standings[*by].owes_skip = true,
            (Event::Resign, ..) => self.standings[*by].resigned = true,
            _ => return Err(Refusal::Impossible),
        }
        self.penalty = None;
        match *event {
            _ if self.is_decided() => self.mover = None,
            Event::Shot(target, shot) => self.follow_shot(*by, target, shot.at, shot.outcome),
            Event::Wasted(target, at) => self.follow_shot(*by, target, at, Outcome::Miss),
            _ => self.pass_turn(*by),
        }
        self.log.push(announcement);
        Ok(())
    }

    /// Whether all the seats still in play are on one side.
    fn is_decided(&self) -> bool {
        let mut survivors = self.rules.each_seat().filter(|&seat| self.in_play(seat));
        survivors.next().is_none_or(|first| survivors.all(|seat| self.rules.allied(first, seat)))
    }

    /// Settles who moves after a single shot, and what they owe.
    fn follow_shot(&mut self, by: Seat, target: Seat, at: Cell, outcome: Outcome) {
        self.standings[by].dying_shot = None;
        let fires_again = self.rules.turn() == Turn::UntilMiss
            && matches!(outcome, Outcome::Wounded | Outcome::Killed);
        match outcome {
            Outcome::Miss if self.standings[by].spare_left > 0 => {
                self.standings[by].spare_left -= 1;
            }
            Outcome::Mine => self.penalty = Some(Duty::MinePenalty),
            Outcome::Sweeper if self.charts[by].hidden(Role::Mine) > 0 => {
                self.penalty = Some(Duty::SweeperPenalty);
            }
            Outcome::Submarine => {
                self.standings[target].dying_shot = Some(at);
                self.pass_turn(by);
            }
            _ if self.rules.targets() == Targets::Each => {
                if !(fires_again && self.in_play(target)) {
                    let seats = self.rules.seats();
                    self.target_offset = (target.0 + seats - by.0) % seats + 1;
                }
                if self.targets().next().is_none() {
                    self.pass_turn(by);
                }
            }
            _ if fires_again => {}
            _ => self.pass_turn(by),
        }
    }

    /// Gives the turn to the next seat in play. A seat that owes a skip pays it and is passed
    /// over, so the loop ends on its second round at the latest.
    fn pass_turn(&mut self, from: Seat) {
        let mut seat = from;
        loop {
            seat = self.rules.seat_after(seat);
            if self.in_play(seat) && !std::mem::take(&mut self.standings[seat].owes_skip) {
                break;
            }
        }
        self.mover = Some(seat);
        self.target_offset = 1;
    }
}

impl Duty {
    /// The refusal of a cell that can't pay this penalty.
    pub(crate) fn cannot_reveal(self, cell: Cell) -> Refusal {
        if self == Self::SweeperPenalty {
            Refusal::NotOwnMine(cell)
        } else {
            Refusal::NotOwnShip(cell)
        }
    }
}
