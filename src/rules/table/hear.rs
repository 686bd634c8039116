//! How an announcement changes the table, and whose turn it is afterwards.

use super::Table;
use crate::rules::{
    Announcement, Cell, Duty, Event, Outcome, Refusal, Role, Scrutiny, Seat, Targets, Turn,
};

impl Table {
    /// Takes in the next announcement. One that is refused changes nothing.
    ///
    /// The announcement is not trusted. It is refused if no fleet could have given it together
    /// with the earlier ones, as far as shapes, counts and closed cells show that. A lie that
    /// some other fleet would have made true comes out only when the fleet is [opened](crate::rules::Game::open).
    ///
    /// # Errors
    ///
    /// The move is not legal now, or the answer is [impossible](Refusal::Impossible).
    pub fn hear(&mut self, announcement: Announcement) -> Result<(), Refusal> {
        self.hear_with(announcement, Scrutiny::Thorough)
    }

    /// [`hear`](Self::hear), with a choice of how closely the answer is checked.
    pub(crate) fn hear_with(
        &mut self,
        announcement: Announcement,
        scrutiny: Scrutiny,
    ) -> Result<(), Refusal> {
        let seat = self.check(&announcement.event.to_move())?;
        if self.mover != Some(announcement.by)
            || announcement.event.target().unwrap_or(seat) != seat
            || !self.charts[seat].could_hear(&announcement.event, scrutiny)
        {
            return Err(Refusal::Impossible);
        }
        self.apply(announcement)
    }

    /// [`hear`](Self::hear), for a move that has passed [`check`](Self::check).
    pub(crate) fn apply(&mut self, announcement: Announcement) -> Result<(), Refusal> {
        let Announcement { by, event } = &announcement;
        match (event, self.rules.tells_only_counts(), self.penalty) {
            (Event::Shot(target, shot), ..) => self.charts[*target].note(shot)?,
            (Event::Salvo(target, shots), false, _) if self.rules.turn().is_volley() => {
                let mut chart = self.charts[*target].clone();
                for shot in shots {
                    chart.note(shot)?;
                }
                self.charts[*target] = chart;
            }
            (Event::Volley(target, tally), true, _) => {
                self.charts[*target].note_tally(tally)?;
            }
            (Event::ShipRevealed(cell), _, Some(Duty::MinePenalty)) => {
                self.charts[*by].reveal_ship(*cell);
            }
            (Event::MineRevealed(cell), _, Some(Duty::SweeperPenalty)) => {
                self.charts[*by].reveal_mine(*cell)?;
            }
            (Event::Wasted(..), ..) => {}
            (Event::Skip, ..) => self.standings[*by].owes_skip = true,
            (Event::Resign, ..) => self.standings[*by].resigned = true,
            _ => return Err(Refusal::Impossible),
        }
        self.penalty = None;
        match *event {
            _ if self.is_decided() => self.mover = None,
            Event::Shot(target, shot) => self.follow_shot(*by, target, shot.at, shot.outcome),
            Event::Wasted(target, at) => self.follow_shot(*by, target, at, Outcome::Miss),
            _ => self.pass_turn(*by),
        }
        self.log.push(announcement);
        Ok(())
    }

    /// Whether all the seats still in play are on one side.
    fn is_decided(&self) -> bool {
        let mut survivors = (0..self.rules.seats()).filter(|&seat| self.in_play(seat));
        survivors.next().is_none_or(|first| survivors.all(|seat| self.rules.allied(first, seat)))
    }

    /// Settles who moves after a single shot, and what they owe.
    fn follow_shot(&mut self, by: Seat, target: Seat, at: Cell, outcome: Outcome) {
        self.standings[by].dying_shot = None;
        let fires_again = self.rules.turn() == Turn::UntilMiss
            && matches!(outcome, Outcome::Wounded | Outcome::Killed);
        match outcome {
            Outcome::Miss if self.standings[by].spare_left > 0 => {
                self.standings[by].spare_left -= 1;
            }
            Outcome::Mine => self.penalty = Some(Duty::MinePenalty),
            Outcome::Sweeper if self.charts[by].hidden(Role::Mine) > 0 => {
                self.penalty = Some(Duty::SweeperPenalty);
            }
            Outcome::Submarine => {
                self.standings[target].dying_shot = Some(at);
                self.pass_turn(by);
            }
            _ if self.rules.targets() == Targets::Each => {
                if !(fires_again && self.in_play(target)) {
                    let seats = self.rules.seats();
                    self.target_offset = (target + seats - by) % seats + 1;
                }
                if self.targets().next().is_none() {
                    self.pass_turn(by);
                }
            }
            _ if fires_again => {}
            _ => self.pass_turn(by),
        }
    }

    /// Gives the turn to the next seat in play. A seat that owes a skip pays it and is passed
    /// over, so the loop ends on its second round at the latest.
    fn pass_turn(&mut self, from: Seat) {
        let mut seat = from;
        loop {
            seat = (seat + 1) % self.rules.seats();
            if self.in_play(seat) && !std::mem::take(&mut self.standings[seat].owes_skip) {
                break;
            }
        }
        self.mover = Some(seat);
        self.target_offset = 1;
    }
}
