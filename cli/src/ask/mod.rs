//! Questions about one position: `show`, `explain`, `perft` and `search`.

mod banqi;
pub mod explain;
mod given;
pub mod perft;
pub mod search;
pub mod show;

use anyhow::{Context, Result};
use dicechess_explain::reading;
use dicechess_optimized::Position;
use serde::Serialize;

use oracle_harness::terminal::say;

use crate::game::{GameName, refuse_flags};

#[derive(clap::Args)]
struct PositionOptions {
    /// A DFEN, a FEN or an opening-book key, in quotes, or a bot's webhook as JSON, a file or -; for Banqi a BFEN, a state array or test:SEED/REVEALED; or `start`
    position: String,

    /// The dice, if the position does not have them: letters of PNBRQK or digits from 1 to 6
    #[arg(long)]
    dice: Option<String>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    /// The rules: standard, olympiad, ntu, openspiel, or the six options as JSON [default: standard]
    #[arg(long, help_heading = "Banqi", value_parser = banqi_explain::reading::rules)]
    rules: Option<banqi_protocol::Rules>,

    /// Actions to play first
    #[arg(long, help_heading = "Banqi", value_name = "ACTIONS")]
    played: Option<String>,

    /// The board of a state array, such as 4x3, if it is not 8x4
    #[arg(long, help_heading = "Banqi", value_parser = banqi_explain::reading::size)]
    size: Option<banqi_optimized::Size>,
}

impl PositionOptions {
    fn position(&self) -> Result<Position> {
        let flags = [
            ("--rules", self.rules.is_some()),
            ("--played", self.played.is_some()),
            ("--size", self.size.is_some()),
        ];
        refuse_flags(GameName::DiceChess, &flags)?;
        let dice = self.dice.as_deref().map(reading::dice).transpose().context("--dice")?;
        match given::position(&self.position, dice) {
            Err(_) if banqi_explain::reading::position(&self.position, None).is_ok() => {
                anyhow::bail!("this is a Banqi position; add --game banqi")
            }
            read => read,
        }
    }

    fn print(&self, answer: &impl Serialize, in_words: impl FnOnce() -> Vec<String>) -> Result<()> {
        Ok(say(&if self.json { serde_json::to_string(answer)? } else { in_words().join("\n") })?)
    }
}
