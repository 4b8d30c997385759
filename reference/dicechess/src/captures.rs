//! Whether a king can be captured, and with how many rolls (section 5).

use crate::board::{Color, Kind};
use crate::budget::{Budget, Exhausted};
use crate::generator::candidates;
use crate::moves::{Move, captures_king, dice_spent, play, write_path};
use crate::position::Position;
use crate::rolls::rolls;

/// The first path in canonical order that captures an enemy king with the position's dice, if there is one.
/// It need not be the shortest.
///
/// # Errors
///
/// [`Exhausted`] if the budget runs out before the answer is known, or was exhausted already (section 5).
pub fn king_capture_path(position: &Position, budget: &mut Budget) -> Result<Option<String>, Exhausted> {
    if !position.has(position.side.opponent(), Kind::King) {
        budget.check()?;
        return Ok(None);
    }
    let mut path = Vec::new();
    if find_capture(position, &mut path, budget)? { Ok(Some(write_path(&path))) } else { Ok(None) }
}

/// How many of the 216 rolls let the opponent of `defender` capture one of its kings. The position's own side
/// to move and dice are ignored.
///
/// # Errors
///
/// [`Exhausted`] if the budget runs out before the last roll is done, or was exhausted already (section 5).
pub fn king_capture_rolls(
    position: &Position,
    defender: Color,
    budget: &mut Budget,
) -> Result<u32, Exhausted> {
    if !position.has(defender, Kind::King) {
        budget.check()?;
        return Ok(0);
    }
    let mut total = 0;
    for roll in rolls() {
        budget.admit()?; // The roll.
        let mut rolled = position.with_faces(&roll.dice);
        rolled.side = defender.opponent();
        if find_capture(&rolled, &mut Vec::new(), budget)? {
            total += roll.weight;
        }
    }
    Ok(total)
}

/// Whether a king capture begins with `path`, which has led to `position`. If so, `path` is left holding the
/// first.
fn find_capture(position: &Position, path: &mut Vec<Move>, budget: &mut Budget) -> Result<bool, Exhausted> {
    // Not "no dice left": a pool of one or two dice still pays for a generator call when it is empty.
    if dice_spent(path) == 3 {
        return Ok(false);
    }
    budget.admit()?; // The generator call.
    for mv in candidates(position, path) {
        budget.admit()?; // The candidate, even if it cannot be played.
        let Some(next) = play(position, mv) else { continue };
        path.push(mv);
        if captures_king(position, mv.to) || find_capture(&next, path, budget)? {
            return Ok(true);
        }
        path.pop();
    }
    Ok(false)
}
