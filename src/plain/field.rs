//! One field, drawn or read out.

use crate::rules::{Cell, Chart, Fleet, Mark, Role};
use crate::text::Locale;

/// What is known of a cell: its mark in a drawing, and its attribute of `plain-cell`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct CellState(char, &'static str);

// The first five are the marks of a position, so `odds` reads a drawn classic field.
const OPEN: CellState = CellState('.', "open");
const MISS: CellState = CellState('o', "miss");
const HALO: CellState = CellState('o', "halo");
const WOUNDED: CellState = CellState('x', "wounded");
const KILLED: CellState = CellState('#', "killed");
const SHADED: CellState = CellState(':', "shaded");
const REVEALED: CellState = CellState('!', "revealed");
const MAYBE_HIT: CellState = CellState('?', "maybe-hit");
const FOUND_MINE: CellState = CellState('@', "found-mine");
const FOUND_SWEEPER: CellState = CellState('%', "found-sweeper");
const SUNK_SUBMARINE: CellState = CellState('$', "sunk-submarine");
const SHIP: CellState = CellState('S', "ship");
const MINE: CellState = CellState('*', "mine");
const SWEEPER: CellState = CellState('^', "sweeper");
const SUBMARINE: CellState = CellState('U', "submarine");

/// A field as it is known: its chart, and its fleet if that may be shown.
pub struct KnownField<'a> {
    pub locale: Locale,
    pub chart: &'a Chart,
    pub fleet: Option<&'a Fleet>,
}

impl KnownField<'_> {
    fn state(&self, cell: Cell) -> CellState {
        let pieces = self.fleet.map_or(&[][..], |fleet| &fleet.draft().pieces);
        let piece = pieces.iter().find(|piece| piece.cells.contains(cell));
        let shot = self.chart.shot();
        match (self.chart.mark(cell), piece) {
            (Mark::Mine | Mark::GivenMine, _) => FOUND_MINE,
            (Mark::Sweeper, _) => FOUND_SWEEPER,
            (Mark::Submarine, _) => SUNK_SUBMARINE,
            (_, Some(piece)) => match piece.role {
                Role::Mine => MINE,
                Role::Sweeper => SWEEPER,
                Role::Submarine => SUBMARINE,
                _ if shot.covers(&piece.cells) => KILLED,
                _ if shot.contains(cell) => WOUNDED,
                _ => SHIP,
            },
            (Mark::Volley(index), None) => {
                let may_be_hit = self.fleet.is_none() && self.chart.tallies()[index].hits > 0;
                if may_be_hit { MAYBE_HIT } else { MISS }
            }
            (Mark::Miss, None) => MISS,
            (Mark::Halo, None) => HALO,
            (Mark::Shaded, None) => SHADED,
            (Mark::Revealed, None) => REVEALED,
            (Mark::Wounded, None) => WOUNDED,
            (Mark::Killed, None) => KILLED,
            (_, None) => OPEN,
        }
    }

    fn word(&self, state: CellState) -> String {
        t!(self.locale, format!("plain-cell.{}", state.1))
    }

    /// The field as rows of marks, and then what those marks mean.
    pub fn drawing(&self) -> Vec<String> {
        let rules = self.chart.rules();
        let letters = (0..rules.width()).map(|col| format!(" {}", self.locale.labels.letter(col)));
        let mut lines = vec![format!("  {}", letters.collect::<String>())];
        let mut used: Vec<CellState> = Vec::new();
        for row in 0..rules.height() {
            let mut line = format!("{:>2}", row + 1);
            for cell in (0..rules.width()).filter_map(|col| Cell::new(col, row)) {
                let state = self.state(cell);
                line.extend([' ', state.0]);
                if !used.contains(&state) {
                    used.push(state);
                }
            }
            lines.push(line);
        }
        let legend = used.iter().map(|&state| format!("{} {}", state.0, self.word(state)));
        lines.push(t!(self.locale, "plain-legend", marks = self.locale.list(legend)));
        lines
    }

    /// Such as "A to C open, D miss, E to J open".
    pub fn row(&self, row: usize) -> String {
        let cells = (0..self.chart.rules().width()).filter_map(|col| Cell::new(col, row));
        self.runs(cells.collect(), |cell| self.locale.labels.letter(cell.col()).to_string())
    }

    /// Such as "1 to 4 open, 5 miss, 6 to 10 open".
    pub fn column(&self, col: usize) -> String {
        let cells = (0..self.chart.rules().height()).filter_map(|row| Cell::new(col, row));
        self.runs(cells.collect(), |cell| (cell.row() + 1).to_string())
    }

    fn runs(&self, cells: Vec<Cell>, label: impl Fn(Cell) -> String) -> String {
        let mut parts = Vec::new();
        for run in cells.chunk_by(|&a, &b| self.state(a) == self.state(b)) {
            let state = self.word(self.state(run[0]));
            let (first, last) = (label(run[0]), label(run[run.len() - 1]));
            parts.push(match run.len() {
                1 => format!("{first} {state}"),
                length if length == cells.len() => t!(self.locale, "plain-run-all", state = state),
                _ => t!(self.locale, "plain-run", first = first, last = last, state = state),
            });
        }
        self.locale.list(parts)
    }
}

/// A fleet's pieces in a sentence, each with what has become of it.
pub fn fleet_in_words(locale: Locale, fleet: &Fleet, chart: &Chart) -> String {
    let mut parts = Vec::new();
    for piece in &fleet.draft().pieces {
        let name = locale.named_piece(fleet.rules(), piece);
        let hit = piece.cells & chart.shot();
        let is_given_away = piece.cells.iter().any(|cell| chart.mark(cell) == Mark::GivenMine);
        parts.push(if hit == piece.cells && piece.role.floats() {
            t!(locale, "plain-piece-sunk", piece = name)
        } else if hit == piece.cells || is_given_away {
            t!(locale, "plain-piece-found", piece = name)
        } else if !hit.is_empty() {
            let cells: Vec<_> = hit.iter().map(|cell| locale.cell(cell)).collect();
            t!(locale, "plain-piece-wounded", piece = name, cells = cells.join(" "))
        } else {
            name
        });
    }
    let coast: Vec<_> = fleet.draft().coast.iter().map(ToString::to_string).collect();
    if !coast.is_empty() {
        parts.push(t!(locale, "plain-coast", rows = coast.join(" ")));
    }
    locale.list(parts)
}
