//! Counting lines of play.

use crate::Fault::*;
use crate::context::{Context, check_size};
use crate::position::{Code, Position};
use crate::refusal::{Refusal, Result};
use crate::rules::STANDARD;
use crate::{actions, play};

/// `depth` must be positive.
pub fn perft(context: &Context, position: &Position, depth: u64) -> Result<u64> {
    // The last ply is counted without being played.
    check_size(position, depth, depth - 1)?;
    count(context, position, depth)
}

fn count(context: &Context, position: &Position, depth: u64) -> Result<u64> {
    let is_drawn = position.clock >= STANDARD.draw_plies || position.ply >= STANDARD.max_plies;
    let is_eliminated =
        || position.tiles != 0 && position.side.is_some_and(|side| position.alive_of(side) == 0);
    if is_drawn && context.has(PerftStopsAtDraws) || context.has_if(PerftStopsAtElimination, is_eliminated) {
        return Ok(0);
    }
    let actions = actions::all(context, position);
    if actions.is_empty() {
        return Ok(context.has(PerftCountsDeadEnds).into());
    }
    context.visit(actions.len() as u64)?;
    let flips = actions.iter().filter(|action| action.is_flip()).count() as u64;
    if depth == 1 {
        let per_flip: u64 =
            if flips == 0 { 0 } else { outcomes(context, position).map(|(_, weight)| weight).sum() };
        return Ok(actions.len() as u64 - flips + flips * per_flip);
    }
    let mut nodes = 0u64;
    let mut add = |next: Position, weight: u64| -> Result<()> {
        let below = count(context, &next, depth - 1)?.checked_mul(weight);
        nodes = below.and_then(|below| nodes.checked_add(below)).ok_or(Refusal::TooLarge)?;
        Ok(())
    };
    for action in actions {
        if action.is_flip() {
            for (piece, weight) in outcomes(context, position) {
                add(play::after_flip(context, position, action.from, piece), weight)?;
            }
        } else {
            add(play::after_move(context, position, action), 1)?;
        }
    }
    Ok(nodes)
}

/// The pieces that a flip reveals, and how often each counts.
fn outcomes(context: &Context, position: &Position) -> impl Iterator<Item = (Code, u64)> {
    let letters =
        position.letters().enumerate().take_while(|&(index, _)| index == 0 || !context.has(PerftFlipOnce));
    letters.map(|(_, piece)| (piece, context.unless(PerftFlipPerTile, 1, position.hidden(piece).into())))
}
