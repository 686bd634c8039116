//! Each player's progress, from the saved games.

mod overview;

use std::collections::BTreeMap;

use ratatui_core::layout::{Alignment, Margin, Rect, Size};

use super::{Dialog, NAME_WIDTH, Page, PuzzlePage, Step};
use crate::review::{Accuracies, Analysis, Career, Review, Scope, Who, careers, fingerprint};
use crate::session::ProgressReviews;
use crate::store::{Listed, Listing, Reviews, Wanted, load_record};
use crate::text::Locale;
use crate::training::Progress;
use crate::tui::action::{Action, cycled};
use crate::tui::canvas::{Canvas, shortened, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::list::{change, chooser, progress_mark, why_empty};
use crate::tui::widgets::page::{LARGEST_PAGE, message_page, page};

/// So few games would be lost on a page larger than [`SMALL_PAGE`].
const FEW_GAMES: usize = 15;
const SMALL_PAGE: Size = Size::new(118, 34);

/// A page for each person.
pub struct Stats {
    /// The reviews that give the ranks.
    ranking: ProgressReviews,
    /// Whether the accuracy and the shots to win are shown, in place of the rank.
    shows_figures: bool,
    listing: Listing,
    reviewed: BTreeMap<String, Accuracies>,
    careers: Vec<Career>,
    shown: usize,
    chosen: Option<Who>,
    shows_habits: bool,
    /// While catching up on reviews: the index of the game in hand.
    reviewing: Option<(usize, Review, Analysis)>,
}

fn name_of(locale: Locale, who: &Who) -> String {
    match who {
        Who::Person(name) | Who::Outside(name) => shortened(name, NAME_WIDTH),
        Who::Level(level) => locale.level(*level),
    }
}

impl Stats {
    /// Counts the results of the saved games.
    pub fn new(context: &Context) -> Self {
        let listing = Listing::start(&context.storage, Wanted::All, &context.waker);
        let reviewed = context.storage.load_or_tell::<Reviews>().accuracies;
        let mut stats = Self {
            ranking: ProgressReviews::start(&context.session_options()),
            shows_figures: false,
            listing,
            reviewed,
            careers: Vec::new(),
            shown: 0,
            chosen: None,
            shows_habits: false,
            reviewing: None,
        };
        stats.count();
        stats
    }

    /// Counts again. Once the player has chosen whose figures to see, those stay on the screen.
    fn count(&mut self) {
        self.careers = careers(&self.listing.oldest_first(), &self.reviewed);
        self.careers.retain(|career| matches!(career.who, Who::Person(_)));
        let is_chosen =
            |career: &Career| self.chosen.as_ref().is_some_and(|who| who.is(&career.who));
        self.shown = self.careers.iter().position(is_chosen).unwrap_or(0);
    }

    /// A person's progress, once all their latest games have been reviewed.
    fn progress(&self, career: &Career) -> Option<Progress> {
        let Who::Person(name) = &career.who else { return None };
        let none = || Progress { name: name.clone(), scores: Vec::new() };
        let progress = self.ranking.progress_of(name);
        let is_known =
            self.ranking.pending() == 0 || progress.is_some() && self.ranking.is_done_with(name);
        is_known.then(|| progress.unwrap_or_else(none))
    }

    fn unreviewed(&self) -> impl Iterator<Item = usize> {
        let wanted = |game: &Listed| {
            game.summary.as_ref().is_ok_and(|summary| {
                summary.conclusion.is_decided() && !self.reviewed.contains_key(&summary.fingerprint)
            })
        };
        (0..self.listing.games.len()).filter(move |&index| wanted(&self.listing.games[index]))
    }

    fn review_from(&mut self, first: usize, context: &Context) {
        let next = self.unreviewed().filter(|&index| index >= first).find_map(|index| {
            let game = load_record(&self.listing.games[index].path).ok()?.check().ok()??;
            let review = Review::new(&game, Scope::Grades);
            let analysis = Analysis::start(&review, 0, &context.waker);
            Some((index, review, analysis))
        });
        self.reviewing = next;
    }
}

impl Page for Stats {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if let Some(career) = self.careers.get(self.shown)
            && !self.shows_habits
        {
            bindings.push(Binding::left_right("key-player").on_bar_if(self.careers.len() > 1));
            if self.shows_figures {
                bindings.push(Binding::tab("key-rank"));
            } else {
                bindings.extend([Binding::enter("key-puzzles"), Binding::tab("key-figures")]);
            }
            if self.shows_figures && !career.fleets.is_empty() {
                bindings.push(Binding::letter('m', Action::OfferHabits, "key-habits"));
            }
            let label = if self.reviewing.is_some() { "key-stop" } else { "key-review-all" };
            // The reviews go through the list by its order, which is settled only at the end.
            if self.shows_figures
                && self.listing.progress().is_none()
                && self.unreviewed().next().is_some()
            {
                bindings.push(Binding::letter('v', Action::Review, label));
            }
        }
        bindings.into_iter().chain([Binding::escape("key-back")]).collect()
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        vec![t!(locale, "help-progress"), t!(locale, "help-stats")]
    }

    fn tick(&mut self, context: &mut Context) {
        self.ranking.poll();
        if let Some(error) = self.ranking.take_error() {
            context.notify(context.locale().store_error(&error));
        }
        if self.listing.poll() {
            self.count();
        }
        let Some((index, review, analysis)) = &mut self.reviewing else { return };
        review.catch_up(analysis);
        if review.is_complete() {
            let next = *index + 1;
            let key = fingerprint(&review.game);
            let accuracies = review.accuracies();
            context.report(context.storage.change(|reviews: &mut Reviews| {
                reviews.accuracies.insert(key.clone(), accuracies.clone())
            }));
            self.reviewed.insert(key, accuracies);
            self.count();
            self.review_from(next, context);
        }
    }

    #[cfg(test)]
    fn is_busy(&self, _: std::time::Instant) -> bool {
        self.reviewing.is_some() || self.ranking.pending() > 0 || self.listing.progress().is_some()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        match (action, self.careers.get(self.shown)) {
            (Action::Back, _) if self.shows_habits => self.shows_habits = false,
            (Action::Back, _) => return Step::Close,
            (Action::OfferHabits, Some(career)) => {
                let name = name_of(context.locale(), &career.who);
                let question = t!(context.locale(), "habits-question", name = name);
                return Dialog::confirm("habits-title", question, "habits-yes");
            }
            (Action::Confirm, _) => self.shows_habits = true,
            (Action::Cycle(_), _) => self.shows_figures = !self.shows_figures,
            (Action::Accept, Some(Career { who: Who::Person(name), .. })) => {
                return Step::Open(PuzzlePage::of_player(name, None, context).into());
            }
            (Action::Review, _) if self.reviewing.is_some() => self.reviewing = None,
            (Action::Review, _) => self.review_from(0, context),
            (Action::Go(_) | Action::Change(..), _) if !self.shows_habits => {
                self.shown = cycled(self.shown, change(action).unwrap_or(0), self.careers.len());
            }
            _ => {}
        }
        self.chosen = self.careers.get(self.shown).map(|career| career.who.clone());
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let status = self.reviewing.as_ref().map(|_| {
            (t!(locale, "stats-reviewing", games = self.unreviewed().count()), palette.accent)
        });
        let title = t!(locale, "menu-progress");
        let status = progress_mark(canvas, &self.listing).or(status);
        title_bar(canvas, &mut area, &title.to_lowercase(), status);
        let Some(career) = self.careers.get(self.shown) else {
            let message = why_empty(canvas, &self.listing, "stats-none");
            return message_page(canvas, area, &title, message);
        };
        if self.shows_habits {
            return overview::draw_habits(canvas, area, career);
        }
        let size = if career.results.games > FEW_GAMES { LARGEST_PAGE } else { SMALL_PAGE };
        let mut page = page(canvas, area, size);
        let row = take_rows(&mut page, 1).inner(Margin::new(1, 0));
        chooser(canvas, row, 0, &name_of(locale, &career.who), false);
        canvas.drawn.cursor = Some(row.as_position());
        let place = t!(locale, "stats-player", place = self.shown + 1, count = self.careers.len());
        canvas.parts(row, &[(place, palette.dim)], Alignment::Right);
        if self.shows_figures {
            overview::draw_figures(canvas, page, career);
        } else {
            overview::draw(canvas, page, career, self.progress(career).as_ref());
        }
    }
}
