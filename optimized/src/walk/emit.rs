//! Handing the legal turns to a visitor in canonical order, in constant memory.
//!
//! Knowing the floor in advance lets each turn be emitted as it is found: one walk for the king captures,
//! then one for the rest.
//!
//! Shortcut: the turn is ended once *before* the last micro-move, for all the moves that can be last.
//! The two commute (see `Position::after`), and the dice and eligible pawns no longer matter.

use std::ops::ControlFlow::{self, Continue};

use super::capture;
use crate::generator::Node;
use crate::{Path, PieceKind, Turn};

/// Visits the turns that capture a king.
#[inline]
pub(crate) fn king_captures(
    root: &Node,
    visit: &mut impl FnMut(&Turn) -> ControlFlow<()>,
) -> ControlFlow<()> {
    capture::each(root, Path::PASS, &mut |node, path, step| {
        visit(&Turn::king_capture(path, &node.position.after(node.position.side, step)))
    })
}

/// Visits the other turns through `node`, which has more dice than the `floor`.
pub(crate) fn normal_turns(
    node: &Node,
    path: Path,
    floor: usize,
    visit: &mut impl FnMut(&Turn) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if node.dice_left() == floor + 1 {
        return last_moves(node, path, visit);
    }
    node.steps(
        !node.enemy_kings(),
        #[inline(always)]
        |step| {
            let Some(next) = node.play(step) else { return Continue(()) };
            let path = path.then(step.to_move());
            if next.dice_left() == floor {
                // Castling spends two dice, so it can reach the floor from here.
                return visit(&Turn::ended(path, next.position.end_turn()));
            }
            if next.dice_left() == floor + 1 {
                last_moves(&next, path, visit)
            } else {
                normal_turns(&next, path, floor, visit)
            }
        },
    )
}

#[inline(always)]
fn last_moves(node: &Node, path: Path, visit: &mut impl FnMut(&Turn) -> ControlFlow<()>) -> ControlFlow<()> {
    for kind in node.position.dice.distinct() {
        // One copy per kind takes every choice that depends on it out of the innermost loop.
        match kind {
            PieceKind::Pawn => last_moves_of::<0>(node, path, visit),
            PieceKind::Knight => last_moves_of::<1>(node, path, visit),
            PieceKind::Bishop => last_moves_of::<2>(node, path, visit),
            PieceKind::Rook => last_moves_of::<3>(node, path, visit),
            PieceKind::Queen => last_moves_of::<4>(node, path, visit),
            PieceKind::King => last_moves_of::<5>(node, path, visit),
        }?;
    }
    Continue(())
}

/// `KIND` is an index into [`PieceKind::ALL`].
#[inline(never)]
fn last_moves_of<const KIND: usize>(
    node: &Node,
    path: Path,
    visit: &mut impl FnMut(&Turn) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (us, ended) = (node.position.side, node.position.end_turn());
    node.steps_of(
        PieceKind::ALL[KIND],
        !node.enemy_kings(),
        #[inline(always)]
        |step| {
            // Castling cannot be playable one die above the floor, or the floor would be lower.
            if step.castles() {
                return Continue(());
            }
            visit(&Turn::ended(path.then(step.to_move()), ended.after(us, step)))
        },
    )
}
