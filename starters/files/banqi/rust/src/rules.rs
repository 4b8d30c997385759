//! The rules of Banqi: the only file to edit. Sections are those of the specification.
//! Standard output is for answers, so log with `eprintln!`.

use crate::notation::{Action, Game, Outcome, Position};

pub const NAME: &str = "my-port";

/// Add "actions", "play" and "outcome" once `actions` and `play` are both written: each op replays a game.
/// The cases about endings then fail until `outcome` is written too.
pub const OPS: &[&str] = &["parse", "choose"];

/// The preset that this port plays. Section 4.
pub const RULES: &str = "standard";

/// The mover's actions in any order, even if the game has ended. Section 3.
/// A flip has its square as both origin and destination, and reveals nothing yet.
pub fn actions(position: &Position) -> Vec<Action> {
    let _ = position; // TODO
    Vec::new()
}

/// The position after a legal action. A flip carries the piece that it revealed. Section 3.
pub fn play(position: &Position, action: Action) -> Position {
    let _ = action; // TODO
    position.clone()
}

/// How the game stands at its last position: ongoing, a draw, or the winner. Section 4.
pub fn outcome(game: &Game) -> Outcome {
    let _ = game; // TODO
    Outcome::Ongoing
}

/// The action to play in a match: one of the legal ones, of which there is at least one. Section 8.
/// The time is for the rest of the game, and `None` if there is no limit.
pub fn choose(game: &Game, legal: &[Action], time_left_ms: Option<u64>, seed: u64) -> Action {
    let _ = (game, time_left_ms);
    legal[(seed % legal.len() as u64) as usize]
}
