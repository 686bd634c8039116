//! The head of a transcript: its rules, letters and date, and the players with their fleets.

use jiff::civil::Date;

use super::letters::Letters;
use super::line::{Line, WrittenCell};
use super::names::{Names, WrittenName};
use super::words::is_one_of;
use super::{TranscriptError, TranscriptFault, Uncovered, words};
use crate::record::{Fault, Name, ReadError};
use crate::rules::{Cell, CellSet, Draft, Fleet, Labels, Piece, Role, Rules};

/// More ships than any fleet has. A longer list is not read to its end.
const MOST_SHIPS: usize = 100;

/// The players that the head names, in its order.
#[derive(Default)]
pub(super) struct Head {
    pub names: Names,
    pub fleets: [Option<Fleet>; 2],
}

impl Head {
    /// Reads the head, and gives the lines after it.
    pub(super) fn read<'a, 'text>(
        lines: &'a [Line<'text>],
        rules: &Rules,
        letters: Letters,
        unnamed: &[Name; 2],
    ) -> Result<(Self, &'a [Line<'text>]), ReadError> {
        let mut head = Self::default();
        for (index, line) in lines.iter().enumerate() {
            if is_setting(line) {
                continue;
            }
            let Some((name, draft)) = head.player_on(line, rules, letters) else {
                return Ok((head, &lines[index..]));
            };
            let on_this_line = |fault| TranscriptError::new(line.number, fault);
            let third = || on_this_line(TranscriptFault::ThirdPlayer(name.into()));
            let seat = head.names.free_seat().ok_or_else(third)?;
            head.names.set(seat, name).map_err(on_this_line)?;
            if !draft.pieces.is_empty() {
                let fleet = draft.validate(rules).map_err(|error| TranscriptError {
                    player: Some((seat, head.names.of_seat(seat, unnamed))),
                    labels: letters.labels(),
                    rules: Some(rules.clone()),
                    ..on_this_line(TranscriptFault::Broken(Fault::Fleet(error)))
                })?;
                head.fleets[seat] = Some(fleet);
            }
        }
        Ok((head, &[]))
    }

    /// Whether it says too little to be a game on its own.
    pub(super) fn is_empty(&self) -> bool {
        self.names.free_seat().is_some() && self.fleets[0].is_none()
    }

    /// The new player and the ships on a line, unless the line is the first of the shots.
    fn player_on<'a>(
        &self,
        line: &Line<'a>,
        rules: &Rules,
        letters: Letters,
    ) -> Option<(&'a str, Draft)> {
        let start = (0..line.len()).find(|&at| line.word(at).is_some())?;
        let is_cell = line.cell(start).is_some_and(|cell| letters.cell(cell).is_ok());
        if is_cell || line.word(start).is_some_and(words::is_numbering) {
            return None;
        }
        let name = WrittenName::at(line, start)?;
        if self.names.seat_of(name.text).is_some() {
            return None;
        }
        let draft = read_ships(line, name.end, letters)?;
        let is_player =
            if draft.pieces.is_empty() { name.has_colon } else { self.is_fleet(&draft, rules) };
        is_player.then_some((name.text, draft))
    }

    /// Whether cells after a name are meant as a fleet, legal or not, rather than as shots whose
    /// answers are left out.
    fn is_fleet(&self, draft: &Draft, rules: &Rules) -> bool {
        if has_long_ship(draft) || draft.validate(rules).is_ok() {
            return true;
        }
        // In one turn, every shot but the last is a hit.
        let is_one_turn = self.fleets[0].as_ref().is_some_and(|target| {
            let ships = target.cells(Role::Ship);
            draft.pieces.iter().rev().skip(1).all(|shot| ships.covers(&shot.cells))
        });
        !is_one_turn && draft.pieces.len() * 2 > rules.count(Role::Ship)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Rules,
    Labels,
    Date,
}

/// What the head says about the whole game.
pub(super) struct Settings {
    pub rules: Rules,
    pub labels: Option<Labels>,
    pub date: Option<Date>,
}

impl Settings {
    /// Reads these lines before all others, since a fleet above them depends on them too.
    pub(super) fn read(lines: &[Line]) -> Result<Self, ReadError> {
        let mut settings = Self { rules: Rules::classic(), labels: None, date: None };
        let mut seen = Vec::new();
        for line in lines {
            let Some((key, at)) = key_of(line) else { continue };
            let on_this_line = |fault| TranscriptError::new(line.number, fault);
            if seen.contains(&key) {
                return Err(on_this_line(TranscriptFault::Repeated(line.token(at).into())).into());
            }
            seen.push(key);
            let mut value = line.rest(line.after_signs(at + 1));
            if key == Key::Rules {
                // A replay goes on with the players on the same line.
                value = value.split('.').next().unwrap_or_default();
            }
            let value = value.trim_end_matches(|c: char| !c.is_alphanumeric());
            settings.set(key, value).map_err(on_this_line)?;
            let width = settings.rules.width();
            if let Some(own @ Labels::Own(_)) = settings.labels
                && own.for_width(width) != own
            {
                return Err(
                    on_this_line(TranscriptFault::TooFewLabels(own.to_string(), width)).into()
                );
            }
        }
        Ok(settings)
    }

    fn set(&mut self, key: Key, value: &str) -> Result<(), TranscriptFault> {
        match key {
            Key::Rules => self.rules = rules_named(value)?,
            Key::Labels => {
                let unknown = || TranscriptFault::UnknownLabels(value.into());
                self.labels = Some(Labels::from_word(value).ok_or_else(unknown)?);
            }
            Key::Date => {
                let date = value.parse().or_else(|_| Date::strptime("%d.%m.%Y", value)).ok();
                // A year of two digits would be taken for one of the first century.
                let date = date.filter(|date| date.year() >= 1000);
                self.date =
                    Some(date.ok_or_else(|| TranscriptFault::UnreadableDate(value.into()))?);
            }
        }
        Ok(())
    }
}

pub(super) fn is_setting(line: &Line) -> bool {
    key_of(line).is_some()
}

/// The key that a line begins with, and the index of its token.
fn key_of(line: &Line) -> Option<(Key, usize)> {
    let mut at = line.after_signs(0);
    if is_one_of(line.token(at), &["replay", "просмотр"]) {
        at = (at..line.len()).find(|&at| line.has_sign(at + 1, ":"))?;
    }
    let key = match line.word(at)?.to_lowercase().as_str() {
        "rules" | "правила" => Key::Rules,
        "labels" | "буквы" => Key::Labels,
        "date" | "дата" => Key::Date,
        _ => return None,
    };
    Some((key, at))
}

fn rules_named(name: &str) -> Result<Rules, TranscriptFault> {
    let preset = match name.to_lowercase().as_str() {
        "классика" | "классические" | "обычные" => "classic",
        "пять кораблей" => "five-ships",
        "по-западному" => "western",
        "катера" => "boats",
        "изогнутые" => "bent",
        "подлодка" => "submarine",
        "суша и море" => "land-and-sea",
        "детская" => "junior",
        _ => name,
    };
    let rules = Rules::preset(preset).ok_or_else(|| TranscriptFault::UnknownRules(name.into()))?;
    match Uncovered::of(&rules) {
        Some(what) => Err(TranscriptFault::UncoveredRules { name: rules.name().into(), what }),
        None => Ok(rules),
    }
}

impl Uncovered {
    /// What keeps a transcript from holding a game under these rules, if anything does.
    pub fn of(rules: &Rules) -> Option<Self> {
        if rules.seats() > 2 {
            Some(Self::MorePlayers)
        } else if rules.turn().is_volley() {
            Some(Self::Volleys)
        } else {
            (rules.count(Role::Mine) + rules.count(Role::Sweeper) > 0).then_some(Self::Mines)
        }
    }
}

/// The ships from this token to the end of the line, if it has nothing else.
pub(super) fn read_ships(line: &Line, mut at: usize, letters: Letters) -> Option<Draft> {
    let mut draft = Draft::default();
    let mut role = Role::Ship;
    loop {
        at = line.after_signs(at);
        if at == line.len() {
            return Some(draft);
        }
        if draft.pieces.len() == MOST_SHIPS {
            return None;
        }
        let follows_a_ship = !draft.pieces.is_empty();
        if follows_a_ship && is_one_of(line.token(at), &["coast", "берег"]) {
            let numbers = (at + 1..line.len()).filter(|&at| line.sign(at).is_none());
            draft.coast = numbers.map(|at| line.digits(at)?.parse().ok()).collect::<Option<_>>()?;
            return Some(draft);
        }
        if draft.pieces.len() > 1 && is_one_of(line.token(at), &["submarine", "подлодка"]) {
            (role, at) = (Role::Submarine, line.after_signs(at + 1));
        }
        let (cells, end) = ship(line, at, letters)?;
        draft.pieces.push(Piece::new(role, cells));
        at = end;
    }
}

/// Whether a line's cells are a whole fleet, and can't be meant as a row of shots.
pub(super) fn has_whole_fleet(line: &Line, letters: Letters, rules: &Rules) -> bool {
    let first_cell = (0..line.len()).find(|&at| line.cell(at).is_some());
    let draft = first_cell.and_then(|at| read_ships(line, at, letters));
    draft.is_some_and(|draft| has_long_ship(&draft) && draft.validate(rules).is_ok())
}

pub(super) fn has_long_ship(draft: &Draft) -> bool {
    draft.pieces.iter().any(|piece| piece.cells.len() > 1)
}

/// The ship that starts here, and the index of the token after it: `J1`, `A1-D1`, `A1:D1`,
/// `A1..D1`, `J1-4`, `A1+B1+C1` or `A1B1C1`.
pub(super) fn ship(line: &Line, at: usize, letters: Letters) -> Option<(CellSet, usize)> {
    let mut written = line.cell(at)?;
    let mut cells: Vec<Cell> = vec![letters.cell(written).ok()?];
    let mut is_range = false;
    loop {
        let mut next = written.end;
        while line.has_sign(next, "-+:…") || line.has_sign(next, ".") && line.is_joined(next + 1)
        {
            next += 1;
        }
        let has_link = next > written.end;
        written = match (line.cell(next), line.digits(next)) {
            (Some(cell), _) if has_link || line.is_joined(next) => cell,
            (_, Some(digits)) if has_link => WrittenCell { digits, end: next + 1, ..written },
            _ => break,
        };
        is_range = has_link && !line.has_sign(next - 1, "+");
        cells.push(letters.cell(written).ok()?);
    }
    let cells = match cells[..] {
        [first, last] if is_range => CellSet::rectangle(first, last),
        _ => cells.into_iter().collect(),
    };
    Some((cells, written.end))
}
