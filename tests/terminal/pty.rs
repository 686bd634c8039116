//! The binary on a real pseudo-terminal, seen through a terminal emulator.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use seabattle::record::Record;

pub const BINARY: &str = env!("CARGO_BIN_EXE_seabattle");
/// Only a hang takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    pub master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    emulator: Arc<Mutex<(vt100::Parser, usize)>>,
    bells: Arc<AtomicUsize>,
}

#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Ok(found) => return found,
            Err(state) => assert!(start.elapsed() < PATIENCE, "{state}"),
        }
        // Looking takes the processor from the program, so a long wait looks less often.
        sleep(Duration::from_micros(250).max(start.elapsed() / 50));
    }
}

pub fn command(home: &Path, program: &str, words: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(words);
    command.cwd(home);
    command.env("SEABATTLE_HOME", home);
    command.env_remove("NO_COLOR");
    [("TERM", "xterm-256color"), ("LC_ALL", "C")]
        .into_iter()
        .for_each(|(name, value)| command.env(name, value));
    command
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

/// The only record in a home folder.
pub fn saved(home: &Path) -> (PathBuf, Record) {
    let paths = std::fs::read_dir(home.join("games")).unwrap().map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "json"))
        .collect();
    assert_eq!(paths.len(), 1);
    let mut record = Record::read(&std::fs::read(&paths[0]).unwrap()).unwrap();
    record.break_seal().unwrap();
    (paths[0].clone(), record)
}

impl Terminal {
    pub fn run(home: &Path, line: &str) -> Self {
        Self::spawn(command(home, BINARY, &line.split_whitespace().collect::<Vec<_>>()))
    }

    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let (child, mut output) =
            (pair.slave.spawn_command(command).unwrap(), pair.master.try_clone_reader().unwrap());
        let emulator = Arc::new(Mutex::new((vt100::Parser::new(24, 80, 1000), 0)));
        let bells = Arc::new(AtomicUsize::new(0));
        let rung = bells.clone();
        let fed = emulator.clone();
        thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(length @ 1..) = output.read(&mut bytes) {
                rung.fetch_add(
                    bytes[..length].iter().filter(|&&byte| byte == 7).count(),
                    Ordering::SeqCst,
                );
                let mut emulator = fed.lock().unwrap();
                emulator.0.process(&bytes[..length]);
                emulator.1 += length;
            }
        });
        Self {
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            emulator,
            bells,
        }
    }

    pub fn screen(&self) -> vt100::Screen {
        self.emulator.lock().unwrap().0.screen().clone()
    }

    pub fn bytes_written(&self) -> usize {
        self.emulator.lock().unwrap().1
    }

    pub fn bells(&self) -> usize {
        self.bells.load(Ordering::SeqCst)
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for one of some texts, and gives it.
    #[track_caller]
    pub fn any_of<'a>(&self, texts: &[&'a str]) -> &'a str {
        eventually(|| {
            let contents = self.screen().contents();
            texts
                .iter()
                .copied()
                .find(|text| contents.contains(text))
                .ok_or(format!("none of {texts:?} in\n{contents}"))
        })
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.any_of(&[text]);
        self
    }

    /// Waits for a spell without output that is longer than any pause in an animation.
    #[track_caller]
    pub fn expect_quiet(&mut self) -> &mut Self {
        eventually(|| {
            let before = self.bytes_written();
            sleep(Duration::from_millis(1200));
            (self.bytes_written() == before).then_some(()).ok_or("it keeps writing".into())
        });
        self
    }

    #[track_caller]
    pub fn lift_curtain(&mut self, name: &str) -> &mut Self {
        self.expect(&format!("I am {name}")).send(" ")
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.lock().unwrap().0.screen_mut().set_size(rows, cols);
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.id() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn wait(&mut self) -> ExitStatus {
        eventually(|| self.child.try_wait().unwrap().ok_or("it is still running".into()))
    }

    /// Waits for the terminal to be as a shell needs it.
    #[track_caller]
    pub fn expect_restored(&mut self) -> &mut Self {
        eventually(|| {
            let (screen, modes) =
                (self.screen(), format!("{:?}", self.master.get_termios().unwrap().local_flags));
            let taken = [
                screen.alternate_screen(),
                screen.hide_cursor(),
                screen.bracketed_paste(),
                screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None,
                !modes.contains("ICANON"),
            ];
            (taken == [false; 5]).then_some(()).ok_or(format!("{taken:?}"))
        });
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal(Signal::KILL).wait();
        }
    }
}
