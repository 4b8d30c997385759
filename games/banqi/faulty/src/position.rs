//! Pieces, squares and positions. Nothing here is faulty.

use std::ops::Range;

/// What stands on a square, coded as in the state array.
pub type Code = u8;
pub type Square = u8;

pub const EMPTY: Code = 0;
pub const TILE: Code = 15;
pub const PIECES: Range<Code> = 1..15;
/// Each code's letter.
pub const LETTERS: &[u8; 16] = b".KGMRNCPkgmrncpX";
pub const STANDARD_SET: [u32; 7] = [1, 2, 2, 2, 2, 2, 5];

/// From the highest rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    King,
    Guard,
    Elephant,
    Chariot,
    Horse,
    Cannon,
    Pawn,
}

impl Kind {
    pub const ALL: [Kind; 7] =
        [Kind::King, Kind::Guard, Kind::Elephant, Kind::Chariot, Kind::Horse, Kind::Cannon, Kind::Pawn];

    pub fn of(piece: Code) -> Kind {
        Kind::ALL[usize::from(piece + 6) % 7]
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Colour {
    Red,
    Black,
}

impl Colour {
    pub const BOTH: [Colour; 2] = [Colour::Red, Colour::Black];

    pub fn of(piece: Code) -> Colour {
        if piece <= 7 { Colour::Red } else { Colour::Black }
    }

    pub fn other(self) -> Colour {
        if self == Colour::Red { Colour::Black } else { Colour::Red }
    }

    pub fn piece(self, kind: Kind) -> Code {
        1 + 7 * self as u8 + kind as u8
    }
}

pub fn piece_of(letter: u8) -> Option<Code> {
    PIECES.into_iter().find(|&piece| LETTERS[usize::from(piece)] == letter)
}

/// The squares of a mask, ascending.
pub fn squares(mut mask: u32) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let square = (mask != 0).then(|| mask.trailing_zeros() as Square);
        mask &= mask.wrapping_sub(1);
        square
    })
}

/// A move, or a flip if its squares are the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Action {
    pub from: Square,
    pub to: Square,
}

impl Action {
    pub fn is_flip(self) -> bool {
        self.from == self.to
    }
}

/// Faults can make its pool disagree with its tiles, so nothing may rely on their being equal in number.
#[derive(Clone, Copy, Default)]
pub struct Position {
    pub width: u8,
    pub height: u8,
    /// Changed only by `put`, which keeps the masks and `face_up` in step.
    pub board: [Code; 32],
    pub tiles: u32,
    colours: [u32; 2],
    /// How many of each piece are face up, by code.
    pub face_up: [u8; 16],
    /// How many of each piece are face down, by code.
    pub pool: [u8; 16],
    pub side: Option<Colour>,
    pub clock: u32,
    pub ply: u32,
    /// Whether the last action captured a king.
    pub king_fell: bool,
}

impl Position {
    pub fn size(&self) -> u8 {
        self.width * self.height
    }

    pub fn at(&self, square: Square) -> Code {
        self.board[usize::from(square)]
    }

    pub fn put(&mut self, square: Square, code: Code) {
        let old = std::mem::replace(&mut self.board[usize::from(square)], code);
        for (code, change) in [(old, -1), (code, 1)] {
            match code {
                EMPTY => {}
                TILE => self.tiles ^= 1 << square,
                piece => {
                    self.colours[Colour::of(piece) as usize] ^= 1 << square;
                    let count = &mut self.face_up[usize::from(piece)];
                    *count = count.wrapping_add_signed(change);
                }
            }
        }
    }

    /// The squares of a colour's face-up pieces.
    pub fn held_by(&self, colour: Colour) -> u32 {
        self.colours[colour as usize]
    }

    /// The squares of all face-up pieces.
    pub fn held(&self) -> u32 {
        self.colours[0] | self.colours[1]
    }

    pub fn shown(&self, piece: Code) -> u32 {
        self.face_up[usize::from(piece)].into()
    }

    pub fn hidden(&self, piece: Code) -> u32 {
        self.pool[usize::from(piece)].into()
    }

    pub fn alive(&self, piece: Code) -> u32 {
        self.shown(piece) + self.hidden(piece)
    }

    pub fn alive_of(&self, colour: Colour) -> u32 {
        Kind::ALL.iter().map(|&kind| self.alive(colour.piece(kind))).sum()
    }

    /// The distinct pieces of the pool, in its written order.
    pub fn letters(&self) -> impl Iterator<Item = Code> {
        PIECES.filter(|&piece| self.hidden(piece) > 0)
    }

    /// Every piece of the pool, in its written order.
    pub fn pool_pieces(&self) -> impl Iterator<Item = Code> {
        PIECES.flat_map(|piece| std::iter::repeat_n(piece, self.hidden(piece) as usize))
    }

    /// The same with its ranks in the opposite order.
    pub fn upside_down(&self) -> Position {
        let mut turned = *self;
        for square in 0..self.size() {
            let (rank, file) = (square / self.width, square % self.width);
            turned.put((self.height - 1 - rank) * self.width + file, self.at(square));
        }
        turned
    }
}
