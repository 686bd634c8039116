//! A match's line of news and chat.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui_core::layout::{Margin, Rect};
use ratatui_core::style::Style;

use crate::net::{Attendance, LONGEST_CHAT, NetGame, NetNews};
use crate::record::Name;
use crate::text::capitalised;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, shortened, take_columns};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::input::{erase_last, text_input};
use crate::tui::widgets::page::{Prose, message_page};

/// News outlasts the keys that are pressed for so long after it comes.
const TIME_TO_READ: Duration = Duration::from_secs(6);

/// What is being said of a match.
#[derive(Default)]
pub struct MatchLine {
    /// The latest news, and when it came.
    news: Option<(String, Instant)>,
    /// The line of chat that is being typed.
    draft: Option<String>,
}

impl MatchLine {
    pub fn hear(&mut self, news: &NetNews, context: &mut Context) {
        let words = context.locale().net_news(news);
        match news {
            NetNews::SaveFailed(_) | NetNews::Rejected(..) => context.notify(words),
            _ => self.news = Some((words, context.now)),
        }
    }

    /// Forgets news that there has been time to read.
    pub fn drop_old_news(&mut self, now: Instant) {
        self.news.take_if(|(_, came)| *came + TIME_TO_READ <= now);
    }

    pub fn drop_news(&mut self) {
        self.news = None;
    }

    pub fn is_chatting(&self) -> bool {
        self.draft.is_some()
    }

    /// The key that opens the line of chat.
    pub fn chat_key() -> Binding {
        Binding::new(KeyCode::F(4), Action::Chat, "key-chat")
    }

    /// The keys while a line of chat is typed.
    pub fn chat_bindings() -> Vec<Binding> {
        vec![Binding::enter("key-send"), Binding::escape("key-cancel")]
    }

    /// Follows an action if it belongs to the chat, and tells whether it did.
    pub fn follow_chat(
        &mut self,
        action: Action,
        link: &mut NetGame,
        context: &mut Context,
    ) -> bool {
        let Some(draft) = &mut self.draft else {
            if action == Action::Chat {
                self.draft = Some(String::new());
            }
            return self.is_chatting();
        };
        match action {
            Action::Type(_) if draft.chars().count() == LONGEST_CHAT => {
                context.notify(t!(context.locale(), "chat-full", most = LONGEST_CHAT));
            }
            Action::Type(typed) if Name::is_printable(typed) => draft.push(typed),
            Action::Erase => erase_last(draft),
            Action::Accept => self.send_draft(link, context),
            Action::Back => self.draft = None,
            _ => {}
        }
        true
    }

    fn send_draft(&mut self, link: &mut NetGame, context: &Context) {
        let Some(text) = self.draft.take().filter(|text| !text.trim().is_empty()) else { return };
        let locale = context.locale();
        let words = match link.say(&text) {
            Ok(()) => t!(locale, "chat-sent", text = text),
            Err(why) => capitalised(&locale.unsaid(why)) + ".",
        };
        self.news = Some((words, context.now));
    }

    /// What is wrong with the link, or else the news, or else who is away.
    fn headline(&self, canvas: &Canvas, link: &NetGame) -> Option<(String, Style)> {
        let locale = canvas.locale;
        if link.may_put_aside() {
            return Some((t!(locale, "line-alone"), canvas.palette.bad));
        }
        if let Some(trouble) = locale.link_trouble(&link.link_state()) {
            return Some((trouble, canvas.palette.bad));
        }
        if let Some((news, _)) = &self.news {
            return Some((news.clone(), canvas.palette.accent));
        }
        let away = link.seats().into_iter().find(|seat| seat.attendance == Attendance::Away)?;
        Some((t!(locale, "line-away", name = locale.seat_name(&away)), canvas.palette.bad))
    }

    /// Draws why the match can't go on, and tells whether that is so.
    pub fn draw_failure(canvas: &mut Canvas, area: Rect, link: &NetGame) -> bool {
        let Some(error) = link.failure() else { return false };
        let locale = canvas.locale;
        let reason = format!("{}.", capitalised(&locale.net_error(error)));
        let reason = Prose::of(reason, canvas.palette.bad);
        message_page(canvas, area, &t!(locale, "play-stalled"), reason);
        true
    }

    /// Draws the chat being typed, or the headline, over `row`. Tells whether there was either.
    pub fn draw(&self, canvas: &mut Canvas, row: Rect, link: &NetGame) -> bool {
        let palette = canvas.palette;
        let mut inside = row.inner(Margin::new(1, 0));
        if let Some(draft) = &self.draft {
            let label = format!("{} ", t!(canvas.locale, "chat-prompt"));
            canvas.fill(row, palette.selected);
            let taken = canvas.left(inside, &label, palette.selected);
            take_columns(&mut inside, taken.width);
            text_input(canvas, inside, draft);
            return true;
        }
        let Some((words, style)) = self.headline(canvas, link) else { return false };
        canvas.fill(row, palette.page);
        canvas.centre(inside, &shortened(&words, inside.width.into()), style);
        true
    }
}
