//! The commands that need no terminal, through the binary.

#![cfg(test)]

mod analysis;
mod arena;
mod basics;
#[path = "../effort/mod.rs"]
mod effort;
mod export;
mod house;
mod inputs;
mod layers;
mod matched;
mod paper;
mod plain;
mod results;
mod resume;
mod secrecy;
mod spare;
mod tournament;
mod training;
mod transcripts;
mod typed;

use serde_json::Value;

struct Ran {
    status: i32,
    out: String,
    errors: String,
}

impl Ran {
    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.errors))
    }

    #[track_caller]
    fn fails(&self, status: i32, saying: &str) {
        assert!(
            self.status == status && self.errors.contains(saying),
            "{}: {}",
            self.status,
            self.errors
        );
    }
}

/// The binary, in the fixtures folder and cut off from the user's own files and locale.
fn command(words: &[&str]) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_seabattle"));
    command.args(words).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures"));
    command
        .env("SEABATTLE_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-home"))
        .env("LC_ALL", "C");
    command
}

fn finish(command: &mut assert_cmd::Command) -> Ran {
    let output = command.output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, errors }
}

fn run_on(line: &str, input: &str) -> Ran {
    let words = shell_words::split(line).unwrap();
    finish(command(&words.iter().map(String::as_str).collect::<Vec<_>>()).write_stdin(input))
}

fn run(line: &str) -> Ran {
    run_on(line, "")
}
