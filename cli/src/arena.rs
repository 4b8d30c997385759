//! `arena`: a match between two Banqi players.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use banqi_arena::mgtp::tournament_size;
use banqi_arena::player::Player;
use banqi_arena::record::{Record, Termination};
use banqi_arena::referee::Match;
use banqi_arena::saved::SavedGames;
use banqi_arena::score::{Elo, Score};
use banqi_explain::reading;
use banqi_optimized::{PieceSet, Size, Variant};
use banqi_protocol::Rules;
use oracle_harness::files::Guard;
use oracle_harness::terminal::{one_line, progress_bar, say, say_json};
use oracle_harness::{Conclusion, interrupt, pool};
use oracle_wire::words::counted;
use serde::Serialize;

use crate::arguments;

const FORFEITS_SHOWN: usize = 10;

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

#[derive(Serialize)]
struct Summary {
    players: [String; 2],
    rules: Rules,
    initial_bfen: String,
    seed: u64,
    games: u64,
    #[serde(flatten)]
    score: Score,
    #[serde(rename = "score")]
    share: f64,
    elo: Elo,
    endings: BTreeMap<Termination, u64>,
    forfeits: Vec<Forfeit>,
}

/// A game that was lost on time, by a crash or by an illegal action.
#[derive(Serialize)]
struct Forfeit {
    game: u64,
    /// The loser's index in `players`.
    player: usize,
    reason: String,
}

#[derive(Default)]
struct Tally {
    score: Score,
    endings: BTreeMap<Termination, u64>,
    forfeits: Vec<Forfeit>,
    /// The first game of a pair, which counts only with the second.
    waiting: Option<Record>,
}

impl Tally {
    fn add(&mut self, second: Record) -> Result<()> {
        let Some(first) = self.waiting.take().filter(|first| first.id % 2 == 1 && first.id + 1 == second.id)
        else {
            self.waiting = Some(second);
            return Ok(());
        };
        // In a pair each player is once the first to be asked.
        for (seat, (game, other)) in [(&first, &second), (&second, &first)].into_iter().enumerate() {
            ensure!(
                self.score.games() > 0 || game.answered[0] || other.answered[1],
                "{} never answered, so there was no match: {}",
                one_line(&first.players[seat]),
                game.reason
            );
        }
        self.score.add([first.half_points(), second.half_points()]);
        for record in [first, second] {
            *self.endings.entry(record.referee).or_default() += 1;
            if matches!(record.referee, Termination::Timeout | Termination::Forfeit) {
                let player = record.half_points() / 2;
                self.forfeits.push(Forfeit { game: record.id, player, reason: record.reason });
            }
        }
        Ok(())
    }
}

impl Options {
    fn to_match(&self) -> Result<Match> {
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
        Ok(Match { players, variant, rules, seed, clock, timeout })
    }
}

pub fn run(options: &Options) -> Result<Conclusion> {
    let contest = options.to_match()?;
    let mut guard = Guard::default();
    for player in &contest.players {
        if let Player::Program(command) = player {
            guard = guard.running(command);
        }
    }
    let saved = options.save.as_deref().map(|path| SavedGames::new(&mut guard, path)).transpose()?;
    interrupt::catch()?;
    let jobs = options.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let bar = progress_bar(options.games as usize, "games");
    let play = |index| -> Result<Option<Record>> {
        let record = if index < options.games { contest.play(index)? } else { None };
        if let (Some(saved), Some(record)) = (&saved, &record) {
            saved.add(record)?;
        }
        Ok(record)
    };
    let (mut tally, mut went) = (Tally::default(), Ok(()));
    let (_, after_a_signal) = pool::run(
        vec![(); jobs],
        |(), index| play(index).transpose(),
        |played| {
            bar.inc(1);
            went = played.and_then(|record| tally.add(record));
            if went.is_err() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        },
    );
    bar.finish_and_clear();
    let went = went.and_then(|()| after_a_signal.into_iter().try_for_each(|played| tally.add(played?)));
    went.and(saved.map_or(Ok(()), |saved| saved.finish(tally.score.games() > 0)))?;

    let Tally { score, endings, forfeits, .. } = tally;
    ensure!(score.games() > 0, "the match was interrupted before any pair of games had ended");
    let summary = Summary {
        players: contest.players.each_ref().map(Player::to_string),
        rules: contest.rules,
        initial_bfen: contest.variant.start().to_string(),
        seed: contest.seed,
        games: score.games(),
        score,
        share: score.share(),
        elo: score.elo(),
        endings,
        forfeits,
    };
    if options.json {
        say_json(&summary)?
    } else {
        say(&in_words(&summary))?
    }
    ensure!(
        summary.games == options.games,
        "the match was interrupted after {}",
        counted(summary.games, "game")
    );
    Ok(Conclusion::Success)
}

fn in_words(summary: &Summary) -> String {
    let Summary { score: Score { wins, draws, losses, .. }, elo, forfeits, .. } = summary;
    let players = summary.players.each_ref().map(|player| one_line(player));
    let points =
        |elo: Option<f64>, infinite: &str| elo.map_or(infinite.to_owned(), |elo| format!("{elo:+.0}"));
    let endings: Vec<String> =
        summary.endings.iter().map(|(ending, count)| format!("{ending} {count}")).collect();
    let mut lines = vec![
        format!(
            "{} against {}: {}, seed {}",
            players[0],
            players[1],
            counted(summary.games, "game"),
            summary.seed
        ),
        format!("won {wins}, drew {draws}, lost {losses}: {:.1}% of the points", 100.0 * summary.share),
        format!(
            "Elo {}, and with 95% confidence from {} to {}",
            points(elo.difference, if summary.share > 0.5 { "+inf" } else { "-inf" }),
            points(elo.low, "-inf"),
            points(elo.high, "+inf"),
        ),
        format!("endings: {}", endings.join(", ")),
    ];
    let line = |Forfeit { game, player, reason }: &Forfeit| {
        format!("game {game}: {} forfeits: {reason}", players[*player])
    };
    lines.extend(forfeits.iter().take(FORFEITS_SHOWN).map(line));
    if forfeits.len() > FORFEITS_SHOWN {
        lines.push(format!("{} more; --json lists all", forfeits.len() - FORFEITS_SHOWN));
    }
    lines.join("\n")
}
