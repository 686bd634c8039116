//! The rows of the form: which there are, what each says, and how it is changed.

use super::NewGame;
use crate::ai::Level;
use crate::play::{GameKind, GamePlan, Reach};
use crate::pool::{Jobs, Priority};
use crate::review::Who;
use crate::rules::{MAX_SPARE_SHOTS, Seat};
use crate::session::{MOST_GAMES, MOST_PLAYERS, suggest_spare_shots};
use crate::store::settings::Seating;
use crate::text::Locale;
use crate::tui::action::{cycled, next_choice};
use crate::tui::canvas::shortened;
use crate::tui::context::Context;

/// One row of the form.
#[derive(Clone, Copy, PartialEq)]
pub enum SetupRow {
    Rules,
    /// How many players a tournament has.
    Entrants,
    Seat(Seat),
    Games,
    /// Whether a tournament is played on phones.
    Where,
    Seating,
    Reach,
    /// Whether there are spare shots.
    Spare,
    SpareOf(Seat),
    /// Who, if anyone, is a child.
    Child,
    Start,
}

/// How a level plays.
pub fn about_level(locale: Locale, level: Level) -> String {
    t!(locale, format!("about-{}", level.word()))
}

fn seating_key(seating: Seating) -> &'static str {
    if seating == Seating::Pass { "seating-pass" } else { "seating-side-by-side" }
}

impl NewGame {
    pub(super) fn rows(&self) -> Vec<SetupRow> {
        let mut rows = vec![SetupRow::Rules];
        let is_tournament = self.plan.kind == GameKind::Tournament;
        rows.extend(is_tournament.then_some(SetupRow::Entrants));
        rows.extend(Seat::all(self.plan.seats().len()).map(SetupRow::Seat));
        if is_tournament {
            rows.extend([SetupRow::Games, SetupRow::Where]);
        }
        if matches!(self.plan.kind, GameKind::Solo | GameKind::Hotseat) {
            rows.push(SetupRow::Child);
        }
        if self.plan.kind == GameKind::Host {
            rows.push(SetupRow::Reach);
        } else if self.plan.people() > 1
            && self.plan.kind != GameKind::Paper
            && !self.plan.has_phones()
        {
            rows.push(SetupRow::Seating);
        }
        if self.plan.offers_spare_shots() {
            rows.push(SetupRow::Spare);
            rows.extend(Seat::all(self.spare_shots().len()).map(SetupRow::SpareOf));
        }
        rows.push(SetupRow::Start);
        rows
    }

    /// Whether it is a seat that only the person who fills in the form can have.
    pub(super) fn is_own_seat(&self, row: SetupRow) -> bool {
        matches!(self.plan.kind, GameKind::Host | GameKind::Paper) && row == SetupRow::Seat(Seat(0))
    }

    /// Goes on to the next person as the child, or back to the usual game.
    fn change_child(&mut self, by: isize, context: &Context) {
        let people = Seat::all(2).filter(|&seat| self.plan.is_named_here(seat)).map(Some);
        let choices: Vec<_> = [None].into_iter().chain(people).collect();
        if let Some(seat) = next_choice(&choices, self.plan.child(), by) {
            self.plan.set_up_for_child(seat);
            self.spare.set(&self.plan.spare_shots);
        } else {
            let names = std::mem::take(&mut self.plan.names);
            self.plan =
                GamePlan::as_last_time(self.plan.kind, &self.offered_rules, &context.settings);
            (self.plan.names, self.spare) = (names, SpareShots::default());
        }
        self.set_rules(self.plan.rules.clone());
        self.cursor.0 = self.rows().iter().position(|&row| row == SetupRow::Child).unwrap_or(0);
    }

    /// Gives a seat to the next who can have it. Among phones, the first can be the keyboard's.
    fn change_seat(&mut self, seat: Seat, by: isize) {
        let plan = &mut self.plan;
        let may_switch = plan.kind == GameKind::Phones && seat == Seat(0);
        let uses_keyboard = plan.uses_keyboard && !may_switch;
        let mut choices = vec![(None, uses_keyboard)];
        choices.extend(may_switch.then_some((None, true)));
        choices.extend(plan.offered_levels().iter().map(|&level| (Some(level), uses_keyboard)));
        (plan.levels[seat], plan.uses_keyboard) =
            next_choice(&choices, (plan.levels[seat], plan.uses_keyboard), by);
    }

    pub(super) fn change(&mut self, by: isize, context: &Context) {
        match self.row() {
            SetupRow::Rules => {
                let offered = &self.offered_rules;
                let now = offered.iter().position(|rules| *rules == self.plan.rules).unwrap_or(0);
                self.set_rules(offered[cycled(now, by, offered.len())].clone());
            }
            row if self.is_own_seat(row) => {}
            SetupRow::Reach => {
                self.plan.reach = if self.plan.reach == Reach::Internet {
                    Reach::ThisNetwork
                } else {
                    Reach::Internet
                }
            }
            SetupRow::Entrants => {
                self.plan.entrants = 2 + cycled(self.plan.entrants - 2, by, MOST_PLAYERS - 1)
            }
            SetupRow::Games => {
                self.plan.games = self.plan.games.saturating_add_signed(by).clamp(1, MOST_GAMES)
            }
            SetupRow::Where => self.plan.uses_keyboard = !self.plan.uses_keyboard,
            SetupRow::Seat(seat) => self.change_seat(seat, by),
            SetupRow::Seating => {
                self.plan.seating =
                    next_choice(&[Seating::Pass, Seating::SideBySide], self.plan.seating, by)
            }
            SetupRow::Spare => self.spare.is_on = !self.spare.is_on,
            SetupRow::SpareOf(seat) => self.spare.change(seat, by),
            SetupRow::Child => self.change_child(by, context),
            SetupRow::Start => {}
        }
    }

    pub(super) fn label(&self, row: SetupRow, locale: Locale) -> String {
        match row {
            SetupRow::Rules => t!(locale, "new-rules"),
            SetupRow::Seat(Seat(1)) if self.plan.kind == GameKind::Paper => {
                t!(locale, "new-opponent")
            }
            SetupRow::Seat(seat) => t!(locale, "new-seat", number = seat.number()),
            SetupRow::Entrants => t!(locale, "new-entrants"),
            SetupRow::Games => t!(locale, "new-games"),
            SetupRow::Where => t!(locale, "new-where"),
            SetupRow::Seating => t!(locale, "new-seating"),
            SetupRow::Reach => t!(locale, "new-reach"),
            SetupRow::Spare => t!(locale, "new-spare"),
            SetupRow::Child => t!(locale, "new-child"),
            SetupRow::SpareOf(seat) => format!(" {}", shortened(&self.seat_name(seat, locale), 9)),
            SetupRow::Start if self.plan.kind == GameKind::Host => t!(locale, "new-open-lobby"),
            SetupRow::Start => t!(locale, "new-start"),
        }
    }

    /// What is chosen on a row. A button has no value.
    pub(super) fn value(&self, row: SetupRow, locale: Locale) -> Option<String> {
        Some(match row {
            SetupRow::Rules => locale.rules_name(&self.plan.rules),
            row if self.is_own_seat(row) => t!(locale, "new-you"),
            SetupRow::Seat(seat) => match self.plan.levels[seat] {
                Some(level) => locale.level(level),
                None if self.plan.kind == GameKind::Paper => t!(locale, "new-friend"),
                None if self.plan.kind == GameKind::Phones => {
                    let is_here = self.plan.is_named_here(seat);
                    t!(locale, if is_here { "new-keyboard" } else { "new-phone" })
                }
                None if self.plan.is_named_here(seat) => t!(locale, "new-person"),
                None => t!(locale, "new-guest"),
            },
            SetupRow::Entrants => self.plan.entrants.to_string(),
            SetupRow::Games => self.plan.games.to_string(),
            SetupRow::Where if self.plan.uses_keyboard => t!(locale, "new-where.keyboard"),
            SetupRow::Where => t!(locale, "new-where.phones"),
            SetupRow::Seating => t!(locale, seating_key(self.plan.seating)),
            SetupRow::Reach if self.plan.reach == Reach::Internet => t!(locale, "reach-internet"),
            SetupRow::Reach => t!(locale, "reach-local"),
            SetupRow::Spare if self.spare.is_on => t!(locale, "new-spare.on"),
            SetupRow::Spare => t!(locale, "new-spare.off"),
            SetupRow::SpareOf(seat) => self.spare.by_seat[seat].to_string(),
            SetupRow::Child => self
                .plan
                .child()
                .map_or(t!(locale, "new-child.none"), |seat| self.seat_name(seat, locale)),
            SetupRow::Start => return None,
        })
    }

    /// Explains the row under the cursor. Where the levels are listed, it doesn't repeat them.
    pub(super) fn about_row(&self, locale: Locale, lists_levels: bool) -> String {
        if self.plan.kind == GameKind::Paper {
            return self.about_paper_row(locale);
        }
        match self.row() {
            SetupRow::Rules => t!(locale, "about-rules"),
            SetupRow::Child => t!(locale, "new-child.about"),
            SetupRow::Entrants => t!(locale, "new-entrants.about"),
            SetupRow::Games => t!(locale, "new-games.about"),
            SetupRow::Where => t!(locale, "new-where.about"),
            SetupRow::Seat(seat) => match self.plan.levels[seat] {
                Some(Level::Matched) => {
                    let now = t!(locale, "rating-now", rating = locale.rating(self.rating));
                    format!("{} {now}", about_level(locale, Level::Matched))
                }
                Some(_) if lists_levels => t!(locale, "about-computer"),
                Some(level) => about_level(locale, level),
                None if self.plan.kind == GameKind::Phones && !self.plan.is_named_here(seat) => {
                    t!(locale, "about-phone")
                }
                None if self.plan.kind != GameKind::Host => t!(locale, "about-person"),
                None if seat == Seat(0) => t!(locale, "about-host"),
                None => t!(locale, "about-guest"),
            },
            SetupRow::Seating => t!(locale, format!("{}.about", seating_key(self.plan.seating))),
            SetupRow::Reach if self.plan.reach == Reach::Internet => t!(locale, "about-internet"),
            SetupRow::Reach => t!(locale, "about-local"),
            SetupRow::Spare | SetupRow::SpareOf(_) => self.about_spare_shots(locale),
            SetupRow::Start if self.plan.kind == GameKind::Host => t!(locale, "about-open-lobby"),
            SetupRow::Start if self.plan.has_phones() => t!(locale, "about-show-code"),
            SetupRow::Start => t!(locale, "about-start"),
        }
    }

    fn about_paper_row(&self, locale: Locale) -> String {
        let key = match self.row() {
            SetupRow::Rules => "about-paper-rules",
            SetupRow::Seat(Seat(0)) => "about-paper-you",
            SetupRow::Seat(seat) if self.plan.levels[seat].is_some() => "about-paper-level",
            SetupRow::Seat(_) => "about-paper-friend",
            _ => "about-paper-start",
        };
        t!(locale, key)
    }
}

/// The spare shots that are set, and those that are suggested.
#[derive(Default)]
pub struct SpareShots {
    pub is_on: bool,
    pub by_seat: [usize; MOST_PLAYERS],
    /// Whether the player has set a number. Until then they follow the suggestion.
    is_set_by_hand: bool,
    /// The rules and the players that the suggestion is for.
    asked_about: Option<(String, Vec<Who>)>,
    pub search: Option<Jobs<Option<Vec<usize>>>>,
    suggestion: Option<Vec<usize>>,
}

impl SpareShots {
    pub fn change(&mut self, seat: Seat, by: isize) {
        self.by_seat[seat] = self.by_seat[seat].saturating_add_signed(by).min(MAX_SPARE_SHOTS);
        self.is_set_by_hand = true;
    }

    /// Sets a seat's number by a typed digit, which may follow another.
    pub fn type_digit(&mut self, seat: Seat, typed: char, follows: bool) {
        let Some(digit) = typed.to_digit(10) else { return };
        let tens = if follows { self.by_seat[seat] % 10 } else { 0 };
        self.by_seat[seat] = (10 * tens + digit as usize).min(MAX_SPARE_SHOTS);
        self.is_set_by_hand = true;
    }

    fn set(&mut self, shots: &[usize]) {
        self.by_seat = std::array::from_fn(|seat| shots.get(seat).copied().unwrap_or(0));
        (self.is_on, self.is_set_by_hand) = (true, true);
    }

    /// Takes in the suggestion if it is ready.
    pub fn poll(&mut self) {
        let Some(suggestion) = self.search.as_mut().and_then(Jobs::try_next) else { return };
        self.search = None;
        self.suggestion = suggestion;
        if !self.is_set_by_hand {
            let suggested = |seat| self.suggestion.as_ref()?.get(seat).copied();
            self.by_seat = std::array::from_fn(|seat| suggested(seat).unwrap_or(0));
        }
    }
}

impl NewGame {
    /// Each seat's spare shots, or nothing if there are none.
    pub(super) fn spare_shots(&self) -> Vec<usize> {
        let seats = if self.spare.is_on && self.plan.offers_spare_shots() {
            self.plan.seats().len()
        } else {
            0
        };
        self.spare.by_seat[..seats].to_vec()
    }

    /// Who has a seat, as the form calls them.
    pub(super) fn seat_name(&self, seat: Seat, locale: Locale) -> String {
        let is_guest = self.plan.levels[seat].is_none() && !self.plan.is_named_here(seat);
        if is_guest {
            t!(locale, "new-seat", number = seat.number())
        } else {
            self.plan.name(seat, &locale)
        }
    }

    /// Looks through the saved games, once the cursor has come to the spare shots.
    pub(super) fn seek_suggestion(&mut self, context: &Context) {
        if !matches!(self.row(), SetupRow::Spare | SetupRow::SpareOf(_)) {
            return;
        }
        let players = self.plan.players(&context.locale());
        let question = Some((self.plan.rules.name().to_owned(), players.clone()));
        if self.spare.asked_about != question {
            self.spare.asked_about = question;
            let storage = context.storage.clone();
            let rules = self.plan.rules.clone();
            let search = self.spare.search.insert(Jobs::new(Priority::Awaited, &context.waker));
            search.add(move || suggest_spare_shots(&storage, &rules, &players));
        }
    }

    pub(super) fn about_spare_shots(&self, locale: Locale) -> String {
        let about = t!(locale, "about-spare");
        if self.spare.search.is_some() || !self.plan.knows_players() {
            return about;
        }
        let names: Vec<_> =
            Seat::all(self.plan.seats().len()).map(|seat| self.seat_name(seat, locale)).collect();
        format!("{about} {}", locale.spare_suggestion(self.spare.suggestion.as_deref(), &names))
    }
}
