//! A guest's part: finding the host again and again, and holding it to its terms.

use std::time::{Duration, Instant};

use super::peer::{LogProgress, Peer};
use super::stored::{MatchFile, MatchRole, MatchStage, MatchState};
use super::{HOST, NetGame, NetNews, fresh_secret};
use crate::net::ledger::{Ledger, Terms, TermsError, key_seal, rules_from_value};
use crate::net::reach::{DialPlan, Dialer, Report};
use crate::net::wire::{Credential, Dismissal, LobbySeat, Message};
use crate::net::{Code, NetError, Route};
use crate::record::Name;
use crate::rules::{Rules, Seat};
use crate::session::SessionOptions;

/// A link that ends sooner than this is dialled again only after [`PAUSE_AFTER_SHORT_LINK`], so
/// that a host which hangs up at once is not hammered.
const SHORT_LINK: Duration = Duration::from_secs(1);
const PAUSE_AFTER_SHORT_LINK: Duration = Duration::from_millis(200);

/// A guest's search for the host, and what the host has told it of the lobby.
#[derive(Default)]
pub struct Visiting {
    dialer: Option<Dialer>,
    /// Why the latest attempt failed.
    pub setback: Option<NetError>,
    pub lobby: Option<(Rules, Vec<Option<String>>)>,
    /// Whether the host has yet to hear this guest's name and key on the present link.
    owes_hello: bool,
    has_lost_link: bool,
}

impl NetGame {
    /// Starts to look for a game. If this machine has a seat there already, it goes back to that.
    pub fn join(
        code: Code,
        name: &Name,
        route: Route,
        options: SessionOptions,
    ) -> Result<Self, NetError> {
        match &route {
            Route::Relays(_) if !code.is_for_internet() => return Err(NetError::ShortCodeForRelay),
            Route::Relays(relays) if relays.is_empty() => return Err(NetError::NoRelays),
            _ => {}
        }
        let name = name.to_string();
        let is_this_seat = |(_, state): &(_, MatchState)| {
            matches!(state.role, MatchRole::Guest { .. })
                && state.code == code
                && state.name == name
        };
        for (path, _) in MatchFile::peek_all(&options.storage).filter(is_this_seat) {
            match MatchFile::open(&path) {
                Ok((file, mut state, ledger)) => {
                    state.route = route;
                    return Self::start(state, file, ledger, options);
                }
                // Two people with one name may play from one machine.
                Err(NetError::InUse) => {}
                Err(error) => return Err(error),
            }
        }
        let role = MatchRole::Guest { has_greeted: false, last_address: None };
        let state = MatchState::new(fresh_secret()?, code, route, name, role);
        let file = MatchFile::create(&options.storage, &state)?;
        Self::start(state, file, None, options)
    }

    /// Whether the host has given this machine a seat, now or in an earlier run.
    pub fn is_seated(&self) -> bool {
        self.ledger.is_some()
            || self.visiting.as_ref().is_none_or(|visiting| visiting.lobby.is_some())
    }

    /// Whether a host that was reached once can't be reached now. That search never gives up.
    fn has_lost_host(&self) -> bool {
        matches!(self.state.role, MatchRole::Guest { has_greeted: true, .. })
            && self.visiting.as_ref().is_some_and(|visiting| visiting.setback.is_some())
    }

    /// Waits until the host has given this machine a seat. If the host is lost meanwhile, the
    /// search goes on in the lobby, which can say why it waits.
    pub fn wait_until_seated(mut self) -> Result<Self, NetError> {
        while !self.is_seated()
            && !self.has_lost_host()
            && let Ok(report) = self.reports.recv()
        {
            self.take_report(report);
            self.poll(None, Instant::now());
        }
        self.failure.take().map_or(Ok(self), Err)
    }

    pub(super) fn look_for_host(&mut self, delay: Duration) {
        let MatchRole::Guest { has_greeted, last_address } = self.state.role else { return };
        let visiting = self.visiting.get_or_insert_default();
        let mut credentials = Vec::new();
        if has_greeted {
            credentials.push(Credential::Ticket(self.state.ticket()));
        }
        // In the lobby the host forgets a guest whose link has dropped.
        if self.ledger.is_none() {
            credentials.push(Credential::Code(self.state.code.clone()));
        }
        let plan = DialPlan {
            route: self.state.route.clone(),
            code: self.state.code.clone(),
            credentials,
            last_address,
            is_newcomer: !has_greeted,
            delay,
        };
        visiting.dialer = Some(Dialer::start(plan, &self.mailbox));
    }

    pub(super) fn take_guest_report(&mut self, report: Report) {
        let Some(visiting) = &mut self.visiting else { return };
        match report {
            Report::Connected(channel, address) => {
                visiting.dialer = None;
                visiting.setback = None;
                visiting.owes_hello = true;
                if std::mem::take(&mut visiting.has_lost_link) {
                    self.news.push(NetNews::LinkBack);
                }
                let last_address = address.filter(|_| self.state.route == Route::Discovery);
                self.state.role = MatchRole::Guest { has_greeted: true, last_address };
                let mut host = Peer::new(self.mailbox.link(*channel));
                host.seat = Some(HOST);
                self.peers = vec![host];
            }
            Report::LinkEnded(link) => {
                let Some(host) = self.peers.pop_if(|host| host.link.id == link) else { return };
                visiting.has_lost_link = true;
                self.news.push(NetNews::LinkLost);
                let was_short = host.since.elapsed() < SHORT_LINK;
                self.look_for_host(if was_short { PAUSE_AFTER_SHORT_LINK } else { Duration::ZERO });
            }
            Report::Setback(error) => visiting.setback = Some(error),
            Report::GaveUp(error) => self.fail(error),
            _ => {}
        }
    }

    /// An error ends the match.
    pub(super) fn hear_host(&mut self, message: Message) -> Result<(), NetError> {
        match message {
            Message::Lobby { rules, seats, you } => self.hear_lobby(&rules, seats, you)?,
            Message::Terms { text, you } => self.hear_terms(text, you)?,
            Message::Dissolved { seat } => self.hear_dissolved(seat)?,
            Message::Dismissed { why } => return Err(self.hear_dismissal(why)),
            Message::Presence { seats } => self.presence = seats,
            Message::Chat { name, text } => _ = self.hear_chat(&name, &text),
            Message::Unheard => self.news.push(NetNews::Unheard),
            _ => {}
        }
        Ok(())
    }

    fn hear_lobby(
        &mut self,
        rules: &serde_json::Value,
        seats: Vec<LobbySeat>,
        you: Seat,
    ) -> Result<(), NetError> {
        let rules = rules_from_value(rules).map_err(NetError::UnreadableRules)?;
        let is_a_guests_seat = you != HOST && rules.has_seat(you);
        if self.ledger.is_some() || seats.len() != rules.seats() || !is_a_guests_seat {
            return Err(NetError::BadTerms);
        }
        let shown = |seat: LobbySeat| Name::new(&seat.name?).map(|name| name.to_string());
        self.state.seat = you;
        if let Some(visiting) = &mut self.visiting {
            visiting.lobby = Some((rules, seats.into_iter().map(shown).collect()));
        }
        Ok(())
    }

    fn hear_terms(&mut self, text: String, you: Seat) -> Result<(), NetError> {
        match &self.ledger {
            // Other terms would mean another lot.
            Some(ledger) if ledger.terms.text != text || you != self.state.seat => {
                return Err(NetError::BadTerms);
            }
            Some(_) => {}
            None => {
                let terms = Terms::read(text).map_err(|error| match error {
                    TermsError::Rules(error) => NetError::UnreadableRules(error),
                    TermsError::Malformed => NetError::BadTerms,
                })?;
                let own_seal = key_seal(&self.state.public_key(you));
                if you == HOST || terms.key_seals.get(you.0) != Some(&own_seal) {
                    return Err(NetError::BadTerms);
                }
                self.state.seat = you;
                self.state.terms = Some(terms.text.clone());
                self.ledger = Some(Ledger::new(terms));
            }
        }
        for host in &mut self.peers {
            host.progress.get_or_insert_with(LogProgress::default);
        }
        Ok(())
    }

    fn has_begun(&self) -> bool {
        self.round().is_some_and(|round| round.number > 0 || round.has_gone_past_the_lot())
    }

    /// The terms may be dropped only before the first shot, and only to replace another guest.
    /// Otherwise a host who disliked the lot could draw it again.
    fn hear_dissolved(&mut self, removed: Seat) -> Result<(), NetError> {
        if let Some(ledger) = &self.ledger {
            let is_another_guest = ![HOST, self.state.seat].contains(&removed)
                && ledger.terms.players.get(removed.0).is_some_and(|player| player.bot.is_none());
            if self.has_begun() || !is_another_guest {
                return Err(NetError::BadTerms);
            }
            self.dissolve(removed);
        } else {
            self.state.attempt += 1;
        }
        if let Some(visiting) = &mut self.visiting {
            visiting.owes_hello = true;
        }
        Ok(())
    }

    fn hear_dismissal(&mut self, why: Dismissal) -> NetError {
        // A game that has begun stays on the disk, whatever the host says.
        if !self.has_begun() && self.ledger.is_some() {
            self.dissolve(self.state.seat);
            self.news.pop();
        }
        if why == Dismissal::HostLeft && self.is_complete() {
            self.state.wants_rematch = false;
            self.state.stage = MatchStage::Settled;
        }
        match why {
            Dismissal::Full => NetError::Full,
            Dismissal::TurnedAway => NetError::TurnedAway,
            Dismissal::LobbyClosed => NetError::LobbyClosed,
            Dismissal::HostLeft => NetError::HostLeft,
        }
    }

    /// Says hello on a new link, and tells the host how far this guest is ready.
    pub(super) fn update_host(&mut self) {
        let (step, have) = (self.ready_step(), self.entries().len());
        let (Some(host), Some(visiting)) = (self.peers.first_mut(), &mut self.visiting) else {
            return;
        };
        if std::mem::take(&mut visiting.owes_hello) {
            host.link.send(&Message::Hello {
                name: self.state.name.clone(),
                ticket: self.state.ticket(),
                key_seal: key_seal(&self.state.public_key(HOST)),
                terms: self.ledger.as_ref().map(|ledger| ledger.terms.id()),
                have,
            });
        }
        if host.progress.is_some() && std::mem::replace(&mut host.told_ready, step) != step {
            host.link.send(&Message::Ready { step });
        }
    }
}
