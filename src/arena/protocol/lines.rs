//! The text of the protocol.

use std::io::{self, BufRead, Read};

use crate::rules::{Cell, CellSet, Labels, Outcome};

/// No line of the protocol comes near this.
const LONGEST_LINE: usize = 4096;

/// What one attempt to read a line gave.
pub enum Line {
    /// A line, without the white space round it.
    Text(String),
    /// The start of a line past the limit. The rest has not been read.
    TooLong,
    /// The end of the input.
    End,
}

/// Reads one line of bounded length. Bytes that are not UTF-8 are replaced, and a byte order mark
/// is dropped.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Line> {
    let mut bytes = Vec::new();
    let length = input.take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes)?;
    if length == 0 {
        return Ok(Line::End);
    }
    if length == LONGEST_LINE && !bytes.ends_with(b"\n") {
        return Ok(Line::TooLong);
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok(Line::Text(text.trim().trim_start_matches('\u{feff}').into()))
}

/// Ships as words such as `A1-A4`, with spaces between them.
pub fn write_ships(ships: &[CellSet]) -> String {
    ships.iter().map(|ship| Labels::Latin.piece(ship)).collect::<Vec<_>>().join(" ")
}

/// The ships that the words name, unless one of the words names none.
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
    /// The ships are the opponent's, if they can be read.
    Over {
        has_won: bool,
        ships: Vec<CellSet>,
    },
    Quit,
}

impl Request {
    /// The request on a line, if it is one that the protocol knows.
    pub fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        Some(match (words.next()?, words.next()) {
            ("seabattle", _) => Self::Hello,
            ("new", _) => Self::New,
            ("place", _) => Self::Place,
            ("shoot", _) => Self::Shoot,
            ("result", Some(word)) => Self::Result(Outcome::from_word(word)?),
            ("incoming", Some(cell)) => Self::Incoming(cell.parse().ok()?),
            ("over", result) => Self::Over {
                has_won: result.is_some_and(|word| word.eq_ignore_ascii_case("won")),
                ships: read_ships(words).unwrap_or_default(),
            },
            ("quit", _) => Self::Quit,
            _ => return None,
        })
    }
}
