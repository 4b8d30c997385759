//! Shortcut: ruling out a king capture with the last two dice by looking back from the king.
//!
//! The test may say "perhaps" wrongly, but never "no". With one die, a piece of its kind must attack a
//! king already. With two, a capture that is not there already must be made possible by the first move,
//! which can do so in only these ways:
//!
//! 1. it brings the capturing piece to a square that attacks the king, so both dice are of one kind;
//! 2. it takes its own piece off the line between a slider and the king;
//! 3. it captures en passant, the one move that empties a square that it did not start from;
//! 4. it promotes, and the new piece captures.
//!
//! Castling would spend both dice. For 1, the squares that attack the king are looked up with the piece
//! still on its origin: if it hides one of them, it attacks the king already.

use crate::PieceKind;
use crate::attacks::{attacks, pawn_attacks};
use crate::generator::Node;
use crate::square::squares;

/// False only if no path from `node` captures a king.
#[inline]
pub(super) fn may_capture_king(node: &Node) -> bool {
    let dice = node.position.dice;
    if dice.len() == 3 {
        return node.enemy_kings() != 0;
    }
    dice.distinct().any(|kind| may_capture_with(node, kind, dice.other_than(kind)))
}

/// Whether a `kind` might capture a king, at once or after a move with the `other` die.
#[inline]
fn may_capture_with(node: &Node, kind: PieceKind, other: Option<PieceKind>) -> bool {
    let us = node.position.side;
    let (movers, mut blockers) = (node.own(kind), node.position.board.occupied());
    if let Some(other) = other.filter(|&other| other != kind) {
        if other == PieceKind::Pawn && node.own(other) & (node.eligible | us.rank(7)) != 0 {
            return true;
        }
        blockers &= !node.own(other);
    }
    let attack_posts =
        squares(node.enemy_kings()).fold(0, |posts, king| posts | attacks(!us, kind, king, blockers));
    if attack_posts & movers != 0 {
        return true;
    }
    if other != Some(kind) {
        return false;
    }
    if kind == PieceKind::Pawn {
        let ahead = us.forward(movers);
        return (ahead | us.forward(ahead) | pawn_attacks(us, movers)) & attack_posts != 0;
    }
    squares(movers).any(|from| node.destinations(kind, from) & attack_posts != 0)
}
