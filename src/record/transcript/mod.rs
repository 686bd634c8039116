//! Transcripts: games as people note them down.
//!
//! The text is cut into lines of words, numbers and signs. The head gives the rules and
//! the players, and the entries after it are gathered on the sheet, which then plays them.

mod answer;
mod entries;
mod error;
mod head;
mod letters;
mod line;
mod names;
mod sheet;
mod words;

pub use error::{TranscriptError, TranscriptFault, Uncovered};

use self::entries::Entries;
use self::head::{Head, Settings};
use self::letters::Letters;
use self::line::Line;
use self::sheet::Sheet;
use super::moves::WrittenResult;
use super::{Name, ReadError, Record, decode};

/// The most shots in a transcript. A classic game has at most 200 that are not wasted.
pub const MAX_TRANSCRIPT_SHOTS: usize = 1000;

/// Whether a file is to be read as a transcript. One that is meant as JSON is not, however damaged.
pub fn is_transcript(bytes: &[u8]) -> bool {
    decode(bytes).is_ok_and(|text| !is_meant_as_json(&text))
}

fn is_meant_as_json(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim);
    let first = lines.find(|line| !line::is_decoration(line)).unwrap_or_default();
    // A transcript may begin with a bracket too, as in `[1] e5 miss`.
    let opens_a_list = first
        .strip_prefix('[')
        .is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with(['{', '[', ']']));
    let has_key = |key: &&str| text.contains(&format!("\"{key}\":"));
    first.starts_with('{')
        || first.starts_with("/*")
        || opens_a_list
        || ["format", "players", "moves", "at"].iter().any(has_key)
}

impl Record {
    /// Reads a transcript and plays it through, so the record that it gives keeps its rules.
    /// A player whom it doesn't name is called by their seat's entry in `unnamed`.
    ///
    /// ```
    /// use seabattle::record::{Name, Record};
    ///
    /// let unnamed = ["North", "South"].map(|name| Name::new(name).unwrap());
    /// let record = Record::read_transcript(b"1. e5 - miss\nAnna: a1 hit, b1 sunk", &unnamed)?;
    /// assert_eq!(record.players()[1].name.to_string(), "Anna");
    /// assert_eq!(record.check()?.unwrap().table().log().len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The file is not text, or has a [line](ReadError::Transcript) that can't be read or played.
    pub fn read_transcript(bytes: &[u8], unnamed: &[Name; 2]) -> Result<Self, ReadError> {
        let text = line::tidied(&decode(bytes)?);
        let mut lines = Line::all_of(&text);
        let title = take_title(&mut lines);
        let settings = Settings::read(&lines)?;
        let letters = Letters::of(&lines, &settings);
        let (head, rest) = Head::read(&lines, &settings.rules, letters, unnamed)?;
        let has_players = !head.is_empty();
        let mut sheet = Sheet::new(head, &settings.rules, letters.labels(), unnamed)?;
        let mut read_line = |line: &Line| {
            if head::is_setting(line) || head::has_whole_fleet(line, letters, &settings.rules) {
                return Err(TranscriptFault::BelongsInHead);
            }
            let mut entries = Entries::new(line, letters, &settings.rules);
            while let Some(entry) = entries.next(sheet.names())? {
                sheet.enter(line.number, entry)?;
            }
            Ok(())
        };
        let unread = rest.iter().enumerate().find_map(|(index, line)| {
            Some((TranscriptError::new(line.number, read_line(line).err()?), &rest[index..]))
        });
        // A fault in the moves that were read comes first, since it is on an earlier line.
        let (mut record, is_over) = sheet.play()?;
        if let Some((error, from_there)) = unread {
            let is_afterword = (is_over || words::says_unfinished(from_there[0].rest(0)))
                && from_there.iter().all(|line| line.cells().next().is_none());
            if !is_afterword {
                return Err(error.into());
            }
        }
        if !has_players && !sheet.has_moves() {
            let last = text.trim_end().lines().count();
            return Err(TranscriptError::new(last, TranscriptFault::NoGame).into());
        }
        if let Some(date) = settings.date {
            record.set_note("date", date.to_string().into());
        }
        if !title.is_empty() {
            record.set_note("title", title.join(" ").into());
        }
        Ok(record)
    }
}

/// Takes out the lines of words above the first move that have no cell, no answer and no `key:`.
fn take_title<'a>(lines: &mut Vec<Line<'a>>) -> Vec<&'a str> {
    let is_of_a_move = |line: &Line, at| {
        let word = line.token(at);
        WrittenResult::of(word).is_some() || words::is_resignation(word)
    };
    let mut is_above_the_moves = true;
    let mut title = Vec::new();
    lines.retain(|line| {
        let tokens = || 0..line.len();
        let has_cell = line.cells().next().is_some();
        let has_key = tokens().any(|at| line.has_sign(at, ":") && line.digits(at + 1).is_none());
        let is_move = tokens().any(|at| is_of_a_move(line, at)) || has_cell && !has_key;
        is_above_the_moves &= !is_move || head::is_setting(line);
        let has_words =
            tokens().filter_map(|at| line.word(at)).any(|word| !words::is_numbering(word));
        let is_title =
            is_above_the_moves && has_words && !has_cell && !has_key && !head::is_setting(line);
        if is_title {
            title.push(line.rest(0));
        }
        !is_title
    });
    title
}
