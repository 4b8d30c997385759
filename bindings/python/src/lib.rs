//! The native part of the Python package. Every call that can take long releases the GIL.

mod position;

use dicechess_explain::judging;
use pyo3::exceptions::{PyException, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(dicechess_oracle, InvalidDfenError, PyValueError, "The text is not a position.");
pyo3::create_exception!(
    dicechess_oracle,
    IllegalTurnError,
    PyValueError,
    "The moves are not a legal turn, or the start of one."
);
pyo3::create_exception!(dicechess_oracle, GameOverError, PyValueError, "A search needs a king on each side.");
pyo3::create_exception!(
    dicechess_oracle,
    TooLargeError,
    PyValueError,
    "The answer is past a documented limit."
);
pyo3::create_exception!(
    dicechess_oracle,
    BudgetExhaustedError,
    PyException,
    "The budget ran out, so there is no result."
);

#[pyfunction]
fn answer(py: Python<'_>, request: &str, engine: &str) -> PyResult<String> {
    py.detach(|| judging::answer(request, engine)).map_err(PyValueError::new_err)
}

#[pyfunction]
fn differences(
    py: Python<'_>,
    request: &str,
    expect: &str,
    actual: &str,
    ordered: bool,
) -> PyResult<Vec<String>> {
    py.detach(|| judging::differences(request, expect, actual, ordered)).map_err(PyValueError::new_err)
}

#[pyfunction]
fn hangs_on_order(request: &str, expect: &str) -> bool {
    judging::hangs_on_order(request, expect)
}

#[pyfunction]
fn suite_file(name: &str) -> PyResult<&'static str> {
    let found = dicechess_fixtures::files().find(|(known, _)| *known == name);
    found
        .map(|(_, text)| text)
        .ok_or_else(|| PyValueError::new_err(format!("the suite has no file {name:?}")))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::position::{Budget, Position, Ruling, SearchResult, Turn};
    #[pymodule_export]
    use super::{
        BudgetExhaustedError, GameOverError, IllegalTurnError, InvalidDfenError, TooLargeError, answer,
        differences, hangs_on_order, suite_file,
    };
}
