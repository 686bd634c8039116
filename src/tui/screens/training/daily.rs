//! The screen of the daily challenge.

use std::time::Instant;

use crossterm::event::KeyCode;
use jiff::{ToSpan, ZonedDateTime};
use ratatui_core::layout::{Alignment, Rect};

use crate::review::Grade;
use crate::store::settings::Symbols;
use crate::tui::screens::ending::Banner;

use crate::picture::{FieldPicture, SHOT_FRAMES};
use crate::rules::{Event, Seat};
use crate::session::Daily;
use crate::text::{Locale, mark_of};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, pad, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Typing};
use crate::tui::screens::{Page, Step};
use crate::tui::widgets::aim::Aim;
use crate::tui::widgets::animation::{Animation, FIREWORKS_FRAMES};
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::charts::{CALENDAR_ROWS, calendar};
use crate::tui::widgets::fields::{Panel, field_and_card};
use crate::tui::widgets::page::Prose;

/// The rows that are kept for the words, so that the card stays still as they change.
const WORDS_ROWS: u16 = 10;
const MARKS_IN_A_ROW: usize = 15;

/// The day's field, with the result and the calendar beside it.
pub struct DailyPage {
    daily: Daily,
    aim: Aim,
    landing: Animation,
    fireworks: Animation,
    /// Whether the fleet has just been sunk, and the fireworks wait for the result.
    owes_fireworks: bool,
    error_message: Option<String>,
}

impl DailyPage {
    /// Opens today.
    pub fn open(context: &mut Context) -> Step {
        let today = Daily::open(ZonedDateTime::now().into(), None, context.session_options());
        today.map_or(Step::Stay, |daily| Step::Open(Self::new(daily, context).into()))
    }

    pub fn new(daily: Daily, context: &mut Context) -> Self {
        let aim = Aim::centred(daily.hunt().chart().rules());
        let mut page = Self {
            daily,
            aim,
            landing: Animation::default(),
            fireworks: Animation::default(),
            owes_fireworks: false,
            error_message: None,
        };
        page.show_errors(context);
        page
    }

    fn show_errors(&mut self, context: &mut Context) {
        for error in self.daily.take_errors() {
            context.notify(context.locale().store_error(&error));
        }
    }

    fn is_over(&self) -> bool {
        self.daily.hunt().is_over()
    }

    fn follow_aim(&mut self, action: Action, context: &Context) -> Result<(), String> {
        let locale = context.locale();
        let Some(at) = self.aim.pick(action, self.daily.hunt().chart(), locale)? else {
            return Ok(());
        };
        self.daily.fire(at).map_err(|refusal| locale.refusal(&refusal))?;
        self.landing = Animation::start(SHOT_FRAMES, context);
        self.owes_fireworks = self.is_over();
        Ok(())
    }

    /// Turns to an earlier or a later day, but not past today.
    fn turn_day(&mut self, by: isize, context: &Context) {
        let Ok(date) = self.daily.hunt().date().checked_add((by as i64).days()) else { return };
        let now = ZonedDateTime::now().into();
        if let Some(daily) = Daily::open(now, Some(date), context.session_options()) {
            self.daily = daily;
            self.aim.is_chosen = false;
            self.landing = Animation::default();
            self.owes_fireworks = false;
        }
    }

    fn picture(&self, now: Instant) -> FieldPicture {
        let hunt = self.daily.hunt();
        let mut picture = FieldPicture::of_chart(hunt.chart());
        picture.aim = Some(self.aim.at).filter(|_| !self.is_over());
        if let Some(&latest) = hunt.shots().last() {
            picture.light([latest.at]);
            if let Some(frame) = self.landing.frame(now) {
                picture.animate(&Event::Shot(Seat(0), latest), frame);
            }
        }
        picture
    }

    fn words(&self, canvas: &Canvas) -> Prose {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let hunt = self.daily.hunt();
        let shots = hunt.shots().len();
        let mut words = Prose::default();
        if let [figures, cost] = &locale.daily_result(&self.daily)[..] {
            words.push(figures.clone(), palette.good.bold());
            words.push(cost.clone(), palette.page);
            words.push(locale.streaks(&self.daily), palette.strong);
            return words;
        }
        if self.is_over() {
            return Prose::of(t!(locale, "daily-scoring", shots = shots), palette.good.bold());
        }
        let goal = if self.daily.counts() { "daily-goal" } else { "daily-goal-practice" };
        words.push(t!(locale, goal), palette.dim);
        let latest = hunt.shots().last().map(|shot| format!(" · {}", locale.shot(shot)));
        words.push(
            t!(locale, "daily-so-far", shots = shots) + &latest.unwrap_or_default(),
            palette.strong,
        );
        let rules = hunt.chart().rules();
        let mut prompt = t!(locale, "daily-fire", cell = self.aim.echo(rules, locale));
        if self.aim.is_on_its_cell(rules, locale) {
            prompt = format!("{prompt} · {}", locale.what_is_at(hunt.chart(), self.aim.at));
        }
        words.push(prompt, palette.accent);
        match &self.error_message {
            Some(message) => words.push(message.clone(), palette.bad),
            None => words.push(locale.streaks(&self.daily), palette.page),
        }
        words
    }
}

/// Draws the card that is printed on leaving: a mark for each shot's grade, and what the marks mean.
fn draw_card(canvas: &mut Canvas, area: &mut Rect, grades: &[Grade]) {
    let palette = canvas.palette;
    let styles = [palette.held, palette.latest, palette.aim, palette.wound];
    let mark =
        |grade: Grade| (format!("{} ", mark_of(grade, Symbols::Ascii)), styles[grade as usize]);
    for row in grades.chunks(usize::from(area.width / 2).clamp(1, MARKS_IN_A_ROW)) {
        let marks: Vec<_> = row.iter().copied().map(mark).collect();
        canvas.parts(take_rows(area, 1), &marks, Alignment::Left);
    }
    for key in ["daily-marks", "daily-card-later"] {
        let words = Prose::of(t!(canvas.locale, key), palette.dim);
        if words.rows(canvas, area.width) <= area.height {
            words.draw(canvas, area);
        }
    }
}

impl Page for DailyPage {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let days = Binding::with_caption("PgUp PgDn", "key-day")
            .or(KeyCode::PageUp, Action::LongStep(-1))
            .or(KeyCode::PageDown, Action::LongStep(1));
        let mut bindings = if self.is_over() {
            vec![Binding::letter('p', Action::TryAgain, "key-practise"), days]
        } else {
            let [arrows, typing] = self.aim.bindings(context);
            vec![arrows, typing, Binding::enter("key-fire"), days.off_bar()]
        };
        bindings.push(Binding::escape("key-back"));
        bindings
    }

    fn typing(&self, context: &Context) -> Typing {
        if self.is_over() { Typing::Commands } else { self.aim.typing(context) }
    }

    fn fires_on_a_click(&self) -> bool {
        !self.is_over()
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        vec![t!(locale, "help-daily")]
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        self.landing.deadline(context.now).or(self.fireworks.deadline(context.now))
    }

    fn tick(&mut self, context: &mut Context) {
        // The card of the try that counts is not replaced by one of practice.
        if self.daily.poll() && (self.daily.counts() || context.parting_lines.is_empty()) {
            context.parting_lines = context.locale().daily_card(&self.daily, context.look.symbols);
        }
        let has_landed = self.landing.frame(context.now).is_none();
        if self.daily.result().is_some() && has_landed && std::mem::take(&mut self.owes_fireworks) {
            self.fireworks = Animation::start(FIREWORKS_FRAMES, context);
        }
    }

    #[cfg(test)]
    fn is_busy(&self, _: std::time::Instant) -> bool {
        self.is_over() && self.daily.result().is_none()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        if !action.is_hover_or_release() {
            self.error_message = None;
            self.fireworks = Animation::default();
        }
        match action {
            Action::Back if !self.aim.drop_typed() => return Step::Close,
            Action::LongStep(by) => self.turn_day(by, context),
            Action::TryAgain => self.daily.practise(),
            _ if self.is_over() => {}
            _ => {
                if let Err(reason) = self.follow_aim(action, context) {
                    self.error_message = Some(reason);
                }
            }
        }
        self.show_errors(context);
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, context: &Context) {
        let locale = canvas.locale;
        title_bar(canvas, &mut area, &t!(locale, "menu-daily").to_lowercase(), None);
        if let Some(frame) = self.fireworks.frame(context.now) {
            let headlines = vec![t!(locale, "banner-sunk"), t!(locale, "banner-cheer")];
            let sentence = locale.daily_result(&self.daily).into_iter().next().unwrap_or_default();
            return Banner::festive(canvas, headlines, sentence)
                .draw_fireworks(canvas, area, frame);
        }
        let hunt = self.daily.hunt();
        let panel = Panel {
            seat: Seat(0),
            title: t!(locale, "daily-field"),
            picture: self.picture(context.now),
            chart: Some(hunt.chart()),
            active: !self.is_over(),
        };
        let title = locale.daily_title(&self.daily);
        let rows_at = |_: &Canvas, _| WORDS_ROWS + 1 + CALENDAR_ROWS;
        let Some(mut inside) = field_and_card(canvas, area, panel, &title, rows_at) else { return };
        let room = Rect { height: inside.height.saturating_sub(CALENDAR_ROWS), ..inside };
        if let Some(result) = self.daily.result() {
            self.words(canvas).draw(canvas, &mut inside);
            pad(&mut inside, 0);
            draw_card(canvas, &mut inside, &result.grades());
            if inside.height < CALENDAR_ROWS {
                return;
            }
        } else {
            self.words(canvas).spaced_to_fit(canvas, room).draw(canvas, &mut inside);
        }
        inside.y += inside.height.saturating_sub(CALENDAR_ROWS);
        inside.height = inside.height.min(CALENDAR_ROWS);
        calendar(canvas, inside, hunt.date(), |date| self.daily.log().is_finished(date));
    }
}
