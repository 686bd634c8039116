//! The screen on which a fleet is laid.

mod card;
mod draw;
mod editor;
mod keys;
mod typed;

use self::editor::{Deal, FleetEditor, next_shape};
use self::typed::{Named, Typed};
use crate::rules::{Cell, Chart, Fleet, FleetError, Labels, Seat, Shape, ShipClass};
use crate::session::Dealer;
use crate::text::Locale;
use crate::tui::action::{Action, Direction, Gesture, cycled, next_choice};
use crate::tui::widgets::aim::stepped;

/// What the last key did, where the field alone does not tell.
enum Outcome {
    Cleared,
    Dealt(Deal),
    /// This text named nothing on the field.
    NotUnderstood(String),
    Refused(FleetError),
    /// Why the fleet, though legal, was not taken.
    Rejected(String),
}

/// One player laying a fleet by hand.
pub struct Placing {
    pub seat: Seat,
    editor: FleetEditor,
    /// None for a fleet that is copied from paper, where a deal would make no sense.
    dealer: Option<Dealer>,
    /// Whether the fleet can be tried out against the computer.
    offers_trial: bool,
    editing_coast: bool,
    mouse: Mouse,
    typed: Option<Typed>,
    outcome: Option<Outcome>,
}

impl Placing {
    /// It opens on the dealer's first fleet, unless there is none.
    pub fn new(seat: Seat, mut dealer: Dealer, offers_trial: bool) -> Option<Self> {
        let editor = FleetEditor::new(&dealer.deal()?);
        Some(Self { offers_trial, ..Self::with_editor(seat, editor, Some(dealer)) })
    }

    /// For copying a fleet from paper. It opens on the pieces that its chart shows.
    pub fn from_paper(seat: Seat, chart: &Chart) -> Self {
        Self::with_editor(seat, FleetEditor::of_chart(chart), None)
    }

    fn with_editor(seat: Seat, editor: FleetEditor, dealer: Option<Dealer>) -> Self {
        Self {
            seat,
            editor,
            dealer,
            offers_trial: false,
            editing_coast: false,
            mouse: Mouse::Idle,
            typed: None,
            outcome: None,
        }
    }

    /// Says why the accepted fleet was not taken, with the cursor on the cell at fault.
    pub fn reject(&mut self, reason: String, at: Option<Cell>) {
        self.outcome = Some(Outcome::Rejected(reason));
        self.editor.move_to(at.unwrap_or(self.editor.cursor));
    }

    /// The fleet as it lies, if it is whole and legal.
    pub fn fleet(&self) -> Option<Fleet> {
        self.editor.fleet().ok()
    }

    /// Whether Esc has something to erase, to put back or to finish.
    pub fn is_mid_edit(&self) -> bool {
        self.typed.is_some() || self.editor.held.is_some() || self.editing_coast
    }

    /// Follows an action, and returns the fleet once the player accepts it.
    pub fn act(&mut self, action: Action, locale: Locale) -> Option<Fleet> {
        let is_nudge = action.is_hover_or_release()
            || matches!(action, Action::Item(_, gesture) if gesture != Gesture::Press);
        // A mouse that is only nudged must not spoil what is being typed.
        if action == Action::Other || is_nudge && self.typed.is_some() {
            return None;
        }
        if !is_nudge || self.editor.held.is_some() {
            self.outcome = None;
        }
        let labels = locale.labels.for_width(self.editor.rules().width());
        if !self.editing_coast && self.follow_typing(action, labels) {
            return None;
        }
        let editor = &mut self.editor;
        match action {
            Action::RandomFleet => {
                self.outcome = Some(Outcome::Dealt(editor.deal(self.dealer.as_mut()?)))
            }
            Action::Undo => editor.undo(),
            Action::Redo => editor.redo(),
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
            Action::Cycle(by) => self.pick_up_next(by),
            Action::Item(slot, Gesture::Press) => editor.pick_up(slot),
            Action::Delete => {
                editor.take_off(editor.held.map(|held| held.slot).or(editor.slot_at_cursor())?)
            }
            Action::Clear => {
                editor.clear();
                self.outcome = Some(Outcome::Cleared);
            }
            Action::Point(_, cell, gesture) => self.follow_mouse(cell, gesture),
            _ => {}
        }
        None
    }

    /// Follows an action that is part of typing, and tells whether it was. Any other ends the typing.
    fn follow_typing(&mut self, action: Action, labels: Labels) -> bool {
        let mut typed = match (action, self.typed.take()) {
            (Action::OpenPrompt, _) => {
                self.typed = Some(Typed::default());
                return true;
            }
            (Action::Type(_), typed) => typed.unwrap_or_default(),
            (_, Some(typed)) => typed,
            (_, None) => return false,
        };
        match action {
            Action::Type(character) => typed.push(character, labels, self.editor.rules().width()),
            Action::Erase => typed.erase(),
            Action::Accept => {
                self.enter(&typed, labels);
                return true;
            }
            _ => return action == Action::Back,
        }
        if let Some(Named::Cell(cell)) = typed.named(labels, self.editor.rules()) {
            // The cell may be only the start of a ship, so the piece in hand is not refused yet.
            self.editor.move_if_it_fits(cell);
        }
        self.typed = Some(typed).filter(|typed| !typed.text().is_empty());
        true
    }

    /// A typed cell acts as a click there, and a typed ship is laid.
    fn enter(&mut self, typed: &Typed, labels: Labels) {
        match typed.named(labels, self.editor.rules()) {
            Some(Named::Cell(cell)) => {
                if self.editor.held.is_none() && self.editor.slot_at(cell).is_none() {
                    self.editor.pick_up_unplaced();
                }
                self.editor.move_to(cell);
                self.pick_up_or_put_down();
            }
            Some(Named::Ship(cells)) => {
                self.outcome = self.editor.lay_ship(cells).err().map(Outcome::Refused)
            }
            None if typed.text().is_empty() => {}
            None => self.outcome = Some(Outcome::NotUnderstood(typed.text().into())),
        }
    }

    /// Goes through the pieces that wait to be laid, or through all of them if none does.
    fn pick_up_next(&mut self, by: isize) {
        let editor = &mut self.editor;
        let waiting: Vec<_> = editor.arrangement.unplaced().collect();
        let held = editor.held.map(|held| held.slot);
        let next = match (waiting.first(), held) {
            (Some(_), Some(held)) if waiting.contains(&held) => next_choice(&waiting, held, by),
            (Some(&first), _) => first,
            (None, _) => held
                .or(editor.slot_at_cursor())
                .map_or(0, |slot| cycled(slot, by, editor.arrangement.slots.len())),
        };
        editor.pick_up(next);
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

    /// Follows an action while the coast is edited.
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
    fn follow_mouse(&mut self, cell: Cell, gesture: Gesture) {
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
