//! What an evaluator can read from a board (section 7 of the specification).

use crate::attacks::{attacks, east, west};
use crate::square::squares;
use crate::{Color, KindSet, PieceKind, PiecePrices, Position, Square, SquareSet};

impl Position {
    /// The kinds of the pieces of `attacker` that attack `square`, whatever stands there. A queen counts
    /// only as a queen.
    pub fn attacker_types(&self, square: Square, attacker: Color) -> KindSet {
        let posts = |kind| attacks(!attacker, kind, square, self.board.occupied());
        let attacks_square = |&kind: &PieceKind| posts(kind) & self.board.pieces(attacker, kind) != 0;
        PieceKind::ALL.into_iter().filter(attacks_square).collect()
    }

    /// The material of `color` less the enemy's, at the [standard prices](PiecePrices::STANDARD).
    #[inline]
    pub fn material(&self, color: Color) -> i64 {
        PiecePrices::STANDARD.material(self, color)
    }

    /// The pawns of `color` with no enemy pawn on a rank ahead, on their own or an adjacent file. Doubled
    /// pawns each count.
    pub fn passed_pawns(&self, color: Color) -> SquareSet {
        let enemies = self.board.pieces(!color, PieceKind::Pawn);
        let guards = enemies | east(enemies) | west(enemies);
        let guarded = (0..7).fold(0, |guarded, _| (!color).forward(guarded | guards));
        SquareSet::from_bits(self.board.pieces(color, PieceKind::Pawn) & !guarded)
    }

    /// How many ranks the furthest passed pawn of `color` is from its back rank; 0 if there is none.
    pub fn highest_passed_rank(&self, color: Color) -> u8 {
        let distance = |pawn: Square| if color == Color::White { pawn.rank() } else { 7 - pawn.rank() };
        self.passed_pawns(color).iter().map(distance).max().unwrap_or(0)
    }

    /// The pieces of `color`, kings aside, that an enemy piece attacks and no own piece does. X-rays, dice
    /// and en passant play no part.
    pub fn hanging_pieces(&self, color: Color) -> SquareSet {
        let pieces = self.board.color(color) & !self.board.kind(PieceKind::King);
        SquareSet::from_bits(pieces & self.attacked_by(!color) & !self.attacked_by(color))
    }

    fn attacked_by(&self, color: Color) -> u64 {
        let mut attacked = 0;
        for kind in PieceKind::ALL {
            for from in squares(self.board.pieces(color, kind)) {
                attacked |= attacks(color, kind, from, self.board.occupied());
            }
        }
        attacked
    }
}
