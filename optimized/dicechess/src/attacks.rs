//! Attack look-ups on raw bitboards. Nothing else in the crate names `cozy_chess`.

use cozy_chess::{
    BitBoard, get_between_rays, get_bishop_rays, get_king_moves, get_knight_moves, get_rook_rays,
};
#[cfg(not(target_family = "wasm"))]
use cozy_chess::{get_bishop_moves, get_rook_moves};

#[cfg(target_family = "wasm")]
use self::computed::{get_bishop_moves, get_rook_moves};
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

/// Sliding attacks with no table, for WebAssembly, which is downloaded. The library's table has 700 kB, and is a
/// constant, so that every unit of compilation that reads it holds a copy.
#[cfg(any(target_family = "wasm", test))]
mod computed {
    use cozy_chess::{BitBoard, Square, get_bishop_rays};

    use super::FILE_A;

    const LONG_DIAGONAL: u64 = 0x8040_2010_0804_0201;

    /// By "obstruction difference": a subtraction borrows from the nearest blocker below to the nearest above.
    #[inline]
    fn along(line: u64, square: Square, blockers: BitBoard) -> u64 {
        let bit = 1 << square as u32;
        let line = line & !bit;
        let (below, above) = (line & blockers.0 & (bit - 1), line & blockers.0 & !(bit - 1));
        line & (above ^ above.wrapping_sub(1 << (below | 1).ilog2()))
    }

    #[inline]
    pub(super) fn get_rook_moves(square: Square, blockers: BitBoard) -> BitBoard {
        let (file, rank) = (FILE_A << (square as u32 & 7), 0xFF << (square as u32 & 56));
        BitBoard(along(file, square, blockers) | along(rank, square, blockers))
    }

    #[inline]
    pub(super) fn get_bishop_moves(square: Square, blockers: BitBoard) -> BitBoard {
        let (file, rank) = (square as u32 & 7, square as u32 >> 3);
        let rising = LONG_DIAGONAL << (8 * rank.saturating_sub(file)) >> (8 * file.saturating_sub(rank));
        let falling = get_bishop_rays(square).0 & !rising;
        BitBoard(along(rising, square, blockers) | along(falling, square, blockers))
    }

    #[test]
    fn they_equal_the_table_for_every_set_of_blockers() {
        for square in Square::ALL {
            for on_rays in cozy_chess::get_rook_rays(square).iter_subsets() {
                let blockers = on_rays | !cozy_chess::get_rook_rays(square);
                assert_eq!(get_rook_moves(square, blockers), cozy_chess::get_rook_moves(square, blockers));
            }
            for on_rays in get_bishop_rays(square).iter_subsets() {
                let blockers = on_rays | !get_bishop_rays(square);
                assert_eq!(
                    get_bishop_moves(square, blockers),
                    cozy_chess::get_bishop_moves(square, blockers)
                );
            }
        }
    }
}
