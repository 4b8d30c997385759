//! Counting sequences of turns (section 10).

use std::collections::HashMap;

use crate::Fault;
use crate::context::Context;
use crate::position::Position;
use crate::refusal::Refusal;
use crate::rolls::sorted_rolls;
use crate::turns::{position_after, turns_or_pass};

const MAX_DEPTH: u64 = 4;

/// The counts below the positions met so far, by depth. Most turns transpose.
type Counted = HashMap<(Position, u64), u64>;

pub fn perft(cx: &Context, position: &Position, depth: u64) -> Result<u64, Refusal> {
    if depth == 0 {
        return Err(Refusal::invalid_request("`depth` is 0"));
    }
    if depth > MAX_DEPTH {
        return Err(Refusal::too_large("`depth` is above 4"));
    }
    let counted = &mut Counted::new();
    if position.dice.is_empty() || cx.has(Fault::PerftIgnoresDice) {
        over_all_rolls(cx, position, depth, counted)
    } else {
        over_turns(cx, position, depth, counted)
    }
}

/// Unweighted.
fn over_all_rolls(
    cx: &Context,
    position: &Position,
    depth: u64,
    counted: &mut Counted,
) -> Result<u64, Refusal> {
    // No count depends on the clock.
    let key = (Position { clock: 0, ..*position }, depth);
    if let Some(nodes) = counted.get(&key) {
        return Ok(*nodes);
    }
    let mut nodes = 0;
    for roll in sorted_rolls() {
        let of_roll = over_turns(cx, &Position { dice: roll.dice, ..*position }, depth, counted)?;
        nodes += cx.unless(Fault::PerftWeighted, of_roll, of_roll * u64::from(roll.weight));
    }
    counted.insert(key, nodes);
    Ok(nodes)
}

fn over_turns(cx: &Context, rolled: &Position, depth: u64, counted: &mut Counted) -> Result<u64, Refusal> {
    let mut nodes = 0;
    for turn in cx.at_level(depth, || turns_or_pass(cx, rolled))? {
        nodes += if turn.is_empty() && cx.has(Fault::PerftSkipsPass) {
            0
        } else if depth == 1 {
            1
        } else if turn.captures_king {
            cx.unless(Fault::PerftCountsEarlyCapture, 0, 1)
        } else {
            let after = cx.at_level(depth, || position_after(cx, rolled, &turn));
            let targets = cx.unless(Fault::PerftDropsTargets, after.targets, 0);
            over_all_rolls(cx, &Position { targets, ..after }, depth - 1, counted)?
        };
    }
    Ok(nodes)
}
