//! The seats that this machine plays by itself. They think on the pool, so no screen waits.

use std::sync::{Arc, Mutex};

use super::{Awaited, Input, InputError, Luck, Notice, Progress, Session};
use crate::ai::{ObservedGame, Rating, Seed};
use crate::arena::Contestant;
use crate::arena::protocol::BotFault;
use crate::pool::{Jobs, Priority, Waker, lock};
use crate::rules::{Fleet, Game, Move, Seat, Table, View, by_seat};

/// A level or an outside bot, with the games that it has learnt from.
struct SeatedBot {
    contestant: Contestant,
    studied: Arc<[ObservedGame]>,
}

impl SeatedBot {
    fn study(&mut self, games: Arc<[ObservedGame]>) {
        if let Contestant::Computer { computer, .. } = &mut self.contestant
            && self.studied != games
        {
            computer.forget();
            for game in games.iter() {
                computer.learn(game);
            }
        }
        self.studied = games;
    }
}

/// Asks the levels and outside bots of a game for their fleets and moves.
pub(super) struct BotWorker {
    /// By seat, with none where the seat is not automatic.
    bots: Vec<Option<Arc<Mutex<SeatedBot>>>>,
    /// What the admiral is to know of its opponent from its next decision on.
    pub to_study: Arc<[ObservedGame]>,
    waker: Waker,
    /// The question that is open. Replacing it cancels it.
    question: Option<Jobs<Result<Input, BotFault>>>,
}

impl BotWorker {
    pub fn new(contestants: Vec<Option<Contestant>>, waker: &Waker) -> Self {
        let seated =
            |contestant| Arc::new(Mutex::new(SeatedBot { contestant, studied: Arc::default() }));
        let bots = contestants.into_iter().map(|contestant| contestant.map(seated)).collect();
        Self { bots, to_study: Arc::default(), waker: waker.clone(), question: None }
    }

    fn ask(
        &mut self,
        seat: Seat,
        decide: impl FnOnce(&mut Contestant) -> Result<Input, BotFault> + Send + 'static,
    ) {
        let Some(bot) = self.bots[seat].clone() else { return };
        let to_study = self.to_study.clone();
        let question = self.question.insert(Jobs::new(Priority::Awaited, &self.waker));
        question.add(move || {
            let mut bot = lock(&bot);
            bot.study(to_study);
            decide(&mut bot.contestant)
        });
    }

    fn ask_for_fleet(&mut self, luck: Luck, seat: Seat) {
        self.ask(seat, move |contestant| {
            contestant.begin()?;
            let fleet = match contestant {
                Contestant::Computer { computer, .. } => computer
                    .place_with(&mut luck.for_fleet(seat, 0))
                    .map_err(|_| BotFault::NoRoom)?,
                external => external.place(luck.for_moves(), seat)?,
            };
            Ok(Input::Fleet(seat, fleet))
        });
    }

    /// Only the parts of a view cross to the other thread, so the bot can't see another fleet.
    fn ask_for_move(&mut self, seed: Seed, seat: Seat, fleet: Fleet, table: Table) {
        self.ask(seat, move |contestant| {
            let Some(view) = View::new(seat, &fleet, &table) else { return Err(BotFault::Died) };
            Ok(Input::Move(seat, contestant.choose(seed, &view)?))
        });
    }

    /// Sets the strength of the matched level, between games.
    pub fn set_rating(&self, rating: Rating) {
        for bot in self.bots.iter().flatten() {
            if let Contestant::Computer { computer, .. } = &mut lock(bot).contestant {
                computer.rating = rating;
            }
        }
    }

    /// Tells an outside bot how the game ended. The levels learn through `to_study` instead.
    pub fn show_sheets(&self, finished: &Game) {
        for (seat, bot) in by_seat(&self.bots) {
            if let Some(bot) = bot {
                lock(bot).contestant.finish(finished, seat);
            }
        }
    }
}

impl Session {
    /// Sets the computer thinking if the game waits for it, and drops any earlier question.
    pub(super) fn ask_computer(&mut self) {
        self.bots.question = None;
        let Some(seat) = self.awaited_computer() else { return };
        match self.view(seat).map(|view| (view.fleet().clone(), view.table().clone())) {
            Some((fleet, table)) => {
                self.bots.ask_for_move(self.luck.for_moves(), seat, fleet, table)
            }
            None => self.bots.ask_for_fleet(self.luck, seat),
        }
    }

    /// The seat whose fleet or move this machine is working out, if there is one.
    pub fn awaited_computer(&self) -> Option<Seat> {
        match self.awaited() {
            Awaited::Fleet(seat) | Awaited::Move(seat) if self.controllers[seat].is_automatic() => {
                Some(seat)
            }
            _ => None,
        }
    }

    /// Takes in the computer's fleet or move if it is ready, and tells whether it was.
    /// The front end chooses the moment, and so sets the pace.
    pub fn play_computer(&mut self) -> bool {
        let Some(seat) = self.awaited_computer() else { return false };
        let Some(reply) = self.bots.question.as_mut().and_then(Jobs::try_next) else {
            return false;
        };
        self.take_reply(seat, reply);
        true
    }

    pub(super) fn take_reply(&mut self, seat: Seat, reply: Result<Input, BotFault>) {
        let as_fault = |error| match error {
            InputError::Refused(refusal) => BotFault::Refused(refusal),
            _ => BotFault::Died,
        };
        let Err(fault) = reply.and_then(|input| self.submit(input).map_err(as_fault)) else {
            return;
        };
        // Without a fleet there is no game to resign.
        if self.submit(Input::Move(seat, Move::Resign)).is_err() {
            self.progress = Progress::Stalled;
        }
        self.notices.push(Notice::BotForfeits(self.name(seat).clone(), fault));
    }
}
