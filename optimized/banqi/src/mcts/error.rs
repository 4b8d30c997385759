//! What a search refuses.

use crate::ToStateError;

/// Why a call was refused. A [`Session`](super::Session) is left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MctsError {
    /// The game has ended in this position.
    #[error("the game is over")]
    GameOver,
    /// The mask allows no legal action.
    #[error("the mask allows no legal action")]
    NoAction,
    /// A setting, a batch size or a temperature is out of its range.
    #[error("{name} must be {range}")]
    #[non_exhaustive]
    Setting {
        /// The field or argument.
        name: &'static str,
        /// What it may be, in words.
        range: &'static str,
    },
    /// The piece set does not hold the position's pieces, so there is no state array.
    #[error(transparent)]
    PieceSet(#[from] ToStateError),
    /// A report was asked for before any simulation had its evaluation.
    #[error("no simulation has finished: run the search, or evaluate its leaves until there are none")]
    NoEvaluation,
    /// The leaves that were handed out have to be answered first.
    #[error("a batch of leaves is waiting for its priors and values")]
    BatchPending,
    /// Priors and values were given, but no leaves are waiting for them.
    #[error("no batch of leaves is waiting for priors and values")]
    NoBatch,
    /// There is not one row of priors and one value for each leaf.
    #[error(
        "the batch needs {leaves} rows of {row} priors and {leaves} values, not {priors} priors and {values} values"
    )]
    #[non_exhaustive]
    Shape {
        /// The leaves in the batch.
        leaves: usize,
        /// The length of a row of priors.
        row: usize,
        /// How many priors were given.
        priors: usize,
        /// How many values were given.
        values: usize,
    },
    /// A prior is NaN, infinite or negative.
    #[error("prior {number} of leaf {leaf} is NaN, infinite or negative")]
    #[non_exhaustive]
    Prior {
        /// The leaf's place in the batch, from 0.
        leaf: usize,
        /// The action number.
        number: usize,
    },
    /// A value is not between -1 and 1.
    #[error("the value of leaf {leaf} is not a number from -1 to 1")]
    #[non_exhaustive]
    Value {
        /// The leaf's place in the batch, from 0.
        leaf: usize,
    },
}

/// Refuses the setting `name` unless it `is_valid`.
pub(super) fn require(is_valid: bool, name: &'static str, range: &'static str) -> Result<(), MctsError> {
    if is_valid { Ok(()) } else { Err(MctsError::Setting { name, range }) }
}
