//! The screen of the puzzles.

use ratatui_core::layout::Rect;

use crate::ai::Seed;
use crate::picture::FieldPicture;
use crate::rules::{Rules, Seat};
use crate::session::{ProgressReviews, Puzzles};
use crate::text::Locale;
use crate::training::{Puzzle, PuzzleKind};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred, shortened};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Typing};
use crate::tui::screens::{NAME_WIDTH, Page, Step, push_with_lead};
use crate::tui::widgets::aim::Aim;
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::fields::{Panel, field_and_card};
use crate::tui::widgets::page::Prose;

/// The rows that are kept for the words, so that the card stays still as they change.
const WORDS_ROWS: u16 = 14;

/// A position, with the task and then the coach's reason beside it.
pub struct PuzzlePage {
    puzzles: Puzzles,
    /// Whose puzzles they are, unless they are a seed's.
    name: Option<String>,
    /// The reviews that find the player's own puzzles meanwhile.
    reviews: Option<ProgressReviews>,
    aim: Aim,
    error_message: Option<String>,
}

impl PuzzlePage {
    /// The puzzles of whoever is at the keyboard, or else those of a seed.
    pub fn open(seed: Option<Seed>, context: &Context) -> Self {
        let name = context.locale().own_name(&context.settings.names);
        let reviews = seed.is_none().then(|| ProgressReviews::start(&context.session_options()));
        Self { reviews, ..Self::of_player(&name, seed, context) }
    }

    pub fn of_player(name: &str, seed: Option<Seed>, context: &Context) -> Self {
        Self {
            puzzles: Puzzles::start(name, seed, &context.session_options()),
            name: seed.is_none().then(|| shortened(name, NAME_WIDTH)),
            reviews: None,
            aim: Aim::centred(&Rules::classic()),
            error_message: None,
        }
    }

    fn is_answered(&self) -> bool {
        self.puzzles.judgement().is_some()
    }

    fn follow_aim(&mut self, action: Action, locale: Locale) -> Result<(), String> {
        let Some(puzzle) = self.puzzles.puzzle() else { return Ok(()) };
        let Some(at) = self.aim.pick(action, &puzzle.chart, locale)? else { return Ok(()) };
        self.puzzles.answer(at).map_err(|refusal| locale.refusal(&refusal))
    }

    fn picture(&self, puzzle: &Puzzle) -> FieldPicture {
        let mut picture = FieldPicture::of_chart(&puzzle.chart);
        picture.aim = Some(self.aim.at);
        if let Some(judgement) = self.puzzles.judgement() {
            picture.explain(&puzzle.chart, &puzzle.explain(judgement));
            picture.aim = Some(judgement.other);
        }
        picture
    }

    fn words(&self, canvas: &Canvas, puzzle: &Puzzle, task: String) -> Prose {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let mut words = Prose::default();
        if let Some(judgement) = self.puzzles.judgement() {
            let verdict_style = if judgement.is_right { palette.good } else { palette.bad };
            let lines = locale.judgement(puzzle, judgement);
            push_with_lead(&mut words, lines, verdict_style.bold(), palette.page);
            if puzzle.kind == PuzzleKind::Own && !judgement.is_right {
                words.push(t!(locale, "puzzle-returns"), palette.page);
            }
        } else {
            words.push(task, palette.strong);
            let cell = self.aim.echo(puzzle.chart.rules(), locale);
            words.push(t!(locale, "try-aim", cell = cell), palette.accent);
        }
        if let Some(message) = &self.error_message {
            words.push(message.clone(), palette.bad);
        }
        words.push(locale.solver(self.puzzles.solver()), palette.dim);
        words
    }
}

impl Page for PuzzlePage {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        if self.is_answered() {
            return vec![Binding::enter("key-next-task"), Binding::escape("key-back")];
        }
        let [arrows, typing] = self.aim.bindings(context);
        vec![arrows, typing, Binding::enter("key-try-cell"), Binding::escape("key-back")]
    }

    fn typing(&self, context: &Context) -> Typing {
        if self.is_answered() { Typing::Commands } else { self.aim.typing(context) }
    }

    fn fires_on_a_click(&self) -> bool {
        !self.is_answered()
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        vec![t!(locale, "help-puzzles")]
    }

    fn tick(&mut self, context: &mut Context) {
        self.puzzles.poll();
        let mut error = self.puzzles.take_error();
        if let Some(reviews) = &mut self.reviews {
            reviews.poll();
            error = error.or_else(|| reviews.take_error());
        }
        if let Some(error) = error {
            context.notify(context.locale().store_error(&error));
        }
    }

    #[cfg(test)]
    fn is_busy(&self, _: std::time::Instant) -> bool {
        self.puzzles.puzzle().is_none()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        if !action.is_hover_or_release() {
            self.error_message = None;
        }
        match action {
            Action::Back if !self.aim.drop_typed() => return Step::Close,
            Action::Accept if self.is_answered() => {
                self.puzzles.go_on();
                self.aim = Aim::centred(&Rules::classic());
            }
            _ if self.is_answered() => {}
            _ => {
                if let Err(reason) = self.follow_aim(action, context.locale()) {
                    self.error_message = Some(reason);
                }
            }
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let locale = canvas.locale;
        let status = self.name.clone().map(|name| (name, canvas.palette.accent));
        title_bar(canvas, &mut area, &t!(locale, "menu-puzzles"), status);
        let Some(puzzle) = self.puzzles.puzzle() else {
            canvas.centre(
                centred(area, area.width, 1),
                &t!(locale, "puzzle-making"),
                canvas.palette.dim,
            );
            return;
        };
        let panel = Panel {
            seat: Seat(0),
            title: t!(locale, "puzzle-field"),
            picture: self.picture(puzzle),
            chart: Some(&puzzle.chart),
            active: !self.is_answered(),
        };
        let [title, task] = locale.puzzle_task(puzzle.kind);
        let Some(mut inside) = field_and_card(canvas, area, panel, &title, |_, _| WORDS_ROWS)
        else {
            return;
        };
        self.words(canvas, puzzle, task).spaced_to_fit(canvas, inside).draw(canvas, &mut inside);
    }
}
