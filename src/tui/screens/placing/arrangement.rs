//! Where the pieces of a fleet lie while it is edited, and the history of that.

use crate::rules::{CellSet, Chart, Fleet, Mark, Role};

/// A place in the fleet for one piece.
#[derive(Clone, Copy, PartialEq)]
pub struct Slot {
    pub role: Role,
    pub class: Option<usize>,
    /// None while it waits to be laid.
    pub cells: Option<CellSet>,
    /// Whether the player chose its place, so that no deal may move it.
    pub by_hand: bool,
}

/// Where every piece lies, and how much land each row has. Undo goes back to one of these.
#[derive(Clone, PartialEq)]
pub struct Arrangement {
    pub slots: Vec<Slot>,
    pub coast: Vec<usize>,
    /// Whether the player drew the coast, so that no deal may move it.
    pub coast_by_hand: bool,
}

impl Arrangement {
    /// A fleet as it was dealt.
    pub fn of(fleet: &Fleet) -> Self {
        let dealt = |role, class, cells| Slot { role, class, cells: Some(cells), by_hand: false };
        let ships = fleet.ships().iter().map(|it| dealt(Role::Ship, Some(it.class), it.cells));
        let extras = fleet.draft().pieces.iter().filter(|piece| piece.role != Role::Ship);
        let extras = extras.map(|piece| dealt(piece.role, None, piece.cells));
        Self {
            slots: ships.chain(extras).collect(),
            coast: fleet.draft().coast.clone(),
            coast_by_hand: false,
        }
    }

    /// A fleet of which only the pieces that a chart shows whole are laid.
    pub fn of_chart(chart: &Chart) -> Self {
        let rules = chart.rules();
        let slot =
            |role, class, cells: Option<_>| Slot { role, class, cells, by_hand: cells.is_some() };
        let mut slots = Vec::new();
        for (index, class) in rules.classes().iter().enumerate() {
            let mut wrecks = chart.wrecks().iter().filter(|wreck| wreck.class == index);
            for _ in 0..class.count {
                slots.push(slot(Role::Ship, Some(index), wrecks.next().map(|wreck| wreck.cells)));
            }
        }
        let field = rules.field();
        for &role in Role::EXTRAS {
            let mut found =
                field.iter().filter(|&cell| role_marked(chart.mark(cell)) == Some(role));
            for _ in 0..rules.count(role) {
                slots.push(slot(role, None, found.next().map(CellSet::from)));
            }
        }
        let straight_coast = rules.coast().map(|it| vec![it.min.midpoint(it.max); rules.height()]);
        Self { slots, coast: straight_coast.unwrap_or_default(), coast_by_hand: false }
    }

    /// Puts a piece where the player wants it, or takes it off the field.
    pub fn set_by_hand(&mut self, slot: usize, cells: Option<CellSet>) {
        self.slots[slot].cells = cells;
        self.slots[slot].by_hand = cells.is_some();
    }

    /// The slots whose pieces are not on the field.
    pub fn unplaced(&self) -> impl Iterator<Item = usize> {
        (0..self.slots.len()).filter(|&slot| self.slots[slot].cells.is_none())
    }
}

/// The piece other than a ship that a mark stands for.
fn role_marked(mark: Mark) -> Option<Role> {
    match mark {
        Mark::Mine | Mark::GivenMine => Some(Role::Mine),
        Mark::Sweeper => Some(Role::Sweeper),
        Mark::Submarine => Some(Role::Submarine),
        _ => None,
    }
}

/// The arrangements that undo and redo lead to, the nearest last.
#[derive(Default)]
pub struct History {
    earlier: Vec<Arrangement>,
    undone: Vec<Arrangement>,
}

impl History {
    /// Keeps the arrangement that a change has just replaced.
    pub fn record(&mut self, before: Arrangement) {
        self.earlier.push(before);
        self.undone.clear();
    }

    /// Takes back the last change to `current`.
    pub fn undo(&mut self, current: &mut Arrangement) {
        if let Some(earlier) = self.earlier.pop() {
            self.undone.push(std::mem::replace(current, earlier));
        }
    }

    /// Makes the change again that was last taken back.
    pub fn redo(&mut self, current: &mut Arrangement) {
        if let Some(undone) = self.undone.pop() {
            self.earlier.push(std::mem::replace(current, undone));
        }
    }
}
