//! The refusals of section 8.

use std::fmt;

/// Why a call was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The text breaks section 2, for this reason.
    InvalidBfen(&'static str),
    /// This word is no recorded action that can be played now.
    IllegalAction(String),
    /// A game that has ended has no value.
    GameOver,
    /// An argument is out of range, for this reason.
    InvalidRequest(&'static str),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::InvalidBfen(reason) | Error::InvalidRequest(reason) => f.write_str(reason),
            Error::IllegalAction(word) => write!(f, "{word:?} cannot be played here"),
            Error::GameOver => f.write_str("the game has ended"),
        }
    }
}

impl std::error::Error for Error {}
