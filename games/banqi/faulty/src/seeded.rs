//! Section 6's test positions.

use crate::Fault::*;
use crate::context::Context;
use crate::position::{Code, Colour, Position, Square, squares};
use crate::refusal::{Refusal, Result};

const GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;

fn mix(context: &Context, state: u64) -> u64 {
    let shift = |x: u64, bits: u32| x ^ context.unless(MixShiftsSigned, x >> bits, (x as i64 >> bits) as u64);
    let x = if context.has(MixSkipsIncrement) { state } else { state.wrapping_add(GAMMA) };
    let x = shift(x, 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let x = shift(x, 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    shift(x, 31)
}

/// `count` must be positive.
fn below(context: &Context, seed: u64, counter: u64, count: usize) -> usize {
    if count == 1 {
        return 0;
    }
    let count = count as u64;
    let seed = context.unless(SeedIn32Bits, seed, seed & 0xFFFF_FFFF);
    let mut k = counter + u64::from(!context.has(CounterStartsEarly));
    loop {
        let hash = mix(context, seed ^ k.wrapping_mul(GAMMA));
        if hash >= count.wrapping_neg() % count {
            return (hash % count) as usize;
        }
        k += 1;
    }
}

pub fn test_position(
    context: &Context,
    mut position: Position,
    seed: u64,
    revealed: u64,
) -> Result<Position> {
    let mut tiles: Vec<Square> = squares(position.tiles).collect();
    let mut pool: Vec<Code> = position.pool_pieces().collect();
    if position.side.is_some() || tiles.len() != usize::from(position.size()) {
        return Err(Refusal::InvalidRequest("the board must be full of tiles, with the side -"));
    }
    if revealed > tiles.len().min(pool.len()) as u64 {
        return Err(Refusal::InvalidRequest("more tiles to reveal than there are"));
    }
    let mut colours = Vec::new();
    for turn in 0..revealed {
        let square = tiles.remove(below(context, seed, 3 * turn, tiles.len()));
        let offset = if pool.len() > 1 && context.has(LetterCounterWithoutOffset) { 0 } else { 42 };
        let index = below(context, seed, 7 * turn + offset, pool.len());
        let disturbs_order = turn + 1 < revealed && index + 2 < pool.len();
        let piece = if disturbs_order && context.has(TestPoolSwapRemoved) {
            pool.swap_remove(index)
        } else {
            pool.remove(index)
        };
        position.put(square, piece);
        position.pool[usize::from(piece)] -= 1;
        colours.push(Colour::of(piece));
    }
    if let (Some(&first), Some(&last)) = (colours.first(), colours.last()) {
        let first = context.unless(TestSideFromLastPiece, first, last);
        let first = context.unless(TestSideFromRed, first, Colour::Red);
        let is_first_to_move = revealed.is_multiple_of(2) != context.has(TestSideSwapped);
        position.side = Some(if is_first_to_move { first } else { first.other() });
    }
    position.clock = context.unless(TestClockCountsFlips, 0, revealed as u32);
    position.ply = context.unless(TestPlyZero, revealed as u32, 0);
    Ok(position)
}
