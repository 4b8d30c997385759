//! The course of a game in a match.

use anyhow::Result;
use banqi_optimized::{Ending, Game, Piece, Recorded};
use banqi_words::ending::why_ended;
use banqi_words::legality::why_illegal;
use banqi_words::reading;
use oracle_arena::{Arena, End, Entrant, Lineup, Listing, Random, Spec, Termination};
use oracle_harness::terminal::excerpt;
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use super::own::Own;
use super::setup::{self, Options, Setup};
use crate::Banqi;
use crate::mgtp::{self, Program};

impl Arena for Banqi {
    const KINDS: &[&str] = &["strong", "static", "dynamic", "expectimax", "mcts", "random", mgtp::KIND];
    const PLAYERS: &str = "strong, with :budget=UNITS,time=SECONDS; static or dynamic, with :depth=N,time=SECONDS; mcts, with :simulations=N,time=SECONDS; random; mgtp:COMMAND";
    const DEFAULT_PLAYERS: [&str; 2] = ["static", "dynamic"];
    const IS_DEFAULT: bool = true;
    const MOVE_KEY: &str = "action";
    const LISTING: Option<Listing> = Some(Listing { op: "actions", key: "actions", pass: None });

    type Options = Options;
    type Setup = Setup;
    type Game = Game;
    /// The piece under each square's tile.
    type Luck = Vec<Piece>;

    fn setup(options: &Options, lineup: &Lineup<Banqi>) -> Result<Setup> {
        Setup::new(options, lineup)
    }

    fn rules_in_words(setup: &Setup) -> String {
        format!("rules: {}", setup::in_words(setup.rules))
    }

    fn entrant(spec: &Spec, options: &Options, setup: &Setup) -> Result<Entrant<Game>> {
        if spec.kind == mgtp::KIND {
            let (command, variant) = (spec.command()?, setup.variant);
            return Ok(Entrant::program(mgtp::KIND, command.clone(), move || {
                Program::new(command.clone(), variant)
            }));
        }
        let own = Own::read(spec)?.limited(options.depth)?;
        Ok(Entrant::new(own.name(), move || own))
    }

    fn begin(Setup { variant, .. }: &Setup, mut random: Random) -> (Game, Vec<Piece>) {
        let pool = variant.start().outcomes();
        let mut pieces = Vec::from_iter(pool.flat_map(|(piece, count)| (0..count).map(move |_| piece)));
        pieces.shuffle(&mut random);
        (Game::new(variant.start(), variant.rules()), pieces)
    }

    fn request(setup: &Setup, game: &Game, _: &Self::Abilities) -> Value {
        json!({ "bfen": setup.initial_bfen, "played": played(game), "rules": setup.rules })
    }

    fn play(game: &mut Game, hidden: &mut Vec<Piece>, text: &str) -> Result<(), String> {
        let size = game.position().size();
        let action = match reading::actions(text, size).as_deref() {
            Ok([written]) if written.revealed.is_some() => {
                return Err(format!(
                    "{written} says what it reveals, which is the referee's to say; answer {}",
                    written.action
                ));
            }
            Ok([written]) => written.action,
            _ => return Err(format!("its move, \"{}\", is not one action", excerpt(text, 60))),
        };
        if let Some(illegal) = why_illegal(game, action.into()) {
            return Err(format!("{action} is illegal in {}: {}", game.position(), illegal.reason));
        }
        let square = size.number(action.from()).expect("the action is legal");
        let recorded =
            Recorded::of_move(action).unwrap_or(Recorded::flip(action.from(), hidden[usize::from(square)]));
        game.play(recorded).map_err(|error| error.to_string())
    }

    fn end(game: &Game) -> Option<End> {
        let ending = game.ending()?;
        let termination = match ending {
            Ending::Clock => Termination::Clock,
            Ending::PlyLimit => Termination::PlyLimit,
            Ending::Repetition => Termination::Repetition,
            _ => Termination::Decided,
        };
        // Whoever loses by the rules is to move.
        let winner = ending.winner().map(|_| 1 - game.history().len() % 2);
        Some(End { termination, winner, reason: why_ended(game)? })
    }

    fn moves(game: &Game) -> Value {
        json!({ "actions": played(game) })
    }
}

fn played(game: &Game) -> String {
    Vec::from_iter(game.history().iter().map(Recorded::to_string)).join(" ")
}
