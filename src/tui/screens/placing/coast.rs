//! Drawing the coast, with the arrows or by dragging.

use super::Placing;
use super::mouse::Mouse;
use crate::tui::action::{Action, Direction, Gesture};
use crate::tui::widgets::aim::stepped;

impl Placing {
    /// Follows an action while the coast is edited.
    pub(super) fn edit_coast(&mut self, action: Action) {
        let editor = &mut self.editor;
        let row = editor.cursor.row();
        let land = editor.arrangement.coast[row];
        match action {
            Action::Accept | Action::Back => self.editing_coast = false,
            Action::Go(Direction::Left) => editor.set_coast(row, land.saturating_sub(1)),
            Action::Go(Direction::Right) => editor.set_coast(row, land + 1),
            Action::Go(direction) => {
                editor.move_to(stepped(editor.cursor, direction, editor.rules()))
            }
            Action::Point(_, cell, gesture) => {
                self.mouse = match gesture {
                    Gesture::Press => Mouse::Dragging(cell),
                    Gesture::Hover => self.mouse,
                    _ => Mouse::Idle,
                };
                editor.move_to(cell);
                if matches!(self.mouse, Mouse::Dragging(_)) {
                    editor.set_coast(cell.row(), cell.col() + 1);
                }
            }
            _ => {}
        }
    }
}
