//! What a search refuses.

use std::fmt;
use std::ops::RangeInclusive;

use crate::{Color, PieceKind, Position};

/// Refuses a finished game, then a depth that is not among `depths`.
pub(crate) fn validate(
    position: &Position,
    depth: u32,
    depths: RangeInclusive<u32>,
) -> Result<(), SearchError> {
    if Color::ALL.into_iter().any(|color| position.pieces(color, PieceKind::King).is_empty()) {
        return Err(SearchError::GameOver);
    }
    if depths.contains(&depth) { Ok(()) } else { Err(SearchError::InvalidDepth) }
}

/// Why a search gave no result. Running out of budget or time is not an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SearchError {
    /// A side has no king.
    GameOver,
    /// The depth is 0 at the root, or too great for its values to fit in an `i64`.
    InvalidDepth,
    /// Values contradicted each other: the evaluator changes its answers, or the table holds another's.
    /// Neither mistake is always noticed.
    Inconsistent,
}

impl fmt::Display for SearchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is over: a search needs a king on each side",
            Self::InvalidDepth => "the depth is 0 at the root, or too great for exact 64-bit values",
            Self::Inconsistent => "the evaluator changes its answers, or the table holds another's",
        })
    }
}

impl std::error::Error for SearchError {}
