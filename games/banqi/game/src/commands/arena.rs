//! `arena`: a match between two Banqi players.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use banqi_optimized::{PieceSet, Size, Variant};
use banqi_protocol::Rules;
use banqi_words::reading;
use oracle_arena::{Match, SavedGames};
use oracle_harness::files::Guard;
use oracle_harness::{Conclusion, arguments};

use crate::arena::player::Player;
use crate::arena::referee::Referee;
use crate::mgtp::tournament_size;

#[derive(clap::Args)]
#[command(after_help = "A player is static or dynamic (expectimax with that evaluation), mcts, random, or \
mgtp:COMMAND.\nOptions follow a colon: dynamic:depth=4, static:time=0.1, mcts:simulations=500, mcts:time=0.1.")]
pub struct Options {
    /// The player whose score is reported
    #[arg(default_value = "static")]
    first: Player,

    /// Its opponent
    #[arg(default_value = "dynamic")]
    second: Player,

    /// How many games: pairs on the same shuffle, with the seats swapped
    #[arg(long, value_name = "N", default_value = "100", value_parser = games)]
    games: u64,

    /// The depth of an expectimax player that has no depth or time of its own
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    depth: u32,

    /// Decides the shuffles and every random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// standard, olympiad, ntu, openspiel, or the six options as JSON
    #[arg(long, default_value = "standard", value_parser = reading::rules)]
    rules: Rules,

    /// The board. With an MGTP program, 8x4 stands upright as 4x8
    #[arg(long, default_value = "8x4", value_parser = reading::size)]
    size: Size,

    /// Each colour's pieces, as letters such as KGCPPP or seven counts such as 1,1,0,0,0,1,3 [default: the standard set]
    #[arg(long, value_parser = reading::pieces)]
    pieces: Option<PieceSet>,

    /// An MGTP program's time for all its actions of a game
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = arguments::seconds)]
    clock: Duration,

    /// How long an MGTP program may take over any command but `genmove`
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = arguments::seconds)]
    timeout: Duration,

    /// How many games to play at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = arguments::jobs)]
    jobs: Option<NonZeroUsize>,

    /// Write each game as it ends, as JSON Lines, which `replay --game banqi` reads
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn games(text: &str) -> Result<u64, &'static str> {
    let games =
        text.parse().ok().filter(|games: &u64| (2..=1_000_000).contains(games) && games.is_multiple_of(2));
    games.ok_or("games come in pairs: expected an even number from 2 to 1000000")
}

impl Options {
    fn referee(&self) -> Result<Referee> {
        let limited = |player: &Player| match player {
            Player::Own(own) => own.limited(self.depth).map(Player::Own),
            program => Ok(program.clone()),
        };
        let players = [limited(&self.first)?, limited(&self.second)?];
        let has_program = players.iter().any(|player| matches!(player, Player::Program(_)));
        let size = if has_program && self.size == Size::STANDARD { tournament_size() } else { self.size };
        let variant = Variant::new(size, self.pieces.unwrap_or(PieceSet::STANDARD), self.rules.into())
            .context("--size and --pieces")?;
        let rules = variant.rules();
        ensure!(
            rules.draw_plies > 0 || rules.max_plies > 0,
            "--rules: with neither `draw_plies` nor `max_plies`, a game might never end"
        );
        let &Options { rules, seed, clock, timeout, .. } = self;
        Ok(Referee { players, variant, rules, seed, clock, timeout })
    }
}

pub fn run(options: &Options) -> Result<Conclusion> {
    let referee = options.referee()?;
    let mut guard = Guard::default();
    for player in &referee.players {
        if let Player::Program(command) = player {
            guard = guard.running(command);
        }
    }
    let saved = options.save.as_deref().map(|path| SavedGames::new(&mut guard, path)).transpose()?;
    let contest = Match {
        players: referee.players.each_ref().map(Player::to_string),
        setup: referee.setup(),
        seed: options.seed,
        games: options.games,
        jobs: arguments::jobs_or_cores(options.jobs),
        saved,
        prints_json: options.json,
    };
    contest.run(|index| referee.play(index))
}
