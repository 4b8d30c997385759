//! The position after an action. Faults can offer any pair of squares, so nothing here assumes a legal one.

use crate::Fault::{self, *};
use crate::context::Context;
use crate::options;
use crate::position::{Action, Code, Colour, EMPTY, Kind, PIECES, Position, Square};

fn is_a(code: Code, kind: Kind) -> bool {
    PIECES.contains(&code) && Kind::of(code) == kind
}

fn count(context: &Context, counter: u32, unbounded: Fault, in_a_byte: Fault) -> u32 {
    let next = counter.saturating_add(1);
    let next = context.unless(unbounded, next.min(9999), next);
    context.unless(in_a_byte, next, next % 256)
}

fn next_clock(context: &Context, position: &Position) -> u32 {
    count(context, position.clock, ClockPasses9999, ClockInAByte)
}

fn next_ply(context: &Context, position: &Position) -> u32 {
    count(context, position.ply, PlyPasses9999, PlyInAByte)
}

pub fn after_move(context: &Context, position: &Position, action: Action) -> Position {
    let (piece, victim) = (position.at(action.from), position.at(action.to));
    let mut next = *position;
    next.put(action.from, EMPTY);
    next.put(action.to, piece);
    next.side = position.side.map(Colour::other);
    next.king_fell = is_a(victim, Kind::King);
    if context.clock_matters {
        let resets = if victim == EMPTY {
            is_a(piece, Kind::Pawn) && context.has(PawnMoveResetsClock)
        } else {
            !(context.has(CaptureKeepsClock) || is_a(piece, Kind::Cannon) && context.has(JumpKeepsClock))
        };
        next.clock = if resets { 0 } else { next_clock(context, position) };
    }
    if context.ply_matters {
        next.ply = next_ply(context, position);
    }
    next
}

pub fn after_flip(context: &Context, position: &Position, square: Square, piece: Code) -> Position {
    let mut next = *position;
    next.put(square, piece);
    if position.hidden(piece) > 0 && !context.has(FlipKeepsPool) {
        next.pool[usize::from(piece)] -= 1;
    }
    let not_revealed = Colour::of(piece).other();
    next.side = Some(match position.side {
        Some(side) => context.unless(EveryFlipSetsColours, side.other(), not_revealed),
        None if context.has(FirstFlipGivesOtherColour) => not_revealed.other(),
        None => context.unless(FirstPlayerIsRed, not_revealed, Colour::Black),
    });
    next.king_fell = false;
    if context.clock_matters {
        if options::flip_resets_clock(context) {
            next.clock = 0;
        } else if !context.has(FlipFreezesClock) {
            next.clock = next_clock(context, position);
        }
    }
    if context.ply_matters && !context.has(FlipIsNoPly) {
        next.ply = next_ply(context, position);
    }
    next
}
