//! A rule set explained from its own data, so that a rule file gets the same help as a preset.

use seabattle::rules::{Contact, Ground, Role, Rules, ShipClass, Targets, Turn};

use crate::review::is_edited_preset;
use crate::text::{Locale, printable};

impl Locale {
    pub fn rules_name(self, rules: &Rules) -> String {
        self.edited_name(rules.name(), is_edited_preset(rules))
    }

    pub fn edited_name(self, name: &str, edited: bool) -> String {
        if edited { t!(self, "rules-edited", name = name) } else { printable(name) }
    }

    /// What sets the rules apart, in a line.
    pub fn rules_in_brief(self, rules: &Rules) -> String {
        match rules.preset_name() {
            Some(name) => t!(self, format!("preset-{name}")),
            None => t!(self, "preset-custom"),
        }
    }

    pub fn field_and_fleet(self, rules: &Rules) -> String {
        let ships = rules.classes().iter().map(|class| self.class_entry(class));
        let extras = Role::EXTRAS.iter().filter(|&&role| rules.count(role) > 0);
        let extras = extras.map(|&role| format!("{} ×{}", self.role(role), rules.count(role)));
        let (width, height) = (rules.width(), rules.height());
        t!(
            self,
            "rule-field",
            seats = rules.seats(),
            width = width,
            height = height,
            fleet = self.list(ships.chain(extras))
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

    /// What the marks on a field mean, as far as these rules have them.
    pub fn marks(self, rules: &Rules) -> String {
        let marks = [
            (true, "help-marks"),
            (rules.count(Role::Mine) + rules.count(Role::Sweeper) > 0, "help-marks-mines"),
            (rules.count(Role::Submarine) > 0, "help-marks-submarine"),
            (matches!(rules.turn(), Turn::Volley | Turn::Salvo), "help-marks-volleys"),
            (rules.turn() == Turn::Volley, "help-marks-counts"),
        ];
        marks.iter().filter(|it| it.0).map(|(_, key)| t!(self, key)).collect::<Vec<_>>().join(" ")
    }

    /// Every rule in play, a paragraph each.
    pub fn rules_in_full(self, rules: &Rules) -> Vec<String> {
        let shapes = || rules.classes().iter().flat_map(|class| &class.shapes);
        let any_shape =
            |class: &ShipClass| class.shapes[0].orientations().len() < class.shapes.len();
        let has = |role| rules.count(role) > 0;
        let hazards = has(Role::Mine) || has(Role::Sweeper);
        let (turn, contact, seats) = (rules.turn(), rules.contact(), rules.seats());
        let told = turn != Turn::Volley;
        let teams = (1..seats).any(|seat| (0..seat).any(|other| rules.allied(seat, other)));
        let shape_rule = if rules.classes().iter().any(any_shape) {
            "rule-any-shape"
        } else if shapes().all(|shape| shape.width().min(shape.height()) == 1) {
            "rule-straight"
        } else {
            "rule-figures"
        };
        let mut paragraphs = vec![self.field_and_fleet(rules)];
        paragraphs.push(format!(
            "{} {}",
            t!(self, shape_rule),
            t!(self, format!("rule-contact-{}", contact.word()))
        ));
        paragraphs.extend(
            rules
                .coast()
                .map(|it| t!(self, "rule-coast", min = it.min, max = it.max, step = it.step)),
        );
        paragraphs.push(t!(
            self,
            format!("rule-turn-{}", turn.word()),
            shots = rules.volley_size().unwrap_or(1)
        ));
        let others = [
            (told, "rule-results"),
            (told && contact != Contact::Anywhere, "rule-halo"),
            (has(Role::Mine), "rule-mine"),
            (has(Role::Sweeper), "rule-sweeper"),
            (hazards && rules.keeps_distance(Role::Mine), "rule-mines-apart"),
            (hazards && !rules.keeps_distance(Role::Mine), "rule-mines-touch"),
            (has(Role::Submarine), "rule-submarine"),
            (seats > 2 && rules.targets() == Targets::Choose, "rule-targets-choose"),
            (seats > 2 && rules.targets() == Targets::Each, "rule-targets-each"),
            (teams, "rule-teams"),
            (true, "rule-end"),
        ];
        paragraphs
            .extend(others.iter().filter(|(applies, _)| *applies).map(|(_, key)| t!(self, key)));
        paragraphs
    }
}
