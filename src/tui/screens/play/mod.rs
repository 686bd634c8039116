//! The screen of a game in play. The session runs the game; this decides who may see what.

mod curtain;
mod draw;
mod flow;
mod shared;

use std::path::Path;
use std::time::Instant;

use ratatui::layout::Rect;
use seabattle::rules::{Move, Rules, Seat};

use self::curtain::Curtain;
use self::shared::SharedState;
use super::battle::Battle;
use super::battle::visible_game::{BattleStage, VisibleGame};
use super::ending::{self, Ending};
use super::network::{LobbyPage, OnlineMatch, open_match};
use super::placing::Placing;
use super::{
    Dialog, Page, Replay, ReviewPage, Screen, SettingsPage, Step, TrialPage, names_in, open_game,
};
use crate::net::{self, Resumed};
use crate::session::{Awaited, Input, Session};
use crate::text::{Locale, capitalised};
use crate::tui::action::{Action, cycled};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Typing};

enum Phase {
    Curtain(Curtain),
    Placing(Box<Placing>),
    /// Someone who is not at this keyboard is laying a fleet.
    Waiting,
    /// No fleet could be had, so the game can't go on.
    Stalled,
    Battle(BattleStage),
    Over(Ending),
}

/// A game from the first fleet to the last shot.
pub struct Play {
    session: Session,
    /// By seat, cut to fit any line.
    names: Vec<String>,
    phase: Phase,
    /// Whose fleet may be on the screen.
    viewer: Option<Seat>,
    /// The fleet that was being laid when the curtain fell.
    half_laid: Option<Box<Placing>>,
    battle: Battle,
    /// When the computer's next move is shown, unless a key has hurried it.
    due: Option<Instant>,
    /// What was typed while the computer moved.
    typed_ahead: Vec<Action>,
    /// The match, if the game is played between machines.
    online: Option<OnlineMatch>,
    shared: SharedState,
}

impl Play {
    pub fn new(session: Session, context: &mut Context) -> Self {
        let mut play = Self {
            names: names_in(session.record()),
            session,
            phase: Phase::Waiting,
            viewer: None,
            half_laid: None,
            battle: Battle::new(&context.waker),
            due: None,
            typed_ahead: Vec::new(),
            online: None,
            shared: SharedState::default(),
        };
        context.show_notices(&mut play.session);
        play.hand_over(context);
        play
    }

    /// Opens a saved game, or says why not.
    pub fn resume(path: &Path, context: &mut Context) -> Step {
        match net::resume(path, context.session_options()) {
            Ok(Resumed::Local(session)) => Step::Open(open_game(*session, context)),
            Ok(Resumed::Network(game)) => Step::Open(open_match(*game, context)),
            Err(error) => {
                context.notify(capitalised(&context.locale().resume_failure(&error)));
                Step::Stay
            }
        }
    }

    fn visible_game(&self) -> Option<VisibleGame<'_>> {
        let Phase::Battle(stage) = self.phase else { return None };
        VisibleGame::new(&self.session, &self.names, self.viewer, stage)
    }

    fn pause(&self) -> Step {
        let is_aiming = matches!(self.phase, Phase::Battle(BattleStage::Aiming));
        let mut answers = Vec::new();
        if is_aiming && self.is_hot_seat() {
            answers.push(match self.viewer {
                Some(_) => ("pause-cover", Action::LowerCurtain),
                None => ("pause-peek", Action::Peek),
            });
        }
        if self.online.as_ref().is_some_and(|online| online.game.may_put_aside()) {
            answers.push(("pause-put-aside", Action::PutAside));
        }
        if self.online.is_some() {
            answers.push(("pause-chat", Action::Chat));
            answers.push(("pause-players", Action::ShowPlayers));
        }
        answers.push(("menu-settings", Action::Settings));
        if is_aiming {
            answers.push(("pause-resign", Action::OfferResign));
        }
        let leave = if self.session.is_unsaved() { "pause-leave-unsaved" } else { "pause-leave" };
        answers.push((leave, Action::Leave));
        Step::Open(Dialog::pause(answers).into())
    }

    fn offer_to_resign(&self, locale: Locale) -> Step {
        let Awaited::Move(seat) = self.session.awaited() else { return Step::Stay };
        let question = t!(locale, "resign-question", name = self.names[seat]);
        Step::Open(Dialog::confirm("pause-resign", question, "resign-yes", Action::Resign).into())
    }

    fn act_after_the_end(&mut self, action: Action, ending: Ending, context: &mut Context) -> Step {
        let record = self.session.record();
        let Some(game) = self.session.finished_game() else { return Step::Close };
        match action {
            Action::Back => return Step::Close,
            Action::Replay | Action::Review if self.awaits_sheets() => {}
            Action::Replay => {
                return Step::Open(Replay::new(record.clone(), game.clone(), None).into());
            }
            Action::Review => return Step::Open(ReviewPage::new(record, game, 0, context).into()),
            Action::Cycle(by) => {
                let seat = cycled(ending.focused_seat(&self.session), by, self.names.len());
                self.phase = Phase::Over(ending.focused_on(seat));
            }
            Action::Rematch => self.rematch(context),
            Action::Scroll(_) | Action::LongStep(_) => _ = self.battle.scroll(action, context),
            _ => {}
        }
        Step::Stay
    }

    fn rematch(&mut self, context: &mut Context) {
        if self.submit(Input::Rematch, context) {
            self.battle = Battle::new(&context.waker);
            self.hand_over(context);
        }
    }

    fn act_while_placing(&mut self, action: Action, context: &mut Context) -> Step {
        let Phase::Placing(placing) = &mut self.phase else { return Step::Stay };
        if action == Action::Back && !placing.is_mid_edit() {
            return self.pause();
        }
        let seat = placing.seat;
        if let (Action::Hint, Some(opponent)) = (action, self.session.trial_opponent()) {
            return TrialPage::open(seat, placing.fleet(), opponent, context);
        }
        if let Some(fleet) = placing.act(action, context.locale()) {
            self.submit(Input::Fleet(seat, fleet), context);
            self.hand_over(context);
            // The Enter that accepts the fleet may be pressed twice, and must not fire as well.
            self.battle.enter_guard.note_enter(context.now);
            self.poll_match(context);
        }
        Step::Stay
    }

    fn act_at_the_curtain(&mut self, action: Action, context: &mut Context) -> Step {
        let Phase::Curtain(curtain) = &mut self.phase else { return Step::Stay };
        // Typing shows that the Space before it was not held.
        let was_meant = curtain.lifts_at.is_some() && matches!(action, Action::Type(_));
        if curtain.on_input(action, context.now) || was_meant {
            self.lift_curtain(context);
        }
        if was_meant { self.act(action, context) } else { Step::Stay }
    }

    fn phase_bindings(&self, context: &Context) -> Vec<Binding> {
        match (&self.phase, self.visible_game()) {
            (_, Some(visible_game)) => self.battle.bindings(&visible_game, context),
            (Phase::Curtain(_), _) => Curtain::bindings(context.locale()),
            (Phase::Placing(placing), _) => placing.bindings(context),
            (Phase::Over(_), _) => ending::bindings(),
            _ => vec![
                Binding::arrows("key-aim").off_bar(),
                Binding::enter("key-fire").off_bar(),
                Binding::escape("key-pause"),
            ],
        }
    }
}

impl Page for Play {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        if let Some(bindings) = self.covering_bindings() {
            return bindings;
        }
        let mut bindings = self.phase_bindings(context);
        if self.online.is_some() {
            let way_out = bindings.pop();
            bindings.extend(Self::match_bindings());
            bindings.extend(way_out);
        }
        bindings
    }

    fn typing(&self, context: &Context) -> Typing {
        if self.online.as_ref().is_some_and(OnlineMatch::is_chatting) {
            return Typing::Name;
        }
        if self.shared.shows_players {
            return Typing::Commands;
        }
        match (&self.phase, self.visible_game()) {
            (_, Some(visible_game)) => self.battle.typing(&visible_game, context),
            (Phase::Placing(placing), _) => placing.typing(context),
            (Phase::Waiting | Phase::Curtain(_), _) => Typing::Coordinates,
            _ => Typing::Commands,
        }
    }

    fn fires_on_a_click(&self) -> bool {
        // In a volley a click only marks a cell.
        matches!(self.phase, Phase::Battle(BattleStage::Aiming))
            && !self.session.rules().turn().is_volley()
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        let about = match self.phase {
            Phase::Curtain(_) => vec![t!(locale, "guide-curtain")],
            Phase::Placing(_) => vec![t!(locale, "help-placing"), t!(locale, "help-typing")],
            _ if self.session.rules().turn().is_volley() => {
                vec![t!(locale, "help-battle"), t!(locale, "help-volleys")]
            }
            _ => vec![t!(locale, "help-battle")],
        };
        [about, locale.rules_in_full(self.session.rules())].concat()
    }

    fn legend_rules(&self) -> Option<&Rules> {
        matches!(self.phase, Phase::Battle(_) | Phase::Over(_)).then(|| self.session.rules())
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let own = match &self.phase {
            Phase::Curtain(curtain) => curtain.lifts_at,
            Phase::Over(ending) => ending.deadline(context.now),
            Phase::Battle(_) => {
                let computer = self.due.filter(|&due| due > context.now);
                self.battle.deadline(context.now).into_iter().chain(computer).min()
            }
            _ => None,
        };
        let shared = self.online.as_ref().and_then(|online| online.game.deadline());
        own.into_iter().chain(shared).min()
    }

    fn successor(&mut self, _: &mut Context) -> Option<Screen> {
        let online = self.online.take_if(|online| online.game.is_in_lobby())?;
        Some(LobbyPage::new(online).into())
    }

    fn on_return(&mut self, context: &mut Context) {
        if let Phase::Curtain(curtain) = &mut self.phase {
            curtain.on_input(Action::Other, context.now);
        }
        // The settings may have been open.
        self.session.set_learning(context.settings.learning.is_on());
        context.show_notices(&mut self.session);
    }

    fn cover(&mut self, context: &mut Context) {
        self.on_return(context);
        let is_private = match self.phase {
            Phase::Placing(_) => true,
            Phase::Battle(stage) => stage != BattleStage::Watching,
            _ => false,
        };
        if is_private && self.is_hot_seat() {
            if let Phase::Placing(placing) = std::mem::replace(&mut self.phase, Phase::Waiting) {
                self.half_laid = Some(placing);
            }
            self.hand_over(context);
        }
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        let is_waiting =
            matches!(self.phase, Phase::Waiting | Phase::Battle(BattleStage::Watching));
        matches!(self.battle.hints.current(), Some(crate::session::Hint::Pending))
            || is_waiting && self.due.is_none() && self.session.awaited_computer().is_some()
    }

    fn tick(&mut self, context: &mut Context) {
        self.battle.hints.poll();
        if self.online.is_some() {
            self.keep_up(context);
        } else if let Phase::Curtain(curtain) = &self.phase {
            if curtain.lifts_at.is_some_and(|time| time <= context.now) {
                self.lift_curtain(context);
            }
        } else if self.follow_computer(context) {
            self.replay_typed_ahead(context);
        }
        let awaits_sheets = !self.has_result();
        if let Phase::Over(ending) = &mut self.phase {
            ending.tick(&self.session, awaits_sheets, context);
        }
    }

    fn tick_in_background(&mut self, context: &mut Context) {
        // Nothing is fired behind a dialog's back.
        self.typed_ahead.clear();
        if self.online.is_some() {
            self.keep_up(context);
        } else {
            self.follow_computer(context);
        }
        if let Phase::Over(ending) = &mut self.phase {
            ending.make_still();
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        if let Phase::Over(ending) = &mut self.phase {
            ending.end_fireworks();
        }
        if let Some(step) = self.act_on_match(action, context) {
            return step;
        }
        match (action, &self.phase) {
            (Action::Leave, _) | (Action::Back, Phase::Stalled) => return Step::Close,
            (Action::Settings, _) => return Step::Open(SettingsPage::new().into()),
            (Action::OfferResign, _) => return self.offer_to_resign(context.locale()),
            (Action::Resign, Phase::Battle(BattleStage::Aiming)) => {
                self.play(Move::Resign, context)
            }
            (Action::LowerCurtain, _) => self.hand_over(context),
            (_, &Phase::Over(ending)) => return self.act_after_the_end(action, ending, context),
            (_, &Phase::Battle(stage)) => return self.act_in_battle(action, stage, context),
            (_, Phase::Placing(_)) => return self.act_while_placing(action, context),
            (Action::Back, _) => return self.pause(),
            _ if action.is_hover_or_release() => {}
            (_, Phase::Curtain(_)) => return self.act_at_the_curtain(action, context),
            (_, Phase::Waiting) if self.online.is_none() => self.typed_ahead.push(action),
            (_, Phase::Waiting | Phase::Stalled) => {}
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        self.draw_screen(canvas, area, context);
    }
}
