//! Attack look-ups on raw bitboards. Nothing else in the crate names `cozy_chess`.

use cozy_chess::{
    BitBoard, get_between_rays, get_bishop_moves, get_bishop_rays, get_king_moves, get_knight_moves,
    get_rook_moves, get_rook_rays,
};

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
#[cfg_attr(not(debug_assertions), inline(always))]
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

/// The squares that a piece attacks on an empty board.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn range(color: Color, kind: PieceKind, from: Square) -> u64 {
    let square = cozy_chess::Square::index_const(from.index());
    match kind {
        PieceKind::Bishop => get_bishop_rays(square).0,
        PieceKind::Rook => get_rook_rays(square).0,
        PieceKind::Queen => get_bishop_rays(square).0 | get_rook_rays(square).0,
        _ => attacks(color, kind, from, 0),
    }
}

/// The squares strictly between two on a line; none if they are not on one.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn between(a: Square, b: Square) -> u64 {
    get_between_rays(cozy_chess::Square::index_const(a.index()), cozy_chess::Square::index_const(b.index())).0
}

/// `blocker` and the squares behind it, as seen along a line from `from`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn shadow(from: Square, blocker: Square) -> u64 {
    static SHADOWS: [[u64; 64]; 64] = {
        let mut table = [[0; 64]; 64];
        let mut pair = 0;
        while pair < 64 * 64 {
            let (from, blocker): (i32, i32) = (pair / 64, pair % 64);
            let (mut file, mut rank) = (blocker % 8, blocker / 8);
            let (across, up) = ((file - from % 8).signum(), (rank - from / 8).signum());
            while from != blocker && 0 <= file && file < 8 && 0 <= rank && rank < 8 {
                table[from as usize][blocker as usize] |= 1 << (8 * rank + file);
                (file, rank) = (file + across, rank + up);
            }
            pair += 1;
        }
        table
    };
    SHADOWS[from.index()][blocker.index()]
}
