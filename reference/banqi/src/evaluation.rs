//! Section 5: the two evaluations.

use crate::fraction::Fraction;
use crate::piece::{Color, Kind, Piece};
use crate::position::Position;

/// How a position is valued where a search stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evaluation {
    /// By the base values of the face-up pieces.
    Static,
    /// With a bonus for pieces that few others can stand in for.
    Dynamic,
}

fn base_value(kind: Kind) -> i128 {
    match kind {
        Kind::King => 10,
        Kind::Guard => 8,
        Kind::Elephant => 6,
        Kind::Chariot => 4,
        Kind::Horse => 2,
        Kind::Cannon => 5,
        Kind::Pawn => 1,
    }
}

fn hunts(hunter: Kind, victim: Kind) -> bool {
    hunter.can_capture(victim) && (hunter, victim) != (Kind::King, Kind::King)
}

impl Position {
    pub(crate) fn evaluate(&self, evaluation: Evaluation) -> Fraction {
        let Some(mover) = self.side else { return Fraction::whole(0) };
        self.total(mover, evaluation).plus(self.total(mover.enemy(), evaluation).negated())
    }

    fn total(&self, color: Color, evaluation: Evaluation) -> Fraction {
        let face_up: Vec<Piece> = self.face_up().filter(|piece| piece.color == color).collect();
        let mut total = Fraction::whole(face_up.iter().map(|piece| base_value(piece.kind)).sum());
        if evaluation == Evaluation::Static {
            return total;
        }
        let alive: Vec<Piece> = self.alive().collect();
        for victim in Kind::ALL {
            let is_hunter = |piece: &&Piece| piece.color == color && hunts(piece.kind, victim);
            let gainers = face_up.iter().filter(is_hunter).count() as i128;
            if gainers > 0 && alive.contains(&Piece { color: color.enemy(), kind: victim }) {
                let hunters = alive.iter().filter(is_hunter).count() as i128;
                total = total.plus(Fraction::new(gainers * 3 * base_value(victim), 10 * hunters));
            }
        }
        total
    }
}
