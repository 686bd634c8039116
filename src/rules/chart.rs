//! What everyone knows of one player's field.

use super::{Cell, CellSet, Outcome, Piece, Refusal, Role, Rules, Ship, Shot, Tally};

/// What everyone knows of one cell.
/// ```
/// # use seabattle::{record::*, rules::*};
/// assert_eq!(Chart::new(&Rules::classic()).mark(Cell::default()), Mark::Unknown);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// Nothing.
    Unknown,
    /// It is in a halo, but open, since the submarine could lie there.
    Shaded,
    /// Its owner gave it away as a ship's. It is open.
    Revealed,
    /// A shot found nothing.
    Miss,
    /// It is in a halo.
    Halo,
    /// Part of a ship that is hit but afloat.
    Wounded,
    /// Part of a sunk ship.
    Killed,
    /// A mine that was hit.
    Mine,
    /// A mine that its owner gave away.
    GivenMine,
    /// A minesweeper that was hit.
    Sweeper,
    /// The sunk submarine.
    Submarine,
    /// It was fired at in the volley with this index in [`Chart::tallies`].
    Volley(usize),
}

/// The reconnaissance field: all that has been announced about one player's waters.
///
/// ```
/// use seabattle::rules::{Chart, Mark, Outcome, Rules, Shot};
///
/// let mut chart = Chart::new(&Rules::classic());
/// chart.note(&Shot::new("E5".parse()?, Outcome::Miss))?;
/// assert_eq!(chart.mark("E5".parse()?), Mark::Miss);
/// assert_eq!(chart.open().len(), 99);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    rules: Rules,
    shot: CellSet,
    wounded: CellSet,
    revealed: CellSet,
    halos: CellSet,
    /// The cells of `halos` that the shooter was never told of.
    untold: CellSet,
    given_mines: CellSet,
    wrecks: Vec<Ship>,
    /// The mines, minesweepers and submarine that were hit or given away.
    extras: Vec<(Role, Cell)>,
    tallies: Vec<Tally>,
    afloat: Vec<usize>,
}

impl Chart {
    /// A blank chart.
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            shot: CellSet::EMPTY,
            wounded: CellSet::EMPTY,
            revealed: CellSet::EMPTY,
            halos: CellSet::EMPTY,
            untold: CellSet::EMPTY,
            given_mines: CellSet::EMPTY,
            wrecks: Vec::new(),
            extras: Vec::new(),
            tallies: Vec::new(),
            afloat: rules.classes().iter().map(|class| class.count).collect(),
        }
    }

    /// The rules that it is kept under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The cells that may be fired at.
    pub fn open(&self) -> CellSet {
        let open = self.untouched();
        if self.hidden(Role::Submarine) > 0 { open } else { open - (self.halos - self.untold) }
    }

    /// The cells that were fired at.
    pub fn shot(&self) -> CellSet {
        self.shot
    }

    /// The hit cells of ships still afloat.
    pub fn wounded(&self) -> CellSet {
        self.wounded
    }

    /// The ship cells that were given away and are not hit yet.
    pub fn revealed(&self) -> CellSet {
        self.revealed
    }

    /// The halos of all that was found, whether closed or only shaded.
    pub(crate) fn halos(&self) -> CellSet {
        self.halos
    }

    /// The cells that are only in the halos of [untold](Shot::is_untold) kills.
    pub(crate) fn untold_halos(&self) -> CellSet {
        self.untold
    }

    /// The sunk ships that were shown, in the order in which they sank.
    pub fn wrecks(&self) -> &[Ship] {
        &self.wrecks
    }

    /// The volleys of which only a count was told, in order.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// How many ships of each class are afloat. Where only a sunk ship's size was told, it counts
    /// against the first class of that size.
    pub fn afloat(&self) -> &[usize] {
        &self.afloat
    }

    /// How many pieces of a role are neither sunk, hit nor given away.
    pub fn hidden(&self, role: Role) -> usize {
        if role == Role::Ship {
            return self.afloat.iter().sum();
        }
        let found = self.extras.iter().filter(|&&(found, _)| found == role).count();
        self.rules.count(role).saturating_sub(found)
    }

    /// How many ships are left to sink, with the submarine.
    pub fn ships_left(&self) -> usize {
        self.hidden(Role::Ship) + self.hidden(Role::Submarine)
    }

    /// What is known of a cell.
    pub fn mark(&self, cell: Cell) -> Mark {
        if self.shot.contains(cell) {
            self.mark_of_shot(cell)
        } else if self.given_mines.contains(cell) {
            Mark::GivenMine
        } else if self.revealed.contains(cell) {
            Mark::Revealed
        } else if !self.halos.contains(cell) || self.untold.contains(cell) {
            Mark::Unknown
        } else if self.hidden(Role::Submarine) > 0 {
            Mark::Shaded
        } else {
            Mark::Halo
        }
    }

    fn mark_of_shot(&self, cell: Cell) -> Mark {
        if let Some(index) = self.tallies.iter().position(|tally| tally.cells.contains(&cell)) {
            return Mark::Volley(index);
        }
        match self.extras.iter().find(|&&(_, at)| at == cell) {
            Some((Role::Mine, _)) => Mark::Mine,
            Some((Role::Sweeper, _)) => Mark::Sweeper,
            Some(_) => Mark::Submarine,
            None if self.wounded.contains(cell) => Mark::Wounded,
            None if self.wrecks.iter().any(|wreck| wreck.cells.contains(cell)) => Mark::Killed,
            None => Mark::Miss,
        }
    }

    /// Whether a cell may be fired at.
    pub(crate) fn check_open(&self, cell: Cell) -> Result<(), Refusal> {
        if !self.rules.field().contains(cell) {
            Err(Refusal::OffField(cell))
        } else if self.open().contains(cell) {
            Ok(())
        } else {
            Err(Refusal::Closed(cell, self.mark(cell)))
        }
    }

    /// Marks an answered shot. One that is refused changes nothing.
    ///
    /// # Errors
    ///
    /// The cell is off the field or was shot before, or the answer names a piece that is not
    /// there to be found.
    pub fn note(&mut self, shot: &Shot) -> Result<(), Refusal> {
        if !self.rules.field().contains(shot.at) || self.shot.contains(shot.at) {
            return self.check_open(shot.at);
        }
        match (shot.outcome, shot.sunk) {
            (Outcome::Miss, None) => {}
            (Outcome::Wounded, None) => self.wounded.insert(shot.at),
            (Outcome::Killed, Some(ship)) => self.note_wreck(shot, ship)?,
            (Outcome::Mine, None) => self.note_extra(Role::Mine, shot.at)?,
            (Outcome::Sweeper, None) => self.note_extra(Role::Sweeper, shot.at)?,
            (Outcome::Submarine, None) => self.note_extra(Role::Submarine, shot.at)?,
            _ => return Err(Refusal::Impossible),
        }
        self.shot.insert(shot.at);
        self.revealed.remove(shot.at);
        Ok(())
    }

    /// The shot that sinks this cell and the wounds joined to it, if a ship has that shape.
    pub(crate) fn kill_of_joined_wounds(&self, at: Cell) -> Option<Shot> {
        let cells = (self.wounded | at.into()).joined_to(at);
        let class = self.rules.classes().iter().position(|class| class.has_shape(&cells))?;
        Some(Shot::kill(at, Ship { class, cells }))
    }

    /// Marks the ship that a shot sank.
    fn note_wreck(&mut self, shot: &Shot, ship: Ship) -> Result<(), Refusal> {
        let at = shot.at;
        let all_hit = ship.cells.contains(at) && (self.wounded | at.into()).covers(&ship.cells);
        let class = self.rules.classes().get(ship.class);
        let size_fits = class.is_some_and(|class| class.size == ship.cells.len());
        if !all_hit || !size_fits || self.afloat[ship.class] == 0 {
            return Err(Refusal::Impossible);
        }
        self.afloat[ship.class] -= 1;
        self.wounded = self.wounded - ship.cells;
        let halo = self.rules.halo(&Piece::new(Role::Ship, ship.cells));
        self.untold =
            if shot.is_untold { self.untold | (halo - self.halos) } else { self.untold - halo };
        self.halos |= halo;
        self.wrecks.push(ship);
        Ok(())
    }

    /// Marks a mine, a minesweeper or the submarine as found.
    fn note_extra(&mut self, role: Role, at: Cell) -> Result<(), Refusal> {
        if self.hidden(role) == 0 {
            return Err(Refusal::Impossible);
        }
        self.extras.push((role, at));
        self.halos |= self.rules.halo(&Piece::new(role, at));
        Ok(())
    }

    /// Marks a volley of which only the count was told. One that is refused changes nothing.
    pub(super) fn note_tally(&mut self, tally: &Tally) -> Result<(), Refusal> {
        if tally.hits > tally.cells.len() || tally.sunk.len() > tally.hits {
            return Err(Refusal::Impossible);
        }
        let mut afloat = self.afloat.clone();
        for &size in &tally.sunk {
            let mut classes = self.rules.classes().iter().zip(&mut afloat);
            let found = classes.find(|(class, left)| class.size == size && **left > 0);
            let Some((_, left)) = found else { return Err(Refusal::Impossible) };
            *left -= 1;
        }
        self.afloat = afloat;
        self.shot |= tally.cells.iter().copied().collect();
        self.tallies.push(tally.clone());
        Ok(())
    }

    /// Marks a ship's cell that its owner gave away.
    pub(super) fn reveal_ship(&mut self, cell: Cell) {
        self.revealed.insert(cell);
    }

    /// Marks a mine that its owner gave away, unless none is left to find.
    pub(super) fn reveal_mine(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.note_extra(Role::Mine, cell)?;
        self.given_mines.insert(cell);
        Ok(())
    }

    /// The mines, minesweepers and submarine that were hit or given away.
    pub(super) fn extras(&self) -> &[(Role, Cell)] {
        &self.extras
    }

    /// The cells that were neither fired at nor given away as mines.
    pub(super) fn untouched(&self) -> CellSet {
        self.rules.field() - self.shot - self.given_mines
    }

    /// The cells that were fired at or given away, and so can't pay a penalty.
    pub(super) fn told(&self) -> CellSet {
        self.shot | self.revealed | self.given_mines
    }
}
