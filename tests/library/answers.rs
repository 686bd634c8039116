//! An answer is not trusted: `hear` refuses the impossible, and the audit finds the rest.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use seabattle::record::Record;
use seabattle::rules::*;

use crate::effort;
use crate::fixtures::fixture;
use crate::grid::{CLASSIC, cell, game, play, preset};

/// Seat 0 fires, and seat 1 says what it likes. Seat 1's own shots miss along the bottom rows.
struct Hearing(Table);

impl Hearing {
    fn of(rules: &str) -> Self {
        Self(Table::new(&preset(rules), Seat(0)).unwrap())
    }

    fn hear(&mut self, event: Event) -> Result<(), Refusal> {
        let before = self.0.clone();
        let heard = self.0.hear(Announcement { by: Seat(0), event });
        assert!(heard.is_ok() || self.0 == before, "a refusal changes nothing");
        heard
    }

    /// Such as `A1 wounded` or `A2 killed A1-A2`.
    fn say(&mut self, answer: &str) -> Result<(), Refusal> {
        if self.0.to_move() == Some(Seat(1)) {
            let at = self.0.charts()[0].open().iter().last().unwrap();
            let event = Event::Shot(Seat(0), Shot::new(at, Outcome::Miss));
            self.0.hear(Announcement { by: Seat(1), event }).unwrap();
        }
        let words: Vec<_> = answer.split(' ').collect();
        let mut shot = Shot::new(cell(words[0]), Outcome::from_word(words[1]).unwrap());
        if let Some(cells) = words.get(2).and_then(|ship| Labels::Latin.parse_piece(ship)) {
            let classes = self.0.rules().classes();
            let class = classes.iter().position(|class| class.size == cells.len()).unwrap();
            shot = Shot::kill(shot.at, Ship { class, cells });
        }
        self.hear(Event::Shot(Seat(1), shot))
    }
}

#[test]
fn the_last_answer_of_each_row_is_one_that_no_fleet_could_give() {
    for (rules, answers) in [
        ("classic", "A1 wounded, J10 killed A1+J10"),
        ("classic", "A1 wounded, B2 wounded"),
        ("classic", "A1 wounded, A2 killed A2"),
        ("classic", "A1 wounded, A2 wounded, A3 wounded, A4 wounded"),
        ("classic", "A2 miss, B1 miss, A1 wounded"),
        ("classic", "A1 wounded, A2 miss, B1 miss"),
        ("classic", "A1 killed A1, C1 killed C1, E1 killed E1, G1 killed G1, I1 killed I1"),
        (
            "classic",
            "A1 wounded, J1 wounded, A5 wounded, J5 wounded, A9 wounded, J9 wounded, E3 wounded",
        ),
        ("classic", "A1 mine"),
        ("boats", "E5 wounded"),
        ("mines", "A1 wounded, B2 mine"),
        ("submarine", "A1 killed A1, B1 wounded"),
    ] {
        let mut hearing = Hearing::of(rules);
        let (earlier, last) = answers.rsplit_once(", ").unwrap_or(("", answers));
        for answer in earlier.split_terminator(", ") {
            assert_eq!(hearing.say(answer), Ok(()), "{answer} in {answers}");
        }
        assert_eq!(hearing.say(last), Err(Refusal::Impossible), "{answers}");
    }
}

#[test]
fn a_revealed_cell_is_no_miss() {
    let mut game = game("mines", &format!("{CLASSIC} .......... *.*......."));
    play(&mut game, "J10 A7 !A1 J9 J10");
    let event = Event::Shot(Seat(1), Shot::new(cell("A1"), Outcome::Miss));
    assert_eq!(Hearing(game.table().clone()).hear(event), Err(Refusal::Impossible));
}

#[test]
fn misses_are_refused_before_the_ships_run_out_of_room() {
    let mut table = Table::with_spare_shots(&Rules::classic(), Seat(0), &[99, 0]).unwrap();
    let refused = Rules::classic().field().iter().position(|at| {
        let event = Event::Shot(Seat(1), Shot::new(at, Outcome::Miss));
        table.hear(Announcement { by: Seat(0), event }).is_err()
    });
    // The fleet fits into five rows, and its twenty cells can't fit into fewer than two.
    assert!((50..=80).contains(&refused.unwrap()), "{refused:?}");
}

#[test]
fn a_counted_volley_must_add_up() {
    let tally = |cells: &str, hits, sunk: &[usize]| {
        Event::Volley(
            Seat(1),
            Tally::new(cells.split(' ').map(cell).collect(), hits, sunk.to_vec()),
        )
    };
    for lie in [tally("A1 A2 A3", 4, &[]), tally("A1 A2 A3", 1, &[2]), tally("A1 C3 E5", 2, &[2])] {
        assert_eq!(Hearing::of("volley").hear(lie.clone()), Err(Refusal::Impossible), "{lie:?}");
    }
    assert_eq!(Hearing::of("volley").hear(tally("A1 A2 E5", 3, &[1, 2])), Ok(()));
}

#[test]
fn a_bare_killed_can_mean_several_ships_only_where_they_may_touch() {
    let meant = |rules: &str| {
        let mut chart = Chart::new(&preset(rules));
        for at in ["A1", "B1"] {
            chart.note(&Shot::new(cell(at), Outcome::Wounded)).unwrap();
        }
        let shots = chart.shots_meant(cell("C1"), Outcome::Killed);
        shots.iter().map(|shot| Labels::Latin.piece(&shot.sunk.unwrap().cells)).collect::<Vec<_>>()
    };
    assert_eq!(meant("five-ships"), ["A1-C1"]);
    assert_eq!(meant("western"), ["A1-C1", "B1-C1"]);
}

/// A whole game between a preset's sample fleets, with every choice taken from `dice`.
fn random_game(name: &str, dice: &[Index]) -> Game {
    let record = Record::read(fixture(&format!("games/{name}.json")).as_bytes()).unwrap();
    let mut game = record.check().unwrap().unwrap().rewound(0);
    let mut dice = dice.iter().cycle();
    let mut take = |cells: &mut CellSet| {
        let cell = cells.iter().nth(dice.next().unwrap().index(cells.len())).unwrap();
        cells.remove(cell);
        cell
    };
    while let Some(seat) = game.table().to_move() {
        let target = game.table().targets().next().unwrap();
        let mut open = game.table().charts()[target].open();
        let mut own = game.view(seat).unwrap().revealable();
        let mv = match game.table().duty().unwrap() {
            Duty::Shot => Move::Shot { at: take(&mut open), target: Some(target) },
            Duty::DyingShot(at) => Move::shot(at),
            Duty::Volley(shots) => Move::Volley((0..shots).map(|_| take(&mut open)).collect()),
            _ if own.is_empty() => Move::Skip,
            _ => Move::Reveal(take(&mut own)),
        };
        game.play(mv).unwrap();
    }
    game
}

/// Every other answer of the same form that comes to mind, possible or not.
fn other_answers(before: &Table, event: &Event) -> Vec<Event> {
    let other_shots = |target: Seat, shot: &Shot| {
        let mut shots: Vec<_> =
            Outcome::ALL.iter().map(|&outcome| Shot::new(shot.at, outcome)).collect();
        shots.extend(before.charts()[target].shots_meant(shot.at, Outcome::Killed));
        shots.push(Shot::kill(shot.at, Ship { class: 0, cells: shot.at.into() }));
        shots
    };
    let mut events = Vec::new();
    match event {
        Event::Shot(target, shot) => {
            events.extend(
                other_shots(*target, shot).into_iter().map(|other| Event::Shot(*target, other)),
            );
        }
        Event::Salvo(target, shots) => {
            for other in other_shots(*target, &shots[0]) {
                events.push(Event::Salvo(*target, [&[other], &shots[1..]].concat()));
            }
        }
        Event::Volley(target, tally) => {
            for hits in 0..=3 {
                for sunk in [vec![], vec![1], vec![2], tally.sunk.clone()] {
                    events
                        .push(Event::Volley(*target, Tally::new(tally.cells.clone(), hits, sunk)));
                }
            }
        }
        _ => {}
    }
    events.retain(|other| other != event);
    events
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Default::default() })]

    #[test]
    fn every_honest_announcement_passes(dice in prop::collection::vec(any::<Index>(), 97)) {
        for name in effort::presets(Rules::preset_names()) {
            let game = random_game(name, &dice);
            let mut table = game.table().rewound(0);
            for said in game.table().log() {
                prop_assert_eq!(table.hear(said.clone()), Ok(()), "{}: {:?}", name, said);
            }
            prop_assert_eq!(crate::audit(table.clone(), &game), Ok(game));
        }
    }

    #[test]
    fn every_game_with_one_answer_altered_is_caught(
        dice in prop::collection::vec(any::<Index>(), 97),
        altered in prop::collection::vec(any::<Index>(), 4),
    ) {
        for name in Rules::preset_names() {
            let game = random_game(name, &dice);
            let log = game.table().log();
            for index in altered.iter().map(|choice| choice.index(log.len())) {
                let before = game.table().rewound(index);
                for event in other_answers(&before, &log[index].event) {
                    let mut table = before.clone();
                    if table.hear(Announcement { by: log[index].by, event }).is_err() {
                        continue;
                    }
                    // The game goes on for as long as the later announcements still fit.
                    let _ = log[index + 1..].iter().take(20).try_for_each(|said| table.hear(said.clone()));
                    let Err(AuditError::Lie(lie)) = crate::audit(table.clone(), &game) else {
                        panic!("{name}: move {index} went unnoticed");
                    };
                    prop_assert_eq!((lie.index, Some(lie.seat)), (index, log[index].event.target()));
                    prop_assert_eq!(lie.truth.as_deref(), Some(&log[index].event));
                }
            }
        }
    }
}

#[test]
fn giving_away_a_cell_that_holds_nothing_is_a_lie() {
    let mut game = game("mines", &format!("{CLASSIC} .......... *.*......."));
    play(&mut game, "A7");
    let mut table = game.table().clone();
    table.hear(Announcement { by: Seat(0), event: Event::ShipRevealed(cell("J10")) }).unwrap();
    let Err(AuditError::Lie(lie)) = crate::audit(table.clone(), &game) else { panic!() };
    assert_eq!((lie.index, lie.seat, lie.truth), (1, Seat(0), None));
}
