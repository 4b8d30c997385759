//! Castling rights, and the squares that castling involves.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::error::simple_error;
use crate::{Color, Move, Square};

/// The four squares on which a rook carries a right.
pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;

/// The rights in the order in which they are written and packed.
const RIGHTS: [(char, Color, CastlingSide); 4] = [
    ('K', Color::White, CastlingSide::Short),
    ('Q', Color::White, CastlingSide::Long),
    ('k', Color::Black, CastlingSide::Short),
    ('q', Color::Black, CastlingSide::Long),
];

/// The side of the board that a king castles to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CastlingSide {
    /// Towards the h-file.
    Short,
    /// Towards the a-file.
    Long,
}

impl CastlingSide {
    /// In generator order.
    pub(crate) const ALL: [Self; 2] = [Self::Short, Self::Long];

    /// The king's move, by which castling is written.
    #[inline]
    pub(crate) fn king_move(self, color: Color) -> Move {
        let square = |short, long| Square::lowest(self.files(color, short, long));
        Move::new(square(0x10, 0x10), square(0x40, 0x04))
    }

    #[inline]
    pub(crate) fn corner(self, color: Color) -> u64 {
        self.files(color, 0x80, 0x01)
    }

    #[inline]
    pub(crate) fn rook_destination(self, color: Color) -> u64 {
        self.files(color, 0x20, 0x08)
    }

    /// The squares between the king and the rook.
    #[inline]
    pub(crate) fn between(self, color: Color) -> u64 {
        self.files(color, 0x60, 0x0e)
    }

    /// This side's mask of files, on the back rank of `color`.
    #[inline]
    fn files(self, color: Color, short: u64, long: u64) -> u64 {
        (if self == Self::Short { short } else { long }) << (56 * color as u32)
    }
}

/// The castling rights of both players, written as in FEN: `KQkq`, or `-` for none.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CastlingRights(u8);

impl CastlingRights {
    /// No right.
    pub const NONE: Self = Self(0);

    /// All four rights.
    pub const ALL: Self = Self(0b1111);

    /// Whether this right is held.
    pub const fn contains(self, color: Color, side: CastlingSide) -> bool {
        self.0 & Self::bit(color, side) != 0
    }

    /// These rights and one more.
    #[must_use]
    pub const fn with(self, color: Color, side: CastlingSide) -> Self {
        Self(self.0 | Self::bit(color, side))
    }

    /// These rights less one.
    #[must_use]
    pub const fn without(self, color: Color, side: CastlingSide) -> Self {
        Self(self.0 & !Self::bit(color, side))
    }

    const fn bit(color: Color, side: CastlingSide) -> u8 {
        1 << (2 * color as u8 + side as u8)
    }

    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    pub(crate) const fn from_low_bits(bits: u32) -> Self {
        Self(bits as u8 & Self::ALL.0)
    }

    /// The corners whose rights are held.
    pub(crate) fn corners(self) -> u64 {
        self.held().fold(0, |corners, (_, color, side)| corners | side.corner(color))
    }

    pub(crate) fn from_corners(corners: u64) -> Self {
        RIGHTS
            .into_iter()
            .filter(|&(_, color, side)| corners & side.corner(color) != 0)
            .fold(Self::NONE, |rights, (_, color, side)| rights.with(color, side))
    }

    fn held(self) -> impl Iterator<Item = (char, Color, CastlingSide)> {
        RIGHTS.into_iter().filter(move |&(_, color, side)| self.contains(color, side))
    }
}

impl fmt::Display for CastlingRights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::NONE {
            return f.write_char('-');
        }
        self.held().try_for_each(|(letter, ..)| f.write_char(letter))
    }
}

impl fmt::Debug for CastlingRights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CastlingRights({self})")
    }
}

simple_error!(
    /// The text is not a set of [`CastlingRights`].
    ParseCastlingError,
    "castling rights are `-` or distinct letters of `KQkq`"
);

impl FromStr for CastlingRights {
    type Err = ParseCastlingError;

    /// Reads `-`, or distinct letters of `KQkq` in any order.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "" => Err(ParseCastlingError),
            "-" => Ok(Self::NONE),
            _ => text.chars().try_fold(Self::NONE, |rights, letter| {
                match RIGHTS.into_iter().find(|right| right.0 == letter) {
                    Some((_, color, side)) if !rights.contains(color, side) => Ok(rights.with(color, side)),
                    _ => Err(ParseCastlingError),
                }
            }),
        }
    }
}
