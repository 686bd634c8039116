//! The review: every shot beside what the shooter could have known.

mod commentary;
mod move_view;
mod story;
mod summary_view;

use std::collections::BTreeSet;

use crossterm::event::KeyCode;
use ratatui_core::layout::Rect;

use super::{Page, Step, names_in};
use crate::record::Record;
use crate::review::{Analysis, GradedMove, GradedShot, Review, Scope, notes};
use crate::rules::{Announcement, Chart, Fleet, Game, Seat};
use crate::session::Standings;
use crate::text::Locale;
use crate::tui::action::{Action, Direction, Gesture, cycled};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Typing};
use crate::tui::widgets::aim::Aim;
use crate::tui::widgets::bars::title_bar;
use crate::user_text::name_key;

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
    /// None once the review is whole.
    analysis: Option<Analysis>,
    names: Vec<String>,
    /// The numbers of the moves that had a hint.
    hints: BTreeSet<usize>,
    /// The index of the move on view, and the game before it.
    at: usize,
    before: Game,
    mode: ReviewMode,
    /// The seats that are coached. The story is of the first.
    people: Vec<Seat>,
    /// Whether it shows one person's story, and not every move.
    tells_story: bool,
    standings: Standings,
    shows_ships: bool,
    error_message: Option<String>,
}

impl ReviewPage {
    /// Coaches every person in the game, beginning with whoever is usually at this keyboard.
    pub fn new(record: &Record, game: &Game, context: &Context) -> Self {
        let own_name = name_key(&context.locale().own_name(&context.settings.names));
        let mut people = record.people();
        people.sort_by_key(|&seat| name_key(&record.players()[seat].name.to_string()) != own_name);
        Self::for_people(record, game, people, context)
    }

    /// Starts the analysis, unless its findings were kept.
    pub fn for_people(record: &Record, game: &Game, people: Vec<Seat>, context: &Context) -> Self {
        let (review, analysis) = if let Some(kept) = context.storage.kept_review(game) {
            context.storage.count_review(&kept);
            (kept, None)
        } else {
            let review = Review::new(game, Scope::Everything);
            let analysis = Analysis::start(&review, 0, &context.waker);
            (review, Some(analysis))
        };
        let mut page = Self {
            tells_story: !people.is_empty(),
            people,
            standings: Standings::start(record, game, &context.session_options()),
            analysis,
            review,
            names: names_in(record),
            hints: notes::HINTS.read(record).unwrap_or_default(),
            at: 0,
            before: game.rewound(0),
            mode: ReviewMode::Moves,
            shows_ships: false,
            error_message: None,
        };
        page.turn_moment(0);
        page
    }

    /// Leaves the story for the move with this index.
    pub fn show_move(&mut self, index: usize) {
        self.tells_story = false;
        self.go_to(index);
    }

    /// Goes round the story's moments, or to the first if none is on view.
    fn turn_moment(&mut self, by: isize) {
        let moments = self.moments();
        let place = moments.iter().position(|&index| index == self.at).filter(|_| by != 0);
        if let Some(&index) = moments.get(place.map_or(0, |place| cycled(place, by, moments.len())))
        {
            self.go_to(index);
        }
    }

    fn act_in_story(&mut self, action: Action) -> Step {
        match (action, &self.mode) {
            (Action::Back, _) => return Step::Close,
            (Action::Cycle(_), _) => self.show_move(self.at),
            (Action::Accept, ReviewMode::Tried(_)) | (Action::Go(Direction::Right), _) => {
                self.turn_moment(1)
            }
            (Action::Go(Direction::Left), _) => self.turn_moment(-1),
            (Action::Accept | Action::TryAgain, _) if !self.moments().is_empty() => {
                self.start_trying()
            }
            (Action::NextViewpoint, _) => {
                self.people.rotate_left(1);
                self.turn_moment(0);
            }
            _ => {}
        }
        Step::Stay
    }

    fn story_bindings(&self) -> Vec<Binding> {
        let mut bindings = Vec::new();
        let turn = Binding::new(KeyCode::Right, Action::Go(Direction::Right), "key-next-moment")
            .or(KeyCode::Left, Action::Go(Direction::Left));
        if matches!(self.mode, ReviewMode::Tried(_)) {
            bindings.extend([
                Binding::enter("key-next-moment"),
                Binding::letter('t', Action::TryAgain, "key-try"),
                turn.off_bar(),
            ]);
        } else if !self.moments().is_empty() {
            bindings.extend([Binding::enter("key-try-yourself"), turn]);
        }
        if self.people.len() > 1 {
            bindings.push(Binding::letter('p', Action::NextViewpoint, "key-player"));
        }
        bindings.push(Binding::tab("key-figures"));
        bindings
    }

    fn moves(&self) -> usize {
        self.review.game.table().log().len()
    }

    fn is_trying(&self) -> bool {
        matches!(self.mode, ReviewMode::Trying(_))
    }

    /// The move on view. A game with no moves has none.
    fn announcement(&self) -> Option<&Announcement> {
        self.review.game.table().log().get(self.at)
    }

    fn graded(&self) -> Option<&GradedMove> {
        self.review.graded_at(self.at)
    }

    /// The field that the move on view touches, as it was known before.
    fn field(&self) -> (Seat, &Chart) {
        let seat =
            self.announcement().map_or(Seat(0), |said| said.event.target().unwrap_or(said.by));
        (seat, &self.before.table().charts()[seat])
    }

    fn go_to(&mut self, index: usize) {
        self.at = index.min(self.moves().saturating_sub(1));
        self.before = self.review.game.rewound(self.at);
        if let Some(analysis) = &self.analysis {
            analysis.focus_on(self.at);
        }
        self.mode = ReviewMode::Moves;
    }

    /// The fleet of the field on view, once the game is over and if it was shown.
    fn true_fleet(&self) -> Option<&Fleet> {
        self.review.game.fleet(self.field().0).filter(|_| self.review.is_finished())
    }

    /// Goes to the next or the previous mistake.
    fn go_to_mistake(&mut self, by: isize, locale: Locale) {
        let mut mistakes = self.review.mistakes(&self.people).into_iter();
        let found = if by > 0 {
            mistakes.find(|&index| index > self.at)
        } else {
            mistakes.rfind(|&index| index < self.at)
        };
        match found {
            Some(index) => self.go_to(index),
            None => self.say_none_is_found("review-no-mistake", locale),
        }
    }

    fn say_none_is_found(&mut self, key: &str, locale: Locale) {
        let key = if self.review.is_complete() { key } else { "review-pending" };
        self.error_message = Some(t!(locale, key));
    }

    fn start_trying(&mut self) {
        if self.graded().is_some() {
            self.mode = ReviewMode::Trying(Aim::centred(self.before.rules()));
        }
    }

    /// After the last mistake comes the first again.
    fn try_next_mistake(&mut self, locale: Locale) {
        let mistakes = self.review.mistakes(&self.people);
        let next = mistakes.iter().find(|&&index| index > self.at).or(mistakes.first());
        let Some(&index) = next else {
            self.mode = ReviewMode::Moves;
            return self.say_none_is_found("review-flawless", locale);
        };
        self.go_to(index);
        self.start_trying();
    }

    fn while_trying(&mut self, mut aim: Aim, action: Action, locale: Locale) {
        if action == Action::Back && !aim.drop_typed() {
            self.mode = ReviewMode::Moves;
            return;
        }
        let chart = self.field().1;
        let picked = aim.pick(action, chart, locale);
        let grade = |at| GradedShot::single(chart, &self.graded()?.appraisal, at);
        let tried = picked.clone().ok().flatten().and_then(grade);
        self.mode = tried.map_or(ReviewMode::Trying(aim), ReviewMode::Tried);
        if let Err(reason) = picked {
            self.error_message = Some(reason);
        }
    }
}

impl Page for ReviewPage {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let mistakes = Binding::with_caption("↑↓", "key-mistakes")
            .or(KeyCode::Up, Action::GoToMistake(-1))
            .or(KeyCode::Down, Action::GoToMistake(1));
        let again = Binding::letter('t', Action::TryAgain, "key-try");
        let next = Binding::enter("key-next-puzzle");
        let ships = Binding::letter('s', Action::ShowShips, "key-ships");
        let ships = self.true_fleet().map(|_| ships);
        let mut bindings = match &self.mode {
            ReviewMode::Moves | ReviewMode::Tried(_) if self.tells_story => self.story_bindings(),
            ReviewMode::Moves => {
                let mut bindings = vec![Binding::left_right("key-step"), next];
                bindings.extend(ships);
                bindings.extend([Binding::tab("key-summary"), mistakes.off_bar(), again.off_bar()]);
                bindings.extend(Binding::long_steps());
                bindings
            }
            ReviewMode::Summary => vec![Binding::tab("key-moves"), next],
            ReviewMode::Trying(aim) => {
                aim.bindings(context).into_iter().chain([Binding::enter("key-try-cell")]).collect()
            }
            ReviewMode::Tried(_) => {
                let step = Binding::left_right("key-step").off_bar();
                [next, again, step].into_iter().chain(ships).collect()
            }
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

    fn fires_on_a_click(&self) -> bool {
        self.is_trying()
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        if self.tells_story {
            return vec![t!(locale, "help-story")];
        }
        ["help-review-map", "help-review-grades", "help-review-figures"]
            .map(|key| t!(locale, key))
            .into()
    }

    fn tick(&mut self, context: &mut Context) {
        self.standings.poll();
        let Some(analysis) = &mut self.analysis else { return };
        self.review.catch_up(analysis);
        if self.review.is_complete() {
            self.analysis = None;
            context.storage.keep_review(&self.review);
            context.storage.count_review(&self.review);
            if self.tells_story {
                self.turn_moment(0);
            }
        }
    }

    #[cfg(test)]
    fn is_busy(&self, _: std::time::Instant) -> bool {
        self.analysis.is_some() || self.standings.is_busy()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        let locale = context.locale().for_width(self.before.rules().width());
        if !action.is_hover_or_release() {
            self.error_message = None;
        }
        match (action, &self.mode) {
            (_, ReviewMode::Trying(aim)) => self.while_trying(aim.clone(), action, locale),
            _ if self.tells_story => return self.act_in_story(action),
            (Action::Back, ReviewMode::Moves) if self.people.is_empty() => return Step::Close,
            (Action::Back, ReviewMode::Moves) => {
                self.tells_story = true;
                self.turn_moment(0);
            }
            (Action::Back, _) | (Action::Cycle(_), ReviewMode::Summary) => {
                self.mode = ReviewMode::Moves
            }
            (Action::Cycle(_), _) => self.mode = ReviewMode::Summary,
            (Action::Accept, _) => self.try_next_mistake(locale),
            (_, ReviewMode::Summary) => {}
            (Action::Go(Direction::Left | Direction::Up), _) => {
                self.go_to(self.at.saturating_sub(1))
            }
            (Action::Go(_), _) => self.go_to(self.at + 1),
            (Action::LongStep(by), _) => self.go_to(self.at.saturating_add_signed(by * 10)),
            (Action::First, _) => self.go_to(0),
            (Action::Last, _) => self.go_to(usize::MAX),
            (Action::Item(index, Gesture::Press), _) => self.go_to(index),
            (Action::GoToMistake(by), _) => self.go_to_mistake(by, locale),
            (Action::TryAgain, _) => self.start_trying(),
            (Action::ShowShips, _) => self.shows_ships = !self.shows_ships,
            _ => {}
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let locale = canvas.locale;
        let status = if !self.review.is_complete() {
            let share = locale.percent(self.review.progress(), 0);
            t!(locale, "review-working", share = share)
        } else if self.tells_story {
            String::new()
        } else if self.review.is_exact() {
            t!(locale, "review-exact")
        } else {
            t!(locale, "review-estimates")
        };
        let subject =
            format!("{} · {}", t!(locale, "key-review"), locale.rules_name(self.before.rules()));
        title_bar(canvas, &mut area, &subject, Some((status, canvas.palette.accent)));
        if let Some(&seat) = self.people.first().filter(|_| self.tells_story) {
            self.draw_story(canvas, area, seat)
        } else if matches!(self.mode, ReviewMode::Summary) {
            self.draw_summary(canvas, area)
        } else {
            self.draw_move(canvas, area)
        }
    }
}
