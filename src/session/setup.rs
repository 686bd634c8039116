//! How a session begins, and who plays each seat: as a new game, from a saved one, or as a rematch.

use std::path::Path;

use super::bots::BotWorker;
use super::phones::{OnPhones, PHONES};
use super::{
    Awaited, CHILD, InputError, Luck, NotForPaper, Notebook, Notice, PENCIL, Pencil, Progress,
    SEATING, Session, Tournament,
};
use crate::ai::{Level, Seed, check_room};
use crate::arena::protocol::ExternalBot;
use crate::arena::{BotOptions, Contestant, Entrant};
use crate::pool::Waker;
use crate::record::{Name, Player, ReadError, Record};
use crate::review::notes;
use crate::rules::{Rules, Seat, SetupError, Table, by_seat};
use crate::store::settings::Seating;
use crate::store::{LoadError, OpenError, SaveFile, Storage};
use crate::user_text::name_key;

/// Who takes over the seat of an outside bot in a resumed game.
const STAND_IN: Level = Level::Captain;

/// What a session needs of the program around it.
#[derive(Clone)]
pub struct SessionOptions {
    pub storage: Storage,
    /// Whether the admiral may use and add to what it has stored.
    pub learning: bool,
    /// It is woken when the computer has decided something.
    pub waker: Waker,
}

/// Who is to take a seat of a new game.
pub struct Participant {
    /// The computer's gets a number after it if another player has the same.
    pub name: Name,
    pub controller: Controller,
    /// An outside program that is running already.
    pub bot: Option<Box<ExternalBot>>,
}

/// The terms of a new game.
pub struct Setup {
    pub rules: Rules,
    pub seats: Vec<Participant>,
    pub seating: Seating,
    /// The seat of a child, for whom the game has been made gentle.
    pub child: Option<Seat>,
    /// By seat, or empty if nobody has any.
    pub spare_shots: Vec<usize>,
    /// A chosen seed also shuts out all that the admiral has stored.
    pub seed: Option<Seed>,
    /// The name of the party, if phones take part.
    pub party: Option<String>,
    /// The tournament whose next game it is.
    pub tournament: Option<Tournament>,
}

/// Why a new game can't begin.
#[derive(Debug)]
pub enum StartError {
    SameNames(Name),
    NoPerson,
    /// The rules of this name can't be played on paper.
    NotForPaper(Rules, NotForPaper),
    SpareShots(Rules, SetupError),
    /// The players don't suit the rules.
    Record(ReadError),
}

/// Why a saved game can't go on.
#[derive(Debug)]
pub enum ResumeError {
    Open(OpenError),
    /// The rules leave no room for the fleets that are still to be laid.
    NoRoom,
    /// The record lacks this player's fleet, so nobody here can answer for it.
    FleetElsewhere(Name),
    /// The record is of a tournament, but the note on that makes no sense.
    BadTournament,
}

impl Session {
    /// Begins a new game.
    pub fn start(setup: Setup, options: SessionOptions) -> Result<Self, StartError> {
        let seed = setup.seed.unwrap_or_else(|| fresh_seed(setup.party.is_some()));
        if setup.tournament.is_none() {
            check_for_a_person(&setup.seats)?;
        }
        let players = distinct_players(&setup.seats)?;
        let mut record = new_record(&setup.rules, &players, seed).map_err(StartError::Record)?;
        record.set_spare_shots(&setup.spare_shots);
        let controllers: Vec<_> = setup.seats.iter().map(|seat| seat.controller).collect();
        if controllers.iter().filter(|&&controller| controller == Controller::Person).count() > 1 {
            SEATING.write(&mut record, &setup.seating);
        }
        CHILD.set(&mut record, setup.child);
        if setup.seed.is_some() {
            notes::SEED_ORIGIN.write(&mut record, &notes::SeedOrigin::Chosen);
        }
        let seats =
            Seat::all(controllers.len()).filter(|&seat| controllers[seat] == Controller::Phone);
        PHONES
            .set(&mut record, setup.party.map(|party| OnPhones { party, seats: seats.collect() }));
        if let Some(tournament) = &setup.tournament {
            tournament.write_to(&mut record);
        }
        let bots = setup.seats.into_iter().map(|seat| seat.bot).collect();
        let progress = Progress::Placing(vec![None; controllers.len()]);
        let file = SaveFile::new(&options.storage);
        let mut session = Self::assemble(record, controllers, bots, progress, file, options);
        session.lay_paper_fleets();
        if session.tournament.is_some() {
            session.save();
        }
        session.ask_computer();
        Ok(session)
    }

    /// This machine's part in a game that is shared with others, before any fleet is laid.
    /// `controllers` has one for each of the record's players.
    pub fn shared(
        record: Record,
        controllers: Vec<Controller>,
        luck: Luck,
        file: SaveFile,
        options: SessionOptions,
    ) -> Self {
        let progress = Progress::Placing(vec![None; controllers.len()]);
        let mut session = Self::assemble(record, controllers, Vec::new(), progress, file, options);
        session.luck = luck;
        session.ask_computer();
        session
    }

    /// Goes on with a saved game.
    pub fn resume(path: &Path, options: SessionOptions) -> Result<Self, ResumeError> {
        let (file, mut record) =
            SaveFile::open(&options.storage, path).map_err(ResumeError::Open)?;
        let stays_open = record.seats().any(|seat| record.fleet(seat).is_some());
        let unreadable = |error| ResumeError::Open(OpenError::Load(LoadError::Read(error)));
        record.break_seal().map_err(unreadable)?;
        let is_on_paper =
            notes::PAPER.read(&record) == Some(true) && NotForPaper::of(record.rules()).is_none();
        let progress = progress_of(&record, is_on_paper)?;
        if notes::SEED.is_missing(&record) {
            notes::SEED.write(&mut record, &Seed::fresh().0);
        }
        if notes::GAMES_LEFT.read(&record).is_some() && Tournament::of(&record).is_none() {
            return Err(ResumeError::BadTournament);
        }
        let on_phones = PHONES.read(&record).map(|phones| phones.seats).unwrap_or_default();
        let mut notices = Vec::new();
        let mut controllers = Vec::new();
        for (seat, player) in by_seat(record.players().iter()) {
            let mut controller = Controller::of(player, is_on_paper);
            if controller == Controller::Person && on_phones.contains(&seat) {
                controller = Controller::Phone;
            } else if controller == Controller::Bot {
                controller = Controller::Computer(STAND_IN);
                notices.push(Notice::StandIn(player.name.clone(), STAND_IN));
            }
            controllers.push(controller);
        }
        if notices.is_empty() && !file.has_a_name() {
            notices.push(Notice::SavingACopy(options.storage.games_folder()));
        }
        let mut session = Self::assemble(record, controllers, Vec::new(), progress, file, options);
        session.stays_open = stays_open;
        session.lay_paper_fleets();
        if is_on_paper {
            session.open_notebook();
        }
        if session.finished_game().is_none() {
            session.notices.splice(..0, notices);
        }
        session.ask_computer();
        Ok(session)
    }

    /// `external` are by seat, and may stop short.
    fn assemble(
        record: Record,
        controllers: Vec<Controller>,
        external: Vec<Option<Box<ExternalBot>>>,
        progress: Progress,
        file: SaveFile,
        options: SessionOptions,
    ) -> Self {
        let mut external = external.into_iter();
        let contestant = |&controller| match (controller, external.next().flatten()) {
            (Controller::Computer(level), _) => Some(Contestant::new(
                &Entrant::Level(level),
                record.rules(),
                &BotOptions::default(),
            )),
            (_, bot) => bot.map(Contestant::External),
        };
        let mut session = Self {
            bots: BotWorker::new(controllers.iter().map(contestant).collect(), &options.waker),
            luck: Luck::Seeded(Seed(notes::SEED.read(&record).unwrap_or_default())),
            pencil: PENCIL.read(&record).unwrap_or_default(),
            unanswered: None,
            next_rating: None,
            notebook: Notebook::default(),
            stays_open: false,
            last_save_failed: false,
            notices: Vec::new(),
            party: PHONES.read(&record).map(|phones| phones.party),
            tournament: Tournament::of(&record),
            record,
            controllers,
            progress,
            file,
            options,
        };
        session.load_observed_games();
        session.settle_strength();
        session
    }

    /// A fleet on paper is there from the start. On a score sheet the players toss their own coin,
    /// so the first seat starts until they say otherwise.
    fn lay_paper_fleets(&mut self) {
        if !self.is_on_paper() || self.table().is_some() {
            return;
        }
        notes::PAPER.write(&mut self.record, &true);
        for seat in self.people().collect::<Vec<_>>() {
            self.record.hide_fleet(seat);
        }
        if self.awaited() == Awaited::Lot && self.begin_battle(Seat(0)).is_err() {
            self.progress = Progress::Stalled;
        }
    }

    /// The seed that the next game is given. Only a chosen one leads on to another, or a rematch
    /// that was taken twice would have the same fleets twice.
    pub(super) fn next_seed(&self) -> Option<Seed> {
        self.has_chosen_seed().then(|| self.luck.for_moves().game(0))
    }

    /// Turns to a new game between the same players, in a new file.
    pub(super) fn start_rematch(&mut self) -> Result<(), InputError> {
        let seed = self.next_seed().unwrap_or_else(|| fresh_seed(self.party.is_some()));
        let mut record = new_record(self.rules(), self.record.players(), seed)
            .map_err(|_| InputError::WrongGame)?;
        record.set_spare_shots(&self.record.spare_shots());
        notes::SCORE
            .write(&mut record, &self.score().into_iter().map(|wins| wins as u32).collect());
        SEATING.set(&mut record, SEATING.read(&self.record));
        CHILD.set(&mut record, CHILD.read(&self.record));
        PHONES.set(&mut record, PHONES.read(&self.record));
        notes::SEED_ORIGIN.set(&mut record, notes::SEED_ORIGIN.read(&self.record));
        self.record = record;
        self.stays_open = false;
        self.luck = Luck::Seeded(seed);
        self.progress = Progress::Placing(vec![None; self.controllers.len()]);
        self.file = SaveFile::new(&self.options.storage);
        self.pencil = Pencil::default();
        self.notebook = Notebook::default();
        self.lay_paper_fleets();
        self.load_observed_games();
        self.settle_strength();
        // The phones are at this game from now on, so it is the one for them to come back to.
        if self.party.is_some() {
            self.save();
        }
        Ok(())
    }
}

/// A phone could try every short seed for the one that fits the answers, and so find a dealt fleet.
fn fresh_seed(has_phones: bool) -> Seed {
    if has_phones { Seed::unguessable() } else { Seed::fresh() }
}

/// Checks that the seats may have these spare shots. An empty list is none.
pub fn check_spare_shots(rules: &Rules, spare_shots: &[usize]) -> Result<(), StartError> {
    match Table::with_spare_shots(rules, Seat(0), spare_shots) {
        Err(error) if !spare_shots.is_empty() => Err(StartError::SpareShots(rules.clone(), error)),
        _ => Ok(()),
    }
}

fn progress_of(record: &Record, is_on_paper: bool) -> Result<Progress, ResumeError> {
    let game = record.check().map_err(|violation| {
        let invalid = LoadError::Invalid(Box::new((record.clone(), violation)));
        ResumeError::Open(OpenError::Load(invalid))
    })?;
    let goes_on = game.as_ref().is_none_or(|game| game.table().to_move().is_some());
    let can_answer = |seat: Seat| is_on_paper && record.players()[seat].bot.is_none();
    let is_elsewhere = |&seat: &Seat| record.is_hidden(seat) && !can_answer(seat);
    if goes_on && let Some(seat) = record.seats().find(is_elsewhere) {
        return Err(ResumeError::FleetElsewhere(record.players()[seat].name.clone()));
    }
    match game {
        Some(game) => Ok(Progress::Begun(game)),
        None if check_room(record.rules()).is_err() => Err(ResumeError::NoRoom),
        None => Ok(Progress::Placing(record.seats().map(|seat| record.fleet(seat)).collect())),
    }
}

fn new_record(rules: &Rules, players: &[Player], seed: Seed) -> Result<Record, ReadError> {
    let mut record = Record::new(rules, players, seed.lot(rules.seats()))?;
    let now = jiff::Timestamp::now();
    notes::DATE.write(&mut record, &now.round(jiff::Unit::Second).unwrap_or(now));
    notes::SEED.write(&mut record, &seed.0);
    Ok(record)
}

pub fn check_for_a_person(seats: &[Participant]) -> Result<(), StartError> {
    let has_person = seats.iter().any(|seat| !seat.controller.is_automatic());
    if has_person { Ok(()) } else { Err(StartError::NoPerson) }
}

/// People must differ by name. The computer's seats are numbered until they do.
pub fn distinct_players(seats: &[Participant]) -> Result<Vec<Player>, StartError> {
    let mut taken: Vec<Name> = Vec::new();
    for seat in seats.iter().filter(|seat| !seat.controller.is_automatic()) {
        if is_taken(&seat.name, &taken) {
            return Err(StartError::SameNames(seat.name.clone()));
        }
        taken.push(seat.name.clone());
    }
    let mut players = Vec::new();
    for seat in seats {
        let mut name = seat.name.clone();
        if seat.controller.is_automatic() {
            name = numbered_if_taken(&name, &taken);
            taken.push(name.clone());
        }
        players.push(Player::new(name, seat.controller.bot_word()));
    }
    Ok(players)
}

pub(super) fn is_taken(name: &Name, taken: &[Name]) -> bool {
    taken.iter().any(|other| name_key(&other.to_string()) == name_key(&name.to_string()))
}

/// The name itself, or else the first of "Name 2", "Name 3" and so on that is free.
/// A number that the name already ends in is replaced.
pub fn numbered_if_taken(name: &Name, taken: &[Name]) -> Name {
    let text = name.to_string();
    let stem = match text.rsplit_once(' ') {
        Some((stem, number)) if number.parse::<u8>().is_ok() => stem,
        _ => &text,
    };
    let stem: String = stem.chars().take(Name::MAX_CHARS - 2).collect();
    let numbered = (2..=9).filter_map(|number| Name::new(&format!("{stem} {number}")));
    let free = [name.clone()].into_iter().chain(numbered).find(|name| !is_taken(name, taken));
    free.unwrap_or_else(|| name.clone())
}

/// What a record's `bot` says for an outside program.
const EXTERNAL: &str = "outside";

/// Who plays a seat, as this machine sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// A person at this keyboard.
    Person,
    /// A person in the room, on a phone.
    Phone,
    Computer(Level),
    /// An outside program that this machine runs.
    Bot,
    /// Whoever plays on another machine, which also holds their fleet.
    Remote,
    /// A person at this table whose fleet is on paper, so that their answers have to be entered.
    Paper,
}

impl Controller {
    /// Who played a seat of a record that was made on one machine.
    pub(super) fn of(player: &Player, is_on_paper: bool) -> Self {
        match player.bot.as_deref() {
            None if is_on_paper => Self::Paper,
            None => Self::Person,
            Some(word) => Level::from_word(word).map_or(Self::Bot, Self::Computer),
        }
    }

    /// What a record's `bot` says for it.
    pub(super) fn bot_word(self) -> Option<String> {
        match self {
            Self::Person | Self::Phone | Self::Remote | Self::Paper => None,
            Self::Computer(level) => Some(level.word().into()),
            Self::Bot => Some(EXTERNAL.into()),
        }
    }

    /// Whether this machine works out its fleet and its moves.
    pub fn is_automatic(self) -> bool {
        matches!(self, Self::Computer(_) | Self::Bot)
    }
}
