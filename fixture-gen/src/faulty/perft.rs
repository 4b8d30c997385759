//! Counting sequences of turns (section 10).

use super::context::Context;
use super::position::Position;
use super::refusal::Refusal;
use super::rolls::sorted_rolls;
use super::turns::{position_after, turns_or_pass};

const MAX_DEPTH: u64 = 4;

pub fn perft(cx: &Context, position: &Position, depth: u64) -> Result<u64, Refusal> {
    if depth == 0 {
        return Err(Refusal::invalid_request("`depth` is 0"));
    }
    if depth > MAX_DEPTH {
        return Err(Refusal::too_large("`depth` is above 4"));
    }
    if position.dice.is_empty() {
        over_all_rolls(cx, position, depth)
    } else {
        over_turns(cx, position, depth)
    }
}

/// Unweighted.
fn over_all_rolls(cx: &Context, position: &Position, depth: u64) -> Result<u64, Refusal> {
    sorted_rolls().map(|roll| over_turns(cx, &Position { dice: roll.dice, ..*position }, depth)).sum()
}

fn over_turns(cx: &Context, rolled: &Position, depth: u64) -> Result<u64, Refusal> {
    let turns = turns_or_pass(cx, rolled)?;
    if depth == 1 {
        return Ok(turns.len() as u64);
    }
    let game_goes_on = turns.iter().filter(|turn| !turn.captures_king);
    game_goes_on.map(|turn| over_all_rolls(cx, &position_after(cx, rolled, turn), depth - 1)).sum()
}
