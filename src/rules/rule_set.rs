//! A checked rule set, the questions that it answers, and those that are built in.

use std::sync::{Arc, OnceLock};

use super::keyword::normalised;
use super::spec::Spec;
use super::{CellSet, Coast, Contact, Piece, Role, RulesError, Seat, ShipClass, Targets, Turn};

/// A checked rule set. Clones share one copy.
///
/// ```
/// use seabattle::rules::{Role, Rules};
///
/// let rules = Rules::preset("grand").unwrap();
/// assert_eq!((rules.width(), rules.count(Role::Ship), rules.count(Role::Mine)), (16, 15, 3));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules(Arc<CheckedRules>);

/// A rule file that passed its checks, with what was worked out from it.
#[derive(Debug, PartialEq, Eq)]
struct CheckedRules {
    spec: Spec,
    preset: Option<&'static str>,
    field: CellSet,
    classes: Vec<ShipClass>,
    team_of_seat: Vec<usize>,
}

impl Rules {
    /// Checks a rule file. `preset` is its name if it is built in.
    pub(crate) fn from_spec(
        mut spec: Spec,
        preset: Option<&'static str>,
    ) -> Result<Self, RulesError> {
        spec.check()?;
        let classes = spec.classes()?;
        let team_of_seat = spec.team_of_seats()?;
        let field =
            CellSet::from_rows(|row| if row < spec.height.0 { (1 << spec.width.0) - 1 } else { 0 });
        Ok(Self(Arc::new(CheckedRules { spec, preset, field, classes, team_of_seat })))
    }

    /// The rules in the form in which they are written.
    pub(crate) fn spec(&self) -> &Spec {
        &self.0.spec
    }

    /// The name of the preset, or the one that the rule file gives.
    pub fn name(&self) -> &str {
        &self.0.spec.name
    }

    /// The preset that these rules are. Rules from a file are none, whatever their name.
    pub fn preset_name(&self) -> Option<&'static str> {
        self.0.preset
    }

    /// Whether a game goes the same way under both, whatever they and their ships are called.
    pub fn plays_like(&self, other: &Self) -> bool {
        let unnamed = |rules: &Self| Spec {
            name: String::new(),
            ships: Vec::new(),
            teams: Vec::new(),
            ..rules.0.spec.clone()
        };
        let same = |(a, b): (&ShipClass, &ShipClass)| {
            (a.count, &a.shapes, a.ground) == (b.count, &b.shapes, b.ground)
        };
        unnamed(self) == unnamed(other)
            && self.0.team_of_seat == other.0.team_of_seat
            && self.classes().len() == other.classes().len()
            && self.classes().iter().zip(other.classes()).all(same)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.0.spec.width.0
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.0.spec.height.0
    }

    /// Every cell of a field.
    pub fn field(&self) -> CellSet {
        self.0.field
    }

    /// The kinds of ship in a fleet, apart from the submarine.
    pub fn classes(&self) -> &[ShipClass] {
        &self.0.classes
    }

    /// How many pieces of a role a fleet has.
    pub fn count(&self, role: Role) -> usize {
        match role {
            Role::Ship => self.classes().iter().map(|class| class.count).sum(),
            Role::Mine => self.0.spec.mines.0,
            Role::Sweeper => self.0.spec.sweepers.0,
            Role::Submarine => self.0.spec.submarines.0,
        }
    }

    /// How many pieces of a fleet are not ships.
    pub(crate) fn extras(&self) -> usize {
        Role::EXTRAS.iter().map(|&role| self.count(role)).sum()
    }

    /// Where ships may touch.
    pub fn contact(&self) -> Contact {
        self.0.spec.contact
    }

    /// Whether pieces of a role keep the ships' distance, and so have a halo.
    pub(crate) fn keeps_distance(&self, role: Role) -> bool {
        match role {
            Role::Ship => true,
            Role::Mine | Role::Sweeper => !self.0.spec.mines_touch.0,
            Role::Submarine => false,
        }
    }

    /// The cells around a piece that others keep off.
    pub fn halo(&self, piece: &Piece) -> CellSet {
        if self.keeps_distance(piece.role) {
            (self.contact().berth(&piece.cells) & self.field()) - piece.cells
        } else {
            CellSet::EMPTY
        }
    }

    /// What a player does in one turn.
    pub fn turn(&self) -> Turn {
        self.0.spec.turn
    }

    /// The number of shots in a turn of [`Turn::Volley`].
    pub fn volley_size(&self) -> Option<usize> {
        self.0.spec.volley_size.map(|size| size.0)
    }

    /// Whether a volley is answered only with the number of its hits.
    pub fn tells_only_counts(&self) -> bool {
        self.turn() == Turn::Volley && self.0.spec.volley_answers.is_none()
    }

    /// The number of players.
    pub fn seats(&self) -> usize {
        self.0.spec.seats.0
    }

    /// The players' seats, in order.
    pub fn each_seat(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.seats())
    }

    /// Whether the table has this seat.
    pub fn has_seat(&self, seat: Seat) -> bool {
        seat.0 < self.seats()
    }

    /// The next seat round the table.
    pub(crate) fn seat_after(&self, seat: Seat) -> Seat {
        Seat(if seat.number() < self.seats() { seat.number() } else { 0 })
    }

    /// Every seat round the table, beginning with `first`.
    pub(crate) fn seats_from(&self, first: Seat) -> impl Iterator<Item = Seat> + use<> {
        (first.0..self.seats()).chain(0..first.0).map(Seat)
    }

    /// The first seat of a seat's side. Partners win together, so it stands for both.
    pub(crate) fn leader_of(&self, seat: Seat) -> Seat {
        self.each_seat().find(|&other| self.allied(seat, other)).unwrap_or(seat)
    }

    /// Whether two seats win together. A seat is its own ally.
    pub fn allied(&self, a: Seat, b: Seat) -> bool {
        self.0.team_of_seat.get(a.0) == self.0.team_of_seat.get(b.0)
    }

    /// Whom a player with several opponents fires at.
    pub fn targets(&self) -> Targets {
        self.0.spec.targets
    }

    /// The limits of the coast, where a field has land.
    pub fn coast(&self) -> Option<Coast> {
        self.0.spec.coast()
    }
}

macro_rules! files {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../assets/presets/", $name, ".json")))),+]
    };
}

#[rustfmt::skip]
const FILES: [(&str, &str); 17] = files![
    "classic", "five-ships", "western", "boats", "bent", "volley", "salvo", "mines",
    "mines-touching", "submarine", "grand", "grand-18", "trio", "trio-both", "pairs", "land-and-sea",
    "junior"
];

static PARSED: [OnceLock<Rules>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

fn load(index: usize) -> Rules {
    let parse = || {
        let spec = serde_json::from_str(FILES[index].1).expect("a built-in rule file is JSON");
        Rules::from_spec(spec, Some(FILES[index].0)).expect("a built-in rule file is valid")
    };
    PARSED[index].get_or_init(parse).clone()
}

impl Rules {
    /// The rules that most people know.
    pub fn classic() -> Self {
        load(0)
    }

    /// The preset of this name, in any case.
    pub fn preset(name: &str) -> Option<Self> {
        let name = normalised(name);
        Self::preset_names().position(|preset| preset == name).map(load)
    }

    /// The names of all presets, `classic` first.
    pub fn preset_names() -> impl Iterator<Item = &'static str> {
        FILES.iter().map(|&(name, _)| name)
    }
}
