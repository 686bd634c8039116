//! Deciding which class each ship of a fleet belongs to.

use super::{CellSet, FleetError, Piece, Rules, Ship};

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
