//! Facts about a position that an evaluator may use (section 7).

use crate::board::{Color, Kind, Piece, Square, file_of, rank_of, square_name, step};
use crate::generator::{ALL_WAYS, DIAGONALS, KNIGHT_JUMPS, STRAIGHTS};
use crate::position::Position;
use crate::rolls::rolls;

/// Bit (face - 1) is set if a piece of that type and of the attacker's colour attacks the square, whatever
/// stands there. `None` if `square` is not the name of a square.
pub fn attacker_types(position: &Position, square: &str, attacker: Color) -> Option<u8> {
    let square = (0..64).find(|&index| square_name(index) == square)?;
    Some(attackers(position, square, attacker))
}

/// How many of the 216 rolls show at least one of the types in a mask from [`attacker_types`].
pub fn rolls_showing(mask: u8) -> u32 {
    let mut total = 0;
    for roll in rolls() {
        if roll.dice.iter().any(|&die| mask & bit(die) != 0) {
            total += roll.weight;
        }
    }
    total
}

fn bit(kind: Kind) -> u8 {
    1 << (kind as u8 - 1)
}

fn attackers(position: &Position, square: Square, color: Color) -> u8 {
    let mut mask = 0;
    for from in 0..64 {
        if let Some(piece) = position.board[from]
            && piece.color == color
            && attacks(position, piece, from, square)
        {
            mask |= bit(piece.kind);
        }
    }
    mask
}

fn attacks(position: &Position, piece: Piece, from: Square, square: Square) -> bool {
    let pawn_captures = [(-1, piece.color.forward()), (1, piece.color.forward())];
    let (directions, reach): (&[(i8, i8)], i8) = match piece.kind {
        Kind::Pawn => (&pawn_captures, 1),
        Kind::Knight => (&KNIGHT_JUMPS, 1),
        Kind::Bishop => (&DIAGONALS, 7),
        Kind::Rook => (&STRAIGHTS, 7),
        Kind::Queen => (&ALL_WAYS, 7),
        Kind::King => (&ALL_WAYS, 1),
    };
    for &(files, ranks) in directions {
        for distance in 1..=reach {
            let Some(to) = step(from, files * distance, ranks * distance) else { break };
            if to == square {
                return true;
            }
            if position.board[to].is_some() {
                break;
            }
        }
    }
    false
}

/// The worth of this colour's pieces, minus that of the enemy's. It is not clamped.
pub fn material(position: &Position, color: Color) -> i64 {
    let mut total = 0;
    for piece in position.board.iter().flatten() {
        let worth = match piece.kind {
            Kind::Pawn => 100,
            Kind::Knight | Kind::Bishop => 300,
            Kind::Rook => 500,
            Kind::Queen => 900,
            Kind::King => 10_000,
        };
        total += if piece.color == color { worth } else { -worth };
    }
    total
}

/// The squares of this colour's pawns that have no enemy pawn ahead on their own or an adjacent file,
/// ascending.
pub fn passed_pawns(position: &Position, color: Color) -> Vec<String> {
    (0..64).filter(|&square| is_passed_pawn(position, color, square)).map(square_name).collect()
}

/// The greatest distance of a passed pawn from its side's back rank; 0 if there is none.
pub fn passed_max_rank(position: &Position, color: Color) -> u8 {
    let mut highest = 0;
    for square in 0..64 {
        if is_passed_pawn(position, color, square) {
            highest = highest.max(distance_from_back_rank(color, square));
        }
    }
    highest
}

fn distance_from_back_rank(color: Color, square: Square) -> u8 {
    rank_of(square).abs_diff(color.nth_rank(1))
}

fn is_passed_pawn(position: &Position, color: Color, square: Square) -> bool {
    let stops_it = |other: Square| {
        position.has_at(color.opponent(), Kind::Pawn, other)
            && file_of(other).abs_diff(file_of(square)) <= 1
            && distance_from_back_rank(color, other) > distance_from_back_rank(color, square)
    };
    position.has_at(color, Kind::Pawn, square) && !(0..64).any(stops_it)
}

/// The squares of this colour's pieces, kings apart, that an enemy piece attacks and no own piece does,
/// ascending.
pub fn hanging_pieces(position: &Position, color: Color) -> Vec<String> {
    let mut hanging = Vec::new();
    for square in 0..64 {
        if let Some(piece) = position.board[square]
            && piece.color == color
            && piece.kind != Kind::King
            && attackers(position, square, color.opponent()) != 0
            && attackers(position, square, color) == 0
        {
            hanging.push(square_name(square));
        }
    }
    hanging
}
