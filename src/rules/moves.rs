//! What players do, and what is said aloud about it.

use super::keyword::keywords;
use super::{Cell, CellSet, Mark, Rules, Seat};

/// What the player to move does.
/// ```
/// # use seabattle::{record::*, rules::*};
/// let table = Table::new(&Rules::classic(), Seat(0)).unwrap();
/// assert_eq!(table.check(&Move::shot("E5".parse().unwrap())), Ok(Seat(1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// A single shot.
    Shot {
        /// The cell fired at.
        at: Cell,
        /// Whose field. It may be left out when only one is possible.
        target: Option<Seat>,
    },
    /// Several shots, which land in this order.
    Volley(Vec<Cell>),
    /// The penalty of giving away a cell: a ship's after a mine, a mine's after a minesweeper.
    Reveal(Cell),
    /// The penalty of missing the next turn, after a mine.
    Skip,
    /// Giving up.
    Resign,
    /// A shot at a closed cell that was let stand, as happens on paper. It counts as a miss.
    Wasted {
        /// The closed cell.
        at: Cell,
        /// Whose field. It may be left out when only one is possible.
        target: Option<Seat>,
    },
}

impl Move {
    /// A shot at the only possible target.
    pub fn shot(at: Cell) -> Self {
        Self::Shot { at, target: None }
    }

    /// The cells that it fires at.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Shot { at, .. } | Self::Wasted { at, .. } => std::slice::from_ref(at),
            Self::Volley(cells) => cells,
            _ => &[],
        }
    }
}

keywords! {
    /// What a shot did.
    /// ```
    /// # use seabattle::{record::*, rules::*};
    /// assert!(Outcome::Wounded.is_hit());
    /// ```
    pub enum Outcome {
        /// Nothing was there.
        Miss = "miss" | "missed" | "misses" | "water" | "splash" | "мимо" | "промах" | "вода"
            | "промазал" | "промазала" | "промахнулся" | "промахнулась" | "wasted" | "впустую",
        /// It hit a ship that still has an unhit cell.
        Wounded = "wounded" | "wound" | "damaged" | "hit" | "ранил" | "ранила" | "ранен"
            | "ранена" | "ранение" | "подбил" | "подбила" | "подбит" | "попал" | "попала"
            | "попадание",
        /// It hit a ship's last cell.
        Killed = "killed" | "kill" | "sunk" | "sank" | "sink" | "sinks" | "sunken" | "destroyed"
            | "dead" | "hit-and-sunk" | "убил" | "убила" | "убит" | "убита" | "потопил" | "потопила"
            | "потоплен" | "потоплена" | "утопил" | "утопила" | "утонул" | "затонул"
            | "уничтожил" | "уничтожила" | "уничтожен" | "уничтожена",
        /// It hit a mine.
        Mine = "mine" | "мина",
        /// It hit a minesweeper.
        Sweeper = "sweeper" | "minesweeper" | "тральщик",
        /// It sank the submarine.
        Submarine = "submarine" | "подлодка" | "подводная-лодка",
    }
}

impl Outcome {
    /// Whether it struck something that has to be sunk.
    pub fn is_hit(self) -> bool {
        matches!(self, Self::Wounded | Self::Killed | Self::Submarine)
    }
}

/// A ship and its kind.
/// ```
/// # use seabattle::{record::*, rules::*};
/// # let file = std::fs::read("assets/games/admiral.json").unwrap();
/// let record = Record::read(&file).unwrap();
/// let game = record.check().unwrap().unwrap();
/// assert_eq!(game.fleet(Seat(0)).unwrap().ships()[0].cells.len(), 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ship {
    /// Its index in [`Rules::classes`].
    pub class: usize,
    /// Where it lies.
    pub cells: CellSet,
}

/// A shot and the answer to it.
/// ```
/// # use seabattle::{record::*, rules::*};
/// assert_eq!(Shot::new(Cell::default(), Outcome::Miss).sunk, None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shot {
    /// The cell fired at.
    pub at: Cell,
    /// The answer.
    pub outcome: Outcome,
    /// The whole ship, which a kill shows.
    pub sunk: Option<Ship>,
    /// Whether the kill was answered with a bare "hit". The shooter then doesn't know its halo, so
    /// that stays open.
    pub is_untold: bool,
}

impl Shot {
    /// A shot that killed no ship.
    pub fn new(at: Cell, outcome: Outcome) -> Self {
        Self { at, outcome, sunk: None, is_untold: false }
    }

    /// A shot that killed `ship`.
    pub fn kill(at: Cell, ship: Ship) -> Self {
        Self { at, outcome: Outcome::Killed, sunk: Some(ship), is_untold: false }
    }
}

/// All that is told of a volley whose cells get no answers of their own.
/// ```
/// # use seabattle::{record::*, rules::*};
/// assert_eq!(Tally::new(vec![Cell::default()], 1, vec![1]).hits, 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The cells fired at.
    pub cells: Vec<Cell>,
    /// How many of them hit.
    pub hits: usize,
    /// The sizes of the ships that sank, sorted so that their order tells nothing.
    pub sunk: Vec<usize>,
}

impl Tally {
    /// The tally of a volley at `cells`.
    pub fn new(cells: Vec<Cell>, hits: usize, mut sunk: Vec<usize>) -> Self {
        sunk.sort_unstable();
        Self { cells, hits, sunk }
    }
}

/// A move as everyone at the table hears it.
/// ```
/// # use seabattle::{record::*, rules::*};
/// let mut table = Table::new(&Rules::classic(), Seat(0)).unwrap();
/// table.hear(Announcement { by: Seat(0), event: Event::Resign }).unwrap();
/// assert_eq!(table.winners(), [Seat(1)]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Announcement {
    /// Who moved.
    pub by: Seat,
    /// What happened.
    pub event: Event,
}

/// What a move did. A seat in it is the one fired at.
/// ```
/// # use seabattle::{record::*, rules::*};
/// let miss = Event::Shot(Seat(1), Shot::new(Cell::default(), Outcome::Miss));
/// assert_eq!(miss.target(), Some(Seat(1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A single shot.
    Shot(Seat, Shot),
    /// A volley with every result told.
    Salvo(Seat, Vec<Shot>),
    /// A volley with only its count told.
    Volley(Seat, Tally),
    /// The mover gave away a cell of their own ships.
    ShipRevealed(Cell),
    /// The mover gave away one of their own mines.
    MineRevealed(Cell),
    /// The mover will miss their next turn.
    Skip,
    /// The mover gave up.
    Resign,
    /// A shot at a closed cell, which tells nothing new.
    Wasted(Seat, Cell),
}

impl Event {
    /// The single shot or the salvo that these answers make under the rules.
    pub(crate) fn of_shots(rules: &Rules, target: Seat, shots: Vec<Shot>) -> Self {
        match shots[..] {
            [shot] if !rules.turn().is_volley() => Self::Shot(target, shot),
            _ => Self::Salvo(target, shots),
        }
    }

    /// The seat that was fired at.
    pub fn target(&self) -> Option<Seat> {
        match self {
            Self::Shot(seat, _)
            | Self::Salvo(seat, _)
            | Self::Volley(seat, _)
            | Self::Wasted(seat, _) => Some(*seat),
            _ => None,
        }
    }

    /// The shots whose results were told.
    pub fn shots(&self) -> &[Shot] {
        match self {
            Self::Shot(_, shot) => std::slice::from_ref(shot),
            Self::Salvo(_, shots) => shots,
            _ => &[],
        }
    }

    pub(super) fn shots_mut(&mut self) -> &mut [Shot] {
        match self {
            Self::Shot(_, shot) => std::slice::from_mut(shot),
            Self::Salvo(_, shots) => shots,
            _ => &mut [],
        }
    }

    /// The cells that were fired at, in order.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Volley(_, tally) => tally.cells.clone(),
            Self::Wasted(_, at) => vec![*at],
            _ => self.shots().iter().map(|shot| shot.at).collect(),
        }
    }

    /// How many of those cells hit.
    pub fn hits(&self) -> usize {
        match self {
            Self::Volley(_, tally) => tally.hits,
            _ => self.shots().iter().filter(|shot| shot.outcome.is_hit()).count(),
        }
    }

    /// The move that it answers.
    pub fn to_move(&self) -> Move {
        match self {
            Self::Shot(target, shot) => Move::Shot { at: shot.at, target: Some(*target) },
            Self::Salvo(..) | Self::Volley(..) => Move::Volley(self.cells()),
            Self::ShipRevealed(cell) | Self::MineRevealed(cell) => Move::Reveal(*cell),
            Self::Skip => Move::Skip,
            Self::Resign => Move::Resign,
            Self::Wasted(target, at) => Move::Wasted { at: *at, target: Some(*target) },
        }
    }
}

/// What the player to move has to do, unless they resign.
/// ```
/// # use seabattle::{record::*, rules::*};
/// let table = Table::new(&Rules::classic(), Seat(0)).unwrap();
/// assert_eq!(table.duty(), Some(Duty::Shot));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Duty {
    /// Fire at any open cell.
    Shot,
    /// Fire the sunk submarine's last shot, at this cell.
    DyingShot(Cell),
    /// Fire at this many open cells at once.
    Volley(usize),
    /// Reveal a cell of an own ship, or skip a turn.
    MinePenalty,
    /// Reveal an own mine.
    SweeperPenalty,
}

/// Why a move was not played.
/// ```
/// # use seabattle::{record::*, rules::*};
/// let table = Table::new(&Rules::classic(), Seat(0)).unwrap();
/// assert_eq!(table.check(&Move::Skip), Err(Refusal::NotDue(Duty::Shot)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("the move that is due is {0:?}")]
    NotDue(Duty),
    #[error("{0} is off the field")]
    OffField(Cell),
    #[error("{0} is closed: {1:?}")]
    Closed(Cell, Mark),
    #[error("{0} is named twice in one volley")]
    Repeated(Cell),
    #[error("the shot names no target, and more than one is possible")]
    TargetNeeded,
    #[error("seat {0} can't be fired at now")]
    WrongTarget(Seat),
    #[error("{0} is not an unhit, unrevealed cell of an own ship")]
    NotOwnShip(Cell),
    #[error("{0} is not an own mine that is still hidden")]
    NotOwnMine(Cell),
    #[error("these rules can't lead to that announcement")]
    Impossible,
    #[error("{0} is open, so a shot at it is not wasted")]
    NotWasted(Cell),
}

impl Duty {
    /// Whether a cell has to be given away, for hitting a mine or a minesweeper.
    pub(crate) fn is_penalty(self) -> bool {
        matches!(self, Self::MinePenalty | Self::SweeperPenalty)
    }
}
