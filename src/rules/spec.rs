//! A rule file as it is written, and the checks that turn it into [`Rules`](super::Rules).

use std::ops::RangeInclusive;

use serde::de::{self, Deserializer};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::keyword::{keywords, normalised};
use super::options::VolleyAnswers;
use super::{
    Cell, CellSet, Coast, Contact, Ground, MAX_PIECE_CELLS, MAX_SIDE, Shape, ShipClass, Targets,
    Turn,
};

/// The value of a rule file's `format` key.
pub(crate) const FORMAT: &str = "seabattle-rules";
/// The latest version of the rule file.
pub(crate) const VERSION: usize = 1;
/// The most characters in the name of a rule set, a ship or a player.
pub(crate) const MAX_NAME_CHARS: usize = 32;
const MAX_PIECES: usize = 40;
const DEFAULT_VOLLEY_SIZE: usize = 3;

/// Why a rule file can't be played. Each `key` is spelt as in the file.
/// ```
/// # use seabattle::{record::*, rules::*};
/// let error = read_rules(br#"{"format": "seabattle-rules", "version": 1, "width": 99}"#);
/// assert!(matches!(error, Err(ReadError::Rules(RulesError::OutOfRange { .. }))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum RulesError {
    #[error("{key} is {value}, but must be {min} to {max}")]
    OutOfRange { key: String, value: usize, min: usize, max: usize },
    #[error("{key} must have 1 to {max} characters")]
    NameLength { key: String, max: usize },
    #[error("the fleet has {count} pieces, but may have at most {max}")]
    TooManyPieces { count: usize, max: usize },
    #[error("the fleet has no ships")]
    NoShips,
    #[error("{key} needs a size or a drawn shape")]
    NoSize { key: String },
    #[error("{key} must draw 1 to 8 cells joined side to side, with # for a cell and . for a gap")]
    BadDrawing { key: String },
    #[error("{key} has size {size}, but its drawing has {drawn} cells")]
    SizeDiffers { key: String, size: usize, drawn: usize },
    #[error("{key} does not fit on the field")]
    ShipTooLarge { key: String },
    #[error("{key} needs {needs}")]
    Needs { key: String, needs: &'static str },
    #[error("{key} does not go with {other}")]
    Conflict { key: String, other: String },
    #[error("teams must name each seat once, from 0, in at least two teams")]
    BadTeams,
}

/// A whole number, which people also write as `"10"` or `10.0`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Count(pub usize);

impl Count {
    /// The whole number that a JSON number or string holds.
    pub(crate) fn from_value(value: &Value) -> Option<Self> {
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
        (number >= 0.0 && number.fract() == 0.0).then_some(Self(number as usize))
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(input)?;
        Self::from_value(&value)
            .ok_or_else(|| de::Error::custom(format!("expected a whole number, not {value}")))
    }
}

/// Yes or no, which people also write as `"true"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Flag(pub bool);

impl<'de> Deserialize<'de> for Flag {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(input)?;
        let flag = value.as_bool().or_else(|| normalised(value.as_str()?).parse().ok());
        flag.map(Self)
            .ok_or_else(|| de::Error::custom(format!("expected true or false, not {value}")))
    }
}

keywords! {
    /// A family of shapes that a rule file can name instead of drawing one.
    pub(crate) enum ShapeWord {
        Straight = "straight",
        Any = "any",
    }
}

/// The `shape` key of a ship.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = r#"expected "straight", "any" or a list of drawn rows"#)]
pub(crate) enum ShapeSpec {
    Word(ShapeWord),
    Drawn(Vec<String>),
}

/// One entry of the `ships` key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a ship in braces")]
pub(crate) struct ShipSpec {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<ShapeSpec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    on: Option<Ground>,
}

/// The `coast` key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "min, max and step in braces")]
pub(crate) struct CoastSpec {
    min: Count,
    max: Count,
    step: Count,
}

/// A rule file's keys, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "rules in braces")]
pub(crate) struct Spec {
    pub format: String,
    pub version: Count,
    pub name: String,
    pub width: Count,
    pub height: Count,
    pub ships: Vec<ShipSpec>,
    pub contact: Contact,
    pub turn: Turn,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub volley_size: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub volley_answers: Option<VolleyAnswers>,
    pub mines: Count,
    pub sweepers: Count,
    pub mines_touch: Flag,
    pub submarines: Count,
    pub seats: Count,
    pub teams: Vec<Vec<Count>>,
    pub targets: Targets,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coast: Option<CoastSpec>,
}

impl Default for Spec {
    fn default() -> Self {
        Self {
            format: FORMAT.into(),
            version: Count(VERSION),
            name: "custom".into(),
            width: Count(10),
            height: Count(10),
            ships: Vec::new(),
            contact: Contact::default(),
            turn: Turn::default(),
            volley_size: None,
            volley_answers: None,
            mines: Count(0),
            sweepers: Count(0),
            mines_touch: Flag(false),
            submarines: Count(0),
            seats: Count(2),
            teams: Vec::new(),
            targets: Targets::default(),
            coast: None,
        }
    }
}

fn in_range(key: &str, value: Count, range: RangeInclusive<usize>) -> Result<usize, RulesError> {
    let Count(value) = value;
    if range.contains(&value) {
        return Ok(value);
    }
    Err(RulesError::OutOfRange { key: key.into(), value, min: *range.start(), max: *range.end() })
}

fn checked_name(key: &str, name: &str) -> Result<String, RulesError> {
    match name.trim().chars().count() {
        1..=MAX_NAME_CHARS => Ok(name.trim().into()),
        _ => Err(RulesError::NameLength { key: key.into(), max: MAX_NAME_CHARS }),
    }
}

impl Spec {
    /// Checks every key but the ships and the teams.
    pub(super) fn check(&mut self) -> Result<(), RulesError> {
        self.format = FORMAT.into();
        self.name = checked_name("name", &self.name)?;
        let width = in_range("width", self.width, 5..=MAX_SIDE)?;
        in_range("height", self.height, 5..=MAX_SIDE)?;
        in_range("seats", self.seats, 2..=4)?;
        in_range("mines", self.mines, 0..=MAX_PIECES)?;
        in_range("sweepers", self.sweepers, 0..=MAX_PIECES)?;
        in_range("submarines", self.submarines, 0..=1)?;
        if self.turn == Turn::Volley {
            let size = *self.volley_size.get_or_insert(Count(DEFAULT_VOLLEY_SIZE));
            in_range("volley_size", size, 2..=10)?;
        } else if self.volley_size.is_some() {
            return Err(RulesError::Needs { key: "volley_size".into(), needs: "turn: volley" });
        } else if self.volley_answers.is_some() {
            return Err(RulesError::Needs { key: "volley_answers".into(), needs: "turn: volley" });
        }
        // The default is left out, so that rules which play alike are equal.
        self.volley_answers.take_if(|answers| *answers == VolleyAnswers::Count);
        if let Some(coast) = self.coast {
            let min = in_range("coast.min", coast.min, 0..=width)?;
            in_range("coast.max", coast.max, min..=width)?;
            in_range("coast.step", coast.step, 0..=width)?;
        }
        self.check_conflicts()
    }

    /// Mines and other extras, volleys, and more than two seats each rule out the other two.
    fn check_conflicts(&self) -> Result<(), RulesError> {
        let mut used = Vec::new();
        let extras =
            [("mines", self.mines), ("sweepers", self.sweepers), ("submarines", self.submarines)];
        if let Some(&(key, _)) = extras.iter().find(|(_, count)| count.0 > 0) {
            used.push(key.to_owned());
        }
        if self.turn.is_volley() {
            used.push(format!("turn: {}", self.turn.word()));
        }
        if self.seats.0 > 2 {
            used.push(format!("seats: {}", self.seats.0));
        }
        if let [key, other, ..] = &used[..] {
            return Err(RulesError::Conflict { key: key.clone(), other: other.clone() });
        }
        Ok(())
    }

    /// The limits of the coast, if the field has land.
    pub(super) fn coast(&self) -> Option<Coast> {
        self.coast.map(|coast| Coast { min: coast.min.0, max: coast.max.0, step: coast.step.0 })
    }

    /// Checks the ships, and gives the class of each entry.
    pub(super) fn classes(&self) -> Result<Vec<ShipClass>, RulesError> {
        let mut count = self.mines.0 + self.sweepers.0 + self.submarines.0;
        for (index, ship) in self.ships.iter().enumerate() {
            let key = format!("ships[{index}].count");
            count += in_range(&key, ship.count.unwrap_or(Count(1)), 1..=MAX_PIECES)?;
        }
        if count > MAX_PIECES {
            return Err(RulesError::TooManyPieces { count, max: MAX_PIECES });
        }
        if self.ships.is_empty() {
            return Err(RulesError::NoShips);
        }
        let ships = self.ships.iter().enumerate();
        ships.map(|(index, ship)| self.class(format!("ships[{index}]"), ship)).collect()
    }

    fn class(&self, key: String, ship: &ShipSpec) -> Result<ShipClass, RulesError> {
        let mut shapes = ship.shapes(&key)?;
        shapes.retain(|shape| shape.width() <= self.width.0 && shape.height() <= self.height.0);
        let Some(size) = shapes.first().map(|shape| shape.size()) else {
            return Err(RulesError::ShipTooLarge { key });
        };
        let ground = ship.on.unwrap_or_default();
        if ground == Ground::Land && self.coast.is_none() {
            return Err(RulesError::Needs { key: format!("{key}.on: land"), needs: "coast" });
        }
        let by_size = ["boat", "destroyer", "cruiser", "battleship", "carrier"].get(size - 1);
        let name = ship.name.as_deref().unwrap_or(by_size.unwrap_or(&"flagship"));
        let name = checked_name(&format!("{key}.name"), name)?;
        Ok(ShipClass { name, count: ship.count.map_or(1, |count| count.0), size, shapes, ground })
    }

    /// Each seat's team. Without teams, everyone is a team of one.
    pub(super) fn team_of_seats(&self) -> Result<Vec<usize>, RulesError> {
        let seats = 0..self.seats.0;
        if self.teams.is_empty() {
            return Ok(seats.collect());
        }
        let named: usize = self.teams.iter().map(Vec::len).sum();
        if self.teams.len() < 2 || named != seats.len() || self.teams.iter().any(Vec::is_empty) {
            return Err(RulesError::BadTeams);
        }
        let team_of = |seat| self.teams.iter().position(|team| team.contains(&Count(seat)));
        seats.map(|seat| team_of(seat).ok_or(RulesError::BadTeams)).collect()
    }
}

impl ShipSpec {
    fn shapes(&self, key: &str) -> Result<Vec<Shape>, RulesError> {
        let size =
            self.size.map(|size| in_range(&format!("{key}.size"), size, 1..=MAX_PIECE_CELLS));
        match (&self.shape, size.transpose()?) {
            (Some(ShapeSpec::Drawn(rows)), size) => {
                let bad_drawing = || RulesError::BadDrawing { key: format!("{key}.shape") };
                let shape = drawn_shape(rows).ok_or_else(bad_drawing)?;
                match size {
                    Some(size) if size != shape.size() => {
                        Err(RulesError::SizeDiffers { key: key.into(), size, drawn: shape.size() })
                    }
                    _ => Ok(shape.orientations()),
                }
            }
            (_, None) => Err(RulesError::NoSize { key: key.into() }),
            (Some(ShapeSpec::Word(ShapeWord::Any)), Some(size)) => Ok(Shape::all_of_size(size)),
            (_, Some(size)) => Ok(Shape::straight(size).orientations()),
        }
    }
}

fn drawn_shape(rows: &[String]) -> Option<Shape> {
    // Where dots mark the gaps, spaces are padding; without dots, spaces are the gaps.
    let dotted = rows.iter().any(|row| row.contains('.'));
    let mut cells = CellSet::EMPTY;
    for (row, marks) in rows.iter().enumerate() {
        for (col, mark) in marks.chars().filter(|c| !(dotted && c.is_whitespace())).enumerate() {
            match mark {
                '#' | 'x' | 'X' => cells.insert(Cell::new(col, row)?),
                '.' | ' ' => {}
                _ => return None,
            }
        }
    }
    Shape::of(&cells)
}
