//! A game from the first fleet to the last shot.

mod commands;
mod company;
mod paper;

use std::time::{Duration, Instant};

use self::paper::ShipChoice;
use super::field::fleet_in_words;
use super::network::{about_code, about_fingerprint};
use super::news::Narrator;
use super::placing::Offer;
use super::{Flow, Plain, Stop, sentence};
use crate::ai::Level;
use crate::net::{Attendance, NetGame};
use crate::phone::Phones;
use crate::play::{LiveGame, News, Question, Venue, Wait};
use crate::rules::{Chart, Seat};
use crate::session::{Controller, Hints, Standings};
use crate::store::settings::{Pace, Settings};
use crate::text::Locale;
use crate::training::Tip;

/// A script that has offered a rematch waits so long for a player who is away.
const TIME_FOR_REMATCH: Duration = Duration::from_secs(10);

/// A game, with where the dialogue about it stands.
struct Sitting {
    game: LiveGame,
    phones: Option<Phones>,
    names: Vec<String>,
    locale: Locale,
    /// The person whom the questions are put to, or were last.
    listener: Option<Seat>,
    offer: Option<Offer>,
    hints: Hints,
    /// Whether the question has yet to be asked, or must be again.
    must_ask: bool,
    /// What was last said to be waited for.
    told_wait: Option<Wait>,
    /// The tip of a first battle that was given last.
    told_tip: Option<Tip>,
    /// Since when a player has been away whom a rematch waits for.
    away_since: Option<Instant>,
    /// Whether the next line answers "do you give up?".
    is_resigning: bool,
    /// On paper: the kill that the next line says more about.
    ship_choice: Option<ShipChoice>,
    /// On paper: the field whose answers were last found not to agree.
    doubted_field: Option<Seat>,
}

impl Sitting {
    fn is_hot_seat(&self) -> bool {
        self.game.people().count() > 1
    }

    /// Whether others read these lines too, so that a fleet is told only when it is asked for.
    fn is_overlooked(&self) -> bool {
        self.is_hot_seat() || self.phones.is_some()
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator { locale: self.locale, names: &self.names }
    }

    fn start(&self) -> String {
        let first = self.game.record().first();
        if self.game.is_on_paper() && self.is_hot_seat() {
            self.score_sheet_start(first)
        } else {
            t!(self.locale, "plain-first", name = self.names[first])
        }
    }

    fn about_move(&self, index: usize) -> Vec<String> {
        let Some(table) = self.game.table() else { return Vec::new() };
        let is_typed = Some(table.log()[index].by) == self.listener;
        let sole_view =
            self.listener.filter(|_| !self.is_hot_seat()).and_then(|seat| self.game.view(seat));
        let damage = sole_view.and_then(|view| self.narrator().own_damage(view, index));
        [self.narrator().tell(table, index, is_typed)].into_iter().chain(damage).collect()
    }

    fn result(&self) -> Vec<String> {
        let Some(table) = self.game.table() else { return Vec::new() };
        let mut lines = self.narrator().result(table, &self.game.conclusion());
        if self.game.is_shared() {
            lines.splice(1..1, self.locale.audit(self.game.record()));
        }
        if self.game.tournament().is_none() {
            lines.push(sentence(&self.locale.score(&self.game, &self.names)));
        }
        lines.extend(self.locale.next_rating(&self.game));
        let mut standings = None;
        if self.game.tip().is_none() {
            Standings::follow(&mut standings, &self.game);
        }
        if let Some(mut standings) = standings {
            standings.wait();
            lines
                .extend(self.locale.standings(&standings.of_each(self.game.humans()), &self.names));
        }
        lines.extend(self.about_tournament());
        lines
    }

    /// The question for whatever the game waits for, unless it has just been asked.
    fn question(&mut self) -> Vec<String> {
        self.told_wait = None;
        if !std::mem::take(&mut self.must_ask) {
            return Vec::new();
        }
        if let Some(question) = self.paper_question() {
            return vec![sentence(&question)];
        }
        let question = match (self.game.question_here(), self.game.table()) {
            (Question::Fleet, _) if self.is_overlooked() => {
                t!(self.locale, "plain-ask-fleet-secretly")
            }
            (Question::Fleet, _) => t!(self.locale, "plain-ask-fleet"),
            (Question::Move(_), Some(table)) => commands::question(self.locale, table, &self.names),
            _ if self.has_next_game() => return vec![t!(self.locale, "plain-ask-next-game")],
            _ => return vec![t!(self.locale, "plain-ask-after")],
        };
        let question = match self.listener.filter(|_| self.is_hot_seat()) {
            Some(seat) => format!("{}, {question}", self.names[seat]),
            None => sentence(&question),
        };
        match self.game.table().zip(self.listener).map(|(table, seat)| table.spare_shots(seat)) {
            Some(count @ 1..) => vec![t!(self.locale, "spare-own", count = count), question],
            _ => vec![question],
        }
    }

    /// The tip of a first battle, unless it has just been given.
    fn new_tip(&mut self) -> Option<String> {
        let tip = self.game.tip()?;
        (self.told_tip.replace(tip) != Some(tip)).then(|| self.locale.tip(tip, true))
    }

    /// Says which person elsewhere the game waits for, unless that has just been said.
    fn waiting_for(&mut self) -> Option<String> {
        let Question::Wait(wait @ (Wait::Fleet(seat) | Wait::Move(seat))) =
            self.game.question_here()
        else {
            return None;
        };
        let state = self.game.link()?.seats().into_iter().nth(seat.0)?;
        // A seal waits for those of earlier seats, so a fleet may be laid without one yet.
        let is_awaited = self.game.controller(seat) == Controller::Remote
            && !state.is_computer
            && !(wait == Wait::Fleet(seat) && state.has_laid);
        let is_new = self.told_wait.replace(wait) != Some(wait);
        (is_awaited && is_new)
            .then(|| t!(self.locale, "plain-waiting-for", name = self.names[seat]))
    }

    /// Whether the next thing needed is a line from here. A piped one is read no sooner.
    fn needs_a_line(&mut self) -> bool {
        match (self.game.question_here(), self.game.link()) {
            (Question::Wait(_), _) => false,
            _ if self.phones.as_ref().is_some_and(Phones::is_keyboard_ready) => false,
            (Question::Over, Some(link)) if link.is_wrapping_up() => false,
            (Question::Over, Some(link))
                if link.has_offered_rematch() && link.failure().is_none() =>
            {
                let are_all_here =
                    link.seats().iter().all(|seat| seat.attendance == Attendance::Here);
                self.away_since =
                    self.away_since.or(Some(Instant::now())).filter(|_| !are_all_here);
                self.away_since.is_some_and(|since| since.elapsed() >= TIME_FOR_REMATCH)
            }
            _ => true,
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let now = Instant::now();
        let rematch =
            self.away_since.map(|since| since + TIME_FOR_REMATCH).filter(|&time| time > now);
        let phones = self.phones.as_ref().and_then(Phones::deadline);
        self.game.deadline(now).into_iter().chain(rematch).chain(phones).min()
    }

    /// The fleet on offer, unless others would read it.
    fn offered_fleet(&self) -> Option<String> {
        let offer = self.offer.as_ref().filter(|_| !self.is_overlooked())?;
        let pieces = fleet_in_words(self.locale, &offer.fleet, &Chart::new(self.game.rules()));
        Some(format!("{}: {pieces}.", t!(self.locale, "own-fleet")))
    }
}

impl Plain {
    /// Plays until the player asks for the menu, or gives the reason why a match has failed.
    pub(super) fn play(&mut self, mut venue: Venue) -> Flow<Option<String>> {
        let locale = self.locale();
        let ending = |link: Option<&NetGame>| Some(locale.net_error(link?.failure()?));
        if let Some(link) = venue.link().filter(|link| link.is_host()) {
            self.say_all(about_code(link, locale))?;
        }
        loop {
            venue = match venue {
                Venue::Lobby(mut link) => {
                    if !self.wait_in_lobby(&mut link)? {
                        return Ok(ending(Some(&link)));
                    }
                    Venue::of_match(*link)
                }
                Venue::Game(game) => {
                    let waker = self.console.waker();
                    let phones = match Phones::open(&game, &self.settings, &self.storage, &waker) {
                        Ok(phones) => phones,
                        Err(error) => return Ok(Some(locale.net_error(&error))),
                    };
                    let mut sitting = self.sit_down(*game, phones)?;
                    let played = self.play_on(&mut sitting);
                    if let Some(phones) = sitting.phones.take() {
                        phones.part(&mut sitting.game);
                    }
                    if sitting.game.is_unsaved() && !matches!(played, Err(Stop::Failed(_))) {
                        self.say(t!(locale, "plain-left-unsaved"))?;
                    }
                    played?;
                    let Some(link) = sitting.game.take_lobby() else {
                        let broken_off =
                            sitting.game.link().filter(|_| sitting.game.is_broken_off());
                        return Ok(ending(broken_off));
                    };
                    Venue::Lobby(link.into())
                }
            };
        }
    }

    pub(super) fn play_from_menu(&mut self, venue: Venue) -> Flow {
        self.play(venue)?.map_or(Ok(()), |reason| self.refuse(&reason))
    }

    fn sit_down(&self, mut game: LiveGame, phones: Option<Phones>) -> Flow<Sitting> {
        // Lines stay to be read, but a phone shows each shot only as it lands.
        let pace = if phones.is_some() { self.settings.pace } else { Pace::Instant };
        game.follow_settings(&Settings { pace, ..self.settings.clone() });
        let listener = game.people().next();
        let sitting = Sitting {
            names: game.record().names(),
            locale: self.locale().for_width(game.rules().width()),
            listener,
            offer: None,
            hints: Hints::new(&self.console.waker()),
            must_ask: true,
            told_wait: None,
            told_tip: None,
            away_since: None,
            is_resigning: false,
            ship_choice: None,
            doubted_field: None,
            game,
            phones,
        };
        self.say_all(sitting.about_link())?;
        self.say_all(sitting.phones.as_ref().map(|_| t!(sitting.locale, "plain-help-phones")))?;
        if sitting.game.finished_game().is_none() {
            self.say_all(sitting.about_tournament())?;
        }
        // Those on phones have no names until the battle begins.
        if sitting.phones.is_none() || sitting.game.moves() > 0 {
            self.introduce(&sitting)?;
        }
        Ok(sitting)
    }

    /// Says which game this is and, if it is resumed, where it stands.
    fn introduce(&self, sitting: &Sitting) -> Flow {
        let (locale, game) = (sitting.locale, &sitting.game);
        if game.is_unwatched() {
            return Ok(());
        }
        let rules = locale.rules_name(game.rules());
        self.say(t!(locale, "plain-game", rules = rules, players = locale.list(&sitting.names)))?;
        if let Some(rating) = game.rating() {
            self.say(format!("{}: {}.", locale.level(Level::Matched), locale.rating(rating)))?;
        }
        if let Some(table) = game.table().filter(|_| game.moves() > 0) {
            self.say(t!(locale, "plain-resumed", moves = game.moves()))?;
            self.say_all(sitting.narrator().latest_turns(table))?;
        }
        self.say_all(sitting.shown_before())?;
        self.say_all(game.link().and_then(|link| about_fingerprint(link, locale)))
    }

    fn play_on(&mut self, sitting: &mut Sitting) -> Flow {
        let mut has_input = true;
        loop {
            self.serve_phones(sitting)?;
            while let Some(news) = sitting.game.poll(Instant::now()) {
                if let Some(phones) = &mut sitting.phones {
                    phones.show(&sitting.game, Instant::now());
                }
                self.tell(sitting, news)?;
            }
            self.show_phones(sitting)?;
            if self.go_on_with_tournament(sitting) {
                continue;
            }
            if let Some(link) = sitting.game.link() {
                if link.is_in_lobby() || sitting.game.is_broken_off() {
                    return Ok(());
                }
                self.tell_trouble(link)?;
            }
            if !self.get_ready_to_ask(sitting)? {
                return self.say(t!(sitting.locale, "play-stalled"));
            }
            let needs_a_line = sitting.needs_a_line();
            if needs_a_line {
                self.say_all(sitting.new_tip())?;
                self.say_all(sitting.question())?;
            } else {
                self.say_all(sitting.waiting_for())?;
            }
            let may_talk = |link: &NetGame| self.console.is_terminal() || link.may_put_aside();
            let wants_line = needs_a_line
                || sitting.game.link().is_some_and(may_talk)
                || sitting.is_table()
                || sitting.phones.is_some() && self.console.is_terminal();
            let line = match self.listen(wants_line && has_input, sitting.deadline()) {
                // A table needs no lines, so it outlasts a script's.
                Err(Stop::EndOfInput) if sitting.is_table() && !self.console.is_terminal() => {
                    has_input = false;
                    None
                }
                heard => heard?,
            };
            if let Some(line) = line
                && self.follow(sitting, &line)?.is_break()
            {
                return Ok(());
            }
        }
    }

    fn tell(&self, sitting: &mut Sitting, news: News) -> Flow {
        sitting.must_ask |= matches!(news, News::Asked | News::Result | News::NextGame);
        match news {
            News::Began if sitting.phones.is_some() => {
                self.introduce(sitting)?;
                self.say(sitting.start())
            }
            News::Began => self.say(sitting.start()),
            News::Moved(index) => self.say_all(sitting.about_move(index)),
            News::Notice(notice) => self.say(sitting.locale.notice(&notice)),
            News::Result => self.say_all(sitting.result()),
            News::Link(news) => self.tell_link_news(&news),
            News::Bell => Ok(self.console.ring()?),
            News::NextGame => {
                (sitting.names, sitting.offer, sitting.away_since) =
                    (sitting.game.record().names(), None, None);
                sitting.listener = sitting.game.people().next();
                let Some(tournament) = sitting.game.tournament() else {
                    return if sitting.game.is_shared() { self.introduce(sitting) } else { Ok(()) };
                };
                // The table was told with the last result, unless computers have just played.
                let has_results_of_people = tournament.pairings()[..tournament.winners.len()]
                    .iter()
                    .flatten()
                    .any(|&player| tournament.players[player].level.is_none());
                self.say_all(
                    sitting.about_tournament().into_iter().filter(|_| !has_results_of_people),
                )
            }
            News::Asked => Ok(()),
        }
    }

    /// Turns to the person who is asked, and deals a fleet if they need one. Tells whether the game
    /// can go on.
    fn get_ready_to_ask(&self, sitting: &mut Sitting) -> Flow<bool> {
        sitting.listener = sitting.game.asked().or(sitting.listener);
        match (sitting.game.question_here(), sitting.listener) {
            (Question::Fleet, Some(seat)) if sitting.offer.is_none() => {
                sitting.offer = Offer::new(&sitting.game, seat);
                self.say_all(sitting.offered_fleet())?;
                Ok(sitting.offer.is_some())
            }
            (question, _) => Ok(question != Question::Stalled),
        }
    }
}
