//! What the battle screen is given. Of the fleets it has one seat's view at most.

use crate::rules::{Duty, Rules, Seat, Table, View};
use crate::session::{Pencil, Session};

/// What the person at the keyboard is doing in the battle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BattleStage {
    /// A person is to move.
    Aiming,
    /// The computer or another machine is to move, or to answer.
    Watching,
    /// The last shot of the game is landing.
    Over,
    /// Side by side, a person looks at their own fleet.
    Peeking,
}

/// As much of a game as the person at the keyboard may see.
#[derive(Clone, Copy)]
pub struct VisibleGame<'a> {
    pub table: &'a Table,
    /// None while everyone may look at the screen.
    pub view: Option<View<'a>>,
    pub names: &'a [String],
    pub pencil: &'a Pencil,
    pub stage: BattleStage,
    /// One person plays, so hints are allowed.
    pub solo: bool,
    pub hint_costs_rank: bool,
    /// Some seat is played on another machine or a phone.
    pub is_shared: bool,
    /// Whether a key shortens the wait, which it can't for another machine.
    pub can_hurry: bool,
    /// Whether the player to move is away, which the match's own line says.
    pub waits_for_absent: bool,
    /// The seat that owes the answer to a shot.
    pub answering: Option<Seat>,
    /// How often the mover's fleet has been shown on this turn.
    pub times_shown: usize,
}

impl<'a> VisibleGame<'a> {
    /// What `viewer` may see of a session, once its battle has begun.
    pub fn new(
        session: &'a Session,
        names: &'a [String],
        viewer: Option<Seat>,
        stage: BattleStage,
    ) -> Option<Self> {
        Some(Self {
            table: session.table()?,
            view: viewer.and_then(|seat| session.view(seat)),
            names,
            pencil: session.pencil(),
            stage,
            solo: session.allows_hints(),
            hint_costs_rank: session.hint_costs_rank(),
            is_shared: session.has_other_screens(),
            times_shown: session.times_shown(),
            can_hurry: !session.has_other_screens() || session.awaited_computer().is_some(),
            waits_for_absent: false,
            answering: session.unanswered().map(|(_, seat)| seat),
        })
    }

    /// The rules of the game.
    pub fn rules(&self) -> &'a Rules {
        self.table.rules()
    }

    /// Whose aim is on the screen.
    pub fn viewer(&self) -> Option<Seat> {
        match self.view {
            Some(view) => Some(view.seat()),
            None if self.stage == BattleStage::Aiming => self.table.to_move(),
            None => None,
        }
    }

    /// What the person at the keyboard has to do now.
    pub fn duty(&self) -> Option<Duty> {
        if self.stage == BattleStage::Aiming { self.table.duty() } else { None }
    }

    /// Whether the person at the keyboard must give a cell away for hitting a mine or a sweeper.
    pub fn owes_penalty(&self) -> bool {
        matches!(self.duty(), Some(Duty::MinePenalty | Duty::SweeperPenalty))
    }

    /// The fields from left to right: one's own first and a partner's last, or else in seat order.
    pub fn field_order(&self) -> Vec<Seat> {
        let first = self.view.map_or(Seat(0), |view| view.seat());
        let mut order: Vec<_> = self.rules().seats_from(first).collect();
        order.sort_by_key(|&seat| {
            self.view.is_some() && seat != first && self.rules().allied(first, seat)
        });
        order
    }

    /// The fields that the viewer may fire at, now or on their next turn.
    pub fn targets(&self) -> Vec<Seat> {
        if self.stage == BattleStage::Aiming {
            return self.table.targets().collect();
        }
        let is_foe = |&seat: &Seat| {
            self.table.in_play(seat)
                && self.viewer().is_some_and(|viewer| !self.rules().allied(viewer, seat))
        };
        self.field_order().into_iter().filter(is_foe).collect()
    }
}
