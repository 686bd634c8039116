//! The screen on which a fleet is laid.

mod draw;
mod editor;

use crossterm::event::KeyCode;
use seabattle::rules::{Cell, Fleet, Seat, Shape, ShipClass};

use self::editor::{FleetEditor, next_shape};
use crate::session::Dealer;
use crate::tui::action::{Action, Direction, Gesture, cycled};
use crate::tui::keys::Binding;
use crate::tui::widgets::aim::stepped;

/// One player laying a fleet by hand.
pub struct Placing {
    pub seat: Seat,
    editor: FleetEditor,
    dealer: Dealer,
    editing_coast: bool,
    /// Where the mouse picked up the piece in hand, to tell a drag from a click.
    pressed_at: Option<Cell>,
}

impl Placing {
    /// It opens on the dealer's first fleet, unless there is none.
    pub fn new(seat: Seat, mut dealer: Dealer) -> Option<Self> {
        let editor = FleetEditor::new(&dealer.deal()?);
        Some(Self { seat, editor, dealer, editing_coast: false, pressed_at: None })
    }

    /// Whether Esc has something to put back or to finish.
    pub fn is_mid_edit(&self) -> bool {
        self.editor.held.is_some() || self.editing_coast
    }

    /// The bindings that the side panel lists, since the key bar has no room for them.
    fn tools(&self) -> Vec<Binding> {
        let rules = self.editor.rules();
        let tool = |key, action, label| Binding::letter(key, action, label).off_bar();
        let shapes = || rules.classes().iter().flat_map(|class| &class.shapes);
        let mirrors = shapes().any(|shape| shape.width() > 1 && shape.height() > 1);
        let bends = rules
            .classes()
            .iter()
            .any(|class| class.shapes[0].orientations().len() < class.shapes.len());
        let mut tools = vec![tool('r', Action::Rotate, "key-turn")];
        if mirrors {
            tools.push(tool('f', Action::Mirror, "key-flip"));
        }
        if bends {
            tools.push(tool('b', Action::NextShape, "key-bend"));
        }
        if rules.coast().is_some() {
            tools.push(tool('o', Action::EditCoast, "key-coast"));
        }
        tools.push(Binding::tab("key-next-piece").off_bar());
        tools.push(tool('x', Action::Delete, "key-take-off").or(KeyCode::Delete, Action::Delete));
        tools.push(tool('c', Action::Clear, "key-clear"));
        tools.push(tool('u', Action::Undo, "key-undo").or(KeyCode::Backspace, Action::Undo));
        tools
    }

    /// The keys, which differ while a piece is held or the coast is edited.
    pub fn bindings(&self) -> Vec<Binding> {
        let deal = Binding::letter('n', Action::RandomFleet, "key-deal");
        let (main, escape) = match (self.editing_coast, self.editor.held) {
            (true, _) => (
                vec![
                    Binding::up_down("key-row"),
                    Binding::left_right("key-shore"),
                    Binding::enter("key-done"),
                    deal.off_bar(),
                ],
                "key-done",
            ),
            (_, Some(_)) => {
                let put_down = Binding::letter(' ', Action::PickUpOrPutDown, "key-put-down")
                    .or(KeyCode::Enter, Action::PickUpOrPutDown);
                (vec![Binding::arrows("key-move"), put_down, deal.off_bar()], "key-put-back")
            }
            _ => (
                vec![
                    Binding::enter("key-ready"),
                    deal,
                    Binding::arrows("key-move"),
                    Binding::letter(' ', Action::PickUpOrPutDown, "key-pick-up"),
                ],
                "key-pause",
            ),
        };
        main.into_iter().chain(self.tools()).chain([Binding::escape(escape)]).collect()
    }

    /// Follows an action, and returns the fleet once the player accepts it.
    pub fn act(&mut self, action: Action) -> Option<Fleet> {
        let editor = &mut self.editor;
        let chosen = editor.held.map(|held| held.slot).or(editor.slot_at_cursor());
        match action {
            Action::RandomFleet => editor.replace(&self.dealer.deal()?),
            Action::Undo => editor.undo(),
            Action::EditCoast => {
                self.editing_coast = !self.editing_coast;
                editor.held = None;
            }
            _ if self.editing_coast => self.edit_coast(action),
            Action::Accept if editor.first_unplaced().is_some() => editor.pick_up_unplaced(),
            Action::Accept => return editor.fleet().ok(),
            Action::Back => editor.held = None,
            Action::Go(direction) => {
                editor.move_to(stepped(editor.cursor, direction, editor.rules()))
            }
            Action::PickUpOrPutDown => self.pick_up_or_put_down(),
            Action::Rotate => self.reshape(|shape, _| shape.turned()),
            Action::Mirror => self.reshape(|shape, _| shape.mirrored()),
            Action::NextShape => self.reshape(next_shape),
            Action::Cycle(by) => editor
                .pick_up(chosen.map_or(0, |slot| cycled(slot, by, editor.arrangement.slots.len()))),
            Action::Item(slot, Gesture::Press) => editor.pick_up(slot),
            Action::Delete => editor.take_off(chosen?),
            Action::Clear => editor.clear(),
            Action::Point(_, cell, gesture) => self.follow_mouse(cell, gesture),
            _ => {}
        }
        None
    }

    fn pick_up_or_put_down(&mut self) {
        match (self.editor.held, self.editor.slot_at_cursor()) {
            (Some(_), _) => self.editor.put_down(),
            (_, Some(slot)) => self.editor.pick_up(slot),
            _ => self.editor.pick_up_unplaced(),
        }
    }

    fn reshape(&mut self, next: impl Fn(Shape, &ShipClass) -> Shape) {
        if self.editor.held.is_none() {
            self.pick_up_or_put_down();
        }
        self.editor.reshape(next);
    }

    fn follow_mouse(&mut self, cell: Cell, gesture: Gesture) {
        self.editor.move_to(cell);
        match gesture {
            Gesture::Press => {
                self.pressed_at = self.editor.held.is_none().then_some(cell);
                self.pick_up_or_put_down();
            }
            Gesture::Release if self.pressed_at.take().is_some_and(|from| from != cell) => {
                self.editor.put_down()
            }
            Gesture::SecondaryPress | Gesture::WheelUp | Gesture::WheelDown => {
                self.reshape(|shape, _| shape.turned());
                self.editor.move_to(cell);
            }
            _ => {}
        }
    }

    fn edit_coast(&mut self, action: Action) {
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
                self.pressed_at = match gesture {
                    Gesture::Press => Some(cell),
                    Gesture::Hover => self.pressed_at,
                    _ => None,
                };
                editor.move_to(cell);
                if self.pressed_at.is_some() {
                    editor.set_coast(cell.row(), cell.col() + 1);
                }
            }
            _ => {}
        }
    }
}
