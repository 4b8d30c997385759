//! The legal turns (section 4), their units (section 5), and checking a player's turn (section 10).

use std::error::Error;
use std::fmt;

use crate::budget::{Budget, Exhausted};
use crate::generator::candidates;
use crate::moves::{Move, captures_king, dice_spent, play, write_path};
use crate::position::Position;

/// A whole turn, or a pass, and the position that it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub(crate) moves: Vec<Move>,
    position: Position,
    captures_king: bool,
}

impl Turn {
    /// The micro-moves in UCI, joined by single spaces. Empty for a pass.
    pub fn path(&self) -> String {
        write_path(&self.moves)
    }

    /// The position afterwards, without dice. The turn has been ended, unless it captured a king: then the
    /// winner is still to move (section 4).
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether the last micro-move captures a king, which wins the game.
    pub fn captures_king(&self) -> bool {
        self.captures_king
    }
}

/// The text is not a legal turn of the position, or not the beginning of one (section 10).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalTurn;

impl fmt::Display for IllegalTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no legal turn matches these micro-moves")
    }
}

impl Error for IllegalTurn {}

/// Every legal turn for the position's dice, in canonical order (section 4). Empty if the player must pass.
///
/// # Errors
///
/// [`Exhausted`] if the budget cannot pay for the whole walk (section 5).
pub fn legal_turns(position: &Position, budget: &mut Budget) -> Result<Vec<Turn>, Exhausted> {
    let mut stopped = Vec::new();
    walk(position, &mut Vec::new(), &mut stopped, budget)?;

    // King captures count towards the maximum, although they need not reach it.
    let mut max = 0;
    for turn in &stopped {
        max = max.max(dice_spent(&turn.moves));
    }
    stopped.retain(|turn| turn.captures_king || dice_spent(&turn.moves) == max);
    // King captures come first. The sort is stable, so both groups stay in walk order.
    stopped.sort_by_cached_key(|turn| !turn.captures_king);
    Ok(stopped)
}

/// Adds to `stopped`, in walk order, every stopped path that begins with `path`, which has led to `position`.
fn walk(
    position: &Position,
    path: &mut Vec<Move>,
    stopped: &mut Vec<Turn>,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    let mut stuck = true;
    budget.admit()?; // The generator call, even with no dice left.
    for mv in candidates(position, path) {
        budget.admit()?; // The candidate, even if it cannot be played.
        let Some(next) = play(position, mv) else { continue };
        stuck = false;
        path.push(mv);
        if captures_king(position, mv.to) {
            stopped.push(Turn { moves: path.clone(), position: next.with_faces(&[]), captures_king: true });
        } else {
            walk(&next, path, stopped, budget)?;
        }
        path.pop();
    }
    if stuck && !path.is_empty() {
        stopped.push(Turn { moves: path.clone(), position: position.end_turn(), captures_king: false });
    }
    Ok(())
}

/// What the player may do: any legal turn, or pass if there is none.
pub(crate) fn turns_or_pass(position: &Position) -> Vec<Turn> {
    let mut turns = legal_turns(position, &mut Budget::unlimited()).expect("no walk costs 2^64 units");
    if turns.is_empty() {
        turns.push(Turn { moves: Vec::new(), position: position.end_turn(), captures_king: false });
    }
    turns
}

/// The distinct micro-moves that follow `played` in a legal turn, sorted as strings. Empty when the turn is
/// over or is a pass.
///
/// `position` is the one at the start of the turn: a later one would forget both the most dice that could
/// have been spent and the pawns that may capture en passant (section 4).
///
/// # Errors
///
/// [`IllegalTurn`] if `played` is neither `""` nor the first micro-moves of a legal turn.
pub fn next_moves(position: &Position, played: &str) -> Result<Vec<String>, IllegalTurn> {
    let played: Vec<&str> = if played.is_empty() { Vec::new() } else { played.split(' ').collect() };
    let mut begins_a_turn = false;
    let mut following = Vec::new();
    for turn in turns_or_pass(position) {
        let words: Vec<String> = turn.moves.iter().map(|mv| mv.uci()).collect();
        if words.get(..played.len()).is_some_and(|first| first == played) {
            begins_a_turn = true;
            if let Some(word) = words.get(played.len()) {
                following.push(word.clone());
            }
        }
    }
    following.sort();
    following.dedup();
    if begins_a_turn { Ok(following) } else { Err(IllegalTurn) }
}

/// The legal turn that is written as `path`. `""` is the pass.
///
/// # Errors
///
/// [`IllegalTurn`] if `path` is not exactly the text of a legal turn, or is a pass although a turn is legal.
pub fn play_turn(position: &Position, path: &str) -> Result<Turn, IllegalTurn> {
    turns_or_pass(position).into_iter().find(|turn| turn.path() == path).ok_or(IllegalTurn)
}
