//! The rules of Dice Chess: the only file to edit. Sections are those of the specification.
//! Standard output is for answers, so log with `eprintln!`.

use crate::notation::{Move, Position};

pub const NAME: &str = "my-port";

/// Add "turn_paths" once `turn_paths` is written, then "turn_states" and "play_turn" once `play_turn` is too.
pub const OPS: &[&str] = &["parse", "choose"];

/// Every legal turn with the position's dice, in any order. Empty for a pass. Sections 3 and 4.
pub fn turn_paths(position: &Position) -> Vec<Vec<Move>> {
    let _ = position; // TODO
    Vec::new()
}

/// The position after a legal turn, and whether it captured a king. Sections 3 and 4.
/// The path is one that `turn_paths` gave, or empty for a pass.
pub fn play_turn(position: &Position, path: &[Move]) -> (Position, bool) {
    let _ = path; // TODO
    (position.clone(), false)
}

/// The turn to play in a match: one of the legal ones, of which there is at least one. Section 10.
/// The time is for the rest of the game, and `None` if there is no limit.
pub fn choose(position: &Position, paths: &[Vec<Move>], time_left_ms: Option<u64>, seed: u64) -> Vec<Move> {
    let _ = (position, time_left_ms);
    paths[(seed % paths.len() as u64) as usize].clone()
}
