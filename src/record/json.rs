//! JSON as people type it, with errors that keep their place.

use std::iter::Peekable;
use std::str::Chars;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::error::Category;

use super::{JsonFault, ReadError, encoding};
use crate::rules::spec::Count;

/// Turns a file into strict JSON, as the readers of this module do before they parse one.
///
/// The file may be in UTF-8 or UTF-16. Comments, code fences and trailing commas go, and curly
/// quotes become straight. Line breaks stay, so that errors name the right line. It takes a file of
/// any size, and does not check that the result parses.
///
/// ```
/// let typed = "[1, 2,] // two of them".as_bytes();
/// assert_eq!(seabattle::record::to_strict_json(typed)?.trim(), "[1, 2 ]");
/// # Ok::<(), seabattle::record::ReadError>(())
/// ```
///
/// # Errors
///
/// The file is empty, or is not text.
pub fn to_strict_json(bytes: &[u8]) -> Result<String, ReadError> {
    Ok(strict(&encoding::decode_any_size(bytes)?))
}

/// [`to_strict_json`], within the limit on a file's size.
pub(super) fn text(bytes: &[u8]) -> Result<String, ReadError> {
    Ok(strict(&encoding::decode(bytes)?))
}

fn strict(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    // The place in `out` of a comma that nothing has followed yet.
    let mut last_comma = None;
    while let Some(c) = chars.next() {
        match c {
            '/' if chars.peek() == Some(&'/') => while chars.next_if(|&c| c != '\n').is_some() {},
            '/' if chars.next_if_eq(&'*').is_some() => blank_block_comment(&mut chars, &mut out),
            // The fence of a code block, from a message or a web page.
            '`' => while chars.next_if(|&c| c == '`' || c.is_ascii_alphabetic()).is_some() {},
            '\n' => out.push(c),
            _ if c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}') => out.push(' '),
            _ => {
                if let (Some(comma), ']' | '}') = (last_comma, c) {
                    out.replace_range(comma..=comma, " ");
                }
                last_comma = (c == ',').then_some(out.len());
                match c {
                    '"' => copy_string(&mut chars, &['"'], &mut out),
                    '“' | '”' | '„' | '«' => {
                        copy_string(&mut chars, &['”', '“', '»', '"'], &mut out)
                    }
                    _ => out.push(c),
                }
            }
        }
    }
    out
}

/// Replaces a comment whose `/*` has been read with spaces, and keeps its line breaks.
fn blank_block_comment(chars: &mut Peekable<Chars<'_>>, out: &mut String) {
    while let Some(c) = chars.next() {
        if c == '*' && chars.next_if_eq(&'/').is_some() {
            break;
        }
        out.push(if c == '\n' { c } else { ' ' });
    }
}

/// Copies a string whose opening quote has been read, up to any of `closers`.
fn copy_string(chars: &mut impl Iterator<Item = char>, closers: &[char], out: &mut String) {
    out.push('"');
    while let Some(c) = chars.next() {
        match c {
            _ if closers.contains(&c) => return out.push('"'),
            '\\' => {
                out.push(c);
                if let Some(escaped) = chars.next() {
                    out.push(escaped);
                }
            }
            '\t' => out.push_str("\\t"),
            _ => out.push(c),
        }
    }
}

/// Parses strict JSON. An error has the line, the column and the path of keys.
pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    // Keeping track of the path is slow, so only a file that fails is read that way.
    serde_json::from_str(text).map_err(|error| {
        let mut input = serde_json::Deserializer::from_str(text);
        let traced = serde_path_to_error::deserialize::<_, T>(&mut input).err();
        let path = traced.map(|traced| traced.path().to_string()).unwrap_or_default();
        let path = path.trim_end_matches(['.', '?']).to_owned();
        let (line, column) = (error.line(), error.column().max(1));
        ReadError::Json { line, column, path, fault: fault(&error) }
    })
}

/// serde gives its causes only as English text, with the names in backquotes.
fn fault(error: &serde_json::Error) -> JsonFault {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let mut quoted = message.split('`').skip(1).step_by(2).map(str::to_owned);
    let first = quoted.next().unwrap_or_default();
    match error.classify() {
        Category::Eof => JsonFault::Truncated,
        Category::Syntax | Category::Io => JsonFault::Syntax(message.into()),
        _ if message.starts_with("missing field") => JsonFault::MissingKey { key: first },
        _ if message.starts_with("duplicate field") => JsonFault::RepeatedKey { key: first },
        _ if message.starts_with("unknown ") => {
            JsonFault::UnknownWord { word: first, known: quoted.collect() }
        }
        Category::Data => JsonFault::WrongValue(message.into()),
    }
}

/// What a file says that it is. It is read first, since a later version may differ in all else.
#[derive(Deserialize)]
#[serde(expecting = "keys and values in braces")]
pub(super) struct Header {
    format: Option<Value>,
    version: Option<Value>,
}

impl Header {
    /// The header of an object that is already parsed.
    pub(super) fn of(value: &Value) -> Self {
        Self { format: value.get("format").cloned(), version: value.get("version").cloned() }
    }

    /// Refuses another format, or a version later than `latest`. Either key may be left out.
    pub(super) fn expect(&self, expected: &'static str, latest: usize) -> Result<(), ReadError> {
        let is_expected = |name: &str| name.trim().eq_ignore_ascii_case(expected);
        if self.format.as_ref().is_some_and(|format| !format.as_str().is_some_and(is_expected)) {
            return Err(ReadError::WrongFormat { expected });
        }
        match self.version.as_ref().and_then(Count::from_value) {
            Some(Count(0)) => Err(ReadError::WrongFormat { expected }),
            Some(Count(version)) if version > latest => Err(ReadError::LaterVersion(version)),
            _ => Ok(()),
        }
    }
}
