//! Which moves are legal, as far as everyone can tell.

use super::Table;
use crate::rules::{Cell, Duty, Event, Move, Refusal, Seat};

impl Table {
    /// Checks a move as far as public knowledge can, and gives the seat whose field it touches.
    ///
    /// # Errors
    ///
    /// The game is over, or the move is not legal now.
    pub fn check(&self, mv: &Move) -> Result<Seat, Refusal> {
        let (mover, duty) = self.mover.zip(self.duty()).ok_or(Refusal::GameOver)?;
        match (mv, duty) {
            (Move::Resign, _) | (Move::Skip, Duty::MinePenalty) => Ok(mover),
            (&Move::Shot { at, .. }, Duty::DyingShot(due)) if at != due => {
                Err(Refusal::NotDue(duty))
            }
            (&Move::Shot { at, target }, Duty::Shot | Duty::DyingShot(_)) => {
                let target = self.resolve_target(target)?;
                self.charts[target].check_open(at)?;
                Ok(target)
            }
            (&Move::Wasted { at, target }, Duty::Shot) => {
                let target = self.resolve_target(target)?;
                match self.charts[target].check_open(at) {
                    Err(Refusal::Closed(..)) => Ok(target),
                    Err(off_field) => Err(off_field),
                    Ok(()) => Err(Refusal::NotWasted(at)),
                }
            }
            (Move::Volley(cells), Duty::Volley(size)) if cells.len() == size => {
                let target = self.resolve_target(None)?;
                for (index, &cell) in cells.iter().enumerate() {
                    self.charts[target].check_open(cell)?;
                    if cells[..index].contains(&cell) {
                        return Err(Refusal::Repeated(cell));
                    }
                }
                Ok(target)
            }
            (&Move::Reveal(cell), Duty::MinePenalty | Duty::SweeperPenalty) => {
                let secret = self.rules.field() - self.charts[mover].told();
                if secret.contains(cell) { Ok(mover) } else { Err(duty.cannot_reveal(cell)) }
            }
            _ => Err(Refusal::NotDue(duty)),
        }
    }

    /// The seat that a shot is aimed at: the one that is named, or else the only one possible.
    fn resolve_target(&self, named: Option<Seat>) -> Result<Seat, Refusal> {
        let mut targets = self.targets();
        match named {
            Some(seat) => targets.find(|&target| target == seat).ok_or(Refusal::WrongTarget(seat)),
            None => match (targets.next(), targets.next()) {
                (Some(only), None) => Ok(only),
                _ => Err(Refusal::TargetNeeded),
            },
        }
    }

    /// What is announced for a checked move that touches the field of `seat`, unless that takes
    /// an answer from its owner.
    pub(crate) fn event_without_answer(&self, mv: &Move, seat: Seat) -> Option<Event> {
        match *mv {
            Move::Shot { .. } | Move::Volley(_) => None,
            Move::Reveal(cell) if self.penalty == Some(Duty::SweeperPenalty) => {
                Some(Event::MineRevealed(cell))
            }
            Move::Reveal(cell) => Some(Event::ShipRevealed(cell)),
            Move::Wasted { at, .. } => Some(Event::Wasted(seat, at)),
            Move::Skip => Some(Event::Skip),
            Move::Resign => Some(Event::Resign),
        }
    }
}

impl Duty {
    /// The refusal of a cell that can't pay this penalty.
    pub(crate) fn cannot_reveal(self, cell: Cell) -> Refusal {
        if self == Self::SweeperPenalty {
            Refusal::NotOwnMine(cell)
        } else {
            Refusal::NotOwnShip(cell)
        }
    }
}
