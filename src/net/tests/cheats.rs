//! Each way to cheat is refused, or loses the game.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::RngExt;

use super::peers::{Cheat, FLEET};
use crate::ai::{Seed, Stream};
use crate::effort;
use crate::net::ledger::{Due, Statement};
use crate::net::wire::Message;
use crate::net::{NetError, NetNews, Rejection};
use crate::record::{Conclusion, Forfeit, Foul, Record};
use crate::rules::{Move, Rules, Seat};

fn winners(record: &Record) -> Vec<Seat> {
    conclusion(record).winners().into()
}

fn conclusion(record: &Record) -> Conclusion {
    record.conclusion(record.check().unwrap().as_ref())
}

/// Finishes the game, which the guest must have lost by this foul. Gives the move of the foul.
#[track_caller]
fn assert_forfeits(mut cheat: Cheat, foul: Foul) -> Option<usize> {
    let record = cheat.finish();
    let [Forfeit { seat: Seat(1), foul: found, number, .. }] = record.forfeits()[..] else {
        panic!("{}", record.write());
    };
    assert_eq!((found, winners(&record)), (foul, vec![Seat(0)]));
    number
}

#[track_caller]
fn assert_rejected(cheat: &mut Cheat, expected: Rejection) {
    cheat.wait_until(|cheat| {
        cheat.honest.news.iter().any(|news| matches!(news, NetNews::Rejected(..)))
    });
    let is_expected =
        |news: &NetNews| matches!(news, NetNews::Rejected(_, why) if *why == expected);
    assert!(cheat.honest.news.iter().any(is_expected), "{:?}", cheat.honest.news);
}

/// Finishes a game that the attempt has left no mark on.
#[track_caller]
fn assert_unharmed(mut cheat: Cheat) {
    let record = cheat.finish();
    assert!(
        record.check().unwrap().unwrap().fleets().is_some()
            && record.write().contains(r#""version": 1"#)
    );
}

fn moves_so_far(cheat: &Cheat) -> usize {
    cheat.ledger.round().unwrap().table().unwrap().log().len()
}

#[test]
fn a_peer_that_does_not_cheat_wins_when_the_other_resigns() {
    for (mut cheat, seat) in [(Cheat::as_guest("classic"), 1), (Cheat::as_host("volley"), 0)] {
        let record = cheat.finish();
        assert_eq!((record.forfeits(), winners(&record)), (vec![], vec![Seat(seat)]));
    }
}

#[test]
fn a_ship_moved_after_sealing_breaks_the_seal_or_shows_as_a_lie() {
    let moved = FLEET.replace("A1-D1", "A7-D7");
    for (opens_the_moved_fleet, foul) in [(true, Foul::BrokenSeal), (false, Foul::FalseAnswer)] {
        let mut cheat = Cheat::as_guest("classic");
        cheat.play_until(Seat(1), Due::Nonce);
        cheat.answers_by.clone_from(&moved);
        if opens_the_moved_fleet {
            cheat.sheet.clone_from(&moved);
        }
        assert_forfeits(cheat, foul);
    }
}

#[test]
fn an_illegal_fleet_forfeits_when_it_is_opened() {
    for sheet in
        [FLEET.replace("H5", "G5"), FLEET.replace(" H5", ""), "ships and sealing wax".into()]
    {
        let mut cheat = Cheat::as_guest("classic");
        cheat.sheet = sheet;
        assert_forfeits(cheat, Foul::IllegalFleet);
    }
}

#[test]
fn a_false_miss_and_a_false_count_are_named_with_their_move() {
    for (preset, lie) in [("classic", "answer miss"), ("volley", "answer 2")] {
        let mut cheat = Cheat::as_guest(preset);
        cheat.play_until(Seat(1), Due::Answer);
        let number = moves_so_far(&cheat) + 1;
        cheat.say(lie);
        // The rest of the game has to fit the lie, or it would be caught at once.
        cheat.answers_by = FLEET
            .replace("A1-D1", if preset == "classic" { "A7-D7" } else { "B1-E1" })
            .replace("F1-H1", "A9-C9");
        assert_eq!(assert_forfeits(cheat, Foul::FalseAnswer), Some(number));
    }
}

#[test]
fn an_impossible_answer_or_an_illegal_move_ends_the_game_at_once() {
    for (preset, due, body, foul) in [
        ("classic", Due::Answer, "answer killed:0:A1-D1", Foul::ImpossibleAnswer),
        ("classic", Due::Answer, "resign", Foul::ImpossibleAnswer),
        ("volley", Due::Answer, "answer 4", Foul::ImpossibleAnswer),
        ("classic", Due::Move, "shot K1 0", Foul::IllegalMove),
        ("classic", Due::Move, "shot A1 1", Foul::IllegalMove),
    ] {
        let mut cheat = Cheat::as_guest(preset);
        cheat.play_until(Seat(1), due);
        let number = moves_so_far(&cheat) + 1;
        cheat.say(body);
        assert_eq!(cheat.ledger.due(), (Seat(0), Due::Sheet));
        assert_eq!(assert_forfeits(cheat, foul), Some(number), "{body}");
    }
}

#[test]
fn a_move_out_of_turn_is_refused() {
    let mut cheat = Cheat::as_host("trio");
    cheat.play_until(Seat(0), Due::Move);
    cheat.offer(cheat.signed(
        Seat(2),
        Seat(2),
        &Statement::Move(Move::Shot { at: "J10".parse().unwrap(), target: Some(Seat(1)) }),
    ));
    assert_rejected(&mut cheat, Rejection::OutOfTurn);
}

#[test]
fn a_replayed_entry_is_refused() {
    let mut cheat = Cheat::as_guest("classic");
    cheat.play_until(Seat(1), Due::Answer);
    cheat.say("answer wounded");
    let answer = cheat.ledger.entries().last().unwrap().clone();
    cheat.play_until(Seat(1), Due::Answer);
    cheat.offer(answer);
    assert_rejected(&mut cheat, Rejection::BadSignature);
    assert_unharmed(cheat);
}

#[test]
fn a_seal_that_is_copied_from_another_seat_or_game_cannot_be_opened() {
    let mut earlier = Cheat::as_guest("classic");
    earlier.play_until(Seat(1), Due::Seals);
    for is_from_this_game in [true, false] {
        let mut cheat = Cheat::as_guest("classic");
        cheat.play_until(Seat(1), Due::Seals);
        let hosts = cheat.ledger.entries().last().unwrap().body.clone();
        cheat.say(&if is_from_this_game { hosts } else { earlier.honest_statement().to_string() });
        cheat.play_until(Seat(1), Due::Nonce);
        let hosts = cheat.ledger.entries().last().unwrap().body.clone();
        cheat.say(&if is_from_this_game { hosts } else { cheat.honest_statement().to_string() });
        assert_forfeits(cheat, Foul::BrokenSeal);
    }
}

#[test]
fn a_guest_gets_no_second_try_at_the_lot() {
    let mut cheat = Cheat::as_guest("classic");
    cheat.play_until(Seat(1), Due::Nonce);
    cheat.say(&format!("nonce {}", "ab".repeat(32)));
    assert_forfeits(cheat, Foul::BrokenSeal);

    // Nor can it go back and seal another nonce, once it has seen the host's.
    let mut cheat = Cheat::as_guest("classic");
    cheat.play_until(Seat(1), Due::Seals);
    let index = cheat.ledger.entries().len();
    let other = Statement::parse(&format!("seals {0} {0}", "ab".repeat(32))).unwrap();
    let entry = cheat.signed(Seat(1), Seat(1), &other);
    cheat.play_until(Seat(1), Due::Nonce);
    cheat.send(&Message::Entry { index, entry });
    assert_rejected(&mut cheat, Rejection::Rewrite);
    assert_unharmed(cheat);
}

#[test]
fn a_host_gets_no_second_try_at_the_lot() {
    let attempts: [fn(&Cheat) -> Message; 3] = [
        |_| Message::Dissolved { seat: Seat(0) },
        |_| Message::Dissolved { seat: Seat(1) },
        |cheat| Message::Terms {
            text: cheat.ledger.terms.text.replace("Anna", "Anne"),
            you: Seat(1),
        },
    ];
    for attempt in attempts {
        let mut cheat = Cheat::as_host("classic");
        cheat.play_until(Seat(0), Due::Nonce);
        cheat.send(&attempt(&cheat));
        cheat.wait_until(|cheat| cheat.honest.game.failure().is_some());
        assert!(matches!(cheat.honest.game.failure(), Some(NetError::BadTerms)));
    }
}

#[test]
fn a_host_cannot_forge_a_guests_move() {
    let mut cheat = Cheat::as_host("trio");
    cheat.play_until(Seat(2), Due::Move);
    cheat.offer(cheat.signed(Seat(0), Seat(2), &Statement::Move(Move::Resign)));
    assert_rejected(&mut cheat, Rejection::BadSignature);
    assert!(cheat.honest.session.as_ref().unwrap().table().unwrap().in_play(Seat(2)));
}

#[test]
fn a_winner_has_no_win_until_their_sheet_comes() {
    let mut cheat = Cheat::as_guest("classic");
    cheat.play_until(Seat(1), Due::Sheet);
    assert_eq!(conclusion(&cheat.honest.saved()), Conclusion::AwaitsSheets(vec![Seat(1)]));
    assert!(cheat.honest.game.is_wrapping_up() && cheat.honest.game.deadline().is_some());
    cheat.honest.ahead = Duration::from_secs(3600);
    cheat.catch_up();
    assert_eq!(cheat.honest.session.as_ref().unwrap().score(), [0, 0]);
    assert_eq!(conclusion(&cheat.finish()), Conclusion::Won(vec![Seat(1)]));
}

#[test]
fn one_absent_sheet_holds_up_no_other() {
    let mut cheat = Cheat::as_host("trio");
    cheat.play_until(Seat(0), Due::Move);
    cheat.say("resign");
    cheat.play_until(Seat(0), Due::Sheet);
    cheat.show_sheet(Seat(2));
    cheat.catch_up();
    assert_eq!(conclusion(&cheat.honest.saved()), Conclusion::Won(vec![Seat(2)]));
}

#[test]
fn a_client_that_says_it_has_the_move_after_its_foul_is_still_sent_the_sheet_in_its_place() {
    let mut cheat = Cheat::as_guest("classic");
    cheat.play_until(Seat(1), Due::Answer);
    cheat.send(&Message::Have { count: cheat.ledger.entries().len() + 2 });
    cheat.say("answer killed:0:A1-D1");
    assert_forfeits(cheat, Foul::ImpossibleAnswer);
}

#[test]
fn a_game_can_be_put_aside_after_two_minutes_alone_and_keeps_its_last_shot() {
    let mut cheat = Cheat::as_guest("classic");
    cheat.play_until(Seat(1), Due::Answer);
    cheat.hang_up();
    cheat.wait_until(|cheat| cheat.honest.game.deadline().is_some());
    for (seconds, expected) in
        [(60, Conclusion::Unfinished), (120, Conclusion::Left(vec![Seat(1)]))]
    {
        cheat.honest.ahead = Duration::from_secs(seconds);
        cheat.honest.step();
        cheat.honest.game.put_aside();
        cheat.honest.step();
        assert_eq!(conclusion(&cheat.honest.saved()), expected);
    }
    assert!(cheat.honest.saved().note("unanswered").is_some());
}

/// Plays a game in which each dishonest seat may lie, and may show a false sheet or none. Gives the
/// winners, and the seats that did any of that.
fn play_with_seeded_cheats(seed: u64) -> (Vec<Seat>, BTreeSet<Seat>) {
    let rng = &mut Seed(seed).rng(Stream::Lot);
    let preset = ["classic", "volley", "trio", "pairs"][seed as usize % 4];
    let seats = Rules::preset(preset).unwrap().seats();
    let mut cheat =
        if seats == 2 && rng.random() { Cheat::as_guest(preset) } else { Cheat::as_host(preset) };
    let moved = FLEET.replace("A1-D1", "A7-D7");
    let would_lie: Vec<_> = (0..seats).map(|_| rng.random_bool(0.4)).collect();
    let mut dishonest = BTreeSet::new();
    loop {
        let (seat, due) = cheat.wait_for_turn();
        let truth = cheat.honest_statement();
        match due {
            Due::Rematch => break,
            Due::Move if moves_so_far(&cheat) > 4 * seats && rng.random_bool(0.3) => {
                cheat.say("resign")
            }
            Due::Answer if would_lie[seat] => {
                cheat.answers_by.clone_from(&moved);
                let said = cheat.honest_statement();
                cheat.answers_by = FLEET.into();
                dishonest.extend((said != truth).then_some(seat));
                cheat.say(&said.to_string());
            }
            Due::Sheet if rng.random_bool(0.3) => {
                dishonest.insert(seat);
                let honest_seat = cheat.honest.game.own_seat();
                for later in Seat::all(seats).filter(|&later| later > seat && later != honest_seat)
                {
                    if rng.random() { cheat.show_sheet(later) } else { dishonest.extend([later]) }
                }
                break;
            }
            Due::Sheet if would_lie[seat] && rng.random() => {
                dishonest.insert(seat);
                cheat.say(&truth.to_string().replace(FLEET, &moved));
            }
            _ => cheat.say(&truth.to_string()),
        }
    }
    cheat.catch_up();
    let winners = winners(&cheat.honest.saved());
    let score = cheat.honest.session.as_ref().unwrap().score();
    assert_eq!(Seat::all(seats).filter(|&seat| score[seat] > 0).collect::<Vec<_>>(), winners);
    (winners, dishonest)
}

#[test]
fn no_lie_and_no_withheld_sheet_earns_a_win() {
    let (mut honest_games, mut cheated_games) = (0, 0);
    let games = effort::short_or_long(32, 80);
    for seed in 0..games {
        let (winners, dishonest) = play_with_seeded_cheats(seed);
        assert!(winners.iter().all(|seat| !dishonest.contains(seat)), "seed {seed}: {winners:?}");
        if dishonest.is_empty() {
            assert!(!winners.is_empty(), "seed {seed}");
            honest_games += 1;
        } else {
            cheated_games += 1;
        }
    }
    assert!(
        honest_games >= games / 8 && cheated_games >= games * 3 / 8,
        "{honest_games}, {cheated_games}"
    );
}
