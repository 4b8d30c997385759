//! What `chance` costs under a budget (section 8). The cost goes by roll class, and the value by roll, so
//! the two are worked out apart.

use crate::budget::{Budget, Exhausted};
use crate::position::Position;
use crate::rolls::roll_classes;
use crate::turns::{Turn, legal_turns};

/// Pays for `chance(position, depth)`: the turn-states units of every `decide`, with no pruning.
///
/// # Errors
///
/// [`Exhausted`] if the budget cannot pay for it all, or was exhausted already.
pub fn charge_chance(position: &Position, depth: u32, budget: &mut Budget) -> Result<(), Exhausted> {
    if depth == 0 {
        return budget.check();
    }
    for class in roll_classes(position) {
        // The class with no dice is a pass that costs nothing.
        let turns = if class.dice.is_empty() {
            Vec::new()
        } else {
            legal_turns(&position.with_faces(&class.dice), budget)?
        };
        if turns.is_empty() {
            charge_chance(&position.end_turn(), depth - 1, budget)?;
        } else if !turns.iter().any(Turn::captures_king) {
            for turn in &turns {
                charge_chance(turn.position(), depth - 1, budget)?;
            }
        }
    }
    Ok(())
}
