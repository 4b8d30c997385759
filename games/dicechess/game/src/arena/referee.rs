//! The course of a game in a match.

use std::num::NonZeroU8;

use anyhow::{Result, ensure};
use clap::builder::TypedValueParser;
use dicechess_optimized::{Color, Game, Path, Position, Roll, Square};
use dicechess_words::game::{turns, why_ended};
use dicechess_words::legality::ruling;
use dicechess_words::reading;
use oracle_arena::{Arena, End, Entrant, Lineup, Listing, Random, Spec, Termination};
use oracle_harness::terminal::excerpt;
use serde_json::{Value, json};

use crate::DiceChess;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// The depth of a search that has no limit of its own [default: 2]
    #[arg(long, value_name = "N", default_value_t = 2, hide_default_value = true, value_parser = clap::value_parser!(u32).range(1..))]
    pub depth: u32,

    /// A game is drawn once a turn leaves the half-move clock at this or more: 1 to 127
    #[arg(long, value_name = "N", default_value_t = Game::DRAW_CLOCK)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=127).try_map(NonZeroU8::try_from))]
    pub draw_clock: NonZeroU8,
}

#[derive(Clone, serde::Serialize)]
pub struct Setup {
    draw_clock: NonZeroU8,
}

impl Arena for DiceChess {
    const KINDS: &[&str] = &["search", "random"];
    const PLAYERS: &str = "search, with :depth=N,budget=UNITS,time=SECONDS; random";
    const DEFAULT_PLAYERS: [&str; 2] = ["search", "random"];
    const MOVE_KEY: &str = "path";
    const LISTING: Option<Listing> = Some(Listing { op: "turn_paths", key: "paths", pass: Some("") });

    type Options = Options;
    type Setup = Setup;
    type Game = Game;
    /// Each turn takes one draw, whatever is played.
    type Luck = Random;

    fn setup(options: &Options, lineup: &Lineup<DiceChess>) -> Result<Setup> {
        for (name, hello) in &lineup.ports {
            let dice = hello.abilities.dice();
            ensure!(dice == 3, "{name} cannot play with three dice: its `hello` says \"dice\": {dice}");
        }
        Ok(Setup { draw_clock: options.draw_clock })
    }

    fn rules_in_words(Setup { draw_clock }: &Setup) -> String {
        format!("rules: a draw once a turn leaves the half-move clock at {draw_clock} or more")
    }

    fn entrant(spec: &Spec, options: &Options, _: &Setup) -> Result<Entrant<Game>> {
        super::own::entrant(spec, options.depth)
    }

    fn begin(setup: &Setup, mut random: Random) -> (Game, Random) {
        let start = Position::START.with_dice(Roll::random(&mut random).dice());
        (Game::new(start, Some(setup.draw_clock)).expect("it has both kings"), random)
    }

    fn request(setup: &Setup, game: &Game, port: &Self::Abilities) -> Value {
        let turns = Vec::from_iter(
            turns(game).into_iter().map(|turn| json!({ "dice": turn.dice, "path": turn.moves })),
        );
        let dfen = with_few_targets(game.position(), port.max_targets.unwrap_or(u64::MAX));
        json!({ "dfen": dfen, "turns": turns, "draw_clock": setup.draw_clock })
    }

    fn excuse(game: &Game, port: &Self::Abilities, text: &str) -> Option<String> {
        let (most, position) = (port.max_targets?, game.position());
        let sent: Position = with_few_targets(position, most).parse().ok()?;
        let path = Path::new(&reading::moves(text).ok()?)?;
        (sent.play_turn(&path).is_ok() && position.play_turn(&path).is_err()).then(|| {
            format!("its turn is legal only without the en-passant targets that `max_targets` keeps from it, in {position}")
        })
    }

    fn play(game: &mut Game, random: &mut Random, text: &str) -> Result<(), String> {
        let moves = reading::moves(text)
            .map_err(|cause| format!("its turn cannot be read: {}", excerpt(&cause.0, 200)))?;
        if Path::new(&moves).is_none_or(|path| game.play(&path).is_err()) {
            let ruled = ruling(game.position(), &moves);
            let turn = if moves.is_empty() { "the pass".to_owned() } else { excerpt(&ruled.path, 60) };
            return Err(format!(
                "{turn} is illegal in {}: {}",
                game.position(),
                ruled.reason.unwrap_or_default()
            ));
        }
        if game.ending().is_none() {
            game.set_dice(Roll::random(random).dice());
        }
        Ok(())
    }

    fn end(game: &Game) -> Option<End> {
        let winner = game.ending()?.winner().map(|color| usize::from(color == Color::Black));
        let termination = if winner.is_some() { Termination::Decided } else { Termination::Clock };
        Some(End { termination, winner, reason: why_ended(game)? })
    }

    fn moves(game: &Game) -> Value {
        json!({ "turns": turns(game) })
    }

    /// To other readers of such records, a 1 is a win for White.
    fn seat(seat: usize) -> Value {
        json!(Color::ALL[seat].to_string())
    }
}

/// The DFEN with at most so many targets, and first those that a pawn attacks.
fn with_few_targets(position: &Position, most: u64) -> String {
    let mut targets = Vec::from_iter(position.targets());
    let is_attacked = |target: &Square| {
        position.eligible_pawns().iter().any(|pawn| pawn.file().abs_diff(target.file()) == 1)
    };
    targets.sort_by_key(|target| !is_attacked(target));
    targets.truncate(most.try_into().unwrap_or(usize::MAX));
    targets.sort();
    let mut fields = Vec::from_iter(position.to_string().split(' ').map(str::to_owned));
    fields[3] =
        if targets.is_empty() { "-".to_owned() } else { targets.iter().map(Square::to_string).collect() };
    fields.join(" ")
}
