//! The candidate micro-moves of a position, in the order of section 3.

use crate::board::{KINDS, Kind, Square, rank_of, step};
use crate::moves::{Effect, Move, captures_king};
use crate::position::{CASTLINGS, Position};

// Directions, as (files, ranks).
pub(crate) const KNIGHT_JUMPS: [(i8, i8); 8] =
    [(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)];
pub(crate) const DIAGONALS: [(i8, i8); 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
pub(crate) const STRAIGHTS: [(i8, i8); 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];
pub(crate) const ALL_WAYS: [(i8, i8); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// `path` holds the micro-moves of this turn that led to `position`. Strict en passant depends on them.
pub(crate) fn candidates(position: &Position, path: &[Move]) -> Vec<Move> {
    let mut moves = Vec::new();
    for kind in KINDS {
        if !position.dice.contains(&kind) {
            continue;
        }
        for from in 0..64 {
            if !position.has_at(position.side, kind, from) {
                continue;
            }
            match kind {
                Kind::Pawn => add_pawn_moves(&mut moves, position, from, path),
                Kind::Knight => add_piece_moves(&mut moves, position, kind, from, &KNIGHT_JUMPS, 1),
                Kind::Bishop => add_piece_moves(&mut moves, position, kind, from, &DIAGONALS, 7),
                Kind::Rook => add_piece_moves(&mut moves, position, kind, from, &STRAIGHTS, 7),
                Kind::Queen => add_piece_moves(&mut moves, position, kind, from, &ALL_WAYS, 7),
                Kind::King => add_piece_moves(&mut moves, position, kind, from, &ALL_WAYS, 1),
            }
        }
        if kind == Kind::King {
            add_castlings(&mut moves, position);
        }
    }
    moves
}

fn add_pawn_moves(moves: &mut Vec<Move>, position: &Position, from: Square, path: &[Move]) {
    let color = position.side;
    let forward = color.forward();

    if let Some(to) = step(from, 0, forward)
        && position.board[to].is_none()
    {
        add_pawn_move(moves, position, from, to);
        if rank_of(from) == color.nth_rank(2)
            && let Some(to) = step(to, 0, forward)
            && position.board[to].is_none()
        {
            moves.push(Move { kind: Kind::Pawn, from, to, effect: Effect::DoublePush });
        }
    }

    // Ordinary captures go towards the h-file first.
    for files in [1, -1] {
        if let Some(to) = step(from, files, forward)
            && position.board[to].is_some_and(|piece| piece.color != color)
        {
            add_pawn_move(moves, position, from, to);
        }
    }

    // Strict en passant. No enemy target appears during a turn, so a pawn that attacks one now and has not
    // moved attacked it when the turn started. So the path stands in for the eligible set of section 3.
    let has_moved = path.iter().any(|mv| mv.to == from);
    // These captures go by target ascending, which is towards the a-file first.
    for files in [-1, 1] {
        if let Some(to) = step(from, files, forward)
            && !has_moved
            && position.targets[to]
            && rank_of(to) == color.nth_rank(6)
            && position.board[to].is_none()
        {
            moves.push(Move { kind: Kind::Pawn, from, to, effect: Effect::EnPassant });
        }
    }
}

/// A single push or an ordinary capture. On the last rank it is four moves, unless it captures a king.
fn add_pawn_move(moves: &mut Vec<Move>, position: &Position, from: Square, to: Square) {
    if rank_of(to) == position.side.nth_rank(8) && !captures_king(position, to) {
        for promoted in [Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight] {
            moves.push(Move { kind: Kind::Pawn, from, to, effect: Effect::Promotion(promoted) });
        }
    } else {
        moves.push(Move { kind: Kind::Pawn, from, to, effect: Effect::Plain });
    }
}

/// The moves of a piece that takes up to `reach` steps in one of `directions`, by destination ascending.
fn add_piece_moves(
    moves: &mut Vec<Move>,
    position: &Position,
    kind: Kind,
    from: Square,
    directions: &[(i8, i8)],
    reach: i8,
) {
    let first = moves.len();
    for &(files, ranks) in directions {
        for distance in 1..=reach {
            let Some(to) = step(from, files * distance, ranks * distance) else { break };
            let occupant = position.board[to];
            if occupant.is_none_or(|piece| piece.color != position.side) {
                moves.push(Move { kind, from, to, effect: Effect::Plain });
            }
            if occupant.is_some() {
                break;
            }
        }
    }
    moves[first..].sort_by_key(|mv| mv.to);
}

/// Without a Rook die, castling is still a candidate and costs a unit (section 5).
fn add_castlings(moves: &mut Vec<Move>, position: &Position) {
    for (right, castling) in CASTLINGS.iter().enumerate() {
        let (from, corner) = (castling.king_from, castling.corner);
        let between = &position.board[from.min(corner) + 1..from.max(corner)];
        if castling.color == position.side
            && position.rights[right]
            && position.has_at(position.side, Kind::King, from)
            && position.has_at(position.side, Kind::Rook, corner)
            && between.iter().all(|cell| cell.is_none())
        {
            moves.push(Move {
                kind: Kind::King,
                from,
                to: castling.king_to,
                effect: Effect::Castling(right),
            });
        }
    }
}
