//! A board on which plain moves can be tried cheaply.

use crate::attacks::{attacks, pawn_attacks, pawn_pushes};
use crate::board::Board;
use crate::{Color, PieceKind, Position, Square};

/// The occupied squares, after any trial moves, and the board as it was before them.
#[derive(Clone, Copy)]
pub(super) struct Occupancy<'a> {
    board: &'a Board,
    pub(super) us: Color,
    pub(super) own: u64,
    pub(super) enemy: u64,
}

impl<'a> Occupancy<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(position: &'a Position) -> Self {
        let (board, us) = (&position.board, position.side);
        Self { board, us, own: board.color(us), enemy: board.color(!us) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn occupied(self) -> u64 {
        self.own | self.enemy
    }

    /// The mover's pieces of one kind. Not for use after a trial move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pieces(self, kind: PieceKind) -> u64 {
        self.own & self.board.kind(kind)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn kings(self) -> u64 {
        self.enemy & self.board.kind(PieceKind::King)
    }

    /// The kind of a piece that has not moved.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn kind_on(self, square: Square) -> PieceKind {
        self.board.kind_on(square)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn after(self, from: Square, to: Square) -> Self {
        Self { own: self.own & !from.bit() | to.bit(), enemy: self.enemy & !to.bit(), ..self }
    }

    /// The squares from which a `kind` of the mover's would attack `target`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn posts(self, kind: PieceKind, target: Square) -> u64 {
        attacks(!self.us, kind, target, self.occupied())
    }

    /// What a `kind` on `from` would attack without the own pieces among those that it has `attacked`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn through_own(self, kind: PieceKind, from: Square, attacked: u64) -> u64 {
        attacks(self.us, kind, from, self.occupied() & !(attacked & self.own))
    }

    /// Where any of `pawns` can go, other than en passant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pawn_destinations(self, pawns: u64) -> u64 {
        let (single, double) = pawn_pushes(self.us, pawns, self.occupied());
        single | double | pawn_attacks(self.us, pawns) & self.enemy
    }

    /// Where a piece can go, other than by castling or en passant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn destinations(self, kind: PieceKind, from: Square) -> u64 {
        if kind == PieceKind::Pawn {
            self.pawn_destinations(from.bit())
        } else {
            attacks(self.us, kind, from, self.occupied()) & !self.own
        }
    }

    /// Whether a piece can move to a square outside `zone`.
    #[inline]
    pub(super) fn can_leave(self, kind: PieceKind, from: Square, zone: u64) -> bool {
        self.destinations(kind, from) & !zone != 0
    }
}

/// `squares` without its lowest.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn but_lowest(squares: u64) -> u64 {
    squares & squares.wrapping_sub(1)
}
