//! The battle's keys, and the moves that they make.

use std::time::Instant;

use crossterm::event::KeyCode;

use super::visible_game::{BattleStage, VisibleGame};
use super::{Battle, BattleCommand};
use crate::rules::{Cell, Duty, Move, Refusal, Seat};
use crate::text::{Locale, capitalised};
use crate::tui::action::{Action, Gesture, next_choice};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, OnBar};
use crate::tui::widgets::aim::Aim;

// The lines that the move list scrolls by.
const WHEEL_LINES: isize = 3;
const PAGE_LINES: isize = 10;

impl Battle {
    /// Scrolls the move list, and tells whether there is one to scroll and the action was for it.
    pub fn scroll(&mut self, action: Action, context: &Context) -> bool {
        let down = match action {
            Action::Scroll(notches) => notches * WHEEL_LINES,
            Action::LongStep(pages) => pages * PAGE_LINES,
            _ => return false,
        };
        let limit = context.drawn.scroll_limit;
        self.scrolled_back = self.scrolled_back.min(limit).saturating_add_signed(-down).min(limit);
        limit > 0
    }

    /// Follows an action, and returns what the game should do about it, if anything.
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
        if action == Action::Accept {
            let is_unaimed = self.is_unaimed(game, target, &aim, context.now);
            self.enter_guard.note(Action::Accept, context.now);
            if is_unaimed {
                self.error_message = Some(t!(locale, "battle-aim-first"));
                return None;
            }
        }
        if let Action::Point(seat, _, gesture) = action {
            if seat != target && (game.owes_penalty() || !game.targets().contains(&seat)) {
                if gesture == Gesture::Press {
                    self.error_message = Some(t!(locale, "battle-wrong-field"));
                }
                return None;
            }
            target = seat;
        }
        if game.stage == BattleStage::Aiming && action != Action::Other {
            self.focused_field = None;
        }
        aim.follow(action, game.rules(), locale);
        let command = self.command_for(action, game, target, &mut aim, locale);
        self.save_aim(game, target, aim);
        match command {
            Ok(command) => command,
            Err(message) => {
                self.error_message = Some(capitalised(&message));
                None
            }
        }
    }

    /// Whether Enter would fire at an open cell that the player has not chosen.
    fn is_unaimed(&self, game: &VisibleGame, target: Seat, aim: &Aim, now: Instant) -> bool {
        let is_open = game.table.charts()[target].open().contains(aim.at);
        if game.duty() != Some(Duty::Shot) || aim.is_typed() || !is_open {
            return false;
        }
        // Side by side, the Enter before may have been another person's, however long ago.
        let has_aimed = game.viewer().is_some_and(|viewer| self.saved_aims.contains_key(&viewer));
        game.view.is_none() && !has_aimed
            || !aim.is_chosen && self.enter_guard.is_repeat(Action::Accept, now)
    }

    /// What an action asks of the game once the aim has followed it, or why it is refused.
    fn command_for(
        &mut self,
        action: Action,
        game: &VisibleGame,
        target: Seat,
        aim: &mut Aim,
        locale: Locale,
    ) -> Result<Option<BattleCommand>, String> {
        let rules = game.rules();
        let typed = aim.is_typed();
        let fires = action.picks_a_cell();
        Ok(match (action, game.duty()) {
            (Action::Back, _) => {
                let was_typing = aim.drop_typed();
                if was_typing { None } else { Some(BattleCommand::Pause) }
            }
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
                if self.hints.warns_first(game.hint_costs_rank) {
                    return Err(t!(locale, "hint-warning"));
                }
                self.hints.ask(&game.table.charts()[target]);
                Some(BattleCommand::NoteHint)
            }
            // Space and the hyphen may be the middle of "e 5" or "e-5".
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
                self.toggle_mark(at, size, locale)?;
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

    /// Takes a cell out of the volley, or adds it unless the volley is full.
    fn toggle_mark(&mut self, at: Cell, size: usize, locale: Locale) -> Result<(), String> {
        if let Some(index) = self.marks.iter().position(|&mark| mark == at) {
            self.marks.remove(index);
        } else if self.marks.len() < size {
            self.marks.push(at);
        } else {
            return Err(t!(locale, "volley-full"));
        }
        Ok(())
    }

    /// Goes through the targets, and through the other fields too where some are out of sight.
    fn next_field(&mut self, by: isize, game: &VisibleGame, cramped: bool) {
        let targets = game.targets();
        let aim = self.aim(game);
        let stops =
            if cramped || targets.is_empty() { game.field_order() } else { targets.clone() };
        let next = next_choice(&stops, self.focus(game), by);
        self.focused_field = Some(next);
        if let Some((_, mut aim)) = aim
            && targets.contains(&next)
            && !game.owes_penalty()
        {
            aim.is_chosen = true;
            self.save_aim(game, next, aim);
        }
    }

    /// The keys that work at this stage of the battle.
    pub fn bindings(&self, game: &VisibleGame, context: &Context) -> Vec<Binding> {
        let chooses_target = game.targets().len() > 1;
        let mut bindings = match (game.stage, self.aim(game)) {
            (BattleStage::Peeking, _) => vec![Binding::enter("key-hide")],
            (BattleStage::Watching, None) => {
                vec![Binding::enter("key-hurry").on_bar_if(game.can_hurry)]
            }
            (_, None) => vec![Binding::enter("key-look")],
            (_, Some((_, aim))) if game.owes_penalty() => {
                let [arrows, typing] = aim.bindings(context);
                vec![arrows, typing.off_bar(), Binding::enter("key-reveal")]
            }
            (_, Some((_, aim))) => firing_bindings(game, aim.bindings(context), chooses_target),
        };
        if game.duty() == Some(Duty::MinePenalty) {
            // The key is not Space, which has just lifted the curtain and may be pressed twice.
            bindings.push(Binding::letter('-', Action::Skip, "key-skip"));
        }
        if chooses_target {
            bindings.push(Binding::tab("key-target"));
        } else {
            bindings.push(Binding::tab("key-field").on_bar(OnBar::IfCramped));
        }
        bindings.push(Binding::scroll_moves());
        bindings.push(Binding::escape("key-pause"));
        bindings
    }
}

/// The keys of a player who aims at another's field.
fn firing_bindings(
    game: &VisibleGame,
    aim_keys: [Binding; 2],
    chooses_target: bool,
) -> Vec<Binding> {
    // The bar has no room for the lesser keys while it lists Tab.
    let if_useful =
        |useful: bool| if useful && !chooses_target { OnBar::IfRoomy } else { OnBar::Never };
    let is_volley = game.rules().turn().is_volley();
    let [arrows, typing] = aim_keys;
    let mut bindings = vec![arrows, typing.on_bar_if(!is_volley)];
    if is_volley {
        bindings.push(Binding::letter(' ', Action::Mark, "key-mark"));
    }
    let hurries = game.stage == BattleStage::Watching && game.can_hurry;
    bindings.push(Binding::enter(if hurries { "key-hurry" } else { "key-fire" }));
    let pencil_on_bar = if_useful(game.rules().tells_only_counts());
    bindings.push(Binding::letter('*', Action::Pencil, "key-pencil").on_bar(pencil_on_bar));
    let on_bar = if_useful(!is_volley && game.stage == BattleStage::Aiming);
    if game.solo {
        bindings.push(Binding::new(KeyCode::F(2), Action::Hint, "key-hint").on_bar(on_bar));
    }
    if game.view.is_none() {
        bindings.push(Binding::new(KeyCode::F(3), Action::Peek, "key-peek").on_bar(on_bar));
    }
    bindings
}
