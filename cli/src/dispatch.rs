//! From a command line to a game's command, and from its conclusion to an exit status.

use std::ffi::OsString;

use anyhow::{Result, anyhow};
use clap::{FromArgMatches, Subcommand};
use oracle_arena::Contender;
use oracle_harness::hello::is_name_of;
use oracle_harness::port::{self, Launcher};
use oracle_harness::report::Outputs;
use oracle_harness::{Conclusion, interrupt, terminal};

use crate::command_line::{self, PROGRAM, Parsed};
use crate::registry::{Games, Registered};
use crate::shared::Shared;

const COULD_NOT_JUDGE: u8 = 2;

/// Runs the command for these games, and returns its exit status.
pub fn run_with(games: &Games, words: &[OsString]) -> u8 {
    let parsed = match command_line::parse(games, words) {
        Ok(parsed) => parsed,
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
    let concluded = run(games, &parsed, words);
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

fn run(games: &Games, Parsed { game, is_named, matches }: &Parsed, words: &[OsString]) -> Result<Conclusion> {
    if !matches.subcommand_name().is_some_and(Shared::has_subcommand) {
        return game.run_own(matches);
    }
    let choose = |launcher: &mut Launcher, outputs: &Outputs| {
        if *is_named {
            return anyhow::Ok(*game);
        }
        games[0].mark_unfinished(outputs);
        interrupt::catch()?;
        Ok(of_port(games, launcher).unwrap_or(&*games[0]))
    };
    match Shared::from_arg_matches(matches)? {
        Shared::Check(options) => {
            let mut settings = options.settings()?;
            choose(&mut settings.launcher, &settings.outputs)?.check(&settings)
        }
        Shared::Campaign(options) => {
            let mut settings = options.settings()?;
            choose(&mut settings.launcher, &settings.outputs)?.campaign(&settings)
        }
        Shared::Arena(options) => {
            interrupt::catch()?;
            let mut named = options.named()?;
            let of_a_port = named.iter_mut().filter(|_| !is_named).find_map(|player| match player {
                Contender::Port(launcher) => Some(of_port(games, launcher)),
                _ => None,
            });
            // The port's game has options of its own.
            let Parsed { game, matches, .. } =
                command_line::parse_for(games, of_a_port.flatten().or(Some(*game)), words).map_err(
                    |error| anyhow!("{}", error.to_string().trim_start_matches("error: ").trim_end()),
                )?;
            game.arena(named, matches.subcommand().expect("it is required").1)
        }
        Shared::Portless(command) => game.run_portless(&command),
        Shared::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command_line::overview(games), PROGRAM, &mut script);
            terminal::say_verbatim(&String::from_utf8_lossy(&script))?;
            Ok(Conclusion::Success)
        }
    }
}

/// The game that the port names, or else the first whose keys it has. That game says what a greeting lacks.
fn of_port<'a>(games: &'a Games, launcher: &mut Launcher) -> Option<&'a dyn Registered> {
    let greeting = launcher.greeting()?;
    let found = match greeting["game"].as_str() {
        Some(name) => games.iter().find(|game| is_name_of(game.name(), name)),
        None => games.iter().find(|game| game.fits(&greeting)),
    };
    found.map(|game| &**game)
}
