//! Micro-moves and paths, and their UCI notation.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::error::simple_error;
use crate::{Color, PieceKind, Square};

/// A micro-move, written in UCI: `e2e4`, `e7e8q`, and `e1g1` for castling.
///
/// It is only notation: whether it can be played is for a position to say.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u16);

impl Move {
    /// The move between two squares, without promotion.
    #[inline]
    pub const fn new(from: Square, to: Square) -> Self {
        Self((from.index() | to.index() << 6) as u16)
    }

    /// The same move promoting to `kind`, or `None` for a pawn or a king.
    #[inline]
    pub const fn with_promotion(self, kind: PieceKind) -> Option<Self> {
        match kind {
            PieceKind::Pawn | PieceKind::King => None,
            _ => Some(self.promoting(kind)),
        }
    }

    #[inline]
    pub(crate) const fn promoting(self, kind: PieceKind) -> Self {
        Self(self.0 & 0xfff | (kind.face() as u16) << 12)
    }

    /// The square that the piece leaves.
    #[inline]
    pub const fn from(self) -> Square {
        Square::from_low_bits(self.0 as u32)
    }

    /// The square that the piece lands on.
    #[inline]
    pub const fn to(self) -> Square {
        Square::from_low_bits(self.0 as u32 >> 6)
    }

    /// What the pawn becomes, if this is a promotion.
    #[inline]
    pub const fn promotion(self) -> Option<PieceKind> {
        PieceKind::from_face((self.0 >> 12) as u8)
    }

    fn from_uci(text: &[u8]) -> Option<Self> {
        let (&[from_file, from_rank, to_file, to_rank], suffix) = text.split_first_chunk()?;
        let plain = Self::new(Square::from_name(from_file, from_rank)?, Square::from_name(to_file, to_rank)?);
        match *suffix {
            [] => Some(plain),
            [letter @ b'a'..=b'z'] => plain.with_promotion(PieceKind::from_letter(char::from(letter))?),
            _ => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from(), self.to())?;
        self.promotion().map_or(Ok(()), |kind| f.write_char(kind.letter(Color::Black)))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

simple_error!(
    /// The text is not a [`Move`] in UCI.
    ParseMoveError,
    "a micro-move is two squares and perhaps one of `qrbn`, in lower case, as in `e2e4` or `e7e8q`"
);

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_uci(text.as_bytes()).ok_or(ParseMoveError)
    }
}

/// Up to three micro-moves, written joined by single spaces. The empty path is a pass.
///
/// ```
/// # use dicechess_optimized::Path;
/// let path: Path = "c2c4 b3c5".parse()?;
/// assert_eq!(path.moves().len(), 2);
/// assert_eq!("".parse(), Ok(Path::PASS));
/// assert!("c2c4  b3c5".parse::<Path>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct Path {
    /// Slots past `len` hold zero, so that the derived equality is right.
    moves: [Move; 3],
    len: u16,
}

impl Path {
    /// The path of no move.
    pub const PASS: Self = Self { moves: [Move(0); 3], len: 0 };

    /// The path of these moves, or `None` if there are more than three.
    pub fn new(moves: &[Move]) -> Option<Self> {
        (moves.len() <= 3).then(|| moves.iter().fold(Self::PASS, |path, &next| path.then(next)))
    }

    /// The moves in the order played.
    #[inline]
    pub fn moves(&self) -> &[Move] {
        &self.moves[..usize::from(self.len)]
    }

    /// This path, which must have room, and one more move.
    #[inline]
    pub(crate) fn then(self, next: Move) -> Self {
        debug_assert!(self.len < 3);
        // Shifting into one word keeps the path in a register, where an indexed store would not.
        let [a, b, c] = self.moves.map(|mv| u64::from(mv.0));
        let word =
            (a | b << 16 | c << 32 | u64::from(self.len + 1) << 48) | u64::from(next.0) << (16 * self.len);
        let slot = |index: u32| (word >> (16 * index)) as u16;
        Self { moves: [Move(slot(0)), Move(slot(1)), Move(slot(2))], len: slot(3) }
    }
}

impl Default for Path {
    fn default() -> Self {
        Self::PASS
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, mv) in self.moves().iter().enumerate() {
            if index > 0 {
                f.write_char(' ')?;
            }
            mv.fmt(f)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.moves()).finish()
    }
}

simple_error!(
    /// The text is not a [`Path`].
    ParsePathError,
    "a path is up to three micro-moves in UCI joined by single spaces, as in `e2e4 g1f3`"
);

impl FromStr for Path {
    type Err = ParsePathError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.is_empty() {
            return Ok(Self::PASS);
        }
        text.split(' ').try_fold(Self::PASS, |path, word| match word.parse() {
            Ok(next) if path.len < 3 => Ok(path.then(next)),
            _ => Err(ParsePathError),
        })
    }
}
