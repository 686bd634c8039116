//! Waiting for the seats of a match to fill.

use std::time::Instant;

use ratatui::layout::Rect;

use super::OnlineMatch;
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Typing};
use crate::tui::screens::{Page, Play, Screen, Step};
use crate::tui::widgets::bars::title_bar;

/// The screen of a match that has no game yet.
pub struct LobbyPage {
    /// None once the game has taken it.
    online: Option<OnlineMatch>,
}

impl LobbyPage {
    pub fn new(online: OnlineMatch) -> Self {
        Self { online: Some(online) }
    }
}

impl Page for LobbyPage {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        match self.online.as_ref().filter(|online| online.game.failure().is_none()) {
            Some(online) if online.is_chatting() => OnlineMatch::chat_bindings(),
            Some(online) => online.players_bindings("key-leave"),
            None => vec![Binding::escape("key-back")],
        }
    }

    fn typing(&self, _: &Context) -> Typing {
        let is_chatting = self.online.as_ref().is_some_and(OnlineMatch::is_chatting);
        if is_chatting { Typing::Name } else { Typing::Commands }
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        let rules = self.online.as_ref().and_then(|online| online.game.lobby().rules);
        let mut help = vec![t!(locale, "help-lobby")];
        help.extend(rules.iter().flat_map(|rules| locale.rules_in_full(rules)));
        help
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.online.as_ref()?.game.deadline()
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some(online) = &mut self.online {
            online.poll(None, context);
        }
    }

    fn tick_in_background(&mut self, context: &mut Context) {
        self.tick(context);
    }

    fn successor(&mut self, context: &mut Context) -> Option<Screen> {
        let session = self.online.as_mut()?.game.take_session()?;
        Some(Play::shared(session, self.online.take()?, context).into())
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        let Some(online) = &mut self.online else { return Step::Close };
        if online.game.failure().is_none() && online.follow_chat(action, context) {
            return Step::Stay;
        }
        if action == Action::Back {
            return Step::Close;
        }
        online.players.act(action, &mut online.game, context.locale())
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let Some(online) = &self.online else { return };
        title_bar(canvas, &mut area, &t!(canvas.locale, "lobby-title"), None);
        if online.draw_failure(canvas, area) {
            return;
        }
        let rows = area.height - 1;
        online.players.draw(canvas, take_rows(&mut area, rows), &online.game);
        online.draw_line(canvas, area);
    }
}
