//! What an external bot did wrong, put into words.

use super::Locale;
use crate::arena::protocol::BotFault;
use crate::rules::Rules;

impl Locale {
    /// Why a bot could not go on with its game.
    pub fn bot_fault(self, fault: &BotFault) -> String {
        match fault {
            BotFault::NotStarted(cause) => t!(self, "bot-not-started", cause = cause),
            BotFault::Died => t!(self, "bot-died"),
            BotFault::Late(time) => {
                t!(self, "bot-late", seconds = self.decimal(time.as_secs_f64(), 2))
            }
            BotFault::Flood => t!(self, "bot-flood"),
            BotFault::Unreadable(question, answer) => {
                t!(self, "bot-unreadable", question = question, answer = answer)
            }
            BotFault::IllegalFleet(error) => {
                t!(self, "bot-illegal-fleet", cause = self.fleet_error(&Rules::classic(), error))
            }
            BotFault::Refused(refusal) => {
                t!(self, "bot-illegal-shot", cause = self.refusal(refusal))
            }
            BotFault::NoRoom => t!(self, "rules-crowded"),
        }
    }
}
