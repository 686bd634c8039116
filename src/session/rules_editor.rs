//! House rules in the making. They are changed as the keys of a rule file, and checked as one.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::ai::check_room;
use crate::record::{ReadError, read_rules, write_rules};
use crate::rules::{Contact, MAX_SIDE, Role, Rules, RulesError, ShipClass, Turn};
use crate::store::{Storage, StoreError};

/// Straight ships up to this length can be added to any fleet.
const LONGEST_ADDED: usize = 6;
const MOST_OF_A_KIND: usize = 20;

/// One thing that can be changed. Its value is a number, or the index of a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleRow {
    Width,
    Height,
    /// The count of the kind of ship with this index.
    Ships(usize),
    /// An index in [`Contact::ALL`].
    Contact,
    /// An index in [`Turn::ALL`].
    Turn,
    VolleySize,
    Mines,
}

/// Why house rules can't be played or saved.
#[derive(Debug)]
pub enum HouseError {
    Unplayable(ReadError),
    NoRoom,
    NoName,
    /// A preset has this name, or other house rules do.
    NameTaken(String),
    Store(StoreError),
}

/// One kind of ship, which the fleet may have none of.
struct ShipKind {
    class: ShipClass,
    /// Its entry in the rule file.
    entry: Value,
    count: usize,
}

/// Rules that are being changed, and need not be playable meanwhile.
pub struct RulesEditor {
    /// The rules that it began from. What has no row here stays as they have it.
    base: Rules,
    kinds: Vec<ShipKind>,
    width: usize,
    height: usize,
    contact: usize,
    turn: usize,
    volley_size: usize,
    mines: usize,
}

impl RulesEditor {
    pub fn new(base: &Rules) -> Self {
        let mut kinds = kinds_of(base);
        let straight: Vec<_> = (1..=LONGEST_ADDED).map(|size| json!({"size": size})).collect();
        if let Ok(added) = read_rules(json!({"ships": straight}).to_string().as_bytes()) {
            for kind in kinds_of(&added) {
                if !kinds.iter().any(|own| own.class.shapes == kind.class.shapes) {
                    // The base's own kinds keep their order, so that its fleet is listed as before.
                    let place = kinds.iter().position(|own| own.class.size < kind.class.size);
                    kinds.insert(place.unwrap_or(kinds.len()), ShipKind { count: 0, ..kind });
                }
            }
        }
        Self {
            base: base.clone(),
            kinds,
            width: base.width(),
            height: base.height(),
            contact: Contact::ALL.iter().position(|&rule| rule == base.contact()).unwrap_or(0),
            turn: Turn::ALL.iter().position(|&turn| turn == base.turn()).unwrap_or(0),
            volley_size: base.volley_size().unwrap_or(3),
            mines: base.count(Role::Mine),
        }
    }

    pub fn base(&self) -> &Rules {
        &self.base
    }

    /// The class that a row of ships is about.
    pub fn class(&self, kind: usize) -> &ShipClass {
        &self.kinds[kind].class
    }

    pub fn rows(&self) -> Vec<RuleRow> {
        let mut rows = vec![RuleRow::Width, RuleRow::Height];
        rows.extend((0..self.kinds.len()).map(RuleRow::Ships));
        rows.extend([RuleRow::Contact, RuleRow::Turn]);
        if Turn::ALL[self.turn] == Turn::Volley {
            rows.push(RuleRow::VolleySize);
        }
        rows.push(RuleRow::Mines);
        rows
    }

    /// The values that a row takes.
    pub fn range(&self, row: RuleRow) -> RangeInclusive<usize> {
        match row {
            RuleRow::Width | RuleRow::Height => 5..=MAX_SIDE,
            RuleRow::Ships(_) | RuleRow::Mines => 0..=MOST_OF_A_KIND,
            RuleRow::Contact => 0..=Contact::ALL.len() - 1,
            RuleRow::Turn => 0..=Turn::ALL.len() - 1,
            RuleRow::VolleySize => 2..=10,
        }
    }

    pub fn get(&self, row: RuleRow) -> usize {
        match row {
            RuleRow::Width => self.width,
            RuleRow::Height => self.height,
            RuleRow::Ships(kind) => self.kinds[kind].count,
            RuleRow::Contact => self.contact,
            RuleRow::Turn => self.turn,
            RuleRow::VolleySize => self.volley_size,
            RuleRow::Mines => self.mines,
        }
    }

    /// Sets a row to the nearest value that it takes.
    pub fn set(&mut self, row: RuleRow, value: usize) {
        let range = self.range(row);
        let place = match row {
            RuleRow::Width => &mut self.width,
            RuleRow::Height => &mut self.height,
            RuleRow::Ships(kind) => &mut self.kinds[kind].count,
            RuleRow::Contact => &mut self.contact,
            RuleRow::Turn => &mut self.turn,
            RuleRow::VolleySize => &mut self.volley_size,
            RuleRow::Mines => &mut self.mines,
        };
        *place = value.clamp(*range.start(), *range.end());
    }

    /// The rules as they stand, under a name.
    pub fn rules(&self, name: &str) -> Result<Rules, HouseError> {
        let mut file = file_of(&self.base);
        let mut ships = Vec::new();
        for kind in self.kinds.iter().filter(|kind| kind.count > 0) {
            let mut entry = kind.entry.clone();
            entry["count"] = kind.count.into();
            ships.push(entry);
        }
        let turn = Turn::ALL[self.turn];
        file["name"] = name.into();
        file["width"] = self.width.into();
        file["height"] = self.height.into();
        file["ships"] = ships.into();
        file["contact"] = Contact::ALL[self.contact].word().into();
        file["turn"] = turn.word().into();
        file["volley_size"] = (turn == Turn::Volley).then_some(self.volley_size).into();
        if turn != Turn::Volley {
            file["volley_answers"] = Value::Null;
        }
        file["mines"] = self.mines.into();
        if let Some(coast) = self.base.coast() {
            // The coast keeps its place on a field of another width.
            file["coast"]["min"] = (coast.min * self.width / self.base.width()).into();
            file["coast"]["max"] = (coast.max * self.width / self.base.width()).into();
            file["coast"]["step"] = coast.step.min(self.width).into();
        }
        let rules = match read_rules(file.to_string().as_bytes()) {
            Ok(rules) => rules,
            Err(ReadError::Rules(RulesError::ShipTooLarge { .. })) => {
                return Err(HouseError::NoRoom);
            }
            Err(error) => return Err(HouseError::Unplayable(error)),
        };
        check_room(&rules).map_err(|_| HouseError::NoRoom)?;
        Ok(rules)
    }

    /// Saves the rules under a name. Only the house rules that they began from may be replaced.
    pub fn save(&self, storage: &Storage, name: &str) -> Result<(Rules, PathBuf), HouseError> {
        if name.trim().is_empty() {
            return Err(HouseError::NoName);
        }
        if let Some(other) = storage.house_rules().named(name)
            && (other != self.base || other.preset_name().is_some())
        {
            return Err(HouseError::NameTaken(other.name().into()));
        }
        let rules = self.rules(name)?;
        let path = storage.save_house_rules(&rules).map_err(HouseError::Store)?;
        Ok((rules, path))
    }
}

fn file_of(rules: &Rules) -> Value {
    serde_json::from_str(&write_rules(rules)).unwrap_or_else(|_| json!({}))
}

fn kinds_of(rules: &Rules) -> Vec<ShipKind> {
    let file = file_of(rules);
    let mut kinds = Vec::new();
    for (index, class) in rules.classes().iter().enumerate() {
        let entry = file["ships"][index].clone();
        kinds.push(ShipKind { class: class.clone(), entry, count: class.count });
    }
    kinds
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_comes_through_unchanged() {
        for preset in Rules::preset_names().filter_map(Rules::preset) {
            let rules = RulesEditor::new(&preset).rules("mine").unwrap();
            assert!(rules.plays_like(&preset), "{}", preset.name());
        }
    }

    #[test]
    fn any_value_of_any_row_gives_rules_or_a_reason() {
        let mut editor = RulesEditor::new(&Rules::preset("junior").unwrap());
        let mut refusals = 0;
        for row in editor.rows() {
            let usual = editor.get(row);
            for value in [0, usize::MAX] {
                editor.set(row, value);
                assert!(editor.range(row).contains(&editor.get(row)));
                refusals += usize::from(editor.rules("mine").is_err());
            }
            editor.set(row, usual);
        }
        // Twenty of any of the six kinds of ship don't fit, and neither do twenty mines.
        assert_eq!(refusals, 7);
    }
}
