//! Pictures with captions, one after another: how to play, and the lessons, which ask for a cell.

use crossterm::event::KeyCode;
use ratatui_core::layout::Rect;

use crate::picture::{FieldPicture, Sign, Tone};
use crate::rules::Seat;
use crate::text::Locale;
use crate::training::{GUIDE, LESSONS, Scene};
use crate::tui::action::{Action, Direction};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Typing};
use crate::tui::screens::{Page, Step};
use crate::tui::widgets::aim::Aim;
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::fields::{Panel, field_and_card};
use crate::tui::widgets::page::Prose;

/// The rows that are kept for the words, so that the card stays still as they change.
const WORDS_ROWS: u16 = 12;

pub struct LessonPage {
    /// The catalog's key for the whole.
    title: &'static str,
    steps: &'static [&'static str],
    index: usize,
    scene: Scene,
    aim: Aim,
    /// What the last try came to, and whether it was right.
    reply: Option<(String, bool)>,
}

impl LessonPage {
    pub fn how_to_play() -> Self {
        Self::at("menu-guide", GUIDE, 0)
    }

    pub fn lessons() -> Self {
        Self::at("menu-lessons", LESSONS, 0)
    }

    fn at(title: &'static str, steps: &'static [&'static str], index: usize) -> Self {
        let scene = Scene::named(steps[index]);
        Self { title, steps, index, aim: Aim::default(), scene, reply: None }
    }

    fn is_asking(&self) -> bool {
        !self.scene.right.is_empty()
    }

    fn words(&self, locale: Locale, part: &str) -> String {
        t!(locale, format!("lesson-{}{part}", self.steps[self.index]))
    }

    fn turn_to(&mut self, index: usize) -> Step {
        if index == self.steps.len() {
            return Step::Close;
        }
        *self = Self::at(self.title, self.steps, index);
        Step::Stay
    }

    fn show_answer(&mut self, heading: String) {
        self.scene = Scene::answer_to(self.steps[self.index]);
        self.reply = Some((heading, true));
    }

    fn follow_aim(&mut self, action: Action, locale: Locale) {
        match self.aim.pick(action, &self.scene.chart, locale) {
            Ok(Some(at)) if self.scene.right.contains(at) => {
                self.show_answer(t!(locale, "lesson-right"))
            }
            Ok(Some(_)) => self.reply = Some((self.words(locale, ".hint"), false)),
            Ok(None) => {}
            Err(reason) => self.reply = Some((reason, false)),
        }
    }

    fn picture(&self) -> FieldPicture {
        let mut picture = FieldPicture::of_chart(&self.scene.chart);
        for (ships, tone) in
            [(&self.scene.own_ships, Tone::Afloat), (&self.scene.imagined, Tone::Held)]
        {
            ships.iter().for_each(|ship| picture.hull(ship, tone));
        }
        self.scene.taken.iter().for_each(|cell| picture.sign(cell, Sign::Shaded));
        picture.aim = Some(self.aim.at).filter(|_| self.is_asking());
        picture
    }
}

impl Page for LessonPage {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let mut bindings = if self.is_asking() {
            let [arrows, typing] = self.aim.bindings(context);
            let answer = Binding::new(KeyCode::Tab, Action::Skip, "key-answer");
            vec![arrows, typing.off_bar(), Binding::enter("key-select"), answer]
        } else {
            let next = if self.index + 1 == self.steps.len() { "key-done" } else { "key-next" };
            let back = Binding::new(KeyCode::Left, Action::Go(Direction::Left), "key-previous");
            vec![
                Binding::enter(next).or(KeyCode::Right, Action::Accept),
                back.on_bar_if(self.index > 0),
            ]
        };
        bindings.push(Binding::escape("key-menu"));
        bindings
    }

    fn has_help(&self) -> bool {
        false
    }

    fn typing(&self, context: &Context) -> Typing {
        if self.is_asking() { self.aim.typing(context) } else { Typing::Commands }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        match action {
            Action::Back if !self.aim.drop_typed() => return Step::Close,
            Action::Skip => self.show_answer(t!(context.locale(), "lesson-shown")),
            _ if self.is_asking() => self.follow_aim(action, context.locale()),
            Action::Accept => return self.turn_to(self.index + 1),
            Action::Go(Direction::Left) => return self.turn_to(self.index.saturating_sub(1)),
            _ => {}
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let (locale, palette) = (canvas.locale, canvas.palette);
        let place = t!(locale, "place-of", place = self.index + 1, count = self.steps.len());
        let subject = t!(locale, self.title).to_lowercase();
        title_bar(canvas, &mut area, &subject, Some((place, palette.accent)));
        let panel = Panel {
            seat: Seat(0),
            title: String::new(),
            picture: self.picture(),
            chart: None,
            active: false,
        };
        let title = self.words(locale, "");
        let Some(mut inside) = field_and_card(canvas, area, panel, &title, |_, _| WORDS_ROWS)
        else {
            return;
        };
        let mut words = Prose::default();
        if let Some((heading, true)) = &self.reply {
            words.push(heading.clone(), palette.good.bold());
            words.push(self.words(locale, ".why"), palette.page);
        } else {
            words.push(self.words(locale, ".text"), palette.page);
            if self.is_asking() {
                let cell = self.aim.echo(self.scene.chart.rules(), locale);
                words.push(t!(locale, "try-aim", cell = cell), palette.accent);
            }
            if let Some((hint, _)) = &self.reply {
                words.push(hint.clone(), palette.bad);
            }
        }
        words.spaced_to_fit(canvas, inside).draw(canvas, &mut inside);
    }
}
