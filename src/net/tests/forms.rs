//! Codes, addresses, and the texts that other clients and later releases depend on.

use std::fs;
use std::path::Path;

use crate::net::crypto::{Bytes32, hash, number};
use crate::net::ledger::{Statement, read_answer, read_fleet, write_answer, write_fleet};
use crate::net::wire::Message;
use crate::net::{Address, Code, NetError, Resumed, Route, latest_unfinished, resume};
use crate::pool::Waker;
use crate::record::Record;
use crate::rules::{Rules, Seat};
use crate::session::SessionOptions;
use crate::store::{Listing, Storage, Wanted};

#[test]
fn a_code_is_six_or_twelve_digits_with_any_spaces_and_dashes() {
    for (typed, shown) in [
        ("417305", Some("41-7305")),
        (" 41 – 73 05\n", Some("41-7305")),
        ("482137 905264", Some("482-137-905-264")),
        ("41-730", None),
        ("41-730O", None),
        ("٤١-٧", None),
    ] {
        assert_eq!(Code::parse(typed).map(|code| code.to_string()).as_deref(), shown, "{typed}");
    }
    let zeros = Bytes32([0; 32]);
    assert_eq!(Code::from_random(&zeros, false).to_string(), "00-0000");
}

#[test]
fn an_address_is_a_name_or_an_ip_address_and_its_port_may_be_left_out() {
    for (typed, shown) in [
        ("localhost:5", Some("localhost:5")),
        ("127.0.0.1", Some("127.0.0.1:47400")),
        ("[::1]:5", Some("[::1]:5")),
        ("::1", Some("[::1]:47400")),
        ("[::1]", Some("[::1]:47400")),
        ("localhost:65536", None),
        ("", None),
        ("a\x1b[2J:5", None),
    ] {
        let parsed = Address::parse(typed).map(|address| address.to_string());
        assert_eq!(parsed.as_deref(), shown, "{typed}");
    }
}

#[test]
fn a_relay_is_written_as_its_own_docs_write_it_and_a_bad_one_is_named() {
    for typed in ["relay.example", "tcp:relay.example:4001", "tcp://relay.example:4001"] {
        assert_eq!(Address::parse_relay(typed).unwrap().to_string(), "relay.example:4001");
    }
    let listed = ["relay.example", "tor:relay.example:4001"].map(String::from);
    assert!(
        matches!(Route::usual(true, &listed), Err(NetError::BadRelay(bad)) if bad == listed[1])
    );
}

#[test]
fn every_fleet_move_and_answer_of_every_preset_survives_its_text() {
    for preset in Rules::preset_names() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("tests/fixtures/games/{preset}.json"));
        let game = Record::read(&fs::read(path).unwrap()).unwrap().check().unwrap().unwrap();
        for fleet in game.fleets().unwrap() {
            assert_eq!(read_fleet(&write_fleet(fleet.draft())).as_ref(), Some(fleet.draft()));
        }
        for event in game.table().log().iter().map(|said| &said.event) {
            let statement = Statement::Move(event.to_move());
            assert_eq!(Statement::parse(&statement.to_string()), Some(statement));
            if let Some(target) = event.target() {
                assert_eq!(
                    read_answer(&write_answer(event), &event.to_move(), target, game.rules())
                        .as_ref(),
                    Some(event)
                );
            }
        }
    }
}

/// The protocol's page gives the same example. It was worked out with Python's `hashlib`.
#[test]
fn the_hash_is_the_one_that_the_protocol_describes() {
    assert_eq!(
        hash("game", &[&[0; 32], &number(1)]).hex(32),
        "77ffe710ad8fa9ef2292ea8e168f84efeec520180a9246a02dbab81222ba0168"
    );
}

#[test]
fn a_message_of_a_later_type_or_with_more_keys_does_no_harm() {
    assert_eq!(Message::decode(br#"{"type": "wave", "hand": "left"}"#), Some(Message::Unknown));
    assert_eq!(
        Message::decode(br#"{"type": "have", "count": 3, "mood": 1}"#),
        Some(Message::Have { count: 3 })
    );
    assert_eq!(Message::decode(br#"{"type": "have", "count": -3}"#), None);
}

/// The samples name loopback: a host any free port, and a guest one where nothing listens.
#[test]
fn a_match_that_any_version_stored_goes_on() {
    for (version, sample, seat, fingerprint, moves) in [
        (1, "host.jsonl", 0, "a395 20a7 6bd3", 5),
        (1, "guest.jsonl", 1, "a395 20a7 6bd3", 5),
        (2, "host.jsonl", 0, "3ea3 48c6 27cf", 0),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let storage = Storage::at(folder.path().into());
        fs::create_dir(storage.network_folder()).unwrap();
        let samples = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("tests/fixtures/version-{version}/network"));
        fs::copy(samples.join(sample), storage.network_folder().join(sample)).unwrap();
        let records = Listing::start(&storage, Wanted::LatestUnfinished, &Waker::default());
        let path = latest_unfinished(&storage, &records).unwrap().path;
        let options = SessionOptions { storage, learning: false, waker: Waker::default() };
        let Ok(Resumed::Network(mut game)) = resume(&path, options) else { panic!("{sample}") };
        assert_eq!(game.lobby().fingerprint.unwrap(), fingerprint);
        let session = game.take_session().unwrap();
        assert_eq!(session.table().unwrap().log().len(), moves);
        assert!(session.view(Seat(seat)).is_some() && session.view(Seat(seat).other()).is_none());
    }
}

#[test]
fn a_code_may_be_pasted_with_what_stood_around_it() {
    for pasted in ["Code: 12-3456", "12-3456.", "seabattle join 12-3456", "Код: «12-3456»"] {
        assert_eq!(Code::parse(pasted).unwrap().to_string(), "12-3456");
    }
}
