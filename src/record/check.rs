//! Playing a record through, as players do when they swap sheets.

use super::moves::read_results;
use super::schema::{MoveEntry, PlayerEntry};
use super::settle::{Kills, leave_untold};
use super::{Forfeit, Foul, Record};
use crate::rules::{
    Announcement, AuditError, Cell, CellSet, Draft, Event, Fleet, FleetError, Game, Labels, Lie,
    Outcome, Piece, Played, Refusal, Role, Scrutiny, Seat, SetupError, Table, by_seat,
};

/// The first place where a record breaks its rules.
/// ```
/// # use seabattle::{record::*, rules::*};
/// # let file = std::fs::read("assets/games/admiral.json").unwrap();
/// let mut record = Record::read(&file).unwrap();
/// record.set_fleet(Seat(1), &Draft::default());
/// assert_eq!(record.check().unwrap_err().seat, Some(Seat(1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{fault}", number.map(|number| format!("move {number}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct Violation {
    /// The entry of `moves`, from 1, or none if a fleet is at fault.
    pub number: Option<usize>,
    /// The player who made the move, laid the fleet or gave the false answer.
    pub seat: Option<Seat>,
    /// What is wrong.
    pub fault: Fault,
}

/// What a [`Violation`] consists of.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Fault {
    #[error(transparent)]
    Fleet(FleetError),
    #[error(transparent)]
    Refused(Refusal),
    #[error("{at} was answered {}, but the truth is {}", said.word(), truth.word())]
    FalseAnswer { at: Cell, said: Outcome, truth: Outcome },
    #[error("{0:?} is not a ship")]
    UnreadableShip(String),
    #[error("{0:?} is not a cell")]
    UnreadableCell(String),
    #[error("{0:?} is not a result")]
    UnreadableResult(String),
    #[error("a move is exactly one of at, volley, reveal, skip and resign")]
    NotOneMove,
    #[error("{results} results are given for {shots} shots")]
    ResultCount { results: usize, shots: usize },
    #[error("there are moves, but a seat has no fleet")]
    MovesBeforeFleets,
    #[error("the fleet is not shown, so the answer must be written down")]
    AnswerMissing,
    #[error("more than one ship could have sunk at {0}, and `sunk` doesn't say which")]
    ShipNotNamed(Cell),
    #[error("the fleet that is given doesn't bear the forfeit out")]
    UnfoundedForfeit,
    #[error(transparent)]
    Setup(SetupError),
    #[error("{missing} of the {total} ships are missing")]
    ShipsMissing { missing: usize, total: usize },
}

/// A record, played as far as it is sound.
/// ```
/// # use seabattle::{record::*, rules::*};
/// # let file = std::fs::read("assets/games/admiral.json").unwrap();
/// let record = Record::read(&file).unwrap();
/// assert!(record.play().violation.is_none());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playback {
    /// The game after its last good move, unless a fleet is illegal or has yet to be laid.
    pub game: Option<Game>,
    /// The first false answer of each player who forfeited for one and showed their fleet.
    pub lies: Vec<Lie>,
    /// The kills for which more than one ship fits the rest of the game.
    pub doubts: Vec<Doubt>,
    /// What stopped it.
    pub violation: Option<Violation>,
}

/// A kill that names no ship, where more than one could be meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// The cell of the kill.
    pub at: Cell,
    /// The ship that it is read as.
    pub ship: CellSet,
}

/// The search for a hidden fleet is slow under the largest rules, so it can't follow every shot of
/// a long game. A classic game has no more shots than this.
const MOST_SHOTS_SEARCHED_ONE_BY_ONE: usize = 200;

/// A fault in a move, with the seat that is to blame.
type Blamed = (Option<Seat>, Fault);

impl Record {
    /// The game after every move, with the fleets that are known; none while a seat has yet to place.
    ///
    /// # Errors
    ///
    /// The first place where the record breaks its rules.
    pub fn check(&self) -> Result<Option<Game>, Violation> {
        let Some(mut game) = self.start()? else { return Ok(None) };
        let kills = self.settled_kills(&game);
        self.play_all(&mut game, &kills)?;
        Ok(Some(game))
    }

    /// Plays the record up to its first violation.
    pub fn play(&self) -> Playback {
        let mut playback = Playback::default();
        let mut game = match self.start() {
            Ok(Some(game)) => game,
            unstarted => return Playback { violation: unstarted.err(), ..playback },
        };
        let kills = self.settled_kills(&game);
        for (&(_, at), kill) in kills.iter().filter(|(_, kill)| kill.is_in_doubt) {
            playback.doubts.push(Doubt { at, ship: kill.ship });
        }
        match self.play_all(&mut game, &kills) {
            Ok(lies) => playback.lies = lies,
            Err(violation) => playback.violation = Some(violation),
        }
        playback.game = Some(game);
        playback
    }

    /// The game before its first move, if every seat has laid its fleet.
    fn start(&self) -> Result<Option<Game>, Violation> {
        let mut fleets = Vec::new();
        for (seat, entry) in by_seat(&self.file.players) {
            if entry.fleet.is_none() || entry.extras.forfeit.is_some() {
                fleets.push(None);
                continue;
            }
            let at_fault = |fault| Violation { number: None, seat: Some(seat), fault };
            fleets.push(Some(self.read_fleet(entry).map_err(at_fault)?));
        }
        let table = Table::with_spare_shots(self.rules(), self.first(), &self.spare_shots())
            .map_err(|error| Violation { number: None, seat: None, fault: Fault::Setup(error) })?;
        match self.to_place() {
            None => {
                let game = Game::at_table(table, fleets).ok();
                Ok(game.map(|game| game.needing_sheets(self.is_of_a_network_game())))
            }
            Some(_) if self.file.moves.is_empty() => Ok(None),
            seat => Err(Violation { number: Some(1), seat, fault: Fault::MovesBeforeFleets }),
        }
    }

    /// A seat's fleet, if the record holds one and it is legal.
    pub fn fleet(&self, seat: Seat) -> Option<Fleet> {
        self.read_fleet(self.file.players.get(seat.0)?).ok()
    }

    fn read_fleet(&self, entry: &PlayerEntry) -> Result<Fleet, Fault> {
        let coast = entry.coast.iter().flatten().map(|land| land.0).collect();
        let mut draft = Draft { coast, ..Draft::default() };
        for (role, texts) in [
            (Role::Ship, &entry.fleet),
            (Role::Submarine, &entry.submarines),
            (Role::Mine, &entry.mines),
            (Role::Sweeper, &entry.sweepers),
        ] {
            for text in texts.iter().flatten() {
                let cells = Labels::Latin.parse_piece(text);
                let cells = cells.ok_or_else(|| Fault::UnreadableShip(text.clone()))?;
                draft.pieces.push(Piece::new(role, cells));
            }
        }
        let total = self.rules().count(Role::Ship);
        let missing = total.saturating_sub(entry.fleet.as_ref().map_or(0, Vec::len));
        draft.validate(self.rules()).map_err(|error| match error {
            FleetError::MissingShip { .. } if missing > 1 => Fault::ShipsMissing { missing, total },
            _ => Fault::Fleet(error),
        })
    }

    /// Plays the moves and then the forfeits. After a bad move the game stands just before it.
    fn play_all(&self, game: &mut Game, kills: &Kills) -> Result<Vec<Lie>, Violation> {
        match self.played_quickly(game, kills) {
            Some(played) => *game = played,
            None => self.play_moves(game, kills, Scrutiny::Thorough)?,
        }
        let mut lies = Vec::new();
        for forfeit in self.forfeits() {
            if let Some(lie) = self.check_forfeit(game, forfeit)? {
                lies.push(lie);
            }
            game.forfeit(forfeit.seat);
        }
        Ok(lies)
    }

    /// A long game after all its moves, if they are good. A fleet that fits all the answers about a
    /// field fits the earlier ones too, so each hidden fleet gets one search. That can miss an earlier
    /// contradiction if it uses up its budget, or if only counts were told and no wreck is shown.
    fn played_quickly(&self, start: &Game, kills: &Kills) -> Option<Game> {
        let shots = self.file.moves.iter().map(|entry| entry.volley.as_ref().map_or(1, Vec::len));
        if shots.sum::<usize>() <= MOST_SHOTS_SEARCHED_ONE_BY_ONE {
            return None;
        }
        let mut game = start.clone();
        self.play_moves(&mut game, kills, Scrutiny::Quick).ok()?;
        let mut hidden = self.rules().each_seat().filter(|&seat| game.fleet(seat).is_none());
        let charts = game.table().charts();
        hidden.all(|seat| charts[seat].is_possible() != Some(false)).then_some(game)
    }

    fn play_moves(
        &self,
        game: &mut Game,
        kills: &Kills,
        scrutiny: Scrutiny,
    ) -> Result<(), Violation> {
        for (index, entry) in self.file.moves.iter().enumerate() {
            if let Err((seat, fault)) = self.play_entry(game, entry, kills, scrutiny) {
                *game = game.rewound(index);
                return Err(Violation { number: Some(index + 1), seat, fault });
            }
        }
        Ok(())
    }

    /// Checks a forfeit against the fleet that its player showed, and gives the lie if it is for one.
    fn check_forfeit(&self, game: &Game, forfeit: Forfeit) -> Result<Option<Lie>, Violation> {
        let Some(fleet) = self.fleet(forfeit.seat) else { return Ok(None) };
        let unfounded =
            Violation { number: None, seat: Some(forfeit.seat), fault: Fault::UnfoundedForfeit };
        match forfeit.foul {
            Foul::IllegalFleet => Err(unfounded),
            Foul::FalseAnswer => match game.clone().open(forfeit.seat, fleet) {
                Err(AuditError::Lie(lie)) => Ok(Some(lie)),
                _ => Err(unfounded),
            },
            _ => Ok(None),
        }
    }

    fn play_entry(
        &self,
        game: &mut Game,
        entry: &MoveEntry,
        kills: &Kills,
        scrutiny: Scrutiny,
    ) -> Result<(), Blamed> {
        let mover = game.table().to_move();
        let by_mover = |fault| (mover, fault);
        let mv = self.read_move(entry).map_err(by_mover)?;
        let index = game.table().log().len();
        let played = game.play(mv.clone()).map_err(|refusal| by_mover(Fault::Refused(refusal)))?;
        if let (Played::NeedsAnswer(target), Some(by)) = (played, mover) {
            let by_target = |fault| (Some(target), fault);
            let chart = &game.table().charts()[target];
            let event =
                self.read_answer(entry, mv.cells(), target, chart, kills).map_err(by_target)?;
            game.hear_with(Announcement { by, event }, scrutiny)
                .map_err(|refusal| by_target(Fault::Refused(refusal)))?;
        }
        let event = &game.table().log()[index].event;
        if let (Some(named), Some(target)) = (entry.target(), event.target())
            && named != target
        {
            return Err(by_mover(Fault::Refused(Refusal::WrongTarget(named))));
        }
        let cells = event.cells();
        let written = read_results(entry, cells.len()).map_err(by_mover)?;
        for ((at, said), truth) in cells.into_iter().zip(written).zip(game.outcomes(index)) {
            if let Some(said) = said.filter(|said| !said.allows(truth)) {
                let said = said.outcome();
                return Err((event.target(), Fault::FalseAnswer { at, said, truth }));
            }
        }
        if !self.details_agree(entry, event) {
            return Err((event.target(), Fault::Refused(Refusal::Impossible)));
        }
        leave_untold(game, kills);
        Ok(())
    }

    /// Whether the hits and the sunk ships that an entry gives, if any, are those of the answer.
    fn details_agree(&self, entry: &MoveEntry, event: &Event) -> bool {
        let written = entry.extras.sunk.iter().map(|text| Labels::Latin.parse_piece(text));
        let sunk = event.shots().iter().filter_map(|shot| shot.sunk).map(|ship| Some(ship.cells));
        entry.extras.hits.is_none_or(|hits| hits.0 == event.hits())
            && (entry.extras.sunk.is_empty() || written.eq(sunk))
    }
}
