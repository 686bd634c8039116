//! A game with its link, its pace and its news.

use std::collections::VecDeque;
use std::ops::Deref;
use std::time::{Duration, Instant};

use super::{Question, Wait};
use crate::net::{NetGame, NetNews};
use crate::record::Conclusion;
use crate::rules::Seat;
use crate::session::{Awaited, Input, InputError, Notice, PaperInput, Session};
use crate::store::settings::Settings;

/// Something that has just happened. It comes once, in the order in which it is best told.
#[derive(Debug)]
pub enum News {
    /// The battle has begun, and the table says who fires first.
    Began,
    /// The move with this index has been announced.
    Moved(usize),
    Notice(Notice),
    /// The result can be told, or a late sheet has changed it.
    Result,
    Link(NetNews),
    /// There is a new question, or the same one again after a move.
    Asked,
    /// The turn has come here from another machine or a phone, and the bell is to ring.
    Bell,
    /// A rematch, or the next game of a tournament, has taken this game's place.
    NextGame,
}

/// The game as the news last had it.
struct Told {
    start: bool,
    moves: usize,
    question: (Option<Seat>, Question),
    /// Whether the turn is here, counting the wait for an answer to a shot from here.
    has_turn: bool,
    result: Option<(Awaited, Conclusion)>,
}

/// When the computer's next move may be played.
#[derive(Clone, Copy, PartialEq)]
enum Pacing {
    /// After a whole pause, which has not begun.
    Unhurried,
    At(Instant),
    /// At once, until a person's turn comes.
    Hurried,
    /// Not while the front end shows something else.
    Held,
}

/// A game in play. It reads as its [`Session`], and changes only through its own methods.
pub struct LiveGame {
    session: Session,
    link: Option<NetGame>,
    pause: Duration,
    pacing: Pacing,
    has_bell: bool,
    told: Told,
    news: VecDeque<News>,
    /// Whether the last poll gave news. A flood from a peer must not make a run of polls endless.
    is_telling: bool,
}

impl Deref for LiveGame {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl LiveGame {
    /// A game with no pause and no bell, until it [follows some settings](Self::follow_settings).
    pub fn new(session: Session, link: Option<NetGame>) -> Self {
        let question = (None, Question::Stalled);
        let mut game = Self {
            session,
            link,
            pause: Duration::ZERO,
            pacing: Pacing::Unhurried,
            has_bell: false,
            told: Told { start: false, moves: 0, question, has_turn: false, result: None },
            news: VecDeque::new(),
            is_telling: false,
        };
        game.take_the_past_as_told();
        game
    }

    fn take_the_past_as_told(&mut self) {
        let (moves, question) = (self.moves(), (self.asked(), self.question_here()));
        self.told = Told { start: moves > 0, moves, question, has_turn: false, result: None };
    }

    /// Takes the pace and the bell from the settings.
    pub fn follow_settings(&mut self, settings: &Settings) {
        self.pause = settings.pace.delay();
        self.has_bell = settings.bell.is_on();
    }

    /// See [`Session::set_learning`].
    pub fn set_learning(&mut self, learning: bool) {
        self.session.set_learning(learning);
    }

    /// The match, if the game is played between machines.
    pub fn link(&self) -> Option<&NetGame> {
        self.link.as_ref()
    }

    /// The same, for chat and for turning a guest away.
    pub fn link_mut(&mut self) -> Option<&mut NetGame> {
        self.link.as_mut()
    }

    /// The match, if it has gone back to its lobby. This game is then done with.
    pub fn take_lobby(&mut self) -> Option<NetGame> {
        self.link.take_if(|link| link.is_in_lobby())
    }

    /// Checks an input, saves it and sends it. Between machines, a rematch is only offered.
    pub fn submit(&mut self, input: Input, now: Instant) -> Result<(), InputError> {
        let is_rematch = matches!(input, Input::Rematch);
        let changes_the_past =
            matches!(input, Input::Paper(PaperInput::Correct(..) | PaperInput::Undo));
        match &mut self.link {
            Some(link) if is_rematch && link.failure().is_none() => link.offer_rematch(),
            _ => self.session.submit(input)?,
        }
        if is_rematch && self.link.is_none() {
            self.take_the_past_as_told();
            self.news.push_back(News::NextGame);
        } else if changes_the_past {
            (self.told.moves, self.told.result) = (self.moves(), None);
            self.pacing = Pacing::Unhurried;
        }
        self.exchange(now);
        Ok(())
    }

    /// Notes the game as left, if the person here has waited long enough, and tells whether so.
    pub fn put_aside(&mut self, now: Instant) -> bool {
        let Some(link) = self.link.as_mut().filter(|link| link.may_put_aside()) else {
            return false;
        };
        link.put_aside();
        self.exchange(now);
        true
    }

    /// Lets the game go on, and gives the next news. A front end calls it until there is none:
    /// after each input, when it is woken, and at the [deadline](Self::deadline).
    pub fn poll(&mut self, now: Instant) -> Option<News> {
        if self.news.is_empty() && !self.is_telling {
            self.exchange(now);
        }
        if self.news.is_empty()
            && let Some(next) = self.link.as_mut().and_then(NetGame::take_session)
        {
            self.session = next;
            self.take_the_past_as_told();
            self.news.push_back(News::NextGame);
        }
        if self.news.is_empty() && self.let_computer_play(now) {
            self.exchange(now);
        }
        if self.is_unwatched() && self.finished_game().is_some() {
            // If the next game can't begin, this one stays on the screen.
            let _ = self.submit(Input::Rematch, now);
        }
        self.is_telling = !self.news.is_empty();
        self.take_news()
    }

    /// The next news that has come already, without letting the game go on.
    pub fn take_news(&mut self) -> Option<News> {
        self.news.pop_front()
    }

    /// When [`poll`](Self::poll) is next due, if nothing wakes the front end before.
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let computer = match self.pacing {
            Pacing::At(due) if due > now => Some(due),
            _ => None,
        };
        computer.into_iter().chain(self.link.as_ref().and_then(NetGame::deadline)).min()
    }

    /// Keeps the computer from moving, or lets it again after a whole pause.
    pub fn hold_computer(&mut self, is_held: bool) {
        if is_held {
            self.pacing = Pacing::Held;
        } else if self.pacing == Pacing::Held {
            self.pacing = Pacing::Unhurried;
        }
    }

    /// Skips the pauses for the rest of the computer's turn, and tells whether one was running.
    pub fn hurry(&mut self) -> bool {
        let was_pausing = matches!(self.pacing, Pacing::At(_));
        if self.awaited_computer().is_some() && self.pacing != Pacing::Held {
            self.pacing = Pacing::Hurried;
        }
        was_pausing
    }

    /// Whether the game waits for nothing but the computer's thinking.
    #[cfg(test)]
    pub fn is_thinking(&self, now: Instant) -> bool {
        let is_pausing = matches!(self.pacing, Pacing::At(due) if due > now);
        self.awaited_computer().is_some() && self.pacing != Pacing::Held && !is_pausing
    }

    /// Takes in the computer's fleet or move if it is ready and due, and tells whether it was.
    fn let_computer_play(&mut self, now: Instant) -> bool {
        let is_cut_off =
            self.link().is_some_and(|link| link.is_in_lobby() || link.failure().is_some());
        if is_cut_off || self.awaited_computer().is_none() {
            return false;
        }
        let needs_pause = self.table().is_some() && !self.pause.is_zero() && !self.is_unwatched();
        if self.pacing == Pacing::Unhurried && needs_pause {
            self.pacing = Pacing::At(now + self.pause);
        }
        let has_played = match self.pacing {
            Pacing::Held => false,
            Pacing::At(due) if now < due => false,
            _ => self.session.play_computer(),
        };
        if has_played && (self.pacing != Pacing::Hurried || self.moves() == 0) {
            self.pacing = Pacing::Unhurried;
        }
        has_played
    }

    /// Exchanges moves with the other machines, and makes news of all that has changed.
    fn exchange(&mut self, now: Instant) {
        if let Some(link) = &mut self.link {
            link.poll(Some(&mut self.session), now);
        }
        if self.is_unwatched() {
            return self.news.extend(self.session.take_notices().into_iter().map(News::Notice));
        }
        let (moves, asked, question) = (self.moves(), self.asked(), self.question_here());
        if self.had_a_toss() && !std::mem::replace(&mut self.told.start, true) {
            self.news.push_back(News::Began);
        }
        self.news.extend((self.told.moves..moves).map(News::Moved));
        self.news.extend(self.session.take_notices().into_iter().map(News::Notice));
        let result = (question == Question::Over).then(|| (self.awaited(), self.conclusion()));
        if result.is_some() && result != self.told.result {
            self.news.push_back(News::Result);
        }
        self.news.extend(self.link.iter_mut().flat_map(NetGame::take_news).map(News::Link));
        if (moves, (asked, question)) != (self.told.moves, self.told.question) {
            self.news.push_back(News::Asked);
        }
        let has_turn = matches!(question, Question::Move(_))
            || self.told.has_turn && self.unanswered().is_some();
        if has_turn && !self.told.has_turn && self.has_bell && self.has_other_screens() {
            self.news.push_back(News::Bell);
        }
        let is_elsewhere = match question {
            Question::Wait(Wait::Move(seat)) => !self.controller(seat).is_automatic(),
            _ => false,
        };
        if self.pacing == Pacing::Hurried && (asked.is_some() || is_elsewhere) {
            self.pacing = Pacing::Unhurried;
        }
        self.told = Told { moves, question: (asked, question), has_turn, result, ..self.told };
    }
}
