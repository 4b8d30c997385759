//! What can be read off a board without playing a move (section 7).

use super::attacks::attacks;
use super::board::{Board, Piece, Side, Square, ascending, includes};

/// Bit (face - 1) for each type that attacks the square.
pub fn attacker_types(board: &Board, square: Square, attacker: Side) -> u8 {
    let attacking = Piece::ALL.into_iter().filter(|&piece| type_attacks(board, attacker, piece, square));
    attacking.fold(0, |mask, piece| mask | type_bit(piece))
}

/// Whatever stands on the square, and with no x-rays, dice or en passant.
fn type_attacks(board: &Board, side: Side, piece: Piece, square: Square) -> bool {
    let mut origins = ascending(board.pieces(side, piece));
    origins.any(|from| includes(attacks(side, piece, from, board.occupied()), square))
}

/// A queen sets only its own.
fn type_bit(piece: Piece) -> u8 {
    1 << (piece.face() - 1)
}

/// How many of the 216 rolls show one of these types.
pub fn rolls_showing(mask: u8) -> u32 {
    216 - (6 - mask.count_ones()).pow(3)
}

pub fn material(board: &Board, side: Side) -> i64 {
    own_material(board, side) - own_material(board, side.opponent())
}

fn own_material(board: &Board, side: Side) -> i64 {
    Piece::ALL.into_iter().map(|piece| worth(piece) * i64::from(board.pieces(side, piece).count_ones())).sum()
}

fn worth(piece: Piece) -> i64 {
    match piece {
        Piece::Pawn => 100,
        Piece::Knight | Piece::Bishop => 300,
        Piece::Rook => 500,
        Piece::Queen => 900,
        Piece::King => 10_000,
    }
}

/// Ascending. Only enemy pawns stop a pawn, so doubled pawns each count.
pub fn passed_pawns(board: &Board, side: Side) -> Vec<Square> {
    let enemies = board.pieces(side.opponent(), Piece::Pawn);
    let is_passed = |&pawn: &Square| !ascending(enemies).any(|enemy| stops(side, pawn, enemy));
    ascending(board.pieces(side, Piece::Pawn)).filter(is_passed).collect()
}

fn stops(side: Side, pawn: Square, enemy: Square) -> bool {
    let is_ahead = distance_from_back_rank(side, enemy) > distance_from_back_rank(side, pawn);
    let on_own_or_adjacent_file = (enemy % 8).abs_diff(pawn % 8) <= 1;
    is_ahead && on_own_or_adjacent_file
}

pub fn passed_max_rank(board: &Board, side: Side) -> u8 {
    passed_pawns(board, side).into_iter().map(|pawn| distance_from_back_rank(side, pawn)).max().unwrap_or(0)
}

fn distance_from_back_rank(side: Side, square: Square) -> u8 {
    (square / 8).abs_diff(side.back_rank(0) / 8)
}

/// Ascending.
pub fn hanging(board: &Board, side: Side) -> Vec<Square> {
    ascending(board.all(side)).filter(|&square| hangs(board, side, square)).collect()
}

fn hangs(board: &Board, side: Side, square: Square) -> bool {
    let is_king = board.has(side, Piece::King, square);
    let is_attacked = attacker_types(board, square, side.opponent()) != 0;
    let is_defended = attacker_types(board, square, side) != 0;
    !is_king && is_attacked && !is_defended
}
