//! Section 6's state array.

use crate::Fault::*;
use crate::context::Context;
use crate::position::{Colour, Kind, PIECES, Position, STANDARD_SET, TILE};
use crate::refusal::{Refusal, Result};

pub fn pack(context: &Context, position: &Position, set: [u32; 7]) -> Result<Vec<i64>> {
    if PIECES.into_iter().any(|piece| position.alive(piece) > set[Kind::of(piece) as usize]) {
        return Err(Refusal::InvalidRequest("the set has fewer of a kind than are alive"));
    }
    let mut state = Vec::with_capacity(66);
    state.extend(board(context, position).map(i64::from));

    let player = position.ply % 2;
    let by_colour = u32::from(position.side == Some(Colour::Black));
    state.push(context.unless(StatePlayerByColour, player, by_colour).into());
    let (clock, ply) = (i64::from(position.clock), i64::from(position.ply));
    state.extend(context.unless(StateCountersSwapped, [clock, ply], [ply, clock]));
    state.push(context.unless(StateSizeIs32, position.size(), 32).into());

    let pool: Vec<i64> = PIECES.map(|piece| position.hidden(piece).into()).collect();
    let black_first = [&pool[7..], &pool[..7]].concat();
    state.extend(context.unless(StatePoolBlackFirst, pool, black_first));
    let set = context.unless(StateIgnoresSet, set, STANDARD_SET);
    state.extend(PIECES.map(|piece| {
        let alive = context.unless(StatePoolCountedCaptured, position.alive(piece), position.shown(piece));
        i64::from(set[Kind::of(piece) as usize]) - i64::from(alive)
    }));
    state.extend(colours(context, position));
    Ok(state)
}

fn board(context: &Context, position: &Position) -> [u8; 32] {
    let mut in_rows_of_eight = [0; 32];
    for square in 0..position.size() {
        if let Some(slot) =
            in_rows_of_eight.get_mut(usize::from(square / position.width * 8 + square % position.width))
        {
            *slot = position.at(square);
        }
    }
    let mut board = context.unless(StateRowsOfEight, position.board, in_rows_of_eight);
    let black_first = board.map(|code| if PIECES.contains(&code) { (code + 6) % 14 + 1 } else { code });
    board = context.unless(StateCodesBlackFirst, board, black_first);
    if position.size() < 32 && context.has(StatePaddedWithTiles) {
        board[position.size().into()..].fill(TILE);
    }
    board
}

/// The colours of players 0 and 1.
fn colours(context: &Context, position: &Position) -> [i64; 2] {
    let side = position.side.filter(|&side| side == Colour::Red || !context.has(StateBlackIsUndecided));
    let Some(side) = side else {
        return if position.side.is_none() && context.has(StateUndecidedIsZero) { [0, 0] } else { [-1, -1] };
    };
    let mover = i64::from((side == Colour::Red) != context.has(StateRedIsZero));
    let is_player_zero = position.ply.is_multiple_of(2) || context.has(StateColoursFromMover);
    if is_player_zero { [mover, 1 - mover] } else { [1 - mover, mover] }
}
