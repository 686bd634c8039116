//! Taking over the terminal, and giving it back on every way out.
//!
//! Errors in giving it back are ignored: it may be gone, and each step still deserves a try.

use std::io::{self, Write, stdout};

use crossterm::cursor::{MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};

use super::painter::Painter;
use crate::platform::{self, SuspendScope};

/// The terminal while the game has it. Dropping this gives the terminal back.
pub struct Console {
    entered: bool,
    mouse: bool,
    painter: Painter,
}

impl Console {
    /// Takes over the terminal, and makes a panic on any thread give it back and end the program.
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // Otherwise another thread would go on drawing, or wait for this one for ever.
            std::process::exit(101);
        }));
        let mut console = Self { entered: false, mouse: false, painter: Painter::default() };
        console.resume()?;
        Ok(console)
    }

    /// Turns on raw mode and the alternate screen, at the start or after a suspension.
    pub fn resume(&mut self) -> io::Result<()> {
        // After a SIGSTOP the shell has set its own mode, while crossterm thinks it is still raw.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        self.painter.forget_screen();
        if !self.entered {
            self.entered = true;
            execute!(stdout(), EnterAlternateScreen)?;
            // The legacy Windows console refuses this.
            let _ = execute!(stdout(), EnableBracketedPaste);
        }
        Ok(())
    }

    /// A frame of the size that the window has now.
    pub fn blank_frame(&self) -> Buffer {
        Buffer::empty(window())
    }

    /// Shows a frame, and leaves the cursor where a screen reader should be.
    pub fn show(&mut self, frame: Buffer, cursor: Option<Position>) -> io::Result<()> {
        let mut output = stdout().lock();
        output.write_all(&self.painter.changes(frame, cursor)?)?;
        output.flush()
    }

    /// Turns the terminal's reports of the mouse on or off.
    pub fn set_mouse(&mut self, on: bool) {
        if self.mouse != on {
            self.mouse = on;
            let _ = if on {
                execute!(stdout(), EnableMouseCapture)
            } else {
                execute!(stdout(), DisableMouseCapture)
            };
        }
    }

    /// Gives the terminal back and stops the program, where that can be done. It returns when the
    /// program is continued.
    pub fn suspend(&mut self, scope: SuspendScope) {
        if platform::can_suspend() {
            self.leave();
            platform::suspend(scope);
        }
    }

    fn leave(&mut self) {
        if self.entered {
            self.entered = false;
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

/// The whole window. A serial line tells no size, and usually has the classic one.
fn window() -> Rect {
    match terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => Rect::new(0, 0, columns, rows),
        _ => Rect::new(0, 0, 80, 24),
    }
}

/// Puts the terminal back as the shell expects it.
fn restore() {
    let mut out = stdout();
    let _ = queue!(out, ResetColor);
    // Each line is erased by itself, because some terminals keep a cleared or abandoned screen in
    // their scrollback, and it may show a fleet.
    for row in (0..window().height).rev() {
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
            // Only the panic hook may give the terminal back.
            std::mem::forget(console);
            return;
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_on_any_thread"]);
        command.env(INSIDE, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = Vec::new();
        let _ = pair.master.try_clone_reader().unwrap().read_to_end(&mut output);
        let mut emulator = vt100::Parser::default();
        emulator.process(&output);
        let screen = emulator.screen();
        assert!(screen.contents().contains("on purpose"));
        assert!(!screen.alternate_screen());
        assert!(!screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(child.wait().unwrap().exit_code(), 101);
    }
}
