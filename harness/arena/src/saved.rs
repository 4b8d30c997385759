//! The file of a match's games.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use oracle_harness::files::{Guard, Kind, Output};

use crate::record::Played;

pub struct SavedGames {
    output: Output,
    games: Mutex<Games>,
}

#[derive(Default)]
struct Games {
    /// Each game's id and line, in the order in which they ended.
    lines: Vec<(u64, String)>,
    is_on_disk: bool,
}

impl Games {
    fn text(&self) -> String {
        self.lines.iter().map(|(_, line)| line.as_str()).collect()
    }
}

impl SavedGames {
    pub fn new(guard: &mut Guard, path: &Path) -> Result<SavedGames> {
        let output = guard.output(path, Kind::SavedGames)?;
        output.check_writable()?;
        Ok(SavedGames { output, games: Mutex::default() })
    }

    /// Writes the game at once. But an earlier match's games stay until both players have answered in a game, so
    /// that a mistyped command does not cost them.
    pub fn add(&self, played: &Played, record: String) -> Result<()> {
        let line = record + "\n";
        let mut games = self.games.lock().unwrap_or_else(PoisonError::into_inner);
        games.lines.push((played.id, line.clone()));
        if games.is_on_disk {
            self.output.append(&line)?;
        } else if played.answered == [true; 2] {
            self.output.replace(&games.text())?;
            games.is_on_disk = true;
        }
        Ok(())
    }

    /// Makes the file the same for any number of threads: in order, and with no game after the `last` that was due.
    /// `is_a_match` says that some pair of games counts.
    pub fn finish(self, is_a_match: bool, last: u64) -> Result<()> {
        let mut games = self.games.into_inner().unwrap_or_else(PoisonError::into_inner);
        let is_right = games.lines.is_sorted() && games.lines.iter().all(|(id, _)| *id <= last);
        let is_due = if games.is_on_disk { self.output.is_file() && !is_right } else { is_a_match };
        games.lines.retain(|(id, _)| *id <= last);
        games.lines.sort();
        if is_due { self.output.replace(&games.text()) } else { Ok(()) }
    }
}
