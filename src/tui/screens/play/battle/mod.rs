//! Turning keys into moves.

mod draw;
pub mod visible_game;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use seabattle::rules::{Cell, Duty, Move, Refusal, Seat};

use self::visible_game::{BattleStage, VisibleGame};
use crate::pool::Waker;
use crate::session::Hints;
use crate::text::{Locale, capitalised};
use crate::tui::action::{Action, Gesture, next_choice};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, OnBar, Typing};
use crate::tui::widgets::aim::Aim;
use crate::tui::widgets::square::SPLASH;

const FRAME: Duration = Duration::from_millis(90);

/// What the battle asks of the game.
pub enum BattleCommand {
    Play(Move),
    Pencil { by: Seat, target: Seat, at: Cell },
    NoteHint,
    Pause,
    Peek,
}

/// Where one player was last firing.
#[derive(Clone)]
struct SavedAim {
    target: Seat,
    aim: Aim,
}

/// What the person at the keyboard has in hand during the battle.
pub struct Battle {
    saved_aims: BTreeMap<Seat, SavedAim>,
    /// The aim at one's own field, while a penalty is owed.
    penalty_aim: Aim,
    /// The field that must be on the screen, if not the one aimed at.
    pub(super) focused_field: Option<Seat>,
    /// The cells of the volley being made.
    pub(super) marks: Vec<Cell>,
    /// Why the last key did nothing.
    pub error_message: Option<String>,
    /// The odds of the field aimed at, while they are asked for.
    pub hints: Hints,
    splash_began: Option<Instant>,
}

impl Battle {
    pub fn new(waker: &Waker) -> Self {
        Self {
            saved_aims: BTreeMap::new(),
            penalty_aim: Aim::default(),
            focused_field: None,
            marks: Vec::new(),
            error_message: None,
            hints: Hints::new(waker),
            splash_began: None,
        }
    }

    /// The field aimed at, and the aim.
    pub(super) fn aim(&self, game: &VisibleGame) -> Option<(Seat, Aim)> {
        let viewer = game.viewer().filter(|&viewer| game.table.in_play(viewer))?;
        if game.owes_penalty() {
            return game.view.map(|_| (viewer, self.penalty_aim.clone()));
        }
        let (targets, saved) = (game.targets(), self.saved_aims.get(&viewer));
        let target = saved
            .map(|saved| saved.target)
            .filter(|it| targets.contains(it))
            .or(targets.first().copied())?;
        Some(match game.duty() {
            Some(Duty::DyingShot(at)) => (target, Aim::at(at)),
            _ => (
                target,
                saved.map_or_else(|| Aim::centred(game.rules()), |saved| saved.aim.clone()),
            ),
        })
    }

    fn save_aim(&mut self, game: &VisibleGame, target: Seat, aim: Aim) {
        // A hint is about one field, so it goes when the aim leaves that.
        if self.aim(game).is_some_and(|(aimed_at, _)| aimed_at != target) {
            self.hints.cancel();
        }
        if game.owes_penalty() {
            self.penalty_aim = aim;
        } else if let Some(viewer) = game.viewer() {
            self.saved_aims.insert(viewer, SavedAim { target, aim });
        }
    }

    /// A move has been played.
    pub fn on_move(&mut self, context: &Context) {
        self.clear_pending_input();
        self.splash_began = context.settings.animation.is_on().then_some(context.now);
    }

    /// Drops all that was in hand, which the next person must not see.
    pub fn hand_over(&mut self) {
        self.clear_pending_input();
        self.penalty_aim = Aim::default();
        self.splash_began = None;
    }

    fn clear_pending_input(&mut self) {
        self.hints.cancel();
        self.error_message = None;
        self.focused_field = None;
        self.marks.clear();
    }

    /// Starts a penalty's aim off the fleet, so that a second press of Enter gives nothing away.
    pub fn begin_penalty(&mut self, game: &VisibleGame) {
        let harmless = game.view.map(|view| game.rules().field() - view.revealable());
        let middle = Aim::centred(game.rules()).at;
        self.penalty_aim = Aim::at(
            harmless.and_then(|cells| cells.iter().find(|&cell| cell >= middle)).unwrap_or(middle),
        );
    }

    pub(super) fn splash_frame(&self, now: Instant) -> Option<usize> {
        let frame =
            now.saturating_duration_since(self.splash_began?).as_millis() / FRAME.as_millis();
        (frame < SPLASH.len() as u128).then_some(frame as usize)
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        Some(self.splash_began? + FRAME * (self.splash_frame(now)? as u32 + 1))
    }

    pub fn typing(&self, game: &VisibleGame, context: &Context) -> Typing {
        self.aim(game).map_or(Typing::Commands, |(_, aim)| aim.typing(context))
    }

    pub fn is_typed(&self, game: &VisibleGame) -> bool {
        self.aim(game).is_some_and(|(_, aim)| aim.is_typed())
    }

    pub fn bindings(&self, game: &VisibleGame, context: &Context) -> Vec<Binding> {
        let several = game.targets().len() > 1 && game.stage != BattleStage::ShowingResult;
        let fields = Binding::tab(if several { "key-target" } else { "key-field" })
            .on_bar(if several { OnBar::Always } else { OnBar::IfCramped });
        // The bar has no room for the lesser keys while it lists Tab.
        let lesser = |useful: bool| if useful && !several { OnBar::IfRoomy } else { OnBar::Never };
        // Not Space, which has just lifted the curtain and may well be pressed twice.
        let skip = (game.duty() == Some(Duty::MinePenalty))
            .then(|| Binding::letter('-', Action::Skip, "key-skip"));
        let mut bindings = Vec::new();
        match (game.stage, self.aim(game)) {
            (BattleStage::ShowingResult, _) => bindings.push(Binding::enter("key-hand-over")),
            (BattleStage::Peeking, _) => bindings.push(Binding::enter("key-hide")),
            (BattleStage::Watching, None) => bindings.push(Binding::enter("key-hurry")),
            (_, None) => bindings.extend([Binding::enter("key-look")].into_iter().chain(skip)),
            (_, Some((_, aim))) if game.owes_penalty() => {
                let [arrows, typing] = aim.bindings(context);
                bindings.extend(
                    [arrows, typing.off_bar(), Binding::enter("key-reveal")]
                        .into_iter()
                        .chain(skip),
                );
            }
            (_, Some((_, aim))) => {
                let volleys = game.rules().volley_size().is_some()
                    || game.rules().turn() == seabattle::rules::Turn::Salvo;
                let roomy = lesser(!volleys && game.stage == BattleStage::Aiming);
                let [arrows, typing] = aim.bindings(context);
                bindings.extend([arrows, typing.on_bar_if(!volleys)]);
                bindings.extend(volleys.then(|| Binding::letter(' ', Action::Mark, "key-mark")));
                let waiting = game.stage == BattleStage::Watching;
                bindings.push(Binding::enter(if waiting { "key-hurry" } else { "key-fire" }));
                bindings.push(
                    Binding::letter('*', Action::Pencil, "key-pencil")
                        .on_bar(lesser(game.rules().volley_size().is_some())),
                );
                bindings.extend(
                    game.solo.then(|| {
                        Binding::new(KeyCode::F(2), Action::Hint, "key-hint").on_bar(roomy)
                    }),
                );
                bindings.extend(
                    game.view.is_none().then(|| {
                        Binding::new(KeyCode::F(3), Action::Peek, "key-peek").on_bar(roomy)
                    }),
                );
            }
        }
        bindings.into_iter().chain([fields, Binding::escape("key-pause")]).collect()
    }

    pub fn act(
        &mut self,
        action: Action,
        game: &VisibleGame,
        context: &Context,
    ) -> Option<BattleCommand> {
        let locale = context.locale().for_width(game.rules().width());
        if !action.is_hover_or_release() {
            self.error_message = None;
        }
        let aiming = self
            .aim(game)
            .filter(|_| matches!(game.stage, BattleStage::Aiming | BattleStage::Watching));
        if let Action::Cycle(by) = action {
            self.next_field(by, game, context.drawn.cramped);
            return None;
        }
        let Some((mut target, mut aim)) = aiming else {
            return match action {
                Action::Back => Some(BattleCommand::Pause),
                Action::Accept if game.owes_penalty() => Some(BattleCommand::Peek),
                Action::Skip => Some(BattleCommand::Play(Move::Skip)),
                _ => None,
            };
        };
        // Side by side no curtain stops a double press, and a first aim is on an open cell.
        let has_aimed = game.viewer().is_some_and(|viewer| self.saved_aims.contains_key(&viewer));
        if action == Action::Accept
            && game.view.is_none()
            && game.duty() == Some(Duty::Shot)
            && !has_aimed
        {
            self.error_message = Some(t!(locale, "battle-aim-first"));
            return None;
        }
        if let Action::Point(seat, _, gesture) = action {
            if seat != target && (game.owes_penalty() || !game.targets().contains(&seat)) {
                self.error_message = self
                    .error_message
                    .take()
                    .or((gesture == Gesture::Press).then(|| t!(locale, "battle-wrong-field")));
                return None;
            }
            target = seat;
        }
        self.focused_field
            .take_if(|_| game.stage == BattleStage::Aiming && action != Action::Other);
        aim.follow(action, game.rules(), locale);
        let order = self.command_for(action, game, (target, &mut aim), locale);
        self.save_aim(game, target, aim);
        order.unwrap_or_else(|error_message| {
            self.error_message = Some(capitalised(&error_message));
            None
        })
    }

    fn command_for(
        &mut self,
        action: Action,
        game: &VisibleGame,
        (target, aim): (Seat, &mut Aim),
        locale: Locale,
    ) -> Result<Option<BattleCommand>, String> {
        let (rules, typed) = (game.rules(), aim.is_typed());
        let fires = matches!(action, Action::Accept | Action::Point(.., Gesture::Press));
        Ok(match (action, game.duty()) {
            (Action::Back, _) => (!aim.drop_typed()).then_some(BattleCommand::Pause),
            (Action::Pencil | Action::Point(.., Gesture::SecondaryPress), _)
                if !game.owes_penalty() =>
            {
                let at = aim.take(rules, locale)?;
                game.viewer().map(|by| BattleCommand::Pencil { by, target, at })
            }
            (_, None) => None,
            (Action::Peek, _) => Some(BattleCommand::Peek),
            (Action::Hint, _) if self.hints.current().is_some() => {
                self.hints.cancel();
                None
            }
            (Action::Hint, _) => {
                self.hints.ask(&game.table.charts()[target]);
                Some(BattleCommand::NoteHint)
            }
            // The middle of "e 5" or "e-5".
            (Action::Mark | Action::Skip, _) if aim.is_half_typed() => None,
            (Action::Skip, _) => Some(BattleCommand::Play(Move::Skip)),
            (Action::Accept, Some(Duty::Volley(size))) if !typed => match size - self.marks.len() {
                0 => Some(BattleCommand::Play(Move::Volley(self.marks.clone()))),
                more => return Err(t!(locale, "volley-short", more = more)),
            },
            (_, Some(Duty::Volley(size))) if fires || action == Action::Mark => {
                let at = aim.take(rules, locale)?;
                game.table.charts()[target]
                    .check_open(at)
                    .map_err(|refusal| locale.refusal(&refusal))?;
                match self.marks.iter().position(|&mark| mark == at) {
                    Some(index) => drop(self.marks.remove(index)),
                    None if self.marks.len() < size => self.marks.push(at),
                    None => return Err(t!(locale, "volley-full")),
                }
                None
            }
            // A typed cell and Enter would otherwise fire somewhere else than was meant.
            (Action::Type(_) | Action::Go(_), Some(duty @ Duty::DyingShot(_))) => {
                return Err(locale.refusal(&Refusal::NotDue(duty)));
            }
            _ if fires && game.owes_penalty() => {
                Some(BattleCommand::Play(Move::Reveal(aim.take(rules, locale)?)))
            }
            _ if fires => Some(BattleCommand::Play(Move::Shot {
                at: aim.take(rules, locale)?,
                target: Some(target),
            })),
            _ => None,
        })
    }

    /// Goes through the targets, and through the other fields too where some are out of sight.
    fn next_field(&mut self, by: isize, game: &VisibleGame, cramped: bool) {
        let (targets, aim) = (game.targets(), self.aim(game));
        let stops =
            if cramped || targets.is_empty() { game.field_order() } else { targets.clone() };
        let next = next_choice(&stops, self.focus(game), by);
        self.focused_field = Some(next);
        if let Some((_, aim)) = aim.filter(|_| targets.contains(&next) && !game.owes_penalty()) {
            self.save_aim(game, next, aim);
        }
    }

    /// The field that must be on the screen.
    pub(super) fn focus(&self, game: &VisibleGame) -> Seat {
        let last_target =
            game.table.log().last().and_then(|announcement| announcement.event.target());
        let usual = match game.stage {
            BattleStage::Aiming => self.aim(game).map(|(target, _)| target),
            BattleStage::Peeking => game.viewer(),
            // Two fields of unequal size would trade sizes at every turn.
            BattleStage::Watching if game.names.len() == 2 => {
                self.aim(game).map(|(target, _)| target)
            }
            _ => last_target,
        };
        self.focused_field.or(usual).unwrap_or(0)
    }
}
