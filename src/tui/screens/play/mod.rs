//! A game from the first fleet to the last shot: who is at the keyboard, and what comes next.

mod battle;
mod crew;
mod curtain;
mod ending;
mod flow;
mod pencil;
mod placing;
mod session;

use std::path::Path;
use std::time::Instant;

use ratatui::layout::{Alignment, Rect};
use seabattle::rules::{Move, Seat};
pub use session::{Seated, Session, Setup};

use self::battle::Battle;
use self::battle::scene::{BattleStage, Scene};
use self::curtain::Curtain;
use self::ending::Ending;
use self::placing::Placing;
use super::{Dialog, Page, Replay, ReviewPage, SettingsPage, Step};
use crate::text::{Locale, capitalised};
use crate::tui::action::{Action, cycled};
use crate::tui::canvas::{Canvas, centred};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Typing};
use crate::tui::widgets::bars::title_bar;

enum Phase {
    Curtain(Curtain),
    Placing(Box<Placing>),
    /// The computer is laying a fleet.
    Waiting,
    /// No fleet could be had, so the game can't go on.
    Stalled,
    Battle(BattleStage),
    /// With the field that must be on the screen.
    Over(Seat),
}

pub struct Play {
    session: Session,
    phase: Phase,
    /// Whose fleet may be on the screen.
    viewer: Option<Seat>,
    /// A fleet half laid, while the curtain is down.
    shelved: Option<Box<Placing>>,
    battle: Battle,
    /// When the computer's next move is shown, unless a key has hurried it.
    due: Option<Instant>,
    /// What was typed ahead while the computer moved.
    ahead: Vec<Action>,
}

/// It borrows the session alone, so that the battle can change while it is looked at.
fn scene(session: &Session, viewer: Option<Seat>, stage: BattleStage) -> Option<Scene<'_>> {
    let game = session.game.as_ref()?;
    let (view, solo) = (viewer.and_then(|seat| game.view(seat)), session.people().count() == 1);
    Some(Scene {
        table: game.table(),
        view,
        names: &session.names,
        pencil: &session.pencil,
        stage,
        solo,
    })
}

impl Play {
    pub fn new(session: Session, context: &mut Context) -> Self {
        let (battle, ahead) = (Battle::default(), Vec::new());
        let mut play = Self {
            session,
            phase: Phase::Waiting,
            viewer: None,
            shelved: None,
            battle,
            due: None,
            ahead,
        };
        play.hand_over(context);
        play
    }

    /// Opens a saved game, or says why not.
    pub fn resume(path: &Path, context: &mut Context) -> Step {
        match Session::resume(path, context) {
            Ok(session) => Step::Open(Self::new(session, context).into()),
            Err(reason) => {
                context.notify(capitalised(&reason));
                Step::Stay
            }
        }
    }

    fn scene(&self) -> Option<Scene<'_>> {
        let Phase::Battle(stage) = self.phase else { return None };
        scene(&self.session, self.viewer, stage)
    }

    fn pause(&self) -> Step {
        let moving = matches!(self.phase, Phase::Battle(BattleStage::Aiming));
        let shared = moving && self.is_shared();
        let answers = [
            (shared && self.viewer.is_some(), "pause-cover", Action::Cover),
            (shared && self.viewer.is_none(), "pause-peek", Action::Peek),
            (true, "menu-settings", Action::Settings),
            (moving, "pause-resign", Action::OfferResign),
            (
                true,
                if self.session.unsaved { "pause-leave-unsaved" } else { "pause-leave" },
                Action::Leave,
            ),
        ];
        Step::Open(
            Dialog::pause(answers.into_iter().filter(|it| it.0).map(|it| (it.1, it.2)).collect())
                .into(),
        )
    }

    fn after_the_end(&mut self, action: Action, focus: Seat, context: &mut Context) -> Step {
        let (record, Some(game)) = (&self.session.record, &self.session.game) else {
            return Step::Close;
        };
        let game = &seabattle::rules::PartialGame::from(game);
        match action {
            Action::Back => return Step::Close,
            Action::Replay => {
                return Step::Open(Replay::new(record.clone(), game.clone(), None).into());
            }
            Action::Review => {
                return Step::Open(ReviewPage::new(record, game, 0, context).into());
            }
            Action::Cycle(by) => {
                self.phase = Phase::Over(cycled(focus, by, self.session.names.len()))
            }
            Action::Rematch => {
                self.session.rematch(context);
                self.battle = Battle::default();
                self.hand_over(context);
            }
            _ => {}
        }
        Step::Stay
    }

    fn status(&self, locale: Locale) -> Option<String> {
        let (names, table) = (&self.session.names, self.session.table());
        Some(match &self.phase {
            Phase::Placing(placing) => t!(locale, "status-placing", name = names[placing.seat]),
            Phase::Battle(BattleStage::Aiming | BattleStage::Watching) => {
                t!(locale, "status-to-move", name = names[table?.to_move()?])
            }
            Phase::Over(_) => locale.winners(
                &table?.winners().into_iter().map(|seat| &names[seat]).collect::<Vec<_>>(),
            ),
            _ => return None,
        })
    }
}

impl Page for Play {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        match (&self.phase, self.scene()) {
            (_, Some(scene)) => self.battle.bindings(&scene, context),
            (Phase::Curtain(_), _) => Curtain::bindings(context.locale()),
            (Phase::Placing(placing), _) => placing.bindings(),
            (Phase::Over(_), _) => ending::bindings(),
            _ => vec![
                Binding::arrows("key-aim").off_bar(),
                Binding::enter("key-fire").off_bar(),
                Binding::escape("key-pause"),
            ],
        }
    }

    fn typing(&self, context: &Context) -> Typing {
        match (&self.phase, self.scene()) {
            (_, Some(scene)) => self.battle.typing(&scene, context),
            (Phase::Waiting | Phase::Curtain(_), _) => Typing::Coordinates,
            _ => Typing::Commands,
        }
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        let about = match self.phase {
            Phase::Curtain(_) => vec![t!(locale, "guide-curtain")],
            Phase::Placing(_) => vec![t!(locale, "help-placing")],
            _ => vec![t!(locale, "help-battle"), locale.marks(self.session.rules())],
        };
        [about, locale.rules_in_full(self.session.rules())].concat()
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        match &self.phase {
            Phase::Curtain(curtain) => curtain.lifts_at,
            Phase::Battle(_) => self
                .battle
                .deadline(context.now)
                .into_iter()
                .chain(self.due.filter(|&due| due > context.now))
                .min(),
            _ => None,
        }
    }

    fn come_back(&mut self, context: &mut Context) {
        if let Phase::Curtain(curtain) = &mut self.phase {
            curtain.hear(Action::Other, context.now);
        }
    }

    fn cover(&mut self, context: &mut Context) {
        self.come_back(context);
        let is_private = matches!(
            self.phase,
            Phase::Placing(_)
                | Phase::Battle(
                    BattleStage::Aiming | BattleStage::ShowingResult | BattleStage::Peeking
                )
        );
        if is_private && self.is_shared() {
            if let Phase::Placing(placing) = std::mem::replace(&mut self.phase, Phase::Waiting) {
                self.shelved = Some(placing);
            }
            self.hand_over(context);
        }
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        let hinting = matches!(self.battle.hint, Some(battle::hint::Hint::Pending(..)));
        hinting
            || matches!(self.phase, Phase::Waiting)
            || matches!(self.phase, Phase::Battle(BattleStage::Watching)) && self.due.is_none()
    }

    fn tick(&mut self, context: &mut Context) {
        self.battle.hint.iter_mut().for_each(battle::hint::Hint::poll);
        match &self.phase {
            Phase::Curtain(curtain) if curtain.lifts_at.is_some_and(|time| time <= context.now) => {
                self.lift(context)
            }
            Phase::Waiting | Phase::Battle(BattleStage::Watching) => self.hear_crew(context),
            _ => {}
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        let locale = context.locale();
        match (action, &mut self.phase) {
            (Action::Leave, _) | (Action::Back, Phase::Stalled) => return Step::Close,
            (Action::Settings, _) => return Step::Open(SettingsPage::new().into()),
            (Action::OfferResign, _) => {
                let name = self.session.to_move().map_or("", |seat| &self.session.names[seat]);
                let question = t!(locale, "resign-question", name = name);
                return Step::Open(
                    Dialog::confirm("pause-resign", question, "resign-yes", Action::Resign).into(),
                );
            }
            (Action::Resign, Phase::Battle(BattleStage::Aiming)) => {
                self.play(Move::Resign, context)
            }
            (Action::Cover, _) => self.hand_over(context),
            (_, &mut Phase::Over(focus)) => return self.after_the_end(action, focus, context),
            (_, &mut Phase::Battle(stage)) => return self.in_battle(action, stage, context),
            (Action::Back, Phase::Placing(placing)) if placing.is_occupied() => {
                drop(placing.act(action))
            }
            (Action::Back, _) => return self.pause(),
            (_, Phase::Placing(placing)) => {
                if let Some(fleet) = placing.act(action) {
                    self.session.add_fleet(&fleet, context);
                    self.hand_over(context);
                }
            }
            _ if action.is_mouse_passing() => {}
            (_, Phase::Curtain(curtain)) => {
                // Typing shows that the Space before it was not held.
                let was_meant = curtain.lifts_at.is_some() && matches!(action, Action::Type(_));
                if curtain.hear(action, context.now) || was_meant {
                    self.lift(context);
                }
                if was_meant {
                    return self.act(action, context);
                }
            }
            (_, Phase::Waiting) => self.ahead.push(action),
            (_, Phase::Stalled) => {}
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, whole: Rect, context: &Context) {
        let (locale, palette, session, mut area) =
            (canvas.locale, canvas.palette, &self.session, whole);
        let status = self
            .status(locale)
            .filter(|_| !session.unsaved)
            .map(|status| (format!(" {status} "), palette.selected));
        title_bar(canvas, &mut area, &locale.rules_name(session.rules()), status);
        match (&self.phase, self.scene(), &session.game) {
            (_, Some(scene), _) => self.battle.draw(canvas, whole, area, &scene, context.now),
            (Phase::Curtain(curtain), ..) => curtain.draw(canvas, area, session),
            (Phase::Placing(placing), ..) => placing.draw(
                canvas,
                area,
                t!(locale, "fleet-of", name = session.names[placing.seat]),
            ),
            (&Phase::Over(focus), _, Some(game)) => {
                Ending { game, names: &session.names, score: session.score(), focus }
                    .draw(canvas, area)
            }
            (phase, ..) => {
                let key =
                    if matches!(phase, Phase::Stalled) { "play-stalled" } else { "play-waiting" };
                canvas.centre(centred(area, area.width, 1), &t!(locale, key), palette.dim);
            }
        }
        if session.unsaved {
            let warning = (format!(" {} ", t!(locale, "status-unsaved")), palette.wound);
            canvas.parts(whole, &[warning], Alignment::Right);
        }
    }
}
