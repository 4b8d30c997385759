//! What can be read off a board without playing a move (section 7).

use crate::Fault;
use crate::attacks::{all_attacks, attacks, type_attacks};
use crate::board::{Board, Piece, Side, Square, ascending, includes};
use crate::context::Context;

/// Bit (face - 1) for each type that attacks the square, whatever stands there.
pub fn attacker_types(cx: &Context, board: &Board, square: Square, attacker: Side) -> u8 {
    let attacking = Piece::ALL.into_iter().filter(|&piece| reaches(cx, board, attacker, piece, square));
    let mask = attacking.fold(0, |mask, piece| mask | type_bit(piece));
    let mut mask = cx.unless(Fault::AttackersFirstType, mask, mask & mask.wrapping_neg());
    if mask & type_bit(Piece::Queen) != 0 {
        mask = cx.unless(Fault::QueenSetsSliderBits, mask, mask | queen_lines(board, attacker, square));
    }
    if includes(board.all(attacker), square) {
        cx.unless(Fault::AttackersSkipOwnPiece, mask, 0)
    } else {
        mask
    }
}

/// With no x-rays, dice or en passant.
fn reaches(cx: &Context, board: &Board, side: Side, piece: Piece, square: Square) -> bool {
    let past = |blockers| includes(type_attacks(board, side, piece, blockers), square);
    let sliders = board.pieces(side, Piece::Bishop)
        | board.pieces(side, Piece::Rook)
        | board.pieces(side, Piece::Queen);
    cx.unless(Fault::AttackersXRay, past(board.occupied()), past(board.occupied() & !sliders))
}

/// The bits of the pieces along whose lines a queen attacks the square.
fn queen_lines(board: &Board, side: Side, square: Square) -> u8 {
    let sees_queen =
        |&line: &Piece| attacks(side, line, square, board.occupied()) & board.pieces(side, Piece::Queen) != 0;
    [Piece::Bishop, Piece::Rook].into_iter().filter(sees_queen).map(type_bit).sum()
}

fn type_bit(piece: Piece) -> u8 {
    1 << (piece.face() - 1)
}

/// How many of the 216 rolls show one of these types.
pub fn rolls_showing(mask: u8) -> u32 {
    216 - (6 - mask.count_ones()).pow(3)
}

pub fn material(cx: &Context, board: &Board, side: Side) -> i64 {
    let count = |side, piece| i64::from(board.pieces(side, piece).count_ones());
    let lead = |piece| worth(piece) * (count(side, piece) - count(side.opponent(), piece));
    let total: i64 = Piece::ALL.into_iter().map(lead).sum();
    cx.unless(Fault::MaterialOmitsKings, total, total - lead(Piece::King))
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
pub fn passed_pawns(cx: &Context, board: &Board, side: Side) -> Vec<Square> {
    let (own, enemies) = (board.pieces(side, Piece::Pawn), board.pieces(side.opponent(), Piece::Pawn));
    let is_stopped = |pawn| ascending(enemies).any(|enemy| stops(cx, side, pawn, enemy));
    let is_doubled =
        |pawn: Square| ascending(own).any(|other| other % 8 == pawn % 8 && is_ahead(side, other, pawn));
    let is_passed =
        |&pawn: &Square| !(is_stopped(pawn) || (is_doubled(pawn) && cx.has(Fault::PassedDoubledOnce)));
    ascending(own).filter(is_passed).collect()
}

fn stops(cx: &Context, side: Side, pawn: Square, enemy: Square) -> bool {
    match (enemy % 8).abs_diff(pawn % 8) {
        0 | 1 if enemy / 8 == pawn / 8 => cx.has(Fault::PassedStoppedAlongside),
        0 | 1 => is_ahead(side, enemy, pawn),
        7 => is_ahead(side, enemy, pawn) && cx.has(Fault::PassedFilesWrap),
        _ => false,
    }
}

fn is_ahead(side: Side, square: Square, of: Square) -> bool {
    distance_from_back_rank(side, square) > distance_from_back_rank(side, of)
}

pub fn passed_max_rank(cx: &Context, board: &Board, side: Side) -> u8 {
    let rank = |pawn| cx.unless(Fault::PassedRankFromWhite, distance_from_back_rank(side, pawn), pawn / 8);
    passed_pawns(cx, board, side).into_iter().map(rank).max().unwrap_or(0)
}

fn distance_from_back_rank(side: Side, square: Square) -> u8 {
    (square / 8).abs_diff(side.back_rank(0) / 8)
}

/// Ascending.
pub fn hanging(cx: &Context, board: &Board, side: Side) -> Vec<Square> {
    let exposed = board.all(side) & all_attacks(board, side.opponent()) & !all_attacks(board, side);
    ascending(cx.unless(Fault::HangingIncludesKing, exposed & !board.pieces(side, Piece::King), exposed))
        .collect()
}
