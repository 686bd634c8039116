//! No reader panics, whatever a file holds, and what it accepts survives a save.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use seabattle::record::{Position, Record, read_rules, write_rules};

use crate::fixtures::fixture;

/// A file with pieces of the formats spliced in.
fn damaged(text: String) -> impl Strategy<Value = Vec<u8>> {
    let pieces = select(vec![
        "", "\"", ",", "}", "]", "0", "99", "1e99", "-", "+", "Z", "д", "\0", "\u{feff}", "/*",
        "\\", "null", "x", "#", "\n",
    ]);
    prop::collection::vec((any::<Index>(), 0..3usize, pieces), 1..4).prop_map(move |edits| {
        let mut bytes = text.clone().into_bytes();
        for (at, length, piece) in edits {
            let at = at.index(bytes.len() - length);
            bytes.splice(at..at + length, piece.bytes());
        }
        bytes
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_record_is_refused_or_saves_as_it_plays(bytes in damaged(fixture("games/salvo.json"))) {
        if let Ok(record) = Record::read(&bytes) {
            prop_assert_eq!(Record::read(record.write().as_bytes()).unwrap().play(), record.play());
        }
    }

    #[test]
    fn a_damaged_transcript_is_refused_or_is_a_valid_record(bytes in damaged(fixture("transcripts/russian.txt"))) {
        if let Ok(record) = crate::transcripts::read(&bytes) {
            prop_assert_eq!(Record::read(record.write().as_bytes()).unwrap().check(), Ok(record.play().game));
        }
    }

    #[test]
    fn a_damaged_rule_file_is_refused_or_prints_as_it_reads(bytes in damaged(include_str!("../../assets/presets/land-and-sea.json").into())) {
        if let Ok(rules) = read_rules(&bytes) {
            prop_assert_eq!(read_rules(write_rules(&rules).as_bytes()), Ok(rules));
        }
    }

    #[test]
    fn a_damaged_board_of_any_layout_is_refused_or_has_one_mark_a_cell(
        bytes in select(vec!["blank-unknown", "letters-down-the-side", "our-own-screen"])
            .prop_flat_map(|name| damaged(fixture(&format!("boards/{name}.txt"))))
    ) {
        if let Ok(Position { water, wounded, killed, .. }) = crate::read_position(&bytes) {
            prop_assert_eq!((water | wounded | killed).len(), water.len() + wounded.len() + killed.len());
        }
    }

    #[test]
    fn a_damaged_position_is_refused_or_has_one_mark_a_cell(bytes in damaged(fixture("positions/middle.txt"))) {
        if let Ok(Position { water, wounded, killed, .. }) = crate::read_position(&bytes) {
            prop_assert_eq!((water | wounded | killed).len(), water.len() + wounded.len() + killed.len());
        }
    }
}
