//! Why a chance node gives no report.

use std::fmt;

/// A [`ChanceNode`](crate::ChanceNode) or its [`Policy`](crate::Policy) is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChanceError {
    /// There are no classes, or a weight is 0.
    InvalidWeights,
    /// The order does not name each class exactly once.
    InvalidOrder,
    /// A range is empty, or the weighted sum of the ranges does not fit in an `i64`.
    InvalidRange,
    /// A score contradicts its class's range or an earlier score.
    Contradiction,
    /// The policy answered the full window with a bound that settles nothing.
    Undecided,
}

impl fmt::Display for ChanceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::InvalidWeights => "a chance node needs one or more classes, each of positive weight",
            Self::InvalidOrder => "a class order must name each class exactly once",
            Self::InvalidRange => "a class's range is empty, or the weighted ranges overflow 64 bits",
            Self::Contradiction => "a score contradicts its class's range or an earlier score",
            Self::Undecided => "the policy gave no value under the full window",
        })
    }
}

impl std::error::Error for ChanceError {}
