//! Games on paper: entering shots and answers, and the keys for that.

use std::collections::BTreeSet;

use super::*;
use crate::effort;
use crate::rules::{Cell, CellSet, Event, Labels, Outcome, Role, Seat, Shot, Table};
use crate::session::NotForPaper;
use crate::store::settings::{Choice, Keys};
use crate::tui::keyboard::column;

/// Long enough for a key not to be taken for a repeat.
pub const A_LOOK: u64 = 1000;

fn sign(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Miss => "-",
        Outcome::Wounded => "+",
        Outcome::Killed => "*",
        Outcome::Mine => "!",
        Outcome::Sweeper => "%",
        _ => "=",
    }
}

fn sample_game(preset: &str) -> Game {
    let record = Record::read(fixture(preset, usize::MAX).to_string().as_bytes()).unwrap();
    record.check().unwrap().unwrap()
}

/// A preset's sample game as a score sheet, cut after so many moves.
pub fn sample_sheet(preset: &str, moves: usize) -> Value {
    let table = sample_game(preset).table().rewound(moves);
    let mut driver = Driver::on_paper(instant_settings(), preset, None);
    driver.enter_all(&table);
    serde_json::from_slice(&fs::read(driver.file()).unwrap()).unwrap()
}

impl Driver {
    /// Starts Anna's game on paper against a level, or else her score sheet with Boris.
    pub fn on_paper(settings: Settings, preset: &str, level: Option<Level>) -> Self {
        Self::on_paper_by(settings, Rules::preset(preset).unwrap(), level)
    }

    fn on_paper_by(settings: Settings, rules: Rules, level: Option<Level>) -> Self {
        Self::start_planned(settings, GameKind::Paper, "classic", |plan| {
            plan.rules = rules;
            plan.levels[1] = level;
            plan.computers_name = Name::new("Robot");
        })
    }

    pub fn table(&self) -> Table {
        self.record().check().unwrap().unwrap().table().clone()
    }

    /// The saved moves, such as "E5 miss, A1 wounded".
    pub fn entered(&self) -> String {
        let locale = crate::text::Locale::default();
        locale.list(self.table().log().iter().map(|said| locale.event(&said.event)))
    }

    /// Answers for a shot whose cell is chosen or asked about, and names the ship if it must.
    fn answer(&mut self, shot: &Shot) {
        self.keys(sign(shot.outcome));
        if let Some(ship) = shot.sunk.filter(|_| self.shows("which ship sank?")) {
            let button = format!("▸{} ", Labels::Latin.piece(&ship.cells));
            assert!((0..50).any(|_| self.keys("Right").shows(&button)), "{button}");
            self.keys("Enter");
        }
    }

    /// Enters a whole game on a score sheet.
    fn enter_all(&mut self, table: &Table) {
        if table.first() == Seat(1) {
            self.keys("Tab");
        }
        for said in table.log() {
            match &said.event {
                Event::ShipRevealed(at) | Event::MineRevealed(at) => {
                    self.keys(&format!("{} Enter", typed(at)));
                }
                Event::Skip => _ = self.keys("-"),
                Event::Resign => _ = self.keys("Esc Down Down Enter Down Enter"),
                event => {
                    for shot in event.shots() {
                        if self.shows("dying shot") {
                            self.wait(A_LOOK);
                        } else {
                            self.keys(&typed(&shot.at));
                        }
                        self.answer(shot);
                    }
                }
            }
        }
    }

    /// The cell that the computer asks about.
    pub fn called_cell(&self) -> Option<Cell> {
        let lines = self.lines();
        let (_, rest) = lines.iter().find_map(|line| line.split_once("Robot fires at "))?;
        rest.split('.').next()?.parse().ok()
    }

    /// Fires at the computer's water until it is the computer's turn.
    pub fn miss_until_asked(&mut self) -> Cell {
        for row in 1..=10 {
            if let Some(at) = self.called_cell() {
                return at;
            }
            self.keys(&format!("e{row} Enter"));
        }
        panic!("{}", self.lines().join("\n"));
    }
}

/// Shows each state of both kinds of game, if the preset can be played on paper.
pub fn tour_on_paper(settings: &Settings, preset: &str, visit: &mut dyn FnMut(&str, &mut Driver)) {
    if NotForPaper::of(&Rules::preset(preset).unwrap()).is_some() {
        return;
    }
    let open = |level| {
        Driver::on_paper(
            Settings { labels: Some(Labels::Latin), ..settings.clone() },
            preset,
            level,
        )
    };
    let mut driver = open(None);
    for (name, keys) in [
        ("", ""),
        ("paper-sheet", "a1 + a2 - a1"),
        ("", "Esc F2"),
        ("paper-correcting", "F3 PageUp"),
        ("", "Esc Backspace Backspace"),
        ("paper-slip", "a1 * a2 +"),
        ("", "Right"),
        ("", "Esc c7 !"),
        ("paper-ending", "c7 Esc Esc Down Down Enter Down Enter"),
        ("paper-fleet", "2"),
    ] {
        visit(name, driver.keys(keys));
    }
    let mut driver = open(Some(Level::Cadet));
    visit("", &mut driver);
    visit(
        "paper-answer",
        driver.keys("a1 Enter c1 Enter e1 Enter g1 Enter i1 Enter Enter").wait(A_LOOK),
    );
    visit("", driver.keys("-"));
}

#[test]
fn every_sample_game_can_be_entered_on_a_score_sheet() {
    for preset in effort::presets(Rules::preset_names()) {
        let game = sample_game(preset);
        if NotForPaper::of(game.rules()).is_none() {
            let mut driver = Driver::on_paper(instant_settings(), preset, None);
            driver.enter_all(game.table());
            assert_eq!(driver.table().log(), game.table().log(), "{preset}");
            driver.expect("press 1").expect("press 2");
        }
    }
}

#[test]
fn a_whole_game_is_played_against_the_computer_under_each_kind_of_rules() {
    for preset in effort::first(2, ["salvo", "mines", "classic", "western", "submarine"]) {
        let fleet = sample_game(preset).fleet(Seat(0)).unwrap().clone();
        let mut driver = Driver::on_paper(instant_settings(), preset, Some(Level::Captain));
        let mut answered = CellSet::EMPTY;
        let field = fleet.rules().field();
        let mut unfired = field.iter();
        let mut to_reveal = fleet.cells(Role::Ship).iter().collect::<Vec<_>>().into_iter().cycle();
        for _ in 0..1000 {
            driver.wait(A_LOOK);
            if let Some(at) = driver.called_cell() {
                driver.answer(&fleet.answer(at, &answered));
                answered.insert(at);
            } else if driver.shows("A mine!") {
                driver.keys(&format!("{} Enter", typed(&to_reveal.next().unwrap())));
            } else if driver.shows("Enter fires the volley") || driver.shows("Enter fires its") {
                driver.keys("Enter");
            } else if !driver.shows("rematch") {
                driver.keys(&format!("{} Enter", typed(&unfired.next().unwrap())));
            } else {
                break;
            }
        }
        driver.expect("Anna's answers are unchecked");
        let mut game = driver.record().check().unwrap().unwrap();
        assert!(game.fleet(Seat(0)).is_none() && game.open(Seat(0), fleet).is_ok(), "{preset}");
        driver.keys("p").expect("move 0 of").keys("Esc r").expect("game 2");
    }
}

#[test]
fn the_menu_leads_to_both_kinds_and_offers_only_rules_for_paper() {
    let mut driver = Driver::open(instant_settings(), |_| Opening::Menu);
    driver.keys("@menu-more @menu-paper Up Up");
    let mut offered = BTreeSet::new();
    for _ in Rules::preset_names() {
        driver.keys("Right");
        offered.extend(Rules::preset_names().filter(|name| driver.shows(&format!("◂ {name} ▸"))));
    }
    let is_for_paper = |name: &&str| NotForPaper::of(&Rules::preset(name).unwrap()).is_none();
    assert_eq!(offered, Rules::preset_names().filter(is_for_paper).collect());
    driver.keys("@new-start").expect("Your fleet, on paper");

    let mut driver = Driver::open(instant_settings(), |_| Opening::Menu);
    driver.keys("@menu-more @menu-paper");
    assert!((0..9).any(|_| driver.keys("Right").shows("A friend")));
    driver.keys("Vera Enter e5m").expect("score sheet").expect("Vera fires at:");
    driver.keys("Esc Up Enter").expect("▸ Continue").keys("Enter").expect("Vera fires at:");
    driver.keys("Esc Up Enter @menu-saved Enter").expect("Vera fires at:");
}

#[test]
fn arrows_and_clicks_enter_shots_too() {
    let mut driver = Driver::on_paper(instant_settings(), "classic", None);
    driver.keys("m").expect("Choose a cell first").keys("Tab").expect("Boris fires at:");
    driver.keys("Up Up w");
    let (cell, other) = ["E3", "J9"].map(|name| driver.cell_under("▶ Anna's waters", name)).into();
    driver.mouse(Gesture::Press, cell).mouse(Gesture::Hover, other);
    let button = driver.find("K killed");
    driver.mouse(Gesture::Press, button).mouse(Gesture::Press, button);
    assert_eq!(driver.entered(), "E4 wounded, E3 killed");
    driver.keys("Tab").expect("Boris fires at:");
}

#[test]
fn a_miss_at_a_closed_cell_is_a_wasted_shot_and_a_hint_is_noted() {
    let mut driver = Driver::on_paper(instant_settings(), "classic", None);
    driver.keys("a1k b2").expect("is a wasted shot").keys("m").expect("B2 was closed");
    assert_eq!(driver.table().log()[1].event, Event::Wasted(Seat(1), "B2".parse().unwrap()));
    driver.expect("Boris fires at:").keys("F2").expect("your rank").keys("F2").expect("Brighter");
    assert_eq!(crate::review::notes::HINTS.read(&driver.record()), Some([3].into()));
    assert_eq!(driver.app.deadline(), None);
}

#[test]
fn no_answer_key_gets_in_the_way_of_a_cell() {
    let letters = || ('a'..='z').chain('а'..='я');
    for width in crate::effort::first(1, [13, 10, 26]) {
        let mut record = fixture("classic", 0);
        record["rules"] =
            serde_json::from_str(include_str!("../../../assets/presets/classic.json")).unwrap();
        record["rules"]["name"] = "wide".into();
        record["rules"]["width"] = width.into();
        let record = Record::read(record.to_string().as_bytes()).unwrap();
        for &language in Language::ALL {
            for labels in [Labels::Latin, Labels::Russian] {
                let settings = Settings {
                    language: Some(language),
                    labels: Some(labels),
                    ..instant_settings()
                };
                let mut driver = Driver::on_paper_by(settings, record.rules().clone(), None);
                let misses = if language == Language::Russian { "mьмv-" } else { "mь-" };
                for (letter, miss) in letters().zip(misses.chars().cycle()) {
                    let Some(col) = column(letter, labels.for_width(width), width) else {
                        continue;
                    };
                    // A cell is chosen already, so a letter that was taken for an answer would count.
                    driver.keys(&format!("Up {letter}-7{miss}"));
                    let shot = Shot::new(Cell::new(col, 6).unwrap(), Outcome::Miss);
                    let events: Vec<_> =
                        driver.table().log().iter().map(|said| said.event.clone()).collect();
                    assert_eq!(events, [Event::Shot(Seat(1), shot)], "{letter} {miss} {width}");
                    driver.keys("Backspace");
                }
            }
        }
    }
}

#[test]
fn the_buttons_show_the_keys_that_work() {
    let russian = Settings { language: Some(Language::Russian), ..instant_settings() };
    let mut driver = Driver::on_paper(russian, "mines", None);
    driver.expect("М мимо").expect("! мина").keys("Up р а1у д9 h д8 e").expect("У убил");
    assert_eq!(driver.entered(), "E5 wounded, A1 killed, E9 wounded, E8 killed");

    let mut driver = Driver::on_paper(instant_settings(), "grand", None);
    driver.expect("- miss").expect("W wounded").expect("* killed").keys("k1").expect("K killed");

    let letters = Settings { keys: Keys::Letters, ..instant_settings() };
    let mut driver = Driver::on_paper(letters, "classic", None);
    driver.expect("+ wounded").keys("w w + /a1k");
    assert_eq!(driver.entered(), "E4 wounded, A1 killed");
}

#[test]
fn a_held_or_doubled_key_never_answers_the_next_shot() {
    let mut driver = Driver::on_paper(instant_settings(), "classic", Some(Level::Captain));
    driver.miss_until_asked();
    driver.expect("never told your fleet").wait(A_LOOK).keys("w");
    let (moves, next) = (driver.table().log().len(), driver.called_cell());
    for pause in [600, 30, 30, 700, 700, 30] {
        driver.wait(pause).keys("w").expect("too soon");
    }
    assert_eq!((driver.table().log().len(), driver.called_cell()), (moves, next));
    assert_eq!(driver.app.deadline(), None);
    // Nor is the repeat typed as the player's own shot.
    driver.wait(A_LOOK).keys("mm").expect("Fire at:");
    assert!(!driver.shows("M_"));
    assert_eq!(driver.table().log().len(), moves + 1);
}

#[test]
fn the_computer_takes_its_time_and_then_the_screen_rests() {
    let mut driver = Driver::on_paper(Settings::default(), "classic", Some(Level::Captain));
    driver.wait(5000);
    let mut rows = 1..=10;
    while driver.called_cell().is_none() {
        driver.keys(&format!("e{} Enter", rows.next().unwrap())).wait(5000);
        while driver.shows("is firing") {
            driver.wait(0);
        }
    }
    driver.wait(A_LOOK).keys("w").expect("Robot is firing");
    assert!(driver.app.deadline().is_some());
    driver.keys("m").expect("What is the answer?").wait(5000);
    assert!(driver.entered().ends_with("wounded"));
    assert_eq!(driver.app.deadline(), None);
}

#[test]
fn a_held_key_that_skipped_a_turn_does_not_answer_the_next_shot() {
    let mut driver = Driver::on_paper(instant_settings(), "mines", Some(Level::Captain));
    if driver.called_cell().is_some() {
        driver.wait(A_LOOK).keys("m");
    }
    let mine = driver.record().fleet(Seat(1)).unwrap().cells(Role::Mine).iter().next().unwrap();
    driver.keys(&format!("{} Enter", typed(&mine))).expect("A mine!").wait(A_LOOK).keys("-");
    driver.wait(500).keys("-").expect("too soon");
    assert_eq!(driver.table().log().last().unwrap().event, Event::Skip);
}
