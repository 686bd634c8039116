use std::path::Path;

use rand::RngExt;
use rand::seq::IndexedRandom;
use tempfile::TempDir;

use super::*;
use crate::ai::{FleetStyle, Level, Seed, Stream, deal, exact};
use crate::effort;
use crate::record::Record;
use crate::review::notes;
use crate::rules::{Announcement, Event, Game, Labels, Outcome, Rules, by_seat};
use crate::session::tests::{name, options, sample_game, start};
use crate::session::{Input, Participant};

fn score_sheet(folder: &Path, preset: &str) -> Session {
    let seats = Seat::all(SEATS).map(|seat| Participant::on_paper(name(seat))).collect();
    start(folder, &Rules::preset(preset).unwrap(), seats, None)
}

fn against_the_computer(folder: &Path, preset: &str) -> Session {
    let seats = vec![
        Participant::on_paper(name(Seat(0))),
        Participant::computer(name(Seat(1)), Level::Captain),
    ];
    let mut session = start(folder, &Rules::preset(preset).unwrap(), seats, Some(Seed(3)));
    let_the_computer_play(&mut session);
    session
}

fn let_the_computer_play(session: &mut Session) {
    while session.awaited_computer().is_some() {
        session.play_computer();
        std::thread::yield_now();
    }
}

fn resumed(session: Session, folder: &Path) -> Session {
    drop(session);
    let path = options(folder).storage.games().unwrap().remove(0).path;
    let mut session = Session::resume(&path, options(folder)).unwrap();
    let_the_computer_play(&mut session);
    session
}

fn question_of(session: &Session) -> (Awaited, Option<Cell>) {
    (session.awaited(), session.cell_asked())
}

/// Such as "A1 miss".
fn call(text: &str) -> Call {
    let (at, word) = text.split_once(' ').unwrap();
    Call::new(at.parse().unwrap(), Outcome::from_word(word).unwrap())
}

#[track_caller]
fn enter(session: &mut Session, calls: &str) {
    for text in calls.split(", ") {
        assert_eq!(session.submit(Input::Paper(PaperInput::Call(call(text)))), Ok(()), "{text}");
    }
}

#[track_caller]
fn refusal_of(session: &mut Session, input: Input) -> PaperError {
    let before = session.record().clone();
    let Err(InputError::Paper(error)) = session.submit(input) else { panic!("it was taken") };
    assert_eq!(session.record(), &before);
    *error
}

/// Such as "0 A1 miss", for each move.
fn log_of(session: &Session) -> String {
    let words = |said: &Announcement| match &said.event {
        Event::Shot(_, shot) => format!("{} {} {}", said.by, shot.at, shot.outcome.word()),
        Event::Wasted(_, at) => format!("{} {at} wasted", said.by),
        other => format!("{other:?}"),
    };
    session.table().unwrap().log().iter().map(words).collect::<Vec<_>>().join(", ")
}

fn paper_presets() -> impl Iterator<Item = &'static str> {
    Rules::preset_names().filter(|name| NotForPaper::of(&Rules::preset(name).unwrap()).is_none())
}

/// The inputs that a scorer gives for a game: bare words, and a ship only when it is asked for.
fn keep_score(session: &mut Session, game: &Game) -> usize {
    let mut entries = 0;
    session.submit(Input::Paper(PaperInput::First(game.table().first()))).unwrap();
    for said in game.table().log() {
        if said.event.target().is_none() {
            session.submit(Input::Move(said.by, said.event.to_move())).unwrap();
            entries += 1;
        }
        for shot in said.event.shots() {
            if let Err(error) =
                session.submit(Input::Paper(PaperInput::Call(Call::new(shot.at, shot.outcome))))
            {
                assert!(
                    matches!(&error, InputError::Paper(it) if matches!(**it, PaperError::WhichShip(_)))
                );
                session.submit(Input::Paper(PaperInput::Call(Call::of(shot)))).unwrap();
            }
            entries += 1;
        }
    }
    entries
}

#[test]
fn a_score_sheet_keeps_a_game_of_every_preset_that_it_takes_and_checks_the_fleets() {
    assert_eq!(paper_presets().count(), 13);
    for preset in effort::presets(paper_presets()) {
        let (folder, game) = (TempDir::new().unwrap(), sample_game(preset));
        let mut session = score_sheet(folder.path(), preset);
        keep_score(&mut session, &game);
        assert_eq!(session.table().unwrap().winners(), game.table().winners(), "{preset}");

        let mut session = resumed(session, folder.path());
        for (seat, fleet) in by_seat(game.fleets().unwrap()) {
            assert!(session.may_type_fleet(seat));
            session.submit(Input::Paper(PaperInput::Sheet(seat, fleet.draft().clone()))).unwrap();
        }
        let written = session.record().write();
        assert!(written.contains(r#""version": 1"#), "{preset}");
        assert_eq!(Record::read(written.as_bytes()).unwrap().check(), Ok(Some(game)), "{preset}");
    }
}

#[test]
fn undo_goes_back_to_the_start_one_entry_at_a_time() {
    for preset in crate::effort::first(1, ["salvo", "classic", "mines-touching", "submarine"]) {
        let folder = TempDir::new().unwrap();
        let mut session = score_sheet(folder.path(), preset);
        let entries = keep_score(&mut session, &sample_game(preset));
        let mut session = resumed(session, folder.path());
        for _ in 0..entries {
            session.submit(Input::Paper(PaperInput::Undo)).unwrap();
            let on_disk = session.record().check().unwrap().unwrap();
            assert_eq!(Some(on_disk.table()), session.table(), "{preset}");
        }
        assert_eq!(log_of(&session), "");
        assert_eq!(
            refusal_of(&mut session, Input::Paper(PaperInput::Undo)),
            PaperError::NothingToUndo
        );
    }
}

#[test]
fn the_computer_plays_a_fleet_that_it_was_never_told_under_every_preset() {
    for preset in effort::presets(paper_presets()) {
        let folder = TempDir::new().unwrap();
        let mut session = against_the_computer(folder.path(), preset);
        let rules = session.rules().clone();
        let rng = &mut Seed(9).rng(Stream::Lot);
        let fleet = deal(&rules, FleetStyle::Sequential, rng).unwrap();
        let mut steps = 0;
        while session.finished_game().is_none() {
            let input = match question_of(&session) {
                (Awaited::Answer(field), Some(at)) => {
                    let chart = session.answered_chart(field).unwrap();
                    Input::Paper(PaperInput::Call(Call::of(&fleet.answer(at, &chart.shot()))))
                }
                _ => {
                    let view = crate::rules::View::new(Seat(0), &fleet, session.table().unwrap());
                    let own = crate::ai::Computer::new(Level::Lieutenant, &rules);
                    Input::Move(Seat(0), own.choose(Seed(5), &view.unwrap()))
                }
            };
            session.submit(input).unwrap();
            let_the_computer_play(&mut session);
            steps += 1;
            if steps % 23 == 0 {
                let question = question_of(&session);
                session = resumed(session, folder.path());
                assert_eq!(question_of(&session), question, "{preset}");
            }
        }
        assert!(
            session.record().is_hidden(Seat(0)) && session.finished_game().is_some(),
            "{preset}"
        );
        session.submit(Input::Paper(PaperInput::Sheet(Seat(0), fleet.draft().clone()))).unwrap();
        assert!(session.record().check().unwrap().unwrap().fleets().is_some());
    }
}

#[test]
fn undo_asks_the_computers_question_again_and_notes_a_shot_taken_back_as_a_hint() {
    let folder = TempDir::new().unwrap();
    let mut session = against_the_computer(folder.path(), "classic");
    session.submit(Input::Paper(PaperInput::First(Seat(0)))).unwrap();
    let ships = session.own_fleet(Seat(1)).unwrap().cells(crate::rules::Role::Ship);
    let water = (session.rules().field() - ships).iter().next().unwrap();
    session.submit(Input::Move(Seat(0), Move::shot(water))).unwrap();
    let_the_computer_play(&mut session);
    let question = question_of(&session);
    let (Awaited::Answer(_), Some(at)) = question else { panic!("{question:?}") };
    session.submit(Input::Paper(PaperInput::Call(Call::new(at, Outcome::Wounded)))).unwrap();
    let_the_computer_play(&mut session);

    session.submit(Input::Paper(PaperInput::Undo)).unwrap();
    let_the_computer_play(&mut session);
    assert_eq!(question_of(&session), question);
    assert!(notes::HINTS.is_missing(session.record()));
    session.submit(Input::Paper(PaperInput::Undo)).unwrap();
    assert_eq!(question_of(&session), (Awaited::Move(Seat(0)), None));
    assert_eq!(notes::HINTS.read(session.record()), Some([1].into()));
}

#[test]
fn an_impossible_answer_names_each_earlier_one_that_could_be_the_slip() {
    let folder = TempDir::new().unwrap();
    let mut session = score_sheet(folder.path(), "classic");
    enter(&mut session, "E5 miss, J1 miss, A1 wounded, B1 miss, J2 miss");
    let PaperError::Impossible { field: Seat(1), suspects, .. } =
        refusal_of(&mut session, Input::Paper(PaperInput::Call(call("A2 miss"))))
    else {
        panic!()
    };
    let named = |suspect: &Suspect| {
        let instead: Vec<_> = suspect.instead.iter().map(|call| call.outcome.word()).collect();
        format!("{} {}", suspect.said.at, instead.join("/"))
    };
    assert_eq!(
        suspects.iter().map(named).collect::<Vec<_>>(),
        ["B1 wounded/killed", "A1 miss/killed"]
    );
}

#[test]
fn a_correction_keeps_every_later_shot_and_those_out_of_turn_wait() {
    let folder = TempDir::new().unwrap();
    let mut session = score_sheet(folder.path(), "classic");
    enter(&mut session, "A1 miss, J1 miss, B2 miss, J2 miss, E5 miss, J3 miss");
    let before = log_of(&session);
    session.submit(Input::Paper(PaperInput::Correct(Seat(1), call("A1 killed")))).unwrap();
    assert_eq!(log_of(&session), "0 A1 killed, 0 B2 wasted, 1 J1 miss, 0 E5 miss, 1 J2 miss");
    assert_eq!(session.waiting_shots(Seat(1)), ["J3".parse().unwrap()]);
    session.submit(Input::Paper(PaperInput::Undo)).unwrap();
    assert_eq!(log_of(&session), before);

    session.submit(Input::Paper(PaperInput::Correct(Seat(1), call("A1 killed")))).unwrap();
    let mut session = resumed(session, folder.path());
    enter(&mut session, "G7 miss");
    assert!(log_of(&session).ends_with("1 J2 miss, 0 G7 miss, 1 J3 miss"));
    assert!(WAITING.is_missing(session.record()));
}

#[test]
fn a_correction_that_a_later_answer_contradicts_changes_nothing() {
    let folder = TempDir::new().unwrap();
    let mut session = score_sheet(folder.path(), "classic");
    enter(&mut session, "A1 wounded, B1 wounded");
    let error =
        refusal_of(&mut session, Input::Paper(PaperInput::Correct(Seat(1), call("A1 killed"))));
    assert_eq!(error, PaperError::Conflict(call("B1 wounded")));
    let error =
        refusal_of(&mut session, Input::Paper(PaperInput::Correct(Seat(0), call("A1 miss"))));
    assert_eq!(error, PaperError::NotAnswered("A1".parse().unwrap()));
}

#[test]
fn where_ships_touch_a_kill_asks_which_ship_sank() {
    let folder = TempDir::new().unwrap();
    let mut session = score_sheet(folder.path(), "western");
    enter(&mut session, "C3 wounded, J1 miss, D3 wounded, J2 miss");
    let PaperError::WhichShip(ships) =
        refusal_of(&mut session, Input::Paper(PaperInput::Call(call("E3 killed"))))
    else {
        panic!()
    };
    let ships: Vec<_> = ships.iter().map(|cells| Labels::Latin.piece(cells)).collect();
    assert_eq!(ships, ["C3-E3", "D3-E3"]);
}

#[test]
fn a_typed_fleet_that_contradicts_an_answer_names_it_and_forfeits_nothing() {
    let (folder, game) = (TempDir::new().unwrap(), sample_game("classic"));
    let mut session = score_sheet(folder.path(), "classic");
    keep_score(&mut session, &game);
    let wrong =
        Input::Paper(PaperInput::Sheet(Seat(0), game.fleet(Seat(1)).unwrap().draft().clone()));
    assert!(
        matches!(refusal_of(&mut session, wrong), PaperError::FalseAnswer(lie) if lie.seat == Seat(0))
    );
    assert!(session.may_type_fleet(Seat(0)));
}

#[test]
fn under_classic_rules_an_answer_is_taken_exactly_when_some_fleet_fits() {
    let rules = Rules::classic();
    let (mut taken, mut refused) = (0, 0);
    for seed in 0..40 {
        let rng = &mut Seed(seed).rng(Stream::Lot);
        let mut chart = Chart::new(&rules);
        // An owner who says "miss" whenever that is possible leads to the tightest fields.
        while chart.ships_left() > 0 {
            let at = *chart.open().iter().collect::<Vec<_>>().choose(rng).unwrap();
            let says_miss = Call::new(at, Outcome::Miss);
            let is_taken = settled(&chart, says_miss).unwrap().is_some();
            if chart.open().len() < 48 || !is_taken {
                let mut after = chart.clone();
                mending::note(&mut after, says_miss);
                assert_eq!(is_taken, exact::of_chart(&after).is_ok(), "seed {seed}, {at}");
                *(if is_taken { &mut taken } else { &mut refused }) += 1;
            }
            let mut answers = [Outcome::Miss, Outcome::Wounded, Outcome::Killed];
            answers.rotate_left(usize::from(rng.random_bool(0.03)));
            let call =
                answers.iter().find_map(|&answer| settled(&chart, Call::new(at, answer)).unwrap());
            assert!(mending::note(&mut chart, call.expect("some answer is always possible")));
        }
    }
    assert!(taken > 100 && refused > 100, "{taken}, {refused}");
}
