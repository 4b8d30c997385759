//! Why a search has no answer.

use crate::meter::Stopped;

/// Why a search has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The game has ended in this position.
    #[error("the game is over")]
    GameOver,
    /// The depth is above 64, or too great for exact values with this many tiles.
    #[error("with this many tiles the depth is at most {deepest}, or exact values would not fit")]
    #[non_exhaustive]
    TooDeep {
        /// The greatest depth that this position allows.
        deepest: u32,
    },
    /// Actions were to be scored at depth 0.
    #[error("an action has no score at depth 0")]
    ZeroDepth,
    /// A best action was asked for, but the mask allows no legal one.
    #[error("the mask allows no legal action")]
    NoAction,
    /// The budget or the time ran out.
    #[error("the search ran out of budget or time")]
    Cancelled,
}

impl From<Stopped> for SearchError {
    fn from(_: Stopped) -> Self {
        Self::Cancelled
    }
}
