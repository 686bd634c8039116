//! The screens, driven in memory on a clock of the test's own.

mod battle;
mod child;
mod company;
mod curtain;
mod ending;
mod forms;
mod house;
mod layout;
mod learning;
mod move_list;
mod network;
mod paper;
mod paper_slips;
mod placing;
mod review;
mod saved;
mod secrecy;
mod stats;
mod surroundings;
mod unknown_fleets;
mod window;

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crossterm::event::KeyCode;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};
use serde_json::Value;
use tempfile::TempDir;

use super::Context;
use super::action::Gesture;
use super::app::App;
use super::input::UserInput;
use crate::ai::{Level, Seed};
use crate::opening::Opening;
use crate::play::{GameKind, GamePlan, Venue};
use crate::record::{Name, Record};
use crate::review::fingerprint;
use crate::rules::{Game, Rules};
use crate::store::settings::{Pace, Seating, Settings, Switch, Symbols};
use crate::store::{ProgressLog, Storage};
use crate::text::Language;
use crate::training::{GameScore, ScoredGame};

/// Settings under which nothing waits for the clock, and phones stay on loopback.
fn instant_settings() -> Settings {
    let listen = Some("127.0.0.1:0".into());
    Settings { pace: Pace::Instant, animation: Switch::Off, listen, ..Settings::default() }
}

/// A preset's finished game, cut after so many moves.
fn fixture(preset: &str, moves: usize) -> Value {
    let path = format!("{}/tests/fixtures/games/{preset}.json", env!("CARGO_MANIFEST_DIR"));
    let mut record: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    record["moves"].as_array_mut().unwrap().truncate(moves);
    record
}

fn resumed(context: &Context, record: &Value) -> Opening {
    let path = context.storage.games_folder().join("game.json");
    fs::write(&path, record.to_string()).unwrap();
    Opening::Play(Venue::resume(&path, context.session_options()).unwrap())
}

/// Stores the scores of the classic sample. Its review takes a second, so the tests share one.
fn score_the_classic_sample(storage: &Storage) {
    static SCORES: LazyLock<(String, Vec<Option<GameScore>>)> = LazyLock::new(|| {
        let record = Record::read(fixture("classic", usize::MAX).to_string().as_bytes()).unwrap();
        let game = record.check().unwrap().unwrap();
        (fingerprint(&game), ScoredGame::of(&record, &game).scores)
    });
    storage.change(|log: &mut ProgressLog| log.games.extend([SCORES.clone()])).unwrap();
}

/// A cell as `Driver::keys` would type it: in lower case, since F2 is also a key.
fn typed(cell: &crate::rules::Cell) -> String {
    cell.to_string().to_lowercase()
}

/// Plays the app as a user would, on a screen in memory and a temporary storage.
struct Driver {
    app: App,
    screen: Buffer,
    now: Instant,
    folder: TempDir,
}

impl Driver {
    fn open(settings: Settings, opening: impl FnOnce(&mut Context) -> Opening) -> Self {
        let folder = TempDir::new().unwrap();
        let environment = crate::environment::tests::with("COLORTERM=truecolor");
        let mut context =
            Context::with_environment(environment, Storage::at(folder.path().into()), settings);
        fs::create_dir(context.storage.games_folder()).unwrap();
        let opening = opening(&mut context);
        let app = App::new(context, opening).unwrap();
        let screen = Buffer::empty(Rect::new(0, 0, 80, 24));
        let mut driver = Self { now: app.context.now, app, screen, folder };
        driver.wait(0);
        driver
    }

    /// Starts a new game. Each seat has a level, or none for a person.
    fn start(settings: Settings, rules: &str, seats: &[Option<Level>], seating: Seating) -> Self {
        Self::start_planned(settings, GameKind::Hotseat, rules, |plan| {
            plan.levels[..seats.len()].copy_from_slice(seats);
            plan.seating = seating;
        })
    }

    fn start_planned(
        settings: Settings,
        kind: GameKind,
        rules: &str,
        change: impl FnOnce(&mut GamePlan),
    ) -> Self {
        let mut plan = GamePlan::new(kind, Rules::preset(rules).unwrap(), &settings);
        plan.names =
            ["Anna", "Boris", "Vera", "Gleb", "Dina", "Egor", "Zoya", "Ilya"].map(String::from);
        plan.seed = Some(Seed(1));
        change(&mut plan);
        let english = crate::text::Locale::default();
        Self::open(settings, |context| {
            Opening::Play(plan.start(&english, context.session_options()).unwrap())
        })
    }

    fn resume(settings: Settings, record: &Value) -> Self {
        Self::open(settings, |context| resumed(context, record))
    }

    /// The same, for a test that sees the end of a sample game but is not about its review.
    fn resume_scored(settings: Settings, record: &Value) -> Self {
        Self::open(settings, |context| {
            score_the_classic_sample(&context.storage);
            resumed(context, record)
        })
    }

    /// Lets time pass and work finish, and draws.
    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.app.tick(self.now);
        while self.app.is_busy() {
            thread::sleep(Duration::from_micros(200));
            self.app.tick(self.now);
        }
        self.screen.reset();
        self.app.show(&mut self.screen);
        self
    }

    fn send(&mut self, input: UserInput) -> &mut Self {
        self.app.handle(input, self.now);
        self.wait(0)
    }

    /// Keys by name, or text to type, with spaces between. `lift` is a pause and then Space.
    /// `^key` goes down to the row that has this message, and `@key` chooses that row.
    fn keys(&mut self, keys: &str) -> &mut Self {
        use KeyCode::*;
        for word in keys.split_whitespace() {
            if let Some(key) = word.strip_prefix(['^', '@']).filter(|key| !key.is_empty()) {
                self.go_to_row(key).keys(if word.starts_with('@') { "Enter" } else { "" });
                continue;
            }
            let named = [
                Enter,
                Esc,
                Tab,
                Backspace,
                Up,
                Down,
                Left,
                Right,
                Home,
                End,
                PageUp,
                PageDown,
                F(1),
                F(2),
                F(3),
                F(4),
                F(5),
                F(6),
            ];
            let named =
                named.into_iter().find(|key| format!("{key:?}").replace(['(', ')'], "") == word);
            let keys = match word {
                "lift" | "Space" => vec![Char(' ')],
                _ => named.map_or_else(|| word.chars().map(Char).collect(), |key| vec![key]),
            };
            if word == "lift" {
                self.wait(3000);
            }
            for key in keys {
                self.send(UserInput::Key(key));
            }
        }
        self
    }

    fn go_to_row(&mut self, key: &str) -> &mut Self {
        let look = &self.app.context.look;
        let row = look.spell(&format!("▸ {}", t!(look.locale, key))).into_owned();
        for _ in 0..30 {
            if self.shows(&row) {
                break;
            }
            self.keys("Down");
        }
        self.expect(&row)
    }

    fn mouse(&mut self, gesture: Gesture, at: Position) -> &mut Self {
        self.send(UserInput::Mouse(gesture, at))
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.screen.resize(Rect::new(0, 0, width, height));
        self.wait(0)
    }

    fn buffer(&self) -> &Buffer {
        &self.screen
    }

    fn lines(&self) -> Vec<String> {
        let rows = self.buffer().content.chunks(self.buffer().area.width.into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().into())
            .collect()
    }

    fn shows(&self, text: &str) -> bool {
        self.lines().iter().any(|line| line.contains(text))
    }

    #[track_caller]
    fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "no {text:?} in\n{}", self.lines().join("\n"));
        self
    }

    fn find(&self, text: &str) -> Position {
        let found = self
            .lines()
            .into_iter()
            .zip(0..)
            .find_map(|(line, y)| Some((line[..line.find(text)?].chars().count() as u16, y)));
        found.unwrap().into()
    }

    /// Where a cell is in the field that has this title, at 80×24 on classic rules.
    fn cell_under(&self, title: &str, cell: &str) -> Position {
        let title = self.find(title);
        let cell = cell.parse::<crate::rules::Cell>().unwrap();
        Position::new(title.x + 1 + 3 * cell.col() as u16, title.y + 3 + cell.row() as u16)
    }

    fn file(&self) -> PathBuf {
        self.app.context.storage.games().unwrap().remove(0).path
    }

    fn record(&self) -> Record {
        let mut record = Record::read(&fs::read(self.file()).unwrap()).unwrap();
        record.break_seal().unwrap();
        record
    }

    fn game(&self) -> Game {
        self.record().check().unwrap().unwrap()
    }

    fn moves(&self) -> usize {
        self.game().table().log().len()
    }
}
