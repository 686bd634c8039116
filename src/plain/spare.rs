//! The question about spare shots.

use seabattle::rules::Rules;

use super::command::TypedLine;
use super::{Flow, Plain};
use crate::ai::Level;
use crate::review::Who;
use crate::session::{check_spare_shots, suggest_spare_shots};

impl Plain {
    /// Says what the past games of these seats suggest, where the rules have spare shots.
    pub(super) fn suggest_spare_shots(
        &self,
        rules: &Rules,
        levels: &[Option<Level>],
        names: &[String],
    ) -> Flow {
        let locale = self.locale();
        let mut titles = Vec::new();
        let mut players = Vec::new();
        for (seat, level) in levels.iter().enumerate() {
            let name =
                locale.default_name(names, seat).map(|it| it.to_string()).unwrap_or_default();
            titles.push(level.map_or(name.clone(), |level| locale.level(level)));
            players.push(level.map_or(Who::Person(name), Who::Level));
        }
        match suggest_spare_shots(&self.storage, rules, &players) {
            Some(shots) if !rules.turn().is_volley() => {
                self.say(locale.spare_suggestion(Some(&shots), &titles))
            }
            _ => Ok(()),
        }
    }

    /// Asks for each seat's spare shots, where the rules have them. An empty line gives none.
    pub(super) fn ask_for_spare_shots(&mut self, rules: &Rules) -> Flow<Vec<usize>> {
        let locale = self.locale();
        if rules.turn().is_volley() {
            return Ok(Vec::new());
        }
        loop {
            self.say(t!(locale, "plain-ask-spare", seats = rules.seats()))?;
            let line = self.read()?;
            // A word that is no number counts as too many, and is refused as those are.
            let words = TypedLine::new(&line).words;
            let shots: Vec<_> =
                words.iter().map(|word| word.parse().unwrap_or(usize::MAX)).collect();
            match check_spare_shots(rules, &shots) {
                Ok(()) => return Ok(shots),
                Err(error) => self.refuse(&locale.start_error(&error))?,
            }
        }
    }
}
