use seabattle::rules::Rules;

use super::Text;
use crate::arena::protocol::Fault;

impl Text {
    pub fn bot_fault(self, fault: &Fault) -> String {
        match fault {
            Fault::NotStarted(cause) => t!(self, "bot-not-started", cause = cause),
            Fault::Died => t!(self, "bot-died"),
            Fault::Late(time) => {
                t!(self, "bot-late", seconds = self.decimal(time.as_secs_f64(), 2))
            }
            Fault::Flood => t!(self, "bot-flood"),
            Fault::Unreadable(question, answer) => {
                t!(self, "bot-unreadable", question = question, answer = answer)
            }
            Fault::IllegalFleet(error) => {
                t!(self, "bot-illegal-fleet", cause = self.fleet_error(&Rules::classic(), error))
            }
            Fault::Refused(refusal) => t!(self, "bot-illegal-shot", cause = self.refusal(refusal)),
            Fault::Crowded => t!(self, "rules-crowded"),
        }
    }
}
