//! The screen on which a fleet is laid.

mod editor;

use crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Rect};
use seabattle::rules::{Cell, Fleet, FleetError, Role, Seat, Shape};

use self::editor::{FleetEditor, next_shape};
use crate::session::Dealer;
use crate::text::{Locale, capitalised};
use crate::tui::action::{Action, Direction, Gesture, cycled};
use crate::tui::canvas::{Canvas, MouseTarget, centred, pad, take_columns, take_rows};
use crate::tui::keys::Binding;
use crate::tui::widgets::aim::stepped;
use crate::tui::widgets::fields::{Fields, Panel};
use crate::tui::widgets::picture::{FieldPicture, Sign, Tone};
use crate::tui::widgets::square::role_symbol;

const SIDE_WIDTH: u16 = 35;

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
        let (rules, tool) = (self.editor.rules(), |key, action, label| {
            Binding::letter(key, action, label).off_bar()
        });
        let shapes = || rules.classes().iter().flat_map(|class| &class.shapes);
        let mirrors = shapes().any(|shape| shape.width() > 1 && shape.height() > 1);
        let bends = rules
            .classes()
            .iter()
            .any(|class| class.shapes[0].orientations().len() < class.shapes.len());
        let tools = [
            Some(tool('r', Action::Rotate, "key-turn")),
            mirrors.then(|| tool('f', Action::Mirror, "key-flip")),
            bends.then(|| tool('b', Action::NextShape, "key-bend")),
            rules.coast().map(|_| tool('o', Action::EditCoast, "key-coast")),
            Some(Binding::tab("key-next-piece").off_bar()),
            Some(tool('x', Action::Delete, "key-take-off").or(KeyCode::Delete, Action::Delete)),
            Some(tool('c', Action::Clear, "key-clear")),
            Some(tool('u', Action::Undo, "key-undo").or(KeyCode::Backspace, Action::Undo)),
        ];
        tools.into_iter().flatten().collect()
    }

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

    /// Gives the fleet when it is accepted.
    pub fn act(&mut self, action: Action) -> Option<Fleet> {
        let editor = &mut self.editor;
        let chosen = editor.held.map(|held| held.slot).or(editor.slot_at_cursor());
        match action {
            Action::RandomFleet => editor.replace(&self.dealer.deal()?),
            Action::Undo => editor.undo(),
            Action::EditCoast => (self.editing_coast, editor.held) = (!self.editing_coast, None),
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

    fn reshape(&mut self, next: impl Fn(Shape, &seabattle::rules::ShipClass) -> Shape) {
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
        let (row, land) = (editor.cursor.row(), editor.arrangement.coast[editor.cursor.row()]);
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
                self.pressed_at
                    .into_iter()
                    .for_each(|_| editor.set_coast(cell.row(), cell.col() + 1));
            }
            _ => {}
        }
    }

    fn picture(&self) -> FieldPicture {
        let (editor, rules) = (&self.editor, self.editor.rules());
        let mut picture = FieldPicture::blank(rules);
        picture.coast(&editor.arrangement.coast);
        let in_hand = editor.in_hand();
        if in_hand.as_ref().is_some_and(|(piece, _)| rules.keeps_distance(piece.role)) {
            editor
                .placed_pieces()
                .flat_map(|(_, piece)| rules.halo(&piece).iter())
                .for_each(|cell| picture.sign(cell, Sign::Halo));
        }
        for (slot, piece) in editor.placed_pieces() {
            picture.piece(
                &piece,
                if editor.check_ground(slot, &piece).is_ok() { Tone::Afloat } else { Tone::Alarm },
            );
        }
        let row = editor.cursor.row();
        match in_hand {
            Some((piece, fits)) => {
                picture.piece(&piece, if fits.is_ok() { Tone::Held } else { Tone::Alarm })
            }
            None if self.editing_coast => {
                picture.aim = Cell::new(editor.arrangement.coast[row].saturating_sub(1), row)
            }
            None => picture.aim = Some(editor.cursor),
        }
        picture
    }

    /// What to say, and whether it is good news.
    fn status(&self, locale: Locale) -> (String, bool) {
        let rules = self.editor.rules();
        let refused =
            |error| (t!(locale, "placing-no", cause = locale.fleet_error(rules, &error)), false);
        match (self.editor.in_hand(), self.editor.fleet()) {
            (Some((piece, Ok(()))), _) => (
                capitalised(&t!(locale, "placing-fits", piece = locale.named_piece(rules, &piece))),
                true,
            ),
            (Some((_, Err(mut error))), _) => {
                // The piece in hand is named first.
                if let FleetError::Touch(both) | FleetError::Overlap(both) = &mut error {
                    both.reverse();
                }
                refused(error)
            }
            _ if self.editing_coast => (t!(locale, "placing-coast"), true),
            _ if self.editor.first_unplaced().is_some() => (t!(locale, "placing-waiting"), true),
            (_, Err(error)) => refused(error),
            (_, Ok(_)) => (t!(locale, "placing-ready"), true),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, title: String) {
        let (locale, palette) =
            (canvas.locale.for_width(self.editor.rules().width()), canvas.palette);
        let panels = vec![Panel {
            seat: self.seat,
            title,
            picture: self.picture(),
            chart: None,
            active: false,
        }];
        let has_side = area.width >= self.editor.rules().width() as u16 * 2 + SIDE_WIDTH + 4
            && area.height >= 18;
        let beside = if !has_side {
            0
        } else if area.width >= 90 {
            SIDE_WIDTH + 6
        } else {
            SIDE_WIDTH + 1
        };
        let Some(mut rest) = (Fields { panels, focus: 0, below: 2..=3, beside }).draw(canvas, area)
        else {
            return;
        };
        pad(&mut rest.below, 2);
        let (status, is_good) = self.status(locale);
        canvas.paragraph(
            &mut rest.below,
            &status,
            if is_good { palette.good } else { palette.bad },
            Alignment::Center,
        );
        if has_side {
            take_columns(&mut rest.beside, beside - SIDE_WIDTH);
            self.draw_side(canvas, rest.beside);
        }
    }

    fn draw_side(&self, canvas: &mut Canvas, area: Rect) {
        let (locale, palette, editor, tools) =
            (canvas.locale, canvas.palette, &self.editor, self.tools());
        let slots: Vec<_> = editor.arrangement.slots.iter().enumerate().collect();
        let kinds: Vec<_> =
            slots.chunk_by(|a, b| (a.1.role, a.1.class) == (b.1.role, b.1.class)).collect();
        let tool_rows = tools.len().div_ceil(2) as u16;
        let mut area = centred(area, area.width, kinds.len() as u16 + tool_rows + 1);
        let listed = usize::from(area.height.saturating_sub(tool_rows + 1));
        for kind in kinds.into_iter().take(listed) {
            let (mut row, &(first, slot)) = (take_rows(&mut area, 1), &kind[0]);
            let name = editor
                .class(first)
                .map_or_else(|| locale.role(slot.role), |class| locale.class(class));
            canvas.left(
                take_columns(&mut row, 18),
                &crate::tui::canvas::shortened(&name, 17),
                palette.page,
            );
            let size = editor.class(first).map_or(1, |class| class.size);
            let size = if (size + 1) * kind.len() <= usize::from(row.width) + 1 { size } else { 1 };
            for &(index, slot) in kind.iter().take(usize::from(row.width).div_ceil(size + 1)) {
                let whole =
                    if slot.role == Role::Ship { '■' } else { role_symbol(slot.role, false) };
                let (symbol, style) = match slot.cells {
                    _ if editor.held.is_some_and(|held| held.slot == index) => {
                        (whole, palette.accent.underlined())
                    }
                    Some(_) => (whole, palette.good),
                    None => ('□', palette.dim),
                };
                let place = take_columns(&mut row, size as u16 + 1);
                canvas.left(place, &symbol.to_string().repeat(size), style);
                canvas.mouse_target(place, MouseTarget::Item(index));
            }
        }
        take_rows(&mut area, 1);
        for pair in tools.chunks(2) {
            let mut row = take_rows(&mut area, 1);
            for tool in pair {
                let parts = [
                    (format!("{} ", tool.caption(locale)), palette.accent),
                    (t!(locale, tool.label), palette.dim),
                ];
                let taken = canvas.parts(take_columns(&mut row, 18), &parts, Alignment::Left);
                tool.action()
                    .into_iter()
                    .for_each(|action| canvas.mouse_target(taken, MouseTarget::Button(action)));
            }
        }
    }
}
