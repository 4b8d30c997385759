//! A turn of the root, and the position after it.

use std::cmp::Reverse;

use crate::step::{Effect, Step};
use crate::{CastlingSide, Move, Path, PieceKind, Position};

/// What playing a candidate's path costs.
pub(crate) const REPLAY_UNITS: u64 = 6;

/// A legal turn. Its position is left out, since a roll can have millions of turns.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) path: Path,
    /// Its place in canonical order.
    pub(super) place: usize,
    /// The leaf value until it has been searched.
    pub(super) value: i64,
}

impl Candidate {
    /// Sorts the best first, and equals in canonical order.
    #[inline]
    pub(super) fn rank(&self) -> (Reverse<i64>, usize) {
        (Reverse(self.value), self.place)
    }
}

/// The position after a legal turn that captures no king.
pub(crate) fn play(root: &Position, path: Path) -> Position {
    path.moves().iter().fold(*root, |position, &mv| position.after(root.side, step(&position, mv))).end_turn()
}

/// What a move that is known to be legal does, read from the board instead of found by the generator.
fn step(position: &Position, mv: Move) -> Step {
    let (from, to) = (mv.from(), mv.to());
    let (_, kind) = position.piece_on(from).expect("a candidate is a legal turn");
    let effect = match (kind, mv.promotion()) {
        (_, Some(kind)) => Effect::Promotion(kind),
        (PieceKind::Pawn, _) if from.rank().abs_diff(to.rank()) == 2 => Effect::DoublePush,
        (PieceKind::Pawn, _) if from.file() != to.file() && !position.occupied().contains(to) => {
            Effect::EnPassant
        }
        (PieceKind::King, _) if to.file() == from.file() + 2 => Effect::Castling(CastlingSide::Short),
        (PieceKind::King, _) if from.file() == to.file() + 2 => Effect::Castling(CastlingSide::Long),
        _ => Effect::None,
    };
    Step { from, to, kind, effect }
}
