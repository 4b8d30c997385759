//! The hunter moves once: it attacks the king already, or is a slider whose line is cleared first.
//!
//! A plain move takes at most one piece off the line, and only one of the mover's. An enemy blocker has to
//! be captured by a piece that then leaves. So two helping moves can clear:
//!
//! - one own blocker, which leaves at once, or after a move along the line, or once a piece makes way;
//! - one enemy blocker, captured from outside;
//! - two own blockers, which leave in either order;
//! - an own blocker and an enemy one, if the first captures the second.

use super::occupancy::{Occupancy, but_lowest};
use super::sets::holding;
use crate::PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use crate::Square;
use crate::attacks::{attacks, between, range};
use crate::square::squares;

/// The rolls with which a piece captures `king` from where it stands.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn rolls(occupancy: Occupancy, king: Square) -> u64 {
    let mut rolls = 0;
    for kind in [Pawn, Knight, King] {
        if occupancy.posts(kind, king) & occupancy.pieces(kind) != 0 {
            rolls |= holding([kind]);
        }
    }
    let aligned = |kind| range(occupancy.us, kind, king) & occupancy.pieces(kind);
    for from in squares(aligned(Bishop) | aligned(Rook) | aligned(Queen)) {
        let line = between(from, king);
        if but_lowest(but_lowest(line & occupancy.occupied())) == 0 && but_lowest(line & occupancy.enemy) == 0
        {
            rolls |= along(occupancy, from, line);
        }
    }
    rolls
}

/// The rolls with which the slider on `from` captures along a `line` with two blockers at most.
fn along(occupancy: Occupancy, from: Square, line: u64) -> u64 {
    let (hunter, blockers) = (occupancy.kind_on(from), line & occupancy.occupied());
    if blockers == 0 {
        return holding([hunter]);
    }
    if blockers & occupancy.own == 0 {
        return by_capturing(occupancy, hunter, Square::lowest(blockers), line);
    }
    let mut rolls = 0;
    for blocker in squares(blockers & occupancy.own) {
        let (kind, other) = (occupancy.kind_on(blocker), blockers & !blocker.bit());
        let destinations = occupancy.destinations(kind, blocker);
        if other & occupancy.own != 0 {
            let other = Square::lowest(other);
            let second = occupancy.kind_on(other);
            if squares(destinations & !line)
                .any(|to| occupancy.after(blocker, to).can_leave(second, other, line))
            {
                return holding([hunter, kind, second]);
            }
            continue;
        }
        if other == 0 {
            if destinations & !line != 0 {
                return holding([hunter, kind]);
            }
            rolls |= by_making_way(occupancy, hunter, blocker, line | from.bit());
        }
        let stops = destinations & if other == 0 { line } else { other };
        if squares(stops).any(|to| occupancy.after(blocker, to).can_leave(kind, to, line)) {
            rolls |= holding([hunter, kind, kind]);
        }
    }
    rolls
}

/// A piece captures the only `blocker` and leaves. Any but a pawn can go back where it came from.
fn by_capturing(occupancy: Occupancy, hunter: PieceKind, blocker: Square, line: u64) -> u64 {
    let mut rolls = 0;
    for kind in PieceKind::ALL {
        if occupancy.posts(kind, blocker) & occupancy.pieces(kind) != 0
            && (kind != Pawn || occupancy.can_leave(Pawn, blocker, line))
        {
            rolls |= holding([hunter, kind, kind]);
        }
    }
    rolls
}

/// A piece moves away, and the only `blocker` takes its square. The `line` includes the hunter.
fn by_making_way(occupancy: Occupancy, hunter: PieceKind, blocker: Square, line: u64) -> u64 {
    let kind = occupancy.kind_on(blocker);
    let exits = match kind {
        Pawn => occupancy.us.forward(blocker.bit()),
        _ => attacks(occupancy.us, kind, blocker, occupancy.occupied()),
    };
    let mut rolls = 0;
    for exit in squares(exits & occupancy.own & !line) {
        let helper = occupancy.kind_on(exit);
        if occupancy.can_leave(helper, exit, line) {
            rolls |= holding([hunter, kind, helper]);
        }
    }
    rolls
}
