//! A rule set explained from its own data, so that a rule file gets the same help as a preset.

use crate::review::is_edited_preset;
use crate::rules::{Contact, Ground, Role, Rules, ShipClass, Targets, Turn};
use crate::text::{Locale, printable};

impl Locale {
    /// The name of a rule set in this language, which says so if it is a preset with changes.
    pub fn rules_name(self, rules: &Rules) -> String {
        self.edited_name(rules.name(), is_edited_preset(rules))
    }

    /// [`Self::rules_name`] for where only the name is at hand, and whether it was edited.
    pub fn edited_name(self, name: &str, edited: bool) -> String {
        let is_preset = Rules::preset_names().any(|preset| preset == name);
        let title =
            if is_preset { t!(self, format!("preset-{name}.title")) } else { printable(name) };
        if edited { t!(self, "rules-edited", name = title) } else { title }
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
        let has_teams = (1..seats).any(|seat| (0..seat).any(|other| rules.allied(seat, other)));
        self.messages_that_apply(&[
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
        ])
    }

    /// The message of each key whose condition holds.
    fn messages_that_apply(self, keys: &[(bool, &str)]) -> Vec<String> {
        keys.iter().filter(|(applies, _)| *applies).map(|(_, key)| t!(self, key)).collect()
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
