//! The full-screen game: an input becomes an action, an action changes state, and drawing only reads.

mod action;
mod app;
mod canvas;
mod context;
mod events;
mod film;
mod guards;
mod input;
mod keyboard;
mod keys;
mod painter;
mod palette;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod widgets;

use std::io::{self, Write};
use std::time::Instant;

pub use context::Context;
use events::{Events, LoopEvent};
pub use film::film;
use terminal::Console;

use self::app::App;
use crate::opening::Opening;
use crate::session::SessionOptions;

/// How the game came to an end.
pub enum Exit {
    Quit,
    /// By this signal, which the caller should now die of.
    Signal(i32),
}

/// Runs the game until it ends. `open` is called before the terminal is touched.
pub fn run<E: From<io::Error>>(
    mut context: Context,
    open: impl FnOnce(SessionOptions) -> Result<Opening, E>,
) -> Result<Exit, E> {
    let events = Events::new();
    context.waker = events.waker();
    let opening = open(context.session_options())?;
    events.listen()?;
    let mut app = App::new(context, opening).map_err(io::Error::other)?;
    let mut console = Console::enter()?;
    let exit = main_loop(&mut app, &mut console, &events);
    drop(console);
    for line in &app.context.parting_lines {
        // The terminal may be gone by now.
        let _ = writeln!(io::stdout(), "{}", app.context.look.spell(line));
    }
    Ok(exit?)
}

fn main_loop(app: &mut App, console: &mut Console, events: &Events) -> io::Result<Exit> {
    let mut waiting = None;
    while app.is_running() {
        if waiting.is_none() {
            console.set_mouse(app.context.settings.mouse.is_on());
            let mut frame = console.blank_frame();
            app.show(&mut frame);
            console.show(frame, app.context.drawn.cursor)?;
            if std::mem::take(&mut app.context.owes_bell) {
                let mut output = io::stdout();
                output.write_all(b"\x07")?;
                output.flush()?;
            }
        }
        let event = waiting.take().unwrap_or_else(|| events.next(app.deadline()));
        // A click is aimed at what is on the screen, so only these are drawn once for a burst.
        let comes_in_bursts = event.comes_in_bursts();
        match event {
            LoopEvent::Input(input, at) => app.handle(input, at),
            LoopEvent::Wake | LoopEvent::Resized => {}
            LoopEvent::Suspend(stop) => {
                console.suspend(stop);
                app.cover(Instant::now());
                waiting = Some(LoopEvent::Continued);
                continue;
            }
            LoopEvent::Continued => console.resume()?,
            LoopEvent::Ended(exit) => return Ok(exit),
        }
        app.tick(Instant::now());
        if comes_in_bursts {
            waiting = events.ready();
        }
    }
    Ok(Exit::Quit)
}
