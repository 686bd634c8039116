//! The loop of a game that is played with other machines.

use std::time::{Duration, Instant};

use super::{Departure, Sitting};
use crate::net::{Attendance, NetGame};
use crate::plain::network::Online;
use crate::plain::{Flow, Plain, sentence};
use crate::session::{Awaited, Controller, Session};

/// A script that has offered a rematch waits so long for a player who is away.
const TIME_FOR_REMATCH: Duration = Duration::from_secs(10);

/// What the game is waiting for, as far as it matters to the input.
enum Wait {
    /// A line from the person here.
    Line,
    /// Another machine or the computer, until this time at most.
    Others(Option<Instant>),
}

impl Sitting {
    /// Says whom the game waits for, unless that has just been said.
    fn waiting_for(&mut self, game: &NetGame) -> Option<String> {
        if self.session.finished_game().is_some() {
            // What to do next has yet to be asked, once this wait is over.
            self.told.question = None;
            return None;
        }
        let awaited = self.session.awaited();
        let earlier =
            self.told.question.replace((awaited, self.told.moves)).map(|(earlier, _)| earlier);
        let is_person_elsewhere = |seat: usize| {
            self.session.controller(seat) == Controller::Remote
                && self.session.record().players()[seat].bot.is_none()
        };
        match awaited {
            // One turn may have many shots, with an answer awaited after each.
            _ if earlier == Some(awaited) => None,
            // A seal waits for those of earlier seats, so a fleet may be laid without one yet.
            Awaited::Fleet(seat) if game.seats().get(seat).is_some_and(|it| it.has_laid) => None,
            Awaited::Fleet(seat) | Awaited::Move(seat) if is_person_elsewhere(seat) => {
                Some(t!(self.locale, "plain-waiting-for", name = self.names[seat]))
            }
            _ => None,
        }
    }

    fn wait(&self, game: &NetGame, away_since: &mut Option<Instant>) -> Wait {
        if self.awaited_person().is_some() {
            return Wait::Line;
        }
        if self.session.finished_game().is_none() || game.is_wrapping_up() {
            return Wait::Others(None);
        }
        if !game.has_offered_rematch() || game.failure().is_some() {
            return Wait::Line;
        }
        if game.seats().iter().all(|seat| seat.attendance == Attendance::Here) {
            *away_since = None;
            return Wait::Others(None);
        }
        let limit = *away_since.get_or_insert_with(Instant::now) + TIME_FOR_REMATCH;
        if Instant::now() < limit { Wait::Others(Some(limit)) } else { Wait::Line }
    }
}

impl Plain {
    pub(in crate::plain) fn play_shared(
        &mut self,
        session: Session,
        online: &mut Online,
    ) -> Flow<Departure> {
        let mut sitting = self.sit_down(session)?;
        self.say_all(online.about_fingerprint(sitting.locale))?;
        let (mut away_since, mut had_turn, mut told_failure) = (None, false, false);
        loop {
            while sitting.session.play_computer() {}
            online.game.poll(Some(&mut sitting.session), Instant::now());
            self.say_all(sitting.news())?;
            if online.game.has_moved_on() {
                self.say_all(sitting.untold_result())?;
                return Ok(Departure::ToNextGame);
            }
            // The winner is not named while a sheet that could change it is on its way.
            if sitting.session.awaited() == Awaited::Nothing || !online.game.is_wrapping_up() {
                self.say_all(sitting.untold_result())?;
            }
            self.say_all(online.news(sitting.locale))?;
            if let Some(error) = online.game.failure().filter(|_| !told_failure) {
                if sitting.session.finished_game().is_none() {
                    return Ok(Departure::ToMenu);
                }
                told_failure = true;
                self.say(sentence(&sitting.locale.net_error(error)))?;
            }
            if !self.get_ready_to_ask(&mut sitting)? {
                self.say(t!(sitting.locale, "play-stalled"))?;
                return Ok(Departure::ToMenu);
            }
            let has_turn = sitting.awaited_person().is_some()
                || had_turn && sitting.session.unanswered().is_some();
            if has_turn && !had_turn && self.settings.bell.is_on() {
                self.console.ring()?;
            }
            had_turn = has_turn;
            let heard = match sitting.wait(&online.game, &mut away_since) {
                Wait::Line => {
                    self.say_all(sitting.question())?;
                    self.listen(true, online.game.deadline())?
                }
                Wait::Others(limit) => {
                    self.say_all(sitting.waiting_for(&online.game))?;
                    let deadline = online.game.deadline().into_iter().chain(limit).min();
                    self.listen(
                        self.console.is_terminal() || online.game.may_put_aside(),
                        deadline,
                    )?
                }
            };
            if let Some(line) = heard
                && let Some(departure) = self.follow(&mut sitting, Some(online), &line)?
            {
                return Ok(departure);
            }
        }
    }
}
