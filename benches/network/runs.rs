//! The measurements, each beside its target.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::party::Party;
use crate::proxy::Proxy;

const IDLE_TIME: Duration = Duration::from_secs(10);

pub fn all() {
    report("seated after join", 300, (0..20).map(|_| seating()).collect());
    report("a shot answered and shown", 20, shots());
    report("play again after a link returns", 2000, healings());
    println!("an idle game sends {} bytes in {IDLE_TIME:?}, both ways together", idle_bytes());
}

fn report(what: &str, target_ms: u64, mut times: Vec<Duration>) {
    times.sort();
    let (count, median, worst) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
    println!("{what}: median {median:.1?}, worst {worst:.1?} of {count} (target {target_ms} ms)");
}

/// From the start of the guest's process until it has the game.
fn seating() -> Duration {
    let mut party = Party::host(&[]);
    let start = Instant::now();
    party.add_guests(1);
    party.machines[1].expect("Fingerprint: ");
    start.elapsed()
}

/// Each time includes the choice of the cell. No classic game is over in fewer than 20 shots.
fn shots() -> Vec<Duration> {
    let mut times = Vec::new();
    for _ in 0..5 {
        let mut party = Party::host(&[]);
        party.add_guests(1);
        party.play_to_mid_game();
        for _ in 0..18 {
            let shooter = party.shooter();
            let start = Instant::now();
            shooter.answer(1);
            while shooter.transcript().lines().last().is_some_and(|line| line.starts_with('>')) {
                shooter.let_run(1, Duration::from_millis(1));
            }
            times.push(start.elapsed());
        }
    }
    times
}

fn game_behind_proxy() -> (Party, Proxy) {
    let mut party = Party::host(&[]);
    let proxy = Proxy::start(&party.address, Vec::new());
    party.address = proxy.address.clone();
    party.add_guests(1);
    party.play_to_mid_game();
    (party, proxy)
}

/// The outages differ in length, since the guest dials less often as one goes on.
fn healings() -> Vec<Duration> {
    let (mut party, proxy) = game_behind_proxy();
    let mut times = Vec::new();
    for outage_ms in [50, 300, 700, 1500, 2300, 3100] {
        proxy.set_down(true);
        party.machines[0].expect("is away");
        sleep(Duration::from_millis(outage_ms));
        proxy.set_down(false);
        let start = Instant::now();
        party.machines[0].expect("is back");
        times.push(start.elapsed());
    }
    times
}

fn idle_bytes() -> usize {
    let (_party, proxy) = game_behind_proxy();
    let before = proxy.bytes();
    sleep(IDLE_TIME);
    proxy.bytes() - before
}
