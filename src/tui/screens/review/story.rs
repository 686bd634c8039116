//! What a review opens on: the game in two sentences, and the moments that mattered most to one person.

use ratatui_core::layout::{Alignment, Rect};

use super::move_view::grade_style;
use super::{ReviewMode, ReviewPage};
use crate::picture::FieldPicture;
use crate::rules::Seat;
use crate::session::Standing;
use crate::text::Locale;
use crate::tui::canvas::{Canvas, centred, pad, take_rows};
use crate::tui::screens::push_with_lead;
use crate::tui::widgets::fields::field_and_card;
use crate::tui::widgets::page::Prose;

/// The columns of the story, and the rows that are kept for it so that the field stays still.
const STORY_WIDTH: u16 = 116;
const STORY_ROWS: [u16; 2] = [3, 2];
/// The rows of a field's title, letters and ships afloat.
const FIELD_TRIM_ROWS: u16 = 3;
/// The rows that are kept for the words on a moment.
const WORDS_ROWS: u16 = 12;

impl ReviewPage {
    /// The moments of the person who is being coached, once they are known.
    pub(super) fn moments(&self) -> Vec<usize> {
        let seat = self.people.first().filter(|_| self.review.is_complete());
        seat.map(|&seat| self.review.moments(seat)).unwrap_or_default()
    }

    pub(super) fn draw_story(&self, canvas: &mut Canvas, mut area: Rect, seat: Seat) {
        let (locale, palette) =
            (canvas.locale.for_width(self.before.rules().width()), canvas.palette);
        if !self.review.is_complete() {
            canvas.centre(centred(area, area.width, 1), &t!(locale, "story-working"), palette.dim);
            return;
        }
        let story = locale.story(&self.review, &self.names, seat);
        let story =
            if self.people.len() > 1 { format!("{}: {story}", self.names[seat]) } else { story };
        let mut words = Prose::of(story, palette.strong).aligned(Alignment::Center);
        if let Standing::Scored { progress: Some(progress), .. } = self.standings.of(seat) {
            words.push(locale.rank(&progress).unwrap_or_default(), palette.good);
        }
        let width = STORY_WIDTH.min(area.width - 2);
        let rows = words.rows(canvas, width).max(STORY_ROWS[usize::from(width == STORY_WIDTH)]);
        if area.height < rows + self.before.rules().height() as u16 + FIELD_TRIM_ROWS
            && !self.moments().is_empty()
        {
            return self.draw_moment(canvas, area, locale, words.aligned(Alignment::Left));
        }
        pad(&mut area, 22);
        words.draw(canvas, &mut centred(take_rows(&mut area, rows), width, rows));
        self.draw_moment(canvas, area, locale, Prose::default());
    }

    /// The card begins with `words`, for which a large field has left no room above it.
    fn draw_moment(&self, canvas: &mut Canvas, area: Rect, locale: Locale, mut words: Prose) {
        let moments = self.moments();
        let Some(place) = moments.iter().position(|&index| index == self.at) else {
            let is_graded = self.review.player(self.people[0]).graded() > 0;
            let key = if is_graded { "story-flawless" } else { "story-no-moments" };
            let words = Prose::of(t!(locale, key), canvas.palette.good).aligned(Alignment::Center);
            return words.draw(canvas, &mut centred(area, area.width - 2, 2));
        };
        let chart = self.field().1;
        let mut picture = FieldPicture::of_chart(chart);
        if let ReviewMode::Trying(aim) = &self.mode {
            picture.aim = Some(aim.at);
            words.push(t!(locale, "try-prompt"), canvas.palette.page);
            words.push(
                t!(locale, "try-aim", cell = aim.echo(chart.rules(), locale)),
                canvas.palette.accent,
            );
        } else if let Some(shot) = self.shot() {
            let explanation = self.review.explanation(self.at, shot);
            explanation.iter().for_each(|explanation| picture.explain(chart, explanation));
            picture.aim = Some(shot.at);
            let advice = locale.advice(chart.rules(), shot, explanation.as_ref());
            let verdict_style = grade_style(canvas.palette, shot.grade);
            push_with_lead(&mut words, advice, verdict_style, canvas.palette.page);
        }
        if let Some(message) = &self.error_message {
            words.push(message.clone(), canvas.palette.bad);
        }
        let panel = self.panel(locale, picture);
        let title = t!(
            locale,
            "story-moment",
            place = place + 1,
            count = moments.len(),
            number = self.at + 1
        );
        let rows_at = |canvas: &Canvas, width| words.rows(canvas, width).max(WORDS_ROWS);
        if let Some(mut inside) = field_and_card(canvas, area, panel, &title, rows_at) {
            words.spaced_to_fit(canvas, inside).draw(canvas, &mut inside);
        }
    }
}
