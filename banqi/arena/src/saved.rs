//! The file of a match's games.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use oracle_harness::files::{Guard, Kind, Output};

use crate::record::Record;

pub struct SavedGames {
    output: Output,
    /// Each game's id and line, in the order in which they ended.
    lines: Mutex<Vec<(u64, String)>>,
}

impl SavedGames {
    pub fn new(guard: &mut Guard, path: &Path) -> Result<SavedGames> {
        let output = guard.output(path, Kind::SavedGames)?;
        output.check_writable()?;
        Ok(SavedGames { output, lines: Mutex::default() })
    }

    /// Writes the game at once. An earlier match's games stay until this one has a game to put in their place.
    pub fn add(&self, record: &Record) -> Result<()> {
        let line = serde_json::to_string(record)? + "\n";
        let mut lines = self.lines.lock().unwrap_or_else(PoisonError::into_inner);
        if lines.is_empty() {
            self.output.replace(&line)?
        } else {
            self.output.append(&line)?
        }
        lines.push((record.id, line));
        Ok(())
    }

    /// Makes the file the same for any number of threads.
    pub fn put_in_order(self) -> Result<()> {
        let mut lines = self.lines.into_inner().unwrap_or_else(PoisonError::into_inner);
        if lines.is_sorted() || !self.output.is_file() {
            return Ok(());
        }
        lines.sort();
        self.output.replace(&String::from_iter(lines.into_iter().map(|(_, line)| line)))
    }
}
