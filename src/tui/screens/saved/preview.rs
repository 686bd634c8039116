//! The pictures of a saved game. They are made on the pool, since a record can be slow to check.

use std::path::{Path, PathBuf};

use crate::pool::{Jobs, Priority, Waker};
use crate::rules::{Fleet, Game};
use crate::store::load_record;
use crate::tui::widgets::picture::FieldPicture;

/// What may be shown of a saved game.
pub enum Preview {
    Loading,
    /// The battle has not begun, or the file can no longer be read.
    Nothing,
    /// A picture for each seat.
    Fields(Vec<FieldPicture>),
}

impl Preview {
    fn load(path: &Path) -> Self {
        let game = load_record(path).ok().and_then(|record| record.check().ok()?);
        game.map_or(Self::Nothing, |game| Self::of(&game))
    }

    /// The fleets are secret until the game is over.
    fn of(game: &Game) -> Self {
        let is_over = game.table().to_move().is_none();
        let mut fields = Vec::new();
        for (seat, chart) in game.table().charts().iter().enumerate() {
            let fleet = if is_over { game.fleet(seat) } else { None };
            fields.push(FieldPicture::of(chart, fleet.map(Fleet::draft)));
        }
        Self::Fields(fields)
    }
}

/// Keeps the preview of one game, and loads one at a time, so that running down a list of slow
/// games leaves no work behind.
pub struct Previews {
    jobs: Jobs<(PathBuf, Preview)>,
    latest: Option<(PathBuf, Preview)>,
}

impl Previews {
    pub fn new(waker: &Waker) -> Self {
        Self { jobs: Jobs::new(Priority::Awaited, waker), latest: None }
    }

    /// Takes in finished work, and starts on the `wanted` game unless that is the one at hand.
    pub fn update(&mut self, wanted: Option<&Path>) {
        if let Some(loaded) = self.jobs.try_next()
            && Some(loaded.0.as_path()) == wanted
        {
            self.latest = Some(loaded);
        }
        if let Some(path) = wanted
            && matches!(self.of(path), Preview::Loading)
            && !self.is_loading()
        {
            let path = path.to_owned();
            self.jobs.add(move || {
                let preview = Preview::load(&path);
                (path, preview)
            });
        }
    }

    pub fn is_loading(&self) -> bool {
        self.jobs.pending() > 0
    }

    /// The preview of the game in this file.
    pub fn of(&self, path: &Path) -> &Preview {
        match &self.latest {
            Some((loaded, preview)) if loaded == path => preview,
            _ => &Preview::Loading,
        }
    }
}
