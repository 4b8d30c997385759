//! Why a call has no result.

use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    InvalidRequest,
    InvalidDfen,
    InvalidBfen,
    IllegalTurn,
    IllegalAction,
    /// The protocol counts this as an illegal action, and Python as a game that is over.
    ActionAfterTheEnd,
    GameOver,
    TooLarge,
    BudgetExhausted,
}

#[derive(Debug)]
pub struct Error {
    pub code: Code,
    pub message: String,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Code {
    pub fn because(self, cause: impl Display) -> Error {
        Error { code: self, message: cause.to_string() }
    }

    /// As the protocol has it.
    pub fn name(self) -> &'static str {
        match self {
            Code::InvalidRequest => "invalid_request",
            Code::InvalidDfen => "invalid_dfen",
            Code::InvalidBfen => "invalid_bfen",
            Code::IllegalTurn => "illegal_turn",
            Code::IllegalAction | Code::ActionAfterTheEnd => "illegal_action",
            Code::GameOver => "game_over",
            Code::TooLarge => "too_large",
            Code::BudgetExhausted => "budget_exhausted",
        }
    }
}

pub fn invalid(cause: impl Display) -> Error {
    Code::InvalidRequest.because(cause)
}

impl Error {
    pub fn exhausted(limit: u64) -> Error {
        Code::BudgetExhausted.because(format!("the budget of {limit} units is exhausted"))
    }
}

/// How an error crosses into JavaScript.
impl From<Error> for String {
    fn from(error: Error) -> String {
        format!("{}:{}", error.code.name(), error.message)
    }
}
