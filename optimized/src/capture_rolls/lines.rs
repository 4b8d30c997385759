//! The hunter moves once: it attacks the king already, or is a slider whose line is cleared first.
//!
//! A plain move takes at most one piece off the line, and only one of the mover's. An enemy blocker has to
//! be captured by a piece that then leaves. So two helping moves can clear:
//!
//! - one own blocker, which leaves at once, or after a move along the line, or once a piece makes way;
//! - one enemy blocker, captured from outside;
//! - two own blockers, which leave in either order;
//! - an own blocker and an enemy one, if the first captures the second.

use super::scene::{Scene, but_lowest};
use super::sets::holding;
use crate::PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use crate::Square;
use crate::attacks::{attacks, between, range};
use crate::square::squares;

/// The rolls with which a piece captures `king` from where it stands.
#[inline(always)]
pub(super) fn rolls(scene: Scene, king: Square) -> u64 {
    let mut rolls = 0;
    for kind in [Pawn, Knight, King] {
        if scene.posts(kind, king) & scene.pieces(kind) != 0 {
            rolls |= holding([kind]);
        }
    }
    let aligned = |kind| range(scene.us, kind, king) & scene.pieces(kind);
    for from in squares(aligned(Bishop) | aligned(Rook) | aligned(Queen)) {
        let line = between(from, king);
        if but_lowest(but_lowest(line & scene.occupied())) == 0 && but_lowest(line & scene.enemy) == 0 {
            rolls |= along(scene, from, line);
        }
    }
    rolls
}

/// The rolls with which the slider on `from` captures along a `line` with two blockers at most.
fn along(scene: Scene, from: Square, line: u64) -> u64 {
    let (hunter, blockers) = (scene.kind_on(from), line & scene.occupied());
    if blockers == 0 {
        return holding([hunter]);
    }
    if blockers & scene.own == 0 {
        return by_capturing(scene, hunter, Square::lowest(blockers), line);
    }
    let mut rolls = 0;
    for blocker in squares(blockers & scene.own) {
        let (kind, other) = (scene.kind_on(blocker), blockers & !blocker.bit());
        let destinations = scene.destinations(kind, blocker);
        if other & scene.own != 0 {
            let other = Square::lowest(other);
            let second = scene.kind_on(other);
            if squares(destinations & !line).any(|to| scene.after(blocker, to).can_leave(second, other, line))
            {
                return holding([hunter, kind, second]);
            }
            continue;
        }
        if other == 0 {
            if destinations & !line != 0 {
                return holding([hunter, kind]);
            }
            rolls |= by_making_way(scene, hunter, blocker, line | from.bit());
        }
        let stops = destinations & if other == 0 { line } else { other };
        if squares(stops).any(|to| scene.after(blocker, to).can_leave(kind, to, line)) {
            rolls |= holding([hunter, kind, kind]);
        }
    }
    rolls
}

/// A piece captures the only `blocker` and leaves. Any but a pawn can go back where it came from.
fn by_capturing(scene: Scene, hunter: PieceKind, blocker: Square, line: u64) -> u64 {
    let mut rolls = 0;
    for kind in PieceKind::ALL {
        if scene.posts(kind, blocker) & scene.pieces(kind) != 0
            && (kind != Pawn || scene.can_leave(Pawn, blocker, line))
        {
            rolls |= holding([hunter, kind, kind]);
        }
    }
    rolls
}

/// A piece moves away, and the only `blocker` takes its square. The `line` includes the hunter.
fn by_making_way(scene: Scene, hunter: PieceKind, blocker: Square, line: u64) -> u64 {
    let kind = scene.kind_on(blocker);
    let exits = match kind {
        Pawn => scene.us.forward(blocker.bit()),
        _ => attacks(scene.us, kind, blocker, scene.occupied()),
    };
    let mut rolls = 0;
    for exit in squares(exits & scene.own & !line) {
        let helper = scene.kind_on(exit);
        if scene.can_leave(helper, exit, line) {
            rolls |= holding([hunter, kind, helper]);
        }
    }
    rolls
}
