//! Games played out from one position, from a hunt for each field. They follow only the order of
//! the turns.

use super::history::{History, Moment, NextTurn, SeatState};
use crate::ai::analysis::Step;
use crate::rules::{Duty, Rules, Seat, Targets, Turn, by_seat};

/// One seat of a [`Race`].
#[derive(Clone)]
struct Runner<'a> {
    /// What the shots at its own field will meet. It is out when none is left.
    hunt: &'a [Step],
    afloat: usize,
    spare_shots: usize,
    misses_a_turn: bool,
    /// The rival that it would choose to fire at. There is none once all of them are out.
    target: Option<Seat>,
}

/// Whom a seat plays against.
struct Side {
    /// They come in the order of play after the seat, so that a tie favours none of them.
    rivals: Vec<Seat>,
    has_partner: bool,
}

/// The position that all the games start from.
pub struct Races<'a> {
    rules: &'a Rules,
    moment: &'a Moment,
    turn: NextTurn,
    sides: Vec<Side>,
    /// By seat, with no hunts yet.
    runners: Vec<Runner<'a>>,
}

/// One game.
struct Race<'a> {
    rules: &'a Rules,
    sides: &'a [Side],
    runners: Vec<Runner<'a>>,
}

impl<'a> Races<'a> {
    /// There are none if the game is over already.
    pub fn at(history: &'a History, moment: &'a Moment) -> Option<Self> {
        let rules = &history.rules;
        let side = |seat: Seat| {
            let others = rules.seats_from(seat).skip(1);
            let rivals: Vec<_> = others.filter(|&other| !rules.allied(seat, other)).collect();
            Side { has_partner: rivals.len() + 1 < rules.seats(), rivals }
        };
        let runner = |state: &SeatState| Runner {
            hunt: &[],
            afloat: history.charts[state.chart].ships_left(),
            spare_shots: state.spare_shots,
            misses_a_turn: false,
            target: None,
        };
        Some(Self {
            rules,
            moment,
            turn: moment.turn?,
            sides: rules.each_seat().map(side).collect(),
            runners: moment.seats.iter().map(runner).collect(),
        })
    }

    /// A seat of the side that wins, if each seat's field is hunted as `hunt_for` says.
    pub fn winner(&self, hunt_for: impl Fn(Seat) -> &'a [Step]) -> Seat {
        let mut race =
            Race { rules: self.rules, sides: &self.sides, runners: self.runners.clone() };
        for (seat, runner) in by_seat(race.runners.iter_mut()) {
            if self.moment.seats[seat].in_play {
                runner.hunt = hunt_for(seat);
            }
        }
        race.choose_targets();
        let mut mover = self.turn.mover;
        match self.turn.duty {
            Duty::MinePenalty => race.runners[mover].misses_a_turn = true,
            Duty::SweeperPenalty => {}
            _ => race.take_turn(mover, self.turn.first_target),
        }
        while race.runners[mover].target.is_some() {
            mover = self.rules.seat_after(mover);
            if race.is_in(mover) && !std::mem::take(&mut race.runners[mover].misses_a_turn) {
                race.take_turn(mover, None);
            }
        }
        mover
    }
}

impl Race<'_> {
    fn is_in(&self, seat: Seat) -> bool {
        !self.runners[seat].hunt.is_empty()
    }

    /// Where each rival is fired at in turn, a turn that has begun goes on at `first_target`.
    #[inline(always)]
    fn take_turn(&mut self, mover: Seat, first_target: Option<Seat>) {
        let side = &self.sides[mover];
        if self.rules.targets() == Targets::Each {
            let first = side.rivals.iter().position(|&rival| Some(rival) == first_target);
            for &rival in &side.rivals[first.unwrap_or(0)..] {
                if self.is_in(rival) {
                    self.fire(mover, rival);
                }
            }
        } else if let Some(target) = self.runners[mover].target {
            self.fire(mover, target);
        }
    }

    /// As the computer does, a team finishes the weakest rival, and a lone player holds back the
    /// strongest.
    fn choose_targets(&mut self) {
        for (seat, side) in by_seat(self.sides) {
            let rivals = side.rivals.iter().copied().filter(|&rival| self.is_in(rival));
            let afloat = |seat: &Seat| self.runners[*seat].afloat;
            self.runners[seat].target = if side.has_partner {
                rivals.min_by_key(afloat)
            } else {
                rivals.max_by_key(afloat)
            };
        }
    }

    #[inline(always)]
    fn fire(&mut self, mover: Seat, target: Seat) {
        let turn = self.rules.turn();
        if turn.is_volley() {
            let fixed = self.rules.volley_size().filter(|_| turn == Turn::Volley);
            for _ in 0..fixed.unwrap_or(self.runners[mover].afloat).max(1) {
                self.shoot(target);
            }
            return;
        }
        while let Some(step) = self.shoot(target) {
            let shooter = &mut self.runners[mover];
            match step {
                Step::Wound | Step::Kill if turn == Turn::UntilMiss => {}
                Step::Miss if shooter.spare_shots > 0 => shooter.spare_shots -= 1,
                _ => {
                    shooter.misses_a_turn = step == Step::Mine;
                    break;
                }
            }
        }
    }

    #[inline(always)]
    fn shoot(&mut self, target: Seat) -> Option<Step> {
        let runner = &mut self.runners[target];
        let (&step, rest) = runner.hunt.split_first()?;
        runner.hunt = rest;
        if step == Step::Kill {
            runner.afloat = runner.afloat.saturating_sub(1);
        }
        if step == Step::Kill || rest.is_empty() {
            self.choose_targets();
        }
        Some(step)
    }
}
