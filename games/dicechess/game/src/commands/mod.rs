//! Dice Chess's own commands.

mod explain;
mod foresight;
mod given;
mod perft;
mod replay;
mod search;
mod show;

use anyhow::Result;
use oracle_harness::Conclusion;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Draw a position, with what can be played there
    Show(show::Options),
    /// Say whether a turn or an action is legal, and if not why
    Explain(explain::Options),
    /// Count the sequences of turns or actions from a position
    Perft(perft::Options),
    /// Find the best turns for a position's dice, or the best actions
    Search(search::Options),
    /// Audit recorded games for illegal play, wrong stored positions and false claims
    Replay(replay::Options),
}

pub fn run(command: Command) -> Result<Conclusion> {
    match command {
        Command::Show(options) => show::run(&options),
        Command::Explain(options) => explain::run(&options),
        Command::Perft(options) => perft::run(&options),
        Command::Search(options) => search::run(&options),
        Command::Replay(options) => replay::run(options),
    }
}
