//! A game from the first fleet to the last shot.

mod commands;
mod moves;
mod paper;
mod shared;

use seabattle::record::Conclusion;
use seabattle::rules::{Chart, Seat};

use self::paper::ShipChoice;
use super::field::fleet_in_words;
use super::news::Narrator;
use super::placing::Offer;
use super::{Flow, Plain, Stop, names_in, sentence};
use crate::ai::Level;
use crate::session::{Awaited, Hints, Session};
use crate::text::Locale;

/// A session, with how much of it the player has heard.
struct Sitting {
    session: Session,
    names: Vec<String>,
    locale: Locale,
    /// The person whom the questions are put to, or were last.
    listener: Option<Seat>,
    offer: Option<Offer>,
    hints: Hints,
    /// Whether the next line answers "do you give up?".
    is_resigning: bool,
    /// On paper: the kill that the next line says more about.
    ship_choice: Option<ShipChoice>,
    /// On paper: the field whose answers were last found not to agree.
    doubted_field: Option<Seat>,
    told: Told,
}

/// What has been said of the current game.
#[derive(Default)]
struct Told {
    start: bool,
    moves: usize,
    /// What the game waited for when its result was told, and that result. A sheet that comes late
    /// may change either.
    result: Option<(Awaited, Conclusion)>,
    /// What the last question was asked for, and after how many moves.
    question: Option<(Awaited, usize)>,
}

/// Why the player gets up from a game.
pub enum Departure {
    ToMenu,
    /// A network match has gone on to a rematch, or back to its lobby.
    ToNextGame,
}

impl Sitting {
    fn is_hot_seat(&self) -> bool {
        self.session.people().count() > 1
    }

    /// The person here whom the game waits for.
    fn awaited_person(&self) -> Option<Seat> {
        match self.session.awaited() {
            Awaited::Fleet(seat) | Awaited::Move(seat) => {
                self.session.people().find(|&person| person == seat)
            }
            _ => None,
        }
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator { locale: self.locale, names: &self.names }
    }

    /// All that has happened since this was last called.
    fn news(&mut self) -> Vec<String> {
        let mut lines = self.untold_moves();
        let notices = self.session.take_notices();
        lines.extend(notices.iter().map(|notice| self.locale.notice(notice)));
        lines
    }

    fn untold_result(&mut self) -> Vec<String> {
        let conclusion = self.session.conclusion();
        let result = Some((self.session.awaited(), conclusion.clone()));
        let Some(game) = self.session.finished_game().filter(|_| self.told.result != result) else {
            return Vec::new();
        };
        self.told.result = result;
        let mut lines = self.narrator().result(game.table(), &conclusion);
        if self.session.is_shared() {
            lines.splice(1..1, self.locale.audit(self.session.record()));
        }
        lines.push(sentence(&self.locale.score(self.session.rules(), &self.session.score())));
        lines.extend(self.locale.next_rating(&self.session));
        lines
    }

    fn untold_moves(&mut self) -> Vec<String> {
        let Some(table) = self.session.table() else { return Vec::new() };
        let mut lines = Vec::new();
        if !std::mem::replace(&mut self.told.start, true) && self.session.had_a_toss() {
            lines.push(if self.session.is_on_paper() && self.is_hot_seat() {
                self.score_sheet_start(table.first())
            } else {
                t!(self.locale, "plain-first", name = self.names[table.first()])
            });
        }
        let sole_view =
            self.listener.filter(|_| !self.is_hot_seat()).and_then(|it| self.session.view(it));
        for index in self.told.moves..table.log().len() {
            let typed = Some(table.log()[index].by) == self.listener;
            lines.push(self.narrator().tell(table, index, typed));
            lines.extend(sole_view.and_then(|view| self.narrator().own_damage(view, index)));
        }
        self.told.moves = table.log().len();
        lines
    }

    /// The question for whatever the game waits for, unless it has just been asked.
    fn question(&mut self) -> Vec<String> {
        let state = Some((self.session.awaited(), self.told.moves));
        if std::mem::replace(&mut self.told.question, state) == state {
            return Vec::new();
        }
        if let Some(question) = self.paper_question() {
            return vec![sentence(&question)];
        }
        let question = match (&self.offer, self.session.table()) {
            (Some(_), _) if self.is_hot_seat() => t!(self.locale, "plain-ask-fleet-secretly"),
            (Some(_), _) => t!(self.locale, "plain-ask-fleet"),
            (_, Some(table)) if table.to_move().is_some() => {
                moves::question(self.locale, table, &self.names)
            }
            _ => return vec![t!(self.locale, "plain-ask-after")],
        };
        let question = match self.listener.filter(|_| self.is_hot_seat()) {
            Some(seat) => format!("{}, {question}", self.names[seat]),
            None => sentence(&question),
        };
        let spare = self.session.table().and_then(|it| Some(it.spare_shots(it.to_move()?)));
        match spare {
            Some(count @ 1..) => vec![t!(self.locale, "spare-own", count = count), question],
            _ => vec![question],
        }
    }

    /// The fleet on offer. With several people at the keyboard it is told only when asked for.
    fn offered_fleet(&self) -> Option<String> {
        let offer = self.offer.as_ref().filter(|_| !self.is_hot_seat())?;
        let pieces = fleet_in_words(self.locale, &offer.fleet, &Chart::new(self.session.rules()));
        Some(format!("{}: {pieces}.", t!(self.locale, "own-fleet")))
    }
}

impl Plain {
    /// Plays until the player asks for the menu.
    pub(super) fn play(&mut self, session: Session) -> Flow {
        let mut sitting = self.sit_down(session)?;
        let played = self.play_on(&mut sitting);
        if sitting.session.is_unsaved() && !matches!(played, Err(Stop::Failed(_))) {
            self.say(t!(sitting.locale, "plain-left-unsaved"))?;
        }
        played
    }

    /// Says which game this is and, if it is resumed, where it stands.
    fn sit_down(&self, session: Session) -> Flow<Sitting> {
        let locale = self.locale().for_width(session.rules().width());
        let moves = session.table().map_or(0, |table| table.log().len());
        let listener = session.people().next();
        let sitting = Sitting {
            names: names_in(session.record()),
            locale,
            listener,
            offer: None,
            is_resigning: false,
            ship_choice: None,
            doubted_field: None,
            hints: Hints::new(&self.console.waker()),
            told: Told { start: moves > 0, moves, ..Told::default() },
            session,
        };
        let rules = locale.rules_name(sitting.session.rules());
        self.say(t!(locale, "plain-game", rules = rules, players = locale.list(&sitting.names)))?;
        if let Some(rating) = sitting.session.rating() {
            self.say(format!("{}: {}.", locale.level(Level::Matched), locale.rating(rating)))?;
        }
        if let Some(table) = sitting.session.table().filter(|_| moves > 0) {
            self.say(t!(locale, "plain-resumed", moves = moves))?;
            self.say_all(sitting.narrator().latest_turns(table))?;
        }
        self.say_all(sitting.shown_before())?;
        Ok(sitting)
    }

    fn play_on(&mut self, sitting: &mut Sitting) -> Flow {
        loop {
            self.say_all(sitting.news())?;
            self.say_all(sitting.untold_result())?;
            if sitting.session.awaited_computer().is_some() {
                if !sitting.session.play_computer() {
                    self.listen(false, None)?;
                }
                continue;
            }
            if !self.get_ready_to_ask(sitting)? {
                return self.say(t!(sitting.locale, "play-stalled"));
            }
            self.say_all(sitting.question())?;
            let line = self.read()?;
            if self.follow(sitting, None, &line)?.is_some() {
                return Ok(());
            }
        }
    }

    /// Turns to the person who is awaited, and deals a fleet if they need one. Tells whether the
    /// game can go on.
    fn get_ready_to_ask(&self, sitting: &mut Sitting) -> Flow<bool> {
        sitting.listener = sitting.awaited_person().or(sitting.listener);
        match sitting.session.awaited() {
            Awaited::Fleet(seat)
                if sitting.offer.is_none() && sitting.awaited_person().is_some() =>
            {
                sitting.offer = Offer::new(&sitting.session, seat);
                self.say_all(sitting.offered_fleet())?;
                Ok(sitting.offer.is_some())
            }
            Awaited::Nothing => Ok(sitting.session.finished_game().is_some()),
            _ => Ok(true),
        }
    }
}
