//! Reading the command line. Each game has a grammar of its own, so the game is found first.

use std::ffi::OsString;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgMatches, Command, Error, Subcommand};
use oracle_harness::hello::is_name_of;

use crate::arena;
use crate::registry::{Games, Registered};
use crate::shared::Shared;

pub const PROGRAM: &str = env!("CARGO_PKG_NAME");

pub struct Parsed<'a> {
    pub game: &'a dyn Registered,
    /// Whether `--game` was given. After a port's command with no `--` before it, that is for the port too.
    pub is_named: bool,
    pub matches: ArgMatches,
}

/// A request for help or for the version is an error too.
pub fn parse<'a>(games: &'a Games, words: &[OsString]) -> Result<Parsed<'a>, Error> {
    parse_for(games, named_game(games, words).or_else(|| implied_game(games, words)), words)
}

pub fn parse_for<'a>(
    games: &'a Games,
    named: Option<&'a dyn Registered>,
    words: &[OsString],
) -> Result<Parsed<'a>, Error> {
    let is_named = named_game(games, words).is_some();
    let game = named.unwrap_or(&*games[0]);
    let attempt = |command: Command| read(command, words);
    let error = match attempt(grammar(games, game)) {
        Ok(matches) => {
            refuse_late_options(&grammar(games, game), &matches, words)?;
            return Ok(Parsed { game, is_named, matches });
        }
        Err(error) => error,
    };
    let context = |kind| error.get(kind).map_or(String::new(), ToString::to_string);
    let refusal = |message: String| Err(Error::raw(error.kind(), message));

    if error.kind() == ErrorKind::InvalidSubcommand {
        let command = context(ContextKind::InvalidSubcommand);
        let owner = games.iter().find(|other| grammar(games, &***other).find_subcommand(&command).is_some());
        match owner {
            Some(owner) if named.is_some() => {
                return refusal(format!("this command is only for {}", owner.title()));
            }
            Some(owner) => {
                return Ok(Parsed { game: &**owner, is_named, matches: attempt(grammar(games, &**owner))? });
            }
            None => {}
        }
    }
    let is_better = |other: &Result<ArgMatches, Error>| {
        other.is_ok() || (error.kind() == ErrorKind::UnknownArgument && !lacks_an_option(other))
    };
    if matches!(error.kind(), ErrorKind::UnknownArgument | ErrorKind::InvalidValue)
        && let Some(other) = games.iter().find(|other| is_better(&attempt(grammar(games, &***other))))
    {
        let (flag, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
        let given = format!("{} {value}", flag.split(' ').next().unwrap_or_default());
        return refusal(match named {
            Some(game) => {
                format!("{} is for {}, and the game is {}", given.trim_end(), other.title(), game.title())
            }
            None => format!("{} is for {}; add --game {}", given.trim_end(), other.title(), other.name()),
        });
    }
    let is_of_all_games =
        !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    if named.is_none() && (is_of_all_games || error.kind() == ErrorKind::InvalidSubcommand) {
        attempt(overview(games))?;
    }
    Err(error)
}

fn read(command: Command, words: &[OsString]) -> Result<ArgMatches, Error> {
    command.try_get_matches_from([PROGRAM.into()].iter().chain(words))
}

/// With no `--` before a port's command, an option of ours after it could be meant for either.
fn refuse_late_options(grammar: &Command, matches: &ArgMatches, words: &[OsString]) -> Result<(), Error> {
    let Some((name, arguments)) = matches.subcommand() else { return Ok(()) };
    let Ok(Some(port)) = arguments.try_get_many::<OsString>("command") else { return Ok(()) };
    let (before, port) = words.split_at(words.len() - port.len());
    if before.last().is_some_and(|word| word == "--") {
        return Ok(());
    }
    let mut ours = vec!["--help".to_owned(), "-h".to_owned()];
    for option in grammar.find_subcommand(name).into_iter().flat_map(Command::get_arguments) {
        ours.extend(option.get_long().map(|long| format!("--{long}")));
        ours.extend(option.get_short().map(|short| format!("-{short}")));
    }
    for word in port.iter().filter_map(|word| word.to_str()?.split('=').next()) {
        if ours.iter().any(|option| option == word) {
            let message = format!(
                "{word} comes after the port's command. If it is for `{name}`, put it before that. If it is \
                 for the port, put -- before the command, or in PowerShell '--'"
            );
            return Err(Error::raw(ErrorKind::ArgumentConflict, message));
        }
    }
    Ok(())
}

/// The game in whose terms the arguments are. Of several, it is the first that has all the options too.
fn implied_game<'a>(games: &'a Games, words: &[OsString]) -> Option<&'a dyn Registered> {
    let readings = Vec::from_iter(games.iter().map(|game| read(grammar(games, &**game), words)));
    let in_part = || read(grammar(games, &*games[0]).ignore_errors(true), words).ok();
    let matches = readings.iter().flatten().next().cloned().or_else(in_part)?;
    let claimants = games.iter().zip(&readings).filter(|(game, _)| game.claims(&matches));
    let is_a_match = matches.subcommand_name() == Some(arena::NAME);
    let best = claimants.min_by_key(|(game, reading)| {
        let is_unusual = is_a_match && !game.is_default_for_a_match();
        (lacks_an_option(reading), reading.is_err(), game.strangers(&matches), is_unusual)
    });
    best.map(|(game, _)| &**game)
}

fn lacks_an_option(reading: &Result<ArgMatches, Error>) -> bool {
    reading.as_ref().is_err_and(|error| error.kind() == ErrorKind::UnknownArgument)
}

/// The parser reports a name that is no game's.
fn named_game<'a>(games: &'a Games, words: &[OsString]) -> Option<&'a dyn Registered> {
    let own_words = words.iter().take_while(|word| *word != "--").filter_map(|word| word.to_str());
    let mut parts =
        own_words.flat_map(|word| word.splitn(if word.starts_with("--game=") { 2 } else { 1 }, '='));
    let name = parts.by_ref().find(|part| *part == "--game").and(parts.next())?;
    games.iter().map(|game| &**game).find(|game| is_name_of(game.name(), name))
}

fn grammar(games: &Games, game: &dyn Registered) -> Command {
    let titles: Vec<&str> = games.iter().map(|game| game.title()).collect();
    let name = |game: &dyn Registered| PossibleValue::new(game.name()).alias(game.title().replace(' ', "-"));
    let for_a_match = games[1..].iter().find(|game| game.is_default_for_a_match());
    let for_a_match = for_a_match.map_or(String::new(), |game| format!("; for `arena`, {}", game.name()));
    let game_flag = Arg::new("game")
        .long("game")
        .value_name("GAME")
        .global(true)
        .ignore_case(true)
        .display_order(100)
        .value_parser(PossibleValuesParser::new(games.iter().map(|game| name(&**game))))
        .help(format!(
            "The game [default: that of the port, player, position, case or fault that is given, or else {}{for_a_match}]",
            games[0].name()
        ));
    game.add_own_commands(Shared::augment_subcommands(Command::new(PROGRAM)))
        .about(format!("Checks whether a {} implementation has the rules right", titles.join(" or ")))
        .after_help("Exit status: 0 for success, 1 for a disagreement, 2 if no verdict could be reached.")
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .arg(game_flag)
        .mut_subcommand("check", |check| {
            allow_any_games(check, "op", games.iter().flat_map(|game| game.ops()))
        })
        .mut_subcommand("campaign", |campaign| {
            allow_any_games(campaign, "tag", games.iter().flat_map(|game| game.campaign_tags()))
        })
}

/// The port has yet to name its game, which then refuses the values of the others.
fn allow_any_games(command: Command, id: &str, values: impl Iterator<Item = &'static str>) -> Command {
    let allowed = PossibleValuesParser::new(without_repeats(values.map(PossibleValue::new)));
    command.mut_args(|arg| if arg.get_id() == id { arg.value_parser(allowed.clone()) } else { arg })
}

fn without_repeats(values: impl Iterator<Item = PossibleValue>) -> Vec<PossibleValue> {
    let mut kept: Vec<PossibleValue> = Vec::new();
    for value in values {
        if kept.iter().all(|earlier| earlier.get_name() != value.get_name()) {
            kept.push(value);
        }
    }
    kept
}

/// The commands and flags of all games together, for help and for completions.
pub fn overview(games: &Games) -> Command {
    let mut all = grammar(games, &*games[0]);
    for game in &games[1..] {
        for own in grammar(games, &**game).get_subcommands() {
            all = match all.find_subcommand(own.get_name()) {
                Some(_) => all.mut_subcommand(own.get_name(), |first| {
                    merged(first, games[0].title(), own, game.title())
                }),
                None => all.subcommand(own.clone()),
            };
        }
    }
    all
}

/// A flag that only one game has goes under its title.
fn merged(first: Command, first_title: &'static str, other: &Command, other_title: &'static str) -> Command {
    let find = |command: &Command, arg: &Arg| {
        command.get_arguments().find(|own| own.get_id() == arg.get_id()).cloned()
    };
    let only_others: Vec<Arg> =
        other.get_arguments().filter(|arg| find(&first, arg).is_none()).cloned().collect();
    let first = first.mut_args(|mut arg| {
        let Some(twin) = find(other, &arg) else { return arg.help_heading(first_title) };
        if let (Some(own), Some(others)) = (arg.get_help().cloned(), twin.get_help())
            && own != *others
        {
            arg = arg.help(format!("{own}\nFor {other_title}: {others}"));
        }
        let values = without_repeats(arg.get_possible_values().into_iter().chain(twin.get_possible_values()));
        if values.len() > arg.get_possible_values().len() {
            arg.value_parser(PossibleValuesParser::new(values))
        } else {
            arg
        }
    });
    first.args(only_others.into_iter().map(|arg| arg.help_heading(other_title)))
}
