//! Another program, which can neither block the referee nor outlive it.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::BotFault;
use super::lines::{Line, read_line};
use crate::arena::BotOptions;
use crate::platform::{kill_group, start_own_group};
use crate::pool::lock;
use crate::user_text::printable;

/// How long a bot may take over `quit`, to save what it has learnt.
const TIME_TO_QUIT: Duration = Duration::from_millis(500);
/// How much of one run's standard error is logged.
const LOGGED_ERROR_BYTES: usize = 1 << 20;

/// Where dialogues are written down, if anywhere.
#[derive(Clone, Default)]
pub struct DialogueLog(Option<Arc<File>>);

impl DialogueLog {
    /// A log that is written to this file.
    pub fn to(file: File) -> Self {
        Self(Some(Arc::new(file)))
    }

    /// The sign is `>` for a line to the bot, `<` for one from it, and `!` for its standard error.
    fn note(&self, process: u32, sign: char, line: &str) {
        if let Some(mut file) = self.0.as_deref() {
            // A single write keeps the lines of different bots from mixing. Its error is ignored,
            // because a full disk should not end a match.
            let _ = file.write_all(format!("{process} {sign} {}\n", printable(line)).as_bytes());
        }
    }
}

/// The bots that are running, so that all can be killed when the program has to end at once.
#[derive(Clone, Default)]
pub struct Processes(Arc<Mutex<Running>>);

#[derive(Default)]
struct Running {
    ids: HashSet<u32>,
    /// Whether new bots are refused.
    closed: bool,
}

impl Processes {
    fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let mut running = lock(&self.0);
        if running.closed {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let child = command.spawn()?;
        running.ids.insert(child.id());
        Ok(child)
    }

    /// Kills every bot, and lets no more start.
    pub fn kill_all(&self) {
        let mut running = lock(&self.0);
        running.closed = true;
        for id in running.ids.drain() {
            kill_group(id);
        }
    }
}

/// A running bot. Dropping it asks it to quit, and then kills it.
pub struct Process {
    child: Child,
    questions: Sender<String>,
    answers: Receiver<Line>,
    log: DialogueLog,
    processes: Processes,
}

impl Process {
    /// Starts the program that the first word names, with the other words as its arguments.
    pub fn start(words: &[String], bot_options: &BotOptions) -> Result<Self, BotFault> {
        let log = bot_options.log.clone();
        let processes = bot_options.processes.clone();
        let mut command = Command::new(words.first().map_or("", String::as_str));
        command.args(words.iter().skip(1)).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(if log.0.is_some() { Stdio::piped() } else { Stdio::null() });
        start_own_group(&mut command);
        let mut child = processes
            .spawn(&mut command)
            .map_err(|error| BotFault::NotStarted(error.to_string()))?;

        // Either pipe can block for ever, so each is served by a thread of its own.
        let (questions, to_write) = mpsc::channel();
        if let Some(input) = child.stdin.take() {
            thread::spawn(move || write_questions(input, to_write));
        }
        let (heard, answers) = mpsc::sync_channel(1);
        if let Some(output) = child.stdout.take() {
            thread::spawn(move || read_answers(BufReader::new(output), heard));
        }
        if let Some(errors) = child.stderr.take() {
            let log = log.clone();
            let id = child.id();
            thread::spawn(move || log_errors(BufReader::new(errors), &log, id));
        }
        Ok(Self { child, questions, answers, log, processes })
    }

    /// Whether the program has not ended yet.
    pub fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    /// Sends a line without waiting. If the bot has gone, the next `listen` finds that out.
    pub fn say(&self, line: &str) {
        self.log.note(self.child.id(), '>', line);
        let _ = self.questions.send(format!("{line}\n"));
    }

    /// Waits for the bot's next line.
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

    /// Kills the bot and all that it has started.
    pub fn kill(&self) {
        if lock(&self.processes.0).ids.remove(&self.child.id()) {
            kill_group(self.child.id());
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.say("quit");
        // Dropping the sender closes the bot's input, which ends a bot that ignores `quit`.
        self.questions = mpsc::channel().0;
        let _ = self.answers.recv_timeout(TIME_TO_QUIT);
        self.kill();
        let _ = self.child.wait();
    }
}

fn write_questions(mut input: impl Write, questions: Receiver<String>) -> io::Result<()> {
    for line in questions {
        input.write_all(line.as_bytes())?;
    }
    Ok(())
}

/// Passes on the bot's lines until nobody listens any more.
fn read_answers(mut output: impl BufRead, answers: SyncSender<Line>) {
    loop {
        let line = read_line(&mut output).unwrap_or(Line::End);
        if answers.send(line).is_err() {
            return;
        }
    }
}

/// Logs a bot's standard error up to a limit. The rest is read and dropped, so that the bot never
/// blocks on a full pipe.
fn log_errors(mut errors: impl BufRead, log: &DialogueLog, id: u32) -> io::Result<u64> {
    let mut logged = 0;
    while logged < LOGGED_ERROR_BYTES {
        let line = match read_line(&mut errors)? {
            Line::Text(line) => line,
            Line::TooLong => "…".into(),
            Line::End => break,
        };
        log.note(id, '!', &line);
        // The 16 stands for the id and sign, so that empty lines count too.
        logged += line.len() + 16;
    }
    io::copy(&mut errors, &mut io::sink())
}
