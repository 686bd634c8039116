//! Taking over the terminal, and giving it back on every way out.
//!
//! Errors in giving it back are ignored: it may be gone, and each step still deserves a try.

use std::io::{self, stdout};

use crossterm::cursor::{MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

pub enum Stop {
    /// With any script that started this program, as Ctrl-Z does outside raw mode.
    Job,
    Process,
}

pub struct Console {
    entered: bool,
    mouse: bool,
}

impl Console {
    pub fn enter() -> io::Result<Self> {
        // Under NO_COLOR crossterm's colour commands wipe bold and reverse; the theme honours it.
        crossterm::style::force_color_output(true);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // Another thread would go on drawing, or wait for this one for ever.
            std::process::exit(101);
        }));
        let mut console = Self { entered: false, mouse: false };
        console.resume()?;
        Ok(console)
    }

    pub fn resume(&mut self) -> io::Result<()> {
        // After a SIGSTOP the shell has set its own mode, while crossterm thinks it is still raw.
        terminal::disable_raw_mode().and_then(|()| terminal::enable_raw_mode())?;
        if !std::mem::replace(&mut self.entered, true) {
            execute!(stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
            // The legacy Windows console refuses this.
            let _ = execute!(stdout(), EnableBracketedPaste);
        }
        Ok(())
    }

    pub fn set_mouse(&mut self, on: bool) {
        if std::mem::replace(&mut self.mouse, on) != on {
            let _ = if on {
                execute!(stdout(), EnableMouseCapture)
            } else {
                execute!(stdout(), DisableMouseCapture)
            };
        }
    }

    /// Returns when the program is continued.
    pub fn suspend(&mut self, stop: Stop) {
        #[cfg(unix)]
        {
            use rustix::process::{Signal, getpid, kill_current_process_group, kill_process};
            self.leave();
            let _ = match stop {
                Stop::Job => kill_current_process_group(Signal::STOP),
                Stop::Process => kill_process(getpid(), Signal::STOP),
            };
        }
    }

    fn leave(&mut self) {
        if std::mem::take(&mut self.entered) {
            restore();
        }
        self.mouse = false;
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.leave();
    }
}

fn restore() {
    let mut out = stdout();
    let _ = queue!(out, ResetColor);
    // Line by line, since some terminals keep a cleared or abandoned screen in their scrollback.
    for row in (0..terminal::size().map_or(0, |(_, rows)| rows)).rev() {
        let _ = queue!(out, MoveTo(0, row), Clear(ClearType::CurrentLine));
    }
    let _ = execute!(out, DisableMouseCapture);
    let _ = execute!(out, DisableBracketedPaste);
    let _ = execute!(out, LeaveAlternateScreen, Show);
    let _ = terminal::disable_raw_mode();
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// It runs itself again on a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_on_any_thread_gives_the_terminal_back() {
        const INSIDE: &str = "SEABATTLE_TEST_PANIC";
        if std::env::var_os(INSIDE).is_some() {
            let mut console = super::Console::enter().unwrap();
            console.set_mouse(true);
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
            return std::mem::forget(console);
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_on_any_thread"]);
        [(INSIDE, "1"), ("RUST_BACKTRACE", "0")]
            .into_iter()
            .for_each(|(name, value)| command.env(name, value));
        let (mut child, mut output) = (pair.slave.spawn_command(command).unwrap(), Vec::new());
        drop(pair.slave);
        let _ = pair.master.try_clone_reader().unwrap().read_to_end(&mut output);
        let mut emulator = vt100::Parser::default();
        emulator.process(&output);
        let screen = emulator.screen();
        assert!(
            screen.contents().contains("on purpose")
                && !screen.alternate_screen()
                && !screen.bracketed_paste()
        );
        assert_eq!(
            (screen.mouse_protocol_mode(), child.wait().unwrap().exit_code()),
            (vt100::MouseProtocolMode::None, 101)
        );
    }
}
