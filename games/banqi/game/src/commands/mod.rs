//! Banqi's own commands.

mod ask;
mod mgtp;
mod replay;
mod search;

use anyhow::Result;
use oracle_harness::Conclusion;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Draw a position, with what can be played there
    Show(ask::Input),
    /// Say whether actions are legal, and if not why
    Explain {
        #[command(flatten)]
        input: ask::Input,
        /// Any number of actions
        #[arg(value_name = "ACTIONS")]
        path: Vec<String>,
    },
    /// Count the sequences of actions from a position
    Perft {
        #[command(flatten)]
        input: ask::Input,
        /// The number of turns or plies, from 1
        #[arg(value_parser = clap::value_parser!(u32).range(1..=64))]
        depth: u32,
        /// Also count each first action apart
        #[arg(long)]
        divide: bool,
        /// Count however long it takes
        #[arg(long)]
        no_limit: bool,
    },
    /// Find the best actions
    Search {
        #[command(flatten)]
        input: ask::Input,
        #[command(flatten)]
        options: search::Options,
    },
    /// Audit recorded games for illegal play, wrong stored positions and false claims
    Replay(replay::Options),
    /// Be a Banqi engine that speaks MGTP on standard input and output
    #[command(display_order = 48)]
    Mgtp(mgtp::Options),
}

pub fn run(command: Command) -> Result<Conclusion> {
    match command {
        Command::Show(input) => ask::show(&input),
        Command::Explain { input, path } => ask::explain(&input, &path.join(" ")),
        Command::Perft { input, depth, divide, no_limit } => ask::perft(&input, depth, divide, no_limit),
        Command::Search { input, options } => search::run(&input, &options),
        Command::Replay(options) => replay::run(options),
        Command::Mgtp(options) => mgtp::run(&options),
    }
}
