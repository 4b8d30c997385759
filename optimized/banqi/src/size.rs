//! The size of a board, and the numbers that it gives its squares.

use crate::square::Square;

/// A board's width and height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    files: u8,
    ranks: u8,
}

impl Size {
    /// 8 files by 4 ranks.
    pub const STANDARD: Self = Self { files: 8, ranks: 4 };

    /// A board `files` wide and `ranks` high.
    ///
    /// # Errors
    ///
    /// Unless each is 1 to 8 and the board has 2 to 32 squares.
    pub const fn new(files: u8, ranks: u8) -> Result<Self, SizeError> {
        if files <= 8 && ranks <= 8 && matches!(files * ranks, 2..=32) {
            Ok(Self { files, ranks })
        } else {
            Err(SizeError)
        }
    }

    /// The width.
    #[inline]
    pub const fn files(self) -> u8 {
        self.files
    }

    /// The height.
    #[inline]
    pub const fn ranks(self) -> u8 {
        self.ranks
    }

    /// How many squares there are.
    #[inline]
    pub const fn squares(self) -> u8 {
        self.files * self.ranks
    }

    /// The square with this number, if the board has one. They count from 0: a1, b1, ... then a2.
    #[inline]
    pub const fn square(self, number: u8) -> Option<Square> {
        if number < self.squares() { Square::new(number % self.files, number / self.files) } else { None }
    }

    /// The number of `square`, if it is on the board.
    #[inline]
    pub const fn number(self, square: Square) -> Option<u8> {
        if square.file() < self.files && square.rank() < self.ranks {
            Some(square.rank() * self.files + square.file())
        } else {
            None
        }
    }
}

/// No board has this [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has 1 to 8 files, 1 to 8 ranks and 2 to 32 squares")]
#[non_exhaustive]
pub struct SizeError;
