//! All that differs between Unix and Windows. `unix.rs` and `windows.rs` offer the same items.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
mod words;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;
pub use words::split_command;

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
