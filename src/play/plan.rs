//! What a new game is. The form, the questions and the flags only fill it in.

use super::{LiveGame, Venue};
use crate::ai::{Level, Seed, check_room};
use crate::arena::protocol::ExternalBot;
use crate::net::{HostPlan, NetError, NetGame, Route};
use crate::record::Name;
use crate::review::Who;
use crate::rules::{MAX_SPARE_SHOTS, Rules, Seat};
use crate::session::{
    Competitor, Controller, MOST_PLAYERS, NotForPaper, Participant, Session, SessionOptions, Setup,
    StartError, Tournament, check_for_a_person, check_spare_shots, distinct_players,
};
use crate::store::settings::{LastGame, Seating, Settings};
use crate::training::FIRST_BATTLE;
use crate::user_text::name_key;

const USUAL_ENTRANTS: usize = 3;
const CHILDS_RULES: &str = "junior";
const CHILDS_SPARE_SHOTS: usize = 3;

/// The way of playing. Each remembers its own last game.
#[derive(Clone, Copy, PartialEq)]
pub enum GameKind {
    Solo,
    Hotseat,
    /// The first seat is here, and each other person is a guest.
    Host,
    /// The people's fleets are on paper.
    Paper,
    /// The people play on phones, apart from one who may have the keyboard.
    Phones,
    /// Everyone plays everyone. The plan's seats are its players.
    Tournament,
}

/// How a host's guests come.
#[derive(Clone, PartialEq)]
pub enum Reach {
    ThisNetwork,
    Internet,
    /// By an address or a relay that was named.
    Only(Route),
}

/// What a seat is called if nobody has named it, which depends on the language.
pub trait UsualNames {
    fn of_person(&self, seat: Seat) -> String;
    fn of_level(&self, level: Level) -> String;
}

/// Why a plan gives no game.
#[derive(Debug)]
pub enum PlanError {
    /// A rule file may have been put among the house rules by hand.
    NoRoom,
    NoGuest,
    NoPhone,
    EntrantCount,
    /// A tournament's games are between two.
    NotForTwo,
    /// A tournament of so many players needs a number of spare shots for each.
    SpareShotsOfEach(usize),
    BadName,
    Start(StartError),
    Network(NetError),
}

/// A game that has yet to start.
pub struct GamePlan {
    pub kind: GameKind,
    pub rules: Rules,
    /// A level, or none for a person. Seats that the rules don't have are kept for other rules.
    pub levels: [Option<Level>; MOST_PLAYERS],
    /// The people's names. An empty one is the usual one.
    pub names: [String; MOST_PLAYERS],
    /// What the computer is called, if not after its level.
    pub computers_name: Option<Name>,
    /// An outside program that plays in place of the first level.
    pub bot: Option<Box<ExternalBot>>,
    pub seating: Seating,
    /// By seat, or empty if nobody has any.
    pub spare_shots: Vec<usize>,
    pub seed: Option<Seed>,
    pub reach: Reach,
    /// With phones, whether the first seat plays at the keyboard. In a tournament, whether all do.
    pub uses_keyboard: bool,
    /// How many players a tournament has, and how often each two of them meet.
    pub entrants: usize,
    pub games: usize,
    /// The seat of a child, for whom the game has been made gentle.
    child: Option<Seat>,
    relays: Vec<String>,
}

impl GameKind {
    /// Whether a game of this kind can be played by these rules.
    pub fn suits(self, rules: &Rules) -> bool {
        match self {
            Self::Paper => NotForPaper::of(rules).is_none(),
            Self::Tournament => rules.seats() == 2,
            _ => true,
        }
    }

    fn last_game(self, settings: &mut Settings) -> &mut LastGame {
        match self {
            Self::Solo => &mut settings.solo,
            Self::Hotseat => &mut settings.hotseat,
            Self::Host => &mut settings.host,
            Self::Paper => &mut settings.paper,
            Self::Phones => &mut settings.phones,
            Self::Tournament => &mut settings.tournament,
        }
    }
}

impl GamePlan {
    /// The usual game of a kind, between the remembered names.
    pub fn new(kind: GameKind, rules: Rules, settings: &Settings) -> Self {
        let faces_computer = matches!(kind, GameKind::Solo | GameKind::Paper);
        Self {
            kind,
            rules,
            levels: std::array::from_fn(|seat| {
                (faces_computer && seat > 0).then(|| settings.level())
            }),
            names: std::array::from_fn(|seat| {
                settings.names.get(seat).cloned().unwrap_or_default()
            }),
            computers_name: None,
            bot: None,
            seating: settings.seating,
            spare_shots: Vec::new(),
            seed: None,
            reach: if settings.internet { Reach::Internet } else { Reach::ThisNetwork },
            uses_keyboard: kind != GameKind::Phones,
            entrants: USUAL_ENTRANTS,
            games: 1,
            child: None,
            relays: settings.relays(),
        }
    }

    /// The small game with tips that a newcomer begins with.
    pub fn first_battle(settings: &Settings) -> Self {
        let mut plan = Self::new(GameKind::Solo, FIRST_BATTLE.clone(), settings);
        plan.levels[1] = Some(Level::Cadet);
        plan
    }

    /// The last game of a kind, by the same rules if they are still among those `offered`.
    pub fn as_last_time(kind: GameKind, offered: &[Rules], settings: &Settings) -> Self {
        let last = std::mem::take(kind.last_game(&mut settings.clone()));
        let rules = offered.iter().find(|rules| last.rules.as_deref() == Some(rules.name()));
        let mut plan = Self::new(kind, rules.cloned().unwrap_or_else(Rules::classic), settings);
        if (2..=MOST_PLAYERS).contains(&last.seats.len()) {
            plan.entrants = last.seats.len();
        }
        for (level, last_level) in plan.levels.iter_mut().zip(last.seats) {
            *level = last_level;
        }
        if matches!(kind, GameKind::Host | GameKind::Paper) {
            plan.levels[0] = None;
        }
        plan
    }

    /// Makes it a game that a child at this seat can follow and win: a small field, the weakest
    /// level or no curtain, spare shots, and a click that only aims before a second one fires.
    pub fn set_up_for_child(&mut self, seat: Seat) {
        self.child = Some(seat);
        self.rules = Rules::preset(CHILDS_RULES).unwrap_or_else(Rules::classic);
        self.levels = self.levels.map(|level| level.map(|_| Level::Cadet));
        self.seating = Seating::SideBySide;
        let seats = self.rules.each_seat();
        self.spare_shots =
            seats.map(|other| if other == seat { CHILDS_SPARE_SHOTS } else { 0 }).collect();
    }

    /// Makes these a tournament's players. The name of a level enters the computer.
    pub fn enter(
        &mut self,
        names: &[impl AsRef<str>],
        usual: &dyn UsualNames,
    ) -> Result<(), PlanError> {
        if !(2..=MOST_PLAYERS).contains(&names.len()) {
            return Err(PlanError::EntrantCount);
        }
        self.entrants = names.len();
        for (index, name) in names.iter().enumerate() {
            let name = Name::new(name.as_ref()).ok_or(PlanError::BadName)?.to_string();
            let is_named = |level: &Level| {
                [level.word(), &usual.of_level(*level)].map(name_key).contains(&name_key(&name))
            };
            self.levels[index] = Level::OFFERED.into_iter().find(is_named);
            if self.levels[index].is_none() {
                self.names[index] = name;
            }
        }
        Ok(())
    }

    pub fn child(&self) -> Option<Seat> {
        self.child
    }

    /// Stores it for [`as_last_time`](Self::as_last_time). Of a child's game only the names are kept.
    pub fn remember(&self, settings: &mut Settings) {
        if self.child.is_none() {
            *self.kind.last_game(settings) =
                LastGame { rules: Some(self.rules.name().into()), seats: self.seats().to_vec() };
            settings.seating = self.seating;
        }
        let named = self.names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        settings.names = self.names[..named].to_vec();
        settings.internet = self.reach == Reach::Internet;
    }

    /// The level of each player, or none for a person.
    pub fn seats(&self) -> &[Option<Level>] {
        let is_tournament = self.kind == GameKind::Tournament;
        &self.levels[..if is_tournament { self.entrants } else { self.rules.seats() }]
    }

    pub fn people(&self) -> usize {
        self.seats().iter().filter(|level| level.is_none()).count()
    }

    /// Whether a person has the seat whose name is given here, and not by a guest who comes later.
    pub fn is_named_here(&self, seat: Seat) -> bool {
        self.levels[seat].is_none()
            && match self.kind {
                GameKind::Host => seat == Seat(0),
                GameKind::Phones => seat == Seat(0) && self.uses_keyboard,
                _ => true,
            }
    }

    fn is_on_phone(&self, seat: Seat) -> bool {
        self.levels[seat].is_none()
            && match self.kind {
                GameKind::Phones => !self.is_named_here(seat),
                GameKind::Tournament => !self.uses_keyboard,
                _ => false,
            }
    }

    /// Whether it is known who will play. Guests give their names only when they come.
    pub fn knows_players(&self) -> bool {
        !matches!(self.kind, GameKind::Host | GameKind::Phones)
    }

    pub fn has_phones(&self) -> bool {
        Seat::all(self.seats().len()).any(|seat| self.is_on_phone(seat))
    }

    /// The matched level has no one rival to keep to in a match between machines.
    pub fn offered_levels(&self) -> &'static [Level] {
        if self.kind == GameKind::Host { &Level::RANKS } else { &Level::OFFERED }
    }

    /// Spare shots are offered where a miss ends the turn, and the program keeps the fleets.
    pub fn offers_spare_shots(&self) -> bool {
        self.kind != GameKind::Paper && !self.rules.turn().is_volley()
    }

    /// What a seat will be called.
    pub fn name(&self, seat: Seat, usual: &dyn UsualNames) -> String {
        match (self.levels[seat], Name::new(&self.names[seat])) {
            (Some(level), _) => {
                self.computers_name.as_ref().map_or_else(|| usual.of_level(level), Name::to_string)
            }
            (None, Some(name)) if self.is_named_here(seat) => name.to_string(),
            (None, _) => usual.of_person(seat),
        }
    }

    /// The players, as past games know them.
    pub fn players(&self, usual: &dyn UsualNames) -> Vec<Who> {
        let who =
            |seat: Seat| self.levels[seat].map_or(Who::Person(self.name(seat, usual)), Who::Level);
        Seat::all(self.seats().len()).map(who).collect()
    }

    /// Finds what is wrong with it, as far as that takes no socket and no file.
    pub fn check(&self) -> Result<(), PlanError> {
        if self.rules.preset_name().is_none() && check_room(&self.rules).is_err() {
            return Err(PlanError::NoRoom);
        }
        if let Some(obstacle) =
            NotForPaper::of(&self.rules).filter(|_| self.kind == GameKind::Paper)
        {
            return Err(PlanError::Start(StartError::NotForPaper(self.rules.clone(), obstacle)));
        }
        if self.kind == GameKind::Host && self.people() < 2 {
            return Err(PlanError::NoGuest);
        }
        if self.kind == GameKind::Phones && !self.has_phones() {
            return Err(PlanError::NoPhone);
        }
        if self.kind == GameKind::Tournament {
            return self.check_tournament();
        }
        check_spare_shots(&self.rules, &self.spare_shots).map_err(PlanError::Start)
    }

    fn check_tournament(&self) -> Result<(), PlanError> {
        let most = self.spare_shots.iter().copied().max().unwrap_or(0);
        if !self.kind.suits(&self.rules) {
            Err(PlanError::NotForTwo)
        } else if ![0, self.entrants].contains(&self.spare_shots.len()) || most > MAX_SPARE_SHOTS {
            Err(PlanError::SpareShotsOfEach(self.entrants))
        } else {
            check_spare_shots(&self.rules, &[most; 2]).map_err(PlanError::Start)
        }
    }

    /// Starts the game, or opens its lobby.
    pub fn start(
        &mut self,
        usual: &dyn UsualNames,
        options: SessionOptions,
    ) -> Result<Venue, PlanError> {
        self.check()?;
        let mut seats = Vec::new();
        for seat in Seat::all(self.seats().len()) {
            let name = Name::new(&self.name(seat, usual)).ok_or(PlanError::BadName)?;
            let bot = self.bot.take_if(|_| self.levels[seat].is_some());
            let controller = match self.levels[seat] {
                _ if bot.is_some() => Controller::Bot,
                Some(level) => Controller::Computer(level),
                None if self.kind == GameKind::Paper => Controller::Paper,
                None if self.is_on_phone(seat) => Controller::Phone,
                None => Controller::Person,
            };
            seats.push(Participant { name, controller, bot });
        }
        if self.kind == GameKind::Host {
            return self.host(seats, options).map(Venue::of_match).map_err(PlanError::Network);
        }
        let rules = self.rules.clone();
        let party = self.has_phones().then(|| format!("{:x}", Seed::unguessable().0));
        let setup = if self.kind == GameKind::Tournament {
            let tournament = self.tournament(&seats).map_err(PlanError::Start)?;
            tournament.setup(rules, party, self.seed).ok_or(PlanError::BadName)?
        } else {
            let (seating, child, seed) = (self.seating, self.child, self.seed);
            let spare_shots = self.spare_shots.clone();
            Setup { rules, seats, seating, child, spare_shots, seed, party, tournament: None }
        };
        let session = Session::start(setup, options).map_err(PlanError::Start)?;
        Ok(Venue::Game(LiveGame::new(session, None).into()))
    }

    fn tournament(&self, seats: &[Participant]) -> Result<Tournament, StartError> {
        check_for_a_person(seats)?;
        let mut players = Vec::new();
        for (index, player) in distinct_players(seats)?.into_iter().enumerate() {
            let spare = self.spare_shots.get(index).copied().unwrap_or(0);
            let name = player.name.to_string();
            players.push(Competitor { name, level: self.levels[index], spare });
        }
        Ok(Tournament { players, games: self.games, seating: self.seating, winners: Vec::new() })
    }

    fn host(&self, seats: Vec<Participant>, options: SessionOptions) -> Result<NetGame, NetError> {
        let route = match &self.reach {
            Reach::Only(route) => route.clone(),
            reach => Route::usual(*reach == Reach::Internet, &self.relays)?,
        };
        let name = seats[0].name.clone();
        let others = seats.into_iter().zip(self.levels).skip(1);
        let others = others.map(|(seat, level)| Some((seat.name, level?))).collect();
        let (rules, spare) = (self.rules.clone(), self.spare_shots.clone());
        NetGame::host(HostPlan { rules, name, others, spare, route }, options)
    }
}
