//! Colours, kinds, pieces, and what a square holds.

use std::fmt;
use std::ops::Not;

/// One of the two colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// Written in upper case.
    Red,
    /// Written in lower case.
    Black,
}

impl Color {
    pub(crate) const ALL: [Self; 2] = [Self::Red, Self::Black];
}

impl Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Red => Self::Black,
            Self::Black => Self::Red,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Red => "red",
            Self::Black => "black",
        })
    }
}

/// What a piece is, apart from its colour. Kinds are ordered as they are written, the king first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// `K`, which captures anything but a pawn.
    King,
    /// `G`.
    Guard,
    /// `M`.
    Elephant,
    /// `R`.
    Chariot,
    /// `N`.
    Horse,
    /// `C`, which captures anything, but only by a jump.
    Cannon,
    /// `P`, which captures pawns and kings.
    Pawn,
}

impl Kind {
    /// Every kind, from the highest rank: `KGMRNCP`.
    pub const ALL: [Self; 7] =
        [Self::King, Self::Guard, Self::Elephant, Self::Chariot, Self::Horse, Self::Cannon, Self::Pawn];
}

/// A colour and a kind. Pieces are ordered as in [`Piece::ALL`], and displayed as their letters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(u8);

impl Piece {
    /// Every piece, in the order `KGMRNCPkgmrncp`.
    pub const ALL: [Self; 14] = {
        let mut all = [Self(0); 14];
        let mut i = 0;
        while i < 14 {
            all[i] = Self::new(Color::ALL[i / 7], Kind::ALL[i % 7]);
            i += 1;
        }
        all
    };

    /// The piece of this colour and kind.
    #[inline]
    pub const fn new(color: Color, kind: Kind) -> Self {
        Self(color as u8 * 8 + kind as u8)
    }

    /// The piece that `letter` stands for, if it is one of `KGMRNCPkgmrncp`.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter)
    }

    /// Its colour.
    #[inline]
    pub const fn color(self) -> Color {
        if self.0 & 8 == 0 { Color::Red } else { Color::Black }
    }

    /// Its kind.
    #[inline]
    pub const fn kind(self) -> Kind {
        match self.0 & 7 {
            0 => Kind::King,
            1 => Kind::Guard,
            2 => Kind::Elephant,
            3 => Kind::Chariot,
            4 => Kind::Horse,
            5 => Kind::Cannon,
            _ => Kind::Pawn,
        }
    }

    /// Its letter: upper case for red, lower case for black.
    pub const fn letter(self) -> char {
        b"KGMRNCP kgmrncp "[self.slot()] as char
    }

    /// Its index in a table of 16, where each colour has eight slots and leaves the last unused.
    #[inline]
    pub(crate) const fn slot(self) -> usize {
        (self.0 & 15) as usize
    }

    #[inline]
    pub(crate) const fn from_slot(slot: usize) -> Self {
        Self(slot as u8)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Piece({self})")
    }
}

/// What a square holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing.
    Empty,
    /// A piece that is face down.
    Tile,
    /// A piece that is face up.
    Piece(Piece),
}
