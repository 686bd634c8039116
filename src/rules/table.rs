use super::{Announcement, Cell, CellSet, Chart, Duty, Event, Move, Outcome, Refusal, Role, Rules};
use super::{Fleet, Seat, SetupError, Shot, Targets, Turn};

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
    /// Where each opponent is fired at in turn: how many seats on from the mover the current one is.
    reach: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Standing {
    resigned: bool,
    owes_skip: bool,
    dying_shot: Option<Cell>,
}

impl Table {
    /// The table before the first move.
    pub fn new(rules: &Rules, first: Seat) -> Result<Self, SetupError> {
        if first >= rules.seats() {
            return Err(SetupError::NoSuchSeat(first));
        }
        Ok(Self::blank(rules, first))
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
            reach: 1,
        }
    }

    /// The table as it stood after its first `moves` moves.
    pub fn rewound(&self, moves: usize) -> Self {
        if moves >= self.log.len() {
            return self.clone();
        }
        let mut table = self.restarted();
        for announcement in &self.log[..moves] {
            let applied = table.apply(announcement.clone());
            debug_assert_eq!(applied, Ok(()));
        }
        table
    }

    /// The same table before its first move.
    pub(super) fn restarted(&self) -> Self {
        Self::blank(&self.rules, self.first)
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

    /// Whether a seat has neither resigned nor lost its fleet.
    pub fn in_play(&self, seat: Seat) -> bool {
        self.standings.get(seat).is_some_and(|standing| !standing.resigned)
            && self.charts[seat].ships_left() > 0
    }

    /// The winning player or team, or nobody while the game goes on.
    pub fn winners(&self) -> Vec<Seat> {
        let seats = 0..self.rules.seats();
        let survivor = seats.clone().find(|&seat| self.mover.is_none() && self.in_play(seat));
        seats.filter(|&seat| survivor.is_some_and(|ally| self.rules.allied(seat, ally))).collect()
    }

    /// The seats that the player to move may fire at, in the order of play.
    pub fn targets(&self) -> impl Iterator<Item = Seat> + '_ {
        let seats = self.rules.seats();
        let most = if self.rules.targets() == Targets::Each { 1 } else { seats };
        let others = (self.reach..seats).filter_map(move |step| Some((self.mover? + step) % seats));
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

    /// Checks a move as far as public knowledge can, and gives the seat whose field it touches.
    pub fn check(&self, mv: &Move) -> Result<Seat, Refusal> {
        let (mover, duty) = self.mover.zip(self.duty()).ok_or(Refusal::GameOver)?;
        match (mv, duty) {
            (Move::Resign, _) | (Move::Skip, Duty::MinePenalty) => Ok(mover),
            (&Move::Shot { at, .. }, Duty::DyingShot(due)) if at != due => {
                Err(Refusal::NotDue(duty))
            }
            (&Move::Shot { at, target }, Duty::Shot | Duty::DyingShot(_)) => {
                let target = self.resolve(target)?;
                self.charts[target].check_open(at).map(|()| target)
            }
            (Move::Volley(cells), Duty::Volley(size)) if cells.len() == size => {
                let target = self.resolve(None)?;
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
                secret.contains(cell).then_some(mover).ok_or(duty.cannot_reveal(cell))
            }
            _ => Err(Refusal::NotDue(duty)),
        }
    }

    fn resolve(&self, named: Option<Seat>) -> Result<Seat, Refusal> {
        let mut targets = self.targets();
        match named {
            Some(seat) => targets.find(|&target| target == seat).ok_or(Refusal::WrongTarget(seat)),
            None => {
                targets.next().filter(|_| targets.next().is_none()).ok_or(Refusal::TargetNeeded)
            }
        }
    }

    /// What is announced for a checked move that touches the field of `seat`, unless that takes
    /// an answer from its owner.
    pub(super) fn event_without_answer(&self, mv: &Move, _seat: Seat) -> Option<Event> {
        match *mv {
            Move::Shot { .. } | Move::Volley(_) => None,
            Move::Reveal(cell) if self.penalty == Some(Duty::SweeperPenalty) => {
                Some(Event::MineRevealed(cell))
            }
            Move::Reveal(cell) => Some(Event::ShipRevealed(cell)),
            Move::Skip => Some(Event::Skip),
            Move::Resign => Some(Event::Resign),
        }
    }

    /// The result of each shot of a move. Those of a counted volley need the target's fleet.
    pub(super) fn outcomes<'a>(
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
            Some(event) => outcomes(event.shots()),
            None => Vec::new(),
        }
    }

    /// Takes in the next announcement. One that is refused changes nothing.
    pub fn hear(&mut self, announcement: Announcement) -> Result<(), Refusal> {
        let seat = self.check(&announcement.event.to_move())?;
        if self.mover != Some(announcement.by)
            || announcement.event.target().unwrap_or(seat) != seat
        {
            return Err(Refusal::Impossible);
        }
        self.apply(announcement)
    }

    /// [`hear`](Self::hear), for a move that has passed [`check`](Self::check).
    pub(super) fn apply(&mut self, announcement: Announcement) -> Result<(), Refusal> {
        let Announcement { by, event } = &announcement;
        match (event, self.rules.turn(), self.penalty) {
            (Event::Shot(target, shot), ..) => self.charts[*target].note(shot)?,
            (Event::Salvo(target, shots), Turn::Salvo, _) => {
                let mut chart = self.charts[*target].clone();
                shots.iter().try_for_each(|shot| chart.note(shot))?;
                self.charts[*target] = chart;
            }
            (Event::Volley(target, tally), Turn::Volley, _) => {
                self.charts[*target].note_tally(tally)?;
            }
            (Event::ShipRevealed(cell), _, Some(Duty::MinePenalty)) => {
                self.charts[*by].reveal_ship(*cell);
            }
            (Event::MineRevealed(cell), _, Some(Duty::SweeperPenalty)) => {
                self.charts[*by].reveal_mine(*cell)?;
            }
            (Event::Skip, ..) => self.standings[*by].owes_skip = true,
            (Event::Resign, ..) => self.standings[*by].resigned = true,
            _ => return Err(Refusal::Impossible),
        }
        self.penalty = None;
        match *event {
            _ if self.is_decided() => self.mover = None,
            Event::Shot(target, shot) => self.follow_shot(*by, target, shot.at, shot.outcome),
            _ => self.pass_turn(*by),
        }
        self.log.push(announcement);
        Ok(())
    }

    fn is_decided(&self) -> bool {
        let mut survivors = (0..self.rules.seats()).filter(|&seat| self.in_play(seat));
        survivors.next().is_none_or(|first| survivors.all(|seat| self.rules.allied(first, seat)))
    }

    fn follow_shot(&mut self, by: Seat, target: Seat, at: Cell, outcome: Outcome) {
        self.standings[by].dying_shot = None;
        let fires_again = self.rules.turn() == Turn::UntilMiss
            && matches!(outcome, Outcome::Wounded | Outcome::Killed);
        match outcome {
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
                    self.reach = (target + seats - by) % seats + 1;
                }
                if self.targets().next().is_none() {
                    self.pass_turn(by);
                }
            }
            _ if fires_again => {}
            _ => self.pass_turn(by),
        }
    }

    /// Ends, since the game is undecided and each owed skip is spent as it is passed.
    fn pass_turn(&mut self, from: Seat) {
        let mut seat = from;
        loop {
            seat = (seat + 1) % self.rules.seats();
            if self.in_play(seat) && !std::mem::take(&mut self.standings[seat].owes_skip) {
                break;
            }
        }
        self.mover = Some(seat);
        self.reach = 1;
    }
}

impl Duty {
    pub(super) fn cannot_reveal(self, cell: Cell) -> Refusal {
        if self == Self::SweeperPenalty {
            Refusal::NotOwnMine(cell)
        } else {
            Refusal::NotOwnShip(cell)
        }
    }
}
