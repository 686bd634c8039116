//! The questions before a new game. An empty line keeps the answer of the last game.

use super::command::{TypedLine, Word, index_of};
use super::{Flow, Plain, sentence};
use crate::ai::{Level, check_room};
use crate::play::{GameKind, GamePlan, Reach};
use crate::record::Name;
use crate::rules::{Rules, Seat};
use crate::session::{MOST_GAMES, RuleRow, RulesEditor, suggest_spare_shots};

impl Plain {
    /// Fills in a plan and plays it. `faces_computer` tells whether a level has all the other seats.
    pub(super) fn new_game(&mut self, kind: GameKind, faces_computer: bool) -> Flow {
        let locale = self.locale();
        let offered = self.storage.house_rules().with_presets();
        let mut plan = GamePlan::as_last_time(kind, &offered, &self.settings);
        let may_be_child = matches!(kind, GameKind::Solo | GameKind::Hotseat);
        let Some(rules) = self.ask_for_rules(&plan.rules, may_be_child)? else {
            plan.set_up_for_child(Seat(0));
            return self.start_planned(plan);
        };
        plan.rules = rules;
        if let (false, Err(error)) = (kind.suits(&plan.rules), plan.check()) {
            return self.refuse(&locale.plan_error(&error));
        }
        if kind == GameKind::Tournament {
            if !self.ask_for_tournament(&mut plan)? {
                return Ok(());
            }
        } else if faces_computer {
            plan.levels =
                [Some(self.ask_for_level(plan.levels[1].unwrap_or(self.settings.level()))?); _];
            plan.levels[0] = None;
        } else {
            plan.rules.each_seat().try_for_each(|seat| self.ask_for_player(&mut plan, seat))?;
        }
        if plan.offers_spare_shots() {
            self.ask_for_spare_shots(&mut plan)?;
        }
        if kind == GameKind::Host {
            self.ask_for_reach(&mut plan)?;
        }
        self.start_planned(plan)
    }

    fn start_planned(&mut self, mut plan: GamePlan) -> Flow {
        let locale = self.locale();
        match plan.start(&locale, self.session_options()) {
            Ok(venue) => {
                self.store_settings(|settings| plan.remember(settings))?;
                self.play_from_menu(venue)
            }
            Err(error) => self.refuse(&locale.plan_error(&error)),
        }
    }

    /// It gives none if the answer asks for a child's game, where that is offered.
    fn ask_for_rules(&mut self, usual: &Rules, may_be_child: bool) -> Flow<Option<Rules>> {
        let locale = self.locale();
        let house = self.storage.house_rules();
        self.say_all(locale.damaged_rules(&house))?;
        let offered = house.with_presets();
        loop {
            let question = t!(locale, "plain-ask-rules", rules = locale.rules_name(usual));
            let offer = may_be_child.then(|| format!(" {}", t!(locale, "plain-offer-child")));
            let line = self.ask(&(question + &offer.unwrap_or_default()))?;
            let by_number = index_of(&line, offered.len()).map(|index| offered[index].clone());
            let is_named =
                |rules: &&Rules| locale.rules_name(rules).to_lowercase() == line.to_lowercase();
            let by_name = offered.iter().find(is_named).cloned().or_else(|| house.named(&line));
            let chosen = if line.is_empty() { Some(usual.clone()) } else { by_number.or(by_name) };
            if let Some(rules) = chosen {
                // A rule file may have been put among the house rules by hand.
                if check_room(&rules).is_ok() {
                    return Ok(Some(rules));
                }
                self.refuse(&t!(locale, "rules-crowded"))?;
            } else if may_be_child && Word::of(&line) == Some(Word::Child) {
                return Ok(None);
            } else if matches!(Word::of(&line), Some(Word::List | Word::Help)) {
                for (title, members) in locale.rules_in_groups(&offered) {
                    self.say(format!("{title}:"))?;
                    for index in members {
                        let name = locale.rules_name(&offered[index]);
                        let brief = locale.rules_in_brief(&offered[index]);
                        self.say(format!("{}. {name}: {brief}", index + 1))?;
                    }
                }
            } else {
                self.refuse(&t!(locale, "plain-choose", last = offered.len()))?;
            }
        }
    }

    fn ask_for_level(&mut self, usual: Level) -> Flow<Level> {
        let locale = self.locale();
        let question = t!(locale, "plain-ask-level", level = locale.level(usual));
        let chosen = self.choose(&question, &Level::OFFERED.map(|level| locale.level(level)))?;
        Ok(chosen.map_or(usual, |index| Level::OFFERED[index]))
    }

    /// Asks who plays, how often and where, and tells whether anyone does.
    fn ask_for_tournament(&mut self, plan: &mut GamePlan) -> Flow<bool> {
        let locale = self.locale();
        loop {
            let line = self.ask(&t!(locale, "plain-ask-entrants"))?;
            if line.is_empty() {
                return Ok(false);
            }
            match plan.enter(&line.split(',').collect::<Vec<_>>(), &locale) {
                Ok(()) => break,
                Err(error) => self.refuse(&locale.plan_error(&error))?,
            }
        }
        plan.games = loop {
            let line = self.ask(&t!(locale, "plain-ask-games"))?;
            match index_of(&line, MOST_GAMES) {
                Some(index) => break index + 1,
                None if line.is_empty() => break 1,
                None => self.refuse(&t!(locale, "plain-choose", last = MOST_GAMES))?,
            }
        };
        plan.uses_keyboard = !self.confirm(&t!(locale, "plain-ask-phones"))?;
        Ok(true)
    }

    /// Asks who has a seat.
    fn ask_for_player(&mut self, plan: &mut GamePlan, seat: Seat) -> Flow {
        let locale = self.locale();
        let (question, takes_a_level) = match (plan.kind, seat) {
            (GameKind::Host, Seat(0)) => ("plain-ask-own-name", false),
            (GameKind::Host, _) => ("plain-ask-guest", true),
            (GameKind::Phones, Seat(0)) => ("plain-ask-keyboard", false),
            (GameKind::Phones, _) => ("plain-ask-phone", true),
            (GameKind::Paper, _) => ("plain-ask-person", false),
            _ => ("plain-ask-player", true),
        };
        if plan.kind != GameKind::Hotseat {
            plan.levels[seat] = None;
        }
        // A host has one guest in any case.
        if (plan.kind, seat) == (GameKind::Host, Seat(1)) {
            return Ok(());
        }
        loop {
            let name = plan.name(seat, &locale);
            let line = self.ask(&t!(locale, question, number = seat.number(), name = name))?;
            let typed = line.to_lowercase();
            let is_named = |level: &&Level| {
                level.word() == typed || locale.level(**level).to_lowercase() == typed
            };
            match (plan.offered_levels().iter().find(is_named), Name::new(&line)) {
                _ if line.is_empty() => return Ok(()),
                (Some(&level), _) if takes_a_level => plan.levels[seat] = Some(level),
                _ if !plan.knows_players() && seat > Seat(0) => {
                    self.refuse(&TypedLine::new(&line).not_understood(locale))?;
                    continue;
                }
                (_, Some(name)) => {
                    (plan.levels[seat], plan.names[seat]) = (None, name.to_string());
                    plan.uses_keyboard = true;
                }
                (_, None) => {
                    self.refuse(&t!(locale, "plain-name-length", most = Name::MAX_CHARS))?;
                    continue;
                }
            }
            return Ok(());
        }
    }

    /// Says what past games suggest, and asks for each seat's spare shots. An empty line gives none.
    fn ask_for_spare_shots(&mut self, plan: &mut GamePlan) -> Flow {
        let locale = self.locale();
        if plan.knows_players()
            && let Some(shots) =
                suggest_spare_shots(&self.storage, &plan.rules, &plan.players(&locale))
        {
            let names: Vec<_> =
                Seat::all(shots.len()).map(|seat| plan.name(seat, &locale)).collect();
            self.say(locale.spare_suggestion(Some(&shots), &names))?;
        }
        loop {
            let line = self.ask(&t!(locale, "plain-ask-spare", seats = plan.seats().len()))?;
            // A word that is no number counts as too many, and is refused as those are.
            let words = TypedLine::new(&line).words;
            plan.spare_shots =
                words.iter().map(|word| word.parse().unwrap_or(usize::MAX)).collect();
            match plan.check() {
                Err(error) if !words.is_empty() => self.refuse(&locale.plan_error(&error))?,
                _ => return Ok(()),
            }
        }
    }

    fn ask_for_reach(&mut self, plan: &mut GamePlan) -> Flow {
        let titles = ["reach-local", "reach-internet"].map(|key| t!(self.locale(), key));
        let usual = &titles[usize::from(plan.reach == Reach::Internet)];
        if let Some(index) =
            self.choose(&t!(self.locale(), "plain-ask-reach", reach = usual), &titles)?
        {
            plan.reach = if index == 1 { Reach::Internet } else { Reach::ThisNetwork };
        }
        Ok(())
    }

    pub(super) fn make_house_rules(&mut self) -> Flow {
        let locale = self.locale();
        let base = self.ask_for_rules(&Rules::classic(), false)?.unwrap_or_else(Rules::classic);
        let mut editor = RulesEditor::new(&base);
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
            let name = self.ask(&t!(locale, "plain-ask-house-name"))?;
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
            let line =
                self.ask(&t!(locale, "plain-ask-house-number", least = least, most = most))?;
            match line.parse() {
                Ok(value) if range.contains(&value) => editor.set(row, value),
                _ if line.is_empty() => {}
                _ => continue,
            }
            return Ok(());
        }
    }
}
