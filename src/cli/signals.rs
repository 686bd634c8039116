//! Signals, for the commands that have no screen to handle them.

use std::io;

use crate::arena::protocol::Processes;

/// Bots run in process groups of their own, so a signal such as Ctrl-C would not reach them.
///
/// # Errors
///
/// The system refuses the handlers.
#[cfg(unix)]
pub fn kill_bots_on_signal(processes: &Processes) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let processes = processes.clone();
    std::thread::spawn(move || {
        let signal = signals.forever().next().unwrap_or(SIGTERM);
        processes.kill_all();
        signal_hook::low_level::emulate_default_handler(signal)
    });
    Ok(())
}

/// Elsewhere a bot shares the console, and so gets Ctrl-C itself.
#[cfg(not(unix))]
pub fn kill_bots_on_signal(_: &Processes) -> io::Result<()> {
    Ok(())
}
