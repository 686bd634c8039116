//! What one field shows, apart from how large it is drawn.

use crate::review::{Explanation, Why};
use crate::rules::{
    Announcement, Cell, CellSet, Chart, Coast, Draft, Event, Mark, Piece, Role, Rules, Seat, Table,
};

/// The frames of one splash or one blast.
pub const EFFECT_FRAMES: usize = 5;
/// The most frames by which a sinking ship's last blast follows its first.
const LONGEST_BLAST_DELAY: usize = 3;
/// The frames of a shot's whole animation.
pub const SHOT_FRAMES: u32 = (EFFECT_FRAMES + LONGEST_BLAST_DELAY) as u32;

/// What is drawn in the middle of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Sign {
    #[default]
    Blank,
    Miss,
    Halo,
    /// In a halo, but still open, since the submarine could lie there.
    Shaded,
    /// Given away by its owner as a ship's.
    Revealed,
    Hit,
    /// A mine, a minesweeper or the submarine, untouched.
    Unstruck(Role),
    /// A mine, a minesweeper or the submarine that a shot has found.
    Struck(Role),
    /// A mine that its owner gave away.
    GivenMine,
    /// Fired at in the volley with this number, counted from 1, which had so many hits.
    Volley {
        number: usize,
        hits: usize,
    },
    /// Chosen for the volley being made.
    Marked,
    /// The answer about it may have been wrong.
    Doubted,
    /// The player's own note that a ship is here.
    ShipGuess,
    /// The player's own note that no ship is here.
    WaterGuess,
    /// The ways in which a ship fits here, on the colour of a heat map if there is one.
    Ways {
        count: usize,
        share: Option<f64>,
    },
    /// A chance, and its share of the highest on the field.
    Heat {
        chance: f64,
        share: f64,
    },
}

impl Sign {
    /// How hot it is, if it is part of a heat map.
    pub fn heat_share(self) -> Option<f64> {
        match self {
            Self::Heat { share, .. } => Some(share),
            Self::Ways { share, .. } => share,
            _ => None,
        }
    }

    /// Whether it is a number that is to be compared with those around it.
    pub fn is_figure(self) -> bool {
        matches!(self, Self::Heat { .. } | Self::Ways { .. })
    }
}

/// What passes over a cell as a shot lands, with the number of its frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Splash(usize),
    Blast(usize),
}

/// The state of a ship, which decides the colour of its hull.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Afloat.
    Afloat,
    /// Sunk.
    Wreck,
    /// Being placed, where the rules allow it.
    Held,
    /// Against the rules where it is.
    Alarm,
}

/// Everything that one cell shows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Square {
    pub sign: Sign,
    /// The first cell of the ship that is here, which tells it from any that touch it.
    pub hull: Option<(Cell, Tone)>,
    pub land: bool,
    /// Whether it stands out, as a latest shot or a cell to choose.
    pub lit: bool,
    /// Whether it may not be fired at.
    pub closed: bool,
    pub effect: Option<Effect>,
}

impl Square {
    /// Whether a sunk ship lies here.
    pub fn is_wreck(self) -> bool {
        matches!(self.hull, Some((_, Tone::Wreck)))
    }
}

/// A whole ship that the viewer may see.
#[derive(Clone, Copy)]
pub struct Hull {
    pub cells: CellSet,
    pub tone: Tone,
}

/// What each cell of a field shows. A screen builds one up and hands it over to be drawn.
#[derive(Clone)]
pub struct FieldPicture {
    pub rules: Rules,
    squares: Vec<Square>,
    hulls: Vec<Hull>,
    /// The cell under the cursor.
    pub aim: Option<Cell>,
    /// The likeliest cell.
    pub best_cell: Option<Cell>,
}

impl FieldPicture {
    /// An empty sea.
    pub fn blank(rules: &Rules) -> Self {
        let squares = vec![Square::default(); rules.width() * rules.height()];
        Self { rules: rules.clone(), squares, hulls: Vec::new(), aim: None, best_cell: None }
    }

    /// What everyone knows of a field.
    pub fn of_chart(chart: &Chart) -> Self {
        let mut picture = Self::blank(chart.rules());
        for cell in chart.rules().field().iter() {
            let sign = match chart.mark(cell) {
                Mark::Shaded => Sign::Shaded,
                Mark::Revealed => Sign::Revealed,
                Mark::Miss => Sign::Miss,
                Mark::Halo => Sign::Halo,
                Mark::Wounded | Mark::Killed => Sign::Hit,
                Mark::Mine => Sign::Struck(Role::Mine),
                Mark::GivenMine => Sign::GivenMine,
                Mark::Sweeper => Sign::Struck(Role::Sweeper),
                Mark::Submarine => Sign::Struck(Role::Submarine),
                Mark::Volley(index) => {
                    Sign::Volley { number: index + 1, hits: chart.tallies()[index].hits }
                }
                _ => Sign::Blank,
            };
            picture.sign(cell, sign);
        }
        picture.close((chart.rules().field() - chart.open()).iter());
        for wreck in chart.wrecks() {
            picture.hull(&wreck.cells, Tone::Wreck);
        }
        picture
    }

    /// What the fleet's owner knows if `fleet` is given, or else what everyone knows.
    pub fn of(chart: &Chart, fleet: Option<&Draft>) -> Self {
        let mut picture = Self::of_chart(chart);
        let Some(fleet) = fleet else { return picture };
        picture.coast(&fleet.coast);
        // The owner knows which shots of a volley hit, while the others know only how many.
        for &cell in chart.tallies().iter().flat_map(|tally| &tally.cells) {
            let hit = fleet.pieces.iter().any(|piece| piece.cells.contains(cell));
            picture.sign(cell, if hit { Sign::Hit } else { Sign::Miss });
        }
        for piece in &fleet.pieces {
            let found = piece
                .cells
                .iter()
                .any(|cell| matches!(picture.at(cell).sign, Sign::Struck(_) | Sign::GivenMine));
            if !found {
                let is_sunk = chart.shot().covers(&piece.cells);
                picture.piece(piece, if is_sunk { Tone::Wreck } else { Tone::Afloat });
            }
        }
        picture
    }

    /// What a cell shows. A cell off the field is blank.
    pub fn at(&self, cell: Cell) -> Square {
        self.index(cell).map(|index| self.squares[index]).unwrap_or_default()
    }

    /// Whether a cell is part of a wreck that one of the latest shots has made.
    pub fn is_fresh_wreck(&self, cell: Cell) -> bool {
        let wreck =
            self.hulls.iter().find(|hull| hull.tone == Tone::Wreck && hull.cells.contains(cell));
        wreck.is_some_and(|wreck| wreck.cells.iter().any(|part| self.at(part).lit))
    }

    /// The ships, of which a later one lies over an earlier.
    pub fn hulls(&self) -> &[Hull] {
        &self.hulls
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let width = self.rules.width();
        let is_on_field = cell.col() < width && cell.row() < self.rules.height();
        is_on_field.then(|| cell.row() * width + cell.col())
    }

    fn edit(&mut self, cells: impl IntoIterator<Item = Cell>, change: impl Fn(&mut Square)) {
        for cell in cells {
            if let Some(index) = self.index(cell) {
                change(&mut self.squares[index]);
            }
        }
    }

    /// Puts a sign in a cell, in place of the one that was there.
    pub fn sign(&mut self, cell: Cell, sign: Sign) {
        self.edit([cell], |square| square.sign = sign);
    }

    /// Shows that cells may not be fired at.
    pub fn close(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.edit(cells, |square| square.closed = true);
    }

    /// Makes cells stand out.
    pub fn light(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.edit(cells, |square| square.lit = true);
    }

    /// Puts a cell's answer in doubt, and with it any wreck that lies there.
    pub fn doubt(&mut self, cell: Cell) {
        if let Some(index) = self.hulls.iter().position(|hull| hull.cells.contains(cell)) {
            let wreck = self.hulls.remove(index);
            self.edit(wreck.cells.iter(), |square| square.hull = None);
        }
        self.sign(cell, Sign::Doubted);
        self.light([cell]);
    }

    /// Marks the land, given the length of it in each row.
    pub fn coast(&mut self, rows: &[usize]) {
        self.edit(Coast::land(rows).iter(), |square| square.land = true);
    }

    /// Joins cells into the hull of one ship.
    pub fn hull(&mut self, cells: &CellSet, tone: Tone) {
        self.hulls.retain(|hull| hull.cells != *cells);
        self.hulls.push(Hull { cells: *cells, tone });
        self.tone_cells(cells, tone);
    }

    fn tone_cells(&mut self, cells: &CellSet, tone: Tone) {
        let Some(first) = cells.iter().next() else { return };
        self.edit(cells.iter(), |square| square.hull = Some((first, tone)));
    }

    /// Adds a piece. A ship is a hull; any other piece is a symbol, with a hull behind it only to
    /// show a tone other than [`Tone::Afloat`].
    pub fn piece(&mut self, piece: &Piece, tone: Tone) {
        if piece.role == Role::Ship {
            return self.hull(&piece.cells, tone);
        }
        if tone != Tone::Afloat {
            self.tone_cells(&piece.cells, tone);
        }
        self.edit(piece.cells.iter(), |square| {
            square.lit |= square.sign == Sign::Revealed;
            square.sign = Sign::Unstruck(piece.role);
        });
    }

    /// Colours `cells` by their chances.
    pub fn heat(&mut self, cells: &CellSet, chance: impl Fn(Cell) -> f64) {
        // The numbers of volleys are removed, since they would be taken for percentages.
        for square in &mut self.squares {
            if let Sign::Volley { hits, .. } = square.sign {
                square.sign = if hits == 0 { Sign::Miss } else { Sign::Shaded };
            }
        }
        let highest = cells.iter().map(&chance).fold(f64::MIN_POSITIVE, f64::max);
        for cell in cells.iter() {
            self.sign(cell, Sign::Heat { chance: chance(cell), share: chance(cell) / highest });
        }
    }

    /// Draws the reason why one cell is better than another, and marks the better one.
    pub fn explain(&mut self, chart: &Chart, explanation: &Explanation) {
        let mut imagine = |ship: &CellSet, shows_halo: bool| {
            let halo = (chart.rules().contact().berth(ship) - *ship) & chart.open();
            self.edit(halo.iter().filter(|_| shows_halo), |square| square.sign = Sign::Shaded);
            self.edit((*ship & chart.open()).iter(), |square| square.sign = Sign::Blank);
            self.hull(ship, Tone::Held);
        };
        match &explanation.why {
            Why::HaloOfKill(ship) | Why::BesideShip(ship) => imagine(ship, true),
            Why::WoundWaits(ship) => imagine(ship, false),
            Why::Room(ships) => ships.iter().for_each(|(ship, _)| imagine(ship, true)),
            Why::TouchesWound => {
                let corners =
                    chart.wounded().iter().map(CellSet::from).flat_map(|wound| {
                        (wound.grown_all_round() - wound.grown_at_sides()).iter()
                    });
                self.edit(corners.filter(|&cell| chart.open().contains(cell)), |square| {
                    square.sign = Sign::Shaded
                });
            }
            Why::Ways { counts, .. } => {
                for cell in chart.open().iter() {
                    let count = counts.get(&cell).copied().unwrap_or(0);
                    let share = self.at(cell).sign.heat_share();
                    if count > 0 || share.is_some() || cell == explanation.at {
                        self.sign(cell, Sign::Ways { count, share });
                    }
                }
            }
            Why::Odds(odds) => {
                for (cell, &chance) in [explanation.at, explanation.better].into_iter().zip(odds) {
                    self.sign(cell, Sign::Heat { chance, share: chance / odds[1] });
                }
            }
            Why::Closed | Why::NoShipFits | Why::Revealed | Why::Mine | Why::UsefulMiss => {}
        }
        self.best_cell = Some(explanation.better);
    }

    /// Shows a frame of a move's landing, and of the sinking of what it killed. The effects follow
    /// the signs that are there already, so they tell the viewer nothing more.
    pub fn animate(&mut self, event: &Event, frame: usize) {
        for cell in event.cells() {
            let is_hit = matches!(self.at(cell).sign, Sign::Hit | Sign::Struck(_));
            self.show_effect(cell, if is_hit { Effect::Blast } else { Effect::Splash }, frame);
        }
        // The blasts run along a sinking ship, away from the shot.
        for shot in event.shots() {
            for cell in shot.sunk.iter().flat_map(|ship| ship.cells.iter()) {
                let steps = cell.col().abs_diff(shot.at.col()) + cell.row().abs_diff(shot.at.row());
                if let Some(frame) = frame.checked_sub(steps.min(LONGEST_BLAST_DELAY)) {
                    self.show_effect(cell, Effect::Blast, frame);
                }
            }
        }
    }

    fn show_effect(&mut self, cell: Cell, effect: fn(usize) -> Effect, frame: usize) {
        if frame < EFFECT_FRAMES {
            self.edit([cell], |square| square.effect = Some(effect(frame)));
        }
    }

    /// Lights what was fired at a seat in the last turn of each of the others.
    pub fn light_latest(&mut self, table: &Table, seat: Seat) {
        let latest = &table.log()[start_of_latest_turns(table.log())..];
        let at_seat = latest.iter().filter(|said| said.event.target() == Some(seat));
        self.light(at_seat.flat_map(|said| said.event.cells()));
    }
}

/// The index of the move with which the players' latest turns begin.
pub fn start_of_latest_turns(moves: &[Announcement]) -> usize {
    let mut seen = Vec::new();
    let mut first = moves.len();
    for turn in moves.chunk_by(|a, b| a.by == b.by).rev() {
        if seen.contains(&turn[0].by) {
            break;
        }
        seen.push(turn[0].by);
        first -= turn.len();
    }
    first
}
