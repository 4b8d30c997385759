//! The kinds of micro-move that a port is likely to have a branch for.

use std::fmt;

use crate::board::{Board, Piece};
use crate::path::{Kind, Move};
use crate::position::Wing;

const PIECES: [&str; 6] = ["pawn", "knight", "bishop", "rook", "queen", "king"];
const SPECIALS: [&str; 5] = [
    "short castling",
    "long castling",
    "a double push",
    "en passant towards the a-file",
    "en passant towards the h-file",
];
/// Six quiet moves, six captures and six king captures come first, and then eight promotions.
const FIRST_PROMOTION: usize = 18;
const FIRST_SPECIAL: usize = 26;
const KINDS: usize = FIRST_SPECIAL + SPECIALS.len();

/// A kind of micro-move, as the first, second or third of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MoveClass(usize);

impl MoveClass {
    pub fn all() -> impl Iterator<Item = MoveClass> {
        (0..3 * KINDS).map(MoveClass)
    }

    pub(crate) fn of(candidate: Move, board: &Board, moves_before: usize) -> MoveClass {
        let victim = board.at(candidate.to).map(|(_, piece)| piece);
        let face = |piece: Piece| usize::from(piece.face()) - 1;
        let kind = match candidate.kind {
            Kind::Plain => {
                face(candidate.piece) + victim.map_or(0, |piece| if piece == Piece::King { 12 } else { 6 })
            }
            Kind::Promotion(piece) => FIRST_PROMOTION + face(piece) - 1 + victim.map_or(0, |_| 4),
            Kind::Castling(wing) => FIRST_SPECIAL + usize::from(wing == Wing::Long),
            Kind::DoublePush => FIRST_SPECIAL + 2,
            Kind::EnPassant => FIRST_SPECIAL + 3 + usize::from(candidate.to % 8 > candidate.from % 8),
        };
        MoveClass(KINDS * moves_before + kind)
    }

    pub(crate) fn index(self) -> usize {
        self.0
    }
}

impl fmt::Display for MoveClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 % KINDS {
            kind @ ..FIRST_PROMOTION => {
                write!(
                    f,
                    "a {} by a {}",
                    ["quiet move", "capture", "king capture"][kind / 6],
                    PIECES[kind % 6]
                )
            }
            kind @ ..FIRST_SPECIAL => {
                let nth = kind - FIRST_PROMOTION;
                write!(f, "a {} that promotes to a {}", ["push", "capture"][nth / 4], PIECES[1 + nth % 4])
            }
            kind => f.write_str(SPECIALS[kind - FIRST_SPECIAL]),
        }?;
        write!(f, " as micro-move {}", self.0 / KINDS + 1)
    }
}
