//! The screen of a game in play. The session runs the game; this decides who may see what.

mod company;
mod curtain;
mod draw;
mod flow;
mod posters;
mod shared;

use std::time::Instant;

use ratatui_core::layout::Rect;

use self::company::Poster;
use self::curtain::Curtain;
use super::battle::Battle;
use super::battle::visible_game::{BattleStage, VisibleGame};
use super::ending::{self, Ending};
use super::network::{LobbyPage, MatchLine, PlayersView};
use super::placing::Placing;
use super::{
    Dialog, LessonPage, Page, Replay, ReviewPage, Screen, SettingsPage, Step, TrialPage, names_in,
};
use crate::phone::Phones;
use crate::play::LiveGame;
use crate::rules::{Move, Rules, Seat};
use crate::session::{Input, Standings};
use crate::store::settings::Seating;
use crate::text::Locale;
use crate::tui::action::{Action, cycled};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, OnBar, Typing};
use crate::tui::widgets::list::Cursor;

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
    game: LiveGame,
    /// By seat, cut to fit any line.
    names: Vec<String>,
    phase: Phase,
    /// Whose fleet may be on the screen.
    viewer: Option<Seat>,
    /// The fleet that was being laid when the curtain fell.
    half_laid: Option<Box<Placing>>,
    battle: Battle,
    /// What was typed while the computer moved.
    typed_ahead: Vec<Action>,
    line: MatchLine,
    /// The page about a match's players, while it covers the game.
    players: Option<PlayersView>,
    standings: Option<Standings>,
    phones: Option<Phones>,
    poster: Option<Poster>,
    /// The row that is chosen on the poster of the seats.
    chosen_guest: Cursor,
}

impl Play {
    pub fn new(
        mut game: LiveGame,
        mut line: MatchLine,
        phones: Option<Phones>,
        context: &mut Context,
    ) -> Self {
        game.follow_settings(&context.settings);
        line.drop_old_news(context.now);
        let mut play = Self {
            names: names_in(game.record()),
            game,
            phase: Phase::Waiting,
            viewer: None,
            half_laid: None,
            battle: Battle::new(&context.waker),
            typed_ahead: Vec::new(),
            line,
            players: None,
            standings: None,
            phones,
            poster: None,
            chosen_guest: Cursor(0),
        };
        play.poster = play.first_poster();
        play.hand_over(context);
        play.keep_up(context);
        play
    }

    fn visible_game(&self) -> Option<VisibleGame<'_>> {
        let Phase::Battle(stage) = self.phase else { return None };
        let visible = VisibleGame::new(&self.game, &self.names, self.viewer, stage)?;
        Some(VisibleGame {
            waits_for_absent: self.waits_for_absent() || self.waits_for_absent_phone(),
            ..visible
        })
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
        if self.game.link().is_some_and(|link| link.may_put_aside()) {
            answers.push(("pause-put-aside", Action::PutAside));
        }
        if self.game.is_shared() {
            answers.push(("pause-chat", Action::Chat));
        }
        if self.game.has_other_screens() {
            answers.push(("pause-players", Action::ShowPlayers));
        }
        if self.game.tournament().is_some() {
            answers.push(("pause-table", Action::ShowStandings));
        }
        Dialog::pause(&self.game, answers, is_aiming)
    }

    fn offer_to_resign(&self, locale: Locale) -> Step {
        let Some(seat) = self.game.asked() else { return Step::Stay };
        Dialog::resign(&self.names[seat], locale)
    }

    fn act_after_the_end(&mut self, action: Action, ending: Ending, context: &mut Context) -> Step {
        let record = self.game.record();
        let Some(game) = self.game.finished_game() else { return Step::Close };
        match action {
            Action::Back => return Step::Close,
            Action::Lessons => return Step::Replace(LessonPage::lessons().into()),
            Action::Replay | Action::Review | Action::Export if self.awaits_sheets() => {}
            Action::Export => return super::export(record, game, context),
            Action::Replay => {
                return Step::Open(Replay::new(record.clone(), game.clone(), None).into());
            }
            Action::Review => {
                let people = self.game.humans().collect();
                return Step::Open(ReviewPage::for_people(record, game, people, context).into());
            }
            Action::Cycle(by) => {
                let seat = Seat(cycled(ending.focused_seat(&self.game).0, by, self.names.len()));
                self.phase = Phase::Over(ending.focused_on(seat));
            }
            Action::Rematch => {
                self.line.drop_news();
                self.ask_for_next_game(context);
            }
            Action::Scroll(_) | Action::LongStep(_) => _ = self.battle.scroll(action, context),
            _ => {}
        }
        Step::Stay
    }

    fn act_while_placing(&mut self, action: Action, context: &mut Context) -> Step {
        let Phase::Placing(placing) = &mut self.phase else { return Step::Stay };
        if action == Action::Back && !placing.is_mid_edit() {
            return self.pause();
        }
        let seat = placing.seat;
        if let (Action::Hint, Some(opponent)) = (action, self.game.trial_opponent()) {
            return TrialPage::open(seat, placing.fleet(), opponent, context);
        }
        if let Some(fleet) = placing.act(action, context.locale()) {
            self.submit(Input::Fleet(seat, fleet), context);
            self.hand_over(context);
            // The Enter that accepts the fleet may be pressed twice, and must not fire as well.
            self.battle.enter_guard.note(Action::Accept, context.now);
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
            (Phase::Curtain(curtain), _) => curtain.bindings(context.locale()),
            (Phase::Placing(placing), _) => placing.bindings(context),
            (Phase::Over(_), _) => {
                let lessons =
                    self.game.tip().map(|_| Binding::letter('l', Action::Lessons, "key-lessons"));
                let mut bindings = ending::bindings(OnBar::Always);
                if self.game.tournament().is_some_and(|tournament| tournament.next().is_some()) {
                    bindings[0] = Binding::letter('n', Action::Rematch, "key-next-game");
                }
                lessons.into_iter().chain(bindings).collect()
            }
            _ => vec![
                Binding::arrows("key-aim").off_bar(),
                Binding::enter("key-fire").off_bar(),
                Binding::escape("key-pause"),
            ],
        }
    }
}

fn offer_side_by_side(locale: Locale) -> Step {
    let answers = vec![
        ("side-by-side-once", Action::SitSideBySide { for_good: false }),
        ("side-by-side-always", Action::SitSideBySide { for_good: true }),
    ];
    Dialog::ask("side-by-side-title", t!(locale, "side-by-side-question"), answers)
}

impl Page for Play {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        if let Some(bindings) = self.covering_bindings() {
            return bindings;
        }
        if let Some(poster) = self.shown_poster() {
            return self.poster_bindings(poster);
        }
        let mut bindings = self.phase_bindings(context);
        let way_out = bindings.pop();
        if self.game.is_shared() {
            bindings.extend(Self::match_bindings());
        }
        bindings.extend(self.company_bindings());
        bindings.extend(way_out);
        bindings
    }

    fn typing(&self, context: &Context) -> Typing {
        if self.line.is_chatting() {
            return Typing::Name;
        }
        if self.players.is_some() || self.shown_poster().is_some() {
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
            && !self.game.rules().turn().is_volley()
    }

    fn wants_two_clicks(&self) -> bool {
        self.game.is_for_a_child()
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        let about = match self.phase {
            Phase::Curtain(_) => vec![t!(locale, "guide-curtain")],
            Phase::Placing(_) => vec![t!(locale, "help-placing"), t!(locale, "help-typing")],
            _ if self.game.rules().turn().is_volley() => {
                vec![t!(locale, "help-battle"), t!(locale, "help-volleys")]
            }
            _ => vec![t!(locale, "help-battle")],
        };
        [about, locale.rules_in_full(self.game.rules())].concat()
    }

    fn legend_rules(&self) -> Option<&Rules> {
        matches!(self.phase, Phase::Battle(_) | Phase::Over(_)).then(|| self.game.rules())
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let own = match &self.phase {
            Phase::Curtain(curtain) => curtain.deadline(context.now),
            Phase::Over(ending) => ending.deadline(context.now),
            Phase::Battle(_) => self.battle.deadline(context.now),
            _ => None,
        };
        let phones = self.phones.as_ref().and_then(Phones::deadline);
        own.into_iter().chain(phones).chain(self.game.deadline(context.now)).min()
    }

    fn successor(&mut self, _: &mut Context) -> Option<Screen> {
        Some(LobbyPage::new(self.game.take_lobby()?, std::mem::take(&mut self.line)).into())
    }

    fn on_return(&mut self, context: &mut Context) {
        if let Phase::Curtain(curtain) = &mut self.phase {
            curtain.on_input(Action::Other, context.now);
        }
        // The settings may have been open.
        self.game.set_learning(context.settings.learning.is_on());
        self.game.follow_settings(&context.settings);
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
    fn is_busy(&self, now: Instant) -> bool {
        matches!(self.battle.hints.current(), Some(crate::session::Hint::Pending))
            || self.game.is_thinking(now)
            || self.standings.as_ref().is_some_and(Standings::is_busy)
    }

    fn tick(&mut self, context: &mut Context) {
        self.battle.hints.poll();
        if matches!(&self.phase, Phase::Curtain(curtain) if curtain.lifts_at.is_some_and(|time| time <= context.now))
        {
            self.lift_curtain(context);
        }
        if self.keep_up(context) {
            self.replay_typed_ahead(context);
        }
        Standings::follow(&mut self.standings, &self.game);
        let awaits_sheets = !self.has_result();
        if let Phase::Over(ending) = &mut self.phase {
            ending.tick(&self.game, awaits_sheets, context);
        }
    }

    fn tick_in_background(&mut self, context: &mut Context) {
        // Nothing is fired behind a dialog's back.
        self.typed_ahead.clear();
        self.keep_up(context);
        if let Phase::Over(ending) = &mut self.phase {
            ending.make_still();
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        if let Phase::Over(ending) = &mut self.phase {
            ending.end_fireworks();
        }
        if let Some(step) =
            self.act_on_match(action, context).or_else(|| self.act_on_poster(action, context))
        {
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
            (Action::OfferSideBySide, _) => return offer_side_by_side(context.locale()),
            (Action::SitSideBySide { for_good }, _) => {
                if for_good {
                    context.change_settings(|settings| settings.seating = Seating::SideBySide);
                }
                self.submit(Input::SitSideBySide, context);
                self.hand_over(context);
            }
            (_, &Phase::Over(ending)) => return self.act_after_the_end(action, ending, context),
            (_, &Phase::Battle(stage)) => return self.act_in_battle(action, stage, context),
            (_, Phase::Placing(_)) => return self.act_while_placing(action, context),
            (Action::Back, _) => return self.pause(),
            _ if action.is_hover_or_release() => {}
            (_, Phase::Curtain(_)) => return self.act_at_the_curtain(action, context),
            (_, Phase::Waiting) if !self.game.has_other_screens() => self.typed_ahead.push(action),
            (_, Phase::Waiting | Phase::Stalled) => {}
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        self.draw_screen(canvas, area, context);
    }
}
