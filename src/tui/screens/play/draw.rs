//! The title bar of a game, and the picture for each phase.

use ratatui::layout::{Alignment, Rect};

use super::battle::visible_game::BattleStage;
use super::ending::Ending;
use super::{Phase, Play};
use crate::text::Locale;
use crate::tui::canvas::{Canvas, centred};
use crate::tui::context::Context;
use crate::tui::widgets::bars::title_bar;

impl Play {
    fn status(&self, locale: Locale) -> Option<String> {
        let names = &self.names;
        let table = self.session.table();
        Some(match &self.phase {
            Phase::Placing(placing) => t!(locale, "status-placing", name = names[placing.seat]),
            Phase::Battle(BattleStage::Aiming | BattleStage::Watching) => {
                t!(locale, "status-to-move", name = names[table?.to_move()?])
            }
            Phase::Over(_) => locale.winners_of(table?, names),
            _ => return None,
        })
    }

    pub(super) fn draw_phase(&self, canvas: &mut Canvas, whole: Rect, context: &Context) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let session = &self.session;
        let status = self.status(locale).filter(|_| !session.is_unsaved());
        let status = status.map(|status| (format!(" {status} "), palette.selected));
        let mut area = whole;
        title_bar(canvas, &mut area, &locale.rules_name(session.rules()), status);
        match (&self.phase, self.visible_game(), session.finished_game()) {
            (_, Some(visible_game), _) => {
                self.battle.draw(canvas, whole, area, &visible_game, context.now)
            }
            (Phase::Curtain(curtain), ..) => curtain.draw(canvas, area, session, &self.names),
            (Phase::Placing(placing), ..) => {
                placing.draw(canvas, area, t!(locale, "fleet-of", name = self.names[placing.seat]));
            }
            (&Phase::Over(focus), _, Some(game)) => {
                Ending { game, names: &self.names, score: session.score(), focus }
                    .draw(canvas, area);
            }
            (phase, ..) => {
                let key =
                    if matches!(phase, Phase::Stalled) { "play-stalled" } else { "play-waiting" };
                canvas.centre(centred(area, area.width, 1), &t!(locale, key), palette.dim);
            }
        }
        if session.is_unsaved() {
            let warning = (format!(" {} ", t!(locale, "status-unsaved")), palette.wound);
            canvas.parts(whole, &[warning], Alignment::Right);
        }
    }
}
