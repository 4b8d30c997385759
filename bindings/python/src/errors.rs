//! The package's exceptions.

use std::fmt::Display;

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

pub fn exhausted(limit: u64) -> PyErr {
    BudgetExhaustedError::new_err(format!("the budget of {limit} units is exhausted"))
}
