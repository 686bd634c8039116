//! One player's machine: a home folder, and the program running in it with `--plain`.

use std::io::{BufRead, BufReader, PipeReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use crate::moves::{files_in, is_question, reply};

/// Only a hang takes this long, however busy the machine.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// What one run of the program has said, and how much is still to be typed for it.
struct Dialogue {
    home: PathBuf,
    input: ChildStdin,
    lines: Vec<String>,
    has_ended: bool,
    unanswered: Option<String>,
    answers_left: usize,
}

impl Dialogue {
    fn type_line(&mut self, line: &str) {
        self.lines.push(format!("> {line}"));
        // A program that has been killed takes no input, and the test finds that out by its output.
        let _ = self.input.write_all(format!("{line}\n").as_bytes());
    }

    fn answer(&mut self) {
        if self.answers_left > 0
            && let Some(question) = self.unanswered.take()
            && let Some(line) = reply(&self.home, &question)
        {
            self.answers_left -= 1;
            self.type_line(&line);
        }
    }
}

struct Run {
    child: Child,
    dialogue: Arc<(Mutex<Dialogue>, Condvar)>,
}

impl Run {
    fn start(home: &Path, words: &[&str]) -> Self {
        let (output, writer) = std::io::pipe().unwrap();
        let mut child = Command::new(env!("CARGO_BIN_EXE_seabattle"))
            .args(words)
            .arg("--plain")
            .current_dir(home)
            .env("SEABATTLE_HOME", home)
            .env("LC_ALL", "en_US.UTF-8")
            .env_remove("LANGUAGE")
            .stdin(Stdio::piped())
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .spawn()
            .unwrap();
        let dialogue = Dialogue {
            home: home.into(),
            input: child.stdin.take().unwrap(),
            lines: vec![format!("$ {}", words.join(" "))],
            has_ended: false,
            unanswered: None,
            answers_left: 0,
        };
        let dialogue = Arc::new((Mutex::new(dialogue), Condvar::new()));
        let shared = dialogue.clone();
        thread::spawn(move || listen(output, &shared.0, &shared.1));
        Self { child, dialogue }
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn listen(output: PipeReader, dialogue: &Mutex<Dialogue>, changed: &Condvar) {
    for line in BufReader::new(output).lines().map_while(Result::ok) {
        let mut dialogue = dialogue.lock().unwrap();
        if is_question(&line) {
            dialogue.unanswered = Some(line.clone());
        }
        dialogue.lines.push(line);
        dialogue.answer();
        changed.notify_all();
    }
    dialogue.lock().unwrap().has_ended = true;
    changed.notify_all();
}

pub struct Machine {
    run: Run,
    home: TempDir,
    /// The lines before this one have been passed by [`Machine::expect`].
    cursor: usize,
}

impl Machine {
    pub fn run(words: &[&str]) -> Self {
        let home = TempDir::new().unwrap();
        Self { run: Run::start(home.path(), words), home, cursor: 0 }
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    #[cfg(target_os = "linux")]
    pub fn pid(&self) -> u32 {
        self.run.child.id()
    }

    /// Ends the program with SIGKILL.
    pub fn kill(&mut self) {
        self.run.child.kill().unwrap();
        self.run.child.wait().unwrap();
    }

    /// Runs another command in the same home, after killing the last if it still runs.
    pub fn restart(&mut self, words: &[&str]) {
        self.kill();
        self.run = Run::start(self.home.path(), words);
        self.cursor = 0;
    }

    fn dialogue(&self) -> MutexGuard<'_, Dialogue> {
        self.run.dialogue.0.lock().unwrap()
    }

    /// Waits until the condition holds, the program ends or the time is up.
    fn wait(&self, time: Duration, is_met: impl Fn(&Dialogue) -> bool) {
        let goes_on = |dialogue: &mut Dialogue| !dialogue.has_ended && !is_met(dialogue);
        drop(self.run.dialogue.1.wait_timeout_while(self.dialogue(), time, goes_on).unwrap());
    }

    pub fn type_line(&self, line: &str) {
        self.dialogue().type_line(line);
    }

    /// From now on so many questions for a fleet or a move are answered.
    pub fn answer(&self, count: usize) {
        let mut dialogue = self.dialogue();
        dialogue.answers_left = count;
        dialogue.answer();
    }

    pub fn play_on(&self) {
        self.answer(usize::MAX);
    }

    /// Whether a question for a fleet or a move is open.
    pub fn is_asking(&self) -> bool {
        self.dialogue().unanswered.is_some()
    }

    /// All that this run has said, with what was typed.
    pub fn transcript(&self) -> String {
        self.dialogue().lines.join("\n")
    }

    /// Waits for the next line that has this text, and gives it.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> String {
        let cursor = self.cursor;
        let is_wanted = |line: &String| line.contains(text) && !line.starts_with(['>', '$']);
        let find = |dialogue: &Dialogue| dialogue.lines[cursor..].iter().position(is_wanted);
        self.wait(PATIENCE, |dialogue| find(dialogue).is_some());
        let found = find(&self.dialogue());
        let Some(offset) = found else { panic!("no {text:?} in:\n{}", self.transcript()) };
        self.cursor += offset + 1;
        self.dialogue().lines[self.cursor - 1].clone()
    }

    /// Waits for so many more lines, or for this long at most.
    pub fn let_run(&self, lines: usize, time: Duration) {
        let wanted = self.dialogue().lines.len() + lines;
        self.wait(time, |dialogue| dialogue.lines.len() >= wanted);
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> Option<i32> {
        self.wait(PATIENCE, |_| false);
        let has_ended = self.dialogue().has_ended;
        assert!(has_ended, "it still runs:\n{}", self.transcript());
        self.run.child.wait().unwrap().code()
    }

    #[track_caller]
    pub fn expect_failure(&mut self, reason: &str) {
        self.expect(reason);
        assert_eq!(self.exit_status(), Some(1), "{}", self.transcript());
    }

    #[track_caller]
    pub fn quit(&mut self) {
        self.type_line("quit");
        assert_eq!(self.exit_status(), Some(0), "{}", self.transcript());
    }

    pub fn journals(&self) -> Vec<PathBuf> {
        files_in(&self.home().join("network"), "jsonl")
    }

    /// The texts of the saved games.
    pub fn records(&self) -> Vec<String> {
        let paths = files_in(&self.home().join("games"), "json");
        paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
    }
}
