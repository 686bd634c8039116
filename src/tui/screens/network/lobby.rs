//! Waiting for the seats of a match to fill.

use std::time::Instant;

use ratatui_core::layout::Rect;

use super::{MatchLine, PlayersView};
use crate::net::NetGame;
use crate::play::LiveGame;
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
    link: Option<NetGame>,
    line: MatchLine,
    players: PlayersView,
}

impl LobbyPage {
    pub fn new(link: NetGame, line: MatchLine) -> Self {
        Self { link: Some(link), line, players: PlayersView::default() }
    }
}

impl Page for LobbyPage {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        match self.link.as_ref().filter(|link| link.failure().is_none()) {
            Some(_) if self.line.is_chatting() => MatchLine::chat_bindings(),
            Some(link) => PlayersView::bindings(link, "key-leave"),
            None => vec![Binding::escape("key-back")],
        }
    }

    fn typing(&self, _: &Context) -> Typing {
        if self.line.is_chatting() { Typing::Name } else { Typing::Commands }
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        let rules = self.link.as_ref().and_then(|link| link.lobby().rules);
        let mut help = vec![t!(locale, "help-lobby")];
        help.extend(rules.iter().flat_map(|rules| locale.rules_in_full(rules)));
        help
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.link.as_ref()?.deadline()
    }

    fn tick(&mut self, context: &mut Context) {
        let Some(link) = &mut self.link else { return };
        link.poll(None, context.now);
        for news in link.take_news() {
            self.line.hear(&news, context);
        }
    }

    fn tick_in_background(&mut self, context: &mut Context) {
        self.tick(context);
    }

    fn successor(&mut self, context: &mut Context) -> Option<Screen> {
        let game = LiveGame::new(self.link.as_mut()?.take_session()?, self.link.take());
        Some(Play::new(game, std::mem::take(&mut self.line), None, context).into())
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        let Some(link) = &mut self.link else { return Step::Close };
        if link.failure().is_none() && self.line.follow_chat(action, link, context) {
            return Step::Stay;
        }
        if action == Action::Back {
            return Step::Close;
        }
        self.players.act(action, link, context.locale())
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let Some(link) = &self.link else { return };
        title_bar(canvas, &mut area, &t!(canvas.locale, "lobby-title"), None);
        if MatchLine::draw_failure(canvas, area, link) {
            return;
        }
        let rows = area.height - 1;
        self.players.draw(canvas, take_rows(&mut area, rows), link);
        self.line.draw(canvas, area, link);
    }
}
