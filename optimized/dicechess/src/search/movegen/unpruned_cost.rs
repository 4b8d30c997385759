//! What the definition of `chance` costs (section 8 of the specification).

use std::ops::ControlFlow::{Break, Continue};

use super::replies::QuietTurns;
use crate::generator::Node;
use crate::meter::{Meter, OverBudget};
use crate::search::error::{SearchError, validate};
use crate::search::eval::bounds::UtilityBounds;
use crate::walk::census::Census;
use crate::{Budget, Outcome, Position};

/// Charges `budget` exactly what the specification's `chance` costs with no pruning, caching or merging:
/// the turn-states units of every decision, except those of the class with no dice.
///
/// The cost depends on no evaluator or perspective. Nothing is evaluated, the last level is counted without
/// listing its turns, and counting stops soon after the limit is passed.
///
/// # Errors
///
/// If a side has no king, or `depth` is above 4, the [limit](UtilityBounds::max_depth) of the standard
/// bounds. Nothing is charged then.
pub fn charge_unpruned_chance(
    position: &Position,
    depth: u32,
    budget: &mut Budget,
) -> Result<Outcome<()>, SearchError> {
    validate(position, depth, 0..=UtilityBounds::STANDARD.max_depth())?;
    Ok(Meter::run(budget, |meter| charge(position, depth, meter)))
}

fn charge(position: &Position, depth: u32, meter: &mut Meter) -> Result<(), OverBudget> {
    let Some(below) = depth.checked_sub(1) else { return Ok(()) };
    for class in position.roll_classes() {
        let rolled = position.with_dice(class.dice());
        let captures_king =
            !class.dice().is_empty() && Census::metered(&Node::new(&rolled), meter)?.king_captures() > 0;
        if captures_king || below == 0 {
            continue;
        }
        let Some(turns) = QuietTurns::of(&rolled) else {
            charge(&rolled.end_turn(), below, meter)?;
            continue;
        };
        let over = turns.visit(|turn| charge(&turn.position(), below, meter).map_or_else(Break, Continue));
        over.map_or(Ok(()), Err)?;
    }
    Ok(())
}
