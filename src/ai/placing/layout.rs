//! A fleet that is being laid, and the ways to fill it in or rearrange it.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::bias::PlacementBias;
use super::taste::{Taste, power};
use super::{FleetStyle, NoRoom};
use crate::ai::field::{Bits, CoastBounds, Grid, Place, Terrain, places_in, terrain_of};
use crate::ai::{Rng, Seed, Stream};
use crate::rules::{Draft, Fleet, Piece};

/// One classic try in 3,900 fits, so about one deal in five million uses them all.
const REJECTION_TRIES: usize = 60_000;
/// Operations on words after which a fleet counts as too crowded: a fraction of a second.
const LAYING_WORK: usize = 20_000_000;
/// How many random moves each piece gets when a layout is shuffled.
const SHUFFLES_PER_PIECE: usize = 40;
/// While ships are drawn together, the chance of accepting a move for each cell of water that it gives
/// up. It falls from the first move to the last, so that they settle (simulated annealing).
const FIRST_ODDS: f64 = 0.7;
const LAST_ODDS: f64 = 0.08;

/// A fleet being laid.
pub struct FleetLayout<'a, B> {
    grid: &'a Grid<B>,
    coast: Vec<usize>,
    terrain: Terrain<B>,
    choices: PlaceChoices<B>,
    /// The pieces laid so far, in the order of the kinds.
    pub places: Vec<Place<B>>,
}

impl<'a, B: Bits> FleetLayout<'a, B> {
    /// A layout with no pieces yet.
    pub fn empty(grid: &'a Grid<B>, rng: &mut Rng) -> Self {
        let coast = CoastBounds::new(&grid.rules, &[]).draw(rng);
        let terrain = terrain_of(grid, &coast);
        Self { grid, coast, terrain, choices: PlaceChoices::new(), places: Vec::new() }
    }

    /// A whole random layout in a style.
    pub fn in_style(grid: &'a Grid<B>, style: FleetStyle, rng: &mut Rng) -> Result<Self, NoRoom> {
        let uniform = style == FleetStyle::Uniform;
        if uniform && let Some(layout) = Self::by_rejection(grid, rng) {
            return Ok(layout);
        }
        let mut layout = Self::with_bias(grid, &style.bias(grid, rng), rng)?;
        if uniform {
            layout.shuffle(0, rng);
        }
        Ok(layout)
    }

    /// A whole random layout that follows a bias, or ignores it if it leaves no room.
    pub fn with_bias(
        grid: &'a Grid<B>,
        bias: &PlacementBias<B>,
        rng: &mut Rng,
    ) -> Result<Self, NoRoom> {
        Self::one_by_one(grid, bias, rng).or_else(|NoRoom| Self::with_fixed_seed(grid))
    }

    /// Drops every piece at random, and starts again if two clash. That makes every legal fleet
    /// exactly as likely, but is hopeless for the many pieces of a large field.
    fn by_rejection(grid: &'a Grid<B>, rng: &mut Rng) -> Option<Self> {
        if !B::IS_NARROW || grid.kinds.iter().any(|kind| kind.orientations.len() > 64) {
            return None;
        }
        let mut layout = Self::empty(grid, rng);
        let places_by_kind: Vec<_> = (0..grid.kinds.len())
            .map(|kind| places_in(grid, kind, layout.room_for(kind)).collect::<Vec<_>>())
            .collect();
        'tries: for _ in 0..REJECTION_TRIES {
            layout.places.clear();
            let mut with_halos = B::EMPTY;
            let mut occupied = B::EMPTY;
            for (kind, places) in grid.kinds.iter().zip(&places_by_kind) {
                for _ in 0..kind.count {
                    let place = places.choose(rng)?;
                    let barred = if kind.keeps_distance { with_halos } else { occupied };
                    if (place.cells & barred).any() {
                        continue 'tries;
                    }
                    with_halos = with_halos | place.with_halo;
                    occupied = occupied | place.cells;
                    layout.places.push(*place);
                }
            }
            return Some(layout);
        }
        None
    }

    /// Lays each piece at a free place, and starts again if one finds no room.
    fn one_by_one(
        grid: &'a Grid<B>,
        bias: &PlacementBias<B>,
        rng: &mut Rng,
    ) -> Result<Self, NoRoom> {
        let cost: usize = grid.kinds.iter().map(|kind| kind.count * grid.cost(kind)).sum();
        for _ in 0..=LAYING_WORK / cost {
            let mut layout = Self::empty(grid, rng);
            if layout.complete(bias, rng) {
                return Ok(layout);
            }
        }
        Err(NoRoom)
    }

    /// A whole layout by the same search every time. It is the last resort of every other search,
    /// so trying it once shows whether they can fail.
    pub fn with_fixed_seed(grid: &'a Grid<B>) -> Result<Self, NoRoom> {
        Self::one_by_one(grid, &PlacementBias::none(), &mut Seed(0).rng(Stream::Lot))
    }

    /// Lays the pieces that are still missing, and tells whether all found room.
    pub fn complete(&mut self, bias: &PlacementBias<B>, rng: &mut Rng) -> bool {
        let kinds = self.grid.kinds.iter().enumerate();
        let pieces = kinds.flat_map(|(index, kind)| std::iter::repeat_n(index, kind.count));
        for kind in pieces.skip(self.places.len()) {
            let Some(place) = self.random_place(bias, kind, rng) else { return false };
            self.places.push(place);
        }
        true
    }

    /// Lays the pieces that are still missing so that every way to do it is equally likely. Then
    /// there is nothing to learn about them. It tells whether all found room.
    pub fn scatter_the_rest(&mut self, rng: &mut Rng) -> bool {
        let first = self.places.len();
        let is_whole = self.complete(&PlacementBias::none(), rng);
        if is_whole && first < self.places.len() {
            self.shuffle(first, rng);
        }
        is_whole
    }

    fn room_for(&self, kind: usize) -> B {
        let kind = &self.grid.kinds[kind];
        let mut room = self.grid.field;
        for place in &self.places {
            room = room.without(if kind.keeps_distance { place.with_halo } else { place.cells });
        }
        self.terrain.restrict(kind, room)
    }

    fn random_place(
        &mut self,
        bias: &PlacementBias<B>,
        kind: usize,
        rng: &mut Rng,
    ) -> Option<Place<B>> {
        self.choices.gather(self.grid, bias, kind, self.room_for(kind));
        self.choices.draw(self.grid, rng)
    }

    /// Lifts a random piece, from the `first` on, and offers it a random free place. `odds` is given
    /// the other pieces, the old place and the new one, and says how much likelier the new one is.
    fn offer_move(
        &mut self,
        first: usize,
        rng: &mut Rng,
        odds: impl Fn(&[Place<B>], &Place<B>, &Place<B>) -> f64,
    ) {
        let index = rng.random_range(first..self.places.len());
        let old = self.places.remove(index);
        let new = self.random_place(&PlacementBias::none(), old.kind, rng).filter(|new| {
            let odds = odds(&self.places, &old, new);
            odds >= 1.0 || rng.random::<f64>() < odds
        });
        self.places.insert(index, new.unwrap_or(old));
    }

    /// Moves each piece about `each` times, and more and more prefers the moves that leave more water.
    pub fn draw_together(&mut self, each: usize, rng: &mut Rng) {
        let moves = self.affordable_moves(each);
        for done in 0..moves {
            let odds = FIRST_ODDS + (LAST_ODDS - FIRST_ODDS) * (done as f64 / moves as f64);
            self.offer_move(0, rng, |others, old, new| {
                let taken = others.iter().fold(B::EMPTY, |all, place| all | place.with_halo);
                let water_taken = |place: &Place<B>| place.with_halo.without(taken).count();
                power(odds, water_taken(new).saturating_sub(water_taken(old)))
            });
        }
    }

    /// Moves pieces at random, which tends to make each layout as likely as a taste likes it.
    pub fn follow(&mut self, taste: &Taste, rng: &mut Rng) {
        let grid = self.grid;
        for _ in 0..self.affordable_moves(SHUFFLES_PER_PIECE) {
            self.offer_move(0, rng, |others, old, new| {
                let weight = |place| taste.weight(grid, others.iter().chain([place]));
                weight(new) / weight(old)
            });
        }
    }

    /// How many moves give each piece about `each` of them, as far as the work allows.
    fn affordable_moves(&self, each: usize) -> usize {
        let highest_cost =
            self.grid.kinds.iter().map(|kind| self.grid.cost(kind)).max().unwrap_or(1);
        (self.places.len() * each).min(LAYING_WORK / highest_cost)
    }

    /// Moves the pieces from the `first` on at random, which tends to make every way equally likely.
    fn shuffle(&mut self, first: usize, rng: &mut Rng) {
        for _ in 0..self.affordable_moves(SHUFFLES_PER_PIECE) {
            self.offer_move(first, rng, |_, _, _| 1.0);
        }
    }

    /// The layout as a fleet.
    pub fn fleet(&self) -> Result<Fleet, NoRoom> {
        let mut draft = Draft::default();
        draft.coast.clone_from(&self.coast);
        for place in &self.places {
            let role = self.grid.kinds[place.kind].role;
            draft.pieces.push(Piece::new(role, self.grid.cells(place.cells)));
        }
        draft.validate(&self.grid.rules).map_err(|_| NoRoom)
    }
}

/// Anchors of one orientation that are equally likely.
pub struct AnchorGroup<B> {
    orientation: usize,
    count: u32,
    pub anchors: B,
    /// The weight of each one of them.
    pub weight: f64,
}

/// The places open to one piece. It is reused, to keep allocation out of the sampling loop.
pub struct PlaceChoices<B> {
    kind: usize,
    pub groups: Vec<AnchorGroup<B>>,
    /// The sum of the weights of all the places.
    pub total: f64,
}

impl<B: Bits> PlaceChoices<B> {
    /// No places, until `gather` is called.
    pub fn new() -> Self {
        Self { kind: 0, groups: Vec::new(), total: 0.0 }
    }

    /// Replaces the choices with the places of a kind that lie in `room`.
    #[inline(always)]
    pub fn gather(&mut self, grid: &Grid<B>, bias: &PlacementBias<B>, kind: usize, room: B) {
        self.groups.clear();
        self.kind = kind;
        self.total = 0.0;
        bias.for_each_group(grid, kind, room, |orientation, anchors, weight| {
            let count = anchors.count();
            if count > 0 {
                self.total += f64::from(count) * weight;
                self.groups.push(AnchorGroup { orientation, count, anchors, weight });
            }
        });
    }

    /// The place that lies `fraction` of the way through the total weight, where `fraction` is from
    /// 0 to 1.
    #[inline(always)]
    pub fn pick(&self, grid: &Grid<B>, fraction: f64) -> Option<Place<B>> {
        let (_, others) = self.groups.split_last()?;
        let mut rest = fraction * self.total;
        let mut passed = 0;
        for (index, group) in others.iter().enumerate() {
            // A branch on a random fraction would be mispredicted half of the time.
            let group_weight = f64::from(group.count) * group.weight;
            let is_beyond = (passed == index) & (rest >= group_weight);
            rest -= group_weight * f64::from(is_beyond);
            passed += usize::from(is_beyond);
        }
        let chosen = &self.groups[passed];
        let rank = ((rest / chosen.weight) as u32).min(chosen.count - 1);
        Some(Place::new(grid, self.kind, chosen.orientation, chosen.anchors.nth(rank)))
    }

    /// A random place, chosen by weight.
    pub fn draw(&self, grid: &Grid<B>, rng: &mut Rng) -> Option<Place<B>> {
        self.pick(grid, rng.random())
    }
}
