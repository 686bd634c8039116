//! The computer's seats, on a thread of their own so that the screen never waits for them.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use seabattle::rules::{Fleet, Game, Move, Seat, Table, View};

use crate::ai::{ObservedGame, Seed};
use crate::arena::Contestant;
use crate::arena::protocol::BotFault;
use crate::pool::Waker;

enum Job {
    Place(Seed, Seat),
    /// The parts of a view, which is all that crosses to the thread while a game goes on.
    Choose(Seed, Seat, Fleet, Table),
    Finish(Game),
}

pub enum Answer {
    Fleet(Result<Fleet, BotFault>),
    Move(Result<Move, BotFault>),
}

pub struct Crew {
    jobs: Sender<Job>,
    answers: Receiver<Answer>,
}

impl Crew {
    /// `members` are by seat, with none for a person.
    pub fn hire(
        mut members: Vec<Option<Contestant>>,
        lessons: Vec<ObservedGame>,
        waker: Waker,
    ) -> Self {
        let ((jobs, to_do), (answered, answers)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            for member in members.iter_mut().flatten() {
                if let Contestant::Computer { computer, .. } = member {
                    lessons.iter().for_each(|lesson| computer.learn(lesson));
                }
            }
            for answer in to_do.iter().filter_map(|job| work(&mut members, job)) {
                let _ = answered.send(answer);
                waker.wake();
            }
        });
        Self { jobs, answers }
    }

    pub fn ask_for_fleet(&self, seed: Seed, seat: Seat) {
        let _ = self.jobs.send(Job::Place(seed, seat));
    }

    pub fn ask_for_move(&self, seed: Seed, view: &View) {
        let _ = self.jobs.send(Job::Choose(
            seed,
            view.seat(),
            view.fleet().clone(),
            view.table().clone(),
        ));
    }

    pub fn show_sheets(&self, finished: &Game) {
        let _ = self.jobs.send(Job::Finish(finished.clone()));
    }

    pub fn answer(&self) -> Option<Answer> {
        self.answers.try_recv().ok()
    }
}

fn work(members: &mut [Option<Contestant>], job: Job) -> Option<Answer> {
    match job {
        Job::Place(seed, seat) => {
            let member = members[seat].as_mut()?;
            Some(Answer::Fleet(member.begin().and_then(|()| member.place(seed, seat))))
        }
        Job::Choose(seed, seat, fleet, table) => Some(Answer::Move(
            members[seat].as_mut()?.choose(seed, &View::new(seat, &fleet, &table)?),
        )),
        Job::Finish(game) => {
            for (seat, member) in members.iter_mut().enumerate() {
                member.iter_mut().for_each(|member| member.finish(&game, seat));
            }
            None
        }
    }
}
