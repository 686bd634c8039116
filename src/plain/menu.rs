//! The main menu, the settings, and choosing from any numbered list.

use super::command::{Word, index_of};
use super::{Flow, Plain, sentence};
use crate::net::latest_unfinished;
use crate::play::GameKind;
use crate::store::settings::{SETTING_ROWS, SettingRow, Settings};
use crate::store::{Lessons, Wanted};
const OFFERED: &[&str] = &["symbols", "language", "labels", "learning", "bell"];

/// Each entry's key in the catalog, and what it does. The numbers never change with the state,
/// so that they can be learnt; Continue comes and goes as number 0.
type MenuEntry = (&'static str, fn(&mut Plain) -> Flow);

const ENTRIES: &[MenuEntry] = &[
    ("menu-solo", |plain| plain.new_game(GameKind::Solo, true)),
    ("menu-hotseat", |plain| plain.new_game(GameKind::Hotseat, false)),
    ("menu-more", |plain| plain.submenu(MORE_WAYS)),
    ("menu-learn", |plain| plain.submenu(LEARNING)),
    ("menu-daily", Plain::todays_daily),
    ("menu-saved", Plain::saved_games),
    ("menu-progress", Plain::progress),
    ("menu-settings", Plain::change_settings),
];

const MORE_WAYS: &[MenuEntry] = &[
    ("menu-host", |plain| plain.new_game(GameKind::Host, false)),
    ("menu-join", Plain::join),
    ("paper-menu-computer", |plain| plain.new_game(GameKind::Paper, true)),
    ("paper-menu-sheet", |plain| plain.new_game(GameKind::Paper, false)),
    ("house-form", Plain::make_house_rules),
    ("menu-phones", |plain| plain.new_game(GameKind::Phones, false)),
    ("menu-tournament", |plain| plain.new_game(GameKind::Tournament, false)),
];

const LEARNING: &[MenuEntry] = &[
    ("menu-first-battle", Plain::first_battle),
    ("menu-lessons", Plain::lessons),
    ("menu-guide", Plain::how_to_play),
    ("menu-puzzles", |plain| plain.puzzles(None)),
];

impl Plain {
    pub(super) fn menu(&mut self) -> Flow {
        loop {
            let locale = self.locale();
            let unfinished =
                latest_unfinished(&self.storage, &self.list(Wanted::LatestUnfinished)?);
            self.say(t!(locale, "plain-menu"))?;
            if let Some(game) = &unfinished {
                let title = t!(locale, "menu-continue");
                self.say(format!("0. {title}: {}", self.about_unfinished(game)))?;
            }
            let titles: Vec<_> = ENTRIES.iter().map(|(key, _)| t!(locale, key)).collect();
            self.say_numbered(&titles)?;
            let streak = self.storage.streaks();
            if streak.current > 0 {
                self.say(t!(locale, "daily-streak", days = streak.current, best = streak.best))?;
            } else if !self.storage.has_games() {
                self.say(t!(locale, "menu-welcome"))?;
            }
            let line = self.read()?;
            let is_named =
                |(key, _): &&MenuEntry| t!(locale, key).to_lowercase() == line.to_lowercase();
            let by_title = || [ENTRIES, MORE_WAYS, LEARNING].into_iter().flatten().find(is_named);
            let by_number = index_of(&line, ENTRIES.len()).map(|index| &ENTRIES[index]);
            match (by_number.or_else(by_title), unfinished) {
                (Some((_, run)), _) => run(self)?,
                (None, Some(game)) if line == "0" => self.resume(&game.path)?,
                _ if Word::of(&line) == Some(Word::Figures) => self.career_figures()?,
                _ if Word::of(&line) == Some(Word::Help) => self.how_to_play()?,
                _ => self.refuse(&t!(locale, "plain-choose", last = titles.len()))?,
            }
        }
    }

    fn submenu(&mut self, entries: &[MenuEntry]) -> Flow {
        let locale = self.locale();
        let titles: Vec<_> = entries.iter().map(|(key, _)| t!(locale, key)).collect();
        let chosen = self.choose(&t!(locale, "plain-ask-entry"), &titles)?;
        chosen.map_or(Ok(()), |index| entries[index].1(self))
    }

    pub(super) fn say_numbered(&self, titles: &[String]) -> Flow {
        self.say_all(titles.iter().zip(1..).map(|(title, number)| format!("{number}. {title}")))
    }

    /// Reads a list out and waits for one of its numbers or titles. An empty line chooses none.
    pub(super) fn choose(&mut self, question: &str, titles: &[String]) -> Flow<Option<usize>> {
        self.say(question)?;
        self.say_numbered(titles)?;
        loop {
            let line = self.read()?;
            if line.is_empty() || matches!(Word::of(&line), Some(Word::Back | Word::Menu)) {
                return Ok(None);
            }
            match position_in(titles, &line) {
                Some(index) => return Ok(Some(index)),
                None => self.refuse(&t!(self.locale(), "plain-choose", last = titles.len()))?,
            }
        }
    }

    /// Changes the settings now and for later runs.
    pub(super) fn store_settings(&mut self, change: impl Fn(&mut Settings)) -> Flow {
        change(&mut self.settings);
        match self.storage.change(change) {
            Ok(()) => Ok(()),
            Err(error) => self.say(self.locale().store_error(&error)),
        }
    }

    fn value_name(&self, row: &SettingRow, word: &str) -> String {
        t!(self.locale(), format!("setting-{}.{word}", row.name))
    }

    fn about_setting(&self, row: &SettingRow) -> String {
        let name = t!(self.locale(), format!("setting-{}", row.name));
        format!("{name}: {}", self.value_name(row, (row.get)(&self.settings)))
    }

    pub(super) fn change_settings(&mut self) -> Flow {
        let locale = self.locale();
        let rows: Vec<_> = SETTING_ROWS.iter().filter(|row| OFFERED.contains(&row.name)).collect();
        let mut titles: Vec<_> = rows.iter().map(|row| self.about_setting(row)).collect();
        titles.push(t!(locale, "setting-forget"));
        let Some(index) = self.choose(&t!(locale, "plain-ask-setting"), &titles)? else {
            return Ok(());
        };
        let Some(row) = rows.get(index) else { return self.make_the_admiral_forget() };
        let words = (row.choices)();
        let titles: Vec<_> = words.iter().map(|word| self.value_name(row, word)).collect();
        if let Some(index) = self.choose(&t!(locale, "plain-ask-value"), &titles)? {
            self.store_settings(|settings| (row.set)(settings, words[index]))?;
        }
        self.say(sentence(&self.about_setting(row)))
    }

    fn make_the_admiral_forget(&mut self) -> Flow {
        let locale = self.locale();
        if !self.confirm(&t!(locale, "forget-question"))? {
            return Ok(());
        }
        match self.storage.change(Lessons::forget) {
            Ok(()) => self.say(sentence(&t!(locale, "setting-forgotten"))),
            Err(error) => self.say(locale.store_error(&error)),
        }
    }
}

/// The entry that a line names, by its number or by its title.
fn position_in(titles: &[String], line: &str) -> Option<usize> {
    let by_title = || titles.iter().position(|title| title.to_lowercase() == line.to_lowercase());
    index_of(line, titles.len()).or_else(by_title)
}
