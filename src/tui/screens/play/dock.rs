//! A fleet being laid by hand. Only a fleet that passes validation ever leaves it.

use seabattle::rules::{
    Cell, CellSet, Coast, Draft, Fleet, FleetError, Piece, Role, Rules, Shape, ShipClass,
};

/// A place in the fleet for one piece.
#[derive(Clone, Copy, PartialEq)]
pub struct Berth {
    pub role: Role,
    pub class: Option<usize>,
    /// None while it waits to be laid.
    pub cells: Option<CellSet>,
}

#[derive(Clone, PartialEq)]
pub struct Plan {
    pub berths: Vec<Berth>,
    pub coast: Vec<usize>,
}

/// A piece in hand. Its berth keeps the old place until it is put down.
#[derive(Clone, Copy)]
pub struct Held {
    pub berth: usize,
    shape: Shape,
    /// The column and row within the shape that it is held by.
    grip: (usize, usize),
}

pub struct Dock {
    rules: Rules,
    pub plan: Plan,
    pub held: Option<Held>,
    pub cursor: Cell,
    history: Vec<Plan>,
}

impl Plan {
    fn of(fleet: &Fleet) -> Self {
        let ships = fleet.ships().iter().map(|it| Berth {
            role: Role::Ship,
            class: Some(it.class),
            cells: Some(it.cells),
        });
        let extras = fleet.draft().pieces.iter().filter(|piece| piece.role != Role::Ship);
        let extras =
            extras.map(|piece| Berth { role: piece.role, class: None, cells: Some(piece.cells) });
        Self { berths: ships.chain(extras).collect(), coast: fleet.draft().coast.clone() }
    }
}

impl Dock {
    pub fn new(fleet: &Fleet) -> Self {
        let cursor =
            fleet.ships().first().and_then(|ship| ship.cells.iter().next()).unwrap_or_default();
        Self {
            rules: fleet.rules().clone(),
            plan: Plan::of(fleet),
            held: None,
            cursor,
            history: Vec::new(),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn class(&self, berth: usize) -> Option<&ShipClass> {
        self.rules.classes().get(self.plan.berths[berth].class?)
    }

    fn change(&mut self, change: impl FnOnce(&mut Plan)) {
        let before = self.plan.clone();
        change(&mut self.plan);
        self.history.extend((before != self.plan).then_some(before));
        self.held = None;
    }

    /// The pieces that lie on the field, by berth.
    pub fn laid(&self) -> impl Iterator<Item = (usize, Piece)> {
        let berths = self.plan.berths.iter().enumerate();
        let lying = berths.filter(|&(index, _)| self.held.is_none_or(|held| held.berth != index));
        lying.filter_map(|(index, berth)| Some((index, Piece::new(berth.role, berth.cells?))))
    }

    fn draft(&self) -> Draft {
        let mut draft = Draft::default();
        draft.pieces.extend(self.laid().map(|(_, piece)| piece));
        draft.coast.clone_from(&self.plan.coast);
        draft
    }

    pub fn fleet(&self) -> Result<Fleet, FleetError> {
        self.laid().try_for_each(|(berth, piece)| self.check_ground(berth, &piece))?;
        self.draft().validate(&self.rules)
    }

    pub fn check_ground(&self, berth: usize, piece: &Piece) -> Result<(), FleetError> {
        let stands = self
            .class(berth)
            .is_none_or(|it| it.stands_on(&piece.cells, &Coast::land(&self.plan.coast)));
        stands.then_some(()).ok_or_else(|| FleetError::WrongGround(Box::new(*piece)))
    }

    /// The piece in hand, kept on the field, and whether it may be put down there.
    pub fn in_hand(&self) -> Option<(Piece, Result<(), FleetError>)> {
        let Held { berth, shape, grip } = self.held?;
        let col = self
            .cursor
            .col()
            .saturating_sub(grip.0)
            .min(self.rules.width().checked_sub(shape.width())?);
        let row = self
            .cursor
            .row()
            .saturating_sub(grip.1)
            .min(self.rules.height().checked_sub(shape.height())?);
        let piece = Piece::new(self.plan.berths[berth].role, shape.at(Cell::new(col, row)?)?);
        Some((
            piece,
            self.draft()
                .check_room(&self.rules, &piece)
                .and_then(|()| self.check_ground(berth, &piece)),
        ))
    }

    pub fn move_to(&mut self, cursor: Cell) {
        self.cursor = cursor;
        // At an edge the piece stops, and the cursor stops with it.
        if let Some(((piece, _), held)) = self.in_hand().zip(self.held) {
            let corner = piece.cells.bounds().unwrap_or_default().0;
            self.cursor =
                corner.offset(held.grip.0 as isize, held.grip.1 as isize).unwrap_or(cursor);
        }
    }

    pub fn berth_at_cursor(&self) -> Option<usize> {
        self.laid().find(|(_, piece)| piece.cells.contains(self.cursor)).map(|(berth, _)| berth)
    }

    pub fn pick_up(&mut self, berth: usize) {
        let cells = self.plan.berths[berth].cells;
        let flattest = self.class(berth).and_then(|class| class.shapes.first().copied());
        let shape = cells.as_ref().and_then(Shape::of).or(flattest).unwrap_or(Shape::DOT);
        let mut grip = shape.offsets().next().unwrap_or_default();
        if let Some((cells, (corner, _))) = cells.and_then(|cells| Some((cells, cells.bounds()?))) {
            self.cursor = cells
                .iter()
                .find(|&cell| cell == self.cursor)
                .or(cells.iter().next())
                .unwrap_or(corner);
            grip = (self.cursor.col() - corner.col(), self.cursor.row() - corner.row());
        }
        self.held = Some(Held { berth, shape, grip });
        self.move_to(self.cursor);
    }

    /// Puts the piece in hand down if it fits, and takes up the next that waits.
    pub fn put_down(&mut self) {
        if let Some(((piece, Ok(())), held)) = self.in_hand().zip(self.held) {
            self.change(|plan| plan.berths[held.berth].cells = Some(piece.cells));
            self.pick_up_waiting();
        }
    }

    pub fn waiting(&self) -> Option<usize> {
        self.plan.berths.iter().position(|berth| berth.cells.is_none())
    }

    pub fn pick_up_waiting(&mut self) {
        let Some(berth) = self.waiting() else { return };
        self.pick_up(berth);
        // It starts at the next place where it fits, if there is one.
        let (start, field) = (self.cursor, self.rules.field());
        for cell in field.iter().filter(|&cell| cell >= start).chain(field.iter()).chain([start]) {
            self.move_to(cell);
            if self.in_hand().is_some_and(|(_, fits)| fits.is_ok()) {
                break;
            }
        }
    }

    /// Gives the piece in hand another shape, if its class has that one.
    pub fn reshape(&mut self, next: impl Fn(Shape, &ShipClass) -> Shape) {
        let Some((held, class)) = self.held.and_then(|held| Some((held, self.class(held.berth)?)))
        else {
            return;
        };
        let shape = next(held.shape, class);
        if class.shapes.contains(&shape) {
            let place = held.shape.offsets().position(|offset| offset == held.grip).unwrap_or(0);
            self.held =
                Some(Held { shape, grip: shape.offsets().nth(place).unwrap_or_default(), ..held });
            self.move_to(self.cursor);
        }
    }

    pub fn take_off(&mut self, berth: usize) {
        self.change(|plan| plan.berths[berth].cells = None);
    }

    pub fn clear(&mut self) {
        self.change(|plan| plan.berths.iter_mut().for_each(|berth| berth.cells = None));
        self.pick_up_waiting();
    }

    pub fn replace(&mut self, fleet: &Fleet) {
        self.change(|plan| *plan = Plan::of(fleet));
    }

    pub fn undo(&mut self) {
        self.held = None;
        if let Some(plan) = self.history.pop() {
            self.plan = plan;
        }
    }

    /// Sets one row's land, and draws the other rows after it as far as the rules demand.
    pub fn set_coast(&mut self, row: usize, land: usize) {
        let Some(Coast { min, max, step, .. }) = self.rules.coast() else { return };
        let land = land.clamp(min, max);
        self.change(|plan| {
            for (other, cells) in plan.coast.iter_mut().enumerate() {
                let slack = step * other.abs_diff(row);
                *cells = (*cells).clamp(land.saturating_sub(slack), land + slack);
            }
        });
    }
}

/// The class's next shape that turning and mirroring can't make of this one.
pub fn bent(shape: Shape, class: &ShipClass) -> Shape {
    let family = |shape: Shape| shape.orientations().first().copied().unwrap_or(shape);
    let mut families = class.shapes.iter().copied().filter(|&it| family(it) == it);
    families.clone().find(|&it| it > family(shape)).or(families.next()).unwrap_or(shape)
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
            std::iter::successors(Some(class.shapes[0]), |&it| Some(bent(it, class))).take(5);
        assert_eq!(families.flat_map(Shape::orientations).collect::<BTreeSet<_>>().len(), 19);
    }

    #[test]
    fn a_coast_stays_legal_however_it_is_drawn() {
        let rules = Rules::preset("land-and-sea").unwrap();
        let mut dock =
            Dock::new(&deal(&rules, FleetStyle::Uniform, &mut Seed(1).rng(Stream::Lot)).unwrap());
        dock.clear();
        for (row, land) in [(0, 20), (1, 0), (14, 15), (7, 5), (8, 15)] {
            dock.set_coast(row, land);
            assert_eq!(dock.plan.coast[row], land.clamp(5, 15));
            assert_eq!(dock.fleet(), Err(FleetError::MissingShip { class: 0 }));
        }
    }
}
