//! The `dicechess-oracle` command, as a library so that the Python wheel can carry it. Nothing here is a stable API.

mod arena;
mod arguments;
mod ask;
mod campaign;
mod check;
mod faults;
mod game;
mod generate;
mod mgtp;
mod replay;
mod serve;
mod verify;

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};
use oracle_games::banqi::Banqi;
use oracle_harness::{Conclusion, port, report, terminal};

use crate::game::{GameName, with_game};

/// Checks whether a Dice Chess or Banqi implementation has the rules right.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit status: 0 for success, 1 for a disagreement, 2 if no verdict could be reached."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,

    /// The game [default: dicechess, or for `check` and `campaign` the one that the port's `hello` names]
    #[arg(long, global = true, value_enum, ignore_case = true, display_order = 100)]
    game: Option<GameName>,
}

#[derive(Subcommand)]
enum Command {
    /// Start a port, send it the suite and report what is wrong with it
    Check(check::Options),
    /// Send fresh requests to a port, or set our engines against each other, and shrink what fails
    Campaign(campaign::Options),
    /// Draw a position, with what can be played there
    Show(ask::show::Options),
    /// Say whether a turn or an action is legal, and if not why
    Explain(ask::explain::Options),
    /// Count the sequences of turns or actions from a position
    Perft(ask::perft::Options),
    /// Find the best turns for a position's dice, or the best actions
    Search(ask::search::Options),
    /// Audit recorded games for illegal play, wrong stored positions and false claims
    Replay(replay::Options),
    /// Play a Banqi match between two players, ours or programs that speak MGTP
    Arena(arena::Options),
    /// Be a Banqi engine that speaks MGTP on standard input and output
    Mgtp(mgtp::Options),
    /// Answer the protocol on standard input and output
    Serve(serve::Options),
    /// Write the suite, computing every answer with both engines
    Generate(generate::Options),
    /// Check suites, or JSON Lines of {request, expect}, against our engines
    Verify(verify::Options),
    /// List the known faults that `serve --fault` can run
    Faults(faults::Options),
    /// Print the JSON Schema of the report that `check --json` writes
    ReportSchema,
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

const NAME: &str = env!("CARGO_PKG_NAME");
const COULD_NOT_JUDGE: u8 = 2;

fn print(text: &str) -> anyhow::Result<Conclusion> {
    terminal::say_verbatim(text)?;
    Ok(Conclusion::Success)
}

fn completions(shell: clap_complete::Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), NAME, &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// Runs the command with the words that follow its name, and returns its exit status. It takes over the process's
/// signals and children, so the process should end next.
pub fn run(words: &[OsString]) -> u8 {
    let arguments = match Arguments::try_parse_from([NAME.into()].iter().chain(words)) {
        Ok(arguments) => arguments,
        // It quotes the words that it could not read.
        Err(error) if error.use_stderr() => {
            terminal::warn(&error.to_string());
            return COULD_NOT_JUDGE;
        }
        Err(help) => {
            // There is nowhere to report that printing failed.
            let _ = help.print();
            return 0;
        }
    };
    let (named, game) = (arguments.game, arguments.game.unwrap_or_default());
    let concluded = match arguments.command {
        Command::Check(options) => check::run(named, options),
        Command::Campaign(options) => campaign::run(named, options),
        Command::Faults(options) => with_game!(game, G => faults::run::<G>(&options)),
        Command::ReportSchema => with_game!(game, G => print(&report::schema::<G>())),
        Command::Completions { shell } => print(&completions(shell)),
        Command::Show(options) => ask::show::run(game, &options),
        Command::Explain(options) => ask::explain::run(game, &options),
        Command::Perft(options) => ask::perft::run(game, &options),
        Command::Search(options) => ask::search::run(game, &options),
        Command::Arena(options) => game::only_banqi(named).and_then(|()| arena::run(&options)),
        Command::Mgtp(options) => game::only_banqi(named).and_then(|()| mgtp::run(&options)),
        Command::Replay(options) => replay::run(game, &options),
        Command::Serve(options) => with_game!(game, G => serve::run::<G>(&options)).map_err(|error| {
            game::suggest_banqi(error, named.is_none() && options.names_faults_of::<Banqi>())
        }),
        Command::Generate(options) => with_game!(game, G => generate::run::<G>(&options)),
        Command::Verify(options) => with_game!(game, G => verify::run::<G>(&options)).map_err(|error| {
            game::suggest_banqi(error, named.is_none() && options.names_cases_of::<Banqi>())
        }),
    };
    port::end_orphans();
    match concluded {
        Ok(Conclusion::Success) => 0,
        Ok(Conclusion::Disagreement) => 1,
        Err(error) => {
            terminal::warn(&format!("error: {error:#}"));
            COULD_NOT_JUDGE
        }
    }
}
