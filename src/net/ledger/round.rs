//! One game of a match, as its entries tell it: seals, the lot, the battle and the sheets.

use serde::{Deserialize, Serialize};

use super::statement::{read_answer, read_fleet};
use super::{Due, Statement, Terms, fleet_seal, nonce_seal};
use crate::net::crypto::{Bytes32, hash};
use crate::record::{Forfeit, Foul};
use crate::rules::{Announcement, AuditError, Draft, Game, Move, Played, Seat, Table};

/// What a seat is bound to.
#[derive(Clone, Copy)]
struct Seals {
    fleet: Bytes32,
    nonce: Bytes32,
}

/// A sheet outside the log. It needs no signature, since only the true one opens its seal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LooseSheet {
    pub seat: Seat,
    pub salt: Bytes32,
    pub fleet: String,
}

/// The public state of one game. It holds no fleet until the sheets are opened.
pub struct Round {
    /// How many games came before it in the match.
    pub number: usize,
    pub id: Bytes32,
    /// Seconds since 1970.
    pub date: i64,
    /// Each seat's wins in the earlier games.
    pub score: Vec<usize>,
    /// In seat order, as are the nonces and the dates of the rematch.
    seals: Vec<Seals>,
    nonces: Vec<Bytes32>,
    /// None until the lot is drawn.
    pub game: Option<Game>,
    /// The move that awaits its answer, with the seat that owes it.
    pub unanswered: Option<(Move, Seat)>,
    /// By seat, each sheet that matched its seal.
    pub sheets: Vec<Option<Draft>>,
    pub forfeits: Vec<Forfeit>,
    /// The index in the log after the first foul. A client that let the foul pass has other
    /// entries from there on.
    pub first_after_a_foul: Option<usize>,
    pub rematch_dates: Vec<i64>,
}

impl Round {
    pub(super) fn new(number: usize, id: Bytes32, date: i64, score: Vec<usize>) -> Self {
        Self {
            number,
            id,
            date,
            sheets: vec![None; score.len()],
            score,
            seals: Vec::new(),
            nonces: Vec::new(),
            game: None,
            unanswered: None,
            forfeits: Vec::new(),
            first_after_a_foul: None,
            rematch_dates: Vec::new(),
        }
    }

    pub fn table(&self) -> Option<&Table> {
        self.game.as_ref().map(Game::table)
    }

    /// Whether the first move has been made, answered or not.
    pub fn has_a_move(&self) -> bool {
        self.unanswered.is_some() || self.has_gone_past_the_lot()
    }

    /// Whether a move has been announced, or the game has been forfeited.
    pub fn has_gone_past_the_lot(&self) -> bool {
        self.table().is_some_and(|table| !table.log().is_empty() || table.to_move().is_none())
    }

    pub fn has_sealed(&self, seat: Seat) -> bool {
        seat.0 < self.seals.len()
    }

    /// Whether it is the sheet that its seat sealed for this game.
    pub fn is_sealed_with(&self, LooseSheet { seat, salt, fleet }: &LooseSheet) -> bool {
        self.seals
            .get(seat.0)
            .is_some_and(|seals| seals.fleet == fleet_seal(&self.id, *seat, salt, fleet))
    }

    /// Whether the game is over, and the log has yet to get this seat's sheet.
    pub fn lacks_sheet(&self, seat: Seat) -> bool {
        let is_owed = |table: &Table| table.to_move().is_none() && !table.has_forfeited(seat);
        self.sheets[seat].is_none() && self.table().is_some_and(is_owed)
    }

    /// The one seat that may make the next entry, and what that must be.
    pub(super) fn due(&self) -> (Seat, Due) {
        let seats = self.sheets.len();
        if self.seals.len() < seats {
            return (Seat(self.seals.len()), Due::Seals);
        }
        let Some(table) = self.table() else { return (Seat(self.nonces.len()), Due::Nonce) };
        if let Some((_, seat)) = self.unanswered {
            return (seat, Due::Answer);
        }
        if let Some(seat) = table.to_move() {
            return (seat, Due::Move);
        }
        match Seat::all(seats).find(|&seat| self.lacks_sheet(seat)) {
            Some(seat) => (seat, Due::Sheet),
            None => (Seat(self.rematch_dates.len()), Due::Rematch),
        }
    }

    /// Takes the next entry of the seat that is due. From the nonces to the sheets, one that is
    /// not what it should be is taken all the same, as the signed evidence of a foul.
    /// Tells whether it was taken.
    pub(super) fn take(&mut self, terms: &Terms, statement: Option<Statement>) -> bool {
        let (seat, due) = self.due();
        let next_move = Some(self.table().map_or(0, |table| table.log().len()) + 1);
        let foul = |foul, number| Forfeit::new(seat, foul, number);
        let taken = match (due, statement) {
            (Due::Seals, Some(Statement::Seals { fleet, nonce })) => {
                self.seals.push(Seals { fleet, nonce });
                Ok(())
            }
            (Due::Rematch, Some(Statement::Rematch(date))) => {
                self.rematch_dates.push(date);
                Ok(())
            }
            (Due::Key | Due::Seals | Due::Rematch, _) => return false,
            (Due::Nonce, said) => {
                self.open_nonce(terms, seat, said).ok_or(foul(Foul::BrokenSeal, None))
            }
            (Due::Move, said) => self.play(said).ok_or(foul(Foul::IllegalMove, next_move)),
            (Due::Answer, said) => self.hear(said).ok_or(foul(Foul::ImpossibleAnswer, next_move)),
            (Due::Sheet, said) => self.open_sheet(seat, said),
        };
        if let Err(forfeit) = taken {
            self.forfeit(terms, forfeit);
        }
        true
    }

    fn open_nonce(&mut self, terms: &Terms, seat: Seat, said: Option<Statement>) -> Option<()> {
        let Statement::Nonce(nonce) = said? else { return None };
        if nonce_seal(&self.id, seat, &nonce) != self.seals[seat].nonce {
            return None;
        }
        self.nonces.push(nonce);
        if self.nonces.len() == self.seals.len() {
            let parts: Vec<&[u8]> =
                [&self.id].into_iter().chain(&self.nonces).map(|part| &part.0[..]).collect();
            let lot =
                hash("lot", &parts).0[..8].iter().fold(0, |lot, &byte| lot << 8 | u64::from(byte));
            self.begin(terms, Seat((lot % self.seals.len() as u64) as usize));
        }
        Some(())
    }

    fn begin(&mut self, terms: &Terms, first: Seat) {
        let table = Table::with_spare_shots(&terms.rules, first, &terms.spare).ok();
        self.game =
            table.and_then(|table| Game::at_table(table, vec![None; self.seals.len()]).ok());
    }

    fn play(&mut self, said: Option<Statement>) -> Option<()> {
        let Statement::Move(mv) = said? else { return None };
        if let Played::NeedsAnswer(seat) = self.game.as_mut()?.play(mv.clone()).ok()? {
            self.unanswered = Some((mv, seat));
        }
        Some(())
    }

    fn hear(&mut self, said: Option<Statement>) -> Option<()> {
        let Statement::Answer(words) = said? else { return None };
        let (mv, target) = self.unanswered.take()?;
        let game = self.game.as_mut()?;
        let event = read_answer(&words, &mv, target, game.rules())?;
        game.hear(Announcement { by: game.table().to_move()?, event }).ok()
    }

    fn open_sheet(&mut self, seat: Seat, said: Option<Statement>) -> Result<(), Forfeit> {
        let broken_seal = Forfeit::new(seat, Foul::BrokenSeal, None);
        let illegal_fleet = Forfeit::new(seat, Foul::IllegalFleet, None);
        let Some(Statement::Sheet { salt, fleet }) = said else { return Err(broken_seal) };
        let sheet = LooseSheet { seat, salt, fleet };
        let (true, Some(game)) = (self.is_sealed_with(&sheet), &mut self.game) else {
            return Err(broken_seal);
        };
        let draft = self.sheets[seat].insert(read_fleet(&sheet.fleet).unwrap_or_default());
        let fleet = draft.validate(game.rules()).map_err(|_| illegal_fleet)?;
        game.open(seat, fleet).map_err(|error| match error {
            AuditError::Lie(lie) => Forfeit::new(seat, Foul::FalseAnswer, Some(lie.index + 1)),
            _ => illegal_fleet,
        })
    }

    fn forfeit(&mut self, terms: &Terms, forfeit: Forfeit) {
        if self.game.is_none() {
            self.begin(terms, Seat(0));
        }
        if let Some(game) = &mut self.game {
            game.forfeit(forfeit.seat);
        }
        self.unanswered = None;
        self.forfeits.push(forfeit);
    }

    /// Each seat's wins, this game included.
    pub(super) fn score_after(&self) -> Vec<usize> {
        let mut score = self.score.clone();
        for seat in self.table().map(Table::winners).unwrap_or_default() {
            score[seat] += 1;
        }
        score
    }
}
