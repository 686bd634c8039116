//! Random places for the pieces that a half-laid fleet still lacks.

use rand::seq::SliceRandom;

use super::NoRoom;
use crate::ai::Rng;
use crate::rules::{Cell, Coast, Draft, Piece, Role, Rules, Shape, ShipClass};

/// How often the search starts afresh, since a bad first choice can use up a whole try.
const TRIES: usize = 20;
/// How many places one try may look at.
const PLACES_PER_TRY: usize = 20_000;

/// A piece that has yet to be laid.
#[derive(Clone, Copy)]
pub struct MissingPiece<'a> {
    pub role: Role,
    /// Only a ship has one.
    pub class: Option<&'a ShipClass>,
}

/// A random place for each missing piece, in their order. What `laid` holds is not moved.
pub fn deal_rest(
    rules: &Rules,
    laid: &Draft,
    missing: &[MissingPiece],
    rng: &mut Rng,
) -> Result<Vec<Piece>, NoRoom> {
    let mut search = RestOfFleet { rules, draft: laid.clone(), places_left: 0, rng };
    for _ in 0..TRIES {
        search.places_left = PLACES_PER_TRY;
        if search.lay(missing) {
            return Ok(search.draft.pieces.split_off(laid.pieces.len()));
        }
    }
    Err(NoRoom)
}

/// A search that goes back on a choice when a later piece finds no room.
struct RestOfFleet<'a> {
    rules: &'a Rules,
    draft: Draft,
    places_left: usize,
    rng: &'a mut Rng,
}

impl RestOfFleet<'_> {
    /// Adds all the pieces to the draft, or none, and tells which.
    fn lay(&mut self, missing: &[MissingPiece]) -> bool {
        let Some((next, later)) = missing.split_first() else { return true };
        let land = Coast::land(&self.draft.coast);
        let mut shapes = next.class.map_or_else(|| vec![Shape::DOT], |class| class.shapes.clone());
        let mut corners: Vec<Cell> = self.rules.field().iter().collect();
        shapes.shuffle(self.rng);
        corners.shuffle(self.rng);
        for corner in corners {
            for cells in shapes.iter().filter_map(|shape| shape.at(corner)) {
                if self.places_left == 0 {
                    return false;
                }
                self.places_left -= 1;
                let piece = Piece::new(next.role, cells);
                let stands = next.class.is_none_or(|class| class.stands_on(&cells, &land));
                if stands && self.draft.check_room(self.rules, &piece).is_ok() {
                    self.draft.pieces.push(piece);
                    if self.lay(later) {
                        return true;
                    }
                    self.draft.pieces.pop();
                }
            }
        }
        false
    }
}
