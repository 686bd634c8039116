//! All that differs between Unix and Windows. `unix.rs` and `windows.rs` offer the same items.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// What the system tells a program that has the whole screen.
#[cfg_attr(windows, expect(dead_code, reason = "Windows has no signals"))]
pub enum SystemEvent {
    Resized,
    Suspend,
    Continued,
    /// By this signal, which the program should die of once it has tidied up.
    Ended(i32),
}

/// What is stopped when the program is suspended.
pub enum SuspendScope {
    /// This program and any script that started it, as Ctrl-Z does outside raw mode.
    Job,
    /// This program alone.
    Process,
}

/// The words of a command, as this system's shell would take them, unless a quote is left open.
pub fn split_command(command: &str) -> Option<Vec<String>> {
    if cfg!(windows) {
        split_keeping_backslashes(command)
    } else {
        shell_words::split(command).ok()
    }
}

/// Splits at the spaces outside quotes. An apostrophe inside a word belongs to a folder's name.
fn split_keeping_backslashes(command: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    for character in command.chars() {
        match open_quote {
            Some(quote) if quote == character => open_quote = None,
            None if character.is_whitespace() => words.extend(word.take()),
            None if character == '"' || (character == '\'' && word.is_none()) => {
                open_quote = Some(character);
                word.get_or_insert_default();
            }
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.extend(word);
    open_quote.is_none().then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        for (command, words) in [
            (r"C:\bots\bot.exe  --fast", &[r"C:\bots\bot.exe", "--fast"][..]),
            (r#""C:\My bots\bot.exe" "" 'a b'"#, &[r"C:\My bots\bot.exe", "", "a b"]),
            (r"py C:\Users\O'Neil\bot.py", &["py", r"C:\Users\O'Neil\bot.py"]),
        ] {
            assert_eq!(split_keeping_backslashes(command).unwrap(), words);
        }
        assert_eq!(split_keeping_backslashes(r#""C:\bots"#), None);
    }
}
