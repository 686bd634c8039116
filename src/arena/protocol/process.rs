//! Another program, which can neither block the referee nor outlive it.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::BotFault;
use super::lines::{Line, read_line};
use crate::arena::BotOptions;
use crate::printable::printable;

/// How long a bot may take over `quit`, to save what it has learnt.
const TIME_TO_QUIT: Duration = Duration::from_millis(500);
/// How much of one run's standard error is logged.
const LOGGED_ERROR_BYTES: usize = 1 << 20;

/// Where dialogues are written down, if anywhere.
#[derive(Clone, Default)]
pub struct DialogueLog(Option<Arc<File>>);

impl DialogueLog {
    pub fn to(file: File) -> Self {
        Self(Some(Arc::new(file)))
    }

    fn note(&self, process: u32, sign: char, line: &str) {
        if let Some(mut file) = self.0.as_deref() {
            // One write, so that lines of different bots don't mix. A full disk ends no match.
            let _ = file.write_all(format!("{process} {sign} {}\n", printable(line)).as_bytes());
        }
    }
}

/// The bots that are running, for whoever has to end the program in a hurry.
#[derive(Clone, Default)]
pub struct Processes(Arc<Mutex<Running>>);

#[derive(Default)]
struct Running {
    ids: HashSet<u32>,
    closed: bool,
}

impl Processes {
    fn with<T>(&self, act: impl FnOnce(&mut Running) -> T) -> T {
        act(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        self.with(|running| {
            if running.closed {
                return Err(io::ErrorKind::Interrupted.into());
            }
            command.spawn().inspect(|child| running.ids.extend([child.id()]))
        })
    }

    /// Kills every bot, and lets no more start.
    pub fn kill_all(&self) {
        self.with(|running| {
            running.closed = true;
            running.ids.drain().for_each(kill_group);
        });
    }
}

/// A bot leads its own process group, so this reaches whatever it has started too.
fn kill_group(leader: u32) {
    #[cfg(unix)]
    if let Some(leader) = leader.try_into().ok().and_then(rustix::process::Pid::from_raw) {
        let _ = rustix::process::kill_process_group(leader, rustix::process::Signal::KILL);
    }
    #[cfg(not(unix))]
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
}

pub struct Process {
    child: Child,
    questions: Sender<String>,
    answers: Receiver<Line>,
    log: DialogueLog,
    processes: Processes,
}

impl Process {
    pub fn start(words: &[String], bot_options: &BotOptions) -> Result<Self, BotFault> {
        let (log, processes) = (bot_options.log.clone(), bot_options.processes.clone());
        let mut command = Command::new(words.first().map_or("", String::as_str));
        command.args(words.iter().skip(1)).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(if log.0.is_some() { Stdio::piped() } else { Stdio::null() });
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child =
            processes.spawn(&mut command).map_err(|it| BotFault::NotStarted(it.to_string()))?;

        // A pipe to a bot that has stopped reading fills up, so only this thread waits on it.
        let (questions, to_write) = mpsc::channel::<String>();
        if let Some(mut input) = child.stdin.take() {
            thread::spawn(move || {
                to_write.iter().try_for_each(|line| input.write_all(line.as_bytes()))
            });
        }
        let (heard, answers) = mpsc::sync_channel(1);
        if let Some(mut output) = child.stdout.take().map(BufReader::new) {
            thread::spawn(
                move || while heard.send(read_line(&mut output).unwrap_or(Line::End)).is_ok() {},
            );
        }
        if let Some(errors) = child.stderr.take() {
            let (log, id) = (log.clone(), child.id());
            thread::spawn(move || log_errors(BufReader::new(errors), &log, id));
        }
        Ok(Self { child, questions, answers, log, processes })
    }

    pub fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    /// A bot that has gone is found out at its next answer.
    pub fn say(&self, line: &str) {
        self.log.note(self.child.id(), '>', line);
        let _ = self.questions.send(format!("{line}\n"));
    }

    pub fn listen(&self, time: Duration) -> Result<String, BotFault> {
        match self.answers.recv_timeout(time) {
            Ok(Line::Text(line)) => {
                self.log.note(self.child.id(), '<', &line);
                Ok(line)
            }
            Ok(Line::TooLong) => Err(BotFault::Flood),
            Ok(Line::End) | Err(RecvTimeoutError::Disconnected) => Err(BotFault::Died),
            Err(RecvTimeoutError::Timeout) => Err(BotFault::Late(time)),
        }
    }

    pub fn kill(&self) {
        if self.processes.with(|running| running.ids.remove(&self.child.id())) {
            kill_group(self.child.id());
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.say("quit");
        // Closes its input too, for a bot that reads to the end.
        self.questions = mpsc::channel().0;
        let _ = self.answers.recv_timeout(TIME_TO_QUIT);
        self.kill();
        let _ = self.child.wait();
    }
}

fn log_errors(mut errors: impl io::BufRead, log: &DialogueLog, id: u32) -> io::Result<u64> {
    let mut logged = 0;
    while logged < LOGGED_ERROR_BYTES {
        let line = match read_line(&mut errors)? {
            Line::Text(line) => line,
            Line::TooLong => "…".into(),
            Line::End => break,
        };
        log.note(id, '!', &line);
        logged += line.len() + 16;
    }
    io::copy(&mut errors, &mut io::sink())
}
