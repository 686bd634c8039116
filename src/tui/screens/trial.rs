//! How long the fleet that is being laid would last, and why.

use crossterm::event::KeyCode;
use ratatui_core::layout::Rect;

use super::{Page, Step, push_with_lead};
use crate::ai::Level;
use crate::picture::{FieldPicture, Sign, Tone};
use crate::review::FleetTrial;
use crate::rules::{Fleet, Role, Seat};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::fields::{Panel, field_and_card};
use crate::tui::widgets::page::Prose;

/// The blank rows between the paragraphs of a result.
const PARAGRAPH_GAPS: u16 = 3;

/// A fleet, beside what its trial games showed.
pub struct TrialPage {
    seat: Seat,
    trial: FleetTrial,
}

impl TrialPage {
    /// Starts the trial of a seat's fleet, or says why there is none.
    pub fn open(seat: Seat, fleet: Option<Fleet>, opponent: Level, context: &mut Context) -> Step {
        let trial = fleet.map(|fleet| FleetTrial::start(&fleet, opponent, &context.waker));
        let reason = match trial {
            Some(Some(trial)) => return Step::Open(Self { seat, trial }.into()),
            Some(None) => "trial-impossible",
            None => "trial-unfinished",
        };
        context.notify(t!(context.locale(), reason));
        Step::Stay
    }

    /// The fleet, with the halos of its long ships, so that the water left for boats shows.
    fn picture(&self) -> FieldPicture {
        let fleet = self.trial.fleet();
        let mut picture = FieldPicture::blank(fleet.rules());
        picture.coast(&fleet.draft().coast);
        let pieces = &fleet.draft().pieces;
        for piece in pieces.iter().filter(|piece| piece.role == Role::Ship && piece.cells.len() > 1)
        {
            for cell in (fleet.rules().halo(piece) - piece.cells).iter() {
                picture.sign(cell, Sign::Halo);
            }
        }
        for piece in pieces {
            picture.piece(piece, Tone::Afloat);
        }
        picture
    }

    fn words(&self, canvas: &Canvas) -> Prose {
        let rules = self.trial.fleet().rules();
        let locale = canvas.locale.for_width(rules.width());
        let palette = canvas.palette;
        let Some(result) = self.trial.result() else {
            return Prose::of(t!(locale, "trial-working"), palette.dim);
        };
        let mut words = Prose::default();
        push_with_lead(&mut words, locale.trial(rules, &result), palette.strong, palette.page);
        words
    }
}

impl Page for TrialPage {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let back = Binding::escape("key-back");
        vec![back.or(KeyCode::Enter, Action::Back).or(KeyCode::F(2), Action::Back)]
    }

    fn has_help(&self) -> bool {
        false
    }

    fn tick(&mut self, _: &mut Context) {
        self.trial.poll();
    }

    #[cfg(test)]
    fn is_busy(&self, _: std::time::Instant) -> bool {
        self.trial.result().is_none()
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Step {
        if action == Action::Back { Step::Close } else { Step::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let locale = canvas.locale;
        let rules = self.trial.fleet().rules();
        title_bar(canvas, &mut area, &locale.rules_name(rules), None);
        let title = t!(locale, "own-fleet");
        let panel =
            Panel { seat: self.seat, title, picture: self.picture(), chart: None, active: false };
        let words = self.words(canvas);
        let rows_at = |canvas: &Canvas, width| words.rows(canvas, width) + PARAGRAPH_GAPS;
        let title = t!(locale, "trial-title");
        let Some(mut inside) = field_and_card(canvas, area, panel, &title, rows_at) else { return };
        words.spaced_to_fit(canvas, inside).draw(canvas, &mut inside);
    }
}
