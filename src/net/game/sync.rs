//! Keeping the log and the session in step.
//!
//! Each is asked what it lacks, and given it if the other has it. So one loop serves a move that
//! has just come, a move just made here, and a whole game read back from the disk.

use jiff::Timestamp;

use super::NetGame;
use super::stored::{MatchRole, MatchState, SealedText};
use crate::net::ledger::{
    Due, LooseSheet, Round, Statement, Terms, fleet_seal, nonce_seal, read_fleet, write_answer,
    write_fleet,
};
use crate::record::{Foul, Record};
use crate::review::notes;
use crate::rules::{Move, Seat, Table};
use crate::session::{Awaited, Controller, Input, Luck, PENCIL, Session, SharedInput};
use crate::store::{SaveFile, load_record};

/// How much of a game's id its record holds.
const ID_BYTES_IN_RECORD: usize = 16;

impl MatchState {
    /// Who plays a seat, as this machine sees it.
    fn controller(&self, seat: Seat) -> Controller {
        match &self.role {
            _ if seat == self.seat => Controller::Person,
            MatchRole::Host(host) => match host.computers.get(seat.0) {
                Some(Some((_, level))) => Controller::Computer(*level),
                _ => Controller::Remote,
            },
            MatchRole::Guest { .. } => Controller::Remote,
        }
    }
}

impl NetGame {
    /// Goes on for as long as this machine has anything to add.
    pub(super) fn advance(&mut self, mut taken: Option<&mut Session>) {
        loop {
            self.make_session();
            let mut untaken = self.new_session.take();
            let session = untaken.as_mut().or(taken.as_deref_mut());
            let session = session.filter(|session| self.is_current(session)).map(|session| {
                self.bring_up_to_date(session);
                &*session
            });
            let has_signed = self.sign_what_is_due(session);
            self.new_session = untaken;
            if !has_signed {
                return self.open_own_sheets();
            }
        }
    }

    /// Opens the sheets here that the log can't take yet, since an earlier seat's is missing.
    fn open_own_sheets(&mut self) {
        let Some(round) = self.ledger.as_ref().and_then(|ledger| ledger.round()) else { return };
        for (seat, SealedText(fleet)) in self.state.fleets.clone() {
            let salt = self.state.secret_for("own salt", &round.id, seat);
            let sheet = LooseSheet { seat, salt, fleet };
            if round.lacks_sheet(seat) && !self.state.sheets.contains(&sheet) {
                self.state.sheets.push(sheet);
            }
        }
    }

    fn is_current(&self, session: &Session) -> bool {
        let id = notes::NETWORK.read(session.record());
        self.round().is_some_and(|round| id == Some(round.id.hex(ID_BYTES_IN_RECORD)))
    }

    /// Makes a session for the latest game, unless it has one.
    fn make_session(&mut self) {
        let Some(ledger) = &self.ledger else { return };
        let Some(round) = ledger.round().filter(|round| self.session_game != Some(round.id)) else {
            return;
        };
        let Some(mut record) = first_record(&ledger.terms, round) else { return };
        let (id, name) = (round.id, file_name(round, self.state.seat));
        if self.state.record.as_ref() != Some(&name) {
            self.state.record = Some(name.clone());
            self.state.fleets.clear();
            self.state.sheets.clear();
            self.state.wants_rematch = false;
            // The journal names the record before that is written. A record that a crash left
            // without its match would be resumed as a game at one keyboard.
            self.note_stage();
            self.save();
        } else if let Ok(mut earlier) =
            load_record(&self.options.storage.games_folder().join(&name))
            && earlier.break_seal().is_ok()
            && let Some(pencil) = PENCIL.read(&earlier)
        {
            PENCIL.write(&mut record, &pencil);
        }
        let controllers = record.seats().map(|seat| self.state.controller(seat)).collect();
        let luck = Luck::Secret(self.state.secret_for("own luck", &id, Seat(0)).0);
        let file = SaveFile::named(&self.options.storage, &name);
        let mut session = Session::shared(record, controllers, luck, file, self.options.clone());
        self.session_game = Some(id);
        self.bring_up_to_date(&mut session);
        session.save_if_begun();
        self.new_session = Some(session);
    }

    fn bring_up_to_date(&mut self, session: &mut Session) {
        let Some(round) = self.round() else { return };
        let caught_up = session.catch_up(|session| next_input(&self.state, round, session));
        debug_assert_eq!(caught_up, Ok(()), "the log has checked it by the same rules");
        for seat in session.seats().filter(|&seat| session.controller(seat) != Controller::Remote) {
            if let (Some(fleet), None) = (session.own_fleet(seat), self.state.fleet(seat)) {
                self.state.fleets.push((seat, SealedText(write_fleet(fleet.draft()))));
            }
        }
    }

    /// Adds the next entry if it is this machine's and can be made yet, and tells whether it was.
    fn sign_what_is_due(&mut self, session: Option<&Session>) -> bool {
        let is_linked = |seat| self.peers.iter().any(|peer| peer.seat == Some(seat));
        let is_anyone_away = !self.peer_seats().into_iter().all(is_linked);
        let Some(ledger) = &mut self.ledger else { return false };
        let (seat, due) = ledger.due();
        // A signed offer can't be taken back, and whoever has left may never see it.
        if self.state.controller(seat) == Controller::Remote
            || due == Due::Rematch && is_anyone_away
        {
            return false;
        }
        let statement = match (ledger.round(), session) {
            (None, _) => Some(Statement::Key(self.state.public_key(seat))),
            (Some(round), Some(session)) => statement(&self.state, round, session, seat, due),
            (Some(_), None) => None,
        };
        let Some(statement) = statement else { return false };
        let entry = ledger.sign(&self.state.key_seed(seat).signing_key(), seat, &statement);
        ledger.add(ledger.entries().len(), entry).is_ok()
    }
}

fn date_of(round: &Round) -> Timestamp {
    Timestamp::from_second(round.date).unwrap_or_default()
}

/// The same game always gets the same name, so a resumed one writes over its earlier self.
fn file_name(round: &Round, seat: Seat) -> String {
    format!(
        "{}-{}-seat-{}.json",
        date_of(round).strftime("%Y-%m-%d-%H%M%S"),
        round.id.hex(4),
        seat.number()
    )
}

/// Its notes come from the log alone, so they are the same on every machine.
fn first_record(terms: &Terms, round: &Round) -> Option<Record> {
    let mut record = terms.blank_record()?;
    notes::DATE.write(&mut record, &date_of(round));
    notes::NETWORK.write(&mut record, &round.id.hex(ID_BYTES_IN_RECORD));
    if round.number > 0 {
        notes::SCORE.write(&mut record, &round.score.iter().map(|&wins| wins as u32).collect());
    }
    Some(record)
}

/// What the log has and the session lacks, if anything.
fn next_input(state: &MatchState, round: &Round, session: &Session) -> Option<SharedInput> {
    let record = session.record();
    let is_remote = |seat| session.controller(seat) == Controller::Remote;
    let sealed = session
        .seats()
        .find(|&seat| is_remote(seat) && round.has_sealed(seat) && !record.has_laid(seat));
    if let Some(seat) = sealed {
        return Some(SharedInput::LaidElsewhere(seat));
    }
    if notes::LEFT.read(record).unwrap_or_default() != state.left {
        return Some(SharedInput::Left(state.left.clone()));
    }
    let next = session.table().and_then(|own| round.table()?.log().get(own.log().len()));
    let moves = |table: &Table| table.log().len();
    let is_level = session.table().map(moves) == round.table().map(moves);
    let input = match session.awaited() {
        Awaited::Fleet(seat) => {
            let fleet = read_fleet(state.fleet(seat)?)?.validate(session.rules()).ok()?;
            return Some(SharedInput::Played(Input::Fleet(seat, fleet)));
        }
        Awaited::Lot => return Some(SharedInput::Lot(round.table()?.first())),
        Awaited::Move(seat) => {
            let unanswered =
                round.unanswered.as_ref().filter(|_| is_level).map(|(mv, _)| mv.clone());
            let mv = next.map(|said| said.event.to_move()).or(unanswered);
            mv.map(|mv| SharedInput::Played(Input::Move(seat, mv)))
        }
        Awaited::Answer(seat) => next.map(|said| SharedInput::Answer(seat, said.event.clone())),
        Awaited::Sheet(_) => {
            session.seats().filter(|&seat| session.owes_sheet(seat)).find_map(|seat| {
                let loose = state.sheets.iter().find(|sheet| sheet.seat == seat);
                let loose = loose.map(|sheet| read_fleet(&sheet.fleet).unwrap_or_default());
                Some(SharedInput::Sheet(seat, round.sheets[seat].clone().or(loose)?))
            })
        }
        Awaited::Nothing => None,
    };
    input.or_else(|| untold_forfeit(round, session))
}

/// A session finds the faults of an opened fleet by itself, and has to be told of the others.
fn untold_forfeit(round: &Round, session: &Session) -> Option<SharedInput> {
    let table = session.table()?;
    let mut others = round
        .forfeits
        .iter()
        .filter(|forfeit| !matches!(forfeit.foul, Foul::FalseAnswer | Foul::IllegalFleet));
    others.find(|forfeit| !table.has_forfeited(forfeit.seat)).copied().map(SharedInput::Forfeit)
}

/// What a seat of this machine has to say now, if it is ready to.
fn statement(
    state: &MatchState,
    round: &Round,
    session: &Session,
    seat: Seat,
    due: Due,
) -> Option<Statement> {
    let salt = state.secret_for("own salt", &round.id, seat);
    let nonce = state.secret_for("own nonce", &round.id, seat);
    // The session is ahead of the log by the move that is being told, once that is answered here.
    let ahead = || session.table()?.log().get(round.table()?.log().len());
    Some(match due {
        Due::Key => return None,
        Due::Seals => Statement::Seals {
            fleet: fleet_seal(&round.id, seat, &salt, state.fleet(seat)?),
            nonce: nonce_seal(&round.id, seat, &nonce),
        },
        Due::Nonce => Statement::Nonce(nonce),
        Due::Move => Statement::Move(match (ahead(), session.unanswered()) {
            (Some(said), _) => said.event.to_move(),
            (None, Some((&Move::Shot { at, .. }, target))) => {
                Move::Shot { at, target: Some(target) }
            }
            (None, unanswered) => unanswered?.0.clone(),
        }),
        Due::Answer => Statement::Answer(write_answer(&ahead()?.event)),
        Due::Sheet => Statement::Sheet { salt, fleet: state.fleet(seat)?.into() },
        Due::Rematch if state.wants_rematch => Statement::Rematch(Timestamp::now().as_second()),
        Due::Rematch => return None,
    })
}
