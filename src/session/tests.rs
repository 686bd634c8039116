use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::ai::Seed;
use crate::effort;
use crate::pool::Waker;
use crate::record::Foul;
use crate::rules::{Draft, Event, Game, Outcome, Refusal, Role, Shot};
use crate::store::{Lessons, Storage};

pub(super) fn options(folder: &Path) -> SessionOptions {
    SessionOptions { storage: Storage::at(folder.into()), learning: true, waker: Waker::default() }
}

pub(super) fn name(seat: Seat) -> Name {
    Name::new(["Anna", "Boris", "Vera", "Gleb"][seat]).unwrap()
}

pub(super) fn start(
    folder: &Path,
    rules: &Rules,
    seats: Vec<Participant>,
    seed: Option<Seed>,
) -> Session {
    let setup = Setup {
        rules: rules.clone(),
        seats,
        seating: Seating::Pass,
        child: None,
        party: None,
        tournament: None,
        spare_shots: Vec::new(),
        seed,
    };
    Session::start(setup, options(folder)).unwrap()
}

pub(super) fn sample_game(preset: &str) -> Game {
    let path = format!("{}/tests/fixtures/games/{preset}.json", env!("CARGO_MANIFEST_DIR"));
    Record::read(&fs::read(path).unwrap()).unwrap().check().unwrap().unwrap()
}

/// A session for each seat of a game, with that seat's fleet alone, just before the first move.
fn one_session_a_seat(folder: &Path, game: &Game) -> Vec<Session> {
    let seats = game.rules().each_seat();
    let session = |own: Seat| {
        let who =
            |seat| if seat == own { Participant::person } else { Participant::remote }(name(seat));
        let folder = folder.join(own.to_string());
        let mut session = start(&folder, game.rules(), seats.clone().map(who).collect(), None);
        assert_eq!(session.awaited(), Awaited::Fleet(own));
        session.submit(Input::Fleet(own, game.fleet(own).unwrap().clone())).unwrap();
        while let Awaited::Fleet(seat) = session.awaited() {
            session.tell(SharedInput::LaidElsewhere(seat)).unwrap();
        }
        session.tell(SharedInput::Lot(game.table().first())).unwrap();
        session
    };
    seats.clone().map(session).collect()
}

impl Participant {
    pub fn person(name: Name) -> Self {
        Self { name, controller: Controller::Person, bot: None }
    }

    pub fn on_paper(name: Name) -> Self {
        Self { name, controller: Controller::Paper, bot: None }
    }

    pub fn computer(name: Name, level: Level) -> Self {
        Self { name, controller: Controller::Computer(level), bot: None }
    }

    fn remote(name: Name) -> Self {
        Self { name, controller: Controller::Remote, bot: None }
    }
}

impl Session {
    fn tell(&mut self, input: SharedInput) -> Result<(), InputError> {
        let mut input = Some(input);
        self.catch_up(|_| input.take())
    }
}

/// Tells everyone the move, and then the answer of the one session that can give it.
fn pass_round(sessions: &mut [Session], by: Seat, mv: &Move) {
    for session in sessions.iter_mut() {
        session.submit(Input::Move(by, mv.clone())).unwrap();
    }
    for seat in 0..sessions.len() {
        if let Awaited::Answer(owner) = sessions[seat].awaited() {
            let event = sessions[owner].table().unwrap().log().last().unwrap().event.clone();
            sessions[seat].tell(SharedInput::Answer(owner, event)).unwrap();
        }
    }
}

/// The saved file, without the notes in which machines differ.
fn saved_text(folder: &Path) -> String {
    let text = fs::read_to_string(&Storage::at(folder.into()).games().unwrap()[0].path).unwrap();
    let is_note = |line: &&str| line.contains("\"date\"") || line.contains("\"seed\"");
    text.lines().filter(|line| !is_note(line)).map(|line| format!("{line}\n")).collect()
}

#[test]
fn sessions_with_one_fleet_each_play_every_preset_to_the_record_of_one_game() {
    for preset in effort::first(2, effort::presets(Rules::preset_names())) {
        let (folder, game) = (TempDir::new().unwrap(), sample_game(preset));
        let mut sessions = one_session_a_seat(folder.path(), &game);
        for said in game.table().log() {
            pass_round(&mut sessions, said.by, &said.event.to_move());
        }
        let mut expected =
            Record::new(game.rules(), sessions[0].record().players(), game.table().first())
                .unwrap();
        game.fleets().unwrap().into_iter().for_each(|fleet| expected.add_fleet(fleet));
        expected.add_moves(&game);
        for (own, session) in sessions.iter_mut().enumerate() {
            let folder = folder.path().join(own.to_string());
            assert_eq!(saved_text(&folder).matches("\"fleet\"").count(), 1, "{preset}");
            while let Awaited::Sheet(seat) = session.awaited() {
                session
                    .tell(SharedInput::Sheet(seat, game.fleet(seat).unwrap().draft().clone()))
                    .unwrap();
            }
            assert_eq!(saved_text(&folder), expected.write(), "{preset}");
        }
    }
}

#[test]
fn the_door_refuses_what_is_out_of_turn_illegal_or_impossible() {
    let (folder, game) = (TempDir::new().unwrap(), sample_game("classic"));
    let (first, second) = (game.table().first(), game.table().first().other());
    let mut session = one_session_a_seat(folder.path(), &game).remove(first.0);
    let (at, elsewhere) = ("E5".parse().unwrap(), "A1".parse().unwrap());
    let answer =
        |at, outcome| SharedInput::Answer(second, Event::Shot(second, Shot::new(at, outcome)));
    for early in [
        SharedInput::Played(Input::Move(second, Move::shot(at))),
        SharedInput::Played(Input::Fleet(first, game.fleet(Seat(0)).unwrap().clone())),
        SharedInput::Sheet(second, Draft::default()),
        SharedInput::LaidElsewhere(Seat(7)),
        SharedInput::Lot(second),
        SharedInput::Played(Input::Rematch),
        answer(at, Outcome::Miss),
    ] {
        assert_eq!(session.tell(early), Err(InputError::NotAwaited(Awaited::Move(first))));
    }
    assert_eq!(session.submit(Input::HintTaken), Err(InputError::HintsNotAllowed));
    assert!(matches!(session.submit(Input::Move(first, Move::Skip)), Err(InputError::Refused(_))));
    session.submit(Input::Move(first, Move::shot(at))).unwrap();
    for false_answer in [answer(elsewhere, Outcome::Miss), answer(at, Outcome::Mine)] {
        assert_eq!(session.tell(false_answer), Err(Refusal::Impossible.into()));
    }
    assert_eq!(session.awaited(), Awaited::Answer(second));
    let forfeit = crate::record::Forfeit::new(second, Foul::ImpossibleAnswer, Some(1));
    session.tell(SharedInput::Forfeit(forfeit)).unwrap();
    assert_eq!(
        (session.awaited(), session.table().unwrap().winners()),
        (Awaited::Nothing, vec![first])
    );
}

#[test]
fn a_sheet_that_shows_a_lie_or_an_illegal_fleet_forfeits_a_won_game() {
    let game = sample_game("classic");
    let (first, liar) = (game.table().first(), game.table().first().other());
    let ship = game.fleet(liar).unwrap().cells(Role::Ship).iter().next().unwrap();
    for (sheet, foul) in [
        (game.fleet(liar).unwrap().draft().clone(), Foul::FalseAnswer),
        (Draft::default(), Foul::IllegalFleet),
    ] {
        let folder = TempDir::new().unwrap();
        let mut session = one_session_a_seat(folder.path(), &game).remove(first.0);
        let water =
            (game.rules().field() - game.fleet(first).unwrap().cells(Role::Ship)).iter().next();
        for input in [
            SharedInput::Played(Input::Move(first, Move::shot(ship))),
            SharedInput::Answer(liar, Event::Shot(liar, Shot::new(ship, Outcome::Miss))),
            SharedInput::Played(Input::Move(liar, Move::shot(water.unwrap()))),
            SharedInput::Played(Input::Move(first, Move::Resign)),
            SharedInput::Sheet(liar, sheet),
        ] {
            session.tell(input).unwrap();
        }
        let saved =
            Record::read(saved_text(&folder.path().join(first.to_string())).as_bytes()).unwrap();
        assert_eq!(saved.forfeits()[0].foul, foul);
        assert_eq!(saved.check().unwrap().unwrap().table().winners(), [first]);
    }
}

/// Lets the computer play, and has the person accept the first fleet and then resign.
fn resign(session: &mut Session) {
    loop {
        match session.awaited() {
            _ if session.awaited_computer().is_some() => {
                session.play_computer();
                std::thread::yield_now();
            }
            Awaited::Fleet(seat) => {
                session.submit(Input::Fleet(seat, session.dealer(seat).deal().unwrap())).unwrap();
            }
            Awaited::Move(seat) => session.submit(Input::Move(seat, Move::Resign)).unwrap(),
            _ => return,
        }
    }
}

fn solo(folder: &Path, level: Level, seed: Option<Seed>) -> Session {
    let seats =
        vec![Participant::person(name(Seat(0))), Participant::computer(name(Seat(1)), level)];
    start(folder, &Rules::classic(), seats, seed)
}

#[test]
fn a_rematch_taken_twice_has_other_fleets_unless_a_seed_was_chosen() {
    for seed in [None, Some(Seed(1))] {
        let folder = TempDir::new().unwrap();
        resign(&mut solo(folder.path(), Level::Cadet, seed));
        let path = options(folder.path()).storage.games().unwrap().remove(0).path;
        let rematch = || {
            let mut session = Session::resume(&path, options(folder.path())).unwrap();
            session.submit(Input::Rematch).unwrap();
            resign(&mut session);
            assert_eq!(session.score(), [0, 2]);
            session.finished_game().unwrap().fleet(Seat(1)).unwrap().clone()
        };
        assert_eq!(rematch() == rematch(), seed.is_some());
    }
}

#[test]
fn a_bot_whose_move_is_refused_resigns_with_a_notice() {
    let folder = TempDir::new().unwrap();
    let mut session = solo(folder.path(), Level::Cadet, Some(Seed(1)));
    let game = sample_game("classic");
    for seat in Seat::BOTH {
        session.submit(Input::Fleet(seat, game.fleet(seat).unwrap().clone())).unwrap();
    }
    for water in
        (game.rules().field() - game.fleet(Seat(1)).unwrap().cells(Role::Ship)).iter().take(1)
    {
        let _ = session.submit(Input::Move(Seat(0), Move::shot(water)));
    }
    session.take_reply(Seat(1), Ok(Input::Move(Seat(1), Move::Skip)));
    assert_eq!(session.table().unwrap().winners(), [Seat(0)]);
    assert!(matches!(session.take_notices()[..], [Notice::BotForfeits(_, BotFault::Refused(_))]));
}

#[test]
fn forgetting_and_turning_learning_off_reach_the_running_admiral() {
    let folder = TempDir::new().unwrap();
    let mut session = solo(folder.path(), Level::Admiral, None);
    resign(&mut session);
    session.submit(Input::Rematch).unwrap();
    let remembered = |session: &mut Session, learning| {
        session.set_learning(learning);
        session.bots.to_study.len()
    };
    assert_eq!([true, false, true].map(|learning| remembered(&mut session, learning)), [1, 0, 1]);
    options(folder.path()).storage.change(Lessons::forget).unwrap();
    assert_eq!(remembered(&mut session, true), 0);
}

#[test]
fn a_game_whose_fleet_is_elsewhere_does_not_resume_here() {
    let folder = TempDir::new().unwrap();
    drop(one_session_a_seat(folder.path(), &sample_game("classic")));
    let options = options(&folder.path().join("0"));
    let resumed = Session::resume(&options.storage.games().unwrap()[0].path, options.clone());
    assert!(matches!(resumed, Err(ResumeError::FleetElsewhere(who)) if who == name(Seat(1))));
}

#[test]
fn a_second_window_is_no_second_try_at_the_daily_challenge() {
    let home = tempfile::tempdir().unwrap();
    let storage = crate::store::Storage::at(home.path().into());
    let options = SessionOptions { storage, learning: true, waker: Default::default() };
    let now = "2026-12-25T12:00[UTC]".parse::<jiff::ZonedDateTime>().unwrap().into();
    let [mut first, mut second] =
        [(); 2].map(|()| Daily::open(now, None, options.clone()).unwrap());
    first.fire("A1".parse().unwrap()).unwrap();
    second.fire("J10".parse().unwrap()).unwrap();
    first.fire("E5".parse().unwrap()).unwrap();
    let cells: Vec<_> = first.hunt().shots().iter().map(|shot| shot.at.to_string()).collect();
    assert_eq!(cells, ["A1", "J10", "E5"]);
}
