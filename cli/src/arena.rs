//! `arena`: a match between two players.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::{ArgMatches, Args, Command, FromArgMatches};
use oracle_arena::{Arena, Contender, Settings, Spec, Sprt};
use oracle_harness::terminal::{say, say_json};
use oracle_harness::{Conclusion, arguments};
use oracle_wire::words::counted;

pub const NAME: &str = "arena";

/// The players that are named, which are of no game yet.
pub type Named = Vec<Contender<()>>;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    first: Option<String>,

    /// Its opponent
    second: Option<String>,

    /// How many games: pairs with the same luck and the seats swapped [default: 100; with --sprt, at most 100000]
    #[arg(long, value_name = "N")]
    games: Option<u64>,

    /// Stop once it is clear whether the first player's lead is the lesser of two Elo differences or the greater [default: 0 20]
    #[arg(long, value_name = "ELO", num_args = 0..=2, value_delimiter = ',', allow_negative_numbers = true, value_parser = elo)]
    sprt: Option<Vec<f64>>,

    /// Decides the luck and every random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// A program's time for all its moves of a game
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = arguments::seconds)]
    clock: Duration,

    /// How long a program may take over any other reply
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = arguments::seconds)]
    timeout: Duration,

    /// How many games to play at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = arguments::jobs)]
    jobs: Option<NonZeroUsize>,

    /// Write each game as it ends, as JSON Lines, which `replay` reads
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn elo(text: &str) -> Result<f64, &'static str> {
    text.parse().map_err(|_| "expected an Elo difference; the players come before --sprt")
}

/// Adds the game's own options and players.
pub fn for_game<G: Arena>(command: Command) -> Command {
    let [first, second] = G::DEFAULT_PLAYERS;
    let help = format!(
        "The player whose score is reported: {}; or port:COMMAND [default: {first}, against {second}]",
        G::PLAYERS
    );
    let about = command.get_about().cloned().unwrap_or_default();
    G::Options::augment_args(command)
        .about(about)
        .mut_args(|arg| if arg.get_id() == "first" { arg.help(&help) } else { arg })
}

pub fn strangers<G: Arena>(matches: &ArgMatches) -> usize {
    let given = ["first", "second"].into_iter().filter_map(|id| matches.try_get_one::<String>(id).ok()?);
    given.filter(|player| !G::KINDS.contains(&Spec::new(player).kind.as_str())).count()
}

impl Options {
    pub fn named(&self) -> Result<Named> {
        self.first.iter().chain(&self.second).map(|player| Contender::read(player, self.timeout)).collect()
    }

    fn settings(&self) -> Result<Settings> {
        let sprt = match self.sprt.as_deref() {
            None => None,
            Some([]) => Some(Sprt::USUAL),
            Some(&[elo0, elo1]) => Some(Sprt::new(elo0, elo1)?),
            Some(_) => bail!("--sprt takes two Elo differences, such as 0 20, or none"),
        };
        let &Options { games, seed, clock, timeout, jobs, .. } = self;
        Ok(Settings { games, sprt, seed, clock, timeout, jobs, save: self.save.clone() })
    }
}

pub fn run<G: Arena>(named: Named, matches: &ArgMatches) -> Result<Conclusion> {
    let options = Options::from_arg_matches(matches)?;
    let mut named = named.into_iter().filter_map(Contender::for_game);
    let contenders =
        G::DEFAULT_PLAYERS.map(|usual| named.next().unwrap_or_else(|| Contender::Own(Spec::new(usual))));
    let summary =
        oracle_arena::play::<G>(contenders, &G::Options::from_arg_matches(matches)?, &options.settings()?)?;
    if options.json { say_json(&summary) } else { say(&summary.to_string()) }?;
    ensure!(!summary.is_interrupted, "the match was interrupted after {}", counted(summary.games, "game"));
    Ok(Conclusion::Success)
}
