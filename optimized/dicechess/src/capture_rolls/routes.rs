//! The hunter moves twice or three times.
//!
//! With two moves it goes by way of a **post**, a square that would attack the king on an empty board. One
//! helping move can take one own piece off that route: before the hunter starts, or, if the piece stands
//! between the post and the king, while the hunter is on the post.
//!
//! With three moves it gets no help, and the squares that it empties on its way can be taken as still
//! occupied: a slider that crosses a square on which it has stood had a shorter route from there, and a
//! pawn never comes back.

use super::occupancy::{Occupancy, but_lowest};
use super::sets::holding;
use crate::PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use crate::attacks::{attacks, between, east, west};
use crate::square::squares;
use crate::{Color, Square};

/// The rolls with which a piece captures `king` on its second or third move, perhaps less some `known` ones.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn rolls(occupancy: Occupancy, king: Square, known: u64) -> u64 {
    of_pawns(occupancy, king)
        | of_pieces(occupancy, Knight, king, known)
        | of_pieces(occupancy, Bishop, king, known)
        | of_pieces(occupancy, Rook, king, known)
        | of_pieces(occupancy, Queen, king, known)
        | of_pieces(occupancy, King, king, known)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn of_pieces(occupancy: Occupancy, kind: PieceKind, king: Square, known: u64) -> u64 {
    let (hunters, twice) = (occupancy.pieces(kind), holding([kind, kind]));
    if hunters == 0 || twice & !known == 0 {
        return 0;
    }
    let (posts, mut reached) = (occupancy.posts(kind, king), 0);
    let (open_posts, screened_posts) = (posts & !occupancy.own, occupancy.through_own(kind, king, posts));
    let mut rolls = 0;
    for from in squares(hunters) {
        let attacked = occupancy.posts(kind, from);
        if attacked & open_posts != 0 {
            return twice;
        }
        reached |= attacked & !occupancy.own;
        for post in squares(attacked & screened_posts | occupancy.through_own(kind, from, attacked) & posts) {
            let way = between(from, post) | post.bit() & occupancy.own;
            if let Some(helper) = (Route { from, post, way, line: between(post, king) }).helper(occupancy) {
                rolls |= holding([kind, kind, helper]);
            }
        }
    }
    let in_three =
        holding([kind; 3]) & !known != 0 && attacks_any(kind, open_posts, occupancy.occupied(), reached);
    rolls | if in_three { holding([kind; 3]) } else { 0 }
}

/// Whether a `kind` other than the pawn would attack one of `targets` from one of `origins`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn attacks_any(kind: PieceKind, origins: u64, occupied: u64, targets: u64) -> bool {
    let beside = east(origins) | west(origins);
    let attacked = match kind {
        Knight => {
            let two_away = east(east(origins)) | west(west(origins));
            beside << 16 | beside >> 16 | two_away << 8 | two_away >> 8
        }
        King => beside | (beside | origins) << 8 | (beside | origins) >> 8,
        _ => {
            let mut attacked = 0;
            for from in squares(origins) {
                attacked |= attacks(Color::White, kind, from, occupied);
            }
            attacked
        }
    };
    attacked & targets != 0
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn of_pawns(occupancy: Occupancy, king: Square) -> u64 {
    let (pawns, posts, them) = (occupancy.pieces(Pawn), occupancy.posts(Pawn, king), !occupancy.us);
    let reached = occupancy.pawn_destinations(pawns);
    if reached & posts != 0 {
        return holding([Pawn; 2]);
    }
    let mut rolls = if occupancy.pawn_destinations(reached) & posts != 0 { holding([Pawn; 3]) } else { 0 };
    // Only a push can be helped: a capture needs an enemy on the post, and nothing else.
    let origins = |posts| them.forward(posts | them.forward(posts & occupancy.us.rank(4)));
    if origins(posts) & pawns != 0 {
        for post in squares(posts) {
            for from in squares(origins(post.bit()) & pawns) {
                let route = Route { from, post, way: between(from, post) | post.bit(), line: 0 };
                if let Some(helper) = route.helper(occupancy) {
                    rolls |= holding([Pawn, Pawn, helper]);
                }
            }
        }
    }
    rolls
}

/// Two moves of the hunter.
#[derive(Clone, Copy)]
pub(super) struct Route {
    pub(super) from: Square,
    pub(super) post: Square,
    /// The squares that must be empty for the first move.
    pub(super) way: u64,
    /// The squares between the post and the king.
    pub(super) line: u64,
}

impl Route {
    /// The kind of the only piece that blocks the route, if one move of it lets the hunter through.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn helper(self, occupancy: Occupancy) -> Option<PieceKind> {
        let blockers = (self.way | self.line) & occupancy.occupied() & !self.from.bit();
        if (but_lowest(blockers) != 0) | (blockers & occupancy.own == 0) {
            return None;
        }
        self.cleared_by(occupancy, Square::lowest(blockers))
    }

    #[inline]
    fn cleared_by(self, occupancy: Occupancy, blocker: Square) -> Option<PieceKind> {
        let kind = occupancy.kind_on(blocker);
        let clears = occupancy.can_leave(kind, blocker, self.way | self.post.bit() | self.line)
            || blocker.bit() & self.way == 0
                && occupancy.after(self.from, self.post).can_leave(kind, blocker, self.line);
        clears.then_some(kind)
    }
}
