//! A fleet that is being laid, and the ways to fill it in or rearrange it.

use rand::RngExt;
use rand::seq::IndexedRandom;
use seabattle::rules::{Draft, Fleet, Piece};

use super::bias::PlacementBias;
use super::choices::PlaceChoices;
use super::deal::NoRoom;
use super::style::FleetStyle;
use crate::ai::field::{Bits, CoastBounds, Grid, Place, Terrain, places_in, terrain_of};
use crate::ai::{Rng, Seed, Stream};

/// One classic try in 3,900 fits, so about one deal in five million uses them all.
const REJECTION_TRIES: usize = 60_000;
/// Operations on words after which a fleet counts as too crowded: a fraction of a second.
const LAYING_WORK: usize = 20_000_000;
const SHUFFLES_PER_PIECE: usize = 40;

/// A fleet being laid.
pub struct FleetLayout<'a, B> {
    grid: &'a Grid<B>,
    coast: Vec<usize>,
    terrain: Terrain<B>,
    choices: PlaceChoices<B>,
    pub places: Vec<Place<B>>,
}

impl<'a, B: Bits> FleetLayout<'a, B> {
    fn empty(grid: &'a Grid<B>, rng: &mut Rng) -> Self {
        let coast = CoastBounds::new(&grid.rules, &[]).draw(rng);
        let terrain = terrain_of(grid, &coast);
        Self { grid, coast, terrain, choices: PlaceChoices::new(), places: Vec::new() }
    }

    pub fn in_style(grid: &'a Grid<B>, style: FleetStyle, rng: &mut Rng) -> Result<Self, NoRoom> {
        let uniform = style == FleetStyle::Uniform;
        if let Some(layout) = uniform.then(|| Self::by_rejection(grid, rng)).flatten() {
            return Ok(layout);
        }
        let mut layout = Self::with_bias(grid, &style.bias(grid, rng), rng)?;
        if uniform {
            layout.shuffle(rng);
        }
        Ok(layout)
    }

    pub fn with_bias(
        grid: &'a Grid<B>,
        bias: &PlacementBias<B>,
        rng: &mut Rng,
    ) -> Result<Self, NoRoom> {
        Self::one_by_one(grid, bias, rng).or_else(|NoRoom| Self::last_resort(grid))
    }

    /// Exactly uniform, but hopeless for the many pieces of a large field.
    fn by_rejection(grid: &'a Grid<B>, rng: &mut Rng) -> Option<Self> {
        if B::WORDS > 2 || grid.kinds.iter().any(|kind| kind.orientations.len() > 64) {
            return None;
        }
        let mut layout = Self::empty(grid, rng);
        let all: Vec<_> = (0..grid.kinds.len())
            .map(|kind| places_in(grid, kind, layout.room_for(kind)).collect::<Vec<_>>())
            .collect();
        'tries: for _ in 0..REJECTION_TRIES {
            layout.places.clear();
            let (mut barred, mut taken) = (B::EMPTY, B::EMPTY);
            for (kind, places) in grid.kinds.iter().zip(&all) {
                for _ in 0..kind.count {
                    let place = places.choose(rng)?;
                    if (place.cells & if kind.keeps_distance { barred } else { taken }).any() {
                        continue 'tries;
                    }
                    (barred, taken) = (barred | place.with_halo, taken | place.cells);
                    layout.places.push(*place);
                }
            }
            return Some(layout);
        }
        None
    }

    fn one_by_one(
        grid: &'a Grid<B>,
        bias: &PlacementBias<B>,
        rng: &mut Rng,
    ) -> Result<Self, NoRoom> {
        let cost: usize = grid.kinds.iter().map(|kind| kind.count * grid.cost(kind)).sum();
        let attempt = |_| {
            let mut layout = Self::empty(grid, rng);
            layout.complete(std::iter::repeat(bias), rng).then_some(layout)
        };
        (0..=LAYING_WORK / cost).find_map(attempt).ok_or(NoRoom)
    }

    /// The same search every time, so that its success can be known in advance.
    pub fn last_resort(grid: &'a Grid<B>) -> Result<Self, NoRoom> {
        Self::one_by_one(grid, &PlacementBias::none(), &mut Seed(0).rng(Stream::Lot))
    }

    /// Lays the pieces that come after those already here, each by the next taste, and tells
    /// whether all found room.
    pub fn complete<'t>(
        &mut self,
        biases: impl Iterator<Item = &'t PlacementBias<B>>,
        rng: &mut Rng,
    ) -> bool {
        let kinds = self.grid.kinds.iter().enumerate();
        let pieces = kinds.flat_map(|(index, kind)| std::iter::repeat_n(index, kind.count));
        pieces.skip(self.places.len()).zip(biases).all(|(kind, bias)| {
            let place = self.propose(bias, kind, rng);
            self.places.extend(place);
            place.is_some()
        })
    }

    /// The cells outside every piece and its halo.
    pub fn open_water(&self) -> B {
        self.places.iter().fold(self.grid.field, |water, it| water.without(it.with_halo))
    }

    fn room_for(&self, kind: usize) -> B {
        let kind = &self.grid.kinds[kind];
        let barred =
            |place: &Place<B>| if kind.keeps_distance { place.with_halo } else { place.cells };
        let room = self.places.iter().fold(self.grid.field, |room, it| room.without(barred(it)));
        self.terrain.restrict(kind, room)
    }

    fn propose(&mut self, bias: &PlacementBias<B>, kind: usize, rng: &mut Rng) -> Option<Place<B>> {
        self.choices.gather(self.grid, bias, kind, self.room_for(kind));
        self.choices.draw(self.grid, rng)
    }

    /// Lifts a random piece and offers it a random free place. `accept` is told how many more
    /// cells of open water the move would leave.
    pub fn offer_move(
        &mut self,
        bias: &PlacementBias<B>,
        rng: &mut Rng,
        accept: impl Fn(i32, &mut Rng) -> bool,
    ) {
        let index = rng.random_range(0..self.places.len());
        let old = self.places.remove(index);
        let water = self.open_water();
        let taken = |place: &Place<B>| (place.with_halo & water).count() as i32;
        let new = self.propose(bias, old.kind, rng);
        let new = new.filter(|new| accept(taken(&old) - taken(new), rng));
        self.places.insert(index, new.unwrap_or(old));
    }

    /// How many moves give each piece about `each` of them, as far as the work allows.
    pub fn affordable_moves(&self, each: usize) -> usize {
        let dearest = self.grid.kinds.iter().map(|kind| self.grid.cost(kind)).max().unwrap_or(1);
        (self.places.len() * each).min(LAYING_WORK / dearest)
    }

    /// Moving pieces at random, one at a time, tends to every legal fleet being equally likely.
    fn shuffle(&mut self, rng: &mut Rng) {
        for _ in 0..self.affordable_moves(SHUFFLES_PER_PIECE) {
            self.offer_move(&PlacementBias::none(), rng, |_, _| true);
        }
    }

    pub fn fleet(&self) -> Result<Fleet, NoRoom> {
        let mut draft = Draft::default();
        draft.coast.clone_from(&self.coast);
        draft.pieces.extend(self.places.iter().map(|place| {
            Piece::new(self.grid.kinds[place.kind].role, self.grid.cells(place.cells))
        }));
        draft.validate(&self.grid.rules).map_err(|_| NoRoom)
    }
}
