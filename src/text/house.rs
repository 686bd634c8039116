//! The words for house rules.

use super::{Locale, capitalised};
use crate::record::ReadError;
use crate::rules::{Contact, RulesError, Turn};
use crate::session::{HouseError, RuleRow, RulesEditor};
use crate::store::HouseRules;

impl Locale {
    /// What a row of the editor is about.
    pub fn rule_label(self, editor: &RulesEditor, row: RuleRow) -> String {
        let key = match row {
            RuleRow::Width => "house-width",
            RuleRow::Height => "house-height",
            RuleRow::Ships(kind) => {
                let class = editor.class(kind);
                return format!("{} ({})", capitalised(&self.class(class)), class.size);
            }
            RuleRow::Contact => "house-contact",
            RuleRow::Turn => "house-turn",
            RuleRow::VolleySize => "house-volley-size",
            RuleRow::Mines => "house-mines",
        };
        t!(self, key)
    }

    /// One value of a row.
    pub fn rule_value(self, row: RuleRow, value: usize) -> String {
        match row {
            RuleRow::Contact => t!(self, format!("house-contact.{}", Contact::ALL[value].word())),
            RuleRow::Turn => t!(self, format!("house-turn.{}", Turn::ALL[value].word())),
            _ => value.to_string(),
        }
    }

    pub fn house_error(self, error: &HouseError) -> String {
        match error {
            HouseError::Unplayable(ReadError::Rules(RulesError::Conflict { .. })) => {
                t!(self, "house-conflict")
            }
            HouseError::Unplayable(error) => self.read_error(error),
            HouseError::NoRoom => t!(self, "house-no-room"),
            HouseError::NoName => t!(self, "house-no-name"),
            HouseError::NameTaken(name) => t!(self, "house-name-taken", name = name),
            HouseError::Store(error) => self.store_error(error),
        }
    }

    /// A notice for each rule file that can't be read.
    pub fn damaged_rules(self, house: &HouseRules) -> Vec<String> {
        let mut notices = Vec::new();
        for (path, error) in &house.damaged {
            notices.push(t!(self, "house-damaged", path = path, cause = self.read_error(error)));
        }
        notices
    }
}
