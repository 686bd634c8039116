//! The questions before a new game. An empty line keeps the answer of the last game.

use seabattle::record::Name;
use seabattle::rules::{Rules, Seat};

use super::command::{Word, index_of};
use super::{Flow, Plain};
use crate::ai::{Level, check_room};
use crate::session::{NotForPaper, Participant, Session, Setup};
use crate::store::settings::LastGame;

/// Whom the person at the menu wants to play.
#[derive(Clone, Copy, PartialEq)]
pub enum Company {
    Computer,
    People,
}

impl Plain {
    pub(super) fn new_game(&mut self, company: Company) -> Flow {
        let locale = self.locale();
        let last =
            if company == Company::Computer { &self.settings.solo } else { &self.settings.hotseat };
        let rules = self.ask_for_rules(last.rules.clone())?;
        let mut names = self.settings.names.clone();
        names.resize(names.len().max(rules.seats()), String::new());
        let mut levels = vec![None; rules.seats()];
        if company == Company::Computer {
            levels[1..].fill(Some(self.ask_for_level()?));
        } else {
            for (seat, level) in levels.iter_mut().enumerate() {
                *level = self.ask_for_player(seat, &mut names)?;
            }
        }
        self.suggest_spare_shots(&rules, &levels, &names)?;
        let spare_shots = self.ask_for_spare_shots(&rules)?;
        let participant = |seat: Seat| locale.participant(levels[seat], &names, seat);
        let seats = (0..rules.seats()).filter_map(participant).collect();
        let last = LastGame { rules: Some(rules.name().into()), seats: levels };
        let setup = Setup { rules, seats, seating: self.settings.seating, spare_shots, seed: None };
        let session = match Session::start(setup, self.session_options()) {
            Ok(session) => session,
            Err(error) => return self.refuse(&locale.start_error(&error)),
        };
        self.store_settings(|settings| {
            settings.names.clone_from(&names);
            match company {
                Company::Computer => settings.solo = last.clone(),
                Company::People => settings.hotseat = last.clone(),
            }
        })?;
        self.play(session)
    }

    /// A game against a level with one's fleet on paper, or a score sheet for two people.
    pub(super) fn new_paper_game(&mut self, company: Company) -> Flow {
        let locale = self.locale();
        let rules = self.ask_for_rules(None)?;
        if let Some(obstacle) = NotForPaper::of(&rules) {
            return self.refuse(&locale.not_for_paper(&rules, obstacle));
        }
        let mut names = self.settings.names.clone();
        names.resize(names.len().max(rules.seats()), String::new());
        let mut seats = Vec::new();
        for seat in 0..rules.seats() {
            if company == Company::Computer && seat > 0 {
                seats.extend(locale.participant(Some(self.ask_for_level()?), &names, seat));
                continue;
            }
            if company == Company::People {
                self.ask_for_name(seat, &mut names)?;
            }
            seats.extend(locale.default_name(&names, seat).map(Participant::on_paper));
        }
        let setup = Setup {
            rules,
            seats,
            seating: self.settings.seating,
            spare_shots: Vec::new(),
            seed: None,
        };
        match Session::start(setup, self.session_options()) {
            Ok(session) => {
                self.store_settings(|settings| settings.names.clone_from(&names))?;
                self.play(session)
            }
            Err(error) => self.refuse(&locale.start_error(&error)),
        }
    }

    pub(super) fn ask_for_rules(&mut self, last: Option<String>) -> Flow<Rules> {
        let locale = self.locale();
        let house = self.storage.house_rules();
        self.say_all(locale.damaged_rules(&house))?;
        let usual = last.and_then(|name| house.named(&name)).unwrap_or_else(Rules::classic);
        let offered = house.with_presets();
        loop {
            self.say(t!(locale, "plain-ask-rules", rules = locale.rules_name(&usual)))?;
            let line = self.read()?;
            let by_number = index_of(&line, offered.len()).map(|index| offered[index].clone());
            let is_named =
                |it: &&Rules| locale.rules_name(it).to_lowercase() == line.to_lowercase();
            let by_name = offered.iter().find(is_named).cloned().or_else(|| house.named(&line));
            let chosen = if line.is_empty() { Some(usual.clone()) } else { by_number.or(by_name) };
            if let Some(rules) = chosen {
                // A rule file may have been put among the house rules by hand.
                if check_room(&rules).is_ok() {
                    return Ok(rules);
                }
                self.refuse(&t!(locale, "rules-crowded"))?;
            } else if matches!(Word::of(&line), Some(Word::List | Word::Help)) {
                let entry = |it: &Rules| {
                    format!("{}: {}", locale.rules_name(it), locale.rules_in_brief(it))
                };
                self.say_numbered(&offered.iter().map(entry).collect::<Vec<_>>())?;
            } else {
                self.refuse(&t!(locale, "plain-choose", last = offered.len()))?;
            }
        }
    }

    fn ask_for_level(&mut self) -> Flow<Level> {
        let (locale, usual) = (self.locale(), self.settings.level());
        let question = t!(locale, "plain-ask-level", level = locale.level(usual));
        let chosen = self.choose(&question, &Level::OFFERED.map(|level| locale.level(level)))?;
        Ok(chosen.map_or(usual, |index| Level::OFFERED[index]))
    }

    /// The level that a line names, in the language in use or in English.
    pub(super) fn level_named(&self, line: &str) -> Option<Level> {
        let line = line.to_lowercase();
        let is_named = |level: &Level| {
            level.word() == line || self.locale().level(*level).to_lowercase() == line
        };
        Level::OFFERED.into_iter().find(is_named)
    }

    /// Gives the level that takes the seat, or stores the name of the person who does.
    fn ask_for_player(&mut self, seat: Seat, names: &mut [String]) -> Flow<Option<Level>> {
        loop {
            let line = self.ask_about_seat("plain-ask-player", seat, names)?;
            if let Some(level) = self.level_named(&line) {
                return Ok(Some(level));
            }
            if self.take_name(&line, &mut names[seat])? {
                return Ok(None);
            }
        }
    }

    /// Stores the name for a seat that only a person can take.
    fn ask_for_name(&mut self, seat: Seat, names: &mut [String]) -> Flow {
        loop {
            let line = self.ask_about_seat("plain-ask-person", seat, names)?;
            if self.take_name(&line, &mut names[seat])? {
                return Ok(());
            }
        }
    }

    fn ask_about_seat(&mut self, question: &str, seat: Seat, names: &[String]) -> Flow<String> {
        let locale = self.locale();
        let usual =
            locale.default_name(names, seat).map(|name| name.to_string()).unwrap_or_default();
        self.say(t!(locale, question, number = seat + 1, name = usual))?;
        self.read()
    }

    /// Tells whether the line will do as a name. An empty one keeps the name that there is.
    fn take_name(&mut self, line: &str, name: &mut String) -> Flow<bool> {
        match Name::new(line) {
            Some(typed) => *name = typed.to_string(),
            None if line.is_empty() => {}
            None => {
                self.refuse(&t!(self.locale(), "plain-name-length", most = Name::MAX_CHARS))?;
                return Ok(false);
            }
        }
        Ok(true)
    }
}
