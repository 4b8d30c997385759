//! The protocols and the suites, as JSON text for `_suite.py`.

use oracle_bindings::suite;
use pyo3::prelude::*;

use crate::errors::{invalid, raise};

#[pyfunction]
pub fn answer(py: Python<'_>, banqi: bool, request: &str, engine: &str) -> PyResult<String> {
    py.detach(|| suite::answer(banqi, request, engine)).map_err(raise)
}

#[pyfunction]
pub fn differences(
    py: Python<'_>,
    banqi: bool,
    request: &str,
    expect: &str,
    actual: &str,
    ordered: bool,
) -> PyResult<Vec<String>> {
    py.detach(|| suite::differences(banqi, request, expect, actual, ordered)).map_err(raise)
}

#[pyfunction]
pub fn select(banqi: bool, published: &str, selection: &str, ordered: bool) -> PyResult<Vec<usize>> {
    suite::select(banqi, published, selection, ordered).map_err(raise)
}

#[pyfunction]
pub fn suite_file(banqi: bool, name: &str) -> PyResult<&'static str> {
    let named = |(known, text)| (known == name).then_some(text);
    let found = if banqi {
        dicechess_fixtures::banqi().find_map(named)
    } else {
        dicechess_fixtures::files().find_map(named)
    };
    found.ok_or_else(|| invalid(format!("the suite has no file {name:?}")))
}
