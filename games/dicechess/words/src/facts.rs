//! Small questions about a position, with answers in the plain forms that both bindings give.

use dicechess_optimized::{Color, PieceKind, Position, Square, SquareSet};
use serde::Serialize;

/// As the protocol's op `features` has them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Features {
    pub material: i64,
    pub passed_pawns: Vec<String>,
    pub passed_max_rank: u8,
    pub hanging: Vec<String>,
}

pub fn features(position: &Position, color: Color) -> Features {
    let names = |squares: SquareSet| squares.iter().map(|square| square.to_string()).collect();
    Features {
        material: position.material(color),
        passed_pawns: names(position.passed_pawns(color)),
        passed_max_rank: position.highest_passed_rank(color),
        hanging: names(position.hanging_pieces(color)),
    }
}

/// The piece's letter, in upper case for White.
pub fn at(position: &Position, square: Square) -> Option<String> {
    position.piece_on(square).map(|(color, kind)| match color {
        Color::White => kind.to_string(),
        Color::Black => kind.to_string().to_lowercase(),
    })
}

/// Whether a side has no king, which is when a search refuses.
pub fn is_over(position: &Position) -> bool {
    !Color::ALL.into_iter().all(|color| has_king(position, color))
}

/// The only side with a king.
pub fn winner(position: &Position) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| has_king(position, color) && !has_king(position, !color))
}

fn has_king(position: &Position, color: Color) -> bool {
    !position.pieces(color, PieceKind::King).is_empty()
}
