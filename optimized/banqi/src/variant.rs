//! Piece sets, and the variants that they make with a board and rules.

use crate::piece::{Kind, Piece};
use crate::position::{MAX_PIECES, Position};
use crate::rules::Rules;
use crate::size::Size;

/// How many of each kind a colour starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceSet([u8; 7]);

impl PieceSet {
    /// A king, five pawns and two of every other kind.
    pub const STANDARD: Self = Self([1, 2, 2, 2, 2, 2, 5]);

    /// The set with these counts, in the order of [`Kind::ALL`]. Whether it fills a board is for
    /// [`Variant::new`] to say.
    ///
    /// # Errors
    ///
    /// If a count is above 16.
    pub fn new(counts: [u8; 7]) -> Result<Self, PieceSetError> {
        if counts.iter().all(|&count| u32::from(count) <= MAX_PIECES) {
            Ok(Self(counts))
        } else {
            Err(PieceSetError)
        }
    }

    /// How many of `kind` each colour has.
    pub const fn count(self, kind: Kind) -> u8 {
        self.0[kind as usize]
    }
}

/// The counts make no [`PieceSet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a set has at most 16 pieces of a kind")]
#[non_exhaustive]
pub struct PieceSetError;

/// A board, the pieces that fill it, and the rules.
///
/// ```
/// # use banqi_optimized::{PieceSet, Rules, Size, Variant};
/// let variant = Variant::new(Size::new(3, 2)?, PieceSet::new([1, 0, 0, 0, 0, 1, 1])?, Rules::NTU)?;
/// assert_eq!(variant.start().to_string(), "XXX/XXX - KCPkcp 0 0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    size: Size,
    pieces: PieceSet,
    rules: Rules,
}

impl Variant {
    /// The standard board, set and rules.
    pub const STANDARD: Self =
        Self { size: Size::STANDARD, pieces: PieceSet::STANDARD, rules: Rules::STANDARD };

    /// The variant in which each colour has `pieces`.
    ///
    /// # Errors
    ///
    /// Unless the two colours' pieces fill the board exactly.
    pub fn new(size: Size, pieces: PieceSet, rules: Rules) -> Result<Self, VariantError> {
        match 2 * pieces.0.iter().sum::<u8>() {
            total if total == size.squares() => Ok(Self { size, pieces, rules }),
            total => Err(VariantError { pieces: total, squares: size.squares() }),
        }
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The pieces of each colour.
    pub const fn pieces(&self) -> PieceSet {
        self.pieces
    }

    /// The rules.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The position with every piece face down.
    pub fn start(&self) -> Position {
        let mut position = Position::blank(self.size);
        position.tiles = position.geometry().board;
        for piece in Piece::ALL {
            position.pool.add(piece, self.pieces.count(piece.kind()).into());
        }
        position
    }
}

impl Position {
    /// The start of the standard game.
    pub fn start() -> Self {
        Variant::STANDARD.start()
    }
}

/// The pieces of a [`Variant`] do not fill its board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the two colours have {pieces} pieces, but the board has {squares} squares to fill")]
pub struct VariantError {
    pieces: u8,
    squares: u8,
}
