//! Typing a friend's code, and looking for their game.

use std::time::Instant;

use ratatui_core::layout::{Rect, Size};

use super::players::page_under_code;
use crate::net::{Address, Code, NetGame, Route};
use crate::play::Venue;
use crate::record::Name;
use crate::text::{Locale, capitalised};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, take_columns, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Typing};
use crate::tui::screens::{Page, Screen, Step, screen_for};
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::input::{erase_last, tail, text_input};
use crate::tui::widgets::list::Cursor;
use crate::tui::widgets::page::{Prose, card, page_room, take_card_columns};

const CODE: usize = 0;
const NAME: usize = 1;
const ADDRESS: usize = 2;
/// The catalog's key for each row. The last is the button.
const LABELS: [&str; 4] = ["join-code", "join-name", "join-address", "join-start"];
/// The most characters in each field.
const LONGEST: [usize; 3] = [24, Name::MAX_CHARS, 260];
const LABEL_WIDTH: u16 = 11;
/// The size of the form alone.
const FORM: Size = Size::new(68, 13);
/// The size of the form with the steps beside it.
const FORM_AND_STEPS: Size = Size::new(108, 16);
// The digits of a code for this network, and of one for the internet.
const SHORT_CODE: usize = 6;
const LONG_CODE: usize = 12;

/// The form that joins a match.
pub struct JoinForm {
    fields: [String; 3],
    cursor: Cursor,
    /// Until the name has been touched, typing replaces it.
    is_name_touched: bool,
    /// The match, while its host is looked for.
    search: Option<NetGame>,
    /// Why the last try failed.
    refusal: Option<String>,
}

impl JoinForm {
    /// A form with the remembered name.
    pub fn new(context: &Context) -> Self {
        let name = context.locale().guest_name(&context.settings.names);
        let name = name.map(|name| name.to_string()).unwrap_or_default();
        Self {
            fields: [String::new(), name, String::new()],
            cursor: Cursor(CODE),
            is_name_touched: false,
            search: None,
            refusal: None,
        }
    }

    fn edit(&mut self, action: Action) {
        let row = self.cursor.0;
        let Some(field) = self.fields.get_mut(row) else { return };
        let is_after_a_digit = field.ends_with(|last: char| last.is_ascii_digit());
        let fits = |typed: char| match row {
            CODE => typed.is_ascii_digit() || is_after_a_digit && matches!(typed, '-' | ' '),
            _ => Name::is_printable(typed),
        };
        match action {
            // A paste begins with this, and takes the place of what was there.
            Action::OpenPrompt => field.clear(),
            Action::Erase => erase_last(field),
            Action::Type(typed) if fits(typed) => {
                if row == NAME && !self.is_name_touched {
                    field.clear();
                }
                if field.chars().count() < LONGEST[row] {
                    field.push(typed);
                }
            }
            _ => return,
        }
        self.is_name_touched |= row == NAME;
    }

    fn digits(&self) -> String {
        self.fields[CODE].chars().filter(char::is_ascii_digit).collect()
    }

    /// The digits so far, with a dash for each that is still to come.
    fn code_so_far(&self) -> String {
        let digits = self.digits();
        let length = if digits.len() <= SHORT_CODE { SHORT_CODE } else { LONG_CODE };
        format!("{digits:-<length$}")
    }

    fn start(&self, context: &mut Context) -> Result<NetGame, String> {
        let locale = context.locale();
        let code = Code::parse(&self.digits()).ok_or_else(|| t!(locale, "net-bad-code"))?;
        let name = Name::new(&self.fields[NAME]).ok_or_else(|| t!(locale, "name-length"))?;
        let route = match self.fields[ADDRESS].trim() {
            "" => Route::for_code(&code, &context.settings.relays())
                .map_err(|error| locale.net_error(&error))?,
            typed => {
                Route::Direct(Address::parse(typed).ok_or_else(|| t!(locale, "net-bad-address"))?)
            }
        };
        if self.is_name_touched {
            context.change_settings(|settings| settings.remember_name(&name.to_string()));
        }
        NetGame::join(code, &name, route, context.session_options())
            .map_err(|error| locale.net_error(&error))
    }

    /// How the search goes, or else why the last one failed and what the chosen row is for.
    fn news(&self, canvas: &Canvas) -> Prose {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let mut news = Prose::default();
        if let Some(game) = &self.search {
            let searching = t!(locale, "link-searching");
            let setback =
                locale.link_trouble(&game.link_state()).filter(|trouble| *trouble != searching);
            news.push(searching, palette.accent);
            news.push(setback.unwrap_or_default(), palette.bad);
            return news;
        }
        if let Some(refusal) = &self.refusal {
            news.push(format!("{}.", capitalised(refusal)), palette.bad);
        }
        news.push(t!(locale, format!("{}.about", LABELS[self.cursor.0])), palette.good);
        news
    }

    /// Draws the form's card, with `gap` blank rows before each row.
    fn draw_form(&self, canvas: &mut Canvas, area: Rect, gap: u16) {
        let mut inside = card(canvas, area, &t!(canvas.locale, "join-form"), canvas.palette.accent);
        for index in 0..LABELS.len() {
            take_rows(&mut inside, gap);
            self.draw_row(canvas, take_rows(&mut inside, 1), index);
        }
        take_rows(&mut inside, 1);
        self.news(canvas).draw(canvas, &mut inside);
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, index: usize) {
        let palette = canvas.palette;
        let label = t!(canvas.locale, LABELS[index]);
        let is_selected = index == self.cursor.0;
        let style = |usual| if is_selected { palette.selected } else { usual };
        let mut area = self.cursor.row(canvas, area, index);
        let Some(field) = self.fields.get(index) else {
            canvas.left(area, &label, style(palette.accent));
            return;
        };
        canvas.left(take_columns(&mut area, LABEL_WIDTH), &label, Default::default());
        if is_selected {
            text_input(canvas, area, field);
        } else if field.is_empty() && index == ADDRESS {
            canvas.left(area, &t!(canvas.locale, "join-optional"), palette.dim);
        } else {
            canvas.left(area, tail(canvas, field, area.width), palette.strong);
        }
    }
}

impl Page for JoinForm {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        if self.search.is_some() {
            return vec![Binding::escape("key-stop")];
        }
        vec![
            Binding::up_down("key-choose"),
            Binding::tab("key-choose").off_bar(),
            Binding::enter("key-join"),
            Binding::escape("key-back"),
        ]
    }

    fn typing(&self, _: &Context) -> Typing {
        Typing::Name
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        LABELS.iter().map(|key| t!(locale, format!("{key}.about"))).collect()
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.search.as_ref()?.deadline()
    }

    fn tick(&mut self, context: &mut Context) {
        let Some(game) = &mut self.search else { return };
        game.poll(None, context.now);
        if let Some(error) = game.failure() {
            self.refusal = Some(context.locale().net_error(error));
            self.search = None;
        }
    }

    fn tick_in_background(&mut self, context: &mut Context) {
        self.tick(context);
    }

    fn successor(&mut self, context: &mut Context) -> Option<Screen> {
        let game = self.search.take_if(|game| game.is_seated())?;
        screen_for(Venue::of_match(game), context).map_err(|reason| context.notify(reason)).ok()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        if action == Action::Back {
            return if self.search.take().is_some() { Step::Stay } else { Step::Close };
        }
        if self.search.is_some() {
            return Step::Stay;
        }
        let chosen = self.cursor.follow(action, LABELS.len());
        if action == Action::Accept || chosen && self.cursor.0 == self.fields.len() {
            self.refusal = None;
            match self.start(context) {
                Ok(game) => self.search = Some(game),
                Err(reason) => self.refusal = Some(reason),
            }
        }
        self.edit(action);
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        title_bar(canvas, &mut area, &t!(locale, "join-title"), None);
        let room = page_room(area);
        if room.width < FORM_AND_STEPS.width || room.height < FORM_AND_STEPS.height {
            let page = page_under_code(canvas, area, &self.code_so_far(), FORM);
            return self.draw_form(canvas, page, 0);
        }
        let mut page = page_under_code(canvas, area, &self.code_so_far(), FORM_AND_STEPS);
        self.draw_form(canvas, take_card_columns(&mut page, FORM.width), 1);
        let mut inside = card(canvas, page, &t!(locale, "join-steps"), palette.accent);
        take_rows(&mut inside, 1);
        let mut steps = Prose::default();
        for step in ["host", "type", "start"] {
            steps.push(t!(locale, format!("join-steps.{step}")), palette.page);
        }
        steps.spaced_to_fit(canvas, inside).draw(canvas, &mut inside);
    }
}
