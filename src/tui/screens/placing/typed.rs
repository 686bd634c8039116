//! Laying a piece by typing its cells: `c5`, `a1-d1`, or each cell of a bent ship.

use super::editor::FleetEditor;
use crate::rules::{Cell, CellSet, Draft, FleetError, Labels, Piece, Role, Rules};
use crate::tui::keyboard;

/// Enough for each cell of the largest piece, with a sign between each two.
const MAX_TYPED: usize = 32;

/// What a typed text names.
#[derive(Clone, Copy)]
pub enum Named {
    Cell(Cell),
    Ship(CellSet),
}

/// What has been typed so far, in the labels on the screen.
#[derive(Default)]
pub struct Typed(String);

impl Typed {
    pub fn text(&self) -> &str {
        &self.0
    }

    /// Adds a character. Any sign, or none, may stand between two cells.
    pub fn push(&mut self, character: char, labels: Labels, width: usize) {
        if self.0.chars().count() >= MAX_TYPED {
            return;
        }
        let shown = match keyboard::column(character, labels, width) {
            Some(col) => Some(labels.letter(col)),
            None => character.to_uppercase().next().filter(|upper| upper.is_alphanumeric()),
        };
        let ends_a_cell = self.0.ends_with(|last: char| last.is_ascii_digit());
        if ends_a_cell && !character.is_ascii_digit() {
            // Two cells are a ship's ends, and more are a list of all its cells.
            if character == '+' || self.0.contains(['-', '+']) {
                self.0 = self.0.replace('-', "+") + "+";
            } else {
                self.0.push('-');
            }
        }
        self.0.extend(shown);
    }

    /// Erases the last character.
    pub fn erase(&mut self) {
        self.0.pop();
    }

    /// What the text names, if that lies on the field.
    pub fn named(&self, labels: Labels, rules: &Rules) -> Option<Named> {
        let text = self.0.trim_end_matches(['-', '+']);
        let cells = labels.parse_piece(text).filter(|cells| rules.field().covers(cells))?;
        Some(labels.parse(text).map_or(Named::Ship(cells), Named::Cell))
    }
}

impl FleetEditor {
    /// The slot whose ship would be laid on these cells.
    pub fn slot_for(&self, cells: CellSet) -> Result<usize, FleetError> {
        let ship = Piece::new(Role::Ship, cells);
        let slots = &self.arrangement.slots;
        let mut alike: Vec<_> = (0..slots.len())
            .filter(|&slot| self.class(slot).is_some_and(|class| class.has_shape(&cells)))
            .collect();
        if alike.is_empty() {
            return Err(FleetError::WrongShape(Box::new(ship)));
        }
        alike.retain(|&slot| self.check_ground(slot, &ship).is_ok());
        if alike.is_empty() {
            return Err(FleetError::WrongGround(Box::new(ship)));
        }
        let slot = self.readiest(&alike, &ship).ok_or(FleetError::Surplus(Box::new(ship)))?;
        let mut others = Draft::default();
        for (_, other) in slots.iter().enumerate().filter(|&(index, _)| index != slot) {
            others.pieces.extend(other.cells.map(|cells| Piece::new(other.role, cells)));
        }
        others.check_room(self.rules(), &ship)?;
        Ok(slot)
    }

    /// Which of several like ships is meant. One that was laid by hand is moved only if no other
    /// could be meant.
    fn readiest(&self, alike: &[usize], ship: &Piece) -> Option<usize> {
        let slots = &self.arrangement.slots;
        let first = |test: &dyn Fn(usize) -> bool| alike.iter().copied().find(|&slot| test(slot));
        let near = ship.cells | self.rules().halo(ship);
        first(&|slot| self.held.is_some_and(|held| held.slot == slot))
            .or_else(|| first(&|slot| slots[slot].cells.is_none()))
            .or_else(|| first(&|slot| slots[slot].cells.is_some_and(|cells| cells.meets(&near))))
            .or_else(|| first(&|slot| !slots[slot].by_hand || alike.len() == 1))
    }

    /// Lays a ship on these cells, and takes up the next piece that waits. A refusal changes
    /// nothing.
    pub fn lay_ship(&mut self, cells: CellSet) -> Result<(), FleetError> {
        let slot = self.slot_for(cells)?;
        self.change(|arrangement| arrangement.set_by_hand(slot, Some(cells)));
        self.cursor = cells.iter().next().unwrap_or(self.cursor);
        self.pick_up_unplaced();
        Ok(())
    }
}
