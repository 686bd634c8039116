//! Transcripts: games as people note them down.
//!
//! The text is cut into lines of words, numbers and signs. The head gives the rules and
//! the players, and each of the entries after it is played on the sheet as it is read.

mod entries;
mod error;
mod head;
mod letters;
mod line;
mod names;
mod settings;
mod sheet;
mod ships;
mod words;

pub use error::{TranscriptError, TranscriptFault, Uncovered};

use self::entries::Entries;
use self::head::Head;
use self::letters::Letters;
use self::line::Line;
use self::settings::Settings;
use self::sheet::Sheet;
use super::{Name, ReadError, Record, encoding};

/// The most shots in a transcript. A classic game has at most 200 that are not wasted.
pub const MAX_TRANSCRIPT_SHOTS: usize = 1000;

/// Whether a file is to be read as a transcript. One that is meant as JSON is not, however damaged.
pub fn is_transcript(bytes: &[u8]) -> bool {
    encoding::decode(bytes).is_ok_and(|text| !is_meant_as_json(&text))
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
    /// assert_eq!(record.check_partial()?.unwrap().table().log().len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The file is not text, or has a [line](ReadError::Transcript) that can't be read or played.
    pub fn read_transcript(bytes: &[u8], unnamed: &[Name; 2]) -> Result<Self, ReadError> {
        let text = line::tidied(&encoding::decode(bytes)?);
        let lines = Line::all_of(&text);
        let settings = Settings::read(&lines)?;
        let letters = Letters::of(&lines, &settings);
        let (head, rest) = Head::read(&lines, &settings.rules, letters, unnamed)?;
        let has_players = !head.is_empty();
        let mut sheet = Sheet::new(head, &settings.rules, letters.labels(), unnamed)?;
        for line in rest {
            let on_this_line = |fault| TranscriptError::new(line.number, fault);
            if settings::is_setting(line) || ships::has_whole_fleet(line, letters, &settings.rules)
            {
                return Err(on_this_line(TranscriptFault::BelongsInHead).into());
            }
            let mut entries = Entries::new(line, letters);
            while let Some(entry) = entries.next(sheet.names()).map_err(on_this_line)? {
                sheet.enter(line.number, entry)?;
            }
        }
        if !has_players && !sheet.has_moves() {
            let last = lines.last().map_or(1, |line| line.number);
            return Err(TranscriptError::new(last, TranscriptFault::NoGame).into());
        }
        let mut record = sheet.into_record()?;
        if let Some(date) = settings.date {
            record.set_note("date", date.to_string().into());
        }
        Ok(record)
    }
}
