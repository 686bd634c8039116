//! What one field shows, apart from how large it is drawn.

use seabattle::rules::{Cell, CellSet, Chart, Coast, Draft, Mark, Piece, Role, Rules, Seat, Table};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Sign {
    #[default]
    Blank,
    Miss,
    Halo,
    Shaded,
    Revealed,
    Hit,
    /// A mine, a minesweeper or the submarine, untouched.
    Unstruck(Role),
    Struck(Role),
    GivenMine,
    /// Fired at in this volley, from 1, which had so many hits.
    Volley {
        number: usize,
        hits: usize,
    },
    /// Chosen for the volley being made.
    Marked,
    ShipGuess,
    WaterGuess,
    /// A chance, and its share of the highest on the field.
    Heat {
        chance: f64,
        share: f64,
    },
    /// A frame of a shot's splash.
    Splash(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Sound,
    Wreck,
    Held,
    /// Against the rules where it is, or sinking.
    Alarm,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Square {
    pub sign: Sign,
    /// The first cell of the ship that is here, which tells it from any that touch it.
    pub hull: Option<(Cell, Tone)>,
    pub land: bool,
    /// It stands out, as a latest shot or a cell to choose.
    pub lit: bool,
}

#[derive(Clone)]
pub struct FieldPicture {
    pub rules: Rules,
    squares: Vec<Square>,
    pub aim: Option<Cell>,
    /// The likeliest cell.
    pub star: Option<Cell>,
}

impl FieldPicture {
    pub fn blank(rules: &Rules) -> Self {
        let squares = vec![Square::default(); rules.width() * rules.height()];
        Self { rules: rules.clone(), squares, aim: None, star: None }
    }

    /// What everyone knows.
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
        chart.wrecks().iter().for_each(|wreck| picture.hull(&wreck.cells, Tone::Wreck));
        picture
    }

    /// What the fleet's owner knows, where `fleet` is given.
    pub fn of(chart: &Chart, fleet: Option<&Draft>) -> Self {
        let mut picture = Self::of_chart(chart);
        let Some(fleet) = fleet else { return picture };
        picture.coast(&fleet.coast);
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
                picture.piece(
                    piece,
                    if chart.shot().covers(&piece.cells) { Tone::Wreck } else { Tone::Sound },
                );
            }
        }
        picture
    }

    pub fn at(&self, cell: Cell) -> Square {
        self.index(cell).map(|index| self.squares[index]).unwrap_or_default()
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let (width, height) = (self.rules.width(), self.rules.height());
        (cell.col() < width && cell.row() < height).then(|| cell.row() * width + cell.col())
    }

    fn edit(&mut self, cells: impl IntoIterator<Item = Cell>, change: impl Fn(&mut Square)) {
        for cell in cells {
            if let Some(index) = self.index(cell) {
                change(&mut self.squares[index]);
            }
        }
    }

    pub fn sign(&mut self, cell: Cell, sign: Sign) {
        self.edit([cell], |square| square.sign = sign);
    }

    pub fn light(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.edit(cells, |square| square.lit = true);
    }

    pub fn coast(&mut self, rows: &[usize]) {
        self.edit(Coast::land(rows).iter(), |square| square.land = true);
    }

    pub fn hull(&mut self, cells: &CellSet, tone: Tone) {
        let first = cells.iter().next();
        self.edit(cells.iter(), |square| square.hull = first.map(|first| (first, tone)));
    }

    pub fn piece(&mut self, piece: &Piece, tone: Tone) {
        if piece.role == Role::Ship || tone != Tone::Sound {
            self.hull(&piece.cells, tone);
        }
        if piece.role != Role::Ship {
            self.edit(piece.cells.iter(), |square| {
                square.lit |= square.sign == Sign::Revealed;
                square.sign = Sign::Unstruck(piece.role);
            });
        }
    }

    /// Colours `cells` by their chances.
    pub fn heat(&mut self, cells: &CellSet, chance: impl Fn(Cell) -> f64) {
        // A volley's number would be taken for a percentage.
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

    /// Lights what was fired at a seat in the last turn of each of the others.
    pub fn light_latest(&mut self, table: &Table, seat: Seat) {
        let mut seen = Vec::new();
        for turn in table.log().chunk_by(|a, b| a.by == b.by).rev() {
            if seen.contains(&turn[0].by) {
                break;
            }
            seen.push(turn[0].by);
            let at_seat = turn.iter().filter(|said| said.event.target() == Some(seat));
            self.light(at_seat.flat_map(|said| said.event.cells()));
        }
    }
}
