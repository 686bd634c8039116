//! What a game does besides when some of its seats are on other machines.

use crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Margin, Rect};

use super::{Phase, Play};
use crate::session::{Awaited, Session};
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, shortened};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screens::battle::Battle;
use crate::tui::screens::battle::visible_game::BattleStage;
use crate::tui::screens::network::OnlineMatch;
use crate::tui::screens::{Step, names_in};

/// What the screen has last seen of a shared game.
#[derive(Default)]
pub struct SharedState {
    moves: usize,
    awaited: Option<Awaited>,
    /// Whether the turn is here, counting the wait for an answer to a shot from here.
    has_turn: bool,
    /// Whether the page about the players covers the game.
    pub shows_players: bool,
}

fn moves_in(session: &Session) -> usize {
    session.table().map_or(0, |table| table.log().len())
}

impl Play {
    /// A game of a match.
    pub fn shared(session: Session, mut online: OnlineMatch, context: &mut Context) -> Self {
        online.drop_old_news(context.now);
        let mut play = Self::new(session, context);
        play.online = Some(online);
        play.shared.moves = moves_in(&play.session);
        play.shared.awaited = Some(play.session.awaited());
        play.keep_up(context);
        play
    }

    /// Lets the match and the host's computer do all that they can for now.
    pub(super) fn keep_up(&mut self, context: &mut Context) {
        self.poll_match(context);
        while self.is_live() && self.follow_computer(context) {}
    }

    fn is_live(&self) -> bool {
        self.online.as_ref().is_some_and(|it| !it.game.is_in_lobby() && it.game.failure().is_none())
    }

    /// Exchanges moves with the other machines, and brings the screen up to them.
    pub(super) fn poll_match(&mut self, context: &mut Context) {
        let Some(online) = &mut self.online else { return };
        let session = if online.game.has_moved_on() { None } else { Some(&mut self.session) };
        online.poll(session, context);
        if let Some(session) = online.game.take_session() {
            online.drop_news();
            self.names = names_in(session.record());
            self.session = session;
            self.battle = Battle::new(&context.waker);
            self.shared = SharedState::default();
            self.viewer = self.session.people().next();
        }
        let moves = moves_in(&self.session);
        let awaited = Some(self.session.awaited());
        let has_new_move = moves != self.shared.moves;
        if has_new_move {
            online.drop_old_news(context.now);
            self.battle.on_move(context);
        }
        if has_new_move || awaited != self.shared.awaited {
            self.shared.moves = moves;
            self.shared.awaited = awaited;
            self.advance(context);
        }
        context.show_notices(&mut self.session);
        self.ring_if_turn_has_come(context);
    }

    fn ring_if_turn_has_come(&mut self, context: &mut Context) {
        let had_turn = self.shared.has_turn;
        self.shared.has_turn = matches!(self.phase, Phase::Battle(BattleStage::Aiming))
            || had_turn && self.session.unanswered().is_some();
        if self.shared.has_turn && !had_turn && context.settings.bell.is_on() {
            context.owes_bell = true;
        }
    }

    /// Whether the match has failed with this game unfinished.
    pub(super) fn is_broken_off(&self) -> bool {
        self.online.as_ref().is_some_and(|online| online.game.failure().is_some())
            && self.session.finished_game().is_none()
    }

    /// Whether a sheet that could change the result is still on its way.
    pub(super) fn awaits_sheets(&self) -> bool {
        self.online.as_ref().is_some_and(|online| online.game.is_wrapping_up())
            && matches!(self.session.awaited(), Awaited::Sheet(_))
    }

    /// Whether the result is certain, and may be told.
    pub(super) fn has_result(&self) -> bool {
        !self.awaits_sheets() && self.session.conclusion().is_decided()
    }

    /// The keys of whatever covers the game: a failure, the chat or the page about the players.
    pub(super) fn covering_bindings(&self) -> Option<Vec<Binding>> {
        let online = self.online.as_ref()?;
        if self.is_broken_off() {
            Some(vec![Binding::escape("key-back")])
        } else if online.is_chatting() {
            Some(OnlineMatch::chat_bindings())
        } else if self.shared.shows_players {
            Some(online.players_bindings("key-back"))
        } else {
            None
        }
    }

    /// The keys that a match adds to those of each phase.
    pub(super) fn match_bindings() -> [Binding; 2] {
        let players = Binding::new(KeyCode::F(5), Action::ShowPlayers, "key-players");
        [OnlineMatch::chat_key().off_bar(), players.off_bar()]
    }

    /// Follows an action that is about the match rather than the game, if this is one.
    pub(super) fn act_on_match(&mut self, action: Action, context: &mut Context) -> Option<Step> {
        if self.is_broken_off() {
            let leaves = matches!(action, Action::Back | Action::Leave);
            return Some(if leaves { Step::Close } else { Step::Stay });
        }
        let online = self.online.as_mut()?;
        if !action.is_hover_or_release() {
            online.drop_old_news(context.now);
        }
        if online.follow_chat(action, context) {
            return Some(Step::Stay);
        }
        match (action, self.shared.shows_players) {
            (Action::PutAside, _) => {
                online.game.put_aside();
                self.poll_match(context);
                return Some(Step::Close);
            }
            (Action::ShowPlayers, _) => self.shared.shows_players = true,
            (Action::Back, true) => self.shared.shows_players = false,
            (_, true) => {
                return Some(online.players.act(action, &mut online.game, context.locale()));
            }
            (Action::Rematch, _) => {
                online.game.offer_rematch();
                online.drop_news();
            }
            _ => return None,
        }
        Some(Step::Stay)
    }

    /// Whom the game waits for before its first shot.
    pub(super) fn who_is_laying(&self, locale: Locale) -> Option<String> {
        let seats = self.online.as_ref()?.game.seats();
        let laying = seats.iter().zip(&self.names).filter(|(seat, _)| !seat.has_laid);
        let names: Vec<_> = laying.map(|(_, name)| name.clone()).collect();
        Some(if names.is_empty() {
            t!(locale, "play-lot")
        } else {
            t!(locale, "play-laying", names = names.join(", "))
        })
    }

    /// Who has offered a rematch, after the running score.
    fn rematch_offers(&self, online: &OnlineMatch, locale: Locale) -> Option<String> {
        let seats = online.game.seats();
        let offers = seats.iter().zip(&self.names);
        let offers = offers.filter(|(seat, _)| seat.offers_rematch && !seat.is_computer);
        let names: Vec<_> = offers.map(|(_, name)| name.clone()).collect();
        if names.is_empty() || self.awaits_sheets() {
            return None;
        }
        let score = locale.score(self.session.rules(), &self.session.score());
        Some(format!("{score} · {}", t!(locale, "rematch-offered", names = names.join(", "))))
    }

    /// Draws the line of news and chat. A row of its own lists the match's keys when it is idle.
    pub(super) fn draw_match_line(&self, canvas: &mut Canvas, row: Rect, is_own_row: bool) {
        let Some(online) = &self.online else { return };
        let locale = canvas.locale;
        let palette = canvas.palette;
        if online.draw_line(canvas, row) {
            return;
        }
        if let Some(offers) = self.rematch_offers(online, locale) {
            canvas.fill(row, palette.page);
            let row = row.inner(Margin::new(1, 0));
            canvas.centre(row, &shortened(&offers, row.width.into()), palette.accent);
        } else if is_own_row && !self.shared.shows_players {
            let entry =
                |key: &Binding| format!("{} {}", key.caption(locale), t!(locale, key.label));
            let keys = Self::match_bindings().map(|key| entry(&key)).join("   ");
            canvas.parts(row, &[(keys, palette.dim)], Alignment::Center);
        }
    }
}
