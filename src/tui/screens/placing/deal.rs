//! Dealing a fleet anew around what the player has laid.

use super::arrangement::Arrangement;
use super::editor::FleetEditor;
use crate::ai::MissingPiece;
use crate::rules::{Draft, Piece};
use crate::session::Dealer;

/// What came of asking for a deal.
#[derive(Clone, Copy)]
pub enum Deal {
    Whole,
    /// Some pieces or the coast stayed as they were.
    Rest,
    NoRoom,
    /// Every piece was laid by hand, so there was nothing to deal.
    NothingLeft,
}

impl FleetEditor {
    /// Whether a deal leaves a slot's piece where it is. While some pieces are off the field, all
    /// the others stay; otherwise only those that were laid by hand.
    fn stays(&self, index: usize) -> bool {
        let slot = self.arrangement.slots[index];
        let Some(cells) = slot.cells else { return false };
        let stands = self.check_ground(index, &Piece::new(slot.role, cells)).is_ok();
        stands && (slot.by_hand || self.first_unplaced().is_some())
    }

    /// Whether a deal would keep any piece, or the coast.
    pub fn deals_only_the_rest(&self) -> bool {
        let mut slots = 0..self.arrangement.slots.len();
        self.arrangement.coast_by_hand || slots.any(|slot| self.stays(slot))
    }

    /// Lays at random every piece that need not stay.
    pub fn deal(&mut self, dealer: &mut Dealer) -> Deal {
        if self.deals_only_the_rest() {
            return self.deal_rest(dealer);
        }
        let Some(fleet) = dealer.deal() else { return Deal::NoRoom };
        self.change(|arrangement| *arrangement = Arrangement::of(&fleet));
        Deal::Whole
    }

    fn deal_rest(&mut self, dealer: &mut Dealer) -> Deal {
        let mut laid = Draft::default();
        laid.coast.clone_from(&self.arrangement.coast);
        let mut missing = Vec::new();
        let mut their_slots = Vec::new();
        for (index, slot) in self.arrangement.slots.iter().enumerate() {
            match slot.cells {
                Some(cells) if self.stays(index) => laid.pieces.push(Piece::new(slot.role, cells)),
                _ => {
                    missing.push(MissingPiece { role: slot.role, class: self.class(index) });
                    their_slots.push(index);
                }
            }
        }
        if missing.is_empty() {
            return Deal::NothingLeft;
        }
        let Some(pieces) = dealer.deal_rest(&laid, &missing) else { return Deal::NoRoom };
        self.change(|arrangement| {
            for (index, piece) in their_slots.into_iter().zip(pieces) {
                arrangement.slots[index].cells = Some(piece.cells);
                arrangement.slots[index].by_hand = false;
            }
        });
        Deal::Rest
    }
}
