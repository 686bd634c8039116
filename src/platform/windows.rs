//! Windows. `unix.rs` says what each item is for.

use std::fs::{File, OpenOptions};
use std::io;
use std::path::PathBuf;
use std::process::Command;

use etcetera::BaseStrategy;

use super::{SuspendScope, SystemEvent};

pub const HAS_TRUE_COLOUR: bool = true;
pub const KEYS_ARE_BYTES: bool = false;
pub const ALT_GR_IS_CTRL_ALT: bool = true;
/// Here the option would let two programs share a port.
pub const REUSES_ADDRESSES: bool = false;
pub const WINDOW_CLOSES_WITH_PROGRAM: bool = true;
pub const KEYBOARD_FILE: &str = "CONIN$";

pub fn settings_folder(base: &impl BaseStrategy) -> PathBuf {
    base.config_dir()
}

/// A user's own folders are private already.
pub fn private_file() -> OpenOptions {
    File::options()
}

pub fn sync(file: &File) -> io::Result<()> {
    const INVALID_FUNCTION: i32 = 1;
    const NOT_SUPPORTED: i32 = 50;
    match file.sync_data() {
        Err(error) if matches!(error.raw_os_error(), Some(INVALID_FUNCTION | NOT_SUPPORTED)) => {
            Ok(())
        }
        synced => synced,
    }
}

/// The standard library can't tell yet.
pub fn has_been_removed(_: &File) -> bool {
    false
}

/// A program shares the console, and so gets Ctrl-C itself.
pub fn start_own_group(_: &mut Command) {}

pub fn kill_group(leader: u32) {
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
}

pub fn survive_file_size_limit() {}

pub fn before_dying(_: impl FnOnce() + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub fn die_of(_: i32) {}

pub fn watch_system(_: impl Fn(SystemEvent) + Clone + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub fn can_suspend() -> bool {
    false
}

pub fn suspend(_: SuspendScope) {}
