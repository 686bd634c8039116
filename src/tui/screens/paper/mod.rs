//! The screen of a game on paper: against the computer, or as a score sheet for two people.

mod act;
mod draw;
mod finished;
mod flow;
mod keys;
mod mending;
mod question;

use std::collections::BTreeMap;
use std::time::Instant;

use ratatui_core::layout::Rect;

use self::mending::Offers;
use super::battle::Battle;
use super::battle::visible_game::{BattleStage, VisibleGame};
use super::ending::Ending;
use super::placing::Placing;
use super::{Page, Step, names_in};
use crate::play::{LiveGame, Question};
use crate::rules::{Event, Rules, Seat};
use crate::session::Call;
use crate::session::Standings;
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::guards::RepeatGuard;
use crate::tui::keys::{Binding, Typing};
use crate::tui::widgets::aim::Aim;
use crate::tui::widgets::animation::Animation;

/// What the person at the keyboard is busy with.
enum Mode {
    /// With the game's [`Question`].
    Playing,
    /// With the earlier answer under the aim on this seat's field.
    Correcting(Seat),
    /// With the ways to settle an entry that was not taken.
    Choosing(Offers),
    /// With this seat's fleet, after the end.
    TypingFleet(Seat),
}

/// A sentence about the last key, which stays until the next.
enum Remark {
    Done(String),
    Refused(String),
}

/// The latest shot, for as long as it is seen to land.
struct Landing {
    event: Event,
    animation: Animation,
}

/// A game in which a person's fleet is on paper, so that its answers are entered by hand.
pub struct PaperGame {
    game: LiveGame,
    /// By seat, cut to fit any line.
    names: Vec<String>,
    mode: Mode,
    /// The firing at the computer's fleet, and for either kind of game the hint and the scrolling.
    battle: Battle,
    /// The cell that is being chosen for anything else. There is none until the player chooses, so
    /// a doubled key has nothing to act on.
    aim: Option<Aim>,
    /// An answer about a seat's field that was refused, and is tried again after a correction.
    refused: Option<(Seat, Call)>,
    remark: Option<Remark>,
    landing: Option<Landing>,
    answer_guard: RepeatGuard,
    /// Backspace may run on from erasing, and is then not meant to undo.
    erase_guard: RepeatGuard,
    /// When the screen last changed what it asks.
    asked_at: Option<Instant>,
    ending: Ending,
    standings: Option<Standings>,
    /// By seat, the fleets that are being typed in. They keep the work while their editor is closed.
    typed_fleets: BTreeMap<Seat, Placing>,
}

impl PaperGame {
    pub fn new(mut game: LiveGame, context: &mut Context) -> Self {
        game.follow_settings(&context.settings);
        game.hurry();
        Self {
            names: names_in(game.record()),
            game,
            mode: Mode::Playing,
            battle: Battle::new(&context.waker),
            aim: None,
            refused: None,
            remark: None,
            landing: None,
            answer_guard: RepeatGuard::default(),
            erase_guard: RepeatGuard::default(),
            asked_at: None,
            ending: Ending::default(),
            standings: None,
            typed_fleets: BTreeMap::new(),
        }
    }

    fn task(&self) -> Question {
        self.game.question_here()
    }

    /// The field that a person fires at, if its fleet is known here and so answers for itself.
    fn known_target(&self) -> Option<Seat> {
        let is_firing = matches!(self.task(), Question::Move(duty) if !duty.is_penalty());
        self.game.asked().filter(|_| is_firing).map(Seat::other)
    }

    /// The question, unless the player has turned to something else.
    fn present_task(&self) -> Option<Question> {
        matches!(self.mode, Mode::Playing).then(|| self.task())
    }

    fn is_score_sheet(&self) -> bool {
        self.game.people().count() > 1
    }

    /// The game as the battle needs it, while a person fires at a fleet that is known here.
    fn firing(&self) -> Option<VisibleGame<'_>> {
        self.present_task().and(self.known_target())?;
        VisibleGame::new(&self.game, &self.names, None, BattleStage::Aiming)
    }

    /// The seat on whose field a cell is being chosen, other than by the battle.
    fn aimed_field(&self) -> Option<Seat> {
        match (&self.mode, self.task()) {
            (&Mode::Correcting(field), _) | (Mode::Playing, Question::ShotAndAnswer(field)) => {
                Some(field)
            }
            (Mode::Playing, Question::Move(duty)) if duty.is_penalty() => self.game.asked(),
            _ => None,
        }
    }

    /// Whether some of a cell's name has been typed.
    fn is_typed(&self) -> bool {
        match self.firing() {
            Some(game) => self.battle.is_typed(&game),
            None => self.aim.as_ref().is_some_and(Aim::is_typed),
        }
    }

    fn editor(&self) -> Option<&Placing> {
        let Mode::TypingFleet(seat) = self.mode else { return None };
        self.typed_fleets.get(&seat)
    }

    fn locale(&self, context: &Context) -> Locale {
        context.locale().for_width(self.game.rules().width())
    }
}

impl Page for PaperGame {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        self.all_keys(context)
    }

    fn typing(&self, context: &Context) -> Typing {
        if let Some(editor) = self.editor() {
            editor.typing(context)
        } else if let Some(game) = self.firing() {
            self.battle.typing(&game, context)
        } else if self.aimed_field().is_some() {
            self.aim.clone().unwrap_or_default().typing(context)
        } else if matches!(self.present_task(), Some(Question::Answer { .. } | Question::Wait(_))) {
            Typing::Coordinates
        } else {
            Typing::Commands
        }
    }

    fn fires_on_a_click(&self) -> bool {
        self.firing().is_some()
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        let rules = self.game.rules();
        let about = if self.editor().is_some() {
            vec![t!(locale, "help-paper-fleet"), t!(locale, "help-typing")]
        } else {
            let kind = if self.is_score_sheet() { "help-paper-sheet" } else { "help-paper-solo" };
            let keys = keys::answer_keys_in_words(locale, rules);
            vec![t!(locale, kind), keys, t!(locale, "help-paper-slips")]
        };
        [about, locale.rules_in_full(rules)].concat()
    }

    fn legend_rules(&self) -> Option<&Rules> {
        self.editor().is_none().then(|| self.game.rules())
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        self.follow(action, context)
    }

    fn tick(&mut self, context: &mut Context) {
        self.battle.hints.poll();
        self.follow_computer(context);
        Standings::follow(&mut self.standings, &self.game);
        self.ending.tick(&self.game, false, context);
    }

    fn tick_in_background(&mut self, _: &mut Context) {
        self.ending.make_still();
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let now = context.now;
        let landing = self.landing.as_ref().and_then(|landing| landing.animation.deadline(now));
        [landing, self.game.deadline(now), self.ending.deadline(now)].into_iter().flatten().min()
    }

    fn on_return(&mut self, context: &mut Context) {
        // The settings may have been open.
        self.game.set_learning(context.settings.learning.is_on());
        self.game.follow_settings(&context.settings);
    }

    #[cfg(test)]
    fn is_busy(&self, now: Instant) -> bool {
        matches!(self.battle.hints.current(), Some(crate::session::Hint::Pending))
            || self.game.is_thinking(now)
            || self.standings.as_ref().is_some_and(Standings::is_busy)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        self.draw_screen(canvas, area, context);
    }
}
