//! Gives the same bytes to every reader. What one accepts must also survive being written.

#![no_main]

#[allow(dead_code)]
#[path = "../src/arena/protocol/lines.rs"]
mod lines;

use seabattle::record::{Drawing, Name, Record, is_transcript, read_rules, write_rules};
use seabattle::rules;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(record) = Record::read(bytes) {
        let again = Record::read(record.write().as_bytes()).expect("a written record reads");
        assert_eq!(again.play(), record.play());
    }
    let unnamed = ["North", "South"].map(|name| Name::new(name).expect("it is a name"));
    if is_transcript(bytes)
        && let Ok(record) = Record::read_transcript(bytes, &unnamed)
    {
        assert_eq!(record.play().violation, None);
        let again = Record::read(record.write().as_bytes()).expect("a written record reads");
        assert_eq!(again.play(), record.play());
    }
    if let Ok(rules) = read_rules(bytes) {
        assert_eq!(read_rules(write_rules(&rules).as_bytes()), Ok(rules));
    }
    let _ = Drawing::read(bytes);
    let mut input = bytes;
    while let Ok(lines::Line::Text(line)) = lines::read_line(&mut input) {
        lines::Request::parse(&line);
        lines::read_ships(line.split_whitespace());
    }
});
