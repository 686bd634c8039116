//! Moving pieces with the mouse.

use super::Placing;
use crate::rules::Cell;
use crate::tui::action::Gesture;

/// What the mouse is in the middle of.
#[derive(Clone, Copy, PartialEq)]
pub enum Mouse {
    Idle,
    /// The button went down here, on a piece or the coast, and is still down.
    Dragging(Cell),
    /// It has just laid a piece and still points at it. The next piece follows the pointer only
    /// once that reaches a place where it fits.
    Leaving,
}

impl Placing {
    /// Follows the mouse over a cell of the field.
    pub(super) fn follow_mouse(&mut self, cell: Cell, gesture: Gesture) {
        match (gesture, self.mouse) {
            (Gesture::Press, _) => self.press(cell),
            (Gesture::Release, Mouse::Dragging(from)) if from != cell => self.put_down_at(cell),
            (Gesture::Release, Mouse::Dragging(_)) => self.mouse = Mouse::Idle,
            (Gesture::Release, _) => {}
            (Gesture::Hover, Mouse::Leaving) => {
                if self.editor.move_if_it_fits(cell) {
                    self.mouse = Mouse::Idle;
                }
            }
            (Gesture::Hover, _) => self.editor.move_to(cell),
            (Gesture::SecondaryPress | Gesture::WheelUp | Gesture::WheelDown, _) => {
                self.editor.move_to(cell);
                self.reshape(|shape, _| shape.turned());
                if self.mouse != Mouse::Leaving {
                    self.editor.move_to(cell);
                } else if !self.editor.move_if_it_fits(cell) {
                    self.editor.move_to_room();
                }
            }
        }
    }

    fn press(&mut self, cell: Cell) {
        // The piece in hand has not come to the pointer yet, so a click on another means that one.
        if self.mouse == Mouse::Leaving && self.editor.slot_at(cell).is_some() {
            self.editor.held = None;
        }
        if self.editor.held.is_some() {
            return self.put_down_at(cell);
        }
        self.editor.move_to(cell);
        self.pick_up_or_put_down();
        self.mouse = Mouse::Dragging(cell);
    }

    fn put_down_at(&mut self, cell: Cell) {
        self.editor.move_to(cell);
        let fits = self.editor.in_hand().is_some_and(|(_, fits)| fits.is_ok());
        self.editor.put_down();
        self.mouse = if fits { Mouse::Leaving } else { Mouse::Idle };
    }
}
