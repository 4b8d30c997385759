//! Micro-moves and paths (section 1).

use crate::board::{Piece, Square};
use crate::dice::DICE_PER_ROLL;
use crate::position::Wing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub piece: Piece,
    pub from: Square,
    pub to: Square,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A move or a capture with no other effect on the board.
    Plain,
    DoublePush,
    EnPassant,
    Promotion(Piece),
    Castling(Wing),
}

/// An enemy piece that a micro-move captures.
#[derive(Clone, Copy, Debug)]
pub struct Victim {
    pub piece: Piece,
    pub square: Square,
}

#[derive(Clone, Copy, Debug)]
pub struct Path {
    moves: [Move; DICE_PER_ROLL as usize],
    len: u8,
    pub dice_spent: u8,
    pub captures_king: bool,
}

impl Path {
    /// The start of a walk, and also a pass.
    pub const EMPTY: Path = Path {
        moves: [Move { piece: Piece::Pawn, from: 0, to: 0, kind: Kind::Plain }; DICE_PER_ROLL as usize],
        len: 0,
        dice_spent: 0,
        captures_king: false,
    };

    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.len.into()]
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Its first micro-moves, as a turn that captures no king.
    pub fn cut_to(mut self, moves: usize) -> Path {
        self.len = moves.min(self.len.into()) as u8;
        self.captures_king = false;
        self
    }

    /// There is room, since no dice are left after a third micro-move.
    pub fn push(&mut self, micro_move: Move) {
        self.moves[usize::from(self.len)] = micro_move;
        self.len += 1;
    }
}
