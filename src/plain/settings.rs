//! The settings that matter without a screen.

use super::{Flow, Plain, sentence};
use crate::store::Lessons;
use crate::store::settings::{SETTING_ROWS, SettingRow, Settings};

const OFFERED: &[&str] = &["symbols", "language", "labels", "learning", "bell"];

impl Plain {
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
