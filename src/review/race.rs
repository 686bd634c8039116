//! One game, played out from a hunt for each field. It follows only the order of the turns.

use seabattle::rules::{Duty, Rules, Seat, Table, Targets, Turn};

use crate::ai::analysis::Step;

/// One seat of a [`Race`].
struct Runner<'a> {
    /// What the shots at its own field will meet. It is out when none is left.
    hunt: &'a [Step],
    afloat: usize,
    spare_shots: usize,
    misses_a_turn: bool,
}

struct Race<'a> {
    rules: &'a Rules,
    runners: Vec<Runner<'a>>,
}

/// A seat of the side that wins, if each seat's field is hunted as `hunt_for` says. There is none
/// if the game is over already.
pub fn winner<'a>(table: &'a Table, hunt_for: impl Fn(Seat) -> &'a [Step]) -> Option<Seat> {
    let rules = table.rules();
    let runner = |seat| Runner {
        hunt: if table.in_play(seat) { hunt_for(seat) } else { &[] },
        afloat: table.charts()[seat].ships_left(),
        spare_shots: table.spare_shots(seat),
        misses_a_turn: false,
    };
    let mut race = Race { rules, runners: (0..rules.seats()).map(runner).collect() };
    let mut mover = table.to_move()?;
    match table.duty()? {
        Duty::MinePenalty => race.runners[mover].misses_a_turn = true,
        Duty::SweeperPenalty => {}
        _ => race.take_turn(mover, table.targets().next()?),
    }
    loop {
        if race.opponents(mover).next().is_none() {
            return Some(mover);
        }
        mover = (mover + 1) % rules.seats();
        let runner = &mut race.runners[mover];
        if !runner.hunt.is_empty() && !std::mem::take(&mut runner.misses_a_turn) {
            race.take_turn(mover, (mover + 1) % rules.seats());
        }
    }
}

impl Race<'_> {
    fn is_opponent(&self, mover: Seat, seat: Seat) -> bool {
        !self.runners[seat].hunt.is_empty() && !self.rules.allied(mover, seat)
    }

    /// They come in the order of play after the mover, so that a tie favours no seat.
    fn opponents(&self, mover: Seat) -> impl Iterator<Item = Seat> {
        let seats = self.runners.len();
        let others = (1..seats).map(move |step| (mover + step) % seats);
        others.filter(move |&seat| self.is_opponent(mover, seat))
    }

    /// Where each opponent is fired at in turn, it begins with `first_target`.
    fn take_turn(&mut self, mover: Seat, first_target: Seat) {
        if self.rules.targets() == Targets::Each {
            let mut target = first_target;
            while target != mover {
                if self.is_opponent(mover, target) {
                    self.fire(mover, target);
                }
                target = (target + 1) % self.runners.len();
            }
            return;
        }
        // As the computer does, a team finishes the weakest rival, and a lone player holds back the
        // strongest.
        let afloat = |seat: &Seat| self.runners[*seat].afloat;
        let allies = (0..self.runners.len()).filter(|&seat| self.rules.allied(mover, seat));
        let target = if allies.count() > 1 {
            self.opponents(mover).min_by_key(afloat)
        } else {
            self.opponents(mover).max_by_key(afloat)
        };
        if let Some(target) = target {
            self.fire(mover, target);
        }
    }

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

    fn shoot(&mut self, target: Seat) -> Option<Step> {
        let runner = &mut self.runners[target];
        let (&step, rest) = runner.hunt.split_first()?;
        runner.hunt = rest;
        if step == Step::Kill {
            runner.afloat = runner.afloat.saturating_sub(1);
        }
        Some(step)
    }
}
