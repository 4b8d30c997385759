//! Shortcut: finding the floor without walking the whole turn.
//!
//! A die that the roll's class drops can never be spent: the mover has no such piece and too few Pawn
//! dice to promote to one first. The number of such dice bounds the floor from below, and the probe stops
//! at the first path that meets the bound, which is usually the first path that it tries. Below the first move,
//! counting the paths is quicker than playing them.

use std::ops::ControlFlow::{Break, Continue};

use super::census::Census;
use crate::generator::{ANYWHERE, Node};

/// The fewest dice that any path from `node` leaves.
pub(crate) fn floor(node: &Node) -> usize {
    let usable = node.position.usable_dice(node.position.dice);
    fewest_left(node, node.dice_left() - usable.len())
}

/// Whether a path from `node` reaches the `floor` of the turn that it is part of.
pub(crate) fn reaches(node: &Node, floor: usize) -> bool {
    fewest_left(node, floor) == floor
}

/// The fewest dice that any path leaves, given that none leaves fewer than `bound`.
fn fewest_left(node: &Node, bound: usize) -> usize {
    let mut fewest = node.dice_left();
    if fewest > bound && fewest < 3 {
        return Census::of(node).floor().unwrap_or(fewest);
    }
    if fewest > bound {
        let _ = node.steps(ANYWHERE, |step| {
            if let Some(next) = node.play(step) {
                fewest = fewest.min(if node.captures_king(step) {
                    next.dice_left()
                } else {
                    fewest_left(&next, bound)
                });
            }
            if fewest == bound { Break(()) } else { Continue(()) }
        });
    }
    fewest
}
