//! A fleet being laid by hand. Only a fleet that passes validation ever leaves it.

use crate::ai::MissingPiece;
use crate::rules::{
    Cell, CellSet, Chart, Coast, Draft, Fleet, FleetError, Mark, Piece, Role, Rules, Shape,
    ShipClass,
};
use crate::session::Dealer;

/// A piece in hand. Its slot keeps the old place until it is put down.
#[derive(Clone, Copy)]
pub struct Held {
    pub slot: usize,
    shape: Shape,
    /// The column and row within the shape that it is held by.
    grip: (usize, usize),
}

/// A fleet that may be incomplete or illegal while it is edited.
pub struct FleetEditor {
    rules: Rules,
    pub arrangement: Arrangement,
    pub held: Option<Held>,
    pub cursor: Cell,
    /// The arrangements that undo leads to, the nearest last.
    earlier: Vec<Arrangement>,
    /// The same for redo.
    undone: Vec<Arrangement>,
}

impl FleetEditor {
    /// Starts from a legal fleet, with the cursor on its first ship.
    pub fn new(fleet: &Fleet) -> Self {
        let cursor =
            fleet.ships().first().and_then(|ship| ship.cells.iter().next()).unwrap_or_default();
        Self::starting_from(fleet.rules().clone(), Arrangement::of(fleet), cursor)
    }

    /// Starts from the pieces that a chart shows whole. The others wait to be laid.
    pub fn of_chart(chart: &Chart) -> Self {
        Self::starting_from(chart.rules().clone(), Arrangement::of_chart(chart), Cell::default())
    }

    fn starting_from(rules: Rules, arrangement: Arrangement, cursor: Cell) -> Self {
        Self { rules, arrangement, held: None, cursor, earlier: Vec::new(), undone: Vec::new() }
    }

    /// The rules that the fleet must follow.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The class of the ship in a slot. Other pieces have none.
    pub fn class(&self, slot: usize) -> Option<&ShipClass> {
        self.rules.classes().get(self.arrangement.slots[slot].class?)
    }

    /// Makes a change that one undo takes back, and empties the hand.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Arrangement)) {
        let before = self.arrangement.clone();
        change(&mut self.arrangement);
        if before != self.arrangement {
            self.earlier.push(before);
            self.undone.clear();
        }
        self.held = None;
    }

    /// The pieces that lie on the field, each with the index of its slot.
    pub fn placed_pieces(&self) -> impl Iterator<Item = (usize, Piece)> {
        let slots = self.arrangement.slots.iter().enumerate();
        let lying = slots.filter(|&(index, _)| self.held.is_none_or(|held| held.slot != index));
        lying.filter_map(|(index, slot)| Some((index, Piece::new(slot.role, slot.cells?))))
    }

    fn draft(&self) -> Draft {
        let mut draft = Draft::default();
        draft.pieces.extend(self.placed_pieces().map(|(_, piece)| piece));
        draft.coast.clone_from(&self.arrangement.coast);
        draft
    }

    /// The fleet as it lies now.
    pub fn fleet(&self) -> Result<Fleet, FleetError> {
        for (slot, piece) in self.placed_pieces() {
            self.check_ground(slot, &piece)?;
        }
        self.draft().validate(&self.rules)
    }

    /// Checks that a piece stands on the ground that its class needs.
    pub fn check_ground(&self, slot: usize, piece: &Piece) -> Result<(), FleetError> {
        let Some(class) = self.class(slot) else { return Ok(()) };
        let stands = class.stands_on(&piece.cells, &Coast::land(&self.arrangement.coast));
        if stands { Ok(()) } else { Err(FleetError::WrongGround(Box::new(*piece))) }
    }

    /// The piece in hand, kept on the field, and whether it may be put down there.
    pub fn in_hand(&self) -> Option<(Piece, Result<(), FleetError>)> {
        let Held { slot, shape, grip } = self.held?;
        let last_col = self.rules.width().checked_sub(shape.width())?;
        let last_row = self.rules.height().checked_sub(shape.height())?;
        let col = self.cursor.col().saturating_sub(grip.0).min(last_col);
        let row = self.cursor.row().saturating_sub(grip.1).min(last_row);
        let piece = Piece::new(self.arrangement.slots[slot].role, shape.at(Cell::new(col, row)?)?);
        let room = self.draft().check_room(&self.rules, &piece);
        Some((piece, room.and_then(|()| self.check_ground(slot, &piece))))
    }

    /// Moves the cursor, and the piece in hand with it.
    pub fn move_to(&mut self, cursor: Cell) {
        self.cursor = cursor;
        // At an edge the piece stops, and the cursor stops with it.
        if let Some(((piece, _), held)) = self.in_hand().zip(self.held) {
            let corner = piece.cells.bounds().unwrap_or_default().0;
            self.cursor =
                corner.offset(held.grip.0 as isize, held.grip.1 as isize).unwrap_or(cursor);
        }
    }

    /// Moves the cursor unless the piece in hand would not fit there, and tells whether it did.
    pub fn move_if_it_fits(&mut self, cursor: Cell) -> bool {
        let before = self.cursor;
        self.move_to(cursor);
        let fits = self.in_hand().is_none_or(|(_, fits)| fits.is_ok());
        if !fits {
            self.cursor = before;
        }
        fits
    }

    /// The slot of the piece under the cursor.
    pub fn slot_at_cursor(&self) -> Option<usize> {
        self.slot_at(self.cursor)
    }

    /// The slot of the piece that lies on a cell.
    pub fn slot_at(&self, cell: Cell) -> Option<usize> {
        self.placed_pieces().find(|(_, piece)| piece.cells.contains(cell)).map(|(slot, _)| slot)
    }

    /// Takes a slot's piece in hand, by the cell under the cursor if it is there.
    pub fn pick_up(&mut self, slot: usize) {
        let cells = self.arrangement.slots[slot].cells;
        let flattest = self.class(slot).and_then(|class| class.shapes.first().copied());
        let shape = cells.as_ref().and_then(Shape::of).or(flattest).unwrap_or(Shape::DOT);
        let mut grip = shape.offsets().next().unwrap_or_default();
        if let Some(cells) = cells
            && let Some((corner, _)) = cells.bounds()
        {
            if !cells.contains(self.cursor) {
                self.cursor = cells.iter().next().unwrap_or(corner);
            }
            grip = (self.cursor.col() - corner.col(), self.cursor.row() - corner.row());
        }
        self.held = Some(Held { slot, shape, grip });
        self.move_to(self.cursor);
        if cells.is_none() && !self.move_to_room() {
            self.reshape(|shape, _| shape.turned());
            self.move_to_room();
        }
    }

    /// Moves the piece in hand to the next place where it fits, and tells whether there is one.
    pub fn move_to_room(&mut self) -> bool {
        let start = self.cursor;
        let field = self.rules.field();
        let mut onwards = field.iter().filter(|&cell| cell >= start).chain(field.iter());
        onwards.any(|cell| self.move_if_it_fits(cell))
    }

    /// Puts the piece in hand down if it fits, and takes up the next that waits.
    pub fn put_down(&mut self) {
        if let Some(((piece, Ok(())), held)) = self.in_hand().zip(self.held) {
            self.change(|arrangement| arrangement.set_by_hand(held.slot, Some(piece.cells)));
            self.pick_up_unplaced();
        }
    }

    /// The first slot whose piece is not on the field.
    pub fn first_unplaced(&self) -> Option<usize> {
        self.arrangement.unplaced().next()
    }

    /// Takes in hand the first piece that is not on the field.
    pub fn pick_up_unplaced(&mut self) {
        if let Some(slot) = self.first_unplaced() {
            self.pick_up(slot);
        }
    }

    /// Gives the piece in hand another shape, if its class has that one.
    pub fn reshape(&mut self, next: impl Fn(Shape, &ShipClass) -> Shape) {
        let Some(held) = self.held else { return };
        let Some(class) = self.class(held.slot) else { return };
        let shape = next(held.shape, class);
        if class.shapes.contains(&shape) {
            let place = held.shape.offsets().position(|offset| offset == held.grip).unwrap_or(0);
            self.held =
                Some(Held { shape, grip: shape.offsets().nth(place).unwrap_or_default(), ..held });
            self.move_to(self.cursor);
        }
    }

    /// Takes a piece off the field.
    pub fn take_off(&mut self, slot: usize) {
        self.change(|arrangement| arrangement.set_by_hand(slot, None));
    }

    /// Takes every piece off the field, and picks up the first.
    pub fn clear(&mut self) {
        self.change(|arrangement| {
            for slot in 0..arrangement.slots.len() {
                arrangement.set_by_hand(slot, None);
            }
            arrangement.coast_by_hand = false;
        });
        self.pick_up_unplaced();
    }

    /// Takes back the last change.
    pub fn undo(&mut self) {
        self.held = None;
        if let Some(earlier) = self.earlier.pop() {
            self.undone.push(std::mem::replace(&mut self.arrangement, earlier));
        }
    }

    /// Makes the change again that was last taken back.
    pub fn redo(&mut self) {
        self.held = None;
        if let Some(undone) = self.undone.pop() {
            self.earlier.push(std::mem::replace(&mut self.arrangement, undone));
        }
    }

    /// Sets one row's land, and draws the other rows after it as far as the rules demand.
    pub fn set_coast(&mut self, row: usize, land: usize) {
        let Some(coast) = self.rules.coast() else { return };
        self.change(|arrangement| {
            arrangement.coast_by_hand = true;
            coast.redraw(&mut arrangement.coast, row, land);
        });
    }
}

/// The class's next shape that turning and mirroring can't make of this one.
pub fn next_shape(shape: Shape, class: &ShipClass) -> Shape {
    let family = |shape: Shape| shape.orientations().first().copied().unwrap_or(shape);
    let mut families = class.shapes.iter().copied().filter(|&other| family(other) == other);
    families.clone().find(|&other| other > family(shape)).or(families.next()).unwrap_or(shape)
}

/// A place in the fleet for one piece.
#[derive(Clone, Copy, PartialEq)]
pub struct Slot {
    pub role: Role,
    pub class: Option<usize>,
    /// None while it waits to be laid.
    pub cells: Option<CellSet>,
    /// Whether the player chose its place, so that no deal may move it.
    pub by_hand: bool,
}

/// Where every piece lies, and how much land each row has. Undo goes back to one of these.
#[derive(Clone, PartialEq)]
pub struct Arrangement {
    pub slots: Vec<Slot>,
    pub coast: Vec<usize>,
    /// Whether the player drew the coast, so that no deal may move it.
    pub coast_by_hand: bool,
}

impl Arrangement {
    /// A fleet as it was dealt.
    pub fn of(fleet: &Fleet) -> Self {
        let dealt = |role, class, cells| Slot { role, class, cells: Some(cells), by_hand: false };
        let ships =
            fleet.ships().iter().map(|ship| dealt(Role::Ship, Some(ship.class), ship.cells));
        let extras = fleet.draft().pieces.iter().filter(|piece| piece.role != Role::Ship);
        let extras = extras.map(|piece| dealt(piece.role, None, piece.cells));
        Self {
            slots: ships.chain(extras).collect(),
            coast: fleet.draft().coast.clone(),
            coast_by_hand: false,
        }
    }

    /// A fleet of which only the pieces that a chart shows whole are laid.
    pub fn of_chart(chart: &Chart) -> Self {
        let rules = chart.rules();
        let slot =
            |role, class, cells: Option<_>| Slot { role, class, cells, by_hand: cells.is_some() };
        let mut slots = Vec::new();
        for (index, class) in rules.classes().iter().enumerate() {
            let mut wrecks = chart.wrecks().iter().filter(|wreck| wreck.class == index);
            for _ in 0..class.count {
                slots.push(slot(Role::Ship, Some(index), wrecks.next().map(|wreck| wreck.cells)));
            }
        }
        let field = rules.field();
        for &role in Role::EXTRAS {
            let mut found =
                field.iter().filter(|&cell| role_marked(chart.mark(cell)) == Some(role));
            for _ in 0..rules.count(role) {
                slots.push(slot(role, None, found.next().map(CellSet::from)));
            }
        }
        let straight_coast =
            rules.coast().map(|coast| vec![coast.min.midpoint(coast.max); rules.height()]);
        Self { slots, coast: straight_coast.unwrap_or_default(), coast_by_hand: false }
    }

    /// Puts a piece where the player wants it, or takes it off the field.
    pub fn set_by_hand(&mut self, slot: usize, cells: Option<CellSet>) {
        self.slots[slot].cells = cells;
        self.slots[slot].by_hand = cells.is_some();
    }

    /// The slots whose pieces are not on the field.
    pub fn unplaced(&self) -> impl Iterator<Item = usize> {
        (0..self.slots.len()).filter(|&slot| self.slots[slot].cells.is_none())
    }
}

/// The piece other than a ship that a mark stands for.
fn role_marked(mark: Mark) -> Option<Role> {
    match mark {
        Mark::Mine | Mark::GivenMine => Some(Role::Mine),
        Mark::Sweeper => Some(Role::Sweeper),
        Mark::Submarine => Some(Role::Submarine),
        _ => None,
    }
}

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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::ai::{FleetStyle, Seed, Stream, deal};

    #[test]
    fn bending_turning_and_mirroring_reach_every_shape() {
        let rules = Rules::preset("bent").unwrap();
        let class = &rules.classes()[0];
        let families =
            std::iter::successors(Some(class.shapes[0]), |&shape| Some(next_shape(shape, class)))
                .take(5);
        assert_eq!(families.flat_map(Shape::orientations).collect::<BTreeSet<_>>().len(), 19);
    }

    #[test]
    fn a_coast_stays_legal_however_it_is_drawn() {
        let rules = Rules::preset("land-and-sea").unwrap();
        let mut editor = FleetEditor::new(
            &deal(&rules, FleetStyle::Uniform, &mut Seed(1).rng(Stream::Lot)).unwrap(),
        );
        editor.clear();
        for (row, land) in [(0, 20), (1, 0), (14, 15), (7, 5), (8, 15)] {
            editor.set_coast(row, land);
            assert_eq!(editor.arrangement.coast[row], land.clamp(5, 15));
            assert_eq!(editor.fleet(), Err(FleetError::MissingShip { class: 0 }));
        }
    }
}
