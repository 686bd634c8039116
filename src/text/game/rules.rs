//! A rule set explained from its own data, so that a rule file gets the same help as a preset.

use crate::record::ReadError;
use crate::review::is_edited_preset;
use crate::rules::{Contact, Ground, Role, Rules, RulesError, ShipClass, Targets, Turn};
use crate::session::{HouseError, RuleRow, RulesEditor};
use crate::store::HouseRules;
use crate::text::{Locale, capitalised, printable};

/// Those that most people are looking for.
const USUAL_PRESETS: [&str; 4] = ["classic", "five-ships", "western", "junior"];

impl Locale {
    /// The name of a rule set in this language, which says so if it is a preset with changes.
    pub fn rules_name(self, rules: &Rules) -> String {
        self.edited_name(rules.name(), is_edited_preset(rules))
    }

    /// [`Self::rules_name`] for where only the name is at hand, and whether it was edited.
    pub fn edited_name(self, name: &str, edited: bool) -> String {
        let title =
            self.find(&format!("preset-{name}.title"), &[]).unwrap_or_else(|| printable(name));
        if edited { t!(self, "rules-edited", name = title) } else { title }
    }

    /// The rules on offer under their headings, the usual ones first, each by its index.
    pub fn rules_in_groups(self, offered: &[Rules]) -> Vec<(String, Vec<usize>)> {
        let mut groups = Vec::new();
        for key in ["usual", "ships", "volleys", "mines", "many", "house"] {
            let members: Vec<_> =
                (0..offered.len()).filter(|&index| group_of(&offered[index]) == key).collect();
            if !members.is_empty() {
                groups.push((t!(self, format!("rules-group.{key}")), members));
            }
        }
        groups
    }

    /// What sets the rules apart, in a line.
    pub fn rules_in_brief(self, rules: &Rules) -> String {
        match rules.preset_name() {
            Some(name) => t!(self, format!("preset-{name}")),
            None => t!(self, "preset-custom"),
        }
    }

    /// The number of players, the size of the field, and the pieces of a fleet.
    pub fn field_and_fleet(self, rules: &Rules) -> String {
        let ships = rules.classes().iter().map(|class| self.class_entry(class));
        let extras = Role::EXTRAS.iter().filter(|&&role| rules.count(role) > 0);
        let extras = extras.map(|&role| format!("{} ×{}", self.role(role), rules.count(role)));
        let fleet = self.list(ships.chain(extras));
        t!(
            self,
            "rule-field",
            seats = rules.seats(),
            width = rules.width(),
            height = rules.height(),
            fleet = fleet
        )
    }

    fn class_entry(self, class: &ShipClass) -> String {
        let key = match class.ground {
            Ground::Land => "rule-class-land",
            Ground::Sea => "rule-class-sea",
            _ => "rule-class",
        };
        t!(self, key, name = self.class(class), count = class.count, size = class.size)
    }

    /// Every rule in play, a paragraph each.
    pub fn rules_in_full(self, rules: &Rules) -> Vec<String> {
        let mut paragraphs = vec![self.field_and_fleet(rules)];

        let shapes = t!(self, shape_rule_key(rules));
        let contact = t!(self, format!("rule-contact-{}", rules.contact().word()));
        paragraphs.push(format!("{shapes} {contact}"));

        if let Some(coast) = rules.coast() {
            paragraphs.push(t!(
                self,
                "rule-coast",
                min = coast.min,
                max = coast.max,
                step = coast.step
            ));
        }

        let turn_key = match rules.turn() {
            Turn::Volley if !rules.tells_only_counts() => "rule-turn-answered-volley".into(),
            turn => format!("rule-turn-{}", turn.word()),
        };
        paragraphs.push(t!(self, turn_key, shots = rules.volley_size().unwrap_or(1)));

        paragraphs.extend(self.optional_rules(rules));
        paragraphs.push(t!(self, "rule-end"));
        paragraphs
    }

    /// The paragraphs that only some rule sets have.
    fn optional_rules(self, rules: &Rules) -> Vec<String> {
        let has = |role| rules.count(role) > 0;
        let has_hazards = has(Role::Mine) || has(Role::Sweeper);
        let answers_each_shot = !rules.tells_only_counts();
        let seats = rules.seats();
        let has_teams = rules.each_seat().any(|seat| rules.leader_of(seat) != seat);
        let optional = [
            (answers_each_shot, "rule-results"),
            (answers_each_shot && rules.contact() != Contact::Anywhere, "rule-halo"),
            (has(Role::Mine), "rule-mine"),
            (has(Role::Sweeper), "rule-sweeper"),
            (has_hazards && rules.keeps_distance(Role::Mine), "rule-mines-apart"),
            (has_hazards && !rules.keeps_distance(Role::Mine), "rule-mines-touch"),
            (has(Role::Submarine), "rule-submarine"),
            (seats > 2 && rules.targets() == Targets::Choose, "rule-targets-choose"),
            (seats > 2 && rules.targets() == Targets::Each, "rule-targets-each"),
            (has_teams, "rule-teams"),
        ];
        optional.iter().filter(|(applies, _)| *applies).map(|(_, key)| t!(self, key)).collect()
    }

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

/// The attribute of `rules-group` under which a rule set is listed.
fn group_of(rules: &Rules) -> &'static str {
    match rules.preset_name() {
        None => "house",
        Some(name) if USUAL_PRESETS.contains(&name) => "usual",
        _ if rules.seats() > 2 => "many",
        _ if rules.turn().is_volley() => "volleys",
        _ if rules.extras() > 0 => "mines",
        _ => "ships",
    }
}

/// The catalog's key for the rule on the shapes that ships may have.
fn shape_rule_key(rules: &Rules) -> &'static str {
    // A class with more shapes than its first has orientations lets the player choose a shape.
    let has_choice = |class: &ShipClass| class.shapes[0].orientations().len() < class.shapes.len();
    let mut shapes = rules.classes().iter().flat_map(|class| &class.shapes);
    if rules.classes().iter().any(has_choice) {
        "rule-any-shape"
    } else if shapes.all(|shape| shape.width().min(shape.height()) == 1) {
        "rule-straight"
    } else {
        "rule-figures"
    }
}
