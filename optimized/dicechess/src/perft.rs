//! Counting turns to a depth (section 10 of the specification).

use std::ops::ControlFlow::{Break, Continue};

use crate::generator::Node;
use crate::meter::{Meter, OverBudget};
use crate::walk::census::Census;
use crate::{Budget, Outcome, Position, Roll};

impl Position {
    /// The number of ways to play `depth` turns, each with any of the 56 rolls, unweighted.
    ///
    /// A pass counts as a turn, and nothing follows a king capture. If the position has dice, they stand
    /// in for the rolls of the first turn. Depth 0 is 1.
    ///
    /// ```
    /// # use dicechess_optimized::Position;
    /// // With no pieces, every roll is a pass.
    /// let empty: Position = "8/8/8/8/8/8/8/8 w - -".parse()?;
    /// assert_eq!(empty.perft(2), 56 * 56);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        Meter::unlimited(|meter| deepen(self, depth, meter))
    }

    /// [`perft`](Self::perft) under a budget: the units of [`turn_paths_within`](Self::turn_paths_within)
    /// for every roll of every position before the last level.
    pub fn perft_within(&self, depth: u32, budget: &mut Budget) -> Outcome<u64> {
        Meter::run(budget, |meter| deepen(self, depth, meter))
    }
}

/// Tries each smaller depth first, on a copy of the meter.
///
/// A deeper count costs at least as much, so one that cannot be paid for is refused before the recursion
/// gets deep enough to trouble the stack. Each position has 56 rolls, so the trials add little.
fn deepen(position: &Position, depth: u32, meter: &mut Meter) -> Result<u64, OverBudget> {
    if depth == 0 {
        return Ok(1);
    }
    for trial in 1..depth {
        if count(position, trial, &mut { *meter })? == 0 {
            // Every line has ended in a king capture, so no greater depth costs or counts more.
            return count(position, trial, meter);
        }
    }
    count(position, depth, meter)
}

/// No sum overflows, because each turn counted has cost a unit of the meter.
fn count(position: &Position, depth: u32, meter: &mut Meter) -> Result<u64, OverBudget> {
    if !position.dice.is_empty() {
        return count_rolled(position, depth, meter);
    }
    Roll::ALL.iter().map(|roll| count_rolled(&position.with_dice(roll.dice()), depth, meter)).sum()
}

fn count_rolled(position: &Position, depth: u32, meter: &mut Meter) -> Result<u64, OverBudget> {
    let census = Census::metered(&Node::new(position), meter)?;
    if depth == 1 {
        return Ok(census.turns().max(1));
    }
    if census.turns() == 0 {
        return count(&position.end_turn(), depth - 1, meter);
    }
    let mut nodes = 0;
    let summary = position.visit(Some(&census), |turn| {
        let Some(next) = turn.next_position() else { return Continue(()) };
        let Ok(below) = count(&next, depth - 1, meter) else { return Break(()) };
        nodes += below;
        Continue(())
    });
    if summary.stopped_early() { Err(OverBudget) } else { Ok(nodes) }
}
