//! Questions about one position: `show`, `explain`, `perft` and `search`.

pub mod explain;
pub mod perft;
pub mod search;
pub mod show;

use anyhow::{Context, Result};
use dicechess_explain::reading;
use dicechess_optimized::Position;
use serde::Serialize;

use oracle_harness::terminal::say;

#[derive(clap::Args)]
struct PositionOptions {
    /// A DFEN, a FEN or an opening-book key, in quotes; or `start`
    position: String,

    /// The dice, if the position does not have them: letters of PNBRQK or digits from 1 to 6
    #[arg(long)]
    dice: Option<String>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl PositionOptions {
    fn position(&self) -> Result<Position> {
        let dice = self.dice.as_deref().map(reading::dice).transpose().context("--dice")?;
        Ok(reading::position(&self.position, dice)?.position)
    }

    fn print(&self, answer: &impl Serialize, in_words: impl FnOnce() -> Vec<String>) -> Result<()> {
        Ok(say(&if self.json { serde_json::to_string(answer)? } else { in_words().join("\n") })?)
    }
}
