//! What each line does during a game.

use seabattle::rules::{Move, Seat, Table};

use super::{Next, Sitting, Told, moves};
use crate::plain::command::{Spelling, TypedLine, Word};
use crate::plain::placing::{placing_help, read_fleet};
use crate::plain::report::Report;
use crate::plain::{Answer, Flow, Plain, sentence};
use crate::session::{Awaited, Hint, Input, InputError};

impl Sitting {
    fn spelling(&self) -> Spelling<'_> {
        Spelling::new(self.locale, self.session.rules())
    }

    /// The answer to a question about the game, if the line is one.
    fn answer(&self, line: &TypedLine) -> Option<Answer> {
        let rules = self.session.rules();
        let blank = Table::new(rules, 0).ok()?;
        let laid = self.listener.and_then(|seat| Some((seat, self.session.own_fleet(seat)?)));
        let opened = self.session.finished_game();
        let is_opponent = |&seat: &Seat| self.listener.is_none_or(|own| !rules.allied(own, seat));
        let report = Report {
            spelling: self.spelling(),
            table: self.session.table().unwrap_or(&blank),
            names: &self.names,
            own: self.offer.as_ref().map(|offer| (offer.seat, &offer.fleet)).or(laid),
            opened,
            usual: self.session.seats().filter(is_opponent).collect(),
        };
        report.answer(line)
    }

    /// Gives the session an input, or says why it was not taken.
    fn submit(&mut self, input: Input) -> Result<(), String> {
        self.session.submit(input).map_err(|error| match (&error, self.session.table()) {
            (InputError::Refused(refusal), Some(table)) => {
                moves::refusal(self.locale, table, &self.names, refusal)
            }
            _ => self.locale.input_error(&error),
        })
    }

    fn help(&self) -> Vec<String> {
        let mut lines = match self.session.awaited() {
            Awaited::Fleet(_) => placing_help(self.locale, self.session.rules()),
            _ if self.session.finished_game().is_some() => vec![t!(self.locale, "plain-ask-after")],
            _ => vec![t!(self.locale, "plain-help-battle")],
        };
        lines.push(t!(self.locale, "plain-help-questions"));
        if self.session.allows_hints() {
            lines.push(t!(self.locale, "plain-help-hint"));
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

    fn fire(&mut self, seat: Seat, line: &TypedLine) -> Answer {
        let table = self.session.table().ok_or_else(|| t!(self.locale, "refused-not-now"))?;
        let mv = moves::read_move(self.spelling(), table, line)?;
        self.submit(Input::Move(seat, mv))?;
        Ok(Vec::new())
    }

    fn rematch(&mut self) -> Answer {
        self.submit(Input::Rematch)?;
        self.told = Told::default();
        Ok(Vec::new())
    }
}

impl Plain {
    /// Does what a line says. One that can't be used gets its reason, and the question again.
    pub(super) fn follow(&mut self, sitting: &mut Sitting, text: &str) -> Flow<Next> {
        let line = TypedLine::new(text);
        if line.command() == Some(Word::Menu) {
            return Ok(Next::Leave);
        }
        let answer = match sitting.answer(&line) {
            Some(answer) => answer,
            None => self.act(sitting, &line)?,
        };
        if answer.is_err() {
            sitting.told.question = None;
        }
        self.say_answer(answer)?;
        Ok(Next::GoOn)
    }

    fn act(&mut self, sitting: &mut Sitting, line: &TypedLine) -> Flow<Answer> {
        let locale = sitting.locale;
        let is_over = sitting.session.finished_game().is_some();
        Ok(match (line.command(), sitting.session.awaited()) {
            (Some(Word::Help), _) => Ok(sitting.help()),
            (Some(Word::Say), _) => Err(t!(locale, "plain-nobody-to-tell")),
            (Some(Word::Hint), _) => self.hint(sitting)?,
            (Some(Word::Resign), Awaited::Move(seat)) => self.resign(sitting, seat)?,
            (Some(Word::Rematch), _) => sitting.rematch(),
            (Some(word @ (Word::Replay | Word::Review)), _) if is_over => {
                self.look_back(sitting, word)?;
                Ok(Vec::new())
            }
            (Some(Word::Resign | Word::Replay | Word::Review), _) => {
                Err(t!(locale, "refused-not-now"))
            }
            (_, Awaited::Fleet(seat)) => sitting.place(seat, line),
            (_, Awaited::Move(seat)) => sitting.fire(seat, line),
            _ => Err(t!(locale, "refused-game-over")),
        })
    }

    fn resign(&mut self, sitting: &mut Sitting, seat: Seat) -> Flow<Answer> {
        sitting.told.question = None;
        if !self.confirm(&t!(sitting.locale, "resign-question", name = sitting.names[seat]))? {
            return Ok(Ok(vec![t!(sitting.locale, "plain-play-on")]));
        }
        Ok(sitting.submit(Input::Move(seat, Move::Resign)).map(|()| Vec::new()))
    }

    fn look_back(&mut self, sitting: &mut Sitting, word: Word) -> Flow {
        sitting.told.question = None;
        let record = sitting.session.record();
        match sitting.session.finished_game() {
            Some(game) if word == Word::Replay => self.replay(record, game, None),
            Some(game) => self.review(record, game),
            None => Ok(()),
        }
    }

    /// The likeliest cell of each field that can be fired at.
    fn hint(&mut self, sitting: &mut Sitting) -> Flow<Answer> {
        if let Err(reason) = sitting.submit(Input::HintTaken) {
            return Ok(Err(reason));
        }
        let (locale, mut lines) = (sitting.locale, Vec::new());
        let Some(table) = sitting.session.table() else { return Ok(Ok(lines)) };
        for target in table.targets() {
            let chart = &table.charts()[target];
            sitting.hints.ask(chart);
            while let Some(Hint::Pending) = sitting.hints.current() {
                self.listen(false)?;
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
                    t!(
                        locale,
                        "hint-ready",
                        cell = locale.cell(cell),
                        chance = locale.percent(odds, 0)
                    )
                }
                None => t!(locale, "hint-unknown"),
            });
            let title = t!(locale, "waters-of", name = sitting.names[target]);
            lines.push(if sitting.names.len() > 2 { format!("{title}. {hint}") } else { hint });
        }
        Ok(Ok(lines))
    }
}
