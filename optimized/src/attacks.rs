//! Attack look-ups on raw bitboards. Nothing else in the crate names `cozy_chess`.

use cozy_chess::{BitBoard, get_bishop_moves, get_king_moves, get_knight_moves, get_rook_moves};

use crate::{Color, PieceKind, Square};

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;

/// `squares` moved one file towards the h-file.
#[inline]
pub(crate) const fn east(squares: u64) -> u64 {
    (squares & !FILE_H) << 1
}

/// `squares` moved one file towards the a-file.
#[inline]
pub(crate) const fn west(squares: u64) -> u64 {
    (squares & !FILE_A) >> 1
}

/// The squares that any of `pawns` attacks.
#[inline]
pub(crate) const fn pawn_attacks(color: Color, pawns: u64) -> u64 {
    let ahead = color.forward(pawns);
    east(ahead) | west(ahead)
}

/// The destinations of the single pushes and of the double pushes of `pawns`.
#[inline]
pub(crate) const fn pawn_pushes(color: Color, pawns: u64, occupied: u64) -> (u64, u64) {
    let single = color.forward(pawns) & !occupied;
    (single, color.forward(single & color.rank(3)) & !occupied)
}

/// The squares that a piece attacks, up to and including the first one `occupied` in each direction.
#[inline(always)]
pub(crate) fn attacks(color: Color, kind: PieceKind, from: Square, occupied: u64) -> u64 {
    let (square, blockers) = (cozy_chess::Square::index_const(from.index()), BitBoard(occupied));
    match kind {
        PieceKind::Pawn => pawn_attacks(color, from.bit()),
        PieceKind::Knight => get_knight_moves(square).0,
        PieceKind::Bishop => get_bishop_moves(square, blockers).0,
        PieceKind::Rook => get_rook_moves(square, blockers).0,
        PieceKind::Queen => get_bishop_moves(square, blockers).0 | get_rook_moves(square, blockers).0,
        PieceKind::King => get_king_moves(square).0,
    }
}
