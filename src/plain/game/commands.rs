//! What each line does during a game.

use std::ops::ControlFlow;
use std::time::Instant;

use super::Sitting;
use crate::plain::command::{Spelling, TypedLine, Word, is_number};
use crate::plain::network::answer_online;
use crate::plain::placing::{placing_help, read_fleet};
use crate::plain::report::Report;
use crate::plain::{Answer, Flow, Plain, sentence};
use crate::play::Question;
use crate::pool::Waker;
use crate::review::FleetTrial;
use crate::rules::{Duty, Move, Refusal, Seat, Table};
use crate::session::{Hint, Input, InputError};
use crate::text::Locale;
use crate::training::Tip;

impl Sitting {
    pub(super) fn spelling(&self) -> Spelling<'_> {
        Spelling::new(self.locale, self.game.rules())
    }

    /// The answer to a question about the game, if the line is one. Where people share the keyboard,
    /// an answer that shows a fleet is noted first.
    fn answer(&mut self, line: &TypedLine) -> Option<Answer> {
        let mut answer = self.report(line, true)?;
        if let (Ok(lines), Some(seat)) = (&mut answer, self.game.asked())
            && self.is_hot_seat()
            && self.report(line, false) != Some(Ok(lines.clone()))
        {
            lines.splice(..0, self.shown_before());
            if let Err(reason) = self.submit(Input::Show(seat)) {
                return Some(Err(reason));
            }
        }
        Some(answer)
    }

    /// Says that the awaited player's fleet has been shown on this turn, if it has.
    pub(super) fn shown_before(&self) -> Option<String> {
        let (seat, times) = (self.game.asked()?, self.game.times_shown());
        let news = t!(self.locale, "fleet-shown-before", times = times);
        (times > 0).then(|| format!("{}: {news}", self.names[seat]))
    }

    fn report(&self, line: &TypedLine, knows_own_fleet: bool) -> Option<Answer> {
        let rules = self.game.rules();
        let blank = Table::new(rules, Seat(0)).ok()?;
        let offered = self.offer.as_ref().map(|offer| (offer.seat, &offer.fleet));
        let laid = self.listener.and_then(|seat| Some((seat, self.game.own_fleet(seat)?)));
        let opened = self.game.finished_game();
        let is_opponent = |&seat: &Seat| self.listener.is_none_or(|own| !rules.allied(own, seat));
        let report = Report {
            spelling: self.spelling(),
            table: self.game.table().unwrap_or(&blank),
            names: &self.names,
            own: offered.or(laid).filter(|_| knows_own_fleet),
            opened,
            usual: self.game.seats().filter(is_opponent).collect(),
        };
        report.answer(line)
    }

    /// Gives the session an input, or says why it was not taken.
    pub(super) fn submit(&mut self, input: Input) -> Result<(), String> {
        self.game.submit(input, Instant::now()).map_err(|error| self.reason_for(&error))
    }

    pub(super) fn reason_for(&self, error: &InputError) -> String {
        match (error, self.game.table()) {
            (InputError::Refused(refusal), Some(table)) => {
                why_refused(self.locale, table, &self.names, refusal)
            }
            _ => self.locale.input_error(error),
        }
    }

    fn help(&self) -> Vec<String> {
        let mut lines = match self.game.question_here() {
            Question::Fleet => placing_help(self.locale, self.game.rules()),
            _ if self.game.finished_game().is_some() => vec![t!(self.locale, "plain-ask-after")],
            _ if self.game.is_on_paper() && self.is_hot_seat() => Vec::new(),
            _ => vec![t!(self.locale, "plain-help-battle")],
        };
        if self.game.is_on_paper() {
            lines.extend(self.paper_help());
        }
        lines.push(t!(self.locale, "plain-help-questions"));
        if self.game.allows_hints() {
            lines.push(t!(self.locale, "plain-help-hint"));
        }
        if self.game.is_shared() {
            lines.push(t!(self.locale, "plain-help-network"));
        }
        if self.phones.is_some() {
            lines.push(t!(self.locale, "plain-help-phones"));
        }
        lines.push(t!(self.locale, "plain-help-leaving"));
        lines
    }

    /// Lays the fleet that the line means, or deals another. Gives what there is to say.
    fn place(&mut self, seat: Seat, line: &TypedLine) -> Answer {
        let fleet = match (&mut self.offer, line.command()) {
            (Some(offer), Some(Word::Deal)) => {
                offer.deal_another();
                return Ok(vec![
                    self.offered_fleet().unwrap_or_else(|| t!(self.locale, "plain-dealt")),
                ]);
            }
            (Some(offer), _) if line.words.is_empty() => offer.fleet.clone(),
            _ => read_fleet(self.spelling(), line)?,
        };
        self.submit(Input::Fleet(seat, fleet))?;
        self.offer = None;
        Ok(vec![t!(self.locale, "plain-laid")])
    }

    /// How long the offered fleet would last, or the one that follows the command.
    fn try_out_fleet(&self, line: &TypedLine) -> Answer {
        let not_now = || t!(self.locale, "refused-not-now");
        let opponent = self.game.trial_opponent().ok_or_else(not_now)?;
        let fleet = match line.arguments() {
            [] => self.offer.as_ref().ok_or_else(not_now)?.fleet.clone(),
            ships => read_fleet(self.spelling(), &TypedLine::new(&ships.join(" ")))?,
        };
        let result =
            FleetTrial::start(&fleet, opponent, &Waker::default()).and_then(FleetTrial::wait);
        let result = result.ok_or_else(|| t!(self.locale, "trial-impossible"))?;
        Ok(self.locale.trial(fleet.rules(), &result))
    }

    fn fire(&mut self, seat: Seat, line: &TypedLine) -> Answer {
        let table = self.game.table().ok_or_else(|| t!(self.locale, "refused-not-now"))?;
        let mv = read_move(self.spelling(), table, line)?;
        self.submit(Input::Move(seat, mv))?;
        Ok(Vec::new())
    }

    fn settle_resignation(&mut self, line: &TypedLine) -> Answer {
        self.must_ask = true;
        match (line.command(), self.game.asked()) {
            (Some(Word::Yes), Some(seat)) => {
                self.submit(Input::Move(seat, Move::Resign)).map(|()| Vec::new())
            }
            _ => Ok(vec![t!(self.locale, "plain-play-on")]),
        }
    }

    fn rematch(&mut self) -> Answer {
        if let Some(phones) = &mut self.phones {
            phones.ask_for_next_game(&mut self.game, Instant::now());
            return Ok(Vec::new());
        }
        self.submit(Input::Rematch)?;
        self.must_ask = true;
        Ok(Vec::from_iter(self.game.is_shared().then(|| t!(self.locale, "plain-rematch-offered"))))
    }
}

impl Plain {
    /// Does what a line says. One that can't be used gets its reason, and the question again.
    pub(super) fn follow(&mut self, sitting: &mut Sitting, text: &str) -> Flow<ControlFlow<()>> {
        let line = TypedLine::new(text);
        let answer = if std::mem::take(&mut sitting.is_resigning) {
            sitting.settle_resignation(&line)
        } else if line.command() == Some(Word::Menu) {
            return Ok(ControlFlow::Break(()));
        } else if line.command() == Some(Word::Next) && sitting.game.tip() == Some(Tip::Over) {
            self.lessons()?;
            return Ok(ControlFlow::Break(()));
        } else if line.command() == Some(Word::Abandon) {
            if sitting.game.put_aside(Instant::now()) {
                let ending = sitting.locale.conclusion(&sitting.game.conclusion(), &sitting.names);
                self.say(sentence(&ending))?;
                return Ok(ControlFlow::Break(()));
            }
            Err(t!(sitting.locale, "plain-cannot-put-aside"))
        } else if let Some(answer) = sitting.answer(&line) {
            answer
        } else if let Some(answer) =
            sitting.game.link_mut().and_then(|link| answer_online(link, sitting.locale, &line))
        {
            answer
        } else if let Some(answer) = sitting.answer_about_phones(&line) {
            answer
        } else if let Some(answer) = sitting.act_on_paper(&line) {
            answer
        } else {
            self.act(sitting, &line)?
        };
        sitting.must_ask |= answer.is_err();
        self.say_answer(answer)?;
        Ok(ControlFlow::Continue(()))
    }

    fn act(&mut self, sitting: &mut Sitting, line: &TypedLine) -> Flow<Answer> {
        let locale = sitting.locale;
        let is_over = sitting.game.finished_game().is_some();
        Ok(match (line.command(), sitting.game.question_here(), sitting.game.asked()) {
            (Some(Word::Help), ..) => Ok(sitting.help()),
            (Some(Word::Say | Word::Players | Word::Remove | Word::Code), ..) => {
                Err(t!(locale, "plain-only-online"))
            }
            (Some(Word::Hint), Question::Fleet, _) => sitting.try_out_fleet(line),
            (Some(Word::Hint), ..) => self.hint(sitting)?,
            (Some(Word::Rematch), ..) if is_over => sitting.rematch(),
            (Some(Word::Next), ..) if is_over && sitting.has_next_game() => sitting.rematch(),
            (Some(word @ (Word::Replay | Word::Review)), ..) if is_over => {
                self.look_back(sitting, word)?;
                Ok(Vec::new())
            }
            _ if is_over => Err(t!(locale, "refused-game-over")),
            (.., None) => Err(t!(locale, "plain-not-your-turn")),
            (Some(Word::Resign), _, Some(seat))
                if sitting.game.table().is_some_and(|table| table.to_move() == Some(seat)) =>
            {
                // The answer is the next line, so that a network game goes on meanwhile.
                sitting.is_resigning = true;
                let question = t!(locale, "resign-question", name = sitting.names[seat]);
                Ok(vec![format!("{question} {}", t!(locale, "plain-yes-or-no"))])
            }
            (Some(Word::Undo | Word::Correct | Word::Swap | Word::Check), ..) => {
                Err(t!(locale, "paper-only"))
            }
            (Some(Word::Resign | Word::Rematch | Word::Replay | Word::Review), ..) => {
                Err(t!(locale, "refused-not-now"))
            }
            (_, Question::Fleet, Some(seat)) => sitting.place(seat, line),
            (_, Question::Move(_), Some(seat)) => sitting.fire(seat, line),
            _ => Err(t!(locale, "refused-not-now")),
        })
    }

    fn look_back(&mut self, sitting: &mut Sitting, word: Word) -> Flow {
        sitting.must_ask = true;
        let record = sitting.game.record();
        match sitting.game.finished_game() {
            Some(game) if word == Word::Replay => self.replay(record, game, None),
            Some(game) => self.review(record, game),
            None => Ok(()),
        }
    }

    /// The likeliest cell of each field that can be fired at.
    fn hint(&mut self, sitting: &mut Sitting) -> Flow<Answer> {
        // A script means what it says, and gets no second question.
        let may_warn = self.console.is_terminal()
            && sitting.game.allows_hints()
            && sitting.game.hint_costs_rank();
        if sitting.hints.warns_first(may_warn) {
            return Ok(Err(t!(sitting.locale, "plain-hint-warning")));
        }
        if let Err(reason) = sitting.submit(Input::HintTaken) {
            return Ok(Err(reason));
        }
        let (locale, mut lines) = (sitting.locale, Vec::new());
        let Some(table) = sitting.game.table() else { return Ok(Ok(lines)) };
        for target in table.targets() {
            let chart = &table.charts()[target];
            sitting.hints.ask(chart);
            while let Some(Hint::Pending) = sitting.hints.current() {
                self.listen(false, None)?;
                sitting.hints.poll();
            }
            let best = match sitting.hints.current() {
                Some(Hint::Ready(chances)) => {
                    chances.likeliest(&chart.open()).map(|best| (best, chances.at(best)))
                }
                _ => None,
            };
            let hint = sentence(&match best {
                Some((cell, odds)) => {
                    let chance = locale.percent(odds, 0);
                    t!(locale, "hint-ready", cell = locale.cell(cell), chance = chance)
                }
                None => t!(locale, "hint-unknown"),
            });
            let title = t!(locale, "waters-of", name = sitting.names[target]);
            lines.push(if sitting.names.len() > 2 { format!("{title}. {hint}") } else { hint });
        }
        Ok(Ok(lines))
    }
}

/// The question for the player to move.
pub fn question(locale: Locale, table: &Table, names: &[String]) -> String {
    let targets: Vec<_> = table.targets().collect();
    match table.duty() {
        Some(Duty::DyingShot(at)) => t!(locale, "plain-ask-dying-shot", cell = locale.cell(at)),
        Some(Duty::Volley(shots)) => t!(locale, "plain-ask-volley", shots = shots),
        Some(Duty::MinePenalty) => t!(locale, "plain-ask-mine"),
        Some(Duty::SweeperPenalty) => t!(locale, "plain-ask-sweeper"),
        _ if targets.len() > 1 => {
            t!(locale, "plain-ask-target", targets = numbered(locale, table, names))
        }
        _ if names.len() > 2 => t!(locale, "plain-ask-shot-at", name = names[targets[0]]),
        _ => t!(locale, "plain-ask-shot"),
    }
}

/// Such as "2 for Boris, 3 for Vera".
fn numbered(locale: Locale, table: &Table, names: &[String]) -> String {
    let entry = |seat: Seat| t!(locale, "plain-target", number = seat.number(), name = names[seat]);
    locale.list(table.targets().map(entry))
}

/// The move that a line means, or why it means none. The session judges whether it is legal.
pub fn read_move(spelling: Spelling, table: &Table, line: &TypedLine) -> Result<Move, String> {
    if line.command() == Some(Word::Skip) {
        return Ok(Move::Skip);
    }
    let first = line.words.first().ok_or_else(|| t!(spelling.locale, "plain-empty"))?;
    if !spelling.looks_like_a_cell(first) && !first.contains(|c: char| c.is_ascii_digit()) {
        return Err(line.not_understood(spelling.locale));
    }
    match (table.duty(), &line.words[..]) {
        (Some(Duty::MinePenalty | Duty::SweeperPenalty), [cell]) => {
            Ok(Move::Reveal(spelling.cell(cell)?))
        }
        (Some(Duty::Shot | Duty::DyingShot(_)), [cell]) => Ok(Move::shot(spelling.cell(cell)?)),
        (Some(Duty::Shot | Duty::DyingShot(_)), [cell, player]) if is_number(player) => {
            Ok(Move::Shot { at: spelling.cell(cell)?, target: Some(spelling.seat(player)?) })
        }
        (_, cells) => {
            cells.iter().map(|cell| spelling.cell(cell)).collect::<Result<_, _>>().map(Move::Volley)
        }
    }
}

/// Why a move was refused. Players are numbered from 1 here, where a record counts seats from 0.
pub fn why_refused(locale: Locale, table: &Table, names: &[String], refusal: &Refusal) -> String {
    match refusal {
        Refusal::TargetNeeded | Refusal::WrongTarget(_) => {
            t!(locale, "plain-which-target", targets = numbered(locale, table, names))
        }
        other => locale.refusal(other),
    }
}
