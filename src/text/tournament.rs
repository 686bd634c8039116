//! How a tournament stands.

use super::Locale;
use crate::session::Tournament;

impl Locale {
    /// The table's headings, and then a row for each player from the first place down.
    pub fn tournament_table(self, tournament: &Tournament) -> Vec<[String; 4]> {
        let headings = ["place", "player", "played", "wins"];
        let mut rows = vec![headings.map(|key| t!(self, format!("tournament-column.{key}")))];
        for row in tournament.table() {
            let name = super::printable(&tournament.players[row.player].name);
            rows.push([row.place.to_string(), name, row.played.to_string(), row.wins.to_string()]);
        }
        rows
    }

    /// The same, as a sentence for each player.
    pub fn tournament_in_words(self, tournament: &Tournament) -> Vec<String> {
        let mut lines = Vec::new();
        for row in tournament.table() {
            let name = &tournament.players[row.player].name;
            let results =
                t!(self, "plain-career", name = name, wins = row.wins, games = row.played);
            lines.push(format!("{}. {results}", row.place));
        }
        lines.push(self.tournament_next(tournament));
        lines
    }

    /// Such as "Score Anna: 2, Vera: 1, Boris: 0".
    pub(super) fn tournament_score(self, tournament: &Tournament) -> String {
        let table = tournament.table();
        let wins = table
            .iter()
            .map(|row| format!("{}: {}", tournament.players[row.player].name, row.wins));
        t!(self, "ending-score", score = self.list(wins))
    }

    /// Who plays the game that has no result yet, or else who has won them all.
    pub fn tournament_next(self, tournament: &Tournament) -> String {
        let name = |player: usize| &tournament.players[player].name;
        let Some([first, second]) = tournament.next() else {
            let champions: Vec<_> = tournament.champions().into_iter().map(name).collect();
            return t!(self, "tournament-won", winners = self.winners(&champions));
        };
        let (number, games) = (tournament.winners.len() + 1, tournament.pairings().len());
        t!(
            self,
            "tournament-next",
            number = number,
            games = games,
            first = name(first),
            second = name(second)
        )
    }
}
