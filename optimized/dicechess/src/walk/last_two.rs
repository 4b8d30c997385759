//! Shortcut: visiting the last two moves of a turn in batches.
//!
//! Ending a turn commutes with a micro-move (see `Position::after`), and only en passant needs what ending
//! it removes. So each move of the die before the last is played and ended as if it were the whole turn,
//! and the [`Sink`] adds the last moves to a batch of these.

use std::ops::ControlFlow::{self, Continue};

use arrayvec::ArrayVec;

use super::sink::Sink;
use crate::cpu::accelerated;
use crate::generator::{ANYWHERE, Node};
use crate::step::Step;
use crate::{Dice, Path, PieceKind, Turn};

/// Enough to spread the cost of a call thinly, in less than a page of stack.
const BATCH: usize = 32;

/// The `dice`, if they are two, a turn must spend both, and no `eligible` pawn can use one.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn pair(dice: Dice, eligible: u64, floor: usize) -> Option<[PieceKind; 2]> {
    match dice.faces().map(PieceKind::from_face) {
        [Some(a), Some(b), None] if floor == 0 && (a != PieceKind::Pawn || eligible == 0) => Some([a, b]),
        _ => None,
    }
}

/// Visits the turns through `node` that spend a [`pair`] and capture no king. Its own dice are ignored.
pub(super) fn visit(node: &Node, path: Path, [a, b]: [PieceKind; 2], sink: &mut dyn Sink) -> ControlFlow<()> {
    accelerated(
        #[cfg_attr(not(debug_assertions), inline(always))]
        move || {
            spend(node, path, a, b, sink)?;
            if a == b {
                return Continue(());
            }
            spend(node, path, b, a, sink)?;
            if [a, b] != [PieceKind::Rook, PieceKind::King] {
                return Continue(());
            }
            node.castling_steps(ANYWHERE, &mut |step| sink.turn(&ended_with(node, path, step)))
        },
    )
}

/// Visits the turns that go on with a move of a `kind`, other than castling, and end with one of a `last`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn spend(node: &Node, path: Path, kind: PieceKind, last: PieceKind, sink: &mut dyn Sink) -> ControlFlow<()> {
    let (us, ended) = (node.position.side, node.position.end_turn());
    let mut batch = ArrayVec::<Turn, BATCH>::new();
    node.steps_but_castling(
        kind,
        !node.enemy_kings(),
        #[cfg_attr(not(debug_assertions), inline(always))]
        |step| {
            if batch.is_full() {
                sink.last_moves(&mut batch, us, last)?;
                batch.clear();
            }
            batch.push(Turn::ended(path.then(step.to_move()), ended.after(us, step)));
            Continue(())
        },
    )?;
    sink.last_moves(&mut batch, us, last)
}

fn ended_with(node: &Node, path: Path, step: Step) -> Turn {
    Turn::ended(path.then(step.to_move()), node.after(step).position.end_turn())
}
