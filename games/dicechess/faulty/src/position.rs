//! What a DFEN holds (section 2).

use crate::board::{Board, Side, Square, Squares, bit};
use crate::dice::Dice;

pub const MAX_CLOCK: u8 = 127;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub board: Board,
    pub side: Side,
    /// Each castling right is held as its corner.
    pub rights: Squares,
    pub targets: Squares,
    pub clock: u8,
    pub full_move: i32,
    pub dice: Dice,
}

/// The letter and corner of each castling right, in written order.
pub const RIGHTS: [(char, Square); 4] = [
    ('K', Wing::Short.corner(Side::White)),
    ('Q', Wing::Long.corner(Side::White)),
    ('k', Wing::Short.corner(Side::Black)),
    ('q', Wing::Long.corner(Side::Black)),
];

pub const fn corners(side: Side) -> Squares {
    bit(Wing::Short.corner(side)) | bit(Wing::Long.corner(side))
}

/// Where a castling king starts.
pub const fn king_home(side: Side) -> Square {
    side.back_rank(4)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    Short,
    Long,
}

impl Wing {
    pub const fn corner(self, side: Side) -> Square {
        side.back_rank(match self {
            Wing::Short => 7,
            Wing::Long => 0,
        })
    }

    pub const fn king_destination(self, side: Side) -> Square {
        side.back_rank(match self {
            Wing::Short => 6,
            Wing::Long => 2,
        })
    }

    pub const fn rook_destination(self, side: Side) -> Square {
        side.back_rank(match self {
            Wing::Short => 5,
            Wing::Long => 3,
        })
    }

    /// The squares between the king and the rook.
    pub const fn between(self, side: Side) -> Squares {
        let files = match self {
            Wing::Short => 0b0110_0000,
            Wing::Long => 0b0000_1110,
        };
        files << side.back_rank(0)
    }
}
