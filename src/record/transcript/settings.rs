//! The lines of the head that are about the whole game: its rules, its letters and its date.

use jiff::civil::Date;

use super::line::Line;
use super::words::is_one_of;
use super::{TranscriptError, TranscriptFault, Uncovered};
use crate::record::ReadError;
use crate::rules::{Labels, Role, Rules};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Rules,
    Labels,
    Date,
}

/// What the head says about the whole game.
pub(super) struct Settings {
    pub rules: Rules,
    pub labels: Option<Labels>,
    pub date: Option<Date>,
}

impl Settings {
    /// Reads these lines before all others, since a fleet above them depends on them too.
    pub(super) fn read(lines: &[Line]) -> Result<Self, ReadError> {
        let mut settings = Self { rules: Rules::classic(), labels: None, date: None };
        let mut seen = Vec::new();
        for line in lines {
            let Some((key, at)) = key_of(line) else { continue };
            let on_this_line = |fault| TranscriptError::new(line.number, fault);
            if seen.contains(&key) {
                return Err(on_this_line(TranscriptFault::Repeated(line.token(at).into())).into());
            }
            seen.push(key);
            let mut value = line.rest(line.after_signs(at + 1));
            if key == Key::Rules {
                // A replay goes on with the players on the same line.
                value = value.split('.').next().unwrap_or_default();
            }
            let value = value.trim_end_matches(|c: char| !c.is_alphanumeric());
            settings.set(key, value).map_err(on_this_line)?;
            let width = settings.rules.width();
            if let Some(own @ Labels::Own(_)) = settings.labels
                && own.for_width(width) != own
            {
                return Err(
                    on_this_line(TranscriptFault::TooFewLabels(own.to_string(), width)).into()
                );
            }
        }
        Ok(settings)
    }

    fn set(&mut self, key: Key, value: &str) -> Result<(), TranscriptFault> {
        match key {
            Key::Rules => self.rules = rules_named(value)?,
            Key::Labels => {
                let unknown = || TranscriptFault::UnknownLabels(value.into());
                self.labels = Some(Labels::from_word(value).ok_or_else(unknown)?);
            }
            Key::Date => {
                let date = value.parse().or_else(|_| Date::strptime("%d.%m.%Y", value)).ok();
                // A year of two digits would be taken for one of the first century.
                let date = date.filter(|date| date.year() >= 1000);
                self.date =
                    Some(date.ok_or_else(|| TranscriptFault::UnreadableDate(value.into()))?);
            }
        }
        Ok(())
    }
}

pub(super) fn is_setting(line: &Line) -> bool {
    key_of(line).is_some()
}

/// The key that a line begins with, and the index of its token.
fn key_of(line: &Line) -> Option<(Key, usize)> {
    let mut at = line.after_signs(0);
    if is_one_of(line.token(at), &["replay", "просмотр"]) {
        at = (at..line.len()).find(|&at| line.has_sign(at + 1, ":"))?;
    }
    let key = match line.word(at)?.to_lowercase().as_str() {
        "rules" | "правила" => Key::Rules,
        "labels" | "буквы" => Key::Labels,
        "date" | "дата" => Key::Date,
        _ => return None,
    };
    Some((key, at))
}

fn rules_named(name: &str) -> Result<Rules, TranscriptFault> {
    let preset = match name.to_lowercase().as_str() {
        "классика" | "классические" | "обычные" => "classic",
        "пять кораблей" => "five-ships",
        "по-западному" => "western",
        "катера" => "boats",
        "изогнутые" => "bent",
        "подлодка" => "submarine",
        "суша и море" => "land-and-sea",
        "детская" => "junior",
        _ => name,
    };
    let rules = Rules::preset(preset).ok_or_else(|| TranscriptFault::UnknownRules(name.into()))?;
    match Uncovered::of(&rules) {
        Some(what) => Err(TranscriptFault::UncoveredRules { name: rules.name().into(), what }),
        None => Ok(rules),
    }
}

impl Uncovered {
    /// What keeps a transcript from holding a game under these rules, if anything does.
    pub fn of(rules: &Rules) -> Option<Self> {
        if rules.seats() > 2 {
            Some(Self::MorePlayers)
        } else if rules.turn().is_volley() {
            Some(Self::Volleys)
        } else {
            (rules.count(Role::Mine) + rules.count(Role::Sweeper) > 0).then_some(Self::Mines)
        }
    }
}
