//! Drawing the fleet being laid, and the panel of pieces and tools beside it.

use ratatui::layout::{Alignment, Rect};
use seabattle::rules::{Cell, FleetError, Role};

use super::Placing;
use super::editor::Slot;
use crate::text::{Locale, capitalised};
use crate::tui::canvas::{Canvas, MouseTarget, centred, pad, shortened, take_columns, take_rows};
use crate::tui::keys::Binding;
use crate::tui::widgets::fields::{Fields, Panel};
use crate::tui::widgets::picture::{FieldPicture, Sign, Tone};
use crate::tui::widgets::square::role_symbol;

const SIDE_WIDTH: u16 = 35;

impl Placing {
    /// Draws the field, the status under it and, if there is room, the side panel.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, title: String) {
        let locale = canvas.locale.for_width(self.editor.rules().width());
        let palette = canvas.palette;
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

    fn picture(&self) -> FieldPicture {
        let editor = &self.editor;
        let rules = self.editor.rules();
        let mut picture = FieldPicture::blank(rules);
        picture.coast(&editor.arrangement.coast);
        let in_hand = editor.in_hand();
        if in_hand.as_ref().is_some_and(|(piece, _)| rules.keeps_distance(piece.role)) {
            for (_, piece) in editor.placed_pieces() {
                for cell in rules.halo(&piece).iter() {
                    picture.sign(cell, Sign::Halo);
                }
            }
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

    fn draw_side(&self, canvas: &mut Canvas, area: Rect) {
        let tools = self.tools();
        let slots: Vec<_> = self.editor.arrangement.slots.iter().enumerate().collect();
        let kinds: Vec<_> =
            slots.chunk_by(|a, b| (a.1.role, a.1.class) == (b.1.role, b.1.class)).collect();
        let tool_rows = tools.len().div_ceil(2) as u16;
        let mut area = centred(area, area.width, kinds.len() as u16 + tool_rows + 1);
        let listed = usize::from(area.height.saturating_sub(tool_rows + 1));
        for kind in kinds.into_iter().take(listed) {
            self.draw_pieces(canvas, take_rows(&mut area, 1), kind);
        }
        take_rows(&mut area, 1);
        draw_tools(canvas, area, &tools);
    }

    /// Draws one row of the side panel: the pieces of one kind, each with its slot's index.
    fn draw_pieces(&self, canvas: &mut Canvas, mut row: Rect, kind: &[(usize, &Slot)]) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let editor = &self.editor;
        let (first, slot) = kind[0];
        let name =
            editor.class(first).map_or_else(|| locale.role(slot.role), |class| locale.class(class));
        canvas.left(take_columns(&mut row, 18), &shortened(&name, 17), palette.page);
        let size = editor.class(first).map_or(1, |class| class.size);
        let size = if (size + 1) * kind.len() <= usize::from(row.width) + 1 { size } else { 1 };
        for &(index, slot) in kind.iter().take(usize::from(row.width).div_ceil(size + 1)) {
            let whole = if slot.role == Role::Ship { '■' } else { role_symbol(slot.role, false) };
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
}

/// Lists the tools in two columns, as buttons.
fn draw_tools(canvas: &mut Canvas, mut area: Rect, tools: &[Binding]) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    for pair in tools.chunks(2) {
        let mut row = take_rows(&mut area, 1);
        for tool in pair {
            let parts = [
                (format!("{} ", tool.caption(locale)), palette.accent),
                (t!(locale, tool.label), palette.dim),
            ];
            let taken = canvas.parts(take_columns(&mut row, 18), &parts, Alignment::Left);
            if let Some(action) = tool.action() {
                canvas.mouse_target(taken, MouseTarget::Button(action));
            }
        }
    }
}
