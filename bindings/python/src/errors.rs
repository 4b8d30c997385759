//! The package's exceptions.

use std::fmt::Display;

use oracle_bindings::{Code, Error};
use pyo3::exceptions::{PyException, PyValueError};
use pyo3::{PyErr, create_exception};

create_exception!(dicechess_oracle, InvalidDfenError, PyValueError, "The text is not a position.");
create_exception!(
    dicechess_oracle,
    IllegalTurnError,
    PyValueError,
    "The moves are not a legal turn, or the start of one."
);
create_exception!(dicechess_oracle, GameOverError, PyValueError, "The game has ended.");
create_exception!(dicechess_oracle, TooLargeError, PyValueError, "The answer is past a documented limit.");
create_exception!(
    dicechess_oracle,
    BudgetExhaustedError,
    PyException,
    "The budget ran out, so there is no result."
);
create_exception!(
    dicechess_oracle.banqi,
    InvalidBfenError,
    PyValueError,
    "The text or the array is not a position."
);
create_exception!(dicechess_oracle.banqi, IllegalActionError, PyValueError, "The action cannot be played.");

pub fn invalid(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub fn raise(error: impl Into<Error>) -> PyErr {
    let Error { code, message } = error.into();
    match code {
        Code::InvalidRequest => PyValueError::new_err(message),
        Code::InvalidDfen => InvalidDfenError::new_err(message),
        Code::InvalidBfen => InvalidBfenError::new_err(message),
        Code::IllegalTurn => IllegalTurnError::new_err(message),
        Code::IllegalAction => IllegalActionError::new_err(message),
        Code::GameOver | Code::ActionAfterTheEnd => GameOverError::new_err(message),
        Code::TooLarge => TooLargeError::new_err(message),
        Code::BudgetExhausted => BudgetExhaustedError::new_err(message),
    }
}
