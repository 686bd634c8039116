//! Games whose links are cut and delayed, and whose players are killed, as a seed decides.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{fs, thread};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::effort;
use crate::party::Party;
use crate::proxy::{Fault, Proxy};

/// A game mostly waits for its links to come back.
const GAMES_AT_ONCE: usize = 20;

/// The first so many bytes hold the handshake, the lobby, and most of a short game.
const STRETCHES: [usize; 4] = [130, 1500, 6000, 6000];

fn fault(random: &mut ChaCha8Rng) -> Fault {
    let stretch = STRETCHES[random.random_range(0..STRETCHES.len())];
    let delay = Duration::from_millis([0, 0, 1, 8][random.random_range(0..4)]);
    Fault { bytes: random.random_range(0..stretch), delay }
}

/// Kills a machine, and starts it again as its player would.
fn crash(party: &mut Party, index: usize) {
    let machine = &mut party.machines[index];
    machine.kill();
    let journals = machine.journals();
    let text: String = journals.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    if text.contains(r#""stage":"settled""#) {
        // Nothing is left to continue, so the match has to be named.
        machine.restart(&["resume", journals.last().unwrap().to_str().unwrap()]);
    } else if index > 0 && !text.contains(r#""has_greeted":true"#) {
        party.join_again(index);
    } else {
        machine.restart(&["resume"]);
    }
    party.play_on();
}

fn play(seed: u64) {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let seats = if seed.is_multiple_of(3) { 3 } else { 2 };
    let mut party = Party::host_small(seats);
    let cuts = random.random_range(1..=2 * seats);
    let faults = (0..cuts).map(|_| [fault(random), fault(random)]).collect();
    let proxy = Proxy::start(&party.address, faults);
    party.address = proxy.address.clone();
    party.add_guests(seats - 1);
    party.play_on();
    let first = random.random_range(0..seats);
    for turn in 0..random.random_range(seats..seats + 3) {
        let index = (first + turn) % seats;
        party.machines[index].let_run(random.random_range(0..30), Duration::from_secs(1));
        thread::sleep(Duration::from_micros(random.random_range(0..3000)));
        crash(&mut party, index);
    }
    party.finish();
    assert_eq!(party.machines[0].records().len(), 1);
}

#[test]
fn no_game_is_lost_to_cuts_delays_and_kills() {
    let games = effort::short_or_long(10, 200);
    let next_seed = AtomicU64::new(0);
    thread::scope(|scope| {
        for _ in 0..GAMES_AT_ONCE {
            scope.spawn(|| {
                let seeds = std::iter::repeat_with(|| next_seed.fetch_add(1, Ordering::Relaxed));
                for seed in seeds.take_while(|&seed| seed < games) {
                    assert!(std::panic::catch_unwind(|| play(seed)).is_ok(), "seed {seed}");
                }
            });
        }
    });
}
