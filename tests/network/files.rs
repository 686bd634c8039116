//! What a machine keeps on its disk, and which sockets it opens.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use seabattle::record::{Record, unseal};
use seabattle::rules::Seat;

use crate::party::Party;

fn in_mid_game() -> Party {
    let mut party = Party::host_small(2);
    party.add_guests(1);
    party.play_to_mid_game();
    party
}

#[test]
fn a_journal_is_private_and_no_file_holds_the_other_fleet() {
    let fleets = ["A1-B1 E3 C5", "D1-E1 A3 E5"];
    let mut party = Party::host_small(2);
    party.add_guests(1);
    for (machine, fleet) in party.machines.iter_mut().zip(fleets) {
        machine.expect("Press Enter");
        machine.type_line(fleet);
    }
    for (seat, machine) in party.machines.iter_mut().enumerate() {
        machine.expect("fires first");
        let [journal] = &machine.journals()[..] else { panic!("there is not one journal") };
        assert_eq!(fs::metadata(journal).unwrap().permissions().mode() & 0o777, 0o600);
        let text = fs::read_to_string(journal).unwrap();
        assert!(fleets.iter().all(|fleet| !text.contains(&fleet[..5])));
        let unsealed: String = text.split('"').filter_map(unseal).collect();
        assert!(unsealed.contains(&fleets[seat][..5]));
        assert!(!unsealed.contains(&fleets[1 - seat][..5]));
        let mut record = Record::read(machine.records()[0].as_bytes()).unwrap();
        assert!(record.fleet(Seat(seat)).is_none());
        record.break_seal().unwrap();
        assert!(record.fleet(Seat(seat)).is_some());
        assert!(record.fleet(Seat(seat).other()).is_none());
    }
}

#[test]
fn a_torn_journal_goes_on_from_its_whole_lines() {
    let mut party = in_mid_game();
    for machine in &mut party.machines {
        machine.kill();
        let journal = &machine.journals()[0];
        fs::write(journal, fs::read_to_string(journal).unwrap() + r#"{"entry":{"se"#).unwrap();
        machine.restart(&["resume"]);
    }
    party.finish();
    party.part();
}

#[test]
fn a_damaged_journal_is_refused_and_left_alone() {
    let mut party = in_mid_game();
    let guest = &mut party.machines[1];
    guest.kill();
    let journal = guest.journals().remove(0);
    let damaged = fs::read_to_string(&journal).unwrap().replacen("nonce ", "nonse ", 1);
    fs::write(&journal, &damaged).unwrap();
    guest.restart(&["resume"]);
    guest.expect_failure("damaged");
    party.join_again(1);
    party.machines[1].expect_failure("damaged");
    assert_eq!(fs::read_to_string(&journal).unwrap(), damaged);
}

#[test]
fn the_secrets_of_a_settled_match_go_with_the_next_one() {
    let mut party = in_mid_game();
    party.finish();
    let host = &mut party.machines[0];
    host.expect("Type rematch");
    let settled = host.journals().remove(0);
    host.restart(&["host", "--listen", "127.0.0.1:0"]);
    host.expect("Code: ");
    assert!(!settled.exists());
    assert_eq!(host.records().len(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn only_a_network_game_opens_a_socket() {
    use crate::machine::Machine;

    let has_socket = |machine: &Machine| {
        let descriptors = fs::read_dir(format!("/proc/{}/fd", machine.pid())).unwrap();
        let mut targets = descriptors.filter_map(|entry| fs::read_link(entry.unwrap().path()).ok());
        // Signals arrive through a pair of Unix sockets, which lead nowhere else.
        let local = fs::read_to_string(format!("/proc/{}/net/unix", machine.pid())).unwrap();
        let is_local =
            |inode: &str| local.lines().any(|line| line.split_whitespace().nth(6) == Some(inode));
        targets.any(|target| {
            let inode = target.to_str().and_then(|target| target.strip_prefix("socket:["));
            inode.is_some_and(|inode| !is_local(inode.trim_end_matches(']')))
        })
    };
    let mut menu = Machine::run(&[]);
    menu.expect("1");
    assert!(!has_socket(&menu));
    let mut solo = Machine::run(&["solo"]);
    solo.answer(1);
    solo.expect("Your shot");
    assert!(!has_socket(&solo));
    assert!(has_socket(&Party::host(&[]).machines[0]));
}

#[test]
fn a_rematch_that_nobody_took_up_does_not_take_over_continue() {
    let mut party = in_mid_game();
    party.finish();
    party.machines[1].expect("Type rematch");
    party.machines[0].expect("Type rematch");
    party.machines[0].type_line("rematch");
    party.machines[1].expect("offers a rematch");
    party.machines[0].restart(&["resume"]);
    party.machines[0].expect_failure("no unfinished game");
}
