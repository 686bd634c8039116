//! Drawing the fleet being laid, and the words on what to do next.

use ratatui_core::layout::{Alignment, Rect};
use ratatui_core::style::Style;

use super::editor::Deal;
use super::keys::Tool;
use super::typed::Named;
use super::{Outcome, Placing};
use crate::picture::{FieldPicture, Sign, Tone};
use crate::rules::{Cell, FleetError, Piece, Role};
use crate::text::{Locale, capitalised};
use crate::tui::canvas::{Canvas, pad, take_columns};
use crate::tui::context::Context;
use crate::tui::palette::Palette;
use crate::tui::widgets::fields::{Below, Beside, Fields, Panel};

/// The card's width and the gap before it, with the narrowest screen that has them. The widest
/// comes first.
const CARD_SIZES: [CardSize; 3] = [
    CardSize { screen: 140, gap: 6, width: 52 },
    CardSize { screen: 116, gap: 3, width: 46 },
    CardSize { screen: 0, gap: 1, width: 35 },
];
/// On a lower screen the card would have no room for the fleet.
const LEAST_HEIGHT_FOR_CARD: u16 = 18;

struct CardSize {
    screen: u16,
    gap: u16,
    width: u16,
}

impl CardSize {
    fn columns(&self) -> u16 {
        self.gap + self.width
    }
}

impl Placing {
    /// Draws the field and the card beside it, or else just the status under it.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, title: String, context: &Context) {
        let rules = self.editor.rules();
        let locale = canvas.locale.for_width(rules.width());
        let picture = self.picture(locale);
        let panels = vec![Panel { seat: self.seat, title, picture, chart: None, active: false }];
        let narrow_field = rules.width() as u16 * 2 + 3;
        let mut fields =
            Fields { panels, focus: 0, beside: Beside::Columns(0), below: Below::Between(0, 0) };
        let usual_card = CARD_SIZES.iter().find(|card| {
            area.width >= card.screen.max(narrow_field + card.columns())
                && area.height >= LEAST_HEIGHT_FOR_CARD
        });
        // A narrower card is worth having if it leaves the field room to be a picture.
        let mut cards = CARD_SIZES.iter().filter(|card| area.width >= card.screen);
        let beside_picture = cards.find(|card| {
            fields.beside = Beside::Columns(card.columns());
            fields.are_pictures(canvas, area)
        });
        let card = usual_card.map(|usual| beside_picture.unwrap_or(usual));
        fields.beside = Beside::Columns(card.map_or(0, CardSize::columns));
        if card.is_none() {
            fields.below = Below::Between(2, 3);
        }
        let Some(mut room) = fields.draw(canvas, area) else { return };
        if let Some((card, mut beside)) = card.zip(room.beside) {
            take_columns(&mut beside, card.gap);
            self.draw_card(canvas, beside, area, context);
        } else {
            pad(&mut room.below, 2);
            let (status, style) = self.status(locale, canvas.palette);
            canvas.paragraph(&mut room.below, &status, style, Alignment::Center);
        }
    }

    fn named(&self, locale: Locale) -> Option<Named> {
        self.typed.as_ref()?.named(locale.labels, self.editor.rules())
    }

    fn picture(&self, locale: Locale) -> FieldPicture {
        let editor = &self.editor;
        let rules = self.editor.rules();
        let mut picture = FieldPicture::blank(rules);
        picture.coast(&editor.arrangement.coast);
        let in_hand = editor.in_hand();
        if in_hand.as_ref().is_some_and(|(piece, _)| rules.keeps_distance(piece.role)) {
            for (_, piece) in editor.placed_pieces() {
                for cell in (rules.halo(&piece) - piece.cells).iter() {
                    picture.sign(cell, Sign::Halo);
                }
            }
        }
        let named = self.named(locale);
        let typed_ship = match named {
            Some(Named::Ship(cells)) => editor.slot_for(cells).ok().map(|slot| (slot, cells)),
            _ => None,
        };
        for (slot, piece) in editor.placed_pieces() {
            if typed_ship.is_none_or(|(moved, _)| moved != slot) {
                let stands = editor.check_ground(slot, &piece).is_ok();
                picture.piece(&piece, if stands { Tone::Afloat } else { Tone::Alarm });
            }
        }
        match (named, in_hand) {
            (Some(Named::Ship(cells)), _) if typed_ship.is_some() => {
                picture.piece(&Piece::new(Role::Ship, cells), Tone::Held)
            }
            (Some(Named::Ship(cells)), _) => picture.light(cells.iter()),
            (_, Some((piece, Ok(())))) => picture.piece(&piece, Tone::Held),
            (_, Some((piece, Err(_)))) => picture.piece(&piece, Tone::Alarm),
            (_, None) => {}
        }
        let row = editor.cursor.row();
        picture.aim = match named {
            Some(Named::Cell(cell)) => Some(cell),
            Some(Named::Ship(cells)) => cells.iter().last(),
            None if self.editing_coast => {
                Cell::new(editor.arrangement.coast[row].saturating_sub(1), row)
            }
            None => Some(editor.cursor),
        };
        picture
    }

    /// What has just happened, or what to do next.
    pub(super) fn status(&self, locale: Locale, palette: &Palette) -> (String, Style) {
        let rules = self.editor.rules();
        if let Some(typed) = &self.typed {
            return (t!(locale, "placing-typed", typed = typed.text()), palette.accent);
        }
        if let Some(outcome) = &self.outcome {
            return self.outcome_in_words(outcome, locale, palette);
        }
        let deal = self.key_name(Tool::DEAL, locale);
        let advice = match (self.editor.in_hand(), self.editor.fleet()) {
            (Some((piece, Ok(()))), _) => {
                let piece = locale.named_piece(rules, &piece);
                let turn = self.key_name(Tool::TURN, locale);
                capitalised(&t!(locale, "placing-fits", piece = piece, turn = turn))
            }
            (Some((_, Err(error))), _) => return (self.refusal(&error, locale), palette.bad),
            _ if self.editing_coast => t!(locale, "placing-coast"),
            _ if self.editor.first_unplaced().is_some() && self.dealer.is_none() => {
                t!(locale, "placing-copy")
            }
            _ if self.editor.first_unplaced().is_some() => {
                t!(locale, "placing-waiting", deal = deal)
            }
            (_, Err(error)) => return (self.refusal(&error, locale), palette.bad),
            (_, Ok(_)) if self.dealer.is_none() => t!(locale, "placing-copied"),
            (_, Ok(_)) if self.editor.deals_only_the_rest() => t!(locale, "placing-done"),
            (_, Ok(_)) => t!(locale, "placing-ready", deal = deal),
        };
        (advice, palette.good)
    }

    fn outcome_in_words(
        &self,
        outcome: &Outcome,
        locale: Locale,
        palette: &Palette,
    ) -> (String, Style) {
        let key = |tool| self.key_name(tool, locale);
        let undo = key(Tool::UNDO);
        match outcome {
            Outcome::Cleared => (t!(locale, "placing-cleared", undo = undo), palette.good),
            Outcome::Dealt(Deal::Whole) => (t!(locale, "placing-dealt", undo = undo), palette.good),
            Outcome::Dealt(Deal::Rest) => {
                (t!(locale, "placing-rest-dealt", clear = key(Tool::CLEAR)), palette.good)
            }
            Outcome::Dealt(Deal::NoRoom) => (t!(locale, "placing-no-room"), palette.bad),
            Outcome::Dealt(Deal::NothingLeft) => {
                (t!(locale, "placing-all-by-hand", clear = key(Tool::CLEAR)), palette.strong)
            }
            Outcome::NotUnderstood(typed) => {
                let (first, last) = self.editor.rules().field().bounds().unwrap_or_default();
                let (first, last) = (locale.cell(first), locale.cell(last));
                let words =
                    t!(locale, "placing-no-such", typed = typed, first = first, last = last);
                (words, palette.bad)
            }
            Outcome::Refused(error) => (self.refusal(error, locale), palette.bad),
            Outcome::Rejected(reason) => (reason.clone(), palette.bad),
        }
    }

    fn refusal(&self, error: &FleetError, locale: Locale) -> String {
        let mut error = error.clone();
        // The piece that is being laid is named first.
        if let FleetError::Touch(both) | FleetError::Overlap(both) = &mut error {
            both.reverse();
        }
        t!(locale, "placing-no", cause = locale.fleet_error(self.editor.rules(), &error))
    }
}
