//! Colours and kinds of piece.

use std::fmt::{self, Write};
use std::ops::Not;
use std::str::FromStr;

use crate::error::simple_error;

/// One of the two players, written `white` or `black`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// The player who starts on ranks 1 and 2.
    White,
    /// The player who starts on ranks 7 and 8.
    Black,
}

impl Color {
    /// White, then Black.
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    /// The squares of a rank counted from this player's side, 1 being the back rank.
    #[inline]
    pub(crate) const fn rank(self, nth: u32) -> u64 {
        match self {
            Self::White => 0xff << (8 * (nth - 1)),
            Self::Black => 0xff << (8 * (8 - nth)),
        }
    }

    /// `squares` moved one rank the way that this player's pawns go.
    #[inline]
    pub(crate) const fn forward(self, squares: u64) -> u64 {
        match self {
            Self::White => squares << 8,
            Self::Black => squares >> 8,
        }
    }
}

impl Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::White => "white",
            Self::Black => "black",
        })
    }
}

simple_error!(
    /// The text is not a [`Color`].
    ParseColorError,
    "a colour is `white` or `black`"
);

impl FromStr for Color {
    type Err = ParseColorError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "white" => Ok(Self::White),
            "black" => Ok(Self::Black),
            _ => Err(ParseColorError),
        }
    }
}

/// A type of piece, which is also a face of a die. Written as one of `PNBRQK`, and read in either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PieceKind {
    /// Face 1.
    Pawn,
    /// Face 2.
    Knight,
    /// Face 3.
    Bishop,
    /// Face 4.
    Rook,
    /// Face 5.
    Queen,
    /// Face 6.
    King,
}

impl PieceKind {
    /// Every kind, by ascending face.
    pub const ALL: [Self; 6] = [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// What a pawn can become, in generator order.
    pub(crate) const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// The face of a die that names this kind, 1 to 6.
    #[inline]
    pub const fn face(self) -> u8 {
        self as u8 + 1
    }

    /// The kind that a face names, or `None` outside 1 to 6.
    #[inline]
    pub const fn from_face(face: u8) -> Option<Self> {
        match face {
            1 => Some(Self::Pawn),
            2 => Some(Self::Knight),
            3 => Some(Self::Bishop),
            4 => Some(Self::Rook),
            5 => Some(Self::Queen),
            6 => Some(Self::King),
            _ => None,
        }
    }

    /// The letter in DFEN: upper case for White, lower case for Black.
    pub(crate) fn letter(self, color: Color) -> char {
        char::from([b"PNBRQK", b"pnbrqk"][color as usize][self as usize])
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter(Color::White) == letter.to_ascii_uppercase())
    }
}

impl fmt::Display for PieceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter(Color::White))
    }
}

simple_error!(
    /// The text is not a [`PieceKind`].
    ParsePieceKindError,
    "a kind of piece is one letter of `PNBRQK`"
);

impl FromStr for PieceKind {
    type Err = ParsePieceKindError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::from_letter).ok_or(ParsePieceKindError)
    }
}
