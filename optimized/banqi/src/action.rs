//! Actions as they are offered, and as they are recorded.

use std::fmt;
use std::str::FromStr;

use crate::piece::Piece;
use crate::size::Size;
use crate::square::Square;

/// A move, written `a1b1`, or a flip, written `c3c3`. Actions are ordered by origin, then by destination.
///
/// ```
/// # use banqi_optimized::{Action, Size};
/// let action: Action = "b1b2".parse()?;
/// assert_eq!(action.number(Size::STANDARD), Some(32 + 9));
/// assert_eq!(Action::from_number(33, Size::STANDARD).unwrap().to_string(), "b1b1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Action {
    from: Square,
    to: Square,
}

impl Action {
    /// The move between two squares, legal or not, or the flip if they are the same.
    #[inline]
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to }
    }

    /// The flip of `square`.
    #[inline]
    pub const fn flip(square: Square) -> Self {
        Self::new(square, square)
    }

    /// The origin.
    #[inline]
    pub const fn from(self) -> Square {
        self.from
    }

    /// The destination.
    #[inline]
    pub const fn to(self) -> Square {
        self.to
    }

    /// Whether it is a flip.
    #[inline]
    pub fn is_flip(self) -> bool {
        self.from == self.to
    }

    /// Origin × squares + destination, if both are on the board.
    #[inline]
    pub fn number(self, size: Size) -> Option<u16> {
        let (from, to) = (size.number(self.from)?, size.number(self.to)?);
        Some(u16::from(from) * u16::from(size.squares()) + u16::from(to))
    }

    /// The action with this [`number`](Self::number), if that is below the square of the board's squares.
    pub fn from_number(number: u16, size: Size) -> Option<Self> {
        let square = |number: u16| size.square(number.try_into().ok()?);
        let squares = u16::from(size.squares());
        Some(Self::new(square(number / squares)?, square(number % squares)?))
    }
}

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [a, b, c, d] = *text.as_bytes() else { return Err(ParseActionError) };
        let (from, to) = Square::read(a, b).zip(Square::read(c, d)).ok_or(ParseActionError)?;
        Ok(Self::new(from, to))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Action({self})")
    }
}

/// An action with nothing left to chance: a move, written `a1b1`, or a flip and its piece, written `c3=G`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Recorded {
    action: Action,
    revealed: Option<Piece>,
}

impl Recorded {
    /// The flip of `square` that revealed `piece`.
    #[inline]
    pub const fn flip(square: Square, piece: Piece) -> Self {
        Self { action: Action::flip(square), revealed: Some(piece) }
    }

    /// The record of a move, or `None` for a flip, which needs its piece.
    #[inline]
    pub fn of_move(action: Action) -> Option<Self> {
        (!action.is_flip()).then_some(Self { action, revealed: None })
    }

    /// The action as it was offered.
    #[inline]
    pub const fn action(self) -> Action {
        self.action
    }

    /// The piece that a flip revealed.
    #[inline]
    pub const fn revealed(self) -> Option<Piece> {
        self.revealed
    }
}

impl FromStr for Recorded {
    type Err = ParseRecordedError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let recorded = match *text.as_bytes() {
            [file, rank, b'=', letter] => Square::read(file, rank)
                .zip(Piece::from_letter(letter.into()))
                .map(|(square, piece)| Self::flip(square, piece)),
            _ => text.parse().ok().and_then(Self::of_move),
        };
        recorded.ok_or(ParseRecordedError)
    }
}

impl fmt::Display for Recorded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.revealed {
            Some(piece) => write!(f, "{}={piece}", self.action.from),
            None => self.action.fmt(f),
        }
    }
}

impl fmt::Debug for Recorded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Recorded({self})")
    }
}

/// The text is not an [`Action`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an action is two squares, such as a1b1 for a move or c3c3 for a flip")]
#[non_exhaustive]
pub struct ParseActionError;

/// The text is not a [`Recorded`] action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a recorded action is a move, such as a1b1, or a flip with its piece, such as c3=G")]
#[non_exhaustive]
pub struct ParseRecordedError;
