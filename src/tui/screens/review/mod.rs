//! The review: every shot beside what the shooter could have known.

mod grades;
mod move_view;
mod summary_view;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use seabattle::record::Record;
use seabattle::rules::{Chart, PartialGame, Seat};

use super::{Page, Step, names_in};
use crate::review::{Analysis, Grade, GradedMove, GradedShot, Note, Review, Scope, fingerprint};
use crate::text::{Locale, capitalised};
use crate::tui::action::{Action, Direction, Gesture};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Typing};
use crate::tui::widgets::aim::Aim;
use crate::tui::widgets::bars::title_bar;

enum ReviewMode {
    Moves,
    Summary,
    /// The answer is hidden, and the player aims.
    Trying(Aim),
    Tried(GradedShot),
}

/// The screen of a review, which fills in as the analysis goes on.
pub struct ReviewPage {
    review: Review,
    analysis: Analysis,
    names: Vec<String>,
    /// The numbers of the moves that had a hint.
    hints: Vec<usize>,
    /// The index of the move on view, and the game before it.
    at: usize,
    before: PartialGame,
    mode: ReviewMode,
    error_message: Option<String>,
}

impl ReviewPage {
    /// Starts the analysis, and opens on the move with the index `at`.
    pub fn new(record: &Record, game: &PartialGame, at: usize, context: &Context) -> Self {
        Self {
            review: Review::new(game),
            analysis: Analysis::start(game, Scope::Everything, at, &context.waker),
            names: names_in(record),
            hints: Note::Hints.read(record).unwrap_or_default(),
            at,
            before: game.rewound(at),
            mode: ReviewMode::Moves,
            error_message: None,
        }
    }

    fn moves(&self) -> usize {
        self.review.game.table().log().len()
    }

    fn graded(&self) -> Option<&GradedMove> {
        self.review.moves.get(&self.at)?.as_ref()
    }

    /// The field that the move on view touches, as it was known before.
    fn field(&self) -> (Seat, &Chart) {
        let announcement = self.review.game.table().log().get(self.at);
        let seat = announcement
            .map_or(0, |announcement| announcement.event.target().unwrap_or(announcement.by));
        (seat, &self.before.table().charts()[seat])
    }

    fn go_to(&mut self, index: usize) {
        self.at = index.min(self.moves().saturating_sub(1));
        self.before = self.review.game.rewound(self.at);
        self.analysis.focus_on(self.at);
        self.mode = ReviewMode::Moves;
    }

    /// Goes to the next or the previous mistake, and tells whether there was one.
    fn go_to_mistake(&mut self, by: isize, locale: Locale) -> bool {
        let is_mistake =
            |graded: &GradedMove| graded.worst().is_some_and(|shot| shot.grade == Grade::Mistake);
        let mistakes: Vec<usize> = self
            .review
            .graded()
            .filter(|(_, graded)| is_mistake(graded))
            .map(|(index, _)| index)
            .collect();
        let found = if by > 0 {
            mistakes.into_iter().find(|&index| index > self.at)
        } else {
            mistakes.into_iter().rfind(|&index| index < self.at)
        };
        match found {
            Some(index) => self.go_to(index),
            None => {
                self.error_message = Some(t!(
                    locale,
                    if self.review.is_graded() { "review-no-mistake" } else { "review-pending" }
                ))
            }
        }
        found.is_some()
    }

    fn start_trying(&mut self) {
        if self.graded().is_some() {
            self.mode = ReviewMode::Trying(Aim::centred(self.before.rules()));
        }
    }

    fn try_next_mistake(&mut self, locale: Locale) {
        if self.go_to_mistake(1, locale) {
            self.start_trying();
        }
    }

    fn try_cell(&self, aim: &mut Aim, locale: Locale) -> Result<GradedShot, String> {
        let chart = self.field().1;
        let at = aim.take(self.before.rules(), locale)?;
        chart.check_open(at).map_err(|refusal| locale.refusal(&refusal))?;
        let chances = &self.graded().ok_or_else(String::new)?.chances;
        Ok(GradedShot::new(chart, chances, at, chances.likeliest(&chart.open()).unwrap_or(at)))
    }

    fn while_trying(&mut self, mut aim: Aim, action: Action, locale: Locale) {
        aim.follow(action, self.before.rules(), locale);
        self.mode = match action {
            Action::Back if !aim.drop_typed() => ReviewMode::Moves,
            Action::Accept | Action::Point(.., Gesture::Press) => {
                match self.try_cell(&mut aim, locale) {
                    Ok(shot) => ReviewMode::Tried(shot),
                    Err(error_message) => {
                        self.error_message = Some(capitalised(&error_message));
                        ReviewMode::Trying(aim)
                    }
                }
            }
            _ => ReviewMode::Trying(aim),
        };
    }
}

impl Page for ReviewPage {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let mistakes = Binding::with_caption("↑↓", "key-mistakes")
            .or(KeyCode::Up, Action::GoToMistake(-1))
            .or(KeyCode::Down, Action::GoToMistake(1));
        let again = Binding::letter('t', Action::TryAgain, "key-try");
        let mut bindings = match &self.mode {
            ReviewMode::Moves => {
                [Binding::left_right("key-step"), mistakes, again, Binding::tab("key-summary")]
                    .into_iter()
                    .chain(Binding::long_steps())
                    .collect()
            }
            ReviewMode::Summary => vec![Binding::tab("key-moves")],
            ReviewMode::Trying(aim) => {
                aim.bindings(context).into_iter().chain([Binding::enter("key-try-cell")]).collect()
            }
            ReviewMode::Tried(_) => vec![
                Binding::left_right("key-step").off_bar(),
                again,
                Binding::enter("key-next-puzzle"),
            ],
        };
        bindings.push(Binding::escape("key-back"));
        bindings
    }

    fn typing(&self, context: &Context) -> Typing {
        if let ReviewMode::Trying(aim) = &self.mode {
            aim.typing(context)
        } else {
            Typing::Commands
        }
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        ["help-review-map", "help-review-grades", "help-review-figures"]
            .map(|key| t!(locale, key))
            .into()
    }

    fn tick(&mut self, context: &mut Context) {
        let was_graded = self.review.is_graded();
        self.review.catch_up(&mut self.analysis);
        if !was_graded && self.review.is_graded() && self.review.is_finished() {
            // It can be worked out again, so a failure to keep it is not worth a notice.
            let _ = context
                .storage
                .add_accuracies(fingerprint(&self.review.game), self.review.accuracies());
        }
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.review.findings() < self.analysis.tasks
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        let locale = context.locale().for_width(self.before.rules().width());
        if !action.is_hover_or_release() {
            self.error_message = None;
        }
        match (action, &self.mode) {
            (_, ReviewMode::Trying(aim)) => self.while_trying(aim.clone(), action, locale),
            (Action::Back, ReviewMode::Moves) => return Step::Close,
            (Action::Back, _) | (Action::Cycle(_), ReviewMode::Summary) => {
                self.mode = ReviewMode::Moves
            }
            (Action::Cycle(_), _) => self.mode = ReviewMode::Summary,
            (_, ReviewMode::Summary) => {}
            (Action::Go(Direction::Left | Direction::Up), _) => {
                self.go_to(self.at.saturating_sub(1))
            }
            (Action::Go(_), _) => self.go_to(self.at + 1),
            (Action::LongStep(by), _) => self.go_to(self.at.saturating_add_signed(by * 10)),
            (Action::First, _) => self.go_to(0),
            (Action::Last, _) => self.go_to(usize::MAX),
            (Action::Item(index, Gesture::Press), _) => self.go_to(index),
            (Action::GoToMistake(by), _) => {
                self.go_to_mistake(by, locale);
            }
            (Action::TryAgain, _) => self.start_trying(),
            (Action::Accept, _) => self.try_next_mistake(locale),
            _ => {}
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let locale = canvas.locale;
        let done = self.review.findings();
        let status = if done < self.analysis.tasks {
            let share = locale.percent(done as f64 / self.analysis.tasks as f64, 0);
            t!(locale, "review-working", share = share)
        } else if self.review.is_exact() {
            t!(locale, "review-exact")
        } else {
            t!(locale, "review-estimates")
        };
        let subject =
            format!("{} · {}", t!(locale, "key-review"), locale.rules_name(self.before.rules()));
        title_bar(canvas, &mut area, &subject, Some((status, canvas.palette.accent)));
        if matches!(self.mode, ReviewMode::Summary) {
            self.draw_summary(canvas, area)
        } else {
            self.draw_move(canvas, area)
        }
    }
}
