//! The text of the protocol.

use std::io::{self, BufRead, Read};

use seabattle::rules::{Cell, CellSet, Labels, Outcome};

/// No line of the protocol comes near this.
const LONGEST_LINE: usize = 4096;

pub enum Line {
    Text(String),
    /// The start of a line past the limit. The rest has not been read.
    TooLong,
    End,
}

pub fn read_line(input: &mut impl BufRead) -> io::Result<Line> {
    let mut bytes = Vec::new();
    Ok(match input.take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes)? {
        0 => Line::End,
        LONGEST_LINE if !bytes.ends_with(b"\n") => Line::TooLong,
        _ => {
            Line::Text(String::from_utf8_lossy(&bytes).trim().trim_start_matches('\u{feff}').into())
        }
    })
}

pub fn write_ships(ships: &[CellSet]) -> String {
    ships.iter().map(|ship| Labels::Latin.piece(ship)).collect::<Vec<_>>().join(" ")
}

pub fn read_ships<'a>(words: impl Iterator<Item = &'a str>) -> Option<Vec<CellSet>> {
    words.map(|word| Labels::Latin.parse_piece(word)).collect()
}

/// What a referee says.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Hello,
    New,
    Place,
    Shoot,
    Result(Outcome),
    Incoming(Cell),
    /// With the opponent's ships, if they can be read.
    Over(Vec<CellSet>),
    Quit,
}

impl Request {
    pub fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        Some(match (words.next()?, words.next()) {
            ("seabattle", _) => Self::Hello,
            ("new", _) => Self::New,
            ("place", _) => Self::Place,
            ("shoot", _) => Self::Shoot,
            ("result", Some(word)) => Self::Result(Outcome::from_word(word)?),
            ("incoming", Some(cell)) => Self::Incoming(cell.parse().ok()?),
            ("over", _) => Self::Over(read_ships(words).unwrap_or_default()),
            ("quit", _) => Self::Quit,
            _ => return None,
        })
    }
}
