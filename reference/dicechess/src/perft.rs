//! Counting the tree of turns (section 10).

use crate::position::Position;
use crate::rolls::rolls;
use crate::turns::turns_or_pass;

/// The number of ways to play `depth` turns, each with any of the 56 rolls, unweighted (section 10). A pass
/// counts as a turn, and the position's own dice, if it has any, are the only roll of the first turn. Depth 0
/// is 1.
///
/// The work grows more than 56-fold with each level and there is no budget, so the caller must keep `depth`
/// small.
pub fn perft(position: &Position, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut nodes = 0;
    if position.dice.is_empty() {
        for roll in rolls() {
            nodes += perft(&position.with_faces(&roll.dice), depth);
        }
    } else {
        for turn in turns_or_pass(position) {
            // A king capture ends the game, so it counts only as the last turn.
            if depth == 1 || !turn.captures_king() {
                nodes += perft(turn.position(), depth - 1);
            }
        }
    }
    nodes
}
