//! What the result means to the people at this keyboard, in words and in large letters.

use ratatui_core::layout::{Alignment, Margin, Rect, Size};
use ratatui_core::style::Style;

use crate::rules::{Event, Seat};
use crate::session::{Session, Tournament};
use crate::text::Locale;
use crate::tui::canvas::{Canvas, centred, take_rows};
use crate::tui::widgets::animation::{FIREWORKS_FRAMES, confetti, fireworks};
use crate::tui::widgets::art::{Art, waves};
use crate::tui::widgets::lettering::Lettering;

/// The rows of sea under the fireworks.
const SEA_ROWS: u16 = 2;
/// A lower window has no room for the ship under the words.
const LEAST_HEIGHT_FOR_SHIP: u16 = 30;
/// The rows that the large letters may take under the fireworks.
const TALLEST_HEADLINE: u16 = 16;
/// The blank columns on either side of the large letters.
const CLEARANCE: u16 = 2;

/// The words on the result.
pub struct Banner {
    /// The choices for the large letters, the best first.
    pub headlines: Vec<String>,
    pub sentence: String,
    /// The winner's colour, as text and as a background.
    pub style: Style,
    pub badge: Style,
    pub is_festive: bool,
}

impl Banner {
    /// A celebration in no player's colour.
    pub fn festive(canvas: &Canvas, headlines: Vec<String>, sentence: String) -> Self {
        let (style, badge) = (canvas.palette.accent, canvas.palette.selected);
        Self { headlines, sentence, style, badge, is_festive: true }
    }

    /// The banner of a tournament, once it is over.
    pub fn of_champions(canvas: &Canvas, tournament: &Tournament) -> Option<Self> {
        let locale = canvas.locale;
        let mut headlines = vec![t!(locale, "banner-victory"), t!(locale, "banner-cheer")];
        match tournament.champions()[..] {
            [] => return None,
            [player] => {
                headlines.insert(0, wins_in_large_letters(locale, &tournament.players[player].name))
            }
            _ => {}
        }
        Some(Self::festive(canvas, headlines, locale.tournament_next(tournament)))
    }

    fn lettering(&self, canvas: &Canvas, room: Size) -> Option<Lettering> {
        self.headlines.iter().find_map(|headline| Lettering::fit(canvas, headline, room))
    }

    /// The rows that the large letters take in this much room, which may be none.
    pub fn height(&self, canvas: &Canvas, room: Size) -> u16 {
        self.lettering(canvas, room).map_or(0, |lettering| lettering.size().height)
    }

    /// Draws the large letters, with confetti on both sides after a win.
    pub fn draw_still(&self, canvas: &mut Canvas, area: Rect) {
        let Some(lettering) = self.lettering(canvas, area.as_size()) else { return };
        if self.is_festive {
            confetti(canvas, area);
        }
        self.draw_letters(canvas, area, &lettering);
    }

    /// Draws the large letters on a blank ground, since sparks among them would spoil the words.
    fn draw_letters(&self, canvas: &mut Canvas, area: Rect, lettering: &Lettering) {
        let size = lettering.size();
        canvas.fill(centred(area, size.width + 2 * CLEARANCE, size.height), canvas.palette.page);
        lettering.draw(canvas, area, self.style);
    }

    /// Covers `area` with a frame of the fireworks.
    pub fn draw_fireworks(&self, canvas: &mut Canvas, area: Rect, frame: usize) {
        canvas.fill(area, canvas.palette.page);
        let mut sea = area;
        let mut sky = take_rows(&mut sea, area.height.saturating_sub(SEA_ROWS));
        waves(canvas, sea);
        fireworks(canvas, sky, frame);

        let ship = Art::SHIP.size(1);
        let voyage = ship.width + FIREWORKS_FRAMES as u16;
        if area.height >= LEAST_HEIGHT_FOR_SHIP && area.width >= voyage && !canvas.is_ascii() {
            sky.height -= ship.height;
            let x = centred(area, voyage, 0).x + frame as u16;
            canvas.fill(Rect::new(x, sky.bottom(), ship.width, ship.height), canvas.palette.page);
            Art::SHIP.draw(canvas, x, sky.bottom(), 1, canvas.palette.strong);
        }

        let sky = sky.inner(Margin::new(1, 1));
        let sentence = format!(" {} ", self.sentence);
        let sentence_rows = canvas.wrap(&sentence, sky.width).len() as u16;
        let rows = sky.height.saturating_sub(sentence_rows + 1).min(TALLEST_HEADLINE);
        let lettering = self.lettering(canvas, Size::new(sky.width, rows));
        let rows = lettering.as_ref().map_or(0, |lettering| lettering.size().height);
        let mut words = centred(sky, sky.width, rows + 1 + sentence_rows);
        if let Some(lettering) = lettering {
            self.draw_letters(canvas, take_rows(&mut words, rows), &lettering);
        }
        take_rows(&mut words, 1);
        if sentence_rows == 1 {
            canvas.centre(words, &sentence, self.badge);
        } else {
            canvas.paragraph(&mut words, &self.sentence, self.badge, Alignment::Center);
        }
    }
}

/// A name of two words stays on one line, or the banner would read "1 wins!".
fn wins_in_large_letters(locale: Locale, name: &str) -> String {
    t!(locale, "banner-player-wins", name = name.replace(' ', "\u{a0}"))
}

/// The result of a finished game, as it is seen from this keyboard.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    /// The only person here has won.
    YouWin(Seat),
    /// One of several people here has won.
    PlayerWins(Seat),
    /// A team has won, with this person from here in it.
    TeamWins(Seat),
    /// The computer or someone elsewhere has won, in this seat among others.
    Lost(Seat),
    /// Every side has forfeited.
    NobodyWins,
}

impl Verdict {
    pub fn of(session: &Session) -> Self {
        let conclusion = session.conclusion();
        let winners = conclusion.winners();
        let Some(&first) = winners.first() else { return Self::NobodyWins };
        match session.humans().find(|seat| winners.contains(seat)) {
            None => Self::Lost(first),
            Some(seat) if winners.len() > 1 => Self::TeamWins(seat),
            Some(seat) if session.people().count() > 1 || session.party().is_some() => {
                Self::PlayerWins(seat)
            }
            Some(seat) => Self::YouWin(seat),
        }
    }

    /// Whether someone here has won.
    pub fn is_celebrated(self) -> bool {
        !matches!(self, Self::Lost(_) | Self::NobodyWins)
    }

    /// The winner in whose colour it is told.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::YouWin(seat)
            | Self::PlayerWins(seat)
            | Self::TeamWins(seat)
            | Self::Lost(seat) => Some(seat),
            Self::NobodyWins => None,
        }
    }

    /// The words for the large letters, the best first. A later one serves if the font or the room
    /// won't do for an earlier.
    pub fn headlines(self, session: &Session, locale: Locale) -> Vec<String> {
        let victory = t!(locale, "banner-victory");
        let cheer = t!(locale, "banner-cheer");
        match self {
            Self::YouWin(_) => vec![t!(locale, "banner-you-win"), victory, cheer],
            Self::PlayerWins(seat) => {
                vec![wins_in_large_letters(locale, &session.name(seat).to_string()), victory, cheer]
            }
            Self::TeamWins(_) => vec![t!(locale, "banner-team-wins"), victory, cheer],
            Self::Lost(_) => vec![t!(locale, "banner-good-game")],
            Self::NobodyWins => vec![t!(locale, "banner-no-winner")],
        }
    }

    /// Who has won and, unless it was by sinking the last ship, how.
    pub fn sentence(self, session: &Session, names: &[String], locale: Locale) -> String {
        let Some(table) = session.table() else { return String::new() };
        let winners = locale.conclusion(&session.conclusion(), names);
        let result = match self {
            Self::NobodyWins => return t!(locale, "ending-nobody"),
            Self::Lost(_) => t!(locale, "ending-lost", winners = winners),
            _ => t!(locale, "ending-won", winners = winners),
        };
        let forfeited = Seat::all(names.len()).find(|&seat| table.has_forfeited(seat));
        let resigned = table.log().last().filter(|said| said.event == Event::Resign);
        let cause = match (forfeited, resigned) {
            (Some(_), _) => t!(locale, "ending-by-forfeit"),
            (_, Some(said)) => t!(locale, "ending-by-resignation", name = names[said.by]),
            _ if !self.is_celebrated() && session.tournament().is_none() => {
                t!(locale, "ending-try-again")
            }
            _ => return result,
        };
        format!("{result} {cause}")
    }
}
