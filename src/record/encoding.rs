//! Bytes to text.

use encoding_rs::{Encoding, IBM866, KOI8_R, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

use super::ReadError;

/// The largest file that any reader takes.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// The words by which an eight-bit Russian encoding is known.
const RUSSIAN_WORDS: [&str; 8] =
    ["мимо", "ранил", "убил", "ранен", "убит", "попал", "промах", "правила"];

/// The file's text, with `\n` between lines and without invisible marks at its ends.
pub(super) fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    decode_any_size(bytes)
}

/// [`decode`], for a caller that has a limit of its own.
pub(super) fn decode_any_size(bytes: &[u8]) -> Result<String, ReadError> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((unmarked_encoding(bytes), 0));
    let (mut text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if damaged {
        let before = text.split('\u{fffd}').next().unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        text = old_russian_text(bytes).ok_or(ReadError::Encoding { line })?.into();
    }
    // DOS tools end a file with Ctrl-Z, and some editors add a second byte order mark.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    if text.contains("\0\0") || text.starts_with('\0') {
        return Err(ReadError::Encoding { line: 1 });
    }
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

/// Guesses the encoding of a file with no byte order mark. These formats are mostly ASCII and
/// Russian letters, which in UTF-16 have a 0 or a 4 in every second byte.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let is_high_half = |byte: &&u8| matches!(byte, 0 | 4);
    let halves = |first| bytes.iter().skip(first).step_by(2).filter(is_high_half).count();
    match (halves(0) * 4 > bytes.len(), halves(1) * 4 > bytes.len()) {
        (true, false) => UTF_16BE,
        (false, true) => UTF_16LE,
        _ => UTF_8,
    }
}

/// Decodes with the first eight-bit Russian encoding in which a word of the game appears, since
/// nothing else tells these encodings apart.
fn old_russian_text(bytes: &[u8]) -> Option<String> {
    for encoding in [WINDOWS_1251, KOI8_R, IBM866] {
        let text = encoding.decode_without_bom_handling(bytes).0;
        let lower = text.to_lowercase();
        if RUSSIAN_WORDS.iter().any(|word| lower.contains(word)) {
            return Some(text.into_owned());
        }
    }
    None
}
