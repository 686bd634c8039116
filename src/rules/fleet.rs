//! A fleet as it is drawn, the checks that make it legal, and its answers to shots.

use super::{Cell, CellSet, Coast, Outcome, Piece, Role, Rules, Ship, Shot};

/// A fleet as someone drew it, legal or not.
///
/// ```
/// use seabattle::rules::{Draft, FleetError, Labels, Piece, Role, Rules};
///
/// let mut draft = Draft::default();
/// for ship in ["A1-D1", "E2"] {
///     draft.pieces.push(Piece::new(Role::Ship, Labels::Latin.parse_piece(ship).unwrap()));
/// }
/// assert!(matches!(draft.validate(&Rules::classic()), Err(FleetError::Touch(_))));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// Ships, mines and the rest, in any order.
    pub pieces: Vec<Piece>,
    /// The number of land cells in each row, or nothing where the rules have no coast.
    pub coast: Vec<usize>,
}

/// The first thing wrong with a [`Draft`]. Rows count from 0.
/// ```
/// # use seabattle::{record::*, rules::*};
/// assert!(Draft::default().validate(&Rules::classic()).is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum FleetError {
    #[error("{0} is off the field")]
    OffField(Box<Piece>),
    #[error("{0} is not the shape of any ship of these rules")]
    WrongShape(Box<Piece>),
    #[error("{0} stands on the wrong side of the coast")]
    WrongGround(Box<Piece>),
    #[error("{} overlaps {}", .0[0], .0[1])]
    Overlap(Box<[Piece; 2]>),
    #[error("{} touches {}", .0[0], .0[1])]
    Touch(Box<[Piece; 2]>),
    #[error("{0} is one too many of its kind")]
    Surplus(Box<Piece>),
    #[error("a ship of class {class} is missing")]
    MissingShip { class: usize },
    #[error("a piece is missing: {0:?}")]
    Missing(Role),
    #[error("the coast has {found} rows, but needs {expected}")]
    CoastRows { found: usize, expected: usize },
    #[error("the coast is out of bounds in row {row}")]
    CoastBounds { row: usize },
    #[error("the coast jumps too far between row {row} and the next")]
    CoastStep { row: usize },
}

impl Draft {
    /// Whether `piece` could be added without leaving the field or coming too near another.
    pub(crate) fn check_room(&self, rules: &Rules, piece: &Piece) -> Result<(), FleetError> {
        check_room(rules, &self.pieces, piece)
    }

    /// The fleet, if it is whole and legal.
    ///
    /// # Errors
    ///
    /// The first fault: in the coast, then in each piece in order, then a piece that is missing.
    pub fn validate(&self, rules: &Rules) -> Result<Fleet, FleetError> {
        self.check_coast(rules)?;
        let land = Coast::land(&self.coast);
        let mut matcher = ClassMatcher::new(rules, land);
        for (index, piece) in self.pieces.iter().enumerate() {
            let earlier = &self.pieces[..index];
            check_room(rules, earlier, piece)?;
            if piece.role == Role::Ship {
                matcher.add_ship(piece)?;
            } else if piece.cells.len() != 1 {
                return Err(FleetError::WrongShape(Box::new(*piece)));
            } else if count(earlier, piece.role) == rules.count(piece.role) {
                return Err(FleetError::Surplus(Box::new(*piece)));
            }
        }
        let ships = matcher.finish()?;
        match Role::EXTRAS.iter().find(|&&role| count(&self.pieces, role) < rules.count(role)) {
            Some(&role) => Err(FleetError::Missing(role)),
            None => Ok(Fleet { rules: rules.clone(), draft: self.clone(), ships }),
        }
    }

    fn check_coast(&self, rules: &Rules) -> Result<(), FleetError> {
        let expected = if rules.coast().is_some() { rules.height() } else { 0 };
        if self.coast.len() != expected {
            return Err(FleetError::CoastRows { found: self.coast.len(), expected });
        }
        let Some(Coast { min, max, step }) = rules.coast() else { return Ok(()) };
        if let Some(row) = self.coast.iter().position(|land| !(min..=max).contains(land)) {
            return Err(FleetError::CoastBounds { row });
        }
        match self.coast.windows(2).position(|rows| rows[0].abs_diff(rows[1]) > step) {
            Some(row) => Err(FleetError::CoastStep { row }),
            None => Ok(()),
        }
    }
}

fn count(pieces: &[Piece], role: Role) -> usize {
    pieces.iter().filter(|piece| piece.role == role).count()
}

fn check_room(rules: &Rules, laid: &[Piece], piece: &Piece) -> Result<(), FleetError> {
    if !rules.field().covers(&piece.cells) {
        return Err(FleetError::OffField(Box::new(*piece)));
    }
    if let Some(other) = laid.iter().find(|other| other.cells.meets(&piece.cells)) {
        return Err(FleetError::Overlap(Box::new([*other, *piece])));
    }
    let halo = rules.halo(piece);
    match laid.iter().find(|other| rules.keeps_distance(other.role) && other.cells.meets(&halo)) {
        Some(other) => Err(FleetError::Touch(Box::new([*other, *piece]))),
        None => Ok(()),
    }
}

/// A whole, legal fleet. Only [`Draft::validate`] makes one.
/// ```
/// # use seabattle::{record::*, rules::*};
/// # let file = std::fs::read("assets/games/admiral.json").unwrap();
/// let record = Record::read(&file).unwrap();
/// let game = record.check().unwrap().unwrap();
/// assert_eq!(game.fleet(Seat(0)).unwrap().cells(Role::Ship).len(), 20);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fleet {
    rules: Rules,
    draft: Draft,
    ships: Vec<Ship>,
}

impl Fleet {
    /// The rules that it is legal under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Its pieces and its coast.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Its ships, each with its class, apart from the submarine.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// The cells of all its pieces of one role.
    pub fn cells(&self, role: Role) -> CellSet {
        let pieces = self.draft.pieces.iter().filter(|piece| piece.role == role);
        pieces.fold(CellSet::EMPTY, |cells, piece| cells | piece.cells)
    }

    /// The honest answer to a shot, given the cells that were shot before it.
    pub fn answer(&self, at: Cell, shot_before: &CellSet) -> Shot {
        if let Some(ship) = self.ships.iter().find(|ship| ship.cells.contains(at)) {
            let sunk = (*shot_before | at.into()).covers(&ship.cells);
            return if sunk { Shot::kill(at, *ship) } else { Shot::new(at, Outcome::Wounded) };
        }
        let piece = self.draft.pieces.iter().find(|piece| piece.cells.contains(at));
        let outcome = piece.map_or(Outcome::Miss, |piece| match piece.role {
            Role::Ship => Outcome::Wounded,
            Role::Mine => Outcome::Mine,
            Role::Sweeper => Outcome::Sweeper,
            Role::Submarine => Outcome::Submarine,
        });
        Shot::new(at, outcome)
    }

    /// The honest answers to shots that land one after another.
    pub(super) fn answer_each(&self, cells: &[Cell], mut shot_before: CellSet) -> Vec<Shot> {
        let mut shots = Vec::with_capacity(cells.len());
        for &cell in cells {
            shots.push(self.answer(cell, &shot_before));
            shot_before.insert(cell);
        }
        shots
    }
}

/// Gives each ship a class. Two classes may allow the same shape, so it is a bipartite matching.
pub(super) struct ClassMatcher<'a> {
    rules: &'a Rules,
    land: CellSet,
    ships: Vec<Ship>,
    /// The classes that each of `ships` could be.
    options: Vec<Vec<usize>>,
}

impl<'a> ClassMatcher<'a> {
    const UNASSIGNED: usize = usize::MAX;

    /// A matcher with no ships yet, for a field with this land.
    pub(super) fn new(rules: &'a Rules, land: CellSet) -> Self {
        Self { rules, land, ships: Vec::new(), options: Vec::new() }
    }

    /// Adds a ship, unless no class allows it or all that do are full.
    pub(super) fn add_ship(&mut self, piece: &Piece) -> Result<(), FleetError> {
        let classes = self.rules.classes();
        let mut options: Vec<_> =
            (0..classes.len()).filter(|&class| classes[class].has_shape(&piece.cells)).collect();
        if options.is_empty() {
            return Err(FleetError::WrongShape(Box::new(*piece)));
        }
        options.retain(|&class| classes[class].stands_on(&piece.cells, &self.land));
        if options.is_empty() {
            return Err(FleetError::WrongGround(Box::new(*piece)));
        }
        self.options.push(options);
        self.ships.push(Ship { class: Self::UNASSIGNED, cells: piece.cells });
        let mut tried = vec![false; classes.len()];
        if !self.assign(self.ships.len() - 1, &mut tried) {
            return Err(FleetError::Surplus(Box::new(*piece)));
        }
        Ok(())
    }

    /// Finds a class for `ship`, moving other ships to other classes if that makes room.
    fn assign(&mut self, ship: usize, tried: &mut [bool]) -> bool {
        for class in self.options[ship].clone() {
            if tried[class] {
                continue;
            }
            tried[class] = true;
            let members = self.members(class);
            if members.len() < self.rules.classes()[class].count
                || members.into_iter().any(|member| self.assign(member, tried))
            {
                self.ships[ship].class = class;
                return true;
            }
        }
        false
    }

    /// The ships that are now assigned to a class.
    fn members(&self, class: usize) -> Vec<usize> {
        (0..self.ships.len()).filter(|&ship| self.ships[ship].class == class).collect()
    }

    /// The ships with their classes, unless a class is short of ships.
    pub(super) fn finish(self) -> Result<Vec<Ship>, FleetError> {
        let classes = self.rules.classes();
        match (0..classes.len()).find(|&class| self.members(class).len() < classes[class].count) {
            Some(class) => Err(FleetError::MissingShip { class }),
            None => Ok(self.ships),
        }
    }
}
