//! Making house rules, one question at a time.

use super::{Flow, Plain, sentence};
use crate::rules::Rules;
use crate::session::{RuleRow, RulesEditor};

impl Plain {
    pub(super) fn make_house_rules(&mut self) -> Flow {
        let locale = self.locale();
        let mut editor = RulesEditor::new(&self.ask_for_rules(Rules::classic())?);
        loop {
            self.say(match editor.rules("custom") {
                Ok(_) => t!(locale, "house-fits"),
                Err(error) => sentence(&locale.house_error(&error)),
            })?;
            let rows = editor.rows();
            let mut titles = Vec::new();
            for &row in &rows {
                let value = locale.rule_value(row, editor.get(row));
                titles.push(format!("{}: {value}", locale.rule_label(&editor, row)));
            }
            titles.push(t!(locale, "house-save"));
            let Some(index) = self.choose(&t!(locale, "plain-ask-house"), &titles)? else {
                return Ok(());
            };
            if let Some(&row) = rows.get(index) {
                self.change_rule(&mut editor, row)?;
                continue;
            }
            self.say(t!(locale, "plain-ask-house-name"))?;
            let name = self.read()?;
            match editor.save(&self.storage, &name) {
                Ok((_, path)) => return self.say(t!(locale, "house-saved", path = path)),
                Err(error) => self.refuse(&locale.house_error(&error))?,
            }
        }
    }

    /// An empty line leaves the row as it is.
    fn change_rule(&mut self, editor: &mut RulesEditor, row: RuleRow) -> Flow {
        let locale = self.locale();
        let range = editor.range(row);
        if matches!(row, RuleRow::Contact | RuleRow::Turn) {
            let titles: Vec<_> = range.map(|value| locale.rule_value(row, value)).collect();
            if let Some(value) = self.choose(&t!(locale, "plain-ask-value"), &titles)? {
                editor.set(row, value);
            }
            return Ok(());
        }
        loop {
            let (least, most) = (*range.start(), *range.end());
            self.say(t!(locale, "plain-ask-house-number", least = least, most = most))?;
            let line = self.read()?;
            match line.parse() {
                Ok(value) if range.contains(&value) => editor.set(row, value),
                _ if line.is_empty() => {}
                _ => continue,
            }
            return Ok(());
        }
    }
}
