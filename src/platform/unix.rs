//! Linux and macOS.

use std::fs::{self, File, OpenOptions};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::{io, thread};

use etcetera::BaseStrategy;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{self, Pid, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::{SuspendScope, SystemEvent};

/// Whether a terminal that says nothing of itself has true colour.
pub const HAS_TRUE_COLOUR: bool = false;
/// Whether the terminal sends keys as a stream of bytes, and not as events.
pub const KEYS_ARE_BYTES: bool = true;
/// Whether AltGr is reported as Ctrl with Alt.
pub const ALT_GR_IS_CTRL_ALT: bool = false;
/// Whether a listener has to ask for a port that was closed a moment ago.
pub const REUSES_ADDRESSES: bool = true;
/// Whether a program that is started by a double click gets a window which closes when it ends.
pub const WINDOW_CLOSES_WITH_PROGRAM: bool = false;
/// The file that gives the keys when standard input is a pipe.
pub const KEYBOARD_FILE: &str = "/dev/tty";

/// The folder in which programs keep their settings.
pub fn settings_folder(base: &impl BaseStrategy) -> PathBuf {
    // On macOS the configuration folder is for property lists only.
    if cfg!(target_os = "macos") { base.data_dir() } else { base.config_dir() }
}

/// Options for a new file that only its owner can read.
pub fn private_file() -> OpenOptions {
    let mut options = File::options();
    options.mode(0o600);
    options
}

/// Puts what was written on the disk. Some file systems, such as a Mac's shared folders, have no way
/// to be asked, and then do so in their own time.
pub fn sync(file: &File) -> io::Result<()> {
    let unsupported = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::INVAL, Errno::NOTTY, Errno::NOSYS];
    match file.sync_data() {
        Err(error)
            if Errno::from_io_error(&error).is_some_and(|code| unsupported.contains(&code)) =>
        {
            Ok(())
        }
        synced => synced,
    }
}

/// Whether an open file no longer has a name in any folder.
pub fn has_been_removed(file: &File) -> bool {
    file.metadata().is_ok_and(|file| file.nlink() == 0)
}

/// Makes a program lead a group of its own, which [`kill_group`] can end as a whole.
pub fn start_own_group(command: &mut Command) {
    command.process_group(0);
}

/// Kills a program and whatever it has started.
pub fn kill_group(leader: u32) {
    if let Some(leader) = leader.try_into().ok().and_then(Pid::from_raw) {
        let _ = process::kill_process_group(leader, Signal::KILL);
    }
}

/// The signals that would end the program. Catching one that it was told to ignore, as `nohup`
/// does, would make that one end it too.
fn ending_signals() -> impl Iterator<Item = i32> {
    let ignored = ignored_on_linux().unwrap_or_else(ignored_by_a_child);
    [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(move |signal| !ignored.contains(signal))
}

/// The signals that this process ignores, where the system lists them.
fn ignored_on_linux() -> Option<Vec<i32>> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    let mask = u128::from_str_radix(mask.trim(), 16).ok()?;
    Some((1..32).filter(|signal| mask >> (signal - 1) & 1 == 1).collect())
}

/// Elsewhere there is no safe way to ask. A child ignores the same signals, so one is tried out.
fn ignored_by_a_child() -> Vec<i32> {
    let survives = |signal: i32| {
        let trial = Command::new("/bin/sh").args(["-c", &format!("kill -{signal} $$")]).status();
        trial.is_ok_and(|status| status.success())
    };
    let mut ignored: Vec<_> =
        [SIGHUP, SIGINT].into_iter().filter(|&signal| survives(signal)).collect();
    // Shells ignore these two together, and a trial of the second would dump a core.
    if ignored.contains(&SIGINT) {
        ignored.push(SIGQUIT);
    }
    ignored
}

/// Makes a limit on the size of files fail a save, rather than end the program.
pub fn survive_file_size_limit() {
    let _ = signal_hook::flag::register(SIGXFSZ, Default::default());
}

/// Calls `tidy_up` before the program dies of a signal such as Ctrl-C.
pub fn before_dying(tidy_up: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new(ending_signals())?;
    thread::spawn(move || {
        let signal = signals.forever().next().unwrap_or(SIGTERM);
        tidy_up();
        die_of(signal);
    });
    Ok(())
}

/// Ends the program as if it had never caught this signal.
pub fn die_of(signal: i32) {
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

/// From now on, passes signals and the closing of the window to `tell`, on other threads.
pub fn watch_system(tell: impl Fn(SystemEvent) + Clone + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new(ending_signals().chain([SIGCONT, SIGTSTP, SIGWINCH]))?;
    let tell_of_hangup = tell.clone();
    thread::spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGWINCH => tell(SystemEvent::Resized),
                SIGTSTP => tell(SystemEvent::Suspend),
                SIGCONT => tell(SystemEvent::Continued),
                _ => tell(SystemEvent::Ended(signal)),
            }
        }
    });
    // A closed window sends SIGHUP only to the programs that it controls.
    thread::spawn(move || {
        let output = io::stdout();
        let mut watched = [PollFd::new(&output, PollFlags::empty())];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            tell_of_hangup(SystemEvent::Ended(SIGHUP));
        }
    });
    Ok(())
}

/// Whether there is a shell that could continue the program. A shell with jobs puts each in a group
/// of its own, so there is none above a program that is still in its session's first group.
pub fn can_suspend() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Stops the program, and returns when it is continued.
pub fn suspend(scope: SuspendScope) {
    let _ = match scope {
        SuspendScope::Job => process::kill_current_process_group(Signal::STOP),
        SuspendScope::Process => process::kill_process(process::getpid(), Signal::STOP),
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_synced_still_counts_as_written() {
        let pipe = File::from(std::os::fd::OwnedFd::from(io::pipe().unwrap().1));
        assert!(pipe.sync_data().is_err() && sync(&pipe).is_ok());
    }

    /// It runs itself again with the hangup ignored.
    #[test]
    fn a_child_shows_which_signals_are_ignored() {
        const INSIDE: &str = "SEABATTLE_TEST_NOHUP";
        if std::env::var_os(INSIDE).is_some() {
            assert!(ignored_by_a_child().contains(&SIGHUP));
            assert!(ending_signals().all(|signal| signal != SIGHUP));
            return;
        }
        for signal in [SIGHUP, SIGINT] {
            let is_caught = ending_signals().any(|caught| caught == signal);
            assert_ne!(ignored_by_a_child().contains(&signal), is_caught);
        }
        let again = Command::new("sh")
            .args(["-c", "trap '' HUP; exec \"$0\" a_child_shows_which"])
            .arg(std::env::current_exe().unwrap())
            .env(INSIDE, "1")
            .output();
        assert!(String::from_utf8_lossy(&again.unwrap().stdout).contains("1 passed"));
    }
}
