//! Starting the game, or opening the lobby, that the form describes.

use seabattle::rules::Seat;

use super::{GameMode, NewGame};
use crate::ai::check_room;
use crate::net::{HostPlan, NetGame, Route};
use crate::session::{Participant, Session, Setup};
use crate::store::settings::LastGame;
use crate::text::capitalised;
use crate::tui::context::Context;
use crate::tui::screens::{Step, open_game, open_match};

impl NewGame {
    fn host(&self, context: &mut Context) -> Result<NetGame, String> {
        let locale = context.locale();
        let seats = &self.seats[..self.rules.seats()];
        if self.people() < 2 {
            return Err(t!(locale, "new-no-guest"));
        }
        let name = locale.default_name(&self.names, 0).ok_or_else(|| t!(locale, "name-length"))?;
        context.change_settings(|settings| {
            settings.host =
                LastGame { rules: Some(self.rules.name().into()), seats: seats.to_vec() };
            settings.internet = self.internet;
            settings.remember_name(&self.names[0]);
        });
        let others = seats[1..].iter().map(|&level| locale.named_level(level?)).collect();
        let route = Route::usual(self.internet, &context.settings.relays())
            .map_err(|error| locale.net_error(&error))?;
        let plan =
            HostPlan { rules: self.rules.clone(), name, others, spare: self.spare_shots(), route };
        NetGame::host(plan, context.session_options()).map_err(|error| locale.net_error(&error))
    }

    fn open_lobby(&self, context: &mut Context) -> Step {
        match self.host(context) {
            Ok(game) => Step::Replace(open_match(game, context)),
            Err(reason) => {
                context.notify(capitalised(&reason));
                Step::Stay
            }
        }
    }

    /// Starts the game and remembers the form, or says why it can't start.
    pub(super) fn start(&self, context: &mut Context) -> Step {
        // A rule file may have been put among the house rules by hand.
        if check_room(&self.rules).is_err() {
            context.notify(capitalised(&t!(context.locale(), "rules-crowded")));
            return Step::Stay;
        }
        if self.mode == GameMode::Host {
            return self.open_lobby(context);
        }
        let locale = context.locale();
        let participant = |seat: Seat| match self.seats[seat] {
            None if self.mode == GameMode::Paper => {
                locale.default_name(&self.names, seat).map(Participant::on_paper)
            }
            level => locale.participant(level, &self.names, seat),
        };
        let seats = (0..self.rules.seats()).filter_map(participant).collect();
        let setup = Setup {
            rules: self.rules.clone(),
            seats,
            seating: self.seating,
            spare_shots: self.spare_shots(),
            seed: None,
        };
        let session = match Session::start(setup, context.session_options()) {
            Ok(session) => session,
            Err(error) => {
                context.notify(capitalised(&locale.start_error(&error)));
                return Step::Stay;
            }
        };
        context.change_settings(|settings| {
            let last = match self.mode {
                GameMode::Solo => &mut settings.solo,
                GameMode::Paper => &mut settings.paper,
                _ => &mut settings.hotseat,
            };
            *last = LastGame {
                rules: Some(self.rules.name().into()),
                seats: self.seats[..self.rules.seats()].to_vec(),
            };
            settings.names = self.names.to_vec();
            settings.seating = self.seating;
        });
        Step::Replace(open_game(session, context))
    }
}
