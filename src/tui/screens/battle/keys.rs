//! The battle's table of keys.

use crossterm::event::KeyCode;

use super::Battle;
use super::visible_game::{BattleStage, VisibleGame};
use crate::rules::Duty;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, OnBar};

impl Battle {
    /// The keys that work at this stage of the battle.
    pub fn bindings(&self, game: &VisibleGame, context: &Context) -> Vec<Binding> {
        let chooses_target = game.targets().len() > 1 && game.stage != BattleStage::ShowingResult;
        let mut bindings = match (game.stage, self.aim(game)) {
            (BattleStage::ShowingResult, _) => vec![Binding::enter("key-hand-over")],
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
